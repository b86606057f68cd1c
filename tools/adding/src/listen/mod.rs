//! `just listen`: makes a crate of each problem that Competitive Companion posts.

pub mod request;

use crate::new::{self, payload, Folder, Outcome};
use anyhow::{anyhow, bail, Result};
use lexopt::prelude::*;
use request::Reply;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, Shutdown, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};
use workspace::cli::Recipe;
use workspace::{editor, Workspace};

pub const RECIPE: Recipe = Recipe {
    name: "listen",
    usage: "usage: just listen [--in FOLDER] [--open] [--port N]",
    run: command,
};

/// The extension posts to all of its default ports, so one is enough.
const PORTS: [u16; 3] = [10043, 10045, 27121];
/// How long a client has to send its whole request.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Where problems go.
struct Destination<'a> {
    workspace: &'a Workspace,
    folder: Folder,
    /// Takes the solutions to open, if they are to be opened.
    editor: Option<Sender<PathBuf>>,
}

fn command(workspace: &Workspace, mut parser: lexopt::Parser) -> Result<ExitCode> {
    let mut ports = PORTS.to_vec();
    let mut destination = Destination { workspace, folder: Folder::default(), editor: None };
    while let Some(argument) = parser.next()? {
        match argument {
            Long("port") => ports = vec![parser.value()?.parse()?],
            Long("in") => {
                destination.folder = Folder::parse(workspace, &parser.value()?.string()?)?
            }
            Long("open") => destination.editor = Some(start_opening()?),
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
    let destination = &destination;
    thread::scope(|scope| {
        for listener in &listeners {
            scope.spawn(move || {
                for stream in listener.incoming() {
                    let served = stream.and_then(|stream| {
                        thread::Builder::new().spawn_scoped(scope, || serve(destination, stream))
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

/// Opens files one after another, as two editors cannot share a terminal.
fn start_opening() -> Result<Sender<PathBuf>> {
    editor::command(Path::new(""))?;
    let (sender, files) = mpsc::channel::<PathBuf>();
    thread::spawn(move || {
        for file in files {
            if let Err(error) = editor::command(&file).and_then(|mut editor| Ok(editor.status()?)) {
                eprintln!("warning: cannot start the editor: {error:#}");
            }
        }
    });
    Ok(sender)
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

fn serve(destination: &Destination, stream: TcpStream) {
    let mut client = Client { stream, deadline: Instant::now() + TIMEOUT };
    let received = request::read(&mut client).and_then(|body| receive(destination, &body));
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

fn receive(destination: &Destination, body: &[u8]) -> Result<Reply, Reply> {
    let refusal = |status| move |error: anyhow::Error| Reply(status, format!("{error:#}"));
    let drafts = text::decode(body).and_then(|json| payload::read(&json)).map_err(refusal(400))?;
    let outcomes = new::make(destination.workspace, &drafts, &destination.folder, None)
        .map_err(refusal(500))?;
    for outcome in &outcomes {
        if let (Outcome::Made(member), Some(editor)) = (outcome, &destination.editor) {
            let _ = editor.send(member.folder.join("src/lib.rs"));
        }
    }
    if outcomes.contains(&Outcome::Failed) {
        return Err(Reply(500, "the crate could not be made".to_string()));
    }
    Ok(Reply(200, "received".to_string()))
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
