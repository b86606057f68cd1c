//! The program around a TopCoder-style class: literals in, a literal out.

use crate::literal::{Literal, Reader};
use crate::stack::on_big_stack;
use std::io::{self, Write};
use std::{env, fmt::Display, process};

/// An environment variable. The local judge sets it to a text that the program prints just before
/// its answer, which tells the answer from anything that the solution prints.
pub const ANSWER_MARK: &str = "JUDGE_ANSWER_MARK";

/// What a method may return: a literal, or a `Result` whose `Err` is a broken constraint.
pub trait Answer {
    /// The type of a successful answer.
    type Value: Literal;
    /// The answer, or why the input is refused.
    fn value(self) -> Result<Self::Value, String>;
}

impl<T: Literal> Answer for T {
    type Value = T;
    fn value(self) -> Result<T, String> {
        Ok(self)
    }
}

impl<T: Literal, E: Display> Answer for Result<T, E> {
    type Value = T;
    fn value(self) -> Result<T, String> {
        self.map_err(|error| error.to_string())
    }
}

/// A function of up to 12 literals; `Args` is the tuple of their types.
///
/// ```
/// use common::Method;
/// let pick = |items: &[i64], at: usize| items[at];
/// assert_eq!(pick.apply("{5, 6} 1"), Ok(6));
/// assert_eq!(pick.apply("{5} -1").unwrap_err(), "argument 2: expected usize, found `-1`");
/// ```
pub trait Method<Args> {
    /// What it returns.
    type Output;
    /// Reads all of `input` as the arguments, and calls the function.
    fn apply(&self, input: &str) -> Result<Self::Output, String>;
}

fn argument<T: Literal>(input: &mut (Reader, usize)) -> Result<T, String> {
    input.1 += 1;
    T::read(&mut input.0).map_err(|cause| format!("argument {}: {cause}", input.1))
}

macro_rules! methods {
    ($($first:ident $($rest:ident)*)?) => {
        methods!(@one $($first $($rest)*)?);
        $(methods!($($rest)*);)?
    };
    (@one $($arg:ident)*) => {
        #[allow(non_snake_case)]
        impl<Z: Fn($($arg),*) -> R, R, $($arg: Literal),*> Method<($($arg,)*)> for Z {
            type Output = R;
            fn apply(&self, input: &str) -> Result<R, String> {
                let input = &mut (Reader(input), 0);
                $(let $arg = argument(input)?;)*
                match input.0 .0.trim() {
                    "" => Ok(self($($arg),*)),
                    _ => Err(input.0.expected(&format!("no argument {}", input.1 + 1))),
                }
            }
        }
    };
}
methods!(A B C D E F G H I J K L);

/// The whole of a class's `main`: reads the arguments from the command line, or else from standard
/// input, calls `method` on a big stack and prints its answer.
///
/// Malformed or refused input gets one line on standard error and exit status 2.
///
/// ```no_run
/// common::run(|a: i32, b: i32| a + b);
/// ```
pub fn run<Args, M: Method<Args, Output = R> + Sync, R: Answer>(method: M) {
    serve(&|input| Ok(method.apply(input)?.value()?.spell()));
}

fn serve(solve: &(dyn Fn(&str) -> Result<String, String> + Sync)) {
    let outcome = on_big_stack(|| {
        let mut input = String::new();
        for arg in env::args_os().skip(1) {
            input = input + arg.to_str().ok_or("an argument is not UTF-8")? + "\n";
        }
        if input.is_empty() {
            input = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
        }
        let answer = solve(&input)?;
        let mark = env::var(ANSWER_MARK).unwrap_or_default();
        writeln!(io::stdout(), "{mark}{answer}").map_err(|error| error.to_string())
    });
    if let Err(message) = outcome.unwrap_or_else(|_| process::exit(101)) {
        eprintln!("error: {message}");
        process::exit(2);
    }
}
