//! The end of a pass: one write for each socket, and the closes that were put off until now.

use super::connection::{Input, Phase, Turn};
use super::{Net, Socket};
use crate::dialect::Session;
use crate::limits::{LINGER_TIME, LINGERING, STALL_TIME, UNSENT_BYTES, UNSENT_BYTES_IN_ALL};
use crate::model::{ClientId, Moment, Slot};
use std::io::{self, ErrorKind};
use std::ops::Range;

/// Before a close with no lingering: enough for what an ordinary client has sent ahead.
const LAST_READS: usize = 16;

impl<S: Socket> Net<S> {
    /// A close can give others more to hear; that is written in the same sweep.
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

    /// Writes what was waiting and then `bytes`, and gives how much is left.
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
            // Its own commands are not read while it is behind, so this was pushed to it.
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

    /// Past the cap over all, those go who hold more than their part of it.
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

    /// All is sent. To close on unread input would reset the connection and could lose it again.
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
        if connection.turn == Turn::Deferred {
            connection.turn = Turn::NotDue;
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

/// How much the socket has taken, which may be nothing.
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
