//! The two sides of the `exec`: what the old binary leaves, and how the new one takes it up.

use crate::dialect::Port;
use crate::model::Instant;
use crate::net::{Net, Settings, Socket};
use crate::server::data_folder::DataFolder;
use crate::server::listeners::Stream;
use crate::server::state::ServerState;
use crate::snapshot::{self, Reader, Writer, records};
use crate::sys::descriptors;
use crate::wire::tls::Identity;
use mio::Registry;
use mio::unix::SourceFd;
use rustix::fs::{MemfdFlags, memfd_create};
use serde::{Deserialize, Serialize};
use std::convert::Infallible;
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Names the snapshot's descriptor. Every release must keep it.
const SNAPSHOT_VARIABLE: &str = "PARLOR_SNAPSHOT";

records!(
    Process = "process",
    Poll = "process.poll",
    ReloadCaller = "process.reload-caller",
    Identity = "process.identity"
);

/// What the process holds besides its clients.
#[derive(Serialize, Deserialize)]
struct Process {
    /// All deadlines go by this clock. With `None` they go by the monotonic clock itself.
    clock: Option<Instant>,
    /// A reload looks for the binary at this path.
    program: Vec<u8>,
    /// Each listener has its port's name from the `listening` lines.
    listeners: Vec<(String, RawFd)>,
    /// The operator's listening socket.
    control: RawFd,
    /// The data folder, with its lock.
    folder: RawFd,
}

/// The `epoll` instance, which has every client's socket under the token `client << 3`. Filling a
/// new one would double the pause. A build with other tokens must close it and fill a new one.
#[derive(Serialize, Deserialize)]
struct Poll(RawFd);

/// The operator's connection that has asked for this reload, and waits to hear of it.
#[derive(Serialize, Deserialize)]
struct ReloadCaller(RawFd);

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    /// A check gets only the start of each slow client's backlog. Two more copies of all that
    /// output would prove nothing more.
    Sample,
}

/// What a server begins with, from the binary before or afresh.
pub struct InitialState {
    /// Where the clock of the binary before stood.
    pub stopped_at: Option<Instant>,
    pub net: Box<Net<Stream>>,
    pub listeners: Vec<(Port, OwnedFd)>,
    pub control: OwnedFd,
    pub awaiting_reload: Vec<OwnedFd>,
    pub folder: DataFolder,
    pub program: PathBuf,
    /// The identity with which the binary before has served, if it had TLS.
    pub identity: Option<Identity>,
}

/// The path by which the server was started, if that leads here: an upgrade may move a symbolic
/// link. It is taken now because `current_exe` says "(deleted)" once the file is replaced.
pub fn own_program() -> io::Result<PathBuf> {
    let running = env::current_exe()?;
    let as_started = env::args_os().next().and_then(|path| std::path::absolute(path).ok());
    Ok(as_started
        .filter(|path| path.canonicalize().is_ok_and(|it| it == running))
        .unwrap_or(running))
}

pub fn successor(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(env::args_os().skip(1));
    command
}

/// Replaces this process with the new binary. It returns only on failure, with all as before.
pub fn exec(state: &mut ServerState, registry: &Registry) -> io::Error {
    let Err(error) = try_exec(state, registry);
    if let Err(error) = set_inherited(state, registry, false) {
        log::error!("cannot keep descriptors from workers: {error}");
    }
    error
}

fn try_exec(state: &mut ServerState, registry: &Registry) -> io::Result<Infallible> {
    let snapshot = write_snapshot(state, registry, Extent::Whole)?;
    state.workers.end_all(state.net.hall.jobs_mut());
    set_inherited(state, registry, true)?;
    descriptors::set_inherited(&snapshot, true)?;
    Err(successor(&state.program).env(SNAPSHOT_VARIABLE, snapshot.as_raw_fd().to_string()).exec())
}

fn set_inherited(state: &mut ServerState, registry: &Registry, inherited: bool) -> io::Result<()> {
    let ServerState { net, listeners, control, folder, .. } = state;
    let listeners = listeners.descriptors().map(|(_, descriptor)| descriptor);
    let own = listeners
        .chain([control.as_fd(), folder.as_fd(), registry.as_fd()])
        .chain(control.awaiting_reload());
    own.into_iter().try_for_each(|it| descriptors::set_inherited(it, inherited))?;
    net.sockets().try_for_each(|(_, it)| descriptors::set_inherited(&it.0, inherited))
}

