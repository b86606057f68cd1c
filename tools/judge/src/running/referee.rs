//! A checker or an interactor: how each convention calls one, and what its exit means.
//!
//! A contestant's own function runs as a program too, by Kattis's convention, so that its hang or
//! crash cannot take the judge with it.

use super::{write_copy, Ended, Process, Program, Workdir, MAX_OUTPUT};
use crate::cases::Data;
use crate::functions::{Role, KATTIS_ACCEPTS, KATTIS_REJECTS, OWN_ANSWER, SCORE_FILE};
use crate::verdict::{Ruling, Verdict};
use anyhow::Result;
use common_runtime::report;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use text::{clip, excerpt};
use workspace::files::{self, MB};
use workspace::platform::{program_named, scratch_file};
use workspace::settings::{External, Limits, NamedFiles, Protocol};

/// Testlib's statuses for wrong answer, bad format, leftover output, points and an early end.
const TESTLIB_REJECTS: [i32; 5] = [1, 2, 4, 7, 8];
/// Testlib's status for partial points, which is no rejection in a scored problem.
const TESTLIB_POINTS: i32 = 7;
/// A Kattis validator may give a share of the case's points in place of a score.
const MULTIPLIER_FILE: &str = "score_multiplier.txt";
/// How much of each end of a checker's standard output is read.
const PRINTED_END: u64 = 4096;
/// An interpreter that fails exits with 1 or 2, as testlib does for a wrong answer, and says this.
const INTERPRETER_FAULTS: [&str; 8] = [
    "Traceback (most recent call last)",
    "SyntaxError",
    "IndentationError",
    "can't open file",
    "Exception in thread",
    "Syntax error",
    "cannot open",
    "Node.js v",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RefereeKind {
    Checker,
    Interactor,
}

impl Display for RefereeKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Checker { "the checker" } else { "the interactor" })
    }
}

pub(crate) struct Referee {
    kind: RefereeKind,
    program: Program,
    pub protocol: Protocol,
    gives_scores: bool,
}

/// The files of one call.
pub(crate) struct CallFiles(TempDir);

impl CallFiles {
    pub fn empty(workdir: &Workdir) -> Result<Self> {
        workdir.fresh_folder().map(Self)
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    fn input(&self) -> PathBuf {
        self.0.path().join("input")
    }

    fn answer(&self) -> PathBuf {
        self.0.path().join("answer")
    }

    /// The solution's output for a checker; the log of a testlib interactor.
    fn output(&self) -> PathBuf {
        self.0.path().join("output")
    }

    /// The feedback folder, with the separator that Kattis's convention wants at its end.
    fn feedback(&self) -> PathBuf {
        self.0.path().join("feedback").join("")
    }

    pub fn log(&self) -> Option<Vec<u8>> {
        fs::read(self.output()).ok()
    }
}

impl Referee {
    pub fn external(
        kind: RefereeKind,
        external: &External,
        folder: &Path,
        gives_scores: bool,
    ) -> Self {
        let External { program, arguments, protocol } = external.clone();
        let path = program_named(&program, folder);
        Self { kind, program: Program { arguments, ..Program::at(path) }, protocol, gives_scores }
    }

    /// The function in `tests/cases.rs`.
    pub fn own(kind: RefereeKind) -> Result<Self> {
        let role = if kind == RefereeKind::Checker { Role::Checker } else { Role::Interactor };
        let program = Program::in_role(role, &NamedFiles::default())?;
        Ok(Self { kind, program, protocol: Protocol::Kattis, gives_scores: true })
    }

    /// Writes the files of one call. A missing answer is an empty file.
    pub fn write_files(
        &self,
        workdir: &Workdir,
        input: &Data,
        answer: Option<&Data>,
    ) -> Result<CallFiles> {
        let call = CallFiles::empty(workdir)?;
        write_copy(&call.input(), input)?;
        write_copy(&call.answer(), answer.unwrap_or(&Data::Held(Vec::new())))?;
        fs::create_dir(call.feedback())?;
        Ok(call)
    }

    pub fn command(&self, workdir: &Workdir, call: &CallFiles) -> Command {
        let mut command = self.program.command(&workdir.folder);
        match (self.protocol, self.kind) {
            (Protocol::Testlib, _) => command.args([call.input(), call.output(), call.answer()]),
            (Protocol::Kattis, _) => command.args([call.input(), call.answer(), call.feedback()]),
            (Protocol::AtCoder, RefereeKind::Checker) => {
                command.args([call.input(), call.output()])
            }
            (Protocol::AtCoder, RefereeKind::Interactor) => &mut command,
        };
        command
    }

