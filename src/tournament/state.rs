//! All that is kept of a tournament.

use super::error::TournamentError;
use super::extras::Extras;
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
        /// The entrant was removed by an organizer, a ban, or the deletion of the account.
        Removed = "removed",
        /// An organizer took the entrant out before the start, while they were not here.
        Absent = "absent",
    }
}
as_text!(Withdrawal);

/// A tournament's own fields, apart from its lists of entrants and pairings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub id: TournamentId,
    pub name: Name,
    /// Counts the writes, so that one which is tried again cannot undo a later one.
    pub revision: u32,
    pub options: Options,
    pub state: State,
    pub finish: Option<Finish>,
    /// The earliest round that is not over, or 0 until the first is paired.
    pub round: u32,
    /// How many rounds there will be, or 0 before the start, and in an arena.
    pub rounds: u32,
    /// When the tournament or its next round begins, by the wall clock.
    pub begins_unix_seconds: Option<u64>,
    /// The time that an arena has left.
    pub millis_left: u32,
}

/// An entrant is known by name. A guest's [`Place`](super::Place) says whose name it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    /// The level, if the entrant is the computer.
    pub level: Option<u8>,
    /// The entrant's rating on the ladder at the start.
    pub seed_rating: Option<i32>,
    pub withdrawal: Option<Withdrawal>,
    pub no_shows: u8,
    /// The entrant left after the start, and has come back.
    pub has_rejoined: bool,
}

impl Entrant {
    pub fn player(name: Name) -> Entrant {
        let (level, seed_rating, withdrawal) = (None, None, None);
        Entrant { name, level, seed_rating, withdrawal, no_shows: 0, has_rejoined: false }
    }

    /// Makes a computer entrant. Its name has a colon, which no player's name has.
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
    /// The entrants in the order of entry.
    pub entrants: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
    pub extras: Extras,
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
        Tournament { head, entrants: Vec::new(), pairings: Vec::new(), extras: Extras::default() }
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

    /// A sort key that puts the better seed first: the higher rating, or else the earlier entry.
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

    /// The number of games in all pairings so far, played or not.
    pub fn planned_games(&self) -> usize {
        self.pairings.len() * usize::from(self.options().games)
    }

    /// For each entrant, how many more pairings they have begun than answered.
    pub fn first_move_leads(&self) -> Vec<i32> {
        let mut leads = vec![0; self.entrants.len()];
        let played = self.pairings.iter().filter(|it| it.was_played());
        for [first, second] in played.filter_map(Pairing::both) {
            leads[usize::from(first)] += 1;
            leads[usize::from(second)] -= 1;
        }
        leads
    }

    /// The number of rounds, if the tournament can start with its present entrants.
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

    pub fn rows(
        &self,
        entrants: impl IntoIterator<Item = EntrantId>,
        pairings: impl IntoIterator<Item = PairingId>,
    ) -> Rows {
        Rows {
            head: self.head.clone(),
            entrants: entrants.into_iter().map(|id| (id, self.entrant(id).clone())).collect(),
            pairings: pairings.into_iter().map(|id| (id, self.pairing(id).clone())).collect(),
        }
    }

    pub fn all_rows(&self) -> Rows {
        self.rows(self.entrant_ids(), 0..self.pairings.len() as PairingId)
    }

    /// Builds a tournament from its rows. Each list is cut off at the first missing row, and the
    /// pairings also at one that names a missing entrant.
    pub fn from_rows(Rows { head, entrants, pairings }: Rows) -> Tournament {
        let entrants = (0..).zip(entrants).map_while(|(due, (id, it))| (id == due).then_some(it));
        let (entrants, extras) = (entrants.collect(), Extras::default());
        let bare = Tournament { head, entrants, pairings: Vec::new(), extras };
        let pairings = (0..).zip(pairings).map_while(|(due, (id, it))| (id == due).then_some(it));
        Tournament { pairings: pairings.take_while(|it| bare.is_sound(it)).collect(), ..bare }
    }

    pub fn is_sound(&self, pairing: &Pairing) -> bool {
        pairing.sides().all(|(_, id)| self.entrant_ids().contains(&id))
            && pairing.second != Some(pairing.first)
    }
}

/// A tournament, or its changed rows, on the way to or from the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TournamentRows")]
pub struct Rows {
    pub head: Head,
    pub entrants: Vec<(EntrantId, Entrant)>,
    pub pairings: Vec<(PairingId, Pairing)>,
}
