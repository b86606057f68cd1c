//! Which nodes a submission needs.
//!
//! Paths are resolved, but types are not known. So a method is kept if kept code mentions its name,
//! and an `impl` if the library's types and traits in its header are kept.

use super::index::{Index, Kind, NodeId};
use super::mentions::{Binding, Path, Usage};
use super::outline::Header;
use super::resolve::Resolver;
use crate::bundle::crates::{CrateId, Role};
use std::collections::{BTreeMap, BTreeSet};

/// For each node, whether it is needed.
pub fn reach(resolver: &Resolver, prunes_local: bool) -> Vec<bool> {
    let index = resolver.index;
    let (visited, queue, members) = Default::default();
    let mut reach =
        Reach { resolver, index, kept: vec![false; index.nodes.len()], visited, queue, members };
    for (id, node) in index.nodes.iter().enumerate() {
        match index.crates[node.home].role {
            Role::Solution | Role::Main => reach.keep(id),
            Role::Local if !prunes_local => reach.keep(id),
            _ => {}
        }
    }
    while !reach.queue.is_empty() {
        while let Some((id, scope)) = reach.queue.pop() {
            reach.visit(id, scope);
        }
        for scope in reach.members.keys().copied().collect::<Vec<_>>() {
            reach.keep_unnamed_imports(scope, scope, &mut Vec::new());
        }
        for id in 0..index.nodes.len() {
            if !reach.kept[id] && reach.is_implied(id) {
                reach.keep(id);
            }
        }
    }
    reach.kept
}

struct Reach<'a> {
    resolver: &'a Resolver<'a>,
    index: &'a Index<'a>,
    kept: Vec<bool>,
    /// Nodes, each with the module to read it in: a macro is read wherever it is called.
    queue: Vec<(NodeId, NodeId)>,
    visited: BTreeSet<(NodeId, NodeId)>,
    /// For each module with kept code, the member names that this code mentions.
    members: BTreeMap<NodeId, BTreeSet<&'a str>>,
}

