//! From flags to a running loop: afresh, or from the snapshot of the binary before.

use super::control::Control;
use super::listeners::Listeners;
use super::workers::Workers;
use super::{Board, DataFolder, Server, Source, Watchdog, moment, reload};
use crate::dialect::Port;
use crate::hall::Hall;
use crate::limits::RESERVED_DESCRIPTORS;
use crate::net::Settings;
use crate::sys::signals::Signals;
use crate::sys::{clock, descriptors, process, systemd, tcp};
use mio::unix::SourceFd;
use mio::{Interest, Poll};
use rustix::io::Errno;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::PathBuf;

/// What the server holds besides its clients, should `/proc` not say.
const USUAL_DESCRIPTORS: usize = 16;

pub struct Config {
    /// `None` for every address.
    pub bind: Option<IpAddr>,
    /// The listeners that are on: each with its port, and the flag that moves it.
    pub ports: Vec<(Port, u16, &'static str)>,
    pub data_folder: PathBuf,
    pub settings: Settings,
}

/// What a server is made of, however it has come by it.
pub struct Parts {
    pub net: Board,
    pub listeners: Vec<(Port, OwnedFd)>,
    pub control: OwnedFd,
    pub folder: DataFolder,
    pub program: PathBuf,
}

/// Serves until it is told to stop.
pub fn serve(config: Config) -> io::Result<()> {
    if reload::is_only_a_check() {
        return reload::check(&config.settings);
    }
    let signals = Signals::block()?;
    process::keep_heap_small();
    // The database and the operator's socket are private from their first moment.
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    let descriptor_limit = descriptors::raise_limit();
    let poll = Poll::new()?;
    let registry = poll.registry();
    registry.register(
        &mut SourceFd(&signals.as_raw_fd()),
        Source::Signals.token(),
        Interest::READABLE,
    )?;

    let mut workers = Workers::new(&config.data_folder);
    let inherited = reload::inherit(&config.settings)?;
    let is_reload = inherited.is_some();
    let Parts { mut net, listeners, control, folder, program } = match inherited {
        Some(parts) => parts,
        None => start_afresh(&config, &poll, &mut workers)?,
    };
    net.sockets().try_for_each(|(client, stream)| stream.register(registry, client))?;
    let mut listeners = Listeners::new(listeners, registry)?;
    let control = Control::new(control, registry)?;

    // Counted as if the store were running, which after a reload it is not yet.
    let own = descriptors::count_open().map_or(USUAL_DESCRIPTORS, |open| open - net.socket_count());
    let room = descriptor_limit.saturating_sub(own + usize::from(is_reload) + RESERVED_DESCRIPTORS);
    listeners.set_room(room);
    let mut settings = config.settings;
    if (room + 1..usize::MAX).contains(&settings.max_connections) {
        log::warn!(
            "--max-connections is more than the descriptor limit of {descriptor_limit} allows"
        );
    }
    let web = listeners.addresses().find(|&(entrance, _)| entrance == Port::Web);
    settings.web_port = web.map(|(_, address)| address.port());
    let (version, most) = (env!("CARGO_PKG_VERSION"), room.min(settings.max_connections));
    net.configure(settings);

    process::trim_heap();
    if is_reload {
        log::info!("reloaded as version {version}; connections: {}", net.socket_count());
    } else {
        log::info!(
            "version {version}, room for {most} connections, data in {}",
            config.data_folder.display()
        );
        // Nobody need be reading.
        let _ = announce(&listeners);
    }
    systemd::ready();
    let watchdog = systemd::watchdog_period().map(|it| Watchdog {
        period: it.max(std::time::Duration::from_millis(1)),
        due: Default::default(),
    });
    let mut server = Server {
        poll,
        signals,
        net,
        listeners,
        workers,
        control,
        folder,
        program,
        watchdog,
        reload_is_due: false,
        stop_by: None,
    };
    let ended = server.run();
    Control::unbind(&server.folder);
    ended
}

fn start_afresh(config: &Config, poll: &Poll, workers: &mut Workers) -> io::Result<Parts> {
    let listeners = open_listeners(config)?;
    let folder = DataFolder::lock(&config.data_folder)?;
    let (registered, bans) = workers.open_store(poll.registry())?;
    let hall = Hall::new(config.settings.rules, process::random_seed()?, registered, &bans);
    let net = Board::new(hall, moment(clock::monotonic_nanos()));
    let control = Control::bind(&folder)?;
    Ok(Parts { net, listeners, control, folder, program: reload::own_program()? })
}

/// A socket from systemd takes the place of the one that its name stands for.
fn open_listeners(config: &Config) -> io::Result<Vec<(Port, OwnedFd)>> {
    let mut listeners = Vec::new();
    for (name, socket) in systemd::activated_sockets()? {
        let entrance = Port::ALL.into_iter().find(|entrance| entrance.name() == name);
        let known = Port::ALL.map(Port::name).join(", ");
        let unknown = || {
            io::Error::other(format!("an activated socket is named '{name}', not one of {known}"))
        };
        listeners.push((entrance.ok_or_else(unknown)?, socket));
    }
    for &(entrance, port, flag) in &config.ports {
        if listeners.iter().all(|&(activated, _)| activated != entrance) {
            listeners.push((entrance, listen(config.bind, port, flag)?));
        }
    }
    listeners.sort_by_key(|&(entrance, _)| entrance as u8);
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

fn announce(listeners: &Listeners) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (entrance, address) in listeners.addresses() {
        writeln!(out, "listening {} {address}", entrance.name())?;
    }
    writeln!(out, "ready")
}
