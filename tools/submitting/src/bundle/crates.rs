//! The crates of a submission, each as one text.

use std::collections::BTreeMap;
use workspace::build::{Obstacle, Package};

/// A position in the list of crates.
pub type CrateId = usize;
/// The problem's `lib.rs`, which is as a rule the root of the submission.
pub const SOLUTION: CrateId = 0;
/// The package of the workspace's library.
pub const LIBRARY: &str = "common";
/// The package of the program around a solution.
pub const RUNTIME: &str = "common-runtime";

pub enum Role {
    Solution,
    /// The problem's `main.rs`.
    Main,
    /// A library of the user's own.
    Local,
    /// A downloaded library, with the notice that its licence requires.
    Foreign {
        notice: String,
    },
    /// The judge has it.
    Provided,
    /// It cannot be inlined.
    Refused(Obstacle),
}

pub struct Crate {
    /// The crate's name, as Rust code spells it.
    pub name: String,
    pub package: Package,
    pub role: Role,
    /// The whole crate as one file; empty if it is not to be inlined.
    pub text: String,
    /// The crates that it can name.
    pub externs: BTreeMap<String, CrateId>,
}

impl Crate {
    pub fn is_the_users(&self) -> bool {
        matches!(self.role, Role::Solution | Role::Main | Role::Local)
    }
}

/// Whether one crate is, or can reach, another.
pub fn depends_on(crates: &[Crate], user: CrateId, library: CrateId) -> bool {
    let (mut reached, mut next) = (vec![user], 0);
    while let Some(&current) = reached.get(next) {
        next += 1;
        for &dependency in crates[current].externs.values() {
            if !reached.contains(&dependency) {
                reached.push(dependency);
            }
        }
    }
    reached.contains(&library)
}
