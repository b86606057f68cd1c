//! Which nodes a submission needs.
//!
//! Paths are resolved, but types are not known. So a method is kept if kept code mentions its name,
//! and an `impl` if the library's types and traits in its header are kept.

use super::impls::Impls;
use super::index::{Index, Kind, NodeId};
use super::mentions::{Binding, Call, MemberUse, Path, Usage};
use super::resolve::Resolver;
use super::Pruning;
use crate::bundle::crates::{depends_on, Role, SOLUTION};
use std::collections::{BTreeMap, BTreeSet};

/// The types of `std` that preludes and libraries import most.
const STD_TYPES: &str = "BTreeMap BTreeSet BinaryHeap HashMap HashSet VecDeque Ordering Reverse \
    Bound Range RangeInclusive NonZeroUsize PhantomData Arguments";

/// For each node, whether it is needed.
pub fn reach(resolver: &Resolver, pruning: Pruning, unused_globs: &[String]) -> Vec<bool> {
    let index = resolver.index;
    let (visited, queue, members) = Default::default();
    let mut reach = Reach {
        resolver,
        index,
        kept: vec![false; index.nodes.len()],
        visited,
        queue,
        members,
        unused_globs,
    };
    for (id, node) in index.nodes.iter().enumerate() {
        match index.crates[node.home].role {
            Role::Solution | Role::Main => reach.keep(id),
            Role::Local if is_spared(resolver, pruning, id) => reach.keep(id),
            _ => {}
        }
    }
    while !reach.queue.is_empty() {
        while let Some((id, scope)) = reach.queue.pop() {
            reach.visit(id, scope);
        }
        for scope in reach.members.keys().copied().collect::<Vec<_>>() {
            reach.keep_unnamed_imports(scope, scope, &mut BTreeMap::new());
        }
        for id in 0..index.nodes.len() {
            if !reach.kept[id] && reach.is_implied(id) {
                reach.keep(id);
            }
        }
    }
    reach.kept
}

/// Whether an import from outside could be needed for its methods alone.
fn may_be_a_trait(path: &Path) -> bool {
    let name = &path.segments[path.segments.len() - 1];
    let is_a_known_type =
        path.segments[0] == "std" && STD_TYPES.split_whitespace().any(|known| known == name);
    name.starts_with(char::is_uppercase) && !is_a_known_type
}

/// Whether a node of one of the user's libraries is kept even if nothing reaches it.
fn is_spared(resolver: &Resolver, pruning: Pruning, id: NodeId) -> bool {
    let index = resolver.index;
    if pruning == Pruning::Full || is_in_a_topic(index, id) {
        return false;
    }
    match index.nodes[id].kind {
        _ if pruning == Pruning::Topics => true,
        // It is kept with any of its imports.
        Kind::Use { .. } => false,
        Kind::Import(_) => !resolver.targets(id).iter().any(|&it| is_in_a_topic(index, it)),
        _ => true,
    }
}

fn is_in_a_topic(index: &Index, mut id: NodeId) -> bool {
    let root = index.nodes[id].home;
    while id != root && index.nodes[id].parent != root {
        id = index.nodes[id].parent;
    }
    index.roots[root].topics.contains_key(&id)
}

struct Reach<'a> {
    resolver: &'a Resolver<'a>,
    index: &'a Index<'a>,
    kept: Vec<bool>,
    unused_globs: &'a [String],
    /// Nodes, each with the module to read it in: a macro is read wherever it is called.
    queue: Vec<(NodeId, NodeId)>,
    visited: BTreeSet<(NodeId, NodeId)>,
    /// For each module with kept code, the member names that this code mentions.
    members: BTreeMap<NodeId, BTreeSet<(&'a str, MemberUse)>>,
}

