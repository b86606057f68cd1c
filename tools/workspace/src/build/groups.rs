//! Builds several problems, each as it would be built alone.
//!
//! One cargo command turns on every feature of a library that any of its packages asks for. So only
//! problems with the same dependencies share a command.

use super::{show_once, Build, Goal};
use crate::{Member, Workspace};
use anyhow::Result;
use std::collections::BTreeMap;
use toml_edit::Item;

/// The tables of a manifest that can turn a feature on.
const TABLES: [&str; 5] =
    ["dependencies", "dev-dependencies", "build-dependencies", "features", "target"];

pub struct Builds(Vec<(Vec<Member>, Build)>);

impl Builds {
    pub fn run(workspace: &Workspace, problems: &[Member], goal: Goal) -> Result<Self> {
        let mut groups = BTreeMap::<String, Vec<Member>>::new();
        for problem in problems {
            let manifest = problem.manifest().map_err(|_| workspace.explain_cargo(""))?;
            let tables =
                TABLES.map(|table| manifest.get(&[table]).map(sorted_text).unwrap_or_default());
            groups.entry(tables.join(";")).or_default().push(problem.clone());
        }
        let mut builds = Vec::new();
        for group in groups.into_values() {
            let build = Build::run(workspace, &group, goal)?;
            builds.push((group, build));
        }
        Ok(Self(builds))
    }

    /// The build of one of the problems.
    pub fn of(&self, problem: &Member) -> &Build {
        let found = self.0.iter().find(|(group, _)| group.contains(problem));
        &found.expect("every problem is in a group").1
    }

    /// Shows each of the compiler's errors once, though a library's comes with every build.
    pub fn show_errors(&self) {
        show_once(self.0.iter().flat_map(|(_, build)| &build.messages.errors));
    }
}

/// A table's keys and values, whatever their order.
fn sorted_text(item: &Item) -> String {
    let Some(table) = item.as_table_like() else { return item.to_string() };
    let mut entries =
        Vec::from_iter(table.iter().map(|(key, it)| format!("{key}={}", sorted_text(it))));
    entries.sort();
    format!("{{{}}}", entries.join(","))
}
