//! The dice race: first past the last square wins.

use super::rules::{Facts, LegalMoves, Played, Rules};
use super::{MoveError, Outcome, Seat};
use crate::limits::{DICE_TABLE_ROLLS, DICE_TABLE_SEATS, RACE_SEATS};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const FACES: RangeInclusive<u8> = 1..=6;
/// A track has at most 200 squares, so that a position past the goal still fits in a byte.
pub const TRACK_LENGTHS: RangeInclusive<u8> = 10..=200;

/// Whether a square still acts on a piece that has caught another there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatchRule {
    IgnoreSquare = 0,
    ApplySquare = 1,
}

/// The operator's choices for every race.
#[derive(Clone, Copy, Debug)]
pub struct RaceSettings {
    pub squares: u8,
    pub shuffled: bool,
    pub catch: CatchRule,
}

impl Default for RaceSettings {
    fn default() -> Self {
        RaceSettings { squares: 25, shuffled: true, catch: CatchRule::IgnoreSquare }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub square: u8,
    pub resting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    track: Vec<Square>,
    catch: CatchRule,
    pieces: ArrayVec<Option<Piece>, RACE_SEATS>,
    /// The seat to roll, or `None` in an open race, where anybody rolls at any time.
    turn: Option<Seat>,
    /// Each roll is a byte, with the seat above the die. A die of 0 is a player leaving. Open races
    /// keep no log.
    log: Vec<u8>,
    /// The number of rolls in an open race.
    unlogged: u32,
    outcome: Option<Outcome>,
}

impl Race {
    /// A race with no turns, which racers `join` at any time.
    pub fn open(settings: RaceSettings, rng: &mut fastrand::Rng) -> Race {
        let mut track: Vec<Square> = (0..settings.squares).map(fixed_square).collect();
        if settings.shuffled {
            rng.shuffle(&mut track[1..]);
        }
        Race::on_track(track, settings.catch)
    }

    /// Rebuilds an open race from its pieces and its count of `rolls`, unless they are impossible.
    pub fn resume(
        setup: &[u8],
        pieces: &[Option<Piece>],
        rolls: u32,
        outcome: Option<Outcome>,
    ) -> Option<Race> {
        let (start, pieces) = (Race::from_setup(0, setup)?, ArrayVec::try_from(pieces).ok()?);
        let goal = start.track.len();
        let fits = pieces.iter().flatten().all(|piece| usize::from(piece.square) <= goal);
        fits.then_some(Race { pieces, turn: None, unlogged: rolls, outcome, ..start })
    }

    /// Returns an open race with the pieces as they stand.
    pub(crate) fn position(&self) -> Race {
        let (track, pieces) = (self.track.clone(), self.pieces.clone());
        Race { track, pieces, turn: None, log: Vec::new(), unlogged: self.move_count(), ..*self }
    }

    fn on_track(track: Vec<Square>, catch: CatchRule) -> Race {
        let (pieces, log) = (ArrayVec::new(), Vec::new());
        Race { track, catch, pieces, turn: None, log, unlogged: 0, outcome: None }
    }

    /// Turns an empty race into one in which `seats` players roll in turn.
    pub fn in_turns(mut self, seats: usize) -> Race {
        self.pieces = std::iter::repeat_n(Some(Piece::default()), seats.min(RACE_SEATS)).collect();
        self.turn = Some(0);
        self.log.reserve(self.track.len() * seats);
        self
    }

    pub fn track(&self) -> &[Square] {
        &self.track
    }

    pub fn catch_rule(&self) -> CatchRule {
        self.catch
    }

    /// Returns each seat's piece, or `None` where a player has left.
    pub fn pieces(&self) -> &[Option<Piece>] {
        &self.pieces
    }

    pub fn piece(&self, seat: Seat) -> Option<Piece> {
        self.pieces.get(usize::from(seat)).copied().flatten()
    }

    pub fn roll(&mut self, seat: Seat, die: u8) -> Result<Roll, MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        let piece =
            self.piece(seat).filter(|_| FACES.contains(&die)).ok_or(MoveError::OutOfRange)?;
        let mut roll = Roll {
            seat,
            die,
            caught_on_landing: None,
            effect: Effect::Rested,
            square: piece.square,
            caught_after: None,
        };
        if !piece.resting {
            self.advance(&mut roll);
        }
        let resting = roll.effect == Effect::Landed(Square::Island);
        self.pieces[usize::from(seat)] = Some(Piece { square: roll.square, resting });
        self.end_turn(seat, die);
        if roll.effect == Effect::Finished {
            self.outcome = Some(Outcome::Won(seat));
        } else if self.log.len() >= DICE_TABLE_ROLLS {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(roll)
    }

    fn advance(&mut self, roll: &mut Roll) {
        let goal = self.track.len() as u8;
        roll.square += roll.die;
        if let Some(&square) = self.track.get(usize::from(roll.square)) {
            roll.caught_on_landing = self.catch_on(roll.square, roll.seat);
            let ignored = roll.caught_on_landing.is_some() && self.catch == CatchRule::IgnoreSquare;
            let acting = if ignored { Square::Plain } else { square };
            roll.effect = Effect::Landed(acting);
            match acting {
                Square::Jump => roll.square += roll.die,
                Square::Back => roll.square -= roll.die,
                Square::Plain | Square::Island => {}
            }
        }
        if roll.square >= goal {
            (roll.effect, roll.square) = (Effect::Finished, goal);
        } else {
            roll.caught_after = self.catch_on(roll.square, roll.seat);
        }
    }

