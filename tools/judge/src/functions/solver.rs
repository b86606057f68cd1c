//! A solution or a reference, of either kind.

use super::typed::{Input, Typed};
use crate::kind::Kind;
use common_runtime::{run, run_files, Answer, Method, Output, Scanner};
use std::process::{self, ExitCode, Termination};
use text::literal::Signature;
use workspace::settings::NamedFiles;

/// A function that solves a problem. `Marker` only keeps the implementations apart.
#[diagnostic::on_unimplemented(
    note = "a solver takes and returns literals, or takes `(&mut Scanner, &mut Output)`"
)]
pub trait SolverFn<Marker> {
    fn kind(&self) -> Kind;
    /// Acts as the function's own program.
    fn serve(self, files: &NamedFiles);
}

impl<F, Args: Input> SolverFn<(Args,)> for F
where
    F: Method<Args, Output: Answer<Value: Typed>> + Sync,
{
    fn kind(&self) -> Kind {
        let returns = <F::Output as Answer>::Value::describe();
        Kind::Class(Signature::new(Args::params().unwrap_or_default(), returns))
    }
    fn serve(self, _: &NamedFiles) {
        run(self);
    }
}

impl<F: Fn(&mut Scanner, &mut Output) + Sync> SolverFn<Scanner> for F {
    fn kind(&self) -> Kind {
        Kind::Stdio
    }
    fn serve(self, files: &NamedFiles) {
        run_files(files.input.as_deref(), files.output.as_deref(), self);
    }
}

/// A pasted program's `main`, which does its own reading and printing.
impl<R: Termination, F: Fn() -> R + Sync> SolverFn<()> for F {
    fn kind(&self) -> Kind {
        Kind::Stdio
    }
    fn serve(self, _: &NamedFiles) {
        if self().report() != ExitCode::SUCCESS {
            process::exit(1);
        }
    }
}

/// A solution or a reference, with its type erased.
pub struct Solver {
    pub(crate) kind: Kind,
    /// The function's path, as its program would report it.
    pub(crate) name: &'static str,
    pub(super) serve: Box<dyn FnOnce(&NamedFiles)>,
}

impl Solver {
    pub fn new<Marker, F: SolverFn<Marker> + 'static>(function: F) -> Self {
        let (kind, name) = (function.kind(), std::any::type_name::<F>());
        Self { kind, name, serve: Box::new(|files| function.serve(files)) }
    }
}
