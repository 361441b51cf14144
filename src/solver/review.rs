//! The verdict on every move of a game, and on every move that one position offers.
//!
//! `moves` and `alternatives` fill in what they prove, and skip what is filled in. So after a pause
//! the same call resumes the work, in this process or in another.

use super::position::{Position, score_of};
use super::search::{Paused, Search};
use super::{book, levels, ordering, tactics};
use crate::games::{Game, TicTacToe};
use crate::model::{Alternative, Findings, Judgement, Review, Verdict};
use crate::model::{Lesson, LessonKind, Lessons};
use std::cmp::Reverse;

/// Judges the moves of `game`. A game of chance has no verdicts, so its review stays empty.
pub fn moves(game: &Game, review: &mut Review, search: &mut Search) -> Result<(), Paused> {
    match game {
        Game::ConnectFour(board) => judge_moves::<Position>(board.moves(), review, search),
        Game::TicTacToe(board) => judge_moves::<TicTacToe>(board.moves(), review, search),
        Game::Dice(_) => Ok(()),
    }
}

/// Judges `all`, which are moves that could come next in `game`.
pub fn alternatives(
    game: &Game,
    all: &mut [Alternative],
    search: &mut Search,
) -> Result<(), Paused> {
    match game {
        Game::ConnectFour(board) => judge_alternatives(&Position::of(board), all, search),
        Game::TicTacToe(board) => judge_alternatives(board, all, search),
        Game::Dice(_) => Ok(()),
    }
}

/// The lessons of the moves that `findings` are about. A lesson waits for the proof that tells
/// which defence is best.
pub fn lessons(game: &Game, findings: &Findings) -> Lessons {
    let taught = |lesson: Option<Lesson>, best: Option<u8>| match (lesson?, best) {
        // A move that does not lose allows no win at all.
        (lesson @ Lesson { kind: LessonKind::AllowedWin, .. }, Some(better)) => {
            Some(Lesson { better, ..lesson })
        }
        (lesson, _) => Some(lesson),
    };
    match findings {
        Findings::Played(review) => {
            let all = tactics::lessons(game).into_iter().zip(review);
            all.map(|(lesson, judgement)| taught(lesson, (*judgement)?.better)).collect()
        }
        Findings::Next(moves) => {
            let best = moves.iter().max_by_key(|it| it.1).filter(|it| it.1 > Some(Verdict::Loss));
            let lesson = |at| tactics::lesson(game, at).filter(|_| findings.is_complete());
            moves.iter().map(|&(at, _)| taught(lesson(at), best.map(|it| it.0))).collect()
        }
    }
}

/// Whether the move `at` keeps a draw or better.
#[cfg(test)]
pub fn holds(game: &Game, at: u8, search: &mut Search) -> bool {
    let moves = [game.moves(), &[at]].concat();
    match game {
        Game::ConnectFour(_) => Position::reached_by(&moves).secures(Verdict::Draw, search),
        Game::TicTacToe(_) => TicTacToe::reached_by(&moves).secures(Verdict::Draw, search),
        Game::Dice(_) => Ok(true),
    }
    .unwrap()
}

/// What a review needs to know of a position.
trait Provable: Sized {
    /// The position after legal `moves`.
    fn reached_by(moves: &[u8]) -> Self;

    /// Each move with the position after it. The first that is good enough gets recommended.
    fn candidates(&self) -> Vec<(u8, Self)>;

    /// The verdict for the player to move, if that takes no search.
    fn known(&self) -> Option<Verdict>;

    /// Whether the player who has just moved gets `least` or better.
    fn secures(&self, least: Verdict, search: &mut Search) -> Result<bool, Paused>;
}

/// Goes from the last move to the first. What a move led to is then known, so only the other
/// moves need a search, and none does if it led to a win.
fn judge_moves<P: Provable>(
    moves: &[u8],
    review: &mut Review,
    search: &mut Search,
) -> Result<(), Paused> {
    review.resize(moves.len(), None);
    let mut result = Ok(());
    for index in (0..moves.len()).rev() {
        if review[index].is_none() {
            let reply = review.get(index + 1).copied().flatten();
            // A pause does not end the loop: the opening needs no search.
            match judge::<P>(&moves[..=index], reply, search) {
                Ok(judgement) => review[index] = Some(judgement),
                Err(paused) => result = Err(paused),
            }
        }
    }
    result
}

