//! Recurrences: written in place as closures, or as functions that pass a [`Memo`] along.
//! `docs/bitmask-dp.md` is their tutorial.

mod axis;
mod domain;
mod keys;
mod memo;
mod memoise;
mod page;
#[cfg(debug_assertions)]
mod pending;
mod recurse;
mod rolling;
mod table;
mod tabulate;

pub use domain::Domain;
pub use memo::Memo;
pub use memoise::{memoise, memoise_any, Memoised, Recursion};
pub use recurse::recurse;
pub use rolling::{tabulate_rolling, Rolling};
pub use tabulate::{tabulate, Tabulated};

pub(crate) use keys::table_for;
#[cfg(debug_assertions)]
use pending::Pending;
pub(crate) use table::Table;

// Signatures name these, but a solution need not.
#[doc(hidden)]
pub use axis::{Axis, Coordinate};
#[doc(hidden)]
pub use domain::Layout;
#[doc(hidden)]
pub use keys::{AnyKey, Keys};
#[doc(hidden)]
pub use memo::{Field, Key};
#[doc(hidden)]
pub use rolling::Layered;
#[doc(hidden)]
pub use table::{Packed, Stored};
