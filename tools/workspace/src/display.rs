//! Paths and text made fit for a terminal.

use std::env;
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Where the user stands, even once this program has moved.
pub static USER_FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| env::current_dir().unwrap_or_default());

/// Prints a line, without its colours unless a terminal wants them. A closed pipe is no error.
pub fn say(line: impl Display) {
    let _ = anstream::stdout().write_all(format!("{line}\n").as_bytes());
}

/// Green or red.
pub fn paint(good: bool, text: impl Display) -> String {
    format!("\x1b[{}m{text}\x1b[0m", if good { 32 } else { 31 })
}

/// A path as the user would type it: relative to where they stand if it lies there.
pub fn shown(path: &Path) -> String {
    let short = path.strip_prefix(&*USER_FOLDER).ok().filter(|short| *short != Path::new(""));
    short.unwrap_or(path).display().to_string()
}

/// "; did you mean `x`?" for the option nearest to a mistyped word, or nothing.
pub fn suggestion<'a>(word: &str, options: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.to_lowercase();
    let scored = options.into_iter().map(|option| (strsim::jaro_winkler(&word, option), option));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, option)) if score > 0.75 => format!("; did you mean `{option}`?"),
        _ => String::new(),
    }
}

/// The runs of letters, digits and underscores in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// An address without its `user:password@`. A password may itself have a `/` or an `@`.
pub fn without_credentials(address: &str) -> String {
    let start = address.find("://").map_or(0, |at| at + "://".len());
    let (scheme, rest) = address.split_at(start);
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
    let has_a_port = authority.split_once(':').is_some_and(|(_, it)| it.parse::<u16>().is_ok());
    let has_password = authority.contains(':') && !(has_a_port && rest.contains("/@"));
    let end = if has_password { rest.rfind('@') } else { authority.rfind('@') };
    format!("{scheme}{}", &rest[end.map_or(0, |at| at + 1)..])
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_form_of_credentials_is_left_in_an_address() {
        for (address, public) in [
            ("https://me:TOKEN@host.org/a", "https://host.org/a"),
            ("https://TOKEN@host.org:80/a", "https://host.org:80/a"),
            ("https://me:TO/K@EN@host.org/a", "https://host.org/a"),
            ("https://me:12/TOKEN@host.org/a", "https://host.org/a"),
            ("git@host.org:me/a", "host.org:me/a"),
            ("https://host.org:80/@me/a", "https://host.org:80/@me/a"),
        ] {
            assert_eq!(super::without_credentials(address), public);
        }
    }
}
