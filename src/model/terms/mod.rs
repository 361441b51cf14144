//! The terms that players agree to before a game: asked for, matched, and applied during play.

#[cfg(test)]
mod tests;

use crate::games::{Game, GameKind, Seat};
use crate::limits::{LONGEST_INCREMENT, LONGEST_TIME, OPENING_MOVES, SHORTEST_TIME};
use crate::model::tournament_game::TournamentGame;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::{SmallVec, smallvec};
use std::fmt;
use std::time::Duration;

/// The terms of a game, as one player sees them. What a client asks for goes through `TermsDraft`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Terms {
    pub game: GameKind,
    pub time: TimeControl,
    /// A game with an opening is never rated. Only a game between two accounts changes ratings.
    pub rated: bool,
    pub first: First,
    pub opening: Opening,
}

const _: () = assert!(size_of::<Terms>() <= 40);

/// Who gets the first seat, and with it the first move of the opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum First {
    #[default]
    Any,
    Me,
    You,
    Random,
    /// The player takes the side that is to move after the opening, and the computer the other. A
    /// rematch keeps those sides, and the game is not stored.
    Practice,
}

impl Terms {
    /// What a player gets who asks for nothing but the game.
    pub fn standard(game: GameKind) -> Terms {
        let (time, first, opening) = Default::default();
        Terms { game, time, rated: true, first, opening }
    }

    pub fn is_standard(&self) -> bool {
        *self == Terms::standard(self.game)
    }

    /// Returns the same terms, seen from the other side of the table.
    pub fn for_opponent(self) -> Terms {
        let first = match self.first {
            First::Me => First::You,
            First::You => First::Me,
            either @ (First::Any | First::Random | First::Practice) => either,
        };
        Terms { first, ..self }
    }

    /// Returns the terms that satisfy both players, if any do, seen from this side.
    pub fn agree(self, theirs: Terms) -> Option<Terms> {
        let theirs = theirs.for_opponent();
        let first = match (self.first, theirs.first) {
            (first, First::Any) | (First::Any, first) => first,
            (mine, theirs) => (mine == theirs).then_some(mine)?,
        };
        Some(Terms { first, ..self }).filter(|&mine| mine == Terms { first, ..theirs })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TimeControl {
    /// The limit per move that the operator has set, if any.
    #[default]
    Standard,
    PerMove {
        millis: u32,
    },
    /// Each player has `base_millis` for the whole game, and gains the increment by moving.
    Clock {
        base_millis: u32,
        increment_millis: u32,
    },
}

impl TimeControl {
    /// The time for the first move. `standard` is the operator's limit.
    pub fn allowance(self, standard: Option<Duration>) -> Option<Duration> {
        match self {
            TimeControl::Standard => standard,
            TimeControl::PerMove { millis } | TimeControl::Clock { base_millis: millis, .. } => {
                Some(Duration::from_millis(millis.into()))
            }
        }
    }
}

/// Moves that are made before a game begins. Two fit a byte, so that terms are cheap to copy.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Vec<u8>", into = "Vec<u8>")]
pub struct Opening {
    pairs: [u8; OPENING_MOVES.div_ceil(2)],
    length: u8,
}

/// No board has a place with this number, so it can stand for all higher ones.
const NO_PLACE: u8 = 0xf;

impl Opening {
    /// A move beyond the capacity is dropped. The game is over by then, so the opening is refused.
    pub fn push(&mut self, at: u8) {
        if let Some(pair) = self.pairs.get_mut(usize::from(self.length / 2)) {
            *pair |= at.min(NO_PLACE) << (self.length % 2 * 4);
            self.length += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.length.into()
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn moves(self) -> impl Iterator<Item = u8> {
        self.pairs.into_iter().flat_map(|pair| [pair & 0xf, pair >> 4]).take(self.len())
    }
}

impl FromIterator<u8> for Opening {
    fn from_iter<I: IntoIterator<Item = u8>>(moves: I) -> Opening {
        let mut opening = Opening::default();
        moves.into_iter().for_each(|at| opening.push(at));
        opening
    }
}

impl From<Vec<u8>> for Opening {
    fn from(moves: Vec<u8>) -> Opening {
        moves.into_iter().collect()
    }
}

impl From<Opening> for Vec<u8> {
    fn from(opening: Opening) -> Vec<u8> {
        opening.moves().collect()
    }
}

/// Writes an opening as it is typed, such as `4453`.
impl fmt::Display for Opening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|at| write!(out, "{at}"))
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.moves()).finish()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermsError {
    UnreadableClock,
    RefusedMoveLimit,
    UnreadableOpening,
    TwoTimeControls,
    TwoBeginners,
    TwoOpenings,
    TooLittleTime,
    TooMuchTime,
    IncrementTooLong,
    /// The opening's move with this number, counted from 1, is illegal.
    IllegalMove(u8),
    OpeningEndsGame,
    /// The game has no openings, because dice decide its moves.
    NoOpenings,
}

/// Terms as a client asks for them, one by one and in any order. A draft remembers the first error,
/// which `finish` reports. Setting a term twice to the same value is no error.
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

/// The terms of a game under way, and the time that its moves have taken. The running time is the
/// table's deadline, and is booked here only when a turn ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TermsInPlay {
    pub terms: Terms,
    /// The milliseconds on each seat's clock when this turn began. It is empty without clocks.
    pub clocks: SmallVec<[u32; 2]>,
    /// The milliseconds of each move after the opening, if the game has clocks, or is timed
    /// and will be stored.
    pub times: Option<Vec<u32>>,
    pub tournament: Option<Box<TournamentGame>>,
}

impl TermsInPlay {
    pub fn new(terms: Terms, seats: usize, is_stored: bool) -> TermsInPlay {
        let clocks = match terms.time {
            TimeControl::Clock { base_millis, .. } => smallvec![base_millis; seats],
            TimeControl::Standard | TimeControl::PerMove { .. } => SmallVec::new(),
        };
        let keeps_times = !clocks.is_empty() || is_stored && terms.time != TimeControl::Standard;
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

    /// Books a move that the seat made with the time `left` on its clock.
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

    /// Sets both clocks back to before the last `moves`, of which `last_mover` has made the last.
    pub fn take_back(&mut self, moves: usize, last_mover: Seat) {
        let increment = match self.terms.time {
            TimeControl::Clock { increment_millis, .. } => increment_millis,
            TimeControl::Standard | TimeControl::PerMove { .. } => 0,
        };
        for seat in [last_mover, last_mover ^ 1].into_iter().cycle().take(moves) {
            let taken = self.times.as_mut().and_then(Vec::pop);
            if let Some((taken, clock)) = taken.zip(self.clocks.get_mut(usize::from(seat))) {
                *clock = clock.saturating_add(taken).saturating_sub(increment);
            }
        }
    }
}

fn millis(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}
