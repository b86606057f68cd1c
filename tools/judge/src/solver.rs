//! What the judge learns from a Rust function's type, and the functions that a contestant supplies.

use crate::literal::{Signature, Type};
use common_runtime::{Answer, Literal, Method, Output, Scanner};

/// How a problem takes its input and gives its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Literals in, a literal out.
    Class(Signature),
    /// Standard input in, printed text out.
    Stdio,
}

/// A Rust type that case files can hold.
pub trait Typed {
    fn describe() -> Type;
}

macro_rules! typed {
    ($($type:ty => $description:expr,)*) => {$(
        impl Typed for $type {
            fn describe() -> Type {
                $description
            }
        }
    )*};
    ($($integer:ty)*) => {
        typed!($($integer => Type::Integer { signed: Self::MIN != 0, bits: Self::BITS },)*);
    };
}
typed!(f64 => Type::Double, char => Type::Char, bool => Type::Bool,);
typed!(String => Type::Text, &str => Type::Text,);
typed!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<T: Typed> Typed for Vec<T> {
    fn describe() -> Type {
        T::describe().array()
    }
}

impl<T: Typed> Typed for &[T] {
    fn describe() -> Type {
        T::describe().array()
    }
}

/// A whole input: the tuple of a class's arguments, or the `String` that a program reads.
pub trait Input {
    /// The types of the arguments, or `None` for standard input.
    fn params() -> Option<Vec<Type>>;
    /// What the program is fed.
    fn text(&self) -> String;
}

impl Input for String {
    fn params() -> Option<Vec<Type>> {
        None
    }
    fn text(&self) -> String {
        format!("{self}{}", if self.ends_with('\n') { "" } else { "\n" })
    }
}

macro_rules! tuples {
    ($($first:ident $($rest:ident)*)?) => {
        tuples!(@one $($first $($rest)*)?);
        $(tuples!($($rest)*);)?
    };
    (@one $($arg:ident)*) => {
        #[allow(non_snake_case)]
        impl<$($arg: Typed + Literal),*> Input for ($($arg,)*) {
            fn params() -> Option<Vec<Type>> {
                Some(vec![$($arg::describe()),*])
            }
            fn text(&self) -> String {
                let ($($arg,)*) = self;
                <[String]>::concat(&[$($arg.spell() + "\n"),*])
            }
        }
    };
}
tuples!(A B C D E F G H I J K L);

/// A solution or reference of either kind. `Marker` only keeps the two implementations apart.
#[diagnostic::on_unimplemented(
    note = "a solver takes and returns literals, or takes `(&mut Scanner, &mut Output)`"
)]
pub trait Solver<Marker> {
    fn kind(&self) -> Kind;
    /// Acts as the solver's own program.
    fn serve(self);
}

impl<F, Args: Input> Solver<(Args,)> for F
where
    F: Method<Args, Output: Answer<Value: Typed>> + Sync,
{
    fn kind(&self) -> Kind {
        let returns = <F::Output as Answer>::Value::describe();
        Kind::Class(Signature { params: Args::params().unwrap_or_default(), returns })
    }
    fn serve(self) {
        common_runtime::run(self);
    }
}

impl<F: Fn(&mut Scanner, &mut Output) + Sync> Solver<()> for F {
    fn kind(&self) -> Kind {
        Kind::Stdio
    }
    fn serve(self) {
        common_runtime::run_stdio(self);
    }
}

/// What a checker may return: `bool`, or a `Result` whose `Err` says what is wrong.
pub trait Ruling {
    fn ruling(self) -> Result<(), String>;
}

impl Ruling for bool {
    fn ruling(self) -> Result<(), String> {
        self.then_some(()).ok_or_else(|| "it returned false".to_string())
    }
}

impl<E: std::fmt::Display> Ruling for Result<(), E> {
    fn ruling(self) -> Result<(), String> {
        self.map_err(|why| why.to_string())
    }
}

type Check = dyn Fn(&str) -> Result<(), String> + Sync;

/// A contestant's checker: a function of the input, the expected answer and the given answer.
pub struct Checker {
    pub(crate) params: Vec<Type>,
    /// Takes the arguments as literals.
    pub(crate) check: Box<Check>,
}

impl Checker {
    pub fn new<Args: Input>(check: impl Method<Args, Output: Ruling> + Sync + 'static) -> Self {
        Self {
            params: Args::params().unwrap_or_default(),
            check: Box::new(move |literals| check.apply(literals)?.ruling()),
        }
    }
}

impl Kind {
    /// The parameters that a checker must have.
    pub(crate) fn checker_params(&self) -> Vec<Type> {
        match self {
            Self::Class(Signature { params, returns }) => {
                params.iter().chain([returns, returns]).cloned().collect()
            }
            Self::Stdio => vec![Type::Text; 3],
        }
    }
}
