//! The fallible levels: a short look ahead, misjudged on purpose, and now and then a lapse.

use super::ordering;
use super::position::{Position, verdict_of};
use super::{Choice, book};
use crate::games::{Outcome, TicTacToe, tic_tac_toe};
use crate::model::Verdict;
use fastrand::Rng;

/// Above every estimate. A quicker win is worth a little more.
const WIN: i64 = 1_000_000;

/// How well one level plays.
#[derive(Clone, Copy)]
struct Skill {
    /// How far it looks, its own move included.
    plies: u8,
    /// Up to this much is added at random to the worth of each move.
    noise: i64,
    /// How often it looks no further than its own move, and so misses a threat.
    lapses_percent: u8,
}

/// Levels 1 to 4.
const CONNECT_FOUR: [Skill; 4] = [
    Skill { plies: 2, noise: 240, lapses_percent: 35 },
    Skill { plies: 2, noise: 140, lapses_percent: 0 },
    Skill { plies: 4, noise: 60, lapses_percent: 0 },
    Skill { plies: 8, noise: 30, lapses_percent: 0 },
];

/// How level 5 picks among perfect opening moves: freely, but a near win first and a near loss last.
const IN_BOOK: Skill = Skill { plies: 6, noise: 120, lapses_percent: 0 };

/// Levels 1 to 5. A fork is four plies from winning, and six from being prevented in time.
const TIC_TAC_TOE: [Skill; 5] = [
    Skill { plies: 2, noise: 1, lapses_percent: 40 },
    Skill { plies: 2, noise: 1, lapses_percent: 0 },
    Skill { plies: 3, noise: 1, lapses_percent: 0 },
    Skill { plies: 5, noise: 1, lapses_percent: 0 },
    Skill { plies: tic_tac_toe::CELLS, noise: 1, lapses_percent: 0 },
];

/// What looking ahead needs to know of a game.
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
        // `promise` weighs one side's chances most; alone it makes for timid play.
        ordering::promise(self) - ordering::promise(&self.after(0))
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

/// A move in a game that is not over; `None` above the fallible levels.
pub fn connect_four(position: &Position, level: u8, seed: u64) -> Option<Choice> {
    let skill = *CONNECT_FOUR.get(usize::from(level.saturating_sub(1)))?;
    Some(Choice { at: choose(position.moves(), skill, seed).0, proven: None })
}

/// A perfect move, if the book has the verdict of every move. Which one, the seed decides.
pub fn from_book(position: &Position, seed: u64) -> Option<Choice> {
    let best = book::verdict(position).filter(|_| position.discs < book::DISCS)?;
    let keeps = |(_, child): &(u8, Position)| book::verdict(child) == Some(best.for_opponent());
    Some(Choice {
        at: choose(position.children().filter(keeps), IN_BOOK, seed).0,
        proven: Some(best),
    })
}

/// The column that the best fallible level would take of these.
pub fn best_guess(moves: impl Iterator<Item = (u8, Position)>, seed: u64) -> u8 {
    choose(moves, CONNECT_FOUR[CONNECT_FOUR.len() - 1], seed).0
}

/// A move in a game that is not over.
pub fn tic_tac_toe(board: &TicTacToe, level: u8, seed: u64) -> Choice {
    let skill = TIC_TAC_TOE[usize::from(level).clamp(1, TIC_TAC_TOE.len()) - 1];
    let (at, worth) = choose(Board::moves(board), skill, seed);
    let sees_all = skill.plies == tic_tac_toe::CELLS;
    Choice { at, proven: sees_all.then(|| verdict_of(worth.signum() as i32)) }
}

/// The verdict for the player who has just moved.
pub fn tic_tac_toe_verdict(board: &TicTacToe) -> Verdict {
    verdict_of(worth(board, tic_tac_toe::CELLS, -1, 1).signum() as i32)
}

/// The chosen one of `moves`, and its worth without the noise.
fn choose<B: Board>(moves: impl Iterator<Item = (u8, B)>, skill: Skill, seed: u64) -> (u8, i64) {
    /// Noise is drawn in fractions, so that even the least of it breaks ties evenly.
    const GRAIN: i64 = 1 << 16;
    let mut rng = Rng::with_seed(seed);
    let plies = if rng.u8(..100) < skill.lapses_percent { 1 } else { skill.plies };
    let (mut best, mut best_felt) = ((0, 0), -2 * WIN * GRAIN);
    for (at, next) in moves {
        // Noise alone would scatter discs to the edges, which looks aimless.
        let bias = B::appeal(at) * skill.noise / 5;
        // A move that noise cannot lift to the top needs no exact worth.
        let hopeless = best_felt / GRAIN - bias - skill.noise - 1;
        let worth = worth(&next, plies - 1, hopeless, 2 * WIN);
        // Wins and losses are seen as they are.
        let (bias, noise) = if worth.abs() < WIN { (bias, skill.noise) } else { (0, 1) };
        let felt = (worth + bias) * GRAIN + rng.i64(0..noise * GRAIN);
        if felt > best_felt {
            (best, best_felt) = ((at, worth), felt);
        }
    }
    best
}

/// What `board` is worth to the player who made the last move: exact between `low` and `high`.
fn worth<B: Board>(board: &B, plies: u8, low: i64, high: i64) -> i64 {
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
        let after_reply = -worth(&next, plies - 1, -high, -low);
        least = Some(after_reply.min(least.unwrap_or(after_reply)));
        if after_reply <= low {
            break;
        }
    }
    least.unwrap_or(0)
}
