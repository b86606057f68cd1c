//! Library Checker: the different quotients of a number, ascending.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let number: u64 = input.read();
        // The last divisors of the ranges are the quotients themselves, in the other order.
        let quotients = equal_quotients(number).map(|(divisors, _)| *divisors.end());
        out.line(quotients.clone().count());
        out.list(quotients);
    });
}
