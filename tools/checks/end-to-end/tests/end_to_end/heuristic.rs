//! A heuristic contest's tools, with scripts that behave as its `vis` and `tester` do.

use end_to_end::Scratch;

/// The score is the output's number. Its message quotes an invalid output.
const VIS: &str = r#"[ $# = 2 ] || { echo "Usage: vis <input> <output>" >&2; exit 0; }
echo > vis.html
if grep -qvx '[0-9]*' "$2"; then cat "$2"; echo 'Score = 0'; else echo "Score = $(cat "$2")"; fi"#;

/// It asks one question, and takes the answer for the score. It neither waits for the solution nor
/// minds how that ends, once it has answered.
const TESTER: &str = r#"import subprocess, sys
solution = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
print(sys.stdin.read().strip(), file=solution.stdin, flush=True)
answer = solution.stdout.readline().strip()
print(answer)
if answer.isdigit():
    print(f"Score = {answer}", file=sys.stderr)
elif solution.poll():
    sys.exit(1)
else:
    solution.kill()
    print(f"Parse error: {answer}\nScore = 0", file=sys.stderr)
"#;

/// A problem whose inputs are 10 and 1000.
fn contest(settings: &str) -> Scratch {
    let scratch = Scratch::open();
    scratch.problem("ahc", "Scanner");
    scratch.set("ahc", settings);
    scratch.write("ahc/vis.sh", VIS);
    scratch.write("ahc/tester.py", TESTER);
    scratch.write_all("--- testdata/ahc/in/0000.txt\n10\n--- testdata/ahc/0001.txt\n1000");
    scratch
}

fn solve(scratch: &Scratch, body: &str) {
    let code = format!(
        "#[allow(unused)] pub fn solve(input: &mut common::Scanner, out: &mut common::Output) {{
            let n: u64 = input.read(); {body} }}"
    );
    scratch.write("ahc/src/lib.rs", code);
}

const CHECKER: &str = "checker = { command = ['sh', 'vis.sh'], protocol = 'atcoder' }";

#[test]
fn vis_scores_each_case_and_runs_are_ranked_by_their_shares() {
    let scratch = contest(&format!("score = 'lowest'\n{CHECKER}"));
    solve(&scratch, "out.line(n);");
    scratch.just("bundle ahc").passes().says("2 of 2 cases passed");
    assert!(!scratch.has("ahc/best-scores.txt") && !scratch.has("ahc/.score-history"));
    scratch
        .just("test ahc")
        .passes()
        .says("total 1010, the first; relative 100.00%")
        .omits("warning");

    // The total gets worse, but the run is ranked above the first.
    solve(&scratch, "out.line(if n == 10 { 2 } else { 1250 });");
    let ran = scratch.just("test ahc").passes().says("score 1250, worse than 1000 (80.00%)");
    ran.says("total 1252, worse than 1010; relative 90.00%").says("ago 60.00% total 1010");
    assert_eq!(scratch.read("target/outputs/ahc/out/0000.txt"), "2\n");

    let best = scratch.read("ahc/best-scores.txt");
    solve(&scratch, "if n == 10 { out.line(\"Score = 1\") } else { out.line(n) }");
    scratch.just("test ahc").fails().says("1 wrong answer").says("relative 50.00%");
    assert_eq!(scratch.read("target/outputs/ahc/out/0000.txt"), "Score = 1\n");
    assert_eq!(scratch.read("ahc/best-scores.txt"), best);

    scratch.write("testdata/ahc/err/0000.txt", "a log");
    scratch.just("test ahc").fails().says("1 of 2 accepted").omits("is not run");

    scratch.write("ahc/.score-history", "\n<<<<<<<");
    scratch.just("test ahc").fails().says(".score-history:2");
}

#[test]
fn vis_never_accepts_an_output_that_it_has_not_scored() {
    let scratch = contest(CHECKER);
    solve(&scratch, "if n == 10 { out.line('x') } else { out.line(n) }");
    scratch.just("test ahc").fails().says("1 of 2 accepted, 1 wrong answer");
    scratch.write("ahc/vis.sh", "");
    scratch.just("test ahc").fails().says("2 judge error").says("no `Score = N`");
    scratch.write("ahc/vis.sh", VIS);
    scratch.write("testdata/ahc/out/0000.txt", "1");
    scratch.replace("ahc/Cargo.toml", "'atcoder'", "'testlib'");
    scratch.just("test ahc").fails().says("judge error").says("protocol = \"atcoder\"");
}

#[test]
fn under_a_tester_each_side_earns_its_verdict() {
    let interactor = "interactor = { command = ['python3', 'tester.py'], protocol = 'atcoder' }";
    let scratch = contest(&format!("score = 'highest'\n{interactor}"));
    scratch.replace("ahc/Cargo.toml", "2000", "1000");
    solve(&scratch, "out.line(n); out.flush(); eprint!(\"Score = 99999\");");
    scratch.just("test ahc").passes().says("total 1010, the first");
    assert_eq!(scratch.read("target/outputs/ahc/0001.txt"), "1000\n");
    scratch.just("bundle ahc").passes().says("2 of 2 cases passed");
    let generator = "judge::stress!(|_: &mut judge::Random, size: usize| size.to_string());";
    scratch.write("ahc/tests/stress.rs", generator);
    scratch.just("stress ahc --runs 4").passes().says("no failure");

    let answer = "out.line(n + 1); out.flush();";
    for (body, verdict) in [
        ("eprintln!(\"trying\"); out.line('x'); input.line();", "Score = 0 standard error: trying"),
        ("eprintln!(\"Score = 5\"); panic!()", "crash"),
        ("todo!()", "not solved yet"),
        ("input.line(); input.line();", "time limit"),
        (&format!("{answer} panic!()"), "crash"),
        (&format!("{answer} loop {{}}"), "time limit"),
        (&format!("std::hint::black_box(vec![1_u8; 300 << 20]); {answer}"), "memory limit"),
    ] {
        solve(&scratch, body);
        scratch.just("test ahc 0000").fails().says(verdict).omits("better than");
    }
    scratch.write("ahc/tester.py", "import sys; print('Score = 7', file=sys.stderr)");
    scratch.just("test ahc").fails().says("2 judge error");
}

#[test]
fn an_icpc_testing_tool_works_as_the_manual_says() {
    let page = include_str!("../../../../../docs/interactive.md");
    let scratch =
        contest("interactor = { command = ['python3', 'icpc.py'], protocol = 'atcoder' }");
    scratch.write(
        "ahc/icpc.py",
        page.split("```python\n").nth(1).unwrap().split("```").next().unwrap(),
    );
    let tool = r#"import subprocess, sys
question = open(sys.argv[2]).read()
answer = subprocess.run(sys.argv[3:], input=question, capture_output=True, text=True).stdout
sys.exit(0 if answer == question else "that is not it")"#;
    scratch.write("ahc/testing_tool.py", tool);
    solve(&scratch, "out.line(n.min(50));");
    scratch.just("test ahc").fails().says("1 of 2 accepted, 1 wrong answer").says("that is not it");
    scratch.write("ahc/testing_tool.py", "import no_such_module");
    scratch.just("test ahc").fails().says("2 judge error");
}
