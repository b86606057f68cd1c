//! `MoneyGame::play` against the textbook search: time as a ratio, and peak heap.

#[path = "../../tools/checks/end-to-end/src/heap.rs"]
mod heap;
#[path = "../tests/plain/mod.rs"]
mod plain;

use money_game::MoneyGame;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

type Input = [[i32; 3]; 3];
type Solver = fn(&[i32], &[i32], &[i32]) -> i32;

fn timed(solve: Solver, [lenny, fred, values]: &Input) -> (i32, Duration) {
    let start = Instant::now();
    let answer = solve(black_box(lenny), black_box(fred), black_box(values));
    (answer, start.elapsed())
}

/// Our time and the textbook's, each a sum of the best time for every input, and our peak heap.
/// They take turns, over several passes, so that a busy moment cannot fall on one side alone.
fn measure(inputs: &[Input]) -> ([Duration; 2], usize) {
    let (mut best, mut heap) = (vec![[Duration::MAX; 2]; inputs.len()], 0);
    for _pass in 0..7 {
        for (input, best) in inputs.iter().zip(&mut best) {
            let ((answer, ours), peak) = heap::peak(|| timed(MoneyGame::play, input));
            let (expected, theirs) = timed(plain::play, input);
            assert_eq!(answer, expected, "{input:?}");
            (*best, heap) = ([best[0].min(ours), best[1].min(theirs)], heap.max(peak));
        }
    }
    ([0, 1].map(|side| best.iter().map(|times| times[side]).sum()), heap)
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, without the flag, and tests are never timed.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut random = judge::Random::new(343);
    let mut full_size = || [[5; 3], [5; 3], [(); 3].map(|()| random.range(1..=1000))];
    let seeded: Vec<Input> = (0..40).map(|_| full_size()).collect();
    let worst = [[1, 30, 1000], [1, 10, 100], [1, 11, 121], [1000, 2, 50], [1, 90, 1000]];
    let worst = worst.map(|values| [[5; 3], [5; 3], values]).to_vec();

    let (mut ours, mut textbook, mut heap) = (Duration::ZERO, Duration::ZERO, 0);
    for (name, inputs) in [("seeded", seeded), ("worst", worst)] {
        let ([our_time, their_time], peak) = measure(&inputs);
        heap = heap.max(peak);
        let (count, ratio) = (inputs.len(), their_time.as_secs_f64() / our_time.as_secs_f64());
        println!("       MoneyGame, {count} {name} inputs: {our_time:.1?} against {their_time:.1?}, {ratio:.0} times faster");
        (ours, textbook) = (ours + our_time, textbook + their_time);
    }
    let (ratio, heap) = (textbook.as_secs_f64() / ours.as_secs_f64(), heap as f64 / 1e6);
    let met = ratio >= 25.0 && heap < 2.0;
    println!(
        "{} MoneyGame, summed: {ratio:.0} times faster (at least 25), {heap:.2} MB of heap (under 2)",
        if met { "met   " } else { "MISSED" }
    );
    ExitCode::from(u8::from(!met))
}
