//! The types that can stand in a line of output.

use crate::buffer::Buffer;
use std::collections::{BTreeSet, VecDeque};
use std::fmt::{Arguments, Display};

/// What [`Output::line`](crate::Output::line) takes: a number, a character or a text, or any nesting of
/// those in tuples of up to eight, vectors, slices, arrays, `VecDeque`s and `BTreeSet`s.
///
/// ```
/// # use common_runtime as common;
/// struct Cell(usize, usize);
/// impl common::Print for Cell {
///     fn each_word(&self, add: &mut dyn FnMut(&dyn std::fmt::Display)) {
///         add(&(self.0 + 1));
///         add(&(self.1 + 1));
///     }
/// }
/// common::Output::new(std::io::stdout()).line(("at", Cell(0, 4))); // at 1 5
/// ```
#[diagnostic::on_unimplemented(
    message = "`out.line` cannot print `{Self}`",
    note = "for an iterator use `out.list(..)`, for a `bool` `out.yes_no(..)`, and for an `Option` \
            `out.line_or(.., -1)`",
    note = "for any other type with `Display`, use `.to_string()`"
)]
pub trait Print {
    /// Gives each of its words to `add`, in order.
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display));

    /// Adds its words to a line. Integers, and what may hold them, have a quicker way than `Display`.
    #[doc(hidden)]
    fn add_words(&self, line: &mut Buffer) {
        self.each_word(&mut |word| line.add_word(word));
    }
}

macro_rules! printed_integers {
    ($($type:ty)*) => {$(
        impl Print for $type {
            fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
                add(self);
            }
            #[inline]
            fn add_words(&self, line: &mut Buffer) {
                match self.abs_diff(0).try_into() {
                    Ok(magnitude) => line.add_integer(*self < Self::default(), magnitude),
                    Err(_) => line.add_word(self),
                }
            }
        }
    )*};
}
printed_integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Each type is printed as `$word` makes it. Adding zero turns a float's -0 into 0.
macro_rules! single_words {
    ($($type:ty)*, $word:expr) => {$(
        impl Print for $type {
            fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
                add(&$word(self));
            }
        }
    )*};
}
single_words!(char str String Arguments<'_>, |it| it);
single_words!(f32 f64, |it| it + 0.0);

macro_rules! collections {
    ($($type:ty $(, const $N:ident)?;)*) => {$(
        impl<T: Print $(, const $N: usize)?> Print for $type {
            fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
                self.iter().for_each(|item| item.each_word(add));
            }
            fn add_words(&self, line: &mut Buffer) {
                self.iter().for_each(|item| item.add_words(line));
            }
        }
    )*};
}
collections!(Vec<T>; VecDeque<T>; BTreeSet<T>; [T]; [T; N], const N;);

impl<T: Print + ?Sized> Print for &T {
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
        T::each_word(self, add);
    }

    fn add_words(&self, line: &mut Buffer) {
        T::add_words(self, line);
    }
}

/// For the tuple of these fields, and for each shorter one.
macro_rules! printed_tuples {
    () => {};
    ($First:ident $($Field:ident)*) => {
        #[allow(non_snake_case)]
        impl<$First: Print, $($Field: Print),*> Print for ($First, $($Field),*) {
            fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
                let ($First, $($Field),*) = self;
                $First.each_word(add);
                $($Field.each_word(add);)*
            }
            fn add_words(&self, line: &mut Buffer) {
                let ($First, $($Field),*) = self;
                $First.add_words(line);
                $($Field.add_words(line);)*
            }
        }
        printed_tuples!($($Field)*);
    };
}
printed_tuples!(A B C D E F G H);
