//! Why a tournament says no.

use crate::model::{Group, Name, NameError, TermsError};

/// Why a player's request is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    NoSuchTournament,
    /// No name was given, and more than one would do.
    WhichTournament,
    /// The tournament is over, or under way in a format that takes no latecomers.
    Closed,
    Full,
    NotInGroup,
    /// The player was removed, which only an organizer can undo.
    Removed,
    /// The name has a place, but it is that of another guest.
    PlaceTaken,
    NotEntered,
    TooManyEntries,
    /// A tournament game is due, so no other game starts for the player.
    GameDue,
    /// A tournament game allows no abort and no takeback.
    NotInTournamentGame,
}

impl EntryError {
    /// How JSON and the metrics name the error.
    pub fn code(self) -> &'static str {
        match self {
            EntryError::NoSuchTournament => "no_such_tournament",
            EntryError::WhichTournament => "which_tournament",
            EntryError::Closed => "tournament_closed",
            EntryError::Full => "tournament_full",
            EntryError::NotInGroup => "not_in_group",
            EntryError::Removed => "removed_from_tournament",
            EntryError::PlaceTaken => "place_taken",
            EntryError::NotEntered => "not_entered",
            EntryError::TooManyEntries => "too_many_entries",
            EntryError::GameDue => "tournament_game_due",
            EntryError::NotInTournamentGame => "not_in_tournament",
        }
    }
}

/// Why an organizer's command is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentError {
    BadName(NameError),
    NameTaken,
    NoSuchTournament,
    TooManyTournaments,

    Terms(TermsError),
    NoSuchGroup,
    RepeatedGroup(Group),
    TooManyGroups,
    LeagueNeedsRoundRobin,
    BadStartWith,
    RoundsNeedSwiss,
    LengthNeedsArena,
    BadRounds,
    BadGames,
    BadOpenings,
    OpeningsNeedEvenGames,
    /// The option with this name has a duration that is out of range.
    BadDuration(&'static str),

    UnknownPlayer(String),
    Banned(Name),
    NotEntered(String),
    Entry(EntryError),

    TooFewEntrants(usize),
    TooManyRounds {
        rounds: u32,
        opponents: usize,
    },
    TooManyGames(usize),
    /// The tournament has reached this round, and cannot have fewer.
    TooFewRounds(u32),
    FixedOptions,
    AlreadyStarted,
    NotStarted,
    NotPaused,
    Finished,
    StillRunning,

    NoPairing {
        round: u32,
        name: Name,
    },
    NotAwaited(Name),
    KnockoutDraw,
    NextRoundBegun,
}
