//! Two entrants who meet, and the results of their games.

use super::options::{Format, Options};
use crate::games::Outcome;
use crate::limits::KNOCKOUT_EXTRA_GAMES;
use crate::model::{Ending, GameNumber, Lapse, TournamentGame, with_ids};
use crate::snapshot::as_text;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

/// An index into a tournament's list of entrants. That list and the list of pairings only grow.
pub type EntrantId = u16;
pub type PairingId = u32;

/// A score, counted in quarter points, the least that Sonneborn-Berger can give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(u64);

impl Points {
    pub fn from_halves(halves: u32) -> Points {
        Points(2 * u64::from(halves))
    }

    /// Multiplies two scores, each of whole or half points.
    pub fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / 4)
    }

    pub fn halves(self) -> u32 {
        (self.0 / 2) as u32
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / 4.0
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::default(), Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.0 / 4, ["", ".25", ".5", ".75"][(self.0 % 4) as usize])
    }
}

with_ids! {
    /// Why a game has its result.
    pub enum Reason {
        Played = "played",
        Agreed = "agreed",
        Resigned = "resigned",
        Left = "left",
        Disconnected = "disconnected",
        TimedOut = "timed_out",
        IllegalMoves = "illegal_moves",
        /// An organizer has set the result. It counts as played.
        Corrected = "corrected",
        Bye = "bye",
        NoShow = "no_show",
        Withdrawn = "withdrawn",
    }
}
as_text!(Reason);

impl Reason {
    pub fn is_played(self) -> bool {
        !matches!(self, Reason::Bye | Reason::NoShow | Reason::Withdrawn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// Half points, for the pairing's `first` and `second`. If neither has come, both get none.
    pub halves: [u8; 2],
    pub reason: Reason,
    /// The game's number in the store, once it is saved.
    pub number: Option<GameNumber>,
}

impl GameResult {
    pub fn unplayed(halves: [u8; 2], reason: Reason) -> GameResult {
        GameResult { halves, reason, number: None }
    }

    pub fn of(game: &TournamentGame, outcome: Outcome, ending: Ending) -> GameResult {
        let halves = match outcome {
            Outcome::Won(seat) if seat == game.index % 2 => [2, 0],
            Outcome::Won(_) => [0, 2],
            Outcome::Draw => [1, 1],
        };
        let reason = match (ending, game.lapse) {
            (_, Some(Lapse::IllegalMoves)) => Reason::IllegalMoves,
            (Ending::Disconnected, _) | (_, Some(Lapse::Away)) => Reason::Disconnected,
            (_, Some(Lapse::Adjourned)) => Reason::Played,
            (Ending::Played | Ending::Aborted | Ending::Abandoned, None) => Reason::Played,
            (Ending::Agreed, None) => Reason::Agreed,
            (Ending::Resigned, None) => Reason::Resigned,
            (Ending::Left, None) => Reason::Left,
            (Ending::TimedOut, None) => Reason::TimedOut,
        };
        GameResult { halves, reason, number: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// The round, counted from 1. In an arena it is one more than either entrant's last.
    pub round: u32,
    /// The entrant who begins the first game.
    pub first: EntrantId,
    /// The opponent, or `None` for a bye.
    pub second: Option<EntrantId>,
    pub games: Vec<GameResult>,
}

impl Pairing {
    pub fn new(round: u32, [first, second]: [EntrantId; 2]) -> Pairing {
        Pairing { round, first, second: Some(second), games: Vec::new() }
    }

    /// Makes a bye. In a Swiss it is worth winning every game; in a knockout it only leads to the
    /// next round.
    pub fn bye(round: u32, first: EntrantId, options: &Options) -> Pairing {
        let (halves, games) =
            if options.format == Format::Swiss { (2, options.games) } else { (0, 1) };
        let games = vec![GameResult::unplayed([halves, 0], Reason::Bye); games.into()];
        Pairing { round, first, second: None, games }
    }

    pub fn both(&self) -> Option<[EntrantId; 2]> {
        Some([self.first, self.second?])
    }

    /// Each entrant, with their place in `GameResult::halves`.
    pub fn sides(&self) -> impl Iterator<Item = (usize, EntrantId)> + use<> {
        [self.first].into_iter().chain(self.second).enumerate()
    }

    pub fn side_of(&self, entrant: EntrantId) -> Option<usize> {
        self.sides().find(|&(_, it)| it == entrant).map(|(side, _)| side)
    }

    pub fn opponent_of(&self, entrant: EntrantId) -> Option<EntrantId> {
        if entrant == self.first { self.second } else { Some(self.first) }
    }

    pub fn winner_of(&self, game: &GameResult) -> Option<EntrantId> {
        self.sides().find(|&(side, _)| game.halves[side] == 2).map(|(_, entrant)| entrant)
    }

    pub fn points(&self, side: usize) -> Points {
        Points::from_halves(self.games.iter().map(|game| u32::from(game.halves[side])).sum())
    }

    pub fn was_played(&self) -> bool {
        self.games.iter().any(|game| game.reason.is_played())
    }

    pub fn are_both_gone(&self) -> bool {
        self.second.is_some() && self.games.last().is_some_and(|game| game.halves == [0, 0])
    }

    pub fn is_complete(&self, options: &Options) -> bool {
        let Some(extra) = self.games.len().checked_sub(options.games.into()) else {
            return self.second.is_none();
        };
        if options.format != Format::Knockout || self.second.is_none() {
            return true;
        }
        let is_opening_half_played = options.openings > 0 && extra % 2 == 1;
        self.are_both_gone()
            || extra >= KNOCKOUT_EXTRA_GAMES
            || self.points(0) != self.points(1) && !is_opening_half_played
    }

    /// The games that are still to be played go to whoever is not at fault.
    pub fn forfeit(&mut self, is_at_fault: [bool; 2], reason: Reason, options: &Options) {
        let halves = is_at_fault.map(|is_at_fault| if is_at_fault { 0 } else { 2 });
        while !self.is_complete(options) {
            self.games.push(GameResult::unplayed(halves, reason));
        }
    }

    /// Gives every game this result, played or not.
    pub fn correct(&mut self, halves: [u8; 2], options: &Options) {
        let corrected = GameResult::unplayed(halves, Reason::Corrected);
        self.games.resize(self.games.len().max(options.games.into()), corrected);
        for game in self.games.iter_mut().filter(|game| game.halves != halves) {
            *game = GameResult { number: game.number, ..corrected };
        }
        while !self.is_complete(options) {
            self.games.push(corrected);
        }
    }
}
