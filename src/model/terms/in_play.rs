//! The terms of a game under way, and the time that its moves have taken.

use super::agreed::Terms;
use super::time_control::TimeControl;
use crate::games::Seat;
use crate::limits::OPENING_MOVES;
use crate::model::tournament_game::TournamentGame;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};
use std::time::Duration;

/// It holds no running time: that is the table's deadline, and is booked here when a turn ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TermsInPlay {
    pub terms: Terms,
    /// By seat: the milliseconds on each clock when this turn began. Empty without clocks.
    pub clocks: SmallVec<[u32; 2]>,
    /// The milliseconds of each move after the opening, if the game is timed and will be stored.
    pub times: Option<Vec<u32>>,
    pub tournament: Option<Box<TournamentGame>>,
}

impl TermsInPlay {
    pub fn new(terms: Terms, seats: usize, is_stored: bool) -> TermsInPlay {
        let clocks = match terms.time {
            TimeControl::Clock { base_millis, .. } => smallvec![base_millis; seats],
            TimeControl::Standard | TimeControl::PerMove { .. } => SmallVec::new(),
        };
        let keeps_times = is_stored && terms.time != TimeControl::Standard;
        let times = keeps_times.then(|| Vec::with_capacity(OPENING_MOVES));
        TermsInPlay { terms, clocks, times, tournament: None }
    }

    /// The time for a turn of this seat; `None` if the operator's limit applies.
    pub fn allowance(&self, seat: Seat) -> Option<Duration> {
        let clock = self.clocks.get(usize::from(seat));
        clock
            .map(|&millis| Duration::from_millis(millis.into()))
            .or(self.terms.time.allowance(None))
    }

    /// The seat has moved with so much time `left`.
    pub fn book_move(&mut self, seat: Seat, left: Duration) {
        self.book_time(self.allowance(seat).unwrap_or_default().saturating_sub(left));
        if let TimeControl::Clock { increment_millis, .. } = self.terms.time {
            self.set_clock(seat, left + Duration::from_millis(increment_millis.into()));
        }
    }

    pub fn book_time(&mut self, taken: Duration) {
        if let Some(times) = &mut self.times {
            times.push(millis(taken));
        }
    }

    pub fn set_clock(&mut self, seat: Seat, left: Duration) {
        if let Some(clock) = self.clocks.get_mut(usize::from(seat)) {
            *clock = millis(left);
        }
    }

    /// The time that the moves took stays spent.
    pub fn take_back(&mut self, moves: usize) {
        if let Some(times) = &mut self.times {
            times.truncate(times.len().saturating_sub(moves));
        }
    }
}

fn millis(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}
