//! `just bundle`. A bundle that comes out has been compiled and has passed its cases.

use end_to_end::{Ran, Scratch};

pub fn doubler(scratch: &Scratch, body: &str) {
    scratch.problem("doubler", &format!("pub fn solve(n: i32) -> i32 {{ {body} }}\n"));
    scratch.write("testdata/doubler/a.txt", "0)\n2\nReturns: 4");
}

pub fn depend(scratch: &Scratch, problem: &str, line: &str) {
    scratch.replace(
        &format!("{problem}/Cargo.toml"),
        "[dependencies]",
        &format!("[dependencies]\n{line}"),
    );
}

/// `fixtures/tangle.txt` has a case for each kind of trap, and names "unused" what must not be kept.
#[test]
fn follows_every_form_of_module_import_macro_and_cfg() {
    let scratch = Scratch::open();
    scratch.problem("tangle", "");
    scratch.write_all(include_str!("../fixtures/tangle.txt"));
    scratch.add_member("other");
    depend(
        &scratch,
        "tangle",
        r#"kit = { package = "my-kit", path = "../kit", features = ["fast"] }"#,
    );
    scratch.just("test tangle").passes();

    for judge in ["codeforces", "atcoder"] {
        let ran = scratch
            .just(&format!("bundle tangle --judge {judge}"))
            .passes()
            .says("8 of 8 cases passed");
        assert_eq!(ran.err.lines().count(), 1);
        let text =
            ran.omits("LIBRARY DOCS").omits("Memo").omits("include_str").omits("work space").out;
        assert!(text.starts_with("//! The contestant's header, naïve — 解.\n"));
        assert!(text.contains("/// The contestant's docs.\npub fn mine()"));
        let line =
            "    let Fifteen   =   Fifteen; // kit::unused_function() and #[cfg(test)] mod x;\n";
        let rest = text.split_once(line).unwrap();
        let rest = format!("{}{}", rest.0, rest.1).replace("allow(unused", "").to_lowercase();
        assert_eq!(rest.lines().find(|line| line.contains("unused")), None);
        assert_eq!(scratch.just(&format!("bundle tangle --judge {judge} --no-verify")).out, text);
    }
}

#[test]
fn an_addition_to_common_needs_no_other_step() {
    let scratch = Scratch::open();
    doubler(&scratch, "common::twice!(n)");
    scratch.write("common/src/extra.rs", "pub fn add(a: i32, b: i32) -> i32 { a + b }\n#[macro_export]\nmacro_rules! twice { ($n:expr) => { $crate::extra::add($n, $n) } }");
    scratch.append("common/src/lib.rs", "pub mod extra;");
    let ran = scratch
        .just("bundle doubler")
        .passes()
        .omits("Memo")
        .omits("Scanner")
        .omits("itertools")
        .omits("///");
    assert!(
        ran.out.find("fn solve") < ran.out.find("fn main")
            && ran.out.find("fn main") < ran.out.find("mod common")
    );
    for edition in ["2021", "2024"] {
        Ran::of(scratch.command(scratch.compile(&ran.out, edition)).arg("21"), "").prints("42\n");
    }
    // What `common` only re-exports from a topic stays if the judge has room for it.
    scratch.just("bundle doubler --no-prune").passes().says("struct Scanner");
    let whole = scratch.just("bundle doubler --no-prune --judge atcoder").passes();
    whole.says("struct Memo").says("struct Scanner").omits("fn convex_hull");
    scratch
        .just("bundle doubler --no-main")
        .passes()
        .says("fn add")
        .omits("fn main")
        .omits("Literal");
}

#[test]
fn a_file_without_main_is_not_passed_on_a_stack_that_it_lacks() {
    let scratch = Scratch::open();
    let deep = "pub fn solve(n: u32) -> u32 {
        let padding = std::hint::black_box([1; 64]);
        if n == 0 { 0 } else { solve(n - 1) + padding[n as usize % 64] }
    }";
    scratch.problem("deep", deep);
    scratch.write("testdata/deep/examples.txt", "0)\n100000\nReturns: 100000");
    scratch.just("bundle deep").passes();
    scratch.just("bundle deep --no-main").fails().says("on the usual stack").says("stack overflow");
}

#[test]
fn one_line_says_whose_library_it_is() {
    let scratch = Scratch::open();
    doubler(&scratch, "n * 2");
    let credit = "// The library below is this workspace's own prewritten code";
    let text = scratch.just("bundle doubler --no-verify").passes().out;
    assert_eq!(text.matches(credit).count(), 1);
    assert!(text.contains(&format!("{credit}\n#[allow(unused)]\npub mod common {{")));
    let table = "[workspace.package]";
    scratch.replace(
        "Cargo.toml",
        table,
        &format!("{table}\nrepository = \"https://me:TOKEN@example.com/a\\nb's?key=TOKEN\""),
    );
    let text = scratch.just("bundle doubler").passes().out;
    assert!(text.contains(&format!("{credit}: https://example.com/a\\nb's\n")), "{text}");
}

