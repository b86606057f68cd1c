//! Tells cargo's build of a solution when it must share the standard streams.

use common_runtime::source::tokens;
use common_runtime::{StreamUse, SHARE_STREAMS};
use std::collections::HashSet;
use std::ffi::OsString;
use workspace::files::rust_sources;
use workspace::Member;

/// The environment variables with which cargo's build of a solution can tell whether it must share the
/// standard streams. It reads its own source for that, and leaves its libraries to us.
pub fn solution_variables(problem: &Member) -> Vec<(&'static str, OsString)> {
    let mut variables = vec![("CARGO_MANIFEST_DIR", problem.folder.clone().into())];
    if calls_a_library_that_uses_streams(problem) {
        variables.push((SHARE_STREAMS, "1".into()));
    }
    variables
}

/// Whether the solution names a library's function or macro that uses the standard streams, itself or
/// through others.
fn calls_a_library_that_uses_streams(problem: &Member) -> bool {
    let folders = problem.source_folders();
    let libraries = folders[1..].iter().filter(|folder| !folder.ends_with("common/runtime"));
    let files = Vec::from_iter(libraries.flat_map(|folder| rust_sources(&folder.join("src"))));
    if files.iter().all(|file| StreamUse::of(file) == StreamUse::default()) {
        return false;
    }
    let files = Vec::from_iter(files.iter().map(|file| tokens(file)));
    let mut functions = Vec::from_iter(files.iter().flat_map(|file| functions(file)));
    let mut names = HashSet::new();
    // An import of `process` may stand anywhere in the file.
    let mut found = Vec::from_iter(functions.extract_if(.., |(_, body)| {
        StreamUse::of_tokens(body) != StreamUse::default()
            || body.windows(2).any(|it| it == ["exit", "("])
    }));
    while !found.is_empty() {
        names.extend(found.iter().map(|&(name, _)| name));
        let calls_one = |(_, body): &mut (_, &[&str])| body.iter().any(|word| names.contains(word));
        found = functions.extract_if(.., calls_one).collect();
    }
    let mut sources = rust_sources(&problem.folder.join("src"));
    sources.any(|source| tokens(&source).iter().any(|word| names.contains(word)))
}

/// Each function or macro of a file, with the tokens up to the next. A `new` goes by the name of the
/// last struct before it, as every solution has that word.
fn functions<'a>(file: &'a [&'a str]) -> Vec<(&'a str, &'a [&'a str])> {
    let (mut functions, mut last_struct) = (Vec::new(), "new");
    for (index, body) in file.split(|token| ["fn", "macro_rules"].contains(token)).enumerate() {
        let name = body.iter().copied().find(|&token| token != "!").unwrap_or_default();
        if index > 0 && name.starts_with(char::is_alphabetic) {
            functions.push((if name == "new" { last_struct } else { name }, body));
        }
        last_struct = body.windows(2).rfind(|it| it[0] == "struct").map_or(last_struct, |it| it[1]);
    }
    functions
}
