//! The scanner, the output, and the flush that ties them.

use common_runtime::{Output, Scanner};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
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
    fn edges_and_ranges_count_from_one_or_are_refused(first in -1..5_i64, last in -1..5_i64, weight: i32) {
        let text = format!("{first} {last}\r\n{weight}");
        let (from, to) = (usize::try_from(first - 1).ok(), usize::try_from(last - 1).ok());
        let edge = from.zip(to);
        prop_assert_eq!(catch_unwind(|| scanner(&text).edges(1)[0]).ok(), edge);
        let weighted = catch_unwind(|| scanner(&text).weighted_edges(1)[0]).ok();
        prop_assert_eq!(weighted, edge.map(|(from, to)| (from, to, weight)));
        let range = from.filter(|_| last >= first - 1).map(|start| start..last as usize);
        prop_assert_eq!(catch_unwind(|| scanner(&text).range()).ok(), range);
    }

    #[test]
    fn a_word_is_digits_or_letters_only_if_it_is_so_throughout(word in "[/09:]{1,3}|[@AZ`az{é]{1,3}") {
        let places = |alphabet: &str| word.chars().map(|it| alphabet.find(it)).collect::<Option<Vec<_>>>();
        prop_assert_eq!(catch_unwind(|| scanner(&word).digits()).ok(), places("0123456789"));
        let lower = "abcdefghijklmnopqrstuvwxyz";
        let letters = places(lower).or(places(&lower.to_uppercase()));
        prop_assert_eq!(catch_unwind(|| scanner(&word).letters()).ok(), letters);
    }

    #[test]
    fn integers_are_written_as_std_writes_them(bits: u64, shift in 0..64) {
        let (unsigned, signed) = (bits >> shift, bits as i64 >> shift);
        let text = printed(|out| {
            out.line([unsigned, 0, u64::MAX]);
            out.numbers([signed, i64::MIN].iter());
            out.number(signed as i32);
            out.lines([unsigned as u32].iter());
            out.grid([[unsigned as usize]]);
            out.list([signed as i16]);
        });
        let (small, plain, short) = (signed as i32, unsigned as u32, signed as i16);
        let (most, least) = (u64::MAX, i64::MIN);
        prop_assert_eq!(text, format!("{unsigned} 0 {most}\n{signed} {least}\n{small}\n{plain}\n{unsigned}\n{short}\n"));
    }

    #[test]
    fn so_are_those_of_128_bits(bits: u128, shift in 0..128) {
        let (unsigned, signed) = (bits >> shift, bits as i128 >> shift);
        let text = printed(|out| out.line((unsigned, signed, i128::MIN)));
        prop_assert_eq!(text, format!("{unsigned} {signed} {}\n", i128::MIN));
    }
}

#[test]
fn a_line_has_one_space_between_words_however_they_nest() {
    let text = printed(|out| {
        out.line((2, "apples", &vec![30_u8, 40], ('x', [(1.5, -1_i128)])));
        out.line((Vec::<i32>::new(), 0, Vec::<i32>::new(), String::from("end")));
        out.line(&[0; 0][..]);
        out.line((1, 2, 3, 4, 5, 6, 7, format_args!("{:03}", 8)));
        out.line((VecDeque::from([2, 1]), BTreeSet::from([2, 1])));
    });
    assert_eq!(text, "2 apples 30 40 x 1.5 -1\n0 end\n\n1 2 3 4 5 6 7 008\n2 1 1 2\n");
}

#[test]
fn answers_are_printed_as_statements_ask() {
    let text = printed(|out| {
        [true, false].into_iter().for_each(|is_yes| out.yes_no(is_yes));
        [true, false].into_iter().for_each(|is_yes| out.yes_no_upper(is_yes));
        out.line_or(Some(vec![1, 2]), -1);
        out.line_or(None::<u64>, "IMPOSSIBLE");
        out.grid([vec![1, 2], vec![]]);
        out.grid([(1, 'a')]);
        out.indices([0, 4]);
        out.indices([2].iter());
    });
    assert_eq!(text, "Yes\nNo\nYES\nNO\n1 2\nIMPOSSIBLE\n1 2\n\n1 a\n1 5\n3\n");
    let map = "#.\né#\n";
    assert_eq!(printed(|out| out.byte_grid(&scanner(map).byte_grid(2))), map);
    assert_eq!(printed(|out| out.char_grid(&scanner(map).char_grid(2))), map);
    assert_eq!(printed(|out| out.chars(&scanner(map).chars())), "#.\n");
}

#[test]
fn a_float_has_its_places_and_no_minus_zero() {
    for (number, places, expected) in [
        (2.0 / 3.0, 3, "0.667"),
        (-0.0004, 3, "0.000"),
        (-0.0006, 3, "-0.001"),
        (-0.0, 0, "0"),
        (-100.0, 0, "-100"),
        (1e20, 1, "100000000000000000000.0"),
    ] {
        assert_eq!(printed(|out| out.float(number, places)), format!("{expected}\n"));
    }
    assert_eq!(printed(|out| out.floats([0.25, -1e-9, -2.0].iter(), 2)), "0.25 0.00 -2.00\n");
}

#[test]
fn minus_zero_is_printed_as_zero_unless_it_is_text() {
    assert_eq!(printed(|out| out.line((-0.0_f64, [-0.0_f32, -0.5], "-0"))), "0 0 -0.5 -0\n");
    assert_eq!(printed(|out| out.list([-0.0, -0.5, -1e-3].iter())), "0 -0.5 -0.001\n");
    assert_eq!(printed(|out| out.lines([-0.0_f32])), "0\n");
    assert_eq!(printed(|out| out.list([&"-0".to_string()])), "-0\n");
}

#[test]
fn every_group_of_four_digits_is_written_right() {
    let numbers = (0..10_000_u64).flat_map(|four| [four, four * 10_000, four * 1_0001_0001_0001]);
    let expected: String = numbers.clone().map(|number| format!("{number}\n")).collect();
    assert_eq!(printed(|out| numbers.for_each(|number| out.line(number))), expected);
}

#[test]
fn a_line_may_be_many_times_as_long_as_the_buffer() {
    let (floats, integers) = ([-0.0, -1.0].repeat(100_000), [0, -1].repeat(100_000));
    let expected = ["0 -1"; 100_000].join(" ") + "\n";
    assert!(printed(|out| out.line(&integers)) == expected);
    assert!(printed(|out| out.line(&floats)) == expected);
    assert!(printed(|out| out.list(&floats)) == expected);
    assert!(printed(|out| out.lines(&floats)) == expected.replace(' ', "\n"));
}

#[test]
fn a_long_text_is_not_copied_whole() {
    struct Narrow(Shared);
    impl Write for Narrow {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            assert!(bytes.len() < 1 << 18, "{} bytes were held at once", bytes.len());
            self.0.write(bytes)
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let (sink, text) = (Shared::default(), "aé".repeat(1 << 18));
    Output::new(Narrow(sink.clone())).line(&text);
    assert!(sink.0.take() == (text + "\n").into_bytes());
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
