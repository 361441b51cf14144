//! The soak test: a long run with a little of everything, to find what only time brings out.

mod bad_clients;
mod club;
mod operator;
mod players;
mod term;

use crate::figures::{Figures, median};
use crate::rig::server::Server;
use crate::rig::tls::Trust;
use crate::rig::{Rig, scratch_folder};
use serde_json::Value;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

/// A visit is one client session. Its names end in the given tag, which makes them unique.
type Visit = fn(&Soak<'_>, &str);

/// Each kind of visit repeats on a thread of its own, with a pause of so many milliseconds.
const VISITS: &[(&str, Visit, u64)] = &[
    ("Connect Four by telnet", players::connect_four, 200),
    ("Tic Tac Toe by telnet", players::tic_tac_toe, 200),
    ("open dice race", players::open_race, 500),
    ("dice table", players::dice_table, 200),
    ("browser and computer", players::browser_and_computer, 1000),
    ("accounts", players::members, 5000),
    ("challenge, clock and review", club::game_on_terms, 3000),
    ("invitation link", club::invitation_link, 500),
    ("full screen", club::full_screen, 500),
    ("class and tournament", club::lesson, 10_000),
    ("cards, homework and a question", term::week, 5000),
    ("adjourned league", term::league, 10_000),
    ("puzzles over HTTPS", term::puzzles_over_https, 500),
    ("web page and metrics", operator::web_requests, 500),
    ("administration", operator::administer, 5000),
    ("dropped connection", bad_clients::drop_out, 20),
    ("slow reader", bad_clients::slow_reader, 1000),
    ("client that never reads", bad_clients::non_reader, 1000),
];

const SAMPLE_EVERY: Duration = Duration::from_millis(500);
const RELOAD_EVERY: Duration = Duration::from_secs(15);
/// Absent players, and workers with nothing to do, are gone within this time.
const QUIET_WITHIN: Duration = Duration::from_secs(100);

pub struct Soak<'a> {
    server: &'a Server,
    parlor: &'a Path,
    data: &'a Path,
    /// This lock is held for an admin command or a reload: `parlor admin` says "try again" if they overlap.
    operator: Mutex<()>,
    trust: Trust,
}

