//! What `{:?}` prints. Each text follows from the structure's meaning.

use super::{for_sizes, numbers};
use common::prelude::*;
use std::fmt::Debug;

const PRELUDE: &str = include_str!("../../src/prelude.rs");
const THIS_FILE: &str = include_str!("views.rs");
const BILLION: usize = 1_000_000_000;
const NONE: [i64; 0] = [];

#[track_caller]
fn shows(value: &impl Debug, text: &str) {
    assert_eq!(format!("{value:?}"), text);
}

fn add(one: i64, other: i64) -> i64 {
    one + other
}

/// An update is `(factor, term)`, so the order of two matters.
fn apply((factor, term): (i64, i64), sum: i64, length: usize) -> i64 {
    factor * sum + term * length as i64
}

fn compose(first: (i64, i64), second: (i64, i64)) -> (i64, i64) {
    (first.0 * second.0, first.1 * second.0 + second.1)
}

#[test]
fn arrays_show_their_items() {
    for (items, text) in [(&[5, 1, 4][..], "[5, 1, 4]"), (&[7], "[7]"), (&NONE, "[]")] {
        let each = || items.iter().copied();
        shows(&SegmentTree::new(each(), 0, |one, other| one + other), text);
        shows(&LazyTree::new(each(), 0, add, apply, compose), text);
        shows(&Sequence::new(each(), 0, add, apply, compose), text);
        shows(&SumTree::new(each()), text);
        shows(&MinTree::new(each()), text);
        shows(&MaxTree::new(each()), text);
        shows(&ClampTree::new(each()), text);
        shows(&Fenwick::from_iter(each()), text);
        shows(&PrefixSums::new(each()), text);
        shows(&SparseTable::of(each(), i64::min), text);
        shows(&WaveletMatrix::new(items), text);
    }
}

#[test]
fn waiting_updates_are_applied() {
    let mut lazy = LazyTree::new([5, 1, 4, 2], 0, add, apply, compose);
    lazy.update(..2, (1, 1));
    lazy.update(.., (2, 0));
    shows(&lazy, "[12, 4, 8, 4]");

    let mut least = MinTree::new([5, 1, 4, 2]);
    least.assign(2.., 9);
    least.add(.., 1);
    shows(&least, "[6, 2, 10, 10]");

    let mut clamped = ClampTree::new([5, 1, 4]);
    clamped.lower_to(.., 4);
    clamped.add(.., 10);
    shows(&clamped, "[14, 11, 14]");

    let mut sequence = Sequence::new([1, 2, 3, 4], 0, add, apply, compose);
    sequence.update(..2, (10, 0));
    sequence.reverse(..);
    shows(&sequence, "[4, 3, 20, 10]");

    let mut queue = FoldQueue::new(add);
    shows(&queue, "[]");
    queue.extend([9, 5, 1]);
    queue.pop();
    queue.push(4);
    shows(&queue, "[5, 1, 4]");
}

#[test]
fn trees_show_what_a_vector_would_hold() {
    for_sizes(1..20, |random, size| {
        let mut items = numbers(random, size, -9..10);
        let mut lazy = LazyTree::new(items.clone(), 0, add, apply, compose);
        let mut sequence = Sequence::new(items.clone(), 0, add, apply, compose);
        let mut kept = PersistentTree::with_updates(items.clone(), 0, add, apply, compose);
        let (mut version, mut reordered) = (kept.first_version(), items.clone());
        let mut versions = vec![format!("{version:?}: {items:?}")];
        shows(&Fenwick::from_iter(items.clone()), &format!("{items:?}"));
        for _ in 0..8 {
            let start = random.range(0..size);
            let range = start..random.range(start..=size);
            let update = (random.range(-2..3), random.range(-2..3));
            for index in range.clone() {
                items[index] = apply(update, items[index], 1);
                reordered[index] = apply(update, reordered[index], 1);
            }
            lazy.update(range.clone(), update);
            sequence.update(range.clone(), update);
            sequence.reverse(start..);
            reordered[start..].reverse();
            version = kept.update(version, range.clone(), update);
            if !range.is_empty() {
                versions.push(format!("{version:?}: {items:?}"));
            }
            shows(&lazy, &format!("{items:?}"));
            shows(&sequence, &format!("{reordered:?}"));
        }
        shows(&kept, &format!("{{{}}}", versions.join(", ")));
    });
}

