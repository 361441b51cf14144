//! One connection: its socket, and the little state that is kept of it between passes.

use crate::dialect::Session;
use crate::dialect::json::OpenRequest;
use crate::limits::POOLED_BACKLOGS;
use crate::model::Address;
use crate::wire::tls;
use serde::{Deserialize, Serialize};
use std::io::{ErrorKind, Read, Write};

/// A stream that never blocks. The net knows no more of sockets, so a simulator can stand in.
pub trait Socket: Read + Write {
    /// Sends FIN, and leaves the other direction open.
    fn stop_writing(&mut self);
}

/// What a poll has found of one socket. It is not reported again until something changes.
#[derive(Clone, Copy, Debug)]
pub struct Readiness {
    pub readable: bool,
    /// There is a hang-up, an error or urgent data, so a short read is not the end of the input.
    pub exceptional: bool,
}

pub struct Connection<S> {
    pub socket: S,
    pub session: Session,
    pub address: Address,
    pub phase: Phase,
    pub input: Input,
    pub turn: TurnState,
    /// The client has been shown a move of its game, so its next turn is urgent.
    pub may_move: bool,
    /// The turns that the client sits out, for the work that its last one has caused.
    pub turns_owed: u8,
    /// The connection counts towards the limits on connections.
    pub is_counted: bool,
    /// The descriptor can be spared for a while after the goodbye.
    pub may_linger: bool,
    /// The socket leads to the worker that speaks TLS with the client.
    pub is_tls: bool,
    /// The client has had an HTTP response, and may send another request.
    pub is_kept_alive: bool,
    /// The client has been sent nothing since the last sweep for pings.
    pub is_idle: bool,
    /// The sweeps for pings since the client last sent anything.
    pub silent_sweeps: u8,
    /// The latest piece of this pass's output.
    pub last_piece: Option<std::num::NonZeroU32>,
    /// The backlog is nearly always `None`: lines arrive whole, and the kernel takes all output.
    pub backlog: Option<Box<Backlog>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Open,
    /// The hall has finished with the client, and its last output is being sent.
    Closing,
    /// All output is sent. What the client still sends is thrown away until it closes too.
    Lingering,
}

/// What a read would find. The poll is edge-triggered, so this must be remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Input {
    #[default]
    Drained,
    /// Input is waiting. A read that does not fill the buffer has drained it, which saves a read.
    Ready,
    ReadyUntilBlocked,
    Ended,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TurnState {
    #[default]
    NotDue,
    Queued,
    /// The client has input, which waits until the hall has next told this client something.
    Deferred,
}

#[derive(Default)]
pub struct Backlog {
    /// The beginning of a message.
    pub partial: Vec<u8>,
    /// Input that was read, but exceeded the share of the client's turn.
    pub held: Vec<u8>,
    pub unsent: Vec<u8>,
    /// The request whose reply is to repeat its id.
    pub open_request: Option<OpenRequest>,
}

impl<S> Connection<S> {
    pub fn new(socket: S, session: Session, address: Address) -> Self {
        Connection {
            socket,
            session,
            address,
            phase: Phase::Open,
            input: Input::Drained,
            turn: TurnState::NotDue,
            may_move: false,
            turns_owed: 0,
            is_counted: false,
            may_linger: true,
            is_tls: false,
            is_kept_alive: false,
            is_idle: false,
            silent_sweeps: 0,
            last_piece: None,
            backlog: None,
        }
    }

    pub fn unsent_bytes(&self) -> usize {
        self.backlog.as_ref().map_or(0, |backlog| backlog.unsent.len())
    }

    /// Whether `input`, at the start of a message, opens a TLS handshake.
    #[inline]
    pub fn begins_tls(&self, input: &[u8]) -> bool {
        matches!(self.session, Session::Http)
            && !(self.is_tls || self.is_kept_alive)
            && input.first() == Some(&tls::HELLO)
    }

    pub fn has_input(&self) -> bool {
        self.input != Input::Drained || self.backlog.as_ref().is_some_and(|it| !it.held.is_empty())
    }
}

impl<S: Socket> Connection<S> {
    /// Reads once, if there can be anything to read, and remembers whether there can be more.
    #[inline]
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        if matches!(self.input, Input::Drained | Input::Ended) {
            return 0;
        }
        let (count, input) = match self.socket.read(buffer) {
            Ok(0) => (0, Input::Ended),
            Ok(count) if count < buffer.len() && self.input == Input::Ready => {
                (count, Input::Drained)
            }
            Ok(count) => (count, self.input),
            Err(error) if error.kind() == ErrorKind::WouldBlock => (0, Input::Drained),
            Err(error) if error.kind() == ErrorKind::Interrupted => (0, self.input),
            Err(_) => (0, Input::Ended),
        };
        self.input = input;
        count
    }

    /// A client that has only stopped sending, as `nc` does, still wants its answers. A WebSocket
    /// has no such half-closed state.
    pub fn is_gone(&mut self) -> bool {
        self.input == Input::Ended && matches!(self.session, Session::WebSocket(..))
            || self.socket.write(&[]).is_err_and(|error| error.kind() != ErrorKind::WouldBlock)
    }
}

/// Spare backlogs, so that a client who types letter by letter costs no allocation.
#[derive(Default)]
#[expect(clippy::vec_box, reason = "the box is what is lent")]
pub struct Pool(Vec<Box<Backlog>>);

impl Pool {
    pub fn lend<'a>(&mut self, slot: &'a mut Option<Box<Backlog>>) -> &'a mut Backlog {
        slot.get_or_insert_with(|| self.0.pop().unwrap_or_default())
    }

    /// Returns an empty backlog to the pool, and frees any large buffer in it that is empty.
    pub fn tidy(&mut self, slot: &mut Option<Box<Backlog>>) {
        let (most_spare, kept_bytes) = POOLED_BACKLOGS;
        let Some(Backlog { partial, held, unsent, open_request }) = slot.as_deref_mut() else {
            return;
        };
        let mut is_empty = open_request.is_none();
        for buffer in [partial, held, unsent] {
            is_empty &= buffer.is_empty();
            if buffer.is_empty() && buffer.capacity() > kept_bytes {
                *buffer = Vec::new();
            }
        }
        self.0.extend(slot.take_if(|_| is_empty).filter(|_| self.0.len() < most_spare));
    }
}

/// The input buffers that all connections share. They are empty between turns.
#[derive(Default)]
pub struct Scratch {
    pub read: Vec<u8>,
    pub message: Vec<u8>,
}
