//! Splits crates into nodes, the pieces that are kept or dropped whole, and notes their names.

use super::mentions::{Binding, Import, MemberUse, Mentions, Path, Start, Usage};
use super::outline::Outline;
use super::{locals, macro_body, nested};
use crate::bundle::crates::{Crate, CrateId, Role};
use crate::bundle::tokens::{self, name, range};
use anyhow::{Context, Result};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use syn::{AttrStyle, Attribute, ImplItem, Item, TraitItem};
use workspace::build::Obstacle;

pub type NodeId = usize;

#[derive(Debug)]
pub enum Kind {
    Module,
    /// A function, constant or static.
    Value,
    Type,
    Alias,
    /// A trait, with the names of its methods and constants.
    Trait(Vec<String>),
    Impl {
        is_inherent: bool,
    },
    /// A method of a trait or of an `impl`, even in a macro, or a constant of an inherent `impl`.
    /// `arguments` is how many a method takes after `self`, where that is known.
    Member {
        name: String,
        arguments: Option<usize>,
    },
    /// `name` is where the definition spells it.
    Macro {
        name: Range<usize>,
        is_exported: bool,
    },
    /// A macro call, `extern` block or `const _`: it makes items that only its outline tells of.
    Expansion,
    /// A `use` or `extern crate` item, whose children are its leaves. `keyword` is where it begins
    /// after its attributes and visibility.
    Use {
        keyword: usize,
    },
    ExternCrate {
        visibility: String,
    },
    Import(Import),
    /// Needed without being named, such as a global allocator.
    Ambient,
}

#[derive(Debug)]
pub struct Node {
    pub kind: Kind,
    pub home: CrateId,
    /// The module in which its names are looked up. A crate's root is its own.
    pub scope: NodeId,
    pub parent: NodeId,
    pub children: Vec<NodeId>,
    pub span: Range<usize>,
    /// Where the comments and blank lines before it begin.
    pub lead: usize,
    pub mentions: Mentions,
    pub outline: Outline,
    /// For a method in a macro, the trait whose `impl` it stands in.
    pub implemented: Option<Path>,
}

/// What one crate has at its top.
#[derive(Default)]
pub struct CrateRoot {
    /// The crates that it can name, with those that `extern crate` renames. `None` is `alloc`.
    pub externs: BTreeMap<String, Option<CrateId>>,
    /// Crates named by `#[macro_use] extern crate`.
    pub macro_sources: Vec<CrateId>,
    pub macros: BTreeMap<String, Vec<NodeId>>,
    /// The modules that are marked `#[doc(alias = "topic")]`, each with the place of its mark. They
    /// are pruned even under `--no-prune`, as they would fill any submission.
    pub topics: BTreeMap<NodeId, Range<usize>>,
    pub inner_attributes: Vec<Attribute>,
    /// Where `fn main` needs a `pub` to be called from outside.
    pub private_main: Option<usize>,
}

/// The first nodes are the crates' roots, so a [`CrateId`] is also the [`NodeId`] of a module.
pub struct Index<'a> {
    pub crates: &'a [Crate],
    pub roots: Vec<CrateRoot>,
    pub nodes: Vec<Node>,
    /// For each module, what each name is bound to.
    pub names: BTreeMap<NodeId, BTreeMap<String, Vec<NodeId>>>,
    pub globs: BTreeMap<NodeId, Vec<NodeId>>,
}