#[test]
fn a_persistent_tree_shows_each_version() {
    let mut tree = PersistentTree::new([5, 1, 4], 0, add);
    let first = tree.first_version();
    let second = tree.set(first, 0, 7);
    let third = tree.set(first, 2, 9);
    shows(&tree, &format!("{{{first:?}: [5, 1, 4], {second:?}: [7, 1, 4], {third:?}: [5, 1, 9]}}"));
    let empty = PersistentTree::new(NONE, 0, add);
    shows(&empty, &format!("{{{:?}: []}}", empty.first_version()));
}

#[test]
fn huge_trees_show_runs_or_set_items() {
    let mut sparse = DynamicSegmentTree::new(BILLION, 0, add);
    shows(&sparse, "{}");
    sparse.set(900, 1);
    sparse.set(7, 5);
    shows(&sparse, "{7: 5, 900: 1}");

    shows(&DynamicLazyTree::new(0, 0, 0, add, apply, compose), "{}");
    let mut lazy = DynamicLazyTree::new(BILLION, 0, 0, add, apply, compose);
    lazy.update(3..5, (1, 2));
    lazy.update(5..8, (1, 2));
    lazy.update(.., (3, 1));
    shows(&lazy, "{0..3: 1, 3..8: 7, 8..1000000000: 1}");

    let mut intervals = IntervalMap::new();
    shows(&intervals, "{}");
    intervals.assign(0..9, 'a');
    intervals.assign(3..5, 'b');
    shows(&intervals, "{0..3: 'a', 3..5: 'b', 5..9: 'a'}");
}

#[test]
fn grids_show_rows_and_points_their_weights() {
    let (rows, text) = (vec![vec![1_u8, 2, 3], vec![4, 5, 6]], "[[1, 2, 3], [4, 5, 6]]");
    shows(&GridSums::new(&rows), text);
    shows(&Matrix::from_rows(rows), text);
    shows(&GridSums::<i64>::new(&[]), "[]");
    shows(&Matrix::<i64>::zeros(0, 0), "[]");
    shows(&Fenwick2D::<i64>::new(0, 0), "[]");
    let mut grid = Fenwick2D::<u8>::new(3, 2);
    grid.add(0, 0, 5);
    grid.add(1, 1, 7);
    shows(&grid, "[[5, 0], [0, 7], [0, 0]]");

    let points = [(3, 1, 7), (0, 9, 5), (3, 0, 2), (1, 4, 6)];
    shows(&RectangleSums::new(&points), "[(0, 9, 5), (1, 4, 6), (3, 0, 2), (3, 1, 7)]");
    let mut changing = SparseFenwick2D::new(&points);
    changing.add(0, 9, 10);
    shows(&changing, "[(0, 9, 15), (1, 4, 6), (3, 0, 2), (3, 1, 7)]");
    shows(&RectangleSums::<i64, i64>::new(&[]), "[]");
    shows(&SparseFenwick2D::<i64, i64>::new(&[]), "[]");
}

#[test]
fn no_view_overflows() {
    shows(&Fenwick::from_iter([200_u8, 0, 200]), "[200, 0, 200]");
    shows(&Fenwick::from_iter([0.5, 2.0]), "[0.5, 2.0]");
    let mut signed = Fenwick::<i16>::new(4);
    for (index, item) in [(0, -30_000), (2, 30_000), (3, 30_000)] {
        signed.add(index, item);
    }
    shows(&signed, "[-30000, 0, 30000, 30000]");

    let mut twice = MaxTree::new([-100_i8; 4]);
    twice.add(..2, 100);
    twice.add(.., 100);
    shows(&twice, "[100, 100, 0, 0]");

    let far = Graph::directed(4, &[(0, 1, 200_u8), (1, 2, 200)]);
    shows(&dijkstra(&far, [0]), "[Some(0), Some(200), overflow, None]");
    let splits = cheapest_splits(3, |_| 200_u8);
    shows(&splits, "{0..2: 200 cut at 1, 0..3: overflow, 1..3: 200 cut at 2}");

    let mut lines = LiChaoTree::new([4]);
    lines.add_line(1 << 62, 0);
    shows(&lines, "{4: Some(18446744073709551616)}");
}

