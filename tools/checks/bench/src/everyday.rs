//! What a contestant waits for: from an edit to a verdict or a submission.

use crate::measure::Target::AtMost;
use crate::measure::{just, race, run, workspace, Report};
use end_to_end::{Ran, Scratch, Started};

const ROUNDS: usize = 9;

/// Adds a check that always holds after `place`, differently each time.
fn edit_at(scratch: &Scratch, path: &str, place: &str, small_number: &str) {
    let bound = 1001 + scratch.read(path).len();
    scratch.replace(path, place, &format!("{place} assert!({small_number} < {bound});"));
}

/// Changes the code of MoneyGame's search, and not its answers.
fn edit(scratch: &Scratch) {
    edit_at(scratch, "money-game/src/lib.rs", "let value = self.value;", "value.low");
}

/// Changes the code of the memo, which MoneyGame uses, and not its answers.
fn edit_common(scratch: &Scratch) {
    edit_at(scratch, "common/src/recurrences/table.rs", "pub fn new() -> Self {", "size_of::<V>()");
}

fn edit_then(scratch: &Scratch, line: &str) {
    edit(scratch);
    run(&mut just(scratch, line));
}

pub fn edit_and_bundle(report: &mut Report) {
    let scratch = workspace("bench");
    scratch.write("bundle.rs", Ran::of(&mut just(&scratch, "bundle money-game"), "").passes().out);
    let mut compile = || run(scratch.command("rustc").args(["-O", "--edition=2021", "bundle.rs"]));
    let [test, bundle, rustc] = race(
        ROUNDS,
        [
            &mut || edit_then(&scratch, "test money-game"),
            &mut || run(&mut just(&scratch, "bundle money-game")),
            &mut compile,
        ],
    );
    report.cost("edit and just test against rustc -O", [test, rustc], AtMost(0.8));
    // The cases take a few milliseconds, and are left out of the baseline.
    report.cost("just bundle against rustc -O", [bundle, rustc], AtMost(2.2));
    let untested = race(ROUNDS, [&mut || edit_then(&scratch, "bundle money-game"), &mut compile]);
    report.cost("the same straight after an edit", untested, AtMost(2.2));

    for (command, bound) in [("test", 2.8), ("bundle", 1.6)] {
        let line = format!("{command} money-game");
        let mut after_common = || {
            edit_common(&scratch);
            run(&mut just(&scratch, &line));
        };
        let times = race(ROUNDS, [&mut after_common, &mut || edit_then(&scratch, &line)]);
        report.cost(
            &format!("just {command} after an edit to common against one to the solution"),
            times,
            AtMost(bound),
        );
    }
}

/// The watcher runs in a copy of its own, or it would take the other's saves too.
pub fn watch(report: &mut Report) {
    let (watched, plain) = (workspace("bench watch"), workspace("bench"));
    let watcher = Started::of(just(&watched, "watch money-game"));
    watcher.until("6 of 6 accepted");
    let mut save = || {
        edit(&watched);
        watcher.until("6 of 6 accepted");
    };
    let times = race(4 * ROUNDS + 1, [&mut save, &mut || edit_then(&plain, "test money-game")]);
    report.cost("a save to its verdict under just watch against just test", times, AtMost(1.2));
}

pub fn two_hundred_problems(report: &mut Report) {
    const ADDED: usize = 198;
    let small = workspace("bench");
    let large = workspace("bench 200");
    // Start from no builds of problems, so that the growth is theirs alone.
    large.cargo("clean").passes();
    run(&mut just(&large, "new --help"));
    run(&mut just(&large, "test"));
    let before = size_of_target(&large);

    let mut new = large.recipe(&["new"]);
    for n in 0..ADDED {
        let definition =
            format!("Class: Filler{n}\nMethod: f\nMethod signature: int f(int[] a, String s)\n");
        large.write(&format!("statements/{n}"), definition + "0)\n{1, 2}\n\"\"\nReturns: 3");
        new.arg(format!("statements/{n}"));
    }
    run(&mut new);
    (0..ADDED)
        .for_each(|n| large.replace(&format!("filler{n}/src/lib.rs"), "todo!()", "a.iter().sum()"));
    let each = || (size_of_target(&large) - before) as f64 / ADDED as f64 / 1e6;
    run(&mut just(&large, "test --all"));
    report.figure("target/ for each of 200 problems", each(), "MB", AtMost(9.0));
    let fillers = (0..ADDED).map(|n| format!("--package=filler{n}"));
    run(large.command("cargo").arg("test").args(fillers));
    report.figure(
        "the same once cargo test has built the unit tests too",
        each(),
        "MB",
        AtMost(10.0),
    );

    let times = race(
        ROUNDS,
        [&mut || edit_then(&large, "test money-game"), &mut || {
            edit_then(&small, "test money-game")
        }],
    );
    report.cost("edit and just test among 200 problems against 2", times, AtMost(1.5));
}

/// The bytes that a workspace's builds take on the disk.
fn size_of_target(scratch: &Scratch) -> u64 {
    let said = Ran::of(scratch.command("du").args(["-sk", "target"]), "").passes().out;
    said.split_whitespace().next().unwrap().parse::<u64>().unwrap() * 1024
}
