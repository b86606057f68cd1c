//! Library Checker: all the solutions of linear equations mod 2.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (count, unknowns): (usize, usize) = input.read();
        let rows = Vec::from_iter((0..count).map(|_| {
            let digits = input.bytes();
            WideBitSet::from_fn(unknowns, |unknown| digits[unknown] == b'1')
        }));
        let targets = Vec::from_iter(input.bytes().into_iter().map(|digit| digit == b'1'));
        let Some((solution, basis)) = solve_mod_2(unknowns, &rows, &targets) else {
            return out.line(-1);
        };
        out.line(basis.len());
        for set in [solution].into_iter().chain(basis) {
            let mut digits = vec![b'0'; unknowns];
            for unknown in &set {
                digits[unknown] = b'1';
            }
            out.bytes(&digits);
        }
    });
}
