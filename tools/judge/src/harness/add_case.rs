//! `just case`: takes a case from a paste, a pipe or the editor, checks it and saves it.

use super::paste;
use crate::cases::{file, Data, Expected, Needs, MAX_DATA_FILE, SEPARATOR};
use crate::job::Outcome;
use crate::problem::Problem;
use crate::save::{save, Saved, Source};
use anyhow::{bail, ensure, Context, Result};
use std::fs;
use std::io::{self, IsTerminal};
use text::literal::Type;
use workspace::display::{say, shown};
use workspace::platform::END_OF_INPUT;
use workspace::{editor, files, Member, Workspace};

const SOURCE: Source = Source { stem: "mine", heading: "# Added by `just case`.", replaces: None };

pub(super) fn add(
    place: &(Workspace, Member),
    problem: &Problem,
    has_answer: bool,
    in_editor: bool,
) -> Result<Outcome> {
    let draft = place.0.state().join("drafts").join(&problem.name).join("case.txt");
    let (text, origin) = if in_editor {
        // A draft that was refused last time is opened again, so that nothing typed is lost.
        if !draft.exists() {
            files::write_file(&draft, template(problem, has_answer).as_bytes())?;
        }
        let status = editor::command(&draft)?.status().context("cannot start the editor")?;
        ensure!(status.success(), "the editor failed ({status}), so nothing is saved");
        (files::read_text(&draft, MAX_DATA_FILE)?, shown(&draft))
    } else {
        (paste_of(&request(problem, has_answer))?, "standard input".to_string())
    };
    let read = read(problem, &text, &origin, has_answer, !in_editor);
    let kept = if in_editor { "; `just case --edit` opens it again" } else { "" };
    let (input, expected) = read.with_context(|| format!("not saved{kept}"))?;

    match save(place, problem, &SOURCE, input.as_bytes(), &expected)? {
        Saved::In(path) => {
            say(format_args!("saved in {}; next: `just test {}`", shown(&path), problem.name))
        }
        Saved::Already(case) => {
            bail!("not saved: this input is already the case at {}", case.location)
        }
    }
    paste::warn_of_odd_space(&input, "the input");
    if let Expected::Answer(Data::Held(answer)) = &expected {
        paste::warn_of_odd_space(&String::from_utf8_lossy(answer), "the answer");
    }
    if in_editor {
        fs::remove_file(draft)?;
    }
    Ok(Outcome::Passed)
}

fn request(problem: &Problem, has_answer: bool) -> String {
    match problem.runner.kind.signature() {
        Some(signature) if has_answer => {
            let label = file::answer_label(signature.notation);
            format!(
                "the arguments {}, then `{label}` and the answer",
                Type::tuple(&signature.params)
            )
        }
        Some(signature) => format!("the arguments {}", Type::tuple(&signature.params)),
        None => "the input".to_string(),
    }
}

fn template(problem: &Problem, has_answer: bool) -> String {
    if let Some(signature) = problem.runner.kind.signature() {
        let label = file::answer_label(signature.notation);
        let returns = if has_answer { format!("{label} \n") } else { String::new() };
        format!("# Write {}.\n\n{returns}", request(problem, has_answer))
    } else if has_answer && problem.needs == Needs::Answers {
        format!("\n{SEPARATOR}\n")
    } else {
        String::new()
    }
}

fn paste_of(what: &str) -> Result<String> {
    if io::stdin().is_terminal() {
        eprintln!("Paste {what}, then press {END_OF_INPUT} on an empty line.");
    }
    let bytes = files::read_limited(io::stdin(), 0, MAX_DATA_FILE);
    bytes.and_then(|bytes| text::decode(&bytes)).context("standard input")
}

fn read(
    problem: &Problem,
    text: &str,
    origin: &str,
    has_answer: bool,
    may_ask: bool,
) -> Result<(String, Expected)> {
    if let Some(signature) = problem.runner.kind.signature() {
        return file::parse_one(text, signature, has_answer)
            .map_err(|fault| file::placed(&fault, text, origin));
    }
    let (input, answer) =
        if has_answer { paste::split(text)? } else { (files::with_newline(text), None) };
    // A blank line is an input too, if it comes with an answer.
    if input.is_empty() || answer.is_none() {
        paste::require_text(&input, "the input")?;
    }
    let answer = match answer {
        Some(answer) => answer,
        None if !has_answer => return Ok((input, Expected::Unchecked)),
        None if problem.needs == Needs::Inputs => return Ok((input, Expected::ByReferee)),
        None if may_ask && io::stdin().is_terminal() => {
            files::with_newline(&paste_of("the answer")?)
        }
        None => {
            bail!("{origin} has no answer: put a line `{SEPARATOR}` before it, or give --no-answer")
        }
    };
    paste::require_text(&answer, "the answer")?;
    Ok((input, Expected::Answer(Data::Held(answer.into()))))
}
