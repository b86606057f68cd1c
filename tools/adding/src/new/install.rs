//! Puts a new problem into the workspace: all of it or none.

use super::render::Files;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::process::Command;
use workspace::display::shown;
use workspace::{files, Change, Manifest, Member, Transaction, Workspace, TESTDATA};

/// The files are written aside, and then moved into place.
pub fn add(
    workspace: &Workspace,
    transaction: &Transaction,
    member: &Member,
    package: &Files,
    testdata: &Files,
) -> Result<()> {
    let staged = ["package", TESTDATA].map(|name| transaction.staged(name));
    for (folder, files) in staged.iter().zip([package, testdata]) {
        write(&workspace.root.join(folder), files)?;
    }
    format(&workspace.root.join(&staged[0]), package);
    let places = [member.name.clone(), format!("{TESTDATA}/{member}")];
    let moves = staged.into_iter().zip(places).collect();
    transaction.apply(&Change { moves, joining: vec![member.name.clone()], ..Change::default() })
}

fn write(folder: &Path, files: &Files) -> Result<()> {
    // An earlier problem of the same run may have failed here.
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", shown(folder)))?;
    files.iter().try_for_each(|(path, text)| files::write_file(&folder.join(path), text.as_bytes()))
}

/// Without rustfmt the crate still works, only with long lines.
fn format(folder: &Path, package: &Files) {
    let manifest = Manifest::load(&folder.join("Cargo.toml"));
    let edition = manifest.as_ref().ok().and_then(|it| it.get(&["package", "edition"])?.as_str());
    let sources = package.keys().filter(|path| path.extension().is_some_and(|it| it == "rs"));
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.current_dir(folder).args(["--edition", edition.unwrap_or("2021")]).args(sources);
    if !rustfmt.output().is_ok_and(|output| output.status.success()) {
        // It may have stopped half way through a file.
        let _ = write(folder, package);
    }
}