#[test]
fn a_failure_prints_no_submission() {
    let scratch = Scratch::open();
    doubler(&scratch, "BODY");
    let template = scratch.read("doubler/src/lib.rs");
    let padded = format!("n * 2 /* {} */", "x".repeat(64_000));
    // It fits only if a line end is one byte.
    let many_lines = format!("{}n * 2", "\n".repeat(40_000));
    for (body, why) in [
        ("n * 3", "a::0 wrong answer"),
        ("println!(\"hm\"); n * 2", "a judge would read what it prints"),
        ("n * \"2\"", "does not compile in edition 2021"),
        ("#[cfg(ONLINE_JUDGE)] let n: u8 = n; n * 2", "mismatched types"),
        ("n * env!(\"CARGO_PKG_VERSION_MINOR\").len() as i32 * 2", "not defined at compile time"),
        (&padded, "over the limit of 64000"),
        (&many_lines, "over the limit of 64000"),
    ] {
        scratch.write("doubler/src/lib.rs", template.replace("BODY", body));
        scratch.just("bundle doubler").fails().prints("").says(why);
        scratch.just("bundle doubler --no-verify").passes().says("NOT verified").says("fn main");
    }
    scratch.just("bundle doubler --judge kattis").passes();
    scratch.just("bundle doubler --judge topcoder").fails().says("it has codeforces, atcoder");
    scratch.write("doubler/src/lib.rs", "\nfn solve(,) {}");
    scratch.just("bundle doubler").fails().prints("").says("doubler/src/lib.rs:2:");
    scratch.write("doubler/src/lib.rs", template.replace("BODY", "n * 2"));
    scratch.write("testdata/doubler/a.txt", "");
    scratch.just("bundle doubler").fails().prints("").says("no cases");
}

/// Uses of itertools, the five that take the most room first. Each is worth 2.
pub const ITERTOOLS: [&str; 19] = [
    "(0..3).tuple_combinations::<(_, _)>().count() - 1",
    "(0..4).chunk_by(|n| n / 2).into_iter().count()",
    "(0..3).tuple_windows::<(_, _)>().count()",
    "(0..1).powerset().count()",
    "(0..2).permutations(2).count()",
    "[0..1, 0..2].into_iter().multi_cartesian_product().count()",
    "(0..2).combinations(1).count()",
    "itertools::iproduct!(0..1, 0..2, 0..1).count()",
    "itertools::izip!(0..2, 0..3, 0..4).count()",
    "(0..1).cartesian_product(0..2).count()",
    "[1, 2, 1].iter().unique().count()",
    "[1, 1, 2].iter().dedup().count()",
    "[1, 1, 2].iter().counts()[&1]",
    "(0..3).minmax().into_option().unwrap().1",
    "(0..3).position_max().unwrap()",
    "(0..2).join(\"\").len()",
    "[3, 2].into_iter().sorted().next().unwrap()",
    "(0..3).sorted_by_key(|n| 9 - n).next().unwrap()",
    "(0..2).collect_vec().len()",
];

#[test]
fn itertools_is_inlined_unless_the_judge_has_it() {
    let scratch = Scratch::open();
    doubler(&scratch, "0");
    let solve = |uses: &[&str]| {
        let checks: String =
            uses.iter().map(|code| format!("    assert_eq!({code}, 2_usize);\n")).collect();
        let code = format!(
            "use itertools::Itertools;\npub fn solve(n: i32) -> i32 {{\n{checks}    n * 2\n}}\n"
        );
        scratch.write("doubler/src/lib.rs", code);
    };
    // All of them at once is more than any five, and has to be compacted.
    solve(&ITERTOOLS);
    scratch
        .just("bundle doubler")
        .passes()
        .says("Parts of itertools 0.14")
        .says("Permission is hereby granted")
        .says("pub trait Itertools:Iterator{");
    scratch
        .just("bundle doubler --judge atcoder")
        .passes()
        .says("use itertools::Itertools;")
        .omits("mod itertools");
    for five in ITERTOOLS.chunks(5) {
        solve(five);
        scratch.compile(
            &scratch.just("bundle doubler --no-verify").passes().omits("KMerge").out,
            "2024",
        );
    }
    solve(&["(0..4).partition_map::<Vec<_>, Vec<_>, _, _, _>(|n| if n < 2 { itertools::Either::Left(n) } else { itertools::Either::Right(n) }).0.len()"]);
    scratch.just("bundle doubler").passes().says("Parts of either");
}

#[cfg(unix)]
#[test]
fn copy_claims_only_a_copy_that_was_made() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::open();
    doubler(&scratch, "n * 2");
    let bin = scratch.root.join("bin");
    let install = |name: &str, script: &str| {
        scratch.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(bin.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    };
    ["wl-copy", "xclip", "xsel", "pbcopy", "clip.exe"]
        .into_iter()
        .for_each(|name| install(name, "exit 1"));
    let copy = || {
        let mut copy = scratch.recipe(&["copy", "doubler"]);
        copy.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()))
            .env("DISPLAY", ":mock");
        Ran::of(
            copy.env_remove("SSH_TTY").env_remove("SSH_CONNECTION").env_remove("SSH_CLIENT"),
            "",
        )
        .prints("")
    };
    let submission = scratch.just("bundle doubler --no-verify").out;
    copy().passes().omits("copied").says("it is in target/submissions/doubler.rs");
    assert_eq!(scratch.read("target/submissions/doubler.rs"), submission);
    install("xsel", "cat > clipboard");
    copy().passes().says("copied with xsel");
    scratch.replace("doubler/src/lib.rs", "n * 2", "n * 3");
    copy().fails();
    assert_eq!(scratch.read("clipboard"), submission);
}
