//! A connection on the web port, until it closes or becomes a WebSocket.

use super::connection::Phase;
use super::{Net, Socket};
use crate::dialect::http::{PLAIN_TEXT, Response, Routed};
use crate::dialect::{Session, metrics, operator};
use crate::hall::{ClientPolicy, Farewell};
use crate::limits::KEEP_ALIVE_TIME;
use crate::model::{Address, ClientId, Moment};
use crate::wire::http::{HttpError, Request};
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
        let is_known = |it: &Request| is_proxy || it.is_for_known_host(&self.settings.host_names);
        let routed = match request.as_ref().is_ok_and(|it| !is_known(it)) {
            true => self.respond(now, client, head, |response| response.refuse_host()),
            false => self.respond(now, client, head, |response| response.route(request, can_spare)),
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
        self.in_hall(now, |hall| hall.arrive(client, ClientPolicy::RESUMABLE, address));
    }
}
