//! The submission is the program that was tested, and good code is never refused.

use crate::bundling::{depend, doubler};
use crate::{printing, sum};
use end_to_end::{Ran, Scratch};

#[test]
fn a_submission_runs_where_none_of_the_problems_files_are() {
    let scratch = sum("std::fs::read_to_string(\"table.txt\").unwrap()");
    scratch.write("sum/table.txt", "3");
    scratch.just("test sum").passes();
    scratch.just("bundle sum").fails().prints("").says("crash");
}

#[test]
fn a_pasted_program_gets_its_stack_and_may_return_a_result() {
    let scratch = sum("");
    scratch.write_all(
        "--- sum/src/lib.rs
fn dive(depth: u64) -> u64 {
    let frame = std::hint::black_box([depth; 8]);
    if depth == 0 { 0 } else { dive(depth - 1) + std::hint::black_box(frame)[0].min(1) }
}
pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    println!(\"{}\", dive(300_000 * text[..1].parse::<u64>()?) - 299_997);
    Ok(())
}
--- sum/src/main.rs
fn main() -> impl std::process::Termination { sum::main() }
--- sum/tests/cases.rs
judge::cases!(sum::main);",
    );
    scratch.just("test sum").passes();
    for flags in ["", " --no-prune"] {
        let submission = scratch.just(&format!("bundle sum{flags}")).passes().out;
        let program = scratch.compile(&submission, "2024");
        Ran::of(&mut scratch.command(&program), "1 2").passes().prints("3\n");
        Ran::of(&mut scratch.command(&program), "x").fails().says("InvalidDigit");
    }
}

#[test]
fn a_failure_that_the_judges_build_would_hide_stops_the_copy() {
    let scratch = sum("");
    for (expression, failure) in [
        ("i64::MAX + a + b - i64::MAX", "sum/src/lib.rs:3"),
        (
            "{ unsafe { std::hint::black_box(*[0; 2][..1].get_unchecked(a as usize)) }; 3 }",
            "unsafe precondition",
        ),
        ("{ debug_assert!(a > b, \"unsorted\"); a + b }", "unsorted"),
        ("if cfg!(ONLINE_JUDGE) { i64::MAX + a + b - i64::MAX } else { a + b }", "with overflow"),
    ] {
        scratch.write("sum/src/lib.rs", printing(expression));
        scratch.just("copy sum").fails().says(failure).omits("it is in").omits("copied");
    }
    scratch.just("bundle sum --no-cases").passes();
}

#[test]
fn code_that_differs_on_purpose_is_sent_if_the_submission_is_right() {
    let scratch = sum("");
    crate::submitting::send_with(&scratch, &["sum"], "['echo', '{edition}']");
    for condition in ["ONLINE_JUDGE", "not(debug_assertions)"] {
        let code = printing(&format!("if cfg!({condition}) {{ a + b }} else {{ 0 }}"));
        scratch.write("sum/src/lib.rs", code);
        scratch.just("submit sum").passes().prints("2021\n").says("`just test` fails, but only");
    }
    let flood = "{ for _ in 0..99 { common::debug!(\"x\".repeat(1 << 20)); } a + b }";
    scratch.write("sum/src/lib.rs", printing(flood));
    scratch.just("copy sum").passes().says("`just test` fails, but only");
    scratch.write("sum/src/lib.rs", printing("if cfg!(atcoder) { a + b } else { 0 }"));
    scratch.just("copy sum --judge atcoder").passes();
    scratch.just("copy sum").fails().says("wrong answer");
}

#[test]
fn one_problems_feature_does_not_reach_its_neighbour() {
    let scratch = Scratch::open();
    let manifest = "[package]\nname = 'kit'\nedition = '2021'\n[features]\nslow = []";
    scratch.write("kit/Cargo.toml", manifest);
    scratch.write("kit/src/lib.rs", "pub const IS_SLOW: bool = cfg!(feature = \"slow\");");
    for (name, features, expression) in [
        ("round/plain", "", "if kit::IS_SLOW { 0 } else { 3 }"),
        ("round/asking", "'slow'", "if kit::IS_SLOW { 3 } else { 0 }"),
    ] {
        crate::add_sum(&scratch, name, expression);
        depend(&scratch, name, &format!("kit = {{ path = '../../kit', features = [{features}] }}"));
    }
    scratch.just("test round").passes().says("all 2 problems pass");
}

#[test]
fn the_contestants_code_is_left_as_it_is_and_nothing_is_compacted() {
    let scratch = Scratch::open();
    let body = "let gen = match &Some(n) { &None => 0, Some(ref m) => *m }; gen + stringify!(gen).len() as i32 - 1";
    doubler(&scratch, body);
    let ran = scratch.just("bundle doubler").passes().says(body).omits("compacted");
    assert!(ran.out.lines().skip(2).all(|line| line.replace('\t', "    ").len() <= 120));
    scratch.replace("doubler/src/lib.rs", "ref m) => *m", "m) => *m");
    scratch.just("bundle doubler --judge atcoder").passes().says("r#gen + stringify!(gen)");
}

