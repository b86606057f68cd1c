//! Recurrences: written in place as closures, or as functions that pass a [`Memo`] along.
//! `docs/bitmask-dp.md` is their tutorial.

mod coordinate;
mod domain;
mod keys;
mod layout;
mod memo;
mod memoise;
mod page;
#[cfg(debug_assertions)]
mod pending;
mod recurse;
mod table;
mod tabulate;
mod tabulated;
#[cfg(feature = "views")]
mod views;

pub use domain::Domain;
pub use memo::Memo;
pub use memoise::{memoise, memoise_any, Memoised, Recursion};
pub use recurse::recurse;
pub use tabulate::{tabulate, tabulate_rolling};
pub use tabulated::{Rolling, Tabulated};

// A function that takes a `Recursion` or a memo's key has to name these.
#[doc(hidden)]
pub use keys::{AnyKey, Keys};
#[doc(hidden)]
pub use layout::Axis;
#[doc(hidden)]
pub use memo::Key;

pub(crate) use domain::checked_layout;
pub(crate) use table::Table;

use coordinate::Coordinate;
use layout::Layout;
#[cfg(debug_assertions)]
use pending::Pending;
use table::Storage;
#[cfg(feature = "views")]
pub(crate) use views::known_entries;
