//! Cuts every library down to what the solution reaches, and links the crates into one.
//!
//! A submission is verified on the samples alone, so each step errs toward keeping.

mod impls;
mod index;
mod locals;
mod macro_body;
mod mentions;
mod nested;
mod outline;
mod reach;
mod relink;
mod resolve;
#[cfg(test)]
mod tests;

use super::caller::Caller;
use super::crates::{Crate, CrateId, Role, RUNTIME, SOLUTION};
use anyhow::Result;
use index::{body_start, Index, Kind};
use relink::Linker;
use resolve::Resolver;

/// What may be cut from the user's own libraries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    /// All that the solution does not reach.
    Full,
    /// Those parts of topics that no code outside the topics reaches.
    Topics,
    /// The same, but a `use` alone does not reach them.
    TopicsAndTheirImports,
}

/// How the program starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Through the runtime, which gives it a large stack.
    Runtime,
    /// By itself, as a pasted program does.
    Own,
}

/// The runtime's function through which every way to start goes.
const RUNTIME_ENTRY: &str = "run_to_end";

/// Which of the runtime's two streams the program reads from or writes to.
#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub scanner: bool,
    pub output: bool,
}

/// A crate's share of the submission.
pub struct Part<'a> {
    pub id: CrateId,
    pub source: &'a Crate,
    /// The module that holds it; `None` for the top of the file.
    pub module: Option<String>,
    pub text: String,
    pub entry: Entry,
    pub uses: Uses,
    /// The downloaded modules from which it imports everything, each by its last name.
    pub foreign_globs: Vec<String>,
    /// Lines that it needs at the top level of the file.
    pub at_root: String,
    /// If it stands at the top level and defines macros, where its inner attributes end.
    pub macros_leak_from: Option<usize>,
}

/// The crates that the solution reaches, in their order. A glob import of a module in `unused_globs`
/// brings in no traits.
pub fn link<'a>(
    crates: &'a [Crate],
    pruning: Pruning,
    unused_globs: &[String],
    caller: &Caller,
) -> Result<Vec<Part<'a>>> {
    let index = Index::new(crates)?;
    let resolver = Resolver::new(&index);
    let mut kept = reach::reach(&resolver, Pruning::Full, unused_globs);
    let entries = index.names.values().filter_map(|names| names.get(RUNTIME_ENTRY)).flatten();
    let is_reached = |&id: &usize| kept[id] && crates[index.nodes[id].home].package.name == RUNTIME;
    let entry = if entries.into_iter().any(is_reached) { Entry::Runtime } else { Entry::Own };
    let uses = Uses {
        scanner: has_a_use("Scanner", &["new", "named"], &index, &kept),
        output: has_a_use("Output", &["new", "flush"], &index, &kept),
    };
    if pruning != Pruning::Full {
        kept = reach::reach(&resolver, pruning, unused_globs);
    }
    let linker = Linker::new(&resolver, &kept, entry, caller);
    let has_main = crates.iter().any(|source| matches!(source.role, Role::Main));

    let mut parts = Vec::new();
    for (id, source) in crates.iter().enumerate().filter(|&(id, _)| kept[id]) {
        let (mut edits, module, root) =
            (linker.edits(id), linker.modules[id].clone(), &index.roots[id]);
        match (&source.role, root.private_main) {
            // In a program, a public item that `main` does not call is dead code.
            (Role::Solution, _) if has_main => match body_start(&root.inner_attributes, 0) {
                0 => edits.insert(0, "#![allow(dead_code)]\n"),
                end => edits.insert(end, "\n#![allow(dead_code)]"),
            },
            (Role::Main, Some(at)) if module.is_some() => edits.insert(at, "pub "),
            _ => {}
        }
        let text = edits.apply().trim().to_string() + &linker.macro_exports(id);
        let has_macros = !root.macros.is_empty() || index.has_expansion(id);
        let leaks = id == SOLUTION && module.is_none() && has_macros;
        let header_end =
            leaks.then(|| syn::parse_file(&text).map(|file| body_start(&file.attrs, 0)));
        let (at_root, macros_leak_from) = (linker.provided_macros(id), header_end.transpose()?);
        let globs = index.globs.values().flatten().filter(|&&glob| index.nodes[glob].home == id);
        let foreign_globs =
            globs.filter_map(|&glob| resolver.foreign_glob(glob)).cloned().collect();
        parts.push(Part {
            id,
            source,
            module,
            text,
            entry,
            uses,
            foreign_globs,
            at_root,
            macros_leak_from,
        });
    }
    Ok(parts)
}

/// Whether a type of the runtime has a method that is kept, besides those that every program calls.
fn has_a_use(name: &str, in_every_program: &[&str], index: &Index, kept: &[bool]) -> bool {
    index.nodes.iter().zip(kept).any(|(node, &is_kept)| {
        let Kind::Member { name: method, .. } = &node.kind else { return false };
        let header = index.nodes[node.parent].outline.impls.first();
        is_kept
            && index.crates[node.home].package.name == RUNTIME
            && header.is_some_and(|it| it.paths.iter().any(|path| path.segments == [name]))
            && !in_every_program.contains(&method.as_str())
    })
}
