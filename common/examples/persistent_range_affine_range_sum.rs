//! Library Checker: sums of ranges under maps `x -> scale * x + shift`, in any earlier version.

use common::prelude::*;

type Mint = Mod998244353;

const UPDATE: u8 = 0;
const COPY: u8 = 1;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut sums = PersistentTree::with_updates(
            input.vec(length),
            Mint::new(0),
            |left, right| left + right,
            |(scale, shift): (Mint, Mint), sum, length| scale * sum + shift * length,
            |first, second| (second.0 * first.0, second.0 * first.1 + second.1),
        );
        // The input numbers the versions from -1.
        let mut versions = vec![sums.first_version()];
        for _ in 0..queries {
            let named = |number: i32| versions[(number + 1) as usize];
            let (kind, version): (u8, _) = (input.read(), named(input.read()));
            let next = match kind {
                UPDATE => sums.update(version, input.read()..input.read(), input.read()),
                COPY => {
                    let source = named(input.read());
                    sums.copy_range(version, input.read()..input.read(), source)
                }
                _ => {
                    out.line(sums.fold(version, input.read()..input.read()));
                    version
                }
            };
            versions.push(next);
        }
    });
}
