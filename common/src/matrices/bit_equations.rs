//! Linear equations mod 2, by elimination on whole rows. Tested against trying every set of unknowns.

use crate::bitmask::WideBitSet;

/// Solves equations that each say whether an odd number of a row's members are chosen, from
/// `0..unknowns`. It is `None` if there is no solution.
///
/// Otherwise it gives the solution whose free unknowns are zero, as [`Matrix::solve`](super::Matrix::solve)
/// does, and a basis with a set for each free unknown. Every solution is that one, xor some of the
/// basis, so there are `2^basis.len()`. O(rows (1 + rank) unknowns / 64) time, and memory for a copy of
/// the rows and a word for each unknown. Each set of the basis is made only when it is asked for, in
/// O(rank + unknowns / 64).
///
/// # Panics
/// Unless there is a target for each row, and each row's capacity is the number of unknowns.
///
/// ```
/// # use common::{bitmask::WideBitSet, matrices::*};
/// let rows = [[0, 1], [1, 2]].map(|pair| WideBitSet::from_fn(3, |unknown| pair.contains(&unknown)));
/// let (chosen, mut basis) = solve_mod_2(3, &rows, &[true, false]).unwrap();
/// assert!(chosen.iter().eq([0]) && basis.len() == 1 && basis.next().unwrap().iter().eq([0, 1, 2]));
/// ```
#[doc(alias = "xor_equations", alias = "GF2")]
#[inline]
pub fn solve_mod_2(
    unknowns: usize,
    rows: &[WideBitSet],
    targets: &[bool],
) -> Option<(WideBitSet, impl ExactSizeIterator<Item = WideBitSet> + 'static)> {
    assert_eq!(rows.len(), targets.len(), "each row needs a target");
    let fits = |row: &WideBitSet| row.capacity() == unknowns;
    assert!(rows.iter().all(fits), "each row's capacity must be the number of unknowns");
    // Each equation has a pivot, its lowest unknown, which all the others lack.
    let mut equations: Vec<(usize, WideBitSet, bool)> = Vec::new();
    for (row, &target) in rows.iter().zip(targets) {
        let (mut rest, mut target) = (row.clone(), target);
        for (pivot, earlier, earlier_target) in &equations {
            if row.contains(*pivot) {
                rest ^= earlier;
                target ^= earlier_target;
            }
        }
        let Some(pivot) = rest.lowest() else {
            if target {
                return None;
            }
            continue;
        };
        for (_, earlier, earlier_target) in &mut equations {
            if earlier.contains(pivot) {
                *earlier ^= &rest;
                *earlier_target ^= target;
            }
        }
        equations.push((pivot, rest, target));
    }

    let (mut solution, mut free) = (WideBitSet::new(unknowns), !WideBitSet::new(unknowns));
    for &(pivot, _, target) in &equations {
        free.remove(pivot);
        if target {
            solution.insert(pivot);
        }
    }
    // Flipping a free unknown flips the pivot of each equation that has it.
    let basis = Vec::from_iter(free.iter()).into_iter().map(move |unknown| {
        let mut flipped = WideBitSet::new(unknowns);
        flipped.insert(unknown);
        for (pivot, row, _) in &equations {
            if row.contains(unknown) {
                flipped.insert(*pivot);
            }
        }
        flipped
    });
    Some((solution, basis))
}
