//! The table of online judges, `tools/judges.toml`, and which of them a problem is for.

use crate::display::{shown, suggestion};
use crate::files::{self, MB};
use crate::settings::Settings;
use crate::{Manifest, Workspace};
use anyhow::{anyhow, bail, ensure, Context, Result};
use std::collections::BTreeMap;
use text::clip;
use text::literal::Notation;
use toml_edit::{DocumentMut, Item, Table, Value};

const KEYS: [&str; 15] = [
    "hosts",
    "rust",
    "editions",
    "source-limit",
    "output-limit",
    "flags",
    "ignore-case",
    "compare-lines",
    "address-space-margin",
    "threads",
    "driver",
    "float-error",
    "crates",
    "dependencies",
    "submit",
];
/// The version of Rust to assume where no judge in the table gives one.
const OLDEST_RUST: &str = "1.75";
/// Codeforces's limit on a source's size, assumed for a judge whose own is unknown.
const USUAL_SOURCE_LIMIT: usize = 64_000;
const FIRST_RUST_OF_2024: &str = "1.85";
/// Where the edition is unknown, it may be either.
const EDITIONS: [u16; 2] = [2021, 2024];

/// One entry as it is written. A fact that is left out is unknown.
#[derive(Clone, Debug, Default)]
struct Entry {
    hosts: Option<Vec<String>>,
    rust: Option<String>,
    editions: Option<Vec<u16>>,
    source_limit: Option<usize>,
    output_limit: Option<u64>,
    flags: Option<Vec<String>>,
    ignore_case: bool,
    compare_lines: bool,
    address_space_margin: Option<u64>,
    forbids_threads: bool,
    has_driver: bool,
    float_error: f64,
    crates: BTreeMap<String, String>,
    dependencies: Table,
    submit: Option<Vec<String>>,
}

/// The entries in their order. The first is the default.
#[derive(Debug)]
pub struct Judges(Vec<(String, Entry)>);

/// A judge, with a cautious guess in place of each fact that is unknown.
#[derive(Clone, Debug)]
pub struct Judge {
    pub name: String,
    /// Whether the table has it.
    pub is_listed: bool,
    pub rust: String,
    pub is_rust_known: bool,
    /// The editions that it offers, or else those that it may use. Never empty.
    pub editions: Vec<u16>,
    pub are_editions_known: bool,
    pub source_limit: usize,
    /// The limit on standard output and standard error together.
    pub output_limit: Option<u64>,
    pub flags: Vec<String>,
    pub ignore_case: bool,
    /// Whether each line that is not blank must have the same words as the answer's.
    pub compare_lines: bool,
    /// If memory counts as soon as it is reserved, by how much the address space may exceed the limit.
    pub address_space_margin: Option<u64>,
    pub forbids_threads: bool,
    /// Whether it has its own `main` and `struct Solution`, and calls a method of that on every case.
    pub has_driver: bool,
    /// How far off a double in a class's answer may be.
    pub float_error: f64,
    /// Versions by package.
    crates: BTreeMap<String, String>,
    /// What a new problem gets under `[dependencies]`, besides those of the template.
    pub dependencies: Table,
    /// The words of the user's command that sends a file. Never empty.
    pub submit: Option<Vec<String>>,
    /// What is not known of it, in words; empty if all is.
    pub assumed: String,
}

