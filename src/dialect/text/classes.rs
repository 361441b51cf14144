//! A group's notice and question. What comes unasked is all in notices, even the board.

use super::games;
use super::writer::Writer;
use crate::hall::{ClassEvent, Occasion, QuestionView};
use crate::model::{Answer, LessonKind, Style, Verdict};
use crate::words::{self, Message, msg};

pub fn encode(out: &mut Writer<'_>, event: &ClassEvent<'_>) {
    match *event {
        ClassEvent::Notice("") => out.notice(msg!(group_notice_gone)),
        ClassEvent::Notice(text) => out.quoting_notice(msg!(group_notice, text)),
        ClassEvent::Question(None, Occasion::Requested) => out.line(msg!(question_none)),
        ClassEvent::Question(None, _) => out.notice(msg!(question_closed)),
        ClassEvent::Question(Some(view), Occasion::Voted) => {
            out.line(prompt(view, &own_place(view)))
        }
        ClassEvent::Question(Some(view), Occasion::Requested) => show(out, view),
        ClassEvent::Question(Some(view), occasion) => {
            let is_known = occasion == Occasion::Reminder && !view.awaits_vote();
            if is_known || out.is_for_screen {
                return out.notice(msg!(question_reminder, is_open = view.is_open));
            }
            let mut text = Vec::new();
            show(&mut Writer::new(&mut text, out.port, Style::Plain, out.language), view);
            for line in String::from_utf8_lossy(&text).lines().filter(|line| !line.is_empty()) {
                out.open_notice();
                out.put(line);
                out.end_line();
            }
        }
    }
}

fn show(out: &mut Writer<'_>, view: &QuestionView<'_>) {
    out.line(heading(view));
    games::draw_marked(out, &view.game, &[]);
    for answer in view.class.revealed().unwrap_or_default() {
        out.item(&format!("{:3}: ", answer.at), &describe(out, view, answer).join(" "));
    }
    if view.is_open || view.vote.is_some() {
        out.line(prompt(view, &own_place(view)));
    }
}

fn heading(view: &QuestionView<'_>) -> Message<'static> {
    let mark = |seat| games::info(view.game.kind()).mark(Style::Plain, seat);
    match view.to_move().map(mark) {
        Some(mark) if view.is_open => msg!(question_asked, mark),
        Some(mark) => msg!(question_revealed, mark),
        None => msg!(question_over),
    }
}

/// The move that the viewer has voted for, in words.
fn own_place(view: &QuestionView<'_>) -> Option<Message<'static>> {
    view.vote.map(|at| games::place(view.game.kind(), at))
}

fn prompt<'a>(view: &QuestionView<'_>, own_place: &'a Option<Message<'a>>) -> Message<'a> {
    match own_place {
        Some(place) => msg!(question_voted, place, is_open = view.is_open),
        None => msg!(question_how_to_vote),
    }
}

/// Says how many have voted for a move, and what it is worth.
pub fn describe(out: &Writer<'_>, view: &QuestionView<'_>, answer: &Answer) -> Vec<String> {
    let verdict = match answer.verdict {
        Verdict::Win => msg!(answer_wins),
        Verdict::Draw => msg!(answer_draws),
        Verdict::Loss => msg!(answer_loses),
    };
    let lesson = answer.lesson.as_ref().map(|lesson| {
        let (is_missed, theme) =
            (lesson.kind == LessonKind::MissedWin, words::theme(lesson.win.theme));
        msg!(answer_lesson, is_missed, moves = lesson.win.depth(), theme)
    });
    let votes = msg!(answer_votes, count = view.class.votes_for(answer.at));
    [votes, verdict].into_iter().chain(lesson).map(|it| out.worded(it).to_string()).collect()
}
