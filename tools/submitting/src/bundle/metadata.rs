//! The part of `cargo metadata` that the bundler reads.

use std::path::PathBuf;
use workspace::build::{Product, Target};

workspace::record! {
    pub struct Metadata {
        pub packages: Vec<Package>,
        pub workspace_members: Vec<String>,
        pub resolve: Resolve,
    }

    pub struct Package {
        pub id: String,
        pub name: String,
        pub version: String,
        pub license: Option<String>,
        pub manifest_path: PathBuf,
        pub targets: Vec<Target>,
    }

    pub struct Resolve {
        pub nodes: Vec<Node>,
    }

    pub struct Node {
        pub id: String,
        pub deps: Vec<Edge>,
    }

    pub struct Edge {
        /// The dependency's name, as the depending crate's code spells it.
        pub name: String,
        pub pkg: String,
        pub dep_kinds: Vec<EdgeKind>,
    }

    pub struct EdgeKind {
        /// `None` for a normal dependency.
        pub kind: Option<String>,
    }
}

impl Package {
    pub fn library(&self) -> Option<&Target> {
        self.targets.iter().find(|target| target.is_library())
    }

    pub fn has(&self, product: Product) -> bool {
        self.targets.iter().any(|target| target.product() == product)
    }

    /// The package as a build names it.
    pub fn identity(&self) -> workspace::build::Package {
        workspace::build::Package {
            id: self.id.clone(),
            name: self.name.clone(),
            version: self.version.clone(),
            folder: self.manifest_path.with_file_name(""),
            is_local: self.id.starts_with("path+"),
        }
    }
}
