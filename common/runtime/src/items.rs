//! Prints all the items of an iterator through one `Formatter`, as making one for each takes half as long again.

use crate::buffer::Buffer;
use std::cell::RefCell;
use std::fmt::{self, Display, Formatter};

/// Adds each item as a word, and then calls `after_each`. The iterator may read input, and so flush: the
/// buffer is not held across it.
pub fn add_items<T: Display>(
    buffer: &RefCell<Buffer>,
    mut items: impl Iterator<Item = T>,
    after_each: impl Fn(&mut Buffer),
) {
    let all = Displayed(RefCell::new(|f: &mut Formatter| {
        items.try_for_each(|item| {
            buffer.borrow_mut().start_word();
            let start = buffer.borrow().bytes.len();
            item.fmt(f)?;
            let mut buffer = buffer.borrow_mut();
            if buffer.bytes.get(start..) == Some(b"-0") && is_float(item) {
                buffer.bytes.remove(start);
            }
            after_each(&mut buffer);
            Ok(())
        })
    }));
    fmt::write(&mut Shared(buffer), format_args!("{all}")).unwrap();
}

/// Of the items that read `-0`, only a float gains a place when asked to. A larger item is not asked, as
/// some can be displayed only once.
fn is_float<T: Display>(minus_zero: T) -> bool {
    std::mem::size_of::<T>() <= 8 && format!("{minus_zero:.1}") == "-0.0"
}

/// A function that is called with the `Formatter` when it is displayed.
struct Displayed<F>(RefCell<F>);

impl<F: FnMut(&mut Formatter) -> fmt::Result> Display for Displayed<F> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.borrow_mut()(f)
    }
}

/// Adds text to a buffer and sends none, so that a whole item can be looked at.
struct Shared<'a>(&'a RefCell<Buffer>);

impl fmt::Write for Shared<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.borrow_mut().bytes.extend_from_slice(text.as_bytes());
        Ok(())
    }
}
