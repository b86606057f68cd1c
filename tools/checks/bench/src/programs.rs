//! The solutions' own speed, and how fast the judge starts them.

use crate::measure::Target::{self, AtLeast, AtMost};
use crate::measure::{just, race, run, workspace, Report};
use end_to_end::{Ran, Scratch};
use std::io;
use std::time::{Duration, SystemTime};

/// Runs MoneyGame's benchmark, which lives with its problem, as no tool depends on a problem.
pub fn money_game(report: &mut Report) {
    let mut cargo = std::process::Command::new("cargo");
    cargo.args(["bench", "--quiet"]);
    let status = cargo.args(["--package=money-game", "--bench=textbook"]).status().unwrap();
    report.has_missed |= !status.success();
}

pub fn fifteen(report: &mut Report) {
    let scratch = workspace("bench");
    scratch.write("fifteen/src/bin/empty.rs", "fn main() {}");
    let build = |name| scratch.build(&format!("--release --package=fifteen --bin={name}"));
    let (fifteen, empty) = (build("fifteen"), build("empty"));
    // Every longer record is a part of the search from one of these.
    let openings = (1..=9).map(|first| {
        let record = format!("{{{first}}}");
        (
            race(
                301,
                [&mut || run(scratch.command(&fifteen).arg(&record)), &mut || {
                    run(&mut scratch.command(&empty))
                }],
            ),
            record,
        )
    });
    let ratio = |([ours, empty], _): &([Duration; 2], String)| ours.div_duration_f64(*empty);
    let (times, record) = openings.max_by(|a, b| ratio(a).total_cmp(&ratio(b))).unwrap();
    report.cost(&format!("fifteen on {record} against an empty program"), times, AtMost(1.8));
}

/// Builds a problem's test program, and gives the way to run it as cargo would.
fn test_program(scratch: &Scratch, problem: &str, test: &str) -> std::process::Command {
    let mut command = scratch.command(scratch.build(&format!("--package={problem} --test={test}")));
    command.env("CARGO_MANIFEST_DIR", scratch.root.join(problem));
    command
}

pub fn judging(report: &mut Report) {
    let scratch = workspace("bench");
    let code = "pub fn solve(input: &mut common::Scanner, out: &mut common::Output) { out.list([input.read::<u8>()]) }";
    scratch.problem("echo", code);
    for n in 0..100 {
        scratch
            .write_all(&format!("--- testdata/echo/{n}.in\n{n}\n--- testdata/echo/{n}.out\n{n}"));
    }
    let mut judge = test_program(&scratch, "echo", "cases");
    let echo = scratch.build("--package=echo");
    let script = r#"for case in testdata/echo/*.in; do "$0" < $case; done"#;
    let [ours, whole, shell] = race(
        21,
        [&mut || run(&mut judge), &mut || run(&mut just(&scratch, "test echo")), &mut || {
            run(scratch.command("sh").args(["-c", script]).arg(&echo))
        }],
    );
    report.cost("judging 100 cases against a shell loop", [ours, shell], AtMost(1.0));
    report.cost("the whole just test on them", [whole, shell], AtMost(1.8));

    if std::env::split_paths(&std::env::var_os("PATH").unwrap())
        .all(|folder| !folder.join("oj").exists())
    {
        return println!("       oj is not on the PATH, so it is not measured");
    }
    // A fresh entry in its cache keeps oj from going online to look for updates.
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let entry = |name| format!(r#""online-judge-{name}": {{"time": {now}, "version": "0.0.0"}}"#);
    for cache in ["home/.cache", "home/Library/Caches"] {
        scratch.write(
            &format!("{cache}/online-judge-tools/pypi.json"),
            format!("{{{}, {}}}", entry("tools"), entry("api-client")),
        );
    }
    let mut oj = scratch.command("oj");
    oj.env("XDG_CACHE_HOME", scratch.root.join("home/.cache"));
    oj.envs(cfg!(target_os = "macos").then(|| ("HOME", scratch.root.join("home"))));
    oj.args(["test", &format!("--command={echo:?}"), "--directory=testdata/echo"]);
    let [ours, oj] = race(7, [&mut || run(&mut judge), &mut || run(&mut oj)]);
    report.speed("judging 100 cases against oj", [ours, oj], AtLeast(10.0));
    report.speed("the same through just and cargo", [whole, oj], Target::None);
}

/// The solution's side, and the other. Each reads a number and answers it.
const PLAYER: &str = "pub fn solve(input: &mut common::Scanner, out: &mut common::Output) {
    for _ in 0..100_000 { writeln!(out, \"{}\", input.read::<u32>() + 1); }
}";
const OPPONENT: &str = "fn main() {
    common::run_stdio(|input, out| for turn in 0..100_000 { out.list([turn]); assert_eq!(input.read::<u32>(), turn + 1) });
}";

pub fn interactive(report: &mut Report) {
    let scratch = workspace("bench");
    scratch.problem("talk", PLAYER);
    scratch.write("talk/src/bin/opponent.rs", OPPONENT);
    scratch.write("testdata/talk/1.in", "");
    scratch.replace("talk/Cargo.toml", "2000", "60000");
    let [talk, opponent] =
        ["talk", "opponent"].map(|name| scratch.build(&format!("--package=talk --bin={name}")));
    scratch
        .set("talk", &format!("interactor = {{ command = [{opponent:?}], protocol = 'testlib' }}"));
    let mut judge = test_program(&scratch, "talk", "cases");
    let mut on_bare_pipes = || {
        let ((our_input, their_output), (their_input, our_output)) =
            (io::pipe().unwrap(), io::pipe().unwrap());
        let start =
            |program, input, output| scratch.command(program).stdin(input).stdout(output).spawn();
        for side in
            [start(&talk, our_input, our_output), start(&opponent, their_input, their_output)]
        {
            assert!(side.unwrap().wait().unwrap().success());
        }
    };
    let times = race(7, [&mut || run(&mut judge), &mut on_bare_pipes]);
    report.cost("judging 100,000 exchanges against bare pipes", times, AtMost(3.0));
}

pub fn stress(report: &mut Report) {
    const RUNS: usize = 2000;
    let scratch = workspace("bench");
    let mut stress = just(&scratch, &format!("stress fifteen --seed 1 --runs {RUNS}"));
    Ran::of(&mut stress, "").passes();
    let mut bare = scratch.command(scratch.build("--package=fifteen"));
    bare.arg("{7, 5, 9, 6, 8, 1, 2}");
    let times = race(3, [&mut || run(&mut stress), &mut || (0..RUNS).for_each(|_| run(&mut bare))]);
    report.speed(
        &format!("{RUNS} stress runs of fifteen against a bare loop"),
        times,
        AtLeast(0.45),
    );
}

/// The library's examples, on the cases in the folder that `LIBRARY_CHECKER_DATA` names.
pub fn examples(report: &mut Report) {
    let Some(data) = std::env::var_os("LIBRARY_CHECKER_DATA") else {
        return println!("       LIBRARY_CHECKER_DATA is not set, so the examples are not timed");
    };
    let scratch = workspace("bench");
    let examples = scratch.build("--release --package=common --examples").with_file_name("");
    let mut judge = scratch.command(scratch.build("--package=library-checker"));
    let data = std::path::absolute(data).unwrap();
    report.has_missed |= !judge.arg(examples).arg(data).status().unwrap().success();
}
