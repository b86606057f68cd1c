//! Lays the parts out as one file.

use super::compact::{compact, with_tabs};
use super::crates::{Role, RUNTIME};
use super::prune::Part;

/// Which libraries lose their formatting. The contestant's own code never does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Compaction {
    /// Nobody needs to read that one in a submission.
    Runtime,
    Foreign,
    All,
}

/// The size that a judge may see, as a browser sends each line end as two bytes.
pub fn submitted_size(text: &str) -> usize {
    text.len() + text.matches('\n').count()
}

/// The most readable text that fits the limit, or else the shortest.
pub fn assemble(parts: &[Part], limit: usize) -> String {
    let mut readable =
        [Compaction::Runtime, Compaction::Foreign].into_iter().map(|level| layout(parts, level));
    readable
        .find(|text| submitted_size(text) <= limit)
        .unwrap_or_else(|| layout(parts, Compaction::All))
}

/// The solution comes first, unless it defines macros. Those are in scope for all that follows, and
/// would change what a library's `assert!` means, so then it comes last, but for its header.
fn layout(parts: &[Part], level: Compaction) -> String {
    let mut sections: Vec<_> = parts.iter().filter_map(|part| section(part, level)).collect();
    if let Some(header_end) = parts[0].macros_leak_from {
        let code = sections[0].split_off(header_end);
        sections.push(code.trim_start().to_string());
    }
    sections.retain(|section| !section.is_empty());
    let imports: String = parts.iter().map(|part| part.at_root.as_str()).collect();
    format!("{}\n{imports}", sections.join("\n\n"))
}

fn section(Part { source, module, text, .. }: &Part, level: Compaction) -> Option<String> {
    let body = |from: Compaction| if level >= from { compact(text) } else { with_tabs(text) };
    Some(match (&source.role, module) {
        (Role::Provided | Role::Refused(_), _) => return None,
        (_, None) => text.clone(),
        (Role::Solution, Some(name)) => format!("mod {name} {{\n{text}\n}}"),
        (Role::Main, Some(name)) => format!(
            "fn main() -> impl ::std::process::Termination {{\n    {name}::main()\n}}\n\nmod {name} {{\n{text}\n}}"
        ),
        (Role::Local, Some(name)) => {
            let from = if source.package.name == RUNTIME { Compaction::Runtime } else { Compaction::All };
            format!("#[allow(unused)]\npub mod {name} {{\n{}\n}}", body(from))
        }
        (Role::Foreign { notice }, Some(name)) => {
            let notice: String = notice.lines().map(|line| format!("// {line}").trim_end().to_string() + "\n").collect();
            format!("{notice}#[allow(warnings)]\npub mod {name} {{\n{}\n}}", body(Compaction::Foreign))
        }
    })
}
