//! Cuts every library down to what the solution reaches, and links the crates into one.

mod index;
mod mentions;
mod outline;
mod reach;
mod relink;
mod resolve;

use super::crates::{Crate, Role};
use anyhow::{bail, Result};
use index::{body_start, Index};
use relink::Linker;
use resolve::Resolver;

/// A crate's share of the submission.
pub struct Part<'a> {
    pub source: &'a Crate,
    /// The module that holds it; `None` for the top of the file.
    pub module: Option<String>,
    pub text: String,
}

/// The crates that the solution reaches, in their order. Without `prunes_local`, the user's own
/// libraries are kept whole.
pub fn link(crates: &[Crate], prunes_local: bool) -> Result<Vec<Part<'_>>> {
    let index = Index::new(crates)?;
    let resolver = Resolver::new(&index);
    let kept = reach::reach(&resolver, prunes_local);
    let linker = Linker::new(&resolver, &kept);
    let has_main = crates.iter().any(|source| matches!(source.role, Role::Main));

    let mut parts = Vec::new();
    for (id, source) in crates.iter().enumerate().filter(|&(id, _)| kept[id]) {
        let (mut edits, module, top) =
            (linker.edits(id), linker.modules[id].clone(), &index.tops[id]);
        match source.role {
            Role::Refused(reason) => bail!(
                "`{}` cannot be inlined, as it {reason}. Write that part without it or, if the judge \
                 has it, list it under the judge's `crates` in tools/judges.toml",
                source.name
            ),
            // In a program, a public item that `main` does not call is dead code.
            Role::Solution if has_main => match body_start(&top.inner_attributes, 0) {
                0 => edits.insert(0, "#![allow(dead_code)]\n"),
                end => edits.insert(end, "\n#![allow(dead_code)]"),
            },
            Role::Main if module.is_some() => top.private_main.into_iter().for_each(|at| edits.insert(at, "pub ")),
            _ => {}
        }
        let text = edits.apply().trim().to_string() + &linker.macro_exports(id);
        parts.push(Part { source, module, text });
    }
    Ok(parts)
}