#[test]
fn disjoint_sets_show_their_groups() {
    let (mut plain, mut undoable) = (DisjointSets::new(4), UndoableSets::new(4));
    plain.union(3, 0);
    undoable.union(3, 0);
    let before = undoable.checkpoint();
    undoable.union(1, 2);
    shows(&undoable, "[{0, 3}, {1, 2}]");
    undoable.roll_back(before);
    shows(&plain, "[{0, 3}, {1}, {2}]");
    shows(&undoable, "[{0, 3}, {1}, {2}]");
    shows(&DisjointSets::new(0), "[]");
    shows(&UndoableSets::new(0), "[]");

    let mut unsigned = PotentialSets::<u32>::new(4);
    unsigned.record(0, 2, 5);
    unsigned.record(3, 2, 7);
    shows(&unsigned, "[{0: 0, 2: -5, 3: 2}, {1: 0}]");
    let mut floats = PotentialSets::<f32>::new(2);
    floats.record(1, 0, 0.1);
    shows(&floats, "[{0: 0.0, 1: 0.1}]");
    let mut residues = PotentialSets::<Mod<7>>::new(2);
    residues.record(0, 1, Mod::new(2));
    shows(&residues, "[{0: 0, 1: 5}]");
    shows(&PotentialSets::<i64>::new(0), "[]");
}

#[test]
fn timelines_show_which_questions_see_each_item() {
    let mut timeline = Timeline::new();
    shows(&timeline, "Timeline { items: [], questions: [] }");
    timeline.add('a');
    timeline.ask(7);
    timeline.remove(&'a');
    timeline.add('b');
    shows(&timeline, "Timeline { items: ['a' in 0..1, 'b' in 1..], questions: [7] }");

    let mut changing = OfflineConnectivity::<u8>::new(2);
    changing.add_edge(1, 0);
    let timeline = "Timeline { items: [(0, 1) in 0..], questions: [] }";
    shows(&changing, &format!("OfflineConnectivity {{ vertices: 2, timeline: {timeline} }}"));
}

#[test]
fn graphs_show_their_edges() {
    let weighted = Graph::directed(3, &[(2, 1, 7), (0, 1, 5)]);
    shows(&weighted, "Graph { vertices: 3, edges: [2 -> 1: 7, 0 -> 1: 5] }");
    let plain = Graph::undirected(3, &[(2, 1), (0, 0), (1, 2)]);
    shows(&plain, "Graph { vertices: 3, edges: [1 - 2, 0 - 0, 1 - 2] }");
    let empty = Graph::directed(0, &[(0, 0); 0]);
    shows(&empty, "Graph { vertices: 0, edges: [] }");
    shows(&breadth_first(&empty, []), "[]");
    shows(
        &Condensation::new(&Graph::directed(1, &[(0, 0)])),
        "Condensation { components: [[0]], component_of: [0], graph: Graph { vertices: 1, edges: [] } }",
    );
    shows(&Doubling::new(&[1, 2, 0], 9), "Doubling { next: [1, 2, 0], limit: 9 }");
    shows(&Doubling::new(&[], 0), "Doubling { next: [], limit: 0 }");

    let mut solver = TwoSatSolver::new(2);
    shows(&solver, "TwoSatSolver { variables: 2, clauses: [] }");
    solver.either((0, true), (1, false));
    solver.implies((0, true), (1, true));
    shows(&solver, "TwoSatSolver { variables: 2, clauses: [0 or !1, !0 or 1] }");
}

