//! Interactive problems, with solutions and interactors that must earn their verdicts.

use crate::listener::payload;
use end_to_end::Scratch;
use serde_json::json;

/// Finds a number from 1 to 100, unless the interactor's first word tells it to misbehave.
const SOLUTION: &str = r#"
        let how: String = input.read();
        std::fs::write(format!("{how}.pid"), std::process::id().to_string()).unwrap();
        match &*how {
            "silence" => drop(input.line()),
            "exit" => return,
            "unended" => { write!(out, "? 5"); input.line(); }
            "garbage" => writeln!(out, "? five"),
            "sleep" => std::thread::sleep(std::time::Duration::from_secs(60)),
            _ => {}
        }
        let (mut low, mut high) = (1, 100);
        while low < high {
            let middle = if how == "greedy" { low } else { (low + high) / 2 };
            writeln!(out, "? {middle}");
            if input.read::<char>() == '>' { low = middle + 1 } else { high = middle }
        }
        writeln!(out, "! {low}");
        out.flush();
        match &*how {
            "crash" => panic!("too late"),
            "spin" => loop { std::hint::spin_loop() },
            "flood" => loop { eprintln!("{}", "x".repeat(10_000)) },
            _ => {}
        }"#;

const INTERACTOR: &str = r#"
    let (how, secret): (String, i32) = case.read();
    writeln!(out, "{how}");
    out.flush();
    match &*how {
        "slow-judge" => std::thread::sleep(std::time::Duration::from_millis(1500)),
        "judge-panics" => panic!("its own fault"),
        "judge-exits" => std::process::exit(0),
        "judge-hangs" => loop { std::hint::spin_loop() },
        _ => {}
    }
    for _ in 0..=7 {
        match input.read::<(char, i32)>() {
            ('?', guess) => writeln!(out, "{}", if secret > guess { '>' } else { '<' }),
            (_, guess) if guess == secret => return Ok(()),
            (_, guess) => return Err(format!("{guess} is not it")),
        }
    }
    Err("too many queries".into())"#;

fn guessing() -> Scratch {
    let scratch = Scratch::open();
    let mut guess = payload("Guess", 1);
    (guess["interactive"], guess["timeLimit"]) = (json!(true), json!(1000));
    scratch
        .just_with("new -", &guess.to_string())
        .passes()
        .says("with no cases yet")
        .says("it is interactive");
    scratch.just("test guess").fails().says("not solved yet");
    scratch.replace("guess/src/lib.rs", "todo!()", SOLUTION);
    scratch.just("test guess").fails().says("not solved yet");
    scratch.replace("guess/tests/cases.rs", "todo!()", INTERACTOR);
    scratch
}

#[test]
fn each_side_earns_its_verdict() {
    let scratch = guessing();
    let verdicts = [
        ("fine", "accepted"),
        ("slow-judge", "accepted"),
        ("greedy", "wrong answer"),
        ("exit", "wrong answer"),
        ("garbage", "wrong answer"),
        ("silence", "idleness limit"),
        ("unended", "idleness limit"),
        ("sleep", "time limit"),
        ("spin", "time limit"),
        ("crash", "crash"),
        ("flood", "output limit"),
        ("judge-panics", "judge error"),
        ("judge-exits", "judge error"),
        ("judge-hangs", "judge error"),
    ];
    for (how, _) in verdicts {
        scratch.write(&format!("testdata/guess/{how}.in"), format!("{how} 77"));
    }
    let mut ran = scratch.just("test guess").fails();
    for (how, verdict) in verdicts {
        ran = ran.says(&format!("{how} {verdict}"));
    }
    scratch.just("test guess greedy").says("too many queries").says("> ? 7 < > > ? 8");
    scratch.just("test guess unended").says("< unended > ? 5 (no line end)");
    #[cfg(target_os = "linux")]
    for how in ["silence", "sleep", "spin", "flood"] {
        assert!(crate::verdicts::processes::is_gone(&scratch.read(&format!("guess/{how}.pid"))));
    }
}

#[test]
fn stress_case_run_and_bundle_all_use_the_interactor() {
    let scratch = guessing();
    scratch.just_with("case guess", "fine 30").passes().says("testdata/guess/mine-1.in");
    scratch.just("bundle guess").passes().says("1 of 1 cases passed");
    scratch
        .just_with("run guess", &format!("fine {}", "< ".repeat(7)))
        .passes()
        .says("? 50")
        .says("! 1");

    scratch.replace(
        "guess/tests/stress.rs",
        "todo!()",
        "format!(\"fine {}\", random.range(1..=100))",
    );
    scratch.just("stress guess --runs 30").passes().omits("not checked");
    scratch.replace("guess/src/lib.rs", "(1, 100)", "(1, 90)");
    scratch
        .just("stress guess --seed 1")
        .fails()
        .says("input: fine 91")
        .says("> ! 90")
        .says("found-1.in");
    assert!(!scratch.has("testdata/guess/found-1.out"));
    scratch.just("bundle guess").fails().says("90 is not it");

    scratch.replace(
        "guess/tests/cases.rs",
        "case: &mut Scanner,",
        "case: &mut Scanner, answer: &mut Scanner,",
    );
    scratch.replace(
        "guess/tests/cases.rs",
        "for _ in",
        "let secret: i32 = answer.read(); for _ in",
    );
    scratch.just("test guess").fails().says("no expected output");
    scratch.write_all("--- testdata/guess/mine-1.ans\n30\n--- testdata/guess/found-1.ans\n90");
    scratch.just("test guess").passes().says("2 of 2 accepted");
}

#[test]
fn an_outside_interactor_is_called_by_either_convention() {
    let scratch = crate::sum("a + b");
    // `$1` is the input by both conventions. The solution never flushes.
    scratch.write("sum/talk.sh", "cat \"$1\"; read said; echo \"$said\" > \"$2\"; [ \"$said\" = 3 ] && exit $RIGHT; echo no >&2; exit $WRONG");
    let manifest = scratch.read("sum/Cargo.toml");
    for (protocol, right, wrong) in [("testlib", 0, 1), ("kattis", 42, 43)] {
        scratch.write("sum/Cargo.toml", &manifest);
        let command = format!("['env', 'RIGHT={right}', 'WRONG={wrong}', 'sh', 'talk.sh']");
        scratch.set(
            "sum",
            &format!("interactor = {{ command = {command}, protocol = '{protocol}' }}"),
        );
        scratch.write("testdata/sum/2.in", "2 2\n");
        scratch
            .just("test sum")
            .fails()
            .says("1 accepted")
            .says("2 wrong answer")
            .says("rejects it: no")
            .says("< 2 2 > 4");
        assert_eq!(scratch.read("testdata/sum/1.ans"), "3\n");
    }
    scratch.replace("sum/Cargo.toml", "'kattis'", "'testlib'");
    scratch.just("test sum").fails().says("2 judge error");
    scratch.write("sum/Cargo.toml", &manifest);
    scratch.set("sum", "interactive = true");
    scratch.just("test sum").fails().says("not solved yet").says("has no interactor");
}