impl<'a> Index<'a> {
    pub fn new(crates: &'a [Crate]) -> Result<Self> {
        let (names, globs) = Default::default();
        let mut index = Self { crates, roots: Vec::new(), nodes: Vec::new(), names, globs };
        for (id, source) in crates.iter().enumerate() {
            let externs =
                source.externs.iter().map(|(name, &id)| (name.clone(), Some(id))).collect();
            index.roots.push(CrateRoot { externs, ..CrateRoot::default() });
            index.nodes.push(Node::new(Kind::Module, id, id, id, 0..source.text.len()));
        }
        for (id, source) in crates.iter().enumerate() {
            let file: syn::File = syn::parse_str(&source.text)
                .with_context(|| format!("cannot read `{}` as one file", source.name))?;
            index.items(&file.items, id, body_start(&file.attrs, 0));
            index.roots[id].inner_attributes = file.attrs;
            if let Role::Refused(Obstacle::ProceduralMacro(macros)) = &source.role {
                index.procedural_macros(id, macros);
            }
        }
        let as_written: Vec<_> = index.nodes.iter().map(|node| node.outline.clone()).collect();
        for id in 0..index.nodes.len() {
            if matches!(index.nodes[id].kind, Kind::Expansion) {
                index.expand(id, &as_written);
            }
        }
        Ok(index)
    }

    /// Binds the names of a crate's macros, so that it is reached only if one of them is.
    fn procedural_macros(&mut self, home: CrateId, names: &[String]) {
        let id = self.add(Kind::Expansion, home, 0..0);
        self.nodes[id].outline =
            Outline { names: names.to_vec(), has_macro: true, ..Outline::default() };
    }

    /// Of the macros of one name, leaves out those that a definition in `scope` itself hides there.
    /// Under `#[macro_use]` a macro outlives its module, so then all stay.
    pub fn drop_hidden_macros(&self, namesakes: &mut Vec<NodeId>, scope: NodeId) {
        let is_own = |&id: &NodeId| {
            self.nodes[id].scope == scope && matches!(self.nodes[id].kind, Kind::Macro { .. })
        };
        let home = self.nodes[scope].home;
        if namesakes.len() > 1
            && namesakes.iter().any(is_own)
            && !self.crates[home].text.contains("macro_use")
        {
            namesakes.retain(|&id| self.holds(self.nodes[id].scope, scope));
        }
    }

    fn holds(&self, outer: NodeId, mut inner: NodeId) -> bool {
        while inner != outer && self.nodes[inner].scope != inner {
            inner = self.nodes[inner].scope;
        }
        inner == outer
    }

    /// Whether a crate calls a macro among its items, which may define others.
    pub fn has_expansion(&self, home: CrateId) -> bool {
        let calls_a_macro =
            |node: &Node| node.mentions.calls.iter().any(|call| !call.may_be_of_std());
        self.nodes.iter().any(|node| {
            node.home == home && matches!(node.kind, Kind::Expansion) && calls_a_macro(node)
        })
    }

    fn items(&mut self, items: &[Item], module: NodeId, mut lead: usize) {
        for item in items {
            let id = self.item(item, module);
            self.nodes[id].lead = std::mem::replace(&mut lead, self.nodes[id].span.end);
        }
    }

