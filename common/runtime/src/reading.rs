//! The forms in which statements give edges, ranges and words.

use crate::{Scan, Scanner};
use std::ops::Range;

impl Scanner {
    /// `count` edges whose ends the input counts from 1, counted from 0.
    ///
    /// ```
    /// # use common_runtime as common;
    /// let mut input = common::Scanner::from("1 2  2 3 -7  2 4  907  cab");
    /// assert_eq!(input.edges(1), [(0, 1)]);
    /// assert_eq!(input.weighted_edges::<i64>(1), [(1, 2, -7)]);
    /// assert_eq!(input.range(), 1..4);
    /// assert_eq!((input.digits(), input.letters()), (vec![9, 0, 7], vec![2, 0, 1]));
    /// ```
    #[track_caller]
    pub fn edges(&mut self, count: usize) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for _ in 0..count {
            edges.push((self.index(), self.index()));
        }
        edges
    }

    /// `count` edges, each with a weight after its ends. The input counts the ends from 1, and these from 0.
    #[track_caller]
    pub fn weighted_edges<W: Scan>(&mut self, count: usize) -> Vec<(usize, usize, W)> {
        let mut edges = Vec::new();
        for _ in 0..count {
            edges.push((self.index(), self.index(), self.read()));
        }
        edges
    }

    /// A range that is given by its first and last positions, counted from 1: `2 4` is `1..4`.
    /// `2 1` is empty, and a last position before that is refused.
    #[track_caller]
    pub fn range(&mut self) -> Range<usize> {
        let start = self.index();
        let end = self.token("the end of a range, not before its start", |word| {
            std::str::from_utf8(word).ok()?.parse().ok().filter(|&end| end >= start)
        });
        start..end
    }

    /// A word of digits, as numbers from 0 to 9.
    #[track_caller]
    pub fn digits(&mut self) -> Vec<usize> {
        self.token("a word of digits", |word| places(word, b'0', b'9'))
    }

    /// A word of letters, as their places in the alphabet from 0 to 25. It may be all in lower case
    /// or all in upper case.
    #[track_caller]
    pub fn letters(&mut self) -> Vec<usize> {
        self.token("a word of letters in one case", |word| {
            places(word, b'a', b'z').or_else(|| places(word, b'A', b'Z'))
        })
    }
}

/// How far each byte is from `first`, if all are from there to `last`.
fn places(word: &[u8], first: u8, last: u8) -> Option<Vec<usize>> {
    let place = |&byte: &u8| (first..=last).contains(&byte).then(|| usize::from(byte - first));
    word.iter().map(place).collect()
}
