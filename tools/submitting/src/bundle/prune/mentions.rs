//! Everything that a piece of code names. It reads tokens, so macro bodies count like other code.

use crate::bundle::crates::CrateId;
use crate::bundle::tokens::{
    commas, group, inside, is_punct, is_word, range, starts_with_colons, word,
};
use proc_macro2::{Delimiter, Spacing, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;
use workspace::display::words;

const KEYWORDS: &str = "as async await break const continue dyn else enum extern false fn for if impl \
    in let loop match mod move mut pub ref return static struct trait true type unsafe use where while";
/// The macros of `std` whose arguments are plain expressions, patterns or items.
const STD_MACROS: &str = "assert assert_eq assert_ne cfg concat dbg debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println stringify \
    thread_local todo unimplemented unreachable vec write writeln";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A name in scope, `self` or `super`.
    Scope,
    /// `::name`.
    Extern,
    /// `crate` or `$crate`, which is the first segment.
    Root(CrateId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Plain,
    MacroCall,
    Import,
    /// It goes on with `::*`.
    Glob,
    /// It goes on with `::$name`, and so may mean anything in the module.
    Open,
}

#[derive(Clone, Debug)]
pub struct Path {
    pub start: Start,
    pub segments: Vec<String>,
    pub usage: Usage,
    /// The first segment, with a leading `::` but without a `$`.
    pub head: Range<usize>,
}

impl Path {
    /// A name that has no place of its own in the text.
    pub fn bare(name: &str, usage: Usage) -> Self {
        Self { start: Start::Scope, segments: vec![name.to_string()], usage, head: 0..0 }
    }
}

/// How a member's name is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MemberUse {
    /// It may mean any member of that name.
    Any,
    /// `.name(..)`, with so many arguments. Code that compiles cannot mean a method that takes more
    /// or fewer, so `sets.merge(a, b)` does not bring in `Itertools::merge`.
    Called(usize),
    /// `Problem::solve` in `main`: the solution's own method or a trait's, but not `Matrix::solve`.
    OfTheSolution,
    /// `fn name`, which needs the trait's method of that name if it overrides one.
    Defined,
}

/// A call of a macro.
#[derive(Debug)]
pub struct Call {
    pub path: Path,
    /// Every identifier in its arguments.
    pub words: BTreeSet<String>,
    /// Every path in its arguments, wherever it stands.
    pub paths: Vec<Path>,
}

impl Call {
    pub fn may_be_of_std(&self) -> bool {
        let name = &self.path.segments[self.path.segments.len() - 1];
        STD_MACROS.split_whitespace().any(|known| known == name)
    }

