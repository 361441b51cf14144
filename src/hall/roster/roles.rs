//! Which accounts are organizers, and which group each is in, whether they are here or not.

use super::players::Roster;
use crate::model::{AccountId, Group, NameKey, PlayerId};

impl Roster {
    /// Before anybody is here.
    pub fn load_roles(
        &mut self,
        organizers: Vec<(AccountId, NameKey)>,
        members: Vec<(NameKey, NameKey)>,
    ) {
        (self.organizers, self.groups) =
            (organizers.into_iter().collect(), members.into_iter().collect());
    }

    /// The account of that name, if it is an organizer's.
    pub fn organizer_named(&self, name: NameKey) -> Option<AccountId> {
        self.organizers.iter().find(|(_, key)| **key == name).map(|(account, _)| *account)
    }

    pub fn organizers_here(&self) -> Vec<PlayerId> {
        let named = self.organizers.values().filter_map(|&name| self.named(name));
        named.filter(|&id| self[id].is_organizer()).collect()
    }

    /// Gives the player whose role has changed by this, if there is one.
    pub fn set_role(
        &mut self,
        account: AccountId,
        name: NameKey,
        is_organizer: bool,
    ) -> Option<PlayerId> {
        let before = match is_organizer {
            true => self.organizers.insert(account, name),
            false => self.organizers.remove(&account),
        };
        let id = self.named(name).filter(|&id| self[id].account == Some(account))?;
        self.refresh_role(id);
        self.changed = true;
        (before.is_some() != is_organizer).then_some(id)
    }

    pub fn is_in_group(&self, name: NameKey, group: &Group) -> bool {
        self.groups.get(&name) == Some(&group.key())
    }

    pub fn has_group(&self, group: &Group) -> bool {
        let wanted = group.key();
        self.groups.values().any(|&it| it == wanted)
    }

    pub fn set_group(&mut self, name: NameKey, group: Option<&Group>) {
        match group {
            Some(group) => self.groups.insert(name, group.key()),
            None => self.groups.remove(&name),
        };
    }

    /// Its owner is not here.
    pub fn rename_account(&mut self, account: AccountId, from: NameKey, to: NameKey) {
        self.organizers.entry(account).and_modify(|name| *name = to);
        if let Some(group) = self.groups.remove(&from) {
            self.groups.insert(to, group);
        }
    }
}
