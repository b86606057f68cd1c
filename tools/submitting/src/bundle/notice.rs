//! The notice that an inlined crate's licence requires.

use super::metadata::Package;
use anyhow::Result;
use workspace::files::{self, MB};

/// Licences that ask for no notice, so that their text need not take up a submission's room.
const WITHOUT_CONDITIONS: [&str; 4] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0"];

/// The package's name and licence text. Of several licences it takes the one that asks least.
pub fn notice(package: &Package) -> Result<String> {
    let licence = package.license.as_deref().unwrap_or("its own licence");
    let mut notice = format!("Parts of {} {}, under {licence}", package.name, package.version);
    let may_choose = !licence.contains(" AND ");
    if may_choose && licence.split([' ', '/']).any(|name| WITHOUT_CONDITIONS.contains(&name)) {
        return Ok(notice + ".\n");
    }
    let folder = package.manifest_path.with_file_name("");
    let entries = folder.read_dir()?.flatten().filter(|entry| entry.path().is_file());
    let mut texts: Vec<_> = entries
        .map(|entry| (entry.file_name().to_string_lossy().to_uppercase(), entry.path()))
        .collect();
    texts.retain(|(name, _)| {
        ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
    });
    texts.sort();
    if may_choose && texts.iter().any(|(name, _)| name.contains("MIT")) {
        texts.retain(|(name, _)| name.contains("MIT"));
    }
    notice += ":\n";
    for (_, path) in texts {
        notice += &format!("\n{}\n", files::read_text(&path, MB)?.trim_end());
    }
    Ok(notice)
}
