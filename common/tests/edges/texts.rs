//! Texts that are long, repetitive, or made of extreme items.

use crate::support::panic_of;
use common::chance::Random;
use common::strings::*;
use itertools::Itertools;

/// A quadratic method would not finish with so many items.
const LONG: usize = 200_000;

#[test]
fn one_letter_repeated_takes_linear_time() {
    let text = vec![u8::MAX; LONG];
    let suffixes = SuffixArray::new(&text);
    assert!(suffixes.order().iter().copied().eq((0..LONG).rev()));
    assert!(suffixes.neighbour_prefixes().into_iter().eq(1..LONG));
    assert_eq!(suffixes.starting_with(&text[1..]), LONG - 2..LONG);
    assert!(z_function(&text).into_iter().eq((1..=LONG).rev()));
    assert!(PalindromicTree::new(&text).occurrences().into_iter().eq((1..=LONG + 1).rev()));
    let trie = Trie::from_iter([&text[..], &text[1..]]);
    assert_eq!((trie.node_count(), trie.count_with_prefix(&text[1..])), (LONG + 1, 2));
}

#[test]
fn a_fibonacci_word_is_sorted_at_every_depth() {
    let (mut text, mut shorter) = (b"ab".to_vec(), 1);
    while text.len() < LONG / 2 {
        let length = text.len();
        text.extend_from_within(..shorter);
        shorter = length;
    }
    let (suffixes, letters) = (SuffixArray::new(&text), text.iter().map(|&letter| letter.into()));
    assert_eq!(suffixes.order(), ac_library::suffix_array_manual(&letters.collect_vec(), 255));
    assert_eq!(
        suffixes.neighbour_prefixes(),
        ac_library::lcp_array_arbitrary(&text, suffixes.order())
    );
    // Each of its letters ends a new palindrome.
    assert_eq!(PalindromicTree::new(&text).node_count(), text.len() + 1);
}

#[test]
fn an_alphabet_may_be_wide_or_extreme() {
    let mut random = Random::with_seed(1);
    let bytes = (0..3000).map(|_| random.bits() as u8).collect_vec().repeat(2);
    let expected = (0..bytes.len()).sorted_by_key(|&start| &bytes[start..]).collect_vec();
    assert_eq!(SuffixArray::new(&bytes).order(), expected);
    let items = random.permutation(0..70_000_usize);
    assert_eq!(SuffixArray::of_items(&items).ranks(), items);
    assert_eq!(SuffixArray::of_items(&[i128::MAX, i128::MIN, i128::MAX]).order(), [1, 2, 0]);
    let all = (0..=u8::MAX).chain((0..=u8::MAX).rev()).collect_vec();
    assert_eq!(PalindromicTree::new(&all).node_count(), all.len() + 1);
    let trie = Trie::from_iter(all.iter().rev().map(|&letter| [letter]));
    assert!(trie.children(0).iter().map(|child| child.0).eq(0..=u8::MAX));
}

#[test]
fn the_thue_morse_strings_and_runs_of_zeros_do_not_collide() {
    let (mut one, mut other) = (TextHash::of_item(0_u32), TextHash::of_item(u32::MAX));
    for _ in 0..20 {
        assert_ne!(one.value(), other.value());
        (one, other) = (one.join(other), other.join(one));
    }
    assert!((0..9).map(|length| TextHash::new(&vec![0_u8; length]).value()).all_unique());
    assert_eq!(TextHash::new(&['a', 'b']), TextHash::default().join(TextHash::new("ab")));
}

#[test]
fn a_place_past_the_end_is_refused() {
    let prefixes = CommonPrefixes::new(&SuffixArray::new("ab"));
    assert_eq!(panic_of(|| prefixes.between(3, 3)), "the suffix 3.. starts past the length, 2");
    let message = panic_of(|| TextHash::of_range(&SubstringHashes::new("ab"), 1..3));
    assert_eq!(message, "the range 1..3 runs past the length, 2");
}
