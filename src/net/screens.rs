//! The connections that show the full screen: opening it, taking its keys, painting and closing it.
//!
//! A screen's state is kept apart from its connection, so that other connections do not pay for it.

use super::connection::Phase;
use super::{Net, Socket};
use crate::dialect::text::screen::{Outcome, Scene, Screen};
use crate::dialect::{ScreenStep, Session};
use crate::hall::{Command, Event, Hall, Permission, TableCommand};
use crate::limits::{NEGOTIATION_TIME, SCREENS_PER_PASS};
use crate::model::{ClientId, Instant, Moment, Slot, Style, TimerHeap, Wake};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Screens {
    pub open: BTreeMap<ClientId, Box<Screen>>,
    /// When a screen is next painted, or the wait for a terminal's answer ends.
    pub alarms: TimerHeap<ClientId>,
}

impl Screens {
    #[inline]
    pub fn wake(&self) -> Wake {
        self.alarms.first().map(|(due, _)| due).into()
    }

    /// Marks a screen to be painted once at the end of the pass, however often it changes.
    pub fn repaint(&mut self, client: ClientId) {
        if self.open.contains_key(&client) {
            self.alarms.set(client, Instant::default());
        }
    }

    #[cold]
    pub fn tell(
        &mut self,
        client: ClientId,
        session: &mut Session,
        event: Event<'_>,
        out: &mut Vec<u8>,
    ) {
        if let Event::Goodbye(_) = event {
            self.close(client, session, out);
            return session.encode(event, &mut None, out);
        }
        if let Some((screen, (_, codec))) = self.open.get_mut(&client).zip(session.telnet()) {
            screen.encode(codec, event, out);
            self.repaint(client);
        }
    }

    /// Opens the screen on a terminal that has agreed to character mode.
    fn begin(&mut self, client: ClientId, session: &mut Session, out: &mut Vec<u8>) {
        if let Some((framing, codec)) = session.telnet() {
            framing.begin_characters(out);
            self.open.insert(client, Box::new(Screen::open(codec, framing.window(), out)));
            self.repaint(client);
        }
    }

    /// Opens the screen before an account's welcome, so that it shows all that follows. A client
    /// that has not hidden the password is no telnet client, and stays with lines.
    #[cold]
    pub fn begin_at_login(&mut self, client: ClientId, session: &mut Session, out: &mut Vec<u8>) {
        if session.telnet().is_some_and(|(framing, _)| framing.keep_echo(out)) {
            self.begin(client, session, out);
        }
    }

    /// Returns the terminal to line mode, or stops waiting for its answer.
    pub fn close(&mut self, client: ClientId, session: &mut Session, out: &mut Vec<u8>) {
        self.forget(client).inspect(|screen| screen.close(out));
        if let Some((framing, _)) = session.telnet() {
            framing.end_characters(out);
        }
    }

    pub fn forget(&mut self, client: ClientId) -> Option<Box<Screen>> {
        self.alarms.clear(client);
        self.open.remove(&client)
    }
}

impl<S: Socket> Net<S> {
    /// Decodes keys for a full screen. This counts as one command of the client's turn.
    #[cold]
    pub(super) fn take_keys(
        &mut self,
        now: Moment,
        client: ClientId,
        input: &mut &[u8],
        line: &mut Vec<u8>,
    ) {
        self.sync_screen(now, client);
        if self.connections.screens.open.get(&client).is_some_and(|screen| !screen.has_draft()) {
            self.in_hall(now, |hall| hall.begin_line(client));
        }
        let connections = &mut self.connections;
        let (start, scene) = (connections.output.len(), scene(&self.hall, client, now));
        let screen = connections.screens.open.get_mut(&client);
        let telnet = connections.slab[client.slot()].session.telnet();
        let Some((screen, telnet)) = screen.zip(telnet) else { return };
        let outcome = screen.decode(telnet, input, line, scene, &mut connections.output);
        connections.claim_output(client, start);
        connections.screens.repaint(client);
        match outcome {
            Outcome::Nothing => {}
            Outcome::Command(command) => {
                self.in_hall(now, |hall| hall.screen_command(client, command))
            }
            Outcome::Close => {
                self.close_screen(now, client);
                self.in_hall(now, |hall| hall.choose_screen(client, false));
                self.show_situation(now, client);
            }
        }
    }