    fn item(&mut self, item: &Item, module: NodeId) -> NodeId {
        let (all, home) = (tokens::of(item), self.nodes[module].home);
        let has = |attrs: &[Attribute], name| attrs.iter().any(|attr| attr.path().is_ident(name));
        let (kind, ident) = match item {
            Item::Mod(item) => (Kind::Module, Some(&item.ident)),
            Item::Static(item) if has(&item.attrs, "global_allocator") => {
                (Kind::Ambient, Some(&item.ident))
            }
            Item::Const(item) if item.ident == "_" => (Kind::Expansion, None),
            Item::Static(item) => (Kind::Value, Some(&item.ident)),
            Item::Const(item) => (Kind::Value, Some(&item.ident)),
            Item::Fn(item) => (Kind::Value, Some(&item.sig.ident)),
            Item::Struct(item) => (Kind::Type, Some(&item.ident)),
            Item::Enum(item) => (Kind::Type, Some(&item.ident)),
            Item::Union(item) => (Kind::Type, Some(&item.ident)),
            Item::Type(item) => (Kind::Alias, Some(&item.ident)),
            Item::Trait(item) => (Kind::Trait(offered(item)), Some(&item.ident)),
            Item::Impl(item) => (Kind::Impl { is_inherent: item.trait_.is_none() }, None),
            Item::Use(item) => {
                (Kind::Use { keyword: item.use_token.span.byte_range().start }, None)
            }
            Item::ExternCrate(item) => {
                let visibility =
                    if matches!(item.vis, syn::Visibility::Inherited) { "" } else { "pub " };
                (Kind::ExternCrate { visibility: visibility.into() }, None)
            }
            Item::Macro(syn::ItemMacro { ident: Some(ident), attrs, .. }) => (
                Kind::Macro {
                    name: ident.span().byte_range(),
                    is_exported: has(attrs, "macro_export"),
                },
                None,
            ),
            _ => (Kind::Expansion, None),
        };
        let id = self.add(kind, module, range(&all));
        if let Some(ident) = ident {
            self.bind(module, name(ident), id);
        }

        match item {
            Item::Mod(syn::ItemMod { content: Some((brace, items)), attrs, vis, .. }) => {
                if let Some(mark) = attrs.iter().find(|it| tokens::marks_a_topic(it)) {
                    self.roots[home].topics.insert(id, range(&tokens::of(mark)));
                }
                self.note(id, &tokens::of(vis));
                self.items(items, id, body_start(attrs, brace.span.open().byte_range().end));
            }
            Item::Impl(block) => {
                self.members(id, &all, &block.attrs, &block.items, |item| match item {
                    ImplItem::Fn(item) => Some(method(&item.sig)),
                    ImplItem::Const(item) if block.trait_.is_none() => {
                        Some(Kind::Member { name: name(&item.ident), arguments: None })
                    }
                    _ => None,
                });
            }
            Item::Trait(block) => {
                self.members(id, &all, &block.attrs, &block.items, |item| match item {
                    TraitItem::Fn(item) => Some(method(&item.sig)),
                    _ => None,
                })
            }
            Item::ExternCrate(item) => self.extern_crate(id, item, has(&item.attrs, "macro_use")),
            Item::Macro(syn::ItemMacro { ident: Some(ident), mac, .. }) => {
                self.roots[home].macros.entry(name(ident)).or_default().push(id);
                if matches!(self.nodes[id].kind, Kind::Macro { is_exported: true, .. }) {
                    self.bind(home, name(ident), id);
                }
                self.nodes[id].outline = Outline::of(&tokens::of(&mac.tokens), home);
                let (methods, rest) = macro_body::split(&tokens::of(&mac.tokens));
                for macro_body::Method { name, trait_name, tokens } in methods {
                    let method =
                        self.add(Kind::Member { name, arguments: None }, id, range(&tokens));
                    self.nodes[method].implemented =
                        trait_name.map(|name| Path::bare(&name, Usage::Plain));
                    self.note(method, &tokens);
                }
                self.note(id, &rest);
            }
            _ => self.note(id, &all),
        }
        match (item, &self.nodes[id].kind) {
            (_, Kind::Impl { .. } | Kind::Expansion) => {
                self.nodes[id].outline = Outline::of(&all, home)
            }
            (Item::Fn(syn::ItemFn { vis: syn::Visibility::Inherited, sig, .. }), _)
                if module == home && sig.ident == "main" =>
            {
                self.roots[home].private_main = Some(range(&tokens::of(sig)).start);
            }
            _ => {}
        }
        id
    }

    /// Gives a node to each item of a block that `optional` takes. The rest belong to the block.
    fn members<T: quote::ToTokens>(
        &mut self,
        block: NodeId,
        all: &[TokenTree],
        attrs: &[Attribute],
        items: &[T],
        optional: impl Fn(&T) -> Option<Kind>,
    ) {
        let (head, body) = all.split_at(all.len() - 1);
        let (mut own, mut lead) = (head.to_vec(), body_start(attrs, range(body).start + 1));
        for item in items {
            let tokens = tokens::of(item);
            let span = range(&tokens);
            match optional(item) {
                Some(member) => {
                    let id = self.add(member, block, span.clone());
                    self.nodes[id].lead = lead;
                    self.note(id, &tokens);
                }
                None => own.extend(tokens),
            }
            lead = span.end;
        }
        self.note(block, &own);
    }

