//! The server with the programs that players really use. `make test-clients` runs these.

#[path = "../common/mod.rs"]
mod common;

mod jvm;
mod program;
mod screen;
mod terminals;
mod tmux;
mod typing;
mod upgrade;
