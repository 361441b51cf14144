//! The other end of the operator's socket: what `parlor admin` does to reach a running server.

use super::control::{ProcessCommand, parse_line, socket_path, write_line};
use crate::dialect::operator::{AdminCommand, Answer, Report};
use crate::limits::OPERATOR_ANSWER_SECONDS;
use serde::{Serialize, de::DeserializeOwned};
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

/// Sends an admin command. A slow one calls `progress` with the number done and the total.
pub fn command(
    data_folder: &Path,
    command: &AdminCommand,
    progress: &mut dyn FnMut(usize, usize),
) -> io::Result<Report> {
    let mut reports = send(data_folder, command)?;
    loop {
        match receive(&mut reports)? {
            Report::Progress { done, total } => progress(done, total),
            report => return Ok(report),
        }
    }
}

/// The answer comes from the new binary once it serves, or from the old one if that refuses it.
pub fn reload(data_folder: &Path) -> io::Result<Answer> {
    receive(&mut send(data_folder, &ProcessCommand::Reload)?)
}

fn send(data_folder: &Path, command: &impl Serialize) -> io::Result<BufReader<UnixStream>> {
    let mut socket = UnixStream::connect(socket_path(&File::open(data_folder)?))?;
    socket.set_read_timeout(Some(Duration::from_secs(OPERATOR_ANSWER_SECONDS)))?;
    let mut line = Vec::new();
    write_line(command, &mut line);
    socket.write_all(&line)?;
    Ok(BufReader::new(socket))
}

fn receive<T: DeserializeOwned>(socket: &mut BufReader<UnixStream>) -> io::Result<T> {
    let mut line = Vec::new();
    socket.read_until(b'\n', &mut line)?;
    parse_line(&line).ok_or(ErrorKind::UnexpectedEof.into())
}
