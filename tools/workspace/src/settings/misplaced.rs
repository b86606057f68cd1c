//! Finds settings outside their table, where they would be ignored in silence.

use super::{KEYS, TABLE};
use crate::Manifest;
use anyhow::{bail, Result};
use toml_edit::{Item, TableLike};

/// How many typos from `judge` a table's name may be, to be taken for a try at it.
const MAX_TYPOS: usize = 2;

pub(super) fn check(manifest: &Manifest) -> Result<()> {
    check_table(manifest, manifest.document.as_table(), &[])
}

fn check_table(manifest: &Manifest, table: &dyn TableLike, path: &[&str]) -> Result<()> {
    for (key, item) in table.iter() {
        let inner = [path, &[key]].concat();
        if inner == TABLE {
            continue;
        }
        if is_setting(key, item, path) {
            bail!(
                "{}: `{key}` is a setting, but stands {}; move it under [{}]",
                manifest.place(table.key(key).and_then(|key| key.span())),
                if path.is_empty() {
                    "above every table".into()
                } else {
                    format!("under [{}]", path.join("."))
                },
                TABLE.join("."),
            );
        }
        if let Some(table) = item.as_table_like() {
            check_table(manifest, table, &inner)?;
        }
        for table in item.as_array_of_tables().into_iter().flatten() {
            check_table(manifest, table, &inner)?;
        }
    }
    Ok(())
}

fn is_setting(key: &str, item: &Item, path: &[&str]) -> bool {
    let table = path.last().copied().unwrap_or_default();
    if strsim::damerau_levenshtein(&table.to_lowercase(), "judge") <= MAX_TYPOS
        && !path.iter().any(|part| part.ends_with("dependencies"))
    {
        return true;
    }
    // A dependency or a feature may have any name, but not any value.
    let is_cargo_entry = match item {
        Item::Value(value) if value.is_array() => true,
        Item::Value(value) if value.is_str() => {
            table.ends_with("dependencies") && !key.ends_with("file")
        }
        _ => item.is_table_like() && item.get("command").is_none(),
    };
    !is_cargo_entry && KEYS.contains(&key.replace('_', "-").as_str())
}
