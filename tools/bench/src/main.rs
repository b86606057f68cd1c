//! `just bench [GROUP...]`: each target as a ratio to a baseline measured in the same run.
//! docs/performance.md has the method and the figures.

mod everyday;
mod measure;
mod programs;
mod reading;

use measure::Report;
use std::process::ExitCode;

const GROUPS: [(&str, fn(&mut Report)); 8] = [
    ("money-game", programs::money_game),
    ("fifteen", programs::fifteen),
    ("scanner", reading::scanner),
    ("case-files", reading::case_files),
    ("judging", programs::judging),
    ("stress", programs::stress),
    ("edit", everyday::edit_and_bundle),
    ("scale", everyday::two_hundred_problems),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let names = GROUPS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("error: `{unknown}` is not one of: {}", names.join(", "));
        return ExitCode::from(2);
    }
    let mut report = Report::default();
    for (name, group) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            group(&mut report);
        }
    }
    ExitCode::from(u8::from(report.has_missed))
}
