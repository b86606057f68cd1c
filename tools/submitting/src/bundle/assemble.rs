//! Lays the parts out as one file.

use super::caller::Caller;
use super::compact::{compact, with_tabs, without_comments};
use super::crates::{Role, RUNTIME};
use super::messages::without_messages;
use super::prune::{Entry, Part};
use super::shorten::shorten;

/// Which libraries lose their formatting. The contestant's own code never does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Compaction {
    None,
    /// From here on, every library is without its comments, blank lines and assertions' messages, and its
    /// neighbouring imports are joined.
    Comments,
    Runtime,
    Foreign,
    All,
}

impl Compaction {
    /// What the user is told of it.
    pub fn describe(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Comments => {
                Some("the libraries' assertion messages, comments and blank lines are left out")
            }
            Self::Runtime => Some("the code that reads and prints is compacted"),
            Self::Foreign => {
                Some("downloaded crates and the code that reads and prints are compacted")
            }
            Self::All => Some("every library is compacted"),
        }
    }
}

const PLAIN_MAIN: &str = "fn main() -> impl ::std::process::Termination {
    PROGRAM::main()
}";

/// The `main` for a program that does not go through the runtime, with as large a stack.
const MAIN_ON_A_LARGE_STACK: &str = r#"fn main() -> ::std::process::ExitCode {
    let run = || ::std::process::Termination::report(PROGRAM::main());
    // A thread's stack counts against a limit on address space, so none is made where none is needed.
    let limits = ::std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    if limits.lines().any(|line| line.split_whitespace().take(4).eq(["Max", "stack", "size", "unlimited"])) {
        return run();
    }
    // A thread that cannot start may leave its stack mapped, so the smallest is tried first.
    if !::std::thread::Builder::new().stack_size(1).spawn(|| {}).is_ok_and(|it| it.join().is_ok()) {
        return run();
    }
    for megabytes in [256, 64, 16] {
        if let Ok(thread) = ::std::thread::Builder::new().stack_size(megabytes << 20).spawn(run) {
            return thread.join().unwrap_or(101.into());
        }
    }
    run()
}"#;

/// The size that a judge may see, as a browser sends each line end as two bytes.
pub fn submitted_size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

/// A library's code as it stands in a file that is fully compacted.
pub fn shortest(code: &str) -> String {
    compact(&shorten(&without_messages(code)))
}

/// The most readable text that fits the limit, or else the shortest.
pub fn assemble(
    parts: &[Part],
    caller: &Caller,
    repository: Option<&str>,
    limit: usize,
) -> (String, Compaction) {
    for level in [Compaction::None, Compaction::Comments, Compaction::Runtime, Compaction::Foreign]
    {
        let text = layout(parts, caller, repository, level);
        if submitted_size(&text) <= limit {
            return (text, level);
        }
    }
    (layout(parts, caller, repository, Compaction::All), Compaction::All)
}

/// The solution comes first, unless it defines macros. Those are in scope for all that follows, and
/// would change what a library's `assert!` means, so then it comes last, but for its header.
fn layout(parts: &[Part], caller: &Caller, repository: Option<&str>, level: Compaction) -> String {
    let (mut sections, mut credit) = (Vec::new(), Some(credit(repository)));
    for part in parts {
        let above = credit.take_if(|_| matches!(part.source.role, Role::Local)).unwrap_or_default();
        sections.extend(section(part, caller, level).map(|section| above + &section));
    }
    if let Some(header_end) = parts[0].macros_leak_from {
        let code = sections[0].split_off(header_end);
        sections.push(code.trim_start().to_string());
    }
    sections.retain(|section| !section.is_empty());
    let imports: String = parts.iter().map(|part| part.at_root.as_str()).collect();
    format!("{}\n{imports}", sections.join("\n\n"))
}

/// Tells a rival or a judge why two people's submissions may share hundreds of lines.
fn credit(repository: Option<&str>) -> String {
    let place = repository.map_or(String::new(), |it| format!(": {}", it.escape_debug()));
    let place = place.replace("\\'", "'");
    format!("// The library below is this workspace's own prewritten code{place}\n")
}

fn section(
    Part { source, module, text, entry, .. }: &Part,
    caller: &Caller,
    level: Compaction,
) -> Option<String> {
    let body = |from: Compaction| match level {
        Compaction::None => with_tabs(text),
        _ if level < from => with_tabs(&without_comments(&shorten(&without_messages(text)))),
        _ => shortest(text),
    };
    Some(match (&source.role, module) {
        (Role::Provided | Role::Refused(_), _) => return None,
        (_, None) => text.clone(),
        (Role::Solution, Some(name)) => match caller {
            Caller::Driver(stub) => {
                format!(
                    "#[allow(dead_code)]\nmod {name} {{\n{text}\n}}\n\n{}",
                    stub.forwarder(name)
                )
            }
            Caller::Main | Caller::Unknown => format!("mod {name} {{\n{text}\n}}"),
        },
        (Role::Main, Some(name)) => {
            let main = match (entry, caller) {
                (Entry::Own, Caller::Main) => MAIN_ON_A_LARGE_STACK,
                _ => PLAIN_MAIN,
            };
            format!("{}\n\nmod {name} {{\n{text}\n}}", main.replace("PROGRAM", name))
        }
        (Role::Local, Some(name)) => {
            let is_runtime = source.package.name == RUNTIME;
            let from = if is_runtime { Compaction::Runtime } else { Compaction::All };
            format!("#[allow(unused)]\npub mod {name} {{\n{}\n}}", body(from))
        }
        (Role::Foreign { notice }, Some(name)) => {
            let comment = |line| format!("// {line}").trim_end().to_string() + "\n";
            let notice: String = notice.lines().map(comment).collect();
            format!(
                "{notice}#[allow(warnings)]\npub mod {name} {{\n{}\n}}",
                body(Compaction::Foreign)
            )
        }
    })
}
