//! The operator's socket in the data folder: one line of JSON in, any progress and one answer out.
//!
//! JSON is used because the two ends may be different releases.

use super::data_folder::DataFolder;
use super::listeners::Stream;
use super::pipe::Pipe;
use super::token::Source;
use crate::dialect::operator::{AdminCommand, Answer, Report};
use crate::limits::OPERATOR_CONNECTIONS;
use crate::model::{AdminCommandId, Moment};
use crate::net::Net;
use mio::net::{UnixListener, UnixStream};
use mio::{Interest, Registry};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::path::PathBuf;

const UNKNOWN_COMMAND: &str = "the running server does not know this order";

/// A command for the process itself, whereas an [`AdminCommand`] is for the net and the hall.
#[derive(Serialize, Deserialize)]
pub enum ProcessCommand {
    Reload,
}

pub struct Control {
    listener: UnixListener,
    calls: Vec<Call>,
}

struct Call {
    pipe: Pipe,
    stage: CallStage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CallStage {
    Listening,
    Working(AdminCommandId),
    AwaitingReload,
    Answering,
}

/// The socket's path. It leads through the open folder, as such a path holds only about 100 bytes.
pub fn socket_path(folder: impl AsFd) -> PathBuf {
    format!("/proc/self/fd/{}/admin.sock", folder.as_fd().as_raw_fd()).into()
}

/// The folder's lock shows that a socket found there is a dead server's.
pub fn bind(folder: &DataFolder) -> io::Result<OwnedFd> {
    unbind(folder);
    Ok(UnixListener::bind(socket_path(folder))?.into())
}

pub fn unbind(folder: &DataFolder) {
    let _ = std::fs::remove_file(socket_path(folder));
}

impl Control {
    /// `awaiting_reload` holds the callers who asked the previous binary for this reload.
    pub fn new(
        socket: OwnedFd,
        awaiting_reload: Vec<OwnedFd>,
        registry: &Registry,
    ) -> io::Result<Control> {
        let mut listener = UnixListener::from_std(socket.into());
        registry.register(&mut listener, Source::Control.token(), Interest::READABLE)?;
        let mut control = Control { listener, calls: Vec::new() };
        for socket in awaiting_reload {
            control.add(UnixStream::from_std(socket.into()), CallStage::AwaitingReload, registry);
        }
        Ok(control)
    }

    /// The calls are so few that they share one token with the listener.
    fn add(&mut self, socket: UnixStream, stage: CallStage, registry: &Registry) {
        if self.calls.len() >= OPERATOR_CONNECTIONS {
            self.calls.remove(0);
        }
        let pipe = Pipe::new(socket, registry, Source::Control);
        self.calls.extend(pipe.map(|pipe| Call { pipe, stage }));
    }

    /// Accepts calls and reads their commands. Returns whether a caller waits for a reload.
    pub fn receive(&mut self, registry: &Registry, net: &mut Net<Stream>, now: Moment) -> bool {
        while let Ok((socket, _)) = self.listener.accept() {
            self.add(socket, CallStage::Listening, registry);
        }
        self.calls.retain_mut(|call| call.advance(net, now));
        self.awaiting_reload().next().is_some()
    }

    pub fn send(&mut self, net: &mut Net<Stream>) {
        while let Some((command, answer)) = net.next_answer() {
            if !matches!(answer, Report::Progress { .. }) {
                self.answer(CallStage::Working(command), &answer);
                continue;
            }
            let call = self.calls.iter_mut().find(|call| call.stage == CallStage::Working(command));
            if !call.is_some_and(|call| call.report_progress(&answer)) {
                net.hall.abandon(command);
            }
        }
    }

    pub fn awaiting_reload(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        let calls = self.calls.iter().filter(|call| call.stage == CallStage::AwaitingReload);
        calls.map(|call| call.pipe.as_fd())
    }

    pub fn answer_reload(&mut self, answer: &Answer) {
        self.answer(CallStage::AwaitingReload, answer);
    }

    fn answer(&mut self, stage: CallStage, answer: &impl Serialize) {
        self.calls.retain_mut(|call| call.stage != stage || call.answer(answer));
    }
}

impl AsFd for Control {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }
}

/// Each method returns whether the call stays open.
impl Call {
    fn advance(&mut self, net: &mut Net<Stream>, now: Moment) -> bool {
        match self.stage {
            CallStage::Working(_) | CallStage::AwaitingReload => true,
            CallStage::Answering => self.flush(),
            CallStage::Listening => match self.pipe.read_until(b'\n') {
                Ok(Some(line)) => self.take_command(&line, net, now),
                Ok(None) => true,
                Err(_) => false,
            },
        }
    }

    fn take_command(&mut self, line: &[u8], net: &mut Net<Stream>, now: Moment) -> bool {
        self.stage = match (parse_line(line), parse_line(line)) {
            (Some(ProcessCommand::Reload), _) => CallStage::AwaitingReload,
            (None, Some::<AdminCommand>(command)) => CallStage::Working(net.order(now, &command)),
            (None, None) => return self.answer(&Answer::Err(UNKNOWN_COMMAND.into())),
        };
        true
    }

    fn answer(&mut self, answer: &impl Serialize) -> bool {
        self.stage = CallStage::Answering;
        write_line(answer, &mut self.pipe.outgoing);
        self.flush()
    }

    /// A caller that is behind misses some reports.
    fn report_progress(&mut self, progress: &Report) -> bool {
        if self.pipe.outgoing.is_empty() {
            write_line(progress, &mut self.pipe.outgoing);
        }
        self.pipe.flush().is_ok()
    }

    fn flush(&mut self) -> bool {
        self.pipe.flush().is_ok_and(|is_sent| !is_sent)
    }
}

/// Appends `message` as one line of JSON.
pub fn write_line(message: &impl Serialize, out: &mut Vec<u8>) {
    // A `Vec` takes every write, and no message has a map with odd keys.
    let _ = serde_json::to_writer(&mut *out, message);
    out.push(b'\n');
}

/// Parses one line of JSON. It gives no error, as serde's message could quote a password.
pub fn parse_line<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    // All JSON is read from a `str`: a second kind of reader would double serde's code.
    serde_json::from_str(str::from_utf8(line).ok()?).ok()
}
