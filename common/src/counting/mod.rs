//! Counting: factorials, binomials, Stirling and partition numbers, and the points under a line.

mod binomials;
mod factorials;
mod floors;
mod partitions;
mod stirling;

pub use binomials::Binomials;
pub use factorials::Factorials;
pub use floors::sum_of_floors;
pub use partitions::partition_numbers;
pub use stirling::{stirling_first_kind, stirling_second_kind};
