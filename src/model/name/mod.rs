//! Players' names: what is allowed, and when two are the same or look alike.

#[cfg(test)]
mod tests;

mod mentions;
mod search;

pub use mentions::Mentions;
pub use search::NameSearch;

use super::unicode::is_invisible;
use crate::limits::{MARKS_IN_A_ROW, NAME_CHARACTERS, NORMALIZED_CHARACTERS};
use crate::model::unicode::{is_space, skeleton};
use crate::snapshot::as_text;
use precis_core::{DerivedPropertyValue, StringClass};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;
use std::hash::Hasher;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The reserved names: the first release's commands and answers, and the computer's. The list never
/// grows, since an account may have the name of a later command.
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
    /// The name could be mistaken for an account's, a banned one or the computer's.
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
        let folded: String = fold(&name).take(NAME_CHARACTERS).collect();
        if RESERVED.split(',').any(|word| word == folded) {
            return Err(NameError::Reserved);
        }
        Ok(Name(name.into()))
    }

    /// A tournament's name, which may also have some punctuation after its first character.
    pub fn title(typed: &str) -> Result<Name, NameError> {
        let title: String = single_spaced(typed).nfc().take(NAME_CHARACTERS + 1).collect();
        let plain = |(place, it)| if place > 0 && "/:!?&+#,()".contains(it) { '-' } else { it };
        Name::new(&title.char_indices().map(plain).collect::<String>())?;
        Ok(Name(title.into()))
    }

    /// A name from the store or a snapshot. It was valid once, and a rule added since must not lose
    /// it.
    pub fn stored(text: &str) -> Option<Name> {
        (1..=NAME_CHARACTERS).contains(&text.chars().count()).then(|| Name(text.into()))
    }

    /// The name on the computer's seat, which no player can take.
    pub fn computer() -> Name {
        Name(SmolStr::new_inline("Computer"))
    }

    /// What stands for a pupil who has been forgotten. Nobody can take it, and it needs no
    /// language.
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

    /// The name's letters and digits, without its spaces and punctuation.
    pub fn bare(&self) -> Name {
        Name(self.0.chars().filter(|&it| it.is_alphanumeric() || is_combining_mark(it)).collect())
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }

    pub fn looks(&self) -> [Skeleton; 2] {
        Skeleton::of(&self.0)
    }

    /// Returns this name if it `exists`, or else one that does and has `İ` for `i` or the reverse.
    /// In Turkish they are one letter, but the keys keep them apart, and old accounts may have
    /// both.
    pub fn find(&self, exists: impl Fn(NameKey) -> bool) -> Option<Name> {
        /// The most letters that are varied. Each doubles the work.
        const MOST_VARIED: usize = 4;
        if exists(self.key()) {
            return Some(self.clone());
        }
        if fold(&self.0).nth(2 * NAME_CHARACTERS).is_some() {
            return None;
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

/// Only this many characters are hashed. They tell any two names apart, and bound a line's cost.
const FOLDED_CHARACTERS: usize = 1024;

/// A name without its letter case, as a digest: eight bytes stand for it in every index.
/// A reload hands keys on without their names, so a name's key must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NameKey(u64);

impl NameKey {
    pub const MIN: NameKey = NameKey(u64::MIN);
    pub const MAX: NameKey = NameKey(u64::MAX);

    /// The key of whatever was typed, a valid name or not.
    pub fn of(typed: &str) -> NameKey {
        NameKey(match typed.trim() {
            // This equals `fold`, and is several times as fast. A reload computes every key anew.
            ascii if ascii.is_ascii() && !ascii.contains("  ") => {
                digest(ascii.chars().map(|it| it.to_ascii_lowercase()))
            }
            // Only a name that is spelled out, as with `ss` for `ß`, is typed longer than it is.
            long if long.chars().nth(NAME_CHARACTERS).is_some() => {
                digest(fold(long).take(NORMALIZED_CHARACTERS))
            }
            other => digest(fold(other)),
        })
    }
}

fn digest(text: impl Iterator<Item = char>) -> u64 {
    let mut digest = siphasher::sip::SipHasher13::new();
    text.take(FOLDED_CHARACTERS).for_each(|it| digest.write(&u32::from(it).to_le_bytes()));
    digest.finish()
}

/// Going through upper case joins the forms that lower case alone keeps apart: ß and ss, σ and ς.
/// Which apostrophe is typed, and whether a joiner is, depends on the keyboard.
fn fold(text: &str) -> impl Iterator<Item = char> {
    let unjoined = single_spaced(text).filter(|it| !matches!(it, '\u{200c}' | '\u{200d}'));
    let lower = unjoined.map(|it| if it == '’' { '\'' } else { it }).nfkc();
    lower.flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// Spaces of any kind and number become one, as in RFC 8266, and those round the text go.
fn single_spaced(text: &str) -> impl Iterator<Item = char> {
    let words = text.trim().split(is_space).filter(|word| !word.is_empty());
    words.flat_map(|word| " ".chars().chain(word.chars())).skip(1)
}

/// The mask of a skeleton's low bits, which come from the name's key. Old accounts may look alike,
/// and when one is deleted, the other's skeleton must stay.
const OWNER: u64 = 0xffff;

/// A digest of how a name looks, which shows when two can be mistaken for each other (UTS 39).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Skeleton(pub u64);

impl Skeleton {
    /// Returns the skeletons of the name as spelled and in lower case, which are often equal. Both
    /// are needed: `Ian` looks like `lan` and is the same as `ian`, yet `Elia` is no `Ella`.
    fn of(name: &str) -> [Skeleton; 2] {
        let owner = NameKey::of(name).0 & OWNER;
        let lower = fold(name).collect::<String>().replace("i\u{307}", "i");
        [name, &lower].map(|spelling| {
            let shapes: String = fold(&skeleton(spelling)).collect();
            Skeleton(digest(skeleton(&shapes).chars()) & !OWNER | owner)
        })
    }

    /// Returns the range of skeletons that look like this one, whoever owns them.
    pub fn alike(self) -> RangeInclusive<Skeleton> {
        Skeleton(self.0 & !OWNER)..=Skeleton(self.0 | OWNER)
    }
}
