//! Tic Tac Toe: nine cells, three in a line.

use super::board::Board;
use super::{MoveError, Outcome, Seat};
use arrayvec::ArrayVec;

pub(crate) const SIDE: u8 = 3;
pub(crate) const CELLS: u8 = SIDE * SIDE;

/// The winning lines have one bit for each cell, so one octal digit for each row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A game of Tic Tac Toe. Cells are 0 to 8, left to right and top to bottom; seat 0 is `x`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TicTacToe {
    marks: [u16; 2],
    moves: ArrayVec<u8, { CELLS as usize }>,
}

impl TicTacToe {
    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts the next mark in `cell`. A refused move changes nothing.
    pub fn play(&mut self, cell: u8) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if cell >= CELLS {
            return Err(MoveError::OutOfRange);
        }
        if self.mark(cell).is_some() {
            return Err(MoveError::Occupied);
        }
        self.marks[usize::from(self.to_move())] |= 1 << cell;
        self.moves.push(cell);
        Ok(())
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> Seat {
        (self.moves.len() % 2) as Seat
    }

    /// The cells played so far.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    /// The cells that can be played now; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = u8> + '_ {
        let open = self.outcome().is_none();
        (0..CELLS).filter(move |&cell| open && self.mark(cell).is_none())
    }

    /// Whose mark is in a cell; `None` if it is free or off the board.
    pub fn mark(&self, cell: u8) -> Option<Seat> {
        (0..2).find(|&seat| cell < CELLS && self.marks[usize::from(seat)] & 1 << cell != 0)
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.winning_cells() != 0 {
            Some(Outcome::Won(1 - self.to_move()))
        } else {
            self.moves.is_full().then_some(Outcome::Draw)
        }
    }

    pub(crate) fn is_in_winning_line(&self, cell: u8) -> bool {
        self.winning_cells() & 1 << cell != 0
    }

    fn winning_cells(&self) -> u16 {
        let last_mover = self.marks[usize::from(1 - self.to_move())];
        LINES.iter().filter(|&&line| last_mover & line == line).fold(0, |all, line| all | line)
    }
}

impl Board for TicTacToe {
    const ID: &'static str = "tic-tac-toe";

    fn place(&mut self, cell: u8) -> Result<(), MoveError> {
        self.play(cell)
    }

    fn placed(&self) -> &[u8] {
        &self.moves
    }

    fn free_places(&self) -> impl Iterator<Item = u8> {
        self.legal_moves()
    }

    fn result(&self) -> Option<Outcome> {
        self.outcome()
    }
}
