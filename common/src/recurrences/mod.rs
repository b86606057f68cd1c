//! Recurrences that are written in place, as closures. `docs/bitmask-dp.md` is their tutorial.

mod axis;
mod domain;
mod keys;
mod memoise;
mod page;
#[cfg(debug_assertions)]
mod pending;
mod recurse;
mod table;
mod tabulate;

pub use axis::{Axis, Coordinate};
pub use domain::{Domain, Layout};
pub use keys::{AnyKey, Keys};
pub use memoise::{memoise, memoise_any, Memoised, Recursion};
#[cfg(debug_assertions)]
pub(crate) use pending::Pending;
pub use recurse::recurse;
pub(crate) use table::Table;
pub use table::{Packed, Stored};
pub use tabulate::{tabulate, Tabulated};
