//! The commands that judge: each finds the problem, has cargo build it, and starts what cargo names.

mod commands;

use commands::{case, debug, run, stress, test};
use std::process::ExitCode;

fn main() -> ExitCode {
    judge::cli::main(&[test::RECIPE, run::RECIPE, stress::RECIPE, case::RECIPE, debug::RECIPE])
}