    pub(super) fn take_screen_step(&mut self, now: Moment, client: ClientId, step: ScreenStep) {
        let (start, connections) = (self.connections.output.len(), &mut self.connections);
        let session = &mut connections.slab[client.slot()].session;
        if session.telnet().is_none() {
            return;
        }
        match step {
            ScreenStep::Asked => {
                connections.screens.alarms.set(client, now.instant + NEGOTIATION_TIME);
            }
            ScreenStep::Agreed => {
                connections.screens.begin(client, session, &mut connections.output);
                connections.claim_output(client, start);
                self.in_hall(now, |hall| hall.choose_screen(client, true));
                self.show_situation(now, client);
            }
            ScreenStep::Refused => {
                self.close_screen(now, client);
                self.command_unless_waiting(now, client, Command::Style(Style::Color));
            }
        }
    }

    /// Does nothing to a connection that neither has a screen nor waits for one.
    pub(super) fn close_screen(&mut self, now: Moment, client: ClientId) {
        let (start, connections) = (self.connections.output.len(), &mut self.connections);
        let session = &mut connections.slab[client.slot()].session;
        let (was_open, was_awaited) = (session.has_screen(), session.awaits_screen());
        if !was_open && !was_awaited {
            return;
        }
        connections.screens.close(client, session, &mut connections.output);
        if let Some((_, codec)) = session.telnet() {
            codec.tell_screen_closed(was_open, &mut connections.output);
        }
        connections.claim_output(client, start);
        self.in_hall(now, |hall| hall.follow_lobby(client, false));
    }

    #[cold]
    pub(super) fn paint_screens(&mut self, now: Moment) {
        for _ in 0..SCREENS_PER_PASS {
            let Some(client) = self.connections.screens.alarms.pop_due(now.instant) else { break };
            let connection = &self.connections[client];
            match connection.phase {
                Phase::Open if connection.session.has_screen() => self.paint_screen(now, client),
                Phase::Open => self.take_screen_step(now, client, ScreenStep::Refused),
                Phase::Closing | Phase::Lingering => {}
            }
        }
    }

    /// A client that is behind misses frames, and is painted when it has caught up.
    fn paint_screen(&mut self, now: Moment, client: ClientId) {
        self.sync_screen(now, client);
        let (start, connections) = (self.connections.output.len(), &mut self.connections);
        connections.screens.alarms.clear(client);
        let connection = &mut connections.slab[client.slot()];
        let screen = connections.screens.open.get_mut(&client);
        let screen = screen.filter(|_| connection.unsent_bytes() == 0);
        let Some((screen, (_, codec))) = screen.zip(connection.session.telnet()) else { return };
        let next = screen.paint(codec, scene(&self.hall, client, now), &mut connections.output);
        next.inspect(|&due| connections.screens.alarms.set(client, due));
        connections.claim_output(client, start);
    }

    fn sync_screen(&mut self, now: Moment, client: ClientId) {
        let screen = self.connections.screens.open.get_mut(&client);
        if let Some(follows) = screen.and_then(|it| it.keep_up(scene(&self.hall, client, now))) {
            self.in_hall(now, |hall| hall.follow_lobby(client, follows));
        }
    }

    /// Shows the board, or else the open question, after a full screen has opened or closed.
    fn show_situation(&mut self, now: Moment, client: ClientId) {
        let has_board = self.hall.peek_viewer(client).may(Permission::AtTable);
        self.command_unless_waiting(
            now,
            client,
            if has_board { Command::Table(TableCommand::Board) } else { Command::Prompt },
        );
    }

    fn command_unless_waiting(&mut self, now: Moment, client: ClientId, command: Command<'_>) {
        if self.hall.viewer(client).is_some() {
            self.in_hall(now, |hall| hall.command(client, command));
        }
    }
}

fn scene(hall: &Hall, client: ClientId, now: Moment) -> Scene<'_> {
    Scene { hall, client, now: now.instant }
}
