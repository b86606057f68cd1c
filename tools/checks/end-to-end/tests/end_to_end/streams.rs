//! `input` and `out` beside std's own streams. The one case misses the branch that matters.

use crate::sum;
use end_to_end::{Ran, Scratch};

/// Gives `sum` this body for any input but its case, and checks each way of running it.
#[track_caller]
fn check(scratch: &Scratch, body: &str, input: &str, output: &str) -> String {
    let code = format!(
        "#![allow(unused)]
use common::prelude::*;
pub fn solve(input: &mut Scanner, out: &mut Output) {{
    let n: usize = input.read();
    if n == 1 {{
        return out.line(n + input.read::<usize>());
    }}
    {body}
}}\n"
    );
    scratch.write("sum/src/lib.rs", code);
    scratch.write("other/1.in", input);
    scratch.write("other/1.out", output);
    scratch.just("test sum --cases other").passes();
    scratch.just_with("run sum", input).passes().prints(output);
    let submission = scratch.just("bundle sum").passes().out;
    Ran::of(&mut scratch.command(scratch.compile(&submission, "2024")), input)
        .passes()
        .prints(output);
    submission
}

const KEEPS_ITS_BUFFER: &str = "const BUFFER_BYTES: usize = 1 << 17;\n\nthread_local!";
const HALVES: &str =
    "for n in input.vec::<i32>(n) { if n % 2 == 1 { ODD; continue; } out.line(n / 2); }";

#[test]
fn what_is_printed_beside_out_keeps_its_place() {
    let scratch = sum("");
    let halves = |odd| check(&scratch, &HALVES.replace("ODD", odd), "3\n4 5 6\n", "2\n-1\n3\n");
    let submission = halves(r#"println!("-1")"#);
    assert!(submission.contains(KEEPS_ITS_BUFFER), "{submission}");
    Ran::of(scratch.command("cargo").args(["run", "-q", "-p", "sum"]), "3\n4 5 6\n")
        .prints("2\n-1\n3\n");
    halves(r#"std::print!("{}", { write!(out, "-"); 1 }); println!()"#);
    halves(r#"{ use std::io::Write; writeln!(std::io::stdout(), "-1").unwrap() }"#);
    halves(r#"std::thread::spawn(|| println!("-1")).join().unwrap()"#);

    halves(r#"Output::new(std::io::stdout()).line(-1)"#);
    halves(r#"macro_rules! print { ($x:expr) => { out.line($x) } } print!(-1)"#);
    halves(r#"macro_rules! say { ($($a:tt)*) => { println!($($a)*) } } print!("-1"); say!()"#);

    scratch.write("common/src/mine.rs", r#"pub fn refuse() { println!("-1") }"#);
    scratch.append("common/src/lib.rs", "pub mod mine;");
    halves("common::mine::refuse()");
    let plain = halves(r#"use std::io::{stdin, stdout}; eprintln!("odd"); out.line(-1)"#);
    assert!(!plain.contains("after_output") && plain.contains(KEEPS_ITS_BUFFER), "{plain}");
}

#[test]
fn an_exit_loses_no_output_and_debug_no_effect() {
    let scratch = sum("");
    for exit in ["std::process::exit(0)", "use std::process::exit as quit; quit(0)"] {
        check(&scratch, &format!("out.line(-1); {exit};"), "2", "-1\n");
    }
    let midway =
        "out.indices((0..5).inspect(|&i| if i == n { println!(); std::process::exit(0) }))";
    check(&scratch, midway, "2", "1 2\n");
    check(&scratch, "let mut v = vec![1, 2]; debug!(v.pop()); out.line(v);", "2", "1\n");
}

#[test]
fn a_named_file_loses_nothing_to_an_exit_and_takes_no_println() {
    let scratch = sum("{ out.line(a + b); std::process::exit(0) as u8 }");
    scratch.set("sum", "output-file = 'out.txt'");
    scratch.write(
        "sum/src/main.rs",
        r#"fn main() { common::run_files(None, Some("out.txt"), sum::solve) }"#,
    );
    scratch.just("test sum").passes();
    scratch.just("bundle sum").passes();
    scratch.replace("sum/src/lib.rs", "out.line", "let _ = std::io::stdout(); out.line");
    scratch.just("bundle sum").passes();
    scratch.replace("sum/src/lib.rs", "out.line", "if a == 9 { println!() } out.line");
    scratch.just("test sum").fails().says("sum/src/lib.rs:3: this prints to the screen");
}

#[test]
fn standard_input_goes_on_where_the_scanner_stopped() {
    let scratch = sum("");
    let body = "for _ in 0..n {
        let mut line = String::new();
        assert!(!input.at_end());
        std::io::stdin().read_line(&mut line).unwrap();
        out.line((line.trim(), input.read::<i32>()));
    }";
    check(&scratch, body, "2 \r\na b\r\n5\nc\n6", "a b 5\nc 6\n");
}

#[test]
fn a_solution_that_only_prints_is_sent_as_it_is_written() {
    let scratch = sum("");
    let body = r#"println!("{}", input.read::<i32>() + input.read::<i32>())"#;
    let head = "pub fn solve(input: &mut common::Scanner, _: &mut common::Output)";
    scratch.write("sum/src/lib.rs", format!("{head} {{ {body} }}"));
    scratch.just("bundle sum").passes().says(body);
}

#[test]
fn a_second_buffer_is_refused_only_beside_out() {
    let scratch = sum("");
    let code = r#"use std::io::{stdout, BufWriter, Write};
pub fn solve(input: &mut common::Scanner, out: &mut common::Output) {
    let mut own = BufWriter::new(stdout());
    let (a, b): (u8, u8) = input.read();
    if a == 1 { writeln!(own, "{}", a + b).unwrap() } else { out.line(0) }
}"#;
    scratch.write("sum/src/lib.rs", code);
    scratch.just("test sum").fails().says("sum/src/lib.rs:3:").says("`writeln!(out, ..)`");
    scratch.replace("sum/src/lib.rs", "out.line(0)", "own.flush().unwrap()");
    scratch.just("bundle sum").passes();
}

#[test]
fn a_crate_that_the_judge_provides_reads_as_it_does_there() {
    let scratch = sum("");
    scratch.set("sum", "judge = 'atcoder'");
    crate::bundling::depend(&scratch, "sum", "proconio = '0.5'");
    scratch.write_all(
        r#"--- sum/src/lib.rs
pub fn solve(_: &mut common::Scanner, _: &mut common::Output) {
    println!("{}", proconio::read_value!(u8) + 1);
}
--- sum/tests/cases.rs
use common::{Output, Scanner};
judge::cases!(sum::solve, interactor = talk);
fn talk(_: &mut Scanner, input: &mut Scanner, out: &mut Output) -> bool {
    out.line(1);
    input.read::<u8>() == 2
}"#,
    );
    for command in ["test sum", "bundle sum"] {
        let ran = scratch.just(command).fails().says("idleness limit");
        ran.says("sum/src/lib.rs:2:").says("write `input_interactive!");
    }
    let advised = "{ proconio::input_interactive! { n: u8 } n }";
    scratch.replace("sum/src/lib.rs", "proconio::read_value!(u8)", advised);
    scratch.just("bundle sum").passes();
}
