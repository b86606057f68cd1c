use std::process::ExitCode;
use xtask::{archive, bundle, copy, listen, new, watch};

fn main() -> ExitCode {
    judge::cli::main(&[
        archive::RECIPE,
        bundle::RECIPE,
        copy::RECIPE,
        listen::RECIPE,
        new::RECIPE,
        watch::RECIPE,
    ])
}
