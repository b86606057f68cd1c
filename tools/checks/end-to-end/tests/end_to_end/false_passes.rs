//! Ways in which a wrong solution could slip through.

use crate::bundling::doubler;
use crate::{printing, sum};
use end_to_end::{Ran, Started};
use pretty_assertions::assert_eq;

#[test]
fn a_package_hides_no_case_that_stands_beside_it() {
    let scratch = sum("if a == 5 { 0 } else { a + b }");
    for (description, case) in [("problem.yaml", "data/secret/9"), ("problem.xml", "tests/9")] {
        let _ = std::fs::remove_dir_all(scratch.root.join("testdata/sum"));
        scratch.write(&format!("testdata/sum/{description}"), "");
        scratch.write(&format!("testdata/sum/{case}.in"), "2 2");
        scratch.write(&format!("testdata/sum/{case}.ans"), "4");
        scratch.just("test sum").passes().omits("is not run");
        scratch.just_with("case sum", "5 6\n---\n11").passes();
        scratch.just("test sum").fails().says("mine-1 wrong answer").says("1 of 2 accepted");
    }
}

#[test]
fn an_interactor_sees_all_that_the_solution_says() {
    let scratch = sum("a * b");
    let manifest = scratch.read("sum/Cargo.toml");
    scratch.write("sum/copy.sh", "cat \"$1\"; read said; echo \"$said\" > \"$2\"");
    scratch.set("sum", "interactor = { command = ['sh', 'copy.sh'], protocol = 'testlib' }");
    scratch.just("test sum").fails().says("log differs from the answer").says("found `2`");
    scratch.write("sum/src/lib.rs", printing("a + b"));
    scratch.just("test sum").passes();
    scratch.write("sum/copy.sh", "while :; do echo 1 2; done");
    scratch.just("test sum").fails().says("judge error").says("it never stops printing");

    scratch.write("sum/Cargo.toml", manifest);
    scratch.write(
        "sum/tests/cases.rs",
        "use common::{Output, Scanner}; judge::cases!(sum::solve, interactor = talk);
        fn talk(case: &mut Scanner, input: &mut Scanner, out: &mut Output) -> bool {
            out.lines([case.line()]);
            input.read::<u8>() == 3
        }",
    );
    scratch.just("test sum").passes();
    scratch.write(
        "sum/src/lib.rs",
        printing("77").replace("writeln!", "out.number(3); input.at_end(); writeln!"),
    );
    scratch.just("test sum").fails().says("goes on to print `77`");
}

#[test]
fn a_reference_that_answers_any_input_is_there() {
    let scratch = sum("a * b");
    scratch.write(
        "sum/tests/stress.rs",
        "judge::stress!(|_: &mut judge::Random, size| format!(\"{} 2\", size - 1), plain);
        fn plain(input: &mut common::Scanner, out: &mut common::Output) {
            let (a, b): (i64, i64) = input.read();
            if a < 3 { todo!() }
            out.number(a + b)
        }",
    );
    scratch.just("stress sum --runs 20").fails().says("the reference's fault: not solved yet");
}

#[test]
fn stress_names_the_types_that_the_method_has_now() {
    let scratch = end_to_end::Scratch::open();
    let signature = ["new", "--class", "Twice", "--signature", "int of(int n)"];
    Ran::of(&mut scratch.recipe(&signature), "").passes();
    scratch.replace("twice/src/lib.rs", "n: i32) -> i32", "n: &str) -> usize");
    scratch.replace("twice/src/lib.rs", "todo!()", "2 * n.len()");
    let ran = scratch.just("stress twice").fails().omits("i32");
    ran.says("return type of `generate` to (String,)").says("`fn(String) -> u64`");
    scratch.replace("twice/tests/stress.rs", "(i32,)", "(String,)");
    scratch.replace("twice/tests/stress.rs", "todo!()", "(random.string(0..=size, \"ab\"),)");
    scratch.just("stress twice --runs 9").passes().says("no reference");
}

#[cfg(target_os = "linux")]
#[test]
fn a_busy_machine_hides_no_solution_that_goes_by_the_clock() {
    let spin =
        "{ let start = std::time::Instant::now(); while start.elapsed().as_millis() < 1500 {} 3 }";
    let scratch = sum(spin);
    scratch.replace("sum/Cargo.toml", "2000", "1000");
    scratch.just_with("run sum", "1 2").passes();
    let on_one_core = |words: &[&str]| {
        let mut command = scratch.command("taskset");
        command.args(["-c", "0"]).args(words);
        command
    };
    scratch.just("test sum").fails();
    let _rivals = [(); 2].map(|()| Started::of(on_one_core(&["sh", "-c", "while :; do :; done"])));
    let ran = Ran::of(&mut on_one_core(&["just", "test", "sum"]), "");
    ran.fails().says("time limit").says("it stops by the clock");
}

#[test]
fn a_new_case_is_saved_as_it_was_given() {
    let scratch = sum("a + b");
    scratch.just_with("case sum", "\n5 6\n\n---\n11").passes();
    assert_eq!(scratch.read("testdata/sum/mine-1.in"), "\n5 6\n\n");
    scratch.just_with("case sum", "Input\n7 8\nOutput\n15\nNote\nAdd them.").passes();
    assert_eq!(scratch.read("testdata/sum/mine-2.out"), "15\n");
    #[cfg(unix)]
    {
        doubler(&scratch, "n * 2");
        scratch.write("kept.txt", "0)\n3\nReturns: 6\n");
        let link = scratch.root.join("testdata/doubler/mine.txt");
        std::os::unix::fs::symlink("../../kept.txt", &link).unwrap();
        scratch.just_with("case doubler", "5\nReturns: 10").passes();
        assert!(link.is_symlink() && scratch.read("kept.txt").contains("Returns: 10"));
    }
    let mut payload = crate::listener::payload("Unended", 1);
    payload["tests"] = serde_json::json!([{ "input": "1", "output": "2" }]);
    scratch.just_with("new -", &payload.to_string()).passes();
    assert_eq!(scratch.read("testdata/unended/sample-1.in"), "1\n");
}

#[test]
fn what_cannot_be_seen_is_pointed_out() {
    let scratch = sum("a + b");
    scratch.just("test sum").passes().omits("warning");
    scratch.write("testdata/sum/1.in", "1 2\n30 40\n");
    scratch.just("test sum").passes().says("did not read its input from `30` on");
    scratch.just("bundle sum").passes().says("did not read its input from `30` on");
    scratch.write("testdata/sum/1.ans", "3\u{a0}\u{200b}\n");
    scratch.just("test sum").fails().says("expected `3\\u{a0}\\u{200b}`");
    scratch.just("bundle sum").fails().says("`--no-cases` bundles it").omits("--no-verify");
}
