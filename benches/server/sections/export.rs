//! Exporting a million games: the memory that it takes, and what it does to moves.

use super::latency::disturbed;
use crate::disturbances::admin::Export;
use crate::figures::Figures;
use crate::rig::Rig;
use crate::rig::process::Process;
use crate::rig::store::{GAMES_PER_ACCOUNT, Store};
use rustix::net::sockopt::set_socket_send_buffer_size;
use std::io::{BufRead, BufReader};
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::Stdio;
use std::time::Instant;

const ROWS_BETWEEN_SAMPLES: u32 = 1000;

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let games = rig.size(1_000_000) as u32;
    let [large, small] = [games, 100].map(|it| Store::with_games(rig, it / GAMES_PER_ACCOUNT));
    let start = Instant::now();
    let million = growth_mib(rig, &large, games);
    figures.note("exporting 1,000,000 games", format!("{:.0} s", start.elapsed().as_secs_f64()));
    let beyond = million - growth_mib(rig, &small, 100);
    figures.at_most("its memory, beyond that for 100 games", 0.5, "MiB", beyond);
    let what = "those games are exported";
    disturbed(rig, figures, what, &large, &|it| Box::new(Export::start(rig, it, Stdio::null())));
}

/// Returns the peak memory of the server, its workers and `parlor admin`, less the server's at rest.
/// The socket holds less than 100 games, so that the command is still there to be sampled.
fn growth_mib(rig: &Rig, store: &Store, games: u32) -> f64 {
    let server = rig.start_on(store.path());
    let at_rest = server.process().family_private_bytes();
    let (reader, writer) = UnixStream::pair().unwrap();
    set_socket_send_buffer_size(&writer, 1).unwrap();
    let mut admin = Export::start(rig, &server, OwnedFd::from(writer).into());
    let (mut most, mut rows) = (0.0_f64, 0);
    for (row, line) in (0..).zip(BufReader::with_capacity(256, reader).lines()) {
        assert!(row == 0 || line.unwrap().starts_with(&format!("{row},")));
        if row % ROWS_BETWEEN_SAMPLES == 0 {
            let command = Process(admin.0.id()).private_bytes();
            most = most.max(server.process().family_private_bytes() + command);
        }
        rows = row;
    }
    assert!(admin.0.wait().unwrap().success() && rows == games);
    server.stop();
    (most - at_rest) / f64::from(1 << 20)
}
