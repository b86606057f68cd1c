use crate::{for_sizes, numbers, ranges};
use common::strings::*;
use itertools::Itertools;

#[test]
fn borders_occurrences_palindromes_and_hashes() {
    for_sizes(0..11, |random, length| {
        let text = numbers(random, length, 0..2).into_iter().map(|bit| bit as u8).collect_vec();
        let border =
            |end: usize| (0..end).rfind(|&size| text[..size] == text[end - size..end]).unwrap();
        assert_eq!(prefix_function(&text), (1..=length).map(border).collect_vec());
        let pattern = (0..random.range(0..4)).map(|_| random.range(0..2)).collect_vec();
        assert_eq!(
            occurrences(&text, &pattern),
            (0..=length).filter(|&start| text[start..].starts_with(&pattern)).collect_vec()
        );

        let (lengths, hashes) = (palindrome_lengths(&text), SubstringHashes::new(&text));
        assert_eq!(lengths.len(), (2 * length).saturating_sub(1));
        for (centre, &longest) in lengths.iter().enumerate() {
            let around = ranges(length)
                .filter(|range| range.start + range.end == centre + 1)
                .map(|range| &text[range]);
            assert_eq!(
                around.filter(|part| part.iter().eq(part.iter().rev())).map(<[u8]>::len).max(),
                Some(longest)
            );
        }
        for (one, other) in ranges(length).tuple_combinations() {
            assert_eq!(
                hashes.hash(one.clone()) == hashes.hash(other.clone()),
                text[one] == text[other]
            );
        }
    });
}

#[test]
fn the_thue_morse_strings_do_not_collide() {
    let hashes =
        SubstringHashes::new(&(0..8192_u32).map(|index| index.count_ones() % 2).collect_vec());
    assert_ne!(hashes.hash(0..4096), hashes.hash(4096..8192));
}
