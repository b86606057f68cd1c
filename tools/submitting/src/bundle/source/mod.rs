//! Turns a crate's files into one text: modules inlined, and tests and disabled code gone.

mod cfg;
mod edition;
mod expand;
mod fastout;
mod prelude;
mod survey;
mod words;

use super::edits::Edits;
use super::tokens::{self, range};
use anyhow::{anyhow, ensure, Context, Error, Result};
use proc_macro2::TokenStream;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use survey::Survey;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, ItemMod, Lit, Meta};
use text::line_of;
use workspace::display::shown;

/// Deeper than this, a `#[path]` has made a cycle.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Contestant,
    /// Loses its documentation.
    Library,
}

/// How to read one crate.
#[derive(Clone)]
pub struct Options<'a> {
    pub origin: Origin,
    pub features: Vec<&'a str>,
    /// What its build script sets.
    pub cfgs: &'a [String],
    pub is_2015: bool,
    /// Whether `gen` must become `r#gen`, for a judge that may compile it in edition 2024.
    pub escapes_gen: bool,
    pub replaces_fastout: bool,
    /// The code of all the crates that use it, if that is known. It spares reading every topic.
    pub users: Option<&'a str>,
    /// The folder of its manifest.
    pub folder: PathBuf,
}

pub fn flatten(root: &Path, options: &Options) -> Result<String> {
    Ok(module(root, root.with_file_name(""), options, 0)?.unwrap_or_default())
}

/// The text of a module whose submodules lie in `children`, or `None` if the file disables itself.
fn module(
    file: &Path,
    children: PathBuf,
    options: &Options,
    depth: usize,
) -> Result<Option<String>> {
    ensure!(depth < MAX_DEPTH, "{}: modules include each other", shown(file));
    let text = fs::read_to_string(file).with_context(|| shown(file))?.replace("\r\n", "\n");
    let text = text.trim_start_matches('\u{feff}');
    let stream = text
        .parse::<TokenStream>()
        .map_err(|error| syn::Error::new(error.span(), "an unclosed bracket, quote or comment"));
    let parsed = stream.and_then(|stream| Ok((syn::parse2(stream.clone())?, stream)));
    let (tree, stream) = parsed
        .map_err(|error| anyhow!("{}:{}: {error}", shown(file), error.span().start().line))?;

    let (edits, path_base) = (Edits::new(text), file.with_file_name(""));
    let mut walk = Walk {
        file,
        options,
        depth,
        children,
        path_base,
        edits,
        disabled: false,
        error: None,
        topics: Vec::new(),
        surveys: HashMap::new(),
        paths: HashSet::new(),
        code: String::new(),
    };
    walk.visit_file(&tree);
    walk.inline_mentioned_topics()?;
    if options.is_2015 {
        edition::leave_2015(&tree, &mut walk.edits);
    }
    if options.replaces_fastout {
        fastout::replace(&tree, &mut walk.edits);
    }
    expand::expand(&Vec::from_iter(stream), file, options, &mut walk.edits);
    walk.error.map_or(Ok((!walk.disabled).then(|| walk.edits.apply())), Err)
}

struct Walk<'a> {
    file: &'a Path,
    options: &'a Options<'a>,
    depth: usize,
    /// Where `mod a;` looks.
    children: PathBuf,
    /// What `#[path]` is relative to.
    path_base: PathBuf,
    edits: Edits<'a>,
    /// Whether an attribute has ruled out the node being visited.
    disabled: bool,
    error: Option<Error>,
    /// The public topics that are not read yet. Users cannot name a private one, so it always is.
    topics: Vec<ItemMod>,
    /// What is known of each topic before it is read.
    surveys: HashMap<String, Survey>,
    /// In a crate's root, the words that may name a module, in all that is read.
    paths: HashSet<String>,
    /// In a crate's root, the text of the modules that are read so far.
    code: String,
}

