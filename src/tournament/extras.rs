//! What is kept of a tournament besides its [`Rows`], whose layout a release has fixed.
//!
//! The store keeps [`Details`], [`Place`] and [`Position`] as JSON, so their fields' names are a
//! format too.

use super::pairing::{EntrantId, PairingId};
use super::state::{Rows, State, Tournament};
use crate::model::{Group, Secret, TokenHash};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub details: Details,
    /// An entrant whose place would be empty has none.
    pub places: BTreeMap<EntrantId, Place>,
    /// A game stays here while it goes on, in case the server is killed meanwhile.
    pub adjourned: BTreeMap<PairingId, Position>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TournamentDetails")]
pub struct Details {
    /// The groups that can join besides `Options::group`.
    pub more_groups: Vec<Group>,
    pub is_league: bool,
    pub start_with: Option<u32>,
    /// The tournament is paused, and so are its games.
    pub is_adjourned: bool,
    /// The tournament is paused because the worker has failed to pair it.
    pub has_pairing_failed: bool,
    /// What was left of the break in which the tournament was paused or stopped.
    pub break_millis: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "EntrantsPlace")]
pub struct Place {
    /// The entrant's group, if it is one of the tournament's.
    pub group: Option<Group>,
    /// A guest who has begun a game comes back by this code, or by the token of their browser.
    pub code: Option<Secret>,
    pub token: Option<TokenHash>,
}

/// An adjourned game. Its fields are as in a stored game and in `TermsInPlay`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "AdjournedPosition")]
pub struct Position {
    /// The game's index within its pairing.
    pub index: u8,
    pub setup: Vec<u8>,
    pub moves: Vec<u8>,
    pub clocks: Vec<u32>,
    pub times: Option<Vec<u32>>,
}

/// Rows with their extras, on the way to or from the store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub rows: Rows,
    pub extras: Extras,
}

impl From<Rows> for Stored {
    fn from(rows: Rows) -> Stored {
        Stored { rows, extras: Extras::default() }
    }
}

/// All that a server keeps of a finished tournament which nobody looks at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TournamentSummary")]
pub struct Summary<T = Stored> {
    /// The tournament has neither entrants nor pairings here.
    pub tournament: T,
    pub entrants: u32,
    pub pairings: u32,
}

impl<T> Summary<T> {
    pub fn map<U>(&self, convert: impl FnOnce(&T) -> U) -> Summary<U> {
        let Summary { ref tournament, entrants, pairings } = *self;
        Summary { tournament: convert(tournament), entrants, pairings }
    }
}

impl Tournament {
    pub fn details(&self) -> &Details {
        &self.extras.details
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.options().group.iter().chain(&self.details().more_groups)
    }

    pub fn group_of(&self, id: EntrantId) -> Option<&Group> {
        self.extras.places.get(&id)?.group.as_ref()
    }

    pub fn code_of(&self, id: EntrantId) -> Option<&Secret> {
        self.extras.places.get(&id)?.code.as_ref()
    }

    /// Adds the extras of these rows to them.
    pub fn with_extras(&self, rows: Rows) -> Stored {
        let Extras { details, places, adjourned } = &self.extras;
        let places = rows.entrants.iter().filter_map(|(id, _)| places.get_key_value(id));
        let adjourned = rows.pairings.iter().filter_map(|(id, _)| adjourned.get_key_value(id));
        let extras = Extras {
            details: details.clone(),
            places: places.map(|(&id, it)| (id, it.clone())).collect(),
            adjourned: adjourned.map(|(&id, it)| (id, it.clone())).collect(),
        };
        Stored { rows, extras }
    }

    /// Builds a tournament from what was stored. Adjourned games that have ended since are dropped.
    pub fn from_stored(Stored { rows, mut extras }: Stored) -> Tournament {
        let tournament = Tournament::from_rows(rows);
        extras.places.retain(|id, _| tournament.entrant_ids().contains(id));
        extras.adjourned.retain(|&id, position| {
            let games = tournament.pairings.get(id as usize).map(|it| it.games.len());
            games == Some(position.index.into()) && tournament.head.state != State::Finished
        });
        Tournament { extras, ..tournament }
    }
}
