//! Connect Four in text.

use super::frame::{self, Emphasis};
use super::{Look, Mark, Place, Sketch, Words};
use crate::dialect::Style;
use crate::dialect::text::screen::{BOLD, DIM, RESET, Screen};
use crate::games::connect_four::{COLUMNS, ROWS, STRIDE};
use crate::games::{ConnectFour, Played};
use crate::hall::TableView;

pub static WORDS: Words = Words {
    title: "Connect Four",
    spoken: "connect four",
    spellings: &["connectfour", "connect4", "c4", "4wins", "viergewinnt"],
    rules: &[
        "Two players take turns to drop a disc into one of seven columns, 1 to 7 from",
        "the left. It falls to the lowest free place; a column holds six. Four of your",
        "discs in a row, across, upright or slanting, win. A full board is a draw.",
    ],
    place: Some(Place { noun: "column", first: 1, last: COLUMNS, about: "drop a disc there" }),
    prompt: "Make your move:[number of column 1..7]",
    draw: "Draw. The board is full.",
    marks: &[
        Mark { classic: "1", shape: "●", color: "\x1b[38;5;203m" },
        Mark { classic: "2", shape: "○", color: "\x1b[38;5;214m" },
    ],
};

/// By seat: a solid disc and a ring. Eighths of a block exist only from below, so the lower half
/// is drawn in reverse video.
const DISCS: [[&str; 2]; 2] =
    [["▅▇▇▅", "\x1b[7m▃▁▁▃\x1b[27m"], ["▅▀▀▅", "\x1b[7m▃\x1b[27m▄▄\x1b[7m▃\x1b[27m"]];
const HOLE: [&str; 2] = [" ▄▄ ", " ▀▀ "];
const BOARD: &str = "\x1b[48;5;26m";
const WINNING_BOARD: &str = "\x1b[48;5;28m";
const RIM: &str = "\x1b[38;5;26m";
const SHADOW: &str = "\x1b[38;5;17m";
const REVERSE: &str = "\x1b[7m";
const CORNERS: &str = "\x1b[38;5;231m";
const CELL_WIDTH: usize = 6;

type ClassicBoard = [[u8; COLUMNS as usize + 2]; ROWS as usize];

/// The six lines, top row first. Every move of a classic game comes through here.
fn classic_lines(board: &ConnectFour) -> ClassicBoard {
    let mut lines: ClassicBoard = [*b"0000000\r\n"; ROWS as usize];
    for (seat, digit) in [(0, b'1'), (1, b'2')] {
        let mut discs = board.bits(seat);
        while discs != 0 {
            let bit = discs.trailing_zeros() as u8;
            lines[usize::from(ROWS - 1 - bit % STRIDE)][usize::from(bit / STRIDE)] = digit;
            discs &= discs - 1;
        }
    }
    lines
}

impl Look for ConnectFour {
    fn draw_classic(&self, screen: &mut Screen<'_>, _: &TableView<'_>) {
        screen.put_ascii(classic_lines(self).as_flattened());
    }

    fn draw_color(&self, screen: &mut Screen<'_>, view: &TableView<'_>) {
        let width = CELL_WIDTH * usize::from(COLUMNS);
        put_line!(screen, " {RIM}{:▄<width$}{RESET}", "");
        for line in 0..2 * ROWS {
            screen.put_all(&[" ", BOARD, SHADOW]);
            for column in 1..=COLUMNS {
                draw_cell(self, screen, column, ROWS - line / 2, usize::from(line % 2));
            }
            frame::end_with_panel(screen, view, line.into());
        }
        put_line!(screen, " {RIM}{REVERSE}{:▄<width$}{RESET}", "");
        for column in 1..=COLUMNS {
            let weight = if self.disc(column, ROWS).is_some() { DIM } else { BOLD };
            write!(screen, "   {weight}{column}{RESET}  ");
        }
        screen.end_line();
    }

    fn tell(&self, screen: &mut Screen<'_>, _: &TableView<'_>, played: Played) {
        if let Played::Placed { at, .. } = played {
            put_line!(screen, "played column {at}.");
        }
    }

    fn sketch(&self, style: Style) -> Option<Sketch> {
        let (free, gap) = if style == Style::Color { ("·", " ") } else { ("0", "") };
        let cell = |column, row| match self.disc(column, row) {
            Some(seat) => super::mark(style, &WORDS, seat).to_string(),
            None => free.into(),
        };
        let line =
            |row| (1..=COLUMNS).map(|column| cell(column, row)).collect::<Vec<_>>().join(gap);
        let width = usize::from(COLUMNS) * (1 + gap.len()) - gap.len();
        Some(Sketch { width, rows: (1..=ROWS).rev().map(line).collect() })
    }
}

/// One of a cell's two lines. It finds the colors set for a hole, and leaves them so.
fn draw_cell(board: &ConnectFour, screen: &mut Screen<'_>, column: u8, row: u8, half: usize) {
    let Some(seat) = board.disc(column, row).map(usize::from) else {
        return screen.put_all(&[" ", HOLE[half], " "]);
    };
    let (color, disc) = (WORDS.marks[seat].color, DISCS[seat][half]);
    let is_last = board.last_disc() == Some((column, row));
    let emphasis = Emphasis::of(board.is_in_winning_line(column, row), is_last);
    let [left, right] = emphasis.sides(half, 2);
    match emphasis {
        Emphasis::None => screen.put_all(&[left, color, disc, right]),
        Emphasis::LastMove => screen.put_all(&[CORNERS, left, color, disc, CORNERS, right]),
        Emphasis::WinningLine => {
            screen.put_all(&[WINNING_BOARD, CORNERS, left, color, disc, CORNERS, right, BOARD]);
        }
    }
    screen.put(SHADOW);
}