impl<'a> Reach<'a> {
    fn keep(&mut self, id: NodeId) {
        let node = &self.index.nodes[id];
        if !std::mem::replace(&mut self.kept[id], true) {
            self.queue.push((id, node.scope));
            let parent = &self.index.nodes[node.parent];
            // A method in a macro is read wherever the macro has been.
            if matches!(parent.kind, Kind::Macro { .. }) && matches!(node.kind, Kind::Member { .. })
            {
                let calls = self.visited.range((node.parent, 0)..(node.parent + 1, 0));
                self.queue.extend(calls.map(|&(_, scope)| (id, scope)));
            }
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
        let members = self.members_used(id, scope);
        self.members.entry(scope).or_default().extend(members);
        for (leaf, import) in self.index.imports(id) {
            self.keep(leaf);
            self.follow(&import.path, scope, leaf);
        }
        for path in &node.mentions.paths {
            self.follow(path, scope, id);
        }
        for call in &node.mentions.calls {
            self.follow_arguments(call, scope, id);
        }
        if matches!(node.kind, Kind::Macro { .. }) {
            let methods = node
                .children
                .iter()
                .filter(|&&child| matches!(self.index.nodes[child].kind, Kind::Member { .. }));
            self.queue.extend(
                methods.filter(|&&method| self.kept[method]).map(|&method| (method, scope)),
            );
        }
    }

    fn members_used(&self, id: NodeId, scope: NodeId) -> Vec<(&'a str, MemberUse)> {
        let (nodes, mentions) = (&self.index.nodes, &self.index.nodes[id].mentions);
        let mut members = Vec::from_iter(mentions.members.iter().map(|it| (it.0.as_str(), it.1)));
        let is_in_main = matches!(self.index.crates[nodes[id].home].role, Role::Main);
        let is_own = |&id: &NodeId| {
            nodes[id].home == SOLUTION && matches!(nodes[id].kind, Kind::Type | Kind::Value)
        };
        for path in mentions.paths.iter().filter(|path| is_in_main && path.segments.len() > 1) {
            let targets = self.resolver.resolve(path, scope, id).targets;
            let last = (path.segments[path.segments.len() - 1].as_str(), MemberUse::Any);
            if !targets.is_empty() && targets.iter().all(is_own) {
                if let Some(member) = members.iter_mut().find(|member| **member == last) {
                    member.1 = MemberUse::OfTheSolution;
                }
            }
        }
        members
    }

    /// Macros are not expanded, so any word that one is given may end up as a method, an item or
    /// another macro. Only what the macros of `std` do with their arguments is known.
    fn follow_arguments(&mut self, call: &'a Call, scope: NodeId, user: NodeId) {
        let called = self.resolver.resolve(&call.path, scope, user).targets;
        if called.is_empty() && call.may_be_of_std() {
            return;
        }
        let starts_paths =
            called.iter().any(|&id| self.starts_paths(id, scope, &mut BTreeSet::new()));
        for word in &call.words {
            self.members.entry(scope).or_default().insert((word, MemberUse::Any));
            let usages = [Usage::Plain, Usage::MacroCall]
                .into_iter()
                .chain(starts_paths.then_some(Usage::Open));
            for usage in usages {
                self.follow(&Path::bare(word, usage), scope, user);
            }
        }
    }

    /// Whether a macro, or one that it calls, starts a path with an argument, which may be a module.
    fn starts_paths(&self, id: NodeId, scope: NodeId, seen: &mut BTreeSet<NodeId>) -> bool {
        let node = &self.index.nodes[id];
        let methods =
            node.children.iter().copied().filter(|_| matches!(node.kind, Kind::Macro { .. }));
        let called = node
            .mentions
            .calls
            .iter()
            .flat_map(|call| self.resolver.resolve(&call.path, scope, id).targets);
        node.mentions.has_variable_path
            || methods
                .chain(called)
                .any(|next| seen.insert(next) && self.starts_paths(next, scope, seen))
    }

    /// Keeps what a path needs.
    fn follow(&mut self, path: &Path, scope: NodeId, user: NodeId) {
        let resolution = self.resolver.resolve(path, scope, user);
        resolution.route.iter().chain(&resolution.targets).for_each(|&id| self.keep(id));
        for &target in &resolution.targets {
            match (&self.index.nodes[target].kind, path.usage) {
                (Kind::Macro { .. } | Kind::Expansion, Usage::MacroCall) => {
                    self.queue.push((target, scope));
                }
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
    /// calls, and whatever might be a trait or a glob from outside. Tells whether there is any.
    /// `answers` has that for the modules seen so far, so that each is read once.
    fn keep_unnamed_imports(
        &mut self,
        scope: NodeId,
        module: NodeId,
        answers: &mut BTreeMap<NodeId, bool>,
    ) -> bool {
        if let Some(&answer) = answers.get(&module) {
            return answer;
        }
        answers.insert(module, false);
        let Self { index, resolver, .. } = *self;
        let bound = index.names.get(&module).into_iter().flat_map(|names| names.values());
        for &id in bound.chain(index.globs.get(&module)).flatten() {
            let (kind, targets) = (&index.nodes[id].kind, resolver.targets(id));
            let is_opaque = |&id: &NodeId| {
                matches!(index.nodes[id].kind, Kind::Module) && !resolver.is_open_module(id)
            };
            let is_unused =
                |name| index.nodes[id].home == SOLUTION && self.unused_globs.contains(name);
            let is_needed = match kind {
                Kind::Import(import)
                    if import.binding == Binding::Glob
                        && resolver.foreign_glob(id).is_some_and(is_unused) =>
                {
                    false
                }
                Kind::Import(import) if import.binding == Binding::Glob => {
                    let sources: Vec<_> = targets
                        .into_iter()
                        .filter(|&source| resolver.is_open_module(source))
                        .collect();
                    let mut is_needed = sources.is_empty();
                    for source in sources {
                        is_needed |= self.keep_unnamed_imports(scope, source, answers);
                    }
                    is_needed
                }
                Kind::Import(import) if targets.iter().all(is_opaque) => {
                    may_be_a_trait(&import.path)
                }
                _ => targets.iter().any(|&target| self.offers_a_method(target, scope)),
            };
            if is_needed {
                self.keep(id);
                answers.insert(module, true);
            }
        }
        answers[&module]
    }

    /// Whether this is a trait with a method that `scope` mentions.
    fn offers_a_method(&self, id: NodeId, scope: NodeId) -> bool {
        let node = &self.index.nodes[id];
        let is_used =
            |name: &String| self.uses_of(scope, name).any(|how| how != MemberUse::Defined);
        match &node.kind {
            // A macro among its items may add methods of any name.
            Kind::Trait(offered) => offered.iter().any(is_used) || !node.mentions.calls.is_empty(),
            Kind::Expansion => node.outline.has_trait,
            _ => false,
        }
    }

    /// The ways in which the kept code of a module uses a member's name.
    fn uses_of<'b>(&'b self, scope: NodeId, name: &'b str) -> impl Iterator<Item = MemberUse> + 'b {
        let mentioned: &BTreeSet<(&str, MemberUse)> = &self.members[&scope];
        mentioned.range((name, MemberUse::Any)..=(name, MemberUse::Defined)).map(|&(_, how)| how)
    }

    /// Whether a node that nothing names is needed all the same.
    fn is_implied(&self, id: NodeId) -> bool {
        let node = &self.index.nodes[id];
        let impls = Impls { resolver: self.resolver, kept: &self.kept };
        let applies = || impls.any_applies(id);
        match &node.kind {
            _ if !self.kept[node.home] => false,
            // It holds an `impl`, which applies whether it is used or not.
            Kind::Value | Kind::Member { .. } if applies() => true,
            Kind::Member { .. } if self.index.is_in_a_trait_impl(id) => {
                self.kept[node.parent] && !impls.implements_a_dropped_method(id)
            }
            Kind::Member { .. } => self.kept[node.parent] && self.is_wanted(id),
            Kind::Impl { is_inherent: true } => {
                let has_macros =
                    node.mentions.paths.iter().any(|path| path.usage == Usage::MacroCall);
                // `Tree::new()` can make a `Tree<Rules>` though nothing else names `Rules`.
                let is_a_maker = |&child: &NodeId| {
                    matches!(self.index.nodes[child].kind, Kind::Member { arguments: None, .. })
                        && self.is_wanted(child)
                };
                let is_used =
                    has_macros || node.children.iter().any(|&child| self.is_wanted(child));
                is_used
                    && (applies() || node.children.iter().any(is_a_maker) && impls.has_its_type(id))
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
        let Kind::Member { name, arguments } = &node.kind else { return false };
        let may_mean_it = |how| match how {
            MemberUse::Any => true,
            MemberUse::Called(given) => arguments.is_none_or(|taken| taken == given),
            MemberUse::OfTheSolution | MemberUse::Defined => {
                matches!(self.index.nodes[node.parent].kind, Kind::Trait(_))
            }
        };
        let mut mentioning =
            self.members.keys().filter(|&&scope| self.uses_of(scope, name).any(may_mean_it));
        mentioning
            .any(|&scope| depends_on(self.index.crates, self.index.nodes[scope].home, node.home))
    }
}
