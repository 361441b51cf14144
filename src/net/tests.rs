//! Checks of the net's invariants, and views of its private state, for the tests in `simulation`.

use crate::dialect::Session;
use crate::dialect::text::screen::Screen;
use crate::hall::Call;
use crate::limits::{HTTP_HEAD_BYTES, READ_BYTES};
use crate::model::{ClientId, Moment, Wake};
use crate::net::connection::{Phase, TurnState};
use crate::net::{Net, Settings};
use crate::simulation::network::{VirtualSocket, with_wire};

impl Net<VirtualSocket> {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Calls the hall directly, and delivers its events to the connections.
    pub fn call_hall<T>(&mut self, now: Moment, act: impl FnOnce(&mut Call<'_>) -> T) -> T {
        self.in_hall(now, act)
    }

    /// Lets every WebSocket answer its pings, as browsers do by themselves, unless it `is_silent`.
    pub fn answer_pings(&mut self, now: Moment, is_silent: impl Fn(u32) -> bool) {
        if self.pings.wake().is_due(now.instant) {
            let alive = self.connections.slab.iter_mut().filter(|(_, it)| !is_silent(it.socket.0));
            alive.for_each(|(_, connection)| connection.silent_sweeps = 0);
        }
    }

    pub fn unsent_bytes(&self) -> usize {
        self.connections.unsent_bytes
    }

    pub fn open_screens(&self) -> usize {
        self.connections.screens.open.len()
    }

    /// Returns when the next full screen needs repainting.
    pub fn screens_wake(&self) -> Wake {
        self.connections.screens.wake()
    }

    /// Removes a client's full screen, so that a test can measure its memory.
    pub fn take_screen(&mut self, client: ClientId) -> Option<Box<Screen>> {
        self.connections.screens.forget(client)
    }

    /// Checks the invariants that hold between passes.
    pub fn check(&self) {
        let (mut counted, mut lingering, mut unsent) = (0, 0, 0);
        for (slot, connection) in &self.connections.slab {
            let client = ClientId(slot as u32);
            let (is_open, is_behind) =
                (connection.phase == Phase::Open, connection.unsent_bytes() > 0);
            let is_player = is_open && !matches!(connection.session, Session::Http);
            assert_eq!(self.hall.row_of(client).is_some(), is_player);
            assert_eq!(self.deadlines.get(client).is_some(), is_behind || !is_player, "stuck");
            assert!(connection.phase != Phase::Closing || is_behind, "it does not close");
            assert!(connection.last_piece.is_none());
            let screens = &self.connections.screens;
            assert_eq!(screens.open.contains_key(&client), connection.session.has_screen());
            let has_alarm = screens.alarms.get(client).is_some();
            assert!(has_alarm || !is_open || !connection.session.awaits_screen(), "no answer");
            match connection.turn {
                TurnState::NotDue => {
                    assert!(is_behind || !connection.has_input(), "it has no turn")
                }
                TurnState::Queued => {
                    let turns = &self.connections.turns;
                    assert!(turns.urgent.contains(&client) || turns.ordinary.contains(&client));
                }
                TurnState::Deferred => {
                    assert!(self.hall.viewer(client).is_none(), "deferred for ever")
                }
            }
            if let Some(backlog) = &connection.backlog {
                assert!(
                    backlog.partial.len() <= HTTP_HEAD_BYTES && backlog.held.len() <= READ_BYTES
                );
                let bytes = backlog.partial.len() + backlog.held.len() + backlog.unsent.len();
                let is_open = backlog.open_request.is_some();
                assert!(bytes > 0 || is_open);
                assert!(!is_open || self.hall.viewer(client).is_none(), "a request gets no reply");
            }
            counted += usize::from(connection.is_counted);
            lingering += usize::from(connection.phase == Phase::Lingering);
            unsent += connection.unsent_bytes();
        }
        assert_eq!(
            (self.admission.count(), self.lingering, self.connections.unsent_bytes),
            (counted, lingering, unsent)
        );
        assert!(counted <= self.settings.max_connections && !self.connections.has_output());
    }

    /// Checks that the net remembers any unread input, which the poll will not report again.
    pub fn check_nothing_is_left_unread(&self, client: ClientId) {
        let connection = &self.connections[client];
        let is_waiting =
            with_wire(connection.socket.0, |it| !it.to_server.is_empty() || it.client_has_ended);
        assert!(!is_waiting || connection.has_input());
    }

    /// Checks that nothing is left once every client has gone.
    pub fn check_deserted(&self) {
        self.check();
        assert_eq!((self.socket_count(), self.wake()), (0, Wake::Never));
        assert!(self.connections.screens.open.is_empty());
        assert!(self.admission == Default::default());
    }
}
