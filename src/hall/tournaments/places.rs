//! Whose place is whose. Anybody can take a guest's name, so once a guest has begun a game, their
//! place goes only with its code or with their browser's token.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::api::{TournamentEvent, WhenFree};
use crate::hall::context::Context;
use crate::hall::roster::Roster;
use crate::model::{Name, NameKey, PlayerId, Token};
use crate::tournament::{EntrantId, EntryError, Place, State};

impl Tournaments {
    /// The name of the guest who had this name and token, if a place waits for them.
    pub fn owner_of_place(&self, name: NameKey, token: Token) -> Option<Name> {
        let owner = |runner: &Runner| {
            let id = runner.find(name).filter(|_| runner.state() != State::Finished)?;
            let is_theirs = runner.data.extras.places.get(&id)?.token == Some(token.hash());
            is_theirs.then(|| runner.data.entrant(id).name.clone())
        };
        self.all.iter().find_map(owner)
    }

    /// Finds the tournament and the entrant whose place has this code.
    pub(super) fn find_code(&self, typed: &str) -> Option<(usize, EntrantId)> {
        let is_it = |place: &Place| {
            place.code.as_ref().is_some_and(|code| code.0.eq_ignore_ascii_case(typed.trim()))
        };
        let unfinished = self.all.iter().enumerate().filter(|(_, it)| it.is_under_way());
        let mut places = unfinished.flat_map(|(at, runner)| {
            runner.data.extras.places.iter().map(move |(&entrant, place)| (at, entrant, place))
        });
        places.find(|it| is_it(it.2)).map(|(at, entrant, _)| (at, entrant))
    }
}

impl Runner {
    /// Whether the player, who has the entrant's name, is the entrant.
    fn is_owner(&self, roster: &Roster, id: EntrantId, player: PlayerId) -> bool {
        let place = self.data.extras.places.get(&id).filter(|it| it.code.is_some());
        place.is_none_or(|place| {
            self.attendance(id).owner == Some(player)
                || place.token.is_some() && place.token == roster[player].token_hash()
        })
    }

    pub fn entrant_of(&self, roster: &Roster, player: PlayerId) -> Option<EntrantId> {
        let id = self.find(roster[player].name.key())?;
        self.is_owner(roster, id, player).then_some(id)
    }

    /// The entrant's connected player. A client that came for one open game is left out, as it can
    /// play no other.
    pub fn player(&self, roster: &Roster, id: EntrantId) -> Option<PlayerId> {
        let found = roster.named(self.attendance(id).key)?;
        let is_visitor = matches!(roster[found].policy.when_free, WhenFree::JoinOpenGame(_));
        let is_here = roster[found].client.is_some() && !is_visitor;
        (is_here && self.is_owner(roster, id, found)).then_some(found)
    }

    pub fn change_place(&mut self, id: EntrantId, change: impl FnOnce(&mut Place)) {
        let old = self.data.extras.places.remove(&id).unwrap_or_default();
        let mut place = old.clone();
        change(&mut place);
        if place != old {
            self.change_entrant(id);
        }
        self.data.extras.places.extend((place != Place::default()).then_some((id, place)));
    }

    /// Ties the place to its guest. It gets a code when a game `is_beginning`, and loses it when
    /// the guest has registered.
    pub fn secure_place(&mut self, cx: &mut Context<'_>, id: EntrantId, is_beginning: bool) {
        let has_code = self.data.code_of(id).is_some();
        let Some(player) = self.player(cx.roster, id) else { return };
        if cx.roster[player].account.is_some() {
            if has_code {
                self.open_place(id);
            }
            return;
        } else if is_beginning && !has_code {
            let code = cx.random.password();
            cx.tell(player, &TournamentEvent::Code { name: &self.data.head.name, code: &code });
            self.change_place(id, |place| place.code = Some(code));
        } else if !has_code {
            return;
        }
        self.attendance_mut(id).owner = Some(player);
        let token = cx.roster[player].token_hash();
        self.change_place(id, |place| place.token = token.or(place.token));
    }

    /// Lets the place go by its name again.
    pub fn open_place(&mut self, id: EntrantId) {
        self.attendance_mut(id).owner = None;
        self.change_place(id, |place| (place.code, place.token) = (None, None));
    }

    /// Gives the place to the player who has its code. The entrant takes that player's name, since
    /// somebody else may have the old one by now.
    pub fn claim(
        &mut self,
        cx: &mut Context<'_>,
        id: EntrantId,
        player: PlayerId,
    ) -> Result<(), EntryError> {
        let name = cx.roster[player].name.clone();
        let is_playing =
            self.attendance(id).pairing.is_some_and(|it| self.tables.contains_key(&it));
        if self.entrant_of(cx.roster, player) == Some(id) {
            return Ok(());
        } else if is_playing || self.find(name.key()).is_some_and(|other| other != id) {
            return Err(EntryError::PlaceTaken);
        }
        self.attendance_mut(id).owner = Some(player);
        self.rename(cx, id, name);
        Ok(())
    }

    /// Notes which of the tournament's groups the entrant is in. That is fixed once they are paired.
    pub fn update_group(&mut self, roster: &Roster, id: EntrantId) {
        let attendance = self.attendance(id);
        let is_fixed = !attendance.pairings.is_empty() && self.data.group_of(id).is_some();
        if self.options().group.is_some() && !is_fixed {
            let group =
                self.data.groups().find(|it| roster.is_in_group(attendance.key, it)).cloned();
            self.change_place(id, |place| place.group = group);
        }
    }
}
