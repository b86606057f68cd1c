//! Payloads and the listener, on loopback.

use end_to_end::{eventually, Ran, Scratch, Started};
use pretty_assertions::assert_eq;
use serde_json::{json, Value};
use std::io::{Read, Write};
use std::net::TcpStream;

const HEADERS: &str = "Host: localhost:10043\r\nContent-Type: application/json";

pub fn payload(name: &str, contest: u32) -> Value {
    json!({
        "name": name, "group": format!("Site - Round {contest}"), "url": format!("https://example.com/{contest}/{name}"),
        "interactive": false, "memoryLimit": 128, "timeLimit": 1500,
        "tests": [{ "input": "3\n1 2 3\n", "output": "6\n" }],
        "input": { "type": "stdin" }, "output": { "type": "stdout" }, "batch": { "id": "b", "size": 1 },
    })
}

fn post(headers: &str, body: &str) -> String {
    format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

struct Listener {
    address: String,
    _running: Started,
}

impl Listener {
    fn start(command: std::process::Command) -> Self {
        let running = Started::of(command);
        let said = running.until("listening on");
        let address = said.split_once("listening on ").unwrap().1.split(';').next().unwrap();
        Self { address: address.to_string(), _running: running }
    }

    fn send(&self, request: &str) -> u16 {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].parse().unwrap()
    }
}

#[test]
fn post_solve_test_bundle_paste() {
    let scratch = Scratch::open();
    let listener = Listener::start(scratch.recipe(&["listen", "--port", "0"]));
    assert!(listener.address.starts_with("127.0.0.1:"));
    let request = post(
        &format!("{HEADERS}\r\nOrigin: moz-extension://abc"),
        &payload("A. Sum", 1).to_string(),
    );
    assert_eq!(listener.send(&request), 200);
    assert!(scratch.read("a-sum/src/lib.rs").contains("https://example.com/1/A. Sum"));
    assert!(scratch
        .read("a-sum/Cargo.toml")
        .contains("time-limit-ms = 1500\nmemory-limit-mb = 128\n"));
    scratch.just("test a-sum").fails().says("sample-1 not solved yet");

    let body =
        r#"let n = input.read(); writeln!(out, "{}", input.vec::<i64>(n).iter().sum::<i64>());"#;
    scratch.replace("a-sum/src/lib.rs", "todo!()", body);
    assert_eq!(listener.send(&request), 200);
    scratch.just("test").passes().says("a-sum: 1 of 1 accepted").omits("a-sum-");
    let submission = scratch.just("bundle a-sum").passes().omits("Literal").omits("byte_grid").out;
    Ran::of(&mut scratch.command(scratch.compile(&submission, "2024")), "3\n1 2 3\n")
        .passes()
        .prints("6\n");
}

#[test]
fn a_burst_lands_whole_despite_bad_and_stalled_requests() {
    let scratch = Scratch::open();
    let listener = Listener::start(scratch.recipe(&["listen", "--port", "0"]));
    let mut stalled = TcpStream::connect(&listener.address).unwrap();
    stalled.write_all(b"POST / HTTP/1.1\r\nHo").unwrap();

    let body = payload("Refused", 1).to_string();
    for (request, status) in [
        (post(&HEADERS.replace("application/json", "text/plain"), &body), 415),
        (post(&format!("{HEADERS}\r\nOrigin: https://example.com"), &body), 403),
        (post(&format!("{HEADERS}\r\nOrigin: null"), &body), 403),
        (post(&HEADERS.replace("localhost", "localhost.example.com"), &body), 403),
        (post(HEADERS, &body).replace("POST", "PUT"), 405),
        (post(HEADERS, "").replace("Length: 0", "Length: 99999999999999999999999"), 413),
        (post(HEADERS, "{\"name\":"), 400),
        (post(&format!("{HEADERS}\r\nX: {}", "x".repeat(20_000)), &body), 431),
        ("hello\n\n".to_string(), 400),
    ] {
        assert_eq!(listener.send(&request), status, "{request:.200}");
    }

    let titles = ["A", "B. Ёж", "C - すし", "4 Keys", "../../x\"\n]\u{202e}{{name}}", "Test"];
    std::thread::scope(|scope| {
        for title in titles {
            scope.spawn(|| {
                assert_eq!(listener.send(&post(HEADERS, &payload(title, 1).to_string())), 200)
            });
        }
    });
    assert_eq!(listener.send(&post(HEADERS, &payload("A", 2).to_string())), 200);
    let problems = scratch.problems();
    assert_eq!(
        problems,
        ["a", "a-round-2", "b-ezh", "c-sushi", "p4-keys", "test-problem", "x-name"]
    );
    scratch.cargo("clippy -p x-name -p p4-keys -- -D warnings").passes();
}

#[test]
fn it_groups_a_contest_and_opens_each_new_solution() {
    let scratch = Scratch::open();
    scratch.write("editor.sh", "echo \"$1 $2\" >> opened");
    let mut listen = scratch.recipe(&["listen", "--port", "0", "--in", "round-7", "--open"]);
    listen.env("VISUAL", "sh editor.sh 'a flag'");
    let listener = Listener::start(listen);
    assert_eq!(listener.send(&post(HEADERS, &payload("A. Sum", 7).to_string())), 200);
    let opened = eventually("the editor", || {
        Some(scratch.has("opened").then(|| scratch.read("opened"))?)
            .filter(|text| text.ends_with('\n'))
    });
    assert!(
        opened.starts_with("a flag /") && opened.ends_with("/round-7/a-sum/src/lib.rs\n"),
        "{opened}"
    );
    let mut listen = scratch.recipe(&["listen", "--open"]);
    Ran::of(listen.env_remove("VISUAL").env_remove("EDITOR"), "")
        .fails()
        .says("set VISUAL or EDITOR");
}

#[test]
fn a_problem_with_no_samples_never_passes_but_can_be_bundled_once_solved() {
    let scratch = Scratch::open();
    let mut bare = payload("Bare", 1);
    bare["tests"] = json!([]);
    scratch.just_with("new -", &bare.to_string()).passes().says("no samples");
    scratch.just("bundle bare --no-cases").fails().prints("").says("not solved yet");
    scratch.replace("bare/src/lib.rs", "todo!()", "out.list([6]);");
    scratch.just("test bare").fails().says("no cases");
    scratch.just("bundle bare").fails().prints("");
    scratch.just("bundle bare --no-cases").passes().says("NO cases run");
}
