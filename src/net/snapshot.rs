//! The connections, and with them the hall, in a reload's snapshot.

use super::connection::{Backlog, Connection, Input, Phase, TurnState};
use super::connections::Connections;
use super::{Net, Settings, Socket};
use crate::dialect::Session;
use crate::dialect::json::OpenRequest;
use crate::dialect::metrics::LoopCounters;
use crate::dialect::text::screen::{SavedScreen, Screen};
use crate::hall::{Hall, Request};
use crate::limits::READ_BYTES;
use crate::model::{Address, AdminCommandId, ClientId, Instant, Moment, Slot};
use crate::snapshot::{Reader, Writer, damaged, ensure, records, slab_of};
use serde::{Deserialize, Serialize};
use std::io;
use std::os::fd::RawFd;

records!(
    SavedNet = "net",
    SavedConnection = "net.connection",
    SavedRequest = "net.open-request",
    TlsConnection = "net.tls",
    NextPings = "net.pings",
    OpenScreen = "screens.screen",
    ScreenAlarm = "screens.alarm",
);

#[derive(Serialize, Deserialize)]
struct SavedNet {
    /// The clients that have input, in the order of their turns.
    turns: Vec<ClientId>,
    last_admin_command: AdminCommandId,
}

#[derive(Serialize, Deserialize)]
struct SavedConnection {
    client: ClientId,
    /// The next binary inherits this descriptor.
    socket: RawFd,
    address: Address,
    session: Session,
    phase: Phase,
    input: Input,
    /// The connection's input waits until the hall has answered it.
    is_deferred: bool,
    is_counted: bool,
    may_linger: bool,
    /// The deadline ends an HTTP request, a stall, or lingering.
    deadline: Option<Instant>,
    #[serde(with = "serde_bytes")]
    partial: Vec<u8>,
    #[serde(with = "serde_bytes")]
    held: Vec<u8>,
    #[serde(with = "serde_bytes")]
    unsent: Vec<u8>,
}

/// A request whose reply must repeat its id. The request is saved under its JSON name.
#[derive(Serialize, Deserialize)]
struct SavedRequest {
    client: ClientId,
    name: String,
    id: u64,
}

/// The connection's socket leads to a worker that speaks TLS.
#[derive(Serialize, Deserialize)]
struct TlsConnection(ClientId);

/// The time of the next sweep for idle WebSockets.
#[derive(Serialize, Deserialize)]
struct NextPings(Instant);

#[derive(Serialize, Deserialize)]
struct OpenScreen(ClientId, SavedScreen);

/// When a screen is next painted, or the wait for a terminal's answer ends.
#[derive(Serialize, Deserialize)]
struct ScreenAlarm(ClientId, Instant);

impl<S: Socket> Net<S> {
    /// Writes the net to a snapshot. Call it between passes, when no output is on its way. Each
    /// slow client's backlog is cut to `most_unsent` bytes.
    pub fn save(
        &self,
        out: &mut Writer<'_>,
        most_unsent: usize,
        descriptor_of: impl Fn(&S) -> RawFd,
    ) {
        let Connections { slab, turns, .. } = &self.connections;
        let is_queued =
            |it: &&ClientId| slab.get(it.slot()).is_some_and(|it| it.turn == TurnState::Queued);
        let turns = turns.urgent.iter().chain(&turns.ordinary).chain(&turns.handshakes);
        let turns = turns.filter(is_queued).copied().collect();
        out.add(SavedNet { turns, last_admin_command: self.last_admin_command });
        self.counters.save(out);
        out.add_all(self.pings.due.map(NextPings));
        let empty = Backlog::default();
        for (slot, connection) in slab {
            let Backlog { partial, held, unsent, .. } =
                connection.backlog.as_deref().unwrap_or(&empty);
            out.add(SavedConnection {
                client: ClientId(slot as u32),
                socket: descriptor_of(&connection.socket),
                address: connection.address,
                session: connection.session,
                phase: connection.phase,
                input: connection.input,
                is_deferred: connection.turn == TurnState::Deferred,
                is_counted: connection.is_counted,
                may_linger: connection.may_linger,
                deadline: self.deadlines.get(ClientId(slot as u32)),
                partial: partial.clone(),
                held: held.clone(),
                unsent: unsent[..unsent.len().min(most_unsent)].to_vec(),
            });
        }
        out.add_all(slab.iter().filter_map(|(slot, connection)| {
            let OpenRequest { request, id } = connection.backlog.as_ref()?.open_request?;
            let (client, name) = (ClientId(slot as u32), request.row().json?.name.into());
            Some(SavedRequest { client, name, id })
        }));
        let encrypted = slab.iter().filter(|(_, connection)| connection.is_tls);
        out.add_all(encrypted.map(|(slot, _)| TlsConnection(ClientId(slot as u32))));
        self.save_screens(out);
        self.hall.save(out);
    }

