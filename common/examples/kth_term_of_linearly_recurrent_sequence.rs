//! Library Checker: a far term of a recurrence.

use common::modular::Mod998244353 as Mint;
use common::polynomials::kth_term;

fn main() {
    common::run_stdio(|input, out| {
        let (order, k) = input.read();
        out.number(kth_term(&input.vec::<Mint>(order), &input.vec(order), k));
    });
}
