//! One connection's turn: one read, and a few commands.

use super::connection::{Input, Phase, Scratch, TurnState};
use super::turns::{TURN_WORK, work_of};
use super::{Net, Socket};
use crate::dialect::Decoded;
use crate::dialect::json::OpenRequest;
use crate::hall::{Command, Situation, Viewer};
use crate::limits::{READ_BYTES, WORK_PER_PASS};
use crate::model::{ClientId, Moment, Slot};

impl<S: Socket> Net<S> {
    /// Gives the work that the turn has taken.
    #[inline]
    pub(super) fn take_turn(&mut self, now: Moment, client: ClientId) -> u32 {
        let connection = &mut self.connections[client];
        match connection.phase {
            Phase::Lingering => {
                self.linger(now, client);
                return TURN_WORK;
            }
            // A client that is behind is not read; it is queued again when it has caught up.
            Phase::Open if connection.unsent_bytes() == 0 => {}
            Phase::Open | Phase::Closing => return 0,
        }
        let Scratch { mut read, mut message } = std::mem::take(&mut self.scratch);
        read.resize(READ_BYTES, 0);
        let mut length = 0;
        if let Some(backlog) = &mut connection.backlog {
            message.append(&mut backlog.partial);
            length = backlog.held.len();
            read[..length].copy_from_slice(&backlog.held);
            backlog.held.clear();
        }
        if length == 0 {
            length = connection.read(&mut read);
        }

        let (rest, work) = if connection.begins_tls(&read[..length]) && message.is_empty() {
            connection.turn = TurnState::Queued;
            self.connections.turns.handshakes.push_back(client);
            (&read[..length], TURN_WORK)
        } else {
            self.run_commands(now, client, &read[..length], &mut message)
        };

        let connection = &mut self.connections.slab[client.slot()];
        if connection.phase == Phase::Open && !(rest.is_empty() && message.is_empty()) {
            let backlog = self.connections.pool.lend(&mut connection.backlog);
            backlog.partial.extend_from_slice(&message);
            backlog.held.extend_from_slice(rest);
        }
        self.connections.pool.tidy(&mut connection.backlog);
        self.connections.offer_turn(client);
        message.clear();
        self.scratch = Scratch { read, message };
        work
    }

