//! What a topic's tokens tell of it, which is far quicker to learn than by parsing it. Wherever they
//! leave a doubt, the topic is taken to matter.

use crate::bundle::tokens::{angle_step, group, inside, is_punct, is_word, word};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{HashMap, HashSet};
use std::path::Path;
use workspace::display::words;
use workspace::files::rust_sources;

/// Attributes and macros that have an effect outside their module, or bring in other files.
const FAR_REACHING: [&str; 4] = ["global_allocator", "no_mangle", "export_name", "include"];

#[derive(Default)]
pub struct Survey {
    /// Its structs, enums, aliases and constants, none of which can be used without its name.
    non_traits: HashSet<String>,
    /// The members of each trait that is written out in full.
    traits: HashMap<String, Vec<String>>,
    /// Whether it may change what code means that never names it, as an `impl` for another topic's
    /// type does.
    pub acts_unnamed: bool,
    pub uses_the_prelude: bool,
    /// The macros that stand at the crate's root, and can be called without the topic's name.
    pub exported_macros: Vec<String>,
}

/// What one file declares, takes from the rest of the library, and implements.
#[derive(Default)]
struct File {
    /// Types and traits, but not aliases.
    declared: HashSet<String>,
    imported: HashSet<String>,
    has_glob: bool,
    impls: Vec<Impl>,
    defined_macros: HashSet<String>,
    called_macros: Vec<Call>,
}

/// What an `impl` is for.
#[derive(Default)]
struct Impl {
    /// Its trait and its type, with the trait's arguments, where they have plain names.
    names: Vec<String>,
    has_variable: bool,
}

struct Call {
    name: String,
    /// The words among its arguments that start with a capital.
    types: Vec<String>,
    level: Level,
}

/// Where some tokens stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Level {
    File,
    InlineModule,
    Block,
}

impl Survey {
    /// Surveys the module with this name in a library's `src`.
    pub fn of(source_folder: &Path, topic: &str) -> Self {
        let own_file = source_folder.join(format!("{topic}.rs"));
        let texts = rust_sources(&own_file).chain(rust_sources(&source_folder.join(topic)));
        Self::of_texts(texts)
    }

    fn of_texts(texts: impl Iterator<Item = String>) -> Self {
        let (mut survey, mut files) = (Self::default(), Vec::new());
        for text in texts {
            let mut file = File::default();
            match text.parse::<TokenStream>() {
                Ok(tokens) => survey.scan(&Vec::from_iter(tokens), Level::File, &mut file),
                Err(_) => survey.acts_unnamed = true,
            }
            files.push(file);
        }
        let declared: HashSet<_> = files.iter().flat_map(|file| &file.declared).collect();
        let macros: HashSet<_> = files.iter().flat_map(|file| &file.defined_macros).collect();
        let calls = files.iter().flat_map(|file| &file.called_macros);
        let (own_calls, others): (Vec<_>, Vec<_>) = calls.partition(|it| macros.contains(&it.name));
        survey.acts_unnamed |= others.iter().any(|call| call.level != Level::Block);
        // `impl Add for $type` is for the types that the topic's macros are given.
        let are_arguments_own = own_calls.iter().all(|call| {
            !call.types.is_empty() && call.types.iter().all(|name| declared.contains(name))
        });
        for file in &files {
            let is_own = |name: &String| {
                let may_be_anothers = file.has_glob || file.imported.contains(name);
                file.declared.contains(name) || declared.contains(name) && !may_be_anothers
            };
            for Impl { names, has_variable } in &file.impls {
                survey.acts_unnamed |=
                    !(names.iter().any(is_own) || *has_variable && are_arguments_own);
            }
        }
        survey
    }

    /// The members through which code can use an item without its name, or `None` if any may do.
    pub fn members_of(&self, item: &str) -> Option<&[String]> {
        match self.traits.get(item) {
            Some(members) => Some(members),
            None if self.non_traits.contains(item) || item.starts_with(char::is_lowercase) => {
                Some(&[])
            }
            None => None,
        }
    }

