//! A simulated telnet client whose output goes to a terminal emulator.

use crate::simulation::rig::{Peer, Rig, assert_says};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ENTER: &str = "\r";
/// The client agrees to the full screen with `DO SUPPRESS-GO-AHEAD` and `DO ECHO`.
pub const AGREEMENT: &[u8] = b"\xff\xfd\x03\xff\xfd\x01";

pub struct Terminal {
    pub peer: Peer,
    pub emulator: vt100::Parser,
    /// The bytes that the latest `look` has read.
    pub received: Vec<u8>,
}

/// Returns the bytes of a mouse click. Columns and rows count from 0.
pub fn click(column: usize, row: usize) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1)
}

fn cells(count: u8) -> std::num::NonZeroU16 {
    u16::from(count).try_into().unwrap()
}

impl Terminal {
    pub fn join(rig: &mut Rig, name: &str) -> Terminal {
        let peer = rig.join(name);
        Terminal::open(rig, peer)
    }

    /// Attaches an emulator to a client that is in line mode.
    pub fn on(peer: Peer) -> Terminal {
        let emulator = vt100::Parser::new(cells(24), cells(80), 0);
        Terminal { peer, emulator, received: Vec::new() }
    }

    pub fn open(rig: &mut Rig, peer: Peer) -> Terminal {
        let mut terminal = Terminal::on(peer);
        terminal.press(rig, "screen\r\n");
        assert!(terminal.received.ends_with(b"\xff\xfb\x01"));
        rig.put(peer, b"\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\x18\xff\xf0");
        rig.put(peer, AGREEMENT);
        terminal.look(rig);
        assert!(terminal.emulator.screen().alternate_screen());
        terminal
    }

    /// Lets the server settle, and returns the text on the screen.
    pub fn look(&mut self, rig: &mut Rig) -> String {
        rig.settle();
        self.received = rig.drain(self.peer, <[u8]>::to_vec);
        for (index, part) in self.received.split(|&byte| byte == 0xff).enumerate() {
            self.emulator.process(&part[2 * index.min(1)..]);
        }
        self.rows().join("\n")
    }

    pub fn press(&mut self, rig: &mut Rig, keys: &str) -> String {
        rig.put(self.peer, keys.as_bytes());
        self.look(rig)
    }

    pub fn resize(&mut self, rig: &mut Rig, columns: u8, rows: u8) -> String {
        self.emulator.screen_mut().set_size(cells(rows), cells(columns));
        rig.put(self.peer, &[0xff, 0xfa, 0x1f, 0, columns, 0, rows, 0xff, 0xf0]);
        self.look(rig)
    }

    /// Clicks on the first letter of `text`, in a row of narrow characters.
    #[track_caller]
    pub fn click_on(&mut self, rig: &mut Rig, text: &str) -> String {
        assert_says(&self.look(rig), text);
        let rows = self.rows();
        let row = rows.iter().position(|row| row.contains(text)).unwrap();
        let column = rows[row].split(text).next().unwrap().chars().count();
        self.press(rig, &click(column, row))
    }

    pub fn rows(&self) -> Vec<String> {
        self.emulator.screen().rows(0, u16::MAX).map(|row| row.trim_end().into()).collect()
    }

    /// Returns the input line, which is the last row, and the cursor's column in it.
    #[track_caller]
    pub fn input(&self) -> (String, u16) {
        let (rows, (row, column)) = (self.rows(), self.emulator.screen().cursor_position());
        assert_eq!(usize::from(row) + 1, rows.len(), "the cursor has left the input line");
        (rows[usize::from(row)].clone(), column)
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.received.windows(3).any(|it| it == b"\xff\xfc\x01"), "no echo comes back");
    }
}
