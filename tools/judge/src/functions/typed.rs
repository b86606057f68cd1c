//! What the judge learns from a Rust type.

use common_runtime::Literal;
use text::literal::Type;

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
