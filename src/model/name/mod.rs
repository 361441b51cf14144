//! Players' names: what is allowed, when two are the same, and when they look alike.

mod key;
mod search;
mod skeleton;

#[cfg(test)]
mod tests;

pub use key::NameKey;
pub use search::NameSearch;
pub use skeleton::Skeleton;

use super::unicode::is_invisible;
use crate::limits::{MARKS_IN_A_ROW, NAME_CHARACTERS};
use crate::snapshot::as_text;
use key::{fold, single_spaced};
use precis_core::{DerivedPropertyValue, StringClass};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whatever is a command or an answer by itself, and the computer's own name.
const RESERVED: &str = "anleitung,board,bye,cancel,computer,exit,go,help,hilfe,hint,history,j,ja,\
    list,n,nein,no,password,play,play again,play computer,quit,register,rematch,resign,roll,rules,\
    show games,show players,start,top,unregister,wait for game,y,yes";

/// A valid name, in its owner's spelling. It is safe to show: it holds no control character,
/// no markup and no message marker. A clone never allocates, and a short one is not on the heap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(SmolStr);

as_text!(Name, "Ann", |name| name.as_str(), Name::stored);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NameError {
    Empty,
    TooLong,
    BadCharacter(char),
    Reserved,
    /// It could be mistaken for an account's, a banned one or the computer's.
    LooksTaken,
}

impl Name {
    /// The rules may only ever be eased: every account's name must pass them to log in.
    pub fn new(typed: &str) -> Result<Name, NameError> {
        let name: String = single_spaced(typed).nfc().take(NAME_CHARACTERS + 1).collect();
        check_characters(&name)?;
        match name.chars().count() {
            0 => return Err(NameError::Empty),
            1..=NAME_CHARACTERS => {}
            _ => return Err(NameError::TooLong),
        }
        let folded: String = fold(&name).collect();
        if RESERVED.split(',').any(|word| word == folded) {
            return Err(NameError::Reserved);
        }
        Ok(Name(name.into()))
    }

    /// A name from the store or a snapshot. It was valid once, and a rule added since must not lose it.
    pub fn stored(text: &str) -> Option<Name> {
        (1..=NAME_CHARACTERS).contains(&text.chars().count()).then(|| Name(text.into()))
    }

    /// The name on the computer's seat, which no player can take.
    pub fn computer() -> Name {
        Name(SmolStr::new_inline("Computer"))
    }

    /// What stands for a pupil who has been forgotten. Nobody can take it, and it needs no language.
    pub fn forgotten() -> Name {
        Name(SmolStr::new_inline("(?)"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The spelling that all equal names share. The store keeps it, so it must never change.
    pub fn folded(&self) -> String {
        fold(&self.0).collect()
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }

    pub fn looks(&self) -> [Skeleton; 2] {
        Skeleton::of(&self.0)
    }

    /// This name if it `exists`, or else one that does and has `İ` for `i` or the reverse. In
    /// Turkish they are one letter, but the keys keep them apart, and old accounts may have both.
    pub fn find(&self, exists: impl Fn(NameKey) -> bool) -> Option<Name> {
        /// Each doubles the work.
        const MOST_VARIED: usize = 4;
        if exists(self.key()) {
            return Some(self.clone());
        }
        let letters: Vec<char> = self.0.chars().collect();
        let places = (0..letters.len()).filter(|&at| matches!(letters[at], 'i' | 'I' | 'İ'));
        let places: Vec<usize> = places.take(MOST_VARIED).collect();
        let respelled = |changes: usize| {
            let mut letters = letters.clone();
            for (_, &at) in places.iter().enumerate().filter(|(bit, _)| changes >> bit & 1 == 1) {
                letters[at] = if letters[at] == 'İ' { 'i' } else { 'İ' };
            }
            Name(letters.into_iter().collect())
        };
        (1..1 << places.len()).map(respelled).find(|name| exists(name.key()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

fn check_characters(name: &str) -> Result<(), NameError> {
    let (mut follows_letter, mut marks) = (false, 0);
    for (place, character) in name.chars().enumerate() {
        marks = if is_combining_mark(character) { marks + 1 } else { 0 };
        let is_letter = character.is_alphanumeric() || marks > 0;
        let is_allowed = match character {
            _ if is_letter && is_invisible(character) => false,
            _ if marks > 0 => follows_letter && marks <= MARKS_IN_A_ROW,
            ' ' | '_' | '-' | '.' => true,
            '\'' | '’' => place > 0,
            _ => is_letter || ByContext(character).allows(name.to_ascii_lowercase()).is_ok(),
        };
        if !is_allowed {
            return Err(NameError::BadCharacter(character));
        }
        follows_letter = is_letter;
    }
    Ok(())
}

/// Has PRECIS judge one character by its neighbours. That admits the joiners and dots that some
/// scripts need, each only where it has a use. Its own classes would refuse every letter that is
/// newer than Unicode 6.3.
struct ByContext(char);

impl StringClass for ByContext {
    fn get_value_from_char(&self, character: char) -> DerivedPropertyValue {
        self.get_value_from_codepoint(character.into())
    }

    fn get_value_from_codepoint(&self, code: u32) -> DerivedPropertyValue {
        match code == u32::from(self.0) {
            true => DerivedPropertyValue::ContextO,
            false => DerivedPropertyValue::PValid,
        }
    }
}
