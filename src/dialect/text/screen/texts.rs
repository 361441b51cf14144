//! The log, the history and the input line. They share one buffer, so the log has the room that
//! the other two are not using.

use crate::limits::{LINE_BYTES, SCREEN_HISTORY_BYTES, SCREEN_TEXT_BYTES, SCREEN_THREAD_BYTES};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// What kind of line an entry of the log is. The letter is the entry's first byte.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Tone {
    Reply = b'r',
    Notice = b'n',
    Talk = b't',
    Refusal = b'x',
    TableTalk = b'g',
    PrivateTalk = b'p',
}

pub struct Texts {
    /// The log's entries, then the history's, then the input line. Each entry ends in a line feed.
    buffer: String,
    history_start: u16,
    line_start: u16,
    /// The cursor's byte offset in the input line.
    cursor: u16,
    /// The history entry that the line was recalled from, where 1 is the newest and 0 is none.
    pub recalled: u8,
}

impl Default for Texts {
    fn default() -> Texts {
        let buffer = String::with_capacity(SCREEN_TEXT_BYTES);
        Texts { buffer, history_start: 0, line_start: 0, cursor: 0, recalled: 0 }
    }
}

impl Texts {
    /// Returns the log's entries, oldest first.
    pub fn log(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.buffer[..self.history_start.into()].lines().filter_map(|entry| {
            use Tone::*;
            let tones = [Reply, Notice, Talk, Refusal, TableTalk, PrivateTalk];
            let found = |tone| Some((tone, entry.strip_prefix(char::from(tone as u8))?));
            tones.into_iter().find_map(found)
        })
    }

