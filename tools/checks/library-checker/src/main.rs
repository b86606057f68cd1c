//! `cargo run -p library-checker -- EXAMPLES DATA` judges the built examples in one folder. `DATA` has
//! a folder of cases for each problem, which must have an example of the same name.

mod checkers;

use judge::Checker;
use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use workspace::settings::Limits;

/// The environment variable that tells this program, started again as a checker, which one to be.
const PROBLEM: &str = "LIBRARY_CHECKER_PROBLEM";
const TIME_LIMIT_MS: u64 = 5000;
const MEMORY_LIMIT_MB: u64 = 1024;

fn main() -> ExitCode {
    if let Ok(problem) = env::var(PROBLEM) {
        return judge(&problem, Path::new(""), Path::new(""));
    }
    let arguments: Vec<_> = env::args_os().skip(1).flat_map(std::path::absolute).collect();
    let [examples, data] = &arguments[..] else {
        eprintln!("usage: library-checker EXAMPLES DATA");
        return ExitCode::from(2);
    };
    let entries = data.read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.map(|it| it.path()).filter(|it| it.is_dir()).collect();
    folders.sort();
    let mut failed = 0;
    for folder in &folders {
        let problem = folder.file_name().unwrap_or_default().to_string_lossy();
        env::set_var(PROBLEM, &*problem);
        let program = examples.join(format!("{problem}{}", env::consts::EXE_SUFFIX));
        // The judge's own repository keeps the inputs in `in`, beside its programs.
        let cases = Some(folder.join("in")).filter(|it| it.is_dir()).unwrap_or(folder.clone());
        failed += usize::from(judge(&problem, &program, &cases) != ExitCode::SUCCESS);
    }
    println!("{} passed, {failed} failed", folders.len() - failed);
    workspace::cli::status(failed == 0 && !folders.is_empty())
}

fn judge(problem: &str, program: &Path, cases: &Path) -> ExitCode {
    let checker = checkers::ALL.iter().find(|(name, _)| *name == problem);
    let limits = Limits::given(Some(TIME_LIMIT_MS), Some(MEMORY_LIMIT_MB));
    judge::judge_program(program, cases, limits, checker.map(|&(_, check)| Checker::new(check)))
}
