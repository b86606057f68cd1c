//! Puts a new problem into the workspace: all of it or none, and one at a time.

use super::render::Files;
use anyhow::{Context, Result};
use judge::text::{self, shown};
use judge::workspace::Workspace;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use toml_edit::{DocumentMut, RawString, Value};

/// The right to add problems, among all processes. It ends when this is dropped.
pub struct Installer<'a> {
    pub workspace: &'a Workspace,
    _lock: File,
}

impl<'a> Installer<'a> {
    pub fn wait(workspace: &'a Workspace) -> Result<Self> {
        let path = workspace.root.join("target/new.lock");
        let lock =
            fs::create_dir_all(workspace.root.join("target")).and_then(|()| File::create(&path));
        let lock = lock.and_then(|file| file.lock().map(|()| file));
        Ok(Self {
            workspace,
            _lock: lock.with_context(|| format!("cannot lock {}", shown(&path)))?,
        })
    }

    /// The files are written aside and moved into place. The manifest comes last, so cargo never
    /// sees a member that is not whole.
    pub fn add(&self, name: &str, package: &Files, testdata: &Files) -> Result<()> {
        let Self { workspace, .. } = self;
        let manifest = workspace.manifest();
        let members = fs::read_to_string(&manifest)
            .map_err(Into::into)
            .and_then(|text| with_member(&text, name));
        let members = members.with_context(|| shown(&manifest))?;

        let stage = tempfile::Builder::new().prefix(".new-").tempdir_in(&workspace.root);
        let stage = stage.with_context(|| format!("cannot write in {}", shown(&workspace.root)))?;
        let moves = [
            (stage.path().join("testdata"), workspace.testdata(name), testdata),
            (stage.path().join("package"), workspace.root.join(name), package),
        ];
        moves.iter().try_for_each(|(staged, _, files)| write(staged, files))?;
        let sources = package
            .keys()
            .filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
        // Without rustfmt the crate still works, only with long lines.
        let _ = Command::new("rustfmt")
            .current_dir(&moves[1].0)
            .arg("--edition=2021")
            .args(sources)
            .output();

        let mut moved = Vec::new();
        let result = moves.iter().try_for_each(|(staged, place, _)| {
            let rename =
                fs::create_dir_all(workspace.testdata("")).and_then(|()| fs::rename(staged, place));
            rename
                .map(|()| moved.push((place, staged)))
                .with_context(|| format!("cannot make {}", shown(place)))
        });
        result.and_then(|()| text::write_file(&manifest, members.as_bytes())).inspect_err(|_| {
            moved.into_iter().for_each(|(place, staged)| drop(fs::rename(place, staged)));
        })
    }

    /// Records the new members in `Cargo.lock`. If that fails, the next cargo command does it.
    pub fn finish(self) {
        let _ = self.workspace.cargo("update").args(["--workspace", "--offline"]).output();
    }
}

fn write(folder: &Path, files: &Files) -> Result<()> {
    fs::create_dir(folder)?;
    files.iter().try_for_each(|(path, text)| text::write_file(&folder.join(path), text.as_bytes()))
}

/// The manifest with one more member at the end of the list, and every comment where it was.
fn with_member(manifest: &str, name: &str) -> Result<String> {
    let mut document: DocumentMut = manifest.parse()?;
    let members =
        document.get_mut("workspace").and_then(|table| table.get_mut("members")?.as_array_mut());
    let members = members.context("no `members` list in [workspace]")?;
    if members.to_string().contains('\n') {
        // What follows the last member, such as a comment on its line, must come before the new one.
        let text = |raw: Option<&RawString>| {
            raw.and_then(RawString::as_str).unwrap_or_default().to_string()
        };
        let mut tail = text(Some(members.trailing()));
        if let Some(last) = members.iter_mut().last() {
            tail = text(last.decor().suffix()) + &tail;
            last.decor_mut().set_suffix("");
        }
        members
            .push_formatted(Value::from(name).decorated(format!("{}\n    ", tail.trim_end()), ""));
        members.set_trailing("\n");
        members.set_trailing_comma(true);
    } else {
        members.push(name);
    }
    let text = document.to_string().replace("\r\n", "\n");
    Ok(if manifest.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
}

#[cfg(test)]
mod tests {
    use super::with_member;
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
                assert_eq!(with_member(&manifest(before), "a").unwrap(), manifest(after));
            }
        }
    }
}
