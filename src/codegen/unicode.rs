//! Writes the Unicode data that names need, as tables without pointers.
//!
//! `unicode-security` keeps a pointer for each confusable character. Linked into the server, they
//! would all be relocated at the start, which is over 100 KiB of private memory in every process.

use std::path::Path;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::is_nfd;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub fn build(out: &Path) -> Result<(), String> {
    crate::write(&out.join("unicode_tables.rs"), prototypes() + &zeros())
}

/// Writes the look-alike prototype of each character that a decomposed name can hold.
fn prototypes() -> String {
    let (mut characters, mut starts, mut all) = (Vec::new(), vec![0], String::new());
    for character in ('\0'..'\u{20000}').chain('\u{e0100}'..='\u{e01ef}') {
        if character < '\u{3400}' || character.is_alphanumeric() || is_combining_mark(character) {
            let text = character.to_string();
            let skeleton: String = unicode_security::skeleton(&text).collect();
            if skeleton != text && is_nfd(&text) {
                all.push_str(&skeleton);
                characters.push(character);
                starts.push(all.len());
            }
        }
    }
    let count = characters.len();
    format!(
        "static CONFUSABLE: [char; {count}] = {characters:?};\n\
         static PROTOTYPE_STARTS: [u16; {count} + 1] = {starts:?};\n\
         static PROTOTYPES: &str = {all:?};\n"
    )
}

/// Writes each script's digit zero. Unicode keeps the digits 1 to 9 right after it.
fn zeros() -> String {
    let is_digit =
        |it: &char| it.is_numeric() && it.general_category() == GeneralCategory::DecimalNumber;
    let zeros: Vec<char> = ('\0'..'\u{20000}').filter(is_digit).step_by(10).collect();
    format!("static ZEROS: [char; {}] = {zeros:?};\n", zeros.len())
}
