//! Tests of the hall as a whole, what those of its parts share, and what the simulator checks.

mod fixture;
mod happenings;
mod invariants;

pub use fixture::Fixture;
