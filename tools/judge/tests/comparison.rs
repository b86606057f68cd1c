use pretty_assertions::assert_eq;
use proptest::prelude::*;
use text::compare::{close, tokens, values, Lines, Rules};
use text::literal::{Notation, Type, Value};
use workspace::judges::Judges;
use workspace::settings::{Limits, Settings};
use workspace::Manifest;

fn settings(lines: &str) -> Result<Settings, String> {
    let manifest = format!("[package.metadata.judge]\n{lines}");
    Settings::of(&Manifest::parse(&manifest, "Cargo.toml").unwrap())
        .map_err(|error| error.to_string())
}

#[test]
fn doubles_follow_topcoders_rule() {
    let (nan, infinity) = (f64::NAN, f64::INFINITY);
    for (expected, actual) in [
        (0.0, -9e-10),
        (1e12, 1e12 + 900.0),
        (-1e12, -1e12 - 900.0),
        (nan, nan),
        (infinity, infinity),
    ] {
        assert!(close(expected, actual, 1e-9), "{expected} {actual}");
    }
    for (expected, actual) in [
        (0.0, 2e-9),
        (1e12, 1e12 + 1100.0),
        (5.0, -5.0),
        (1.0, nan),
        (nan, 1.0),
        (infinity, -infinity),
        (infinity, 1e308),
        (1e308, infinity),
    ] {
        assert!(!close(expected, actual, 1e-9), "{expected} {actual}");
    }
}

#[test]
fn only_doubles_have_a_tolerance() {
    let same = |expected, actual, of: Type| {
        let [expected, actual] = [expected, actual].map(|text| Value::parse(text, &of).unwrap());
        values(expected, actual, Rules::default(), Notation::TopCoder).is_none()
    };
    assert!(same("{1, 2}", "{1.0000000001, 2.0}", Type::Double.array()));
    assert!(!same("{1, 2}", "{1.0}", Type::Double.array()));
    assert!(!same("9007199254740993", "9007199254740992", Type::LONG));
    assert!(!same("\"1.0\"", "\"1.00\"", Type::Text));
    assert!(!same("\"a\"", "\"A\"", Type::Text));
}

#[test]
fn a_long_array_is_shown_around_its_first_difference() {
    let array = |odd| Value::Array((0..1000).map(|at| Value::Bool(at == odd)).collect());
    let difference = values(array(500), array(900), Rules::default(), Notation::TopCoder).unwrap();
    assert_eq!(
        difference.note,
        "first difference at element 500; 1000 elements expected, 1000 given"
    );
    assert_eq!(
        difference.expected,
        "[498] false\n[499] false\n[500] true\n[501] false\n[502] false\n…"
    );
}

#[test]
fn printed_answers_are_compared_by_token() {
    for (lines, expected, actual, same) in [
        ("", "1 2\n3\n", "1  2 \r\n\r\n3", true),
        ("", "\n", "", true),
        ("", "1 2", "12", false),
        ("", "1 2", "1", false),
        ("", "1", "1 2", false),
        ("", "1.0", "1.00", false),
        ("", "YES", "yes", false),
        ("ignore-case = true", "YES ДА", "yes да", true),
        ("tolerance = 1e-6", "x 0.5 2", "x 0.5000009 2.0", true),
        ("tolerance = 1e-6", "0.5", "0.500002", false),
        ("tolerance = 1e-6", "0.5", "NaN", false),
        ("tolerance = 1e-6", "inf", "infinity", false),
        ("tolerance = 1e-6", "1000000000", "1000000001", true),
        ("tolerance = 1e-6", "0", "-0", true),
        ("tolerance = 1e-6", "1000", "1001", false),
        ("tolerance = 0", "9007199254740993", "9007199254740992", false),
        ("compare-lines = true", "1 2\n3\n", "1  2 \r\n3\n\n", true),
        ("compare-lines = true", "1 2\n3\n", "1\n2 3\n", false),
        ("compare-lines = true", "1\n\n2\n", "1\n2\n", false),
    ] {
        let Settings { tolerance, ignore_case, compare_lines, .. } = settings(lines).unwrap();
        let breaks = if compare_lines == Some(true) { Lines::All } else { Lines::Ignored };
        let rules = Rules {
            tolerance,
            ignore_case: ignore_case == Some(true),
            lines: breaks,
            ..Rules::default()
        };
        let difference = tokens(expected.as_bytes(), actual.as_bytes(), rules);
        assert_eq!(difference.is_none(), same, "{lines}: {expected:?} {actual:?}");
    }
}

#[test]
fn lines_may_be_compared_without_the_blank_ones() {
    let rules = Rules { lines: Lines::NotBlank, ..Rules::default() };
    for (actual, same) in [("\n10 \r\n \n\n2", true), ("10 2\n", false), ("10\n2\n3", false)] {
        assert_eq!(tokens(b"10\n2\n", actual.as_bytes(), rules).is_none(), same, "{actual:?}");
    }
}

