//! gettc's Markdown, as text. It escapes nothing, so a Markdown parser would mangle its strings.

use super::plain::break_at;
use super::regex;

pub fn to_text(markdown: &str) -> String {
    let mut text = String::new();
    let mut in_explanation = false;
    for line in markdown.lines() {
        if let Some(heading) =
            regex!(r"^#{2,4} +(Examples|Example (\d+)|Input|Output|Reason)\s*$").captures(line)
        {
            in_explanation = &heading[1] == "Reason";
            match (&heading[1], heading.get(2)) {
                (_, Some(number)) => text += &format!("{})", number.as_str()),
                ("Output", _) => text += "Returns:",
                ("Examples", _) => text += "Examples",
                _ => {}
            }
        } else if let Some(field) =
            regex!(r"^[-*] +\*+([\w ()]+?):?\*+:? *`?(.*?)`?\s*$").captures(line)
        {
            text += &format!("{}: {}", &field[1], &field[2]);
        } else if !in_explanation && !line.starts_with("```") {
            text += &break_at(regex!(r"</?c>|<br ?/?>"), line);
        }
        text.push('\n');
    }
    text
}
