//! # Fifteen (TopCoder SRM 172)
//!
//! A dealer and a patron take turns to cover the numerals 1 to 9, the dealer first. Whoever first
//! holds three that add up to 15 wins, and a full table is the dealer's win. Given the moves so
//! far, find the lowest numeral with which the patron forces a win, if there is one.
//!
//! **Insight.** The eight triples that add up to 15 are the lines of a magic square, so this is
//! tic-tac-toe with draws going to the dealer. Only who holds what matters, not the order of play,
//! so a position is two sets.
//!
//! **States.** Each numeral is free or held by one of two players: under 3^9 = 19,683 positions,
//! of which the memo holds those that are reached with the patron to move.
//!
//! **Complexity.** O(3^n n^2) time for n = 9 numerals, as a step is a move and its reply.

use common::prelude::*;

const NUMERALS: BitSet = BitSet::of(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
/// A hand is a part of the numerals, so its mask is below this.
const HANDS: usize = NUMERALS.bits() + 1;

/// The rows, columns and diagonals of the magic square.
const LINES: [BitSet; 8] = [
    BitSet::of(&[2, 7, 6]),
    BitSet::of(&[9, 5, 1]),
    BitSet::of(&[4, 3, 8]),
    BitSet::of(&[2, 9, 4]),
    BitSet::of(&[7, 5, 3]),
    BitSet::of(&[6, 1, 8]),
    BitSet::of(&[2, 5, 8]),
    BitSet::of(&[4, 5, 6]),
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

    /// The outcome, or the broken constraint.
    pub fn try_outcome(moves: &[i32]) -> Result<String, Violation> {
        let [dealer, patron] = replay(moves)?;
        let mut memo = Memo::with_sizes([HANDS, HANDS]);
        Ok(match lowest_win(&mut memo, dealer, patron) {
            Some(numeral) => format!("WIN {numeral}"),
            None => "LOSE".to_string(),
        })
    }
}

/// What `lowest_win` has found, by the dealer's hand and the patron's.
type Wins = Memo<Option<usize>, 2>;

/// The lowest numeral with which the patron, who is to move, forces a win.
fn lowest_win(memo: &mut Wins, dealer: BitSet, patron: BitSet) -> Option<usize> {
    let free = NUMERALS - dealer - patron;
    *memo.at((dealer, patron), |memo| {
        free.iter().find(|&choice| dealer_loses(memo, dealer, patron.with(choice)))
    })
}

/// Whether the patron, who has just moved, has 15 or still wins after every reply. The dealer moves
/// last, so there is always a reply.
fn dealer_loses(memo: &mut Wins, dealer: BitSet, patron: BitSet) -> bool {
    if has_fifteen(patron) {
        return true;
    }
    for reply in NUMERALS - dealer - patron {
        let dealer = dealer.with(reply);
        if has_fifteen(dealer) || lowest_win(memo, dealer, patron).is_none() {
            return false;
        }
    }
    true
}

fn has_fifteen(hand: BitSet) -> bool {
    LINES.iter().any(|&line| hand.is_superset(line))
}

/// The dealer's and the patron's numerals after `moves`.
fn replay(moves: &[i32]) -> Result<[BitSet; 2], Violation> {
    let count = moves.len();
    require([1, 3, 5, 7].contains(&count), "moves must have 1, 3, 5 or 7 elements", count)?;
    let mut hands = [BitSet::EMPTY; 2];
    for (turn, &numeral) in moves.iter().enumerate() {
        require((1..=9).contains(&numeral), "each move must be between 1 and 9", numeral)?;
        let is_free = !(hands[0] | hands[1]).contains(numeral as usize);
        require(is_free, "moves must not repeat a numeral", numeral)?;
        let hand = &mut hands[turn % 2];
        *hand = hand.with(numeral as usize);
        require(!has_fifteen(*hand), "nobody may have 15 yet", &moves[..=turn])?;
    }
    Ok(hands)
}
