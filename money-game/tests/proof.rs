mod plain;

use itertools::{iproduct, Itertools};
use judge::Random;
use money_game::MoneyGame;
use pretty_assertions::assert_eq;

fn agree(lenny: &[i32], fred: &[i32], values: &[i32]) {
    let expected = plain::play(lenny, fred, values);
    assert_eq!(MoneyGame::play(lenny, fred, values), expected, "{lenny:?} {fred:?} {values:?}");
}

#[test]
fn agrees_with_the_plain_search_on_all_small_hands() {
    let hands = (0..3).map(|_| 0..=2).multi_cartesian_product().collect_vec();
    let values = [[1, 2, 3], [7, 2, 3], [4, 4, 9], [5, 1, 5], [6, 6, 6], [30, 1000, 1]];
    iproduct!(&hands, &hands, values).for_each(|(lenny, fred, values)| agree(lenny, fred, &values));
}

#[test]
fn agrees_with_the_plain_search_on_seeded_full_size_hands() {
    let mut random = Random::new(343);
    for (fewest, dearest, _) in iproduct!([0, 4, 5], [6, 40, 1000], 0..12) {
        let mut three = |min, max| random.vec(3..=3, |random| random.range(min..=max));
        agree(&three(fewest, 5), &three(fewest, 5), &three(1, dearest));
    }
    agree(&[5; 3], &[5; 3], &[1, 30, 1000]);
    agree(&[5; 3], &[5; 3], &[998, 999, 1000]);
}

#[test]
fn names_the_broken_constraint_and_the_value() {
    let refusal =
        |a: &[i32], b: &[i32], c: &[i32]| MoneyGame::try_play(a, b, c).unwrap_err().to_string();
    assert_eq!(refusal(&[1; 2], &[1; 3], &[1; 3]), "lennys_coins must have 3 elements, found 2");
    assert_eq!(refusal(&[1; 3], &[0, 6, 0], &[1; 3]), "freds_coins must be 0 to 5 each, found 6");
    assert_eq!(refusal(&[1; 3], &[1; 3], &[1, 1, 0]), "values must be 1 to 1000 each, found 0");
}

#[test]
#[should_panic(expected = "lennys_coins must be 0 to 5 each, found -1")]
fn the_plain_method_panics_with_that_message() {
    MoneyGame::play(&[-1, 0, 0], &[0; 3], &[1; 3]);
}
