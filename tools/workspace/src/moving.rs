//! Moves a file or a folder, even to another device, in steps that can be taken up again.

use crate::display::shown;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Does nothing if the source is gone and nothing of an earlier try is left.
pub(super) fn move_path(source: &Path, target: &Path) -> Result<()> {
    // Between devices, a copy grows under a hidden name. The source is then hidden, which says that
    // the copy is whole, and is deleted once the copy has its name.
    let (copy, copied) = (hidden(target, "copy"), hidden(source, "copied"));
    let is_there = |path: &Path| path.symlink_metadata().is_ok();
    ensure!(!(is_there(source) && is_there(target)), "{} already exists", shown(target));
    let take_steps = || {
        if is_there(source) {
            fs::create_dir_all(target.with_file_name(""))?;
            match fs::rename(source, target) {
                Err(error) if error.kind() == ErrorKind::CrossesDevices => {}
                renamed => return renamed,
            }
            let _ = remove(&copy);
            copy_all(source, &copy).inspect_err(|_| drop(remove(&copy)))?;
            fs::rename(source, &copied)?;
        }
        if is_there(&copied) {
            if is_there(&copy) {
                fs::rename(&copy, target)?;
            }
            remove(&copied)?;
        }
        Ok(())
    };
    take_steps().with_context(|| format!("cannot make {}", shown(target)))
}

fn hidden(path: &Path, what: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!(".{name}.{what}"))
}

fn copy_all(source: &Path, target: &Path) -> io::Result<()> {
    if !source.is_dir() {
        return fs::copy(source, target).map(drop);
    }
    for entry in WalkDir::new(source).follow_links(true) {
        let entry = entry?;
        let place = target.join(entry.path().strip_prefix(source).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(place)?;
        } else {
            fs::copy(entry.path(), place)?;
        }
    }
    Ok(())
}

fn remove(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return fs::remove_dir_all(path);
    }
    fs::remove_file(path)
}
