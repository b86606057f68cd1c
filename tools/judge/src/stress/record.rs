//! Adds a failing input to the problem's cases.

use crate::cases::{file, Suite, MAX_CASE_FILE};
use crate::compare;
use crate::problem::Problem;
use crate::solver::Kind;
use crate::text::{self, shown};
use anyhow::{anyhow, Result};

/// Saves the case unless its input is already there, and says which.
pub(super) fn record(problem: &Problem, input: &str, expected: &[u8]) -> Result<String> {
    let suite = Suite::load(&problem.testdata, &problem.kind);
    for case in &suite.cases {
        let known = case.input.bytes()?;
        let same = match problem.kind {
            Kind::Class(_) => *known == *input.as_bytes(),
            Kind::Stdio => compare::split(&known).eq(compare::split(input.as_bytes())),
        };
        if same {
            return Ok(format!("this input is already the case at {}", case.location));
        }
    }
    let path = match &problem.kind {
        Kind::Class(signature) => {
            let path = problem.testdata.join("found.txt");
            let old = match path.exists() {
                true => text::read_text(&path, MAX_CASE_FILE)?,
                false => "# Found by `just stress`; the answers are the reference's.\n".to_string(),
            };
            let is_free = |n: &usize| !old.lines().any(|line| line.trim() == format!("{n})"));
            let label = (0..).find(is_free).unwrap_or_default().to_string();
            let case = file::spell(&label, input, &String::from_utf8_lossy(expected));
            let new = format!("{}\n\n{case}", old.trim_end());
            file::parse(&new, signature).map_err(|fault| {
                let line = text::line_of(&new, fault.offset);
                anyhow!("not saved: {}:{line}: {}", shown(&path), fault.cause)
            })?;
            text::write_file(&path, new.as_bytes())?;
            path
        }
        Kind::Stdio => {
            let named = |n, extension| problem.testdata.join(format!("found-{n}.{extension}"));
            let is_free = |n: &usize| ["in", "out", "ans"].iter().all(|e| !named(*n, *e).exists());
            let number = (1..).find(is_free).unwrap_or_default();
            text::write_file(&named(number, "out"), expected)?;
            text::write_file(&named(number, "in"), input.as_bytes())?;
            named(number, "in")
        }
    };
    Ok(format!("saved in {}; `just test {}` fails until it is fixed", shown(&path), problem.name))
}
