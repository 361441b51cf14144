//! Where the book keeps each verdict. A position's place is computed, so no keys are stored.
//!
//! Positions are ordered by their number of discs, then by the heights of their columns, then by
//! which of their discs belong to the player to move. Each has one digit in base 3.

use crate::model::Verdict;
use crate::solver::bits;
use crate::solver::position::{COLUMNS, Position};

/// The most discs of a position in the book.
pub const DISCS: i32 = 8;
pub const BYTES: usize = first_place(DISCS as usize + 1).div_ceil(DIGITS_PER_BYTE);

/// Five base-3 digits fit a byte, as 3 to the power of 5 is 243.
const DIGITS_PER_BYTE: usize = 5;

/// The verdict for the player to move.
pub fn read(book: &[u8], position: &Position) -> Verdict {
    if position.is_lost() {
        return Verdict::Loss;
    }
    let (byte, unit) = digit(position);
    Verdict::ALL[usize::from(book[byte] / unit % 3)]
}

pub fn write(book: &mut [u8], position: &Position, verdict: Verdict) {
    let (byte, unit) = digit(position);
    book[byte] = book[byte] - book[byte] / unit % 3 * unit + verdict as u8 * unit;
}

/// The byte that holds a position's digit, and what a 1 there is worth.
fn digit(position: &Position) -> (usize, u8) {
    let place = place(position);
    (place / DIGITS_PER_BYTE, 3u8.pow((place % DIGITS_PER_BYTE) as u32))
}

/// The index of a position's digit. Column heights and disc colours are each ranked in the
/// combinatorial number system.
pub fn place(position: &Position) -> usize {
    let (mut discs, mut own, mut heights, mut colours) = (0, 0, 0, 0);
    for column in 0..COLUMNS {
        if column > 0 {
            // Stars and bars: with the discs in a row and a bar before each column, this ranks the
            // bar's position.
            heights += choose(discs + column - 1, column);
        }
        let mut cells = (position.own | position.other) & bits::column(column);
        while cells != 0 {
            if position.own & bits::lowest(cells) != 0 {
                own += 1;
                colours += choose(discs, own);
            }
            discs += 1;
            cells ^= bits::lowest(cells);
        }
    }
    first_place(discs) + heights * colourings(discs) + colours
}

/// The number of places that positions with fewer discs take.
const fn first_place(discs: usize) -> usize {
    match discs.checked_sub(1) {
        Some(fewer) => {
            first_place(fewer) + choose(fewer + COLUMNS - 1, COLUMNS - 1) * colourings(fewer)
        }
        None => 0,
    }
}

const fn colourings(discs: usize) -> usize {
    choose(discs, discs / 2)
}

/// The ways to pick `some` of `all`.
const fn choose(all: usize, some: usize) -> usize {
    let (mut ways, mut picked) = (1, 0);
    while picked < some {
        ways = ways * all.saturating_sub(picked) / (picked + 1);
        picked += 1;
    }
    ways
}
