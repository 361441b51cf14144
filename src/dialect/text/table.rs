//! The events of any game, in each port's conventions. The drawings are in `games`.

use super::writer::Writer;
use super::{clocks, games, terms};
use crate::dialect::TelnetPort;
use crate::games::{GameKind, Outcome, Played, Seat};
use crate::hall::{End, Fate, Offer, TableView};
use crate::model::{Ending, Name, Occupant, Style, TimeControl, Verdict};
use crate::words::{Arg, Message, msg};

pub fn started(out: &mut Writer<'_>, view: &TableView<'_>) {
    introduce(out, view, msg!(game_started, game = view.game.kind(), rated = view.rated));
    if view.is_my_turn() || out.style != Style::Classic || view.game.kind().is_thrown() {
        draw(out, view);
    }
    whose_turn(out, view);
}

/// A player of a board game on the Connect Four port gets the original server's few lines.
#[inline]
pub fn moved(out: &mut Writer<'_>, view: &TableView<'_>) {
    let (TelnetPort::ConnectFour, Some(you), Some(Played::Placed { seat, .. })) =
        (out.port, view.you, view.last)
    else {
        return moved_in_full(out, view);
    };
    if seat == you {
        out.line(msg!(move_accepted));
    }
    if seat != you || view.to_move.is_none() || out.style != Style::Classic {
        draw(out, view);
    }
    if view.is_my_turn() || out.style == Style::Plain {
        whose_turn(out, view);
    }
}

#[inline(never)]
fn moved_in_full(out: &mut Writer<'_>, view: &TableView<'_>) {
    draw(out, view);
    if let Some(played) = view.last.filter(|_| out.style != Style::Plain) {
        games::describe_move(out, view, played);
    }
    whose_turn(out, view);
}

/// The plain style says in words what the color style shows beside the board.
#[inline]
fn draw(out: &mut Writer<'_>, view: &TableView<'_>) {
    if !out.is_for_screen {
        games::draw(out, view);
    }
    if out.style == Style::Plain {
        view.last.into_iter().for_each(|played| games::describe_move(out, view, played));
        if view.terms.is_some_and(|it| it.terms.time != TimeControl::Standard) {
            if view.to_move.is_some() { clocks::tell(out, view) } else { clocks::list(out, view) }
        }
    }
}

pub fn shown(out: &mut Writer<'_>, view: &TableView<'_>, returning: bool) {
    let (game, rated) = (view.game.kind(), view.rated);
    if returning {
        introduce(out, view, msg!(game_resumed, game, rated));
    } else if view.you.is_none() {
        introduce(out, view, msg!(game_watched, game, rated));
    }
    draw(out, view);
    let has_news = view.is_my_turn() || view.adjourned || returning;
    if has_news || view.you.is_none() || out.port == TelnetPort::TicTacToe {
        whose_turn(out, view);
    }
}

pub fn taken_back(out: &mut Writer<'_>, view: &TableView<'_>) {
    let name = view.name(view.to_move.unwrap_or(0));
    out.line(msg!(taken_back, player = Arg::you_or(view.is_my_turn(), &name)));
    draw(out, view);
    whose_turn(out, view);
}

pub fn clocks(out: &mut Writer<'_>, view: &TableView<'_>) {
    clocks::tell(out, view);
    whose_turn(out, view);
}

pub fn offer_sent(out: &mut Writer<'_>, offer: Offer) {
    out.line(match offer {
        Offer::Draw => msg!(draw_offer_sent),
        Offer::Takeback => msg!(takeback_request_sent),
    });
}

pub fn offered(out: &mut Writer<'_>, offer: Offer, name: &Name) {
    out.notice(match offer {
        Offer::Draw => msg!(draw_offered, name),
        Offer::Takeback => msg!(takeback_requested, name),
    });
}

pub fn offer_closed(out: &mut Writer<'_>, offer: Offer, mine: bool) {
    out.notice(match offer {
        Offer::Draw => msg!(draw_offer_closed, mine),
        Offer::Takeback => msg!(takeback_request_closed, mine),
    });
}

fn introduce(out: &mut Writer<'_>, view: &TableView<'_>, opening: Message<'_>) {
    let info = games::info(view.game.kind());
    out.words(opening);
    // The full screen's panel names the marks, which change with the window's size.
    if let Some(you) = view.you.filter(|_| !out.is_for_screen || info.places.is_none()) {
        out.put(" ");
        out.words(msg!(your_mark, mark = info.mark(out.style, you)));
    }
    out.end_line();
    if let Some(game) = view.tournament() {
        out.notice(msg!(tournament_game, name = &game.name, round = game.round));
    }
    if let Some(in_play) = view.terms {
        terms::state(out, in_play.terms);
    }
    // Color boards and race tracks name their players themselves.
    if out.style != Style::Color && info.places.is_some() {
        let (style, language) = (out.style, out.language);
        let seats = (0..).zip(view.participants).map(|(seat, participant)| {
            let (name, mark) = (&participant.name, info.mark(style, seat));
            match participant.occupant {
                Occupant::Computer { level } => msg!(computer_seat, name, level, mark),
                _ => msg!(seat, name, mark),
            }
        });
        out.list(msg!(seats), seats.map(|seat| seat.display(language, " ")));
    }
}

