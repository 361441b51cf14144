//! `tournament …`: the words of these orders, and why one is refused.

mod answers;
mod grammar;

pub use answers::explain;
pub use grammar::order;
