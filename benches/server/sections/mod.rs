//! The measurements, by the names that choose them.

mod cost;
mod cpu;
mod disturbances;
mod export;
mod flags;
mod latency;
mod mischief;
mod reload;
mod reviews;
mod screens;
mod store;
mod tournaments;
mod web;

use crate::figures::Figures;
use crate::rig::Rig;

type Section = (&'static str, fn(&Rig, &mut Figures));

pub const SECTIONS: &[Section] = &[
    ("cpu", cpu::telnet),
    ("cpu-json", cpu::json),
    ("cpu-kept", cpu::kept),
    ("memory", cost::memory),
    ("capacity", cost::capacity),
    ("idle", cost::idle),
    ("screens", screens::measure),
    ("latency", latency::beside_the_floor),
    ("flags", flags::measure),
    ("thinking", latency::while_thinking),
    ("mischief", mischief::measure),
    ("reviews", reviews::measure),
    ("pairing", tournaments::pairing),
    ("round-robin", tournaments::round_robin),
    ("web", web::measure),
    ("store", store::measure),
    ("export", export::measure),
    ("reload", reload::pause),
    ("reload-memory", reload::memory),
    ("size", cost::size),
];
