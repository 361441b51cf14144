//! What players and organizers can ask about tournaments, and what they are told.

use crate::hall::api::{Paged, TableView};
use crate::model::{Issuer, Name, PlayerId, Secret};
use crate::tournament::{EntrantId, Format, OptionsDraft, Pairing, Points, Standing};
use crate::tournament::{Table, Tournament, Withdrawal};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::time::Duration;

/// A player's request. Without a name, it is about the one tournament that can be meant. Pages
/// count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentCommand<'a> {
    List {
        page: u32,
    },
    /// A guest can give the code of their place instead of a name.
    Join(Option<Cow<'a, str>>),
    Withdraw(Option<Cow<'a, str>>),
    Standings {
        name: Option<Cow<'a, str>>,
        page: u32,
    },
    Pairings {
        name: Option<Cow<'a, str>>,
        rounds: Rounds,
        page: u32,
    },
    Boards(Option<Cow<'a, str>>),
    /// Asks for a tournament's scoreboard, now and whenever it changes. Without a name, it asks
    /// only to be told when the list changes.
    Follow {
        name: Option<Cow<'a, str>>,
        boards: bool,
    },
    Unfollow,
}

/// A request that may have to wait until the store has read or ranked its tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TournamentRequest {
    Look(PlayerId, Look),
    Standings { issuer: Issuer, after: u64 },
    Correct { issuer: Issuer, round: u32, player: String, halves: u8 },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Look {
    Standings { page: u32 },
    Pairings { rounds: Rounds, page: u32 },
    Follow { boards: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rounds {
    All,
    /// The current round or, in an arena, the latest pairings.
    Current,
    One(u32),
}

#[derive(Debug)]
pub enum TournamentEvent<'a> {
    /// The tournaments, newest first, with the finished ones after all others.
    List(Paged<'a, TournamentView<'a>>),
    /// The reply to `Join` and `Withdraw`; or a notice, when an entrant's status has changed.
    Entry { view: TournamentView<'a>, is_reply: bool },
    Standings {
        view: TournamentView<'a>,
        page: Paged<'a, Standing>,
        table: &'a Table,
        awaited: &'a [Awaited],
    },
    /// The reply to `Follow`, and a notice after each change.
    Scoreboard { view: TournamentView<'a>, table: &'a Table, awaited: &'a [Awaited] },
    /// Notice to a follower: the list has changed, or their tournament has to be asked for again.
    Changed,
    /// Notice to a guest, as their first game begins.
    Code { name: &'a Name, code: &'a Secret },
    /// Each row is a pairing, and whether one of its games is under way.
    Pairings { view: TournamentView<'a>, rounds: Rounds, page: Paged<'a, (&'a Pairing, bool)> },
    /// A few of the games under way, as a watcher sees them.
    Boards { name: &'a Name, tables: &'a [TableView<'a>] },
}

/// An entrant for whom a game or a round waits.
#[derive(Clone, Copy, Debug)]
pub struct Awaited {
    pub entrant: EntrantId,
    /// The entrant is here, but busy with something else.
    pub is_here: bool,
    /// The round of the pairing that waits, if one does.
    pub round: Option<u32>,
    pub no_show_in: Option<Duration>,
}

/// A tournament in short, for a view that is drawn without asking.
#[derive(Clone, Copy, Debug)]
pub struct TournamentRow<'a> {
    pub tournament: &'a Tournament,
    /// The viewer is entered, and has not withdrawn.
    pub is_entered: bool,
}

/// A tournament as one client sees it.
#[derive(Clone, Copy, Debug)]
pub struct TournamentView<'a> {
    /// In a list, a finished tournament may lack its entrants and pairings.
    pub tournament: &'a Tournament,
    pub entrants: usize,
    /// Only accounts see groups.
    pub shows_groups: bool,
    /// The time until the tournament or its next round begins.
    pub begins_in: Option<Duration>,
    /// The time that an arena has left.
    pub time_left: Option<Duration>,
    /// The client's own part in the tournament.
    pub entry: Option<Entry>,
    /// The final standings. They are empty until the tournament is over, and in a list.
    pub standings: &'a [Standing],
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub entrant: EntrantId,
    pub status: EntryStatus,
    pub points: Points,
    /// The entrant has no result yet.
    pub is_new: bool,
    /// The time until an absent opponent loses.
    pub no_show_in: Option<Duration>,
    /// The time until the entrant loses by being busy with something else.
    pub own_no_show_in: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryStatus {
    /// The tournament has not started.
    Entered,
    /// The entrant's next opponent is not known yet.
    Waiting,
    Paired {
        round: u32,
        opponent: EntrantId,
        delay: Delay,
    },
    Playing {
        round: u32,
        opponent: EntrantId,
    },
    Bye {
        round: u32,
    },
    /// The entrant has no more games, while others play on.
    Done,
    Paused,
    Withdrawn(Withdrawal),
    Finished,
}

/// What a game that is due waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    /// The pause between rounds.
    Round,
    OpponentAbsent,
    /// One of the two is in another game.
    OtherGame,
}

impl TournamentView<'_> {
    pub fn name_of(&self, entrant: EntrantId) -> &Name {
        &self.tournament.entrant(entrant).name
    }

    pub fn own_rank(&self) -> Option<u32> {
        let own = self.entry?.entrant;
        self.standings.iter().find(|it| it.entrant == own).map(|it| it.rank)
    }
}

/// An admin command for one tournament. Players' names are as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentAdminCommand {
    Create(Format, Box<OptionsDraft>),
    Edit(Option<Format>, Box<OptionsDraft>),
    Add(Vec<String>),
    Remove(Vec<String>),
    /// Starts the tournament. With `wait`, it is the issuer's client that waits for the end.
    Start {
        wait: bool,
    },
    Pause,
    Adjourn,
    Resume,
    /// Makes a no-show of somebody whom a game waits for.
    Forfeit(String),
    Stop,
    Delete,
    /// `halves` are the player's half points in each game.
    Correct {
        round: u32,
        player: String,
        halves: u8,
    },
    Standings {
        after: u64,
    },
    Games {
        after: u64,
    },
}
