//! What characters look like and stand for. The tables come from `codegen/unicode.rs`.

use crate::limits::NORMALIZED_CHARACTERS;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

include!(concat!(env!("OUT_DIR"), "/unicode_tables.rs"));

/// Returns the form that the text shares with all that can be mistaken for it (UTS 39).
pub fn skeleton(text: &str) -> String {
    let mut skeleton = String::with_capacity(text.len());
    for character in text.nfd() {
        match prototype(character) {
            Some(prototype) => skeleton.push_str(prototype),
            None => skeleton.push(character),
        }
    }
    if skeleton.is_ascii() { skeleton } else { skeleton.nfd().collect() }
}

/// Whether the character draws nothing, and so would let one name pass for another.
pub fn is_invisible(character: char) -> bool {
    !character.is_ascii() && prototype(character) == Some("")
}

/// Whether the character, by itself, draws something and does nothing else to a terminal.
pub fn is_visible(character: char) -> bool {
    character.is_ascii_graphic() || character.escape_debug().len() == 1 && !is_invisible(character)
}

/// Whether the character is a space of any width. A tab or a line end is not.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() && !character.is_control() && !"\u{2028}\u{2029}".contains(character)
}

fn prototype(character: char) -> Option<&'static str> {
    let index = CONFUSABLE.binary_search(&character).ok()?;
    Some(&PROTOTYPES[PROTOTYPE_STARTS[index].into()..PROTOTYPE_STARTS[index + 1].into()])
}

/// Converts wide letters and signs, and the digits of every script, to the ASCII that they show.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let normalized = text.nfkc().take(NORMALIZED_CHARACTERS);
    let plain: String = normalized.map(|it| ascii_digit(it).unwrap_or(it)).collect();
    // Longer text means nothing in any spelling, so it stays as it is.
    if plain.chars().count() < NORMALIZED_CHARACTERS { plain.into() } else { text.into() }
}

fn ascii_digit(character: char) -> Option<char> {
    let zero = ZEROS[..ZEROS.partition_point(|&zero| zero <= character)].last()?;
    char::from_digit(u32::from(character) - u32::from(*zero), 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_gives_the_skeletons_of_its_crate() {
        let letters = ('\0'..'\u{20000}').filter(|it| it.is_alphanumeric());
        let text: String = letters.chain("_-.'’·・\u{200c}\u{301}".chars()).collect();
        assert!(skeleton(&text).chars().eq(unicode_security::skeleton(&text)));
    }

    #[test]
    fn the_digits_of_every_script_are_read() {
        assert_eq!(plain("４ ٤ ۴ ४ ৪ ๔ ④ 𝟒 ٠٩ ｙ： 四 ü"), "4 4 4 4 4 4 4 4 09 y: 四 ü");
    }
}
