//! The dice race in text.

use super::{Look, Mark, Words};
use crate::dialect::Style;
use crate::dialect::text::screen::{BOLD, RESET, Screen};
use crate::games::dice_race::{Effect, Piece, Race, Roll, Square};
use crate::games::{Played, Seat};
use crate::hall::TableView;
use crate::limits::RACE_SEATS;
use arrayvec::ArrayVec;
use std::fmt;
use std::ops::Range;

pub static WORDS: Words = Words {
    title: "Dice Race",
    spoken: "dice",
    spellings: &["dice", "dicerace", "race"],
    rules: &[
        "Everybody starts on square 0 and moves by the die. The first at the goal wins.",
        "A Jump square (>>) carries you as far again, a Back square (<<) sends you back",
        "where you came from, and on an Island (~~) you rest for one roll. Land on",
        "another piece, and it starts again from square 0.",
    ],
    place: None,
    prompt: "Make your move:[roll or y]",
    draw: "Draw. The race has gone on too long.",
    marks: &MARKS,
};

/// A letter for each seat, on a ground of its own.
macro_rules! marks {
    ($($letter:literal $ground:literal),*) => {
        [$(Mark {
            classic: $letter,
            shape: concat!(" ", $letter, " "),
            color: concat!("\x1b[1;38;5;16;48;5;", $ground, "m"),
        }),*]
    };
}

static MARKS: [Mark; RACE_SEATS] = marks![
    "A" 220, "B" 87, "C" 213, "D" 231, "E" 208, "F" 155, "G" 147, "H" 217,
    "I" 220, "J" 87, "K" 213, "L" 231, "M" 208, "N" 155, "O" 147, "P" 217
];

/// Tiles are five columns wide and one apart.
const TILES_IN_A_ROW: usize = 13;
/// A longer track is drawn small, so that it still fits a screen.
const MOST_TILES: usize = 4 * TILES_IN_A_ROW;
const SMALL_TILES_IN_A_ROW: usize = 20;

/// A square's sign and colors. `None` is the goal.
fn tile(square: Option<Square>) -> (&'static str, &'static str) {
    match square {
        Some(Square::Plain) => ("", "\x1b[0;38;5;252;48;5;238m"),
        Some(Square::Jump) => (">>", "\x1b[0;38;5;231;48;5;28m"),
        Some(Square::Back) => ("<<", "\x1b[0;38;5;231;48;5;124m"),
        Some(Square::Island) => ("~~", "\x1b[0;38;5;231;48;5;25m"),
        None => ("##", "\x1b[0;1;38;5;16;48;5;250m"),
    }
}

impl Look for Race {
    fn draw_classic(&self, screen: &mut Screen<'_>, view: &TableView<'_>) {
        draw(self, screen, view);
    }

    fn draw_color(&self, screen: &mut Screen<'_>, view: &TableView<'_>) {
        screen.end_line();
        draw(self, screen, view);
    }

    fn tell(&self, screen: &mut Screen<'_>, view: &TableView<'_>, played: Played) {
        match played {
            Played::Rolled(roll) => tell_roll(screen, view, roll),
            Played::Left { seat } if view.you == Some(seat) => screen.line("are out of the race."),
            _ => screen.line("has left the race."),
        }
    }
}

fn tell_roll(screen: &mut Screen<'_>, view: &TableView<'_>, roll: Roll) {
    let Roll { die, square, .. } = roll;
    if roll.effect != Effect::Rested {
        write!(screen, "rolled {die} and ");
    }
    match roll.effect {
        Effect::Rested => screen.put("rested, and can move next time"),
        Effect::Finished => screen.put("reached the goal"),
        Effect::Landed(Square::Plain) => write!(screen, "moved to square {square}"),
        Effect::Landed(Square::Jump) => write!(screen, "jumped on to square {square}"),
        Effect::Landed(Square::Back) => write!(screen, "fell back to square {square}"),
        Effect::Landed(Square::Island) => write!(screen, "hit the island on square {square}"),
    }
    screen.line(".");
    for caught in [roll.caught_on_landing, roll.caught_after].into_iter().flatten() {
        let name = view.name(caught);
        let whom = if view.you == Some(caught) { "you" } else { name.as_str() };
        put_line!(screen, "That caught {whom}: back to the start.");
    }
}

fn draw(race: &Race, screen: &mut Screen<'_>, view: &TableView<'_>) {
    let tiles = race.track().len() + 1;
    let rows =
        |length| (0..tiles).step_by(length).map(move |first| first..tiles.min(first + length));
    if tiles > MOST_TILES {
        rows(SMALL_TILES_IN_A_ROW).for_each(|row| draw_small_row(race, screen, row));
    } else {
        border(screen, tiles.min(TILES_IN_A_ROW), true);
        for row in rows(TILES_IN_A_ROW) {
            draw_row(race, screen, row.clone());
            border(screen, row.len(), false);
        }
    }
    draw_key(screen);
    draw_players(race, screen, view);
}

