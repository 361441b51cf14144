//! For whom a tournament game is due, whether they are here or not. No other game starts for them.

use super::players::Roster;
use crate::model::{NameKey, PlayerId, TournamentId};

impl Roster {
    pub fn hold(&mut self, name: NameKey, by: TournamentId) {
        self.holds.insert((name, by));
    }

    /// Gives whether there was one.
    pub fn end_reservation(&mut self, name: NameKey, by: TournamentId) -> bool {
        self.holds.remove(&(name, by))
    }

    /// Gives the names that were held.
    pub fn end_reservations(&mut self, by: TournamentId) -> Vec<NameKey> {
        let held = self.holds.iter().filter(|&&(_, tournament)| tournament == by);
        let names = held.map(|&(name, _)| name).collect();
        self.holds.retain(|&(_, tournament)| tournament != by);
        names
    }

    pub fn holds(&self) -> impl Iterator<Item = (NameKey, TournamentId)> {
        self.holds.iter().copied()
    }

    #[inline]
    pub fn is_reserved(&self, id: PlayerId) -> bool {
        // Mostly nobody is, and a key costs a hash.
        !self.holds.is_empty() && {
            let name = self[id].name.key();
            self.holds.range((name, 0)..=(name, TournamentId::MAX)).next().is_some()
        }
    }
}
