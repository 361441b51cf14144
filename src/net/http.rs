//! A connection on the web port, until it closes or becomes a WebSocket.

use super::connection::{Input, Phase, TurnState};
use super::{Net, Settings, Socket};
use crate::dialect::http::{Diversion, PLAIN_TEXT, Response, Routed};
use crate::dialect::{Peer, Session, metrics, operator};
use crate::hall::{ClientPolicy, Farewell};
use crate::limits::KEEP_ALIVE_TIME;
use crate::model::{Address, ClientId, Moment, Slot};
use crate::wire::http::{HttpError, Request};
use std::io;
use std::net::IpAddr;

impl<S: Socket> Net<S> {
    /// Answers an HTTP request. `head` is what has arrived of it, and `end` says if it is faulty.
    #[cold]
    pub(super) fn answer_request(
        &mut self,
        now: Moment,
        client: ClientId,
        head: &[u8],
        end: Result<(), HttpError>,
    ) {
        let can_spare = self.admission.has_plenty(self.connections[client].address, &self.settings);
        let request = end.and_then(|()| Request::parse(head));
        let is_proxy = self.settings.trusted_proxies.contains(&self.connections[client].address);
        let direct = request.as_ref().ok().filter(|_| !is_proxy);
        let routed = match direct.and_then(|it| self.divert(client, it)) {
            Some(diversion) => {
                self.respond(now, client, head, |response| response.divert(diversion))
            }
            None => self.respond(now, client, head, |response| response.route(request, can_spare)),
        };
        let (status, content_type, body) = match routed {
            Routed::Close => return self.hang_up(now, client),
            Routed::KeepAlive => return self.await_next_request(now, client),
            Routed::Upgraded { forwarded_for } => {
                return self.admit_browser(now, client, forwarded_for);
            }
            Routed::Metrics => (200, metrics::CONTENT_TYPE, self.metrics(now).to_string()),
            Routed::Health => {
                self.in_hall(now, |hall| hall.check_store());
                match operator::store_health(&self.metrics(now)) {
                    Ok(fine) => (200, PLAIN_TEXT, format!("{fine}\n")),
                    Err(fault) => (503, PLAIN_TEXT, format!("{fault}\n")),
                }
            }
        };
        self.respond(now, client, head, |response| response.text(status, content_type, &body));
        self.hang_up(now, client);
    }

    fn divert(&self, client: ClientId, request: &Request) -> Option<Diversion> {
        let Settings { site, host_names, .. } = &self.settings;
        let connection = &self.connections[client];
        let peer =
            Peer { is_tls: connection.is_tls, is_loopback: connection.address.is_loopback() };
        Diversion::of(request, peer, site.as_ref(), host_names)
    }

    pub fn has_handshakes(&self) -> bool {
        !self.connections.turns.handshakes.is_empty()
    }

    /// Lets `exchange` put a decrypting socket in place of that of the next client that has begun
    /// a handshake. It also gets what has been read so far. After an error, that client waits on.
    pub fn encrypt_next(
        &mut self,
        exchange: impl FnOnce(ClientId, &mut S, &[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let Some(&client) = self.connections.turns.handshakes.front() else { return Ok(()) };
        // The client may have been sent away since, and its slot be another's.
        if let Some(connection) = self.connections.slab.get_mut(client.slot())
            && let Some(backlog) = &connection.backlog
            && connection.phase == Phase::Open
            && connection.begins_tls(&backlog.held)
        {
            exchange(client, &mut connection.socket, &backlog.held)?;
            (connection.is_tls, connection.backlog) = (true, None);
            (connection.input, connection.turn) = (Input::Drained, TurnState::NotDue);
        }
        self.connections.turns.handshakes.pop_front();
        Ok(())
    }

    pub(super) fn await_next_request(&mut self, now: Moment, client: ClientId) {
        self.connections[client].is_kept_alive = true;
        self.deadlines.set(client, now.instant + KEEP_ALIVE_TIME);
    }

    /// Refuses an HTTP client. Between requests it is closed in silence, as it would take any
    /// response for the answer to its next request.
    pub(super) fn turn_away(&mut self, now: Moment, client: ClientId, farewell: Farewell) {
        let connection = &self.connections[client];
        let received = connection.backlog.as_ref().map_or(Vec::new(), |it| it.partial.clone());
        let is_idle = connection.is_kept_alive && received.is_empty();
        if connection.phase == Phase::Open {
            if !is_idle {
                self.respond(now, client, &received, |response| response.turn_away(farewell));
            }
            self.hang_up(now, client);
        }
    }

    fn respond<T>(
        &mut self,
        now: Moment,
        client: ClientId,
        received: &[u8],
        write: impl FnOnce(Response<'_>) -> T,
    ) -> T {
        let start = self.connections.output.len();
        let response = Response::to(received, now.unix_seconds, &mut self.connections.output);
        let result = write(response.under(self.hall.settings()));
        self.connections.claim_output(client, start);
        result
    }

    /// Behind a trusted proxy, limits and bans now go by the address that the proxy names.
    fn admit_browser(&mut self, now: Moment, client: ClientId, forwarded_for: Option<IpAddr>) {
        self.connections[client].session = Session::websocket(self.hall.default_language());
        self.deadlines.clear(client);
        let policy =
            ClientPolicy { is_exposed: self.is_exposed(client), ..ClientPolicy::RESUMABLE };
        self.pings.note_websocket(now.instant);
        let is_proxy = self.settings.trusted_proxies.contains(&self.connections[client].address);
        if let Some(real) = forwarded_for.filter(|_| is_proxy) {
            self.count_out(client);
            self.connections[client].address = Address::from(real);
            if let Err(farewell) = self.count_in(client) {
                self.counters.turned_away += 1;
                return self.dismiss(now, client, farewell);
            }
        }
        let address = self.connections[client].address;
        self.in_hall(now, |hall| hall.arrive(client, policy, address));
    }
}