    fn collect(&mut self, tokens: &[TokenTree], home: CrateId) {
        for (at, token) in tokens.iter().enumerate() {
            let before = at.checked_sub(1).map(|before| &tokens[before]);
            match (token, word(Some(token))) {
                (TokenTree::Group(group), _) => self.collect(&inside(group), home),
                (_, Some(name)) if is_punct(before, '$') && name != "crate" => {}
                (_, Some(name)) => {
                    if at < 2 || !starts_with_colons(&tokens[at - 2..]) {
                        self.paths.extend(read_path(&tokens[at..], home).map(|(path, _)| path));
                    }
                    if !["crate", "self", "super"].contains(&name.as_str()) {
                        self.words.insert(name);
                    }
                }
                _ => {}
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binding {
    Name(String),
    Glob,
}

/// One leaf of a `use` tree.
#[derive(Clone, Debug)]
pub struct Import {
    pub path: Path,
    pub binding: Binding,
    /// Whether the leaf is just its path, with no `as`.
    pub is_plain: bool,
}

#[derive(Debug, Default)]
pub struct Mentions {
    pub paths: Vec<Path>,
    pub imports: Vec<Import>,
    /// Names that may be methods or associated items.
    pub members: Vec<(String, MemberUse)>,
    pub calls: Vec<Call>,
    /// Whether a path starts with a macro variable: `$module::name`.
    pub has_variable_path: bool,
    /// Where `pub(crate)` says `crate`.
    pub crate_visibilities: Vec<Range<usize>>,
    /// Whether the tokens have macro variables, which may stand for anything.
    is_template: bool,
}

impl Mentions {
    /// What `tokens`, written in crate `home`, name.
    pub fn of(tokens: &[TokenTree], home: CrateId) -> Self {
        let mut mentions = Self { is_template: has_variables(tokens), ..Self::default() };
        mentions.scan(tokens, home);
        mentions
    }

    fn scan(&mut self, tokens: &[TokenTree], home: CrateId) {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let (rest, next) = (&tokens[at..], tokens.get(at + 1));
            at += match token {
                TokenTree::Group(group) => {
                    self.scan(&inside(group), home);
                    1
                }
                TokenTree::Literal(literal) => {
                    self.format_arguments(&literal.to_string());
                    1
                }
                TokenTree::Punct(mark) => match (mark.as_char(), word(next)) {
                    ('.', _) if mark.spacing() == Spacing::Joint && is_punct(next, '.') => 2,
                    ('.', Some(name)) => {
                        let how = if self.is_template {
                            Some(MemberUse::Any)
                        } else {
                            use_after_dot(&rest[2..])
                        };
                        self.members.extend(how.map(|how| (name, how)));
                        2
                    }
                    ('\'', _) => 2,
                    ('$', Some(name)) if name != "crate" => {
                        self.has_variable_path |= starts_with_colons(&rest[2..]);
                        if is_macro_call(&rest[2..]) {
                            self.note_call(Path::bare(&name, Usage::MacroCall), &rest[3], home);
                        }
                        let mut names = Vec::new();
                        let length = segments(&rest[2..], &mut names);
                        self.members.extend(names.into_iter().map(|name| (name, MemberUse::Any)));
                        length + 2
                    }
                    (':', _) if starts_with_colons(rest) => self.path(rest, home).max(2),
                    _ => 1,
                },
                TokenTree::Ident(ident) => match ident.to_string().as_str() {
                    "use" if !is_punct(next, '<') => {
                        let length =
                            rest.iter().take_while(|token| !is_punct(Some(token), ';')).count();
                        self.use_tree(&rest[1..length], None, home);
                        length
                    }
                    "fn" if word(next).is_some() => {
                        self.members.extend(word(next).map(|name| (name, MemberUse::Defined)));
                        2
                    }
                    "pub" => {
                        let scope =
                            group(next, Delimiter::Parenthesis).map(inside).unwrap_or_default();
                        if scope.len() == 1 && is_word(scope.first(), "crate") {
                            self.crate_visibilities.push(range(&scope));
                        }
                        1
                    }
                    name if KEYWORDS.split(' ').any(|keyword| keyword == name) => 1,
                    // A field, parameter or constant being declared.
                    _ if is_punct(next, ':') && !starts_with_colons(&rest[1..]) => {
                        self.path(&rest[..1], home);
                        self.paths.pop_if(|path| !path.segments[0].starts_with(char::is_uppercase));
                        1
                    }
                    _ => self.path(rest, home),
                },
            };
        }
    }

    /// Takes the path at the start of `tokens`, and gives its length.
    fn path(&mut self, tokens: &[TokenTree], home: CrateId) -> usize {
        let Some((mut path, length)) = read_path(tokens, home) else { return 0 };
        let rest = &tokens[length..];
        if is_macro_call(rest) {
            path.usage = Usage::MacroCall;
            self.note_call(path.clone(), &rest[1], home);
            // These two are the only macros of `std` that call a method which is not a trait's.
            if path.segments.last().is_some_and(|name| name == "write" || name == "writeln") {
                self.members.push(("write_fmt".to_string(), MemberUse::Any));
            }
        } else if starts_with_colons(rest) && is_punct(rest.get(2), '$') {
            path.usage = Usage::Open;
        }
        // What looks like `::a` may be the end of `<T>::a`.
        let first_member = usize::from(path.start != Start::Extern);
        self.members.extend(
            path.segments[first_member..].iter().map(|name| (name.clone(), MemberUse::Any)),
        );
        self.paths.push(path);
        length
    }

    fn note_call(&mut self, path: Path, arguments: &TokenTree, home: CrateId) {
        let (mut call, arguments) =
            (Call { path, words: BTreeSet::new(), paths: Vec::new() }, [arguments.clone()]);
        call.collect(&arguments, home);
        self.calls.push(call);
    }

    fn use_tree(&mut self, tokens: &[TokenTree], prefix: Option<&Path>, home: CrateId) {
        let tokens = &tokens
            [usize::from(is_punct(tokens.first(), '$') && is_word(tokens.get(1), "crate"))..];
        let (path, mut rest) = match (prefix.cloned(), read_path(tokens, home)) {
            (None, Some((path, length))) => (Some(path), &tokens[length..]),
            (Some(mut path), Some((more, length))) => {
                path.segments.extend(more.segments);
                (Some(path), &tokens[length..])
            }
            (path, None) => (path, tokens),
        };
        rest = &rest[if starts_with_colons(rest) { 2 } else { 0 }..];
        if let Some(branches) = group(rest.first(), Delimiter::Brace) {
            return commas(&inside(branches))
                .for_each(|branch| self.use_tree(branch, path.as_ref(), home));
        }
        let Some(mut path) = path else { return };
        let name = match rest {
            [] => path.segments.iter().rfind(|segment| *segment != "self").cloned(),
            [keyword, alias] if is_word(Some(keyword), "as") => word(Some(alias)),
            _ => None,
        };
        match name.map(Binding::Name).or(is_punct(rest.first(), '*').then_some(Binding::Glob)) {
            Some(binding) => {
                path.usage = if binding == Binding::Glob { Usage::Glob } else { Usage::Import };
                self.imports.push(Import { path, binding, is_plain: rest.is_empty() });
            }
            // It has macro variables in it.
            None => self.paths.push(Path { usage: Usage::Open, ..path }),
        }
    }

    /// The constants that a format string could capture, as in `{LIMIT}` or `{:0WIDTH$}`.
    fn format_arguments(&mut self, literal: &str) {
        for field in literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)) {
            let names =
                words(field).map(|name| name.trim_start_matches(|c: char| c.is_ascii_digit()));
            for name in names.filter(|name| name.starts_with(char::is_uppercase)) {
                self.paths.push(Path::bare(name, Usage::Plain));
            }
        }
    }
}

fn has_variables(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => has_variables(&inside(group)),
        _ => is_punct(Some(token), '$'),
    })
}

