//! What the boards of two players share: the emphasis round a piece, and the panel beside a color
//! board.

use super::GameInfo;
use crate::dialect::text::clocks::Face;
use crate::dialect::text::writer::{BOLD, DIM, RESET, Writer};
use crate::games::{Outcome, Played, Seat};
use crate::hall::TableView;
use crate::model::{Occupant, Style};
use crate::words::{self, Message, msg};

/// How a piece stands out. It is marked by shape, so that it shows without color too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    LastMove,
    WinningLine,
}

impl Emphasis {
    pub fn of(wins: bool, is_last: bool) -> Emphasis {
        match (wins, is_last) {
            (true, _) => Emphasis::WinningLine,
            (false, true) => Emphasis::LastMove,
            (false, false) => Emphasis::None,
        }
    }

    /// Returns the characters left and right of line `line` of a piece that is `lines` high.
    pub fn sides(self, line: usize, lines: usize) -> [&'static str; 2] {
        match (self, line == 0, line + 1 == lines) {
            (Emphasis::LastMove, true, _) => ["┌", "┐"],
            (Emphasis::LastMove, _, true) => ["└", "┘"],
            (Emphasis::WinningLine, true, _) => ["╔", "╗"],
            (Emphasis::WinningLine, _, true) => ["╚", "╝"],
            (Emphasis::WinningLine, ..) => ["║", "║"],
            _ => [" ", " "],
        }
    }
}

/// Ends line `line` of a board with its share of the panel: the game, the players, the last move.
pub fn end_with_panel(out: &mut Writer<'_>, view: &TableView<'_>, info: &GameInfo, line: usize) {
    out.put(RESET);
    match (line, view.last) {
        _ if out.is_for_screen || view.participants.is_empty() => {}
        (1, ..) => {
            out.put("  ");
            label(out, BOLD, words::title(view.game.kind()).into());
        }
        (3 | 6, ..) => {
            let seat = Seat::from(line == 6);
            let weight = if view.to_move == Some(seat) { BOLD } else { "" };
            let mark = info.mark(Style::Color, seat);
            let name = view.name(seat);
            out.put_all(&["  ", mark, " ", weight, words::shown_name(&name, out.language), RESET]);
        }
        (4 | 7, ..) => player_labels(out, view, Seat::from(line == 7)),
        (9, Some(Played::Placed { at, .. })) => {
            let (number, place) = (view.game.moves().len(), &super::place(view.game.kind(), at));
            out.put("  ");
            label(out, DIM, msg!(panel_last_move, number, place));
        }
        _ => {}
    }
    out.end_line();
}

fn player_labels(out: &mut Writer<'_>, view: &TableView<'_>, seat: Seat) {
    out.put("    ");
    if let Some(left) = view.clock(seat) {
        let weight = if view.to_move == Some(seat) { BOLD } else { "" };
        write!(out, "{weight}{}{RESET} ", Face(left));
    }
    let who = match view.participants.get(usize::from(seat)).map(|participant| participant.occupant)
    {
        Some(Occupant::Computer { level }) => Some(msg!(panel_level, level)),
        _ => (view.you == Some(seat)).then(|| msg!(panel_you)),
    };
    if let Some(who) = who {
        label(out, DIM, who);
        out.put(" ");
    }
    if view.game.outcome() == Some(Outcome::Won(seat)) {
        label(out, BOLD, msg!(panel_winner));
    } else if view.to_move == Some(seat) {
        label(out, BOLD, msg!(panel_to_move));
    }
}

fn label(out: &mut Writer<'_>, weight: &str, message: Message<'_>) {
    out.put(weight);
    out.words(message);
    out.put(RESET);
}

/// Draws a cell of a plain board in three ASCII columns, which suit a screen reader. `(X)` is the
/// last move, and `[X]` is part of the winning line.
pub fn plain_cell(out: &mut Writer<'_>, mark: &str, emphasis: Emphasis) {
    out.put_all(&match emphasis {
        Emphasis::None => [" ", mark, " "],
        Emphasis::LastMove => ["(", mark, ")"],
        Emphasis::WinningLine => ["[", mark, "]"],
    });
}
