//! The end of a pass: one write for each socket, and the closes that were put off until now.

use super::connection::{Input, Phase, TurnState};
use super::{Net, Socket};
use crate::dialect::Session;
use crate::limits::{LINGER_TIME, LINGERING, STALL_TIME, UNSENT_BYTES, UNSENT_BYTES_IN_ALL};
use crate::model::{ClientId, Moment, Slot};
use std::io::{self, ErrorKind};
use std::ops::Range;

/// The most reads before a close without lingering. They cover what an ordinary client sends ahead.
const LAST_READS: usize = 16;

impl<S: Socket> Net<S> {
    /// Writes all output of this pass. Events that a close causes are written in the same sweep.
    pub(super) fn flush(&mut self, now: Moment) {
        let mut cursor = 0;
        while let Some((client, bytes)) = self.connections.next_output(&mut cursor) {
            match self.send(now, client, bytes) {
                Ok(0) if self.connections[client].phase == Phase::Closing => {
                    self.wind_down(now, client)
                }
                Ok(0) => {}
                Ok(unsent) => self.check_backlog(now, client, unsent),
                Err(_) => self.remove(now, client),
            }
        }
        self.connections.clear_output();
    }

    /// Writes the client's backlog and then `bytes`. Returns the number of bytes left unsent.
    #[inline]
    fn send(&mut self, now: Moment, client: ClientId, bytes: Range<usize>) -> io::Result<usize> {
        let connections = &mut self.connections;
        let (connection, bytes) =
            (&mut connections.slab[client.slot()], &connections.output[bytes]);
        if connection.unsent_bytes() > 0 {
            connections.pool.lend(&mut connection.backlog).unsent.extend_from_slice(bytes);
            connections.unsent_bytes += bytes.len();
            let has_grown = !bytes.is_empty();
            let unsent = self.send_backlog(now, client)?;
            // A client that is behind is not read, so these bytes were pushed to it unasked.
            if has_grown && unsent > UNSENT_BYTES {
                self.counters.dropped_as_slow += 1;
                return Err(ErrorKind::OutOfMemory.into());
            }
            return Ok(unsent);
        }
        let rest = &bytes[write(&mut connection.socket, bytes)?..];
        if !rest.is_empty() {
            connections.pool.lend(&mut connection.backlog).unsent.extend_from_slice(rest);
            connections.unsent_bytes += rest.len();
            self.deadlines.set(client, now.instant + STALL_TIME);
        }
        Ok(rest.len())
    }

    #[cold]
    fn send_backlog(&mut self, now: Moment, client: ClientId) -> io::Result<usize> {
        let connection = &mut self.connections.slab[client.slot()];
        let unsent = &mut self.connections.pool.lend(&mut connection.backlog).unsent;
        let written = write(&mut connection.socket, unsent)?;
        unsent.drain(..written);
        self.connections.unsent_bytes -= written;
        let left = unsent.len();
        if left == 0 {
            self.connections.pool.tidy(&mut connection.backlog);
            match connection.session {
                Session::Http => self.await_next_request(now, client),
                _ => self.deadlines.clear(client),
            }
            self.connections.screens.repaint(client);
            self.connections.offer_turn(client);
        } else if written > 0 {
            self.deadlines.set(client, now.instant + STALL_TIME);
        }
        Ok(left)
    }

    /// Once all backlogs together exceed their cap, drops a client that holds more than its share.
    fn check_backlog(&mut self, now: Moment, client: ClientId, unsent: usize) {
        let fair_share = UNSENT_BYTES_IN_ALL / self.socket_count();
        if self.connections.unsent_bytes > UNSENT_BYTES_IN_ALL && unsent > fair_share {
            self.counters.dropped_as_slow += 1;
            self.remove(now, client);
        }
    }

    /// The kernel wakes a writer only for a large gap, so a slow reader gets a last try.
    pub(super) fn end_stall(&mut self, now: Moment, client: ClientId) {
        let before = self.connections[client].unsent_bytes();
        if self.send_backlog(now, client).is_ok_and(|left| left < before) {
            self.connections.touch(client);
        } else {
            self.counters.dropped_as_slow += 1;
            self.remove(now, client);
        }
    }

    /// Ends a connection whose output is all sent. It lingers if it can, because closing on unread
    /// input sends a reset, which could make the client lose that output.
    #[cold]
    fn wind_down(&mut self, now: Moment, client: ClientId) {
        self.count_out(client);
        let has_time = !self.is_closing && self.lingering < LINGERING;
        let connection = &mut self.connections[client];
        connection.socket.stop_writing();
        if connection.input == Input::Ended || !(has_time && connection.may_linger) {
            connection.input = connection.input.max(Input::ReadyUntilBlocked);
            self.discard_input(client, LAST_READS);
            return self.remove(now, client);
        }
        (connection.phase, connection.backlog) = (Phase::Lingering, None);
        if connection.turn == TurnState::Deferred {
            connection.turn = TurnState::NotDue;
        }
        self.lingering += 1;
        self.deadlines.set(client, now.instant + LINGER_TIME);
        self.connections.offer_turn(client);
    }

    /// Closes the socket, which also takes it out of the poll.
    #[cold]
    pub(super) fn remove(&mut self, now: Moment, client: ClientId) {
        let phase = std::mem::replace(&mut self.connections[client].phase, Phase::Closing);
        self.in_hall(now, |hall| hall.disconnect(client));
        self.count_out(client);
        self.lingering -= usize::from(phase == Phase::Lingering);
        self.deadlines.clear(client);
        self.connections.screens.forget(client);
        self.connections.unsent_bytes -= self.connections.slab.remove(client.slot()).unsent_bytes();
    }
}

/// Returns how many bytes the socket has taken, which may be none.
#[inline]
fn write(socket: &mut impl Socket, bytes: &[u8]) -> io::Result<usize> {
    if bytes.is_empty() {
        return Ok(0);
    }
    match socket.write(bytes) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
        result => result,
    }
}
