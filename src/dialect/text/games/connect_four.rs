//! Connect Four in text.

use super::board::Emphasis;
use super::{Draw, GameInfo, Grid, Highlights, Mark, Places, Thumbnail, board, mark};
use crate::dialect::text::writer::{BOLD, DIM, RESET, Writer};
use crate::games::ConnectFour;
use crate::games::connect_four::{COLUMNS, ROWS, STRIDE};
use crate::hall::TableView;
use crate::model::Style;
use crate::words::{ids, msg};

pub static INFO: GameInfo = GameInfo {
    typed: ids::connect_four_typed,
    spellings: &["connectfour", "connect4", "c4", "4wins", "viergewinnt"],
    places: Some(Places {
        name: |number| msg!(connect_four_place, number),
        usage: ids::connect_four_usage,
        help: ids::connect_four_help,
        large: grid(1, CELL_WIDTH as u8, 2 * ROWS + 2),
        plain: grid(0, 3, ROWS + 1),
    }),
    prompt: ids::connect_four_prompt,
    your_move: |mark| msg!(connect_four_your_move, mark),
    drawn: ids::board_full,
    marks: &[mark!("1", "X", "●", "\x1b[38;5;203m"), mark!("2", "O", "○", "\x1b[38;5;214m")],
};

/// The two lines of each seat's disc: one is solid and one a ring. Block characters fill eighths
/// only from below, so the lower half is drawn in reverse video.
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

const fn grid(margin: u8, cell_columns: u8, cell_rows: u8) -> Grid {
    Grid { first: 1, columns: COLUMNS, rows: 1, margin, cell_columns, cell_rows }
}

type ClassicBoard = [[u8; COLUMNS as usize + 2]; ROWS as usize];

/// Returns the board's six lines, top row first. This runs for every move in the classic style.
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

impl Draw for ConnectFour {
    fn draw_classic(&self, out: &mut Writer<'_>, _: &TableView<'_>) {
        out.put_ascii(classic_lines(self).as_flattened());
    }

    fn draw_color(&self, out: &mut Writer<'_>, view: &TableView<'_>, highlights: Highlights<'_>) {
        let width = CELL_WIDTH * usize::from(COLUMNS);
        write!(out, " {RIM}{:▄<width$}{RESET}", "");
        out.end_line();
        for line in 0..2 * ROWS {
            out.put_all(&[" ", BOARD, SHADOW]);
            for column in 1..=COLUMNS {
                let (row, half) = (ROWS - line / 2, usize::from(line % 2));
                draw_cell(self, out, (column, row), half, highlights);
            }
            board::end_with_panel(out, view, &INFO, line.into());
        }
        write!(out, " {RIM}{REVERSE}{:▄<width$}{RESET}", "");
        out.end_line();
        for column in 1..=COLUMNS {
            let weight = if self.disc(column, ROWS).is_some() { DIM } else { BOLD };
            write!(out, "   {weight}{column}{RESET}  ");
        }
        out.end_line();
    }

    fn draw_plain(&self, out: &mut Writer<'_>, _: &TableView<'_>, highlights: Highlights<'_>) {
        (1..=COLUMNS).for_each(|column| write!(out, " {column} "));
        out.end_line();
        for row in (1..=ROWS).rev() {
            for column in 1..=COLUMNS {
                let mark = self.disc(column, row).map_or(".", |seat| INFO.mark(Style::Plain, seat));
                board::plain_cell(out, mark, emphasis(self, (column, row), highlights));
            }
            out.end_line();
        }
    }

    fn thumbnail(&self, style: Style) -> Option<Thumbnail> {
        let (free, gap) = match style {
            Style::Classic => ("0", ""),
            Style::Color => ("·", " "),
            Style::Plain => (".", " "),
        };
        let cell = |column, row| match self.disc(column, row) {
            Some(seat) => INFO.mark(style, seat),
            None => free,
        };
        let line =
            |row| (1..=COLUMNS).map(|column| cell(column, row)).collect::<Vec<_>>().join(gap);
        let width = usize::from(COLUMNS) * (1 + gap.len()) - gap.len();
        Some(Thumbnail { width, rows: (1..=ROWS).rev().map(line).collect() })
    }
}

/// Whether the next disc in this column would come to rest in this row.
fn lands(board: &ConnectFour, column: u8, row: u8) -> bool {
    board.disc(column, row).is_none() && (row == 1 || board.disc(column, row - 1).is_some())
}

fn emphasis(board: &ConnectFour, (column, row): (u8, u8), highlights: Highlights<'_>) -> Emphasis {
    let is_marked = highlights.cells.contains(&[ROWS - row, column - 1]);
    let is_last = board.last_disc() == Some((column, row));
    Emphasis::of(is_marked || board.is_in_winning_line(column, row), is_last)
}

/// Draws one of a cell's two lines. It expects the colors of a hole to be set, and restores them.
fn draw_cell(
    board: &ConnectFour,
    out: &mut Writer<'_>,
    (column, row): (u8, u8),
    half: usize,
    highlights: Highlights<'_>,
) {
    let emphasis = emphasis(board, (column, row), highlights);
    let chosen = highlights.choice.filter(|it| it.0 == column && lands(board, column, row));
    let (color, disc) = match (board.disc(column, row).map(usize::from), chosen) {
        (Some(seat), _) => (INFO.marks[seat].color, DISCS[seat][half]),
        (None, Some((_, seat))) => (INFO.marks[usize::from(seat % 2)].color, HOLE[half]),
        (None, None) if emphasis == Emphasis::None => return out.put_all(&[" ", HOLE[half], " "]),
        (None, None) => (SHADOW, HOLE[half]),
    };
    let [left, right] = emphasis.sides(half, 2);
    match emphasis {
        Emphasis::None => out.put_all(&[left, color, disc, right]),
        Emphasis::LastMove => out.put_all(&[CORNERS, left, color, disc, CORNERS, right]),
        Emphasis::WinningLine => {
            out.put_all(&[WINNING_BOARD, CORNERS, left, color, disc, CORNERS, right, BOARD]);
        }
    }
    out.put(SHADOW);
}
