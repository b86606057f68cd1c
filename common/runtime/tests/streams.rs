//! The scanner, the output, and the flush that ties them.

use common_runtime::{Output, Scanner};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::cell::RefCell;
use std::io::{Cursor, Read, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::rc::Rc;

/// Gives at most so many bytes a call, like a pipe.
struct Drip(Cursor<String>, usize);

impl Read for Drip {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

/// A sink that can be looked into while an `Output` owns it.
#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Replies with all that was written since the last reply.
impl Read for Shared {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.take().as_slice().read(buffer)
    }
}

fn scanner(text: &str) -> Scanner {
    Scanner::from(text)
}

fn printed(print: impl FnOnce(&mut Output)) -> String {
    let sink = Shared::default();
    print(&mut Output::new(sink.clone()));
    String::from_utf8(sink.0.take()).unwrap()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(172), failure_persistence: None, ..Config::default() })]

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
        prop_assert_eq!(catch_unwind(|| scanner(&text).read::<(u8, u64)>().1).ok(), token.parse().ok());
    }

    #[test]
    fn integers_are_written_as_std_writes_them(bits: u64, shift in 0..64) {
        let (unsigned, signed) = (bits >> shift, bits as i64 >> shift);
        let text = printed(|out| {
            out.numbers([unsigned, 0, u64::MAX]);
            out.numbers([signed, i64::MIN].iter());
            out.number(signed as i32);
            out.lines([unsigned as u32].iter());
            out.numbers([unsigned as usize]);
            out.numbers([signed as i16]);
        });
        let (small, plain, short) = (signed as i32, unsigned as u32, signed as i16);
        let (most, least) = (u64::MAX, i64::MIN);
        prop_assert_eq!(text, format!("{unsigned} 0 {most}\n{signed} {least}\n{small}\n{plain}\n{unsigned}\n{short}\n"));
    }
}

#[test]
fn every_group_of_four_digits_is_written_right() {
    let numbers = (0..10_000_u64).flat_map(|four| [four, four * 10_000, four * 1_0001_0001_0001]);
    let expected: String = numbers.clone().map(|number| format!("{number}\n")).collect();
    assert_eq!(printed(|out| numbers.for_each(|number| out.number(number))), expected);
}

#[test]
fn minus_zero_is_signed_on_both_paths() {
    for padding in ["", &" ".repeat(80)] {
        let text = format!("{padding}0 -0{padding}");
        assert_eq!(scanner(&text).read::<(u8, i32)>(), (0, 0));
        assert!(catch_unwind(|| scanner(&text).read::<(u8, u32)>()).is_err());
    }
}

#[test]
fn reads_arrays_characters_indices_and_the_number_of_tests() {
    for padding in ["", &" ".repeat(80)] {
        let mut input = scanner(&format!("{padding}2  1 2 3  né  1 5 4  0{padding}"));
        assert_eq!(input.tests(), 1..=2);
        assert_eq!(input.read::<([u8; 3], Vec<char>)>(), ([1, 2, 3], vec!['n', 'é']));
        assert_eq!((input.index(), input.indices(2)), (0, vec![4, 3]));
        assert!(catch_unwind(AssertUnwindSafe(|| input.index())).is_err());
    }
}

#[test]
fn output_is_flushed_before_the_scanner_waits() {
    let echo = Shared::default();
    let (mut input, mut out) = (Scanner::new(echo.clone()), Output::new(echo));
    writeln!(out, "41");
    assert_eq!(input.read::<u8>(), 41);
    // Here the scanner flushes in the middle of the list.
    out.list((0..2).map(|index| if index == 0 { "7 ".to_string() } else { input.read() }));
    assert_eq!(input.read::<u8>(), 7);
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
