//! The product of matrices under a modulus, in tiles whose sums stay in registers.

use super::{fastest, LazySums, LANES};
use crate::modular::{Modular, Modulus};

/// How many rows a tile has.
const TILE: usize = 4;
/// How many tiles' factors are to stay in the cache.
const BAND: usize = 16;

type Rows<M> = [Vec<Modular<M>>];

/// `sums += left * right`, under a modulus that suits the lanes.
pub fn accumulate_products<M: Modulus>(sums: &mut Rows<M>, left: &Rows<M>, right: &Rows<M>) {
    fastest!(M::get(), by_tiles(sums, left, right));
}

#[inline(always)]
fn by_tiles<L: LazySums, M: Modulus>(
    lanes: L,
    sums: &mut Rows<M>,
    left: &Rows<M>,
    right: &Rows<M>,
) {
    let (depth, strips) = (right.len(), strips(right));
    let mut factors = vec![[0; TILE]; left.len().div_ceil(TILE).min(BAND) * depth];
    for (sums, left) in sums.chunks_mut(BAND * TILE).zip(left.chunks(BAND * TILE)) {
        for (index, row) in left.iter().enumerate() {
            for (factors, entry) in factors[index / TILE * depth..].iter_mut().zip(row) {
                factors[index % TILE] = M::reduce(u64::from(entry.val()) << 32);
            }
        }
        for (column, strip) in &strips {
            for (sums, factors) in sums.chunks_mut(TILE).zip(factors.chunks(depth)) {
                // So many products add less than `modulus << 32`.
                let tile = if M::get() < 1 << 30 {
                    tile::<L, 4>(lanes, factors, strip)
                } else {
                    tile::<L, 2>(lanes, factors, strip)
                };
                for (row, terms) in sums.iter_mut().zip(tile) {
                    let mut numbers = [0; LANES];
                    lanes.store(lanes.reduce(terms), &mut numbers);
                    match row.get_mut(*column..*column + LANES) {
                        Some(whole) => add_to(whole, numbers),
                        None => add_to(&mut row[*column..], numbers),
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn add_to<M: Modulus>(sums: &mut [Modular<M>], numbers: [u32; LANES]) {
    for (sum, number) in sums.iter_mut().zip(numbers) {
        *sum += Modular::raw(number);
    }
}

/// The columns, eight at a time, each lot with its first's index. Those of zeros are left out.
#[inline(always)]
fn strips<M: Modulus>(rows: &Rows<M>) -> Vec<(usize, Vec<[u32; LANES]>)> {
    let mut strips = Vec::new();
    for column in (0..rows.first().map_or(0, Vec::len)).step_by(LANES) {
        let piece = |row: &Vec<Modular<M>>| match row.get(column..column + LANES) {
            Some(whole) => std::array::from_fn(|lane| whole[lane].val()),
            None => std::array::from_fn(|lane| row.get(column + lane).map_or(0, |it| it.val())),
        };
        if rows.iter().any(|row| piece(row) != [0; LANES]) {
            strips.push((column, rows.iter().map(piece).collect()));
        }
    }
    strips
}

#[inline(always)]
fn tile<L: LazySums, const BATCH: usize>(
    lanes: L,
    factors: &[[u32; TILE]],
    strip: &[[u32; LANES]],
) -> [L::Sums; TILE] {
    let (factors, strip) = (factors.chunks_exact(BATCH), strip.chunks_exact(BATCH));
    let mut sums =
        add_batch(lanes, [lanes.zero_sums(); TILE], factors.remainder(), strip.remainder());
    for (factors, strip) in factors.zip(strip) {
        sums = add_batch(lanes, sums, factors, strip);
    }
    sums
}

#[inline(always)]
fn add_batch<L: LazySums>(
    lanes: L,
    mut sums: [L::Sums; TILE],
    factors: &[[u32; TILE]],
    strip: &[[u32; LANES]],
) -> [L::Sums; TILE] {
    for (factors, piece) in factors.iter().zip(strip) {
        for row in 0..TILE {
            sums[row] = lanes.add_product(sums[row], lanes.splat(factors[row]), lanes.load(piece));
        }
    }
    for sum in &mut sums {
        *sum = lanes.shrink(*sum);
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modular::vectors::Plain;
    use crate::modular::Mod;

    #[test]
    fn the_plain_lanes_agree_with_the_fastest() {
        const PRIME: u32 = (1 << 31) - 1;
        let row =
            |row: i64| Vec::from_iter((0..21).map(|column| Mod::<PRIME>::new(-row * column - 1)));
        let square = Vec::from_iter((0..21).map(row));
        let (mut fast, mut slow) = (square.clone(), square.clone());
        accumulate_products(&mut fast, &square, &square);
        by_tiles(Plain::new(PRIME), &mut slow, &square, &square);
        assert_eq!(fast, slow);
        assert_ne!(fast, square);
    }
}
