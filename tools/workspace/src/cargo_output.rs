//! Runs cargo in silence, but for telling when it waits for a lock. `tools/launcher` includes this file
//! too, so it uses only std.

use std::io::{self, BufRead, BufReader};
use std::process::{ChildStderr, Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Two cargo commands at once often wait for each other, but not for so long.
const NOTICEABLE_WAIT: Duration = Duration::from_secs(1);

/// Runs a cargo command to its end. Its standard error is kept from the first error on.
pub fn output_of(cargo: &mut Command) -> io::Result<Output> {
    cargo.env("CARGO_TERM_QUIET", "false").env("CARGO_TERM_COLOR", "never");
    let mut cargo =
        cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stderr = cargo.stderr.take().ok_or(io::ErrorKind::BrokenPipe)?;
    let listener = thread::spawn(|| listen(stderr));
    let output = cargo.wait_with_output()?;
    let said = listener.join().unwrap_or_default();
    let first_error = said.iter().position(|line| line.starts_with("error")).unwrap_or(0);
    Ok(Output { stderr: said[first_error..].join("\n").into(), ..output })
}

/// Gives cargo's lines when it has ended, and meanwhile passes on any that it is stuck at.
fn listen(stderr: ChildStderr) -> Vec<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let read = BufReader::new(stderr).split(b'\n').map_while(Result::ok);
        read.map(|line| String::from_utf8_lossy(&line).into_owned())
            .try_for_each(|it| sender.send(it))
    });
    let (mut said, mut waiting) = (Vec::new(), None);
    loop {
        match lines.recv_timeout(NOTICEABLE_WAIT) {
            Ok(line) => {
                waiting = line.trim().strip_prefix("Blocking ").map(String::from);
                said.push(line);
            }
            Err(RecvTimeoutError::Timeout) => {
                if let Some(waiting) = waiting.take() {
                    eprintln!("cargo is {waiting}; an editor or another command is using it");
                }
            }
            Err(RecvTimeoutError::Disconnected) => return said,
        }
    }
}
