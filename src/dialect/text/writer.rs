//! Lines of text on their way out, and the marker that ends a message on the Tic Tac Toe port.

use super::wrap;
use crate::dialect::TelnetPort;
use crate::model::Style;
use crate::words::{Language, Message};
use std::{fmt, iter};
use unicode_width::UnicodeWidthStr;

/// The line width: one short of a terminal's 80, which leaves room for the marker.
pub const WIDTH: usize = 79;
pub const RESET: &str = "\x1b[0m";
pub const BOLD: &str = "\x1b[1m";
pub const DIM: &str = "\x1b[2m";
/// Highlights what the cursor of the full screen is on.
pub const CHOSEN: &str = "\x1b[1;7m";

/// Starts the line `PAGE PAGES COMMAND`, which the full screen reads and does not display.
pub const PAGE_MARK: char = '\x0c';

const LINE_END: &str = "\r\n";
/// Separates the lines of a notice. Each needs its `*`, since programs skip only marked lines.
const NOTICE_LINE_END: &str = "\r\n* ";

pub struct Writer<'a> {
    buffer: &'a mut Vec<u8>,
    message_start: usize,
    pub port: TelnetPort,
    pub style: Style,
    pub language: Language,
    /// The full screen draws the board and asks for moves by itself, and needs no marker.
    pub is_for_screen: bool,
}

impl<'a> Writer<'a> {
    pub fn new(
        buffer: &'a mut Vec<u8>,
        port: TelnetPort,
        style: Style,
        language: Language,
    ) -> Writer<'a> {
        Writer { message_start: buffer.len(), buffer, port, style, language, is_for_screen: false }
    }

    /// Writes a line of a reply.
    #[inline]
    pub fn line<'m>(&mut self, message: impl Into<Message<'m>>) {
        self.words(message);
        self.end_line();
    }

    /// Writes a notice: a line that starts with `* ` and can come between any two replies.
    pub fn notice(&mut self, message: Message<'_>) {
        self.open_notice();
        let _ = message.write(self.language, NOTICE_LINE_END, self);
        self.end_line();
    }

    /// Makes a notice of the next line.
    pub fn open_notice(&mut self) {
        self.put("* ");
    }

    /// Writes a notice that ends in a player's own words. A trailing space keeps the marker from
    /// replacing their full stop.
    pub fn quoting_notice(&mut self, message: Message<'_>) {
        self.open_notice();
        self.words(message);
        self.put(self.by_port("", " "));
        self.end_line();
    }

    /// Writes a message without ending the line.
    #[inline]
    pub fn words<'m>(&mut self, message: impl Into<Message<'m>>) {
        let message = message.into();
        match message.as_str(self.language) {
            Some(text) => self.put(text),
            None => _ = message.write(self.language, LINE_END, self),
        }
    }

    /// Returns a message in the reader's language, for `write!` or a list.
    pub fn worded<'m>(&self, message: Message<'m>) -> impl fmt::Display + use<'m> {
        message.display(self.language, LINE_END)
    }

    pub fn by_port<T>(&self, connect_four: T, tic_tac_toe: T) -> T {
        match self.port {
            TelnetPort::ConnectFour => connect_four,
            TelnetPort::TicTacToe => tic_tac_toe,
        }
    }

    /// Whether the misspelled lines of the original server give way to Parlor's own.
    pub fn corrects_spelling(&self) -> bool {
        self.style == Style::Plain || self.is_for_screen
    }

    /// Whether the lobby must speak as the original Connect Four server did, for its clients.
    pub fn has_inherited_lobby(&self) -> bool {
        self.port == TelnetPort::ConnectFour && !self.is_for_screen
    }

    /// Writes a message, padded with spaces to `width` columns. Returns the columns that it takes.
    pub fn align_left<'m>(&mut self, message: impl Into<Message<'m>>, width: usize) -> usize {
        let start = self.buffer.len();
        self.words(message);
        let taken = self.width_since(start);
        self.buffer.extend(iter::repeat_n(b' ', width.saturating_sub(taken)));
        taken.max(width)
    }

    /// Writes layout, names or numbers. Words must come from the catalogue.
    pub fn put(&mut self, text: &str) {
        self.put_ascii(text.as_bytes());
    }

    pub fn put_ascii(&mut self, text: &[u8]) {
        self.buffer.extend_from_slice(text);
    }

    pub fn put_all(&mut self, parts: &[&str]) {
        parts.iter().for_each(|part| self.put(part));
    }

    /// Lets `write!` be used with no result to handle, since writing to memory cannot fail.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = fmt::write(self, text);
    }

    pub fn end_line(&mut self) {
        self.put(LINE_END);
    }

    /// Writes items with commas between them, behind a `label` that is repeated on each line.
    pub fn list(&mut self, label: Message<'_>, items: impl Iterator<Item: fmt::Display>) {
        self.wrap(format_args!("{} ", self.worded(label)), ", ", items);
    }

    /// Sets `items` in as few lines as hold them. Each line opens with `lead`, never with an item.
    pub fn wrap(
        &mut self,
        lead: fmt::Arguments<'_>,
        gap: &str,
        items: impl Iterator<Item: fmt::Display>,
    ) {
        let mut line_start = self.buffer.len();
        for item in items {
            let item_start = self.buffer.len();
            if item_start > line_start {
                write!(self, "{gap}{item}");
                if self.width_since(line_start) < WIDTH {
                    continue;
                }
                self.buffer.truncate(item_start);
                self.end_line();
                line_start = self.buffer.len();
            }
            write!(self, "{lead}{item}");
        }
        if self.buffer.len() > line_start {
            self.end_line();
        }
    }

    /// Writes `text` behind `lead`, which is ASCII. Further lines are indented by as much.
    pub fn item(&mut self, lead: &str, text: &str) {
        let indent = lead.len();
        for (index, line) in wrap::lines(text, WIDTH - 1 - indent, 0).enumerate() {
            write!(self, "{:indent$}{line}", if index == 0 { lead } else { "" });
            self.end_line();
        }
    }

    /// Closes what has been written since the last message, if anything has.
    #[inline]
    pub fn end_message(&mut self) {
        if self.port == TelnetPort::TicTacToe
            && self.buffer.len() > self.message_start
            && !self.is_for_screen
        {
            self.add_marker();
        }
    }

    /// The marker takes the place of a last full stop, and no other `!` may stand in the message.
    fn add_marker(&mut self) {
        if self.buffer[self.message_start..].contains(&b'!') {
            let message = self.buffer.split_off(self.message_start);
            self.put(&String::from_utf8_lossy(&message).replace('!', "！"));
        }
        self.buffer.truncate(self.buffer.len() - LINE_END.len());
        match self.buffer.last() {
            Some(b'.') => self.buffer.truncate(self.buffer.len() - 1),
            Some(b':' | b'?') => self.put(" "),
            _ => {}
        }
        self.put("!\r\n");
        self.message_start = self.buffer.len();
    }

    fn width_since(&self, start: usize) -> usize {
        visible_width(&String::from_utf8_lossy(&self.buffer[start..]))
    }
}

impl fmt::Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text);
        Ok(())
    }
}

/// The columns that `text` takes, not counting its color codes.
pub fn visible_width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let before_any_code = parts.next().map_or(0, str::width);
    let after_codes = parts.filter_map(|part| part.split_once('m')).map(|(_, shown)| shown.width());
    before_any_code + after_codes.sum::<usize>()
}
