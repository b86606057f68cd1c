//! `common`'s scanner is tested here, as `common` has no dependencies of any kind.

use common::Scanner;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use std::io::{Cursor, Read};
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Gives at most so many bytes a call, like a pipe.
struct Drip(Cursor<String>, usize);

impl Read for Drip {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

fn scanner(text: &str) -> Scanner {
    Scanner::new(Cursor::new(text.to_string()))
}

proptest! {
    #![proptest_config(scratch::seeded())]

    #[test]
    fn reads_integers_however_they_are_spaced_and_delivered(
        items in prop::collection::vec((any::<i64>(), 0..64, "( |\n|\r\n|\t| \n )"), 0..60),
        drip in prop_oneof![1..300_usize, Just(1 << 20)],
    ) {
        let numbers: Vec<i64> = items.iter().map(|(number, shift, _)| number >> shift).collect();
        let text: String = numbers.iter().zip(&items).map(|(number, item)| format!("{number}{}", item.2)).collect();
        let mut input = Scanner::new(Drip(Cursor::new(text.trim_end().to_string()), drip));
        prop_assert_eq!(input.vec::<i64>(numbers.len()), numbers);
        prop_assert!(input.at_end());
    }

    #[test]
    fn takes_just_the_tokens_that_std_parses(token in "[-+]?[0-9]{0,26}[-/:a.é]?[0-9]?") {
        // A number before it and the padding send it down the fast path.
        let text = format!("{0}0 {token}{0}", " ".repeat(80));
        prop_assert_eq!(catch_unwind(|| scanner(&text).read::<(u8, i32)>().1).ok(), token.parse().ok());
        prop_assert_eq!(catch_unwind(|| scanner(&text).read::<(u8, i64)>().1).ok(), token.parse().ok());
        prop_assert_eq!(catch_unwind(|| scanner(&text).read::<(u8, i128)>().1).ok(), token.parse().ok());
        // Unlike std, the fast path takes "-0" as unsigned.
        prop_assume!(!token.starts_with('-') || token.parse() != Ok(0));
        prop_assert_eq!(catch_unwind(|| scanner(&text).read::<(u8, u64)>().1).ok(), token.parse().ok());
    }
}

#[test]
fn lines_keep_their_spaces_and_may_be_empty() {
    let mut input = scanner("3 \r\n a b  \r\n\r\nlast");
    assert_eq!(input.read::<u8>(), 3);
    assert_eq!([input.line(), input.line(), input.line()], [" a b  ", "", "last"]);
    assert!(catch_unwind(AssertUnwindSafe(|| input.line())).is_err());
}

#[test]
fn a_word_may_be_longer_than_the_buffer() {
    let word = "ab".repeat(200_000);
    let mut input = scanner(&format!("{word} 1.5 x 1 2 3 4"));
    assert_eq!(input.read::<(String, f64, char)>(), (word, 1.5, 'x'));
    assert_eq!(input.grid::<u8>(2, 2), [[1, 2], [3, 4]]);
}

#[test]
fn never_waits_for_more_than_the_reply() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("an interactive judge would wait for ever");
        }
    }
    let mut input =
        Scanner::new(b"12 yes\n".chain(&b"a line\n"[..]).chain(&b"7\n"[..]).chain(Silent));
    assert_eq!(input.read::<(u8, String)>(), (12, "yes".to_string()));
    assert_eq!(input.line(), "a line");
    assert_eq!(input.read::<u8>(), 7);
}
