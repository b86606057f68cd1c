//! Writes each crate as a module of the submission: without its unneeded nodes, and with every
//! path that crossed a crate's edge pointing to the new place.

use super::index::{Index, Kind, NodeId};
use super::mentions::{Binding, Import, Path, Start, Usage};
use super::resolve::Resolver;
use super::Entry;
use crate::bundle::caller::Caller;
use crate::bundle::crates::{CrateId, Role, SOLUTION};
use crate::bundle::driver::{MODULE_PREFIX, SOLUTION_MODULE};
use crate::bundle::edits::Edits;
use crate::bundle::tokens::{self, range};
use std::collections::BTreeSet;

pub struct Linker<'a> {
    resolver: &'a Resolver<'a>,
    index: &'a Index<'a>,
    kept: &'a [bool],
    /// The module that each crate becomes; `None` if its items stand at the top, or it is not inlined.
    pub modules: Vec<Option<String>>,
}

impl<'a> Linker<'a> {
    pub fn new(
        resolver: &'a Resolver<'a>,
        kept: &'a [bool],
        entry: Entry,
        caller: &Caller,
    ) -> Self {
        let index = resolver.index;
        let mut modules: Vec<Option<String>> = Vec::new();
        let has_main = index.crates.iter().any(|source| matches!(source.role, Role::Main));
        let has_own_main =
            index.names.get(&SOLUTION).is_some_and(|names| names.contains_key("main"));
        let has_driver = matches!(caller, Caller::Driver(_));
        let prefix = if has_driver { MODULE_PREFIX } else { "" };
        for (id, source) in index.crates.iter().enumerate() {
            let name = match source.role {
                Role::Solution if has_driver => Some(SOLUTION_MODULE),
                // A pasted solution's `main` must make room for the one in `main.rs`.
                Role::Solution if has_main && has_own_main => Some(source.name.as_str()),
                // A `main.rs` with more than `fn main` in it could clash with the solution, and
                // one that does not use the runtime is called by a `main` that makes its stack.
                Role::Main if index.nodes[id].children.len() > 1 || entry == Entry::Own => {
                    Some("program")
                }
                Role::Local | Role::Foreign { .. } => Some(source.name.as_str()),
                _ => None,
            };
            let is_free = |name: &String| {
                let bound = resolver.modules_and_types(SOLUTION, name, SOLUTION);
                bound.iter().all(|&other| resolver.targets(other) == [id])
                    && !modules.contains(&Some(name.clone()))
            };
            let first = name.map(|name| format!("{prefix}{name}"));
            let names = std::iter::successors(first, |name| Some(format!("{name}_lib")));
            modules.push(names.into_iter().find(is_free));
        }
        Self { resolver, index, kept, modules }
    }

