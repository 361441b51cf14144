//! What keeps somebody out: a name, an address or a range of addresses.

use super::{Address, AddressRange, Name};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::IpAddr;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ban {
    Name(Name),
    Address(Address),
    Range(AddressRange),
}

impl Ban {
    /// Whether both ban the same name, however it is spelled, or the same addresses.
    pub fn is_same(&self, other: &Ban) -> bool {
        match (self, other) {
            (Ban::Name(one), Ban::Name(other)) => one.key() == other.key(),
            _ => self == other,
        }
    }

    /// Reads `203.0.113.9` or `203.0.113.0/24`.
    pub fn of_addresses(text: &str) -> Option<Ban> {
        let Some((address, bits)) = text.split_once('/') else {
            return Address::parse(text).map(Ban::Address);
        };
        match (address.parse().ok()?, bits.parse().ok()?) {
            (IpAddr::V4(_), 32) | (IpAddr::V6(_), 128) => Address::parse(address).map(Ban::Address),
            (IpAddr::V6(_), 64) => Address::parse(text).map(Ban::Address),
            (address, bits) => AddressRange::new(address, bits).map(Ban::Range),
        }
    }
}

impl fmt::Display for Ban {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ban::Name(name) => name.fmt(out),
            Ban::Address(address) => address.fmt(out),
            Ban::Range(range) => range.fmt(out),
        }
    }
}
