//! The benchmark's sections, by the names that select them.

mod cpu;
mod export;
mod latency;
mod progress;
mod reload;
mod resources;
mod screens;
mod store;
mod timeouts;
mod tournaments;
mod web;

use crate::figures::Figures;
use crate::rig::Rig;

type Section = (&'static str, fn(&Rig, &mut Figures));

pub const SECTIONS: &[Section] = &[
    ("cpu", cpu::telnet),
    ("cpu-json", cpu::json),
    ("cpu-accounts", cpu::accounts),
    ("memory", resources::memory),
    ("capacity", resources::capacity),
    ("idle", resources::idle),
    ("screens", screens::measure),
    ("timeouts", timeouts::measure),
    ("latency", latency::undisturbed),
    ("crowds", latency::crowds),
    ("floods", latency::floods),
    ("workers", latency::workers),
    ("searches", latency::searches),
    ("puzzles", latency::puzzles),
    ("admin", latency::admin_commands),
    ("busy-host", latency::busy_host),
    ("pairing", tournaments::pairing),
    ("round-robin", tournaments::round_robin),
    ("finished", tournaments::finished),
    ("standings", tournaments::standings),
    ("web", web::measure),
    ("store", store::measure),
    ("export", export::measure),
    ("progress", progress::measure),
    ("reload", reload::pause),
    ("reload-memory", reload::memory),
    ("size", resources::size),
];
