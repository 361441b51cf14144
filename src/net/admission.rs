//! How many are in, in all and from each address.

use super::Settings;
use crate::hall::Farewell;
use crate::model::Address;
use std::collections::BTreeMap;

#[derive(Default, PartialEq)]
pub struct Admission {
    count: usize,
    by_address: BTreeMap<Address, u32>,
}

impl Admission {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn enter(&mut self, address: Address, settings: &Settings) -> Result<(), Farewell> {
        let from_there = self.by_address.get(&address.network()).copied().unwrap_or(0);
        if self.count >= settings.max_connections {
            return Err(Farewell::ServerFull);
        }
        if from_there >= settings.max_per_address && !is_exempt(address, settings) {
            return Err(Farewell::AddressFull);
        }
        self.count_in(address);
        Ok(())
    }

    /// For one who is in already, whatever the limits are now.
    pub fn count_in(&mut self, address: Address) {
        self.count += 1;
        *self.by_address.entry(address.network()).or_default() += 1;
    }

    /// Whether half of the room is still free, so that an idle connection keeps no player out.
    pub fn has_plenty(&self, address: Address, settings: &Settings) -> bool {
        let from_there = self.by_address.get(&address.network()).copied().unwrap_or(0);
        self.count <= settings.max_connections / 2
            && (from_there <= settings.max_per_address / 2 || is_exempt(address, settings))
    }

    pub fn leave(&mut self, address: Address) {
        self.count -= 1;
        match self.by_address.get_mut(&address.network()) {
            Some(from_there) if *from_there > 1 => *from_there -= 1,
            _ => drop(self.by_address.remove(&address.network())),
        }
    }
}

fn is_exempt(address: Address, settings: &Settings) -> bool {
    address.is_loopback() || settings.trusted_proxies.contains(&address)
}
