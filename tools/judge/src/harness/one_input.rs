//! `just run` for a class whose cases are not in the notation that its program reads and prints.

use crate::cases::{file, Data, MAX_CASE_FILE};
use crate::kind::MARK;
use crate::problem::Problem;
use anyhow::{Context, Result};
use common_runtime::BAD_INPUT_STATUS;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::process::Stdio;
use workspace::display::USER_FOLDER;
use workspace::{files, platform};

/// Solves the input in `arguments`, or else on standard input, and gives the exit status.
pub(super) fn solve(problem: &Problem, arguments: &[String]) -> Result<usize> {
    let signature = problem.runner.kind.signature().context("only a class takes values in JSON")?;
    let mut text = arguments.join("\n");
    if arguments.is_empty() {
        if io::stdin().is_terminal() {
            eprintln!("Paste the input, then press {} on an empty line.", platform::END_OF_INPUT);
        }
        let bytes = files::read_limited(io::stdin(), 0, MAX_CASE_FILE);
        text = bytes.and_then(|bytes| text::decode(&bytes)).context("standard input")?;
    }
    let input = match file::parse_one(&text, signature, false) {
        Ok((input, _)) => Data::Held(input.into()),
        Err(fault) => {
            if arguments.is_empty() {
                eprintln!("error: {}", file::placed(&fault, &text, "standard input"));
            } else {
                eprintln!("error: {}", fault.cause);
            }
            return Ok(BAD_INPUT_STATUS as usize);
        }
    };

    let mut command = problem.solution.command(&USER_FOLDER);
    command.stdin(input.open()?).stdout(Stdio::piped());
    platform::kill_with_parent(&mut command);
    let mut child = command.spawn().context("cannot start the solution")?;
    let mut printed = BufReader::new(child.stdout.take().context("the solution has no output")?);
    // What the solution prints itself is shown as it comes, since it may never end.
    let mut line = Vec::new();
    while printed.read_until(b'\n', &mut line)? > 0 {
        if let Some((own, start)) = String::from_utf8_lossy(&line).split_once(MARK) {
            let answer = start.to_string() + &io::read_to_string(&mut printed)?;
            writeln!(io::stdout(), "{own}{}", signature.spell_answer(&answer))?;
        } else {
            io::stdout().write_all(&line)?;
        }
        line.clear();
    }
    let status = child.wait()?;
    let code = status.code().and_then(|code| usize::try_from(code).ok());
    code.with_context(|| format!("{} ended with {status}", problem.name))
}
