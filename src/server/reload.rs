//! Becoming the binary that is now on disk, with the same PID and every connection.
//!
//! The state goes into a file in memory. The new binary first reads it in a child process, with the
//! same flags, and says whether it understands it. Only then does this process `exec`. Sockets
//! stay open through that, and what clients send meanwhile waits in the kernel.

use super::Server;
use super::start::Parts;
use super::stream::Stream;
use crate::dialect::Port;
use crate::limits::RELOAD_CHECK_SECONDS;
use crate::net::{Net, Settings, Socket};
use crate::snapshot::v2::process::Process;
use crate::snapshot::{self, Writer};
use crate::sys::{descriptors, process, systemd};
use rustix::fs::{MemfdFlags, memfd_create};
use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

// Every release must keep these three, or it cannot take over from the one before.
/// Set for the child that checks a snapshot on its standard input.
const CHECK_VARIABLE: &str = "PARLOR_CHECK_SNAPSHOT";
/// What that child prints. An exit code alone would take any program for a server.
const APPROVAL: &str = "parlor can take over\n";
/// The descriptor of the snapshot.
const SNAPSHOT_VARIABLE: &str = "PARLOR_SNAPSHOT";

impl Server {
    /// Returns only if the reload has failed, and then all is as before.
    pub(super) fn reload(&mut self) {
        log::info!("reloading from {}", self.program.display());
        systemd::reloading();
        let Err(error) = self.hand_over();
        if let Err(error) = self.set_inherited(false) {
            log::error!("cannot keep descriptors from workers: {error}");
        }
        log::error!(
            "reload failed, so this version serves on: {}: {error}",
            self.program.display()
        );
        process::trim_heap();
        systemd::ready();
    }

    fn hand_over(&mut self) -> io::Result<std::convert::Infallible> {
        let snapshot = self.write_snapshot()?;
        self.have_checked(&snapshot)?;
        self.workers.end_all(self.net.hall.jobs_mut());
        self.set_inherited(true)?;
        descriptors::set_inherited(&snapshot, true)?;
        Err(self.successor().env(SNAPSHOT_VARIABLE, snapshot.as_raw_fd().to_string()).exec())
    }

    fn successor(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(env::args_os().skip(1));
        command
    }

    fn write_snapshot(&self) -> io::Result<File> {
        let mut file = File::from(memfd_create("parlor-snapshot", MemfdFlags::CLOEXEC)?);
        let mut out = Writer::new(&mut file);
        let listeners = self.listeners.descriptors();
        out.add(Process {
            program: self.program.as_os_str().as_bytes().into(),
            listeners: listeners.map(|(port, it)| (port.name().into(), it.as_raw_fd())).collect(),
            control: self.control.as_fd().as_raw_fd(),
            folder: self.folder.as_fd().as_raw_fd(),
        });
        self.net.save(&mut out, |stream| stream.0.as_raw_fd());
        out.finish()?;
        Ok(file)
    }

    fn have_checked(&self, snapshot: &File) -> io::Result<()> {
        let (mut verdict, theirs) = UnixStream::pair()?;
        verdict.set_read_timeout(Some(Duration::from_secs(RELOAD_CHECK_SECONDS)))?;
        let mut checker = (self.successor().env(CHECK_VARIABLE, "1"))
            .stdin(snapshot.try_clone()?)
            .stdout(OwnedFd::from(theirs))
            .spawn()?;
        let mut said = [0; APPROVAL.len()];
        let heard = verdict.read(&mut said);
        // It has done its job, or it hangs. The loop reaps it like any child.
        let _ = checker.kill();
        match heard {
            Ok(_) if said == APPROVAL.as_bytes() => Ok(()),
            Ok(_) => Err(io::Error::other("it has not accepted the snapshot")),
            Err(_) => Err(io::Error::other("it has not checked the snapshot in time")),
        }
    }

    fn set_inherited(&mut self, inherited: bool) -> io::Result<()> {
        let listeners = self.listeners.descriptors().map(|(_, descriptor)| descriptor);
        let mut own = listeners.chain([self.control.as_fd(), self.folder.as_fd()]);
        own.try_for_each(|descriptor| descriptors::set_inherited(descriptor, inherited))?;
        self.net.sockets().try_for_each(|(_, it)| descriptors::set_inherited(&it.0, inherited))
    }
}

pub fn is_only_a_check() -> bool {
    env::var_os(CHECK_VARIABLE).is_some()
}

/// Stands for a socket in the child that checks, which has none.
impl Socket for io::Empty {
    fn stop_writing(&mut self) {}
}

pub fn check(settings: &Settings) -> io::Result<()> {
    let restored = read(io::stdin().as_fd().try_clone_to_owned()?, settings, |_| Ok(io::empty()))?;
    io::stdout().write_all(APPROVAL.as_bytes())?;
    drop(restored);
    Ok(())
}

/// What the binary before has left to this one, if this is a reload.
pub fn inherit(settings: &Settings) -> io::Result<Option<Parts>> {
    let Ok(number) = env::var(SNAPSHOT_VARIABLE) else { return Ok(None) };
    let file = descriptors::adopt(number.parse().map_err(io::Error::other)?)?;
    let (process, mut net) = read(file, settings, Stream::adopt)?;
    net.counters.reloads += 1;
    let adopt = |(port, number): (String, _)| Ok((port_named(&port)?, descriptors::adopt(number)?));
    Ok(Some(Parts {
        net,
        listeners: process.listeners.into_iter().map(adopt).collect::<io::Result<_>>()?,
        control: descriptors::adopt(process.control)?,
        folder: descriptors::adopt(process.folder)?.into(),
        program: OsString::from_vec(process.program).into(),
    }))
}

fn read<S: Socket>(
    file: OwnedFd,
    settings: &Settings,
    adopt: impl FnMut(RawFd) -> io::Result<S>,
) -> io::Result<(Process, Net<S>)> {
    let mut input = snapshot::open(File::from(file))?;
    let process: Process = input.one()?;
    process.listeners.iter().try_for_each(|(port, _)| port_named(port).map(drop))?;
    let net = Net::restore(&mut input, settings.clone(), adopt)?;
    input.finish().map(|()| (process, net))
}

fn port_named(name: &str) -> io::Result<Port> {
    let port = Port::ALL.into_iter().find(|port| port.name() == name);
    port.ok_or_else(|| snapshot::damaged("it has a port that this binary lacks"))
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
