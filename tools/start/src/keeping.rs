//! Keeps a copy of each tool under the digest of its source.
//!
//! Cargo is slow to start in a large workspace, and goes by files' times where this goes by content.

use crate::system;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs, io};

/// The packages that every tool is made of, with their folders.
const SHARED: [(&str, &str); 4] = [
    ("common-runtime", "common/runtime"),
    ("tools-plumbing", "tools/plumbing"),
    ("tools-workspace", "tools/workspace"),
    ("judge", "tools/judge"),
];

pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--quiet"]);
    cargo
}

/// The tool's program, which is built first if there is none for its present source.
pub fn up_to_date(root: &Path, tool: &str) -> io::Result<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").filter(|target| !target.is_empty());
    let target = root.join(target.unwrap_or("target".into()));
    let (kept, own_folder) = (target.join("tools/kept"), format!("tools/{tool}"));
    // The prefix leaves the plain names free for problems.
    let package = if tool == "xtask" { tool.to_string() } else { format!("tools-{tool}") };
    let packages = SHARED.into_iter().chain([(package.as_str(), own_folder.as_str())]);
    let packages: Vec<_> =
        packages.map(|(name, folder)| (name, sources(folder.as_ref()))).collect();
    let digests: Vec<_> = packages.iter().map(|(_, files)| digest(files)).collect();
    let of_this_source = format!("{tool}-{:x}-", hash(&digests));
    let manifests = digest(&["Cargo.toml".into(), "Cargo.lock".into()]);
    let program = kept.join(format!("{of_this_source}{manifests}{}", env::consts::EXE_SUFFIX));
    if program.exists() {
        return Ok(program);
    }

    fs::create_dir_all(&kept)?;
    let lock = fs::File::create(kept.join("lock"))?;
    lock.lock()?;
    if program.exists() {
        return Ok(program);
    }
    let same_source = named(&kept, &of_this_source).pop();
    if same_source.is_none() {
        eprintln!("building the tool `{tool}`, which is needed only once");
    }
    for ((name, files), digest) in packages.iter().zip(digests) {
        let record = kept.join(format!("{name}.source"));
        let may_be_stale = match fs::read_to_string(&record) {
            Ok(recorded) => recorded != digest,
            Err(_) => changed_since_built(&target, name, files),
        };
        if may_be_stale && !cargo("clean").args(["--package", name]).status()?.success() {
            return Err(io::Error::other(format!("cannot build `{tool}`")));
        }
        fs::write(record, digest)?;
    }
    let built = cargo("run").args(["--package", &package, "--", "locate"]).output()?;
    if !built.status.success() {
        // If the source is the same, a manifest is at fault, and the tool will say which.
        return same_source.ok_or_else(|| io::Error::other(String::from_utf8_lossy(&built.stderr)));
    }
    let partial = kept.join(format!("{}.new", process::id()));
    fs::copy(String::from_utf8_lossy(&built.stdout).trim_end(), &partial)?;
    // The one before may be about to start, in a command that is given at the same moment.
    for old in
        named(&kept, &format!("{tool}-")).iter().filter(|&old| Some(old) != same_source.as_ref())
    {
        let _ = fs::remove_file(old);
    }
    fs::rename(partial, &program)?;
    Ok(program)
}

/// Whether plain cargo, which leaves no record here, built a package before its files last changed.
fn changed_since_built(target: &Path, package: &str, files: &[PathBuf]) -> bool {
    let library = package.trim_start_matches("tools-").replace('-', "_");
    let lists = named(&target.join("debug/deps"), &format!("{library}-"));
    let built = lists.iter().filter_map(|list| list.metadata().ok()?.modified().ok()).min();
    let changed = files.iter().filter_map(|file| system::changed_at(&file.metadata().ok()?)).max();
    built.is_some() && changed > built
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
