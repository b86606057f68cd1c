//! How a judge gets to the contestant's code.

use super::driver::Stub;

/// What calls the solution, and on which stack.
pub enum Caller {
    /// The submission's own `main`, on a large stack.
    Main,
    /// Code of the judge's of which nothing is known, on whatever stack it has.
    Unknown,
    /// A driver, through a method that makes a large stack. The top level of the file is the driver's.
    Driver(Stub),
}

impl Caller {
    /// A submission with what the judge adds to it, as far as that is known.
    pub fn complete(&self, text: &str) -> String {
        match self {
            Self::Driver(stub) => stub.with_stand_in(text),
            Self::Main | Self::Unknown => text.to_string(),
        }
    }
}
