//! `use common::prelude::*;` in a submission.

use crate::bundling::depend;
use crate::dependencies::check_on_the_oldest_compiler;
use crate::sum;
use end_to_end::{Ran, Scratch};
use pretty_assertions::assert_eq;

/// Makes the problem `sum` print `total`, which `body` finds from `a` and `b`.
fn solve_with(scratch: &Scratch, items: &str, body: &str) {
    let solution = format!(
        "{items}
pub fn solve(input: &mut Scanner, out: &mut Output) {{
    let (a, b): (i64, i64) = input.read();
    {body}
    writeln!(out, \"{{total}}\");
}}\n"
    );
    scratch.write("sum/src/lib.rs", solution);
}

const PRELUDE: &str = "use common::prelude::*;";

#[test]
fn views_are_sent_only_if_the_solution_may_format() {
    let scratch = sum("a + b");
    let body = "let (mut tree, sets) = (SumTree::new([a, 0]), DisjointSets::new(2));
        tree.add(1.., b);
        debug!(tree, sets);
        let total = tree.fold(..);";
    solve_with(&scratch, PRELUDE, body);
    scratch.just("test sum").passes().says("tree = [1, 2], sets = [{0}, {1}]");
    scratch.just("bundle sum").passes().omits("Debug for").omits("mod views");

    let derived =
        format!("{PRELUDE} #[derive(Debug)] pub struct State {{ pub sets: DisjointSets }}");
    let printing = format!("{body} eprintln!(\"{{tree:?}}\");");
    for (items, body) in [(derived.as_str(), body), (PRELUDE, printing.as_str())] {
        solve_with(&scratch, items, body);
        scratch.just("bundle sum --no-prune").passes();
        let submission = scratch.just("bundle sum --no-verify").passes().out;
        scratch.compile(&submission, "2024");
        check_on_the_oldest_compiler(&scratch, &submission);
    }

    // No word here tells that `unwrap` formats the sets, so only the second try compiles.
    solve_with(&scratch, PRELUDE, &format!("{body} Ok::<(), DisjointSets>(()).unwrap();"));
    scratch.just("bundle sum").passes().says("Debug for DisjointSets");

    solve_with(&scratch, PRELUDE, &format!("{body} kit::show(&sets);"));
    scratch.write_all(
        "--- kit/Cargo.toml\n[package]\nname = 'kit'\nedition = '2021'
--- kit/src/lib.rs\npub fn show(value: &impl std::fmt::Debug) { eprintln!(\"{value:?}\") }",
    );
    depend(&scratch, "sum", "kit = { path = '../kit' }");
    scratch.compile(&scratch.just("bundle sum --no-verify").passes().out, "2021");
}

#[test]
fn what_is_not_used_is_neither_sent_nor_read() {
    let scratch = sum("a + b");
    let own = "struct Matrix(Vec<i64>); fn is_prime(_: i64) -> bool { true }";
    let body = "let (counts, tree) = (Matrix(Vec::new()), is_prime(a));
        let total = a + b * i64::from(tree) + counts.0.len() as i64;";
    let library = |import: &str| {
        solve_with(&scratch, &format!("{import} {own}"), body);
        let text = scratch.just("bundle sum").passes().out;
        text.split_once("pub mod common {").unwrap().1.to_string()
    };
    let plain = library("use common::{Output, Scanner};");
    // A topic that was parsed would stop the bundler.
    scratch.append("common/src/graphs/mod.rs", "mod gone;");
    solve_with(&scratch, &format!("{PRELUDE} {own}"), body);
    let text = scratch.just("bundle sum --no-verify").passes().out;
    let own_lines = "pub mod prelude {\npub use crate::common::{Output, Scanner};\n}\n";
    let words = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
    let with_prelude = text.split_once("pub mod common {").unwrap().1.replace(own_lines, "");
    assert_eq!(words(&with_prelude), words(&plain));
}

#[test]
fn traits_macros_and_collections_come_without_being_named() {
    let scratch = sum("a + b");
    let body = r#"let mut best = table![0; 2, 1];
        best[BitSet::of(&[0])][0].chmax(a);
        chmax!(best[0][0], best[1][0] + b);
        let mut seen = FastMap::new();
        seen.insert(BinaryHeap::from([Reverse(1)]).len(), 0);
        let degree = Scanner::from("1 2").tree(2).neighbours(0).len();
        debug!(degree);
        out.line(Vec::<Mod998244353>::new());
        let total = best[0][0] + seen[&degree];"#;
    solve_with(&scratch, PRELUDE, body);
    let submission = scratch.just("bundle sum").passes().omits("diagnostic").omits("alias").out;
    scratch.compile(&submission, "2024");
    check_on_the_oldest_compiler(&scratch, &submission);
}

#[test]
fn an_addition_to_the_prelude_needs_no_other_step() {
    let scratch = sum("a + b");
    scratch.append("common/src/prelude.rs", "pub use crate::mine::Plus;\n");
    scratch.append("common/src/lib.rs", "#[doc(alias = \"topic\")]\npub mod mine;\n");
    let plus = |body: &str| {
        let text = format!(
            "pub trait Plus: Into<i64> {{ fn plus(self, other: i64) -> i64 {{ {body} }} }}
            impl Plus for i64 {{}}"
        );
        scratch.write("common/src/mine.rs", text);
    };
    solve_with(&scratch, PRELUDE, "let total = a.plus(b);");
    plus("self.into() + other");
    scratch.just("bundle sum").passes();
    scratch.append("common/src/prelude.rs", "pub use std::fmt::Write;\n");
    let body = "let mut total = String::new(); write!(total, \"{}\", a.plus(b)).unwrap();";
    solve_with(&scratch, PRELUDE, body);
    scratch.just("bundle sum").passes();
    plus("use crate::prelude::*; self.into() + gcd(other, 0)");
    scratch.just("bundle sum").passes();
}

#[test]
fn a_topic_that_no_code_names_still_has_its_effect() {
    let scratch = sum("a + b");
    scratch.append("common/src/lib.rs", "#[doc(alias = \"topic\")]\npub mod mine;\n");
    scratch.append("common/src/prelude.rs", "pub use crate::mine::Taxi;\n");
    let import = "use crate::geometry::Point;";
    let least = "fn min(self, _: Point) -> Point { Point::new(3, 0) }";
    let taxi = "fn taxi(self) -> i64 { 3 }";
    let declare = "macro_rules! declare { ($name:ident, $($body:tt)*) => { pub trait $name: Sized { $($body)* } } }";
    for (topic, total) in [
        (
            format!("pub struct Taxi; impl Point {{ pub {least} }}"),
            "Point::new(a, b).min(Point::new(b, a)).x",
        ),
        (format!("pub struct Taxi; impl Point {{ pub {taxi} }}"), "Point::new(a, b).taxi()"),
        (
            format!("{declare} declare!(Taxi, {taxi}); impl Taxi for Point {{}}"),
            "Point::new(a, b).taxi()",
        ),
    ] {
        scratch.write("common/src/mine.rs", format!("{import} {topic}"));
        solve_with(&scratch, PRELUDE, &format!("let total = {total};"));
        let submission = scratch.just("bundle sum --no-verify").passes().out;
        Ran::of(&mut scratch.command(scratch.compile(&submission, "2021")), "1 2").prints("3\n");
    }
    // Nothing but the compiler's complaint tells that this trait is needed.
    let maker = "pub trait Taxi { fn new() -> i64 { 0 } } impl Taxi for i64 {}";
    scratch.write("common/src/mine.rs", maker);
    solve_with(&scratch, PRELUDE, "let total = a + b + i64::new();");
    scratch.just("bundle sum").passes();
}

#[test]
fn the_compiler_answers_a_usual_name_or_a_wrong_type_with_ours() {
    let scratch = sum("a + b");
    let body = "let total = Dsu::new(2); bfs(); out.line(a < b);";
    solve_with(&scratch, PRELUDE, body);
    let ran =
        scratch.just("test sum").fails().says("`DisjointSets` has a name defined in the doc alias");
    ran.says("`breadth_first` has a name").says("out.yes_no(..)");
}

#[test]
fn a_value_that_is_read_and_never_used_gets_a_warning() {
    let scratch = Scratch::open();
    scratch.just("new --class Slip --stdin").passes();
    scratch.write_all("--- testdata/slip/1.in\n1 2\n--- testdata/slip/1.ans\n1");
    scratch.just("test slip").fails().says("not solved yet").omits("warning");
    let body = "let (n, m): (u8, u8) = input.read(); out.line(n);";
    scratch.replace("slip/src/lib.rs", "todo!()", body);
    scratch.just("test slip").passes().says("unused variable: `m`");
}

#[test]
fn the_compiler_says_what_to_write_after_a_usual_slip() {
    let scratch = sum("a + b");
    for (slip, advice) in [
        ("PrefixSums::new(&vec![a, b]).sum(..)", "give `items.iter().copied()`"),
        ("SumTree::new(&vec![a, b]).len()", "give `items.iter().copied()`"),
        ("MaxTree::new(&vec![a, b]).len()", "give `items.iter().copied()`"),
        ("Graph::new(3)", "::undirected"),
    ] {
        solve_with(&scratch, PRELUDE, &format!("let total = {slip};"));
        scratch.just("test sum").fails().says(advice).omits("private");
    }
}

#[test]
fn views_give_way_when_room_is_short_and_never_change_what_is_printed() {
    let scratch = sum("a + b");
    let body = r#"let (mut tree, matrix) = (SumTree::new([a, b]), Matrix::from_rows(vec![vec![a]]));
        assert_eq!(format!("{matrix:?}"), "[[1]]");
        let total = tree.fold(..);"#;
    solve_with(&scratch, PRELUDE, body);
    let text = scratch.just("bundle sum").passes().says("Debug for RangeTree").out;
    let size = text.len() + text.lines().count();
    scratch.replace(
        "tools/judges.toml",
        "source-limit = 64_000",
        &format!("source-limit = {}", size - 1),
    );
    scratch.just("bundle sum").passes().omits("Debug for RangeTree").omits("to fit");
}

#[test]
fn views_are_blamed_for_a_files_size_only_if_it_compiles_with_them() {
    let scratch = sum("a + b");
    let body = r#"let mut tree = SumTree::new([a, b]);
        assert!(!format!("{tree:?}").is_empty());
        let total = tree.fold(..);"#;
    solve_with(&scratch, PRELUDE, body);
    scratch.replace("tools/judges.toml", "source-limit = 64_000", "source-limit = 111");
    let refusal = scratch.just("bundle sum").fails().err;
    let (before, _) = refusal.split_once(" bytes is over").unwrap();
    let size: usize = before.rsplit(' ').next().unwrap().parse().unwrap();
    scratch.replace("tools/judges.toml", "limit = 111", &format!("limit = {}", size - 1));
    scratch.just("bundle sum").fails().says("It would fit");
    solve_with(&scratch, PRELUDE, &body.replace("tree.fold", "tray.fold"));
    scratch.just("bundle sum").fails().says("`tray`").omits("It would fit");
}
