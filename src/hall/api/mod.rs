//! The hall's vocabulary: all that a dialect or the net has to know of it.

mod command;
mod counters;
mod event;
mod orders;
mod outbox;
mod permissions;
mod policy;
mod refusal;
mod tournaments;
mod views;

pub use command::{Command, Typed};
pub use counters::{Census, Counters};
pub use event::{Activity, Channel, CloseReason, Event, Farewell, Offer, PasswordPrompt, Unsaved};
pub use orders::{Order, OrderError, OrderOutcome, OrderResult};
pub use outbox::Outbox;
pub use permissions::{Action, Situation, Viewer};
pub use policy::{ClientPolicy, Rules, WhenFree};
pub use refusal::Refusal;
pub use tournaments::{Delay, Entry, EntryStatus, Rounds};
pub use tournaments::{TournamentEvent, TournamentOrder, TournamentRequest};
pub use tournaments::{TournamentRow, TournamentView};
pub use views::{
    Company, End, Fate, GameRow, LobbySummary, Page, PlayerRow, Proposal, Status, TableView,
    count_pages,
};
