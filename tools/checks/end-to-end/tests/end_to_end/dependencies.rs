//! Crates from elsewhere: inlined, left to the judge, or refused.

use crate::bundling::{depend, doubler, ITERTOOLS};
use crate::sum;
use end_to_end::{Ran, Scratch};

fn library(scratch: &Scratch, name: &str, manifest: &str, code: &str) {
    let head = format!("[package]\nname = \"{name}\"\nversion = \"0.3.0\"\nedition = \"2021\"");
    scratch.write_all(&format!(
        "--- {name}/Cargo.toml\n{head}\n{manifest}\n--- {name}/src/lib.rs\n{code}"
    ));
}

/// Compiles a submission with Rust 1.75, if `.ci/run` has found one.
pub fn check_on_the_oldest_compiler(scratch: &Scratch, submission: &str) {
    let Some(rustc) = std::env::var_os("OLDEST_RUSTC") else { return };
    scratch.write("target/pasted/old.rs", submission);
    let flags =
        ["--edition=2021", "--emit=metadata", "--out-dir=target/pasted", "target/pasted/old.rs"];
    Ran::of(scratch.command(rustc).args(flags), "").passes();
}

#[test]
fn a_refusal_comes_early_and_its_advice_works_as_typed() {
    let scratch = Scratch::open();
    doubler(&scratch, "n * with_script::TWO");
    library(&scratch, "with-script", "", "#[cfg(probed)] pub const TWO: i32 = 2;");
    scratch.write("with-script/build.rs", r#"fn main() { println!("cargo:rustc-cfg=probed") }"#);
    depend(&scratch, "doubler", "with-script.path = \"../with-script\"");
    scratch.just("test doubler").passes().omits("submitted");
    scratch.just("bundle doubler").passes();

    scratch.write(
        "with-script/build.rs",
        r#"fn main() { println!("cargo:rustc-cfg=probed\ncargo:rustc-env=A=b") }"#,
    );
    scratch.just("test doubler").passes().says("`with-script` cannot be submitted to codeforces");
    let refusal = scratch
        .just("bundle doubler")
        .fails()
        .prints("")
        .says("`with-script` cannot be inlined")
        .err;
    let advice =
        refusal.split_once("add `").unwrap().1.split_once("` under [codeforces]").unwrap().0;
    scratch.replace("tools/judges.toml", "[codeforces]", &format!("[codeforces]\n{advice}"));
    scratch.just("bundle doubler").passes().omits("mod with_script");

    let magic = "#[proc_macro] pub fn two(_: proc_macro::TokenStream) -> proc_macro::TokenStream { \"2\".parse().unwrap() }";
    library(&scratch, "magic", "[lib]\nproc-macro = true", magic);
    library(
        &scratch,
        "front",
        "[dependencies]\nmagic.path = \"../magic\"",
        "pub use magic::*; pub const ONE: i32 = 1;",
    );
    depend(&scratch, "doubler", "front.path = \"../front\"");
    scratch.replace("doubler/src/lib.rs", "with_script::TWO", "2 * front::ONE");
    scratch.just("test doubler").passes().omits("magic");
    scratch.just("bundle doubler").passes();
    scratch.replace("doubler/src/lib.rs", "2 * front::ONE", "front::two!()");
    scratch.just("test doubler").passes().says("it uses `magic`, which is a procedural macro");
    scratch
        .just("bundle doubler")
        .fails()
        .says("`magic` cannot be inlined, as it is a procedural macro");
}

#[test]
fn the_usual_crates_are_inlined_or_left_to_atcoder() {
    let scratch = sum("");
    depend(&scratch, "sum", "superslice = \"1\"\nnum-integer = \"0.1\"\nproconio = { version = \"0.5\", features = [\"derive\"] }");
    scratch.write(
        "sum/src/lib.rs",
        "use proconio::input; use superslice::Ext;
        pub fn solve(_: &mut common::Scanner, _: &mut common::Output) { whole() }
        fn whole() { input! { a: usize, b: usize } println!(\"{}\", [0, 1, 5].lower_bound(&b) + num_integer::gcd(a, b)); }",
    );
    scratch.just("test sum").passes().omits("may not reach");
    scratch
        .just("bundle sum --judge kattis")
        .passes()
        .says("Parts of superslice")
        .says("Parts of num-traits")
        .says("Parts of proconio");

    depend(&scratch, "sum", "rand = \"0.9\"");
    scratch.replace(
        "sum/src/lib.rs",
        "fn whole() {",
        "#[proconio::fastout] fn whole() { rand::random::<u8>();",
    );
    scratch
        .just("test sum")
        .passes()
        .says("`rand` may not reach codeforces")
        .omits("`proconio` may not reach");
    scratch.just("bundle sum --judge atcoder").passes().omits("Parts of");
    scratch.replace("sum/src/lib.rs", "#[proconio::fastout]", "");
    scratch
        .just("bundle sum")
        .fails()
        .says("`rand` cannot be inlined, as it uses")
        .says("crates.rand =");
    scratch.set("sum", "judge = 'dmoj'");
    scratch.just("test sum").passes().says("here, but dmoj has 0.8");
}

#[test]
fn a_large_solution_with_ac_library_itertools_and_the_memo_fits_codeforces() {
    let scratch = sum("a + b");
    assert!(!scratch.just("bundle sum").passes().out.contains("ac_library"));
    let five = ["tuple_windows", "permutations", "join", "sorted()", "collect_vec"];
    let uses = ITERTOOLS.iter().filter(|code| five.iter().any(|method| code.contains(method)));
    let checks: String = uses.map(|code| format!("assert_eq!({code}, 2_usize);\n")).collect();
    let mut code = include_str!("../fixtures/large-solution.txt").replace("ITERTOOLS", &checks);
    while code.len() < 8 << 10 {
        code += "// A contestant's own code is never shortened, so this stands for more of it.\n";
    }
    scratch.write("sum/src/lib.rs", code);
    let ran = scratch.just("bundle sum").passes().says("1 of 1 cases passed");
    check_on_the_oldest_compiler(&scratch, &ran.out);
}

#[test]
fn five_everyday_items_fit_codeforces_unsqueezed() {
    let scratch = sum("");
    scratch.write("sum/src/lib.rs", include_str!("../fixtures/five-items.txt"));
    scratch.just("bundle sum").passes().says("1 of 1 cases passed").omits("compacted");
}

#[test]
fn a_solution_may_use_every_topic_of_the_library() {
    let scratch = sum("");
    scratch.write("sum/src/lib.rs", include_str!("../fixtures/every-topic.txt"));
    scratch.just("test sum").passes();
    let submission =
        scratch.just("bundle sum").passes().omits("floyd_warshall").omits("Modular").out;
    scratch.compile(&submission, "2024");
    check_on_the_oldest_compiler(&scratch, &submission);
}