    /// Returns the history's entries, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.buffer[self.history_start.into()..self.line_start.into()].lines()
    }

    pub fn line(&self) -> &str {
        &self.buffer[self.line_start.into()..]
    }

    pub fn before_cursor(&self) -> &str {
        &self.line()[..self.cursor.into()]
    }

    /// Adds an entry, dropping the oldest ones to make room. If the input line is long too, a long
    /// `text` is cut short.
    pub fn add_to_log(&mut self, tone: Tone, text: &str) {
        let text = prefix(text, SCREEN_TEXT_BYTES - self.line().len() - 2);
        let entry = format!("{}{text}\n", char::from(tone as u8));
        self.make_room(entry.len());
        self.buffer.insert_str(self.history_start.into(), &entry);
        self.history_start += entry.len() as u16;
        self.line_start += entry.len() as u16;
    }

    /// Empties the line, and keeps what was in it as the newest entry of the history.
    pub fn remember_line(&mut self) {
        if self.line().trim().is_empty() || self.history().next_back() == Some(self.line()) {
            return self.set_line("");
        }
        self.make_room(1);
        self.buffer.push('\n');
        (self.line_start, self.cursor, self.recalled) = (self.buffer.len() as u16, 0, 0);
        while usize::from(self.line_start - self.history_start) > SCREEN_HISTORY_BYTES
            && self.history().nth(1).is_some()
        {
            self.line_start -= self.drop_entry(self.history_start);
        }
    }

    /// Steps to an older or a newer entry. After the newest comes an empty line. What is being
    /// typed is kept as an entry, so that a slip of the finger loses nothing.
    pub fn recall(&mut self, older: bool) {
        if self.recalled == 0 && !(older && self.history().next().is_some()) {
            return;
        }
        if self.recalled == 0 && !self.line().trim().is_empty() {
            self.remember_line();
            self.recalled = 1;
        }
        let most = self.history().count().min(u8::MAX.into()) as u8;
        let wanted = if older { self.recalled.saturating_add(1) } else { self.recalled - 1 };
        let wanted = wanted.min(most);
        let entry = wanted.checked_sub(1).and_then(|back| self.history().nth_back(back.into()));
        let entry = entry.unwrap_or_default().to_owned();
        self.set_line(&entry);
        self.recalled = wanted;
    }

    pub fn set_line(&mut self, text: &str) {
        self.erase(0..self.line().len());
        text.chars().for_each(|character| self.insert(character));
    }

    /// Inserts a character. The line may grow one character past its limit, so that it is refused
    /// rather than cut.
    pub fn insert(&mut self, character: char) {
        if self.line().len() <= LINE_BYTES {
            self.make_room(character.len_utf8());
            self.buffer.insert((self.line_start + self.cursor).into(), character);
            (self.cursor, self.recalled) = (self.cursor + character.len_utf8() as u16, 0);
        }
    }

    pub fn erase(&mut self, bytes: Range<usize>) {
        let start = usize::from(self.line_start);
        self.buffer.drain(start + bytes.start..start + bytes.end);
        (self.cursor, self.recalled) = (bytes.start as u16, 0);
    }

    /// Moves the cursor, unless `to` is inside a character or beyond the line's end.
    pub fn move_cursor(&mut self, to: usize) {
        if self.line().is_char_boundary(to) {
            self.cursor = to as u16;
        }
    }

    /// Where the character before the cursor starts.
    pub fn previous_character(&self) -> usize {
        self.before_cursor().char_indices().last().map_or(0, |(start, _)| start)
    }

    /// Where the character at the cursor ends.
    pub fn next_character(&self) -> usize {
        let cursor = usize::from(self.cursor);
        cursor + self.line()[cursor..].chars().next().map_or(0, char::len_utf8)
    }

    pub fn previous_word(&self) -> usize {
        self.before_cursor().trim_end().rfind(' ').map_or(0, |space| space + 1)
    }

    /// Drops the oldest entries until `bytes` fit. Even the longest line leaves enough room.
    fn make_room(&mut self, bytes: usize) {
        while self.buffer.len() + bytes > SCREEN_TEXT_BYTES && self.line_start > 0 {
            let dropped = self.drop_entry(self.oldest_unreserved());
            self.history_start = self.history_start.saturating_sub(dropped);
            self.line_start -= dropped;
        }
    }

    /// Where the oldest entry starts whose thread is over its reserved room, or else the oldest.
    fn oldest_unreserved(&self) -> u16 {
        let length = |(_, text): (Tone, &str)| text.len() + 2;
        let is_reserved = |tone| {
            let thread = self.log().filter(|entry| entry.0 == tone);
            matches!(tone, Tone::TableTalk | Tone::PrivateTalk)
                && thread.map(length).sum::<usize>() <= SCREEN_THREAD_BYTES
        };
        let start: usize = self.log().take_while(|entry| is_reserved(entry.0)).map(length).sum();
        if start < self.history_start.into() { start as u16 } else { 0 }
    }

    /// Removes the entry at `start`, and returns its length.
    fn drop_entry(&mut self, start: u16) -> u16 {
        let start = usize::from(start);
        let length = self.buffer[start..].find('\n').map_or(0, |end| end + 1);
        self.buffer.drain(start..start + length);
        length as u16
    }
}

/// Returns the longest prefix of `text` that fits in `bytes` bytes.
pub fn prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_buffer_never_grows_and_the_line_is_never_touched() {
        let (mut texts, mut rng) = (Texts::default(), fastrand::Rng::with_seed(1));
        for _ in 0..2000 {
            let (text, line) = ("민a".repeat(rng.usize(..200)), texts.line().to_owned());
            match rng.u8(..5) {
                0 => texts.set_line(&text),
                1 => texts.remember_line(),
                2 => texts.recall(rng.bool()),
                _ => {
                    texts.add_to_log(Tone::Talk, &text);
                    assert!(text.starts_with(texts.log().last().unwrap().1));
                    assert_eq!(texts.line(), line);
                }
            }
            assert_eq!(texts.buffer.capacity(), SCREEN_TEXT_BYTES);
        }
    }
}