    /// The edits that turn a crate's text into its part of the submission.
    pub fn edits(&self, home: CrateId) -> Edits<'a> {
        let mut edits = Edits::new(&self.index.crates[home].text);
        for &child in &self.index.nodes[home].children {
            self.node(child, &mut edits);
        }
        if home != SOLUTION {
            for mark in self.index.roots[home].topics.values() {
                edits.delete(mark.clone());
            }
            let attributes = self.index.roots[home].inner_attributes.iter();
            let is_harmless = |attribute: &syn::Attribute| {
                attribute.path().is_ident("allow") && self.modules[home].is_some()
            };
            attributes
                .filter(|a| !is_harmless(a))
                .for_each(|a| edits.delete(range(&tokens::of(a))));
        }
        edits
    }

    fn node(&self, id: NodeId, edits: &mut Edits) {
        let node = &self.index.nodes[id];
        if !self.kept[id] {
            return edits.replace(node.lead..node.span.end, "");
        }
        let module = self.modules[node.home].as_ref();
        let leaves: Vec<_> = self.index.imports(id).collect();
        let needed: Vec<_> = leaves
            .iter()
            .copied()
            .filter(|&(leaf, import)| self.kept[leaf] && !self.is_redundant(leaf, import))
            .collect();
        match &node.kind {
            Kind::Use { .. } | Kind::ExternCrate { .. }
                if needed.is_empty() && !leaves.is_empty() =>
            {
                return edits.delete(node.span.clone())
            }
            Kind::Use { keyword } if needed.len() < leaves.len() => {
                let visibility = edits.text[node.span.start..*keyword].to_string();
                return edits.replace(
                    node.span.clone(),
                    self.uses(&needed, &self.narrowed(visibility, node.home)),
                );
            }
            Kind::ExternCrate { visibility } => {
                let is_provided = |id: &NodeId| !self.resolver.is_open_module(*id);
                if !self.is_root(node.scope)
                    || !self.resolver.targets(leaves[0].0).iter().any(is_provided)
                {
                    edits.replace(node.span.clone(), self.uses(&needed, visibility));
                }
                return;
            }
            // An exported macro lands at the top of the file, so it needs a name of its own there.
            Kind::Macro { name, is_exported: true } if module.is_some() => {
                let (exported, name) = (self.exported_name(id), name.clone());
                if let Some(at) =
                    edits.text[node.span.start..name.start].find("(local_inner_macros)")
                {
                    edits.replace(
                        node.span.start + at..node.span.start + at + "(local_inner_macros)".len(),
                        "",
                    );
                }
                edits.replace(name, exported);
            }
            _ => {}
        }
        if let (Some(module), false) = (module, self.is_in_macro(id)) {
            for span in &node.mentions.crate_visibilities {
                edits.replace(span.clone(), format!("in crate::{module}"));
            }
        }
        for path in node.mentions.paths.iter().filter(|path| !path.head.is_empty()) {
            if let Some(head) = self.head(path, id) {
                edits.replace(path.head.clone(), head);
            }
        }
        for (leaf, import) in leaves {
            if let Some(head) = self.head(&import.path, leaf) {
                let alias = match &import.path.segments[..] {
                    [name] if import.is_plain => format!(" as {name}"),
                    _ => String::new(),
                };
                edits.replace(import.path.head.clone(), head + &alias);
            }
        }
        for &child in &node.children {
            if !matches!(self.index.nodes[child].kind, Kind::Import(_)) {
                self.node(child, edits);
            }
        }
    }

    /// Whether this module is the top level of the submission.
    fn is_root(&self, module: NodeId) -> bool {
        module == SOLUTION && self.modules[SOLUTION].is_none()
    }

    /// Whether a node is, or is part of, a macro's definition, which may be called from anywhere.
    fn is_in_macro(&self, id: NodeId) -> bool {
        let node = &self.index.nodes[id];
        matches!(node.kind, Kind::Macro { .. })
            || node.parent != id && self.is_in_macro(node.parent)
    }

    /// A crate's `#[macro_use]` of crates that the judge has, which works only at the top level.
    pub fn provided_macros(&self, home: CrateId) -> String {
        let sources = self.index.roots[home].macro_sources.iter().map(|&id| &self.index.crates[id]);
        let provided =
            sources.filter(|source| matches!(source.role, Role::Provided) && !self.is_root(home));
        provided
            .map(|source| format!("#[macro_use]\nextern crate {} as _;\n", source.name))
            .collect()
    }

    /// `pub(crate)` in a library must not open its items to the solution.
    fn narrowed(&self, visibility: String, home: CrateId) -> String {
        match &self.modules[home] {
            Some(module) => visibility
                .replace("(crate", "(in crate")
                .replace("(in crate", &format!("(in crate::{module}")),
            None => visibility,
        }
    }

    /// Whether this is `use common;` beside `mod common`.
    fn is_redundant(&self, leaf: NodeId, import: &Import) -> bool {
        let names_it = |&target: &NodeId| {
            self.modules.get(target).cloned().flatten().map(Binding::Name).as_ref()
                == Some(&import.binding)
        };
        self.is_root(self.index.nodes[leaf].scope)
            && self.resolver.targets(leaf).iter().any(names_it)
    }

    /// `use` items for some leaves, one for each run with the same parent.
    fn uses(&self, leaves: &[(NodeId, &Import)], visibility: &str) -> String {
        let raw = |name: &str| match syn::parse_str::<syn::Ident>(name) {
            Err(_) if !["crate", "self", "super", "_"].contains(&name) => format!("r#{name}"),
            _ => name.to_string(),
        };
        let spell = |&(leaf, Import { path, binding, is_plain }): &(NodeId, &Import)| {
            let mut parts: Vec<_> = path.segments.iter().map(|name| raw(name)).collect();
            let head = self
                .head(path, leaf)
                .or((path.start == Start::Extern).then(|| format!("::{}", parts[0])));
            let is_renamed = !is_plain || head.is_some() && parts.len() == 1;
            parts[0] = head.unwrap_or(parts[0].clone());
            let last = match binding {
                Binding::Glob => "*".to_string(),
                Binding::Name(name) if is_renamed => {
                    format!("{} as {}", parts.pop().unwrap_or_default(), raw(name))
                }
                Binding::Name(_) => parts.pop().unwrap_or_default(),
            };
            (parts.iter().map(|part| format!("{part}::")).collect::<String>(), last)
        };
        let spelt: Vec<_> = leaves.iter().map(spell).collect();
        let item = |run: &[(String, String)]| match run {
            [(parent, last)] if !last.starts_with("self") => {
                format!("{visibility}use {parent}{last};")
            }
            _ => {
                let lasts: Vec<_> = run.iter().map(|(_, last)| last.as_str()).collect();
                format!("{visibility}use {}{{{}}};", run[0].0, lasts.join(", "))
            }
        };
        spelt.chunk_by(|a, b| a.0 == b.0).map(item).collect::<Vec<_>>().join("\n")
    }

    /// What the first segment of a path in node `user` must become, if it changes.
    fn head(&self, path: &Path, user: NodeId) -> Option<String> {
        let node = &self.index.nodes[user];
        let is_bare = path.segments.len() == 1;
        if let Start::Root(root) = path.start {
            return (self.modules[root].is_some() && !(is_bare && path.usage == Usage::Plain))
                .then(|| self.place(root));
        }
        if let Some(named) = self.resolver.extern_crate(path, node.scope, user) {
            let Some(named) = named else { return Some("::std".to_string()) };
            let is_at_top = self.modules[node.home].is_none()
                && node.scope == node.home
                && !self.is_in_macro(user);
            let name = Some(&path.segments[0]);
            let is_unchanged = match self.index.crates[named].role {
                Role::Provided => name == Some(&self.index.crates[named].name),
                _ => {
                    is_at_top && path.start == Start::Scope && name == self.modules[named].as_ref()
                }
            };
            return (!is_unchanged).then(|| self.place(named));
        }
        // An exported macro that was in reach by its bare name has been renamed.
        let may_be_macro = is_bare
            && path.start == Start::Scope
            && matches!(path.usage, Usage::MacroCall | Usage::Import);
        let (name, is_imported) =
            (&path.segments[0], || self.resolver.resolve(path, node.scope, user).targets.len() > 1);
        match self.resolver.macros_in_text(name, node.home)[..] {
            [only] if may_be_macro && self.is_renamed(only) && !is_imported() => {
                Some(format!("crate::{}", self.exported_name(only)))
            }
            _ => None,
        }
    }

    /// The path by which any part of the submission can name a crate.
    fn place(&self, id: CrateId) -> String {
        match (&self.modules[id], &self.index.crates[id]) {
            (Some(module), _) => format!("crate::{module}"),
            (None, source) if matches!(source.role, Role::Provided) => format!("::{}", source.name),
            (None, _) => "crate".to_string(),
        }
    }

    fn is_renamed(&self, id: NodeId) -> bool {
        let node = &self.index.nodes[id];
        matches!(node.kind, Kind::Macro { is_exported: true, .. })
            && self.modules[node.home].is_some()
    }

    fn macro_name(&self, id: NodeId) -> &str {
        let node = &self.index.nodes[id];
        let Kind::Macro { name, .. } = &node.kind else { return "" };
        self.index.crates[node.home].text[name.clone()].trim_start_matches("r#")
    }

    fn exported_name(&self, id: NodeId) -> String {
        let module = self.modules[self.index.nodes[id].home].as_deref().unwrap_or_default();
        format!("__{module}_{}", self.macro_name(id))
    }

    /// The items that give a library's exported macros their own names back.
    pub fn macro_exports(&self, home: CrateId) -> String {
        let macros = self.index.roots[home].macros.values().flatten();
        let exported = macros.filter(|&&id| self.kept[id] && self.is_renamed(id));
        let lines = exported.map(|&id| {
            format!("\npub use crate::{} as {};", self.exported_name(id), self.macro_name(id))
        });
        lines.collect::<BTreeSet<_>>().into_iter().collect()
    }
}