    /// Runs a checker. With no expected answer, the solution's own stands in for it.
    pub fn check(
        &self,
        workdir: &Workdir,
        input: &Data,
        expected: Option<&[u8]>,
        output: &[u8],
        limits: Limits,
    ) -> Result<Ruling> {
        let call = self.write_files(workdir, input, None)?;
        fs::write(call.answer(), expected.unwrap_or(output))?;
        fs::write(call.output(), output)?;
        let (mut command, mut stdout) = (self.command(workdir, &call), scratch_file()?);
        command.stdout(stdout.try_clone()?).envs(expected.is_none().then_some((OWN_ANSWER, "1")));
        command.stdin(match self.protocol {
            Protocol::Testlib | Protocol::AtCoder => Stdio::null(),
            Protocol::Kattis => File::open(call.output())?.into(),
        });
        let printed = || stdout.metadata().map_or(0, |file| file.len());
        let mut ended = match Process::start(command, limits.for_helpers(), workdir) {
            Ok(process) => process.wait(MAX_OUTPUT, printed)?,
            Err(error) => return Ok(self.fault(&format!("{error:#}"))),
        };
        if self.protocol == Protocol::AtCoder {
            // `vis` says on standard output what the others say on standard error, so it is moved there.
            ended.stderr = files::with_newline(&ended.stderr)
                + &String::from_utf8_lossy(&files::head_and_tail(&mut stdout, PRINTED_END)?);
        }
        Ok(self.ruling(&ended, &call))
    }

    pub(super) fn ruling(&self, ended: &Ended, call: &CallFiles) -> Ruling {
        let feedback = ["judgemessage.txt", "teammessage.txt"]
            .map(|name| fs::read(call.feedback().join(name)).unwrap_or_default());
        let said = String::from_utf8_lossy(&feedback.join(&b'\n')).into_owned() + &ended.stderr;
        let lines = said.lines().filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE"));
        let said = excerpt(lines.collect::<Vec<_>>().join("\n").trim());
        if let Some(Ruling { verdict, cause, .. }) = ended.passed_limit() {
            let what =
                if verdict == Verdict::TimeLimit { "it hangs" } else { "it exceeds a limit" };
            return self.fault(&format!("{what} ({cause})"));
        }
        if ended.reported(report::UNSOLVED) {
            return Ruling::new(
                Verdict::Unsolved,
                format!("write {} in tests/cases.rs", self.kind),
            );
        }
        let has_crashed = !said.starts_with("wrong")
            && INTERPRETER_FAULTS.iter().any(|words| said.contains(words));
        let is_right = match (self.protocol, ended.status.code()) {
            (_, Some(0)) if said.to_lowercase().starts_with("usage:") => {
                let advice =
                    r#"with `protocol = "atcoder"`, `vis` is a checker and `tester` an interactor"#;
                return self.fault(&format!("it printed its usage; {advice}\n{said}"));
            }
            (Protocol::AtCoder, Some(0)) => match score_line(&ended.stderr) {
                Some(score) if score.parse() != Ok(0.0) => true,
                Some(_) if has_crashed => return self.fault(&said),
                Some(_) => false,
                None => return self.fault(format!("it printed no `Score = N`\n{said}").trim_end()),
            },
            (Protocol::Testlib, Some(0)) => true,
            (Protocol::Testlib, Some(TESTLIB_POINTS)) if self.gives_scores => true,
            (Protocol::Testlib, Some(code)) if TESTLIB_REJECTS.contains(&code) && !has_crashed => {
                false
            }
            (Protocol::Kattis, Some(code)) if code == i32::from(KATTIS_ACCEPTS) => true,
            (Protocol::Kattis, Some(code)) if code == i32::from(KATTIS_REJECTS) => false,
            _ => {
                return self
                    .fault(format!("{}, which is no verdict\n{said}", ended.status).trim_end())
            }
        };
        match (is_right, said.is_empty()) {
            (true, _) => self.acceptance(&ended.stderr, call),
            (false, true) => Ruling::new(Verdict::WrongAnswer, format!("{} rejects it", self.kind)),
            (false, false) => {
                Ruling::new(Verdict::WrongAnswer, format!("{} rejects it: {said}", self.kind))
            }
        }
    }

    fn acceptance(&self, stderr: &str, call: &CallFiles) -> Ruling {
        let text = match self.protocol {
            Protocol::Testlib | Protocol::Kattis if !self.gives_scores => None,
            Protocol::Testlib => {
                let points = stderr.lines().rev().find_map(|line| line.strip_prefix("points "));
                points.and_then(|rest| rest.split_whitespace().next()).map(String::from)
            }
            Protocol::Kattis => [SCORE_FILE, MULTIPLIER_FILE]
                .iter()
                .find_map(|name| files::read_text(&call.feedback().join(name), MB).ok()),
            Protocol::AtCoder => score_line(stderr).map(String::from),
        };
        let Some(text) = text else { return Ruling::default() };
        match text.trim().parse::<f64>() {
            Ok(score) if score.is_finite() => {
                Ruling { score: Some(score).filter(|_| self.gives_scores), ..Ruling::default() }
            }
            _ => {
                self.fault(&format!("its score `{}` is not a finite number", clip(text.trim(), 40)))
            }
        }
    }

    pub fn fault(&self, what: &str) -> Ruling {
        Ruling::new(Verdict::JudgeError, format!("{} fails: {what}", self.kind))
    }
}

/// The N of the last line `Score = N`. An earlier one may quote the solution's output.
fn score_line(printed: &str) -> Option<&str> {
    printed.lines().rev().find_map(|line| line.strip_prefix("Score =")).map(str::trim)
}
