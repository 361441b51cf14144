//! Players' names: what is allowed, and when two are the same.

use crate::limits::{MARKS_IN_A_ROW, NAME_BYTES};
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use std::fmt;
use std::hash::Hasher;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whatever is a command or an answer by itself, and the computer's own name.
const RESERVED: &str = "anleitung,board,bye,cancel,computer,exit,go,help,hilfe,hint,history,j,ja,\
    list,n,nein,no,password,play,play again,play computer,quit,register,rematch,resign,roll,rules,\
    show games,show players,start,top,unregister,wait for game,y,yes";

/// No name folds to more, so a long line need not cost more.
const FOLDED_CHARACTERS: usize = 8 * NAME_BYTES;

/// A valid name, in its owner's spelling. It is safe to show: it holds no control character,
/// no markup and no message marker.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(SmolStr);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    BadCharacter,
    Reserved,
}

/// A name without its letter case, as a digest: eight bytes stand for it in every index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NameKey(u64);

impl Name {
    pub fn new(typed: &str) -> Result<Name, NameError> {
        let mut name = ArrayString::<NAME_BYTES>::new();
        let mut marks = 0;
        for character in typed.trim().nfc() {
            let follows_letter = !name.is_empty() && !name.ends_with([' ', '_', '-', '.']);
            marks = if is_combining_mark(character) { marks + 1 } else { 0 };
            let allowed = match character {
                _ if is_invisible(character) => false,
                _ if marks > 0 => follows_letter && marks <= MARKS_IN_A_ROW,
                ' ' => !name.ends_with(' '),
                _ => character.is_alphanumeric() || matches!(character, '_' | '-' | '.'),
            };
            if !allowed {
                return Err(NameError::BadCharacter);
            }
            name.try_push(character).map_err(|_| NameError::TooLong)?;
        }
        if name.is_empty() {
            return Err(NameError::Empty);
        }
        let folded: String = fold(&name).collect();
        if RESERVED.split(',').any(|word| word == folded) {
            return Err(NameError::Reserved);
        }
        Ok(Name(name.as_str().into()))
    }

    /// A name from the store. It was valid once, and a rule added since must not lose it.
    pub fn stored(text: &str) -> Option<Name> {
        (text.len() <= NAME_BYTES).then(|| Name(text.into()))
    }

    /// The name on the computer's seat, which no player can take.
    pub fn computer() -> Name {
        Name(SmolStr::new_inline("Computer"))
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
}

impl NameKey {
    /// A reload hands keys on without their names, so a name's key must never change.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    pub fn from_bits(bits: u64) -> NameKey {
        NameKey(bits)
    }

    /// The key of whatever was typed, a valid name or not.
    pub fn of(typed: &str) -> NameKey {
        let mut digest = siphasher::sip::SipHasher13::new();
        let add = |character: char| digest.write(&u32::from(character).to_le_bytes());
        match typed.trim() {
            // The same as `fold` gives, and several times as fast: a reload makes every key anew.
            ascii if ascii.is_ascii() => ascii
                .chars()
                .map(|it| it.to_ascii_lowercase())
                .take(FOLDED_CHARACTERS)
                .for_each(add),
            other => fold(other).take(FOLDED_CHARACTERS).for_each(add),
        }
        NameKey(digest.finish())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

/// Going through upper case joins the forms that lower case alone keeps apart: ß and ss, σ and ς.
fn fold(text: &str) -> impl Iterator<Item = char> {
    let lower = text.nfkc().flat_map(char::to_lowercase);
    lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// Letters and marks that draw nothing, and so would let one name pass for another.
fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x3164 | 0xfe00..=0xfe0f
            | 0xffa0 | 0xe0100..=0xe01ef
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_a_name() {
        for typed in ["Ann", "Jürgen", "민수", "𠮷田", "कृष्ण", "น้ำ", "a.b-c_d 7", "7"]
        {
            assert_eq!(Name::new(&format!("  {typed} ")).unwrap().as_str(), typed);
        }
    }

    #[test]
    fn each_fault_is_named() {
        assert_eq!(Name::new("  "), Err(NameError::Empty));
        assert_eq!(Name::new(&"ü".repeat(17)), Err(NameError::TooLong));
        for typed in ["a  b", "a!", "<b>", "a\u{202e}b", "a\tb", "\u{3164}", "\u{301}a", "🎲"] {
            assert_eq!(Name::new(typed), Err(NameError::BadCharacter), "{typed:?}");
        }
        for typed in ["Computer", "HELP", "y", "Play computer", "ｌｉｓｔ"] {
            assert_eq!(Name::new(typed), Err(NameError::Reserved), "{typed:?}");
        }
    }

    #[test]
    fn case_and_composition_do_not_tell_names_apart() {
        let pairs =
            [("ANN", "ann"), ("Ju\u{308}rgen", "JÜRGEN"), ("ΟΔΟΣ", "οδος"), ("Maß", "MASS")];
        for (one, other) in pairs {
            assert_eq!(Name::new(one).unwrap().key(), NameKey::of(other));
        }
        assert_ne!(NameKey::of("Ann"), NameKey::of("Anna"));
        assert_eq!(NameKey::of("Bot").to_bits(), 2_594_696_776_945_291_118, "as in the release");
    }
}
