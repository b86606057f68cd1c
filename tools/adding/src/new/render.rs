//! A problem's files, from the templates in `tools/templates`.

use super::draft::{Draft, Method, Sample, Shape};
use super::names;
use anyhow::{bail, ensure, Context, Result};
use judge::cases::file;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use text::literal::{Notation, Type};
use text::{clip, line_of};
use toml_edit::{table, value, DocumentMut, Table};
use walkdir::WalkDir;
use workspace::display::{shown, without_credentials};
use workspace::files::{self, MB};
use workspace::judges::{version_parts, Judge, Judges};
use workspace::settings::Settings;
use workspace::{Manifest, Workspace};

/// The oldest compiler that builds the tools. A crate must not ask for a newer one than the user has.
const TOOLS_RUST: &str = env!("CARGO_PKG_RUST_VERSION");

/// File contents by relative path.
pub type Files = BTreeMap<PathBuf, String>;
type Fields = BTreeMap<&'static str, String>;

/// The files of the crate, from each set of templates that applies. A later set replaces files of
/// an earlier one.
pub fn package(workspace: &Workspace, draft: &Draft, package: &str) -> Result<Files> {
    let (fields, mut files) = (fields(draft, package), Files::new());
    let is_class = matches!(draft.shape, Shape::Class { .. });
    let sets = [
        ("both", true),
        ("class", is_class),
        ("stdin", !is_class),
        ("files", draft.settings.named_files()?.any()),
        ("interactive", draft.settings.interactive),
    ];
    for (set, _) in sets.into_iter().filter(|&(_, applies)| applies) {
        let folder = workspace.root.join("tools/templates").join(set);
        for entry in WalkDir::new(&folder).follow_links(true) {
            let path = entry?.into_path();
            if path.is_file() && path.extension().is_some_and(|extension| extension == "in") {
                files.insert(path.strip_prefix(&folder)?.with_extension(""), fill(&path, &fields)?);
            }
        }
    }
    let judges = Judges::load(workspace)?;
    let judge = match &draft.settings.judge {
        Some(name) => judges.named(name)?,
        None => judges.of_url(draft.origin.as_ref().map_or("", |origin| &origin.url)),
    };
    let manifest =
        files.get_mut(Path::new("Cargo.toml")).context("tools/templates has no Cargo.toml.in")?;
    *manifest = completed(workspace, manifest, draft, &judge)
        .context("the Cargo.toml.in of tools/templates")?;
    Ok(files)
}

/// The files of `testdata/<problem>`.
pub fn testdata(draft: &Draft) -> Result<Files> {
    Ok(match &draft.shape {
        Shape::Class { method, examples } => {
            let notation = draft.notation();
            let cases = examples.iter().map(|example| {
                let input =
                    input(method, example.args.iter().map(|arg| notation.spell(arg)), notation);
                file::spell(
                    &example.number.to_string(),
                    &input,
                    &notation.spell(&example.expected),
                    notation,
                )
            });
            let text = match examples.is_empty() {
                false => cases.collect::<Vec<_>>().join("\n"),
                true => {
                    let input = input(
                        method,
                        method.params.iter().map(|(name, _)| format!("<{name}>")),
                        notation,
                    );
                    let form = format!(
                        "Add cases in this form, without the marks:\n{}",
                        file::spell("0", &input, "<answer>", notation)
                    );
                    form.lines().map(|line| format!("# {line}\n")).collect()
                }
            };
            ensure!(
                text::decode(text.as_bytes()).is_ok_and(|read| read == text),
                "an example of {} has a character that a case file cannot hold",
                draft.class
            );
            Files::from([("examples.txt".into(), text)])
        }
        // Such a sample is one conversation, not an input that an interactor could work from.
        Shape::Stdio { samples } if draft.settings.interactive => {
            let named = samples.iter().zip(1..);
            named
                .map(|(sample, number)| {
                    (format!("sample-{number}.interaction").into(), transcript(sample))
                })
                .collect()
        }
        Shape::Stdio { samples } => {
            let files = samples.iter().zip(1..).flat_map(|(sample, number)| {
                let parts = [("in", Some(&sample.input)), ("out", sample.output.as_ref())];
                parts.map(|(extension, text)| {
                    Some((
                        format!("sample-{number}.{extension}").into(),
                        files::with_newline(text?),
                    ))
                })
            });
            files.flatten().collect()
        }
    })
}

