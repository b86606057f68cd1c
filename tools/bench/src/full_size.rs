//! Each program in `common/examples` on inputs of Library Checker's full size, of the shapes that
//! are hardest for it. The target is a share of that judge's time limit.

use crate::measure::Target::AtMost;
use crate::measure::{race, Report};
use common::chance::Random;
use common::numbers::is_prime;
use common::Output;
use judge::workspace::Workspace;
use std::env;
use std::fs::File;
use std::process::{Command, Stdio};

const TIME_LIMIT_SECONDS: f64 = 5.0;
const MODULUS: u64 = 998_244_353;
const E9: u64 = 10_u64.pow(9);
const E18: u64 = 10_u64.pow(18);
const HALF_MILLION: u64 = 500_000;

/// Writes inputs. A problem's shapes are numbered from 0, and the first is random.
struct Writer {
    out: Output,
    random: Random,
    shape: u64,
}

/// Each problem, how many shapes it has, and how to write one.
const PROBLEMS: [(&str, u64, fn(&mut Writer)); 25] = [
    ("subset_convolution", 1, Writer::two_tables),
    ("bitwise_and_convolution", 1, Writer::two_tables),
    ("bitwise_xor_convolution", 1, Writer::two_tables),
    ("chromatic_number", 2, |it| it.dense_graph(20, [2, 1][it.shape as usize])),
    ("maximum_independent_set", 2, |it| it.dense_graph(40, [8, 40][it.shape as usize])),
    ("matrix_rank_mod_2", 3, Writer::bit_matrix),
    ("primality_test", 1, |it| it.counted(100_000, |it, _| vec![it.prime_below(E18)])),
    ("factorize", 1, |it| it.counted(100, |it, _| vec![it.prime_below(E9) * it.prime_below(E9)])),
    ("enumerate_primes", 1, |it| it.out.list([500_000_000, 27, 0])),
    ("binomial_coefficient_prime_mod", 1, |it| {
        it.out.list([1_000_000, 1_073_741_789]);
        it.rows(1_000_000, |it, _| it.draws(2, 10_000_000));
    }),
    ("pow_of_matrix", 1, |it| {
        it.out.list([200, (1_u64 << 59) - 1]);
        it.rows(200, |it, _| it.draws(200, MODULUS));
    }),
    ("matrix_det", 1, |it| it.counted(500, |it, _| it.draws(500, MODULUS))),
    ("shortest_path", 3, |it| {
        it.out.list([HALF_MILLION, HALF_MILLION - 1, 0, HALF_MILLION - 1]);
        it.tree_edges(HALF_MILLION, 1);
    }),
    ("minimum_spanning_tree", 3, |it| {
        it.out.list([HALF_MILLION, HALF_MILLION - 1]);
        it.tree_edges(HALF_MILLION, 1);
    }),
    ("two_edge_connected_components", 3, |it| {
        it.out.list([200_000, 199_999]);
        it.tree_edges(200_000, 0);
    }),
    ("lca", 4, |it| {
        it.out.list([HALF_MILLION; 2]);
        it.rows(HALF_MILLION - 1, |it, index| vec![it.parent(index + 1)]);
        it.rows(HALF_MILLION, |it, _| it.draws(2, HALF_MILLION));
    }),
    ("vertex_add_path_sum", 4, |it| {
        it.array_and_queries(E9);
        it.tree_edges(HALF_MILLION, 0);
        it.rows(HALF_MILLION, |it, index| {
            [vec![u64::from(index % 9 > 0)], it.draws(2, HALF_MILLION)].concat()
        });
    }),
    ("bipartitematching", 3, Writer::two_sides),
    ("staticrmq", 1, |it| {
        it.array_and_queries(E9);
        it.rows(HALF_MILLION, |it, _| it.range());
    }),
    ("associative_array", 2, |it| {
        let key =
            |it: &mut Writer, index: u64| [it.random.below(E18), index << 32][it.shape as usize];
        it.counted(1_000_000, |it, index| {
            if index % 9 > 0 {
                vec![0, key(it, index), E18]
            } else {
                vec![1, key(it, index - index.min(1))]
            }
        });
    }),
    ("longest_increasing_subsequence", 2, |it| {
        it.counted(HALF_MILLION, |it, index| vec![[it.random.below(E9), index][it.shape as usize]]);
    }),
    ("enumerate_palindromes", 2, |it| {
        let letters =
            (0..HALF_MILLION).map(|_| char::from(b'a' + it.random.below(2 - it.shape) as u8));
        let word = String::from_iter(letters);
        it.out.list([word]);
    }),
    ("static_convex_hull", 1, |it| {
        it.out.list([1]);
        it.counted(HALF_MILLION, |it, _| it.draws(2, E9));
    }),
    ("many_aplusb", 1, |it| it.counted(1_000_000, |it, _| it.draws(2, E18))),
    ("range_affine_range_sum", 1, |it| {
        it.array_and_queries(MODULUS);
        it.rows(HALF_MILLION, |it, index| {
            [vec![index % 2], it.range(), it.draws(2 - index % 2 * 2, MODULUS)].concat()
        });
    }),
];

