//! Finding names by a part of them, as it is typed on a keyboard that lacks their letters.
//!
//! `searchKey` in the page's `words.js` folds by the same rules.

use super::{Name, single_spaced};
use crate::limits::NAME_CHARACTERS;
use arrayvec::ArrayString;
use unicode_normalization::char::decompose_compatible;

/// A Korean syllable decomposes into nine bytes, so any name of syllables fits.
type Folded = ArrayString<{ 9 * NAME_CHARACTERS }>;

pub struct NameSearch(Folded);

impl NameSearch {
    pub fn new(typed: &str) -> NameSearch {
        NameSearch(fold(single_spaced(typed)))
    }

    /// Returns a sort key if the name contains the search text. Names that begin with it come
    /// first.
    pub fn rank(&self, name: &Name) -> Option<(bool, u128)> {
        let folded = fold(name.as_str().chars());
        let is_inside = folded.find(self.0.as_str())? > 0;
        let start = std::array::from_fn(|at| folded.as_bytes().get(at).copied().unwrap_or(0));
        Some((is_inside, u128::from_be_bytes(start)))
    }
}

/// Drops case and accents. A search goes through every name, so ASCII needs no table.
fn fold(text: impl Iterator<Item = char>) -> Folded {
    let mut folded = Folded::new();
    for character in text {
        if character.is_ascii() {
            _ = folded.try_push(character.to_ascii_lowercase());
        } else {
            decompose_compatible(character, |part| {
                part.to_lowercase().for_each(|letter| push_plain(&mut folded, letter));
            });
        }
    }
    folded
}

/// Adds a lower-case letter, in its plain spelling if it has one that Unicode does not give.
fn push_plain(folded: &mut Folded, letter: char) {
    let mut bytes = [0; 4];
    let plain: &str = match letter {
        '\u{300}'..='\u{36f}' => "",
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ı' => "i",
        'ø' => "o",
        'ł' => "l",
        'đ' => "d",
        'ς' => "σ",
        '’' => "'",
        _ => letter.encode_utf8(&mut bytes),
    };
    _ = folded.try_push_str(plain);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_without_its_accents_case_and_spacing() {
        let is_found =
            |name, typed| NameSearch::new(typed).rank(&Name::new(name).unwrap()).is_some();
        for (name, searches) in [
            ("İpek Yılmaz", &["İpek", "ipek", "IPEK", "yilmaz", "YILMAZ", " ipek  yil"][..]),
            ("Müller", &["muller", "MÜLLER", "mu\u{308}ll"]),
            ("Zoë", &["zoe", "ＺＯＥ"]),
            ("Weiß", &["weiss", "WEIẞ"]),
            ("Weiss", &["weiß"]),
            ("Søren O’Łukasz", &["soren o'luk"]),
            ("김민수", &["민수", "미"]),
        ] {
            searches.iter().for_each(|typed| assert!(is_found(name, typed), "{typed}"));
        }
        assert!(!is_found("Müller", "miller") && !is_found("İpek Yılmaz", "ipekyilmaz"));
    }
}