/// A case's arguments, laid out as their site does.
fn input(method: &Method, args: impl Iterator<Item = String>, notation: Notation) -> String {
    match notation {
        Notation::TopCoder => args.map(|arg| arg + "\n").collect(),
        Notation::Json => {
            let named =
                method.params.iter().zip(args).map(|((name, _), arg)| format!("{name} = {arg}"));
            format!("Input: {}\n", Vec::from_iter(named).join(", "))
        }
    }
}

/// The judge's lines, then the solution's. A payload does not say how they took turns.
fn transcript(Sample { input, output }: &Sample) -> String {
    let sides = [('<', input.as_str()), ('>', output.as_deref().unwrap_or_default())];
    sides
        .iter()
        .flat_map(|(mark, text)| text.lines().map(move |line| format!("{mark}{line}\n")))
        .collect()
}

fn fields(draft: &Draft, name: &str) -> Fields {
    let mut fields = Fields::from([
        ("name", name.to_string()),
        ("crate", name.replace('-', "_")),
        ("class", names::structure(&draft.class)),
        ("method", draft.rust_method()),
        ("header", header(draft)),
        // As Rust spells an `Option<&str>`, so that any name stays a string.
        ("input", format!("{:?}", draft.settings.input_file)),
        ("output", format!("{:?}", draft.settings.output_file)),
    ]);
    if let Shape::Class { method: Method { params, returns, .. }, .. } = &draft.shape {
        let names =
            names::parameters(&Vec::from_iter(params.iter().map(|(name, _)| name.as_str())));
        let typed = names.iter().zip(params).map(|(name, (_, of))| match of {
            _ if draft.is_from_a_stub() => format!("{name}: {of}"),
            Type::Text => format!("{name}: &str"),
            Type::Array(item) => format!("{name}: &[{item}]"),
            _ => format!("{name}: {of}"),
        });
        let owned: Vec<_> = params.iter().map(|(_, of)| of.clone()).collect();
        // The stub's line must not move what the user's first lines go on to use.
        let borrow = if draft.is_from_a_stub() { "&" } else { "" };
        let arguments = match &Vec::from_iter(names.iter().map(|name| format!("{borrow}{name}")))[..]
        {
            [only] => only.clone(),
            names => format!("({})", names.join(", ")),
        };
        fields.extend([
            ("arguments", arguments),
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
    let line = |text: &str| clip(text.replace(is_unsafe, " ").trim(), 500);
    let mut header = format!("//! # {}", line(&origin.title));
    let url = without_credentials(&origin.url);
    for (label, text) in [("Contest", line(&origin.contest)), ("Statement", line(&url))] {
        header.extend((!text.is_empty()).then(|| format!("\n//!\n//! {label}: {text}")));
    }
    header
}

/// Replaces each `{{field}}` in one pass, so that a value is never read as a template.
fn fill(path: &Path, fields: &Fields) -> Result<String> {
    let template = files::read_text(path, MB)?;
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
fn completed(
    workspace: &Workspace,
    manifest: &str,
    draft: &Draft,
    judge: &Judge,
) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let package = manifest
        .get_mut("package")
        .and_then(|package| package.as_table_mut())
        .context("no [package]")?;
    suit_edition(package, &Manifest::load(&workspace.manifest())?, judge);
    let metadata = package
        .entry("metadata")
        .or_insert(table())
        .as_table_mut()
        .context("`metadata` is not a table")?;
    let ignore_case = judge.ignore_case.then_some(true);
    Settings { ignore_case, ..draft.settings.clone() }.store(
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
    let dependencies = manifest.entry("dependencies").or_insert(table());
    let dependencies = dependencies.as_table_mut().context("`dependencies` is not a table")?;
    for (name, requirement) in &judge.dependencies {
        dependencies.entry(name).or_insert(requirement.clone());
    }
    Ok(manifest.to_string())
}

/// Gives the crate an edition that its judge takes, so that the compiler objects at the first test.
fn suit_edition(package: &mut Table, shared: &Manifest, judge: &Judge) {
    let own = package.get("edition").and_then(|edition| edition.as_str());
    let edition = own.or_else(|| shared.get(&["workspace", "package", "edition"])?.as_str());
    if edition.and_then(|year| year.parse().ok()).is_some_and(|year| judge.editions.contains(&year))
    {
        return;
    }
    let rust = [judge.rust.as_str(), TOOLS_RUST].into_iter().min_by_key(|rust| version_parts(rust));
    package["edition"] = value(judge.editions[0].to_string());
    package["rust-version"] = value(rust.unwrap_or(TOOLS_RUST));
    package.fmt();
}
