//! The automata over strings, against comparing at every place.

use super::{for_sizes, ranges};
use common::strings::*;
use itertools::Itertools;

#[test]
fn patterns_are_counted() {
    for_sizes(0..16, |random, size| {
        let alphabet = random.pick(&["ab", "aabcdef"]);
        let text = random.string(size..=size, alphabet);
        let patterns = random.vec(0..7, |random| random.string(0..4, alphabet));
        let count =
            |pattern: &String| (0..=size).filter(|&at| text[at..].starts_with(pattern)).count();
        let (finder, suffixes) = (AhoCorasick::new(&patterns), SuffixAutomaton::new(&text));
        assert_eq!(finder.counts(&text), patterns.iter().map(count).collect_vec());
        let (table, mut state) = (finder.table(b"abcdef"), 0);
        for (at, letter) in text.bytes().enumerate() {
            state = table[state][usize::from(letter - b'a')];
            assert_eq!(
                finder.matches()[state],
                patterns.iter().filter(|&it| text[..=at].ends_with(it)).count()
            );
        }
        for pattern in &patterns {
            assert_eq!(
                suffixes.state_of(pattern).map_or(0, |state| suffixes.occurrences()[state]),
                count(pattern)
            );
        }
        assert_eq!(
            suffixes.distinct_substrings() as usize + 1,
            ranges(size).map(|range| &text[range]).unique().count()
        );
        assert_eq!(
            least_rotation(&text),
            (0..size).min_by_key(|&at| [&text[at..], &text[..at]].concat()).unwrap_or(0)
        );
    });
}