pub fn examples(report: &mut Report) {
    let mut cargo = Workspace::of_package().unwrap().cargo("build");
    assert!(cargo
        .args(["--release", "--package=common", "--examples"])
        .status()
        .unwrap()
        .success());
    let (folder, input) = (
        env::current_exe().unwrap().with_file_name("examples"),
        tempfile::NamedTempFile::new().unwrap(),
    );
    for (name, shapes, write) in PROBLEMS {
        let seconds = (0..shapes).map(|shape| {
            let out = Output::new(File::create(&input).unwrap());
            write(&mut Writer { out, random: Random::with_seed(1), shape });
            let mut solve = || {
                let mut program = Command::new(folder.join(name));
                let status =
                    program.stdin(File::open(&input).unwrap()).stdout(Stdio::null()).status();
                assert!(status.unwrap().success(), "{name} fails on shape {shape}");
            };
            race(1, [&mut solve])[0].as_secs_f64()
        });
        let share = seconds.fold(0.0, f64::max) / TIME_LIMIT_SECONDS;
        report.figure(&format!("{name} at full size"), share, "of the time limit", AtMost(0.5));
    }
}

impl Writer {
    fn draws(&mut self, count: u64, end: u64) -> Vec<u64> {
        (0..count).map(|_| self.random.below(end)).collect()
    }

    fn rows(&mut self, count: u64, row: impl Fn(&mut Self, u64) -> Vec<u64>) {
        for index in 0..count {
            let row = row(self, index);
            self.out.list(row);
        }
    }

    fn counted(&mut self, count: u64, row: impl Fn(&mut Self, u64) -> Vec<u64>) {
        self.out.list([count]);
        self.rows(count, row);
    }

    fn prime_below(&mut self, end: u64) -> u64 {
        (0..self.random.range(end / 2..end)).rfind(|&number| is_prime(number)).unwrap()
    }

    fn range(&mut self) -> Vec<u64> {
        let ends = self.draws(2, HALF_MILLION);
        vec![ends[0].min(ends[1]), ends[0].max(ends[1]) + 1]
    }

    /// The sizes of an array and of its queries, then the array.
    fn array_and_queries(&mut self, end: u64) {
        self.out.list([HALF_MILLION; 2]);
        self.rows(1, |it, _| it.draws(HALF_MILLION, end));
    }

    /// In a random tree, a path, a star or a binary tree.
    fn parent(&mut self, child: u64) -> u64 {
        [self.random.below(child), child - 1, 0, (child - 1) / 2][self.shape as usize]
    }

    fn tree_edges(&mut self, vertices: u64, weights: u64) {
        self.rows(vertices - 1, |it, index| {
            [vec![it.parent(index + 1), index + 1], it.draws(weights, E9)].concat()
        });
    }

    fn two_tables(&mut self) {
        self.out.list([20]);
        self.rows(2, |it, _| it.draws(1 << 20, MODULUS));
    }

    /// Each pair of vertices has an edge with a chance of one in `rarity`.
    fn dense_graph(&mut self, vertices: u64, rarity: u64) {
        let pairs = (0..vertices).flat_map(|one| (0..one).map(move |other| vec![one, other]));
        let edges: Vec<_> = pairs.filter(|_| self.random.below(rarity) == 0).collect();
        self.out.list([vertices, edges.len() as u64]);
        self.rows(edges.len() as u64, |_, index| edges[index as usize].clone());
    }

    /// Square, wide, or tall and all zeros.
    fn bit_matrix(&mut self) {
        let (rows, digits) = [(1 << 12, 2), (1, 2), (1 << 24, 1)][self.shape as usize];
        self.out.list([rows, (1 << 24) / rows]);
        for _ in 0..rows {
            let row = self
                .draws((1 << 24) / rows, digits)
                .into_iter()
                .map(|bit| ['0', '1'][bit as usize]);
            self.out.list([String::from_iter(row)]);
        }
    }

    /// Random, one long path, or paths of every length, which take a round each.
    fn two_sides(&mut self) {
        const SIDE: u64 = 100_000;
        self.out.list([SIDE, SIDE, 2 * SIDE]);
        self.rows(2 * SIDE, |it, index| {
            let left = index / 2;
            let ends_a_path = left + 1 == SIDE
                || it.shape == 2
                    && (2 * left + 2).isqrt() % 2 == 0
                    && (2 * left + 2).isqrt().pow(2) == 2 * left + 2;
            let next = left + u64::from(index % 2 == 0 && !ends_a_path);
            if it.shape == 0 {
                it.draws(2, SIDE)
            } else {
                vec![left, next]
            }
        });
    }
}
