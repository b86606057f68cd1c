//! `just submit`, with a script in the place of the user's command.

use crate::{printing, sum};
use end_to_end::{Ran, Scratch, Started};

const SEND: &str =
    r#"printf '<%s>' "$@"; echo; read -r status; cp "$2" received.rs; exit "$status""#;

#[test]
fn only_what_is_verified_and_new_is_sent() {
    let scratch = sum("a * b");
    scratch.just("submit sum").fails().says("has no URL").says("[package.metadata.source]");
    let manifest = scratch.read("sum/Cargo.toml");
    let set_url = |url: &str| {
        scratch.write(
            "sum/Cargo.toml",
            format!("{manifest}\n[package.metadata.source]\nurl = '{url}'\n"),
        )
    };
    set_url("https://codeforces.com/1/A?a={file};$(b)");
    scratch.just("submit sum").fails().says("under [codeforces]").says("submit = [");
    scratch.write("send.sh", SEND);
    let command = "submit = ['sh', 'send.sh', '{url}', '{file}', '{id}', 'rust {edition}']";
    scratch.replace("tools/judges.toml", "[codeforces]", &format!("[codeforces]\n{command}"));

    scratch.just("submit sum").fails().says("wrong answer").says("nothing was sent");
    for flag in ["--no-verify", "--no-cases"] {
        scratch.just(&format!("submit sum {flag}")).fails().says("passes every check");
    }
    assert!(!scratch.has("received.rs"));

    scratch.write("sum/src/lib.rs", printing("a + b"));
    let ran = scratch
        .just_with("submit sum", "0\n")
        .passes()
        .says("sending sum to https://codeforces.com");
    ran.says("<https://codeforces.com/1/A?a={file};$(b)>")
        .says("sum.rs><A><rust 2021>")
        .omits("submitted");
    assert_eq!(scratch.read("received.rs"), scratch.just("bundle sum").out);
    scratch.just("submit sum").fails().says("`--again`").omits("sending");
    scratch.just_with("submit sum --again", "0\n").passes();

    for url in [
        "file://codeforces.com/a",
        "--help",
        "https://codeforces.com/a b",
        "https://codeforces.com/-f",
    ] {
        set_url(url);
        scratch.just("submit sum").fails().says("sum/Cargo.toml:").says("http or https");
    }
}

/// Gives Codeforces this command, and the problems an address there.
pub fn send_with(scratch: &Scratch, problems: &[&str], command: &str) {
    scratch.replace(
        "tools/judges.toml",
        "[codeforces]",
        &format!("[codeforces]\nsubmit = {command}"),
    );
    for problem in problems {
        let path = format!("{problem}/Cargo.toml");
        let source = format!("[package.metadata.source]\nurl = 'https://codeforces.com/{problem}'");
        scratch.write(&path, format!("{}\n{source}\n", scratch.read(&path)));
    }
}

#[test]
fn only_a_command_that_cannot_start_is_known_not_to_have_sent() {
    let scratch = sum("a + b");
    send_with(&scratch, &["sum"], "['./send']");
    scratch.just("submit sum").fails().says("nothing was sent");
    // Kattis's client ends so on a wrong answer.
    scratch.replace("tools/judges.toml", "'./send'", "'sh', '-c', 'echo >> sent; exit 1'");
    scratch.just("submit sum").fails().says("may have been sent").says("`--again`");
    scratch.just("submit sum").fails().says("`--again`").omits("sending");
    assert_eq!(scratch.read("sent"), "\n");
}

