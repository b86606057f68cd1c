//! Fifteen by plain minimax, sharing nothing with the solution: no bit sets, lines or memo.

use itertools::Itertools;

pub fn outcome(moves: &[i32]) -> String {
    let mut moves = moves.to_vec();
    match (1..=9).find(|&n| !moves.contains(&n) && patron_wins_after(&mut moves, n)) {
        Some(numeral) => format!("WIN {numeral}"),
        None => "LOSE".to_string(),
    }
}

/// Whether anybody made 15 in the course of these moves.
pub fn anybody_won(moves: &[i32]) -> bool {
    (1..=moves.len()).any(|count| has_ended(&moves[..count]))
}

/// Whether the player who moved last holds three numerals that add up to 15.
fn has_ended(moves: &[i32]) -> bool {
    moves.iter().rev().step_by(2).tuple_combinations().any(|(a, b, c)| a + b + c == 15)
}

fn patron_wins_after(moves: &mut Vec<i32>, numeral: i32) -> bool {
    moves.push(numeral);
    let patron_moved = moves.len() % 2 == 0;
    let wins = if has_ended(moves) || moves.len() == 9 {
        patron_moved
    } else if patron_moved {
        (1..=9).all(|n| moves.contains(&n) || patron_wins_after(moves, n))
    } else {
        (1..=9).any(|n| !moves.contains(&n) && patron_wins_after(moves, n))
    };
    moves.pop();
    wins
}
