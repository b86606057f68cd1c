//! Rust's and cargo's names for what a statement names.

use heck::{ToKebabCase, ToSnakeCase, ToUpperCamelCase};

const MAX_SLUG: usize = 40;
pub const MAX_NAME: usize = 64;

/// A struct of one of these names would hide something that solutions or the templates use.
const TAKEN_TYPES: &str = "Self String Vec Box Option Some None Result Ok Err Clone Copy Default Drop \
    Eq Ord PartialEq PartialOrd From Into Iterator IntoIterator Extend Fn Send Sync Sized Scanner Output";

/// Names that rustc, cargo, Windows or this workspace's layout have a use for.
const TAKEN_CRATES: &str = "std core alloc test proc-macro build deps examples incremental \
    con prn aux nul com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9 \
    target tools testdata archive docs justfile cases stress plain clippy rustfmt \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

pub fn is_keyword(name: &str) -> bool {
    name == "gen" || syn::parse_str::<syn::Ident>(name).is_err()
}

/// Whether no crate can have this name, in any workspace of this layout.
pub fn is_reserved(name: &str) -> bool {
    let is_word = name.starts_with(char::is_alphabetic);
    is_in(TAKEN_CRATES, &name.replace('_', "-")) || is_word && is_keyword(&name.replace('-', "_"))
}

/// Any title as lower-case ASCII words with hyphens, starting with a letter.
pub fn slug(title: &str) -> String {
    let ascii = any_ascii::any_ascii(title).replace('\'', "").to_kebab_case();
    let end = match ascii.get(..=MAX_SLUG) {
        Some(start) => start.rfind('-').filter(|&end| end > MAX_SLUG / 2).unwrap_or(MAX_SLUG),
        None => ascii.len(),
    };
    match ascii[..end].trim_end_matches('-') {
        "" => "problem".to_string(),
        slug if slug.starts_with(|c: char| c.is_ascii_digit()) => format!("p{slug}"),
        slug => slug.to_string(),
    }
}

/// Whether the user's word can be a problem's folder, and so, after a letter, its package.
pub fn is_plain(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(is_allowed)
        && name.len() <= MAX_NAME
        && !name.replace('_', "-").contains("--")
}

/// `MoneyGame` as `money-game`, if that starts with a letter.
pub fn of_class(class: &str) -> Option<String> {
    Some(class.to_kebab_case()).filter(|name| name.starts_with(|c: char| c.is_ascii_lowercase()))
}

/// The struct for a class: its own name wherever Rust takes that without a warning.
pub fn structure(class: &str) -> String {
    let is_fit = class.starts_with(|c: char| c.is_ascii_uppercase())
        && class.chars().all(|c| c.is_ascii_alphanumeric());
    match if is_fit { class.to_string() } else { class.to_upper_camel_case() } {
        name if is_in(TAKEN_TYPES, &name) => format!("{name}Problem"),
        name if name.starts_with(|c: char| c.is_ascii_alphabetic()) => name,
        name => format!("Problem{name}"),
    }
}

/// A method's or parameter's name in snake case. A keyword gets an underscore.
pub fn snake(name: &str) -> String {
    match name.to_snake_case() {
        name if !name.starts_with(|c: char| c.is_ascii_alphabetic()) => format!("arg{name}"),
        name if is_keyword(&name) => format!("{name}_"),
        name => name,
    }
}

/// Distinct names for the parameters. Of `n` and `N`, the capital becomes `big_n`.
pub fn parameters(given: &[&str]) -> Vec<String> {
    let plain: Vec<_> = given.iter().map(|name| snake(name)).collect();
    let mut names: Vec<String> = Vec::new();
    for (index, name) in given.iter().enumerate() {
        let clashes = plain.iter().filter(|other| **other == plain[index]).count() > 1;
        let stem = plain[index].trim_end_matches('_');
        let first = if clashes && name.starts_with(char::is_uppercase) {
            format!("big_{stem}")
        } else {
            plain[index].clone()
        };
        let mut options =
            std::iter::once(first).chain((2..).map(|number| format!("{stem}_{number}")));
        let is_free = |option: &String| {
            !names.contains(option) && (*option == plain[index] || !plain.contains(option))
        };
        names.extend(options.find(is_free));
    }
    names
}
