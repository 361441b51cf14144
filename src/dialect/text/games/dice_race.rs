//! The dice race in text.

use super::{Draw, GameInfo, Highlights, Mark, Thumbnail, mark};
use crate::dialect::text::clocks;
use crate::dialect::text::writer::{BOLD, RESET, Writer};
use crate::games::Seat;
use crate::games::dice_race::{Effect, Piece, Race, Roll, Square};
use crate::hall::TableView;
use crate::limits::RACE_SEATS;
use crate::model::Style;
use crate::words::{Arg, Language, ids, msg, shown_name};
use arrayvec::ArrayVec;
use std::fmt;
use std::ops::Range;

pub static INFO: GameInfo = GameInfo {
    typed: ids::dice_typed,
    spellings: &["dice", "dicerace", "race"],
    places: None,
    prompt: ids::dice_prompt,
    your_move: |_| msg!(dice_your_move),
    drawn: ids::dice_draw,
    marks: &MARKS,
};

/// Builds the seats' marks: a letter for each, on a colored background.
macro_rules! marks {
    ($($letter:literal $ground:literal),*) => {
        [$(mark!($letter, $letter, concat!(" ", $letter, " "), concat!("\x1b[1;38;5;16;48;5;", $ground, "m"))),*]
    };
}

static MARKS: [Mark; RACE_SEATS] = marks![
    "A" 220, "B" 87, "C" 213, "D" 231, "E" 208, "F" 155, "G" 147, "H" 217,
    "I" 220, "J" 87, "K" 213, "L" 231, "M" 208, "N" 155, "O" 147, "P" 217
];

/// Tiles are five columns wide and one apart.
const TILES_IN_A_ROW: usize = 13;
/// A track with more tiles than this is drawn small, so that it still fits a screen.
const MOST_TILES: usize = 4 * TILES_IN_A_ROW;
const SMALL_TILES_IN_A_ROW: usize = 20;

/// Returns a square's sign and colors. `None` stands for the goal.
fn tile(square: Option<Square>) -> (&'static str, &'static str) {
    match square {
        Some(Square::Plain) => ("", "\x1b[0;38;5;252;48;5;238m"),
        Some(Square::Jump) => (">>", "\x1b[0;38;5;231;48;5;28m"),
        Some(Square::Back) => ("<<", "\x1b[0;38;5;231;48;5;124m"),
        Some(Square::Island) => ("~~", "\x1b[0;38;5;231;48;5;25m"),
        None => ("##", "\x1b[0;1;38;5;16;48;5;250m"),
    }
}

impl Draw for Race {
    fn draw_classic(&self, out: &mut Writer<'_>, view: &TableView<'_>) {
        draw(self, out, view);
    }

    fn draw_color(&self, out: &mut Writer<'_>, view: &TableView<'_>, _: Highlights<'_>) {
        out.end_line();
        draw(self, out, view);
        if view.terms.is_some() {
            clocks::list(out, view);
        }
    }

    fn draw_plain(&self, out: &mut Writer<'_>, view: &TableView<'_>, _: Highlights<'_>) {
        draw(self, out, view);
    }

    fn thumbnail(&self, _: Style) -> Option<Thumbnail> {
        None
    }
}

pub fn describe_roll(out: &mut Writer<'_>, view: &TableView<'_>, player: Arg<'_>, roll: Roll) {
    let Roll { die, square, .. } = roll;
    out.line(match roll.effect {
        Effect::Rested => msg!(rested, player),
        Effect::Finished => msg!(rolled_goal, player, die),
        Effect::Landed(Square::Plain) => msg!(rolled_plain, player, die, square),
        Effect::Landed(Square::Jump) => msg!(rolled_jump, player, die, square),
        Effect::Landed(Square::Back) => msg!(rolled_back, player, die, square),
        Effect::Landed(Square::Island) => msg!(rolled_island, player, die, square),
    });
    for seat in [roll.caught_on_landing, roll.caught_after].into_iter().flatten() {
        out.line(msg!(caught, player = Arg::you_or(view.you == Some(seat), &view.name(seat))));
    }
}

fn draw(race: &Race, out: &mut Writer<'_>, view: &TableView<'_>) {
    let tiles = race.track().len() + 1;
    let rows =
        |length| (0..tiles).step_by(length).map(move |first| first..tiles.min(first + length));
    if tiles > MOST_TILES {
        rows(SMALL_TILES_IN_A_ROW).for_each(|row| draw_small_row(race, out, row));
    } else {
        border(out, tiles.min(TILES_IN_A_ROW), true);
        for row in rows(TILES_IN_A_ROW) {
            draw_row(race, out, row.clone());
            border(out, row.len(), false);
        }
    }
    draw_key(out);
    draw_players(race, out, view);
}

