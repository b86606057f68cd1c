//! The table of online judges, `tools/judges.toml`, and which of them a problem is for.

use crate::display::{line_of, shown};
use crate::files::{self, MB};
use crate::settings::Settings;
use crate::workspace::{Manifest, Workspace};
use anyhow::{anyhow, ensure, Context, Result};
use serde_core::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use std::collections::BTreeMap;
use std::fmt;

const KEYS: [&str; 8] =
    ["hosts", "rust", "editions", "source-limit", "output-limit", "flags", "ignore-case", "crates"];
/// What stands in for a fact that no judge in the table gives.
const FALLBACK: (&str, u16, usize) = ("1.78", 2021, 64_000);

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
    crates: BTreeMap<String, String>,
}

/// The entries in their order. The first is the default.
#[derive(Debug)]
pub struct Judges(Vec<(String, Entry)>);

/// A judge, with the strictest fact of any other in place of each that is unknown.
#[derive(Clone, Debug)]
pub struct Judge {
    pub name: String,
    /// Whether the table has it.
    pub is_listed: bool,
    pub rust: String,
    /// Never empty.
    pub editions: Vec<u16>,
    pub source_limit: usize,
    /// For standard output and standard error together.
    pub output_limit: Option<u64>,
    pub flags: Vec<String>,
    pub ignore_case: bool,
    /// Versions by package.
    crates: BTreeMap<String, String>,
    /// What is not known of it, in words; empty if all is.
    pub assumed: String,
}

impl Judges {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let path = workspace.root.join("tools/judges.toml");
        Self::parse(&files::read_text(&path, MB)?, &shown(&path))
    }

    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let judges: Self = toml_edit::de::from_str(text).map_err(|error| {
            let line = line_of(text, error.span().map_or(0, |span| span.start));
            anyhow!("{file}:{line}: {}; see the top of the file", error.message())
        })?;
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
        let flags = entries().next().and_then(|entry| entry.flags.clone());
        let host = crate::display::clip(&host, 60);
        let assumed = format!("{host} is an unknown site, so the strictest limits are assumed");
        Judge {
            assumed,
            is_listed: false,
            ..self.complete(&host, &Entry { output_limit, flags, ..Entry::default() })
        }
    }

    fn complete(&self, name: &str, entry: &Entry) -> Judge {
        let entries = || self.0.iter().map(|(_, entry)| entry);
        let oldest_rust =
            entries().filter_map(|entry| entry.rust.as_deref()).min_by_key(|rust| numbers(rust));
        let oldest_edition = entries().flat_map(|entry| entry.editions.iter().flatten()).min();
        let least_source = entries().filter_map(|entry| entry.source_limit).min();
        let facts = [
            ("Rust version", entry.rust.is_none()),
            ("edition", entry.editions.is_none()),
            ("size limit", entry.source_limit.is_none()),
        ];
        let unknown: Vec<_> = facts.iter().filter(|fact| fact.1).map(|fact| fact.0).collect();
        let (rust, edition, source_limit) = FALLBACK;
        Judge {
            name: name.to_string(),
            is_listed: true,
            rust: entry.rust.as_deref().or(oldest_rust).unwrap_or(rust).to_string(),
            editions: entry.editions.clone().unwrap_or(vec![*oldest_edition.unwrap_or(&edition)]),
            source_limit: entry.source_limit.or(least_source).unwrap_or(source_limit),
            output_limit: entry.output_limit,
            flags: entry.flags.clone().unwrap_or(vec!["-O".to_string()]),
            ignore_case: entry.ignore_case,
            crates: entry.crates.clone(),
            assumed: match unknown[..] {
                [] => String::new(),
                _ => {
                    format!("unknown, so the strictest is assumed: {name}'s {}", unknown.join(", "))
                }
            },
        }
    }
}

/// The parts of a version, to compare by.
pub fn numbers(version: &str) -> Vec<u32> {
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
            let own = numbers(own);
            let significant = own.iter().position(|&part| part > 0).map_or(own.len(), |at| at + 1);
            numbers(version).starts_with(&own[..significant])
        })
    }
}

// `derive` would bring `syn` into `just test`, so these two are written out.

impl<'de> Deserialize<'de> for Judges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Judges {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a table for each judge")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Entry {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a judge's table")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "hosts" => self.hosts = map.next_value()?,
                "rust" => self.rust = map.next_value()?,
                "editions" => self.editions = map.next_value()?,
                "source-limit" => self.source_limit = map.next_value()?,
                "output-limit" => self.output_limit = map.next_value()?,
                "flags" => self.flags = map.next_value()?,
                "ignore-case" => self.ignore_case = map.next_value()?,
                "crates" => self.crates = map.next_value()?,
                _ => return Err(Error::unknown_field(&key, &KEYS)),
            }
        }
        if self.editions.as_ref().is_some_and(Vec::is_empty) {
            return Err(Error::custom("`editions` is empty"));
        }
        Ok(self)
    }
}
