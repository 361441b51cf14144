//! How clients ask who is here and what is being played, and what they are told.

use crate::hall::api::{GameRow, LobbySummary, Page, PlayerRow, Typed};

/// Pages count from 1. A `search` keeps the names that hold its text.
#[derive(Clone, Debug, PartialEq)]
pub enum ListCommand<'a> {
    Players {
        search: Option<Typed<'a>>,
        page: u32,
    },
    Games {
        search: Option<Typed<'a>>,
        page: u32,
    },
    /// Asks for a summary of the lobby, now and whenever it changes.
    Follow,
    Unfollow,
}

#[derive(Debug)]
pub enum ListEvent<'a> {
    Players(Page<'a, PlayerRow>),
    Games(Page<'a, GameRow>),
    FoundPlayers(Page<'a, PlayerRow>),
    FoundGames(Page<'a, GameRow>),
    /// Notice, for `Command::FollowLobby`.
    Summary(&'a LobbySummary),
}
