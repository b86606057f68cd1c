//! A disposable copy of the workspace without its problems, for the tools' tests and benchmarks.

pub mod heap;
mod ran;
mod started;

pub use ran::Ran;
pub use started::{eventually, Started};

use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, thread};
use toml_edit::{Array, DocumentMut};
use workspace::json::{field, Json};
use workspace::Workspace;

/// The copies in which tests run side by side. `.ci/run` starts each with what it has built.
const COPIES_FOR_TESTS: [&str; 2] = ["work space 1", "work space 2"];
const PAUSE_WHILE_ALL_ARE_TAKEN: Duration = Duration::from_millis(50);

/// Seeded property tests. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn them into a fuzzer.
pub fn seeded() -> Config {
    let rng_seed = match Config::default().rng_seed {
        RngSeed::Random => RngSeed::Fixed(172),
        given => given,
    };
    Config { rng_seed, failure_persistence: None, ..Config::default() }
}

/// The copy keeps its place and its builds between uses, and has one user at a time.
pub struct Scratch {
    pub root: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Whichever copy for tests is free first.
    pub fn open() -> Self {
        Self::first_free(&COPIES_FOR_TESTS)
    }

    /// A copy of its own. Each builds the judge once.
    pub fn named(name: &str) -> Self {
        Self::first_free(&[name])
    }

    fn first_free(names: &[&str]) -> Self {
        let original = Workspace::of_package().unwrap();
        let folder = original.state().with_file_name("scratch");
        loop {
            for name in names {
                fs::create_dir_all(folder.join(name)).unwrap();
                let lock = File::create(folder.join(format!("{name}.lock"))).unwrap();
                if lock.try_lock().is_ok() {
                    let scratch = Self { root: folder.join(name), _lock: lock };
                    scratch.reset(&original);
                    return scratch;
                }
            }
            thread::sleep(PAUSE_WHILE_ALL_ARE_TAKEN);
        }
    }

    fn reset(&self, original: &Workspace) {
        let problems = original.problems().unwrap();
        let mut manifest: DocumentMut =
            fs::read_to_string(original.manifest()).unwrap().parse().unwrap();
        let mut wanted =
            BTreeSet::from(["Cargo.lock", "justfile", "rustfmt.toml", "tools"].map(String::from));
        let members = members(&mut manifest);
        members.retain(|member| {
            !problems.iter().any(|problem| member.as_str() == Some(&problem.name))
        });
        wanted.extend(
            members
                .iter()
                .filter_map(|member| Some(member.as_str()?.split('/').next()?.to_string())),
        );
        for entry in self.root.read_dir().unwrap().flatten() {
            let name = entry.file_name().into_string().unwrap();
            if name != "target" && !wanted.contains(&name) {
                remove(&entry.path());
            }
        }
        wanted.iter().for_each(|name| mirror(&original.root.join(name), &self.root.join(name)));
        self.write("Cargo.toml", manifest.to_string());
        // The lock file must forget the user's problems too, or their names would be taken.
        let mut lock: DocumentMut = self.read("Cargo.lock").parse().unwrap();
        let packages = lock["package"].as_array_of_tables_mut().unwrap();
        for problem in &problems {
            let manifest = problem.manifest().unwrap();
            packages.retain(|package| package["name"].as_str() != manifest.package().ok());
        }
        self.write("Cargo.lock", lock.to_string());
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Writes several files, each after a line `--- path`.
    pub fn write_all(&self, files: &str) {
        for file in format!("\n{files}").split("\n--- ").skip(1) {
            let (path, text) = file.split_once('\n').unwrap();
            self.write(path, text.to_string() + "\n");
        }
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old}:\n{text}");
        self.write(path, text.replacen(old, new, 1));
    }

    /// Adds text to the end of a file that exists.
    pub fn append(&self, path: &str, text: &str) {
        self.write(path, self.read(path) + text);
    }

    pub fn add_member(&self, name: &str) {
        let mut manifest = self.read("Cargo.toml").parse().unwrap();
        members(&mut manifest).push(name);
        self.write("Cargo.toml", manifest.to_string());
    }

