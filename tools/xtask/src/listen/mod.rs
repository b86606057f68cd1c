//! `just listen`: makes a crate of each problem that Competitive Companion posts.

pub mod request;

use crate::new::{self, payload, Outcome};
use anyhow::{anyhow, bail, Result};
use judge::text;
use judge::workspace::Workspace;
use lexopt::prelude::*;
use request::Reply;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

pub const USAGE: &str = "usage: just listen [--port N]";

/// The extension posts to all of its default ports, so one is enough.
const PORTS: [u16; 3] = [10043, 10045, 27121];
/// How long a client has to send its whole request.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn command(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let mut ports = PORTS.to_vec();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("port") => ports = vec![parser.value()?.parse()?],
            _ => bail!(argument.unexpected()),
        }
    }
    let bound = ports.iter().map(|&port| bind(port));
    let listeners = first_success(bound).map_err(|error| {
        anyhow!("cannot listen on {ports:?}: {error}; choose a free port with --port")
    })?;
    println!(
        "listening on {}; click Competitive Companion's button, and Ctrl-C when done",
        listeners[0].local_addr()?
    );
    thread::scope(|scope| {
        for listener in &listeners {
            scope.spawn(move || {
                for stream in listener.incoming() {
                    let served = stream.and_then(|stream| {
                        thread::Builder::new().spawn_scoped(scope, || serve(workspace, stream))
                    });
                    if served.is_err() {
                        // Out of threads or descriptors, until stalled clients are timed out.
                        thread::sleep(Duration::from_millis(100));
                    }
                }
            });
        }
    });
    Ok(ExitCode::SUCCESS)
}

fn first_success<T>(mut tries: impl Iterator<Item = io::Result<T>>) -> io::Result<T> {
    let mut error = ErrorKind::AddrNotAvailable.into();
    tries.find_map(|tried| tried.map_err(|latest| error = latest).ok()).ok_or(error)
}

/// `localhost` may mean either loopback address, so this takes IPv6 too where there is one.
fn bind(port: u16) -> io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => Err(error),
        second => Ok([first].into_iter().chain(second).collect()),
    }
}

fn serve(workspace: &Workspace, stream: TcpStream) {
    let mut client = Client { stream, deadline: Instant::now() + PATIENCE };
    let received = request::read(&mut client).and_then(|body| receive(workspace, &body));
    let Reply(status, reason) = received
        .inspect_err(|Reply(_, reason)| eprintln!("refused a request: {reason}"))
        .unwrap_or_else(|refusal| refusal);
    let head = format!(
        "HTTP/1.1 {status} \r\nConnection: close\r\nContent-Type: text/plain; charset=utf-8"
    );
    let _ = client.write_all(
        format!("{head}\r\nContent-Length: {}\r\n\r\n{reason}\n", reason.len() + 1).as_bytes(),
    );
    // Closing with input unread would reset the connection, and the client would miss the reply.
    let _ = client.stream.shutdown(Shutdown::Write);
    let _ = io::copy(&mut client, &mut io::sink());
}

fn receive(workspace: &Workspace, body: &[u8]) -> Result<Reply, Reply> {
    let refusal =
        |status| move |error: anyhow::Error| Reply(status, text::clip(&format!("{error:#}"), 300));
    let drafts = text::decode(body).and_then(|json| payload::read(&json)).map_err(refusal(400))?;
    match new::make(workspace, &drafts, None).map_err(refusal(500))?.contains(&Outcome::Failed) {
        false => Ok(Reply(200, "received".to_string())),
        true => Err(Reply(500, "the crate could not be made".to_string())),
    }
}

/// A connection with one deadline for all reading, which a slow drip cannot put off.
struct Client {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Client {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A time-out of zero is an error, which is just what is wanted once the time is up.
        self.stream
            .set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

impl Write for Client {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