    fn scan(&mut self, tokens: &[TokenTree], level: Level, file: &mut File) {
        let is_top = level == Level::File;
        let (first_impl, mut declared) = (file.impls.len(), HashSet::new());
        let mut is_exporting = false;
        for (at, token) in tokens.iter().enumerate() {
            let (before, rest) = (tokens[..at].last(), &tokens[at + 1..]);
            let keyword = match token {
                TokenTree::Group(inner) => {
                    let inner = inside(inner);
                    is_exporting |= is_word(inner.first(), "macro_export");
                    let is_a_module = at >= 2 && is_word(tokens.get(at - 2), "mod");
                    self.scan(
                        &inner,
                        if is_a_module { Level::InlineModule } else { Level::Block },
                        file,
                    );
                    continue;
                }
                TokenTree::Ident(ident) if !is_punct(before, '$') => ident.to_string(),
                _ => continue,
            };
            match keyword.as_str() {
                "struct" | "enum" | "union" | "type" | "const" | "static" => {
                    let name = word(rest.first());
                    self.non_traits.extend(name.clone().filter(|_| is_top));
                    let is_a_type = ["struct", "enum", "union"].contains(&keyword.as_str());
                    declared.extend(name.filter(|_| is_a_type));
                }
                "trait" => {
                    declared.extend(word(rest.first()));
                    self.traits.extend(word(rest.first()).zip(members(rest)).filter(|_| is_top));
                }
                "impl" if starts_an_item(before) => file.impls.extend(Impl::of(rest)),
                "use" => note_import(rest, file),
                "macro_rules" => {
                    let is_exported = std::mem::take(&mut is_exporting);
                    self.exported_macros.extend(word(rest.get(1)).filter(|_| is_exported));
                    file.defined_macros.extend(word(rest.get(1)));
                }
                "prelude" => self.uses_the_prelude = true,
                "path" if at == 0 && is_punct(rest.first(), '=') => self.acts_unnamed = true,
                name if FAR_REACHING.contains(&name) => self.acts_unnamed = true,
                "thread_local" => {}
                _ if is_punct(rest.first(), '!') => {
                    let Some(TokenTree::Group(arguments)) = rest.get(1) else { continue };
                    let arguments = arguments.stream().to_string();
                    // A macro that hands its own arguments on is judged where it is called.
                    if arguments.starts_with('$') {
                        continue;
                    }
                    let types = words(&arguments).filter(|it| it.starts_with(char::is_uppercase));
                    let types = types.map(String::from).collect();
                    file.called_macros.push(Call { name: keyword, types, level });
                }
                _ => {}
            }
        }
        if is_top {
            file.declared = declared;
        } else {
            // What a block declares is its own only within that block.
            let is_local = |it: &mut Impl| it.names.iter().any(|name| declared.contains(name));
            file.impls.extract_if(first_impl.., is_local).for_each(drop);
        }
    }
}

/// Whether an `impl` after this token is an item, and not a type as in `f(x: impl Fn())`.
fn starts_an_item(before: Option<&TokenTree>) -> bool {
    let is_in_a_type = ":>&<,=".chars().any(|mark| is_punct(before, mark));
    !is_in_a_type && !is_word(before, "mut")
}

impl Impl {
    /// `tokens` follow the keyword. With no body after it, it was a type.
    fn of(tokens: &[TokenTree]) -> Option<Self> {
        let body = tokens.iter().position(|it| group(Some(it), Delimiter::Brace).is_some())?;
        let header = tokens[..body].split(|token| is_word(Some(token), "where")).next()?;
        let has_trait = header.iter().any(|token| is_word(Some(token), "for"));
        let (mut found, mut depth) = (Self::default(), 0);
        let mut is_in_parameters = is_punct(header.first(), '<');
        for (at, token) in header.iter().enumerate() {
            let before = header[..at].last();
            depth += angle_step(header, at);
            is_in_parameters &= depth > 0;
            if is_in_parameters || !has_trait && depth > 0 {
                continue;
            }
            if is_punct(before, '$') {
                found.has_variable = true;
            } else if !is_punct(before, ':') {
                found.names.extend(word(Some(token)));
            }
        }
        Some(found)
    }
}

