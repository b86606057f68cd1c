//! `[package.metadata.judge]` in a problem's manifest.

mod misplaced;

use crate::display::suggestion;
use crate::files::MB;
use crate::Manifest;
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::time::Duration;
use text::compare::AnyOrder;
use toml_edit::{value, Item, Table};

/// The longest time limit, in milliseconds: a day.
pub const MAX_TIME_MS: u64 = 86_400_000;
/// The largest memory limit, in megabytes.
pub const MAX_MEMORY_MB: u64 = 1 << 20;

const TABLE: [&str; 3] = ["package", "metadata", "judge"];
const KEYS: [&str; 15] = [
    "time-limit-ms",
    "memory-limit-mb",
    "tolerance",
    "ignore-case",
    "compare-lines",
    "interactive",
    "input-file",
    "output-file",
    "judge",
    "stub",
    "any-order",
    "checker",
    "interactor",
    "score",
    "unique-answer",
];

crate::record! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Limits {
        pub time: Duration,
        /// In bytes.
        pub memory: u64,
        /// Whether the main stack is left small, so that a program must make a large one for itself.
        pub has_usual_stack: bool,
        /// If memory counts as soon as it is reserved, by how much the address space may exceed it.
        pub address_space_margin: Option<u64>,
    }
}

impl Limits {
    /// The limits that a source gives, with the default for one that it does not.
    pub fn given(milliseconds: Option<u64>, megabytes: Option<u64>) -> Self {
        let default = Self::default();
        Self {
            time: milliseconds.map_or(default.time, Duration::from_millis),
            memory: megabytes.map_or(default.memory, |megabytes| megabytes * MB),
            ..default
        }
    }

    /// The limits of code that is meant to be slow, such as a brute force.
    pub fn generous(self) -> Self {
        const FACTOR: u32 = 5;
        Self {
            time: self.time * FACTOR,
            memory: (self.memory * u64::from(FACTOR)).max(1024 * MB),
            ..Self::default()
        }
    }

    /// The limits of a checker, an interactor or a generator, which may be slow to start.
    pub fn for_helpers(self) -> Self {
        const MIN_TIME: Duration = Duration::from_secs(5);
        Self { time: self.generous().time.max(MIN_TIME), ..self.generous() }
    }
}

/// TopCoder's defaults.
impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            memory: 256 * MB,
            has_usual_stack: false,
            address_space_margin: None,
        }
    }
}

/// A calling convention for checkers and interactors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Testlib,
    Kattis,
    /// The convention of the `vis` and `tester` of a heuristic contest.
    AtCoder,
}

/// Which scores are the better ones, in a problem that has no one right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    Highest,
    Lowest,
}

/// A checker or an interactor that is a program of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct External {
    pub program: String,
    pub arguments: Vec<String>,
    pub protocol: Protocol,
}

/// The files that stand in for the standard streams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl NamedFiles {
    pub fn any(&self) -> bool {
        self.input.is_some() || self.output.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub limits: Limits,
    /// Absolute or relative. Unset, a class's doubles get 1e-9 and printed numbers none.
    pub tolerance: Option<f64>,
    /// Whether letter case is ignored. Unset, it is as the problem's judge has it.
    pub ignore_case: Option<bool>,
    /// Whether line breaks count. Unset, it is as the problem's judge has it.
    pub compare_lines: Option<bool>,
    pub interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub judge: Option<String>,
    /// The method as a judge's driver calls it, such as `fn add(a: i32, b: i32) -> i32`.
    pub stub: Option<String>,
    pub any_order: AnyOrder,
    pub checker: Option<External>,
    pub interactor: Option<External>,
    pub score: Option<Objective>,
    /// Whether an answer that differs from the expected one may be right too.
    pub has_several_answers: bool,
}

