//! Crates, cases, templates and a table of judges as format version 1 made them.

use end_to_end::Scratch;

#[test]
fn its_crates_still_test_stress_and_bundle() {
    let scratch = Scratch::open();
    scratch.write_all(include_str!("../fixtures/format-1.txt"));
    scratch.add_member("old-class");
    scratch.add_member("old-files");
    scratch.just("test").fails().says("2 not solved yet");

    scratch.replace("old-class/src/lib.rs", "todo!()", "a.iter().sum()");
    scratch.replace(
        "old-class/tests/stress.rs",
        "todo!()",
        "(random.vec(0..=size, |random| random.range(0..9)),)",
    );
    scratch.replace("old-class/tests/stress.rs", "todo!()", "a.iter().sum()");
    let files = r#"let input = &mut Scanner::new(std::fs::File::open("input.txt").unwrap());
        let out = &mut Output::new(std::fs::File::create("output.txt").unwrap());
        writeln!(out, "{}", input.read::<i64>() + 1);"#;
    scratch.replace("old-files/src/lib.rs", "todo!()", files);
    scratch.replace("old-files/tests/stress.rs", "todo!()", "random.range(0..size).to_string()");
    scratch.replace("old-files/tests/stress.rs", "todo!()", "out.list([input.read::<i64>() + 1])");

    for problem in ["old-class", "old-files"] {
        scratch.just(&format!("test {problem}")).passes().says("1 of 1 accepted");
        scratch.just(&format!("stress {problem} --runs 20")).passes().omits("no reference");
        scratch
            .just(&format!("bundle {problem}"))
            .passes()
            .says("of codeforces's")
            .says("1 of 1 cases passed");
    }
    scratch.cargo("test --package old-class --package old-files").passes();
    scratch.just("new --class Fresh --stdin").passes();
    scratch.just("test fresh").fails().says("no cases");
}
