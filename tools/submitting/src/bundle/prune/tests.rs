//! Each step of the pruner by itself. Whole programs are in the end-to-end tests.

use super::impls::Impls;
use super::index::{Index, Kind};
use super::mentions::{MemberUse, Mentions, Path, Usage};
use super::outline::Outline;
use super::resolve::Resolver;
use super::{link, macro_body};
use crate::bundle::caller::Caller;
use crate::bundle::crates::{Crate, Role};
use pretty_assertions::assert_eq;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeMap;
use workspace::build::Package;

const KIT: usize = 1;

fn tokens(code: &str) -> Vec<TokenTree> {
    code.parse::<TokenStream>().unwrap().into_iter().collect()
}

/// A solution, and its library `kit`.
fn crates(solution: &str, library: &str) -> [Crate; 2] {
    let made = |name: &str, role, text: &str, externs| {
        let (id, version, folder) = Default::default();
        let package = Package { id, name: name.into(), version, folder, is_local: true };
        Crate { name: name.into(), package, role, text: text.into(), externs }
    };
    [
        made("problem", Role::Solution, solution, BTreeMap::from([("kit".into(), KIT)])),
        made("kit", Role::Local, library, BTreeMap::new()),
    ]
}

/// What is left of the library, with single spaces.
fn pruned(solution: &str, library: &str) -> String {
    let crates = crates(solution, library);
    let text = link(&crates, super::Pruning::Full, &[], &Caller::Main).unwrap().remove(KIT).text;
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn mentions_are_paths_members_and_the_words_given_to_macros() {
    let mentions = Mentions::of(&tokens(r#"a::B::new().len(); on!(bag, get: $x); "{WIDTH}""#), 0);
    let paths: Vec<_> = mentions.paths.iter().map(|path| path.segments.join("::")).collect();
    assert_eq!(paths, ["a::B::new", "on", "bag", "WIDTH"]);
    assert_eq!(
        mentions.members,
        ["B", "new", "len"].map(|name| (name.to_string(), MemberUse::Any))
    );
    let uses_of = |code| {
        Vec::from_iter(Mentions::of(&tokens(code), 0).members.into_iter().map(|member| member.1))
    };
    assert_eq!(
        uses_of("x.field.a(1, (2, 3),).b(|p, q| p).c::<u8>()"),
        [MemberUse::Called(2), MemberUse::Any, MemberUse::Any]
    );
    assert_eq!(Vec::from_iter(&mentions.calls[0].words), ["bag", "get"]);
}

#[test]
fn an_outline_has_what_items_declare() {
    let code = "pub struct $name; fn f() { struct Inner; } impl<T: Bound> Add<T> for Pair<T> {} impl Index<Key> for Bag {}";
    let outline = Outline::of(&tokens(code), 0);
    assert!(outline.names == ["f"] && outline.names_an_argument);
    let subjects =
        |at: usize| Vec::from_iter(outline.impls[at].paths.iter().map(|path| &path.segments[0]));
    assert_eq!(subjects(0), ["Add", "Pair"]);
    assert_eq!(subjects(1), ["Bag"]);
}

#[test]
fn only_methods_that_can_safely_go_are_split_from_a_macro() {
    let methods = |rules: &str| {
        Vec::from_iter(macro_body::split(&tokens(rules)).0.into_iter().map(|method| method.name))
    };
    assert_eq!(methods("($t:ty) => { impl $t { #[inline] pub fn a() {} const B: u8 = 0; fn $c() {} $v fn d() {} } }"), ["a"]);
    assert_eq!(
        methods("($($t:ty)*) => { $(impl $t { fn a() {} })* }; () => { impl X { fn b() {} } }"),
        ["a", "b"]
    );
    assert_eq!(methods("($($t:ident)*) => { impl<$($t),*> Trait for X { fn a() {} } }"), ["a"]);
    for unknown in ["$t", "other::Trait", "Trait<u8>"] {
        assert!(
            methods(&format!("($t:ty) => {{ impl {unknown} for X {{ fn a() {{}} }} }}")).is_empty()
        );
    }
    assert!(methods("($t:ty, $($k:expr)*) => { $(impl $t { fn a() { $k } })* }").is_empty());
    for next in ["fn b() {}", "more! {}"] {
        let rules = format!("($body:block) => {{ impl Trait for X {{ fn a() $body {next} }} }}");
        assert!(methods(&rules).is_empty());
    }
    assert!(methods("($($head:tt)*) => { impl $($head)* { fn a() {} } }").is_empty());
}

#[test]
fn paths_resolve_through_globs_renames_and_crates() {
    let crates = crates(
        "use kit::outer::*;",
        "mod inner { pub fn f() {} } pub mod outer { pub use crate::inner::f as g; }",
    );
    let index = Index::new(&crates).unwrap();
    let resolver = Resolver::new(&index);
    let texts = |name| {
        let targets = resolver.resolve(&Path::bare(name, Usage::Plain), 0, 0).targets;
        Vec::from_iter(
            targets.into_iter().map(|id| &crates[KIT].text[index.nodes[id].span.clone()]),
        )
    };
    assert_eq!(texts("g"), ["pub fn f() {}"]);
    assert!(texts("f").is_empty());
}

#[test]
fn an_impl_is_ruled_out_only_by_a_name_that_surely_means_something_dropped() {
    for (code, applies) in [
        ("struct Gone; impl Neg for Gone {}", false),
        ("struct Gone; type Alias = Vec<Gone>; impl From<Alias> for u8 {}", false),
        ("mod m { pub struct Range; } use m::*; use std::ops::Range; impl From<Range> for u8 {}", true),
        ("mod m { struct Range; } use m::*; use std::ops::*; impl From<Range> for u8 {}", true),
        ("macro_rules! w { ($a:ident $b:ty) => { struct $a($b); } } w!(A usize); impl From<usize> for u8 {}", true),
    ] {
        let crates = crates("", code);
        let index = Index::new(&crates).unwrap();
        let id = index.nodes.iter().position(|node| matches!(node.kind, Kind::Impl { .. })).unwrap();
        let impls = Impls { resolver: &Resolver::new(&index), kept: &vec![false; index.nodes.len()] };
        assert_eq!(impls.any_applies(id), applies, "{code}");
    }
}

#[test]
fn reach_keeps_what_is_named_and_what_that_names() {
    let library =
        "pub struct S; impl S { pub fn a(&self) { b() } pub fn c(&self) {} } fn b() {} fn d() {}";
    assert_eq!(
        pruned("fn f() { kit::S.a() }", library),
        "pub struct S; impl S { pub fn a(&self) { b() } } fn b() {}"
    );
    assert!(!pruned("fn f() { kit::S.a(); other.c(1) }", library).contains("fn c"));
    assert!(pruned("fn f() { on!(kit::S, c) }", library).contains("fn c"));
    assert!(!pruned("fn f() { println!(\"{}\", kit::S == c) }", library).contains("fn c"));
}

#[test]
fn naming_the_solutions_method_in_main_keeps_no_method_of_a_librarys_type() {
    let library =
        "pub struct S; impl S { pub fn solve() {} } pub trait T { fn solve() { heavy() } } \
        fn heavy() {}";
    let left = |main: &str| {
        let solution = "pub use kit::{S, T}; pub struct Own(S); impl T for Own {}";
        let mut crates = Vec::from(crates(solution, library));
        let [mut program, _] = self::crates(main, "");
        (program.role, program.externs) = (Role::Main, BTreeMap::from([("problem".into(), 0)]));
        program.externs.insert("kit".into(), KIT);
        crates.push(program);
        link(&crates, super::Pruning::Full, &[], &Caller::Main).unwrap().remove(KIT).text
    };
    let own = left("use problem::T; fn main() { problem::Own::solve() }");
    assert!(!own.contains("pub fn solve") && own.contains("fn heavy"), "{own}");
    let both = left("use problem::T; fn main() { problem::Own::solve(); problem::S::solve() }");
    assert!(both.contains("pub fn solve"), "{both}");
}

#[test]
fn an_override_goes_only_with_the_default_that_it_replaces() {
    let library = "pub trait T { fn must(); fn may() {} fn le() {} } pub struct S; \
        impl T for S { fn must() {} fn may() { heavy() } } fn heavy() {} \
        impl PartialOrd for S { fn le() { ordered() } } fn ordered() {}";
    let without = pruned("use kit::T; fn f() { kit::S::must() }", library);
    assert!(
        !without.contains("may") && !without.contains("heavy") && without.contains("fn ordered")
    );
    assert!(pruned("use kit::T; fn f() { kit::S::may() }", library).contains("fn heavy"));
    let indexed =
        "pub trait T { fn index() {} } impl Index<u8> for dyn T { fn index() { at() } } fn at() {}";
    assert!(pruned("fn f(grid: &dyn kit::T) { grid[1] }", indexed).contains("fn at"));
}

#[test]
fn a_method_that_nothing_calls_leaves_its_trait_and_every_impl() {
    let library =
        "pub trait T { fn used(); fn idle(); } pub struct S; fn heavy() {} fn freed() {} \
        impl T for u8 { fn used() {} fn idle() { heavy() } } \
        macro_rules! m { ($t:ty) => { impl T for $t { fn used() {} fn idle() { heavy() } } \
        impl Drop for $t { fn drop(&mut self) { freed() } } } } m!(S);";
    let calling =
        |more| pruned(&format!("use kit::T; fn f() {{ kit::S::used() }} {more}"), library);
    let lean = calling("");
    assert!(
        !lean.contains("idle") && !lean.contains("heavy") && lean.contains("fn freed"),
        "{lean}"
    );
    assert_eq!(lean.matches("fn used").count(), 3);
    for needs_it in ["fn g() { u8::idle() }", "impl T for () { fn used() {} fn idle() {} }"] {
        assert_eq!(calling(needs_it).matches("fn idle").count(), 3);
    }
}

#[test]
fn linking_points_paths_at_the_new_module() {
    let library =
        "use crate::m::{a, b}; mod m { pub(crate) fn a() {} pub fn b() {} } pub fn f() { a() }";
    assert_eq!(
        pruned("fn g() { kit::f() }", library),
        "use crate::kit::m::a; mod m { pub(in crate::kit) fn a() {} } pub fn f() { a() }"
    );
}

#[test]
fn a_constructor_brings_the_types_that_only_its_impl_names() {
    let library = "pub struct Tree<R>(R); pub struct Rules; impl Tree<Rules> { pub fn new() -> Self { todo!() } }";
    assert_eq!(pruned("fn f() { kit::Tree::new(); }", library), library);
}

#[test]
fn a_variable_brings_no_function_of_its_name() {
    let is_kept =
        |code: &str| pruned(&format!("use kit::*; {code}"), "pub fn runs() {}").contains("fn runs");
    for variable in [
        "fn f() { let runs = 1; g(runs) }",
        "fn f() { if a {} let (n, [mut runs, _]): T = g(); { println!(\"{}\", runs) } }",
        "fn f() { for (n, &runs) in a.iter() { g(runs) } }",
        "fn f(n: Map<A, B>, mut runs: u8) -> u8 { runs }",
    ] {
        assert!(!is_kept(variable), "{variable}");
    }
    for function in [
        "fn f() { let runs = runs(); }",
        "fn f() { let runs = a.map(runs); }",
        "fn f() { { let runs = 1; } runs() }",
        "fn f() { if let runs = 1 { } g(); runs() }",
        "fn f() { let Some(x) = y else { runs() }; }",
        "fn f() { let P { runs: n } = p; runs() }",
        "fn f() { #[cfg(x)] let runs = 1; runs() }",
        "fn f() { fn g(runs: u8) {} { runs() } }",
        "fn f() { let runs = 1; { use kit::*; runs() } }",
        "fn f() { let runs = 1; kit::runs() }",
        "fn f() { for runs in runs() {} }",
        "fn f() { for runs in a {} runs() }",
        "fn f() { for runs in if a { runs() } else { b } {} }",
        "fn f() { for runs in 0..{ runs() } {} }",
    ] {
        assert!(is_kept(function), "{function}");
    }
}

#[test]
fn the_contestants_own_items_hide_a_globs() {
    let library = "pub fn gcd() {} pub struct Graph; pub mod trees { pub fn lca() {} }";
    let left = |code: &str| pruned(&format!("use kit::*; {code}"), library);
    assert_eq!(left("fn gcd() {} struct Graph; fn f(_: Graph) { gcd() }"), "");
    assert_eq!(left("use other::Graph; fn f() { Graph::new() }"), "");
    assert!(left("#[cfg(x)] fn gcd() {} fn f() { gcd() }").contains("fn gcd"));
    assert!(left("fn g() { use other::Graph; } fn f(_: Graph) {}").contains("struct Graph"));
    assert!(left("fn gcd() {} fn f() { use kit::*; gcd() }").contains("fn gcd"));
    assert_eq!(left("struct Graph(u8); fn f() { Graph(1) }"), "");
    assert!(left("struct Graph {} fn f() { Graph(1) }").contains("struct Graph"));
    assert!(left("fn trees() {} fn f() { trees::lca() }").contains("fn lca"));
}

#[test]
fn indexing_a_vector_by_a_librarys_type_goes_with_that_type() {
    let library = "pub fn g() {} pub struct Set; impl<T> Index<Set> for Vec<T> {} impl<T> Index<Set> for [T] {}";
    assert_eq!(pruned("fn f() { kit::g() }", library), "pub fn g() {}");
    assert_eq!(pruned("fn f() { kit::g()[kit::Set] }", library), library);
}
