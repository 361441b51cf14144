//! Bitboards: a set of cells is a `u64` with a byte per column. Each byte has a bit per row, and
//! two spare bits on top.
//!
//! Nothing here branches, so the compiler can work on all of a position's moves at once.

pub type Cells = u64;

pub const BOTTOM_ROW: Cells = 0x01_01_01_01_01_01_01;
pub const BOARD: Cells = BOTTOM_ROW * 0b11_1111;
/// Rows 1, 3 and 5, which the first player gets when the columns fill up in turn.
pub const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
/// Stops a carry or a borrow from reaching the next column.
const GUARDS: Cells = BOTTOM_ROW << 7;

pub const UP: u32 = 1;
pub const RIGHT: u32 = 8;
/// The steps from one cell of a line to the next.
pub const DIRECTIONS: [u32; 4] = [UP, RIGHT - UP, RIGHT, RIGHT + UP];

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
pub fn mirror(cells: Cells) -> Cells {
    cells.swap_bytes() >> 8
}

#[inline(always)]
pub fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// The `playable` cells that leave none of `threats` playable: all, the one block, or none.
#[inline(always)]
pub fn answers(playable: Cells, threats: Cells) -> Cells {
    let forced = playable & threats;
    let choices = if forced == 0 { playable } else { forced };
    if forced == lowest(forced) { choices } else { 0 }
}

/// The columns that hold any of `cells`, in full.
#[inline(always)]
pub fn columns_of(cells: Cells) -> Cells {
    let guards = (cells + (GUARDS - BOTTOM_ROW)) & GUARDS;
    (guards - (guards >> 7)) & BOARD
}

/// Every cell that is not above one of `cells`.
#[inline(always)]
pub fn up_to(cells: Cells) -> Cells {
    let stops = cells | GUARDS;
    ((stops - BOTTOM_ROW) ^ stops) & BOARD
}

/// The first cell of each line of four within `cells`, in one direction.
#[inline(always)]
pub fn line_starts(cells: Cells, step: u32) -> Cells {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All four cells of the lines that begin at `starts`.
#[inline(always)]
pub fn line_cells(starts: Cells, step: u32) -> Cells {
    let halves = starts | starts << step;
    halves | halves << (2 * step)
}

/// The cells, taken or not, that would make four in a line with `discs`.
#[inline(always)]
pub fn completions(discs: Cells) -> Cells {
    let mut found = discs << 1 & discs << 2 & discs << 3;
    for step in [RIGHT - UP, RIGHT, RIGHT + UP] {
        let (before, after) = (discs << step, discs >> step);
        found |= before & discs << (2 * step) & (discs << (3 * step) | after);
        found |= after & discs >> (2 * step) & (discs >> (3 * step) | before);
    }
    found & BOARD
}
