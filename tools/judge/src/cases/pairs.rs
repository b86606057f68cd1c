//! Pairs inputs with answers. Two files go together if their paths are the same but for the words that
//! say which is which, such as `in` and `out`. Those that are left over then get a second, looser try.

use super::strays::{extension, has_a_harmless_extension};
use super::Needs;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Stands in a key for a word that gives a file its role, such as `in` or `out`.
const BLANK: &str = "\0";
/// Words that are long enough to count within another, as in `suminput1.txt`.
const LONG_WORDS: [&str; 4] = ["input", "output", "answer", "expected"];
/// Words that mark an answer only as its extension.
const ANSWER_EXTENSIONS: [&str; 2] = ["sol", "ok"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Answer,
    /// The answer, unless there is a file that says it is: this one may be a solution's output.
    Output,
}

impl Role {
    fn of(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "in" | "inp" | "input" | "inputs" => Some(Self::Input),
            "ans" | "answer" | "answers" | "expected" => Some(Self::Answer),
            "out" | "output" | "outputs" => Some(Self::Output),
            _ => None,
        }
    }

    /// The role that a file's extension alone gives it, so that it cannot be there by chance.
    pub fn of_extension(path: &Path) -> Option<Self> {
        Self::of(path.extension()?.to_str()?)
    }

    pub fn of_folder(path: &Path) -> Option<Self> {
        Self::of(path.file_name()?.to_str()?)
    }
}

/// The files with one key.
#[derive(Debug, Default)]
pub(super) struct Group {
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
    pub outputs: Vec<PathBuf>,
}

impl Group {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.inputs.iter().chain(&self.answers).chain(&self.outputs)
    }

    fn add(&mut self, file: PathBuf, role: Option<Role>) {
        match role.unwrap_or(Role::Input) {
            Role::Input => self.inputs.push(file),
            Role::Answer => self.answers.push(file),
            Role::Output => self.outputs.push(file),
        }
    }

    pub fn is_whole(&self) -> bool {
        !(self.inputs.is_empty() || self.answers.is_empty() && self.outputs.is_empty())
    }
}

/// The groups in the order of their first files, and the files that have no role.
pub(super) fn group(files: Vec<PathBuf>, base: &Path, needs: Needs) -> (Vec<Group>, Vec<PathBuf>) {
    let places: HashMap<PathBuf, usize> = files.iter().cloned().zip(0..).collect();
    let (mut groups, mut others) = group_strictly(files, base, needs);
    let halves = groups.iter().filter(|group| !group.is_whole()).flat_map(Group::files);
    let mut loose = BTreeMap::<String, Group>::new();
    for file in halves.chain(&others).filter(|file| !has_a_harmless_extension(file)) {
        let (key, role) = loose_key(file.strip_prefix(base).unwrap_or(file));
        loose.entry(key).or_default().add(file.clone(), role);
    }
    loose.retain(|_, group| group.is_whole());
    let paired: HashSet<_> = loose.values().flat_map(Group::files).collect();
    groups.retain(|group| !group.files().all(|file| paired.contains(file)));
    others.retain(|file| !paired.contains(file));
    groups.extend(loose.into_values());
    groups.sort_by_cached_key(|group| group.files().map(|file| places[file]).min());
    (groups, others)
}

fn group_strictly(files: Vec<PathBuf>, base: &Path, needs: Needs) -> (Vec<Group>, Vec<PathBuf>) {
    let with_key = |file: &PathBuf| {
        let path = file.strip_prefix(base).unwrap_or(file);
        let (key, role) = key(path);
        (key, role.or((needs == Needs::Inputs && is_a_seed(path)).then_some(Role::Input)))
    };
    let keyed = Vec::from_iter(files.iter().map(with_key));
    let with_role = keyed.iter().filter(|(_, role)| role.is_some());
    let mut places: BTreeMap<&str, Option<usize>> =
        with_role.map(|(key, _)| (key.as_str(), None)).collect();
    let (mut groups, mut others) = (Vec::<Group>::new(), Vec::new());
    for (file, (key, role)) in files.into_iter().zip(&keyed) {
        // A file with no extension and no such word is the input of its namesake, as `02` of `02.a`.
        let is_bare = role.is_none() && file.extension().is_none();
        let key = if is_bare { format!("{key}.{BLANK}") } else { key.clone() };
        let Some(place) = places.get_mut(key.as_str()) else {
            others.push(file);
            continue;
        };
        let index = *place.get_or_insert(groups.len());
        groups.resize_with(groups.len().max(index + 1), Group::default);
        groups[index].add(file, *role);
    }
    (groups, others)
}

/// Whether a path is that of a heuristic contest's input: `0000.txt`, alone or in a folder such as
/// `inA`. In another folder it may be a log.
fn is_a_seed(path: &Path) -> bool {
    let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt"));
    let folder = path.parent().and_then(Path::file_name);
    stem.is_some_and(|stem| stem.parse::<u64>().is_ok())
        && folder.is_none_or(|name| name.as_encoded_bytes().starts_with(b"in"))
}

/// A path with its role words blanked, and its role. Those words are whole folder names, and the
/// last such word in the file's name, which has the last say.
fn key(path: &Path) -> (String, Option<Role>) {
    let (mut key, mut role) = (String::new(), None);
    for folder in path.parent().into_iter().flatten().map(|part| part.to_string_lossy()) {
        role = Role::of(&folder).or(role);
        key += if Role::of(&folder).is_some() { BLANK } else { &folder };
        key += "/";
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if let Some(stem) = name.strip_suffix(".a") {
        return (format!("{key}{stem}.{BLANK}"), Some(Role::Answer));
    }
    for word in name.rsplit(|c: char| !c.is_alphabetic()) {
        if let Some(own) = Role::of(word) {
            let start = word.as_ptr() as usize - name.as_ptr() as usize;
            return (
                format!("{key}{}{BLANK}{}", &name[..start], &name[start + word.len()..]),
                Some(own),
            );
        }
    }
    (key + &name, role)
}

/// Whether a file's name says that it is an input or an answer.
pub(super) fn has_a_role(path: &Path) -> bool {
    loose_key(path.file_name().unwrap_or_default().as_ref()).1.is_some()
}

/// A path with no role word, no extension and no marks between its words, and its role. So
/// `test3_ans.txt` has the key of `test3.txt`, and `001.ans` that of `001.dat`.
fn loose_key(path: &Path) -> (String, Option<Role>) {
    let (key, mut role) = key(path);
    let (folders, name) = key.rsplit_once('/').unwrap_or(("", &key));
    let mut stem = name.rsplit_once('.').map_or(name, |parts| parts.0).to_lowercase();
    if ANSWER_EXTENSIONS.contains(&extension(path).as_str()) {
        role = Some(Role::Answer);
    } else if let Some(word) = LONG_WORDS.into_iter().find(|word| stem.contains(word)) {
        if !name.contains(BLANK) {
            (role, stem) = (Role::of(word), stem.replacen(word, "", 1));
        }
    }
    let words = stem.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    (format!("{folders}/{}", Vec::from_iter(words).join(" ")), role)
}
