//! Asking the new binary, in a child process, whether it could take over.

use super::handover::{self, Extent};
use crate::limits::{RELOAD_CHECK_LINES, RELOAD_CHECK_TIME};
use crate::model::Instant;
use crate::net::{Settings, Socket};
use crate::server::pipe::Pipe;
use crate::server::state::ServerState;
use crate::server::token::Source;
use mio::Registry;
use rustix::process::{Pid, Signal, kill_process_group};
use std::io::{self, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;

// Every release must keep the next two constants, or it cannot take over from the one before.
/// This variable is set for the child, whose standard input is the snapshot.
const CHECK_VARIABLE: &str = "PARLOR_CHECK_SNAPSHOT";
/// The child prints this to approve. By an exit code alone, any program would pass for a server.
const APPROVAL: &str = "parlor can take over\n";

/// A file's device, its inode, and the time of the inode's last change.
type FileVersion = (u64, u64, i64, i64);

/// A running check. Its child is killed when this is dropped, and the loop reaps it.
pub struct Check {
    /// The child has its own process group, so that a script's children end with it.
    group: Pid,
    /// The child's standard output and error.
    output: Pipe,
    /// The child's other output, which is its reason if it refuses.
    remarks: Vec<String>,
    program: FileVersion,
    deadline: Instant,
}

impl Check {
    pub fn start(state: &ServerState, registry: &Registry, now: Instant) -> io::Result<Check> {
        let program = version_of(&state.program)?;
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_nonblocking(true)?;
        let ours = mio::net::UnixStream::from_std(ours);
        let output = Pipe::new(ours, registry, Source::ReloadCheck)?;
        let child = (handover::successor(&state.program).env(CHECK_VARIABLE, "1"))
            .stdin(handover::write_snapshot(state, registry, Extent::Sample)?)
            .stderr(OwnedFd::from(theirs.try_clone()?))
            .stdout(OwnedFd::from(theirs))
            .process_group(0)
            .spawn()?;
        let (group, deadline) = (Pid::from_child(&child), now + RELOAD_CHECK_TIME);
        Ok(Check { group, output, remarks: Vec::new(), program, deadline })
    }

    pub fn deadline(&self) -> Instant {
        self.deadline
    }

    pub fn is_about(&self, program: &Path) -> bool {
        version_of(program).is_ok_and(|version| version == self.program)
    }

    /// Returns `false` while the child has not decided. A refusal is an error.
    pub fn has_approved(&mut self, now: Instant) -> io::Result<bool> {
        while self.remarks.len() < RELOAD_CHECK_LINES {
            match self.output.read_until(b'\n') {
                Ok(Some(line)) if line == APPROVAL.as_bytes() => return Ok(true),
                Ok(Some(line)) => self.remarks.push(printable(&line)),
                Ok(None) if now < self.deadline => return Ok(false),
                Ok(None) => return Err(self.refusal("it has not answered in time")),
                Err(_) => break,
            }
        }
        Err(self.refusal("it cannot take over"))
    }

    /// A program's first line names the cause; what follows is advice.
    fn refusal(&self, what: &str) -> io::Error {
        io::Error::other(match self.remarks.first() {
            Some(cause) => format!("{what}: {}", cause.trim_start_matches("parlor: ")),
            None => what.into(),
        })
    }
}

impl Drop for Check {
    fn drop(&mut self) {
        let _ = kill_process_group(self.group, Signal::KILL);
    }
}

fn version_of(program: &Path) -> io::Result<FileVersion> {
    program.metadata().map(|it| (it.dev(), it.ino(), it.ctime(), it.ctime_nsec()))
}

fn printable(line: &[u8]) -> String {
    String::from_utf8_lossy(line).chars().filter(|it| !it.is_control()).take(300).collect()
}

pub fn is_only_a_check() -> bool {
    std::env::var_os(CHECK_VARIABLE).is_some()
}

/// Stands for a socket in the child, which has none.
impl Socket for io::Empty {
    fn stop_writing(&mut self) {}
}

/// Runs in the child: restores the whole snapshot, and only reports that it could.
pub fn check_as_successor(settings: &Settings) -> io::Result<()> {
    let snapshot = io::stdin().as_fd().try_clone_to_owned()?;
    let _restored = handover::read_snapshot(snapshot, settings, |_| Ok(io::empty()))?;
    io::stdout().write_all(APPROVAL.as_bytes())
}
