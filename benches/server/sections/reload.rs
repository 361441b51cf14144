//! What a reload costs.

use crate::figures::{Figures, alternate, median, quantile};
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
    let pause = || pause_ms(rig, &rig.start(Parlor), rig.size(GAMES));
    let measure = |is_parlor| if is_parlor { pause() } else { floor_ms(rig) };
    let [pause, floor] = alternate(rig.repeats(3), [true, false], measure);
    let floor = ("the floor's CPU for a move in every game", &floor[..]);
    figures.ratio_in("ms", "pause of a reload, 10,000 playing", 1.0, &pause, floor);
}

/// Returns the floor's CPU time for a move in every game. It scales with the machine, as a pause does.
fn floor_ms(rig: &Rig) -> f64 {
    let server = rig.start(Floor);
    let mut games = Games::start(&server, rig.size(GAMES));
    let before = server.process().cpu_time();
    games.flat_out(SCRIPT.len() / 2);
    (server.process().cpu_time() - before).as_secs_f64() * 1e3 / (SCRIPT.len() / 2) as f64
}

/// The pause is the longest that any move waits, with a move due every millisecond.
pub fn pause_ms(rig: &Rig, server: &Server, games: usize) -> f64 {
    let mut games = Games::timed(server, games);
    games.flat_out(SCRIPT.len() / 2);
    let pauses_ms = (0..rig.repeats(RELOADS)).map(|round| {
        server.reload();
        let latencies = games.at_rate(1000, |elapsed| {
            elapsed < Duration::from_millis(rig.size(1500) as u64)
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
    assert_eq!(server.metric("parlor_connections_dropped_total"), Some(0.0));
    assert!(server.metric("parlor_unsent_bytes") > Some(unsent / 2.0), "the output has gone");
    (before, peak)
}

/// Waits until the kernel has taken all that it will.
fn unsent_once_steady(server: &Server) -> f64 {
    let mut earlier = 0.0;
    loop {
        std::thread::sleep(Duration::from_millis(500));
        match server.metric("parlor_unsent_bytes").unwrap() {
            unsent if unsent > 0.0 && unsent == earlier => return unsent,
            unsent => earlier = unsent,
        }
    }
}

/// Returns the whole machine's shared memory, as the snapshot's file counts for no process.
fn shared_bytes() -> f64 {
    let info = std::fs::read_to_string("/proc/meminfo").unwrap();
    let line = info.lines().find_map(|line| line.strip_prefix("Shmem:")).unwrap();
    1024.0 * line.trim_end_matches("kB").trim().parse::<f64>().unwrap()
}