/// Runs `just bundle` with a gigabyte of memory.
fn bundle_within_a_gigabyte(scratch: &Scratch) -> Ran {
    scratch.just("bundle sum --help").passes();
    let script = "ulimit -d 1048576 && just bundle sum --judge library-checker";
    Ran::of(scratch.command("sh").args(["-c", script]), "")
}

#[test]
fn the_bundlers_work_follows_the_size_of_its_input() {
    let scratch = sum("kit::f1() + kit::f2()");
    let calls: String = (0..60).map(|n| format!("constant!(f{n}, {n});\n")).collect();
    let outer = "macro_rules! outer { ($name:ident) => { macro_rules! $name { ($f:ident, $n:expr) => { pub fn $f() -> i64 { $n } } } } }";
    scratch.write("kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"");
    scratch.write("kit/src/lib.rs", format!("{outer}\nouter!(constant);\n{calls}"));
    depend(&scratch, "sum", "kit.path = \"../kit\"\npetgraph = \"0.8\"");
    bundle_within_a_gigabyte(&scratch).passes();
    let joins = "{ let mut sets = petgraph::unionfind::UnionFind::new(3); sets.union(1_usize, 2); 2 + i64::from(sets.equiv(2, 1)) }";
    scratch.write("sum/src/lib.rs", printing(joins));
    bundle_within_a_gigabyte(&scratch).passes();
}

#[test]
fn fastout_an_unused_glob_and_a_dependencys_name_are_no_trouble() {
    let scratch = sum("");
    depend(
        &scratch,
        "sum",
        "num = \"0.4\"\nproconio = { version = \"0.5\", features = [\"derive\"] }",
    );
    scratch.write(
        "sum/src/lib.rs",
        "#![allow(unused_imports)]
        use num::*; use proconio::{fastout, input};
        pub fn solve(_: &mut common::Scanner, _: &mut common::Output) { whole() }
        #[fastout] fn whole() { input! { a: i64, b: i64 } print!(\"{}\", (a + b).abs().pow(1).max(0)); println!(); }",
    );
    // itertools depends on a package of this name.
    crate::add_sum(&scratch, "either", "a + b");
    scratch.just("test").passes().omits("may not reach");
    scratch.just("bundle sum").passes().says("buffered_stdout").omits("Parts of num-");
    scratch.just("bundle sum --judge atcoder").passes().says("#[fastout] fn");
    scratch.just("bundle either").passes();
    scratch.replace("sum/src/lib.rs", "(a + b).abs()", "(a + b.lcm(&2)).abs()");
    scratch.just("bundle sum --judge kattis").passes().says("Parts of num-integer");
}

#[test]
fn a_power_of_a_matrix_brings_no_elimination() {
    let scratch = sum("");
    let matrix = "common::matrices::Matrix::from([[common::modular::Mod998244353::new(a + b)]])";
    let row = format!("{matrix}.pow(1)[0].to_vec()");
    let code = printing(&format!("common::polynomials::convolve(&{row}, &[1.into()])[0] / 1"));
    scratch.write("sum/src/lib.rs", code);
    scratch.just("bundle sum").passes().says("1 of 1 cases passed").omits("mod elimination");
}

#[test]
fn a_file_that_is_too_large_is_refused_and_no_algorithm_gives_way() {
    let scratch = sum("");
    let digits = "common::big::BigInt::from(a + b).pow(1).to_string()";
    let code = printing(&format!(
        "common::memoise(0..1, |_, _| {digits}).at(common::matrices::Matrix::<i64>::zeros(1, 1).determinant())"
    ));
    scratch.write("sum/src/lib.rs", &code);
    scratch.just("bundle sum").passes().says("fn long_product");
    scratch.write("sum/src/lib.rs", format!("{code}// {}", "x".repeat(30_000)));
    let refusal = scratch.just("bundle sum").fails().prints("").says("over the limit of 64000");
    refusal.says("your own code").says("common::big").says("common::recurrences");
    scratch.just("bundle sum --no-verify").passes().says("fn long_product");
}

#[test]
fn a_problem_may_ask_for_the_slow_products_to_fit() {
    let scratch = sum("");
    let square = "common::matrices::Matrix::from([[common::modular::Mod998244353::new(a + b)]])";
    let number = format!("common::big::BigInt::from({square}.determinant().val()).pow(1)");
    let one =
        "common::strings::z_function(b\"a\")[0] * common::ranges::Fenwick::<i64>::new(1).len()";
    scratch.write(
        "sum/src/lib.rs",
        printing(&format!("common::memoise(0..1, |_, _| {number}).at(0) * {one}")),
    );
    scratch.just("bundle sum").fails().prints("").says("A file that is too large");
    let small = "common = { workspace = true, features = ['small'] }";
    scratch.replace("sum/Cargo.toml", "common.workspace = true", small);
    let ran = scratch.just("bundle sum").passes().says("1 of 1 cases passed").omits("warning");
    ran.omits("fn long_product").omits("fn by_reciprocal").omits("fn by_tiles");
}