impl Reach<'_> {
    fn keep(&mut self, id: NodeId) {
        let node = &self.index.nodes[id];
        if !std::mem::replace(&mut self.kept[id], true) {
            self.queue.push((id, node.scope));
            let parent = &self.index.nodes[node.parent];
            // An import inside a function is no reason to keep the function.
            if !matches!(node.kind, Kind::Import(_))
                || matches!(parent.kind, Kind::Use { .. } | Kind::ExternCrate { .. })
            {
                self.keep(node.parent);
            }
        }
    }

    fn visit(&mut self, id: NodeId, scope: NodeId) {
        let node = &self.index.nodes[id];
        if !self.visited.insert((id, scope)) {
            return;
        }
        match &node.kind {
            Kind::Module | Kind::Use { .. } | Kind::ExternCrate { .. } => return,
            Kind::Import(import) => return self.follow(&import.path, scope, id),
            _ => {}
        }
        self.members
            .entry(scope)
            .or_default()
            .extend(node.mentions.members.iter().map(String::as_str));
        for (leaf, import) in self.index.imports(id) {
            self.keep(leaf);
            self.follow(&import.path, scope, leaf);
        }
        for path in &node.mentions.paths {
            self.follow(path, scope, id);
        }
        if self.passes_names(id, scope, &mut BTreeSet::new()) {
            for path in &node.mentions.paths {
                self.follow(&Path { usage: Usage::MacroCall, ..path.clone() }, scope, id);
                self.members.entry(scope).or_default().insert(&path.segments[0]);
            }
        }
    }

    /// Whether a bare name in this node may end up called as a macro or a method.
    fn passes_names(&self, id: NodeId, scope: NodeId, seen: &mut BTreeSet<NodeId>) -> bool {
        let mentions = &self.index.nodes[id].mentions;
        let calls = mentions.paths.iter().filter(|path| path.usage == Usage::MacroCall);
        let mut called = calls.flat_map(|path| self.resolver.resolve(path, scope, id).targets);
        mentions.calls_an_argument
            || called.any(|next| seen.insert(next) && self.passes_names(next, scope, seen))
    }

    /// Keeps what a path needs.
    fn follow(&mut self, path: &Path, scope: NodeId, user: NodeId) {
        let meaning = self.resolver.resolve(path, scope, user);
        meaning.route.iter().chain(&meaning.targets).for_each(|&id| self.keep(id));
        for &target in &meaning.targets {
            match (&self.index.nodes[target].kind, path.usage) {
                (Kind::Macro { .. }, Usage::MacroCall) => self.queue.push((target, scope)),
                (Kind::Module, Usage::Open) => {
                    let bound =
                        self.index.names.get(&target).into_iter().flat_map(|names| names.values());
                    bound
                        .chain(self.index.globs.get(&target))
                        .flatten()
                        .for_each(|&id| self.keep(id));
                }
                _ => {}
            }
        }
    }

    /// Keeps what code in `scope` may use from `module` without naming it: traits whose methods it
    /// calls, and whatever might be a trait or a glob from outside. `route` is the globs to here.
    fn keep_unnamed_imports(&mut self, scope: NodeId, module: NodeId, route: &mut Vec<NodeId>) {
        let Self { index, resolver, .. } = *self;
        let bound = index.names.get(&module).into_iter().flat_map(|names| names.values());
        for &id in bound.chain(index.globs.get(&module)).flatten() {
            let (kind, targets) = (&index.nodes[id].kind, resolver.targets(id));
            let is_opaque = |&id: &NodeId| {
                matches!(index.nodes[id].kind, Kind::Module) && !resolver.is_open_module(id)
            };
            let is_needed = match kind {
                Kind::Import(import) if import.binding == Binding::Glob => {
                    let sources: Vec<_> = targets
                        .into_iter()
                        .filter(|&source| resolver.is_open_module(source))
                        .collect();
                    route.push(id);
                    for &source in &sources {
                        if route.iter().all(|&glob| index.nodes[glob].scope != source) {
                            self.keep_unnamed_imports(scope, source, route);
                        }
                    }
                    route.pop();
                    sources.is_empty()
                }
                Kind::Import(import) if targets.iter().all(is_opaque) => import
                    .path
                    .segments
                    .last()
                    .is_some_and(|name| name.starts_with(char::is_uppercase)),
                _ => targets.iter().any(|&target| self.offers_a_method(target, scope)),
            };
            if is_needed {
                route.iter().chain([&id]).for_each(|&id| self.keep(id));
            }
        }
    }

    /// Whether this is a trait with a method that `scope` mentions.
    fn offers_a_method(&self, id: NodeId, scope: NodeId) -> bool {
        let node = &self.index.nodes[id];
        let defaults =
            node.children.iter().filter_map(|&child| match &self.index.nodes[child].kind {
                Kind::Member(name) => Some(name),
                _ => None,
            });
        let mut offered = node.mentions.members.iter().chain(defaults);
        match node.kind {
            Kind::Trait => offered.any(|name| self.members[&scope].contains(name.as_str())),
            Kind::Expansion => node.outline.has_trait,
            _ => false,
        }
    }

    /// Whether a node that nothing names is needed all the same.
    fn is_implied(&self, id: NodeId) -> bool {
        let node = &self.index.nodes[id];
        let applies = || node.outline.impls.iter().any(|header| self.applies(header, id));
        match &node.kind {
            _ if !self.kept[node.home] => false,
            Kind::Member(_) => self.kept[node.parent] && self.is_wanted(id),
            Kind::Impl { is_inherent: true } => {
                let has_macros =
                    node.mentions.paths.iter().any(|path| path.usage == Usage::MacroCall);
                applies()
                    && (has_macros || node.children.iter().any(|&child| self.is_wanted(child)))
            }
            Kind::Impl { .. } => applies(),
            Kind::Expansion if node.outline.names.is_empty() && node.outline.impls.is_empty() => {
                self.kept[node.scope]
            }
            Kind::Expansion => applies(),
            Kind::Ambient => true,
            _ => false,
        }
    }

    /// Whether code that can see this member mentions its name.
    fn is_wanted(&self, id: NodeId) -> bool {
        let node = &self.index.nodes[id];
        let Kind::Member(name) = &node.kind else { return false };
        let mut mentioning = self.members.iter().filter(|(_, names)| names.contains(name.as_str()));
        mentioning.any(|(&scope, _)| self.depends_on(self.index.nodes[scope].home, node.home))
    }

    fn depends_on(&self, user: CrateId, library: CrateId) -> bool {
        let mut direct = self.index.crates[user].externs.values();
        user == library || direct.any(|&next| self.depends_on(next, library))
    }

    /// Whether an `impl` in node `id` could apply to anything that is kept.
    fn applies(&self, header: &Header, id: NodeId) -> bool {
        let subjects = |paths: &[Path]| {
            paths.iter().flat_map(|path| self.subjects(path, id, 0)).collect::<Vec<_>>()
        };
        match subjects(&header.paths)[..] {
            // `impl Add for $type`: the type is among the macro's arguments.
            [] if header.has_variables => {
                let arguments = subjects(&self.index.nodes[id].mentions.paths);
                arguments.is_empty() || arguments.contains(&true)
            }
            ref named => !named.contains(&false),
        }
    }

    /// For each library type or trait that a path in node `user` stands for, whether it is kept.
    fn subjects(&self, path: &Path, user: NodeId, depth: usize) -> Vec<bool> {
        let nodes = &self.index.nodes;
        let targets = self.resolver.resolve(path, nodes[user].scope, user).targets;
        let is_subject =
            |id: &&NodeId| matches!(nodes[**id].kind, Kind::Type | Kind::Trait | Kind::Expansion);
        match targets.iter().find(|&&id| matches!(nodes[id].kind, Kind::Alias)) {
            _ if path.usage == Usage::MacroCall => Vec::new(),
            Some(&alias) if alias != user && depth < 8 => nodes[alias]
                .mentions
                .paths
                .iter()
                .flat_map(|path| self.subjects(path, alias, depth + 1))
                .collect(),
            _ => targets
                .iter()
                .filter(is_subject)
                .map(|&id| self.kept[id])
                .max()
                .into_iter()
                .collect(),
        }
    }
}
