use crate::{for_sizes, numbers, Mint};
use common::bitmask::*;
use std::collections::BTreeSet;

#[test]
fn bit_sets_act_as_sets() {
    let members = |set: BitSet| BTreeSet::from_iter(set);
    for_sizes(0..65, |random, count| {
        let [one, other] =
            [(); 2].map(|()| BitSet::from_bits(random.bits() as usize) & BitSet::full(count));
        let (ours, theirs) = (members(one), members(other));
        assert_eq!(ours, (0..64).filter(|&bit| one.bits() >> bit & 1 == 1).collect());
        let results = [one & other, one | other, one ^ other, one - other].map(members);
        assert_eq!(results, [&ours & &theirs, &ours | &theirs, &ours ^ &theirs, &ours - &theirs]);
        assert_eq!(
            (one.len(), one.lowest(), one.highest()),
            (ours.len(), ours.first().copied(), ours.last().copied())
        );
        assert_eq!(
            (one.is_superset(other), BitSet::from_iter(ours.clone())),
            (ours.is_superset(&theirs), one)
        );
    });
}

#[test]
#[should_panic(expected = "too large for a BitSet")]
fn a_member_out_of_range_panics() {
    BitSet::default().contains(64);
}

#[test]
fn each_walk_gives_just_its_sets_in_order() {
    for count in 0..7 {
        assert_eq!(BitSet::all(count).count(), 1 << count);
        for set in BitSet::all(count) {
            assert!(set.subsets().eq(BitSet::all(count).filter(|&other| set.is_superset(other))));
            assert!(set
                .supersets(count)
                .eq(BitSet::all(count).filter(|other| other.is_superset(set))));
        }
        for size in 0..9 {
            assert!(BitSet::all_of_size(count, size)
                .eq(BitSet::all(count).filter(|set| set.len() == size)));
        }
    }
    assert_eq!(
        [0, 1, 2, 63, 64].map(|size| BitSet::all_of_size(64, size).count()),
        [1, 64, 2016, 64, 1]
    );
    assert_eq!(BitSet::of(&[0, 63]).subsets().count(), 4);
}

#[test]
fn transforms_and_convolutions_match_their_definitions() {
    for_sizes(0..6, |random, count| {
        let (left, right) =
            (numbers(random, 1 << count, -99..99), numbers(random, 1 << count, -99..99));
        let sums = |counts: fn(usize, usize) -> bool| {
            let of = |set| {
                (0..left.len()).filter(|&other| counts(set, other)).map(|other| left[other]).sum()
            };
            (0..left.len()).map(of).collect::<Vec<i64>>()
        };
        let mut table = left.clone();
        sum_over_subsets(&mut table);
        assert_eq!(table, sums(|set, other| set & other == other));
        undo_sum_over_subsets(&mut table);
        sum_over_supersets(&mut table);
        assert_eq!(table, sums(|set, other| set & other == set));
        undo_sum_over_supersets(&mut table);
        assert_eq!(table, left);

        let naive = |join: fn(usize, usize) -> Option<usize>| {
            let mut product = vec![0; left.len()];
            for (i, j) in (0..left.len()).flat_map(|i| (0..left.len()).map(move |j| (i, j))) {
                if let Some(k) = join(i, j) {
                    product[k] += left[i] * right[j];
                }
            }
            product
        };
        assert_eq!(or_convolution(&left, &right), naive(|i, j| Some(i | j)));
        assert_eq!(and_convolution(&left, &right), naive(|i, j| Some(i & j)));
        assert_eq!(xor_convolution(&left, &right), naive(|i, j| Some(i ^ j)));
        assert_eq!(subset_convolution(&left, &right), naive(|i, j| (i & j == 0).then_some(i | j)));
        let modular = |table: &[i64]| Vec::from_iter(table.iter().map(|&entry| Mint::new(entry)));
        assert_eq!(
            xor_convolution(&modular(&left), &modular(&right)),
            modular(&naive(|i, j| Some(i ^ j)))
        );
    });
}

#[test]
fn wide_bit_sets_act_as_arrays_of_bits() {
    for_sizes(0..200, |random, capacity| {
        let [ours, theirs] = [(); 2].map(|()| numbers(random, capacity, 0..2));
        let has = |bits: &[i64], at: Option<usize>| at.and_then(|at| bits.get(at)) == Some(&1);
        let other = WideBitSet::from_fn(capacity, |at| theirs[at] == 1);
        let shift = [random.range(0..capacity + 9), 64, usize::MAX]
            [random.range(0..8_usize).saturating_sub(5)];
        let check = |change: &dyn Fn(&mut WideBitSet),
                     expected: &dyn Fn(usize, bool, bool) -> bool| {
            let mut set = WideBitSet::from_fn(capacity, |at| ours[at] == 1);
            change(&mut set);
            let members: Vec<_> =
                (0..capacity).filter(|&at| expected(at, ours[at] == 1, theirs[at] == 1)).collect();
            assert_eq!((set.len(), set.lowest()), (members.len(), members.first().copied()));
            assert_eq!(Vec::from_iter(set.iter()), members);
        };
        check(&|set| *set &= &other, &|_, one, other| one & other);
        check(&|set| *set |= &other, &|_, one, other| one | other);
        check(&|set| *set ^= &other, &|_, one, other| one ^ other);
        check(&|set| *set -= &other, &|_, one, other| one & !other);
        check(&|set| *set <<= shift, &|at, _, _| has(&ours, at.checked_sub(shift)));
        check(&|set| *set >>= shift, &|at, _, _| has(&ours, at.checked_add(shift)));
        check(&|set| set.add_shifted(shift), &|at, one, _| {
            one || has(&ours, at.checked_sub(shift))
        });
        if shift < capacity {
            check(&|set| set.insert(shift), &|at, one, _| one || at == shift);
            check(&|set| set.remove(shift), &|at, one, _| one && at != shift);
        }
    });
}
