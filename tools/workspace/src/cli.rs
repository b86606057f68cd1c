//! What every tool does at its two ends.

use crate::Workspace;
use anyhow::Result;
use lexopt::Error::UnexpectedOption;
use lexopt::Parser;
use std::process::ExitCode;

/// The exit status for a fault in the arguments.
const USAGE_STATUS: u8 = 2;

/// What a recipe of the justfile runs.
pub struct Recipe {
    pub name: &'static str,
    pub usage: &'static str,
    pub run: fn(&Workspace, Parser) -> Result<ExitCode>,
}

/// The whole of a tool's `main`. A fault in the arguments is followed by the recipe's usage.
pub fn main(recipes: &[Recipe]) -> ExitCode {
    let mut parser = Parser::from_env();
    let name = parser.value().unwrap_or_default();
    let Some(Recipe { usage, run, .. }) = recipes.iter().find(|recipe| name == recipe.name) else {
        for recipe in recipes {
            eprintln!("{}", recipe.usage);
        }
        return ExitCode::from(USAGE_STATUS);
    };
    let result = Workspace::of_package().and_then(|workspace| {
        crate::change::recover(&workspace)?;
        run(&workspace, parser)
    });
    match result.as_ref().err().and_then(|error| error.downcast_ref()) {
        Some(UnexpectedOption(flag)) if flag == "--help" || flag == "-h" => {
            println!("{usage}");
            ExitCode::SUCCESS
        }
        Some(fault) => {
            eprintln!("error: {fault}\n{usage}");
            ExitCode::from(USAGE_STATUS)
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

/// Success or failure.
pub fn status(succeeded: bool) -> ExitCode {
    ExitCode::from(u8::from(!succeeded))
}
