//! The course of any game, in each port's conventions. How a game looks is in `games`.

use super::screen::{Screen, Subject};
use super::{Port, games};
use crate::dialect::Style;
use crate::games::{GameKind, Outcome, Played, Seat};
use crate::hall::{End, Fate, Occupant, TableView};
use crate::jobs::Verdict;
use crate::model::{Ending, Name};

pub fn started(screen: &mut Screen<'_>, view: &TableView<'_>) {
    introduce(screen, view, "A game of");
    if view.is_my_turn() || screen.style == Style::Color || view.game.kind().is_thrown() {
        games::draw(screen, view);
    }
    whose_turn(screen, view);
}

#[inline]
pub fn moved(screen: &mut Screen<'_>, view: &TableView<'_>) {
    let (Port::ConnectFour, Some(you), Some(Played::Placed { seat, .. })) =
        (screen.port, view.you, view.last)
    else {
        return moved_in_full(screen, view);
    };
    if seat == you {
        screen.line("Move accepted.");
    }
    if seat != you || view.to_move.is_none() || screen.style == Style::Color {
        games::draw(screen, view);
    }
    if view.is_my_turn() {
        ask_move(screen, view);
    }
}

#[inline(never)]
fn moved_in_full(screen: &mut Screen<'_>, view: &TableView<'_>) {
    games::draw(screen, view);
    if let Some(played) = view.last {
        games::tell(screen, view, played);
    }
    whose_turn(screen, view);
}

pub fn shown(screen: &mut Screen<'_>, view: &TableView<'_>, returning: bool) {
    if returning {
        introduce(screen, view, "You are back in your game of");
    } else if view.you.is_none() {
        introduce(screen, view, "You are watching");
    }
    games::draw(screen, view);
    if view.is_my_turn() || returning || view.you.is_none() || screen.port == Port::TicTacToe {
        whose_turn(screen, view);
    }
}

fn introduce(screen: &mut Screen<'_>, view: &TableView<'_>, opening: &str) {
    let words = games::words(view.game.kind());
    write!(screen, "{opening} {}{}.", words.title, if view.rated { ", rated" } else { "" });
    if let Some(you) = view.you {
        write!(screen, " You are {}.", games::mark(screen.style, words, you));
    }
    screen.end_line();
    // Color boards and race tracks name their players themselves.
    if screen.style == Style::Classic && words.place.is_some() {
        let seats = (0..).zip(view.chairs).map(|(seat, chair)| {
            let mark = games::mark(Style::Classic, words, seat);
            match chair.occupant {
                Occupant::Computer { level } => format!("{} at level {level} ({mark})", chair.name),
                _ => format!("{} ({mark})", chair.name),
            }
        });
        screen.flow("Players: ", ", ", seats);
    }
}

/// The prompt for the one to move; for the others, whom they are waiting for.
fn whose_turn(screen: &mut Screen<'_>, view: &TableView<'_>) {
    match view.to_move {
        Some(_) if view.is_my_turn() => ask_move(screen, view),
        Some(seat) => put_line!(screen, "{} is to move.", Subject(view.name(seat))),
        None => {}
    }
}

pub fn ask_move(screen: &mut Screen<'_>, view: &TableView<'_>) {
    let words = games::words(view.game.kind());
    match (screen.port, words.place) {
        (Port::ConnectFour, _) => screen.line(words.prompt),
        (Port::TicTacToe, None) => screen.line("Your move: say 'roll' or 'y'."),
        (Port::TicTacToe, Some(games::Place { noun, first, last, .. })) => {
            let mark = games::mark(screen.style, words, view.you.unwrap_or(0));
            put_line!(screen, "Your move as {mark}: choose a {noun} from {first} to {last}.");
        }
    }
}

pub fn ended(screen: &mut Screen<'_>, view: &TableView<'_>, end: End) {
    if let Some((seat, ending)) = end.forfeit {
        forfeit(screen, view, seat, ending);
    }
    match view.you.map(|you| end.fate(you)) {
        Some(Fate::Won) => screen.line("You win"),
        Some(Fate::Lost) => {
            if view.chairs.len() > 2 && end.outcome.is_some() {
                verdict(screen, view, end.outcome);
            }
            screen.exact_line("You have lost.", "Better luck next time.");
        }
        Some(Fate::Drawn | Fate::Void) | None => verdict(screen, view, end.outcome),
    }
    if end.rematch {
        offer_rematch(screen);
    }
}

/// How a game has ended, for somebody who has neither won nor lost it.
pub fn verdict(screen: &mut Screen<'_>, view: &TableView<'_>, outcome: Option<Outcome>) {
    match outcome {
        Some(Outcome::Won(seat)) => put_line!(screen, "{} wins.", Subject(view.name(seat))),
        Some(Outcome::Draw) => screen.line(games::words(view.game.kind()).draw),
        None => screen.line("The game cannot go on, and does not count."),
    }
}

pub fn forfeit(screen: &mut Screen<'_>, view: &TableView<'_>, seat: Seat, ending: Ending) {
    let what = match ending {
        Ending::Played => return,
        Ending::Resigned => "resigned",
        Ending::Left => "left the game",
        Ending::Disconnected => "left the game: the connection was lost",
        Ending::TimedOut => "run out of time",
    };
    if view.you == Some(seat) {
        put_line!(screen, "You have {what}.");
    } else {
        put_line!(screen, "{} has {what}.", Subject(view.name(seat)));
    }
}

pub fn offer_rematch(screen: &mut Screen<'_>) {
    screen.end_message();
    screen.line(match screen.port {
        Port::ConnectFour => "Say 'rematch' to play again.",
        Port::TicTacToe => "Play again? Say yes or no.",
    });
}

pub fn racer_joined(screen: &mut Screen<'_>, name: Name) {
    put_notice!(screen, "{} has joined the race.", Subject(name));
}

pub fn time_warning(screen: &mut Screen<'_>, seconds_left: u32) {
    put_notice!(screen, "Time is running out: you have {seconds_left} s left to move.");
}

pub fn player_away(screen: &mut Screen<'_>, name: Name, seconds: u32) {
    put_notice!(
        screen,
        "{} has lost the connection, and has {seconds} s to come back.",
        Subject(name)
    );
}

pub fn player_back(screen: &mut Screen<'_>, name: Name) {
    put_notice!(screen, "{} is back.", Subject(name));
}

pub fn hint(screen: &mut Screen<'_>, game: GameKind, at: u8, verdict: Option<Verdict>) {
    let noun = games::words(game).place.map_or("move", |place| place.noun);
    let worth = match verdict {
        Some(Verdict::Win) => "proven best: with perfect play it wins",
        Some(Verdict::Draw) => "proven best: with perfect play it draws",
        Some(Verdict::Loss) => "proven best, though perfect play beats every move",
        None => "a best guess",
    };
    put_line!(screen, "Hint: {noun} {at}. That is {worth}.");
}
