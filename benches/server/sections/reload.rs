//! What a reload costs, beside the first release.

use crate::figures::{Figures, alternate, median, median_ratio, quantile};
use crate::rig::Contender::{self, Parlor, Released};
use crate::rig::Rig;
use crate::rig::client::{Client, PATIENCE};
use crate::rig::games::{Games, SCRIPT};
use crate::rig::process::Process;
use crate::rig::server::Server;
use std::time::{Duration, Instant};

const RELOADS: usize = 3;
const NON_READERS: usize = 3000;
const MIB: f64 = 1024.0 * 1024.0;

pub fn pause(rig: &Rig, figures: &mut Figures) {
    let [ours, theirs] = alternate(rig.effort(3), [Parlor, Released], |it| pause_ms(rig, it));
    let ratio = median_ratio(&ours, &theirs);
    let figure = format!("{ratio:.2} x ({:.0} ms to {:.0} ms)", median(&ours), median(&theirs));
    let what = "pause of a reload, 10,000 playing";
    figures.check(what, "0.25 x the first release", figure, ratio <= 0.25);
}

/// The pause is the longest that any move waits, with a move due every millisecond.
fn pause_ms(rig: &Rig, contender: Contender) -> f64 {
    let server = rig.start(contender);
    let mut games = Games::start(&server, 5000);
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
    let [ours, theirs] = [Parlor, Released].map(|contender| before_and_peak(rig, contender));
    let figure = |(before, peak): (f64, f64)| {
        format!("{:.2} x ({:.0} MiB from {:.0} MiB)", peak / before, peak / MIB, before / MIB)
    };
    let what = "peak memory of a reload, 3,000 not reading";
    figures.check(what, "2.5 x before it", figure(ours), ours.1 < 2.5 * ours.0);
    figures.note("the same, the first release", figure(theirs));
}

fn before_and_peak(rig: &Rig, contender: Contender) -> (f64, f64) {
    let server = rig.start(contender);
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
