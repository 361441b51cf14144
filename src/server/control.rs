//! The operator's socket in the data folder: one line of JSON in, any progress and one answer out.

use super::data_folder::DataFolder;
use super::json_lines::{parse_line, write_line};
use super::pipe::Pipe;
use super::stream::Stream;
use super::token::Source;
use crate::dialect::operator::{AdminCommand, Answer, Report};
use crate::limits::OPERATOR_CONNECTIONS;
use crate::model::{AdminCommandId, Moment};
use crate::net::Net;
use mio::net::{UnixListener, UnixStream};
use mio::{Interest, Registry};
use serde::{Deserialize, Serialize};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::path::PathBuf;

const UNKNOWN_ORDER: &str = "the running server does not know this order";

/// An order that is for the process, where an [`AdminCommand`] is for the net and the hall.
#[derive(Serialize, Deserialize)]
pub enum ProcessOrder {
    Reload,
}

pub struct Control {
    listener: UnixListener,
    calls: Vec<Call>,
}

struct Call {
    pipe: Pipe,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Listening,
    Working(AdminCommandId),
    AwaitingReload,
    Answering,
}

/// Through the open folder, because a socket's own path may have only about 100 bytes.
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
    /// `awaiting_reload` have asked the binary before for the reload that has led here.
    pub fn new(
        socket: OwnedFd,
        awaiting_reload: Vec<OwnedFd>,
        registry: &Registry,
    ) -> io::Result<Control> {
        let mut listener = UnixListener::from_std(socket.into());
        registry.register(&mut listener, Source::Control.token(), Interest::READABLE)?;
        let mut control = Control { listener, calls: Vec::new() };
        for socket in awaiting_reload {
            control.add(UnixStream::from_std(socket.into()), Stage::AwaitingReload, registry);
        }
        Ok(control)
    }

    /// The calls are so few that they share one token with the listener.
    fn add(&mut self, socket: UnixStream, stage: Stage, registry: &Registry) {
        if self.calls.len() >= OPERATOR_CONNECTIONS {
            self.calls.remove(0);
        }
        let pipe = Pipe::new(socket, registry, Source::Control);
        self.calls.extend(pipe.map(|pipe| Call { pipe, stage }));
    }

    /// Says whether somebody waits for a reload.
    pub fn receive(&mut self, registry: &Registry, net: &mut Net<Stream>, now: Moment) -> bool {
        while let Ok((socket, _)) = self.listener.accept() {
            self.add(socket, Stage::Listening, registry);
        }
        self.calls.retain_mut(|call| call.advance(net, now));
        self.awaiting_reload().next().is_some()
    }

    pub fn send(&mut self, net: &mut Net<Stream>) {
        while let Some((order, answer)) = net.next_answer() {
            if !matches!(answer, Report::Progress { .. }) {
                self.answer(Stage::Working(order), &answer);
                continue;
            }
            let call = self.calls.iter_mut().find(|call| call.stage == Stage::Working(order));
            if !call.is_some_and(|call| call.report_progress(&answer)) {
                net.hall.abandon(order);
            }
        }
    }

    pub fn awaiting_reload(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        let calls = self.calls.iter().filter(|call| call.stage == Stage::AwaitingReload);
        calls.map(|call| call.pipe.as_fd())
    }

    pub fn answer_reload(&mut self, answer: &Answer) {
        self.answer(Stage::AwaitingReload, answer);
    }

    fn answer(&mut self, stage: Stage, answer: &impl Serialize) {
        self.calls.retain_mut(|call| call.stage != stage || call.answer(answer));
    }
}

impl AsFd for Control {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }
}

/// Each of these says whether the call goes on.
impl Call {
    fn advance(&mut self, net: &mut Net<Stream>, now: Moment) -> bool {
        match self.stage {
            Stage::Working(_) | Stage::AwaitingReload => true,
            Stage::Answering => self.flush(),
            Stage::Listening => match self.pipe.read_until(b'\n') {
                Ok(Some(line)) => self.take_order(&line, net, now),
                Ok(None) => true,
                Err(_) => false,
            },
        }
    }

    fn take_order(&mut self, line: &[u8], net: &mut Net<Stream>, now: Moment) -> bool {
        self.stage = match (parse_line(line), parse_line(line)) {
            (Some(ProcessOrder::Reload), _) => Stage::AwaitingReload,
            (None, Some::<AdminCommand>(order)) => Stage::Working(net.order(now, &order)),
            (None, None) => return self.answer(&Answer::Err(UNKNOWN_ORDER.into())),
        };
        true
    }

    fn answer(&mut self, answer: &impl Serialize) -> bool {
        self.stage = Stage::Answering;
        write_line(answer, &mut self.pipe.outgoing);
        self.flush()
    }

    /// A caller that is behind misses some.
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