impl Soak<'_> {
    fn subcommand(&self, name: &str) -> Command {
        let mut command = Command::new(self.parlor);
        command.arg(name).stdin(Stdio::null());
        command
    }

    /// Imports a class list, and returns the new accounts with their passwords and cards.
    fn import(&self, group: &str, names: &[&str]) -> Value {
        let folder = scratch_folder();
        let list = folder.path().join("list.csv");
        std::fs::write(&list, format!("Name\n{}\n", names.join("\n"))).unwrap();
        let list = list.to_str().unwrap();
        let made = self.admin(&["accounts", "import", list, "--group", group, "--cards", "--json"]);
        made.parse::<Value>().unwrap()["accounts"].take()
    }

    /// Runs the admin command whose words are in `line`.
    fn order(&self, line: &str) -> String {
        self.admin(&line.split(' ').collect::<Vec<_>>())
    }

    /// Runs an admin command, and returns what it has printed.
    fn admin(&self, arguments: &[&str]) -> String {
        let _busy = self.operator.lock();
        let mut command = self.subcommand("admin");
        let output = command.arg("--data").arg(self.data).args(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

struct Sample {
    /// The share of the run that had passed, from 0 to 1.
    progress: f64,
    kib: f64,
    store_kib: f64,
    descriptors: f64,
}

pub fn run(rig: &Rig, length: Duration, figures: &mut Figures) {
    let data = scratch_folder();
    let server = rig.start_on(data.path());
    // The first HTTPS connection adds a socket to the TLS worker, and that one stays.
    let descriptors_at_rest = server.process().descriptors() + 1;
    let (operator, trust) = (Mutex::new(()), Trust::of(&server));
    let soak = &Soak { server: &server, parlor: &rig.parlor, data: data.path(), operator, trust };
    // The first class would turn both off.
    soak.order("set guests on");
    soak.order("set registration on");
    let end = Instant::now() + length;

    let (samples, reloads) = thread::scope(|scope| {
        let load = scope.spawn(|| steady_games(soak, length));
        let visitors = VISITS.iter().enumerate().map(|(kind, &(what, visit, pause_ms))| {
            (what, scope.spawn(move || keep_visiting(soak, kind, visit, pause_ms, end)))
        });
        let visitors: Vec<_> = visitors.collect();
        let watched = watch_and_reload(soak, length);
        let mut report = |what: &str, unit: &str, (count, errors): (u64, u64)| {
            let figure = format!("{errors} errors in {count} {unit}");
            figures.check(what, "0 errors", figure, errors == 0 && count > 0);
        };
        report("50 steady games", "moves", load.join().unwrap());
        visitors.into_iter().for_each(|(what, it)| report(what, "visits", it.join().unwrap()));
        watched
    });

    let failed = reloads - server.reloads();
    figures.check("reloads", "0 errors", format!("{failed} errors in {reloads}"), failed == 0);
    check_flat(figures, "server's private memory, KiB", &samples, |sample| sample.kib);
    check_flat(figures, "store worker's private memory, KiB", &samples, |sample| sample.store_kib);
    check_flat(figures, "descriptors", &samples, |sample| sample.descriptors);

    let deadline = Instant::now() + QUIET_WITHIN;
    while server.process().descriptors() > descriptors_at_rest && Instant::now() < deadline {
        sleep(SAMPLE_EVERY);
    }
    let left = server.process().descriptors();
    let target = format!("{descriptors_at_rest}, as at the start but for TLS");
    let met = left <= descriptors_at_rest;
    figures.check("descriptors once all have left", &target, left.to_string(), met);

    let log = server.log();
    let is_trouble = |line: &&str| ["ERROR", "WARN", "panicked"].iter().any(|it| line.contains(it));
    let troubles = log.lines().filter(is_trouble).inspect(|line| eprintln!("{line}")).count();
    let figure = format!("{troubles} in {} lines", log.lines().count());
    figures.check("warnings and errors in the log", "0", figure, troubles == 0);
    server.stop();
}

/// Plays games for the whole run and checks every reply. Returns the counts of moves and errors.
fn steady_games(soak: &Soak<'_>, length: Duration) -> (u64, u64) {
    let mut load = soak.subcommand("load");
    load.arg(soak.server.address("connect-four").to_string());
    load.args(["--json", "--players", "100", "--rate", "200", "--timeout", "30", "--seconds"]);
    let output = load.arg(length.as_secs().to_string()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    if !output.status.success() {
        eprintln!("{}", report["causes"]);
    }
    (report["moves"].as_u64().unwrap(), report["errors"].as_u64().unwrap())
}

/// Returns the counts of visits and errors. An error is a panic, whose message has been printed.
fn keep_visiting(
    soak: &Soak<'_>,
    kind: usize,
    visit: Visit,
    pause_ms: u64,
    end: Instant,
) -> (u64, u64) {
    let (mut visits, mut errors) = (0, 0);
    while Instant::now() < end {
        let tag = format!("-{kind}-{visits}");
        visits += 1;
        errors += u64::from(catch_unwind(AssertUnwindSafe(|| visit(soak, &tag))).is_err());
        sleep(Duration::from_millis(pause_ms));
    }
    (visits, errors)
}

/// A reload starts on a fresh heap and would hide a leak, so the middle of the run has none.
fn watch_and_reload(soak: &Soak<'_>, length: Duration) -> (Vec<Sample>, usize) {
    let (start, process) = (Instant::now(), soak.server.process());
    let (mut samples, mut reloads, mut last_reload) = (Vec::new(), 0, start);
    while start.elapsed() < length {
        sleep(SAMPLE_EVERY);
        let progress = start.elapsed().div_duration_f64(length);
        let store = process.children().into_iter().find(|worker| worker.has_argument("store"));
        samples.push(Sample {
            progress,
            kib: process.private_bytes() / 1024.0,
            store_kib: store.map_or(0.0, |store| store.private_bytes() / 1024.0),
            descriptors: process.descriptors() as f64,
        });
        if !(0.15..0.85).contains(&progress)
            && last_reload.elapsed() >= RELOAD_EVERY.min(length / 20)
        {
            let _busy = soak.operator.lock();
            soak.server.reload();
            (reloads, last_reload) = (reloads + 1, Instant::now());
            while soak.server.reloads() < reloads && last_reload.elapsed() < RELOAD_EVERY {
                sleep(Duration::from_millis(10));
            }
        }
    }
    (samples, reloads)
}

/// Compares three medians: once warm, just before the reloads resume, and at the end of the run.
fn check_flat(figures: &mut Figures, what: &str, samples: &[Sample], value: fn(&Sample) -> f64) {
    let [warm, late, last] = [0.3..0.4, 0.75..0.85, 0.9..1.0].map(|stretch| {
        let within = samples.iter().filter(|sample| stretch.contains(&sample.progress));
        median(&within.map(value).collect::<Vec<_>>())
    });
    let figure = format!("{warm:.0} once warm, {late:.0} late, {last:.0} after more reloads");
    figures.check(what, "10% growth", figure, warm > 0.0 && late.max(last) <= 1.1 * warm);
}
