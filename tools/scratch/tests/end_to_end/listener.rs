//! Payloads and the listener, on loopback.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use scratch::{Ran, Scratch};
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};
use xtask::listen::request;

const HEADERS: &str = "Host: localhost:10043\r\nContent-Type: application/json";

fn scratch() -> Scratch {
    Scratch::open().with_xtask(env!("CARGO_BIN_EXE_xtask"))
}

fn payload(name: &str, contest: u32) -> Value {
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

struct Listener(Child, String, #[allow(dead_code)] BufReader<ChildStdout>);

impl Listener {
    fn start(scratch: &Scratch) -> Self {
        let mut listen = scratch.recipe(&["listen", "--port", "0"]);
        let mut child = listen.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut output, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        output.read_line(&mut line).unwrap();
        Self(child, line.split([' ', ';']).nth(2).unwrap().to_string(), output)
    }

    fn send(&self, request: &str) -> u16 {
        let (mut stream, mut reply) = (TcpStream::connect(&self.1).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].parse().unwrap()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
fn post_solve_test_bundle_paste() {
    let scratch = scratch();
    let listener = Listener::start(&scratch);
    assert!(listener.1.starts_with("127.0.0.1:"));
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
    let scratch = scratch();
    let listener = Listener::start(&scratch);
    let mut stalled = TcpStream::connect(&listener.1).unwrap();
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
    let mut problems =
        judge::workspace::Workspace { root: scratch.root.clone() }.problems().unwrap();
    problems.sort();
    assert_eq!(
        problems,
        ["a", "a-round-2", "b-ezh", "c-sushi", "p4-keys", "test-problem", "x-name"]
    );
    scratch.cargo("clippy -p x-name -p p4-keys -- -D warnings").passes();
}

#[test]
fn what_cannot_be_judged_never_passes_but_can_be_bundled() {
    let scratch = scratch();
    let mut payloads = ["Chat", "Files", "Bare"].map(|name| payload(name, 1));
    payloads[0]["interactive"] = json!(true);
    payloads[1]["input"] = json!({ "type": "file", "fileName": "in.txt" });
    payloads[2]["tests"] = json!([]);
    scratch.write("contest.json", json!(payloads).to_string());
    scratch
        .just("new contest.json")
        .passes()
        .says("it is interactive")
        .says("named files [\"in.txt\"]")
        .says("no samples");
    for (name, why) in
        [("chat", "cannot be judged"), ("files", "cannot be judged"), ("bare", "no cases")]
    {
        scratch.replace(&format!("{name}/src/lib.rs"), "todo!()", "out.list([6]);");
        scratch.just(&format!("test {name}")).fails().says(why);
        scratch.just(&format!("bundle {name}")).fails().prints("");
        scratch.just(&format!("bundle {name} --no-cases")).passes().says("NO cases run");
    }
}

proptest! {
    #![proptest_config(scratch::seeded())]

    #[test]
    fn a_request_is_read_whole_or_refused(body: String, cut: prop::sample::Index, noise: u8) {
        let mut bytes = post(HEADERS, &body).into_bytes();
        let read = |bytes: &[u8]| request::read(Cursor::new(bytes.to_vec()));
        let at = cut.index(bytes.len());
        prop_assert_eq!(read(&bytes), Ok(body.clone().into_bytes()));
        prop_assert!(read(&bytes[..at]).is_err());
        bytes[at] = noise;
        prop_assert!(read(&bytes).map_or(true, |read| read.len() <= body.len()));
    }
}
