//! Library Checker: the rank of a matrix of bits, by elimination on whole rows.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (rows, columns): (usize, usize) = input.read();
        // Each row of the basis has a pivot that all later ones lack.
        let mut basis: Vec<(usize, WideBitSet)> = Vec::new();
        for _ in 0..rows {
            if basis.len() == columns {
                break;
            }
            let digits = input.bytes();
            let mut row = WideBitSet::from_fn(columns, |column| digits[column] == b'1');
            for (pivot, earlier) in &basis {
                if row.contains(*pivot) {
                    row ^= earlier;
                }
            }
            if let Some(pivot) = row.lowest() {
                basis.push((pivot, row));
            }
        }
        out.line(basis.len());
    });
}
