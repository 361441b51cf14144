//! Accounts with their secrets, preferences and groups, and the bans that keep people out.

use super::language::Language;
use super::name::NameKey;
use super::unicode::is_space;
use super::with_ids::with_ids;
use super::{AccountId, Address, AddressRange, Name, Score};
use crate::limits::GROUP_CHARACTERS;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::net::IpAddr;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub id: AccountId,
    pub name: Name,
    pub hash: Secret,
    /// The score over all kinds of game.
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    pub appearance: Appearance,
    /// `None` leaves the language to the server's setting.
    pub language: Option<Language>,
    /// The names that the player ignores, oldest first.
    pub ignored: Vec<Name>,
}

/// What a player has chosen for a terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<SavedAppearance>", into = "Option<SavedAppearance>")]
pub struct Appearance {
    /// `None` leaves the style to the server's `--style`.
    pub style: Option<Style>,
    pub has_screen: bool,
}

/// Snapshots and checkpoints have room for a `Style` alone, so the screen is one more variant.
#[derive(Serialize, Deserialize)]
enum SavedAppearance {
    Classic,
    Color,
    Plain,
    Screen(Option<Style>),
}

impl From<Appearance> for Option<SavedAppearance> {
    fn from(Appearance { style, has_screen }: Appearance) -> Self {
        Some(match style {
            _ if has_screen => SavedAppearance::Screen(style),
            Some(Style::Classic) => SavedAppearance::Classic,
            Some(Style::Color) => SavedAppearance::Color,
            Some(Style::Plain) => SavedAppearance::Plain,
            None => return None,
        })
    }
}

impl From<Option<SavedAppearance>> for Appearance {
    fn from(saved: Option<SavedAppearance>) -> Self {
        let has_screen = matches!(saved, Some(SavedAppearance::Screen(_)));
        let style = saved.and_then(|saved| match saved {
            SavedAppearance::Classic => Some(Style::Classic),
            SavedAppearance::Color => Some(Style::Color),
            SavedAppearance::Plain => Some(Style::Plain),
            SavedAppearance::Screen(style) => style,
        });
        Appearance { style, has_screen }
    }
}

with_ids! {
    /// How boards are drawn on the telnet ports.
    #[derive(Serialize, Deserialize)]
    pub enum Style {
        Classic = "classic",
        Color = "color",
        /// For terminals without color, and for screen readers.
        Plain = "plain",
    }
}

/// The name of a class, or of any other set of accounts. It is safe to show. An account is in one
/// group at most.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group(String);

impl Group {
    pub fn new(typed: &str) -> Option<Group> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let is_valid = name.chars().all(|it| it.is_alphanumeric() || " _-./+&()".contains(it))
            && (1..=GROUP_CHARACTERS).contains(&name.chars().count());
        is_valid.then_some(Group(name))
    }

    /// Wraps a group's name from the store or a snapshot, without checking it.
    pub fn stored(name: String) -> Group {
        Group(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The spelling that `7b` and `7B` share. The store keeps it, so it must never change.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.folded())
    }
}

impl From<Group> for String {
    fn from(group: Group) -> String {
        group.0
    }
}
