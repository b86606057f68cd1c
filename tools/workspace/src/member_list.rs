//! The list of members in the workspace's manifest.

use crate::display::shown;
use crate::{files, Manifest, Workspace};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path};
use text::line_of;
use toml_edit::{Array, DocumentMut, Item, RawString, Value};

pub(super) struct Listed {
    pub name: String,
    pub line: usize,
}

/// The members in their order, with patterns expanded as cargo does.
pub(super) fn read(workspace: &Workspace) -> Result<Vec<Listed>> {
    let manifest = Manifest::load(&workspace.manifest())?;
    let list =
        |key| manifest.get(&["workspace", key]).and_then(Item::as_array).into_iter().flatten();
    let excluded: Vec<_> = list("exclude").filter_map(Value::as_str).collect();
    let (mut members, mut line, mut counted) = (Vec::<Listed>::new(), 1, 0);
    let mut seen = HashSet::new();
    for entry in list("members") {
        let start = entry.span().map_or(counted, |span| span.start);
        line += line_of(&manifest.document.raw()[counted..], start - counted) - 1;
        counted = start;
        let written = entry.as_str().unwrap_or_default();
        for name in expand(workspace, written) {
            let is_excluded = excluded.iter().any(|folder| Path::new(&name).starts_with(folder));
            if !(is_pattern(written) && is_excluded) && seen.insert(name.clone()) {
                members.push(Listed { name, line });
            }
        }
    }
    Ok(members)
}

fn is_pattern(entry: &str) -> bool {
    entry.contains(['*', '?', '['])
}

/// The names of the folders that an entry stands for.
fn expand(workspace: &Workspace, entry: &str) -> Vec<String> {
    if !is_pattern(entry) {
        let parts = Path::new(entry).components().filter(|part| *part != Component::CurDir);
        return vec![Vec::from_iter(parts.map(|part| part.as_os_str().to_string_lossy())).join("/")];
    }
    let root = glob::Pattern::escape(&workspace.root.to_string_lossy());
    let matches = glob::glob(&format!("{root}/{entry}")).into_iter().flatten().flatten();
    matches.filter(|path| path.is_dir()).filter_map(|path| workspace.name_of(&path)).collect()
}

/// Takes out the entries that stand for none but these members.
pub(super) fn remove(workspace: &Workspace, names: &[String]) -> Result<()> {
    edit(workspace, |members| {
        while let Some(index) = position(members, |entry| {
            let expanded = expand(workspace, entry);
            !expanded.is_empty() && expanded.iter().all(|name| names.contains(name))
        }) {
            remove_entry(members, index);
        }
    })
}

/// Adds those of these members that the list does not have yet.
pub(super) fn add(workspace: &Workspace, names: &[String], order: &[String]) -> Result<()> {
    let present = read(workspace)?;
    edit(workspace, |members| {
        for name in names.iter().filter(|name| present.iter().all(|other| other.name != **name)) {
            let entries = Vec::from_iter(members.iter().map(|it| it.as_str().unwrap_or_default()));
            insert_entry(members, insertion_point(&entries, order, name), name);
        }
    })
}

/// Where a name belongs in a list: after the nearest that comes before it in `order`, or else last.
pub fn insertion_point(list: &[impl AsRef<str>], order: &[String], name: &str) -> usize {
    let own = order.iter().position(|other| other == name).unwrap_or(0);
    let listed = |earlier: &String| list.iter().position(|entry| entry.as_ref() == earlier);
    order[..own].iter().rev().find_map(listed).map_or(list.len(), |before| before + 1)
}

fn position(members: &Array, wanted: impl Fn(&str) -> bool) -> Option<usize> {
    members.iter().position(|entry| entry.as_str().is_some_and(&wanted))
}

