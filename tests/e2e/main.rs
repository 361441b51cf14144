//! The server as its users meet it: the real binary, over real sockets.

#[path = "../common/mod.rs"]
mod common;

mod admin;
mod class_lists;
mod command_line;
mod dice_port;
mod event_loop;
mod https;
mod json;
mod old_data;
mod packaging;
mod reload;
mod restarts;
mod school;
mod setup;
mod staying;
mod store;
mod systemd;
mod telnet;
mod tournaments;
mod waiting;
mod web;
