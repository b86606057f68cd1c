//! `just bench [GROUP...]`: each target as a ratio to a baseline measured in the same run.
//! docs/performance.md has the method and the figures.

mod atcoder;
mod bitmask;
mod everyday;
mod flow_shapes;
mod library;
mod measure;
mod printing;
mod programs;
mod reading;
mod recurrences;
mod shapes;

use measure::Report;
use std::process::ExitCode;

const GROUPS: &[(&str, fn(&mut Report))] = &[
    ("money-game", programs::money_game),
    ("fifteen", programs::fifteen),
    ("memo", recurrences::salesman),
    ("memo", recurrences::dense),
    ("memo", recurrences::rolling),
    ("memo", recurrences::knapsack),
    ("memo", recurrences::scattered),
    ("memo", recurrences::neighbours_then_spread),
    ("memo", recurrences::many_small),
    ("memo", bitmask::sparse_game),
    ("bit-sets", bitmask::wide_bit_set),
    ("bit-sets", bitmask::subset_convolution_memory),
    ("library", library::shortest_paths),
    ("library", library::hash_map),
    ("library", library::primes),
    ("library", shapes::linear_programmes),
    ("library", shapes::automaton_steps),
    ("library", shapes::small_arguments),
    ("ac-library", atcoder::maximum_flow),
    ("ac-library", atcoder::cheapest_flow),
    ("ac-library", atcoder::strong_components),
    ("ac-library", atcoder::suffixes),
    ("flow-shapes", flow_shapes::corridors),
    ("flow-shapes", flow_shapes::chains),
    ("flow-shapes", flow_shapes::doubling),
    ("full-size", programs::examples),
    ("scanner", reading::scanner),
    ("printing", printing::integers),
    ("case-files", reading::case_files),
    ("judging", programs::judging),
    ("interactive", programs::interactive),
    ("stress", programs::stress),
    ("edit", everyday::edit_and_bundle),
    ("watch", everyday::watch),
    ("scale", everyday::two_hundred_problems),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let mut names: Vec<_> = GROUPS.iter().map(|(name, _)| *name).collect();
    names.dedup();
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
