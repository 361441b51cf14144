//! Terms as a client asks for them, one by one and in any order, and why they may be refused.

use super::agreed::{First, Terms};
use super::opening::Opening;
use super::time_control::TimeControl;
use crate::games::{Game, GameKind};
use crate::limits::{LONGEST_INCREMENT, LONGEST_TIME, SHORTEST_TIME};
use serde::{Deserialize, Serialize};
use serde::{Deserializer, Serializer, de};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermsError {
    UnreadableClock,
    UnreadableMoveLimit,
    UnreadableOpening,
    TwoTimeControls,
    TwoBeginners,
    TwoOpenings,
    TooLittleTime,
    TooMuchTime,
    IncrementTooLong,
    /// Counted from 1.
    IllegalMove(u8),
    OpeningEndsGame,
    /// The game's moves are thrown.
    NoOpenings,
}

/// It remembers the first fault, and `finish` reports it. Saying the same twice is none.
#[derive(Clone, Copy, Debug, Default)]
pub struct TermsDraft {
    time: TimeControl,
    is_casual: bool,
    first: First,
    opening: Opening,
    error: Option<TermsError>,
}

impl TermsDraft {
    pub fn set_clock(&mut self, base: Duration, increment: Duration) {
        let base_millis = self.millis_of(base);
        if increment > LONGEST_INCREMENT {
            self.fail(TermsError::IncrementTooLong);
        }
        let increment_millis = increment.as_millis() as u32;
        self.set_time(TimeControl::Clock { base_millis, increment_millis });
    }

    pub fn set_move_limit(&mut self, limit: Duration) {
        let millis = self.millis_of(limit);
        self.set_time(TimeControl::PerMove { millis });
    }

    pub fn set_casual(&mut self) {
        self.is_casual = true;
    }

    pub fn set_first(&mut self, first: First) {
        if changes(&mut self.first, first) {
            self.fail(TermsError::TwoBeginners);
        }
    }

    pub fn set_opening(&mut self, opening: Opening) {
        if changes(&mut self.opening, opening) {
            self.fail(TermsError::TwoOpenings);
        }
    }

    pub fn fail(&mut self, error: TermsError) {
        self.error.get_or_insert(error);
    }

    pub fn finish(self, game: GameKind) -> Result<Terms, TermsError> {
        let TermsDraft { time, is_casual, first, opening, error } = self;
        error.map_or(Ok(()), Err)?;
        if !opening.is_empty() {
            check_opening(game, opening)?;
        }
        Ok(Terms { game, time, rated: !is_casual && opening.is_empty(), first, opening })
    }

    fn set_time(&mut self, time: TimeControl) {
        if changes(&mut self.time, time) {
            self.fail(TermsError::TwoTimeControls);
        }
    }

    fn millis_of(&mut self, time: Duration) -> u32 {
        if time < SHORTEST_TIME {
            self.fail(TermsError::TooLittleTime);
        } else if time > LONGEST_TIME {
            self.fail(TermsError::TooMuchTime);
        }
        time.as_millis() as u32
    }
}

/// Sets a term, and tells whether it had been set to something else.
fn changes<T: Copy + Default + PartialEq>(term: &mut T, new: T) -> bool {
    let old = std::mem::replace(term, new);
    old != T::default() && old != new
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Terms::serialize(self, out)
    }
}

/// Wraps the derived code, so that no terms have an opening that cannot be played.
impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Terms, D::Error> {
        let terms = Terms::deserialize(input)?;
        let is_sound = terms.opening.is_empty() || check_opening(terms.game, terms.opening).is_ok();
        is_sound.then_some(terms).ok_or_else(|| de::Error::custom("an opening cannot be played"))
    }
}

fn check_opening(kind: GameKind, opening: Opening) -> Result<(), TermsError> {
    let start = Game::from_moves(kind, &[]).filter(|_| !kind.is_thrown());
    let mut game = start.ok_or(TermsError::NoOpenings)?;
    for (number, at) in (1..).zip(opening.moves()) {
        game.replay(at).map_err(|_| TermsError::IllegalMove(number))?;
        if game.outcome().is_some() {
            return Err(TermsError::OpeningEndsGame);
        }
    }
    Ok(())
}
