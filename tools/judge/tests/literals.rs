//! The strict reader in `common` and the forgiving one here.

use common_runtime::Literal;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use text::literal::{Reader, Type, Value};

fn canonical(text: &str, of: &Type) -> Result<String, String> {
    Value::parse(text, of).map(|value| value.to_string()).map_err(|fault| fault.cause)
}

fn strict<T: Literal>(text: &str) -> Result<T, String> {
    T::read(&mut common_runtime::Reader(text))
}

fn round_trips<T: Literal + PartialEq + std::fmt::Debug>(value: T, of: Type) {
    let text = value.spell();
    assert_eq!(canonical(&text, &of).as_ref(), Ok(&text));
    assert_eq!(strict(&text), Ok(value));
}

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn both_readers_take_back_what_is_written(
        longs: Vec<Vec<i64>>,
        texts in prop::collection::vec("(?s)([\"\\\\{}, \n#“”]|.){0,8}", 0..4),
        doubles: Vec<f64>,
        letter: char,
        truth: bool,
        huge: u128,
    ) {
        round_trips(longs, Type::LONG.array().array());
        round_trips(texts, Type::Text.array());
        round_trips(doubles, Type::Double.array());
        round_trips(letter, Type::Char);
        round_trips(truth, Type::Bool);
        round_trips(huge, Type::Integer { signed: false, bits: 128 });
    }

    #[test]
    fn noise_is_refused_or_read_to_something_that_the_program_takes(
        text in "([-{}\\[\\],\"'\\\\ \n#L.E“”−\u{a0}é]|[0-9]{1,11}|NaN|true){0,14}",
    ) {
        fn check<T: Literal>(text: &str, of: Type) {
            let _ = (strict::<T>(text), Reader::wrapped(text).value(&of));
            if let Ok(spelt) = canonical(text, &of) {
                assert_eq!(strict::<T>(&spelt).map(|value| value.spell()), Ok(spelt));
            }
        }
        check::<i32>(&text, Type::INT);
        check::<f64>(&text, Type::Double);
        check::<char>(&text, Type::Char);
        check::<String>(&text, Type::Text);
        check::<Vec<i32>>(&text, Type::INT.array());
        check::<Vec<Vec<String>>>(&text, Type::Text.array().array());
    }
}

#[test]
fn forgives_how_people_and_tools_write() {
    for (text, of, expected) in [
        ("\u{feff}[1L,\u{a0}−2LL,\n +03, ]", Type::LONG.array(), "{1, -2, 3}"),
        ("{ }", Type::INT.array(), "{}"),
        (
            "{3, .5, 1e-9, -0, 12345678, -Infinity, NaN}",
            Type::Double.array(),
            "{3.0, 0.5, 1.0E-9, -0.0, 1.2345678E7, -Infinity, NaN}",
        ),
        ("“a b”", Type::Text, "\"a b\""),
        ("\" “a”\u{a0}\\n# \"", Type::Text, "\" “a”\u{a0}n# \""),
        ("‘x’", Type::Char, "'x'"),
        ("True", Type::Bool, "true"),
        ("-2147483648", Type::INT, "-2147483648"),
    ] {
        assert_eq!(canonical(text, &of).as_deref(), Ok(expected));
    }
}

#[test]
fn refuses_what_it_would_have_to_guess() {
    let unsigned = Type::Integer { signed: false, bits: 64 };
    for (text, of, cause) in [
        ("2147483648", Type::INT, "2147483648 is out of range for i32"),
        ("-1", unsigned, "-1 is out of range for u64"),
        ("1.0", Type::LONG, "expected i64, found `1.0`"),
        ("1e999", Type::Double, "expected f64, found `1e999`"),
        ("{1 2}", Type::INT.array(), "expected `,` or `}`, found `2}`"),
        ("{1]", Type::INT.array(), "expected `,` or `}`, found `]`"),
        ("'ab'", Type::Char, "expected char, found `'ab'`"),
        ("\"a\nb\"", Type::Text, "the closing \" is missing"),
    ] {
        assert_eq!(canonical(text, &of), Err(cause.to_string()));
    }
}

#[test]
fn nesting_stops_at_the_depth_of_the_type() {
    let deep = "{".repeat(1_000_000);
    assert!(canonical(&deep, &Type::INT.array()).is_err_and(|cause| cause.len() < 99));
    assert!(strict::<Vec<i32>>(&deep).is_err_and(|cause| cause.len() < 99));
}
