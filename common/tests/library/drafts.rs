//! Ten small problems, solved as a contestant would first write them. Each answer is a known one.

use common::big::BigInt;
use common::counting::Factorials;
use common::graphs::{four_neighbours, Graph};
use common::matrices::Matrix;
use common::modular::Mod1000000007;
use common::ranges::PrefixSums;
use common::searching::first_true;
use common::strings::byte_grid;
use common::{memoise, memoise_any, recurse, states, tabulate, BitSet};

#[test]
fn digits_with_a_sum() {
    let digits: Vec<usize> = "999999".bytes().map(|digit| (digit - b'0') as usize).collect();
    let n = digits.len();
    let mut count = memoise((0..=n, 0..=9 * n, [false, true]), |count, (at, sum, tight)| -> u64 {
        if at == n {
            return (sum == 27) as u64;
        }
        let top = if tight { digits[at] } else { 9 };
        (0..=top).map(|digit| count.at((at + 1, sum + digit, tight && digit == top))).sum()
    });
    assert_eq!(count.at((0, 0, true)), 55_252);
}

#[test]
fn merging_slimes() {
    let sizes = vec![10_i64, 20, 30, 40];
    let n = sizes.len();
    let sums = PrefixSums::new(sizes);
    let cost = tabulate(((0..n).rev(), 0..n), |cost, (l, r)| -> i64 {
        let split = (l..r).map(|m| cost.at((l, m)) + cost.at((m + 1, r))).min();
        split.map_or(0, |split| split + sums.sum(l..=r))
    });
    assert_eq!(cost.at((0, n - 1)), 190);
}

#[test]
fn independent_sets_of_a_tree() {
    let graph = Graph::undirected(4, &[(0, 1), (0, 2), (0, 3)]);
    let (white, black) = recurse(&mut (), (0, 0), |visit, nothing, (vertex, parent)| {
        let (mut white, mut black) = (Mod1000000007::new(1), Mod1000000007::new(1));
        for child in graph.neighbours(vertex).filter(|&next| next != parent) {
            let (w, b) = visit(nothing, (child, vertex));
            white *= w + b;
            black *= w;
        }
        (white, black)
    });
    assert_eq!((white + black).to_string(), "9");
}

#[test]
fn kings_on_a_board() {
    let n = 4;
    let ways = tabulate((0..=n, BitSet::all(n)), |ways, (row, mask)| -> BigInt {
        if row == 0 || !(mask & mask >> 1).is_empty() {
            return BigInt::from(mask.is_empty());
        }
        let free = BitSet::full(n) & !(mask | mask << 1 | mask >> 1);
        free.subsets().map(|above| ways.at((row - 1, above))).sum()
    });
    assert_eq!(BitSet::all(n).map(|mask| ways.at((n, mask))).sum::<BigInt>(), 314.into());
}

#[test]
fn kayles() {
    let mut grundy = memoise(0..=20, |grundy, pins: usize| -> usize {
        let mut seen = BitSet::EMPTY;
        for taken in 1..=pins.min(2) {
            seen.extend(
                (0..=pins - taken).map(|left| grundy.at(left) ^ grundy.at(pins - taken - left)),
            );
        }
        (!seen).lowest().unwrap()
    });
    assert_eq!([5, 11, 15].map(|pins| grundy.at(pins)), [4, 6, 7]);
}

#[test]
fn expected_rolls_to_see_every_face() {
    let rolls = tabulate(BitSet::all(6).rev(), |rolls, seen| -> f64 {
        let new = BitSet::full(6) - seen;
        if new.is_empty() {
            return 0.0;
        }
        (6.0 + new.iter().map(|face| rolls.at(seen.with(face))).sum::<f64>()) / new.len() as f64
    });
    assert!((rolls.at(BitSet::EMPTY) - 14.7).abs() < 1e-9);
}

#[test]
fn a_maze_with_a_key() {
    let grid = byte_grid(["k..", ".#D", "..#"]);
    let (h, w) = (grid.len(), grid[0].len());
    let mut search =
        states::breadth_first((0..h, 0..w, [false, true]), (0, 2, false), |(r, c, key), go| {
            for (r, c) in four_neighbours((r, c), (h, w)) {
                if grid[r][c] != b'#' && (grid[r][c] != b'D' || key) {
                    go((r, c, key || grid[r][c] == b'k'));
                }
            }
        });
    assert_eq!(search.find(|&((r, c, _), _)| grid[r][c] == b'D').unwrap().1, 5);
}

#[test]
fn exchanging_coins() {
    let mut worth = memoise_any(|worth, n: u64| -> u64 {
        if n < 2 {
            n
        } else {
            n.max(worth.at(n / 2) + worth.at(n / 3) + worth.at(n / 4))
        }
    });
    assert_eq!(first_true(1.., |n| n >= 12 && worth.at(n) > n), Some(12));
    assert_eq!(worth.at(1_000_000_000), 4_243_218_150);
}

#[test]
fn balanced_brackets() {
    let n = 10;
    let ways = tabulate((0..=2 * n, -1..=n + 1), |ways, (length, depth)| -> Mod1000000007 {
        match depth {
            _ if depth < 0 || depth > n => 0.into(),
            _ if length == 0 => Mod1000000007::new(i32::from(depth == 0)),
            _ => ways.at((length - 1, depth - 1)) + ways.at((length - 1, depth + 1)),
        }
    });
    assert_eq!(ways.at((2 * n, 0)), Factorials::<Mod1000000007>::new(20).binomial(20, 10) / 11);
}

#[test]
fn a_far_fibonacci_number() {
    let step = Matrix::from_fn(2, 2, |r, c| Mod1000000007::from(usize::from(r + c < 2)));
    let pair = step.pow(90) * vec![1.into(), 0.into()];
    assert_eq!(pair[1], Mod1000000007::new(2_880_067_194_370_816_120_u64));
}
