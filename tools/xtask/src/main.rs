use judge::command;
use judge::workspace::Workspace;
use std::process::ExitCode;
use xtask::{bundle, copy, listen, new};

fn main() -> ExitCode {
    let mut parser = lexopt::Parser::from_env();
    let name = parser.value().unwrap_or_default();
    let (run, usage): (fn(&Workspace, _) -> _, _) = match name.to_str() {
        Some("bundle") => (bundle::command, bundle::USAGE),
        Some("copy") => (copy::command, bundle::USAGE),
        Some("listen") => (listen::command, listen::USAGE),
        Some("new") => (new::command, new::USAGE),
        _ => {
            return command::exit_code(Err(anyhow::anyhow!("usage: xtask bundle|copy|new|listen")))
        }
    };
    command::run(usage, |workspace| run(workspace, parser))
}
