//! Tic Tac Toe in text.

use super::frame::{self, Emphasis};
use super::{Look, Mark, Place, Sketch, Words};
use crate::dialect::Style;
use crate::dialect::text::screen::{DIM, RESET, Screen};
use crate::games::tic_tac_toe::{CELLS, SIDE};
use crate::games::{Played, TicTacToe};
use crate::hall::TableView;

pub static WORDS: Words = Words {
    title: "Tic Tac Toe",
    spoken: "tic tac toe",
    spellings: &["tictactoe", "ttt"],
    rules: &[
        "Two players take turns to mark a free cell, x first and then o. The cells are",
        "numbered 0 to 8, left to right and top to bottom; type a number to mark one.",
        "Three of your marks in a row, across, down or slanting, win. A full board",
        "with no such row is a draw.",
    ],
    place: Some(Place { noun: "cell", first: 0, last: CELLS - 1, about: "mark that cell" }),
    prompt: "Make your move:[number of cell 0..8]",
    draw: "Draw. The board is full.",
    marks: &[
        Mark { classic: "x", shape: "x", color: "\x1b[1;38;5;203m" },
        Mark { classic: "o", shape: "o", color: "\x1b[1;38;5;39m" },
    ],
};

/// By seat.
const GLYPHS: [[&str; 3]; 2] = [["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"], ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"]];
const GRID: &str = "\x1b[38;5;244m";
const WINNING: &str = "\x1b[38;5;231;48;5;22m";

impl Look for TicTacToe {
    fn draw_classic(&self, screen: &mut Screen<'_>, _: &TableView<'_>) {
        for cell in 0..CELLS {
            match self.mark(cell) {
                Some(seat) => screen.put(WORDS.marks[usize::from(seat)].classic),
                None => screen.put_ascii(&[b'0' + cell]),
            }
            if cell % SIDE == SIDE - 1 { screen.end_line() } else { screen.put(" | ") }
        }
    }

    fn draw_color(&self, screen: &mut Screen<'_>, view: &TableView<'_>) {
        const RULE: &str = "───────────";
        const BORDERS: [[&str; 3]; 4] =
            [["╭", "┬", "╮"], ["├", "┼", "┤"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
        // A border and the three lines of a row of cells, and so on down to the last border.
        for line in 0..=4 * SIDE {
            screen.put_all(&[" ", GRID]);
            if line % 4 == 0 {
                let [left, cross, right] = BORDERS[usize::from(line / 4)];
                screen.put_all(&[left, RULE, cross, RULE, cross, RULE, right]);
            } else {
                for cell in (0..SIDE).map(|column| line / 4 * SIDE + column) {
                    screen.put_all(&["│ ", RESET]);
                    draw_cell(self, screen, cell, usize::from(line % 4 - 1));
                    screen.put_all(&[RESET, GRID, " "]);
                }
                screen.put("│");
            }
            frame::end_with_panel(screen, view, line.into());
        }
    }

    fn tell(&self, screen: &mut Screen<'_>, _: &TableView<'_>, played: Played) {
        if let Played::Placed { at, .. } = played {
            put_line!(screen, "played cell {at}.");
        }
    }

    fn sketch(&self, style: Style) -> Option<Sketch> {
        let cell = |cell| match self.mark(cell) {
            Some(seat) => super::mark(style, &WORDS, seat).to_string(),
            None => ".".into(),
        };
        let line = |row| [0, 1, 2].map(|column| cell(row * SIDE + column)).join(" ");
        Some(Sketch { width: 5, rows: (0..SIDE).map(line).collect() })
    }
}

fn draw_cell(board: &TicTacToe, screen: &mut Screen<'_>, cell: u8, line: usize) {
    let Some(seat) = board.mark(cell).map(usize::from) else {
        return match line {
            1 => write!(screen, "{DIM}{cell:^9}"),
            _ => write!(screen, "{:9}", ""),
        };
    };
    let emphasis =
        Emphasis::of(board.is_in_winning_line(cell), board.moves().last() == Some(&cell));
    let corners = if emphasis == Emphasis::WinningLine { WINNING } else { "" };
    let [left, right] = emphasis.sides(line, 3);
    let (color, glyph) = (WORDS.marks[seat].color, GLYPHS[seat][line]);
    screen.put_all(&[corners, left, " ", color, glyph, RESET, corners, " ", right]);
}
