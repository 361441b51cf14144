//! Tactics: forced wins of a few moves, their themes, and what they say of a move.
//!
//! Nothing here needs the transposition table or asks who wins under perfect play, so every answer
//! comes at once.

mod board;

#[cfg(test)]
mod make_puzzles;
#[cfg(test)]
mod tests;

use super::bits::{self, Cells, DIRECTIONS};
use crate::games::Game;
use crate::model::{ForcedWin, Goal, Lesson, LessonKind, Lessons, Line, LineCells};
use crate::model::{Reason, Ruling, Theme};
use board::Board;
use std::cmp::Reverse;

/// A lesson is about a win in at most this many moves, which a beginner can follow.
const LESSON_DEPTH: u8 = 3;
/// The longest win that a puzzle can ask for, and that a `Line` holds.
const PUZZLE_DEPTH: u8 = 5;

/// The lesson of each move of `game`. A game of chance has none.
pub fn lessons(game: &Game) -> Lessons {
    let Some(mut board) = Board::empty(game.kind()) else { return Lessons::new() };
    let mut next_lesson = |at| {
        let (before, cell) = (board, board.cell(at)?);
        board = before.after(cell);
        lesson_of(&before, cell)
    };
    game.moves().iter().map(|&at| next_lesson(at)).collect()
}

/// The lesson of a move that could come next in `game`.
pub fn lesson(game: &Game, at: u8) -> Option<Lesson> {
    let board = Board::of(game)?;
    lesson_of(&board, board.cell(at)?)
}

fn lesson_of(board: &Board, cell: Cells) -> Option<Lesson> {
    let keeps_win = |depth| {
        let most = if depth == 1 { 1 } else { 1 + LESSON_DEPTH };
        board.win_depth_with(cell, most).is_some()
    };
    let missed = board.win_depth(LESSON_DEPTH).filter(|&depth| !keeps_win(depth));
    // The shorter win counts, and the missed one on a tie.
    allowed_win(board, cell, missed.map_or(LESSON_DEPTH, |depth| depth - 1)).or_else(|| {
        let win = forced_win(board, board.playable(), missed?)?;
        Some(Lesson { kind: LessonKind::MissedWin, better: win.line[0], win })
    })
}

fn allowed_win(board: &Board, cell: Cells, most: u8) -> Option<Lesson> {
    let win = punishment(board, cell, most)?;
    let defences = board.moves().filter(|&it| board.loss_depth_with(it, win.depth()).is_none());
    // Of the defences that hold out longest, a player best understands one that is in the way.
    let better = defences.min_by_key(|&defence| {
        let depth = board.loss_depth_with(defence, LESSON_DEPTH).unwrap_or(u8::MAX);
        (Reverse(depth), !win.line.contains(&board.place(defence)))
    })?;
    Some(Lesson { kind: LessonKind::AllowedWin, better: board.place(better), win })
}

/// The opponent's quickest win after `cell`, if it takes at most `most` moves.
fn punishment(board: &Board, cell: Cells, most: u8) -> Option<ForcedWin> {
    let (depth, next) = (board.loss_depth_with(cell, most)?, board.after(cell));
    if depth > 1 {
        return forced_win(&next, next.playable(), depth);
    }
    let (theme, first) = match board.playable() & next.own_threats {
        0 => (Theme::Under, next.playable()),
        unblocked => (Theme::Block, unblocked),
    };
    Some(ForcedWin { theme, ..forced_win(&next, first, depth)? })
}

/// Plays out a win that begins with one of the cells in `first`, and takes exactly `depth` moves.
fn forced_win(start: &Board, mut first: Cells, depth: u8) -> Option<ForcedWin> {
    let mut win = ForcedWin { theme: Theme::Four, line: Line::new(), cells: LineCells::new() };
    let (mut board, mut first_threats) = (*start, None);
    for left in (1..=depth).rev() {
        let cell = board
            .moves()
            .find(|&it| it & first != 0 && board.win_depth_with(it, left).is_some())?;
        win.line.push(board.place(cell));
        if left == 1 {
            win.cells = board.line_through(cell);
            break;
        }
        let defender = board.after(cell);
        let first_threats = *first_threats.get_or_insert(defender.other_threats);
        if left == 2 {
            win.theme = theme_of(&defender, first_threats);
        }
        let reply = longest_defence(&defender, left - 1)?;
        win.line.push(board.place(reply));
        board = defender.after(reply);
        first = board.playable();
    }
    Some(win)
}

