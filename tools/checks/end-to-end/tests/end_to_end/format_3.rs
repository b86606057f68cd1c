//! A scored problem with its best scores and its record of what was sent, as format version 3 made them.

use end_to_end::Scratch;

#[test]
fn its_crates_still_test_stress_bundle_and_submit() {
    let scratch = Scratch::open();
    scratch.write_all(include_str!("../fixtures/format-3.txt").trim_end());
    scratch.add_member("halves");
    scratch.just("test halves").passes().says("2 of 2 accepted").omits("the first");
    scratch.just("stress halves --runs 5").passes().says("no failure");
    scratch.just("bundle halves").passes().says("cases passed");

    let sent = scratch.read("halves/.submitted");
    scratch.replace("tools/judges.toml", "[codeforces]", "[codeforces]\nsubmit = ['true']");
    scratch.just("submit halves --again").passes();
    assert!(scratch.read("halves/.submitted").starts_with(&sent));
}

#[test]
fn its_best_scores_are_found_whatever_the_line_ends_were_and_are() {
    let scratch = Scratch::open();
    let fixture = include_str!("../fixtures/format-3.txt").trim_end();
    scratch.write_all(fixture);
    scratch.add_member("halves");
    let of_lf = scratch.read("halves/best-scores.txt");
    for line_end in ["\n", "\r\n"] {
        for input in ["testdata/halves/seed-0.in", "testdata/halves/seed-1.in"] {
            scratch.write(input, scratch.read(input).replace('\n', line_end));
        }
        for scores in [&of_lf, include_str!("../fixtures/format-3-crlf-scores.txt")] {
            scratch.write("halves/best-scores.txt", scores);
            scratch.just("test halves").passes().says("2 of 2 accepted").omits("the first");
        }
    }
}
