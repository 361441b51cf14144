//! Bitboards: a set of cells is a `u64` with a byte per column. Each byte has a bit per row, and
//! two spare bits on top.
//!
//! Nothing here branches, so the same code works on one set, and on a vector with a set for each
//! move. Nothing loops either, as a build that is optimised for size would not unroll it.

use super::bits;
use crate::sys::lanes::Lanes;

pub type Cells = u64;

pub const BOTTOM_ROW: Cells = 0x01_01_01_01_01_01_01;
pub const BOARD: Cells = BOTTOM_ROW * 0b11_1111;
/// Rows 1, 3 and 5, which the first player gets when the columns fill up in turn.
pub const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
/// Stops a carry or a borrow from reaching the next column.
const GUARDS: Cells = BOTTOM_ROW << 7;

pub const UP: u32 = 1;
pub const RIGHT: u32 = 8;
pub const FALLING: u32 = RIGHT - UP;
pub const RISING: u32 = RIGHT + UP;
/// The steps from one cell of a line to the next.
pub const DIRECTIONS: [u32; 4] = [UP, FALLING, RIGHT, RISING];

/// The cells of a column, counted from 0. Column 7 is empty.
#[inline(always)]
pub const fn column(index: usize) -> Cells {
    BOARD & 0xff << (index * 8)
}

/// The column of the first of `cells`.
#[inline(always)]
pub fn column_of(cells: Cells) -> usize {
    (cells.trailing_zeros() / RIGHT) as usize
}

#[inline(always)]
pub fn mirror<L: Lanes>(cells: L) -> L {
    cells.bytes_reversed() >> 8
}

#[inline(always)]
pub fn lowest<L: Lanes>(cells: L) -> L {
    // The top bit is no cell. It keeps an empty set from borrowing.
    cells & !((cells | 1 << 63) - 1)
}

/// The `playable` cells that leave none of `threats` playable: all, the one block, or none.
#[inline(always)]
pub fn answers<L: Lanes>(playable: L, threats: L) -> L {
    let forced = playable & threats;
    (forced ^ lowest(forced)).if_zero(forced.if_zero(playable, forced), 0.into())
}

/// The columns that hold any of `cells`, in full.
#[inline(always)]
pub fn columns_of<L: Lanes>(cells: L) -> L {
    let guards = (cells + (GUARDS - BOTTOM_ROW)) & GUARDS;
    (guards - (guards >> 7)) & BOARD
}

/// Every cell that is not above one of `cells`.
#[inline(always)]
pub fn up_to<L: Lanes>(cells: L) -> L {
    let stops = cells | GUARDS;
    ((stops - BOTTOM_ROW) ^ stops) & BOARD
}

/// The first cell of each line of four within `cells`, in one direction.
#[inline(always)]
pub fn line_starts<L: Lanes>(cells: L, step: u32) -> L {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All four cells of the lines that begin at `starts`.
#[inline(always)]
pub fn line_cells<L: Lanes>(starts: L, step: u32) -> L {
    let halves = starts | starts << step;
    halves | halves << (2 * step)
}

/// Unites the cells that an expression gives for each `step` that leads to the right.
macro_rules! sideways {
    (|$step:ident| $cells:expr) => {
        bits::sideways!(@ $step = bits::FALLING, $cells)
            | bits::sideways!(@ $step = bits::RIGHT, $cells)
            | bits::sideways!(@ $step = bits::RISING, $cells)
    };
    (@ $step:ident = $value:expr, $cells:expr) => {{
        let $step = $value;
        $cells
    }};
}

pub(super) use sideways;

/// The cells, taken or not, that would make four in a line with `discs`.
#[inline(always)]
pub fn completions<L: Lanes>(discs: L) -> L {
    let across = sideways!(|step| {
        let (before, after) = (discs << step, discs >> step);
        before & discs << (2 * step) & (discs << (3 * step) | after)
            | after & discs >> (2 * step) & (discs >> (3 * step) | before)
    });
    (discs << 1 & discs << 2 & discs << 3 | across) & BOARD
}
