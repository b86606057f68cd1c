//! Library Checker: the inversions of each range, which are counted in Mo's order.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let items: Vec<u32> = input.vec(length);
        let ranges = Vec::from_iter((0..queries).map(|_| input.read()..input.read()));
        let values = Compression::new(&items);
        let ranks = Vec::from_iter(items.iter().map(|item| values.count_below(&item)));

        // How many items of each rank the window has, and how many in all.
        let (mut counts, mut size) = (Fenwick::<i32>::new(values.len()), 0);
        let (mut inversions, mut answers) = (0_i64, vec![0; queries]);
        mo_steps(&ranges, |step| {
            let below = |index: usize| counts.sum(..ranks[index]);
            let above = |index: usize| size - counts.sum(..=ranks[index]);
            let (index, change, pairs) = match step {
                Step::AddFirst(index) => (index, 1, below(index)),
                Step::AddLast(index) => (index, 1, above(index)),
                Step::RemoveFirst(index) => (index, -1, below(index)),
                Step::RemoveLast(index) => (index, -1, above(index)),
                Step::Answer(query) => {
                    answers[query] = inversions;
                    return;
                }
            };
            inversions += i64::from(change * pairs);
            counts.add(ranks[index], change);
            size += change;
        });
        out.lines(answers);
    });
}
