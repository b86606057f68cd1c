//! A problem as its manifest and its tests describe it, ready to judge a program.

use crate::cases::{Case, Data, Expected, Needs, PackageRules, Suite};
use crate::functions::{Description, Role};
use crate::pitfalls;
use crate::running::{Program, Referee, RefereeKind, Runner, Workdir, MAX_OUTPUT};
use crate::streams::solution_variables;
use crate::validate::Validator;
use crate::verdict::{Ruling, Run, Verdict};
use anyhow::{bail, ensure, Context, Result};
use std::env;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use text::compare::{AnyOrder, Lines, Rules};
use text::literal::{Notation, Type};
use workspace::display::{shown, USER_FOLDER};
use workspace::judges::{Judge, Judges};
use workspace::settings::{External, Limits, Objective, Protocol, Settings};
use workspace::{package_folder, MainFile, Manifest, Member, Workspace};

/// An error that means work still to do, and no fault.
#[derive(Debug)]
pub(crate) struct NotSolved(pub String);

impl Display for NotSolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "not solved yet: {}", self.0)
    }
}

impl std::error::Error for NotSolved {}

/// The function that `tests/cases.rs` names. It need not be the one that `main.rs` calls, and both
/// must be right: one is the user's API, and the other is submitted.
pub(crate) struct NamedFunction {
    pub program: Program,
    name: &'static str,
    /// Whether an equal name proves that `main.rs` calls it.
    is_recognisable: bool,
}

impl NamedFunction {
    pub fn was_called_in(&self, run: &Run) -> bool {
        self.is_recognisable && run.called.as_deref() == Some(self.name)
    }

    /// Says in a failed run of this function that it is not `main.rs`'s.
    pub fn blame(&self, run: &mut Run) {
        let note = format!(
            "this is `{}`, which tests/cases.rs names; src/main.rs calls another",
            self.name
        );
        run.cause = format!("{note}\n{}", run.cause).trim_end().to_string();
        run.is_of_other_function = true;
    }
}

pub(crate) struct Problem {
    pub name: String,
    pub solution: Program,
    pub named: Option<NamedFunction>,
    pub limits: Limits,
    /// A judge's own limit, in place of the usual one.
    pub output_limit: Option<u64>,
    /// Whether the program is a slower build than the one whose time matters.
    pub is_given_longer: bool,
    pub runner: Runner,
    pub validator: Validator,
    pub interactor: Option<Referee>,
    pub needs: Needs,
    /// Set for a scored problem.
    pub objective: Option<Objective>,
}

/// The workspace and the member whose test program is running, which moves into its folder.
pub(crate) fn locate() -> Result<(Workspace, Member)> {
    let workspace = Workspace::of_package()?;
    let member =
        workspace.member_at(&package_folder()?).context("the problem is not in the workspace")?;
    std::sync::LazyLock::force(&USER_FOLDER);
    env::set_current_dir(&member.folder)?;
    Ok((workspace, member))
}

