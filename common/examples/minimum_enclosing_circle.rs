//! Library Checker: which points lie on the least circle around them all.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        let points: Vec<Point> = input.vec(count);
        let (_, on_it) = enclosing_circle(&points).unwrap();
        let mut marks = vec!['0'; count];
        for index in on_it {
            marks[index] = '1';
        }
        out.line(String::from_iter(marks));
    });
}
