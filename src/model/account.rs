//! Accounts, with their secrets and preferences.

use super::unicode::is_space;
use super::{AccountId, Language, Name, Score, with_ids};
use serde::{Deserialize, Serialize};
use std::fmt;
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