fn border(out: &mut Writer<'_>, tiles: usize, is_top: bool) {
    match out.style {
        Style::Classic | Style::Plain => {
            (0..tiles).for_each(|_| out.put("+-----"));
            out.put("+");
            out.end_line();
        }
        Style::Color if is_top => {}
        Style::Color => out.end_line(),
    }
}

/// Draws a row of tiles in two lines: numbers and signs, then pieces.
fn draw_row(race: &Race, out: &mut Writer<'_>, row: Range<usize>) {
    let color = out.style == Style::Color;
    for shows_pieces in [false, true] {
        for number in row.clone() {
            let square = race.track().get(number).copied();
            let (sign, colors) = tile(square);
            out.put_all(&if color { [RESET, " ", colors] } else { ["|", "", ""] });
            match square {
                _ if shows_pieces => {
                    out.put(" ");
                    draw_pieces(race, out, number, "");
                    out.put_all(&[if color { colors } else { "" }, " "]);
                }
                Some(_) => write!(out, "{number:<3}{sign:2}"),
                None => _ = out.align_left(ids::track_goal, 5),
            }
        }
        out.put(if color { RESET } else { "|" });
        out.end_line();
    }
}

fn draw_small_row(race: &Race, out: &mut Writer<'_>, row: Range<usize>) {
    let color = out.style == Style::Color;
    write!(out, "{:4} ", row.start);
    for number in row {
        let (sign, colors) = tile(race.track().get(number).copied());
        out.put(if color { colors } else { "" });
        draw_pieces(race, out, number, if sign.is_empty() { "." } else { sign });
    }
    out.put(if color { RESET } else { "" });
    out.end_line();
}

/// Draws a square's pieces in three columns. Only the start can hold several pieces, and it shows
/// their number if they do not fit.
fn draw_pieces(race: &Race, out: &mut Writer<'_>, square: usize, if_empty: &str) {
    let pieces = MARKS.iter().zip(race.pieces());
    let here = pieces.filter(|(_, piece)| piece.is_some_and(|p| usize::from(p.square) == square));
    let marks: ArrayVec<&Mark, RACE_SEATS> = here.map(|(mark, _)| mark).collect();
    match (marks.as_slice(), out.style) {
        ([], _) => write!(out, "{if_empty:^3}"),
        ([mark], Style::Classic | Style::Plain) => write!(out, "({})", mark.classic),
        ([mark], Style::Color) => out.put_all(&[mark.color, mark.shape]),
        ([_, _] | [_, _, _], style) => {
            for mark in &marks {
                out.put_all(&[if style == Style::Color { mark.color } else { "" }, mark.classic]);
            }
            if marks.len() == 2 {
                let ground = tile(Some(Square::Plain)).1;
                out.put_all(&[if style == Style::Color { ground } else { "" }, " "]);
            }
        }
        _ => write!(out, "x{:<2}", marks.len()),
    }
}

fn draw_key(out: &mut Writer<'_>) {
    let meanings = [
        (Square::Jump, ids::track_jump),
        (Square::Back, ids::track_back),
        (Square::Island, ids::track_island),
    ];
    for (square, meaning) in meanings {
        let (sign, colors) = tile(Some(square));
        let gap = if square == Square::Jump { " " } else { "   " };
        match out.style {
            Style::Classic | Style::Plain => out.put_all(&[gap, sign, " "]),
            Style::Color => out.put_all(&[gap, colors, sign, RESET, " "]),
        }
        out.words(meaning);
    }
    out.end_line();
}

fn draw_players(race: &Race, out: &mut Writer<'_>, view: &TableView<'_>) {
    let (style, language) = (out.style, out.language);
    let pieces = (0..).zip(race.pieces());
    let racers = pieces
        .filter_map(|(seat, &piece)| Some(Racer { view, style, language, seat, piece: piece? }));
    out.wrap(format_args!(" "), "   ", racers);
}

/// One player's entry under the track.
struct Racer<'a> {
    view: &'a TableView<'a>,
    style: Style,
    language: Language,
    seat: Seat,
    piece: Piece,
}

impl fmt::Display for Racer<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Racer { view, style, language, seat, piece } = *self;
        let (mark, name) = (INFO.mark(style, seat), view.name(seat));
        let name = shown_name(&name, language);
        let (you, square) = (view.you == Some(seat), piece.square);
        let mut write = |racer: fmt::Arguments<'_>| {
            let entry = match piece.resting {
                true => msg!(track_resting_racer, racer = &racer, you, square),
                false => msg!(track_racer, racer = &racer, you, square),
            };
            entry.write(language, " ", out)
        };
        match style {
            Style::Classic | Style::Plain => write(format_args!("({mark}) {name}")),
            Style::Color if view.to_move == Some(seat) => {
                write(format_args!("{mark} {BOLD}{name}{RESET}"))
            }
            Style::Color => write(format_args!("{mark} {name}")),
        }
    }
}
