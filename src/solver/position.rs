//! A Connect Four position as the search sees it: from the side of the player to move.

use super::bits::{self, BOARD, BOTTOM_ROW, Cells, DIRECTIONS, UP};
use crate::games::{ConnectFour, connect_four};
use crate::model::Verdict;
use crate::sys::lanes::Lanes;

pub const COLUMNS: usize = connect_four::COLUMNS as usize;
/// The columns from the middle outwards, which is the order of their worth on an open board.
pub const MIDDLE_FIRST: [usize; COLUMNS] = [3, 4, 2, 5, 1, 6, 0];

/// A score is 0 for a draw. For a win it is 22 less the winner's discs at the end, and for a loss
/// the negative of that.
pub type Score = i32;

/// Inclusive lower and upper bounds on a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub floor: Score,
    pub ceiling: Score,
}

impl Bounds {
    /// The bound that tells whether the score reaches `target`, if one does.
    #[inline(always)]
    pub fn settle(self, target: Score) -> Option<Score> {
        if self.floor >= target {
            Some(self.floor)
        } else {
            (self.ceiling < target).then_some(self.ceiling)
        }
    }

    /// Win, draw or loss, if both bounds agree on that much.
    pub fn verdict(self) -> Option<Verdict> {
        Some(verdict_of(self.floor)).filter(|&verdict| verdict == verdict_of(self.ceiling))
    }

    /// Tightens the bounds with the one that a search for `target` has found.
    #[inline(always)]
    pub fn narrow(&mut self, target: Score, found: Score) {
        if found >= target { self.floor = found } else { self.ceiling = found }
    }
}

/// One position, or one in each lane of a vector. Those all have the same number of discs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position<L = Cells> {
    pub own: L,
    pub other: L,
    /// Empty cells that would complete a line.
    pub own_threats: L,
    pub other_threats: L,
    pub discs: i32,
}

impl Position {
    pub fn of(board: &ConnectFour) -> Position {
        Position::after_moves(board.moves())
    }

    /// The position after `moves`, which must be legal. Columns are numbered from 1.
    pub fn after_moves(moves: &[u8]) -> Position {
        let play =
            |position: Position, &at: &u8| position.after(position.landing(usize::from(at - 1)));
        moves.iter().fold(Position::default(), play)
    }

    pub fn mirrored(&self) -> Position {
        let [own, other, own_threats, other_threats] =
            [self.own, self.other, self.own_threats, self.other_threats].map(bits::mirror);
        Position { own, other, own_threats, other_threats, discs: self.discs }
    }

    /// The cell in which a disc would land; none if the column is full.
    pub fn landing(&self, column: usize) -> Cells {
        self.playable() & bits::column(column)
    }

    /// The position after a move in `column`, unless that is full.
    pub fn child(&self, column: usize) -> Option<Position> {
        Some(self.landing(column)).filter(|&cell| cell != 0).map(|cell| self.after(cell))
    }

    /// Each move as players number it, with the position after it; from the middle outwards.
    pub fn children(&self) -> impl Iterator<Item = (u8, Position)> {
        MIDDLE_FIRST.into_iter().filter_map(|column| Some((column as u8 + 1, self.child(column)?)))
    }

    /// Whether the last move made four in a line.
    pub fn is_lost(&self) -> bool {
        DIRECTIONS.iter().any(|&step| bits::line_starts(self.other, step) != 0)
    }

    /// The bounds that are known without search. They meet if the game ends within two plies.
    pub fn bounds(&self) -> Bounds {
        let (floor, ceiling) = if self.is_lost() {
            (-self.win_in(0), -self.win_in(0))
        } else if self.winning_moves() != 0 {
            (self.win_in(1), self.win_in(1))
        } else if self.safe_moves() == 0 {
            (-self.win_in(2), -self.win_in(2))
        } else {
            (-self.win_in(4), self.win_in(3))
        };
        Bounds { floor, ceiling }
    }

    /// Copies this position into every lane.
    #[inline(always)]
    pub fn in_lanes<L: Lanes>(&self) -> Position<L> {
        Position {
            own: self.own.into(),
            other: self.other.into(),
            own_threats: self.own_threats.into(),
            other_threats: self.other_threats.into(),
            discs: self.discs,
        }
    }
}

impl<L: Lanes> Position<L> {
    #[inline(always)]
    pub fn empty(&self) -> L {
        self.own ^ self.other ^ BOARD
    }

    #[inline(always)]
    pub fn playable(&self) -> L {
        ((self.own | self.other) + BOTTOM_ROW) & BOARD
    }

    /// The position once the player to move has taken `cell`, or passed if that is none.
    #[inline(always)]
    pub fn after(&self, cell: L) -> Self {
        let mover = self.own | cell;
        Position {
            own: self.other,
            other: mover,
            own_threats: self.other_threats & !cell,
            other_threats: bits::completions(mover) & self.empty() & !cell,
            discs: self.discs + 1,
        }
    }

    #[inline(always)]
    pub fn winning_moves(&self) -> L {
        self.playable() & self.own_threats
    }

    /// The moves that do not let the opponent win at once.
    #[inline(always)]
    pub fn safe_moves(&self) -> L {
        bits::answers(self.playable(), self.other_threats) & !(self.other_threats >> 1)
    }

    /// The winner's score if the game is won with the `plies`-th disc from now; 0 past the last.
    #[inline(always)]
    pub fn win_in(&self, plies: i32) -> Score {
        (44 - self.discs - plies).max(0) >> 1
    }

    /// The empty cells that good play can reach. A game ends at a cell that wins for both
    /// players, and at two threats of one player, one on top of the other.
    #[inline(always)]
    pub fn reachable(&self) -> L {
        let (own, other) = (self.own_threats, self.other_threats);
        self.empty() & bits::up_to(own & other | own & own << 1 | other & other << 1)
    }

    /// A 56-bit key that differs for any two positions.
    #[inline(always)]
    pub fn exact_key(&self) -> L {
        self.key_with(self.own)
    }

    /// A 56-bit key that only positions of equal score share: mirror images, and positions that
    /// differ in discs that no longer matter.
    #[inline(always)]
    pub fn key(&self) -> L {
        let open = self.reachable();
        let spent = self.own & !in_open_lines(self.own, open);
        // A spent disc counts as the opponent's, unless that would give the opponent a line.
        let blocking = in_open_lines(self.other | spent, open);
        let key = self.key_with(self.own & (!spent | blocking));
        key.lesser(bits::mirror(key))
    }

    #[inline(always)]
    fn key_with(&self, own: L) -> L {
        (self.own | self.other) + BOTTOM_ROW + own
    }
}

pub fn verdict_of(score: Score) -> Verdict {
    Verdict::ALL[(score.signum() + 1) as usize]
}

/// The score nearest to a draw that means `verdict`.
pub fn score_of(verdict: Verdict) -> Score {
    verdict as Score - 1
}

/// The cells of every line that `discs` can still complete with cells from `open`.
#[inline(always)]
fn in_open_lines<L: Lanes>(discs: L, open: L) -> L {
    in_open_lines_along(discs, open, UP)
        | bits::sideways!(|step| in_open_lines_along(discs, open, step))
}

#[inline(always)]
fn in_open_lines_along<L: Lanes>(discs: L, open: L, step: u32) -> L {
    bits::line_cells(bits::line_starts(discs | open, step) & !bits::line_starts(discs, step), step)
}
