//! A contest's folder, checkers, an interactor, cases with no answer and the archive, as format
//! version 2 made them.

use end_to_end::Scratch;

#[test]
fn its_crates_still_test_stress_and_bundle() {
    let scratch = Scratch::open();
    scratch.write_all(include_str!("../fixtures/format-2.txt"));
    for problem in ["a-any-factor", "b-echo-back", "c-outside"] {
        scratch.add_member(&format!("old-round/{problem}"));
    }
    // The step that CHANGELOG.md gives for a solution that names this path.
    scratch.replace("old-round/a-any-factor/src/lib.rs", "common::numbers::", "common::primes::");
    scratch.just("archive --undo shelved").passes();
    for (problem, counts) in [
        ("a", "2 of 2 accepted, 1 unchecked"),
        ("b", "1 of 1 accepted"),
        ("c", "1 of 1 accepted"),
        ("shelved", "1 of 1 accepted, 1 unchecked"),
    ] {
        scratch.just(&format!("test {problem}")).passes().says(counts);
        scratch.just(&format!("stress {problem} --runs 20")).passes().says("no failure");
        scratch.just(&format!("bundle {problem}")).passes().says("cases passed");
    }
}
