//! The built-in puzzles. They are read in place, so a look-up neither searches nor allocates.
//!
//! `solver/tactics/` makes the file and proves it. A number never changes its meaning, so new
//! puzzles go at the end.

use super::lesson::{Goal, Line, LineCells, Theme};
#[cfg(test)]
use crate::games::Game;
use crate::games::GameKind;
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// One puzzle in the file. From the lowest bit, it has 1 bit for the game, 1 for the goal, 3 for
/// the depth, 3 for the theme, 9 for the set of solutions, 7 for the difficulty, and 120 for the
/// moves.
type Record = [u8; 18];

static RECORDS: &[Record] = include_bytes!("set.bin").as_chunks().0;

/// Each game, with the bits of one move, and what is added to a move so that zero ends the list.
const GAMES: [(GameKind, usize, u8); 2] =
    [(GameKind::ConnectFour, 3, 0), (GameKind::TicTacToe, 4, 1)];
const SOLUTION_BITS: u8 = 9;
const DIFFICULTY_STEP: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    number: u32,
    record: &'static Record,
}

impl Puzzle {
    /// Numbers start at 1.
    pub fn get(number: u32) -> Option<Puzzle> {
        Some(Puzzle { number, record: RECORDS.get(number.checked_sub(1)? as usize)? })
    }

    pub fn all() -> impl ExactSizeIterator<Item = Puzzle> + Clone {
        RECORDS
            .iter()
            .enumerate()
            .map(|(index, record)| Puzzle { number: index as u32 + 1, record })
    }

    pub fn number(self) -> u32 {
        self.number
    }

    pub fn game(self) -> GameKind {
        GAMES[usize::from(self.record[0] & 1)].0
    }

    pub fn goal(self) -> Goal {
        Goal::ALL[usize::from(self.record[0] >> 1 & 1)]
    }

    /// The length of the win to find or to prevent, in moves of the winner.
    pub fn depth(self) -> u8 {
        self.record[0] >> 2 & 7
    }

    pub fn theme(self) -> Theme {
        Theme::ALL[usize::from(self.record[0] >> 5)]
    }

    /// An estimate of the rating at which a player solves it every second time.
    pub fn difficulty(self) -> u16 {
        u16::from(self.record[2] >> 1) * DIFFICULTY_STEP
    }

    /// The right first moves, in ascending order.
    pub fn solutions(self) -> impl Iterator<Item = u8> {
        let set = u16::from_le_bytes([self.record[1], self.record[2]]);
        (0..SOLUTION_BITS).filter(move |at| set >> at & 1 == 1)
    }

    /// The moves that lead to the position.
    pub fn moves(self) -> ArrayVec<u8, 40> {
        let (_, width, offset) = GAMES[usize::from(self.record[0] & 1)];
        let [_, _, tail @ ..] = *self.record;
        let bits = u128::from_le_bytes(tail) >> 8;
        let digits = (0..120).step_by(width).map(|shift| (bits >> shift) as u8 % (1 << width));
        digits.take_while(|&digit| digit != 0).map(|digit| digit - offset).collect()
    }

    #[cfg(test)]
    pub fn position(self) -> Game {
        Game::from_moves(self.game(), &self.moves()).expect("a test proves every puzzle")
    }

    /// Returns a puzzle's bytes for the file.
    #[cfg(test)]
    pub fn encode(
        position: &Game,
        (goal, theme, depth): (Goal, Theme, u8),
        solutions: &[u8],
        difficulty: u16,
    ) -> Record {
        let game = GAMES.iter().position(|it| it.0 == position.kind()).unwrap();
        let (_, width, offset) = GAMES[game];
        let moves = position.moves().iter().rev();
        let moves = moves.fold(0, |bits, at| bits << width | u128::from(at + offset));
        let set = solutions.iter().fold(0, |set, at| set | 1 << at);
        let mut record = [game as u8 | (goal as u8) << 1 | depth << 2 | (theme as u8) << 5; 18];
        let middle: u16 = set | (difficulty / DIFFICULTY_STEP) << SOLUTION_BITS;
        record[1..3].copy_from_slice(&middle.to_le_bytes());
        record[3..].copy_from_slice(&moves.to_le_bytes()[..15]);
        record
    }
}

/// The answer to a move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// `cells` is the line that the move has completed. It is empty for a defence.
    Solved { cells: LineCells },
    /// The move is right, and the win is now one move nearer. The reply resists longest.
    Continues { reply: u8 },
    Failed {
        /// The opponent now wins by force.
        loses: bool,
        /// The play after the wrong move: the opponent's win, or else the one reply that escapes.
        line: Line,
        /// The line that the opponent completes, or else the one that the reply blocks, if any.
        cells: LineCells,
        /// The moves that would have been right, in ascending order.
        solutions: Line,
    },
}