impl Problem {
    /// Without a `program` from a job, it judges the one that cargo has built beside the tests.
    /// A `judge` takes the place of the problem's own.
    pub fn open(
        workspace: &Workspace,
        member: &Member,
        description: &Description,
        program: Option<&Path>,
        judge: Option<&str>,
    ) -> Result<Self> {
        let manifest = member.manifest()?;
        let settings = Settings::of(&manifest)?;
        let (kind, tests) =
            (&description.solution.kind, shown(&member.folder.join("tests/cases.rs")));
        if let Some(checker) = &description.checker {
            ensure!(
                checker.params == kind.checker_params(),
                "{tests}: the checker takes {}, but must take the input, the expected answer and \
                 the given one: {}, or those types borrowed",
                Type::tuple(&checker.params),
                Type::tuple(&kind.checker_params()),
            );
        }
        let is_scored = settings.score.is_some();
        let referee =
            |which, external: &Option<External>, is_in_tests| match (external, is_in_tests) {
                (Some(_), true) => {
                    bail!("{tests}: {which} is given both here and in Cargo.toml; keep one")
                }
                (Some(external), false) => {
                    Ok(Some(Referee::external(which, external, &member.folder, is_scored)))
                }
                (None, true) => Referee::own(which).map(Some),
                (None, false) => Ok(None),
            };
        let checker =
            referee(RefereeKind::Checker, &settings.checker, description.checker.is_some())?;
        let interactor = referee(
            RefereeKind::Interactor,
            &settings.interactor,
            description.interactor.is_some(),
        )?;
        let files = settings.named_files().with_context(|| shown(&member.manifest_path()))?;
        pitfalls::check_printing(&member.folder, &files)?;
        if let Some(interactor) = &interactor {
            ensure!(!files.any(), "{member} is interactive, so it cannot have named files");
            ensure!(
                checker.is_none() || interactor.protocol != Protocol::Kattis,
                "{member} has a checker, but only a testlib or atcoder interactor leaves a log for one to read"
            );
        } else if settings.interactive {
            bail!(NotSolved(format!(
                "{member} is interactive, and has no interactor. Write one in {tests} (see \
                 docs/interactive.md), or play the other side yourself with `just run {member}`"
            )));
        }
        let is_interactive = interactor.is_some();
        ensure!(
            kind.signature().is_none() || !is_interactive && !files.any(),
            "{member} is a class, so it can have no interactor and no named files"
        );

        ensure!(
            kind.signature().is_some() || settings.any_order == AnyOrder::None,
            "{member} prints its answer, so `any-order` does not apply to it; write a checker"
        );
        ensure!(
            !is_scored || is_interactive || checker.is_some(),
            "{member} is scored, so it needs a checker that gives the score; see docs/scored.md"
        );

        let is_vis = checker.as_ref().is_some_and(|it| it.protocol == Protocol::AtCoder);
        let wants_answer = description.interactor.as_ref().is_some_and(|it| it.wants_answer);
        let has_judge = judge.is_some() || settings.judge.is_some() || manifest.origin().is_some();
        let (judge, notation) = if has_judge {
            let judges = Judges::load(workspace)?;
            (Some(judges.of_problem(&manifest, judge)?), judges.notation(&settings)?)
        } else {
            (None, Notation::TopCoder)
        };
        let address_space_margin = judge.as_ref().and_then(|judge| judge.address_space_margin);
        if let Some(judge) = judge.as_ref().filter(|judge| judge.forbids_threads) {
            pitfalls::refuse_threads(&member.folder, &judge.name)?;
        }
        let workdir = Workdir::new(&member.folder, program.and_then(Path::parent))?;
        let path = program.map_or_else(|| built_by_cargo(member, &manifest), |it| Ok(it.into()))?;
        let solution = Program { variables: solution_variables(member), ..Program::at(path) };
        let mut named = Program::in_role(Role::Solution, &files)?;
        named.variables.extend(solution.variables.clone());
        Ok(Self {
            name: member.name.clone(),
            solution,
            named: Some(NamedFunction {
                program: named,
                name: description.solution.name,
                is_recognisable: is_recognisable(description.solution.name, member),
            }),
            limits: Limits { address_space_margin, ..settings.limits },
            output_limit: None,
            is_given_longer: false,
            validator: Validator {
                rules: rules(&settings, judge.as_ref()),
                checker,
                has_several_answers: settings.has_several_answers,
                limits: settings.limits,
            },
            runner: Runner {
                kind: kind.in_notation(notation),
                files,
                workdir,
                is_submission: false,
            },
            interactor,
            needs: if (is_interactive || is_scored || is_vis) && !wants_answer {
                Needs::Inputs
            } else {
                Needs::Answers
            },
            objective: settings.score,
        })
    }

    pub fn load(&self, cases: &Path) -> Suite {
        Suite::load(cases, &self.runner.kind, self.needs)
    }

    /// Whether an input can be judged with no answer to compare with.
    pub fn needs_no_answer(&self) -> bool {
        self.needs == Needs::Inputs || self.interactor.is_none() && self.validator.checker.is_some()
    }

    /// Judges the program on a case, and the named function too if that is another.
    pub fn judge(&self, case: &Case) -> Result<Run> {
        let Case { input, expected, package_rules, .. } = case;
        let mut limits = package_rules.tighten(self.limits);
        if self.is_given_longer {
            limits.time = limits.generous().time;
        }
        let attempt = |program| self.attempt_under(package_rules, program, input, expected, limits);
        let run = attempt(&self.solution)?;
        let other = self.named.as_ref().filter(|named| !named.was_called_in(&run));
        if let (Some(named), false) = (other, run.verdict.is_failure()) {
            let mut second = attempt(&named.program)?;
            if second.verdict.is_failure() {
                named.blame(&mut second);
                return Ok(second);
            }
        }
        Ok(run)
    }

