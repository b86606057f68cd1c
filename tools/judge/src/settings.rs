//! `[package.metadata.judge]` in a problem's manifest.

use crate::text::{self, line_of, shown, suggestion, MB};
use anyhow::{anyhow, bail, Context, Result};
use std::path::Path;
use std::time::Duration;
use toml_edit::{value, Document, Item, Table};

/// The longest time limit, in milliseconds: a day.
pub const MAX_TIME_MS: u64 = 86_400_000;
/// The largest memory limit, in megabytes.
pub const MAX_MEMORY_MB: u64 = 1 << 20;

const KEYS: [&str; 7] = [
    "time-limit-ms",
    "memory-limit-mb",
    "tolerance",
    "ignore-case",
    "interactive",
    "input-file",
    "output-file",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
}

impl Limits {
    /// The limits that a source gives, with the default for one that it does not.
    pub fn given(milliseconds: Option<u64>, megabytes: Option<u64>) -> Self {
        let default = Self::default();
        Self {
            time: milliseconds.map_or(default.time, Duration::from_millis),
            memory: megabytes.map_or(default.memory, |megabytes| megabytes * MB),
        }
    }
}

/// TopCoder's defaults.
impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), memory: 256 * MB }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub limits: Limits,
    /// Absolute or relative. Unset, a class's doubles get 1e-9 and printed numbers none.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
    pub interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

impl Settings {
    pub fn load(manifest: &Path) -> Result<Self> {
        let text = text::read_text(manifest, MB)?;
        Self::parse(&text, &shown(manifest))
    }

    /// Reads the text of a manifest; `file` names it in errors.
    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let document = Document::parse(text).with_context(|| file.to_string())?;
        let mut settings = Self::default();
        let path = ["package", "metadata", "judge"];
        let Some(table) = path.iter().try_fold(document.as_item(), |item, key| item.get(key))
        else {
            return Ok(settings);
        };
        let table = table.as_table_like();
        for (key, item) in table.with_context(|| format!("{file}: `judge` is not a table"))?.iter()
        {
            let line = line_of(text, item.span().map_or(0, |span| span.start));
            settings.set(key, item).map_err(|cause| anyhow!("{file}:{line}: `{key}` {cause}"))?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, item: &Item) -> Result<()> {
        let count = |max: u64| {
            let count = item.as_integer().and_then(|count| u64::try_from(count).ok());
            let count = count.filter(|count| (1..=max).contains(count));
            count.with_context(|| format!("must be a whole number from 1 to {max}"))
        };
        let flag = || item.as_bool().context("must be true or false");
        let name = || item.as_str().map(str::to_string).context("must be a file name in quotes");
        match key {
            "time-limit-ms" => self.limits.time = Duration::from_millis(count(MAX_TIME_MS)?),
            "memory-limit-mb" => self.limits.memory = count(MAX_MEMORY_MB)? * MB,
            "tolerance" => {
                let number = item.as_float().or(item.as_integer().map(|whole| whole as f64));
                let sane = number.filter(|number| (0.0..=0.1).contains(number));
                self.tolerance = Some(sane.context("must be from 0 to 0.1, such as 1e-9")?);
            }
            "ignore-case" => self.ignore_case = flag()?,
            "interactive" => self.interactive = flag()?,
            "input-file" => self.input_file = Some(name()?),
            "output-file" => self.output_file = Some(name()?),
            _ => bail!("is not a setting{}", suggestion(key, KEYS)),
        }
        Ok(())
    }

    /// Writes the limits into a manifest's table, and the other settings that are set.
    pub fn store(&self, table: &mut Table) {
        let values = [
            Some(value(self.limits.time.as_millis() as i64)),
            Some(value((self.limits.memory / MB) as i64)),
            self.tolerance.map(value),
            self.ignore_case.then(|| value(true)),
            self.interactive.then(|| value(true)),
            self.input_file.as_ref().map(value),
            self.output_file.as_ref().map(value),
        ];
        table.extend(KEYS.into_iter().zip(values).filter_map(|(key, item)| Some((key, item?))));
    }

    /// Why no local verdict on this problem could be trusted, if that is so, and the way forward.
    pub fn obstacle(&self, problem: &str) -> Option<String> {
        let files: Vec<_> = self.input_file.iter().chain(&self.output_file).collect();
        let reason = match files[..] {
            _ if self.interactive => "it is interactive".to_string(),
            [] => return None,
            _ => {
                format!("it uses the named files {files:?}; docs/contest.md shows how to open them")
            }
        };
        Some(format!(
            "{problem} cannot be judged locally: {reason}. `just bundle {problem} --no-cases` \
             still compiles the submission, and `--no-verify` checks nothing"
        ))
    }
}
