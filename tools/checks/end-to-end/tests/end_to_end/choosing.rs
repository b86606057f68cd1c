//! Which problem a command means, and contests in folders and in the archive.

use crate::listener::payload;
use crate::{add_sum, printing, sum};
use end_to_end::Scratch;
use pretty_assertions::assert_eq;
use serde_json::json;

const SOLVED: &str = "input.line(); out.list([6]);";

/// Two contests in folders, each with an `a-sum`. Only the older one's is solved.
fn two_contests() -> Scratch {
    let scratch = Scratch::open();
    let first = json!([payload("A. Sum", 1), payload("C. Old", 1)]);
    scratch.just_with("new - --in round-1", &first.to_string()).passes().says("made round-1/a-sum");
    let second = json!([payload("A. Sum", 2), payload("B1. Easy", 2), payload("B2. Hard", 2)]);
    scratch.just_with("new - --in 2026/round-2", &second.to_string()).passes();
    scratch.replace("round-1/a-sum/src/lib.rs", "todo!()", SOLVED);
    scratch
}

#[test]
fn a_letter_a_prefix_the_folder_or_the_last_edit_is_enough() {
    let scratch = two_contests();
    scratch.just("test a").fails().says("2026/round-2/a-sum: 0 of 1 accepted");
    scratch.just("test B2").fails().says("b2-hard: 0 of 1");
    scratch.just("test b").fails().says("2026/round-2/b1-easy 2026/round-2/b2-hard");
    scratch.just("test c").fails().says("no problem is named `c`");
    scratch.just("test c-").fails().says("round-1/c-old: 0 of 1");
    scratch.just("test a-sum").fails().says("could mean any of these");
    scratch.just("test round-1/a").passes();
    scratch.just_in("round-1", "test a").passes();
    scratch.just_in("round-1/a-sum/src", "test").passes().omits("c-old");
    scratch.just_in("round-1/a-sum", "test sample").passes();
    scratch.just_in("testdata/round-1/a-sum", "test").passes();
    scratch
        .just_in("round-1/a-sum", "test --all")
        .fails()
        .says("1 of 5 problems pass; 4 not solved yet");
    scratch.just("test round-1").fails().says("1 of 2 problems pass");
    let bundle = scratch.just("bundle").passes();
    assert!(bundle.err.starts_with("problem round-1/a-sum, edited last\n"), "{}", bundle.err);
    scratch.just_in("round-1/c-old", "bundle").fails().says("round-1/c-old is not fit");

    scratch.just("new --class Late --stdin --name 1702c").passes();
    scratch.just("test 1702").fails().says("1702c: no cases");
    for folder in ["../out", "/tmp", "tools", "round-1/a-sum"] {
        scratch.just(&format!("new --class Lost --stdin --in {folder}")).fails().says("--in");
    }
}

#[test]
fn testing_all_gives_a_line_each_and_then_the_real_failures() {
    let scratch = two_contests();
    add_sum(&scratch, "wrong", "a * b");
    let ran =
        scratch.just("test").fails().says("1 of 6 problems fail: wrong; 1 pass; 4 not solved yet");
    let (lines, rest) = ran.out.split_once("\n\n").unwrap();
    assert_eq!(lines.lines().filter(|line| !line.starts_with("warning")).count(), 6, "{lines}");
    assert!(
        rest.starts_with("wrong:\n1  wrong answer") && !rest.contains("not yet implemented"),
        "{rest}"
    );
}

#[test]
fn the_archive_takes_and_gives_back_everything() {
    let scratch = two_contests();
    scratch.write("round-1/notes.md", "mine");
    let all = scratch.problems();
    scratch.just("archive round-1/c-old b1").passes();
    scratch.just("archive round-1").passes();
    assert_eq!(scratch.problems(), ["2026/round-2/a-sum", "2026/round-2/b2-hard"]);
    assert!(!scratch.has("round-1") && !scratch.has("testdata/round-1"));
    assert!(
        scratch.has("archive/round-1/notes.md")
            && scratch.has("archive/testdata/round-1/c-old/sample-1.in")
    );
    scratch.cargo("metadata --locked --format-version=1").passes();
    scratch.just("test round-1/a-sum").fails().says("just archive --undo round-1/a-sum");
    scratch
        .just_with("new -", &payload("C. Old", 1).to_string())
        .fails()
        .says("archive/round-1/c-old is already here");
    for refused in [".", "tools", "common", "--undo nothing"] {
        scratch.just(&format!("archive {refused}")).fails();
    }

    scratch.write("round-1/c-old/Cargo.toml", "mine");
    scratch.just("archive --undo round-1").fails().says("already exists");
    std::fs::remove_dir_all(scratch.root.join("round-1")).unwrap();
    scratch.just("archive --undo round-1 b1").passes();
    assert_eq!((scratch.problems(), scratch.read("round-1/notes.md")), (all, "mine".to_string()));
    assert!(!scratch.has("archive"));
    scratch.just("test round-1/a-sum").passes();
}