#[test]
fn networks_show_their_flows() {
    let mut network = FlowNetwork::new(3);
    shows(&network, "FlowNetwork { vertices: 3, edges: [] }");
    network.add_edge(0, 1, 5);
    network.add_undirected_edge(2, 1, 2);
    network.max_flow(0, 2);
    shows(&network, "FlowNetwork { vertices: 3, edges: [0 -> 1: 2/5, 1 - 2: 2/2] }");

    let mut priced = CostNetwork::new(2);
    shows(&priced, "CostNetwork { vertices: 2, edges: [] }");
    priced.add_edge(0, 1, 5, 3);
    priced.flow_up_to(0, 1, 2);
    shows(&priced, "CostNetwork { vertices: 2, edges: [0 -> 1: 2/5 at 3] }");

    shows(&BoundedNetwork::new(0), "BoundedNetwork { vertices: 0, edges: [], supplies: [] }");
    let mut bounded = BoundedNetwork::new(2);
    bounded.add_edge(0, 1, 1..=5, 3);
    bounded.add_supply(0, 2);
    bounded.add_supply(1, -2);
    let text = "BoundedNetwork { vertices: 2, edges: [0 -> 1: ?/1..=5 at 3], supplies: [2, -2] }";
    shows(&bounded, text);
    bounded.circulate();
    shows(&bounded, &text.replace('?', "2"));

    let text = "ProjectSelection { items: 0, base: 0, if_taken: [], penalties: [] }";
    shows(&ProjectSelection::new(0), text);
    let mut projects = ProjectSelection::new(2);
    projects.cost_if_left(0, 4);
    projects.needs(0, 1);
    projects.cost_if_taken_without(1, 0, 5);
    shows(
        &projects,
        "ProjectSelection { items: 2, base: 4, if_taken: [-4, 0], penalties: [0 needs 1, 1 without 0: 5] }",
    );
}

#[test]
fn trees_show_their_parents() {
    let graph = Graph::undirected(3, &[(0, 2, 5), (2, 1, 7)]);
    let (tree, parents) = (RootedTree::new(&graph, 0), "parents: [None, Some(2), Some(0)]");
    shows(&tree, &format!("RootedTree {{ {parents} }}"));
    let chains = HeavyLight::new(&tree);
    shows(&chains, &format!("HeavyLight {{ {parents}, positions: [0, 2, 1] }}"));
    let text = format!("TreeDistances {{ {parents}, from_root: [0, 12, 5] }}");
    shows(&TreeDistances::new(&graph), &text);
    let mut folds = PathFolds::new(&tree, [5, 1, 4], 0, add);
    folds.set(1, 9);
    shows(&folds, &format!("PathFolds {{ {parents}, values: [5, 9, 4] }}"));
    shows(
        &VirtualTree::new(&chains, [1]),
        "VirtualTree { vertices: [1], is_chosen: [true], tree: RootedTree { parents: [None] } }",
    );
    let mut parts = Vec::new();
    let note = |part: CentroidPart<i32>| parts.push(format!("{part:?}"));
    for_each_centroid(&graph, |_| 0, |length, edge| length + edge.weight, note);
    assert_eq!(parts[0], "CentroidPart { centroid: 2, own: 0, branches: [[5], [7]] }");
}

#[test]
fn a_link_cut_tree_shows_the_edges_that_it_has() {
    for_sizes(0..12, |random, size| {
        let (mut forest, mut edges) = (LinkCutTree::new(0..size as i64, 0, add), BTreeSet::new());
        for _ in 0..4 * size {
            let (one, other) = (random.range(0..size), random.range(0..size));
            if forest.link(one, other) {
                edges.insert((one.min(other), one.max(other)));
            } else if forest.cut(one, other) {
                edges.remove(&(one.min(other), one.max(other)));
            }
        }
        let edges = Vec::from_iter(edges.iter().map(|(one, other)| format!("{one} - {other}")));
        let (values, edges) = (Vec::from_iter(0..size), edges.join(", "));
        shows(&forest, &format!("LinkCutTree {{ values: {values:?}, edges: [{edges}] }}"));
    });
}

