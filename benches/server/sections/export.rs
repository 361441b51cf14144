//! Exporting a million games: the memory that it takes, and what it does to moves.

use super::latency::{GAMES, MOVES_PER_SECOND, ROUNDS};
use super::store::{GAMES_PER_ACCOUNT, Store};
use crate::figures::{Figures, alternate, quantile};
use crate::rig::Rig;
use crate::rig::games::{Games, SCRIPT};
use crate::rig::process::Process;
use rustix::net::sockopt::set_socket_send_buffer_size;
use std::io::{BufRead, BufReader};
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const ROUND: Duration = Duration::from_millis(1500);
const ROWS_BETWEEN_SAMPLES: u32 = 1000;

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let stores = [1_000_000, 100].map(|games| Store::filled(rig, games / GAMES_PER_ACCOUNT));
    let start = Instant::now();
    let million = growth_mib(rig, &stores[0], 1_000_000);
    figures.note("exporting 1,000,000 games", format!("{:.0} s", start.elapsed().as_secs_f64()));
    let beyond = million - growth_mib(rig, &stores[1], 100);
    figures.at_most("its memory, beyond that for 100 games", 0.5, "MiB", beyond);

    let [with, without] =
        alternate(rig.effort(ROUNDS), [true, false], |exports| p99_us(rig, &stores[0], exports));
    figures.ratio("p99 during that export", 1.5, &with, ("without it", &without));
}

fn export(rig: &Rig, store: &Store, output: Stdio) -> Child {
    let mut command = Command::new(&rig.parlor);
    command.args(["admin", "--data"]).arg(store.folder.path()).args(["export", "games"]);
    rig.on_servers_core(|| command.stdout(output).spawn().unwrap())
}

/// The most that the server, its workers and `parlor admin` hold beyond the server at rest. The
/// socket holds less than 100 games, so that the command is still there to be sampled.
fn growth_mib(rig: &Rig, store: &Store, games: u32) -> f64 {
    let server = rig.start_on(store.folder.path());
    let at_rest = server.process().family_private_bytes();
    let (reader, writer) = UnixStream::pair().unwrap();
    set_socket_send_buffer_size(&writer, 1).unwrap();
    let mut admin = export(rig, store, OwnedFd::from(writer).into());
    let (mut most, mut rows) = (0.0_f64, 0);
    for (row, line) in (0..).zip(BufReader::with_capacity(256, reader).lines()) {
        assert!(row == 0 || line.unwrap().starts_with(&format!("{row},")));
        if row % ROWS_BETWEEN_SAMPLES == 0 {
            let command = Process(admin.id()).private_bytes();
            most = most.max(server.process().family_private_bytes() + command);
        }
        rows = row;
    }
    assert!(admin.wait().unwrap().success() && rows == games);
    server.stop();
    (most - at_rest) / f64::from(1 << 20)
}

/// The store's worker and the command share the server's core, as on the smallest machine.
fn p99_us(rig: &Rig, store: &Store, exports: bool) -> f64 {
    let server = rig.start_on(store.folder.path());
    let mut games = Games::start(&server, GAMES);
    games.flat_out(SCRIPT.len());
    let admin = exports.then(|| export(rig, store, Stdio::null()));
    let latencies = games.at_rate(MOVES_PER_SECOND, |elapsed| elapsed < ROUND);
    if let Some(mut admin) = admin {
        assert!(admin.try_wait().unwrap().is_none(), "the export has not lasted the round");
        admin.kill().and_then(|()| admin.wait()).unwrap();
    }
    server.stop();
    quantile(&latencies, 0.99)
}
