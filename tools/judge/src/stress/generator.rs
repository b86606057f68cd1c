//! A contestant's generator, called so that its panic or hang cannot take the run with it.

use super::shrink::Recipe;
use super::Random;
use crate::functions::Input;
use common_runtime::report::is_todo;
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{mpsc, Once};
use std::thread;
use std::time::Duration;
use text::literal::Type;

/// The name of the threads that generate, whose panics are reported and not printed.
const THREAD: &str = "generator";
/// A generator may recurse.
const STACK: usize = 64 << 20;

thread_local! {
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A generator, with its type erased.
pub struct Generator {
    pub(super) params: Option<Vec<Type>>,
    /// It lives on, as a thread that hangs in it can only be left behind.
    generate: &'static (dyn Fn(&mut Random, usize) -> String + Sync),
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Unwritten,
    /// It panicked, at this place and with this message.
    Panic(String),
    Hang(Duration),
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unwritten => f.write_str("reached a `todo!()`"),
            Self::Panic(panic) => f.write_str(panic),
            Self::Hang(time) => write!(f, "hangs: it gave no input in {} s", time.as_secs()),
        }
    }
}

impl Generator {
    pub fn new<I: Input>(generate: impl Fn(&mut Random, usize) -> I + Sync + 'static) -> Self {
        let as_text = move |random: &mut Random, size| generate(random, size).text();
        Self { params: I::params(), generate: Box::leak(Box::new(as_text)) }
    }

    /// An input and its recipe.
    pub(super) fn generate(
        &self,
        mut random: Random,
        size: usize,
        timeout: Duration,
    ) -> Result<(String, Recipe), Failure> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |info| match thread::current().name() {
                Some(THREAD) => LAST_PANIC.set(info.to_string().replace(":\n", ": ")),
                _ => usual(info),
            }));
        });
        let (generate, (sender, receiver)) = (self.generate, mpsc::channel());
        let work = move || {
            let made = match panic::catch_unwind(AssertUnwindSafe(|| generate(&mut random, size))) {
                Ok(input) => Ok((input, Recipe { choices: random.into_choices(), size })),
                Err(panic) if is_todo(&*panic) => Err(Failure::Unwritten),
                Err(_) => Err(Failure::Panic(LAST_PANIC.take())),
            };
            let _ = sender.send(made);
        };
        let builder = thread::Builder::new().name(THREAD.to_string()).stack_size(STACK);
        builder.spawn(work).map_err(|error| Failure::Panic(format!("could not start: {error}")))?;
        receiver.recv_timeout(timeout).unwrap_or(Err(Failure::Hang(timeout)))
    }
}
