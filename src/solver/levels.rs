//! The computer's easier levels: a shallow search with random noise and occasional lapses.

use super::ordering;
use super::position::{Position, verdict_of};
use super::{Choice, book};
use crate::games::{Outcome, TicTacToe, tic_tac_toe};
use crate::model::Verdict;
use fastrand::Rng;

/// The value of a win, which is above every estimate. A quicker win is worth a little more.
const WIN: i64 = 1_000_000;

/// How well one level plays.
#[derive(Clone, Copy)]
struct Skill {
    /// The search depth, the level's own move included.
    plies: u8,
    /// Up to this much is added at random to the value of each move.
    noise: i64,
    /// How often the level looks no further than its own move, and so misses a threat.
    lapses_percent: u8,
}

/// The skills of levels 1 to 4 at Connect Four.
const CONNECT_FOUR: [Skill; 4] = [
    Skill { plies: 2, noise: 240, lapses_percent: 35 },
    Skill { plies: 2, noise: 140, lapses_percent: 0 },
    Skill { plies: 4, noise: 60, lapses_percent: 0 },
    Skill { plies: 8, noise: 30, lapses_percent: 0 },
];

/// Level 5 picks freely among perfect opening moves, but prefers a quick win and avoids a quick
/// loss.
const IN_BOOK: Skill = Skill { plies: 6, noise: 120, lapses_percent: 0 };

/// The skills of levels 1 to 5 at tic-tac-toe. It takes four plies to see that a fork wins, and six
/// to prevent one in time.
const TIC_TAC_TOE: [Skill; 5] = [
    Skill { plies: 2, noise: 1, lapses_percent: 40 },
    Skill { plies: 2, noise: 1, lapses_percent: 0 },
    Skill { plies: 3, noise: 1, lapses_percent: 0 },
    Skill { plies: 5, noise: 1, lapses_percent: 0 },
    Skill { plies: tic_tac_toe::CELLS, noise: 1, lapses_percent: 0 },
];

/// What the shallow search needs to know of a game.
pub trait Board: Sized {
    /// Each move as players number it, with its result; likely ones first.
    fn moves(&self) -> impl Iterator<Item = (u8, Self)>;
    /// Whether the last move won.
    fn was_won(&self) -> bool;
    /// How good things look for the player who made the last move.
    fn estimate(&self) -> i64;
    /// How natural a move looks to a beginner, from 0 to 3.
    fn appeal(at: u8) -> i64;
}

impl Board for Position {
    fn moves(&self) -> impl Iterator<Item = (u8, Self)> {
        self.children()
    }

    fn was_won(&self) -> bool {
        self.is_lost()
    }

    fn estimate(&self) -> i64 {
        // `evaluate` weighs one side's chances most; alone it makes for timid play.
        ordering::evaluate(self).cast_signed() - ordering::evaluate(&self.after(0)).cast_signed()
    }

    fn appeal(column: u8) -> i64 {
        3 - i64::from(column.abs_diff(4))
    }
}

impl Board for TicTacToe {
    fn moves(&self) -> impl Iterator<Item = (u8, Self)> {
        self.legal_moves().filter_map(|cell| {
            let mut next = self.clone();
            next.play(cell).ok().map(|()| (cell, next))
        })
    }

    fn was_won(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Won(_)))
    }

    fn estimate(&self) -> i64 {
        0
    }

    fn appeal(_: u8) -> i64 {
        0
    }
}

/// Chooses a move in a game that is not over. Returns `None` for the perfect level.
pub fn connect_four(position: &Position, level: u8, seed: u64) -> Option<Choice> {
    let skill = *CONNECT_FOUR.get(usize::from(level.saturating_sub(1)))?;
    Some(Choice { at: choose(position.moves(), skill, seed).0, proven: None })
}

/// A perfect move, if the book has the verdict of every move. The seed picks among them.
pub fn from_book(position: &Position, seed: u64) -> Option<Choice> {
    let best = book::verdict(position).filter(|_| position.discs < book::DISCS)?;
    let keeps = |(_, child): &(u8, Position)| book::verdict(child) == Some(best.for_opponent());
    Some(Choice {
        at: choose(position.children().filter(keeps), IN_BOOK, seed).0,
        proven: Some(best),
    })
}

/// The column that the strongest imperfect level would choose among `moves`.
pub fn best_guess(moves: impl Iterator<Item = (u8, Position)>, seed: u64) -> u8 {
    choose(moves, CONNECT_FOUR[CONNECT_FOUR.len() - 1], seed).0
}

/// Chooses a move in a game that is not over.
pub fn tic_tac_toe(board: &TicTacToe, level: u8, seed: u64) -> Choice {
    let skill = TIC_TAC_TOE[usize::from(level).clamp(1, TIC_TAC_TOE.len()) - 1];
    let (at, value) = choose(Board::moves(board), skill, seed);
    let sees_all = skill.plies == tic_tac_toe::CELLS;
    Choice { at, proven: sees_all.then(|| verdict_of(value.signum() as i32)) }
}

/// The verdict for the player who has just moved.
pub fn tic_tac_toe_verdict(board: &TicTacToe) -> Verdict {
    verdict_of(alpha_beta(board, tic_tac_toe::CELLS, -1, 1).signum() as i32)
}

/// Chooses one of `moves`, and returns it with its value before noise.
fn choose<B: Board>(moves: impl Iterator<Item = (u8, B)>, skill: Skill, seed: u64) -> (u8, i64) {
    /// Noise is drawn in fractions, so that even the least of it breaks ties evenly.
    const GRAIN: i64 = 1 << 16;
    let mut rng = Rng::with_seed(seed);
    let plies = if rng.u8(..100) < skill.lapses_percent { 1 } else { skill.plies };
    let (mut best, mut best_noisy) = ((0, 0), -2 * WIN * GRAIN);
    for (at, next) in moves {
        // Noise alone would scatter discs to the edges, which looks aimless.
        let bias = B::appeal(at) * skill.noise / 5;
        // A move that noise cannot lift to the top needs no exact value.
        let hopeless = best_noisy / GRAIN - bias - skill.noise - 1;
        let value = alpha_beta(&next, plies - 1, hopeless, 2 * WIN);
        // Bias and noise never disguise a win or a loss.
        let (bias, noise) = if value.abs() < WIN { (bias, skill.noise) } else { (0, 1) };
        let noisy = (value + bias) * GRAIN + rng.i64(0..noise * GRAIN);
        if noisy > best_noisy {
            (best, best_noisy) = ((at, value), noisy);
        }
    }
    best
}

/// Alpha-beta search: the value of `board` to the player who made the last move. It is exact
/// between `low` and `high`.
fn alpha_beta<B: Board>(board: &B, plies: u8, low: i64, high: i64) -> i64 {
    if board.was_won() {
        return WIN + i64::from(plies);
    }
    if plies == 0 {
        return board.estimate();
    }
    // This player cannot win before the move after next.
    if low >= WIN + i64::from(plies) - 2 {
        return low;
    }
    if board.moves().any(|(_, next)| next.was_won()) {
        return -WIN - i64::from(plies - 1);
    }
    let mut least = None;
    for (_, next) in board.moves() {
        let high = least.unwrap_or(high).min(high);
        let after_reply = -alpha_beta(&next, plies - 1, -high, -low);
        least = Some(after_reply.min(least.unwrap_or(after_reply)));
        if after_reply <= low {
            break;
        }
    }
    least.unwrap_or(0)
}
