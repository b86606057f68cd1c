//! The manual, against the prelude: its index names every item and alias, and its blocks of code use them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const PRELUDE: &str = include_str!("../../src/prelude.rs");
/// The pages whose blocks are doctests.
const PAGES: [&str; 7] = [
    "bitmask-dp.md",
    "cheat-sheet.md",
    "library/geometry.md",
    "library/graphs.md",
    "library/maths.md",
    "library/strings.md",
    "library/structures.md",
];
/// A solution calls their methods, and never names them.
const TRAITS: [&str; 3] = ["FastNew", "Improve", "ReadGraph"];
/// The types that a solution knows only by an alias, or gets from a function.
const UNNAMED_TYPES: [&str; 7] =
    ["Memoised", "Modular", "Paths", "RangeTree", "Search", "Splits", "Timer"];
/// The index says once that these are as in std.
const USUAL_METHODS: [&str; 4] = ["clear", "is_empty", "iter", "len"];
/// Methods that a solution has no need of: the tools call them, or another that is shown does the same.
const UNSHOWN_METHODS: [&str; 9] = [
    "BitSet::minus",
    "BitSet::new",
    "Factorials::binomial",
    "Memo::get",
    "Output::number",
    "Output::numbers",
    "Output::write_fmt",
    "Scanner::named",
    "SparseTable::new",
];

type Words = BTreeSet<String>;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn page(name: &str) -> String {
    fs::read_to_string(root().join("docs").join(name)).unwrap().replace("\r\n", "\n")
}

fn words(text: &str) -> impl Iterator<Item = String> + '_ {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).map(String::from)
}

fn sources_below(folder: &Path) -> Vec<String> {
    let mut sources = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources.extend(sources_below(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.push(fs::read_to_string(path).unwrap());
        }
    }
    sources
}

fn prelude() -> Words {
    let imports = PRELUDE.split("pub use crate::").skip(1).flat_map(|it| it.split(';').next());
    imports.flat_map(|import| words(import.rsplit("::").next().unwrap())).collect()
}

/// The words of each section's code, without its comments, by the link that leads there.
fn sections() -> BTreeMap<String, Words> {
    let mut sections = BTreeMap::new();
    for name in PAGES {
        for section in page(name).split("\n## ").skip(1) {
            let heading = section.lines().next().unwrap().to_lowercase();
            let anchor = Vec::from_iter(words(&heading)).join("-");
            let blocks = section.split("```rust").skip(1).flat_map(|rest| rest.split("```").next());
            let code = blocks.flat_map(str::lines).flat_map(|line| line.split("//").next());
            sections.insert(format!("{name}#{anchor}"), code.flat_map(words).collect());
        }
    }
    sections
}

/// The type of an `impl` with this header: its first word outside angle brackets.
fn owner(header: &str) -> String {
    let (mut outside, mut depth) = (String::new(), 0);
    for letter in header.replace("->", "").chars() {
        match letter {
            '<' => depth += 1,
            '>' => depth -= 1,
            _ if depth == 0 => outside.push(letter),
            _ => {}
        }
    }
    let first = words(&outside).next();
    first.unwrap_or_default()
}

/// Each public method, after its type.
fn methods() -> Vec<(String, String)> {
    let mut methods = Vec::new();
    let folders = ["common/src", "common/runtime/src"].map(|folder| root().join(folder));
    for source in folders.iter().flat_map(|folder| sources_below(folder)) {
        for block in source.split("\nimpl").skip(1).flat_map(|rest| rest.split("\n}").next()) {
            let (header, body) = block.split_once('{').unwrap();
            for line in body.lines().filter(|line| line.starts_with("    pub ")) {
                let name = line.split_once("fn ").and_then(|(_, rest)| words(rest).next());
                methods.extend(name.map(|name| (owner(header), name)));
            }
        }
    }
    methods
}

/// What the prelude brings without naming it: the methods of its traits, and the searches among states.
fn unnamed_functions() -> Words {
    let sources = sources_below(&root().join("common/src")).concat();
    let body_of =
        |name| sources.split_once(&format!("pub trait {name}")).unwrap().1.split("\n}").next();
    let traits =
        TRAITS.into_iter().flat_map(body_of).flat_map(|body| body.split("\n    fn ").skip(1));
    let searches = include_str!("../../src/states/mod.rs").split("\npub fn ").skip(1);
    traits.chain(searches).flat_map(|rest| words(rest).next()).collect()
}

#[test]
fn the_index_has_every_item_of_the_prelude_and_every_alias() {
    let sources = sources_below(&root().join("common/src")).concat();
    let aliases = sources.split("alias = \"").skip(1).flat_map(|rest| rest.split('"').next());
    let aliases = Words::from_iter(aliases.filter(|&alias| alias != "topic").map(String::from));
    assert!(aliases.contains("Dsu"));
    let (listed, prelude) =
        (Words::from_iter(words(&page("library.md").to_lowercase())), prelude());
    let missing = prelude.union(&aliases).filter(|name| !listed.contains(&name.to_lowercase()));
    assert_eq!(Vec::from_iter(missing), [""; 0], "docs/library.md lacks these");
}

#[test]
fn the_index_leads_from_every_item_to_a_block_that_uses_it() {
    let (index, sections) = (page("library.md"), sections());
    let targets = index.lines().filter_map(|line| line.strip_prefix('[')?.split_once("]: "));
    let targets = BTreeMap::from_iter(targets);
    let mut linked = Words::from(TRAITS.map(String::from));
    for (code, rest) in index.split("[`").skip(1).filter_map(|link| link.split_once("`][")) {
        let label = rest.split(']').next().unwrap();
        let section = targets.get(label).and_then(|&target| sections.get(target));
        let section = section.unwrap_or_else(|| panic!("[{label}] leads to no section"));
        // A type's parameters are not part of its name.
        for word in words(code.split('<').next().unwrap()) {
            assert!(section.contains(&word), "no code under {} uses `{word}`", targets[label]);
            linked.insert(word);
        }
    }
    assert_eq!(
        Vec::from_iter(prelude().difference(&linked)),
        [""; 0],
        "the index has no link from these"
    );
}

#[test]
fn every_method_is_used_in_a_block_beside_its_type() {
    let (sections, prelude, methods) = (sections(), prelude(), methods());
    assert!(methods.contains(&("SegmentTree".into(), "fold".into())));
    let mut missing = Vec::new();
    for (owner, name) in &methods {
        let (path, is_unnamed) =
            (format!("{owner}::{name}"), UNNAMED_TYPES.contains(&owner.as_str()));
        let is_needed = (is_unnamed || prelude.contains(owner))
            && !USUAL_METHODS.contains(&name.as_str())
            && !UNSHOWN_METHODS.contains(&path.as_str());
        let shows_it = |code: &Words| code.contains(name) && (is_unnamed || code.contains(owner));
        if is_needed && !sections.values().any(shows_it) {
            missing.push(path);
        }
    }
    assert_eq!(missing, [""; 0], "no block in the manual uses these");
}

#[test]
fn every_method_of_a_trait_and_every_search_is_used_in_a_block() {
    let (functions, shown) = (unnamed_functions(), sections().into_values().flatten().collect());
    assert!(functions.contains("tree_of_parents") && functions.contains("dijkstra_any"));
    assert_eq!(
        Vec::from_iter(functions.difference(&shown)),
        [""; 0],
        "no block in the manual uses these"
    );
}
