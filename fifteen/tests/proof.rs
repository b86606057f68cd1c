mod plain;

use fifteen::Fifteen;
use itertools::Itertools;
use pretty_assertions::assert_eq;

#[test]
fn agrees_with_plain_minimax_on_every_legal_record_and_refuses_the_rest() {
    let mut legal = 0;
    for moves in [1, 3, 5, 7].into_iter().flat_map(|count| (1..=9).permutations(count)) {
        let has_ended = plain::anybody_won(&moves);
        let expected = (!has_ended).then(|| plain::outcome(&moves));
        assert_eq!(Fifteen::try_outcome(&moves).ok(), expected, "{moves:?}");
        legal += usize::from(!has_ended);
    }
    // The numbers of unfinished tic-tac-toe games after 1, 3, 5 and 7 moves.
    assert_eq!(legal, 9 + 504 + 13_680 + 100_224);
}

#[test]
fn names_the_broken_constraint_and_the_value() {
    let refusal = |moves: &[i32]| Fifteen::try_outcome(moves).unwrap_err().to_string();
    assert_eq!(refusal(&[1, 2]), "moves must have 1, 3, 5 or 7 elements, found 2");
    assert_eq!(refusal(&[1, 10, 2]), "each move must be between 1 and 9, found 10");
    assert_eq!(refusal(&[4, 2, 4]), "moves must not repeat a numeral, found 4");
    assert_eq!(refusal(&[1, 2, 5, 3, 9]), "nobody may have 15 yet, found [1, 2, 5, 3, 9]");
}

#[test]
#[should_panic(expected = "each move must be between 1 and 9, found 0")]
fn the_plain_method_panics_with_that_message() {
    Fifteen::outcome(&[0]);
}
