//! # Fifteen (TopCoder SRM 172)
//!
//! A dealer and a patron take turns to cover the numerals 1 to 9, the dealer first. Whoever first
//! holds three that add up to 15 wins, and a full table is the dealer's win. Given the moves so
//! far, find the lowest numeral with which the patron forces a win, if there is one.
//!
//! **Insight.** The eight triples that add up to 15 are the lines of a magic square, so this is
//! tic-tac-toe with draws going to the dealer. Only who holds what matters, not the order of play,
//! so a position is two bit sets. A numeral wins if it completes a line, or if no reply completes
//! one and every reply leaves the patron another winning numeral.
//!
//! **States.** Each numeral is free or held by one of two players: under 3^9 = 19,683 positions,
//! of which the memo holds those with the patron to move. The key has a ternary digit a numeral.
//! That takes 15 bits; the two sets side by side take 18, and that table is slow to clear.
//!
//! **Complexity.** O(3^n n^2) time for n = 9 numerals, as a step is a move and its reply.

use common::{require, BitSet, Memo, Violation};

/// Numeral `n` is member `n - 1` of a set.
const TABLE: BitSet = BitSet::of(&[0, 1, 2, 3, 4, 5, 6, 7, 8]);

const LINES: [BitSet; 8] = [
    line(2, 7, 6),
    line(9, 5, 1),
    line(4, 3, 8),
    line(2, 9, 4),
    line(7, 5, 3),
    line(6, 1, 8),
    line(2, 5, 8),
    line(4, 5, 6),
];

pub struct Fifteen;

impl Fifteen {
    /// `"WIN n"` with the lowest numeral that forces a win, or `"LOSE"`.
    ///
    /// # Panics
    /// If `moves` breaks a constraint.
    pub fn outcome(moves: &[i32]) -> String {
        Self::try_outcome(moves).unwrap_or_else(|broken| panic!("{broken}"))
    }

    /// The same, with a broken constraint as `Err`.
    pub fn try_outcome(moves: &[i32]) -> Result<String, Violation> {
        let [dealer, patron] = replay(moves)?;
        Ok(match lowest_win(&mut Memo::new([15]), dealer, patron) {
            Some(member) => format!("WIN {}", member + 1),
            None => "LOSE".to_string(),
        })
    }
}

fn lowest_win(memo: &mut Memo<bool, 1>, dealer: BitSet, patron: BitSet) -> Option<usize> {
    let free = |dealer, patron| TABLE.minus(dealer).minus(patron).iter();
    free(dealer, patron).find(|&choice| {
        let patron = patron.with(choice);
        // The dealer moves last, so there is always a reply.
        has_fifteen(patron)
            || free(dealer, patron).all(|reply| patron_wins(memo, dealer.with(reply), patron))
    })
}

fn patron_wins(memo: &mut Memo<bool, 1>, dealer: BitSet, patron: BitSet) -> bool {
    let key = [ternary(dealer.bits()) + 2 * ternary(patron.bits())];
    !has_fifteen(dealer) && *memo.solve(key, |memo| lowest_win(memo, dealer, patron).is_some())
}

/// The same nine digits, read in base 3.
fn ternary(bits: usize) -> usize {
    (0..9).rev().fold(0, |number, digit| 3 * number + (bits >> digit & 1))
}

fn has_fifteen(hand: BitSet) -> bool {
    LINES.iter().any(|&line| hand.includes(line))
}

const fn line(a: usize, b: usize, c: usize) -> BitSet {
    BitSet::of(&[a - 1, b - 1, c - 1])
}

/// The dealer's and the patron's numerals after `moves`.
fn replay(moves: &[i32]) -> Result<[BitSet; 2], Violation> {
    let count = moves.len();
    require([1, 3, 5, 7].contains(&count), "moves must have 1, 3, 5 or 7 elements", count)?;
    let mut hands = [BitSet::default(); 2];
    for (turn, &numeral) in moves.iter().enumerate() {
        require((1..=9).contains(&numeral), "each move must be between 1 and 9", numeral)?;
        let member = numeral as usize - 1;
        let taken = hands.iter().any(|hand| hand.contains(member));
        require(!taken, "moves must not repeat a numeral", numeral)?;
        hands[turn % 2] = hands[turn % 2].with(member);
        require(!has_fifteen(hands[turn % 2]), "nobody may have 15 yet", &moves[..=turn])?;
    }
    Ok(hands)
}
