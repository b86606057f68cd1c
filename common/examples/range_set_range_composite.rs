//! Library Checker: ranges of linear functions, applied in order, while ranges are assigned.
//!
//! Each run of one function has its whole composition at its start, and the identity elsewhere.

use common::prelude::*;

type Mint = Mod998244353;

const ASSIGN: u8 = 0;

/// The function `x -> scale * x + shift`.
type Affine = (Mint, Mint);

fn identity() -> Affine {
    (Mint::new(1), Mint::new(0))
}

fn then(first: Affine, second: Affine) -> Affine {
    (second.0 * first.0, second.0 * first.1 + second.1)
}

fn repeated(function: Affine, times: usize) -> Affine {
    match times {
        0 => identity(),
        1 => function,
        _ => then(repeated(then(function, function), times / 2), repeated(function, times % 2)),
    }
}

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let functions: Vec<Affine> = input.vec(length);
        // Each run has its own number beside its function, so that equal neighbours stay apart.
        let mut runs = IntervalMap::new();
        for (index, &function) in functions.iter().enumerate() {
            runs.assign(index..=index, (function, index));
        }
        let mut wholes = SegmentTree::new(functions, identity(), then);
        for number in length..length + queries {
            let (kind, start, end): (u8, usize, usize) = input.read();
            if kind == ASSIGN {
                let function = input.read();
                for (replaced, _) in runs.assign(start..end, (function, number)) {
                    wholes.set(replaced.start, identity());
                }
                // The runs on either side may have been cut short.
                for index in [start.wrapping_sub(1), start, end] {
                    if let Some((run, &(function, _))) = runs.interval_at(index) {
                        wholes.set(run.start, repeated(function, run.len()));
                    }
                }
            } else {
                let mut parts =
                    runs.range(start..end).map(|(part, run)| (repeated(run.0, part.len()), part));
                let (mut all, first) = parts.next().expect("every index is in a run");
                if let Some((last_whole, last)) = parts.next_back() {
                    all = then(then(all, wholes.fold(first.end..last.start)), last_whole);
                }
                out.line(all.0 * input.read::<Mint>() + all.1);
            }
        }
    });
}
