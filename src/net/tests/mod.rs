//! The whole server but for its poll loop, on virtual sockets, virtual workers and virtual time.

mod abuse;
mod allocations;
mod challenges;
mod clocks;
mod crowds;
mod deadlines;
mod fairness;
mod first_release;
mod ignoring;
mod keep_alive;
mod links;
mod network;
mod offers;
mod orders;
mod pings;
mod restarts;
mod results;
mod rig;
mod school;
mod screen;
mod seeks;
mod simulator;
mod slow_clients;
mod snapshot;
mod talk;
mod workers;
