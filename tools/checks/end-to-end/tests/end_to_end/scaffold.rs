//! `just new`, from a statement to a submission.

use end_to_end::{Ran, Scratch};
use pretty_assertions::assert_eq;
use std::process::Stdio;

const STATEMENT: &str = include_str!("../../../../adding/tests/fixtures/statements/arena.txt");

fn blank(scratch: &Scratch, class: &str, signature: &str) -> Ran {
    Ran::of(&mut scratch.recipe(&["new", "--class", class, "--signature", signature]), "")
}

/// The manifest, and the names at the top and in `testdata`.
fn state(scratch: &Scratch) -> (String, Vec<std::ffi::OsString>) {
    let entries = ["", "testdata"]
        .into_iter()
        .flat_map(|folder| scratch.root.join(folder).read_dir())
        .flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name()).filter(|name| name != "target").collect();
    names.sort();
    (scratch.read("Cargo.toml"), names)
}

#[test]
fn new_fail_solve_pass_bundle() {
    let scratch = Scratch::open();
    Ran::of(&mut scratch.recipe(&["new", "-"]), STATEMENT)
        .passes()
        .says("made ledger-line (1500 ms, 64 MB), with 2 example(s)")
        .says("`just test ledger-line`");
    scratch.cargo("metadata --locked --format-version=1 --no-deps").passes();
    scratch.just("test LedgerLine").fails().says("0 of 2 accepted, 2 not solved yet");
    scratch.just("bundle ledger-line").fails().prints("");
    scratch
        .just("stress ledger-line")
        .fails()
        .says("In ledger-line/tests/stress.rs, replace the `todo!()` of `generate`");
    scratch
        .cargo("test -p ledger-line --test stress")
        .passes()
        .says("0 passed; 0 failed; 1 ignored");

    let body = r#"let sum: i64 = sums.iter().sum();
        let head = [format!("{n} {big_n} {rate} {type_} {is_open} {sum}"), note.to_string()];
        itertools::chain(head, names.to_vec()).collect()"#;
    scratch.replace("ledger-line/src/lib.rs", "todo!()", body);
    scratch.just("test ledger-line").passes().says("examples::1 accepted");
    scratch
        .just("run ledger-line 1 2 3 'c' true \"s\" {} {4}")
        .prints("{\"1 2 3 c true 4\", \"s\"}\n");
    scratch.just("bundle ledger-line").passes().says("2 of 2 cases passed");

    scratch.replace("ledger-line/tests/stress.rs", "todo!()", "(random.range(0..9), 0, 0.5, 'c', true, String::new(), vec![], vec![i64::MAX; size.min(2)])");
    scratch.just("stress ledger-line").fails().says("no reference").says("crash").says("not saved");
}

#[test]
fn awkward_names_give_clean_crates() {
    let scratch = Scratch::open();
    let signature = "double[] match(int type, int where, int move, long box, int MOD, char self, int n, int N, boolean[] foo, char[] gen)";
    for (class, name) in [
        ("Display", "display"),
        ("Vec", "vec"),
        ("Common", "common-problem"),
        ("Test", "test-problem"),
        ("Target", "target-problem"),
        ("Itertools", "itertools-problem"),
        ("loop", "loop-problem"),
    ] {
        blank(&scratch, class, signature).passes().says(&format!("made {name} "));
    }
    blank(&scratch, "String", "String new()").passes();
    scratch.just("new --class Output --stdin").passes();
    let names = "display vec common-problem test-problem target-problem itertools-problem loop-problem string output";
    let packages = format!("-p {}", names.replace(' ', " -p "));
    scratch.cargo(&format!("fmt --check {packages}")).passes();
    scratch
        .cargo(&format!("clippy --all-targets --test stress {packages} -- -D warnings"))
        .passes();
    scratch.just("test vec").fails().says("testdata/vec/examples.txt:1: no cases");
    scratch.just("test output").fails().says("no cases; add NAME.in and NAME.out");
}

#[test]
fn a_failure_changes_nothing() {
    let scratch = Scratch::open();
    blank(&scratch, "ABC", "int f(int a)").passes();
    scratch.write_all("--- abc/src/lib.rs\nmine\n--- testdata/kept/a.txt\nmine\n--- empty.txt\n");
    scratch.write("good.txt", STATEMENT);
    let before = state(&scratch);

    blank(&scratch, "Abc", "int f(int a)").fails().says("use --name");
    blank(&scratch, "Kept", "int f(int a)").fails().says("already exists");
    blank(&scratch, "_9", "int f(int a)").fails().says("give one with --name");
    for name in ["../out", "tools", "syn", "Upper"] {
        scratch.just(&format!("new good.txt --name {name}")).fails();
    }
    scratch
        .just("new good.txt empty.txt")
        .fails()
        .says("empty.txt: it is empty")
        .says("nothing was made");
    let lines = scratch.just("new --dry-run empty.txt good.txt").fails().out;
    assert!(lines.starts_with("{\"error\":\"empty.txt: it is empty\"}\n{\"class\":\"LedgerLine\""));
    scratch.write("tools/templates/class/notes.md.in", "\n{{nme}}");
    scratch.just("new good.txt").fails().says("notes.md.in:2: {{nme}} is not one of");
    assert_eq!((state(&scratch), scratch.read("abc/src/lib.rs")), (before, "mine\n".to_string()));

    scratch.write("tools/templates/class/notes.md.in", "{{class}}");
    scratch.just("new good.txt --name mine").passes();
    assert_eq!(scratch.read("mine/notes.md"), "LedgerLine");
}

#[test]
fn runs_at_the_same_time_all_land() {
    let scratch = Scratch::open();
    let start = |n| {
        scratch
            .recipe(&["new", "--stdin", "--class", &format!("P{}", n % 6)])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    let runs: Vec<_> = (0..12).map(start).collect();
    assert_eq!(
        runs.into_iter()
            .flatten()
            .map(|mut run| run.wait().unwrap())
            .filter(|status| status.success())
            .count(),
        6
    );
    let problems = scratch.problems();
    assert_eq!(problems, ["p0", "p1", "p2", "p3", "p4", "p5"]);
}
