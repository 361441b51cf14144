//! Admin commands as words, and their results as sentences and tables.
//!
//! `parlor admin` sends the words of its command line, and an organizer's page sends the same words
//! in JSON. So both share one grammar and one implementation.

mod answers;
mod arguments;
mod class_lists;
mod grammar;
mod layout;
mod spreadsheet;
mod tournaments;

pub use answers::{error_code, listing, sentences};
pub use arguments::command_line;
#[cfg(any(test, fuzzing))]
pub use class_lists::passwords;
pub use grammar::parse;
pub use layout::Format;
