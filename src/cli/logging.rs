//! The form of a log line, and where it goes.

use crate::sys::{stderr, systemd};
use log::Level;
use std::io::Write;
use std::time::SystemTime;

/// The journal stamps lines itself, and reads a syslog priority from their start.
pub fn init() {
    let to_journal = systemd::logs_to_journal();
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("info"))
        .format(move |out, record| {
            if to_journal {
                writeln!(out, "<{}>{}", priority(record.level()), record.args())
            } else {
                let time = humantime::format_rfc3339_seconds(SystemTime::now());
                writeln!(out, "{time} {:<5} {}", record.level(), record.args())
            }
        })
        .target(env_logger::Target::Pipe(Box::new(stderr::Lossy)))
        .init();
}

fn priority(level: Level) -> u8 {
    match level {
        Level::Error => 3,
        Level::Warn => 4,
        Level::Info => 6,
        Level::Debug | Level::Trace => 7,
    }
}
