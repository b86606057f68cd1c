//! Reads cases, runs them, gives verdicts and stresses solutions.
//!
//! A problem's tests need only [`cases!`], [`stress!`] and [`Random`]. The public modules are for
//! the other tools.

pub mod cases;
pub mod job;

mod functions;
mod harness;
mod kind;
mod parallel;
mod pitfalls;
mod problem;
mod report;
mod running;
mod save;
mod streams;
mod stress;
mod validate;
mod verdict;

pub use kind::Kind;
pub use streams::solution_variables;
pub use stress::Random;
pub use text::{compare, literal};
#[doc(hidden)]
pub use {
    functions::{Checker, Description, Interactor, Solver},
    harness::{judge_program, run_cases},
    stress::{run_stress, Generator},
};

/// The whole of `tests/cases.rs`: makes each case in `testdata/<problem>/` a test of the method.
///
/// A checker replaces the comparison. It takes the method's parameters, the expected answer and the
/// given answer; for a problem on standard input, those three as `&str` or as `&mut Scanner`.
///
/// ```no_run
/// fn any_factor(n: i32) -> i32 { n }
/// fn check(n: i32, _expected: i32, answer: i32) -> bool { n % answer == 0 }
/// judge::cases!(any_factor, checker = check);
/// ```
///
/// An interactor plays the other side of an interactive problem.
///
/// ```no_run
/// # use common_runtime::{Output, Scanner};
/// # fn solve(_: &mut Scanner, _: &mut Output) {}
/// fn interact(case: &mut Scanner, input: &mut Scanner, out: &mut Output) -> bool {
///     let secret: i64 = case.read();
///     writeln!(out, "{}", -secret);
///     input.read::<i64>() == secret
/// }
/// judge::cases!(solve, interactor = interact);
/// ```
#[macro_export]
macro_rules! cases {
    ($method:expr $(, checker = $checker:expr)? $(, interactor = $interactor:expr)? $(,)?) => {
        pub fn description() -> $crate::Description {
            $crate::Description {
                solution: $crate::Solver::new($method),
                checker: None$(.or(Some($crate::Checker::new($checker))))?,
                interactor: None$(.or(Some($crate::Interactor::new($interactor))))?,
            }
        }
        $crate::test_main!($crate::run_cases(description()));
    };
}

/// The `main` of `tests/stress.rs`, from a generator and, if there is one, a reference solution.
/// It takes the method, the checker and the interactor from `tests/cases.rs`.
#[macro_export]
macro_rules! stress {
    ($generator:expr $(, $reference:expr)? $(,)?) => {
        #[allow(dead_code)]
        mod cases;
        $crate::test_main!($crate::run_stress(
            cases::description(),
            $crate::Generator::new($generator),
            None$(.or(Some($crate::Solver::new($reference))))?,
        ));
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! test_main {
    ($run:expr) => {
        fn main() -> ::std::process::ExitCode {
            $run
        }

        // Only libtest's harness compiles this, and it would otherwise pass with no tests.
        #[test]
        fn needs_its_own_harness() {
            panic!("this test needs `harness = false` in its [[test]] section of Cargo.toml");
        }
    };
}
