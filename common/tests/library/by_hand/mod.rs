//! Each item on an input small enough to work out by hand.

mod big;
mod bitmask;
mod chance;
mod geometry;
mod graphs;
mod numbers;
mod searching;
mod strings;
mod trees;
