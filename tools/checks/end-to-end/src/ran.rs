//! A finished command, and assertions on it.

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // It may end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err]: [String; 2] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        // Whether a command waits, or has to build its tool first, depends on the other tests.
        let is_by_chance = |line: &&str| {
            ["cargo is waiting", "building the tool"].iter().any(|it| line.starts_with(it))
        };
        let lines = err.split_inclusive('\n');
        let err = lines.filter(|line| !is_by_chance(line)).collect();
        Self { code: output.status.code(), out, err }
    }

    #[track_caller]
    fn check(self, holds: bool, claim: &str) -> Self {
        assert!(holds, "it should {claim}; status {:?}\n{}\n{}", self.code, self.out, self.err);
        self
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        let holds = self.code == Some(0);
        self.check(holds, "pass")
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        let holds =
            self.code.is_some_and(|code| code != 0) && !self.err.contains("panicked at tools");
        self.check(holds, "fail, with no panic in the tools")
    }

    /// Any run of white space counts as one space.
    fn has(&self, text: &str) -> bool {
        let words = self.out.split_whitespace().chain(self.err.split_whitespace());
        Vec::from_iter(words).join(" ").contains(text)
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let holds = self.has(text);
        self.check(holds, &format!("say `{text}`"))
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        let holds = !self.has(text);
        self.check(holds, &format!("not say `{text}`"))
    }

    #[track_caller]
    pub fn prints(self, out: &str) -> Self {
        let holds = self.out == out;
        self.check(holds, &format!("print just {out:?}"))
    }
}
