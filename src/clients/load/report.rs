//! What a run counts, and how it is shown.

use crate::limits::LOAD_ERROR_CAUSES;
use hdrhistogram::Histogram;
use serde::Serialize;
use std::fmt;
use std::time::Duration;

/// The result of a run. Its fields are those of `--json`.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// Players who reached the lobby or, unless idle, their first game.
    pub players: usize,
    pub seconds: f64,
    pub moves: u64,
    pub games: u64,
    pub moves_per_second: f64,
    /// The latency of moves, or `None` if no move was made.
    pub latency_us: Option<Latency>,
    pub errors: u64,
    /// The first few different errors.
    pub causes: Vec<Cause>,
}

#[derive(Debug, Serialize)]
pub struct Latency {
    p50: u64,
    p99: u64,
    p999: u64,
    max: u64,
}

#[derive(Debug, Serialize)]
pub struct Cause {
    message: String,
    count: u64,
}

impl Report {
    pub fn count_error(&mut self, message: String) {
        self.errors += 1;
        if let Some(known) = self.causes.iter_mut().find(|cause| cause.message == message) {
            known.count += 1;
        } else if self.causes.len() < LOAD_ERROR_CAUSES {
            self.causes.push(Cause { message, count: 1 });
        }
    }

    pub fn conclude(&mut self, elapsed: Duration, latencies_us: &Histogram<u64>) {
        self.seconds = elapsed.as_secs_f64();
        self.moves = latencies_us.len();
        if self.moves > 0 {
            self.moves_per_second = (self.moves as f64 / self.seconds).round();
            self.latency_us = Some(Latency {
                p50: latencies_us.value_at_quantile(0.5),
                p99: latencies_us.value_at_quantile(0.99),
                p999: latencies_us.value_at_quantile(0.999),
                max: latencies_us.max(),
            });
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "players        {:>10}", self.players)?;
        writeln!(out, "seconds        {:>10.1}", self.seconds)?;
        if let Some(Latency { p50, p99, p999, max }) = self.latency_us {
            writeln!(out, "games          {:>10}", self.games)?;
            writeln!(out, "moves          {:>10}", self.moves)?;
            writeln!(out, "moves/s        {:>10}", self.moves_per_second)?;
            for (name, micros) in [("p50", p50), ("p99", p99), ("p99.9", p999), ("max", max)] {
                writeln!(out, "latency {name:<6} {:>10.3} ms", micros as f64 / 1000.0)?;
            }
        }
        writeln!(out, "errors         {:>10}", self.errors)?;
        self.causes.iter().try_for_each(|it| writeln!(out, "  {} x {}", it.count, it.message))
    }
}
