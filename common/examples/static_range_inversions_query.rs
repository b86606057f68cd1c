//! Library Checker: the inversions of each range, which are counted in Mo's order.

use common::ranges::range_inversions;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let items: Vec<u32> = input.vec(length);
        let ranges = Vec::from_iter((0..queries).map(|_| input.read()..input.read()));
        for count in range_inversions(&items, &ranges) {
            out.number(count);
        }
    });
}
