//! Reads cases, runs them, gives verdicts and stresses solutions.
//!
//! A problem's tests need only [`cases!`], [`stress!`] and [`Random`]. The public modules are for
//! the other tools.

pub mod cases;
pub mod command;
pub mod compare;
pub mod literal;
pub mod platform;
pub mod settings;
pub mod tally;
pub mod text;
pub mod workspace;

mod harness;
mod libtest;
mod panics;
mod parallel;
mod problem;
mod process;
mod report;
mod solver;
mod stress;
mod verdict;

pub use solver::Kind;
pub use stress::Random;
#[doc(hidden)]
pub use {
    harness::run_cases,
    problem::Description,
    solver::{Checker, Solver},
    stress::{run_stress, Generator, Reference},
};

/// The whole of `tests/cases.rs`: makes each case in `testdata/<problem>/` a test of the method.
///
/// A checker replaces the comparison. It takes the method's parameters (for a problem on standard
/// input, the input as a `&str`), the expected answer and the given answer.
///
/// ```no_run
/// fn any_factor(n: i32) -> i32 { n }
/// fn check(n: i32, _expected: i32, answer: i32) -> bool { n % answer == 0 }
/// judge::cases!(any_factor, checker = check);
/// ```
#[macro_export]
macro_rules! cases {
    ($method:expr $(, checker = $checker:expr)? $(,)?) => {
        pub fn description() -> $crate::Description {
            $crate::Description {
                kind: $crate::Solver::kind(&$method),
                checker: None$(.or(Some($crate::Checker::new($checker))))?,
            }
        }
        $crate::test_main!($crate::run_cases(description()));
    };
}

/// The `main` of `tests/stress.rs`, from a generator and, if there is one, a reference solution.
/// It takes the method and the checker from `tests/cases.rs`.
#[macro_export]
macro_rules! stress {
    ($generator:expr $(, $reference:expr)? $(,)?) => {
        #[allow(dead_code)]
        mod cases;
        $crate::test_main!($crate::run_stress(
            cases::description(),
            $crate::Generator::new($generator),
            None$(.or(Some($crate::Reference::new($reference))))?,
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
