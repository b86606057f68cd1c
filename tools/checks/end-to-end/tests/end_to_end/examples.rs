//! The library's examples, as submissions.

use crate::dependencies::check_on_the_oldest_compiler;
use crate::sum;
use end_to_end::Ran;
use std::path::{Path, PathBuf};
use std::{env, fs};
use workspace::judges::Judges;
use workspace::Workspace;

/// `BUILT_BUNDLES` may name a folder for the submissions and their programs, built as Codeforces
/// builds them. `.ci/run` then judges those.
#[test]
fn every_example_fits_codeforces_as_it_is_written() {
    let scratch = sum("a + b");
    let judges = Judges::load(&Workspace { root: scratch.root.clone() }).unwrap();
    let judge = judges.named("codeforces").unwrap();
    let folder = env::var_os("BUILT_BUNDLES").map(PathBuf::from);
    scratch.write("sum/src/main.rs", "fn main() { sum::main() }");
    for entry in scratch.root.join("common/examples").read_dir().unwrap().flatten() {
        let code = fs::read_to_string(entry.path()).unwrap();
        scratch.write("sum/src/lib.rs", code.replace("fn main()", "pub fn main()"));
        let submission = scratch.just("bundle sum --no-verify").passes().omits("to fit").out;
        assert!(submission.len() + submission.lines().count() <= judge.source_limit, "{entry:?}");
        check_on_the_oldest_compiler(&scratch, &submission);
        if let Some(folder) = &folder {
            let file = folder.join(entry.file_name());
            fs::write(&file, submission).unwrap();
            let mut rustc = scratch.command("rustc");
            rustc.args(&judge.flags).arg(format!("--edition={}", judge.editions[0]));
            Ran::of(rustc.arg(file).arg("--out-dir").arg(folder), "").passes();
        }
    }
}

/// Many items have no example, but they must survive pruning too.
#[test]
fn the_pages_by_topic_run_as_a_submission() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../docs/library");
    let pages =
        folder.read_dir().unwrap().map(|page| fs::read_to_string(page.unwrap().path()).unwrap());
    let pages = String::from_iter(pages).replace("\r\n", "\n");
    let blocks = pages.split("```rust\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let blocks = String::from_iter(blocks.map(|block| format!("{{\n{block}}}\n")));
    assert!(blocks.contains("max_flow"));
    let scratch = sum("");
    let solve =
        "#[allow(unused)]\npub fn solve(input: &mut common::Scanner, out: &mut common::Output)";
    let answer = "out.line(input.read::<i64>() + input.read::<i64>());";
    scratch.write("sum/src/lib.rs", format!("{solve} {{\n{blocks}{answer}\n}}\n"));
    let ran = scratch.just("bundle sum --judge atcoder").passes().says("1 of 1 cases passed");
    check_on_the_oldest_compiler(&scratch, &ran.out);
}
