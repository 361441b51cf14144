//! What players and organizers can ask about tournaments, and what they are told.

use crate::hall::api::{Paged, TableView};
use crate::model::Name;
use crate::tournament::{EntrantId, Format, OptionsDraft, Pairing, Points, Standing};
use crate::tournament::{Tournament, Withdrawal};
use std::borrow::Cow;
use std::time::Duration;

/// A player's request. Without a name, it is about the one tournament that can be meant. Pages
/// count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentCommand<'a> {
    List { page: u32 },
    Join(Option<Cow<'a, str>>),
    Withdraw(Option<Cow<'a, str>>),
    Standings { name: Option<Cow<'a, str>>, page: u32 },
    Pairings { name: Option<Cow<'a, str>>, rounds: Rounds, page: u32 },
    Boards(Option<Cow<'a, str>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    Entry {
        view: TournamentView<'a>,
        is_reply: bool,
    },
    Standings {
        view: TournamentView<'a>,
        page: Paged<'a, Standing>,
    },
    /// Each row is a pairing, and whether one of its games is under way.
    Pairings {
        view: TournamentView<'a>,
        rounds: Rounds,
        page: Paged<'a, (&'a Pairing, bool)>,
    },
    /// A few of the games under way, as a watcher sees them.
    Boards {
        name: &'a Name,
        tables: &'a [TableView<'a>],
    },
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
    pub tournament: &'a Tournament,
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
    /// The time until an absent opponent loses.
    pub no_show_in: Option<Duration>,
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
    Add(Vec<String>),
    Remove(Vec<String>),
    /// Starts the tournament. With `wait`, it is the issuer's client that waits for the end.
    Start {
        wait: bool,
    },
    Pause,
    Resume,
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
