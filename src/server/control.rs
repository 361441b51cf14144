//! The operator's socket in the data folder: one line of JSON in, one out, and the close.

use super::pipe::Pipe;
use super::{Board, DataFolder, Source};
use crate::dialect::operator::{Answer, Order};
use crate::jobs::{parse_line, write_line};
use crate::limits::OPERATOR_CONNECTIONS;
use crate::model::{Moment, OrderId};
use mio::net::UnixListener;
use mio::{Interest, Registry};
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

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
    Working(OrderId),
    Answering,
}

/// Through the open folder, because a socket's own path may have only about 100 bytes.
fn socket_path(folder: impl AsFd) -> PathBuf {
    format!("/proc/self/fd/{}/admin.sock", folder.as_fd().as_raw_fd()).into()
}

/// The client's side: gives an order to the server that serves from `data_folder`.
pub fn ask(data_folder: &Path, order: &Order, patience: Duration) -> io::Result<Answer> {
    let mut socket = UnixStream::connect(socket_path(&File::open(data_folder)?))?;
    socket.set_read_timeout(Some(patience))?;
    let mut line = Vec::new();
    write_line(order, &mut line);
    socket.write_all(&line)?;
    line.clear();
    BufReader::new(socket).read_until(b'\n', &mut line)?;
    parse_line(&line).ok_or(ErrorKind::UnexpectedEof.into())
}

impl Control {
    /// The folder's lock shows that a socket found there is a dead server's.
    pub fn bind(folder: &DataFolder) -> io::Result<OwnedFd> {
        Control::unbind(folder);
        Ok(UnixListener::bind(socket_path(folder))?.into())
    }

    pub fn unbind(folder: &DataFolder) {
        let _ = std::fs::remove_file(socket_path(folder));
    }

    pub fn new(socket: OwnedFd, registry: &Registry) -> io::Result<Control> {
        let mut listener = UnixListener::from_std(socket.into());
        registry.register(&mut listener, Source::Control.token(), Interest::READABLE)?;
        Ok(Control { listener, calls: Vec::new() })
    }

    /// The calls are so few that they share one token with the listener.
    pub(super) fn receive(&mut self, registry: &Registry, net: &mut Board, now: Moment) {
        while let Ok((socket, _)) = self.listener.accept() {
            if self.calls.len() >= OPERATOR_CONNECTIONS {
                self.calls.remove(0);
            }
            let pipe = Pipe::new(socket, registry, Source::Control);
            self.calls.extend(pipe.map(|pipe| Call { pipe, stage: Stage::Listening }));
        }
        self.calls.retain_mut(|call| call.advance(net, now));
    }

    pub(super) fn send(&mut self, net: &mut Board) {
        while let Some((order, answer)) = net.next_answer() {
            self.calls
                .retain_mut(|call| call.stage != Stage::Working(order) || call.answer(&answer));
        }
    }
}

impl AsFd for Control {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }
}

/// Each of these says whether the call goes on.
impl Call {
    fn advance(&mut self, net: &mut Board, now: Moment) -> bool {
        match self.stage {
            Stage::Working(_) => true,
            Stage::Answering => self.flush(),
            Stage::Listening => {
                match self.pipe.read_line().map(|line| line.map(|it| parse_line(&it))) {
                    Ok(Some(Some(order))) => {
                        if !matches!(order, Order::Status | Order::Players) {
                            log::info!("the operator orders {order:?}");
                        }
                        self.stage = Stage::Working(net.order(now, &order));
                        true
                    }
                    Ok(Some(None)) => {
                        self.answer(&Err("the running server does not know this order".into()))
                    }
                    Ok(None) => true,
                    Err(_) => false,
                }
            }
        }
    }

    fn answer(&mut self, answer: &Answer) -> bool {
        self.stage = Stage::Answering;
        write_line(answer, &mut self.pipe.outgoing);
        self.flush()
    }

    fn flush(&mut self) -> bool {
        self.pipe.flush().is_ok_and(|is_sent| !is_sent)
    }
}