    fn extern_crate(&mut self, id: NodeId, item: &syn::ItemExternCrate, with_macros: bool) {
        let Node { home, scope, .. } = self.nodes[id];
        let (original, root) = (name(&item.ident), &mut self.roots[home]);
        match original.as_str() {
            "self" => drop(root.externs.insert(original.clone(), Some(home))),
            "alloc" => drop(root.externs.insert(original.clone(), None)),
            "core" | "std" if scope == home => {
                root.externs.extend(item.rename.as_ref().map(|(_, alias)| (name(alias), None)));
            }
            _ => {}
        }
        let alias = item.rename.as_ref().map_or(original.clone(), |(_, alias)| name(alias));
        if let (Some(&target), true) = (root.externs.get(&original), scope == home) {
            root.externs.insert(alias.clone(), target);
            root.macro_sources.extend(target.filter(|_| with_macros));
        }
        let path = Path {
            start: Start::Extern,
            segments: vec![original],
            usage: Usage::Import,
            head: 0..0,
        };
        self.import(id, Import { path, binding: Binding::Name(alias), is_plain: false });
    }

    /// Records what a node's tokens mention. An import inside a function is bound in the whole
    /// module, which can only keep too much.
    fn note(&mut self, id: NodeId, tokens: &[TokenTree]) {
        let mut mentions = Mentions::of(tokens, self.nodes[id].home);
        // A function's own name overrides nothing, unless it stands in a trait's `impl`.
        if matches!(self.nodes[id].kind, Kind::Value | Kind::Member { .. }) {
            self.nodes[id].outline.impls = nested::impls(tokens, self.nodes[id].home);
            let own = tokens.iter().position(|token| tokens::is_word(Some(token), "fn"));
            let own = own
                .and_then(|keyword| tokens::word(tokens.get(keyword + 1)))
                .map(|name| (name, MemberUse::Defined));
            let at = mentions.members.iter().position(|member| Some(member) == own.as_ref());
            if let Some(at) = at.filter(|_| !self.is_in_a_trait_impl(id)) {
                mentions.members.remove(at);
            }
        }
        let is_contestants = matches!(self.crates[self.nodes[id].home].role, Role::Solution);
        // An import within a function may hide a variable again.
        if is_contestants && mentions.imports.is_empty() {
            let variables = locals::offsets(tokens);
            mentions.paths.retain(|path| {
                let is_a_word = path.segments.len() == 1 && path.usage == Usage::Plain;
                !(is_a_word && variables.contains(&path.head.start))
            });
        }
        for import in mentions.imports.drain(..) {
            self.import(id, import);
        }
        self.nodes[id].mentions = mentions;
    }

    fn import(&mut self, owner: NodeId, import: Import) {
        let (binding, scope) = (import.binding.clone(), self.nodes[owner].scope);
        let id = self.add(Kind::Import(import), owner, 0..0);
        match binding {
            Binding::Name(name) => self.bind(scope, name, id),
            Binding::Glob => self.globs.entry(scope).or_default().push(id),
        }
    }

