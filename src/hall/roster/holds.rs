//! For whom a tournament game is due, whether they are here or not. No other game starts for them.

use super::players::Roster;
use crate::model::{NameKey, PlayerId, TournamentId};

impl Roster {
    pub fn set_hold(&mut self, name: NameKey, by: TournamentId, is_held: bool) {
        match is_held {
            true => self.holds.insert((name, by)),
            false => self.holds.remove(&(name, by)),
        };
    }

    pub fn release_holds(&mut self, by: TournamentId) {
        self.holds.retain(|&(_, tournament)| tournament != by);
    }

    #[inline]
    pub fn is_held(&self, id: PlayerId) -> bool {
        // Mostly nobody is, and a key costs a hash.
        !self.holds.is_empty() && {
            let name = self[id].name.key();
            self.holds.range((name, 0)..=(name, TournamentId::MAX)).next().is_some()
        }
    }
}
