//! The two kinds of problem, and all that differs between them once cases are read.

use common_runtime::Literal;
use text::compare::{self, Difference, Rules};
use text::literal::{Notation, Signature, Type, Value};
use text::{clip, excerpt};

/// What a class's program is asked to print before its answer.
pub(crate) const MARK: &str = "\u{1}answer\u{2}";
/// A class's arguments are shown on one line up to this many bytes.
const ONE_LINE: usize = 200;

/// How a problem takes its input and gives its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Literals in, a literal out.
    Class(Signature),
    /// Text in, printed text out.
    Stdio,
}

impl Kind {
    /// A class's signature.
    pub fn signature(&self) -> Option<&Signature> {
        match self {
            Self::Class(signature) => Some(signature),
            Self::Stdio => None,
        }
    }

    /// The same kind, with a class's cases in this notation.
    pub(crate) fn in_notation(&self, notation: Notation) -> Self {
        match self {
            Self::Class(signature) => Self::Class(Signature { notation, ..signature.clone() }),
            Self::Stdio => Self::Stdio,
        }
    }

    /// The answer in what a program printed, if there is one, and an excerpt of the rest.
    pub(crate) fn split_output(&self, printed: Vec<u8>) -> (Option<Vec<u8>>, String) {
        if *self == Self::Stdio {
            return (Some(printed), String::new());
        }
        let printed = String::from_utf8_lossy(&printed);
        match printed.rsplit_once(MARK) {
            Some((stray, answer)) => (Some(answer.trim_end().into()), excerpt(stray)),
            None => (None, excerpt(&printed)),
        }
    }

    /// An excerpt of what a failed run printed. A class may have got as far as its answer, which is
    /// not its own printing.
    pub(crate) fn stray_output(&self, printed: &[u8]) -> String {
        match self {
            Self::Class(_) => self.split_output(printed.to_vec()).1,
            Self::Stdio => excerpt(&String::from_utf8_lossy(printed)),
        }
    }

    /// The heading over what a program printed besides its answer.
    pub(crate) fn stray_title(&self) -> &'static str {
        match self {
            Self::Class(_) => {
                "standard output (not the answer; debug with eprintln!, not println!)"
            }
            Self::Stdio => "output so far",
        }
    }

    pub(crate) fn show_input(&self, input: &str) -> String {
        match self {
            Self::Class(signature) if input.len() <= ONE_LINE => {
                clip(&signature.spell_input(input).trim_end().replace('\n', " "), ONE_LINE)
            }
            Self::Class(signature) => excerpt(&signature.spell_input(input)),
            Self::Stdio => excerpt(input),
        }
    }

    pub(crate) fn show_answer(&self, answer: &[u8]) -> String {
        let answer = String::from_utf8_lossy(answer);
        match self {
            Self::Class(signature) => excerpt(&signature.spell_answer(&answer)),
            Self::Stdio => excerpt(&answer),
        }
    }

    pub(crate) fn is_same_input(&self, one: &[u8], other: &[u8]) -> bool {
        match self {
            Self::Class(_) => one == other,
            Self::Stdio => compare::split(one).eq(compare::split(other)),
        }
    }

    pub(crate) fn difference(
        &self,
        expected: &[u8],
        actual: &[u8],
        rules: Rules,
    ) -> Option<Difference> {
        let Self::Class(signature) = self else { return compare::tokens(expected, actual, rules) };
        let texts = [expected, actual].map(String::from_utf8_lossy);
        match texts.each_ref().map(|text| Value::parse(text, &signature.returns)) {
            [Ok(expected), Ok(actual)] => {
                compare::values(expected, actual, rules, signature.notation)
            }
            [Err(fault), _] | [_, Err(fault)] => {
                let note = format!("the answer is not of the method's type: {}", fault.cause);
                Some(Difference::of_texts(note, &texts[0], &texts[1]))
            }
        }
    }

    /// The parameters that a checker must have.
    pub(crate) fn checker_params(&self) -> Vec<Type> {
        match self {
            Self::Class(Signature { params, returns, .. }) => {
                params.iter().chain([returns, returns]).cloned().collect()
            }
            Self::Stdio => vec![Type::Text; 3],
        }
    }

    /// An input or an answer as the literals that a checker takes.
    pub(crate) fn as_literals(&self, text: &str) -> String {
        match self {
            Self::Class(_) => text.to_string(),
            Self::Stdio => text.spell(),
        }
    }
}

/// The type of a function that solves such a problem.
impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Some(Signature { params, returns, .. }) = self.signature() else {
            return f.write_str("`fn(&mut Scanner, &mut Output)`");
        };
        write!(f, "`fn{} -> {returns}`", Type::tuple(params).replace(",)", ")"))
    }
}
