//! Tests of the full screen, as a terminal emulator shows it.

mod costs;
mod playing;
mod slips;
mod terminal;
mod tournaments;
mod typing;
mod windows;

pub use terminal::Terminal;