/// `tokens` follow `use`. Paths from `super` are taken to stay in the topic, unless they go on up.
fn note_import(tokens: &[TokenTree], file: &mut File) {
    let length = tokens.iter().position(|token| is_punct(Some(token), ';'));
    let path = TokenStream::from_iter(tokens[..length.unwrap_or(0)].to_vec()).to_string();
    if !path.starts_with("super") || path.matches("super").count() > 1 {
        file.has_glob |= path.contains('*') && !path.starts_with("std");
        file.imported.extend(words(&path).map(String::from));
    }
}

/// `tokens` follow `trait`. Gives its members' names, unless a macro may add more.
fn members(tokens: &[TokenTree]) -> Option<Vec<String>> {
    let body = inside(tokens.iter().find_map(|token| group(Some(token), Delimiter::Brace))?);
    let mut names = Vec::new();
    for pair in body.windows(2) {
        match word(pair.first()).as_deref() {
            Some(_) if is_punct(pair.get(1), '!') => return None,
            Some("fn" | "const") => names.extend(word(pair.get(1))),
            _ => {}
        }
    }
    Some(names)
}

#[cfg(test)]
mod tests {
    use super::Survey;

    fn survey(files: &str) -> Survey {
        Survey::of_texts(files.split("---").map(String::from))
    }

    #[test]
    fn a_topic_is_passed_over_only_if_all_that_it_implements_is_its_own() {
        for contained in [
            "struct A; impl<T: Fn() -> B> A<T> {} impl Add for A {} impl From<A> for u8 {}",
            "trait T {} impl T for Point {} fn f(_: impl Fn()) -> impl Sized {}",
            "trait T {} macro_rules! m { ($t:ty) => { impl T for $t {} } } m!(u8);",
            "struct A; --- use super::A; impl A {}",
            "struct A; macro_rules! m { ($t:ty) => { impl Add for $t {} } } m!(A);",
            "fn f(_: (impl A, u8)) { struct Guard; impl Drop for Guard {} }",
        ] {
            assert!(!survey(contained).acts_unnamed, "{contained}");
        }
        for far_reaching in [
            "impl Point { fn min() {} }",
            "struct A; impl<T: Into<A>> Drop for Point<T> {}",
            "type P = Point; impl P {}",
            "fn f() { impl Point {} }",
            "struct Point; impl crate::geometry::Point {}",
            "struct Point; --- use crate::prelude::*; impl Point {}",
            "struct Point; --- use crate::geometry::Point; impl Point {}",
            "macro_rules! m { ($t:ty) => { impl $t {} } } m!(Point);",
            "crate::methods!(Point);",
            "mod inner { crate::methods!(Point); }",
            "struct A; macro_rules! m { ($t:ty) => { impl $t {} } } fn f() { m!(Point); }",
            "fn f() { struct Point; } impl Point {}",
            "#[path = \"../a.rs\"] mod a;",
        ] {
            assert!(survey(far_reaching).acts_unnamed, "{far_reaching}");
        }
    }

    #[test]
    fn a_trait_that_a_macro_writes_may_have_any_member() {
        let survey = survey("struct S; trait A { fn a(); } trait B { m!(); } declare!(C);");
        assert_eq!(survey.members_of("A"), Some(&["a".to_string()][..]));
        assert_eq!(survey.members_of("S"), Some(&[][..]));
        assert_eq!((survey.members_of("B"), survey.members_of("C")), (None, None));
    }
}
