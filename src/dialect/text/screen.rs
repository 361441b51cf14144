//! Lines of text on their way out, and the marker that ends a message on the Tic Tac Toe port.

use super::Port;
use crate::dialect::Style;
use crate::model::Name;
use crate::words::{Language, Message};
use std::fmt;
use std::io::Write;
use unicode_width::UnicodeWidthStr;

/// One short of a terminal's 80, which leaves room for the marker.
pub const WIDTH: usize = 79;
pub const RESET: &str = "\x1b[0m";
pub const BOLD: &str = "\x1b[1m";
pub const DIM: &str = "\x1b[2m";

const LINE_END: &[u8] = b"\r\n";

/// Writes one formatted line.
macro_rules! put_line {
    ($screen:expr, $($format:tt)*) => {{
        write!($screen, $($format)*);
        $screen.end_line();
    }};
}

/// Writes one formatted line that is no part of a reply.
macro_rules! put_notice {
    ($screen:expr, $($format:tt)*) => {{
        $screen.put("* ");
        put_line!($screen, $($format)*);
    }};
}

pub struct Screen<'a> {
    out: &'a mut Vec<u8>,
    message_start: usize,
    pub port: Port,
    pub style: Style,
}

impl<'a> Screen<'a> {
    pub fn new(out: &'a mut Vec<u8>, port: Port, style: Style) -> Screen<'a> {
        Screen { message_start: out.len(), out, port, style }
    }

    pub fn put(&mut self, text: &str) {
        self.put_ascii(text.as_bytes());
    }

    pub fn put_ascii(&mut self, text: &[u8]) {
        self.out.extend_from_slice(text);
    }

    pub fn put_all(&mut self, parts: &[&str]) {
        parts.iter().for_each(|part| self.put(part));
    }

    /// What `write!` calls. Writing to memory cannot fail.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = self.out.write_fmt(text);
    }

    pub fn line(&mut self, text: &str) {
        self.put(text);
        self.end_line();
    }

    pub fn say(&mut self, message: Message<'_>) {
        match message.as_str(Language::default()) {
            Some(text) => self.line(text),
            None => put_line!(self, "{}", message.display(Language::default(), "\r\n")),
        }
    }

    pub fn end_line(&mut self) {
        self.put_ascii(LINE_END);
    }

    /// A sentence that must keep its full stop. Where the marker would take it, `more` follows.
    pub fn exact_line(&mut self, sentence: &str, more: &str) {
        match self.port {
            Port::ConnectFour => self.line(sentence),
            Port::TicTacToe => put_line!(self, "{sentence} {more}"),
        }
    }

    /// Ends a line with somebody's own words, which the marker must not touch.
    pub fn end_with_quoted(&mut self, text: &str) {
        self.put(text);
        self.line(if self.port == Port::TicTacToe { " " } else { "" });
    }

    /// Sets `items` in as few lines as hold them. Each line opens with `lead`, never with an item.
    pub fn flow(&mut self, lead: &str, gap: &str, items: impl Iterator<Item: fmt::Display>) {
        let mut line_start = self.out.len();
        for item in items {
            let item_start = self.out.len();
            let is_first = item_start == line_start;
            write!(self, "{}{item}", if is_first { lead } else { gap });
            let line = String::from_utf8_lossy(&self.out[line_start..]);
            if !is_first && visible_width(&line) >= WIDTH {
                self.out.truncate(item_start);
                self.end_line();
                line_start = self.out.len();
                write!(self, "{lead}{item}");
            }
        }
        if self.out.len() > line_start {
            self.end_line();
        }
    }

    /// Closes what has been written since the last message, if anything has.
    #[inline]
    pub fn end_message(&mut self) {
        if self.port == Port::TicTacToe && self.out.len() > self.message_start {
            self.mark();
        }
    }

    fn mark(&mut self) {
        if self.out[self.message_start..].contains(&b'!') {
            let message = self.out.split_off(self.message_start);
            self.put(&String::from_utf8_lossy(&message).replace('!', "！"));
        }
        self.out.truncate(self.out.len() - LINE_END.len());
        match self.out.last() {
            Some(b'.') => self.out.truncate(self.out.len() - 1),
            Some(b':' | b'?') => self.put(" "),
            _ => {}
        }
        self.line("!");
        self.message_start = self.out.len();
    }
}

/// The columns that `text` takes, not counting its colour codes.
pub fn visible_width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    let before_any_code = parts.next().map_or(0, str::width);
    let after_codes = parts.filter_map(|part| part.split_once('m')).map(|(_, shown)| shown.width());
    before_any_code + after_codes.sum::<usize>()
}

/// A player as the subject of a sentence. A bare name there could pass for the server's words.
pub struct Subject(pub Name);

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == Name::computer() {
            out.write_str("The computer")
        } else {
            write!(out, "Player {}", self.0)
        }
    }
}

/// A number and its noun: `1 move`, `2 moves`.
pub struct Count(pub usize, pub &'static str);

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
