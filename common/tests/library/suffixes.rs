use crate::{for_sizes, ranges};
use common::chance::Random;
use common::ranges::SegmentTree;
use common::strings::*;
use itertools::{iproduct, Itertools};

/// Of one to three letters, which include the least and the greatest byte.
fn any_text(random: &mut Random, length: usize) -> Vec<u8> {
    let alphabet = &[0, u8::MAX, b'a'][..random.range(1..=3)];
    (0..length).map(|_| random.pick(alphabet)).collect()
}

fn shared(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

fn check_order(text: &[u8]) -> SuffixArray {
    let suffixes = SuffixArray::new(text);
    let order = (0..text.len()).sorted_by_key(|&start| &text[start..]).collect_vec();
    assert_eq!(suffixes.order(), order, "{text:?}");
    let neighbours = order.windows(2).map(|pair| shared(&text[pair[0]..], &text[pair[1]..]));
    assert_eq!(suffixes.neighbour_prefixes(), neighbours.collect_vec());
    suffixes
}

#[test]
fn the_suffixes_of_every_short_text_are_sorted() {
    for (letters, longest) in [(2, 12), (3, 7)] {
        for length in 1..=longest {
            for text in (0..length).map(|_| 0..letters).multi_cartesian_product() {
                check_order(&text);
            }
        }
    }
}

#[test]
fn so_are_those_of_texts_that_repeat_at_every_scale() {
    for_sizes(1..8, |random, rounds| {
        let mut words = [1, 2].map(|length| any_text(random, length));
        for _ in 0..rounds {
            words = [0, 1].map(|first| [words[first].clone(), random.pick(&words)].concat());
        }
        check_order(&words.concat());
    });
}

#[test]
fn ranks_patterns_and_common_prefixes() {
    for_sizes(0..20, |random, length| {
        let text = any_text(random, length);
        let suffixes = check_order(&text);
        let below = |word: &[u8]| (0..length).filter(|&start| &text[start..] < word).count();
        let ranks = (0..length).map(|start| below(&text[start..]));
        assert_eq!(suffixes.ranks(), ranks.collect_vec());
        for pattern in (0..5).map(|size| any_text(random, size)) {
            let count = (0..length).filter(|&start| text[start..].starts_with(&pattern)).count();
            assert_eq!(suffixes.starting_with(&pattern), below(&pattern)..below(&pattern) + count);
        }
        let prefixes = CommonPrefixes::new(&suffixes);
        for (one, other) in iproduct!(0..=length, 0..=length) {
            assert_eq!(prefixes.between(one, other), shared(&text[one..], &text[other..]));
        }
        let with_whole = (0..length).map(|start| shared(&text, &text[start..]));
        assert_eq!(z_function(&text), with_whole.collect_vec());
        let words = text.iter().map(|letter| format!("{letter:03}")).collect_vec();
        assert_eq!(SuffixArray::of_items(&words).order(), suffixes.order());
    });
}

#[test]
fn a_trie_counts_words_and_numbers_prefixes() {
    for_sizes(0..10, |random, count| {
        let lengths = (0..count).map(|_| random.range(0..5)).collect_vec();
        let words = lengths.iter().map(|&length| any_text(random, length)).collect_vec();
        let all = words.iter().flat_map(|word| (0..=word.len()).map(|end| &word[..end]));
        let prefixes = [&[][..]].into_iter().chain(all).unique().collect_vec();
        let node_of = |word: &[u8]| prefixes.iter().position(|&prefix| prefix == word);
        let mut trie = Trie::default();
        for word in &words {
            assert_eq!(Some(trie.insert(word)), node_of(word));
        }
        assert_eq!(trie.node_count(), prefixes.len());
        for (node, &prefix) in prefixes.iter().enumerate() {
            let child = |letter| Some((letter, node_of(&[prefix, &[letter]].concat())?));
            let children = [0, b'a', u8::MAX].into_iter().filter_map(child);
            assert_eq!(trie.children(node), children.collect_vec());
        }
        let strangers = (0..5).map(|length| any_text(random, length)).collect_vec();
        for asked in prefixes.iter().copied().chain(strangers.iter().map(Vec::as_slice)) {
            assert_eq!(trie.node_of(asked), node_of(asked));
            assert_eq!(trie.count(asked), words.iter().filter(|&word| word == asked).count());
            let longer = words.iter().filter(|word| word.starts_with(asked));
            assert_eq!(trie.count_with_prefix(asked), longer.count());
        }
    });
}

#[test]
fn hashes_join_as_their_texts_do() {
    for_sizes(0..8, |random, length| {
        let text = any_text(random, length);
        let (hashes, letters) = (SubstringHashes::new(&text), text.iter().copied());
        let tree =
            SegmentTree::new(letters.map(TextHash::of_item), TextHash::EMPTY, TextHash::join);
        for range in ranges(length) {
            let hash = TextHash::new(&text[range.clone()]);
            assert_eq!(tree.fold(range.clone()), hash);
            assert_eq!(TextHash::of_range(&hashes, range.clone()), hash);
            assert_eq!(hash.value(), hashes.hash(range.clone()));
            for other in ranges(length) {
                assert_eq!(tree.fold(other.clone()) == hash, text[other] == text[range.clone()]);
            }
        }
    });
}

#[test]
fn a_palindromic_tree_has_each_palindrome_once() {
    for_sizes(0..18, |random, length| {
        let text = any_text(random, length);
        let is_palindrome = |word: &[u8]| word.iter().eq(word.iter().rev());
        let places = ranges(length).filter(|place| is_palindrome(&text[place.clone()]));
        let firsts = places.clone().unique_by(|place| &text[place.clone()]).collect_vec();
        let node_of = |word: &[u8]| firsts.iter().position(|place| text[place.clone()] == *word);
        let longest_in = |word: &[u8]| (0..=word.len()).find_map(|start| node_of(&word[start..]));

        let mut tree = PalindromicTree::new(&text[..length / 2]);
        for end in length / 2..length {
            assert_eq!(Some(tree.push(text[end])), longest_in(&text[..=end]));
        }
        for end in 0..=length {
            assert_eq!(Some(tree.longest_ending(end)), longest_in(&text[..end]));
        }
        assert_eq!(tree.node_count(), firsts.len());
        let counts = places.map(|place| &text[place]).counts();
        for (node, first) in firsts.iter().enumerate() {
            let word = &text[first.clone()];
            assert_eq!((tree.first_place(node), tree.length(node)), (first.clone(), word.len()));
            assert_eq!(tree.parent(node), word.get(1..word.len().max(1) - 1).and_then(node_of));
            assert_eq!(tree.link(node), word.get(1..).and_then(longest_in));
            assert_eq!(tree.occurrences()[node], counts[word]);
        }
    });
}