#[test]
fn a_command_that_waits_keeps_its_file_its_record_and_no_lock() {
    let scratch = sum("a + b");
    crate::add_sum(&scratch, "other", "b + a");
    let script = "[ $1 = other ] || { echo \"queued $2\"; sleep 600; }";
    scratch.write("send.sh", script);
    send_with(&scratch, &["sum", "other"], "['sh', 'send.sh', '{id}', '{file}']");
    let waiting = Started::of(scratch.recipe(&["submit", "sum"]));
    let file = waiting.until("queued").rsplit_once("queued ").unwrap().1.trim().to_string();
    scratch.just("submit other").passes();

    let verified = scratch.read(&file);
    scratch.write("sum/src/lib.rs", printing("a * b"));
    let mut copy = scratch.recipe(&["copy", "sum", "--no-verify"]);
    Ran::of(copy.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"), "").passes();
    assert_eq!(scratch.read(&file), verified);

    waiting.kill();
    scratch.write("sum/src/lib.rs", printing("a + b"));
    scratch.just("submit sum").fails().says("`--again`").omits("sending");
}

#[test]
fn what_may_fail_on_the_judge_is_not_sent() {
    let scratch = sum("i64::MAX + a + b - i64::MAX");
    send_with(&scratch, &["sum"], "['echo', 'got']");
    scratch
        .just("submit sum")
        .fails()
        .prints("")
        .says("add with overflow")
        .says("nothing was sent");
    scratch.write("sum/src/lib.rs", printing("{ let gen = a + b; gen }"));
    scratch.just("submit sum").fails().prints("").says("no {edition}").says("in edition 2024");
    // A boxed slice gives references in edition 2021, and values in 2024.
    let size =
        "Box::<[u8]>::from([0]).into_iter().map(|it| std::mem::size_of_val(&it)).sum::<usize>()";
    scratch.write("sum/src/lib.rs", printing(&format!("{size} / size_of::<usize>() * 3")));
    scratch.just("submit sum").fails().prints("").says("not pass its cases in edition 2024");
    scratch.write("sum/src/lib.rs", printing("{ let gen = a + b; gen }"));
    scratch.replace("tools/judges.toml", "'got'", "'{edition}'");
    scratch.just("submit sum").passes().prints("2021\n");
}

#[test]
fn an_answer_that_is_not_unique_is_shown_and_can_be_sent() {
    let scratch = sum("a * b");
    send_with(&scratch, &["sum"], "['echo', 'got']");
    scratch.just("submit sum").fails().says("Several right answers");
    scratch.set("sum", "unique-answer = false");
    let ran = scratch.just("test sum").passes().says("1 unchecked").says("0 of 0 accepted");
    ran.says("one right answer: 3").says("yours: 2");
    scratch.cargo("test -p sum --test cases").passes().says("1 ignored");
    scratch.just("submit sum").passes().says("1 unchecked").says("yours: 2").prints("got\n");
    scratch.write("sum/src/lib.rs", printing("\"\""));
    scratch.just("test sum").fails().says("wrong answer");
    scratch.write("sum/src/lib.rs", printing("a + b * i64::from(cfg!(debug_assertions))"));
    scratch.just("submit sum").fails().prints("").says("differs as the judge builds it");
    scratch.write("sum/src/lib.rs", printing("a + b"));
    scratch.just("test sum").passes().says("1 of 1 accepted").omits("unchecked");
    scratch.write("sum/src/lib.rs", printing("b / (a - 1)"));
    scratch.just("submit sum").fails().prints("").says("crash");
}

#[test]
fn git_ignores_the_submitters_secrets() {
    let scratch = Scratch::open();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".gitignore"), include_str!("../../../../../.gitignore"))
        .unwrap();
    let git = |words: &[&str]| Ran::of(scratch.command("git").current_dir(&folder).args(words), "");
    git(&["init"]).passes();
    for secret in [".submitter_cookies.json", "tools/.kattisrc"] {
        git(&["check-ignore", secret]).passes();
    }
}

#[test]
fn with_no_name_only_the_problem_last_tested_and_edited_is_sent_or_added_to() {
    let scratch = sum("a + b");
    crate::add_sum(&scratch, "other", "b + a");
    send_with(&scratch, &["other", "sum"], "['echo', '{id}', '{edition}']");
    scratch.just("test").passes();
    scratch.just("submit").fails().prints("").says("name the problem");
    scratch.just("test sum").passes();
    scratch.write("other/src/lib.rs", printing("b + a + 0"));
    for command in ["submit", "case"] {
        let ran = scratch.just_with(command, "2 2\n---\n4").fails().prints("");
        ran.says("sum was tested last, but other was edited last");
    }
    scratch.write("sum/src/lib.rs", printing("a + b + 0"));
    scratch.just_with("case", "2 2\n---\n4").passes().says("testdata/sum/mine-1.in");
    scratch.just("submit").passes().prints("sum 2021\n");
}

#[test]
fn a_formatters_save_under_just_watch_does_not_pick_the_problem() {
    let scratch = sum("a + b");
    crate::add_sum(&scratch, "other", "b + a");
    send_with(&scratch, &["other", "sum"], "['echo', '{id}', '{edition}']");
    let watch = Started::of(scratch.recipe(&["watch"]));
    watch.until("accepted (");
    scratch.write("other/src/lib.rs", printing("b + a + 0"));
    watch.until("other: 1 of 1 accepted");
    scratch.just("submit").passes().prints("other 2021\n");
    scratch.write("sum/src/lib.rs", printing("a\n+ b,"));
    watch.until("sum: 1 of 1 accepted");
    scratch.just("submit").fails().says("other was tested last, but sum was edited last");
}
