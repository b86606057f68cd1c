//! What every command does at its two ends.

use crate::workspace::Workspace;
use anyhow::Result;
use lexopt::Error::UnexpectedOption;
use std::process::ExitCode;

/// Runs a tool's command on its workspace. A fault in the arguments is followed by `usage`.
pub fn run(usage: &str, command: impl FnOnce(&Workspace) -> Result<ExitCode>) -> ExitCode {
    let result = Workspace::of_tool().and_then(|workspace| command(&workspace));
    match result.as_ref().err().and_then(|error| error.downcast_ref()) {
        Some(UnexpectedOption(flag)) if flag == "--help" || flag == "-h" => {
            println!("{usage}");
            ExitCode::SUCCESS
        }
        Some(fault) => {
            eprintln!("error: {fault}\n{usage}");
            ExitCode::from(2)
        }
        None => exit_code(result),
    }
}

/// Shows an error as one message, with no trace.
pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