fn border(screen: &mut Screen<'_>, tiles: usize, is_top: bool) {
    match screen.style {
        Style::Classic => {
            (0..tiles).for_each(|_| screen.put("+-----"));
            screen.line("+");
        }
        Style::Color if is_top => {}
        Style::Color => screen.end_line(),
    }
}

/// Two lines: numbers and signs, then pieces.
fn draw_row(race: &Race, screen: &mut Screen<'_>, row: Range<usize>) {
    let color = screen.style == Style::Color;
    for shows_pieces in [false, true] {
        for number in row.clone() {
            let square = race.track().get(number).copied();
            let (sign, colors) = tile(square);
            screen.put_all(&if color { [RESET, " ", colors] } else { ["|", "", ""] });
            match square {
                _ if shows_pieces => {
                    screen.put(" ");
                    draw_pieces(race, screen, number, "");
                    screen.put_all(&[if color { colors } else { "" }, " "]);
                }
                Some(_) => write!(screen, "{number:<3}{sign:2}"),
                None => screen.put("GOAL "),
            }
        }
        screen.line(if color { RESET } else { "|" });
    }
}

fn draw_small_row(race: &Race, screen: &mut Screen<'_>, row: Range<usize>) {
    let color = screen.style == Style::Color;
    write!(screen, "{:4} ", row.start);
    for number in row {
        let (sign, colors) = tile(race.track().get(number).copied());
        screen.put(if color { colors } else { "" });
        draw_pieces(race, screen, number, if sign.is_empty() { "." } else { sign });
    }
    screen.line(if color { RESET } else { "" });
}

/// Three columns. Only the start can hold several pieces; it shows their number if they do not fit.
fn draw_pieces(race: &Race, screen: &mut Screen<'_>, square: usize, if_empty: &str) {
    let pieces = MARKS.iter().zip(race.pieces());
    let here = pieces.filter(|(_, piece)| piece.is_some_and(|p| usize::from(p.square) == square));
    let marks: ArrayVec<&Mark, RACE_SEATS> = here.map(|(mark, _)| mark).collect();
    match (marks.as_slice(), screen.style) {
        ([], _) => write!(screen, "{if_empty:^3}"),
        ([mark], Style::Classic) => write!(screen, "({})", mark.classic),
        ([mark], Style::Color) => screen.put_all(&[mark.color, mark.shape]),
        ([_, _] | [_, _, _], style) => {
            for mark in &marks {
                screen
                    .put_all(&[if style == Style::Color { mark.color } else { "" }, mark.classic]);
            }
            if marks.len() == 2 {
                let ground = tile(Some(Square::Plain)).1;
                screen.put_all(&[if style == Style::Color { ground } else { "" }, " "]);
            }
        }
        _ => write!(screen, "x{:<2}", marks.len()),
    }
}

fn draw_key(screen: &mut Screen<'_>) {
    let meanings = [
        (Square::Jump, "jump as far again"),
        (Square::Back, "go back"),
        (Square::Island, "rest once"),
    ];
    for (square, meaning) in meanings {
        let (sign, colors) = tile(Some(square));
        let gap = if square == Square::Jump { " " } else { "   " };
        match screen.style {
            Style::Classic => write!(screen, "{gap}{sign} {meaning}"),
            Style::Color => write!(screen, "{gap}{colors}{sign}{RESET} {meaning}"),
        }
    }
    screen.end_line();
}

fn draw_players(race: &Race, screen: &mut Screen<'_>, view: &TableView<'_>) {
    let style = screen.style;
    let pieces = (0..).zip(race.pieces());
    let racers =
        pieces.filter_map(|(seat, &piece)| Some(Racer { view, style, seat, piece: piece? }));
    screen.flow(" ", "   ", racers);
}

/// One player's entry under the track.
struct Racer<'a> {
    view: &'a TableView<'a>,
    style: Style,
    seat: Seat,
    piece: Piece,
}

impl fmt::Display for Racer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Racer { view, style, seat, piece } = *self;
        let (mark, name) = (super::mark(style, &WORDS, seat), view.name(seat));
        match style {
            Style::Classic => write!(out, "({mark}) {name}"),
            Style::Color if view.to_move == Some(seat) => write!(out, "{mark} {BOLD}{name}{RESET}"),
            Style::Color => write!(out, "{mark} {name}"),
        }?;
        let you = if view.you == Some(seat) { " (you)" } else { "" };
        let resting = if piece.resting { ", resting" } else { "" };
        write!(out, "{you}: {}{resting}", piece.square)
    }
}
