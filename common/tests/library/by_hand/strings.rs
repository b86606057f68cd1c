use common::strings::*;

#[test]
fn hashes() {
    assert_eq!(SubstringHashes::new(&['a']).hash(0..1), SubstringHashes::new(b"ba").hash(1..2));
    assert_eq!(SubstringHashes::new(b"ab").hash(1..1), SubstringHashes::new(b"").hash(0..0));
}

#[test]
fn prefix_function() {
    assert_eq!(occurrences(b"ababa", b"aba"), [0, 2]);
}
