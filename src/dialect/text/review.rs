//! A review as a coach would tell it: the key lesson on a board, the other lessons, and then the
//! verdicts of perfect play.

use super::writer::{WIDTH, Writer};
use super::{games, lesson, wrap};
use crate::dialect::TelnetPort;
use crate::games::{Game, Played, Seat};
use crate::hall::TableView;
use crate::model::{Lesson, LessonKind, Participant, ReviewView, Style, Verdict};
use crate::words::{self, Language, Message, msg};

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
    if moves == 0 {
        return out.line(msg!(review_no_moves));
    }
    out.line(match view.number {
        Some(number) => msg!(review_stored_heading, number, game, moves),
        None => msg!(review_heading, game, moves),
    });
    let key_lesson = view.key_move().and_then(|index| Some((index, view.lesson(index)?)));
    // A lesson's board is never the classic one, and the marks must be those on it.
    let is_plain = key_lesson.is_some() && out.style == Style::Classic;
    let (style, language) = (if is_plain { Style::Plain } else { out.style }, out.language);
    let seats = (0..).zip(view.players).map(|(seat, name)| {
        msg!(seat, name, mark = games::info(game).mark(style, seat)).display(language, " ")
    });
    out.list(msg!(seats), seats);
    if let Some((index, lesson)) = key_lesson {
        teach(out, view, index, lesson);
    }
    list_lessons(out, view, key_lesson.map(|it| it.0));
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
            for Mistake { index, before, after, better } in mistakes {
                list(out, view, index, effect(before, after, &place(view, better)));
            }
            if key_lesson.is_none() {
                show(out, view, last);
            }
        }
        None if view.key_move().is_some() => {}
        None => out.line(msg!(review_no_mistakes)),
    }
    if view.game.outcome().is_none() {
        out.line(match view.leader() {
            Some(seat) => msg!(review_stood_to_win, player = &view.players[usize::from(seat)]),
            None => msg!(review_stood_even),
        });
    }
}

/// Shows the board on which the lesson's forced win begins, and tells the lesson.
fn teach(out: &mut Writer<'_>, view: &ReviewView<'_>, index: usize, lesson: &Lesson) {
    let is_before = lesson.kind == LessonKind::MissedWin;
    out.line(msg!(review_lesson, number = index + 1, is_before));
    let moves = &view.game.moves()[..index + usize::from(!is_before)];
    let Some(game) = Game::from_moves(view.game.kind(), moves) else { return };
    games::draw_marked(out, &game, &lesson.win.cells);
    let players = [index % 2, 1 - index % 2].map(|seat| &view.players[seat]);
    out.line(msg!(played, player = players[0], place = &place(view, view.game.moves()[index])));
    let saves = view.review[index].is_some_and(|it| it.better.is_some());
    let text = lesson::text(out, view.game.kind(), lesson, players, saves);
    // The indent keeps a name from passing for the start of one of the server's lines.
    for line in wrap::lines(&text, WIDTH - 2, 0) {
        out.put_all(&["  ", line]);
        out.end_line();
    }
}

/// Lists every lesson but the one that has been `shown`.
fn list_lessons(out: &mut Writer<'_>, view: &ReviewView<'_>, shown: Option<usize>) {
    let others = (0..view.lessons.len()).filter(|&index| Some(index) != shown);
    for (count, (index, lesson)) in others.filter_map(|it| Some((it, view.lesson(it)?))).enumerate()
    {
        if count == 0 {
            out.line(msg!(review_lessons));
        }
        let (theme, better) = (words::theme(lesson.win.theme), &place(view, lesson.better));
        let (is_missed, depth) = (lesson.kind == LessonKind::MissedWin, lesson.win.depth());
        list(out, view, index, msg!(review_lesson_row, is_missed, depth, theme, better));
    }
}

fn list(out: &mut Writer<'_>, view: &ReviewView<'_>, index: usize, effect: Message<'_>) {
    let (player, place) = (&view.players[index % 2], &place(view, view.game.moves()[index]));
    let text = format!("{} {}", out.worded(msg!(played, player, place)), out.worded(effect));
    out.item(&format!("{:3}. ", index + 1), &text);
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

fn place(view: &ReviewView<'_>, at: u8) -> Message<'static> {
    games::place(view.game.kind(), at)
}
