//! Cargo as it may be: laid out in another way, busy, or called by an editor.

use crate::bundling::depend;
use crate::freshness::write_old;
use crate::{add_sum, sum};
use end_to_end::{Ran, Scratch, Started};

/// Gives each crate a build folder of its own, as cargo 1.100 does, and its metadata a file of its own.
const NEW_LAYOUT: [(&str, &str); 3] = [
    ("RUSTC_BOOTSTRAP", "1"),
    ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true"),
    ("CARGO_UNSTABLE_NO_EMBED_METADATA", "true"),
];

#[test]
fn no_tool_assumes_where_cargo_puts_a_file() {
    let scratch = Scratch::named("new layout");
    let about = scratch.cargo("-vV").passes().out;
    let host = about.lines().find_map(|line| line.strip_prefix("host: ")).unwrap();
    let run = |program: &str, line: &str| {
        let mut command = scratch.command(program);
        Ran::of(command.args(line.split(' ')).envs(NEW_LAYOUT).env("CARGO_BUILD_TARGET", host), "")
    };
    add_sum(&scratch, "sum", "");
    scratch.set("sum", "judge = 'atcoder'");
    depend(&scratch, "sum", "proconio = { version = '0.5', features = ['derive'] }");
    scratch.write_all(
        r#"--- offset.txt
0
--- sum/src/lib.rs
pub fn solve(_: &mut common::Scanner, _: &mut common::Output) { whole() }
#[proconio::fastout] fn whole() {
    proconio::input! { a: i64, b: i64 }
    println!("{}", itertools::join([a + b + include!("../../offset.txt")], " "));
}"#,
    );

    // The tool is built by plain cargo, and its source then replaced by an older file.
    let _ = std::fs::remove_dir_all(scratch.root.join("target/tools"));
    run("cargo", "build -p tools-testing").passes();
    let tool = "tools/testing/src/test.rs";
    for word in ["older", "oldest"] {
        let reworded = format!("{word} [FILTER]");
        write_old(&scratch, tool, &scratch.read(tool).replacen("[FILTER]", &reworded, 1));
        run("just", "test --help").passes().says(&reworded);
    }

    run("just", "test sum").passes();
    run("just", "bundle sum").passes().says("1 of 1 cases passed").omits("Parts of");
    write_old(&scratch, "offset.txt", "7");
    run("just", "test sum").fails().says("found `10`");
    run("cargo", "test -p sum --test cases").fails().says("found `10`");
}

#[test]
fn a_wait_for_cargos_lock_is_told() {
    let scratch = sum("a + b");
    crate::add_sum(&scratch, "busy", "a + b");
    scratch.just("test sum").passes();
    let script = r#"fn main() {
        std::fs::write("began", "").unwrap();
        while !std::path::Path::new("go").exists() { std::thread::sleep(std::time::Duration::from_millis(9)) }
    }"#;
    scratch.write("busy/build.rs", script);
    let mut editor = scratch.command("cargo");
    editor.args(["build", "-p", "busy"]);
    let _editor = Started::of(editor);
    end_to_end::eventually("the build", || scratch.has("busy/began").then_some(()));
    let test = Started::of(scratch.recipe(&["test", "sum"]));
    test.until("cargo is waiting for file lock");
    scratch.write("busy/go", "");
    test.until("1 of 1 accepted");
}

/// These are the arguments of the four lenses that rust-analyzer puts on `cases!` and on `stress!`.
#[test]
fn every_run_lens_of_the_editor_runs_the_cases() {
    let scratch = sum("a * b");
    let stress = "judge::stress!(|_: &mut judge::Random, _| \"1 2\".to_string(), plain);
        fn plain(_: &mut common::Scanner, out: &mut common::Output) { out.line(3) }";
    scratch.write("sum/tests/stress.rs", stress);
    let declared = "needs_its_own_harness --exact --nocapture --include-ignored";
    for test in ["cases", "stress"] {
        for filter in [declared, "cases --nocapture", " --nocapture", "--nocapture"] {
            let line = format!("test --package sum --test {test} -- {filter}");
            scratch.cargo(&line).fails().says("wrong answer");
        }
    }
    scratch.cargo("test --package sum --test cases -- other").passes().says("1 filtered out");
}
