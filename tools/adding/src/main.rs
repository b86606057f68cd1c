use adding::{archive, listen, new, watch};
use std::process::ExitCode;

fn main() -> ExitCode {
    workspace::cli::main(&[archive::RECIPE, listen::RECIPE, new::RECIPE, watch::RECIPE])
}