#[test]
fn a_member_that_stops_cargo_gets_one_message_with_the_way_out() {
    let scratch = sum("a + b");
    add_sum(&scratch, "gone", "a + b");
    // Each tool is built first, as none can be while cargo is stopped.
    scratch.just("test sum").passes();
    scratch.just("bundle sum --no-verify").passes();
    scratch.just("archive --help").passes();
    let manifest = scratch.read("gone/Cargo.toml");
    for (text, said) in [
        ("[package\n", "gone/Cargo.toml:1:"),
        (&manifest.replace("edition.workspace = true", "edition = '1999'"), "1999"),
    ] {
        scratch.write("gone/Cargo.toml", text);
        for line in ["test sum", "test", "bundle sum"] {
            scratch
                .just(line)
                .fails()
                .says(said)
                .says("`just archive gone`")
                .omits("does not compile");
        }
    }
    std::fs::remove_dir_all(scratch.root.join("gone")).unwrap();
    scratch.write("sum/src/lib.rs", printing("b + a"));
    let ran = scratch.just("test sum").fails().says("the member `gone` has no folder");
    assert_eq!(ran.err.lines().count(), 1);
    scratch.just("archive gone").passes();
    scratch.just("test").passes();
}

#[test]
fn a_letter_never_leaves_its_contest() {
    let scratch = sum("a + b");
    add_sum(&scratch, "a", "a + b");
    add_sum(&scratch, "fifteen", "a + b");
    for (round, number) in [("round-1", 1), ("round-2", 2)] {
        let problems = json!([payload("A. Sum", number), payload("B. More", number)]);
        scratch.just_with(&format!("new - --in {round}"), &problems.to_string()).passes();
    }
    let members = scratch.read("Cargo.toml");
    for round in ["round-1", "round-2", "round-1 round-2"] {
        scratch.just(&format!("archive {round}")).passes();
        scratch.just(&format!("archive --undo {round}")).passes();
        scratch.just("bundle a --no-verify").passes().says("problem round-2/a-sum");
        assert_eq!(scratch.read("Cargo.toml"), members);
    }
    scratch.just("bundle f").fails().says("in the current contest");
    scratch.just("test ./a").passes();
    scratch.just("test fi").passes();
}

#[test]
fn the_archive_never_breaks_the_workspace() {
    let scratch = sum("a + b");
    add_sum(&scratch, "round/base", "a + b");
    scratch.write("round/draft/Cargo.toml", "[package]\nname = \"draft\"");
    crate::bundling::depend(&scratch, "sum", "round-base.path = \"../round/base\"");
    scratch.just("archive round").fails().says("sum depends on a crate in round");
    scratch.just("archive round sum").passes();
    scratch.just("archive --undo sum").fails().says("bring both back");
    scratch.just("archive --undo sum round").passes();
    assert!(scratch.has("round/draft") && !scratch.read("Cargo.toml").contains("draft"));

    // Linux keeps this folder in memory, so it is on another device.
    #[cfg(target_os = "linux")]
    {
        let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
        end_to_end::mirror(&scratch.root.join("testdata"), elsewhere.path());
        std::fs::remove_dir_all(scratch.root.join("testdata")).unwrap();
        std::os::unix::fs::symlink(&elsewhere, scratch.root.join("testdata")).unwrap();
        scratch.just("archive sum").passes();
        assert!(scratch.has("archive/testdata/sum/1.in") && !scratch.has("testdata/sum"));
        scratch.just("archive --undo sum").passes();
        scratch.just_with("case sum", "2 2\n---\n4").passes();
        scratch.just("test sum").passes().says("2 of 2 accepted");
    }
}
