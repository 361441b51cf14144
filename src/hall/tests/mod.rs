//! What the tests of the hall's parts share, and what the simulator checks of the whole.

mod fixture;
mod invariants;

pub use fixture::Fixture;
