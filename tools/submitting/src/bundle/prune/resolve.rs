//! What a path means. Namespaces and privacy are ignored, which can only find too much.

use super::index::{Index, Kind, NodeId};
use super::mentions::{Path, Start, Usage};
use crate::bundle::crates::{CrateId, Role};
use std::collections::BTreeSet;
use workspace::build::Obstacle;

/// Where a path leads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Resolution {
    /// The items that it may name. For `Type::member`, that is the type.
    pub targets: BTreeSet<NodeId>,
    /// The modules and imports on the way.
    pub route: BTreeSet<NodeId>,
}

pub struct Resolver<'a> {
    pub index: &'a Index<'a>,
    /// For each node that is an import, its targets. None means it is from `std` or the judge.
    imported: Vec<BTreeSet<NodeId>>,
}

impl<'a> Resolver<'a> {
    /// Imports depend on one another, so they are resolved over and over until none changes.
    pub fn new(index: &'a Index<'a>) -> Self {
        let mut resolver = Self { index, imported: vec![BTreeSet::new(); index.nodes.len()] };
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (id, node) in index.nodes.iter().enumerate() {
                if let Kind::Import(import) = &node.kind {
                    for target in resolver.resolve(&import.path, node.scope, id).targets {
                        has_changed |= resolver.imported[id].insert(target);
                    }
                }
            }
        }
        resolver
    }

    /// The node itself, or what it imports.
    pub fn targets(&self, id: NodeId) -> Vec<NodeId> {
        match self.index.nodes[id].kind {
            Kind::Import(_) => self.imported[id].iter().copied().collect(),
            _ => vec![id],
        }
    }

    /// For a glob import from a downloaded crate, the last name in its path.
    pub fn foreign_glob(&self, glob: NodeId) -> Option<&'a String> {
        let Kind::Import(import) = &self.index.nodes[glob].kind else { return None };
        let is_foreign = |&id: &NodeId| {
            matches!(self.index.crates[self.index.nodes[id].home].role, Role::Foreign { .. })
        };
        import.path.segments.last().filter(|_| self.imported[glob].iter().any(is_foreign))
    }

    /// Whether this is a module whose items are known.
    pub fn is_open_module(&self, id: NodeId) -> bool {
        let is_closed = |role: &Role| match role {
            Role::Refused(Obstacle::ProceduralMacro(_)) => false,
            role => matches!(role, Role::Provided | Role::Refused(_)),
        };
        matches!(self.index.nodes[id].kind, Kind::Module)
            && !self.index.crates.get(id).is_some_and(|source| is_closed(&source.role))
    }

    /// The meaning of a path that node `user` holds, as seen from module `scope`.
    pub fn resolve(&self, path: &Path, scope: NodeId, user: NodeId) -> Resolution {
        let mut resolution = Resolution::default();
        let (mut here, skipped) = match (path.start, self.extern_crate(path, scope, user)) {
            (Start::Root(root), _) => (BTreeSet::from([root]), 1),
            (_, Some(named)) => (named.into_iter().collect(), 1),
            (Start::Extern, None) => return resolution,
            (Start::Scope, None) => (BTreeSet::from([scope]), 0),
        };
        let text = &self.index.crates[self.index.nodes[user].home].text;
        let is_called = text.get(path.head.end..).is_some_and(|rest| rest.starts_with('('));
        for (at, name) in path.segments.iter().enumerate().skip(skipped) {
            let usage = if at + 1 == path.segments.len() { path.usage } else { Usage::Open };
            for module in std::mem::take(&mut here) {
                if !self.is_open_module(module) {
                    here.insert(module);
                    continue;
                }
                resolution.route.insert(module);
                match name.as_str() {
                    "self" => here.extend(Some(module).filter(|_| usage != Usage::Plain)),
                    "super" => here.extend(Some(self.index.nodes[module].scope)),
                    _ => {
                        let found = match self.hiding_globs(module, name, usage, is_called) {
                            Some(own) => own,
                            None => self.look_up(module, name, user, &mut resolution.route),
                        };
                        for id in found.into_iter().filter(|&id| self.fits(id, usage)) {
                            resolution.route.insert(id);
                            here.extend(self.targets(id));
                        }
                    }
                }
            }
        }
        if let (Start::Scope, [name], Usage::MacroCall | Usage::Import) =
            (path.start, &path.segments[..], path.usage)
        {
            let mut macros = self.macros_in_text(name, self.index.nodes[scope].home);
            self.index.drop_hidden_macros(&mut macros, scope);
            here.extend(macros);
        }
        resolution.targets = here;
        resolution
    }

    /// Whether a name in a module could come from a glob whose items are not known.
    pub fn may_come_from_outside(&self, name: &str, module: NodeId) -> bool {
        let nodes = &self.index.nodes;
        // A macro's argument and an import within a function are bound too, but hide nothing.
        let hides_globs = |&id: &NodeId| match nodes[id].kind {
            Kind::Type | Kind::Trait(_) | Kind::Alias | Kind::Module => true,
            Kind::Import(_) => self.is_at_top(id),
            _ => false,
        };
        let bound = self.index.names.get(&module).and_then(|names| names.get(name));
        let is_special = ["crate", "self", "super"].contains(&name);
        !is_special
            && !bound.is_some_and(|bound| bound.iter().any(hides_globs))
            && self.has_closed_glob(module, &mut Vec::new())
    }

    /// Whether an import stands among its module's items, and not within one.
    fn is_at_top(&self, import: NodeId) -> bool {
        let nodes = &self.index.nodes;
        matches!(nodes[nodes[import].parent].kind, Kind::Use { .. })
    }

    fn has_closed_glob(&self, module: NodeId, seen: &mut Vec<NodeId>) -> bool {
        if seen.contains(&module) {
            return false;
        }
        seen.push(module);
        self.index.globs.get(&module).into_iter().flatten().any(|&glob| {
            let is_closed = |&source: &NodeId| match self.index.nodes[source].kind {
                Kind::Module => !self.is_open_module(source) || self.has_closed_glob(source, seen),
                _ => false,
            };
            self.imported[glob].is_empty() || self.imported[glob].iter().any(is_closed)
        })
    }

    /// The macros that a crate can call by a bare name, with no import.
    pub fn macros_in_text(&self, name: &str, home: CrateId) -> Vec<NodeId> {
        let roots = &self.index.roots;
        let sources = std::iter::once(&home).chain(&roots[home].macro_sources);
        sources.filter_map(|&source| roots[source].macros.get(name)).flatten().copied().collect()
    }

    /// The other crate that a path starts with, if it does; the inner `None` is `alloc`.
    pub fn extern_crate(
        &self,
        path: &Path,
        scope: NodeId,
        user: NodeId,
    ) -> Option<Option<CrateId>> {
        let name = &path.segments[0];
        let named = *self.index.roots[self.index.nodes[scope].home].externs.get(name)?;
        let may_be_module = path.segments.len() > 1
            || matches!(path.usage, Usage::Import | Usage::Glob | Usage::Open);
        let is_free = || match path.start {
            Start::Scope => name != "self" && self.modules_and_types(scope, name, user).is_empty(),
            start => start == Start::Extern,
        };
        (may_be_module && is_free()).then_some(named)
    }

    /// What a name means in a module if it is followed by `::`.
    pub fn modules_and_types(&self, scope: NodeId, name: &str, user: NodeId) -> Vec<NodeId> {
        let mut found = self.look_up(scope, name, user, &mut BTreeSet::new());
        found.retain(|&id| self.fits(id, Usage::Open));
        found
    }

    /// Whether a node could be what a name means in this kind of use. It keeps a variable called
    /// `memo` from meaning the module, and `format!` from meaning a function.
    fn fits(&self, id: NodeId, usage: Usage) -> bool {
        let targets = self.targets(id);
        let fits = |&target: &NodeId| match (&self.index.nodes[target].kind, usage) {
            (Kind::Expansion, _) | (_, Usage::Import) => true,
            (Kind::Module, Usage::Glob | Usage::Open) => true,
            (Kind::Module, _) => !self.is_open_module(target),
            (Kind::Macro { .. }, _) => usage == Usage::MacroCall,
            (Kind::Value, _) => usage == Usage::Plain,
            _ => usage != Usage::MacroCall,
        };
        targets.is_empty() || targets.iter().any(fits)
    }

    /// What the contestant's own module binds a name to, if that surely hides what its globs have. A
    /// function does so where a value is meant. A type or an import does if the name is in mixed case,
    /// which by custom is no value's unless it is called.
    fn hiding_globs(
        &self,
        module: NodeId,
        name: &str,
        usage: Usage,
        is_called: bool,
    ) -> Option<Vec<NodeId>> {
        let Index { nodes, crates, names, globs, .. } = self.index;
        let source = &crates[nodes[module].home];
        // Within a function, a glob hides the module's own items in turn.
        let is_within_a_function = |&glob: &NodeId| !self.is_at_top(glob);
        if !matches!(source.role, Role::Solution)
            || globs.get(&module)?.iter().any(is_within_a_function)
        {
            return None;
        }
        let is_mixed = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        let means_a_value = usage == Usage::Plain && !is_mixed;
        let means_a_type =
            is_mixed && (usage == Usage::Open || usage == Usage::Plain && !is_called);
        let text = |item: NodeId| &source.text[nodes[item].span.clone()];
        let is_unconditional = |item: NodeId| !text(item).contains("cfg");
        let hides = |&id: &NodeId| match nodes[id].kind {
            Kind::Value => means_a_value && is_unconditional(id),
            // A struct with no braces is a value too.
            Kind::Type if text(id).ends_with(';') => {
                (means_a_type || usage == Usage::Plain) && is_unconditional(id)
            }
            Kind::Type | Kind::Alias | Kind::Trait(_) => means_a_type && is_unconditional(id),
            Kind::Import(_) => {
                means_a_type && self.is_at_top(id) && is_unconditional(nodes[id].parent)
            }
            _ => false,
        };
        names.get(&module)?.get(name).filter(|own| own.iter().any(hides)).cloned()
    }

    /// The nodes bound to a name in a module or through its globs, which are added to `route`.
    fn look_up(
        &self,
        module: NodeId,
        name: &str,
        user: NodeId,
        route: &mut BTreeSet<NodeId>,
    ) -> Vec<NodeId> {
        // An import does not see itself: `use common;` means the crate.
        let is_own_import =
            |id: NodeId| id == user && matches!(self.index.nodes[id].kind, Kind::Import(_));
        // Each module is read once, however many globs lead to it.
        let (mut modules, mut links, mut next) = (vec![module], Vec::new(), 0);
        let (mut found, mut fruitful) = (Vec::new(), Vec::new());
        while let Some(&here) = modules.get(next) {
            next += 1;
            let bound = self.index.names.get(&here).and_then(|names| names.get(name));
            let before = found.len();
            found.extend(bound.into_iter().flatten().filter(|&&id| !is_own_import(id)));
            fruitful.extend((found.len() > before).then_some(here));
            for &glob in self.index.globs.get(&here).into_iter().flatten() {
                for &source in self.imported[glob].iter().filter(|&&source| source != module) {
                    links.push((here, glob, source));
                    if !modules.contains(&source) {
                        modules.push(source);
                    }
                }
            }
        }
        while let Some(reached) = fruitful.pop() {
            for (from, glob, _) in links.extract_if(.., |link| link.2 == reached) {
                route.insert(glob);
                fruitful.push(from);
            }
        }
        found
    }
}
