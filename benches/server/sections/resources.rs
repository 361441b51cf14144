//! What the server takes from its host: memory, wake-ups and disk.

use crate::figures::{Figures, median};
use crate::rig::Contender::{self, Parlor, Threads};
use crate::rig::Rig;
use crate::rig::client::Client;
use crate::rig::games::{Games, SCRIPT};
use crate::rig::process::Process;
use crate::rig::server::Server;
use serde_json::Value;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

const CROWD: usize = 10_000;
const KIB: f64 = 1024.0;

pub fn memory(rig: &Rig, figures: &mut Figures) {
    let idle: Vec<_> = (0..rig.repeats(5)).map(|_| settled(rig, Parlor)).collect();
    let [alone, family] = [Process::private_bytes, Process::family_private_bytes]
        .map(|bytes| median(&idle.iter().map(|it| bytes(it.process())).collect::<Vec<_>>()));
    figures.at_most("private memory, idle server", 300.0, "KiB", alone / KIB);
    figures.at_most("private memory, idle server and its workers", 1536.0, "KiB", family / KIB);
    drop(idle);

    let bytes = bytes_per_player(rig, Parlor, CROWD, |server| Client::crowd(server, 0..CROWD));
    figures.at_most("memory per player, 10,000 in the lobby", 256.0, "B", bytes);
    let bytes = bytes_per_player(rig, Threads, 1000, |server| Client::crowd(server, 0..1000));
    figures.note("the same, a thread per connection, at 1,000", format!("{bytes:.0} B"));
    let bytes = bytes_per_player(rig, Parlor, CROWD, |server| {
        let mut games = Games::start(server, CROWD / 2);
        games.flat_out(SCRIPT.len() + 2);
        games
    });
    figures.at_most("memory per player, 10,000 playing", 384.0, "B", bytes);
}

/// Returns how much each of the `players` that `fill` brings adds to a server's private memory.
pub fn bytes_per_player<Held>(
    rig: &Rig,
    contender: Contender,
    players: usize,
    fill: impl FnOnce(&Server) -> Held,
) -> f64 {
    let server = settled(rig, contender);
    let before = server.process().private_bytes();
    let _held = fill(&server);
    (server.process().private_bytes() - before) / players as f64
}

/// Starts a server, and gives it time to finish whatever follows `ready`.
fn settled(rig: &Rig, contender: Contender) -> Server {
    let server = rig.start(contender);
    sleep(Duration::from_millis(300));
    server
}

/// Runs `parlor load`, which plays random games and checks every reply.
pub fn capacity(rig: &Rig, figures: &mut Figures) {
    let server = rig.start(Parlor);
    let mut load = Command::new(&rig.parlor);
    load.args(["load", &server.address("connect-four").to_string(), "--json"]);
    load.args(["--players", "19000", "--seconds", &rig.repeats(10).to_string()]);
    let output = load.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    let report: Value = serde_json::from_slice(&output.stdout).expect(&complaint);
    let [players, errors, rate] =
        ["players", "errors", "moves_per_second"].map(|field| report[field].as_f64().unwrap());
    if errors > 0.0 {
        eprintln!("{}", report["causes"]);
    }
    let figure = format!("{errors} errors, {players} players, {rate} moves/s");
    let met = errors == 0.0 && players == 19_000.0;
    figures.check("19,000 connections held and playing", "0 errors", figure, met);
}

pub fn idle(rig: &Rig, figures: &mut Figures) {
    let server = rig.start(Parlor);
    let _crowd = Client::crowd(&server, 0..CROWD);
    sleep(Duration::from_secs(2));
    let mut family = server.process().children();
    family.push(server.process());
    let sleeps = || family.iter().map(|process| process.sleeps()).sum::<u64>();
    let (before, seconds) = (sleeps(), rig.repeats(20));
    sleep(Duration::from_secs(seconds as u64));
    let wake_ups = sleeps() - before;
    let figure = format!("{wake_ups} in {seconds} s");
    figures.check("wake-ups, 10,000 idle in the lobby", "0", figure, wake_ups == 0);
}

pub fn size(rig: &Rig, figures: &mut Figures) {
    let bytes = std::fs::metadata(&rig.parlor).unwrap().len();
    figures.at_most("size of the binary", 7.0, "MB", bytes as f64 / 1e6);
}
