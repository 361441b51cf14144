//! Move ordering: a static evaluation that decides which move the search tries first.

use super::bits::{self, BOARD, Cells, DIRECTIONS, ODD_ROWS};
use super::position::Position;

/// How promising the position is for the player who has just moved.
///
/// The weights minimise the nodes searched on random positions. They affect no score.
#[inline(always)]
pub fn evaluate(position: &Position) -> i64 {
    let (playable, open) = (position.playable(), position.reachable());
    // The rows that the mover gets if the columns fill up in turn.
    let rows = if position.discs & 1 == 1 { ODD_ROWS } else { BOARD ^ ODD_ROWS };
    // A threat just above one of the opponent's never comes into play.
    let threats = position.other_threats & open & !(position.own_threats << 1);
    let dangers = position.own_threats & open & !(position.other_threats << 1);
    let waiting = threats & !playable;

    let mut value = 20 * count(waiting)
        + 8 * count(threats & playable)
        + 64 * count(waiting & rows)
        + 8 * count(waiting & ODD_ROWS)
        + 100 * count(threats & threats << 1)
        - 100 * count(dangers & !playable & !rows)
        - 5 * count(position.safe_moves())
        + 4 * count(position.other & bits::column(3));
    for &step in &DIRECTIONS[1..] {
        let lines = bits::line_starts(position.other | open, step);
        let half_made = lines & two_of_four(position.other, step);
        let in_own_rows = bits::line_starts(position.other | open & rows, step);
        value += 5 * count(half_made) + 6 * count(half_made & in_own_rows);

        let lines = bits::line_starts(position.own | open, step);
        value -= 2 * count(lines) + 2 * count(lines & two_of_four(position.own, step));
    }
    value
}

/// The first cell of each line that holds two or more of `discs`.
#[inline(always)]
fn two_of_four(discs: Cells, step: u32) -> Cells {
    let (both, either) = (discs & discs >> step, discs | discs >> step);
    both | both >> (2 * step) | either & either >> (2 * step)
}

#[inline(always)]
fn count(cells: Cells) -> i64 {
    cells.count_ones().into()
}
