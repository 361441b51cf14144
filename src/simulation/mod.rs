//! Tests of the whole server except its poll loop, on virtual sockets, fake workers and virtual
//! time. `rig` is the harness that they all use, and `simulator` drives it at random from a seed.

mod abuse;
mod admin;
mod allocations;
mod challenges;
mod clocks;
mod companions;
mod crowds;
mod deadlines;
mod defaults;
mod exposure;
mod fairness;
mod ignoring;
mod keep_alive;
mod languages;
mod latency;
mod links;
pub mod network;
mod offers;
mod pings;
mod request_ids;
mod restarts;
mod results;
mod rig;
mod scenes;
mod school;
mod screen;
mod seeks;
mod simulator;
mod slow_clients;
mod snapshot;
mod talk;
mod tournament_store;
mod tournaments;
mod visits;
mod watching;
mod workers;
