//! When two names are the same.

use crate::model::unicode::is_space;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;
use unicode_normalization::UnicodeNormalization;

/// More than tells any two names apart, so that a long line need not cost more.
const FOLDED_CHARACTERS: usize = 1024;

/// A name without its letter case, as a digest: eight bytes stand for it in every index.
/// A reload hands keys on without their names, so a name's key must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NameKey(pub(super) u64);

impl NameKey {
    /// The key of whatever was typed, a valid name or not.
    pub fn of(typed: &str) -> NameKey {
        NameKey(match typed.trim() {
            // The same as `fold` gives, and several times as fast: a reload makes every key anew.
            ascii if ascii.is_ascii() && !ascii.contains("  ") => {
                digest(ascii.chars().map(|it| it.to_ascii_lowercase()))
            }
            other => digest(fold(other)),
        })
    }
}

pub fn digest(text: impl Iterator<Item = char>) -> u64 {
    let mut digest = siphasher::sip::SipHasher13::new();
    text.take(FOLDED_CHARACTERS).for_each(|it| digest.write(&u32::from(it).to_le_bytes()));
    digest.finish()
}

/// Going through upper case joins the forms that lower case alone keeps apart: ß and ss, σ and ς.
/// Which apostrophe is typed, and whether a joiner is, depends on the keyboard.
pub fn fold(text: &str) -> impl Iterator<Item = char> {
    let unjoined = single_spaced(text).filter(|it| !matches!(it, '\u{200c}' | '\u{200d}'));
    let lower = unjoined.map(|it| if it == '’' { '\'' } else { it }).nfkc();
    lower.flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

/// Spaces of any kind and number become one, as in RFC 8266, and those round the text go.
pub fn single_spaced(text: &str) -> impl Iterator<Item = char> {
    let words = text.trim().split(is_space).filter(|word| !word.is_empty());
    words.flat_map(|word| " ".chars().chain(word.chars())).skip(1)
}
