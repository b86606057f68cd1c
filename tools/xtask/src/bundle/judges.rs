//! The table of online judges, `tools/judges.toml`.

use anyhow::{anyhow, bail, ensure, Context, Result};
use judge::text::{self, line_of, shown, MB};
use judge::workspace::Workspace;
use toml_edit::{Document, Item};

#[derive(Clone, Debug, Default)]
pub struct Judge {
    pub name: String,
    pub rust: String,
    /// Never empty.
    pub editions: Vec<i64>,
    pub source_limit: usize,
    /// Package names with version prefixes.
    crates: Vec<(String, String)>,
}

impl Judge {
    /// The judge of this name, or the first in the table.
    pub fn load(workspace: &Workspace, name: Option<&str>) -> Result<Self> {
        let path = workspace.root.join("tools/judges.toml");
        let (file, text) = (shown(&path), text::read_text(&path, MB)?);
        let document = Document::parse(text.as_str()).with_context(|| file.clone())?;
        let found =
            document.iter().find(|(key, _)| name.is_none_or(|name| key.eq_ignore_ascii_case(name)));
        let Some((name, table)) = found else {
            let names: Vec<_> = document.iter().map(|(key, _)| key).collect();
            bail!(
                "{file} has no judge `{}`; it has {}",
                name.unwrap_or_default(),
                names.join(", ")
            );
        };
        let place = |item: &Item| {
            format!("{file}:{}", line_of(&text, item.span().map_or(0, |span| span.start)))
        };
        let mut judge = Self { name: name.to_string(), ..Self::default() };
        for (key, item) in table.as_table_like().into_iter().flat_map(|table| table.iter()) {
            let wrong =
                || anyhow!("{}: `{key}` is unknown or wrong; see the top of the file", place(item));
            judge.set(key, item).ok_or_else(wrong)?;
        }
        ensure!(
            !judge.rust.is_empty() && !judge.editions.is_empty() && judge.source_limit > 0,
            "{}: `{name}` needs `rust`, `editions` and `source-limit`",
            place(table)
        );
        Ok(judge)
    }

    fn set(&mut self, key: &str, item: &Item) -> Option<()> {
        match key {
            "rust" => self.rust = item.as_str()?.to_string(),
            "editions" => {
                self.editions =
                    item.as_array()?.iter().map(|e| e.as_integer()).collect::<Option<_>>()?;
            }
            "source-limit" => self.source_limit = item.as_integer()?.try_into().ok()?,
            "crates" => {
                for (name, version) in item.as_table_like()?.iter() {
                    self.crates.push((name.to_string(), version.as_str()?.to_string()));
                }
            }
            _ => return None,
        }
        Some(())
    }

    pub fn provides(&self, package: &str, version: &str) -> bool {
        let fits = |prefix| format!("{version}.").starts_with(&format!("{prefix}."));
        self.crates.iter().any(|(name, prefix)| name == package && fits(prefix))
    }
}