impl Settings {
    pub fn of(manifest: &Manifest) -> Result<Self> {
        misplaced::check(manifest)?;
        let mut settings = Self::default();
        let Some(item) = manifest.get(&TABLE) else { return Ok(settings) };
        let table = item.as_table_like();
        let table = table
            .with_context(|| format!("{}: `judge` is not a table", manifest.place(item.span())))?;
        for (key, item) in table.iter() {
            let place = || manifest.place(table.key(key).and_then(|key| key.span()));
            settings.set(key, item).map_err(|cause| anyhow!("{}: `{key}` {cause}", place()))?;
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
        let name = || item.as_str().map(str::to_string).context("must be a name in quotes");
        match key {
            "time-limit-ms" => self.limits.time = Duration::from_millis(count(MAX_TIME_MS)?),
            "memory-limit-mb" => self.limits.memory = count(MAX_MEMORY_MB)? * MB,
            "tolerance" => {
                let number = item.as_float().or(item.as_integer().map(|whole| whole as f64));
                let sane = number.filter(|number| (0.0..=0.1).contains(number));
                self.tolerance = Some(sane.context("must be from 0 to 0.1, such as 1e-9")?);
            }
            "ignore-case" => self.ignore_case = Some(flag()?),
            "compare-lines" => self.compare_lines = Some(flag()?),
            "unique-answer" => self.has_several_answers = !flag()?,
            "interactive" => self.interactive = flag()?,
            "input-file" => self.input_file = Some(name()?),
            "output-file" => self.output_file = Some(name()?),
            "judge" => self.judge = Some(name()?),
            "stub" => {
                self.stub = Some(name().context(r#"must be like "fn add(a: i32, b: i32) -> i32""#)?)
            }
            "any-order" => {
                self.any_order = match (item.as_bool(), item.as_str()) {
                    (Some(false), _) => AnyOrder::None,
                    (Some(true), _) => AnyOrder::Outer,
                    (_, Some("inner")) => AnyOrder::Inner,
                    (_, Some("both")) => AnyOrder::Both,
                    _ => bail!(r#"must be true, false, "inner" or "both""#),
                };
            }
            "checker" => self.checker = Some(external(item)?),
            "interactor" => self.interactor = Some(external(item)?),
            "score" => {
                self.score = Some(match item.as_str() {
                    Some("highest") => Objective::Highest,
                    Some("lowest") => Objective::Lowest,
                    _ => bail!(r#"must be "highest" or "lowest""#),
                });
            }
            _ => bail!("is not a setting{}", suggestion(key, KEYS)),
        }
        Ok(())
    }

    /// Writes the limits into a manifest's table, and the other settings that are set. A checker or
    /// an interactor is a command, so only the user writes one.
    pub fn store(&self, table: &mut Table) {
        let values = [
            Some(value(self.limits.time.as_millis() as i64)),
            Some(value((self.limits.memory / MB) as i64)),
            self.tolerance.map(value),
            self.ignore_case.map(value),
            self.compare_lines.map(value),
            self.interactive.then(|| value(true)),
            self.input_file.as_ref().map(value),
            self.output_file.as_ref().map(value),
            self.judge.as_ref().map(value),
            self.stub.as_ref().map(value),
            (self.any_order != AnyOrder::None).then(|| value(any_order_value(self.any_order))),
        ];
        table.extend(KEYS.into_iter().zip(values).filter_map(|(key, item)| Some((key, item?))));
    }

    /// The files to use. Format version 1 stored a pattern for the input as `input-file`; such a
    /// problem is on the standard streams.
    pub fn named_files(&self) -> Result<NamedFiles> {
        if self.input_file.as_ref().is_some_and(|name| name.contains(['*', '[', '?', '|', '$'])) {
            return Ok(NamedFiles::default());
        }
        for name in self.input_file.iter().chain(&self.output_file) {
            ensure!(
                is_file_name(name),
                "{name:?} in the settings must be a file's name, with no folder"
            );
        }
        Ok(NamedFiles { input: self.input_file.clone(), output: self.output_file.clone() })
    }
}

/// What `any-order` is set to for this rule.
pub fn any_order_value(any_order: AnyOrder) -> toml_edit::Value {
    match any_order {
        AnyOrder::None => false.into(),
        AnyOrder::Outer => true.into(),
        AnyOrder::Inner => "inner".into(),
        AnyOrder::Both => "both".into(),
    }
}

/// Whether this names a file right in the folder, on any system.
pub fn is_file_name(name: &str) -> bool {
    const LONGEST: usize = 255;
    let is_special = |c: char| c.is_control() || "/\\:*?[|$".contains(c);
    !name.trim_matches(['.', ' ']).is_empty() && name.len() <= LONGEST && !name.contains(is_special)
}

fn external(item: &Item) -> Result<External> {
    const FORM: &str =
        r#"must be like { command = ["python3", "check.py"], protocol = "testlib" }"#;
    let table = item.as_table_like().filter(|table| table.len() == 2).context(FORM)?;
    let list = table.get("command").and_then(Item::as_array).context(FORM)?;
    let words: Option<Vec<_>> = list.iter().map(|word| word.as_str().map(String::from)).collect();
    let words = words.context(FORM)?;
    let (program, arguments) = words.split_first().context(FORM)?;
    let protocol = match table.get("protocol").and_then(Item::as_str) {
        Some("testlib") => Protocol::Testlib,
        Some("kattis") => Protocol::Kattis,
        Some("atcoder") => Protocol::AtCoder,
        _ => bail!(r#"needs a protocol, "testlib", "kattis" or "atcoder""#),
    };
    Ok(External { program: program.clone(), arguments: arguments.to_vec(), protocol })
}
