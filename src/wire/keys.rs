//! Keys and mouse clicks, from the bytes that a terminal sends for them (ECMA-48, and xterm's).

use arrayvec::ArrayVec;

const ESCAPE: u8 = 0x1b;
/// Starts a mouse report in the old format. Three bytes follow: the button, column and row.
const OLD_MOUSE_REPORT: &[u8] = b"\x1b[M";
/// A terminal in bracketed paste mode sends these before and after what is pasted.
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Any character but a control character. U+FFFD stands for bytes that are not UTF-8.
    Character(char),
    /// Ctrl with a letter, which is given as a capital.
    Control(u8),
    Enter,
    /// A line end within pasted text, which must not send the line.
    PastedLineEnd,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Escape,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
    /// A click of the left button. The column and the row count from 0.
    Click {
        column: u8,
        row: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decoder {
    /// The beginning of a character or of an escape sequence.
    pending: ArrayVec<u8, 16>,
    is_in_paste: bool,
    /// The lone ESC in `pending` has been taken for the Escape key.
    pub escape_is_reported: bool,
}

impl Decoder {
    /// Takes a byte, and returns up to two keys: one for an unfinished sequence that `byte` has cut
    /// short, and one that `byte` completes.
    pub fn push(&mut self, byte: u8) -> [Option<Key>; 2] {
        let continues = match self.pending[..] {
            [] => true,
            [ESCAPE] => matches!(byte, b'[' | b'O'),
            [ESCAPE, ..] if self.pending.starts_with(OLD_MOUSE_REPORT) => byte >= b' ',
            [ESCAPE, ..] => matches!(byte, b' '..=b'~'),
            _ => matches!(byte, 0x80..0xc0),
        };
        let cut_short = if continues { None } else { self.abandon() };
        self.escape_is_reported = false;
        if self.pending.is_full() {
            self.pending.pop();
        }
        self.pending.push(byte);
        let Some(key) = parse(&self.pending) else { return [cut_short, None] };
        self.is_in_paste = match &self.pending[..] {
            PASTE_START => true,
            PASTE_END => false,
            _ => self.is_in_paste,
        };
        self.pending.clear();
        [cut_short, key].map(|key| if self.is_in_paste { self.as_pasted(key?) } else { key })
    }

    /// What is pasted is text, and presses no key. Ctrl-C ends a paste whose end has got lost.
    fn as_pasted(&mut self, key: Key) -> Option<Key> {
        self.is_in_paste = key != Key::Control(b'C');
        match key {
            Key::Character(_) => Some(key),
            Key::Tab => Some(Key::Character(' ')),
            Key::Enter => Some(Key::PastedLineEnd),
            _ => None,
        }
    }

    /// The bytes that bring a new decoder to where this one is.
    pub fn unfinished(&self) -> Vec<u8> {
        [if self.is_in_paste { PASTE_START } else { &[] }, &self.pending].concat()
    }

    /// Whether a lone ESC is pending. Only a pause tells the Escape key from the start of a
    /// sequence.
    pub fn awaits_pause(&self) -> bool {
        self.pending[..] == [ESCAPE] && !self.escape_is_reported
    }

    /// Reports a pending ESC as the Escape key, after a pause. The rest of a sequence is still
    /// understood if it comes later.
    pub fn pause(&mut self) -> Option<Key> {
        let is_escape = self.awaits_pause();
        self.escape_is_reported |= is_escape;
        is_escape.then_some(Key::Escape)
    }

    fn abandon(&mut self) -> Option<Key> {
        let key = match self.pending[..] {
            [ESCAPE, ..] => self.pause(),
            _ => Some(Key::Character(char::REPLACEMENT_CHARACTER)),
        };
        self.pending.clear();
        key
    }
}

/// Returns `None` if more bytes must come, and `Some(None)` for a whole key that is ignored.
fn parse(bytes: &[u8]) -> Option<Option<Key>> {
    Some(match *bytes {
        // The Linux console's F1 is `ESC [ [ A`.
        [ESCAPE] | [ESCAPE, _] | [ESCAPE, b'[', b'['] => return None,
        [ESCAPE, b'[', b'[', _] => None,
        [ESCAPE, b'[', b'M', ref report @ ..] => {
            let numbers: [u8; 3] = report.try_into().ok()?;
            mouse(numbers.map(|it| it.saturating_sub(b' ').into()))
        }
        [ESCAPE, _, ref parameters @ .., last @ b'@'..=b'~'] => sequence(parameters, last),
        [ESCAPE, ..] => return None,
        [b'\r'] => Some(Key::Enter),
        [b'\t'] => Some(Key::Tab),
        [0x08 | 0x7f] => Some(Key::Backspace),
        [control @ ..b' '] => Some(Key::Control(control + b'@')),
        _ => match str::from_utf8(bytes) {
            Ok(text) => {
                text.chars().find(|&it| !it.is_control() && it != '\u{feff}').map(Key::Character)
            }
            Err(error) => error.error_len().map(|_| Some(Key::Character('\u{fffd}')))?,
        },
    })
}

fn sequence(parameters: &[u8], last: u8) -> Option<Key> {
    Some(match (parameters, last) {
        ([b'<', report @ ..], b'M') => {
            let mut numbers = str::from_utf8(report).ok()?.split(';').map(|it| it.parse().ok());
            return mouse([numbers.next()??, numbers.next()??, numbers.next()??]);
        }
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => Key::Right,
        (_, b'D') => Key::Left,
        (_, b'H') | (b"1" | b"7", b'~') => Key::Home,
        (_, b'F') | (b"4" | b"8", b'~') => Key::End,
        (_, b'Z') => Key::BackTab,
        // This is the number pad's Enter.
        (b"", b'M') => Key::Enter,
        (b"3", b'~') => Key::Delete,
        (b"5", b'~') => Key::PageUp,
        (b"6", b'~') => Key::PageDown,
        _ => return None,
    })
}

fn mouse([button, column, row]: [u16; 3]) -> Option<Key> {
    let from_zero = |number: u16| u8::try_from(number.checked_sub(1)?).ok();
    match button {
        0 => Some(Key::Click { column: from_zero(column)?, row: from_zero(row)? }),
        64 => Some(Key::WheelUp),
        65 => Some(Key::WheelDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::Key::*;
    use super::*;

    fn keys(bytes: &[u8]) -> Vec<Key> {
        let mut decoder = Decoder::default();
        bytes.iter().flat_map(|&byte| decoder.push(byte)).flatten().collect()
    }

    #[test]
    fn every_terminal_s_spelling_of_a_key_is_understood() {
        assert_eq!(keys(b"\x1b[A\x1bOB\x1b[1;5C\x1b[D"), [Up, Down, Right, Left]);
        assert_eq!(keys(b"\x1b[H\x1b[1~\x1bOF\x1b[4~\x1b[3~"), [Home, Home, End, End, Delete]);
        assert_eq!(keys(b"\x08\x7f\x03\r"), [Backspace, Backspace, Control(b'C'), Enter]);
        assert_eq!(keys("ü민\u{9b}\u{feff}".as_bytes()), ['ü', '민'].map(Character));
    }

    #[test]
    fn a_click_counts_when_the_left_button_goes_down() {
        let click = Click { column: 9, row: 4 };
        assert_eq!(keys(b"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<2;10;5M"), [click]);
        assert_eq!(keys(b"\x1b[M *%\x1b[M#*%\x1b[<65;1;1M"), [click, WheelDown]);
        assert_eq!(keys(b"\x1b[<0;0;0M\x1b[<0;99999;1M\x1b[<M"), []);
    }

    #[test]
    fn what_is_pasted_presses_no_key() {
        let pasted = keys(b"\x1b[200~a\r\x1b[A\t\x04\x1b[201~\r");
        assert_eq!(pasted, [Character('a'), PastedLineEnd, Character(' '), Enter]);
        assert_eq!(keys(b"\x1b[200~\x03\r"), [Enter]);
    }

    #[test]
    fn what_is_unknown_or_broken_swallows_no_other_key() {
        let endless = [b"\x1b[", &[b'1'; 99][..], b"~x"].concat();
        for bytes in [&b"\x1b[15~x"[..], b"\x1b[[Ax", b"\x1bOPx", &endless] {
            assert_eq!(keys(bytes), [Character('x')]);
        }
        assert_eq!(keys(b"\x1bx\x1b[\r"), [Escape, Character('x'), Enter]);
        assert_eq!(keys(b"\xfc\xc3x"), ['\u{fffd}', '\u{fffd}', 'x'].map(Character));
    }
}