    /// Runs one program on one input, and validates its answer.
    pub fn attempt(
        &self,
        program: &Program,
        input: &Data,
        expected: &Expected,
        limits: Limits,
    ) -> Result<Run> {
        self.attempt_under(&PackageRules::default(), program, input, expected, limits)
    }

    fn attempt_under(
        &self,
        package: &PackageRules,
        program: &Program,
        input: &Data,
        expected: &Expected,
        limits: Limits,
    ) -> Result<Run> {
        let answer = expected.answer();
        let expected_size = answer.map(Data::size).transpose()?.unwrap_or(0);
        let output_limit = self.output_limit.unwrap_or(MAX_OUTPUT.max(2 * expected_size));
        let output_limit = output_limit.min(package.output.unwrap_or(u64::MAX));
        let mut run = match &self.interactor {
            Some(tester) if tester.protocol == Protocol::AtCoder => {
                self.runner.run_under(tester, program, input, limits, output_limit)?
            }
            Some(interactor) => {
                self.runner.interact(program, interactor, (input, answer), limits, output_limit)?
            }
            None => self.runner.run(program, input, limits, output_limit)?,
        };
        // A testlib interactor may leave the verdict to its log, which then stands for the output.
        let is_log_compared = run.has_log
            && self.objective.is_none()
            && answer.is_some()
            && self.validator.checker.is_none();
        let is_settled = self.interactor.is_some()
            && self.validator.checker.is_none()
            && !is_log_compared
            && !matches!(expected, Expected::Unchecked);
        if run.verdict == Verdict::Accepted && !is_settled {
            self.validator.validate(&self.runner, &mut run, input, expected, package)?;
            if is_log_compared && run.verdict.is_failure() {
                let note = "the interactor's log differs from the answer; if the interactor alone \
                            is to judge, delete the answer's file";
                run.cause = format!("{note}\n{}", run.cause);
            }
        }
        if run.verdict == Verdict::IdlenessLimit {
            run.cause += &pitfalls::waiting_hint(&self.runner.workdir.folder).unwrap_or_default();
        }
        if run.verdict == Verdict::Accepted && run.score.is_some() != self.objective.is_some() {
            let cause = match self.objective {
                Some(_) => "the problem is scored, but no score was given",
                None => {
                    r#"a score was given; set `score = "highest"` or "lowest" under [package.metadata.judge]"#
                }
            };
            run.rule(Ruling::new(Verdict::JudgeError, cause));
        }
        Ok(run)
    }
}

/// The settings, with the judge's way wherever they are silent.
fn rules(settings: &Settings, judge: Option<&Judge>) -> Rules {
    let lines = match settings.compare_lines {
        Some(true) => Lines::All,
        None if judge.is_some_and(|judge| judge.compare_lines) => Lines::NotBlank,
        _ => Lines::Ignored,
    };
    let ignore_case = settings.ignore_case.unwrap_or(judge.is_some_and(|judge| judge.ignore_case));
    let float_error =
        judge.filter(|_| settings.tolerance.is_none()).map_or(0.0, |it| it.float_error);
    let Settings { tolerance, any_order, .. } = *settings;
    Rules { tolerance, float_error, ignore_case, any_order, lines }
}

/// A closure or a pointer has no name of its own, and a function in `main.rs` has the same path as
/// its namesake in `lib.rs`.
fn is_recognisable(name: &str, member: &Member) -> bool {
    !name.contains(['(', '{']) && !MainFile::of(member).defines_more
}

fn built_by_cargo(member: &Member, manifest: &Manifest) -> Result<PathBuf> {
    let name = manifest.program(&member.folder)?;
    if let Some(program) = env::var_os(format!("CARGO_BIN_EXE_{name}")) {
        return Ok(program.into());
    }
    // An older cargo or nextest does not say. The program is then in some folder above the tests.
    let (tests, file) = (env::current_exe()?, format!("{name}{}", env::consts::EXE_SUFFIX));
    let program = tests.ancestors().map(|folder| folder.join(&file)).find(|it| it.is_file());
    program.with_context(|| format!("cannot find the program `{name}`; use `just test`"))
}
