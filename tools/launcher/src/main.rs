//! The justfile's shell. `just` calls it in the workspace's root, as `launcher LINE RECIPE ARG...`.
//!
//! A line that names a tool runs that tool on the recipe's name and arguments. Any other line goes to
//! the system's shell, so that a recipe of your own works as usual.

mod cache;
mod cargo;
#[path = "../../workspace/src/cargo_output.rs"]
mod cargo_output;
mod system;

use std::ffi::OsString;
use std::process::{Command, ExitCode};
use std::{env, io};

const TOOLS: [&str; 3] = ["testing", "submitting", "adding"];

fn main() -> ExitCode {
    let mut arguments = env::args_os().skip(1);
    let line = arguments.next().unwrap_or_default().to_string_lossy().into_owned();
    let started = command(&line, arguments.collect()).and_then(system::exec);
    started.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn command(line: &str, arguments: Vec<OsString>) -> io::Result<Command> {
    forget_cargo_run();
    let mut command;
    if TOOLS.contains(&line) {
        let root = env::current_dir()?;
        command = Command::new(cache::up_to_date(&root, line)?);
        command.args(arguments).current_dir(env::var_os("JUST_STARTED_IN").unwrap_or(".".into()));
        command.env("CARGO_MANIFEST_DIR", root.join("tools").join(line));
        command.env("JUST_LAUNCHER", env::current_exe()?);
    } else if line == "bench" {
        command = cargo::command("run");
        command
            .args(["--quiet", "--release", "--package=bench", "--"])
            .args(arguments.iter().skip(1));
    } else if line == "just --list --unsorted" {
        command = Command::new(env::var_os("JUST_PROGRAM").unwrap_or("just".into()));
        command.args(["--list", "--unsorted"]);
    } else {
        command = system::shell(line, &arguments);
    }
    Ok(command)
}

/// What `cargo run` set for this program is not meant for those that it starts.
fn forget_cargo_run() {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            env::remove_var(name);
        }
    }
    system::forget_library_path();
}