    pub fn restore(
        input: &mut Reader,
        settings: Settings,
        mut adopt: impl FnMut(RawFd) -> io::Result<S>,
    ) -> io::Result<Net<S>> {
        let mut deadlines = Vec::new();
        let slab = slab_of(input.all().map(|saved| {
            let saved: SavedConnection = saved?;
            deadlines.extend(saved.deadline.map(|due| (saved.client, due)));
            Ok((saved.client.0, restore_connection(adopt(saved.socket)?, saved)?))
        }))?;
        let is_open =
            |client: ClientId| slab.get(client.slot()).is_some_and(|it| it.phase == Phase::Open);
        let hall = Hall::restore(input, settings.rules, is_open)?;

        let mut net = Net::new(hall, Moment::default());
        net.configure(settings);
        net.counters = LoopCounters::restore(input)?;
        deadlines.into_iter().for_each(|(client, due)| net.deadlines.set(client, due));
        net.pings.due = input.optional()?.map(|NextPings(due)| due);
        for (_, connection) in &slab {
            net.connections.unsent_bytes += connection.unsent_bytes();
            net.lingering += usize::from(connection.phase == Phase::Lingering);
            if connection.is_counted {
                net.admission.count_in(connection.address);
            }
        }
        net.connections.slab = slab;
        input.each(|SavedRequest { client, name, id }| {
            let connection = net.connections.slab.get_mut(client.slot());
            let found = connection.zip(Request::in_json().find(|(_, form)| form.name == name));
            let (connection, (request, _)) =
                found.ok_or_else(|| damaged("a request is unknown"))?;
            connection.backlog.get_or_insert_default().open_request =
                Some(OpenRequest { request, id });
            Ok(())
        })?;
        input.each(|TlsConnection(client)| {
            let connection = net.connections.slab.get_mut(client.slot());
            connection.ok_or_else(|| damaged("TLS is nobody's")).map(|it| it.is_tls = true)
        })?;
        net.restore_screens(input)?;
        let SavedNet { turns, last_admin_command } = input.one()?;
        net.last_admin_command = last_admin_command;
        for client in turns {
            let connection = net.connections.slab.get_mut(client.slot());
            connection.ok_or_else(|| damaged("a turn is nobody's"))?.turn = TurnState::Queued;
            net.connections.turns.ordinary.push_back(client);
        }
        Ok(net)
    }

    fn save_screens(&self, out: &mut Writer<'_>) {
        let screens = &self.connections.screens;
        out.add_all(screens.open.iter().map(|(&client, screen)| OpenScreen(client, screen.save())));
        if screens.alarms.first().is_some() {
            let clients = self.connections.slab.iter().map(|(slot, _)| ClientId(slot as u32));
            out.add_all(clients.filter_map(|it| Some(ScreenAlarm(it, screens.alarms.get(it)?))));
        }
    }

    fn restore_screens(&mut self, input: &mut Reader) -> io::Result<()> {
        let (slab, screens) = (&self.connections.slab, &mut self.connections.screens);
        input.each(|OpenScreen(client, saved)| {
            screens.open.insert(client, Box::new(Screen::restore(saved)?));
            Ok(())
        })?;
        input.each(|ScreenAlarm(client, due)| {
            ensure(slab.contains(client.slot()), "a screen's alarm is nobody's")?;
            screens.alarms.set(client, due);
            Ok(())
        })?;
        let wanted = slab.iter().filter(|(_, it)| it.session.has_screen()).map(|(slot, _)| slot);
        ensure(wanted.eq(screens.open.keys().map(|it| it.slot())), "a screen is nobody's")
    }
}

fn restore_connection<S>(socket: S, saved: SavedConnection) -> io::Result<Connection<S>> {
    let SavedConnection { partial, held, unsent, .. } = saved;
    ensure(held.len() <= READ_BYTES, "a connection holds more than one read")?;
    let is_empty = partial.is_empty() && held.is_empty() && unsent.is_empty();
    Ok(Connection {
        phase: saved.phase,
        input: saved.input,
        turn: if saved.is_deferred { TurnState::Deferred } else { TurnState::NotDue },
        is_counted: saved.is_counted,
        may_linger: saved.may_linger,
        backlog: (!is_empty)
            .then(|| Box::new(Backlog { partial, held, unsent, open_request: None })),
        ..Connection::new(socket, saved.session, saved.address)
    })
}
