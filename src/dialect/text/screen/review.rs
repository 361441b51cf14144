//! A review on the stage: the game move by move, with its lessons and its verdicts.

use super::layout::Size;
use super::table::{ShownGame, paragraph};
use crate::dialect::text::games::{self, Highlights};
use crate::dialect::text::writer::{BOLD, CHOSEN, DIM, RESET, Writer};
use crate::dialect::text::{lesson, review};
use crate::games::{Game, Seat};
use crate::model::{Judgement, Lesson, ReviewView, Style};
use crate::wire::keys::Key;
use crate::words::msg;

/// The number of moves in each row of the strip that shows who stood to win.
const STRIP_MOVES: usize = 21;
const ALERT: &str = "\x1b[1;38;5;203m";

/// Few moves have a lesson, so it is boxed.
pub type JudgedMove = (Judgement, Option<Box<Lesson>>);

pub struct ShownReview {
    /// The game as it ended.
    pub table: ShownGame,
    pub moves: Box<[JudgedMove]>,
    /// How many moves are on the board.
    pub played: u8,
}

impl ShownReview {
    /// Opens a review at its key move. Returns `None` until every move is proven.
    pub fn of(view: &ReviewView<'_>) -> Option<ShownReview> {
        let judged = |index| Some((view.review[index]?, view.lesson(index).cloned().map(Box::new)));
        let moves: Box<[JudgedMove]> = (0..view.review.len()).map(judged).collect::<Option<_>>()?;
        let played = view.key_move().map_or(moves.len(), |index| index + 1) as u8;
        Some(ShownReview { table: ShownGame::past(view.game, view.players.iter()), moves, played })
    }

    pub fn handle_arrow(&mut self, key: Key) -> bool {
        let all = self.moves.len() as u8;
        self.played = match key {
            Key::Left => self.played.saturating_sub(1),
            Key::Right => all.min(self.played + 1),
            Key::Home => 0,
            Key::End => all,
            _ => return false,
        };
        true
    }

    /// The numbers of the moves that have a lesson, or changed who stood to win.
    fn mistakes(&self) -> impl Iterator<Item = u8> {
        let is_mistake =
            |(judgement, lesson): &JudgedMove| judgement.better.is_some() || lesson.is_some();
        (1..).zip(&self.moves).filter(move |it| is_mistake(it.1)).map(|it| it.0)
    }

    /// The lesson of the latest move on the board.
    fn shown_lesson(&self) -> Option<&Lesson> {
        self.moves.get(usize::from(self.played.checked_sub(1)?))?.1.as_deref()
    }

    pub fn has_mistakes(&self) -> bool {
        self.mistakes().next().is_some()
    }

    /// Goes to the next mistake, or from the last one back to the first.
    pub fn go_to_next_mistake(&mut self) {
        let later = self.mistakes().find(|&number| number > self.played);
        let next = later.or(self.mistakes().next());
        self.played = next.unwrap_or(self.played);
    }

    /// Draws the position with a lesson's cells, and marks the better move as it would a player's
    /// choice.
    pub fn draw_board(&self, out: &mut Writer<'_>, size: Size) {
        let moves = &self.table.game.moves()[..self.played.into()];
        let Some(game) = Game::from_moves(self.table.game.kind(), moves) else { return };
        let lesson = self.shown_lesson();
        let better =
            |(seat, it): (Seat, Judgement)| Some((lesson.map(|it| it.better).or(it.better)?, seat));
        let choice = self.shown_move().and_then(better);
        let cells = lesson.map_or(&[][..], |it| &it.win.cells);
        let players = [0, 1].map(|seat| self.table.name(seat));
        ShownGame::past(&game, players.iter()).draw_with(out, size, Highlights { choice, cells });
    }

    pub fn draw_panel(&self, out: &mut Writer<'_>, size: Size, width: usize) {
        let kind = self.table.game.kind();
        let info = games::info(kind);
        let style = if size.is_roomy() { Style::Color } else { Style::Plain };
        let gap = |out: &mut Writer<'_>| size.is_roomy().then(|| out.end_line());
        gap(out);
        for seat in [0, 1] {
            write!(out, "{} {BOLD}{}", info.mark(style, seat), self.table.name(seat));
            out.end_line();
        }
        gap(out);
        if size.is_roomy() {
            self.draw_strip(out);
            out.end_line();
        }
        let Some((seat, judgement)) = self.shown_move() else {
            return paragraph(out, "", out.worded(msg!(screen_review_start)).to_string(), width);
        };
        let at = self.table.game.moves()[usize::from(self.played) - 1];
        out.put_all(&[info.mark(style, seat), " ", BOLD]);
        out.line(msg!(panel_last_move, number = self.played, place = &games::place(kind, at)));
        if let Some(lesson) = self.shown_lesson() {
            let players = [&self.table.name(seat), &self.table.name(seat ^ 1)];
            let saves = judgement.better.is_some();
            let text = lesson::text(out, kind, lesson, players, saves);
            return paragraph(out, ALERT, text, width);
        }
        if let Some(better) = judgement.better {
            let better = &games::place(kind, better);
            let effect = review::effect(judgement.before, judgement.after, better);
            paragraph(out, ALERT, out.worded(effect).to_string(), width);
        }
        if usize::from(self.played) == self.moves.len() && self.table.game.outcome().is_some() {
            return;
        }
        let leader = judgement.leader(seat.into()).map(|seat| self.table.name(seat));
        let standing = match &leader {
            Some(player) => msg!(screen_stands_to_win, player),
            None => msg!(screen_stands_even),
        };
        paragraph(out, "", out.worded(standing).to_string(), width);
    }

    /// Draws, for each move, the mark of the player who stood to win after it.
    fn draw_strip(&self, out: &mut Writer<'_>) {
        let info = games::info(self.table.game.kind());
        for (index, (judgement, _)) in self.moves.iter().enumerate() {
            let leader = judgement.leader(index);
            let mark = leader.map(|seat| &info.marks[usize::from(seat)]);
            let (color, shape) = mark.map_or((DIM, "·"), |mark| (mark.color, mark.shape));
            let is_shown = index + 1 == usize::from(self.played);
            out.put_all(&[if is_shown { CHOSEN } else { color }, shape, RESET]);
            if (index + 1) % STRIP_MOVES == 0 || index + 1 == self.moves.len() {
                out.end_line();
            }
        }
    }

    /// Who made the latest move on the board, and how good it was.
    fn shown_move(&self) -> Option<(Seat, Judgement)> {
        let index = self.played.checked_sub(1)?;
        Some((index % 2, self.moves.get(usize::from(index))?.0))
    }
}
