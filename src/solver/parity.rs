//! Proofs without search: what a player gets by always answering on top of the opponent's disc.
//!
//! That strategy shares out the empty cells in advance. If the share of the player to move holds
//! no line, that player cannot win; if the follower's share holds one too, the follower does.

use super::bits::{self, BOARD, Cells, DIRECTIONS, ODD_ROWS, UP};
use super::position::{Position, Score};

/// A ceiling above every score, for when parity proves nothing.
const UNBOUNDED: Score = 22;

/// An upper bound on the score of the player to move (the leader), who must have no immediate win.
#[inline(always)]
pub fn ceiling(position: &Position) -> Score {
    let playable = position.playable();
    // With an odd number of cells left the follower would run out of answers, unless a threat
    // in an odd row closes one column early. In that column the rows change hands.
    let odd_cells_left = position.discs & 1 == 1;
    let odd_threat = bits::lowest(position.other_threats & ODD_ROWS & !playable);
    let leader_rows = ODD_ROWS ^ if odd_cells_left { bits::columns_of(odd_threat) } else { 0 };

    // Playable cells in the follower's rows have no cell below to answer. They are even in
    // number, and the follower answers one with another. Of one such pair both outcomes are
    // tried; the rest are granted to the leader.
    let loose = playable & !leader_rows;
    let first = bits::lowest(loose);
    let second = bits::lowest(loose ^ first);
    let share = position.empty() & leader_rows | loose;
    let ceiling = outcome(position, share ^ first).max(outcome(position, share ^ second));
    if odd_cells_left && odd_threat == 0 { UNBOUNDED } else { ceiling }
}

/// The leader's best score with the cells in `share`, when the follower gets the other empty cells.
#[inline(always)]
fn outcome(position: &Position, share: Cells) -> Score {
    let follower = BOARD ^ position.own ^ share;
    let in_play = bits::up_to(position.other_threats & follower);
    let leader = position.own | share & in_play;
    let (mut leader_lines, mut follower_lines) = (bits::line_starts(leader, UP), 0);
    for &step in &DIRECTIONS[1..] {
        let lines = bits::line_starts(follower, step);
        follower_lines |= lines;
        // A line comes too late if the follower has the same line lower down.
        leader_lines |= bits::line_starts(leader, step) & bits::up_to(lines);
    }
    let never_played = (BOARD ^ in_play).count_ones() as Score;
    let ceiling = if follower_lines == 0 { 0 } else { -1 - (never_played >> 1) };
    if leader_lines == 0 { ceiling } else { UNBOUNDED }
}
