//! A pruned bundle must print what cargo's build prints, on inputs that are not among the cases.

use crate::bundling::depend;
use end_to_end::{Ran, Scratch};
use pretty_assertions::assert_eq;

/// Each program is a library `kit`, a line `---`, and the solution's items, with `fn show(n: i64)`
/// among them. A line `=== name` starts it.
const PROGRAMS: &str = include_str!("../fixtures/programs.txt");
const SOLVE: &str = "pub fn solve(input: &mut common::Scanner, out: &mut common::Output) {
    out.list([format!(\"{:?}\", show(input.read())), \"end\".to_string()]);
}";

#[test]
fn every_program_in_the_table() {
    let scratch = Scratch::open();
    scratch.problem("probe", SOLVE);
    scratch.write("kit/Cargo.toml", "[package]\nname = \"kit\"\nedition = \"2021\"");
    depend(&scratch, "probe", "kit.path = \"../kit\"");
    for program in PROGRAMS.split("=== ").skip(1) {
        let (name, program) = program.split_once('\n').unwrap();
        let (library, solution) = program.split_once("---\n").unwrap();
        scratch.write("kit/src/lib.rs", format!("#![allow(warnings)]\n{library}"));
        scratch.write("probe/src/lib.rs", format!("#![allow(warnings)]\n{solution}{SOLVE}"));
        let submission = scratch.just("bundle probe --no-verify").passes().out;
        assert!(!submission.to_lowercase().contains("dropped"), "{name}:\n{submission}");
        let pasted = scratch.compile(&submission, "2021");
        for input in ["1", "7"] {
            let expected = scratch.just_with("run probe", input).passes().out;
            assert_eq!(
                Ran::of(&mut scratch.command(&pasted), input).passes().out,
                expected,
                "{name}"
            );
        }
    }
}
