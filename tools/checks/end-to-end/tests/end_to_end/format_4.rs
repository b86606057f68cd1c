//! A history of scores, answers that are not unique and the `atcoder` protocol, as format version 4
//! stored them.

use end_to_end::Scratch;

#[test]
fn its_crates_still_test_and_bundle_and_keep_their_history() {
    let scratch = Scratch::open();
    scratch.write_all(include_str!("../fixtures/format-4.txt").trim_end());
    for problem in ["any-pair", "peaks", "probe"] {
        scratch.add_member(problem);
        scratch.just(&format!("bundle {problem}")).passes().says("cases passed");
    }
    scratch.just("test any-pair").passes().says("1 of 1 accepted, 1 unchecked");
    scratch.just("test probe").passes().says("total 7, the same as the best");

    let ran = scratch.just("test peaks").passes().says("total 119, the same as the best");
    // The first run scored 11 of 15 and 100 of 104.
    ran.says("84.74% total 111").says("100.00% total 119");
    assert_eq!(scratch.read("peaks/.score-history").lines().count(), 3);
}
