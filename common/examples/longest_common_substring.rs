//! Library Checker: a longest substring that two words share.

use common::prelude::*;

const SEPARATOR: u8 = b'#';

fn main() {
    common::run_stdio(|input, out| {
        let (one, other) = (input.bytes(), input.bytes());
        let offset = one.len() + 1;
        let suffixes = SuffixArray::new([one, other].join(&SEPARATOR));
        // Some two neighbours, one from each word, share the most.
        let (mut longest, mut in_one, mut in_other) = (0, 0, 0);
        for (pair, shared) in suffixes.order().windows(2).zip(suffixes.neighbour_prefixes()) {
            let (earlier, later) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            if shared > longest && earlier < offset && later >= offset {
                (longest, in_one, in_other) = (shared, earlier, later - offset);
            }
        }
        out.line((in_one, in_one + longest, in_other, in_other + longest));
    });
}