/// Judges the last of `moves`.
fn judge<P: Provable>(
    moves: &[u8],
    reply: Option<Judgement>,
    search: &mut Search,
) -> Result<Judgement, Paused> {
    let (earlier, played) = (&moves[..moves.len() - 1], moves[moves.len() - 1]);
    let after = match reply {
        Some(reply) => reply.before.for_opponent(),
        None => verdict_after(&P::reached_by(moves), search)?,
    };
    let position = P::reached_by(earlier);
    let known = position.known();
    let mut judgement = Judgement { before: after, after, better: None };
    // Look for a draw before a win: if no move draws, that one search shows that none wins.
    for goal in Verdict::ALL {
        if goal > after && known.is_none_or(|known| known == goal) {
            let Some(at) = other_move(&position, played, goal, search)? else { break };
            judgement = Judgement { before: goal, after, better: Some(at) };
        }
    }
    Ok(judgement)
}

fn other_move<P: Provable>(
    position: &P,
    played: u8,
    goal: Verdict,
    search: &mut Search,
) -> Result<Option<u8>, Paused> {
    for (at, next) in position.candidates() {
        if at != played && next.secures(goal, search)? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

fn judge_alternatives<P: Provable>(
    position: &P,
    all: &mut [Alternative],
    search: &mut Search,
) -> Result<(), Paused> {
    let mut result = Ok(());
    for (at, next) in position.candidates() {
        let Some(open) = all.iter_mut().find(|one| **one == (at, None)) else { continue };
        // No move is better than the position.
        let found = match position.known() {
            Some(Verdict::Loss) => Ok(Verdict::Loss),
            Some(Verdict::Draw | Verdict::Win) | None => verdict_after(&next, search),
        };
        match found {
            Ok(verdict) => open.1 = Some(verdict),
            Err(paused) => result = Err(paused),
        }
    }
    result
}

/// The verdict for the player who has just moved.
fn verdict_after<P: Provable>(position: &P, search: &mut Search) -> Result<Verdict, Paused> {
    Ok(if !position.secures(Verdict::Draw, search)? {
        Verdict::Loss
    } else if position.secures(Verdict::Win, search)? {
        Verdict::Win
    } else {
        Verdict::Draw
    })
}

impl Provable for Position {
    fn reached_by(moves: &[u8]) -> Position {
        Position::after_moves(moves)
    }

    /// A win that shows at a glance comes first, as that is the one that a player will believe.
    fn candidates(&self) -> Vec<(u8, Position)> {
        let mut all: Vec<_> = self.children().collect();
        all.sort_by_cached_key(|(_, next)| {
            (next.bounds().ceiling, Reverse(ordering::evaluate(next)))
        });
        all
    }

    fn known(&self) -> Option<Verdict> {
        book::verdict(self)
    }

    fn secures(&self, least: Verdict, search: &mut Search) -> Result<bool, Paused> {
        match self.known() {
            Some(verdict) => Ok(verdict.for_opponent() >= least),
            None => Ok(!search.reaches(self, 1 - score_of(least), &mut self.bounds())?),
        }
    }
}

impl Provable for TicTacToe {
    fn reached_by(moves: &[u8]) -> TicTacToe {
        let mut board = TicTacToe::new();
        moves.iter().try_for_each(|&cell| board.play(cell)).expect("the moves are legal");
        board
    }

    /// A winning move comes first, then the middle, the corners and the sides.
    fn candidates(&self) -> Vec<(u8, TicTacToe)> {
        let mut all: Vec<_> = levels::Board::moves(self).collect();
        all.sort_by_key(|(cell, next)| (next.outcome().is_none(), *cell != 4, cell % 2));
        all
    }

    fn known(&self) -> Option<Verdict> {
        None
    }

    fn secures(&self, least: Verdict, _: &mut Search) -> Result<bool, Paused> {
        Ok(levels::tic_tac_toe_verdict(self) >= least)
    }
}
