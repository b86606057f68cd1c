//! Turns the file system's events into saves of a problem.
//!
//! Folders are watched, never files, as many editors save by renaming a new file over the old.

use anyhow::{bail, Context, Result};
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use workspace::files::{canonical, is_hidden};
use workspace::settings::Settings;
use workspace::{Member, Workspace, ARCHIVE};

/// One save makes a burst of events, which has ended when none comes for this long.
const QUIET: Duration = Duration::from_millis(3);
/// The file with which Vim tries whether it can write in a folder.
const VIM_PROBE: &str = "4913";

pub struct Saves<'a> {
    workspace: &'a Workspace,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    /// The folders of the libraries of the problem that was last tested.
    libraries: Vec<PathBuf>,
    /// Files that may be anywhere: those that the compiler has read, and the checker's.
    extra_files: Vec<PathBuf>,
}

impl<'a> Saves<'a> {
    pub fn start(workspace: &'a Workspace) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let changes_only = Config::default().with_event_kinds(EventKindMask::CORE);
        let watcher =
            RecommendedWatcher::new(sender, changes_only).context("cannot watch files")?;
        let mut saves =
            Self { workspace, watcher, events, libraries: Vec::new(), extra_files: Vec::new() };
        saves
            .watcher
            .watch(&workspace.root, RecursiveMode::NonRecursive)
            .context("cannot watch files")?;
        for entry in workspace.root.read_dir()? {
            saves.watch_top_folder(&entry?.path())?;
        }
        Ok(saves)
    }

    /// The root is not watched whole, as every build would then stir the watcher.
    fn watch_top_folder(&mut self, folder: &Path) -> Result<()> {
        let holds_builds = folder.ends_with("target") || folder.join("CACHEDIR.TAG").exists();
        if !folder.is_dir() || is_hidden(folder) || holds_builds || folder.ends_with(ARCHIVE) {
            return Ok(());
        }
        match self.watcher.watch(folder, RecursiveMode::Recursive) {
            Err(error) if folder.exists() => Err(error).context("cannot watch files"),
            _ => Ok(()),
        }
    }

    /// Notes which libraries a problem has now, and watches those that lie outside the workspace.
    pub fn watch_libraries(&mut self, problem: &Member) {
        let (root, folders) = (&self.workspace.root, problem.source_folders());
        for library in
            folders.iter().filter(|it| !it.starts_with(root) && !self.libraries.contains(it))
        {
            let _ = self.watcher.watch(library, RecursiveMode::NonRecursive);
            let _ = self.watcher.watch(&library.join("src"), RecursiveMode::Recursive);
        }
        self.libraries = folders;
    }

    /// Follows the files that a problem needs, wherever they are. Tells whether one that was not
    /// followed before has been saved since `start`.
    pub fn watch_extra_files(&mut self, problem: &Member, start: SystemTime) -> bool {
        let settings = problem.manifest().and_then(|it| Settings::of(&it)).unwrap_or_default();
        let referees = settings.checker.into_iter().chain(settings.interactor);
        let words = referees.flat_map(|it| it.arguments.into_iter().chain([it.program]));
        let mut files = self.workspace.compiled_files();
        files.extend(words.filter_map(|word| canonical(problem.folder.join(word)).ok()));
        // Another problem's own sources are no reason to test this one.
        let others = self.workspace.problems().unwrap_or_default();
        let is_anothers = |file: &Path| {
            others.iter().any(|it| it != problem && file.starts_with(it.folder.join("src")))
        };
        files.retain(|file| file.is_file() && !is_anothers(file));
        let mut has_missed_one = false;
        for file in files.iter().filter(|file| !self.extra_files.contains(file)) {
            if !file.starts_with(&self.workspace.root) {
                let _ = self.watcher.watch(&file.with_file_name(""), RecursiveMode::NonRecursive);
            }
            let saved = file.metadata().and_then(|file| file.modified());
            has_missed_one |= saved.is_ok_and(|saved| (start..SystemTime::now()).contains(&saved));
        }
        self.extra_files = files;
        has_missed_one
    }

    /// The problem to test after the next save that matters, or `None` if none comes in time.
    pub fn next(
        &mut self,
        current: Option<&Member>,
        follows: bool,
        wait: Option<Duration>,
    ) -> Result<Option<Member>> {
        let (mut deadline, mut saved) = (wait.map(|wait| Instant::now() + wait), None);
        loop {
            let event = match deadline {
                Some(deadline) => {
                    self.events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
                }
                None => self.events.recv().map_err(RecvTimeoutError::from),
            };
            let event = match event {
                Ok(Ok(event)) => event,
                Ok(Err(_)) => continue,
                Err(RecvTimeoutError::Timeout) => return Ok(saved),
                Err(RecvTimeoutError::Disconnected) => bail!("the watcher has stopped"),
            };
            let mut meant = current.filter(|_| event.need_rescan()).cloned();
            for path in &event.paths {
                if path.parent() == Some(&self.workspace.root) {
                    self.watch_top_folder(path)?;
                }
                meant = self.problem_of(path, saved.as_ref().or(current), follows).or(meant);
            }
            if meant.is_some() {
                (saved, deadline) = (meant, Some(Instant::now() + QUIET));
            }
        }
    }

    fn problem_of(&self, path: &Path, current: Option<&Member>, follows: bool) -> Option<Member> {
        let is_needed = self.extra_files.iter().any(|file| file == path);
        if !is_needed && (is_hidden(path) || path.ends_with(VIM_PROBE)) {
            return None;
        }
        let shared_settings =
            [self.workspace.manifest(), self.workspace.root.join("tools/judges.toml")];
        let is_shared = shared_settings.iter().any(|file| file == path)
            || self.libraries.iter().any(|library| is_source(path, library));
        if current.is_some_and(|current| is_shared || concerns(path, current)) {
            return current.cloned();
        }
        let others = if follows { self.workspace.problems().ok()? } else { Vec::new() };
        let is_a_case_of =
            |it: &Member| path.parent().is_some_and(|above| above.starts_with(it.testdata()));
        let saved = others.into_iter().find(|it| is_source(path, &it.folder) || is_a_case_of(it));
        saved.or(current.filter(|_| is_needed).cloned())
    }
}

/// Files that a solution writes in its own folder must not count, or it would be tested for ever.
fn is_source(path: &Path, package: &Path) -> bool {
    let Ok(inner) = path.strip_prefix(package) else { return false };
    let is_rust = inner.extension().is_some_and(|extension| extension == "rs");
    inner.starts_with("src")
        || inner == Path::new("Cargo.toml")
        || is_rust && !inner.starts_with("target")
}

/// A folder of cases may be replaced whole, alone or with one above it.
fn concerns(path: &Path, problem: &Member) -> bool {
    let cases = problem.testdata();
    is_source(path, &problem.folder) || path.starts_with(&cases) || cases.starts_with(path)
}