/// Names a win by the position in which the `defender` has run out of safe moves. If it took more
/// threats to get there than the first move made, the win is a chain of threats.
fn theme_of(defender: &Board, first_threats: Cells) -> Theme {
    let direct = defender.playable() & defender.other_threats;
    let has_open_three = DIRECTIONS.iter().any(|&step| {
        let pairs = defender.other & defender.other >> step;
        direct & (pairs & pairs >> step) >> step & direct >> (4 * step) != 0
    });
    let (theme, threats) = match direct {
        0 => return Theme::Zugzwang,
        _ if has_open_three => (Theme::OpenThree, direct),
        _ if direct != bits::lowest(direct) => (Theme::Fork, direct),
        _ => (Theme::Stack, direct | direct << 1),
    };
    if threats & !first_threats == 0 { theme } else { Theme::Attack }
}

/// The reply that puts off a loss in `depth` longest. Of several, it is one that blocks a threat.
fn longest_defence(board: &Board, depth: u8) -> Option<Cells> {
    board.moves().min_by_key(|&cell| {
        let lasts = board.loss_depth_with(cell, depth).unwrap_or(u8::MAX);
        (Reverse(lasts), cell & board.other_threats == 0)
    })
}

/// Finds the short win that the move `at` starts, or else the one that it stops.
pub fn reason(game: &Game, at: u8) -> Option<Reason> {
    let board = Board::of(game)?;
    let cell = board.cell(at)?;
    if let Some(depth) = board.win_depth_with(cell, LESSON_DEPTH) {
        return Some(Reason { goal: Goal::Win, win: forced_win(&board, cell, depth)? });
    }
    // The threat is what would follow a pass. That says nothing of a zugzwang.
    let win = punishment(&board, 0, LESSON_DEPTH).filter(|it| it.theme != Theme::Zugzwang)?;
    board.loss_depth_with(cell, win.depth()).is_none().then_some(Reason { goal: Goal::Defend, win })
}

/// Answers the move `at` in a puzzle that has `depth` moves to go. Returns `None` if the move or
/// the depth is impossible.
pub fn judge(game: &Game, goal: Goal, depth: u8, at: u8) -> Option<Ruling> {
    let board = Board::of(game).filter(|_| (1..=PUZZLE_DEPTH).contains(&depth))?;
    let cell = board.cell(at)?;
    let next = board.after(cell);
    if solves(&board, goal, depth, cell) {
        return Some(match board.line_through(cell) {
            cells if goal == Goal::Defend || !cells.is_empty() => Ruling::Solved { cells },
            _ => Ruling::Continues { reply: board.place(longest_defence(&next, depth - 1)?) },
        });
    }
    let solutions = solutions(&board, goal, depth);
    if let Some(ForcedWin { line, cells, .. }) = punishment(&board, cell, depth.max(LESSON_DEPTH)) {
        return Some(Ruling::Failed { loses: true, line, cells, solutions });
    }
    let escape = longest_defence(&next, depth.max(LESSON_DEPTH));
    let line = escape.iter().map(|&reply| board.place(reply)).collect();
    let cells = escape.map(|reply| next.after(0).line_through(reply)).unwrap_or_default();
    Some(Ruling::Failed { loses: false, line, cells, solutions })
}

fn solves(board: &Board, goal: Goal, depth: u8, cell: Cells) -> bool {
    match goal {
        Goal::Win => board.win_depth_with(cell, depth).is_some(),
        Goal::Defend => board.loss_depth_with(cell, depth).is_none(),
    }
}

fn solutions(board: &Board, goal: Goal, depth: u8) -> Line {
    let right = board.moves().filter(|&cell| solves(board, goal, depth, cell));
    let mut places: Line = right.map(|cell| board.place(cell)).collect();
    places.sort_unstable();
    places
}
