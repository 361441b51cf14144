//! A review as a coach would tell it: the mistakes, and the board at the one that decided.

use super::games;
use super::writer::Writer;
use crate::dialect::TelnetPort;
use crate::games::{Game, Played, Seat};
use crate::hall::TableView;
use crate::model::{Participant, ReviewView, Style, Verdict};
use crate::words::{Language, Message, msg};

/// A move that made its player's verdict worse.
#[derive(Clone, Copy)]
struct Mistake {
    /// The number of moves before it.
    index: usize,
    before: Verdict,
    after: Verdict,
    better: u8,
}

/// Returns the review as a string, for output to a local terminal.
pub fn review_text(view: &ReviewView<'_>, style: Style, language: Language) -> String {
    let mut text = Vec::new();
    review(&mut Writer::new(&mut text, TelnetPort::ConnectFour, style, language), view);
    String::from_utf8_lossy(&text).replace('\r', "")
}

pub fn review(out: &mut Writer<'_>, view: &ReviewView<'_>) {
    let (game, moves) = (view.game.kind(), view.game.moves().len());
    if !view.is_complete() {
        return out.notice(msg!(
            review_progress,
            proven = view.review.iter().flatten().count(),
            moves
        ));
    }
    out.line(match view.number {
        Some(number) => msg!(review_stored_heading, number, game, moves),
        None => msg!(review_heading, game, moves),
    });
    let (style, language) = (out.style, out.language);
    let seats = (0..).zip(view.players).map(|(seat, name)| {
        msg!(seat, name, mark = games::info(game).mark(style, seat)).display(language, " ")
    });
    out.list(msg!(seats), seats);
    let Some(first) = view.review.first().copied().flatten() else { return };
    out.line(match first.before {
        Verdict::Win => msg!(review_first_wins),
        Verdict::Draw => msg!(review_start_is_even),
        Verdict::Loss => msg!(review_second_wins),
    });

    let mistakes = view.review.iter().enumerate().filter_map(|(index, judgement)| {
        let judgement = judgement.as_ref()?;
        let (before, after, better) = (judgement.before, judgement.after, judgement.better?);
        Some(Mistake { index, before, after, better })
    });
    match mistakes.clone().next_back() {
        Some(last) => {
            out.line(msg!(review_mistakes));
            mistakes.for_each(|mistake| list(out, view, mistake));
            show(out, view, last);
        }
        None => out.line(msg!(review_no_mistakes)),
    }
    if view.game.outcome().is_none() {
        tell_how_it_stood(out, view);
    }
}

fn list(out: &mut Writer<'_>, view: &ReviewView<'_>, mistake: Mistake) {
    let (player, better) = (&view.players[mistake.index % 2], &place(view, mistake.better));
    let place = &place(view, view.game.moves()[mistake.index]);
    let effect = effect(mistake.before, mistake.after, better);
    let sentences = [msg!(played, player, place), effect].map(|sentence| out.worded(sentence));
    out.wrap(format_args!("{:3}. ", mistake.index + 1), " ", sentences.into_iter());
}

/// Says what a mistake has cost, and which move was `better`.
pub fn effect<'a>(before: Verdict, after: Verdict, better: &'a Message<'a>) -> Message<'a> {
    match (before, after) {
        (Verdict::Win, Verdict::Draw) => msg!(review_win_to_draw, better),
        (Verdict::Win, _) => msg!(review_win_to_loss, better),
        _ => msg!(review_draw_to_loss, better),
    }
}

/// Shows the board at the last mistake. The verdict never changes after it, so it decided the game.
fn show(out: &mut Writer<'_>, view: &ReviewView<'_>, mistake: Mistake) {
    let (earlier, number) = (&view.game.moves()[..mistake.index], mistake.index + 1);
    let Some(game) = Game::from_moves(view.game.kind(), earlier) else { return };
    out.line(match view.game.outcome() {
        Some(_) => msg!(review_deciding_move, number),
        None => msg!(review_last_mistake, number),
    });
    let seat = (mistake.index % 2) as Seat;
    let last = earlier.last().map(|&at| Played::Placed { seat: seat ^ 1, at });
    games::draw(
        out,
        &TableView::of_past(&game, &view.players.clone().map(Participant::vacated), last),
    );
    let (player, better) = (&view.players[usize::from(seat)], &place(view, mistake.better));
    out.line(msg!(played, player, place = &place(view, view.game.moves()[mistake.index])));
    out.line(match mistake.before {
        Verdict::Win => msg!(review_would_have_won, better),
        Verdict::Draw | Verdict::Loss => msg!(review_would_have_held, better),
    });
}

/// Says who stood to win a game that was given up or is unfinished.
fn tell_how_it_stood(out: &mut Writer<'_>, view: &ReviewView<'_>) {
    let Some(last) = view.review.last().copied().flatten() else { return };
    let last_mover = (view.review.len() - 1) % 2;
    out.line(match last.after {
        Verdict::Win => msg!(review_stood_to_win, player = &view.players[last_mover]),
        Verdict::Draw => msg!(review_stood_even),
        Verdict::Loss => msg!(review_stood_to_win, player = &view.players[last_mover ^ 1]),
    });
}

fn place(view: &ReviewView<'_>, at: u8) -> Message<'static> {
    let places = games::info(view.game.kind()).places.as_ref();
    (places.expect("only a game of choices has a review").name)(at)
}
