//! Turns a terminal's bytes into keys, and the lines that keys produce into commands.

use super::canvas::Canvas;
use super::layout::Size;
use super::page::{Pager, Subject};
use super::texts::Tone;
use super::{Scene, Screen};
use crate::dialect::LineError;
use crate::dialect::text::Codec;
use crate::hall::{Command, Request};
use crate::limits::{ESCAPE_KEY_TIME, LINE_BYTES};
use crate::wire::keys::Key;
use crate::wire::telnet::{self, Item};

pub enum Outcome<'a> {
    Nothing,
    Command(Command<'a>),
    /// The player wants to leave the full screen for line mode.
    Close,
}

impl Screen {
    /// Whether a line has been begun.
    pub fn has_draft(&self) -> bool {
        !self.texts.line().is_empty()
    }

    /// Takes characters off `input`, and at most one other key. A command borrows from `line`.
    pub fn decode<'a>(
        &mut self,
        (framing, codec): (&mut telnet::Decoder, &mut Codec),
        input: &mut &[u8],
        line: &'a mut Vec<u8>,
        scene: Scene<'_>,
        out: &mut Vec<u8>,
    ) -> Outcome<'a> {
        let command = loop {
            let key = match framing.decode_character(input) {
                Some(Item::Byte(byte)) => self.take_byte(byte, scene),
                Some(Item::Interrupt | Item::CharacterMode(false)) => return Outcome::Close,
                Some(Item::Eof) => return Outcome::Command(Command::Leave),
                Some(Item::Resized) if Size::new(framing.window()) != self.canvas.size => {
                    break self.redraw(Size::new(framing.window()), out);
                }
                Some(Item::Reply(bytes)) => {
                    out.extend_from_slice(&bytes);
                    break None;
                }
                Some(_) => None,
                None => break None,
            };
            match key {
                Some(Key::Control(b'C')) => return Outcome::Close,
                Some(Key::Control(b'D')) if self.texts.line().is_empty() => {
                    return Outcome::Command(Command::Leave);
                }
                Some(Key::Control(b'L')) => break self.redraw(self.canvas.size, out),
                Some(key) => break self.press(key, codec, scene),
                None => {}
            }
        };
        let Some(command) = command else { return Outcome::Nothing };
        *line = command.into_bytes();
        self.run(codec, str::from_utf8(line).unwrap_or_default(), scene, out)
    }

    /// Feeds `byte` to the key decoder. A finished character goes into the input line, Escape is
    /// handled here, and any other key is returned.
    fn take_byte(&mut self, byte: u8, scene: Scene<'_>) -> Option<Key> {
        let keys = self.keys.push(byte);
        self.escape_due = self.keys.awaits_pause().then(|| scene.now + ESCAPE_KEY_TIME);
        for key in keys.into_iter().flatten() {
            match key {
                Key::Character(character) => self.texts.insert(character),
                Key::Tab if self.is_secret => self.texts.insert('\t'),
                Key::PastedLineEnd if self.is_secret => {}
                Key::PastedLineEnd => self.texts.insert(' '),
                Key::Escape => self.escape(),
                _ => return Some(key),
            }
        }
        None
    }

    fn redraw(&mut self, size: Size, out: &mut Vec<u8>) -> Option<String> {
        self.canvas = Canvas::cleared(size, out);
        let command = self.page.as_mut().and_then(Pager::ask_again);
        self.page.take_if(|_| command.is_none());
        command
    }

    /// Answers a line as the text dialect does.
    fn run<'a>(
        &mut self,
        codec: &mut Codec,
        line: &'a str,
        scene: Scene<'_>,
        out: &mut Vec<u8>,
    ) -> Outcome<'a> {
        let checked = match line {
            _ if line.len() > LINE_BYTES => Err(LineError::TooLong),
            _ if line.contains(char::REPLACEMENT_CHARACTER) => Err(LineError::NotUtf8),
            _ => Ok(line),
        };
        let (viewer, hall) = (scene.viewer(), scene.hall);
        let (command, reply) =
            codec.decode_for_screen(checked, viewer, &|name| hall.is_present(name.key()));
        if codec.take_screen_switch() {
            return Outcome::Close;
        }
        let is_page = match &command {
            None | Some(Command::Prompt) => self.overflows_log(&reply) && !self.is_secret,
            Some(command) => only_lists(command),
        };
        if !self.page.as_ref().is_some_and(|page| page.is_awaited && page.line() == line) {
            self.page = is_page.then(|| Pager::awaiting(line));
        }
        self.show_text(Tone::Reply, &reply, Subject::Other, out);
        command.map_or(Outcome::Nothing, Outcome::Command)
    }
}

/// Whether the command can be repeated without harm, and its reply is worth a page.
fn only_lists(command: &Command<'_>) -> bool {
    use Request::*;
    let request = command.request();
    matches!(request, List | ShowPlayers | ShowGames | Top | History | Replay)
        || matches!(request, Tournaments | Standings | Pairings | Learn | Homework)
}
