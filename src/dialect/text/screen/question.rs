//! A class's question on the stage. The screen keeps its board, and reads the rest from the hall.

use super::layout::{BOARD_ROWS, Size};
use super::table::ShownGame;
use super::{Screen, StageContent};
use crate::dialect::text::writer::{BOLD, Writer};
use crate::dialect::text::{classes, games, wrap};
use crate::hall::{Occasion, QuestionView};
use crate::model::{ReviewView, Style};
use crate::words::{self, msg};

impl Screen {
    /// Puts a question on the stage, or takes it off. Unasked, it covers no game and no fresh result.
    pub(super) fn stage_question(&mut self, view: Option<&QuestionView<'_>>, occasion: Occasion) {
        let shown = if let StageContent::Question(it) = &self.stage { Some(it) } else { None };
        let Some(view) = view else {
            if shown.is_some() {
                self.stage = StageContent::Lobby;
            }
            return;
        };
        let is_due = match occasion {
            Occasion::Requested | Occasion::Voted => true,
            Occasion::Changed => self.table().is_none_or(|it| it.is_over || it.task.is_some()),
            Occasion::Reminder => self.table().is_none() && view.awaits_vote(),
        };
        if is_due {
            let you = view.to_move().filter(|_| view.is_open);
            let past = ShownGame::past(&view.game, ReviewView::nameless_players().iter());
            let cursor = view.vote.unwrap_or(past.cursor);
            let board = ShownGame { you, to_move: you, is_over: you.is_none(), cursor, ..past };
            self.stage = StageContent::Question(board);
            self.escape();
        }
    }
}

/// Draws the answers beside the board or, until they are revealed, the question.
pub fn draw_panel(out: &mut Writer<'_>, view: &QuestionView<'_>, size: Size, width: usize) {
    let answers = view.class.revealed().unwrap_or_default();
    if answers.is_empty() {
        let style = if size.is_roomy() { Style::Color } else { Style::Plain };
        out.end_line();
        let mark = |seat| games::info(view.game.kind()).mark(style, seat);
        out.line(match view.to_move() {
            Some(seat) => msg!(screen_side_to_move, mark = mark(seat)),
            None => msg!(question_over),
        });
    }
    // A small window has only one row for each answer.
    let width = if size.is_roomy() { width.saturating_sub(3) } else { usize::MAX };
    let texts = answers.iter().map(|it| classes::describe(out, view, it));
    let texts: Vec<Vec<String>> = texts.collect();
    let rows: usize = texts.iter().map(|it| wrap::lines(&it.join(" "), width, 0).count()).sum();
    for (answer, mut sentences) in answers.iter().zip(texts) {
        // If the panel is too short for whole lessons, each is only named.
        if let Some(lesson) = answer.lesson.as_ref().filter(|_| rows > BOARD_ROWS) {
            sentences.pop();
            sentences.push(words::theme(lesson.win.theme).display(out.language).to_string());
        }
        let text = sentences.join(" ");
        for (index, line) in wrap::lines(&text, width, 0).enumerate() {
            let lead = if index == 0 { format!("{}:", answer.at) } else { String::new() };
            write!(out, "{}{lead:3}{line}", if view.vote == Some(answer.at) { BOLD } else { "" });
            out.end_line();
        }
    }
}
