//! The commands that make a submission. They stand apart from `adding`'s, so that the first one in a
//! contest need not wait for the HTML parser and the file watcher to be built.

mod bundle;
mod copy;
mod submit;

fn main() -> std::process::ExitCode {
    workspace::cli::main(&[bundle::RECIPE, copy::RECIPE, submit::RECIPE])
}
