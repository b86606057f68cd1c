//! The clipboard programs of each system, found at run time.

use base64::prelude::{Engine, BASE64_STANDARD};
use std::env;
use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(5);
/// mosh cuts a request to the terminal at 16 KiB, which is about so many bytes before Base64.
pub const MAX_THROUGH_MOSH: usize = 12_000;

#[derive(Clone, Copy)]
enum Needs {
    /// The display server that this environment variable names.
    Display(&'static str),
    /// The user at this very machine; over SSH it would be the wrong clipboard.
    LocalSession,
}

const PROGRAMS: [(&str, &[&str], Needs); 5] = [
    ("wl-copy", &["--type", "text/plain"], Needs::Display("WAYLAND_DISPLAY")),
    ("xclip", &["-selection", "clipboard"], Needs::Display("DISPLAY")),
    ("xsel", &["--clipboard", "--input"], Needs::Display("DISPLAY")),
    ("pbcopy", &[], Needs::LocalSession),
    ("clip.exe", &[], Needs::LocalSession),
];

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_remote() -> bool {
    ["SSH_TTY", "SSH_CONNECTION", "SSH_CLIENT"].into_iter().any(is_set)
}

/// The program that took the text, if one did.
pub fn copy(text: &str) -> Option<&'static str> {
    let mut usable = PROGRAMS.into_iter().filter(|(_, _, needs)| match needs {
        Needs::Display(variable) => is_set(variable),
        Needs::LocalSession => !is_remote(),
    });
    usable.find(|(program, flags, _)| feed(program, flags, text) == Some(true)).map(|found| found.0)
}

fn feed(program: &str, flags: &[&str], text: &str) -> Option<bool> {
    // clip.exe reads the console's code page unless a byte order mark says otherwise.
    let bytes = match program == "clip.exe" && !text.is_ascii() {
        true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.as_bytes().to_vec(),
    };
    let mut command = Command::new(program);
    // pbcopy decodes by locale.
    command.args(flags).envs((program == "pbcopy").then_some(("LC_ALL", "en_US.UTF-8")));
    // Some stay behind to serve the clipboard, and must not hold our output open.
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    let mut input = child.stdin.take()?;
    let writer = std::thread::spawn(move || input.write_all(&bytes).is_ok());
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        match child.try_wait().ok()? {
            Some(status) => return Some(status.success() && writer.join().ok()?),
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
    child.kill().and_then(|()| child.wait()).ok().map(|_| false)
}

/// Over SSH, asks the user's terminal to set its clipboard. Terminals do not say whether they did.
pub fn ask_terminal(text: &str) -> bool {
    let request = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    let terminal = || File::options().write(true).open(workspace::platform::TERMINAL);
    is_remote()
        && terminal().and_then(|mut terminal| terminal.write_all(request.as_bytes())).is_ok()
}