#[test]
fn a_diff_is_marked_where_it_stops_short() {
    let difference =
        tokens(b"1\n2\n3\n4\n5\n6\n7\n", b"1\n2\n3\n0\n5\n6\n\n", Rules::default()).unwrap();
    assert_eq!(
        (&*difference.expected, &*difference.actual),
        ("…\n2\n3\n4\n5\n6\n…", "…\n2\n3\n0\n5\n6")
    );
}

#[test]
fn a_bad_setting_is_named_with_its_line() {
    for (lines, error) in [
        ("tolerance = 1e9", "Cargo.toml:2: `tolerance` must be from 0 to 0.1, such as 1e-9"),
        ("tolerance = nan", "Cargo.toml:2: `tolerance` must be from 0 to 0.1, such as 1e-9"),
        (
            "\ntime-limit-ms = 0",
            "Cargo.toml:3: `time-limit-ms` must be a whole number from 1 to 86400000",
        ),
        (
            "time_limit = 5",
            "Cargo.toml:2: `time_limit` is not a setting; did you mean `time-limit-ms`?",
        ),
        ("ignore-case = \"yes\"", "Cargo.toml:2: `ignore-case` must be true or false"),
        ("checker = { command = ['a'], protocol = 'oj' }", "Cargo.toml:2: `checker` needs a protocol, \"testlib\", \"kattis\" or \"atcoder\""),
        ("[[test]]\ntime-limit-ms = 100", "Cargo.toml:3: `time-limit-ms` is a setting, but stands under [test]; move it under [package.metadata.judge]"),
        ("[judge]\nlimit = 1", "Cargo.toml:3: `limit` is a setting, but stands under [judge]; move it under [package.metadata.judge]"),
    ] {
        assert_eq!(settings(lines).unwrap_err(), error);
    }
}

#[test]
fn a_dependency_or_a_feature_may_have_a_settings_name() {
    let lines =
        "[dev-dependencies]\njudge.workspace = true\nchecker = '1'\n[features]\ninteractive = []";
    assert_eq!(settings(lines), Ok(Settings::default()));
    assert!(settings("[dependencies]\ntolerance = 1e-6").is_err());
}

#[test]
fn a_long_token_is_cut_between_characters_at_its_difference() {
    let [expected, actual] = ["x", "y"].map(|end| "a’".repeat(300) + end);
    let difference = tokens(expected.as_bytes(), actual.as_bytes(), Rules::default()).unwrap();
    assert_eq!(difference.note, "output line 1: expected `…a’a’a’a’a’x`, found `…a’a’a’a’a’y`");
    assert_eq!(difference.actual, "…’a’a’a’a’a’a’y");
}

#[test]
fn a_url_picks_its_judge() {
    let judges = Judges::parse(include_str!("../../judges.toml"), "judges.toml").unwrap();
    for (url, name) in [
        ("", "codeforces"),
        ("https://m1.codeforces.com/contest/1", "codeforces"),
        ("https://codeforc.es/contest/1", "codeforces"),
        ("https://open.kattis.com:443/problems/x", "kattis"),
        ("https://judge.yosupo.jp/problem/lca", "library-checker"),
        ("https://notatcoder.jp/?atcoder.jp", "notatcoder.jp"),
    ] {
        assert_eq!(judges.of_url(url).name, name);
    }
    let unknown = judges.of_url("https://example.com/");
    assert_eq!(
        (&*unknown.rust, unknown.editions, unknown.source_limit),
        ("1.75", vec![2021, 2024], 50_000)
    );
    let atcoder = judges.named("AtCoder").unwrap();
    assert!(
        atcoder.provides("rand", "0.9.5")
            && !atcoder.provides("rand", "0.8.5")
            && atcoder.provides("either", "1.9.0")
    );
    assert!(judges.named("yukicoder").unwrap().provides("num", "0.4.3"));
    for (text, error) in [
        ("[a]\nrust = 1", "t:2: `rust` must be a version"),
        ("\n[a]\nrst = '1'", "t:3: `rst` is not known"),
    ] {
        let found = Judges::parse(text, "t").unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn a_difference_is_found_and_is_short(start in "([ab\n ]|é{90}){0,400}", left in "[ab\n ]{0,5}", right in "[ab\n ]{0,5}") {
        let (expected, actual) = (start.clone() + &left, start + &right);
        let difference = tokens(expected.as_bytes(), actual.as_bytes(), Rules::default());
        prop_assert_eq!(difference.is_none(), expected.split_whitespace().eq(actual.split_whitespace()));
        prop_assert!(difference.is_none_or(|found| found.actual.chars().count() < 520));
    }

    #[test]
    fn stored_settings_are_read_back(
        (time, memory) in (1..99_999_u64, 1..9999_u64),
        tolerance in prop::option::of(0.0..0.1),
        ignore_case: Option<bool>,
        compare_lines: Option<bool>,
        interactive: bool,
        input_file: Option<String>,
        output_file: Option<String>,
    ) {
        let limits = Limits::given(Some(time), Some(memory));
        let stored = Settings { limits, tolerance, ignore_case, interactive, input_file, output_file, compare_lines, ..Settings::default() };
        let mut table = toml_edit::Table::new();
        stored.store(&mut table);
        prop_assert_eq!(settings(&table.to_string()), Ok(stored));
    }
}
