//! What a reload costs.

use crate::figures::{Figures, alternate, median, median_ratio, quantile};
use crate::rig::Contender::{Floor, Parlor};
use crate::rig::Rig;
use crate::rig::client::{Client, PATIENCE};
use crate::rig::games::{Games, SCRIPT};
use crate::rig::process::Process;
use crate::rig::server::Server;
use std::time::{Duration, Instant};

const GAMES: usize = 5000;
const RELOADS: usize = 3;
const NON_READERS: usize = 3000;
const MIB: f64 = 1024.0 * 1024.0;

pub fn pause(rig: &Rig, figures: &mut Figures) {
    let contenders = [pause_ms, floor_ms];
    let [pause, floor] = alternate(rig.effort(3), contenders, |measure| measure(rig));
    let ratio = median_ratio(&pause, &floor);
    let figure = format!("{ratio:.2} x ({:.0} ms to {:.0} ms)", median(&pause), median(&floor));
    let target = "1.00 x the floor's CPU for a move in every game";
    figures.check("pause of a reload, 10,000 playing", target, figure, ratio <= 1.0);
}

/// The floor's CPU time for one move in every game, which scales with the machine as a pause does.
fn floor_ms(rig: &Rig) -> f64 {
    let server = rig.start(Floor);
    let mut games = Games::start(&server, GAMES);
    let before = server.process().cpu_time();
    games.flat_out(SCRIPT.len() / 2);
    (server.process().cpu_time() - before).as_secs_f64() * 1e3 / (SCRIPT.len() / 2) as f64
}

/// The pause is the longest that any move waits, with a move due every millisecond.
fn pause_ms(rig: &Rig) -> f64 {
    let server = rig.start(Parlor);
    let mut games = Games::start(&server, GAMES);
    games.flat_out(SCRIPT.len() / 2);
    let pauses_ms = (0..rig.effort(RELOADS)).map(|round| {
        server.reload();
        let latencies = games.at_rate(1000, |elapsed| {
            elapsed < Duration::from_millis(1500)
                || server.reloads() <= round && elapsed.as_secs() < 10
        });
        assert_eq!(server.reloads(), round + 1, "the server did not reload");
        quantile(&latencies, 1.0) / 1000.0
    });
    let pause_ms = median(&pauses_ms.collect::<Vec<_>>());
    // Every game must have come through.
    games.flat_out(SCRIPT.len());
    pause_ms
}

pub fn memory(rig: &Rig, figures: &mut Figures) {
    let (before, peak) = before_and_peak(rig);
    let figure =
        format!("{:.2} x ({:.0} MiB from {:.0} MiB)", peak / before, peak / MIB, before / MIB);
    let what = "peak memory of a reload, 3,000 not reading";
    figures.check(what, "2.5 x before it", figure, peak < 2.5 * before);
}

fn before_and_peak(rig: &Rig) -> (f64, f64) {
    let server = rig.start(Parlor);
    let mut crowd = Client::crowd(&server, 0..NON_READERS);
    let requests = ["show players"; 300].join("\r\n");
    crowd.iter_mut().for_each(|client| client.send(&requests));
    let unsent = unsent_once_steady(&server);

    let (shared_before, start) = (shared_bytes(), Instant::now());
    let family = || server.process().present_children().into_iter().chain([server.process()]);
    let in_use =
        || family().map(Process::private_bytes).sum::<f64>() + shared_bytes() - shared_before;
    let (before, mut peak) = (in_use(), 0.0);
    server.reload();
    while server.reloads() == 0 {
        assert!(start.elapsed() < PATIENCE, "the server did not reload");
        peak = in_use().max(peak);
    }
    assert_eq!(metric(&server, "parlor_connections_dropped_total"), 0);
    assert!(metric(&server, "parlor_unsent_bytes") > unsent / 2, "the output has gone");
    (before, peak)
}

/// Waits until the kernel has taken all that it will.
fn unsent_once_steady(server: &Server) -> u64 {
    let mut earlier = 0;
    loop {
        std::thread::sleep(Duration::from_millis(500));
        match metric(server, "parlor_unsent_bytes") {
            unsent if unsent > 0 && unsent == earlier => return unsent,
            unsent => earlier = unsent,
        }
    }
}

fn metric(server: &Server, name: &str) -> u64 {
    let mut scraper = Client::connect(server, "web");
    scraper.send("GET /metrics HTTP/1.1\r\nHost: localhost\r\n");
    let mut lines = std::iter::repeat_with(|| scraper.message());
    lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.trim().parse().ok()).unwrap()
}

/// Of the whole machine: the snapshot is a file in memory, which counts for no process.
fn shared_bytes() -> f64 {
    let info = std::fs::read_to_string("/proc/meminfo").unwrap();
    let line = info.lines().find_map(|line| line.strip_prefix("Shmem:")).unwrap();
    1024.0 * line.trim_end_matches("kB").trim().parse::<f64>().unwrap()
}
