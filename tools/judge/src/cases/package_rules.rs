//! What a Kattis or Polygon package asks of a run on its cases.

use anyhow::{anyhow, Context, Result};
use std::slice;
use std::time::Duration;
use text::clip;
use workspace::files::MB;
use workspace::settings::Limits;
use yaml_rust2::{Yaml, YamlLoader};

/// A package's limits and rules. Each holds only where it is stricter than the problem's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PackageRules {
    pub time: Option<Duration>,
    /// In bytes.
    pub memory: Option<u64>,
    /// In bytes.
    pub output: Option<u64>,
    pub is_case_sensitive: bool,
    pub compares_lines: bool,
}

impl PackageRules {
    pub(crate) fn tighten(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time.map_or(limits.time, |own| own.min(limits.time)),
            memory: self.memory.map_or(limits.memory, |own| own.min(limits.memory)),
            ..limits
        }
    }

    /// Reads a `problem.xml`. Errors call it `file`.
    pub fn of_polygon(text: &str, file: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let document = roxmltree::Document::parse(text)
            .map_err(|error| anyhow!("{file}:{}: {error}", error.pos().row))?;
        let testsets = document.descendants().filter(|node| node.has_tag_name("testset"));
        let judged = testsets
            .filter(|set| set.parent().is_some_and(|it| it.has_tag_name("judging")))
            .min_by_key(|set| set.attribute("name") != Some("tests"));
        let limit = |name: &str| {
            let node = judged.and_then(|set| set.children().find(|it| it.has_tag_name(name)));
            let Some(node) = node else { return Ok(None) };
            let place = format!("{file}:{}", document.text_pos_at(node.range().start).row);
            positive(node.text().unwrap_or_default(), &place).map(|number| Some(number as u64))
        };
        Ok(Self {
            time: limit("time-limit")?.map(Duration::from_millis),
            memory: limit("memory-limit")?,
            ..Self::default()
        })
    }

    /// Reads a `problem.yaml`, or a folder's settings. Errors call it `file`.
    pub fn of_kattis(text: &str, file: &str) -> Result<Self> {
        let documents = YamlLoader::load_from_str(text)
            .map_err(|error| anyhow!("{file}:{}: {}", error.marker().line(), error.info()))?;
        let Some(problem) = documents.first() else { return Ok(Self::default()) };
        let limit = |name: &str| {
            let number = match &problem["limits"][name] {
                Yaml::BadValue | Yaml::Null => return Ok(None),
                Yaml::Integer(number) => number.to_string(),
                Yaml::Real(text) | Yaml::String(text) => text.clone(),
                _ => String::new(),
            };
            let line = text.lines().position(|line| line.contains(name)).unwrap_or(0) + 1;
            positive(&number, &format!("{file}:{line}")).map(Some)
        };
        let bytes = |megabytes: f64| (megabytes * MB as f64) as u64;
        // Each is one string of words, or a list.
        let keys = ["validator_flags", "output_validator_flags", "output_validator_args"];
        let values = keys
            .map(|key| problem[key].as_vec().map_or(slice::from_ref(&problem[key]), Vec::as_slice));
        let flags = values.into_iter().flatten().filter_map(Yaml::as_str);
        let flags = Vec::from_iter(flags.flat_map(str::split_whitespace));
        let has_flag = |flag| flags.contains(&flag);
        Ok(Self {
            time: limit("time_limit")?.map(Duration::from_secs_f64),
            memory: limit("memory")?.map(bytes),
            output: limit("output")?.map(bytes),
            is_case_sensitive: has_flag("case_sensitive"),
            compares_lines: has_flag("space_change_sensitive"),
        })
    }

    pub(super) fn seconds(text: &str, place: &str) -> Result<Duration> {
        positive(text, place).map(Duration::from_secs_f64)
    }
}

fn positive(text: &str, place: &str) -> Result<f64> {
    const LARGEST: f64 = 1e15;
    let number = text.trim().parse().ok().filter(|&number| number > 0.0 && number < LARGEST);
    number.with_context(|| {
        format!("{place}: the limit `{}` is not a positive number", clip(text.trim(), 40))
    })
}
