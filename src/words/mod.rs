//! Every sentence that a player reads. docs/words.md says how to add one, or a language.
//!
//! The sentences are in the Fluent files beside this one. The build script compiles them, so
//! nothing is parsed or looked up by name at run time, and a wrong id or argument does not compile.

pub mod ids;
pub mod phrases;
pub mod typed;

mod games;
mod message;
mod particles;
mod table;
mod themes;

#[cfg(test)]
mod tests;

pub use crate::model::Language;
pub use games::{rules, title};
pub use message::{Arg, Message, Phrase, shown_name};
pub use themes::{hint_reason, pattern, theme};

/// Builds a [`Message`] from its id and named arguments: `msg!(player_away, name, seconds = 60)`.
macro_rules! msg {
    ($id:ident) => {
        $crate::words::Message::from($crate::words::ids::$id)
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::Message::from($crate::words::ids::$id {
            $($name: $crate::words::Arg::from($crate::words::msg!(@value $name $($value)?))),+
        })
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use msg;
