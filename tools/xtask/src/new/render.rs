//! A problem's files, from the templates in `tools/templates`.

use super::draft::{Draft, Method, Shape};
use super::names;
use anyhow::{bail, Context, Result};
use judge::cases::file;
use judge::literal::Type;
use judge::text::{self, line_of, shown, MB};
use judge::workspace::Workspace;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml_edit::{table, value, DocumentMut};

/// File contents by relative path.
pub type Files = BTreeMap<PathBuf, String>;
type Fields = BTreeMap<&'static str, String>;

/// The files of the crate: those of `both/`, then those of `class/` or `stdin/`.
pub fn package(workspace: &Workspace, draft: &Draft, name: &str) -> Result<Files> {
    let (fields, mut files) = (fields(draft, name), Files::new());
    for set in ["both", if matches!(draft.shape, Shape::Class { .. }) { "class" } else { "stdin" }]
    {
        fill_folder(
            &workspace.root.join("tools/templates").join(set),
            Path::new(""),
            &fields,
            &mut files,
        )?;
    }
    let manifest =
        files.get_mut(Path::new("Cargo.toml")).context("tools/templates has no Cargo.toml.in")?;
    *manifest = with_settings(manifest, draft).context("the Cargo.toml.in of tools/templates")?;
    Ok(files)
}

/// The files of `testdata/<problem>`.
pub fn testdata(draft: &Draft) -> Files {
    match &draft.shape {
        Shape::Class { method, examples } => {
            let cases = examples.iter().map(|example| {
                let input: String = example.args.iter().map(|arg| format!("{arg}\n")).collect();
                file::spell(&example.number.to_string(), &input, &example.expected.to_string())
            });
            let text = match examples.is_empty() {
                false => cases.collect::<Vec<_>>().join("\n"),
                true => {
                    let input: String =
                        method.params.iter().map(|(name, _)| format!("<{name}>\n")).collect();
                    let form = format!(
                        "Add cases in this form, without the marks:\n{}",
                        file::spell("0", &input, "<answer>")
                    );
                    form.lines().map(|line| format!("# {line}\n")).collect()
                }
            };
            Files::from([("examples.txt".into(), text)])
        }
        Shape::Stdio { samples } => {
            let files = samples.iter().zip(1..).flat_map(|(sample, number)| {
                let parts = [("in", Some(&sample.input)), ("out", sample.output.as_ref())];
                parts.map(|(extension, text)| {
                    Some((format!("sample-{number}.{extension}").into(), text?.clone()))
                })
            });
            files.flatten().collect()
        }
    }
}

fn fields(draft: &Draft, name: &str) -> Fields {
    let mut fields = Fields::from([
        ("name", name.to_string()),
        ("crate", name.replace('-', "_")),
        ("class", names::structure(&draft.class)),
        ("method", draft.rust_method()),
        ("header", header(draft)),
    ]);
    if let Shape::Class { method: Method { params, returns, .. }, .. } = &draft.shape {
        let names =
            names::parameters(&Vec::from_iter(params.iter().map(|(name, _)| name.as_str())));
        let typed = names.iter().zip(params).map(|(name, (_, of))| match of {
            Type::Text => format!("{name}: &str"),
            Type::Array(item) => format!("{name}: &[{item}]"),
            _ => format!("{name}: {of}"),
        });
        let owned: Vec<_> = params.iter().map(|(_, of)| of.clone()).collect();
        fields.extend([
            ("params", Vec::from_iter(typed).join(", ")),
            ("returns", returns.to_string()),
            (
                "generated",
                if owned.is_empty() {
                    String::new()
                } else {
                    format!("-> {}", Type::tuple(&owned))
                },
            ),
        ]);
    }
    fields
}

/// The crate's doc comment. Nothing in a title can end its line, or reorder it on screen.
fn header(draft: &Draft) -> String {
    let Some(origin) = &draft.origin else { return format!("//! # {}", draft.class) };
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let line = |text: &str| text::clip(text.replace(is_unsafe, " ").trim(), 500);
    let mut header = format!("//! # {}", line(&origin.title));
    for (label, text) in [("Contest", line(&origin.contest)), ("Statement", line(&origin.url))] {
        header.extend((!text.is_empty()).then(|| format!("\n//!\n//! {label}: {text}")));
    }
    header
}

fn fill_folder(root: &Path, folder: &Path, fields: &Fields, files: &mut Files) -> Result<()> {
    for entry in root.join(folder).read_dir().with_context(|| shown(&root.join(folder)))? {
        let (path, relative) = entry.map(|entry| (entry.path(), folder.join(entry.file_name())))?;
        if path.is_dir() {
            fill_folder(root, &relative, fields, files)?;
        } else if path.extension().is_some_and(|extension| extension == "in") {
            files.insert(relative.with_extension(""), fill(&path, fields)?);
        }
    }
    Ok(())
}

/// Replaces each `{{field}}` in one pass, so that a value is never read as a template.
fn fill(path: &Path, fields: &Fields) -> Result<String> {
    let template = text::read_text(path, MB)?;
    let (mut filled, mut done) = (String::new(), 0);
    for found in super::regex!(r"\{\{[a-z]+\}\}").find_iter(&template) {
        let Some(value) = fields.get(found.as_str().trim_matches(['{', '}'])) else {
            let known = Vec::from_iter(fields.keys().copied()).join(", ");
            bail!(
                "{}:{}: {} is not one of: {known}",
                shown(path),
                line_of(&template, found.start()),
                found.as_str()
            );
        };
        filled = filled + &template[done..found.start()] + value;
        done = found.end();
    }
    Ok(filled + &template[done..])
}

/// Values go in through the TOML writer, so that any text stays a string.
fn with_settings(manifest: &str, draft: &Draft) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let package = manifest
        .get_mut("package")
        .and_then(|package| package.as_table_mut())
        .context("no [package]")?;
    let metadata = package
        .entry("metadata")
        .or_insert(table())
        .as_table_mut()
        .context("`metadata` is not a table")?;
    draft.settings.store(
        metadata
            .entry("judge")
            .or_insert(table())
            .as_table_mut()
            .context("`judge` is not a table")?,
    );
    if let Some(origin) = &draft.origin {
        let fields = origin.fields().map(|(name, text)| (name, value(text)));
        metadata.insert("source", toml_edit::Item::Table(fields.into_iter().collect()));
    }
    Ok(manifest.to_string())
}
