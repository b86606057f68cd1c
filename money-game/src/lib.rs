//! # MoneyGame (TopCoder SRM 343)
//!
//! Lenny and Fred hold coins of three types and take turns, Lenny first. A turn puts one coin into
//! a pot, then takes back any coins worth less in total. A player with no coin to put in pays what
//! the other still holds. How much does Lenny win with best play?
//!
//! **An extra coin never hurts.** Its holder can play as if it were still in the pot, which only
//! denies the rival options. Where that plan runs out of coins, playing on costs nothing, as every
//! turn makes its player poorer. So take as many of the cheapest coins as the rest allows.
//!
//! **Sort the types** as low, mid and high. A low coin takes nothing back, a mid coin takes low
//! coins, and a high coin takes mid and low ones. So playing a mid or high coin always lowers the
//! pair (high coins held, mid coins held), compared in that order, and playing a low coin leaves the
//! pair as it is. We memoise on both players' high and mid coins, and the value is a whole table
//! over their low coins, which can be worked on a row at a time.
//!
//! **States.** 6^2 high counts times 66 splits of up to 10 mid coins: 2,376 tables of 66 cells.
//!
//! **Complexity.** O(n^7) time and O(n^6) memory for n = 5 coins of a type.

use common::prelude::*;
use std::array::from_fn;

/// The most coins of a type that a player starts with, and the most that one is worth.
const MOST_COINS: usize = 5;
const MOST_VALUE: usize = 1000;
/// The hands together hold from none to twice that many of a type.
const COUNTS: usize = 2 * MOST_COINS + 1;
/// Rows are handled at this width, which is whole vector instructions. The extra cells are unused.
const ROW_WIDTH: usize = COUNTS.next_multiple_of(4);

/// What a player wins. No hand is worth more than 25,000.
type Winnings = i16;
/// Below every result: the worth of a play that cannot be made.
const NO_PLAY: Winnings = -Winnings::MAX;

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

    /// The same, with a broken constraint as `Err`.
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
        // Lenny moves first, so Fred is the one who waits.
        let freds_table = game.waiting(&mut memo, fred.hand(), lenny.hand());
        Ok(-i32::from(freds_table.row(game.lows)[lenny.low]))
    }
}

/// One number for each type of coin.
#[derive(Clone, Copy)]
struct Coins {
    low: usize,
    mid: usize,
    high: usize,
}

/// The part of a player's coins that the memo is keyed on.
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

/// The rules: each type's value, and how many low and mid coins there are, with those in the pot.
struct Game {
    value: Coins,
    lows: usize,
    mids: usize,
}

/// The memo. For two hands, the lesser first, it has the waiting table of each.
type Known = Memo<Box<[Table; 2]>, 4>;
/// What a player wins by the best play so far, laid out like a table's rows.
type Best = [[Winnings; ROW_WIDTH]; COUNTS];

// The recurrence. Say the hands hold `held` low coins, `theirs` of them the rival's. Then
//
//     waiting(me, rival)[held][theirs] = -moving(rival, me)[held][held - theirs]
//
// and moving(me, rival)[held][theirs] is the best of these:
//
//     waiting(me, rival)[held - 1][theirs]                by a low coin, if theirs < held
//     waiting(my new hand, rival)[held + taken][theirs]   by a mid or high coin that takes low ones
//     minus the worth of the rival's coins                if I have no coin at all
impl Game {
    /// What I win when it is the rival's turn.
    fn waiting<'m>(&self, memo: &'m mut Known, me: Hand, rival: Hand) -> &'m Table {
        let (hands, mine) = if me <= rival { ([me, rival], 0) } else { ([rival, me], 1) };
        let key = (hands[0].mid, hands[0].high, hands[1].mid, hands[1].high);
        let tables = memo.at(key, |memo| self.fill_tables(memo, hands));
        &tables[mine]
    }

    /// Playing a low coin passes the turn and keeps the hands, so each player's table needs the
    /// other's row before, and the two are filled together.
    fn fill_tables(&self, memo: &mut Known, hands: [Hand; 2]) -> Box<[Table; 2]> {
        let mut best = [[[NO_PLAY; ROW_WIDTH]; COUNTS]; 2];
        self.try_mid_and_high(memo, hands[0], hands[1], &mut best[0]);
        self.try_mid_and_high(memo, hands[1], hands[0], &mut best[1]);

        let mut tables = Box::new([Table::ZEROS; 2]);
        for held in 0..COUNTS {
            for (me, rival) in [(0, 1), (1, 0)] {
                for theirs in 0..held + 1 {
                    let by_low =
                        if theirs < held { tables[me].row(held - 1)[theirs] } else { NO_PLAY };
                    let moving = best[me][held][theirs].max(by_low);
                    tables[rival].set(held, held - theirs, -moving);
                }
            }
        }
        tables
    }

    /// Raises `best` to what I win by each mid or high coin. With neither, I may have no coin at all.
    fn try_mid_and_high(&self, memo: &mut Known, me: Hand, rival: Hand, best: &mut Best) {
        let value = self.value;
        if me.mid + me.high == 0 {
            let debt = rival.mid * value.mid + rival.high * value.high;
            for held in 0..COUNTS {
                best[held][held] = -((debt + held * value.low) as Winnings);
            }
        }
        let mut consider = |new_hand: Hand, lows_taken: usize| {
            let next = self.waiting(memo, new_hand, rival);
            for held in 0..COUNTS {
                // The pot may have fewer low coins than I could take.
                let after = next.row(self.lows.min(held + lows_taken));
                best[held] = from_fn(|theirs| best[held][theirs].max(after[theirs]));
            }
        };
        if me.mid > 0 {
            consider(Hand { mid: me.mid - 1, high: me.high }, (value.mid - 1) / value.low);
        }
        if me.high > 0 {
            let mids_in_pot = self.mids - me.mid - rival.mid;
            for mids_taken in (0..=mids_in_pot.min((value.high - 1) / value.mid)).rev() {
                let lows_taken = (value.high - 1 - mids_taken * value.mid) / value.low;
                consider(Hand { mid: me.mid + mids_taken, high: me.high - 1 }, lows_taken);
                if lows_taken >= self.lows {
                    break; // Fewer mid coins would bring no more low ones.
                }
            }
        }
    }
}

/// Winnings by `held` and `theirs`. As `theirs <= held`, it is a triangle, packed row after row.
struct Table([Winnings; Table::CELLS]);

impl Table {
    /// Enough for the last row to be read at full width.
    const CELLS: usize = Self::row_start(COUNTS - 1) + ROW_WIDTH;
    const ZEROS: Self = Self([0; Self::CELLS]);

    const fn row_start(held: usize) -> usize {
        held * (held + 1) / 2
    }

    /// The cells for `held` low coins, by `theirs`. Those past `held` mean nothing.
    fn row(&self, held: usize) -> &[Winnings] {
        &self.0[Self::row_start(held)..][..ROW_WIDTH]
    }

    fn set(&mut self, held: usize, theirs: usize, winnings: Winnings) {
        self.0[Self::row_start(held) + theirs] = winnings;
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
