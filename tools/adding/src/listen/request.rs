//! Reads one HTTP request, and refuses any that the browser extension would not send.
//!
//! `httparse` does the parsing. The small server crates have no deadline for a stalled client, and
//! `tiny_http` allocates whatever length a refused request claims.

use crate::new::MAX_SOURCE;
use std::io::{BufRead, BufReader, Read, Write};

const MAX_HEAD: u64 = 16 << 10;

/// An HTTP status, with the reason in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply(pub u16, pub String);

fn require(holds: bool, status: u16, reason: &str) -> Result<(), Reply> {
    holds.then_some(()).ok_or_else(|| Reply(status, reason.to_string()))
}

/// The body of an acceptable request. The body of any other is not read.
pub fn read(stream: impl Read + Write) -> Result<Vec<u8>, Reply> {
    let stalled = |_| Reply(408, "the request stalled".to_string());
    let (mut stream, mut head) = (BufReader::new(stream), Vec::new());
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        let room = MAX_HEAD - head.len() as u64;
        require(room > 0, 431, "the headers are too long")?;
        let count = stream.by_ref().take(room).read_until(b'\n', &mut head).map_err(stalled)?;
        require(count > 0, 400, "the request is cut short")?;
    }
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    require(
        request.parse(&head).is_ok_and(|status| status.is_complete()),
        400,
        "this is not HTTP",
    )?;
    let all = |name: &'static str| {
        let named =
            request.headers.iter().filter(move |header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| String::from_utf8_lossy(header.value).trim().to_lowercase())
    };
    // A header that comes twice is joined, and then matches nothing.
    let one = |name| all(name).collect::<Vec<_>>().join("\n");

    require(is_loopback(&one("host")), 403, "the Host is not localhost")?;
    let is_extension = |origin: String| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    require(all("origin").all(is_extension), 403, "the Origin is a web page, not an extension")?;
    require(request.method == Some("POST"), 405, "only POST is served")?;
    require(request.path == Some("/"), 404, "only / is served")?;
    let is_json = one("content-type").split(';').next().map(str::trim) == Some("application/json");
    require(is_json, 415, "the Content-Type is not application/json")?;
    let length = one("content-length");
    require(
        !length.is_empty() && one("transfer-encoding").is_empty(),
        411,
        "a Content-Length is needed",
    )?;
    require(
        length.bytes().all(|byte| byte.is_ascii_digit()),
        400,
        "the Content-Length is no number",
    )?;
    let length = length.parse().unwrap_or(u64::MAX);
    require(length <= MAX_SOURCE, 413, "the body is too large")?;

    if one("expect") == "100-continue" {
        stream.get_mut().write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(stalled)?;
    }
    let mut body = Vec::new();
    stream.take(length).read_to_end(&mut body).map_err(stalled)?;
    require(body.len() as u64 == length, 400, "the body is cut short")?;
    Ok(body)
}

/// A page whose own name resolves to this machine still sends that name as the Host.
fn is_loopback(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    ["localhost", "127.0.0.1", "[::1]"].contains(&name.map_or(host, |(name, _)| name))
}