impl Judges {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let path = workspace.root.join("tools/judges.toml");
        Self::parse(&files::read_text(&path, MB)?, &shown(&path))
    }

    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let (manifest, mut judges) = (Manifest::parse(text, file)?, Self(Vec::new()));
        for (name, item) in manifest.document.iter() {
            let not_a_table =
                || format!("{}: `{name}` must be a table", manifest.place(item.span()));
            let (table, mut entry) =
                (item.as_table_like().with_context(not_a_table)?, Entry::default());
            for (key, item) in table.iter() {
                let place = || manifest.place(table.key(key).and_then(|key| key.span()));
                entry.set(key, item).map_err(|cause| anyhow!("{}: `{key}` {cause}", place()))?;
            }
            judges.0.push((name.to_string(), entry));
        }
        ensure!(!judges.0.is_empty(), "{file}:1: there is no judge");
        Ok(judges)
    }

    /// The judge that is `wanted`, or else the one in the problem's settings, or else the one of its
    /// URL, or else the default.
    pub fn of_problem(&self, manifest: &Manifest, wanted: Option<&str>) -> Result<Judge> {
        let setting = Settings::of(manifest)?.judge;
        match wanted.or(setting.as_deref()) {
            Some(name) => self.named(name),
            None => {
                Ok(self.of_url(&manifest.origin().map(|origin| origin.url).unwrap_or_default()))
            }
        }
    }

    /// How a problem's cases are written. Only its own `judge` setting says so, so that they mean the
    /// same wherever it is sent.
    pub fn notation(&self, settings: &Settings) -> Result<Notation> {
        Ok(match &settings.judge {
            Some(name) if self.named(name)?.has_driver => Notation::Json,
            _ => Notation::TopCoder,
        })
    }

    pub fn named(&self, name: &str) -> Result<Judge> {
        let found = self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        let (name, entry) = found.with_context(|| {
            let names: Vec<_> = self.0.iter().map(|(key, _)| key.as_str()).collect();
            format!("tools/judges.toml has no judge `{name}`; it has {}", names.join(", "))
        })?;
        Ok(self.complete(name, entry))
    }

    /// An empty URL means the default judge.
    pub fn of_url(&self, url: &str) -> Judge {
        let authority =
            url.split_once("://").map_or(url, |parts| parts.1).split(['/', '?', '#']).next();
        let host = authority.and_then(|authority| authority.rsplit('@').next()?.split(':').next());
        let host = host.unwrap_or_default().to_lowercase();
        let serves = |(name, entry): &&(String, Entry)| match &entry.hosts {
            _ if host.is_empty() => true,
            Some(hosts) => hosts.iter().any(|own| format!(".{host}").ends_with(&format!(".{own}"))),
            None => host.split('.').any(|label| label == name),
        };
        if let Some((name, entry)) = self.0.iter().find(serves) {
            return self.complete(name, entry);
        }
        let entries = || self.0.iter().map(|(_, entry)| entry);
        let output_limit = entries().filter_map(|entry| entry.output_limit).min();
        let source_limit = entries().filter_map(|entry| entry.source_limit).min();
        let flags = entries().next().and_then(|entry| entry.flags.clone());
        let host = clip(&host, 60);
        let assumed = format!("{host} is an unknown site, so the strictest limits are assumed");
        Judge {
            assumed,
            is_listed: false,
            ..self.complete(&host, &Entry { source_limit, output_limit, flags, ..Entry::default() })
        }
    }

    fn complete(&self, name: &str, entry: &Entry) -> Judge {
        let entries = || self.0.iter().map(|(_, entry)| entry);
        let oldest_rust = entries()
            .filter_map(|entry| entry.rust.as_deref())
            .min_by_key(|rust| version_parts(rust));
        let needs_2024 = entry.editions.as_ref().is_some_and(|years| years.contains(&2024));
        let oldest_rust = if needs_2024 { Some(FIRST_RUST_OF_2024) } else { oldest_rust };
        let facts = [
            ("Rust version", entry.rust.is_none()),
            ("edition", entry.editions.is_none()),
            ("size limit", entry.source_limit.is_none()),
        ];
        let unknown: Vec<_> = facts.iter().filter(|fact| fact.1).map(|fact| fact.0).collect();
        Judge {
            name: name.to_string(),
            is_listed: true,
            rust: entry.rust.as_deref().or(oldest_rust).unwrap_or(OLDEST_RUST).to_string(),
            editions: entry.editions.clone().unwrap_or(EDITIONS.into()),
            is_rust_known: entry.rust.is_some(),
            forbids_threads: entry.forbids_threads,
            has_driver: entry.has_driver,
            float_error: entry.float_error,
            are_editions_known: entry.editions.is_some(),
            source_limit: entry.source_limit.unwrap_or(USUAL_SOURCE_LIMIT),
            output_limit: entry.output_limit,
            flags: entry.flags.clone().unwrap_or(vec!["-O".to_string()]),
            ignore_case: entry.ignore_case,
            compare_lines: entry.compare_lines,
            address_space_margin: entry.address_space_margin,
            crates: entry.crates.clone(),
            dependencies: entry.dependencies.clone(),
            submit: entry.submit.clone(),
            assumed: match unknown[..] {
                [] => String::new(),
                _ => {
                    format!("unknown, and so assumed: {name}'s {}", unknown.join(", "))
                }
            },
        }
    }
}

