//! Becoming the binary that is now on disk, with the same PID and every connection.
//!
//! The state goes into a file in memory. The new binary first reads it in a child process, with the
//! same flags, and says whether it understands it. Only then does this process `exec`. Sockets
//! stay open through that, and what clients send meanwhile waits in the kernel.

use super::start::Parts;
use super::{Board, Server};
use crate::dialect::Entrance;
use crate::limits::RELOAD_CHECK_SECONDS;
use crate::net::Net;
use crate::sys::{descriptors, process, systemd};
use rustix::fs::{MemfdFlags, memfd_create};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::env;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// The first line of a snapshot. A change that an older one cannot be read under needs a new
/// number, and a reader for the old.
const HEADER: &str = "parlor snapshot 1\n";

// Every release must keep these three, or it cannot take over from the one before.
/// Set for the child that checks a snapshot on its standard input.
const CHECK_VARIABLE: &str = "PARLOR_CHECK_SNAPSHOT";
/// What that child prints. An exit code alone would take any program for a server.
const APPROVAL: &str = "parlor can take over\n";
/// The descriptor of the snapshot.
const SNAPSHOT_VARIABLE: &str = "PARLOR_SNAPSHOT";

#[derive(Serialize, Deserialize)]
struct Snapshot<B> {
    program: PathBuf,
    listeners: Vec<(Entrance, RawFd)>,
    control: RawFd,
    folder: RawFd,
    #[serde(rename = "board")]
    net: B,
}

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
        self.workers.end_all(&mut self.net.hall.errands);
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
        let snapshot = Snapshot {
            program: self.program.clone(),
            listeners: self.listeners.descriptors().map(|(at, it)| (at, it.as_raw_fd())).collect(),
            control: self.control.as_fd().as_raw_fd(),
            folder: self.folder.as_fd().as_raw_fd(),
            net: &self.net,
        };
        let file = File::from(memfd_create("parlor-snapshot", MemfdFlags::CLOEXEC)?);
        let mut out = BufWriter::with_capacity(64 * 1024, file);
        out.write_all(HEADER.as_bytes())?;
        serde_json::to_writer(&mut out, &snapshot)?;
        Ok(out.into_inner()?)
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

/// Reads all of the snapshot, with plain numbers for the sockets, which this child does not have.
pub fn check() -> io::Result<()> {
    let snapshot = read::<Net<RawFd>>(io::stdin().as_fd().try_clone_to_owned()?)?;
    io::stdout().write_all(APPROVAL.as_bytes())?;
    drop(snapshot);
    Ok(())
}

/// What the binary before has left to this one, if this is a reload.
pub fn inherit() -> io::Result<Option<Parts>> {
    let Ok(number) = env::var(SNAPSHOT_VARIABLE) else { return Ok(None) };
    let file = descriptors::adopt(number.parse().map_err(io::Error::other)?)?;
    let Snapshot { program, listeners, control, folder, mut net } = read::<Board>(file)?;
    net.tally.reloads += 1;
    let listeners = listeners.into_iter().map(|(at, number)| Ok((at, descriptors::adopt(number)?)));
    Ok(Some(Parts {
        net,
        listeners: listeners.collect::<io::Result<_>>()?,
        control: descriptors::adopt(control)?,
        folder: descriptors::adopt(folder)?.into(),
        program,
    }))
}

fn read<B: DeserializeOwned>(file: OwnedFd) -> io::Result<Snapshot<B>> {
    let (mut file, mut text) = (File::from(file), String::new());
    file.rewind()?;
    file.read_to_string(&mut text)?;
    let unknown =
        || io::Error::other("the snapshot is of a version that this binary does not know");
    // Serde's own message could quote a password.
    serde_json::from_str(text.strip_prefix(HEADER).ok_or_else(unknown)?).map_err(|error| {
        io::Error::other(format!("the snapshot cannot be read, at byte {}", error.column()))
    })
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
