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
//! **Sort the types** as low, mid and high. A low coin takes nothing, a mid coin takes only low
//! coins, and a high coin never leaves the pot. So the high and mid counts only move one way, and
//! we memoise on those, with a whole table over both players' low counts as the value. Playing a
//! mid or high coin is then a row-wise maximum with a later table, shifted by the low coins taken.
//! Playing a low coin leads to the same counts with the turn passed, so a position and its mirror
//! are filled together.
//!
//! **States.** 6^2 high counts times 66 splits of up to 10 mid coins: 2,376 tables of 66 cells.
//!
//! **Complexity.** O(n^7) time and O(n^6) memory for n = 5 coins of a type.

use common::{require, Memo, Violation};
use std::array::from_fn;

/// `table[row(held) + theirs]`: what I win if the hands hold `held` low coins, `theirs` of them
/// the rival's. No hand is worth more than 25,000. The spare cell lets any row be read as 12 wide.
type Table = [i16; row(11) + 1];
/// The same with the rows apart and padded, which lets them be worked on as vectors.
type Rows = [[i16; 12]; 11];
type Tables = Memo<Box<[Table; 2]>, 4>;

/// Below every result: the value of a play that cannot be made.
const LOST: i16 = -i16::MAX;

/// One number for each type of coin.
#[derive(Clone, Copy)]
struct Coins {
    low: usize,
    mid: usize,
    high: usize,
}

/// The part of a hand that the memo is keyed on.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Hand {
    mid: usize,
    high: usize,
}

struct Game {
    value: Coins,
    total: Coins,
}

pub struct MoneyGame;

impl MoneyGame {
    /// What Lenny wins; negative if he pays.
    ///
    /// # Panics
    /// If an argument breaks a constraint.
    pub fn play(lennys_coins: &[i32], freds_coins: &[i32], values: &[i32]) -> i32 {
        Self::try_play(lennys_coins, freds_coins, values).unwrap_or_else(|err| panic!("{err}"))
    }

    /// The same, with a broken constraint as `Err`.
    pub fn try_play(
        lennys_coins: &[i32],
        freds_coins: &[i32],
        values: &[i32],
    ) -> Result<i32, Violation> {
        check("lennys_coins", lennys_coins, 0, 5)?;
        check("freds_coins", freds_coins, 0, 5)?;
        check("values", values, 1, 1000)?;

        let mut order = [0, 1, 2];
        order.sort_by_key(|&kind| values[kind]);
        let sorted = |numbers: &[i32]| order.map(|kind| numbers[kind] as usize);
        let ([a, b, c], [x, y, z]) = (sorted(lennys_coins), sorted(freds_coins));
        let [low, mid, high] = sorted(values);
        let game = Game {
            value: Coins { low, mid, high },
            total: Coins { low: a + x, mid: b + y, high: c + z },
        };
        let (lenny, fred) = (Hand { mid: b, high: c }, Hand { mid: y, high: z });
        Ok(-i32::from(game.waiting(&mut Memo::new([4, 3, 4, 3]), fred, lenny)[row(a + x) + a]))
    }
}

impl Game {
    /// My table when it is the rival's turn.
    fn waiting<'m>(&self, memo: &'m mut Tables, me: Hand, rival: Hand) -> &'m Table {
        let (p, q) = if me <= rival { (me, rival) } else { (rival, me) };
        let pair = memo.solve([p.mid, p.high, q.mid, q.high], |memo| self.fill(memo, p, q));
        &pair[usize::from(me > rival)]
    }

    /// The waiting tables of both players.
    fn fill(&self, memo: &mut Tables, p: Hand, q: Hand) -> Box<[Table; 2]> {
        let mut plays = [[[LOST; 12]; 11]; 2];
        self.play_dear(memo, p, q, &mut plays[0]);
        self.play_dear(memo, q, p, &mut plays[1]);
        let mut waits = Box::new([[0; row(11) + 1]; 2]);
        for held in 0..11 {
            for side in 0..2 {
                for theirs in 0..held + 1 {
                    let low =
                        if theirs < held { waits[side][row(held - 1) + theirs] } else { LOST };
                    waits[1 - side][row(held) + held - theirs] =
                        -plays[side][held][theirs].max(low);
                }
            }
        }
        waits
    }

    /// Raises `best` to what I get by playing a mid or high coin, or to my debt if I have no coin.
    fn play_dear(&self, memo: &mut Tables, me: Hand, rival: Hand, best: &mut Rows) {
        let Self { value, total } = self;
        if me.mid + me.high == 0 {
            let debt = rival.mid * value.mid + rival.high * value.high;
            (0..11).for_each(|held| best[held][held] = -((debt + held * value.low) as i16));
        }
        let mut play = |after: Hand, lows_taken: usize| {
            let next = self.waiting(memo, after, rival);
            for held in 0..11 {
                let after = &next[row(total.low.min(held + lows_taken))..][..12];
                best[held] = from_fn(|theirs| best[held][theirs].max(after[theirs]));
            }
        };
        if me.mid > 0 {
            play(Hand { mid: me.mid - 1, ..me }, (value.mid - 1) / value.low);
        }
        if me.high > 0 {
            let most = (total.mid - me.mid - rival.mid).min((value.high - 1) / value.mid);
            for mids in (0..=most).rev() {
                let lows = (value.high - 1 - mids * value.mid) / value.low;
                play(Hand { mid: me.mid + mids, high: me.high - 1 }, lows);
                if lows >= total.low {
                    break; // Fewer mid coins would bring no more low ones.
                }
            }
        }
    }
}

/// Where a table's row for `held` low coins starts.
const fn row(held: usize) -> usize {
    held * (held + 1) / 2
}

fn check(name: &str, numbers: &[i32], min: i32, max: i32) -> Result<(), Violation> {
    require(numbers.len() == 3, format_args!("{name} must have 3 elements"), numbers.len())?;
    numbers.iter().try_for_each(|n| {
        require((min..=max).contains(n), format_args!("{name} must be {min} to {max} each"), n)
    })
}
