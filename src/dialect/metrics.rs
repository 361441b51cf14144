//! The server in numbers, in Prometheus' text format. It holds no name and no address.

use crate::games::GameKind;
use crate::hall::{Hall, Lane};
use crate::model::{Instant, Moment};
use std::fmt::{self, Display};
use std::time::Duration;

pub const CONTENT_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

pub(super) const PASS_BOUNDS_MICROS: [u64; 9] =
    [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];

/// What the loop counts about itself.
#[derive(Clone, Debug, Default)]
pub struct LoopCounters {
    pub accepted: u64,
    pub turned_away: u64,
    pub dropped_as_slow: u64,
    pub log_lines_dropped: u64,
    pub reloads: u64,
    pub started_unix_seconds: u64,
    /// The start time on the monotonic clock. The uptime uses it, because a Pi sets its wall clock
    /// only after it has booted.
    pub started_millis: u64,
    /// The Unix time of the newest automatic backup.
    pub newest_backup: Option<u64>,
    /// The number of passes in each bucket of `PASS_BOUNDS_MICROS`, and last the slower ones.
    pub(super) passes: [u64; PASS_BOUNDS_MICROS.len() + 1],
    pub(super) pass_nanos: u64,
    /// The most processor time that one pass of this binary has taken.
    longest_pass_nanos: u64,
}

impl LoopCounters {
    pub fn uptime(&self, now: Instant) -> Duration {
        Duration::from_secs(Instant::from_millis(self.started_millis).until(now).as_secs())
    }

    pub fn count_pass(&mut self, nanos: u64, cpu_nanos: u64) {
        self.longest_pass_nanos = self.longest_pass_nanos.max(cpu_nanos);
        self.passes[PASS_BOUNDS_MICROS.partition_point(|&bound| bound * 1000 < nanos)] += 1;
        self.pass_nanos += nanos;
    }
}

/// The state of the whole server at one moment.
pub struct Metrics<'a> {
    pub hall: &'a Hall,
    pub counters: &'a LoopCounters,
    pub connections: usize,
    pub unsent_bytes: usize,
    pub now: Moment,
}

impl Metrics<'_> {
    /// The age of the newest automatic backup, in seconds.
    pub fn backup_age(&self) -> Option<u64> {
        self.counters.newest_backup.map(|made| self.now.unix_seconds.saturating_sub(made))
    }
}

impl Display for Metrics<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Metrics { hall, counters, .. } = *self;
        let census = hall.census();
        for (name, help, value) in [
            ("connections", "Open connections.", self.connections as u64),
            ("accounts", "Registered names.", census.accounts as u64),
            ("unsent_bytes", "Output that waits for slow clients.", self.unsent_bytes as u64),
            ("start_time_seconds", "When the server started.", counters.started_unix_seconds),
            ("moves_total", "Moves and rolls.", hall.counters().moves),
            ("games_started_total", "Games begun.", hall.counters().games_started),
            ("games_ended_total", "Games ended.", hall.counters().games_ended),
            ("connections_accepted_total", "Connections let in.", counters.accepted),
            ("connections_refused_total", "Connections turned away.", counters.turned_away),
            ("connections_dropped_total", "Clients dropped as too slow.", counters.dropped_as_slow),
            (
                "log_lines_dropped_total",
                "Lines that the log had no room for.",
                counters.log_lines_dropped,
            ),
            (
                "wrong_organizer_passwords_total",
                "Wrong passwords for organizers.",
                hall.counters().wrong_organizer_passwords,
            ),
            ("reloads_total", "Reloads that succeeded.", counters.reloads),
        ] {
            describe(out, name, help)?;
            writeln!(out, "parlor_{name} {value}")?;
        }
        if let Some(age) = self.backup_age() {
            describe(out, "backup_age_seconds", "The age of the newest automatic backup.")?;
            writeln!(out, "parlor_backup_age_seconds {age}")?;
        }
        let players =
            [("online", census.online), ("waiting", census.waiting), ("playing", census.playing)];
        labelled(out, "players", "Players by status.", "status", players)?;
        let games = GameKind::ALL.map(GameKind::id).into_iter().zip(census.games);
        labelled(out, "games", "Games under way.", "game", games)?;
        labelled(out, "refusals_total", "Commands refused.", "reason", &hall.counters().refusals)?;
        let queues = Lane::ALL.map(|lane| (lane_name(lane), hall.jobs().len(lane)));
        labelled(out, "worker_queue_jobs", "Jobs not yet answered.", "queue", queues)?;
        describe(out, "longest_pass_seconds", "The most processor time of one pass of the loop.")?;
        let longest = Duration::from_nanos(counters.longest_pass_nanos);
        writeln!(
            out,
            "parlor_longest_pass_seconds {}.{:09}",
            longest.as_secs(),
            longest.subsec_nanos()
        )?;
        passes(out, counters)
    }
}

pub fn lane_name(lane: Lane) -> &'static str {
    match lane {
        Lane::Logins => "store-logins",
        Lane::Reads => "store-reads",
        Lane::Writes => "store-writes",
        Lane::Passwords => "passwords",
        Lane::Searches => "searches",
    }
}

/// Writes a metric's help and type. The type follows from the name, by Prometheus' convention.
fn describe(out: &mut fmt::Formatter<'_>, name: &str, help: &str) -> fmt::Result {
    let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
    writeln!(out, "# HELP parlor_{name} {help}\n# TYPE parlor_{name} {kind}")
}

fn labelled(
    out: &mut fmt::Formatter<'_>,
    name: &str,
    help: &str,
    label: &str,
    rows: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> fmt::Result {
    describe(out, name, help)?;
    rows.into_iter()
        .try_for_each(|(key, value)| writeln!(out, "parlor_{name}{{{label}=\"{key}\"}} {value}"))
}

fn passes(out: &mut fmt::Formatter<'_>, counters: &LoopCounters) -> fmt::Result {
    const NAME: &str = "parlor_loop_pass_seconds";
    writeln!(out, "# HELP {NAME} Time from a wake-up to the next wait.\n# TYPE {NAME} histogram")?;
    let mut count = 0;
    for (bucket, passes) in counters.passes.iter().enumerate() {
        count += passes;
        match PASS_BOUNDS_MICROS.get(bucket) {
            Some(micros) => writeln!(out, "{NAME}_bucket{{le=\"0.{micros:06}\"}} {count}")?,
            None => writeln!(out, "{NAME}_bucket{{le=\"+Inf\"}} {count}")?,
        }
    }
    let (seconds, nanos) =
        (counters.pass_nanos / 1_000_000_000, counters.pass_nanos % 1_000_000_000);
    writeln!(out, "{NAME}_sum {seconds}.{nanos:09}\n{NAME}_count {count}")
}
