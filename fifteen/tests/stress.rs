mod plain;

use judge::Random;

judge::stress!(generate, plain::outcome);

/// A random game, cut short after a move of the dealer's while nobody has 15.
fn generate(random: &mut Random, size: usize) -> (Vec<i32>,) {
    let rounds = random.range(0..=size.min(3));
    let mut moves = random.permutation(1..=9);
    moves.truncate(2 * rounds + 1);
    while plain::anybody_won(&moves) {
        moves.truncate(moves.len() - 2);
    }
    (moves,)
}
