//! The calls that print integers, against the quick printer that a contestant would write by hand.

use crate::measure::Target::AtMost;
use crate::measure::{race, Report};
use common::{chance::Random, Output};
use std::fs::{self, File};
use std::io::{BufWriter, Write};

const COUNT: usize = 10_000_000;
const COLUMNS: usize = 1000;

/// Prints rows of so many numbers, a digit at a time.
fn by_hand(file: File, numbers: &[u64], columns: usize) {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    for row in numbers.chunks(columns) {
        for (column, &number) in row.iter().enumerate() {
            let (mut text, mut start, mut rest) = ([b' '; 21], 20, number);
            if column + 1 == row.len() {
                text[start] = b'\n';
            }
            loop {
                start -= 1;
                text[start] = b'0' + (rest % 10) as u8;
                rest /= 10;
                if rest == 0 {
                    break;
                }
            }
            out.write_all(&text[start..]).unwrap();
        }
    }
}

pub fn integers(report: &mut Report) {
    let mut random = Random::with_seed(1);
    let numbers = Vec::from_iter((0..COUNT).map(|_| random.below(1_000_000_000)));
    let folder = tempfile::tempdir().unwrap();
    let [ours, theirs] = ["ours", "theirs"].map(|name| folder.path().join(name));
    let calls: [(&str, usize, f64, fn(&mut Output, &[u64])); 4] = [
        ("line", 1, 1.2, |out, numbers| numbers.iter().for_each(|number| out.line(number))),
        ("grid", COLUMNS, 1.2, |out, numbers| out.grid(numbers.chunks(COLUMNS))),
        ("lines", 1, 1.5, |out, numbers| out.lines(numbers)),
        ("list", COUNT, 1.55, |out, numbers| out.list(numbers)),
    ];
    for (name, columns, bound, print) in calls {
        let mut by_call = || print(&mut Output::new(File::create(&ours).unwrap()), &numbers);
        let times = race(
            7,
            [&mut by_call, &mut || by_hand(File::create(&theirs).unwrap(), &numbers, columns)],
        );
        assert!(fs::read(&ours).unwrap() == fs::read(&theirs).unwrap());
        report.cost(
            &format!("out.{name} on 1e7 integers against a digit loop"),
            times,
            AtMost(bound),
        );
    }
}
