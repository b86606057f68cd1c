//! Whether an `impl` could apply to anything that is kept.
//!
//! It cannot if its header names a type or trait that is dropped. Here alone, finding too much for
//! a name would drop too much, so a name counts only where it can mean nothing else.

use super::index::{Kind, NodeId};
use super::mentions::{Path, Usage};
use super::outline::Header;
use super::resolve::Resolver;

/// Names that mean something with no import. A library's namesake may be out of sight, or be only a
/// macro's argument.
const BUILT_IN: &str = "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    Box Option Result String Vec AsMut AsRef Clone Copy Default DoubleEndedIterator Drop Eq \
    ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator Into IntoIterator Iterator Ord \
    PartialEq PartialOrd Send Sized Sync ToOwned ToString TryFrom TryInto Unpin std core";
/// Aliases that nest deeper than this are taken to be in use.
const DEEPEST_ALIAS: usize = 8;

pub struct Impls<'a> {
    pub resolver: &'a Resolver<'a>,
    pub kept: &'a [bool],
}

impl Impls<'_> {
    /// Whether any `impl` that a node is or makes could apply.
    pub fn any_applies(&self, id: NodeId) -> bool {
        self.resolver.index.nodes[id].outline.impls.iter().any(|header| self.applies(header, id))
    }

    /// Whether the type of an inherent `impl` is kept, whatever its arguments.
    pub fn has_its_type(&self, id: NodeId) -> bool {
        let header = self.resolver.index.nodes[id].outline.impls.first();
        header.and_then(|header| self.is_kept(header.paths.first()?, id, 0)) == Some(true)
    }

    /// Whether a method of an `impl` is one of a library's trait that nothing calls.
    pub fn implements_a_dropped_method(&self, id: NodeId) -> bool {
        let nodes = &self.resolver.index.nodes;
        let (block, Kind::Member { name: own, .. }) = (nodes[id].parent, &nodes[id].kind) else {
            return false;
        };
        let header = nodes[block].outline.impls.first().filter(|header| !header.is_indexing);
        let Some(path) = nodes[id].implemented.as_ref().or_else(|| header?.paths.first()) else {
            return false;
        };
        let is_dropped = |&member: &NodeId| matches!(&nodes[member].kind, Kind::Member { name, .. } if name == own && !self.kept[member]);
        let traits = self.resolver.resolve(path, nodes[block].scope, block).targets;
        traits.iter().all(|&it| nodes[it].children.iter().any(is_dropped))
            && self.is_kept(path, block, 0).is_some()
    }

    fn applies(&self, header: &Header, id: NodeId) -> bool {
        let subjects = |paths: &[Path]| -> Vec<bool> {
            paths.iter().filter_map(|path| self.is_kept(path, id, 0)).collect()
        };
        let named = subjects(&header.paths);
        if named.is_empty() && header.has_variables {
            // `impl Add for $type`: the type is among the macro's arguments.
            let arguments = subjects(&self.resolver.index.nodes[id].outline.arguments);
            return arguments.is_empty() || arguments.contains(&true);
        }
        !named.contains(&false)
    }

    /// For a path in node `user` that surely means a library's type or trait, whether that is kept.
    fn is_kept(&self, path: &Path, user: NodeId, depth: usize) -> Option<bool> {
        let nodes = &self.resolver.index.nodes;
        let resolution = self.resolver.resolve(path, nodes[user].scope, user);
        let leads_outside = |&id: &NodeId| self.resolver.targets(id).is_empty();
        if path.usage == Usage::MacroCall
            || BUILT_IN.split_whitespace().any(|name| name == path.segments[0])
            || resolution.route.iter().any(leads_outside)
            || self.resolver.may_come_from_outside(&path.segments[0], nodes[user].scope)
        {
            return None;
        }
        let is_kept = |&target: &NodeId| match nodes[target].kind {
            Kind::Type | Kind::Trait(_) | Kind::Expansion => Some(self.kept[target]),
            Kind::Alias if target != user && depth < DEEPEST_ALIAS => {
                let parts = nodes[target].mentions.paths.iter();
                Some(
                    parts.filter_map(|part| self.is_kept(part, target, depth + 1)).all(|kept| kept),
                )
            }
            Kind::Module => Some(true),
            _ => None,
        };
        resolution.targets.iter().filter_map(is_kept).max()
    }
}