impl Walk<'_> {
    /// Visits a node, and deletes it with its separator if one of its attributes rules it out.
    fn removable(&mut self, node: &impl quote::ToTokens, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.disabled);
        visit(self);
        if std::mem::replace(&mut self.disabled, outer) {
            let mut span = range(&tokens::of(node));
            let rest = self.edits.text[span.end..].trim_start().strip_prefix([',', ';']);
            span.end = rest.map_or(span.end, |rest| self.edits.text.len() - rest.len());
            self.edits.delete(span);
        }
    }

    /// A topic is left empty if no other code names it, and it has no effect without that.
    fn inline_mentioned_topics(&mut self) -> Result<()> {
        if self.topics.is_empty() {
            return Ok(());
        }
        for name in self.topics.iter().map(|topic| tokens::name(&topic.ident)) {
            self.surveys.insert(name.clone(), Survey::of(&self.children, &name));
        }
        self.paths.extend(words::path_starts(self.edits.text));
        let of_users = self.options.users.map(words::in_code);
        let is_used = |name: &String| of_users.as_ref().is_none_or(|it| it.contains(&**name));
        self.code.extend(words::in_code(self.edits.text).into_iter().flat_map(|word| [word, " "]));
        let is_mentioned = |walk: &Self, topic: &ItemMod| {
            let name = tokens::name(&topic.ident);
            let survey = &walk.surveys[&name];
            walk.paths.contains(&name)
                || survey.acts_unnamed
                || is_used(&name)
                || survey.exported_macros.iter().any(|it| is_used(it) || walk.code.contains(it))
        };
        while let Some(index) = self.topics.iter().position(|topic| is_mentioned(self, topic)) {
            let topic = self.topics.swap_remove(index);
            self.inline(&topic, None)?;
            if std::mem::take(&mut self.disabled) {
                self.edits.delete(range(&tokens::of(&topic)));
            }
        }
        for topic in &self.topics {
            self.edits.replace(range(&tokens::of(&topic.semi)), " {}");
        }
        Ok(())
    }

    /// Whether the library itself imports from its prelude, in its root or in any module.
    fn uses_the_prelude(&self) -> bool {
        let mut lines = self.edits.text.lines().chain(self.code.lines());
        lines.any(|line| line.contains("prelude::") && !line.trim_start().starts_with("//"))
            || self.surveys.values().any(|survey| survey.uses_the_prelude)
    }

    fn inline(&mut self, item: &ItemMod, path: Option<PathBuf>) -> Result<()> {
        let (name, semicolon) = (tokens::name(&item.ident), range(&tokens::of(&item.semi)));
        let folder = self.children.join(&name);
        let (file, children) = match (path, self.children.join(format!("{name}.rs"))) {
            (Some(path), _) => (path.clone(), path.with_file_name("")),
            (None, file) if file.exists() => (file, folder),
            (None, _) => (folder.join("mod.rs"), folder),
        };
        let line = line_of(self.edits.text, semicolon.start);
        ensure!(file.exists(), "{}:{line}: module `{name}` has no file", shown(self.file));
        match module(&file, children, self.options, self.depth + 1)? {
            Some(mut text) => {
                let is_the_prelude =
                    name == prelude::NAME && item.attrs.iter().any(tokens::marks_a_topic);
                let may_trim = is_the_prelude && !self.uses_the_prelude();
                if let Some(users) = self.options.users.filter(|_| may_trim) {
                    text = prelude::trimmed(&text, &self.surveys, users)?;
                }
                if self.depth == 0 {
                    self.paths.extend(words::path_starts(&text));
                    self.code += &text;
                }
                self.edits.replace(semicolon, format!(" {{\n{}\n}}", text.trim_matches('\n')))
            }
            None => self.disabled = true,
        }
        Ok(())
    }
}

macro_rules! removable {
    ($($method:ident: $node:ident,)*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            self.removable(node, |walk| visit::$method(walk, node));
        }
    )*};
}

impl Visit<'_> for Walk<'_> {
    removable! {
        visit_item: Item,
        visit_impl_item: ImplItem,
        visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem,
        visit_field: Field,
        visit_variant: Variant,
        visit_generic_param: GenericParam,
        visit_fn_arg: FnArg,
        visit_pat: Pat,
        visit_stmt: Stmt,
        visit_expr: Expr,
        visit_arm: Arm,
        visit_field_value: FieldValue,
        visit_field_pat: FieldPat,
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let name = tokens::name(&attribute.path().segments[0].ident);
        let arguments =
            attribute.meta.require_list().map_or(Vec::new(), |list| tokens::of(&list.tokens));
        let parts: Vec<_> = tokens::commas(&arguments).collect();
        let holds = parts.first().and_then(|predicate| cfg::holds(predicate, self.options));
        let span = || range(&tokens::of(attribute));
        match (name.as_str(), holds) {
            ("cfg", Some(false)) | ("test", _) => self.disabled = true,
            ("cfg", Some(true)) | ("cfg_attr", Some(false)) | ("path", _) => {
                self.edits.delete(span())
            }
            ("doc" | "diagnostic" | "must_use" | "deprecated" | "rustfmt" | "track_caller", _)
                if self.options.origin == Origin::Library && !tokens::marks_a_topic(attribute) =>
            {
                self.edits.delete(span());
            }
            ("cfg_attr", Some(true)) if parts.len() == 2 => {
                let unwrapped = &self.edits.text[range(parts[1])];
                self.edits.replace(range(&tokens::of(&attribute.meta)), unwrapped);
            }
            _ => {}
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        item.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        let path = item.attrs.iter().find_map(|attribute| match &attribute.meta {
            Meta::NameValue(pair) if pair.path.is_ident("path") => match &pair.value {
                Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => {
                    Some(self.path_base.join(path.value()))
                }
                _ => None,
            },
            _ => None,
        });
        match &item.content {
            _ if self.disabled => {}
            Some((_, items)) => {
                let folder = path.unwrap_or_else(|| self.children.join(tokens::name(&item.ident)));
                let outer = (self.children.clone(), self.path_base.clone());
                (self.children, self.path_base) = (folder.clone(), folder);
                items.iter().for_each(|item| self.visit_item(item));
                (self.children, self.path_base) = outer;
            }
            None if path.is_none()
                && matches!(item.vis, syn::Visibility::Public(_))
                && self.depth == 0
                && self.children == self.file.with_file_name("")
                && item.attrs.iter().any(tokens::marks_a_topic) =>
            {
                self.topics.push(item.clone())
            }
            None => self.error = self.error.take().or_else(|| self.inline(item, path).err()),
        }
    }

    fn visit_expr_match(&mut self, matching: &syn::ExprMatch) {
        if self.options.origin == Origin::Library {
            edition::spell_out_references(matching, &mut self.edits);
        }
        visit::visit_expr_match(self, matching);
    }
}
