//! The names and addresses that are kept out.

use crate::model::{Address, Ban, Name, NameKey};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Bans {
    names: BTreeMap<NameKey, Name>,
    addresses: BTreeSet<Address>,
}

impl Bans {
    pub fn has_name(&self, key: NameKey) -> bool {
        self.names.contains_key(&key)
    }

    pub fn contains(&self, ban: Ban) -> bool {
        match ban {
            Ban::Name(name) => self.has_name(name.key()),
            Ban::Address(address) => {
                self.addresses.contains(&address) || self.addresses.contains(&address.network())
            }
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Ban> {
        let names = self.names.values().cloned().map(Ban::Name);
        names.chain(self.addresses.iter().copied().map(Ban::Address))
    }

    pub fn set(&mut self, ban: Ban, banned: bool) {
        match (ban, banned) {
            (Ban::Name(name), true) => drop(self.names.insert(name.key(), name)),
            (Ban::Name(name), false) => drop(self.names.remove(&name.key())),
            (Ban::Address(address), true) => drop(self.addresses.insert(address)),
            (Ban::Address(address), false) => drop(self.addresses.remove(&address)),
        }
    }
}
