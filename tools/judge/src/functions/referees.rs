//! A contestant's checker or interactor.

use super::typed::Input;
use crate::kind::Kind;
use common_runtime::{Method, Output, Scanner};
use std::io::{self, Cursor, Write};
use text::clip;
use text::literal::Type;
use workspace::platform;

/// What scanners call their sources. Text of the solution's that cannot be read is a wrong answer,
/// and any other is the judge's error.
const CASE: &str = "the case's input";
const EXPECTED: &str = "the expected answer";
pub(super) const SOLUTIONS: &str = "the solution's output";

/// The score, if the problem has them, or else what is wrong with the solution.
pub(super) type CheckResult = Result<Option<f64>, String>;

/// What a checker or an interactor may return: `bool`, a score, or a `Result` of `()` or a score,
/// whose `Err` says what is wrong.
pub trait IntoCheckResult {
    fn into_result(self) -> CheckResult;
}

impl IntoCheckResult for bool {
    fn into_result(self) -> CheckResult {
        self.then_some(None).ok_or_else(|| "it returned false".to_string())
    }
}

impl<E: std::fmt::Display> IntoCheckResult for Result<(), E> {
    fn into_result(self) -> CheckResult {
        self.map(|()| None).map_err(|why| why.to_string())
    }
}

macro_rules! scores {
    ($($type:ty)*) => {$(
        impl IntoCheckResult for $type {
            fn into_result(self) -> CheckResult {
                Ok(Some(self as f64))
            }
        }
        impl<E: std::fmt::Display> IntoCheckResult for Result<$type, E> {
            fn into_result(self) -> CheckResult {
                self.map_err(|why| why.to_string())?.into_result()
            }
        }
    )*};
}
scores!(f64 i32 i64 u32 u64 usize);

/// What a checker or an interactor is given.
pub struct Texts {
    pub(super) input: String,
    /// `None` where the solution's own output stands in for it.
    pub(super) expected: Option<String>,
}

fn scanner(name: &'static str, text: &str) -> Scanner {
    Scanner::named(name, Cursor::new(text.to_string()))
}

/// A function that can be a checker. `Marker` only keeps the implementations apart.
#[diagnostic::on_unimplemented(
    note = "a checker takes the input, the expected answer and the given one, as literals or as \
            three `&mut Scanner`, and returns `bool` or a `Result`"
)]
pub trait CheckerFn<Marker> {
    fn params(&self) -> Vec<Type>;
    fn check(&self, kind: &Kind, texts: &Texts, output: &str) -> CheckResult;
}

impl<Args: Input, F: Method<Args, Output: IntoCheckResult>> CheckerFn<(Args,)> for F {
    fn params(&self) -> Vec<Type> {
        Args::params().unwrap_or_default()
    }
    fn check(&self, kind: &Kind, texts: &Texts, output: &str) -> CheckResult {
        let parts = [&texts.input, texts.expected.as_deref().unwrap_or(output), output];
        self.apply(&parts.map(|part| kind.as_literals(part)).join("\n"))?.into_result()
    }
}

impl<R: IntoCheckResult, F: Fn(&mut Scanner, &mut Scanner, &mut Scanner) -> R> CheckerFn<Scanner>
    for F
{
    fn params(&self) -> Vec<Type> {
        Kind::Stdio.checker_params()
    }
    fn check(&self, _: &Kind, texts: &Texts, output: &str) -> CheckResult {
        let mut expected = match &texts.expected {
            Some(expected) => scanner(EXPECTED, expected),
            None => scanner(SOLUTIONS, output),
        };
        let mut output = scanner(SOLUTIONS, output);
        self(&mut scanner(CASE, &texts.input), &mut expected, &mut output).into_result()
    }
}

/// A checker, with its type erased.
pub struct Checker {
    pub(crate) params: Vec<Type>,
    pub(super) check: Box<dyn Fn(&Kind, &Texts, &str) -> CheckResult + Sync>,
}

impl Checker {
    pub fn new<Marker>(function: impl CheckerFn<Marker> + Sync + 'static) -> Self {
        let params = function.params();
        Self {
            params,
            check: Box::new(move |kind, texts, output| function.check(kind, texts, output)),
        }
    }
}

/// A function that can be an interactor, which may want the case's answer or not.
#[diagnostic::on_unimplemented(
    note = "an interactor takes `(case: &mut Scanner, input: &mut Scanner, out: &mut Output)`, with \
            `answer: &mut Scanner` after `case` if it wants one, and returns `bool` or a `Result`"
)]
pub trait InteractorFn<const WANTS_ANSWER: bool> {
    fn interact(
        &self,
        case: [&mut Scanner; 2],
        input: &mut Scanner,
        out: &mut Output,
    ) -> CheckResult;
}

impl<R: IntoCheckResult, F: Fn(&mut Scanner, &mut Scanner, &mut Output) -> R> InteractorFn<false>
    for F
{
    fn interact(
        &self,
        [case, _]: [&mut Scanner; 2],
        input: &mut Scanner,
        out: &mut Output,
    ) -> CheckResult {
        self(case, input, out).into_result()
    }
}

impl<R: IntoCheckResult, F: Fn(&mut Scanner, &mut Scanner, &mut Scanner, &mut Output) -> R>
    InteractorFn<true> for F
{
    fn interact(
        &self,
        [case, answer]: [&mut Scanner; 2],
        input: &mut Scanner,
        out: &mut Output,
    ) -> CheckResult {
        self(case, answer, input, out).into_result()
    }
}

/// An interactor, with its type erased.
pub struct Interactor {
    pub(crate) wants_answer: bool,
    pub(super) interact: Box<dyn Fn(&Texts) -> CheckResult + Sync>,
}

impl Interactor {
    pub fn new<const WANTS_ANSWER: bool>(
        function: impl InteractorFn<WANTS_ANSWER> + Sync + 'static,
    ) -> Self {
        let interact = move |texts: &Texts| {
            let mut case = scanner(CASE, &texts.input);
            let mut answer = scanner(EXPECTED, texts.expected.as_deref().unwrap_or_default());
            let mut input = Scanner::named(SOLUTIONS, io::stdin());
            let mut out = Output::new(platform::take_standard_output());
            let score = function.interact([&mut case, &mut answer], &mut input, &mut out)?;
            // A solution may read to the end of its input, so that ends first.
            let _ = io::stdout().flush();
            drop(out);
            if input.at_end() {
                return Ok(score);
            }
            let more = clip(&String::from_utf8_lossy(&input.bytes()), 40);
            Err(format!("the solution goes on to print `{more}` after the conversation is over"))
        };
        Self { wants_answer: WANTS_ANSWER, interact: Box::new(interact) }
    }
}
