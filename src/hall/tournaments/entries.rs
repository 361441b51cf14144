//! Entering a tournament, and leaving it.

use super::runner::{Attendance, Runner};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::ENTRANTS;
use crate::model::{Name, NameKey, PlayerId};
use crate::tournament::{Entrant, EntrantId, EntryError, State, Withdrawal};

/// Says whether a name has an account.
pub type IsRegistered<'a> = &'a dyn Fn(NameKey) -> bool;

impl Runner {
    pub fn is_entered(&self, name: &Name) -> bool {
        self.find(name.key()).is_some_and(|id| self.data.entrant(id).is_active())
    }

    /// Checks the conditions of entry that an organizer may overrule.
    pub fn check_may_join(&self, cx: &Context<'_>, player: PlayerId) -> Result<(), EntryError> {
        let name = cx.roster[player].name.key();
        let is_in_a_group = self.data.groups().any(|group| cx.roster.is_in_group(name, group));
        match self.find(name).map(|id| self.data.entrant(id).withdrawal) {
            _ if self.state() == State::Finished => Err(EntryError::Closed),
            Some(Some(Withdrawal::Removed)) => Err(EntryError::Removed),
            Some(_) if self.entrant_of(cx.roster, player).is_none() => Err(EntryError::PlaceTaken),
            None if self.options().group.is_some() && !is_in_a_group => Err(EntryError::NotInGroup),
            _ => Ok(()),
        }
    }

    /// How many new entrants the list can still take.
    pub fn free_places(&self, is_registered: IsRegistered<'_>) -> usize {
        ENTRANTS.saturating_sub(self.data.entrants.len()) + self.vacant(is_registered).count()
    }

    /// The places of entrants who left before any pairing: they withdrew, or were guests and went.
    fn vacant(&self, is_registered: IsRegistered<'_>) -> impl Iterator<Item = EntrantId> {
        self.data.entrant_ids().filter(move |&id| {
            let attendance = self.attendance(id);
            attendance.pairings.is_empty()
                && (!self.data.entrant(id).is_active()
                    || !attendance.is_here && !is_registered(attendance.key))
        })
    }

    /// Enters or re-enters an entrant. Entering twice does no harm.
    pub fn enter(
        &mut self,
        cx: &mut Context<'_>,
        entrant: Entrant,
        is_registered: IsRegistered<'_>,
    ) -> Result<EntrantId, EntryError> {
        let id = match self.find(entrant.name.key()) {
            Some(id) if self.data.entrant(id).is_active() && self.state() != State::Finished => id,
            _ if !self.data.takes_entries() => return Err(EntryError::Closed),
            Some(id) => {
                let has_been_paired = !self.attendance(id).pairings.is_empty();
                let known = self.change_entrant(id);
                (known.withdrawal, known.no_shows) = (None, 0);
                known.has_rejoined |= has_been_paired;
                self.room.lacks_players = false;
                id
            }
            None => self.add_entrant(cx, entrant, is_registered).ok_or(EntryError::Full)?,
        };
        self.note_change(cx, id);
        self.update_group(cx.roster, id);
        Ok(id)
    }

    fn add_entrant(
        &mut self,
        cx: &mut Context<'_>,
        entrant: Entrant,
        is_registered: IsRegistered<'_>,
    ) -> Option<EntrantId> {
        let fresh = Attendance::new(&entrant);
        let id = if self.data.entrants.len() < ENTRANTS {
            self.data.entrants.push(entrant.clone());
            self.attendance.push(fresh);
            self.data.entrants.len() as EntrantId - 1
        } else {
            let vacant = self.vacant(is_registered).next()?;
            self.release_name(cx, vacant);
            self.data.extras.places.remove(&vacant);
            let old = self.attendance_mut(vacant);
            *old = Attendance { is_queued: old.is_queued, ..fresh };
            vacant
        };
        self.by_name.insert(self.attendance(id).key, id);
        self.room.lacks_players &= entrant.level.is_none();
        *self.change_entrant(id) = entrant;
        Some(id)
    }

    /// Withdraws an entrant. One who leaves by choice may finish the game under way. The next visit
    /// forfeits all their other games.
    pub fn withdraw(&mut self, cx: &mut Context<'_>, id: EntrantId, why: Withdrawal) {
        self.change_entrant(id).withdrawal = Some(why);
        self.room.lacks_players = false;
        let held = self.attendance(id).pairing.filter(|_| why == Withdrawal::Removed);
        if let Some(table) = held.and_then(|pairing| self.tables.remove(&pairing)) {
            cx.publish(Happening::CallOffGame(table));
        }
        self.queue(id);
    }

    /// Renames an entrant, or forgets their name. A forgotten entrant is withdrawn, and so is
    /// anybody else who was entered under the new name.
    pub fn replace_name(&mut self, cx: &mut Context<'_>, old: NameKey, new: Option<&Name>) {
        if self.find(old).is_none() {
            return;
        }
        let has_name = |&id: &_| self.attendance(id).key == old;
        for id in self.data.entrant_ids().filter(has_name).collect::<Vec<_>>() {
            let leaver = match new {
                Some(name) => self.find(name.key()).filter(|&other| other != id),
                None => Some(id),
            };
            if let Some(leaver) = leaver.filter(|_| self.state() != State::Finished) {
                self.withdraw(cx, leaver, Withdrawal::Removed);
                self.update_reservation(cx, leaver);
            }
            self.rename(cx, id, new.cloned().unwrap_or_else(Name::forgotten));
        }
    }

    pub fn rename(&mut self, cx: &mut Context<'_>, id: EntrantId, name: Name) {
        self.release_name(cx, id);
        self.attendance_mut(id).key = name.key();
        if name != Name::forgotten() {
            self.by_name.insert(name.key(), id);
        }
        self.change_entrant(id).name = name;
        if self.state() != State::Finished {
            self.note_change(cx, id);
        }
    }

    /// Parts an entrant from their name. A withdrawn entrant who also had it gets it back.
    fn release_name(&mut self, cx: &mut Context<'_>, id: EntrantId) {
        let key = self.attendance(id).key;
        if self.find(key) != Some(id) {
            return;
        }
        self.by_name.remove(&key);
        let other = self.data.entrant_ids().find(|&it| it != id && self.attendance(it).key == key);
        self.by_name.extend(other.map(|other| (key, other)));
        if cx.roster.end_reservation(key, self.id()) {
            cx.publish(Happening::ReservationEnded(key));
        }
    }
}
