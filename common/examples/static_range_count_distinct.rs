//! Library Checker: how many distinct values each range has, offline.
//!
//! An item repeats within a range if the last equal one before it is in the range too.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (length, count): (usize, usize) = input.read();
        let values: Vec<u32> = input.vec(length);
        let mut queries: Vec<((u32, u32), u32)> = input.vec(count).into_iter().zip(0..).collect();
        queries.sort_unstable_by_key(|&((_, end), _)| end);
        let (mut last_seen, mut is_repeated) = (FastMap::new(), Fenwick::<u32>::new(length));
        let (mut answers, mut seen) = (vec![0; count], 0);
        for ((start, end), query) in queries {
            for index in seen..end {
                if let Some(earlier) = last_seen.insert(values[index as usize], index) {
                    is_repeated.add(earlier as usize, 1);
                }
            }
            seen = end;
            answers[query as usize] = end - start - is_repeated.sum(start as usize..);
        }
        out.lines(answers);
    });
}
