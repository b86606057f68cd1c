//! What a solution's source tells of its use of the standard streams.

use common_runtime::source::tokens;
use common_runtime::StreamUse;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[test]
fn each_use_is_found_and_no_mere_mention() {
    for (source, expected) in [
        ("eprintln!(); let print = \"stdout\"; // println!()\n /* stdin() */", ""),
        ("use std::{io::{stdin, stdout}, process}; let exit = 1;", ""),
        ("maze.exit(1)", ""),
        ("f(Scanner::new(stdin()), Output::new(std::io::stdout()))", ""),
        ("{ macro_rules! println { () => { out.line(1) } } println!() }", ""),
        ("let url = \"//\"; std::print ! (\"\")", "prints"),
        ("process::exit(0)", "exits"),
        ("io::stdin().lines()", "reads"),
        ("use proconio::input;", "reads"),
        ("use std::io::stdout as screen;", "writes"),
        ("use std::process::exit as quit;", "exits writes"),
        ("let quit = std::process::exit;", "exits writes"),
        ("use std::println as p;", "writes"),
        ("call!(println)", "writes"),
        ("/* a /* b */ 5\" */ println!()", "prints"),
        ("run_stdio(solve); Scanner::new(stdin()); Output::new(stdout())", "reads writes"),
        ("spawn(|| println!())", "prints writes"),
        ("{ macro_rules! println {} } println!()", "prints writes"),
    ] {
        let StreamUse { reads, prints, exits, writes } = StreamUse::of(source);
        let uses = [(reads, "reads"), (prints, "prints"), (exits, "exits"), (writes, "writes")];
        let found = Vec::from_iter(uses.iter().filter(|it| it.0).map(|it| it.1));
        assert_eq!(found.join(" "), expected, "{source}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(172), failure_persistence: None, ..Config::default() })]

    #[test]
    fn quoted_text_and_comments_hide_no_code(text in r#"[a"'\\/*é\n ]{0,6}"#, letter in r#"["'\\é/\n]"#) {
        let (letter, line) = (letter.chars().next().unwrap(), text.replace('\n', " "));
        let source = format!("a {text:?} b {letter:?} c r#\"{text}\"# &'d e // {line}\n f");
        prop_assert_eq!(tokens(&source), ["a", "b", "c", "&", "'", "d", "e", "f"]);
    }

    #[test]
    fn any_text_gives_only_tokens_that_are_not_empty(text in r##"[r#b"'\\/*é\n{}]{0,12}"##) {
        prop_assert!(tokens(&text).iter().all(|token| !token.is_empty()));
    }
}
