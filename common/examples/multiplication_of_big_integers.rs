//! Library Checker: products of up to two million digits.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let (one, other): (BigInt, BigInt) = input.read();
            out.line(one * other);
        }
    });
}