/// The parts of a version, to compare by.
pub fn version_parts(version: &str) -> Vec<u32> {
    version.split('.').map_while(|part| part.parse().ok()).collect()
}

impl Judge {
    /// The version of a package that the judge has, if it has one.
    pub fn version_of(&self, package: &str) -> Option<&str> {
        let same = |name: &&String| name.replace('_', "-") == package.replace('_', "-");
        self.crates.keys().find(same).map(|name| self.crates[name].as_str())
    }

    /// Whether the judge has this version, or one that cargo would take for it. `*` stands for any.
    pub fn provides(&self, package: &str, version: &str) -> bool {
        self.version_of(package).is_some_and(|own| {
            let own = version_parts(own);
            let significant = own.iter().position(|&part| part > 0).map_or(own.len(), |at| at + 1);
            version_parts(version).starts_with(&own[..significant])
        })
    }
}

impl Entry {
    fn set(&mut self, key: &str, item: &Item) -> Result<()> {
        let text = |value: &Value| value.as_str().map(String::from);
        let texts = || list(item, text).context("must be a list of strings");
        let flag = || item.as_bool().context("must be true or false");
        let size = || {
            item.as_integer()
                .and_then(|it| u64::try_from(it).ok())
                .context("must be a size in bytes")
        };
        match key {
            "hosts" => self.hosts = Some(texts()?),
            "rust" => {
                self.rust =
                    Some(item.as_value().and_then(text).context("must be a version in quotes")?)
            }
            "editions" => {
                let years = list(item, |year| year.as_integer()?.try_into().ok());
                self.editions =
                    Some(years.filter(|it| !it.is_empty()).context("must be a list of years")?);
            }
            "source-limit" => self.source_limit = Some(size()? as usize),
            "output-limit" => self.output_limit = Some(size()?),
            "flags" => self.flags = Some(texts()?),
            "submit" => {
                let words = texts().ok().filter(|words| !words.is_empty());
                self.submit =
                    Some(words.context(
                        r#"must be a list of words, such as ["send", "{url}", "{file}"]"#,
                    )?);
            }
            "ignore-case" => self.ignore_case = flag()?,
            "compare-lines" => self.compare_lines = flag()?,
            "threads" => self.forbids_threads = !flag()?,
            "driver" => self.has_driver = flag()?,
            "float-error" => {
                self.float_error = item.as_float().context("must be a number such as 1e-5")?
            }
            "address-space-margin" => self.address_space_margin = Some(size()?),
            "crates" => {
                let version =
                    |(name, item): (&str, &Item)| Some((name.into(), text(item.as_value()?)?));
                let versions =
                    item.as_table_like().and_then(|table| table.iter().map(version).collect());
                self.crates = versions.context("must give each crate a version in quotes")?;
            }
            "dependencies" => {
                let lines = item.as_str().and_then(|text| text.parse::<DocumentMut>().ok());
                self.dependencies =
                    lines.context("must be lines of a Cargo.toml, in ''' quotes")?.into_table();
            }
            _ => bail!("is not known{}; see the top of the file", suggestion(key, KEYS)),
        }
        Ok(())
    }
}

fn list<T>(item: &Item, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    item.as_array()?.iter().map(read).collect()
}
