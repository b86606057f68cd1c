//! A command that runs on while a test acts, such as `just watch`.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};
use workspace::platform::Group;

/// Long enough to build a tool on a slow machine. Only a failing test waits so long.
const TIMEOUT: Duration = Duration::from_secs(300);

/// A running command. It is ended, with all that it started, when this is dropped.
pub struct Started {
    group: Option<Group>,
    lines: Mutex<Receiver<String>>,
}

impl Started {
    pub fn of(mut command: Command) -> Self {
        let ((reader, writer), (sender, lines)) = (io::pipe().unwrap(), mpsc::channel());
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let group = Some(Group::spawn(&mut command).unwrap());
        thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { group, lines: Mutex::new(lines) }
    }

    /// What it prints from now until a line with this text, inclusive.
    #[track_caller]
    pub fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.lock().unwrap().recv_timeout(TIMEOUT) {
            seen = seen + &line + "\n";
            if line.contains(text) {
                return seen;
            }
        }
        panic!("it should say `{text}`:\n{seen}");
    }

    /// Kills it with no warning.
    pub fn kill(mut self) {
        self.group = None;
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        if let Some(group) = self.group.take() {
            group.cancel();
        }
    }
}

/// Waits until `check` gives something.
#[track_caller]
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(found) = check() {
            return found;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("never saw {what}");
}
