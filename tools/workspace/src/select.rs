//! Which problem the user means, by as little as they care to type.

use crate::contest::{is_letter, lettered};
use crate::display::{suggestion, USER_FOLDER};
use crate::files::{canonical, files_below, write_file};
use crate::{MainFile, Member, Workspace, ARCHIVE};
use anyhow::{bail, Context, Result};
use std::fs;
use std::path::Path;

/// The file in the tools' state that holds the folder of the problem which was tested last.
const TESTED_LAST: &str = "tested-last.txt";
/// An environment variable that is set for a test which the user did not ask for.
pub const UNASKED_TEST: &str = "JUDGE_UNASKED_TEST";

impl Workspace {
    /// The problem that a command means: the one named, or else the one that the user stands in, or
    /// else the one edited last. Unless it was typed in full, it is named on standard error.
    pub fn choose(&self, given: Option<&str>) -> Result<Member> {
        let (problem, why) = match (given, self.problem_here()?) {
            (Some(given), _) => (self.find(given)?, ""),
            (None, Some(here)) => return Ok(here),
            (None, None) => (self.edited_last()?, ", edited last"),
        };
        if given.map(|given| given.trim_end_matches(['/', '\\'])) != Some(&problem.name) {
            eprintln!("problem {problem}{why}");
        }
        Ok(problem)
    }

    /// [`choose`](Self::choose) for a command that cannot be taken back. A formatter or a
    /// new problem changes files' times too, so the problem edited last must also be the one tested last.
    pub fn choose_strictly(&self, given: Option<&str>) -> Result<Member> {
        if given.is_none() && self.problem_here()?.is_none() && self.problems()?.len() > 1 {
            let edited = self.edited_last()?;
            match self.tested_last()? {
                Some(tested) if tested == edited => {}
                Some(tested) => bail!(
                    "name the problem: {tested} was tested last, but {edited} was edited last"
                ),
                None => bail!(
                    "name the problem: {edited} was edited last, but `just test {edited}` was not \
                     the last test"
                ),
            }
        }
        self.choose(given)
    }

    /// Notes which problem is being tested. It is `None` for a run of several.
    pub fn record_test(&self, problem: Option<&Member>) -> Result<()> {
        if std::env::var_os(UNASKED_TEST).is_some() {
            return Ok(());
        }
        let folder = problem.map(|problem| problem.folder.to_string_lossy()).unwrap_or_default();
        write_file(&self.state().join(TESTED_LAST), folder.as_bytes())
    }

    fn tested_last(&self) -> Result<Option<Member>> {
        let folder = fs::read_to_string(self.state().join(TESTED_LAST)).unwrap_or_default();
        Ok(self.problems()?.into_iter().find(|problem| problem.folder == Path::new(&folder)))
    }

    /// The problem in whose folder, or among whose cases, the user stands.
    pub fn problem_here(&self) -> Result<Option<Member>> {
        let here = canonical(&*USER_FOLDER).unwrap_or_default();
        if here == self.root {
            return Ok(None);
        }
        let holds = |problem: &Member| {
            here.starts_with(&problem.folder) || here.starts_with(problem.testdata())
        };
        Ok(self.problems()?.into_iter().rfind(holds))
    }

    fn edited_last(&self) -> Result<Member> {
        let edited = |problem: &Member| {
            let sources = ["src", "tests"].map(|part| files_below(&problem.folder.join(part)));
            let files = sources.into_iter().flatten().chain([problem.manifest_path()]);
            files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()
        };
        let last = self.problems()?.into_iter().max_by_key(edited);
        last.context("the workspace has no problems; `just new` adds one")
    }

