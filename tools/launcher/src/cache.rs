//! Finds a tool's program in a cache, and has cargo build it first if it is not there.
//!
//! Cargo is slow to start in a large workspace, and goes by files' times. The cache goes by content:
//! a program is named `TOOL-SOURCE-MANIFESTS`, after a digest of its packages and one of the
//! workspace's manifest and lock file.

use crate::cargo::{self, Artifact, Report};
use crate::system;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, io, process};

/// The folders of the packages that every tool is made of.
const SHARED: [&str; 4] = ["common/runtime", "tools/text", "tools/workspace", "tools/judge"];

/// One of the packages of a tool.
struct Package {
    folder: PathBuf,
    files: Vec<PathBuf>,
    digest: String,
}

/// The tool's program, which is built first if there is none for its present source.
pub fn up_to_date(root: &Path, tool: &str) -> io::Result<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty());
    let cache = root.join(target.unwrap_or("target".into())).join("tools/kept");
    let mut packages = Vec::from(SHARED.map(read_package));
    packages.push(read_package(&format!("tools/{tool}")));
    let source = hash(Vec::from_iter(packages.iter().map(|package| &package.digest)));
    let manifests = digest(&["Cargo.toml".into(), "Cargo.lock".into()]);
    let program = cache.join(format!("{tool}-{source:x}-{manifests}{}", env::consts::EXE_SUFFIX));
    if program.exists() {
        return Ok(program);
    }

    let _lock = lock(&cache)?;
    if program.exists() {
        return Ok(program);
    }
    let same_source = list(&cache, &format!("{tool}-{source:x}-")).pop();
    if same_source.is_none() {
        eprintln!("building the tool `{tool}`, which is needed only once");
    }
    let report = build(tool, &packages, &cache)?;
    if let Some(failure) = report.failure {
        // If the source is the same, a manifest is at fault, and the tool will say which.
        return same_source.ok_or_else(|| io::Error::other(failure));
    }

    let built = report.artifacts.into_iter().find_map(|artifact| artifact.executable);
    let partial = cache.join(format!("{}.new", process::id()));
    fs::copy(built.ok_or_else(|| io::Error::other("cargo named no program"))?, &partial)?;
    for old in list(&cache, &format!("{tool}-")) {
        // The one before may be about to start, in a command that is given at the same moment.
        if Some(&old) != same_source.as_ref() {
            let _ = fs::remove_file(old);
        }
    }
    fs::rename(partial, &program)?;
    Ok(program)
}

/// Waits for the sole right to write in the cache, which lasts until the file is dropped.
fn lock(cache: &Path) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    let file = File::create(cache.join("lock"))?;
    if file.try_lock().is_err() {
        eprintln!("waiting for another command, which is building a tool");
        file.lock()?;
    }
    Ok(file)
}

/// Has cargo build a tool, and build it again if it reused a crate made from another source.
fn build(tool: &str, packages: &[Package], cache: &Path) -> io::Result<Report> {
    // The prefix leaves the plain names free for problems.
    let name = format!("tools-{tool}");
    let report = cargo::build(&name)?;
    let stale = stale_crates(&report, packages, cache)?;
    if stale.is_empty() {
        return Ok(report);
    }
    // Cargo compiles a crate again if its source is newer than what it has.
    for source in stale {
        File::options().write(true).open(source)?.set_modified(SystemTime::now())?;
    }
    let report = cargo::build(&name)?;
    if !stale_crates(&report, packages, cache)?.is_empty() {
        return Err(io::Error::other("cargo does not rebuild the tool; run `cargo clean`"));
    }
    Ok(report)
}

/// The `lib.rs` or `main.rs` of each crate in a build that may be out of date.
fn stale_crates(report: &Report, packages: &[Package], cache: &Path) -> io::Result<Vec<PathBuf>> {
    let mut stale = Vec::new();
    for artifact in &report.artifacts {
        let folder = artifact.manifest.with_file_name("");
        if let Some(package) = packages.iter().find(|it| folder.ends_with(&it.folder)) {
            if !record_if_fresh(artifact, package, cache)? {
                stale.push(artifact.source.clone());
            }
        }
    }
    Ok(stale)
}

/// Whether an artifact was made from the package as it is now. If so, that is recorded.
fn record_if_fresh(artifact: &Artifact, package: &Package, cache: &Path) -> io::Result<bool> {
    let built = artifact.file.metadata()?.modified()?;
    let record = cache.join(format!("{:x}.source", hash(artifact.file.file_name())));
    let stamp = format!("{} {built:?}", package.digest);
    let is_newer = |file: fs::Metadata| system::changed_at(&file) > Some(built);
    let is_fresh = match fs::read_to_string(&record) {
        _ if !artifact.was_reused => true,
        Ok(recorded) => recorded == stamp,
        // Plain cargo leaves no record, so it must have built this after the last change.
        Err(_) => !package.files.iter().flat_map(fs::metadata).any(is_newer),
    };
    if is_fresh {
        fs::write(record, stamp)?;
    }
    Ok(is_fresh)
}

/// Reads the manifest and the Rust files of the package in a folder.
fn read_package(folder: &str) -> Package {
    let folder = PathBuf::from(folder);
    let (mut files, mut pending) = (vec![folder.join("Cargo.toml")], vec![folder.join("src")]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(list(&path, ""));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files.sort();
    Package { folder, digest: digest(&files), files }
}

/// The entries of a folder whose names have this prefix, oldest first.
fn list(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut entries = Vec::from_iter(folder.read_dir().into_iter().flatten().flatten());
    entries.retain(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    entries.sort_by_cached_key(|entry| entry.metadata().and_then(|it| it.modified()).ok());
    entries.iter().map(|entry| entry.path()).collect()
}

fn digest(files: &[PathBuf]) -> String {
    format!("{:x}", hash(Vec::from_iter(files.iter().map(|file| (file, fs::read(file).ok())))))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
