//! Carries what a solution and its interactor say to each other, and keeps the end of it.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::{mpsc, Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;
use text::clip;

const CHUNK_BYTES: usize = 1 << 16;
/// How many of the last writes are kept, and how many of the last bytes of each.
const KEPT_CHUNKS: usize = 256;
const KEPT_BYTES: usize = 2048;
const SHOWN_LINES: usize = 12;
const SHOWN_WIDTH: usize = 160;
/// How long the last words may take to arrive once both programs have ended.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Solution,
    Interactor,
}

#[derive(Default)]
pub(super) struct Transcript {
    chunks: VecDeque<(Side, Vec<u8>)>,
    is_truncated: bool,
    /// How many bytes each side has written.
    written: [u64; 2],
    /// Who first closed its output. It is noted before the other side can learn of it.
    pub first_to_end: Option<Side>,
}

impl Transcript {
    pub fn written_by(&self, side: Side) -> u64 {
        self.written[side as usize]
    }

    pub fn traffic(&self) -> u64 {
        self.written.iter().sum()
    }

    fn add(&mut self, side: Side, bytes: &[u8]) {
        self.written[side as usize] += bytes.len() as u64;
        if self.chunks.len() == KEPT_CHUNKS {
            self.chunks.pop_front();
            self.is_truncated = true;
        }
        self.chunks.push_back((side, bytes[bytes.len().saturating_sub(KEPT_BYTES)..].to_vec()));
    }

    /// The last lines, marked as in Kattis's transcripts.
    fn last_lines(&mut self) -> String {
        let mut lines = Vec::new();
        for turn in self.chunks.make_contiguous().chunk_by(|one, next| one.0 == next.0) {
            let mark = if turn[0].0 == Side::Solution { '>' } else { '<' };
            let bytes: Vec<u8> = turn.iter().flat_map(|chunk| chunk.1.iter().copied()).collect();
            for line in String::from_utf8_lossy(&bytes).split_inclusive('\n') {
                let unended = if line.ends_with('\n') { "" } else { "   (no line end)" };
                lines.push(format!("{mark} {}{unended}", clip(line.trim_end(), SHOWN_WIDTH)));
            }
        }
        let first = lines.len().saturating_sub(SHOWN_LINES);
        let gap = if first > 0 || self.is_truncated { "…\n" } else { "" };
        gap.to_string() + &lines[first..].join("\n")
    }
}

pub(super) struct Conversation {
    transcript: Arc<Mutex<Transcript>>,
    /// Disconnects when both directions have ended. Nothing is sent on it.
    relays: mpsc::Receiver<()>,
}

/// A program's standard input and output.
pub(super) type Streams = (PipeReader, PipeWriter);

impl Conversation {
    /// Starts a conversation, and gives the solution's streams and then the interactor's.
    pub fn open() -> io::Result<(Self, Streams, Streams)> {
        let (transcript, (alive, relays)) = (Arc::new(Mutex::default()), mpsc::channel());
        let carry = |speaker| {
            let ((heard, speaks), (listens, told)) = (io::pipe()?, io::pipe()?);
            let (transcript, alive) = (Arc::clone(&transcript), alive.clone());
            thread::Builder::new().spawn(move || {
                relay(speaker, heard, told, &transcript);
                drop(alive);
            })?;
            io::Result::Ok((speaks, listens))
        };
        let (solution_out, interactor_in) = carry(Side::Solution)?;
        let (interactor_out, solution_in) = carry(Side::Interactor)?;
        Ok((
            Self { transcript, relays },
            (solution_in, solution_out),
            (interactor_in, interactor_out),
        ))
    }

    pub fn transcript(&self) -> MutexGuard<'_, Transcript> {
        locked(&self.transcript)
    }

    /// The last lines, once both programs have ended.
    pub fn close(&self) -> String {
        let _ = self.relays.recv_timeout(DRAIN_TIMEOUT);
        self.transcript().last_lines()
    }
}

fn locked(transcript: &Mutex<Transcript>) -> MutexGuard<'_, Transcript> {
    transcript.lock().unwrap_or_else(PoisonError::into_inner)
}

fn relay(speaker: Side, mut from: PipeReader, mut to: PipeWriter, transcript: &Mutex<Transcript>) {
    let mut buffer = vec![0; CHUNK_BYTES];
    loop {
        match from.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => break,
            Ok(count) => {
                locked(transcript).add(speaker, &buffer[..count]);
                // If the listener is gone, the speaker must not die of a broken pipe.
                let _ = to.write_all(&buffer[..count]);
            }
        }
    }
    locked(transcript).first_to_end.get_or_insert(speaker);
}
