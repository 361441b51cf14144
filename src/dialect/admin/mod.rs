//! Orders as words, and their results as sentences and tables.
//!
//! `parlor admin` sends the words of its command line, and an organizer's page sends the same words
//! in JSON. So both have one grammar, and from there on one implementation.

mod answers;
mod arguments;
mod grammar;
mod imports;
mod layout;
mod spreadsheet;
mod tournaments;

pub use answers::{error_code, listing, sentences};
pub use arguments::command_line;
pub use grammar::parse;
#[cfg(any(test, fuzzing))]
pub use imports::passwords;
pub use layout::Format;
