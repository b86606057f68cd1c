//! Keeps a copy of each tool under the digest of its source.
//!
//! Cargo is slow to start in a large workspace, and goes by files' times where this goes by content.

use crate::cargo::{self, Artifact};
use crate::system;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io, process};

/// The folders of the packages that every tool is made of.
const SHARED: [&str; 3] = ["common/runtime", "tools/workspace", "tools/judge"];

/// One of the packages of a tool.
struct Package<'a> {
    folder: &'a str,
    files: Vec<PathBuf>,
    digest: String,
}

/// The tool's program, which is built first if there is none for its present source.
pub fn up_to_date(root: &Path, tool: &str) -> io::Result<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty());
    let target = root.join(target.unwrap_or("target".into()));
    let (kept, own_folder) = (target.join("tools/kept"), format!("tools/{tool}"));
    // The prefix leaves the plain names free for problems.
    let package = format!("tools-{tool}");
    let folders = SHARED.into_iter().chain([own_folder.as_str()]);
    let packages = Vec::from_iter(folders.map(|folder| {
        let files = sources(folder.as_ref());
        Package { folder, digest: digest(&files), files }
    }));
    let digests = Vec::from_iter(packages.iter().map(|package| &package.digest));
    let of_this_source = format!("{tool}-{:x}-", hash(&digests));
    let manifests = digest(&["Cargo.toml".into(), "Cargo.lock".into()]);
    let program = kept.join(format!("{of_this_source}{manifests}{}", env::consts::EXE_SUFFIX));
    if program.exists() {
        return Ok(program);
    }

    fs::create_dir_all(&kept)?;
    let lock = fs::File::create(kept.join("lock"))?;
    if lock.try_lock().is_err() {
        eprintln!("waiting for another command, which is building a tool");
        lock.lock()?;
    }
    if program.exists() {
        return Ok(program);
    }
    let same_source = named(&kept, &of_this_source).pop();
    if same_source.is_none() {
        eprintln!("building the tool `{tool}`, which is needed only once");
    }
    let mut built = cargo::build(&package)?;
    let stale = stale_artifacts(&kept, &packages, &built.artifacts)?;
    if !stale.is_empty() {
        // Cargo compiles a crate again if its source is newer than what it has.
        for artifact in stale {
            fs::File::options()
                .write(true)
                .open(&artifact.source)?
                .set_modified(SystemTime::now())?;
        }
        built = cargo::build(&package)?;
        if !stale_artifacts(&kept, &packages, &built.artifacts)?.is_empty() {
            return Err(io::Error::other("cargo does not rebuild the tool; run `cargo clean`"));
        }
    }
    if let Some(failure) = built.failure {
        // If the source is the same, a manifest is at fault, and the tool will say which.
        return same_source.ok_or_else(|| io::Error::other(failure));
    }
    let executable = built.artifacts.into_iter().find_map(|artifact| artifact.executable);
    let partial = kept.join(format!("{}.new", process::id()));
    fs::copy(executable.ok_or_else(|| io::Error::other("cargo named no program"))?, &partial)?;
    // The one before may be about to start, in a command that is given at the same moment.
    for old in
        named(&kept, &format!("{tool}-")).iter().filter(|&old| Some(old) != same_source.as_ref())
    {
        let _ = fs::remove_file(old);
    }
    fs::rename(partial, &program)?;
    Ok(program)
}

/// Records the source of what cargo has just compiled, and gives what it reused though that was made
/// from another source.
fn stale_artifacts<'a>(
    records: &Path,
    packages: &[Package],
    artifacts: &'a [Artifact],
) -> io::Result<Vec<&'a Artifact>> {
    let mut stale = Vec::new();
    for artifact in artifacts {
        let folder = artifact.manifest.with_file_name("");
        let Some(package) = packages.iter().find(|it| folder.ends_with(it.folder)) else {
            continue;
        };
        let built = artifact.file.metadata()?.modified()?;
        let record = records.join(format!("{:x}.source", hash(artifact.file.file_name())));
        let now = format!("{} {built:?}", package.digest);
        let may_be_stale = match fs::read_to_string(&record) {
            Ok(recorded) => recorded != now,
            // Plain cargo leaves no record, so it must have built this after the last change.
            Err(_) => package
                .files
                .iter()
                .flat_map(fs::metadata)
                .any(|file| system::changed_at(&file) > Some(built)),
        };
        if artifact.was_reused && may_be_stale {
            stale.push(artifact);
        } else {
            fs::write(record, now)?;
        }
    }
    Ok(stale)
}

/// The files whose names start so, oldest first.
fn named(folder: &Path, start: &str) -> Vec<PathBuf> {
    let mut entries = Vec::from_iter(folder.read_dir().into_iter().flatten().flatten());
    entries.retain(|entry| entry.file_name().to_string_lossy().starts_with(start));
    entries.sort_by_cached_key(|entry| entry.metadata().and_then(|it| it.modified()).ok());
    entries.iter().map(|entry| entry.path()).collect()
}

fn sources(package: &Path) -> Vec<PathBuf> {
    let (mut files, mut open) = (vec![package.join("Cargo.toml")], vec![package.join("src")]);
    while let Some(path) = open.pop() {
        if path.is_dir() {
            open.extend(named(&path, ""));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn digest(files: &[PathBuf]) -> String {
    format!("{:x}", hash(Vec::from_iter(files.iter().map(|file| (file, fs::read(file).ok())))))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
