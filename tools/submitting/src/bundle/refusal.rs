//! What to say when a solution reaches a crate that cannot be inlined.

use super::crates::{depends_on, Crate, Role};
use super::prune::Part;
use anyhow::{bail, Result};
use workspace::judges::Judge;

/// Fails with the dependency that the user wrote, and the way out.
pub fn check(crates: &[Crate], parts: &[Part], judge: &Judge) -> Result<()> {
    for part in parts {
        let Role::Refused(obstacle) = &part.source.role else { continue };
        let users = parts.iter().filter(|user| user.source.is_the_users());
        let mut written = users.flat_map(|user| user.source.externs.values().copied());
        let leads_here = |&id: &usize| {
            !crates[id].is_the_users()
                && parts.iter().any(|kept| kept.id == id)
                && depends_on(crates, id, part.id)
        };
        let (culprit, direct) =
            (&part.source.package, &crates[written.find(leads_here).unwrap_or(part.id)].package);
        let cause = if direct == culprit {
            format!("it {obstacle}")
        } else {
            format!("it uses `{}`, which {obstacle}", culprit.name)
        };
        let (name, site) = (&direct.name, &judge.name);
        let advice = match judge.version_of(name) {
            Some(own) => format!("{site} has version {own}: ask for `{name} = \"{own}\"` in Cargo.toml"),
            None if judge.is_listed => format!(
                "Write that part without it or, if {site} has it, add `crates.{name} = \"{}\"` under \
                 [{site}] in tools/judges.toml",
                direct.version
            ),
            None => "Write that part without it, or name a judge that has it with --judge".to_string(),
        };
        bail!("`{name}` cannot be inlined, as {cause}. {advice}");
    }
    Ok(())
}
