//! Each judge's editions, flags and limits.

use crate::bundling::doubler;
use crate::listener::payload;
use crate::printing;
use crate::sum;
use scratch::{Ran, Scratch};
use serde_json::json;

#[test]
fn the_url_picks_the_judge_and_the_edition() {
    let scratch = Scratch::open();
    let mut payloads = ["At", "Odd", "Ses"].map(|name| payload(name, 1));
    payloads[0]["url"] = json!("https://atcoder.jp/contests/x/tasks/x_a");
    payloads[2]["url"] = json!("https://cses.fi/problemset/task/1");
    scratch.just_with("new -", &json!(payloads).to_string()).passes();
    scratch.replace(
        "at/src/lib.rs",
        "todo!()",
        "if let Some(n) = Some(input.read::<u8>()) && n == 3 { out.list([6]) }",
    );
    scratch.just("test at").passes();
    scratch.just("bundle at").passes().says("of atcoder's").says("submit as Rust 2024");
    scratch.just("bundle at --judge codeforces").passes().says("submit as Rust 2024");
    scratch.just("bundle at --judge kattis").fails().says("does not compile in edition 2021");
    for (name, said) in [
        ("odd", "example.com is an unknown site"),
        ("ses", "the strictest is assumed: cses's Rust version, edition"),
    ] {
        scratch.replace(&format!("{name}/src/lib.rs"), "todo!()", "out.list([6]);");
        let ran = scratch.just(&format!("bundle {name}")).passes();
        assert!(ran.err.lines().last().unwrap().contains(said), "{}", ran.err);
    }
}

#[test]
fn one_edition_is_enough_and_leftovers_are_named() {
    let scratch = Scratch::open();
    doubler(&scratch, "[n].iter().enumerate().filter(|(_, &x)| x > 0).count() as i32 * dbg!(4)");
    let ran = scratch.just("bundle doubler").passes().says("submit as Rust 2021");
    ran.says("warning: doubler/src/lib.rs:1: a `dbg!` is left");
    scratch.set("doubler", "judge = 'atcoder'");
    scratch.just("bundle doubler").fails().says("not fit for atcoder").says("edition 2024");
}

#[test]
fn the_judges_output_limit_counts_standard_error() {
    let scratch = sum("{ eprint!(\"{}\", \"x\".repeat(9 << 20)); a + b }");
    scratch.just("bundle sum").passes();
    scratch.just("bundle sum --judge kattis").fails().says("output limit").says("over 8 MB");
}

#[test]
fn a_pasted_main_gets_along_with_the_crates_own() {
    let scratch = sum("a + b");
    scratch.write(
        "sum/src/lib.rs",
        printing("crate::add(a, b)")
            + "fn add(a: i64, b: i64) -> i64 { a + b }\nfn main() { println!(\"4\") }",
    );
    scratch.just("bundle sum").passes();
    let whole = "use common::Scanner;\npub fn main() { println!(\"{}\", Scanner::new(std::io::stdin()).vec::<u8>(2).iter().sum::<u8>()) }";
    scratch.write_all(&format!("--- sum/src/lib.rs\n{whole}\n--- sum/src/main.rs\nfn main() {{ sum::main() }}\n--- sum/tests/cases.rs\njudge::cases!(sum::main);"));
    scratch.just("test sum").passes();
    scratch.just("bundle sum").passes();
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_deep_everywhere_and_costs_no_heap_where_it_is_already() {
    let dive = "fn dive(depth: i64) -> i64 { if depth == 0 { 0 } else { std::hint::black_box(dive(depth - 1)) + 1 } }";
    let scratch = sum("");
    scratch.write("sum/src/lib.rs", printing("std::hint::black_box(vec![0_u8; (a << 20) as usize]).len() as i64 / (1 << 20) + dive(b)") + dive);
    let program = scratch.compile(&scratch.just("bundle sum").passes().out, "2021");
    for (limits, input, output) in [
        ("ulimit -s unlimited; ulimit -v 524288", "480 0", "480\n"),
        ("ulimit -s 8192", "0 1000000", "1000000\n"),
    ] {
        let script = format!("{limits}; exec \"$0\"");
        Ran::of(scratch.command("sh").args(["-c", &script]).arg(&program), input)
            .passes()
            .prints(output);
    }
}
