//! Library Checker: a million sums, which tests only reading and writing.

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            out.line(input.read::<u64>() + input.read::<u64>());
        }
    });
}
