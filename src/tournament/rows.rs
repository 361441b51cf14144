//! A tournament, or what has changed of it, on its way to or from the store.

use super::pairing::{EntrantId, Pairing, PairingId};
use super::state::{Entrant, Head, Tournament};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TournamentRows")]
pub struct Rows {
    pub head: Head,
    pub entrants: Vec<(EntrantId, Entrant)>,
    pub pairings: Vec<(PairingId, Pairing)>,
}

impl Tournament {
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

    /// A list ends before a row that is missing, or that names somebody who is.
    pub fn from_rows(Rows { head, entrants, pairings }: Rows) -> Tournament {
        let entrants = (0..).zip(entrants).map_while(|(due, (id, it))| (id == due).then_some(it));
        let entrants: Vec<Entrant> = entrants.collect();
        let is_sound = |pairing: &Pairing| {
            pairing.sides().all(|(_, id)| usize::from(id) < entrants.len())
                && pairing.second != Some(pairing.first)
        };
        let pairings = (0..).zip(pairings);
        let pairings = pairings.map_while(|(due, (id, it))| (id == due).then_some(it));
        Tournament { head, pairings: pairings.take_while(is_sound).collect(), entrants }
    }
}
