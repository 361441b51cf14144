//! The server as its users meet it: the real binary, over real sockets.

#[path = "../common/mod.rs"]
mod common;

mod command_line;
