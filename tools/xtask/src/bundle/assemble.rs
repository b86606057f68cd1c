//! Lays the parts out as one file.

use super::compact::compact;
use super::crates::Role;
use super::prune::Part;

/// Which libraries lose their formatting. The contestant's own code never does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Compaction {
    None,
    Foreign,
    All,
}

/// The most readable text that fits the limit, or else the shortest.
pub fn assemble(parts: &[Part], limit: usize) -> String {
    let layout = |level| {
        parts.iter().filter_map(|part| section(part, level)).collect::<Vec<_>>().join("\n\n") + "\n"
    };
    // A browser may send each line end as two bytes.
    let fits = |text: &String| text.len() + text.lines().count() <= limit;
    [Compaction::None, Compaction::Foreign]
        .into_iter()
        .map(layout)
        .find(fits)
        .unwrap_or_else(|| layout(Compaction::All))
}

fn section(Part { source, module, text }: &Part, level: Compaction) -> Option<String> {
    let body = |from: Compaction| if level >= from { compact(text) } else { text.clone() };
    Some(match (&source.role, module) {
        (Role::Provided | Role::Refused(_), _) => return None,
        (_, None) => text.clone(),
        (Role::Foreign { notice }, Some(name)) => {
            let notice: String = notice.lines().map(|line| format!("// {line}").trim_end().to_string() + "\n").collect();
            format!("{notice}#[allow(warnings)]\npub mod {name} {{\n{}\n}}", body(Compaction::Foreign))
        }
        (Role::Main, Some(name)) => format!(
            "fn main() -> impl ::std::process::Termination {{\n    {name}::main()\n}}\n\nmod {name} {{\n{text}\n}}"
        ),
        (_, Some(name)) => format!("#[allow(unused)]\npub mod {name} {{\n{}\n}}", body(Compaction::All)),
    })
}
