mod plain;

use judge::Random;

judge::stress!(generate, plain::play);

fn generate(random: &mut Random, size: usize) -> (Vec<i32>, Vec<i32>, Vec<i32>) {
    let mut three = |min, max: usize| random.vec(3..=3, |random| random.range(min..=max as i32));
    (three(0, size.min(5)), three(0, size.min(5)), three(1, size.saturating_pow(2).min(1000)))
}
