//! Who is in which group, and which organizers each group belongs to.

use crate::model::{AccountId, NameKey};
use std::collections::{BTreeMap, BTreeSet};

/// A group exists while it has an account. Groups and accounts go by the keys of their names.
#[derive(Debug, Default)]
pub struct Groups {
    /// Each member's group.
    pub(super) of_member: BTreeMap<NameKey, NameKey>,
    /// The pairs of `of_member` with the group first, by which a group's members are found.
    members: BTreeSet<(NameKey, NameKey)>,
    /// Each group's organizers, its maker first. A group without an entry belongs to all of them,
    /// and one with an empty entry to none.
    pub(super) owners: BTreeMap<NameKey, Vec<AccountId>>,
}

impl Groups {
    pub fn of(&self, name: NameKey) -> Option<NameKey> {
        self.of_member.get(&name).copied()
    }

    pub fn members(&self, group: NameKey) -> impl Iterator<Item = NameKey> {
        self.members.range((group, NameKey::MIN)..=(group, NameKey::MAX)).map(|&(_, name)| name)
    }

    pub fn exists(&self, group: NameKey) -> bool {
        self.members(group).next().is_some()
    }

    /// Moves a name, and returns the group that has lost its last member by this.
    pub fn set(&mut self, name: NameKey, group: Option<NameKey>) -> Option<NameKey> {
        let left = self.of_member.remove(&name);
        self.members.remove(&(left.unwrap_or(NameKey::MIN), name));
        self.of_member.extend(group.map(|group| (name, group)));
        self.members.extend(group.map(|group| (group, name)));
        let ended = left.filter(|&left| !self.exists(left))?;
        self.owners.remove(&ended);
        Some(ended)
    }

    /// Returns `None` if the group belongs to all organizers.
    pub fn owners(&self, group: NameKey) -> Option<&[AccountId]> {
        self.owners.get(&group).filter(|_| self.exists(group)).map(Vec::as_slice)
    }

    pub fn belongs_to(&self, group: NameKey, organizer: AccountId) -> bool {
        self.owners(group).is_none_or(|owners| owners.contains(&organizer))
    }

    pub fn set_owners(&mut self, group: NameKey, owners: Option<Vec<AccountId>>) {
        self.owners.remove(&group);
        self.owners.extend(owners.map(|owners| (group, owners)));
    }
}
