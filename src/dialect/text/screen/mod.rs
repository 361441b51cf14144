//! The full-screen terminal. docs/screen.md describes it as a player sees it.
//!
//! It is a front for the text dialect. Keys and clicks become the lines that a player could have
//! typed (`keys`). An event changes what the screen remembers, or else is shown as its ordinary
//! text (`events`), so a new command or event works here with no code of its own. At the end of the
//! pass, `paint` draws everything afresh, and the `canvas` sends the rows that differ.
//!
//! In 2 KB there is no room for a copy of what the terminal shows. So the canvas keeps a hash of
//! each row, the lobby is read from the hall, and a long reply is asked for again to scroll it.

mod board;
mod buttons;
mod canvas;
mod entries;
mod events;
mod input;
mod keys;
mod layout;
mod lobby;
mod page;
mod paint;
mod review;
mod scene;
mod snapshot;
mod state;
mod table;
mod texts;

pub use input::Outcome;
pub use scene::Scene;
pub use snapshot::SavedScreen;
pub use state::Screen;
