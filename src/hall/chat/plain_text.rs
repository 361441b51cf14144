//! What a player has typed, made safe to show to others.

use crate::hall::api::Refusal;
use crate::limits::{LINE_BYTES, MARKS_IN_A_ROW};
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

/// Makes talk plain, and checks its length.
pub fn plain_text(typed: &str) -> Result<String, Refusal> {
    let text = made_plain(typed);
    match text.len() {
        0 => Err(Refusal::NothingToSay),
        1..=LINE_BYTES => Ok(text),
        _ => Err(Refusal::TalkTooLong),
    }
}

/// Removes whatever could move a cursor, reverse text, or push words onto a line of their own.
pub fn made_plain(typed: &str) -> String {
    let mut text = String::with_capacity(typed.len());
    let mut marks = 0;
    for character in typed.chars() {
        if character.is_whitespace() {
            text.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '));
        } else if !character.is_control() && !steers_text(character) {
            let is_mark = is_combining_mark(character);
            // After a joiner or the like, marks still pile on the same letter.
            let is_new_letter = !is_mark && character.width() != Some(0);
            marks = if is_new_letter { 0 } else { marks + usize::from(is_mark) };
            text.extend((!is_mark || marks <= MARKS_IN_A_ROW).then_some(character));
        }
    }
    text.truncate(text.trim_end().len());
    text
}

/// Whether the character is a direction mark or override, or draws a blank without being a space.
fn steers_text(character: char) -> bool {
    matches!(
        u32::from(character),
        0x61c | 0x115f | 0x1160 | 0x200b | 0x200e | 0x200f | 0x202a..=0x202e | 0x2060..=0x206f
            | 0x2800 | 0x3164 | 0xfeff | 0xffa0 | 0xfff9..=0xfffb
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn talk_is_made_plain() {
        let plain = plain_text(" hi\r\nYou win\u{1b}[2J \u{202e}\u{2028}  <b>민수</b>\u{9b} ");
        assert_eq!(plain.unwrap(), "hi You win[2J <b>민수</b>");
        assert_eq!(plain_text(&format!("a{}", "\u{301}".repeat(99))).unwrap().chars().count(), 5);
        let joined = plain_text(&format!("a{}", "\u{301}\u{200d}".repeat(99))).unwrap();
        assert_eq!(joined.matches('\u{301}').count(), MARKS_IN_A_ROW);
        assert_eq!(plain_text("\u{7} \u{3164}"), Err(Refusal::NothingToSay));
        assert_eq!(plain_text(&"x".repeat(LINE_BYTES + 1)), Err(Refusal::TalkTooLong));
    }
}
