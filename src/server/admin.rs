//! The other end of the operator's socket: what `parlor admin` does to reach a running server.

use super::control::{ProcessOrder, UNKNOWN_ORDER, socket_path};
use super::json_lines::{parse_line, write_line};
use crate::dialect::operator::{Answer, Order, Report};
use crate::limits::OPERATOR_ANSWER_SECONDS;
use rustix::net::sockopt::socket_peercred;
use rustix::process::{Signal, kill_process};
use serde::{Serialize, de::DeserializeOwned};
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

/// `progress` is told how many of how many are done, by an order that takes long.
pub fn order(
    data_folder: &Path,
    order: &Order,
    progress: &mut dyn FnMut(usize, usize),
) -> io::Result<Report> {
    let mut reports = send(data_folder, order)?;
    loop {
        match (receive(&mut reports)?, Order::of_first_release(&order.words())) {
            (Report::Progress { done, total }, _) => progress(done, total),
            (Report::Err(refusal), Some(order)) if refusal == UNKNOWN_ORDER => {
                return ask(data_folder, &order);
            }
            (report, _) => return Ok(report),
        }
    }
}

/// The answer comes from the new binary once it serves, or from the old one if that refuses it.
pub fn reload(data_folder: &Path) -> io::Result<Answer> {
    match ask::<Answer>(data_folder, &ProcessOrder::Reload)? {
        Err(refusal) if refusal == UNKNOWN_ORDER => reload_first_release(data_folder),
        answer => Ok(answer),
    }
}

/// That one knows only SIGHUP, and its count of reloads shows what has come of it.
fn reload_first_release(data_folder: &Path) -> io::Result<Answer> {
    let reloads = || {
        let status = ask::<Answer>(data_folder, &Order::Status)?.map_err(io::Error::other)?;
        io::Result::Ok(status.lines().find(|line| line.starts_with("reloads")).map(String::from))
    };
    let before = reloads()?;
    kill_process(socket_peercred(connect(data_folder)?)?.pid, Signal::HUP)?;
    // It reloads at the end of a pass, so the first to ask may still be ahead of that.
    let _ = reloads();
    Ok(if reloads()? == before {
        Err("reload failed, so the running version serves on; its log says why".into())
    } else {
        Ok("Reloaded.".into())
    })
}

fn connect(data_folder: &Path) -> io::Result<UnixStream> {
    UnixStream::connect(socket_path(&File::open(data_folder)?))
}

fn ask<T: DeserializeOwned>(data_folder: &Path, order: &impl Serialize) -> io::Result<T> {
    receive(&mut send(data_folder, order)?)
}

fn send(data_folder: &Path, order: &impl Serialize) -> io::Result<BufReader<UnixStream>> {
    let mut socket = connect(data_folder)?;
    socket.set_read_timeout(Some(Duration::from_secs(OPERATOR_ANSWER_SECONDS)))?;
    let mut line = Vec::new();
    write_line(order, &mut line);
    socket.write_all(&line)?;
    Ok(BufReader::new(socket))
}

fn receive<T: DeserializeOwned>(socket: &mut BufReader<UnixStream>) -> io::Result<T> {
    let mut line = Vec::new();
    socket.read_until(b'\n', &mut line)?;
    parse_line(&line).ok_or(ErrorKind::UnexpectedEof.into())
}
