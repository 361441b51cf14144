//! The operating system and the processor: the only place for `unsafe`.

#![allow(unsafe_code)]

pub mod calendar;
pub mod clock;
pub mod cpu;
pub mod descriptors;
pub mod host;
pub mod lanes;
pub mod process;
pub mod signals;
pub mod stderr;
pub mod systemd;
pub mod tcp;
