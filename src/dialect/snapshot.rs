//! The loop's counters in a reload's snapshot.

use super::metrics::{LoopCounters, PASS_BOUNDS_MICROS};
use crate::snapshot::{Counts, Reader, Writer, records};
use serde::{Deserialize, Serialize};
use std::io;

records!(SavedLoopCounters = "net.counters");

#[derive(Serialize, Deserialize)]
struct SavedLoopCounters {
    counts: Counts,
    /// Each pair is a bound in microseconds, and the passes between it and the bound before.
    passes: Vec<(u64, u64)>,
}

impl LoopCounters {
    pub fn save(&self, out: &mut Writer<'_>) {
        let counts = self.clone().by_name().map(|(name, count)| (name.into(), *count)).into();
        let bounds = PASS_BOUNDS_MICROS.into_iter().chain([u64::MAX]);
        out.add(SavedLoopCounters { counts, passes: bounds.zip(self.passes).collect() });
    }

    pub fn restore(input: &mut Reader) -> io::Result<LoopCounters> {
        let saved: SavedLoopCounters = input.one()?;
        let mut counters = LoopCounters::default();
        for (name, count) in counters.by_name() {
            *count = saved.counts.get(name).copied().unwrap_or(0);
        }
        for (micros, passes) in saved.passes {
            let bucket =
                &mut counters.passes[PASS_BOUNDS_MICROS.partition_point(|&it| it < micros)];
            *bucket = bucket.saturating_add(passes);
        }
        Ok(counters)
    }

    fn by_name(&mut self) -> [(&'static str, &mut u64); 8] {
        [
            ("accepted", &mut self.accepted),
            ("turned_away", &mut self.turned_away),
            ("dropped_as_slow", &mut self.dropped_as_slow),
            ("reloads", &mut self.reloads),
            ("started_unix_seconds", &mut self.started_unix_seconds),
            ("started_millis", &mut self.started_millis),
            ("log_lines_dropped", &mut self.log_lines_dropped),
            ("pass_nanos", &mut self.pass_nanos),
        ]
    }
}
