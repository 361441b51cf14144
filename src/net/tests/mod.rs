//! The whole server but for its poll loop, on virtual sockets, virtual workers and virtual time.

mod abuse;
mod allocations;
mod clocks;
mod crowds;
mod deadlines;
mod fairness;
mod first_release;
mod keep_alive;
mod network;
mod offers;
mod orders;
mod pings;
mod restarts;
mod results;
mod rig;
mod school;
mod simulator;
mod slow_clients;
mod snapshot;
mod talk;
mod workers;
