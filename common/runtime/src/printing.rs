//! The forms in which statements ask for answers. Each call prints whole lines.

use crate::{Output, Print};
use std::borrow::Borrow;

/// A float with so many places after the point, and no minus sign if it rounds to zero.
fn rounded(number: f64, places: usize) -> String {
    let mut text = format!("{number:.places$}");
    if text.trim_end_matches(['0', '.']) == "-" {
        text.remove(0);
    }
    text
}

impl Output {
    /// One line of numbers, texts, tuples and vectors, with spaces between however they nest.
    ///
    /// ```
    /// # use common_runtime as common;
    /// let mut out = common::Output::new(std::io::stdout());
    /// out.line(7);
    /// out.line((2, "apples", &vec![30, 40])); // 2 apples 30 40
    /// out.line_or(None::<u64>, -1); // -1
    /// ```
    #[doc(alias = "println", alias = "print")]
    #[inline]
    pub fn line(&mut self, words: impl Print) {
        let mut buffer = self.0.borrow_mut();
        words.add_words(&mut buffer);
        buffer.end_line();
    }

    /// The same as [`line`](Self::line).
    pub fn number(&mut self, number: impl Print) {
        self.line(number);
    }

    /// The same as [`list`](Self::list), for items that [`line`](Self::line) takes.
    pub fn numbers<T: Print>(&mut self, numbers: impl IntoIterator<Item = T>) {
        for number in numbers {
            let mut buffer = self.0.borrow_mut();
            number.add_words(&mut buffer);
            // The iterator may print or exit.
            buffer.send_if_full();
        }
        self.0.borrow_mut().end_line();
    }

    /// The answer's line if there is an answer, and otherwise the line `none`, such as `-1`.
    pub fn line_or(&mut self, answer: Option<impl Print>, none: impl Print) {
        match answer {
            Some(answer) => self.line(answer),
            None => self.line(none),
        }
    }

    /// One line of indices, which the output counts from 1.
    pub fn indices(&mut self, indices: impl IntoIterator<Item = impl Borrow<usize>>) {
        self.numbers(indices.into_iter().map(|index| index.borrow() + 1));
    }

    /// `Yes` or `No`.
    pub fn yes_no(&mut self, is_yes: bool) {
        writeln!(self, "{}", if is_yes { "Yes" } else { "No" });
    }

    /// `YES` or `NO`.
    pub fn yes_no_upper(&mut self, is_yes: bool) {
        writeln!(self, "{}", if is_yes { "YES" } else { "NO" });
    }

    /// A float, rounded to so many places after the point. What rounds to zero has no minus sign.
    pub fn float(&mut self, number: f64, places: usize) {
        writeln!(self, "{}", rounded(number, places));
    }

    /// One line of floats, each as [`float`](Self::float) prints it.
    pub fn floats(&mut self, numbers: impl IntoIterator<Item = impl Borrow<f64>>, places: usize) {
        self.list(numbers.into_iter().map(|number| rounded(*number.borrow(), places)));
    }

    /// A [`line`](Self::line) for each row. A row may be a vector or a tuple.
    pub fn grid(&mut self, rows: impl IntoIterator<Item = impl Print>) {
        for row in rows {
            self.line(row);
        }
    }

    /// A word that is held as bytes, with no spaces.
    pub fn bytes(&mut self, word: &[u8]) {
        writeln!(self, "{}", String::from_utf8_lossy(word));
    }

    /// A map that is drawn in bytes.
    pub fn byte_grid(&mut self, rows: &[Vec<u8>]) {
        for row in rows {
            self.bytes(row);
        }
    }

    /// A word that is held as characters, with no spaces.
    pub fn chars(&mut self, word: &[char]) {
        writeln!(self, "{}", String::from_iter(word));
    }

    /// A map that is drawn in characters.
    pub fn char_grid(&mut self, rows: &[Vec<char>]) {
        for row in rows {
            self.chars(row);
        }
    }
}
