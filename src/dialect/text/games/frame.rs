//! What the color boards of two players share: corners round a piece, and the panel beside them.

use crate::dialect::Style;
use crate::dialect::text::screen::{BOLD, DIM, RESET, Screen};
use crate::games::{Outcome, Played, Seat};
use crate::hall::{Occupant, TableView};

/// Marked by shape, so that it shows without color too.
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

    /// What stands left and right of line `line` of a piece that is `lines` high.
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
pub fn end_with_panel(screen: &mut Screen<'_>, view: &TableView<'_>, line: usize) {
    let words = super::words(view.game.kind());
    screen.put(RESET);
    match (line, view.last, words.place) {
        (1, ..) => write!(screen, "  {BOLD}{}{RESET}", words.title),
        (3 | 6, ..) => {
            let seat = Seat::from(line == 6);
            let weight = if view.to_move == Some(seat) { BOLD } else { "" };
            let mark = super::mark(Style::Color, words, seat);
            write!(screen, "  {mark} {weight}{}{RESET}", view.name(seat));
        }
        (4 | 7, ..) => standing(screen, view, Seat::from(line == 7)),
        (9, Some(Played::Placed { at, .. }), Some(place)) => {
            let number = view.game.moves().len();
            write!(screen, "  {DIM}Move {number}: {} {at}{RESET}", place.noun);
        }
        _ => {}
    }
    screen.end_line();
}

fn standing(screen: &mut Screen<'_>, view: &TableView<'_>, seat: Seat) {
    screen.put("    ");
    match view.chairs.get(usize::from(seat)).map(|chair| chair.occupant) {
        Some(Occupant::Computer { level }) => write!(screen, "{DIM}level {level}{RESET} "),
        _ if view.you == Some(seat) => write!(screen, "{DIM}you{RESET} "),
        _ => {}
    }
    if view.game.outcome() == Some(Outcome::Won(seat)) {
        write!(screen, "{BOLD}★ winner{RESET}");
    } else if view.to_move == Some(seat) {
        write!(screen, "{BOLD}« to move{RESET}");
    }
}
