//! Move ordering: a static evaluation that decides which move the search tries first.

use super::bits::{self, BOARD, ODD_ROWS, RIGHT};
use super::position::Position;
use crate::sys::lanes::Lanes;

/// How promising the position is for the player who has just moved. The value is positive, and
/// only differences mean anything.
///
/// The weights minimise the nodes searched on random positions. They affect no score.
#[inline(always)]
pub fn evaluate<L: Lanes>(position: &Position<L>) -> L {
    /// This is more than all that is subtracted.
    const BASE: u64 = 1 << 12;
    let &Position { own, other, own_threats, other_threats, discs } = position;
    let (playable, open) = (position.playable(), position.reachable());
    // The rows that the mover gets if the columns fill up in turn.
    let rows = if discs & 1 == 1 { ODD_ROWS } else { BOARD ^ ODD_ROWS };
    // A threat just above one of the opponent's never comes into play.
    let threats = other_threats & open & !(own_threats << 1);
    let dangers = own_threats & open & !(other_threats << 1);
    let waiting = threats & !playable;
    let (half_made, their_lines) = (lines(other | open) & two_of_four(other), lines(own | open));

    waiting.weigh(20)
        + (threats & playable | (waiting & ODD_ROWS)).weigh(8)
        + (waiting & rows).weigh(64)
        + (threats & threats << 1).weigh(100)
        + (other & bits::column(3)).weigh(4)
        + half_made.weigh(5)
        + (half_made & lines(other | open & rows)).weigh(6)
        + BASE
        - (dangers & !playable & !rows).weigh(100)
        - position.safe_moves().weigh(5)
        - their_lines.weigh(2)
        - (their_lines & two_of_four(own)).weigh(2)
}

/// A bit for each level or slanting line within `cells`.
#[inline(always)]
fn lines<L: Lanes>(cells: L) -> L {
    bits::sideways!(|step| bit_of_line(bits::line_starts(cells, step), step))
}

/// A bit for each such line that holds two or more of `discs`.
#[inline(always)]
fn two_of_four<L: Lanes>(discs: L) -> L {
    bits::sideways!(|step| {
        let (both, either) = (discs & discs >> step, discs | discs >> step);
        let starts = both | both >> (2 * step) | either & either >> (2 * step);
        bit_of_line(starts & bits::line_starts(BOARD, step), step)
    })
}

/// All these lines start in the four columns on the left, the rising ones low and the falling ones
/// high. With the level ones moved to the right, one count serves the three directions.
#[inline(always)]
fn bit_of_line<L: Lanes>(starts: L, step: u32) -> L {
    if step == RIGHT { starts << (4 * RIGHT) } else { starts }
}
