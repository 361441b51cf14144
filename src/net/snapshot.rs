//! The connections, and with them the hall, in a reload's snapshot.

use super::connection::{Backlog, Connection, Input, Phase, Turn};
use super::connections::Connections;
use super::{Net, Settings, Socket};
use crate::dialect::Session;
use crate::dialect::metrics::LoopCounters;
use crate::hall::Hall;
use crate::limits::READ_BYTES;
use crate::model::{Address, ClientId, Instant, Moment, Slot};
use crate::snapshot::v2::{Descriptor, net};
use crate::snapshot::{Reader, Writer, damaged, ensure, same_variants, slab_of};
use std::io;

same_variants!(Phase, net::Phase: Open, Closing, Lingering);
same_variants!(Input, net::Input: Drained, Ready, ReadyUntilBlocked, Ended);

impl<S: Socket> Net<S> {
    /// Only between passes is no output on its way, so that this is complete. Of what waits
    /// for a slow client, it keeps `most_unsent` bytes.
    pub fn save(
        &self,
        out: &mut Writer<'_>,
        most_unsent: usize,
        descriptor_of: impl Fn(&S) -> Descriptor,
    ) {
        let Connections { slab, turns, .. } = &self.connections;
        let is_queued =
            |it: &&ClientId| slab.get(it.slot()).is_some_and(|it| it.turn == Turn::Queued);
        let turns = turns.iter().filter(is_queued).map(|client| client.0).collect();
        out.add(net::Net { turns, last_order: self.last_order });
        out.add(self.counters.save());
        out.add_all(self.pings.due.map(|due| net::NextPings(due.millis())));
        let empty = Backlog::default();
        for (slot, connection) in slab {
            let Backlog { partial, held, unsent, .. } =
                connection.backlog.as_deref().unwrap_or(&empty);
            out.add(net::Connection {
                client: slot as u32,
                socket: descriptor_of(&connection.socket),
                address: connection.address.to_bits(),
                session: connection.session.save(),
                phase: connection.phase.into(),
                input: connection.input.into(),
                is_deferred: connection.turn == Turn::Deferred,
                is_counted: connection.is_counted,
                may_linger: connection.may_linger,
                deadline: self.deadlines.get(ClientId(slot as u32)).map(Instant::millis),
                partial: partial.clone(),
                held: held.clone(),
                unsent: unsent[..unsent.len().min(most_unsent)].to_vec(),
            });
        }
        self.save_screens(out);
        self.hall.save(out);
    }

    pub fn restore(
        input: &mut Reader,
        settings: Settings,
        mut adopt: impl FnMut(Descriptor) -> io::Result<S>,
    ) -> io::Result<Net<S>> {
        let mut deadlines = Vec::new();
        let slab = slab_of(input.all().map(|saved| {
            let saved: net::Connection = saved?;
            deadlines.extend(saved.deadline.map(|due| (saved.client, due)));
            Ok((saved.client, restore_connection(adopt(saved.socket)?, saved)?))
        }))?;
        let is_open =
            |client: ClientId| slab.get(client.slot()).is_some_and(|it| it.phase == Phase::Open);
        let hall = Hall::restore(input, settings.rules, is_open)?;

        let mut net = Net::new(hall, Moment::default());
        net.configure(settings);
        net.counters = LoopCounters::restore(input.one()?);
        deadlines.into_iter().for_each(|(client, due)| {
            net.deadlines.set(ClientId(client), Instant::from_millis(due))
        });
        let pings = input.all().next().transpose()?;
        net.pings.due = pings.map(|net::NextPings(due)| Instant::from_millis(due));
        for (_, connection) in &slab {
            net.connections.unsent_bytes += connection.unsent_bytes();
            net.lingering += usize::from(connection.phase == Phase::Lingering);
            if connection.is_counted {
                net.admission.count_in(connection.address);
            }
        }
        net.connections.slab = slab;
        net.restore_screens(input)?;
        let net::Net { turns, last_order } = input.one()?;
        net.last_order = last_order;
        for client in turns.into_iter().map(ClientId) {
            let connection = net.connections.slab.get_mut(client.slot());
            connection.ok_or_else(|| damaged("a turn is nobody's"))?.turn = Turn::Queued;
            net.connections.turns.push_back(client);
        }
        Ok(net)
    }
}

fn restore_connection<S>(socket: S, saved: net::Connection) -> io::Result<Connection<S>> {
    let net::Connection { partial, held, unsent, .. } = saved;
    ensure(held.len() <= READ_BYTES, "a connection holds more than one read")?;
    let is_empty = partial.is_empty() && held.is_empty() && unsent.is_empty();
    Ok(Connection {
        phase: saved.phase.into(),
        input: saved.input.into(),
        turn: if saved.is_deferred { Turn::Deferred } else { Turn::NotDue },
        is_counted: saved.is_counted,
        may_linger: saved.may_linger,
        backlog: (!is_empty)
            .then(|| Box::new(Backlog { partial, held, unsent, open_request: None })),
        ..Connection::new(
            socket,
            Session::restore(saved.session)?,
            Address::from_bits(saved.address),
        )
    })
}