/// Writes a snapshot to a file in memory, which vanishes with its last descriptor.
pub fn write_snapshot(
    state: &ServerState,
    registry: &Registry,
    extent: Extent,
) -> io::Result<File> {
    let mut file = File::from(memfd_create("parlor-snapshot", MemfdFlags::CLOEXEC)?);
    let mut out = Writer::new(&mut file);
    let listeners = state.listeners.descriptors();
    out.add(Process {
        clock: Some(state.clock.instant()),
        program: state.program.as_os_str().as_bytes().into(),
        listeners: listeners.map(|(port, it)| (port.name().into(), it.as_raw_fd())).collect(),
        control: state.control.as_fd().as_raw_fd(),
        folder: state.folder.as_fd().as_raw_fd(),
    });
    out.add(Poll(registry.as_raw_fd()));
    out.add_borrowed([&state.tls.identity]);
    out.add_all(state.control.awaiting_reload().map(|it| ReloadCaller(it.as_raw_fd())));
    let most_unsent = if extent == Extent::Whole { usize::MAX } else { 1 };
    state.net.save(&mut out, most_unsent, |stream| stream.0.as_raw_fd());
    out.finish()?;
    Ok(file)
}

/// Takes over the previous binary's state, if this is a reload. Call it before anything is
/// registered with the poll. Afterwards the clients are registered, and nothing else.
pub fn inherit(settings: &Settings, registry: &Registry) -> io::Result<Option<InitialState>> {
    let Ok(number) = env::var(SNAPSHOT_VARIABLE) else { return Ok(None) };
    let file = descriptors::adopt(number.parse().map_err(io::Error::other)?)?;
    let mut sockets = descriptors::Adoptions::default();
    let Contents { process, poll, callers, identity, net } =
        read_snapshot(file, settings, |number| sockets.adopt(number).map(Stream::from))?;
    sockets.finish()?;
    descriptors::replace(registry, descriptors::adopt(poll.0)?)?;
    let adopt = |number| {
        // The inherited poll still has this socket, which its new owner registers again.
        let _ = registry.deregister(&mut SourceFd(&number));
        descriptors::adopt(number)
    };
    let listener = |(port, number): (String, _)| Ok((port_named(&port)?, adopt(number)?));
    Ok(Some(InitialState {
        stopped_at: process.clock,
        net,
        listeners: process.listeners.into_iter().map(listener).collect::<io::Result<_>>()?,
        control: adopt(process.control)?,
        awaiting_reload: callers.iter().map(|it| adopt(it.0)).collect::<io::Result<_>>()?,
        folder: descriptors::adopt(process.folder)?.into(),
        program: OsString::from_vec(process.program).into(),
        identity,
    }))
}

pub struct Contents<S> {
    process: Process,
    poll: Poll,
    callers: Vec<ReloadCaller>,
    identity: Option<Identity>,
    net: Box<Net<S>>,
}

pub fn read_snapshot<S: Socket>(
    file: OwnedFd,
    settings: &Settings,
    adopt: impl FnMut(RawFd) -> io::Result<S>,
) -> io::Result<Contents<S>> {
    let mut input = Reader::new(File::from(file))?;
    let process: Process = input.one()?;
    process.listeners.iter().try_for_each(|(port, _)| port_named(port).map(drop))?;
    let poll = input.one()?;
    let callers = input.collect()?;
    let identity = input.optional()?;
    let net = Box::new(Net::restore(&mut input, settings.clone(), adopt)?);
    input.finish().map(|()| Contents { process, poll, callers, identity, net })
}

fn port_named(name: &str) -> io::Result<Port> {
    let port = Port::ALL.into_iter().find(|port| port.name() == name);
    port.ok_or_else(|| snapshot::damaged("it has a port that this binary lacks"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snapshot::tests::lock;

    /// Restoring any snapshot asks for every kind of record.
    #[test]
    fn the_schema_of_the_snapshot_is_locked() {
        let file =
            File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/snapshot-v2.bin"));
        let read = read_snapshot(file.unwrap().into(), &Settings::default(), |_| Ok(io::empty()));
        let layouts =
            ["tests/fixtures/snapshot-v2.layout.json", "tests/fixtures/snapshot-0.3.0.layout.json"];
        lock::assert_locked(lock::kinds_read(), "src/snapshot/schema.lock", &layouts);
        read.unwrap();
    }
}
