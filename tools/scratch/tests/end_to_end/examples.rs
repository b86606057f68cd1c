//! The library's examples, as submissions.

use crate::dependencies::check_on_the_oldest_compiler;
use crate::sum;
use scratch::Ran;
use std::path::PathBuf;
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
