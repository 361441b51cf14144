//! Tic Tac Toe in text.

use super::board::Emphasis;
use super::{Draw, GameInfo, Grid, Highlights, Mark, Places, Thumbnail, board, mark};
use crate::dialect::text::writer::{CHOSEN, DIM, RESET, Writer};
use crate::games::TicTacToe;
use crate::games::tic_tac_toe::{CELLS, SIDE};
use crate::hall::TableView;
use crate::model::Style;
use crate::words::{ids, msg};

pub static INFO: GameInfo = GameInfo {
    typed: ids::tic_tac_toe_typed,
    spellings: &["tictactoe", "ttt"],
    places: Some(Places {
        name: |number| msg!(tic_tac_toe_place, number),
        usage: ids::tic_tac_toe_usage,
        help: ids::tic_tac_toe_help,
        large: grid(1, 12, 4),
        plain: grid(0, 4, 1),
    }),
    prompt: ids::tic_tac_toe_prompt,
    your_move: |mark| msg!(tic_tac_toe_your_move, mark),
    drawn: ids::board_full,
    marks: &[mark!("x", "x", "x", "\x1b[1;38;5;203m"), mark!("o", "o", "o", "\x1b[1;38;5;39m")],
};

/// The three lines of each seat's large mark.
const GLYPHS: [[&str; 3]; 2] = [["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"], ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"]];
const GRID: &str = "\x1b[38;5;244m";
const WINNING: &str = "\x1b[38;5;231;48;5;22m";
const CHOSEN_GROUND: &str = "\x1b[48;5;240m";

const fn grid(margin: u8, cell_columns: u8, cell_rows: u8) -> Grid {
    Grid { first: 0, columns: SIDE, rows: SIDE, margin, cell_columns, cell_rows }
}

impl Draw for TicTacToe {
    fn draw_classic(&self, out: &mut Writer<'_>, _: &TableView<'_>) {
        for cell in 0..CELLS {
            match self.mark(cell) {
                Some(seat) => out.put(INFO.marks[usize::from(seat)].classic),
                None => out.put_ascii(&[b'0' + cell]),
            }
            if cell % SIDE == SIDE - 1 { out.end_line() } else { out.put(" | ") }
        }
    }

    fn draw_color(&self, out: &mut Writer<'_>, view: &TableView<'_>, highlights: Highlights<'_>) {
        const RULE: &str = "───────────";
        const BORDERS: [[&str; 3]; 4] =
            [["╭", "┬", "╮"], ["├", "┼", "┤"], ["├", "┼", "┤"], ["╰", "┴", "╯"]];
        // Every fourth line is a border, and the three between them are a row of cells.
        for line in 0..=4 * SIDE {
            out.put_all(&[" ", GRID]);
            if line % 4 == 0 {
                let [left, cross, right] = BORDERS[usize::from(line / 4)];
                out.put_all(&[left, RULE, cross, RULE, cross, RULE, right]);
            } else {
                for cell in (0..SIDE).map(|column| line / 4 * SIDE + column) {
                    out.put_all(&["│ ", RESET]);
                    draw_cell(self, out, cell, usize::from(line % 4 - 1), highlights);
                    out.put_all(&[RESET, GRID, " "]);
                }
                out.put("│");
            }
            board::end_with_panel(out, view, &INFO, line.into());
        }
    }

    fn draw_plain(&self, out: &mut Writer<'_>, _: &TableView<'_>, highlights: Highlights<'_>) {
        for cell in 0..CELLS {
            let is_chosen = highlights.choice.is_some_and(|(chosen, _)| chosen == cell);
            out.put(if is_chosen { CHOSEN } else { "" });
            let number = &"012345678"[cell.into()..][..1];
            let mark = self.mark(cell).map_or(number, |seat| INFO.mark(Style::Plain, seat));
            board::plain_cell(out, mark, emphasis(self, cell, highlights));
            out.put(if is_chosen { RESET } else { "" });
            if cell % SIDE == SIDE - 1 { out.end_line() } else { out.put("|") }
        }
    }

    fn thumbnail(&self, style: Style) -> Option<Thumbnail> {
        let cell = |cell| match self.mark(cell) {
            Some(seat) => INFO.mark(style, seat),
            None => ".",
        };
        let line = |row| [0, 1, 2].map(|column| cell(row * SIDE + column)).join(" ");
        Some(Thumbnail { width: 5, rows: (0..SIDE).map(line).collect() })
    }
}

fn emphasis(board: &TicTacToe, cell: u8, highlights: Highlights<'_>) -> Emphasis {
    let is_marked = highlights.cells.contains(&[cell / SIDE, cell % SIDE]);
    Emphasis::of(is_marked || board.is_in_winning_line(cell), board.moves().last() == Some(&cell))
}

fn draw_cell(
    board: &TicTacToe,
    out: &mut Writer<'_>,
    cell: u8,
    line: usize,
    highlights: Highlights<'_>,
) {
    let is_chosen = highlights.choice.is_some_and(|(chosen, _)| chosen == cell);
    let ground = if is_chosen { CHOSEN_GROUND } else { "" };
    let emphasis = emphasis(board, cell, highlights);
    let corners = if emphasis == Emphasis::WinningLine { WINNING } else { ground };
    let [left, right] = emphasis.sides(line, 3);
    let Some(seat) = board.mark(cell).map(usize::from) else {
        return match line {
            1 if is_chosen => write!(out, "{corners}\x1b[1;38;5;231m{left} > {cell} < {right}"),
            1 => write!(out, "{corners}{DIM}{left}{cell:^7}{right}"),
            _ => write!(out, "{corners}{left}{:7}{right}", ""),
        };
    };
    let (color, glyph) = (INFO.marks[seat].color, GLYPHS[seat][line]);
    out.put_all(&[corners, left, " ", color, glyph, RESET, corners, " ", right]);
}
