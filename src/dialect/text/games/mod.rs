//! How each game looks and what it is called. A new game is one file here, and a line in each of
//! `words` and `look`.

mod connect_four;
mod dice_race;
mod frame;
mod tic_tac_toe;

use super::screen::{RESET, Screen, Subject, WIDTH};
use crate::dialect::Style;
use crate::games::{Game, GameKind, Played, Seat};
use crate::hall::TableView;
use std::fmt;

pub fn words(game: GameKind) -> &'static Words {
    match game {
        GameKind::ConnectFour => &connect_four::WORDS,
        GameKind::TicTacToe => &tic_tac_toe::WORDS,
        GameKind::Dice => &dice_race::WORDS,
    }
}

#[inline]
fn look(game: &Game) -> &dyn Look {
    match game {
        Game::ConnectFour(board) => board,
        Game::TicTacToe(board) => board,
        Game::Dice(race) => &**race,
    }
}

pub struct Words {
    pub title: &'static str,
    /// As help tells players to type it.
    pub spoken: &'static str,
    /// All that is understood, in lower case and without spaces or hyphens.
    spellings: &'static [&'static str],
    pub rules: &'static [&'static str],
    /// What a move chooses; `None` where a die does.
    pub place: Option<Place>,
    /// On the Connect Four port.
    pub prompt: &'static str,
    pub draw: &'static str,
    /// By seat.
    marks: &'static [Mark],
}

#[derive(Clone, Copy)]
pub struct Place {
    pub noun: &'static str,
    pub first: u8,
    pub last: u8,
    /// For help.
    pub about: &'static str,
}

/// What stands for a player on the board.
struct Mark {
    classic: &'static str,
    shape: &'static str,
    color: &'static str,
}

trait Look {
    fn draw_classic(&self, screen: &mut Screen<'_>, view: &TableView<'_>);

    fn draw_color(&self, screen: &mut Screen<'_>, view: &TableView<'_>);

    /// Ends the sentence that the mover's name has begun, and adds any others.
    fn tell(&self, screen: &mut Screen<'_>, view: &TableView<'_>, played: Played);

    /// The position in small, for a replay. A game without one is told in sentences.
    fn sketch(&self, _style: Style) -> Option<Sketch> {
        None
    }
}

struct Sketch {
    width: usize,
    rows: Vec<String>,
}

pub fn named(typed: &str) -> Option<GameKind> {
    let typed = typed.to_lowercase().replace(|c: char| c.is_whitespace() || c == '-', "");
    GameKind::ALL.into_iter().find(|&game| words(game).spellings.contains(&typed.as_str()))
}

pub fn mark(style: Style, words: &Words, seat: Seat) -> impl fmt::Display {
    Painted(&words.marks[usize::from(seat) % words.marks.len()], style)
}

struct Painted(&'static Mark, Style);

impl fmt::Display for Painted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Style::Classic => out.write_str(self.0.classic),
            Style::Color => write!(out, "{}{}{RESET}", self.0.color, self.0.shape),
        }
    }
}

#[inline]
pub fn draw(screen: &mut Screen<'_>, view: &TableView<'_>) {
    match screen.style {
        Style::Classic => look(view.game).draw_classic(screen, view),
        Style::Color => look(view.game).draw_color(screen, view),
    }
}

/// A move in words.
pub fn tell(screen: &mut Screen<'_>, view: &TableView<'_>, played: Played) {
    let seat = match played {
        Played::Placed { seat, .. } | Played::Left { seat } => seat,
        Played::Rolled(roll) => roll.seat,
    };
    if view.you == Some(seat) {
        screen.put("You ");
    } else {
        write!(screen, "{} ", Subject(view.name(seat)));
    }
    look(view.game).tell(screen, view, played);
}

/// Moves from number `first` on, each with the position after it: small boards side by side.
pub fn recount(
    screen: &mut Screen<'_>,
    view: &TableView<'_>,
    first: usize,
    steps: &[(Game, Played)],
) {
    const GAP: usize = 3;
    let mut sketches = Vec::new();
    for (number, (game, played)) in (first..).zip(steps) {
        match (look(game).sketch(screen.style), *played) {
            (Some(mut sketch), Played::Placed { at, .. }) => {
                sketch.rows.insert(0, format!("{:1$}", format!("{number}: {at}"), sketch.width));
                sketches.push(sketch);
            }
            _ => {
                write!(screen, "{number:4}. ");
                tell(screen, view, *played);
            }
        }
    }
    let Some(Sketch { width, rows }) = sketches.first() else { return };
    for band in sketches.chunks((WIDTH + GAP) / (width + GAP)) {
        screen.end_line();
        for row in 0..rows.len() {
            let parts: Vec<&str> = band.iter().map(|sketch| sketch.rows[row].as_str()).collect();
            screen.line(parts.join(&" ".repeat(GAP)).trim_end());
        }
    }
    screen.end_line();
}