    /// Adds a problem whose `lib.rs` is `code`, which has a function `solve` of either kind.
    pub fn problem(&self, name: &str, code: &str) {
        let package = name.replace('/', "-");
        let method = format!("{}::solve", package.replace('-', "_"));
        let run = if code.contains("Scanner") { "run_stdio" } else { "run" };
        let manifest =
            self.read("tools/templates/both/Cargo.toml.in").replace("{{name}}", &package);
        self.write(&format!("{name}/Cargo.toml"), manifest);
        self.write(&format!("{name}/src/lib.rs"), code);
        self.write(
            &format!("{name}/src/main.rs"),
            format!("fn main() {{\n    common::{run}({method});\n}}\n"),
        );
        self.write(&format!("{name}/tests/cases.rs"), format!("judge::cases!({method});"));
        self.write(&format!("{name}/tests/stress.rs"), "fn main() {}");
        self.add_member(name);
    }

    /// Adds lines to a problem's settings.
    pub fn set(&self, problem: &str, lines: &str) {
        let table = "[package.metadata.judge]\n";
        self.replace(&format!("{problem}/Cargo.toml"), table, &format!("{table}{lines}\n"));
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// The names of the problems, in order.
    pub fn problems(&self) -> Vec<String> {
        let problems = Workspace { root: self.root.clone() }.problems().unwrap();
        BTreeSet::from_iter(problems.into_iter().map(|problem| problem.name)).into_iter().collect()
    }

    /// Any program, to be run in the copy.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.root).env("CARGO_TARGET_DIR", self.root.join("target"));
        // Cargo set this for the caller, and it slows every start of a program.
        command.env_remove("LD_LIBRARY_PATH").env_remove("RUST_BACKTRACE");
        command
    }

    pub fn recipe(&self, arguments: &[&str]) -> Command {
        let mut just = self.command("just");
        just.args(arguments);
        just
    }

    /// Runs a recipe whose arguments have no spaces in them.
    pub fn just(&self, line: &str) -> Ran {
        Ran::of(&mut self.recipe(&Vec::from_iter(line.split(' '))), "")
    }

    /// Runs a recipe from a folder below the root.
    pub fn just_in(&self, folder: &str, line: &str) -> Ran {
        Ran::of(
            self.recipe(&Vec::from_iter(line.split(' '))).current_dir(self.root.join(folder)),
            "",
        )
    }

    /// Runs a recipe with text on standard input.
    pub fn just_with(&self, line: &str, input: &str) -> Ran {
        Ran::of(&mut self.recipe(&Vec::from_iter(line.split(' '))), input)
    }

    pub fn cargo(&self, line: &str) -> Ran {
        Ran::of(self.command("cargo").args(line.split(' ')), "")
    }

    /// Has cargo build one program, and gives the path that it names.
    #[track_caller]
    pub fn build(&self, flags: &str) -> PathBuf {
        let messages = self.cargo(&format!("build --message-format=json {flags}")).passes().out;
        let mut messages = messages.lines().rev().flat_map(str::parse::<Json>);
        messages.find_map(|message| field(&message, "executable")).expect("cargo built a program")
    }

    /// Builds a submission with bare `rustc` and no warnings, and gives the program.
    #[track_caller]
    pub fn compile(&self, submission: &str, edition: &str) -> PathBuf {
        self.write("target/pasted/main.rs", submission);
        let flags = [
            "-Dwarnings",
            "target/pasted/main.rs",
            "--out-dir=target/pasted",
            "--edition",
            edition,
        ];
        Ran::of(self.command("rustc").args(flags), "").passes();
        self.root.join(format!("target/pasted/main{}", env::consts::EXE_SUFFIX))
    }
}

fn members(manifest: &mut DocumentMut) -> &mut Array {
    manifest["workspace"]["members"].as_array_mut().unwrap()
}

fn remove(path: &Path) {
    if path.is_dir() && !path.is_symlink() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    }
    .unwrap();
}

/// Makes `to` equal to `from`, touching only what differs, so that cargo rebuilds no more than that.
pub fn mirror(from: &Path, to: &Path) {
    if from.is_dir() {
        if to.is_file() {
            remove(to);
        }
        fs::create_dir_all(to).unwrap();
        let names = |folder: &Path| {
            BTreeSet::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name()))
        };
        names(to).difference(&names(from)).for_each(|name| remove(&to.join(name)));
        names(from).iter().for_each(|name| mirror(&from.join(name), &to.join(name)));
    } else if let Some(bytes) =
        fs::read(from).ok().filter(|bytes| fs::read(to).ok().as_ref() != Some(bytes))
    {
        fs::write(to, bytes).unwrap();
    }
}
