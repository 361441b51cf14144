//! Connect Four: seven columns, six rows, four in a line.

use super::board::Board;
use super::{MoveError, Outcome, Seat};
use arrayvec::ArrayVec;

pub(crate) const COLUMNS: u8 = 7;
pub(crate) const ROWS: u8 = 6;
pub(crate) const CELLS: usize = (COLUMNS * ROWS) as usize;

/// The bits from one column to the next. The spare bit on top keeps lines from wrapping round.
pub(crate) const STRIDE: u8 = ROWS + 1;
/// The step to the next cell of a line: up, down-right, right, up-right.
const DIRECTIONS: [u8; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// A game of Connect Four. Columns are 1 to 7 from the left, rows 1 to 6 from the bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConnectFour {
    discs: [u64; 2],
    moves: ArrayVec<u8, CELLS>,
}

impl ConnectFour {
    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops the next disc into `column`. A refused move changes nothing.
    pub fn play(&mut self, column: u8) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if !(1..=COLUMNS).contains(&column) {
            return Err(MoveError::OutOfRange);
        }
        let row = self.height(column) + 1;
        if row > ROWS {
            return Err(MoveError::Occupied);
        }
        self.discs[usize::from(self.to_move())] |= cell(column, row);
        self.moves.push(column);
        Ok(())
    }

    /// The seat whose turn it is.
    pub fn to_move(&self) -> Seat {
        (self.moves.len() % 2) as Seat
    }

    /// The columns played so far.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    /// The columns that can be played now; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = u8> + '_ {
        let open = self.outcome().is_none();
        (1..=COLUMNS).filter(move |&column| open && self.height(column) < ROWS)
    }

    /// Whose disc is in a cell; `None` if it is empty or off the board.
    #[inline(always)]
    pub fn disc(&self, column: u8, row: u8) -> Option<Seat> {
        if !(1..=COLUMNS).contains(&column) || !(1..=ROWS).contains(&row) {
            return None;
        }
        let ([first, second], cell) = (self.discs, cell(column, row));
        ((first | second) & cell != 0).then_some(Seat::from(second & cell != 0))
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let last_mover = 1 - self.to_move();
        if has_four(self.discs[usize::from(last_mover)]) {
            Some(Outcome::Won(last_mover))
        } else {
            self.moves.is_full().then_some(Outcome::Draw)
        }
    }

    /// The column and row of the latest disc.
    pub(crate) fn last_disc(&self) -> Option<(u8, u8)> {
        self.moves.last().map(|&column| (column, self.height(column)))
    }

    pub(crate) fn is_in_winning_line(&self, column: u8, row: u8) -> bool {
        self.discs.iter().any(|&discs| lines_of_four(discs) & cell(column, row) != 0)
    }

    /// Returns a seat's discs, each as the bit `(column - 1) * STRIDE + (row - 1)`.
    pub(crate) fn bits(&self, seat: Seat) -> u64 {
        self.discs[usize::from(seat)]
    }

    fn height(&self, column: u8) -> u8 {
        let occupied = (self.discs[0] | self.discs[1]) >> ((column - 1) * STRIDE);
        occupied.trailing_ones() as u8
    }
}

impl Board for ConnectFour {
    const ID: &'static str = "connect-four";

    fn place(&mut self, column: u8) -> Result<(), MoveError> {
        self.play(column)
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

fn cell(column: u8, row: u8) -> u64 {
    1 << ((column - 1) * STRIDE + row - 1)
}

/// The first disc of every four in the direction of `step`.
#[inline(always)]
fn starts_of_four(discs: u64, step: u8) -> u64 {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// Each move asks this many times, and a build for size would not unroll a loop.
fn has_four(discs: u64) -> bool {
    let [up, falling, right, rising] = DIRECTIONS;
    let straight = starts_of_four(discs, up) | starts_of_four(discs, right);
    straight | starts_of_four(discs, falling) | starts_of_four(discs, rising) != 0
}

/// Every disc that is part of four in a line.
fn lines_of_four(discs: u64) -> u64 {
    DIRECTIONS.iter().fold(0, |found, &step| {
        let starts = starts_of_four(discs, step);
        let first_halves = starts | starts << step;
        found | first_halves | first_halves << (2 * step)
    })
}
