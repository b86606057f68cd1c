//! The automata over strings, against comparing at every place.

use super::{for_sizes, ranges};
use common::chance::Random;
use common::hashing::FastMap;
use common::strings::*;
use itertools::Itertools;

#[test]
fn a_letter_leads_to_the_longest_suffix_that_is_a_state() {
    fn is_shareable(_: &(impl Clone + Send + Sync)) {}
    for_sizes(0..6, |random, shape| {
        let letters = [1, 2, 7, 8, 9, 256][shape];
        let letter = |random: &mut Random| u8::MAX - random.below(letters) as u8;
        let mut patterns = random.vec(0..7, |random| random.vec(0..5, letter));
        if random.below(10) == 0 {
            patterns.extend((0..=u8::MAX).skip(random.range(0..2)).map(|letter| vec![letter]));
        }
        let mut prefixes = vec![&[][..]];
        prefixes
            .extend(patterns.iter().flat_map(|it| (1..=it.len()).map(|end| &it[..end])).unique());
        let states: FastMap<_, _> = prefixes.iter().copied().zip(0..).collect();
        let automaton = AhoCorasick::new(&patterns);
        is_shareable(&automaton);
        for _ in 0..200 {
            let state = random.range(0..prefixes.len());
            let letter = if random.bool() { letter(random) } else { random.bits() as u8 };
            let text = [prefixes[state], &[letter]].concat();
            let longest = (0..=text.len()).find_map(|start| states.get(&text[start..]));
            assert_eq!(Some(&automaton.next(state, letter)), longest);
        }
    });
}

#[test]
fn an_automaton_too_large_for_a_plain_table_moves_alike() {
    let mut random = Random::with_seed(1);
    let letter = |random: &mut Random| if random.bool() { b'a' } else { random.bits() as u8 };
    let automaton = AhoCorasick::new(random.vec(5000..=5000, |it| it.vec(15..20, letter)));
    assert!(automaton.state_count() > 50_000);
    let alphabet = [0, 7, 8, b'`', b'a', b'b', u8::MAX];
    for (state, row) in automaton.table(&alphabet).iter().enumerate() {
        assert_eq!(alphabet.map(|letter| automaton.next(state, letter)), row[..]);
    }
}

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