    /// Runs commands until the turn's work is done. Gives the input that is left, and that work.
    #[inline]
    fn run_commands<'a>(
        &mut self,
        now: Moment,
        client: ClientId,
        mut input: &'a [u8],
        message: &mut Vec<u8>,
    ) -> (&'a [u8], u32) {
        let mut work = TURN_WORK;
        while work < WORK_PER_PASS {
            let unread = input;
            let start = self.connections.output.len();
            let connection = &mut self.connections.slab[client.slot()];
            let is_done = input.is_empty() && connection.input != Input::Ended;
            if is_done || connection.phase != Phase::Open {
                break;
            }
            let Some(viewer) = self.hall.viewer(client) else {
                if self.wait_for_hall(now, client, &mut input, message) {
                    work += TURN_WORK;
                    continue;
                }
                break;
            };
            if input.is_empty() {
                let Some(last) = connection.session.last_input(message) else {
                    if !connection.is_gone() {
                        self.in_hall(now, |hall| hall.note_delivered(client));
                    }
                    self.hang_up(now, client);
                    break;
                };
                input = last;
            }
            if connection.session.has_screen() {
                self.take_keys(now, client, &mut input, message);
                work += work_of(message, self.connections.output.len() - start);
                message.clear();
                continue;
            }
            let decoded = connection.session.decode(
                &mut input,
                message,
                viewer,
                &|name| self.hall.is_present(name.key()),
                &mut self.connections.output,
            );
            if self.connections.output.len() > start {
                self.connections.claim_output(client, start);
            }
            match decoded {
                Decoded::Unfinished => {
                    work += work_of(&unread[..unread.len().saturating_sub(input.len())], 0);
                    continue;
                }
                Decoded::Command(command) => {
                    self.in_hall(now, |hall| hall.command(client, command))
                }
                Decoded::WithId(command, request) => {
                    self.run_with_id(now, client, command, request)
                }
                other => self.act_outside_hall(now, client, &other),
            }
            work += work_of(message, self.connections.output.len() - start);
            message.clear();
        }
        (input, work)
    }

    /// Runs a command that has an id. Its request stays open while a worker prepares the reply.
    fn run_with_id(
        &mut self,
        now: Moment,
        client: ClientId,
        command: Command<'_>,
        request: OpenRequest,
    ) {
        let connection = &mut self.connections.slab[client.slot()];
        self.connections.pool.lend(&mut connection.backlog).open_request = Some(request);
        self.in_hall(now, |hall| hall.command(client, command));
        let start = self.connections.output.len();
        let connection = &mut self.connections.slab[client.slot()];
        if self.hall.viewer(client).is_some()
            && let Some(request) = connection.backlog.as_mut().and_then(|it| it.open_request.take())
        {
            connection.session.confirm(request, &mut self.connections.output);
            self.connections.claim_output(client, start);
        }
    }

    /// Defers a client's commands while the hall is busy with its last one. A client in a queue may
    /// wait long, so its pings are still answered, and it loses its place if it hangs up. Returns
    /// whether any input was consumed.
    #[cold]
    fn wait_for_hall(
        &mut self,
        now: Moment,
        client: ClientId,
        input: &mut &[u8],
        message: &mut Vec<u8>,
    ) -> bool {
        let (start, has_queued) = (self.connections.output.len(), self.hall.has_queued(client));
        let connection = &mut self.connections.slab[client.slot()];
        let has_ended = connection.input >= Input::ReadyUntilBlocked;
        if has_ended && (connection.is_gone() || has_queued && !self.hall.serve_last(client)) {
            self.hang_up(now, client);
            return false;
        }
        if has_queued && connection.session.has_pings() && !input.is_empty() {
            // Decode on copies, so that a command can be left unread.
            let (mut session, mut rest, mut partial) =
                (connection.session, *input, message.clone());
            let viewer = Viewer::guest(Situation::Password { named: false });
            let decoded = session.decode(
                &mut rest,
                &mut partial,
                viewer,
                &|_| false,
                &mut self.connections.output,
            );
            let (is_whole, is_closed) =
                (!matches!(decoded, Decoded::Unfinished), matches!(decoded, Decoded::Close));
            if !matches!(decoded, Decoded::Command(_) | Decoded::WithId(..) | Decoded::Dismiss(_)) {
                (connection.session, *input) = (session, rest);
                *message = if is_whole { Vec::new() } else { partial };
                self.connections.claim_output(client, start);
                if is_closed {
                    self.hang_up(now, client);
                }
                return true;
            }
            self.connections.output.truncate(start);
        }
        connection.turn = TurnState::Deferred;
        false
    }

    #[cold]
    fn act_outside_hall(&mut self, now: Moment, client: ClientId, decoded: &Decoded<'_>) {
        match *decoded {
            Decoded::Unfinished | Decoded::Answered | Decoded::Command(_) | Decoded::WithId(..) => {
            }
            Decoded::Screen(step) => self.take_screen_step(now, client, step),
            Decoded::Dismiss(farewell) => self.dismiss(now, client, farewell),
            Decoded::Close => self.hang_up(now, client),
            Decoded::OrderlyClose => {
                self.in_hall(now, |hall| hall.note_delivered(client));
                self.hang_up(now, client);
            }
            Decoded::Request(head, end) => self.answer_request(now, client, head, end),
        }
    }

    /// Tells the hall that the connection is lost. The socket closes once its output is sent.
    pub(super) fn hang_up(&mut self, now: Moment, client: ClientId) {
        self.close_screen(now, client);
        self.connections[client].phase = Phase::Closing;
        self.connections.touch(client);
        self.in_hall(now, |hall| hall.disconnect(client));
    }

    fn linger(&mut self, now: Moment, client: ClientId) {
        self.discard_input(client, 1);
        match self.connections[client].input {
            Input::Ended => self.remove(now, client),
            _ => self.connections.offer_turn(client),
        }
    }

    pub(super) fn discard_input(&mut self, client: ClientId, most_reads: usize) {
        self.scratch.read.resize(READ_BYTES, 0);
        let connection = &mut self.connections[client];
        let _ = (0..most_reads).find(|_| connection.read(&mut self.scratch.read) == 0);
    }
}
