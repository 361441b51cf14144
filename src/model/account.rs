//! Accounts, their secrets, and who is kept out.

use super::preferences::Preferences;
use super::unicode::is_space;
use super::{AccountId, Address, AddressRange, Name, Score};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::IpAddr;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: Name,
    pub hash: Secret,
    /// All kinds of game together.
    pub score: Score,
    pub preferences: Preferences,
}

/// A password or its hash. It prints as nothing, so that no log can show it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl Secret {
    /// The password as RFC 8265 compares it: composed, and with one kind of space. That RFC would
    /// also refuse some characters, but a password that was once allowed must stay so.
    pub fn prepared(&self) -> Secret {
        Secret(self.0.chars().map(|it| if is_space(it) { ' ' } else { it }).nfc().collect())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Secret")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ban {
    Name(Name),
    Address(Address),
    Range(AddressRange),
}

impl Ban {
    /// Whether both are of the same name, however it is spelled, or of the same addresses.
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
