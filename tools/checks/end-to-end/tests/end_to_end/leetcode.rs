//! A LeetCode problem, from the paste to the text for the site.

use end_to_end::{Ran, Scratch};

const TALL: &str = r#"Q4. Tall Stairs
Hard
Count the stairs, but forget this prose.
Example 1:
Input: n = 100000, signs = [["X","Y"]]
Output: 100000.66667
Example 2:
Input: n = 1, signs = []
Output: 1.00000
impl Solution {
    pub fn climb(n: i32, signs: Vec<Vec<char>>) -> f64 {

    }
}"#;
/// It recurses `n` deep, with frames that need far more than 8 MB together.
const CLIMB: &str = "use itertools::Itertools;
        let mut height = memoise(0..=n as usize, |height, stair| -> u32 {
            let padding = std::hint::black_box([1_u32; 64]);
            if stair == 0 { 0 } else { height.at(stair - 1) + padding[stair % 64] }
        });
        let kinds = signs.iter().flatten().unique().count();
        debug!(kinds);
        f64::from(height.at(n as usize)) + kinds as f64 / 3.0";

const PAIRS: &str = "Return the pairs in any order.
Example 1:
Input: n = 2
Output: [[0,1],[1,2]]
impl Solution {
    pub fn pairs(n: i32) -> Vec<Vec<i32>> {}
}";

/// Puts `body` in the place of a new problem's `todo!()`.
fn solve(scratch: &Scratch, problem: &str, body: &str) {
    scratch.replace(&format!("{problem}/src/lib.rs"), "todo!()", body);
}

#[test]
fn a_paste_becomes_a_text_that_runs_beside_a_driver_on_a_large_stack() {
    let scratch = Scratch::open();
    scratch.just_with("new -", TALL).passes().says("made tall-stairs").says("2 example(s)");
    scratch.just_with("new -", TALL).fails().says("already here");
    let code = scratch.read("tall-stairs/src/lib.rs");
    assert!(code.contains("pub fn climb(n: i32, signs: Vec<Vec<char>>) -> f64"), "{code}");
    assert!(!code.contains("prose"), "{code}");
    scratch.just("bundle q4").fails().says("not solved yet");
    solve(&scratch, "tall-stairs", CLIMB);
    scratch.just("test tall-stairs").passes().says("2 of 2 accepted");

    let ran = scratch.just("bundle tall-stairs").passes().says("2 of 2 cases passed");
    let text = ran.omits("fn main").omits("mod my_itertools").out;
    // The site's crate is stood in for by the method that is used.
    let driver = "mod common {} mod solution {} use std::collections::*; use std::thread;
        extern crate self as itertools;
        trait Itertools: Iterator + Sized { fn unique(self) -> Self { self } }
        impl<T: Iterator> Itertools for T {}
        struct Solution;
        fn main() {
            let _ = (BTreeSet::<u8>::new(), thread::current());
            println!(\"{}\", Solution::climb(100_000, vec![vec!['a'; 3]]));
        }";
    let program = scratch.compile(&(text + driver), "2024");
    Ran::of(&mut scratch.command(program), "").prints("100001\n");

    scratch.replace("tall-stairs/src/lib.rs", "n: i32", "n: usize");
    scratch.just("test tall-stairs").passes();
    scratch.just("bundle tall-stairs").fails().says("beside a driver that calls `fn climb(n: i32,");
}

#[test]
fn cases_and_answers_are_as_the_site_writes_them() {
    let scratch = Scratch::open();
    scratch.just_with("new -", PAIRS).passes().says("made pairs ").says("any-order = true");
    scratch.just_with("new -", PAIRS).passes().says("made pairs-2 ");
    solve(&scratch, "pairs", "(0..n.min(3)).rev().map(|at| vec![at, at + 1]).collect()");
    scratch.just("test pairs").passes();
    scratch.just("run pairs n = 2").passes().prints("[[1,2],[0,1]]\n");
    scratch.just_with("run pairs", "Input: n = 1\nOutput: [[0,1]]").passes().prints("[[0,1]]\n");
    assert_eq!(scratch.just("run pairs [1]").says("expected i32").code, Some(2));

    let failed = "Wrong Answer\n3 / 9 testcases passed\nInput\nn =\n1\nOutput\n[]\n";
    scratch.just_with("case pairs", failed).fails().says("your own answer");
    scratch.just_with("case pairs", &format!("{failed}Expected\n[[0,1]]")).passes();
    assert!(scratch.read("testdata/pairs/mine.txt").ends_with("0)\n1\nOutput: [[0,1]]\n"));
    scratch.just("bundle pairs").passes().says("2 of 2 cases passed");

    scratch.write(
        "pairs/tests/stress.rs",
        "judge::stress!(|random: &mut judge::Random, _| (random.range(1..=5),),
            |n: i32| Vec::from_iter((0..n).map(|at| vec![at, at + 1])));",
    );
    scratch
        .just("stress pairs --seed 1")
        .fails()
        .says("input: 4 reference: [[0,1],[1,2],[2,3],[3,4]]");
    scratch.just("test pairs").fails().says("found::0 wrong answer");
    scratch.replace("pairs/src/lib.rs", "vec![at, at + 1]", "vec![at + 1, at]");
    scratch.just("test pairs examples").fails().says(r#"set `any-order = "both"`"#);
}

#[test]
fn a_static_that_one_case_leaves_dirty_is_caught() {
    let scratch = Scratch::open();
    scratch.just_with("new -", PAIRS).passes();
    let body = "static ALL: std::sync::Mutex<Vec<Vec<i32>>> = std::sync::Mutex::new(Vec::new());
        let mut all = ALL.lock().unwrap();
        println!(\"printing is allowed\");
        all.extend((0..n).map(|at| vec![at, at + 1]));
        all.clone()";
    solve(&scratch, "pairs", body);
    scratch.just("test pairs").passes();
    let ran = scratch.just("bundle pairs").fails().prints("").says("in one process");
    ran.says("examples::1, run after examples::1: wrong answer");
    scratch.replace(
        "pairs/src/lib.rs",
        "all.extend",
        "assert!(all.is_empty(), \"dirty\"); all.extend",
    );
    scratch.just("bundle pairs").fails().says("in one process").says("dirty");
    scratch.replace("pairs/src/lib.rs", "assert!", "all.clear(); assert!");
    scratch.just("bundle pairs").passes();

    let counted =
        "thread_local!(static CALLS: std::cell::Cell<u8> = 0.into()); if CALLS.replace(1) == 0";
    scratch.replace(
        "pairs/src/lib.rs",
        "all.extend((0..n).map(|at| vec![at, at + 1]));",
        &format!("{counted} {{ all.extend([vec![0, 1], vec![1, 2]]) }}"),
    );
    scratch.just("bundle pairs").fails().says("in one process");
}

#[test]
fn another_shape_makes_nothing_and_another_class_is_not_sent() {
    let scratch = Scratch::open();
    scratch.just_with("new -", &PAIRS.replace("n: i32", "n: &mut i32")).fails().says("`&mut`");
    assert!(scratch.problems().is_empty());
    scratch.problem("twice", "pub fn solve(n: i32) -> i32 { 2 * n }");
    scratch.just("bundle twice --judge leetcode").fails().says("does not say which");
}
