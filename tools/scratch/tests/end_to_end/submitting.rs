//! `just submit`, with a script in the place of the user's command.

use crate::{printing, sum};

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
    scratch.just_with("submit sum", "3\n").fails().says("does not count as sent");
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
