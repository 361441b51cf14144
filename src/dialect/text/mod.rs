//! The dialect of the two telnet ports. Both know every command and every game; they differ in how
//! a visit begins, in a few fixed lines, and in the `!` that ends a message on one of them.
//!
//! `decode` makes a command of a line, by the grammar in `parse` and `verbs`. `encode` hands each
//! event to the file that lays it out.

pub mod screen;

mod account;
mod challenges;
mod clocks;
mod codec;
mod decode;
mod encode;
mod games;
mod help;
mod ladder;
mod lobby;
mod normalize;
mod parse;
mod records;
mod review;
mod school;
mod snapshot;
mod table;
mod terms;
mod tournaments;
mod verbs;
mod wrap;
mod writer;

#[cfg(test)]
mod tests;

pub use codec::Codec;
pub use decode::IsPresent;
pub use review::review_text;
pub use wrap::wrap_notices;
