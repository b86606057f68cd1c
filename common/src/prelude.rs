//! `use common::prelude::*;` brings in the library and std's collections.
//!
//! The bundler reads a line of this file, and its topic, only if the solution has one of the line's
//! names or calls a method of one of its traits. So give each topic a line of its own.

pub use crate::annealing;
pub use crate::big::BigInt;
pub use crate::bitmask::{
    and_convolution, or_convolution, partitions_by_count, set_exp, set_log, subset_convolution,
    sum_over_subsets, sum_over_supersets, undo_sum_over_subsets, undo_sum_over_supersets,
    xor_convolution, BitSet, WideBitSet,
};
pub use crate::chance::Random;
pub use crate::counting::{
    partition_numbers, stirling_first_kind, stirling_second_kind, sum_of_floors, Binomials,
    Factorials,
};
pub use crate::disjoint::{DisjointSets, PotentialSets, Timeline, UndoableSets};
pub use crate::flows::{
    bipartite_vertex_cover, global_minimum_cut, BoundedNetwork, CostNetwork, FlowNetwork,
    ProjectSelection,
};
pub use crate::fractions::{best_fraction, fraction_search, Fraction};
pub use crate::geometry::{
    circumcircle, closest_pair, convex_hull, cut_convex, enclosing_circle, furthest_pair,
    intersect_half_planes, is_on_segment, locate_in_convex, locate_in_polygon,
    manhattan_spanning_tree, orientation, segments_cross, segments_meet, signed_area,
    tangents_to_convex, twice_signed_area, Circle, Line, Location, Orientation, Point, RealPoint,
    Region,
};
pub use crate::graphs::{
    bellman_ford, biconnected_components, bipartite_matching, breadth_first, bridges,
    cheapest_arborescence, cheapest_assignment, chromatic_number, connected_components,
    cut_vertices, dijkstra, dominators, eight_neighbours, euler_trail, find_cycle, floyd_warshall,
    for_each_triangle, four_neighbours, general_matching, maximum_clique, minimum_spanning_forest,
    steiner_tree, strongly_connected_components, topological_order, two_colouring,
    two_edge_connected_components, zero_one_search, Condensation, Doubling, Graph,
    OfflineConnectivity, ReadGraph, TwoSatSolver,
};
pub use crate::hashing::{FastMap, FastNew, FastSet};
pub use crate::matrices::{solve_mod_2, Matrix};
pub use crate::minima::{
    cheapest_splits, min_plus_convolution, row_minima, window_maxima, window_minima, LiChaoTree,
    LowerEnvelope, SlopeTrick,
};
pub use crate::modular::{Mod, Mod1000000007, Mod998244353, RuntimeMod};
pub use crate::numbers::{checked_lcm, extended_gcd, gcd, lcm};
pub use crate::ordered::{BinaryTrie, FoldQueue, IntegerSet, Multiset, Sequence, XorBasis};
pub use crate::polynomials::{
    convolve, convolve_all, convolve_f64, convolve_i64, divide_polynomials, evaluate,
    evaluate_at_all, find_recurrence, interpolate, kth_term, series_exp, series_inverse,
    series_log, series_pow, taylor_shift,
};
pub use crate::primes::{
    chinese_remainder, count_primes, divisors, equal_quotients, gcd_convolution, inverse_mod,
    is_prime, log_mod, moebius, power_mod, prime_factors, primes_up_to, primitive_root, sqrt_mod,
    sum_over_divisors, sum_over_multiples, totient_sum, totients, undo_sum_over_divisors,
    undo_sum_over_multiples, Sieve,
};
pub use crate::ranges::{
    cartesian_tree, mo_order, mo_steps, ClampTree, DynamicLazyTree, DynamicSegmentTree, Fenwick,
    Fenwick2D, GridSums, IntervalMap, LazyTree, MaxTree, MinTree, PersistentTree, PrefixSums,
    RectangleSums, SegmentTree, SparseFenwick2D, SparseTable, Step, SumTree, Version,
    WaveletMatrix,
};
pub use crate::reals::{integrate, integrate_piecewise, simplex, Optimum};
pub use crate::recurrences::{memoise, memoise_any, recurse, tabulate, tabulate_rolling, Memo};
pub use crate::searching::{
    count_inversions, first_true, first_true_float, increasing_lengths, last_true, last_true_float,
    longest_increasing_subsequence, next_permutation, ternary_search, ternary_search_float,
    Compression,
};
pub use crate::states;
pub use crate::steps::{
    argsort, ceil_div, chmax, chmin, counts, floor_div, iroot, isqrt, lower_bound,
    rotate_clockwise, rotate_counterclockwise, runs, table, transpose, upper_bound, FloatKey,
    Improve,
};
pub use crate::strings::{
    byte_grid, least_rotation, occurrences, palindrome_lengths, prefix_function, z_function,
    AhoCorasick, CommonPrefixes, PalindromicTree, SubstringHashes, SuffixArray, SuffixAutomaton,
    TextHash, Trie,
};
pub use crate::trees::{
    centroid_tree, diameter, for_each_centroid, hashes_by_root, reroot, small_to_large,
    subtree_hashes, weighted_diameter, CentroidPart, HeavyLight, LinkCutTree, PathFolds,
    RootedTree, TreeDistances, VirtualTree,
};
pub use crate::{debug, require, Output, Scanner, Violation};
pub use std::cmp::{Ordering, Reverse};
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
