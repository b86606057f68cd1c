//! Standard input, for a scanner that is not its only reader.

use std::any::Any;
use std::io::{self, BufRead, Read};

/// Whether a scanner over this source must leave to others all that it does not read.
pub fn is_shared(source: &dyn Any) -> bool {
    #[cfg(feature = "local")]
    if !crate::StreamUse::of_this_program().reads {
        return false;
    }
    source.is::<io::Stdin>()
}

/// Gives a word at a time with the white space after it, and never goes past a line end.
pub struct WordByWord;

impl Read for WordByWord {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let (mut stdin, mut length) = (io::stdin().lock(), 0);
        while length < room.len() {
            let Some(&byte) = stdin.fill_buf()?.first() else { break };
            if byte > b' ' && length > 0 && room[length - 1] <= b' ' {
                break;
            }
            stdin.consume(1);
            room[length] = byte;
            length += 1;
            if byte == b'\n' {
                break;
            }
        }
        Ok(length)
    }
}

/// Whether a word comes next. It is left unread.
pub fn is_at_a_word() -> bool {
    io::stdin().lock().fill_buf().is_ok_and(|unread| unread.first() > Some(&b' '))
}
