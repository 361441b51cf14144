//! How each game looks. A new game is one file here, and a line in each of `info` and `drawing`.

mod color;
mod connect_four;
mod dice_race;
mod drawing;
mod grid;
mod plain;

pub use drawing::Choice;
pub use grid::Grid;
mod tic_tac_toe;

use super::normalize::tidy;
use super::writer::{WIDTH, Writer};
use crate::games::{Game, GameKind, Played};
use crate::hall::TableView;
use crate::model::{Ending, Style};
use crate::words::{self, Arg, msg};
use drawing::{Draw, GameInfo, Thumbnail};

pub fn info(game: GameKind) -> &'static GameInfo {
    match game {
        GameKind::ConnectFour => &connect_four::INFO,
        GameKind::TicTacToe => &tic_tac_toe::INFO,
        GameKind::Dice => &dice_race::INFO,
    }
}

#[inline]
fn drawing(game: &Game) -> &dyn Draw {
    match game {
        Game::ConnectFour(board) => board,
        Game::TicTacToe(board) => board,
        Game::Dice(race) => &**race,
    }
}

pub fn named(typed: &str) -> Option<GameKind> {
    let typed = tidy(typed).replace(|c: char| c.is_whitespace() || matches!(c, '-' | '_'), "");
    GameKind::ALL
        .into_iter()
        .find(|&game| info(game).spellings.contains(&words::typed::english(&typed)))
}

#[inline]
pub fn draw(out: &mut Writer<'_>, view: &TableView<'_>) {
    match out.style {
        Style::Classic => drawing(view.game).draw_classic(out, view),
        Style::Color => drawing(view.game).draw_color(out, view, None),
        Style::Plain => drawing(view.game).draw_plain(out, view, None),
    }
}

/// For the full screen: the color board if it `is_large`, or else the plain one.
pub fn draw_choice(out: &mut Writer<'_>, view: &TableView<'_>, is_large: bool, choice: Choice) {
    match is_large {
        true => drawing(view.game).draw_color(out, view, choice),
        false => drawing(view.game).draw_plain(out, view, choice),
    }
}

pub fn describe_move(out: &mut Writer<'_>, view: &TableView<'_>, played: Played) {
    let seat = match played {
        Played::Placed { seat, .. } | Played::Left { seat } => seat,
        Played::Rolled(roll) => roll.seat,
    };
    let name = view.name(seat);
    let player = Arg::you_or(view.you == Some(seat), &name);
    match played {
        Played::Placed { at, .. } => {
            if let Some(places) = &info(view.game.kind()).places {
                out.line(msg!(played, player, place = &(places.name)(at)));
            }
        }
        Played::Rolled(roll) => dice_race::describe_roll(out, view, player, roll),
        Played::Left { .. } if view.left_by == Some(Ending::TimedOut) => {
            out.line(msg!(racer_timed_out, player));
        }
        Played::Left { .. } => out.line(msg!(racer_left, player)),
    }
}

/// Moves from number `first` on, each with the position after it: small boards side by side.
pub fn draw_moves(
    out: &mut Writer<'_>,
    view: &TableView<'_>,
    first: usize,
    steps: &[(Game, Played)],
) {
    const GAP: usize = 3;
    let mut thumbnails = Vec::new();
    for (number, (game, played)) in (first..).zip(steps) {
        match (drawing(game).thumbnail(out.style), *played) {
            (Some(mut thumbnail), Played::Placed { at, .. }) => {
                let caption = format!("{:1$}", format!("{number}: {at}"), thumbnail.width);
                thumbnail.rows.insert(0, caption);
                thumbnails.push(thumbnail);
            }
            _ => {
                write!(out, "{number:4}. ");
                describe_move(out, view, *played);
            }
        }
    }
    let Some(Thumbnail { width, rows }) = thumbnails.first() else { return };
    for band in thumbnails.chunks((WIDTH + GAP) / (width + GAP)) {
        out.end_line();
        for row in 0..rows.len() {
            let parts: Vec<&str> = band.iter().map(|it| it.rows[row].as_str()).collect();
            out.put(parts.join(&" ".repeat(GAP)).trim_end());
            out.end_line();
        }
    }
    out.end_line();
}
