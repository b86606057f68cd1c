//! Every command, through the real justfile, in a copy of the workspace.
//!
//! `cargo test --package end-to-end --test end_to_end [FILTER]` runs them.

mod as_on_the_judge;
mod bundling;
mod cargo;
mod choosing;
mod dependencies;
mod everyday;
mod examples;
mod false_passes;
mod format_1;
mod format_2;
mod format_3;
mod format_4;
mod freshness;
mod heuristic;
mod interactive;
mod interrupted;
mod judges;
mod leetcode;
mod listener;
mod packages;
mod prelude;
mod referees;
mod same_behaviour;
mod scaffold;
mod scored;
mod streams;
mod stress;
mod submitting;
mod verdicts;

use end_to_end::Scratch;

/// A solution that reads two numbers and prints this expression of `a` and `b`.
fn printing(expression: &str) -> String {
    format!(
        "#[allow(unused)] pub fn solve(input: &mut common::Scanner, out: &mut common::Output) {{
    let (a, b): (i64, i64) = input.read();
    writeln!(out, \"{{}}\", {expression});
}}\n"
    )
}

/// Adds a problem whose one case takes `1 2` to `3`.
fn add_sum(scratch: &Scratch, name: &str, expression: &str) {
    scratch.problem(name, &printing(expression));
    scratch.write_all(&format!("--- testdata/{name}/1.in\n1 2\n--- testdata/{name}/1.ans\n3"));
}

/// A workspace with that problem alone, named `sum`.
fn sum(expression: &str) -> Scratch {
    let scratch = Scratch::open();
    add_sum(&scratch, "sum", expression);
    scratch
}
