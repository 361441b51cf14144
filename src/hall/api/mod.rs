//! The hall's vocabulary: all that a dialect or the net has to know of it.
//!
//! Each part declares its own commands and events in its `api.rs`. This folder joins them, and
//! holds the terms that all parts share.

mod actions;
mod command;
mod event;
mod permissions;
mod policy;
mod refusal;
mod views;

pub use super::accounts::api::*;
pub use super::admin::api::*;
pub use super::chat::api::*;
pub use super::classes::api::*;
pub use super::feed::api::*;
pub use super::lobby::api::*;
pub use super::puzzles::api::*;
pub use super::records::api::*;
pub use super::reviews::api::*;
pub use super::tables::api::*;
pub use super::tournaments::api::*;
pub use actions::{Action, Offers};
pub use command::{Command, Typed};
pub use event::{Event, Farewell, Outbox, Unsaved};
pub use permissions::{Permission, Situation, Viewer};
pub use policy::{ClientPolicy, Rules, WhenFree};
pub use refusal::Refusal;
pub use views::{
    Census, Company, Counters, End, Fate, GameRow, LobbySummary, Paged, PlayerRow, Proposal,
    Status, TableView,
};
