//! The operating system and the processor: the only place for `unsafe`.

pub mod cpu;
