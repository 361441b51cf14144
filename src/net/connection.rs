//! What is kept of one connection between passes: as little as can be.

use crate::dialect::Session;
use crate::dialect::json::OpenRequest;
use crate::limits::POOLED_BACKLOGS;
use crate::model::Address;
use serde::{Deserialize, Serialize};

pub struct Connection<S> {
    pub socket: S,
    pub session: Session,
    pub address: Address,
    pub phase: Phase,
    pub input: Input,
    pub turn: Turn,
    /// It counts towards the limits on connections.
    pub is_counted: bool,
    /// Its descriptor can be spared for a while after the goodbye.
    pub may_linger: bool,
    /// It has had an HTTP response, and may send another request.
    pub is_kept_alive: bool,
    /// It has been sent nothing since the last sweep for pings.
    pub is_idle: bool,
    /// The latest piece of this pass's output.
    pub last_piece: Option<std::num::NonZeroU32>,
    /// Nearly always `None`: lines arrive whole, and the kernel takes all that is written.
    pub backlog: Option<Box<Backlog>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Open,
    /// The hall has done with it, and the last words are on their way.
    Closing,
    /// They are sent. What the client still sends is thrown away until it closes too.
    Lingering,
}

/// What a read would find. The poll is edge-triggered, so this must be remembered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Input {
    #[default]
    Drained,
    /// A read that does not fill the buffer has taken it all, which saves a second one.
    Ready,
    ReadyUntilBlocked,
    Ended,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    NotDue,
    Queued,
    /// It has input, but the hall does not listen until it has next told this client something.
    Deferred,
}

#[derive(Default)]
pub struct Backlog {
    /// The beginning of a message.
    pub partial: Vec<u8>,
    /// Read, but beyond the share of its turn.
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
            turn: Turn::NotDue,
            is_counted: false,
            may_linger: true,
            is_kept_alive: false,
            is_idle: false,
            last_piece: None,
            backlog: None,
        }
    }

    pub fn unsent_bytes(&self) -> usize {
        self.backlog.as_ref().map_or(0, |backlog| backlog.unsent.len())
    }

    pub fn has_input(&self) -> bool {
        self.input != Input::Drained || self.backlog.as_ref().is_some_and(|it| !it.held.is_empty())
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

    /// Takes a backlog back if it is empty, and frees the room of any large part that is.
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