/// Prompts the player to move, or tells the others whom they are waiting for.
fn whose_turn(out: &mut Writer<'_>, view: &TableView<'_>) {
    match view.to_move {
        Some(_) if view.adjourned => {
            out.notice(msg!(adjourned));
            if view.you.is_some() {
                out.notice(msg!(adjourned_abort));
            }
        }
        _ if out.is_for_screen => {}
        Some(_) if view.is_my_turn() => ask_move(out, view),
        Some(seat) => out.line(msg!(to_move, player = &view.name(seat))),
        None => {}
    }
}

pub fn ask_move(out: &mut Writer<'_>, view: &TableView<'_>) {
    let info = games::info(view.game.kind());
    match out.port {
        _ if out.is_for_screen => {}
        TelnetPort::ConnectFour => out.line(info.prompt),
        TelnetPort::TicTacToe => {
            out.line((info.your_move)(info.mark(out.style, view.you.unwrap_or(0))));
        }
    }
}

pub fn ended(out: &mut Writer<'_>, view: &TableView<'_>, end: End) {
    if view.is_set_aside() {
        return out.line(msg!(game_set_aside));
    }
    if let Some((seat, ending)) = end.forfeit {
        forfeit(out, view, seat, ending);
    }
    if view.has_places(end) {
        places(out, view, end);
    }
    match view.you.map(|you| end.fate(you)) {
        Some(Fate::Won) => out.line(msg!(you_won)),
        Some(Fate::Lost) => {
            if view.participants.len() > 2 && end.outcome.is_some() {
                outcome(out, view, end.outcome);
            }
            // In lines, a program waits for the words of a loss.
            out.line(match view.you.and_then(|you| view.place(end, you)) {
                Some(place) if out.is_for_screen => msg!(your_place, place),
                _ => out.by_port(msg!(you_lost), msg!(you_lost_better_luck)),
            });
        }
        _ if view.ending(end) == Ending::Agreed => out.line(msg!(draw_agreed)),
        _ if end.aborted_by().is_some() || end.is_abandoned() => out.line(msg!(game_aborted)),
        Some(Fate::Drawn | Fate::Void) | None => outcome(out, view, end.outcome),
    }
    if out.is_for_screen {
        return;
    }
    if end.rematch {
        offer_rematch(out);
    }
    // Programs skip notices, so the marker must not move to this one.
    out.end_message();
    if view.you.is_some() && !view.game.kind().is_thrown() && view.game.move_count() > 1 {
        out.notice(msg!(how_to_review));
    }
}

pub fn undelivered_result(out: &mut Writer<'_>, view: &TableView<'_>, end: End) {
    let (game, you) = (view.game.kind(), view.you.unwrap_or(0));
    let (name, others) = (&view.name(Seat::from(you == 0)), view.participants.len() - 1);
    out.notice(match end.fate(you) {
        Fate::Won => msg!(missed_won, game, name, others),
        Fate::Lost => msg!(missed_lost, game, name, others),
        Fate::Drawn => msg!(missed_drawn, game, name, others),
        Fate::Void => msg!(missed_void, game),
    });
    match end.forfeit {
        Some((seat, ending)) => {
            out.open_notice();
            forfeit(out, view, seat, ending);
        }
        None if view.ending(end) == Ending::Agreed => out.notice(msg!(draw_agreed)),
        None if end.outcome.is_some() => out.notice(msg!(missed_played_out)),
        None => {}
    }
}

fn places(out: &mut Writer<'_>, view: &TableView<'_>, end: End) {
    let seats = 0..view.participants.len() as Seat;
    for place in 1..=seats.end {
        for seat in seats.clone().filter(|&seat| view.place(end, seat) == Some(place)) {
            out.line(msg!(race_place, place, name = &view.name(seat)));
        }
    }
}

/// Tells how a game has ended to somebody who has neither won nor lost it.
pub fn outcome(out: &mut Writer<'_>, view: &TableView<'_>, outcome: Option<Outcome>) {
    match outcome {
        Some(Outcome::Won(seat)) => out.line(msg!(player_won, player = &view.name(seat))),
        Some(Outcome::Draw) => out.line(games::info(view.game.kind()).drawn),
        None => out.line(msg!(game_void)),
    }
}

pub fn forfeit(out: &mut Writer<'_>, view: &TableView<'_>, seat: Seat, ending: Ending) {
    let name = view.name(seat);
    let player = Arg::you_or(view.you == Some(seat), &name);
    out.line(match ending {
        Ending::Played | Ending::Agreed => return,
        Ending::Aborted => msg!(forfeit_aborted, player),
        Ending::Abandoned => msg!(abandoned),
        Ending::Resigned => msg!(forfeit_resigned, player),
        Ending::Left => msg!(forfeit_left, player),
        Ending::Disconnected => msg!(forfeit_disconnected, player),
        Ending::TimedOut => msg!(forfeit_timed_out, player),
    });
}

pub fn offer_rematch(out: &mut Writer<'_>) {
    out.end_message();
    out.line(out.by_port(msg!(how_to_rematch), msg!(ask_rematch)));
}

pub fn hint(out: &mut Writer<'_>, game: GameKind, at: u8, verdict: Option<Verdict>) {
    let place = &games::place(game, at);
    out.line(match verdict {
        Some(Verdict::Win) => msg!(hint_wins, place),
        Some(Verdict::Draw) => msg!(hint_draws, place),
        Some(Verdict::Loss) => msg!(hint_loses, place),
        None => msg!(hint_unproven, place),
    });
}
