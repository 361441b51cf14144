//! A position of either board game, and a search for wins that are only a few moves away.
//!
//! Tic Tac Toe lies in a corner of the Connect Four bitboard, so one search serves both.

use crate::games::{Game, GameKind, connect_four, tic_tac_toe};
use crate::model::LineCells;
use crate::solver::bits::{self, BOARD, BOTTOM_ROW, Cells, DIRECTIONS, RIGHT};
use crate::solver::position::MIDDLE_FIRST;

/// The cells of Tic Tac Toe.
const SQUARE: Cells = 0x07_07_07;

/// A position from the side of the player to move. The last move has not won.
#[derive(Clone, Copy)]
pub struct Board {
    /// Pieces fall, as in Connect Four.
    has_gravity: bool,
    own: Cells,
    pub other: Cells,
    /// Empty cells that would complete a line.
    pub own_threats: Cells,
    pub other_threats: Cells,
}

impl Board {
    /// Returns `None` for a game that has no board.
    pub fn empty(game: GameKind) -> Option<Board> {
        let has_gravity = match game {
            GameKind::ConnectFour => true,
            GameKind::TicTacToe => false,
            GameKind::Dice => return None,
        };
        Some(Board { has_gravity, own: 0, other: 0, own_threats: 0, other_threats: 0 })
    }

    /// Returns `None` if the game is over, or has no board.
    pub fn of(game: &Game) -> Option<Board> {
        let empty = Board::empty(game.kind()).filter(|_| game.outcome().is_none())?;
        game.moves().iter().try_fold(empty, |board, &at| Some(board.after(board.cell(at)?)))
    }

    /// The cell that a move fills, if the move is legal.
    pub fn cell(&self, at: u8) -> Option<Cells> {
        self.moves().find(|&cell| self.place(cell) == at)
    }

    /// The move that fills `cell`, as players number it.
    pub fn place(&self, cell: Cells) -> u8 {
        let [row, column] = self.row_and_column(cell);
        if self.has_gravity { column + 1 } else { row * tic_tac_toe::SIDE + column }
    }

    fn row_and_column(&self, cell: Cells) -> [u8; 2] {
        let rows = if self.has_gravity { connect_four::ROWS } else { tic_tac_toe::SIDE };
        [rows - 1 - (cell.trailing_zeros() % RIGHT) as u8, bits::column_of(cell) as u8]
    }

    /// The cells of the legal moves. The middle columns come first.
    pub fn moves(&self) -> impl Iterator<Item = Cells> + use<> {
        let playable = self.playable();
        MIDDLE_FIRST.into_iter().flat_map(move |column| each(playable & bits::column(column)))
    }

    #[inline(always)]
    pub fn playable(&self) -> Cells {
        let taken = self.own | self.other;
        if self.has_gravity { (taken + BOTTOM_ROW) & BOARD } else { SQUARE & !taken }
    }

    /// The position once the player to move has taken `cell`, or passed if that is none.
    #[inline(always)]
    pub fn after(&self, cell: Cells) -> Board {
        let mover = self.own | cell;
        let completions =
            if self.has_gravity { bits::completions(mover) } else { third_cells(mover) };
        Board {
            has_gravity: self.has_gravity,
            own: self.other,
            other: mover,
            own_threats: self.other_threats & !cell,
            other_threats: completions & !(mover | self.other),
        }
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    fn safe_moves(&self) -> Cells {
        let beneath = if self.has_gravity { self.other_threats >> 1 } else { 0 };
        bits::answers(self.playable(), self.other_threats) & !beneath
    }

    /// The number of own moves in which the player to move wins, if that is at most `most`.
    pub fn win_depth(&self, most: u8) -> Option<u8> {
        (1..=most).find(|&depth| self.wins_within(depth))
    }

    /// Like `win_depth`, for the win that begins with `cell`.
    pub fn win_depth_with(&self, cell: Cells, most: u8) -> Option<u8> {
        if cell & self.own_threats != 0 {
            return Some(1);
        }
        let next = self.after(cell);
        (2..=most).find(|depth| next.loses_within(depth - 1))
    }

    /// Like `win_depth`, for the opponent's win after `cell`.
    pub fn loss_depth_with(&self, cell: Cells, most: u8) -> Option<u8> {
        if cell & self.own_threats != 0 { None } else { self.after(cell).win_depth(most) }
    }

    fn wins_within(&self, depth: u8) -> bool {
        self.playable() & self.own_threats != 0
            || depth > 1 && each(self.safe_moves()).any(|it| self.after(it).loses_within(depth - 1))
    }

    /// Whether the opponent wins within `depth` moves, whatever is played.
    #[inline(always)]
    fn loses_within(&self, depth: u8) -> bool {
        let playable = self.playable();
        playable != 0
            && playable & self.own_threats == 0
            && each(self.safe_moves()).all(|it| depth > 1 && self.after(it).wins_within(depth))
    }

    /// The line that the player to move completes with `cell`, in the order of reading. It is
    /// empty if there is none.
    pub fn line_through(&self, cell: Cells) -> LineCells {
        let length = if self.has_gravity { 4 } else { 3 };
        let mut lines = DIRECTIONS.into_iter().flat_map(|step| {
            (0..length).map(move |before| {
                let start = cell >> (before * step);
                (0..length).fold(0, |line: Cells, index| line | start << (index * step))
            })
        });
        let line = lines.find(|line| (line & (self.own | cell)).count_ones() == length);
        let mut cells: LineCells =
            each(line.unwrap_or(0)).map(|cell| self.row_and_column(cell)).collect();
        cells.sort_unstable();
        cells
    }
}

/// The cells of a set, one at a time.
#[inline(always)]
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// The cells of Tic Tac Toe, taken or not, that would make three in a line with `marks`.
fn third_cells(marks: Cells) -> Cells {
    let in_direction = |step: u32| {
        let (before, after) = (marks << step, marks >> step);
        before & before << step | before & after | after & after >> step
    };
    DIRECTIONS.into_iter().fold(0, |found, step| found | in_direction(step)) & SQUARE
}
