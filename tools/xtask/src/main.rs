use std::process::ExitCode;
use xtask::{archive, listen, new, watch};

fn main() -> ExitCode {
    workspace::cli::main(&[archive::RECIPE, listen::RECIPE, new::RECIPE, watch::RECIPE])
}