    /// The problem with this folder, package, class, letter or start of a name.
    pub fn find(&self, given: &str) -> Result<Member> {
        if let Some(problem) = self.try_find(given)? {
            return Ok(problem);
        }
        if self.root.join(ARCHIVE).join(given).exists() {
            bail!("`{given}` is archived; `just archive --undo {given}` brings it back");
        }
        if self.with_letter(given)?.is_some() {
            bail!("no problem is named `{given}` in the current contest; for another, type more of its name, or `./{given}`");
        }
        let problems = self.problems()?;
        let names = problems.iter().map(Member::short_name);
        bail!("no problem is named `{given}`{}", suggestion(given, names))
    }

    /// The problem that [`find`](Self::find) would give, or `None` if nothing matches.
    pub fn try_find(&self, given: &str) -> Result<Option<Member>> {
        if let Some(meant) = self.with_letter(given)? {
            return sole(given, meant);
        }
        match self.find_exactly(given)? {
            Some(problem) => Ok(Some(problem)),
            None => by_name(&self.problems()?, given),
        }
    }

    /// The problems that a word means, if it is a letter and there is a contest.
    fn with_letter(&self, given: &str) -> Result<Option<Vec<Member>>> {
        let letter = given.to_lowercase();
        Ok(if is_letter(&letter) { lettered(&self.problems()?, &letter) } else { None })
    }

    /// The problem with just this folder, package or class.
    pub fn find_exactly(&self, given: &str) -> Result<Option<Member>> {
        let (problems, name) = (self.problems()?, given.trim_end_matches(['/', '\\']));
        let from_here = self.name_of(&USER_FOLDER.join(given));
        let rules: [&dyn Fn(&Member) -> bool; 5] = [
            &|problem| Some(&problem.name) == from_here.as_ref(),
            &|problem| problem.name == name,
            &|problem| problem.short_name() == name,
            &|problem| problem.package().is_ok_and(|package| package == name),
            // `A` is a letter before it is the class of a problem named `a-`.
            &|problem| name.len() > 1 && MainFile::of(problem).has_class(name),
        ];
        by_first_rule(&problems, given, &rules)
    }

    /// The name of a folder such as a contest's, and the problems below it, if it has any.
    pub fn folder_of_problems(&self, given: &str) -> Result<Option<(String, Vec<Member>)>> {
        if self.with_letter(given)?.is_some_and(|meant| !meant.is_empty()) {
            return Ok(None);
        }
        let candidates = [USER_FOLDER.join(given), self.root.join(given)];
        let folder = candidates.iter().find(|folder| folder.is_dir());
        let Some(name) = folder.and_then(|folder| self.name_of(folder)) else { return Ok(None) };
        let mut problems = self.problems()?;
        problems.retain(|problem| problem.is_within(&name) && problem.name != name);
        Ok((!problems.is_empty()).then_some((name, problems)))
    }
}

fn sole(given: &str, mut matching: Vec<Member>) -> Result<Option<Member>> {
    if matching.len() > 1 {
        let names: Vec<_> = matching.iter().map(Member::to_string).collect();
        bail!("`{given}` could mean any of these; name one:\n    {}", names.join("\n    "));
    }
    Ok(matching.pop())
}

/// The one problem that the first rule which fits any of them picks.
fn by_first_rule(
    problems: &[Member],
    given: &str,
    rules: &[&dyn Fn(&Member) -> bool],
) -> Result<Option<Member>> {
    let fitting = |rule: &&dyn Fn(&Member) -> bool| {
        Vec::from_iter(problems.iter().filter(|it| rule(it)).cloned())
    };
    sole(given, rules.iter().map(fitting).find(|found| !found.is_empty()).unwrap_or_default())
}

/// The problem with this name or last part of a name, or else the only one whose name starts so.
pub fn by_name(problems: &[Member], given: &str) -> Result<Option<Member>> {
    let start = given.to_lowercase();
    let is_named = |it: &Member| it.name == given || it.short_name() == given;
    let starts_so =
        |it: &Member| it.name.starts_with(&start) || it.short_name().starts_with(&start);
    by_first_rule(problems, given, &[&is_named, &|it| !given.is_empty() && starts_so(it)])
}