    fn catch_on(&mut self, square: u8, catcher: Seat) -> Option<Seat> {
        let (seat, piece) = (0..).zip(&mut self.pieces).find(|(seat, piece)| {
            *seat != catcher && square != 0 && piece.is_some_and(|piece| piece.square == square)
        })?;
        *piece = Some(Piece::default());
        Some(seat)
    }

    fn end_turn(&mut self, seat: Seat, die: u8) {
        let Some(turn) = self.turn else {
            self.unlogged = self.unlogged.saturating_add(u32::from(die != 0));
            return;
        };
        self.log.push(seat << 4 | die);
        if turn == seat {
            let seats = self.pieces.len();
            let mut round = (1..=seats).map(|step| (usize::from(seat) + step) % seats);
            let next = round.find(|&next| self.pieces[next].is_some());
            self.turn = Some(next.map_or(seat, |next| next as Seat));
        }
    }
}

impl Rules for Race {
    type Settings = RaceSettings;

    const FACTS: Facts = Facts { id: "dice", most_seats: DICE_TABLE_SEATS, die: Some(FACES) };

    fn start(seats: usize, settings: RaceSettings, rng: &mut fastrand::Rng) -> Race {
        Race::open(settings, rng).in_turns(seats)
    }

    fn without_turns(settings: RaceSettings, rng: &mut fastrand::Rng) -> Option<Race> {
        Some(Race::open(settings, rng))
    }

    fn from_setup(seats: usize, setup: &[u8]) -> Option<Race> {
        let (&catch, squares) = setup.split_first()?;
        let catch = *[CatchRule::IgnoreSquare, CatchRule::ApplySquare].get(usize::from(catch))?;
        let track = squares.iter().map(|&code| Square::from_code(code));
        let length = u8::try_from(squares.len()).ok()?;
        let track = track.collect::<Option<_>>().filter(|_| TRACK_LENGTHS.contains(&length))?;
        Some(Race::on_track(track, catch).in_turns(seats))
    }

    /// The setup is the catch rule, followed by the squares.
    fn setup(&self) -> Vec<u8> {
        let squares = self.track.iter().map(|&square| square as u8);
        std::iter::once(self.catch as u8).chain(squares).collect()
    }

    fn to_move(&self) -> Option<Seat> {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn legal_moves(&self) -> LegalMoves {
        LegalMoves::new()
    }

    fn play(&mut self, seat: Seat, die: u8) -> Result<Played, MoveError> {
        self.roll(seat, die).map(Played::Rolled)
    }

    /// Puts a new piece on square 0 of an open race, unless every seat is taken.
    fn join(&mut self) -> Option<Seat> {
        if self.turn.is_some() {
            return None;
        }
        let seat = match self.pieces.iter().position(Option::is_none) {
            Some(vacant) => vacant,
            None => self.pieces.try_push(None).ok().map(|()| self.pieces.len() - 1)?,
        };
        self.pieces[seat] = Some(Piece::default());
        Some(seat as Seat)
    }

    fn leave(&mut self, seat: Seat) {
        if let Some(piece) = self.pieces.get_mut(usize::from(seat)) {
            *piece = None;
            self.end_turn(seat, 0);
        }
    }

    fn progress(&self, seat: Seat) -> Option<u8> {
        self.piece(seat).map(|piece| piece.square)
    }

    fn moves(&self) -> &[u8] {
        &self.log
    }

    fn move_count(&self) -> u32 {
        self.log.len() as u32 + self.unlogged
    }

    fn replay(&mut self, stored: u8) -> Result<Played, MoveError> {
        let (seat, die) = (stored >> 4, stored & 0xf);
        // A die of 0 for a seat with no piece is refused as a roll.
        if die == 0 && self.piece(seat).is_some() {
            self.leave(seat);
            return Ok(Played::Left { seat });
        }
        self.play(seat, die)
    }
}

fn fixed_square(number: u8) -> Square {
    match number {
        0 => Square::Plain,
        _ if number.is_multiple_of(3) => Square::Jump,
        _ if number.is_multiple_of(4) => Square::Back,
        _ if number.is_multiple_of(5) => Square::Island,
        _ => Square::Plain,
    }
}

/// A square of the track. Stored games use these numbers in their setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Square {
    Plain = 0,
    Jump = 1,
    Back = 2,
    Island = 3,
}

impl Square {
    pub fn from_code(code: u8) -> Option<Square> {
        [Square::Plain, Square::Jump, Square::Back, Square::Island].get(usize::from(code)).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// The piece sat out this roll on its island.
    Rested,
    /// The piece moved, and this square acted. An ignored square counts as plain.
    Landed(Square),
    /// The piece passed the last square.
    Finished,
}

/// All that one roll did, in the order in which it is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub seat: Seat,
    pub die: u8,
    /// The seat that was caught where the die led, before the square acted.
    pub caught_on_landing: Option<Seat>,
    pub effect: Effect,
    /// Where the piece ends up; the track's length once it has finished.
    pub square: u8,
    /// The seat that was caught where a Jump or Back led.
    pub caught_after: Option<Seat>,
}
