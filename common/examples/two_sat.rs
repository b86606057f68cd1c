//! Library Checker: values that meet every clause, in the DIMACS format.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (_, _, variables, clauses): (String, String, usize, usize) = input.read();
        let claim = |literal: i32| (literal.unsigned_abs() as usize - 1, literal > 0);
        let mut solver = TwoSatSolver::new(variables);
        for _ in 0..clauses {
            let [one, other, _] = input.read();
            solver.either(claim(one), claim(other));
        }
        let Some(values) = solver.solve() else { return out.line("s UNSATISFIABLE") };
        out.line("s SATISFIABLE");
        write!(out, "v ");
        let literals =
            values.into_iter().zip(1..).map(|(value, name)| if value { name } else { -name });
        out.list(literals.chain([0]));
    });
}
