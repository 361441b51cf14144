//! The names and addresses that are kept out.

use super::looks::Looks;
use crate::model::{Address, Ban, Name, NameKey};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Default)]
pub struct Bans {
    names: BTreeMap<NameKey, Name>,
    pub looks: Looks,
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
            (Ban::Name(name), banned) => {
                // It may have been banned in another spelling, which has another look.
                if let Some(before) = self.names.remove(&name.key()) {
                    self.looks.set(&before, false);
                }
                if banned {
                    self.looks.set(&name, true);
                    self.names.insert(name.key(), name);
                }
            }
            (Ban::Address(address), true) => drop(self.addresses.insert(address)),
            (Ban::Address(address), false) => drop(self.addresses.remove(&address)),
        }
    }
}
