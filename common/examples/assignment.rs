//! Library Checker: the cheapest way to give each row a column.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let size = input.read();
        let (cost, columns) = cheapest_assignment(&input.grid::<i64>(size, size));
        out.line(cost);
        out.line(columns);
    });
}