    /// Adds the outlines of the macros that an expansion runs to its own, and binds its names.
    /// They are taken as written, since those that have grown here would double at each call.
    fn expand(&mut self, id: NodeId, as_written: &[Outline]) {
        let mut outline = self.nodes[id].outline.clone();
        let (mut seen, mut queue, mut arguments) = (BTreeSet::new(), vec![id], Vec::new());
        while let Some(caller) = queue.pop() {
            // A macro that declares nothing itself holds the arguments of those that it calls.
            let own = &as_written[caller];
            let holds_arguments = caller == id || own.impls.is_empty() && !own.names_an_argument;
            for call in &self.nodes[caller].mentions.calls {
                outline.arguments.extend_from_slice(&call.paths);
            }
            for path in &self.nodes[caller].mentions.paths {
                let last = &path.segments[path.segments.len() - 1];
                if path.usage == Usage::MacroCall {
                    let called =
                        self.roots.iter().filter_map(|root| root.macros.get(last)).flatten();
                    let mut called: Vec<_> = called.copied().collect();
                    if path.segments.len() == 1 {
                        self.drop_hidden_macros(&mut called, self.nodes[id].scope);
                    }
                    queue.extend(called.into_iter().filter(|&called| seen.insert(called)));
                } else if path.segments.len() == 1 && holds_arguments {
                    arguments.push(last.clone());
                }
            }
        }
        for &called in &seen {
            outline.extend(&as_written[called]);
        }
        // A call of a macro that another expansion defines does not define that macro again.
        let is_defined_by_another = |name: &String| {
            let definers = self.roots.iter().filter_map(|root| root.macros.get(name)).flatten();
            definers
                .into_iter()
                .any(|it| seen.contains(it) && matches!(self.nodes[*it].kind, Kind::Expansion))
        };
        outline.names.retain(|name| !is_defined_by_another(name));
        // A variable's name among the arguments must not seem to be that of a type.
        arguments.retain(|name| outline.names_a_value || name.starts_with(char::is_uppercase));
        if outline.names_an_argument {
            arguments.retain(|name| !is_defined_by_another(name));
            outline.names.extend(arguments);
        }
        let Node { scope, home, .. } = self.nodes[id];
        for name in outline.names.iter().cloned().collect::<BTreeSet<_>>() {
            if outline.has_macro {
                self.roots[home].macros.entry(name.clone()).or_default().push(id);
            }
            self.bind(scope, name, id);
        }
        self.nodes[id].outline = outline;
    }

    fn add(&mut self, kind: Kind, parent: NodeId, span: Range<usize>) -> NodeId {
        let (id, above) = (self.nodes.len(), &mut self.nodes[parent]);
        above.children.push(id);
        let (home, scope) =
            (above.home, if matches!(above.kind, Kind::Module) { parent } else { above.scope });
        self.nodes.push(Node::new(kind, home, scope, parent, span));
        id
    }

    fn bind(&mut self, module: NodeId, name: String, id: NodeId) {
        self.names.entry(module).or_default().entry(name).or_default().push(id);
    }

    pub fn is_in_a_trait_impl(&self, id: NodeId) -> bool {
        self.nodes[id].implemented.is_some()
            || matches!(self.nodes[self.nodes[id].parent].kind, Kind::Impl { is_inherent: false })
    }

    /// The leaves of a node's `use` trees.
    pub fn imports(&self, owner: NodeId) -> impl Iterator<Item = (NodeId, &Import)> {
        self.nodes[owner].children.iter().filter_map(|&child| match &self.nodes[child].kind {
            Kind::Import(import) => Some((child, import)),
            _ => None,
        })
    }
}

impl Node {
    fn new(kind: Kind, home: CrateId, scope: NodeId, parent: NodeId, span: Range<usize>) -> Self {
        let (children, mentions, outline, implemented) = Default::default();
        Self {
            kind,
            home,
            scope,
            parent,
            children,
            lead: span.start,
            span,
            mentions,
            outline,
            implemented,
        }
    }
}

fn method(signature: &syn::Signature) -> Kind {
    let arguments = signature.receiver().map(|_| signature.inputs.len() - 1);
    Kind::Member { name: name(&signature.ident), arguments }
}

fn offered(definition: &syn::ItemTrait) -> Vec<String> {
    let names = definition.items.iter().filter_map(|item| match item {
        TraitItem::Fn(item) => Some(name(&item.sig.ident)),
        TraitItem::Const(item) => Some(name(&item.ident)),
        _ => None,
    });
    names.collect()
}

/// Where a block's items begin: after its inner attributes, or else at `open`.
pub fn body_start(attrs: &[Attribute], open: usize) -> usize {
    let last = attrs.iter().rfind(|attr| matches!(attr.style, AttrStyle::Inner(_)));
    last.map_or(open, |attr| range(&tokens::of(attr)).end)
}
