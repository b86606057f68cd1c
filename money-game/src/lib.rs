//! # MoneyGame (TopCoder SRM 343)
//!
//! Lenny and Fred hold coins of three types and take turns, Lenny first. A turn puts one coin into
//! a pot, then takes back any coins worth less in total. A player with no coin to put in pays what
//! the other still holds. How much does Lenny win with best play?
//!
//! **The recurrence.** Let `wins(me, rival)` be what the player to move wins. Then
//!
//! ```text
//! wins(me, rival) = -(the worth of the rival's coins)          if I have no coin
//!                 = -(the least wins(rival, me after a turn))  otherwise
//! ```
//!
//! Every turn makes its player poorer, so the game ends. Two things make the search quick.
//!
//! **Few turns are worth trying.** An extra coin never hurts: its holder can play as if it were still
//! in the pot, which only denies the rival options, and where that plan runs out of coins, playing on
//! costs nothing. So with the types sorted as low, mid and high, always take back as many low coins as
//! you can. Only a high coin leaves a choice, of how many mid coins to take.
//!
//! **A table of states at once.** The memo is keyed on both players' mid and high coins, and its value is
//! a table over their low coins. What I may take depends on how many low coins the hands hold together,
//! and not on who holds them. So that total picks a row, and one turn is tried on a whole row. Playing a
//! low coin only passes the turn and moves up a row, so the two players' tables are filled together.
//!
//! **States.** 6^2 high counts times 66 splits of up to 10 mid coins: 2,376 tables of 66 states.
//!
//! **Complexity.** O(n^7) time and O(n^6) memory for n = 5 coins of a type.

use common::prelude::*;
use std::array::from_fn;

/// The most coins of a type that a player starts with, and the most that one is worth.
const MOST_COINS: usize = 5;
const MOST_VALUE: usize = 1000;
/// The hands together hold from none to twice that many of a type.
const COUNTS: usize = 2 * MOST_COINS + 1;

/// `table[held][own]` is what the player to move wins with `own` of the `held` low coins that are in
/// the hands. No hand is worth more than 25,000.
type Table = [[i16; COUNTS]; COUNTS];
/// Above every result: what the rival wins after a turn that cannot be made.
const NO_TURN: i16 = i16::MAX;
/// For two hands, the lesser first, the table of each when it is to move.
type Tables = Memo<Box<[Table; 2]>, 4>;

pub struct MoneyGame;

impl MoneyGame {
    /// What Lenny wins; negative if he pays.
    ///
    /// # Panics
    /// If an argument breaks a constraint.
    pub fn play(lennys_coins: &[i32], freds_coins: &[i32], values: &[i32]) -> i32 {
        Self::try_play(lennys_coins, freds_coins, values)
            .unwrap_or_else(|broken| panic!("{broken}"))
    }

    /// What Lenny wins, or the constraint that an argument breaks.
    pub fn try_play(
        lennys_coins: &[i32],
        freds_coins: &[i32],
        values: &[i32],
    ) -> Result<i32, Violation> {
        check("lennys_coins", lennys_coins, 0, MOST_COINS)?;
        check("freds_coins", freds_coins, 0, MOST_COINS)?;
        check("values", values, 1, MOST_VALUE)?;

        let mut by_value = [0, 1, 2];
        by_value.sort_by_key(|&kind| values[kind]);
        let sorted = |numbers: &[i32]| {
            let [low, mid, high] = by_value.map(|kind| numbers[kind] as usize);
            Coins { low, mid, high }
        };
        let (lenny, fred) = (sorted(lennys_coins), sorted(freds_coins));
        let game =
            Game { value: sorted(values), lows: lenny.low + fred.low, mids: lenny.mid + fred.mid };
        let mut memo = Memo::with_sizes([COUNTS, MOST_COINS + 1, COUNTS, MOST_COINS + 1]);
        let wins = game.wins(&mut memo, lenny.hand(), fred.hand());
        Ok(wins[game.lows][lenny.low].into())
    }
}

