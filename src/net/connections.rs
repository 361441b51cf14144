//! The slab of connections, and the one buffer into which all their output is put during a pass.

use super::connection::{Connection, Phase, Pool, TurnState};
use super::screens::Screens;
use super::turns::Turns;
use crate::dialect::operator::Report;
use crate::hall::{AccountEvent, AdminResult, Event, Outbox, TableEvent};
use crate::limits::{OUTPUT_BYTES_PER_PASS, UNSENT_BYTES_FOR_CHATTER};
use crate::model::{AdminCommandId, ClientId, Slot};
use slab::Slab;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut, Range};

pub struct Connections<S> {
    pub slab: Slab<Connection<S>>,
    pub turns: Turns,
    /// The unsent bytes of all backlogs together.
    pub unsent_bytes: usize,
    pub output: Vec<u8>,
    pieces: Vec<Piece>,
    pub pool: Pool,
    pub screens: Screens,
    pub answers: Vec<(AdminCommandId, Report)>,
}

/// A stretch of `output`. One client's pieces form a chain, whose links are an index plus one.
struct Piece {
    /// Only the first piece of a chain names the client.
    client: Option<ClientId>,
    bytes: Range<usize>,
    next: Option<NonZeroU32>,
}

impl<S> Default for Connections<S> {
    fn default() -> Self {
        Connections {
            slab: Slab::new(),
            turns: Turns::default(),
            unsent_bytes: 0,
            output: Vec::new(),
            pieces: Vec::new(),
            pool: Pool::default(),
            screens: Screens::default(),
            answers: Vec::new(),
        }
    }
}

impl<S> Connections<S> {
    /// Queues the client, if it has input and is not queued yet.
    #[inline]
    pub fn offer_turn(&mut self, client: ClientId) {
        let connection = &mut self[client];
        if connection.turn == TurnState::NotDue && connection.has_input() {
            connection.turn = TurnState::Queued;
            match std::mem::take(&mut connection.may_move) {
                true => self.turns.urgent.push_back(client),
                false => self.turns.ordinary.push_back(client),
            }
        }
    }

    /// Gives the client all that has been put into `output` from `start` on.
    #[inline]
    pub fn claim_output(&mut self, client: ClientId, start: usize) {
        let (bytes, count) = (start..self.output.len(), self.pieces.len());
        let last = &mut self.slab[client.slot()].last_piece;
        let earlier = last.map(|link| &mut self.pieces[link.get() as usize - 1]);
        let link = NonZeroU32::new(count as u32 + 1);
        let client = match earlier {
            Some(earlier) if earlier.bytes.end == start => {
                earlier.bytes.end = bytes.end;
                return;
            }
            Some(earlier) => {
                earlier.next = link;
                None
            }
            None => Some(client),
        };
        *last = link;
        self.pieces.push(Piece { client, bytes, next: None });
    }

    /// Makes `flush` visit the client, even if it has no output.
    pub fn touch(&mut self, client: ClientId) {
        self.claim_output(client, self.output.len());
    }

    pub fn has_output(&self) -> bool {
        !self.pieces.is_empty()
    }

    /// Returns the next client at or after `cursor` that has output, and the range of all of it.
    #[inline]
    pub fn next_output(&mut self, cursor: &mut usize) -> Option<(ClientId, Range<usize>)> {
        loop {
            let first = self.pieces.get(*cursor)?;
            *cursor += 1;
            let Some(client) = first.client else { continue };
            let Some(connection) = self.slab.get_mut(client.slot()) else { continue };
            (connection.last_piece, connection.is_idle) = (None, false);
            if first.next.is_none() {
                return Some((client, first.bytes.clone()));
            }
            let start = self.output.len();
            let follow =
                |piece: &&Piece| piece.next.map(|link| &self.pieces[link.get() as usize - 1]);
            for piece in std::iter::successors(Some(first), follow) {
                self.output.extend_from_within(piece.bytes.clone());
            }
            return Some((client, start..self.output.len()));
        }
    }

    pub fn clear_output(&mut self) {
        self.output.clear();
        self.pieces.clear();
        self.output.shrink_to(2 * OUTPUT_BYTES_PER_PASS);
        self.pieces.shrink_to(OUTPUT_BYTES_PER_PASS / size_of::<Piece>());
    }
}

impl<S> Outbox for Connections<S> {
    fn tell(&mut self, client: ClientId, event: Event<'_>) {
        let start = self.output.len();
        let connection = &mut self.slab[client.slot()];
        if connection.phase != Phase::Open {
            return;
        }
        if connection.unsent_bytes() > UNSENT_BYTES_FOR_CHATTER && event.is_chatter() {
            return;
        }
        if let Event::Account(AccountEvent::Welcome { appearance, .. }) = event
            && appearance.has_screen
        {
            self.screens.begin_at_login(client, &mut connection.session, &mut self.output);
        }
        if connection.session.has_screen() {
            self.screens.tell(client, &mut connection.session, event, &mut self.output);
        } else {
            let mut none = None;
            let open = connection.backlog.as_mut().map_or(&mut none, |it| &mut it.open_request);
            connection.session.encode(event, open, &mut self.output);
            if connection.backlog.is_some() {
                self.pool.tidy(&mut connection.backlog);
            }
        }
        match event {
            Event::Table(TableEvent::Started(view) | TableEvent::Moved(view)) => {
                connection.may_move = view.you.is_some();
            }
            Event::Goodbye(_) => connection.phase = Phase::Closing,
            _ => {}
        }
        if connection.turn == TurnState::Deferred {
            connection.turn = TurnState::NotDue;
            self.offer_turn(client);
        }
        self.claim_output(client, start);
    }

    fn answer(&mut self, command: AdminCommandId, result: AdminResult) {
        self.answers.push((command, result.into()));
    }
}

impl<S> Index<ClientId> for Connections<S> {
    type Output = Connection<S>;

    fn index(&self, client: ClientId) -> &Connection<S> {
        &self.slab[client.slot()]
    }
}

impl<S> IndexMut<ClientId> for Connections<S> {
    fn index_mut(&mut self, client: ClientId) -> &mut Connection<S> {
        &mut self.slab[client.slot()]
    }
}
