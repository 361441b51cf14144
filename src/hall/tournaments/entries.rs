//! Entering a tournament, and leaving it.

use super::runner::{Attendance, Runner};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::ENTRANTS;
use crate::model::{Name, NameKey};
use crate::tournament::{Entrant, EntrantId, EntryError, State, Withdrawal};

impl Runner {
    pub fn is_entered(&self, name: &Name) -> bool {
        self.find(name.key()).is_some_and(|id| self.data.entrant(id).is_active())
    }

    /// Checks the conditions of entry that an organizer may overrule.
    pub fn check_may_join(&self, cx: &Context<'_>, name: &Name) -> Result<(), EntryError> {
        let withdrawal = self.find(name.key()).map(|id| self.data.entrant(id).withdrawal);
        match (withdrawal, &self.options().group) {
            (Some(Some(Withdrawal::Removed)), _) => Err(EntryError::Removed),
            (None, Some(group)) if !cx.roster.is_in_group(name.key(), group) => {
                Err(EntryError::NotInGroup)
            }
            _ => Ok(()),
        }
    }

    /// How many new entrants the list can still take.
    pub fn room(&self) -> usize {
        ENTRANTS.saturating_sub(self.data.entrants.len()) + self.vacant().count()
    }

    /// The places of entrants who left before any pairing.
    fn vacant(&self) -> impl Iterator<Item = EntrantId> {
        let is_vacant = |&id: &_| {
            !self.data.entrant(id).is_active()
                && self.attendance(id).pairings.is_empty()
                && !self.attendance(id).is_queued
        };
        self.data.entrant_ids().filter(is_vacant)
    }

    /// Enters or re-enters an entrant. Entering twice does no harm.
    pub fn enter(&mut self, entrant: Entrant) -> Result<EntrantId, EntryError> {
        let id = match self.find(entrant.name.key()) {
            Some(id) if self.data.entrant(id).is_active() && self.state() != State::Finished => {
                return Ok(id);
            }
            _ if !self.data.takes_entries() => return Err(EntryError::Closed),
            Some(id) => {
                let has_started = self.state() != State::Open;
                let known = self.change_entrant(id);
                (known.withdrawal, known.no_shows) = (None, 0);
                known.has_rejoined |= has_started;
                id
            }
            None => self.add_entrant(entrant).ok_or(EntryError::Full)?,
        };
        self.queue(id);
        Ok(id)
    }

    fn add_entrant(&mut self, entrant: Entrant) -> Option<EntrantId> {
        let id = if self.data.entrants.len() < ENTRANTS {
            self.data.entrants.push(entrant.clone());
            self.attendance.push(Attendance::default());
            self.data.entrants.len() as EntrantId - 1
        } else {
            let vacant = self.vacant().next()?;
            self.by_name.retain(|_, id| *id != vacant);
            vacant
        };
        self.by_name.insert(entrant.name.key(), id);
        *self.change_entrant(id) = entrant;
        Some(id)
    }

    /// Withdraws an entrant. One who leaves by choice may finish the game under way. The next visit
    /// forfeits all their other games.
    pub fn withdraw(&mut self, cx: &mut Context<'_>, id: EntrantId, why: Withdrawal) {
        self.change_entrant(id).withdrawal = Some(why);
        let held = self.attendance(id).pairing.filter(|_| why == Withdrawal::Removed);
        if let Some(table) = held.and_then(|pairing| self.tables.remove(&pairing)) {
            cx.publish(Happening::CallOffGame(table));
        }
        self.queue(id);
    }

    /// Renames an entrant, or forgets their name. A forgotten entrant is withdrawn, and so is
    /// anybody else who was entered under the new name.
    pub fn replace_name(&mut self, cx: &mut Context<'_>, old: NameKey, new: Option<&Name>) {
        let has_name = |&id: &_| self.data.entrant(id).name.key() == old;
        for id in self.data.entrant_ids().filter(has_name).collect::<Vec<_>>() {
            let leaver = match new {
                Some(name) => self.find(name.key()).filter(|&other| other != id),
                None => Some(id),
            };
            if let Some(leaver) = leaver.filter(|_| self.state() != State::Finished) {
                self.withdraw(cx, leaver, Withdrawal::Removed);
                self.update_reservation(cx, leaver);
            }
            if cx.roster.end_reservation(old, self.data.head.id) {
                cx.publish(Happening::ReservationEnded(old));
            }
            self.change_entrant(id).name = new.cloned().unwrap_or_else(Name::forgotten);
            self.index_names();
            if self.state() != State::Finished {
                self.queue(id);
            }
        }
    }
}
