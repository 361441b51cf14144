//! A puzzle on the stage. It is a `ShownGame` with a task beside it, so its keys are those of a game.

use super::layout::Size;
use super::table::{ShownGame, paragraph};
use crate::dialect::text::writer::{BOLD, Writer};
use crate::dialect::text::{games, puzzles};
use crate::hall::{PuzzleState, PuzzleView};
use crate::model::{Goal, LineCells, Ruling, Style};
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;

#[derive(Clone, Serialize, Deserialize)]
pub struct ShownTask {
    number: Option<NonZeroU16>,
    goal: Goal,
    depth: u8,
    pub state: PuzzleState,
    /// The cells of the line that a wrong move has missed or allowed.
    pub cells: LineCells,
}

impl ShownTask {
    /// Builds the stage for a puzzle. After a wrong move, the board shows what follows from it.
    pub fn on_board(view: &PuzzleView<'_>) -> ShownGame {
        let (state, task) = (PuzzleState::after(view.ruling), view.task);
        let mut table = ShownGame::of(&view.table, None);
        let mut cells = LineCells::new();
        if let Some(Ruling::Failed { line, cells: marked, .. }) = view.ruling {
            (table.game, cells) = (puzzles::after_line(view.table.game, line), marked.clone());
        }
        let number = task.number.and_then(|it| NonZeroU16::new(it as u16));
        let task = ShownTask { number, goal: task.goal, depth: view.depth, state, cells };
        ShownGame { task: Some(task.into()), is_over: state != PuzzleState::Open, ..table }
    }

    pub fn title(&self) -> Message<'static> {
        self.number.map_or(msg!(puzzle_own), |number| msg!(puzzle_number, number = number.get()))
    }

    pub fn draw_panel(&self, out: &mut Writer<'_>, table: &ShownGame, size: Size, width: usize) {
        let style = if size.is_roomy() { Style::Color } else { Style::Plain };
        let mark = games::info(table.game.kind()).mark(style, table.you.unwrap_or_default());
        out.end_line();
        out.line(msg!(your_mark, mark));
        out.end_line();
        let status = match self.state {
            PuzzleState::Open => puzzles::goal(self.goal, self.depth),
            state => msg!(puzzle_outcome, is_solved = state == PuzzleState::Solved),
        };
        paragraph(out, BOLD, status.display(out.language, " ").to_string(), width);
    }
}
