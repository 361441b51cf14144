//! Builds a server's state from its flags: afresh, or from the snapshot of the previous binary.

use super::clock::Clock;
use super::control::{self, Control};
use super::data_folder::DataFolder;
use super::identity::{self, IdentityFiles};
use super::listeners::{Listeners, Stream};
use super::reload::{self, InitialState};
use super::state::ServerState;
use super::tls::Tls;
use super::workers::{StoredState, Workers};
use crate::dialect::{Port, Site};
use crate::hall::Hall;
use crate::limits::RESERVED_DESCRIPTORS;
use crate::net::{Net, Settings};
use crate::sys::{descriptors, host, process, systemd, tcp};
use crate::wire::tls::Identity;
use mio::Registry;
use rustix::io::Errno;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::OwnedFd;
use std::path::PathBuf;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The number of descriptors besides the clients' that is assumed if `/proc` does not say.
const USUAL_DESCRIPTORS: usize = 16;

pub struct Config {
    /// The address to listen on, or `None` for every address.
    pub bind: Option<IpAddr>,
    /// The listeners that are on, each with its port number and the flag that sets it.
    pub ports: Vec<(Port, u16, &'static str)>,
    pub data_folder: PathBuf,
    pub identity_files: Option<IdentityFiles>,
    pub settings: Settings,
}

/// Builds the server's state, and tells whoever waits that the server is ready.
pub fn assemble(config: Config, registry: &Registry) -> io::Result<ServerState> {
    let descriptor_limit = descriptors::raise_limit();
    let mut workers = Workers::new(&config.data_folder);
    let inherited = reload::inherit(&config.settings, registry)?;
    let is_reload = inherited.is_some();
    let InitialState {
        stopped_at,
        mut net,
        listeners,
        control,
        awaiting_reload,
        folder,
        program,
        identity,
    } = inherited.map_or_else(|| start_afresh(&config, registry, &mut workers), Ok)?;
    let mut listeners = Listeners::new(listeners, registry)?;
    let identity = find_identity(&config, identity)?;

    // The room allows for the store's socket, which is not open yet after a reload.
    let others = net.socket_count() + awaiting_reload.len();
    let own = descriptors::count_open().map_or(USUAL_DESCRIPTORS, |open| open - others);
    let room = descriptor_limit.saturating_sub(own + usize::from(is_reload) + RESERVED_DESCRIPTORS);
    listeners.set_room(room);
    let mut settings = config.settings;
    if (room + 1..usize::MAX).contains(&settings.max_connections) {
        log::warn!(
            "--max-connections is more than the descriptor limit of {descriptor_limit} allows"
        );
    }
    let web = listeners.addresses().find(|&(port, _)| port == Port::Web);
    let certificate = identity.certificate(config.identity_files.is_none()).ok();
    settings.site = web.zip(certificate).map(|((_, listener), certificate)| Site {
        listener,
        name: settings.host_names.first().cloned(),
        find_addresses: host::addresses,
        certificate,
    });
    let most = room.min(settings.max_connections);
    net.configure(settings);

    let mut control = Control::new(control, awaiting_reload, registry)?;
    process::trim_heap();
    systemd::ready();
    let clock = Clock::start(stopped_at);
    net.begin(clock.moment());
    if is_reload {
        net.counters.reloads += 1;
        let done = format!("as version {VERSION}; connections: {}", net.socket_count());
        log::info!("reloaded {done}");
        control.answer_reload(&Ok(format!("Reloaded {done}.")));
    } else {
        let data = config.data_folder.display();
        log::info!("version {VERSION}, room for {most} connections, data in {data}");
        // A closed standard output is no failure.
        let _ = announce(&listeners, &mut net);
    }
    Ok(ServerState {
        clock,
        net,
        listeners,
        workers,
        tls: Tls::new(identity),
        control,
        folder,
        program,
    })
}

/// A reload has checked the operator's files, but they may have changed since. It must not fail now.
fn find_identity(config: &Config, inherited: Option<Identity>) -> io::Result<Identity> {
    let loaded = match &config.identity_files {
        Some(files) => files.load(),
        None => identity::own(&config.data_folder, &config.settings.host_names),
    };
    match (loaded, inherited) {
        (Err(error), Some(inherited)) => {
            log::error!("{error}; the certificate from before serves on");
            Ok(inherited)
        }
        (loaded, _) => loaded,
    }
}

fn start_afresh(
    config: &Config,
    registry: &Registry,
    workers: &mut Workers,
) -> io::Result<InitialState> {
    let listeners = open_listeners(config)?;
    let folder = DataFolder::lock(&config.data_folder)?;
    let StoredState { names, skeletons, bans, checkpoints, admin, tournaments } =
        workers.open_store(registry)?;
    let mut hall = Hall::new(config.settings.rules, process::random_seed()?, names, &bans);
    hall.add_skeletons(skeletons);
    let now = Clock::start(None).moment();
    hall.load(admin, now).ok_or_else(|| {
        io::Error::other("the store holds a setting that this release does not know")
    })?;
    let (mut net, control) = (Box::new(Net::new(hall, now)), control::bind(&folder)?);
    net.recover(now, &checkpoints, tournaments);
    let (awaiting_reload, program) = (Vec::new(), reload::own_program()?);
    Ok(InitialState {
        stopped_at: None,
        net,
        listeners,
        control,
        awaiting_reload,
        folder,
        program,
        identity: None,
    })
}

/// A socket from systemd takes the place of the one that its name stands for.
fn open_listeners(config: &Config) -> io::Result<Vec<(Port, OwnedFd)>> {
    let mut listeners = Vec::new();
    for (name, socket) in systemd::activated_sockets()? {
        let port_kind = Port::ALL.into_iter().find(|port_kind| port_kind.name() == name);
        let known = Port::ALL.map(Port::name).join(", ");
        let unknown = || {
            io::Error::other(format!("an activated socket is named '{name}', not one of {known}"))
        };
        listeners.push((port_kind.ok_or_else(unknown)?, socket));
    }
    for &(port_kind, port, flag) in &config.ports {
        if listeners.iter().all(|&(activated, _)| activated != port_kind) {
            listeners.push((port_kind, listen(config.bind, port, flag)?));
        }
    }
    if listeners.is_empty() {
        return Err(io::Error::other("every port is off, so nobody could connect"));
    }
    listeners.sort_by_key(|&(port_kind, _)| port_kind as u8);
    Ok(listeners)
}

fn listen(bind: Option<IpAddr>, port: u16, flag: &str) -> io::Result<OwnedFd> {
    let listen_on = |ip: IpAddr| tcp::listen(SocketAddr::new(ip, port));
    let socket = listen_on(bind.unwrap_or(Ipv6Addr::UNSPECIFIED.into())).or_else(|error| {
        match (bind, Errno::from_io_error(&error)) {
            (None, Some(Errno::AFNOSUPPORT | Errno::ADDRNOTAVAIL)) => {
                listen_on(Ipv4Addr::UNSPECIFIED.into())
            }
            _ => Err(error),
        }
    });
    socket.map_err(|error| {
        io::Error::other(match (error.kind(), bind) {
            (ErrorKind::AddrInUse, _) => {
                format!("port {port} is in use; choose another with {flag}")
            }
            (ErrorKind::AddrNotAvailable, Some(ip)) => {
                format!("--bind {ip} is no address of this host")
            }
            _ => format!("cannot listen on port {port} ({flag}): {error}"),
        })
    })
}

fn announce(listeners: &Listeners, net: &mut Net<Stream>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (port_kind, address) in listeners.addresses() {
        writeln!(out, "listening {} {address}", port_kind.name())?;
    }
    writeln!(out, "ready")?;
    // A service's output goes to the journal, which is no place for a secret.
    if !systemd::is_manager()
        && let Ok(setup) = net.setup()
    {
        let instructions = setup.instructions(out.is_terminal());
        write!(out, "\n{instructions}")?;
    }
    Ok(())
}
