//! The names and addresses that are kept out.

use super::names::Skeletons;
use crate::model::{Address, AddressRange, Ban, Instant, Name, NameKey};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Bans {
    names: BTreeMap<NameKey, Name>,
    pub skeletons: Skeletons,
    addresses: BTreeSet<Address>,
    ranges: Vec<AddressRange>,
    /// End times of the temporary bans, latest first.
    ends: Vec<(Instant, Ban)>,
}

impl Bans {
    pub fn has_name(&self, key: NameKey) -> bool {
        self.names.contains_key(&key)
    }

    pub fn contains(&self, ban: Ban) -> bool {
        match ban {
            Ban::Name(name) => self.has_name(name.key()),
            Ban::Address(address) => {
                self.addresses.contains(&address)
                    || self.addresses.contains(&address.network())
                    || self.ranges.iter().any(|range| range.contains(address))
            }
            Ban::Range(range) => self.ranges.contains(&range),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Ban> {
        let names = self.names.values().cloned().map(Ban::Name);
        names
            .chain(self.addresses.iter().copied().map(Ban::Address))
            .chain(self.ranges.iter().copied().map(Ban::Range))
    }

    pub fn ends(&self) -> &[(Instant, Ban)] {
        &self.ends
    }

    pub fn set_until(&mut self, ban: Ban, until: Instant) {
        // A range keeps its place in the list.
        if !self.iter().any(|other| other == ban) {
            self.set(ban.clone(), true);
        }
        self.ends.retain(|it| !it.1.is_same(&ban));
        self.ends.insert(self.ends.partition_point(|it| it.0 >= until), (until, ban));
    }

    pub fn follow_wall_clock(&mut self, seconds: i64) {
        self.ends.iter_mut().for_each(|(end, _)| *end = end.after_step(seconds));
    }

    /// Lifts the bans that have ended. No timer does this, so call it before checking for a ban.
    pub fn lift_ended(&mut self, now: Instant) {
        while let Some((_, ban)) = self.ends.pop_if(|it| it.0 <= now) {
            self.set(ban, false);
        }
    }

    /// Moves a ban to a renamed account's new name, or lifts it if there is no new name.
    pub fn replace_name(&mut self, old: &Name, new: Option<&Name>) {
        let (was_banned, old) = (self.has_name(old.key()), Ban::Name(old.clone()));
        let until = self.ends.iter().find(|it| it.1.is_same(&old)).map(|it| it.0);
        self.set(old, false);
        match (new.filter(|_| was_banned).cloned().map(Ban::Name), until) {
            (Some(new), Some(until)) => self.set_until(new, until),
            (Some(new), None) => self.set(new, true),
            (None, _) => {}
        }
    }

    pub fn set(&mut self, ban: Ban, banned: bool) {
        self.ends.retain(|it| !it.1.is_same(&ban));
        match (ban, banned) {
            (Ban::Range(range), banned) => {
                self.ranges.retain(|&other| other != range);
                self.ranges.extend(banned.then_some(range));
            }
            (Ban::Name(name), banned) => {
                // The name may have been banned in another spelling, which has another skeleton.
                if let Some(before) = self.names.remove(&name.key()) {
                    self.skeletons.set(&before, false);
                }
                if banned {
                    self.skeletons.set(&name, true);
                    self.names.insert(name.key(), name);
                }
            }
            (Ban::Address(address), true) => drop(self.addresses.insert(address)),
            (Ban::Address(address), false) => drop(self.addresses.remove(&address)),
        }
    }
}
