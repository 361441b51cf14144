//! Admits or refuses new connections, by the bans and the limits on their number.

use super::connection::Connection;
use super::{Net, Settings, Socket};
use crate::dialect::{Port, Session};
use crate::hall::{ClientPolicy, Farewell};
use crate::limits::HTTP_REQUEST_TIME;
use crate::model::{Address, Ban, ClientId, Moment};
use std::collections::BTreeMap;

impl<S: Socket> Net<S> {
    /// The id that `admit` will give next.
    pub fn next_client(&self) -> ClientId {
        ClientId(self.connections.slab.vacant_key() as u32)
    }

    /// Greets a newcomer, or tells it why it is refused. Without `has_room`, its socket is closed
    /// within this pass.
    pub fn admit(&mut self, now: Moment, socket: S, port: Port, address: Address, has_room: bool) {
        let language = self.hall.default_language();
        let web_port = self.settings.site.as_ref().map(|site| site.listener.port());
        let session = Session::new(port, self.settings.style, language, web_port);
        let client = ClientId(
            self.connections.slab.insert(Connection::new(socket, session, address)) as u32,
        );
        self.connections[client].may_linger = has_room;
        self.hall.lift_ended_bans(now.instant);
        let entry = if has_room { self.count_in(client) } else { Err(Farewell::ServerFull) };
        if let Err(farewell) = entry {
            self.counters.turned_away += 1;
            return self.dismiss(now, client, farewell);
        }
        self.counters.accepted += 1;
        match port.policy() {
            Some(policy) => {
                let policy = ClientPolicy { is_exposed: self.is_exposed(client), ..policy };
                self.in_hall(now, |hall| hall.arrive(client, policy, address));
            }
            None => self.deadlines.set(client, now.instant + HTTP_REQUEST_TIME),
        }
    }

    /// Whether others on the network can read the connection. Call it while the connection has its
    /// peer's address.
    pub(super) fn is_exposed(&self, client: ClientId) -> bool {
        #[cfg(test)]
        if self.settings.is_network_private {
            return false;
        }
        let connection = &self.connections[client];
        !connection.is_tls && !is_exempt(connection.address, &self.settings)
    }

    pub(super) fn count_in(&mut self, client: ClientId) -> Result<(), Farewell> {
        let connection = &mut self.connections[client];
        if self.hall.is_banned(Ban::Address(connection.address)) {
            return Err(Farewell::Banned);
        }
        self.admission.enter(connection.address, &self.settings)?;
        connection.is_counted = true;
        Ok(())
    }

    pub(super) fn count_out(&mut self, client: ClientId) {
        let connection = &mut self.connections[client];
        if std::mem::take(&mut connection.is_counted) {
            self.admission.leave(connection.address);
        }
    }
}

/// The number of open connections, in all and from each address.
#[derive(Default, PartialEq)]
pub struct Admission {
    count: usize,
    by_address: BTreeMap<Address, u32>,
}

impl Admission {
    pub fn count(&self) -> usize {
        self.count
    }

    fn enter(&mut self, address: Address, settings: &Settings) -> Result<(), Farewell> {
        let from_there = self.by_address.get(&address.network()).copied().unwrap_or(0);
        if self.count >= settings.max_connections {
            return Err(Farewell::ServerFull);
        }
        if from_there >= settings.max_per_address && !is_exempt(address, settings) {
            return Err(Farewell::AddressFull);
        }
        self.count_in(address);
        Ok(())
    }

    /// Counts a connection without checking the limits, as for one that a reload hands over.
    pub fn count_in(&mut self, address: Address) {
        self.count += 1;
        *self.by_address.entry(address.network()).or_default() += 1;
    }

    /// Whether half of the room is still free, so that an idle connection keeps no player out.
    pub fn has_plenty(&self, address: Address, settings: &Settings) -> bool {
        let from_there = self.by_address.get(&address.network()).copied().unwrap_or(0);
        self.count <= settings.max_connections / 2
            && (from_there <= settings.max_per_address / 2 || is_exempt(address, settings))
    }

    fn leave(&mut self, address: Address) {
        self.count -= 1;
        match self.by_address.get_mut(&address.network()) {
            Some(from_there) if *from_there > 1 => *from_there -= 1,
            _ => drop(self.by_address.remove(&address.network())),
        }
    }
}

fn is_exempt(address: Address, settings: &Settings) -> bool {
    address.is_loopback() || settings.trusted_proxies.contains(&address)
}
