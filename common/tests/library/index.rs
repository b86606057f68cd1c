//! The manual's index, against the prelude and the items' aliases.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

const INDEX: &str = include_str!("../../../docs/library.md");
const PRELUDE: &str = include_str!("../../src/prelude.rs");

fn words(text: &str) -> impl Iterator<Item = String> + '_ {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(str::to_lowercase)
}

fn aliases_below(folder: &Path) -> Vec<String> {
    let mut aliases = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            aliases.extend(aliases_below(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(path).unwrap();
            let quoted = text.split("alias = \"").skip(1).flat_map(|rest| rest.split('"').next());
            aliases.extend(quoted.filter(|&alias| alias != "topic").map(str::to_lowercase));
        }
    }
    aliases
}

#[test]
fn the_index_has_every_item_of_the_prelude_and_every_alias() {
    let imports = PRELUDE.split("pub use crate::").skip(1).flat_map(|it| it.split(';').next());
    let items = imports.flat_map(|import| words(import.rsplit("::").next().unwrap()));
    let aliases = aliases_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../src"));
    assert!(aliases.iter().any(|alias| alias == "dsu"));
    let listed = HashSet::<String>::from_iter(words(INDEX));
    let missing = Vec::from_iter(items.chain(aliases).filter(|name| !listed.contains(name)));
    assert!(missing.is_empty(), "docs/library.md lacks {missing:?}");
}
