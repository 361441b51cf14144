//! How clients ask who is here and what is being played, and what they are told.

use crate::hall::api::{GameRow, LobbySummary, Paged, PlayerRow, Typed};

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
    /// Asks for those of these players who are here, and for their games.
    Who(Vec<String>),
    /// Asks for a summary of the lobby, now and whenever it changes.
    Follow,
    Unfollow,
}

#[derive(Debug)]
pub enum ListEvent<'a> {
    Players(Paged<'a, PlayerRow>),
    Games(Paged<'a, GameRow>),
    FoundPlayers(Paged<'a, PlayerRow>),
    FoundGames(Paged<'a, GameRow>),
    Who {
        players: &'a [PlayerRow],
        games: &'a [GameRow],
    },
    /// Notice for a client that has sent `ListCommand::Follow`.
    Summary(&'a LobbySummary),
}
