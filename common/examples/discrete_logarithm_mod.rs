//! Library Checker: logarithms under any modulus.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let (base, target, modulus) = input.read();
            out.line_or(log_mod(base, target, modulus), -1);
        }
    });
}
