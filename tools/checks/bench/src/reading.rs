//! Reading: the scanner, and case files.

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{race, Report};
use end_to_end::heap;
use judge::cases::{Needs, Suite};
use judge::literal::{Signature, Type};
use judge::{Kind, Random};
use proconio::source::once::OnceSource;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::BufReader;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

const COUNT: usize = 1_000_000;
const SHAPES: [(&str, fn(&mut Random) -> i64); 3] = [
    ("up to 1e6", |random| random.range(1..=1_000_000)),
    ("up to 1e9", |random| random.range(1..=1_000_000_000)),
    ("of any sign and length", |random| random.range(i64::MIN..=i64::MAX) >> random.range(0..64)),
];

pub fn scanner(report: &mut Report) {
    for (shape, draw) in SHAPES {
        let numbers = Random::new(1).vec(COUNT..=COUNT, draw);
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, Vec::from_iter(numbers.iter().map(i64::to_string)).join(" ")).unwrap();
        let open = || File::open(&file).unwrap();
        assert!(common::Scanner::new(open()).vec::<i64>(COUNT) == numbers);
        let check = |read: Vec<i64>| assert_eq!(black_box(&read).last(), numbers.last());
        let [ours, proconio, split] = race(
            21,
            [
                &mut || check(common::Scanner::new(open()).vec(COUNT)),
                &mut || {
                    proconio::input!(from OnceSource::new(BufReader::new(open())), read: [i64; COUNT]);
                    check(read);
                },
                &mut || {
                    let text = fs::read_to_string(&file).unwrap();
                    check(
                        text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect(),
                    );
                },
            ],
        );
        report.speed(
            &format!("scanner against proconio, integers {shape}"),
            [ours, proconio],
            AtLeast(1.0),
        );
        report.speed(
            &format!("scanner against split and parse, integers {shape}"),
            [ours, split],
            AtLeast(1.0),
        );
    }
}

pub fn case_files(report: &mut Report) {
    let kind = Kind::Class(Signature::new(vec![Type::INT.array(), Type::Text], Type::LONG));
    let folder = tempfile::tempdir().unwrap();
    let [large, small] = [50_000, 5_000].map(|count| {
        let case =
            |n| format!("{n})\n{{{}}}\n\"text\"\nReturns: {n}\nWhy.\n\n", ["12345"; 20].join(", "));
        let path = folder.path().join(format!("{count}.txt"));
        fs::write(&path, String::from_iter((0..count).map(case))).unwrap();
        let kind = &kind;
        move || assert_eq!(Suite::load(&path, kind, Needs::Answers).cases.len(), count)
    });
    let what = "a case file ten times larger";
    report.cost(what, race(15, [&mut &large, &mut &small]), AtMost(12.0));
    let ratio = heap::peak(&large).1 as f64 / heap::peak(&small).1 as f64;
    report.figure(what, ratio, "times the heap", AtMost(12.0));
}
