//! All that is kept of a tournament.

use super::error::TournamentError;
use super::options::{Format, Options};
use super::pairing::{EntrantId, Pairing, PairingId};
use crate::limits::TOURNAMENT_GAMES;
use crate::model::{Name, TournamentId, with_ids};
use crate::snapshot::as_text;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The seed of one who has no rating, and the middle of a tournament's own ratings.
pub const AVERAGE_RATING: i32 = 1500;

with_ids! {
    pub enum State {
        Open = "open",
        Running = "running",
        Paused = "paused",
        Finished = "finished",
    }
}
as_text!(State);

with_ids! {
    /// Why a tournament is over.
    pub enum Finish {
        Complete = "complete",
        Stopped = "stopped",
        /// No pairing of the next Swiss round keeps to the rules.
        NoPairing = "no_pairing",
        TooFewEntrants = "too_few_entrants",
        TooManyGames = "too_many_games",
    }
}
as_text!(Finish);

with_ids! {
    pub enum Withdrawal {
        Asked = "asked",
        NoShows = "no_shows",
        /// By the organizer, a ban, or the deletion of the account.
        Removed = "removed",
    }
}
as_text!(Withdrawal);

/// What there is one of in a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub id: TournamentId,
    pub name: Name,
    /// Counts the writes, so that one which is tried again cannot undo a later one.
    pub revision: u32,
    pub options: Options,
    pub state: State,
    pub finish: Option<Finish>,
    /// The earliest that is not over; 0 until the first is paired.
    pub round: u32,
    /// How many there will be; 0 before the start, and in an arena.
    pub rounds: u32,
    /// When the tournament or its next round begins, by the wall clock.
    pub begins_unix_seconds: Option<u64>,
    /// What an arena has left.
    pub millis_left: u32,
}

/// Known by name alone, so that a guest who loses the connection is the same entrant afterwards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    /// The computer's.
    pub level: Option<u8>,
    /// On the ladder, at the start.
    pub seed_rating: Option<i32>,
    pub withdrawal: Option<Withdrawal>,
    pub no_shows: u8,
    /// Has left after the start, and come back.
    pub has_rejoined: bool,
}

impl Entrant {
    pub fn player(name: Name) -> Entrant {
        let (level, seed_rating, withdrawal) = (None, None, None);
        Entrant { name, level, seed_rating, withdrawal, no_shows: 0, has_rejoined: false }
    }

    /// No player's name has a colon.
    pub fn computer(level: u8) -> Entrant {
        let name = Name::stored(&format!("{}:{level}", Name::computer())).unwrap_or_default();
        Entrant { level: Some(level), ..Entrant::player(name) }
    }

    pub fn is_active(&self) -> bool {
        self.withdrawal.is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub head: Head,
    /// In the order of entry.
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
}

impl Tournament {
    pub fn new(id: TournamentId, name: Name, options: Options) -> Tournament {
        let head = Head {
            id,
            name,
            revision: 0,
            options,
            state: State::Open,
            finish: None,
            round: 0,
            rounds: 0,
            begins_unix_seconds: None,
            millis_left: 0,
        };
        Tournament { head, entrants: Vec::new(), pairings: Vec::new() }
    }

    pub fn options(&self) -> &Options {
        &self.head.options
    }

    pub fn entrant(&self, id: EntrantId) -> &Entrant {
        &self.entrants[usize::from(id)]
    }

    pub fn pairing(&self, id: PairingId) -> &Pairing {
        &self.pairings[id as usize]
    }

    pub fn entrant_ids(&self) -> std::ops::Range<EntrantId> {
        0..self.entrants.len() as EntrantId
    }

    pub fn active(&self) -> impl Iterator<Item = EntrantId> {
        self.entrant_ids().filter(|&id| self.entrant(id).is_active())
    }

    /// The smaller is the better seed: the higher rating, or else the earlier entry.
    pub fn seed(&self, id: EntrantId) -> impl Ord + use<> {
        (Reverse(self.entrant(id).seed_rating.unwrap_or(AVERAGE_RATING)), id)
    }

    pub fn seeded(&self) -> Vec<EntrantId> {
        let mut seeded: Vec<_> = self.active().collect();
        seeded.sort_unstable_by_key(|&id| self.seed(id));
        seeded
    }

    pub fn takes_entries(&self) -> bool {
        match self.head.state {
            State::Open => true,
            State::Running | State::Paused => self.options().format.takes_latecomers(),
            State::Finished => false,
        }
    }

    /// Played or not.
    pub fn planned_games(&self) -> usize {
        self.pairings.len() * usize::from(self.options().games)
    }

    /// By entrant: how many more pairings they have begun than answered.
    pub fn first_move_leads(&self) -> Vec<i32> {
        let mut leads = vec![0; self.entrants.len()];
        let played = self.pairings.iter().filter(|it| it.was_played());
        for [first, second] in played.filter_map(Pairing::both) {
            leads[usize::from(first)] += 1;
            leads[usize::from(second)] -= 1;
        }
        leads
    }

    /// The number of rounds, if it can start with those who are entered.
    pub fn plan(&self) -> Result<u32, TournamentError> {
        let (entrants, options) = (self.active().count(), self.options());
        if entrants < 2 {
            return Err(TournamentError::TooFewEntrants(entrants));
        }
        let (opponents, halvings) = (entrants - 1, entrants.next_power_of_two().ilog2());
        let (rounds, pairings) = match (options.format, options.rounds.unwrap_or(halvings)) {
            (Format::RoundRobin, _) => ((opponents | 1) as u32, entrants * opponents / 2),
            (Format::Swiss, rounds) if rounds as usize > opponents => {
                return Err(TournamentError::TooManyRounds { rounds, opponents });
            }
            (Format::Swiss, rounds) => (rounds, rounds as usize * entrants.div_ceil(2)),
            (Format::Knockout, _) => (halvings, entrants.next_power_of_two() - 1),
            (Format::Arena, _) => (0, entrants / 2),
        };
        match pairings * usize::from(options.games) {
            games if games > TOURNAMENT_GAMES => Err(TournamentError::TooManyGames(games)),
            _ => Ok(rounds),
        }
    }
}
