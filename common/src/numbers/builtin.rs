//! Lets generic code treat the built-in numbers in their own way, which it tells by `Any`. The
//! compiler settles each such test, so none costs time.

use std::any::{Any, TypeId};

/// If `$Generic` is a built-in integer, returns `$result`, in which `$Int` is that type.
macro_rules! return_if_integer {
    ($Generic:ty as $Int:ident => $result:expr) => {
        return_if_integer!($Generic, $Int, $result, i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize)
    };
    ($Generic:ty, $Int:ident, $result:expr, $($type:ty)*) => {$(
        if is::<$Generic, $type>() {
            type $Int = $type;
            return $result;
        }
    )*};
}

fn is<T: Any, Other: Any>() -> bool {
    TypeId::of::<T>() == TypeId::of::<Other>()
}

/// The value, if the two types are one.
fn cast<T: Any, Other: Any>(value: T) -> Option<Other> {
    (&mut Some(value) as &mut dyn Any).downcast_mut::<Option<Other>>()?.take()
}

/// The sum, or `None` if it overflows a built-in integer.
#[inline]
pub fn checked_add<T: Any + std::ops::Add<Output = T>>(one: T, other: T) -> Option<T> {
    return_if_integer!(T as Int => cast(Int::checked_add(cast(one)?, cast(other)?)?));
    Some(one + other)
}