/// How a name after a dot is used, given what follows it; `None` for a field.
fn use_after_dot(after: &[TokenTree]) -> Option<MemberUse> {
    let Some(arguments) = group(after.first(), Delimiter::Parenthesis).map(inside) else {
        return starts_with_colons(after).then_some(MemberUse::Any);
    };
    // A closure's parameters and a type's have commas too, and an argument may be configured out.
    let is_unclear =
        |token: &TokenTree| ['|', '<', '#'].iter().any(|&mark| is_punct(Some(token), mark));
    Some(if arguments.iter().any(is_unclear) {
        MemberUse::Any
    } else {
        MemberUse::Called(commas(&arguments).count())
    })
}

fn is_macro_call(tokens: &[TokenTree]) -> bool {
    is_punct(tokens.first(), '!') && matches!(tokens.get(1), Some(TokenTree::Group(_)))
}

/// The path at the start of `tokens`, and its length.
fn read_path(tokens: &[TokenTree], home: CrateId) -> Option<(Path, usize)> {
    let first = if starts_with_colons(tokens) { 2 } else { 0 };
    let mut names = vec![word(tokens.get(first))?];
    let start = match names[0].as_str() {
        _ if first > 0 => Start::Extern,
        "crate" => Start::Root(home),
        _ => Start::Scope,
    };
    let length = first + 1 + segments(&tokens[first + 1..], &mut names);
    Some((
        Path { start, segments: names, usage: Usage::Plain, head: range(&tokens[..=first]) },
        length,
    ))
}

/// Adds each `::name` at the start of `tokens` to `names`, and gives their length.
fn segments(tokens: &[TokenTree], names: &mut Vec<String>) -> usize {
    let before = names.len();
    names.extend(
        tokens
            .chunks(3)
            .map_while(|three| word(three.get(2)).filter(|_| starts_with_colons(three))),
    );
    3 * (names.len() - before)
}