/// The rules: each type's value, and how many low and mid coins there are, with those in the pot.
struct Game {
    value: Coins,
    lows: usize,
    mids: usize,
}

impl Game {
    /// What I win when it is my turn.
    fn wins<'m>(&self, memo: &'m mut Tables, me: Hand, rival: Hand) -> &'m Table {
        let (hands, mine) = if me <= rival { ([me, rival], 0) } else { ([rival, me], 1) };
        let key = (hands[0].mid, hands[0].high, hands[1].mid, hands[1].high);
        &memo.at(key, |memo| self.fill_both(memo, hands))[mine]
    }

    /// The recurrence, for each of two hands as the one to move. A low coin takes nothing back, so it
    /// leads to the row before in the other's table.
    fn fill_both(&self, memo: &mut Tables, [first, second]: [Hand; 2]) -> Box<[Table; 2]> {
        let least = [self.least_reply(memo, first, second), self.least_reply(memo, second, first)];
        let mut wins = Box::new([[[NO_TURN; COUNTS]; COUNTS]; 2]);
        for held in 0..self.lows + 1 {
            for (mover, other) in [(0, 1), (1, 0)] {
                for theirs in 0..held + 1 {
                    let after_low =
                        if theirs < held { wins[other][held - 1][theirs] } else { NO_TURN };
                    let own = held - theirs;
                    wins[mover][held][own] = -least[mover][held][theirs].min(after_low);
                }
            }
        }
        wins
    }

    /// The least that the rival wins if I play no low coin. The rival then moves, so `own` is the rival's.
    fn least_reply(&self, memo: &mut Tables, me: Hand, rival: Hand) -> Table {
        let value = self.value;
        let mut least = [[NO_TURN; COUNTS]; COUNTS];
        if me.mid + me.high == 0 {
            // If the rival has all the low coins, I have no coin, and pay.
            let debt = rival.mid * value.mid + rival.high * value.high;
            for held in 0..COUNTS {
                least[held][held] = (debt + held * value.low) as i16;
            }
        }
        let mut try_turn = |me_after: Hand, lows_taken: usize| {
            let replies = self.wins(memo, rival, me_after);
            for held in 0..COUNTS {
                // The pot may have fewer low coins than I could take.
                let reply = &replies[self.lows.min(held + lows_taken)];
                least[held] = from_fn(|theirs| least[held][theirs].min(reply[theirs]));
            }
        };
        if me.mid > 0 {
            try_turn(Hand { mid: me.mid - 1, high: me.high }, (value.mid - 1) / value.low);
        }
        if me.high > 0 {
            let mids_in_pot = self.mids - me.mid - rival.mid;
            for mids_taken in (0..=mids_in_pot.min((value.high - 1) / value.mid)).rev() {
                let lows_taken = (value.high - 1 - mids_taken * value.mid) / value.low;
                try_turn(Hand { mid: me.mid + mids_taken, high: me.high - 1 }, lows_taken);
                if lows_taken >= self.lows {
                    break; // Fewer mid coins would bring no more low ones.
                }
            }
        }
        least
    }
}

/// One number for each type of coin.
#[derive(Clone, Copy)]
struct Coins {
    low: usize,
    mid: usize,
    high: usize,
}

/// A player's coins, but for the low ones.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Hand {
    mid: usize,
    high: usize,
}

impl Coins {
    fn hand(self) -> Hand {
        Hand { mid: self.mid, high: self.high }
    }
}

fn check(name: &str, numbers: &[i32], least: usize, most: usize) -> Result<(), Violation> {
    require(numbers.len() == 3, format_args!("{name} must have 3 elements"), numbers.len())?;
    for number in numbers {
        let is_in_range = (least as i32..=most as i32).contains(number);
        require(is_in_range, format_args!("{name} must be {least} to {most} each"), number)?;
    }
    Ok(())
}
