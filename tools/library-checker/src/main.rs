//! `cargo run -p library-checker -- PROGRAM CASES` judges a built example on a folder of cases,
//! with a checker if its problem has several right answers.

mod checkers;

use judge::settings::Limits;
use judge::Checker;
use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

/// The environment variable that tells this program, started again as a checker, which one to be.
const PROBLEM: &str = "LIBRARY_CHECKER_PROBLEM";
const TIME_LIMIT_MS: u64 = 5000;
const MEMORY_LIMIT_MB: u64 = 1024;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, cases, ..] = &arguments[..] else {
        eprintln!("usage: library-checker PROGRAM CASES");
        return ExitCode::from(2);
    };
    let own_name = || program.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let problem = env::var(PROBLEM).unwrap_or_else(|_| own_name());
    env::set_var(PROBLEM, &problem);
    let checker = checkers::ALL.iter().find(|(name, _)| *name == problem);
    let limits = Limits::given(Some(TIME_LIMIT_MS), Some(MEMORY_LIMIT_MB));
    judge::judge_program(program, cases, limits, checker.map(|&(_, check)| Checker::new(check)))
}
