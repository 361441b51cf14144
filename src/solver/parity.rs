//! Proofs without search: what a player gets by always answering on top of the opponent's disc.
//!
//! That strategy shares out the empty cells in advance. If the share of the player to move holds
//! no line, that player cannot win; if the follower's share holds one too, the follower does.

use super::bits::{self, BOARD, ODD_ROWS, UP};
use super::position::Position;
use crate::sys::lanes::Lanes;

/// One more than the score that the player who has just moved (the follower) is sure of, or 0 if
/// that is not even a draw. The player to move (the leader) must have no immediate win.
#[inline(always)]
pub fn guarantee<L: Lanes>(position: &Position<L>) -> L {
    let (playable, nothing) = (position.playable(), L::from(0));
    // With an odd number of cells left the follower would run out of answers, unless a threat
    // in an odd row closes one column early. In that column the rows change hands.
    let (mut leader_rows, mut can_follow) = (L::from(ODD_ROWS), L::from(1));
    if position.discs & 1 == 1 {
        can_follow = position.other_threats & ODD_ROWS & !playable;
        if can_follow.is_all_zero() {
            return nothing;
        }
        leader_rows = leader_rows ^ bits::columns_of(bits::lowest(can_follow));
    }

    // Playable cells in the follower's rows have no cell below to answer. They are even in
    // number, and the follower answers one with another. Of one such pair both outcomes are
    // tried; the rest are granted to the leader.
    let loose = playable & !leader_rows;
    let first = bits::lowest(loose);
    let share = position.empty() & leader_rows | loose;
    let found = can_follow.if_zero(nothing, outcome(position, share ^ first));
    if found.is_all_zero() {
        return nothing;
    }
    found.lesser(outcome(position, share ^ bits::lowest(loose ^ first)))
}

/// The guarantee when the leader gets the cells in `share`, and the follower the other empty ones.
#[inline(always)]
fn outcome<L: Lanes>(position: &Position<L>, share: L) -> L {
    let follower = position.own ^ share ^ BOARD;
    let in_play = bits::up_to(position.other_threats & follower);
    let leader = position.own | share & in_play;
    // A line comes too late if the follower has the same line lower down.
    let leader_lines = bits::line_starts(leader, UP)
        | bits::sideways!(|step| {
            bits::line_starts(leader, step) & bits::up_to(bits::line_starts(follower, step))
        });
    if leader_lines.if_zero(1.into(), 0.into()).is_all_zero() {
        return 0.into();
    }
    let follower_lines = bits::sideways!(|step| bits::line_starts(follower, step));
    let never_played = (in_play ^ BOARD).weigh(1);
    leader_lines.if_zero(follower_lines.if_zero(1.into(), (never_played >> 1) + 2), 0.into())
}
