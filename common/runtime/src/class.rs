//! The program around a TopCoder-style class: literals in, a literal out.

use crate::literal::{Literal, Reader};
use crate::program::{refuse, run_to_end};
use std::io::{self, Write};
use std::{env, fmt::Display};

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
/// use common_runtime::Method;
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

/// The text of a call's arguments, read from first to last.
struct Arguments<'a> {
    reader: Reader<'a>,
    count: usize,
}

impl Arguments<'_> {
    fn next<T: Literal>(&mut self) -> Result<T, String> {
        self.count += 1;
        T::read(&mut self.reader).map_err(|cause| format!("argument {}: {cause}", self.count))
    }

    fn finish(self) -> Result<(), String> {
        let Reader(rest) = self.reader;
        if rest.trim().is_empty() {
            return Ok(());
        }
        Err(self.reader.expected(&format!("no argument {}", self.count + 1)))
    }
}

/// Implements `Method` for functions of these parameter types, and of each shorter list.
macro_rules! methods {
    ($($first:ident $($rest:ident)*)?) => {
        methods!(@exactly $($first $($rest)*)?);
        $(methods!($($rest)*);)?
    };
    (@exactly $($parameter:ident)*) => {
        // Each argument is a variable with the name of its type.
        #[allow(unused_mut, non_snake_case)]
        impl<Function, Returned, $($parameter: Literal),*> Method<($($parameter,)*)> for Function
        where
            Function: Fn($($parameter),*) -> Returned,
        {
            type Output = Returned;
            fn apply(&self, input: &str) -> Result<Returned, String> {
                let mut arguments = Arguments { reader: Reader(input), count: 0 };
                $(let $parameter = arguments.next()?;)*
                arguments.finish()?;
                Ok(self($($parameter),*))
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
/// # use common_runtime as common;
/// common::run(|a: i32, b: i32| a + b);
/// ```
pub fn run<Args, M: Method<Args, Output = R> + Sync, R: Answer>(method: M) {
    #[cfg(debug_assertions)]
    crate::report::calls::<M>();
    serve(&|input| Ok(method.apply(input)?.value()?.spell()));
}

/// The part of `run` that is not generic, and so is not compiled again with each solution.
fn serve(solve: &(dyn Fn(&str) -> Result<String, String> + Sync)) {
    let answer_once = || {
        let answer = solve(&read_input()?)?;
        let mark = env::var(ANSWER_MARK).unwrap_or_default();
        writeln!(io::stdout(), "{mark}{answer}").map_err(|error| error.to_string())
    };
    run_to_end(&|| answer_once().unwrap_or_else(|why| refuse("input", why)));
}

fn read_input() -> Result<String, String> {
    let mut input = String::new();
    for argument in env::args_os().skip(1) {
        input += argument.to_str().ok_or("an argument is not UTF-8")?;
        input += "\n";
    }
    if input.is_empty() {
        return io::read_to_string(io::stdin()).map_err(|error| error.to_string());
    }
    Ok(input)
}