#[test]
fn string_structures_show_their_words() {
    shows(&Trie::new(), "{}");
    shows(&Trie::from_iter(["b", "ab", "", "a", "ab"]), r#"{"", "a", "ab", "ab", "b"}"#);
    shows(&Trie::from_iter([b"\xff\n"]), r#"{"\xff\n"}"#);
    shows(&AhoCorasick::new(["she", "he", ""]), r#"AhoCorasick { patterns: ["she", "he", ""] }"#);
    shows(&AhoCorasick::new([""; 0]), "AhoCorasick { patterns: [] }");
    for text in ["", "abbcbcabb"] {
        shows(&SuffixAutomaton::new(text), &format!("SuffixAutomaton {{ text: {text:?} }}"));
        shows(&PalindromicTree::new(text), &format!("PalindromicTree {{ text: {text:?} }}"));
    }
    shows(&SubstringHashes::new(b"ab"), "SubstringHashes { text: [97, 98] }");
    shows(&SubstringHashes::new(b""), "SubstringHashes { text: [] }");
    let suffixes = SuffixArray::new("aba");
    shows(&suffixes, "SuffixArray { text: [97, 98, 97], order: [2, 0, 1] }");
    let text = "CommonPrefixes { ranks: [1, 2, 0], neighbours: [1, 0] }";
    shows(&CommonPrefixes::new(&suffixes), text);
}

#[test]
fn sets_show_their_members() {
    let (mut integers, mut trie) = (IntegerSet::new(100), BinaryTrie::new());
    shows(&integers, "{}");
    shows(&IntegerSet::new(0), "{}");
    shows(&trie, "{}");
    integers.insert(99);
    integers.insert(1);
    shows(&integers, "{1, 99}");
    trie.extend([5, 9, 1, 5]);
    trie.remove(9);
    shows(&trie, "{1, 5, 5}");
    shows(&Multiset::from_iter([5, 1, 5]), "{1, 5, 5}");
    let wide = WideBitSet::from_fn(100, |number| number % 70 == 1);
    shows(&wide, "{1, 71}");
    shows(&wide.iter(), "{1, 71}");
    shows(&XorBasis::from_iter([4, 1, 5]), "XorBasis { vectors: [4, 1] }");
    shows(&Compression::from_iter([5, 1, 5]), "Compression { values: [1, 5] }");
}

#[test]
fn functions_show_their_lines_or_corners() {
    let mut envelope = LowerEnvelope::new();
    shows(&envelope, "[]");
    for (slope, intercept) in [(-1, 4), (0, 100), (2, -1)] {
        envelope.add_line(slope, intercept);
    }
    shows(&envelope, "[2x-1, -1x+4]");

    shows(&LiChaoTree::new([]), "{}");
    let mut lines = LiChaoTree::new([5, 0, 2]);
    lines.add_segment(..3, 2, 1);
    shows(&lines, "{0: Some(1), 2: Some(5), 5: None}");

    let mut function = SlopeTrick::new();
    shows(&function, "SlopeTrick { minimum: 0, falling: [], rising: [] }");
    function.add_distance(1);
    function.add_distance(4);
    function.allow_move(0..=10);
    shows(&function, "SlopeTrick { minimum: 3, falling: [1, 1], rising: [14, 14] }");
    shows(&cheapest_splits(0, |_| 0), "{}");
}

#[test]
fn tables_show_what_is_known() {
    let mut memo = Memo::with_sizes([3, 4]);
    shows(&memo, "{}");
    memo.at((2, 1), |_| 'b');
    memo.at((0, 3), |_| 'a');
    shows(&memo, "{(0, 3): 'a', (2, 1): 'b'}");

    let mut sums = memoise(-1..=9, |sums, n: i32| -> i32 {
        if n < 0 {
            shows(sums, "{}");
            return 0;
        }
        sums.at(n - 1) + n
    });
    sums.at(2);
    shows(&sums, "{-1: 0, 0: 0, 1: 1, 2: 3}");
    let mut halves = memoise_any(|_, n: u64| n / 2);
    halves.at(10);
    halves.at(9);
    shows(&halves, "{9: 4, 10: 5}");
    shows(&tabulate(0..3, |_, n| n * n), "{0: 0, 1: 1, 2: 4}");
    shows(&tabulate_rolling(2, 0..4, |_, n| n * n), "{2: 4, 3: 9}");

    let mut search = states::breadth_first(0..9, 4, |n, go| go((n + 7) % 9));
    shows(&search, "{4: 0}");
    search.distance(0);
    shows(&search, "{0: 2, 2: 1, 4: 0}");

    shows(&Sieve::new(0), "Sieve { limit: 0 }");
    shows(&Sieve::new(30), "Sieve { limit: 30 }");
    shows(&Factorials::<Mod998244353>::new(30), "Factorials { limit: 30 }");
    shows(&Binomials::new(12), "Binomials { modulus: 12 }");
}

#[test]
fn a_large_memo_shows_each_key_once() {
    const KEYS: usize = 70_000;
    let mut memo = Memo::with_sizes([BILLION]);
    let keys = || (0..KEYS).chain([BILLION - 1]);
    for key in keys() {
        memo.at(key, |_| key);
    }
    shows(&memo, &format!("{:?}", BTreeMap::from_iter(keys().zip(keys()))));
}

/// Compiles only if each type is `Debug`.
macro_rules! are_debug {
    ($($type:ty),* $(,)?) => {$(
        let _ = |value: &$type| format!("{value:?}");
    )*};
}

#[test]
fn every_structure_of_the_prelude_is_debug() {
    /// The traits, and the runtime's streams.
    const NO_STRUCTURES: [&str; 5] = ["FastNew", "Improve", "ReadGraph", "Output", "Scanner"];
    /// Neither `Clone` nor `Debug`.
    type Combine = Box<dyn Fn(i64, i64) -> i64>;
    type Rules =
        common::ranges::Closures<i64, i64, Combine, Box<dyn Fn(i64, i64, usize) -> i64>, Combine>;
    are_debug! {
        AhoCorasick, BigInt, BinaryTrie, Binomials, BitSet, BoundedNetwork, CentroidPart<i64>, Circle,
        ClampTree, CommonPrefixes, Compression<i64>, Condensation, CostNetwork, DisjointSets, Doubling,
        DynamicLazyTree<Rules>, DynamicSegmentTree<i64, Combine>, Factorials<i64>, FastMap<i64, i64>,
        FastSet<i64>, Fenwick<i64>, Fenwick2D<i64>, FloatKey, FlowNetwork<i64>, FoldQueue<i64, Combine>,
        Fraction, Graph, GridSums<i64>, HeavyLight, IntegerSet, IntervalMap<i64, i64>, LazyTree<Rules>,
        LiChaoTree, Line, LinkCutTree<i64, Combine>, Location, LowerEnvelope, Matrix<i64>, MaxTree<i64>,
        Memo<i64, 1>, MinTree<i64>, Mod<7>, Mod1000000007, Mod998244353, Multiset<i64>,
        OfflineConnectivity<i64>, Optimum, Orientation, PalindromicTree, PathFolds<i64, Combine>,
        PersistentTree<Rules>, Point, PotentialSets<i64>, PrefixSums<i64>, ProjectSelection, Random,
        RealPoint, RectangleSums<i64, i64>, Region, RootedTree, RuntimeMod, SegmentTree<i64, Combine>,
        Sequence<Rules>, Sieve, SlopeTrick, SparseFenwick2D<i64, i64>, SparseTable<i64, Combine>, Step,
        SubstringHashes, SuffixArray, SuffixAutomaton, SumTree<i64>, TextHash, Timeline<i64, i64>,
        TreeDistances<i64>, Trie, TwoSatSolver, UndoableSets, Version, Violation, VirtualTree,
        WaveletMatrix<i64>, WideBitSet, XorBasis,
    }
    let words = |text: &'static str| text.split(|letter: char| !letter.is_alphanumeric());
    let list = THIS_FILE.split("are_debug! {").nth(1).and_then(|rest| rest.split('}').next());
    let listed = HashSet::<&str>::from_iter(words(list.unwrap()).chain(NO_STRUCTURES));
    let imports = PRELUDE.split("pub use crate::").skip(1).flat_map(|it| it.split(';').next());
    let types = imports.flat_map(words).filter(|name| name.starts_with(char::is_uppercase));
    let missing = Vec::from_iter(types.filter(|name| !listed.contains(name)));
    assert!(missing.is_empty(), "give {missing:?} a view, and a place in the list above");
}

#[test]
fn a_fenwick_tree_shows_its_floats_as_get_gives_them() {
    let (mut row, mut grid) = (Fenwick::<f64>::new(4), Fenwick2D::<f64>::new(1, 4));
    for (index, item) in [0.1, 0.2, 0.3].into_iter().enumerate() {
        row.add(index, item);
        grid.add(0, index, item);
    }
    shows(&row, &format!("{:?}", [0, 1, 2, 3].map(|index| row.get(index))));
    shows(&grid, &format!("{:?}", [[0, 1, 2, 3].map(|index| grid.get(0, index))]));
}
