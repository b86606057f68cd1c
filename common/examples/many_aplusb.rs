//! Library Checker: a million sums, which tests only reading and writing.

fn main() {
    common::run_stdio(|input, out| {
        out.lines(input.tests().map(|_| input.read::<u64>() + input.read::<u64>()));
    });
}