fn edit(workspace: &Workspace, change: impl FnOnce(&mut Array)) -> Result<()> {
    let path = workspace.manifest();
    let before = fs::read_to_string(&path).with_context(|| shown(&path))?;
    let after = edited(&before, change).with_context(|| shown(&path))?;
    if after == before {
        return Ok(());
    }
    files::write_file(&path, after.as_bytes())
}

/// The manifest with its list changed, and its line ends as they were.
fn edited(manifest: &str, change: impl FnOnce(&mut Array)) -> Result<String> {
    let mut document: DocumentMut = manifest.parse()?;
    let members =
        document.get_mut("workspace").and_then(|table| table.get_mut("members")?.as_array_mut());
    change(members.context("no `members` list in [workspace]")?);
    let text = document.to_string().replace("\r\n", "\n");
    Ok(if manifest.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
}

fn text(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().to_string()
}

fn insert_entry(members: &mut Array, index: usize, name: &str) {
    let Some(next) = members.get_mut(index) else { return push_entry(members, name) };
    // The comments above the next entry stay above both.
    let above = text(next.decor().prefix());
    next.decor_mut().set_prefix(above.rfind('\n').map_or(" ", |line_end| &above[line_end..]));
    members.insert_formatted(index, Value::from(name).decorated(above, ""));
}

fn push_entry(members: &mut Array, name: &str) {
    if !members.to_string().contains('\n') {
        return members.push(name);
    }
    // What follows the last member, such as a comment on its line, must come before the new one.
    let mut tail = text(Some(members.trailing()));
    if let Some(last) = members.iter_mut().last() {
        tail = text(last.decor().suffix()) + &tail;
        last.decor_mut().set_suffix("");
    }
    members.push_formatted(Value::from(name).decorated(format!("{}\n    ", tail.trim_end()), ""));
    members.set_trailing("\n");
    members.set_trailing_comma(true);
}

/// The comments before an entry are kept, as they may be about those that follow.
fn remove_entry(members: &mut Array, index: usize) {
    let removed = members.remove(index);
    let comments = text(removed.decor().prefix()).trim_end().to_string();
    let joined = |next: String| {
        let parted = if comments.is_empty() || next.contains('\n') { "" } else { "\n" };
        format!("{comments}{parted}{next}")
    };
    match members.get_mut(index) {
        Some(next) => {
            let prefix = joined(text(next.decor().prefix()));
            next.decor_mut().set_prefix(prefix);
        }
        None => members.set_trailing(joined(text(Some(members.trailing())))),
    }
}

#[cfg(test)]
mod tests {
    use super::{edited, push_entry, remove_entry};
    use pretty_assertions::assert_eq;

    #[test]
    fn a_member_is_added_last_and_comments_stay_put() {
        for (before, after) in [
            ("[\"z\"] # c", "[\"z\", \"a\"] # c"),
            ("[\n    # 1\n    \"z\", # 2\n]", "[\n    # 1\n    \"z\", # 2\n    \"a\",\n]"),
            ("[\n    \"z\" # 2\n    # 3\n]", "[\n    \"z\", # 2\n    # 3\n    \"a\",\n]"),
        ] {
            for line_end in ["\n", "\r\n"] {
                let manifest = |list| {
                    format!("# top\n[workspace]\nmembers = {list}\n").replace('\n', line_end)
                };
                let added = edited(&manifest(before), |members| push_entry(members, "a"));
                assert_eq!(added.unwrap(), manifest(after));
            }
        }
    }

    #[test]
    fn removing_a_member_keeps_the_comment_above_it() {
        let before = "[workspace]\nmembers = [\n  \"x\",\n  # Mine.\n  \"y\",\n  \"z\",\n]\n";
        let once = edited(before, |members| remove_entry(members, 1)).unwrap();
        assert_eq!(once, before.replace("  \"y\",\n", ""));
        let twice = edited(&once, |members| remove_entry(members, 1)).unwrap();
        assert_eq!(twice, once.replace("  \"z\",\n", ""));
    }
}
