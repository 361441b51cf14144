//! What the store records: finished games, and lines of the talk log.

use super::ids::AccountId;
use super::name::Name;
use super::terms::{TermsInPlay, TimeControl};
use super::tournament_game::TournamentGame;
use super::with_ids::with_ids;
use crate::games::{Game, GameKind, Outcome, Played, Seat};
use serde::{Deserialize, Serialize};

/// A finished game. `Rating` is `()` only in the job that saves it, which has no room for ratings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord<Rating = Option<RatingChange>> {
    pub game: GameKind,
    pub seats: Vec<RecordedSeat<Rating>>,
    /// The setup and the moves are as `Game::setup` and `Game::moves` give them.
    pub setup: Vec<u8>,
    pub moves: Vec<u8>,
    /// When a seat has won, every other has lost. In a draw, those who `left` have lost.
    pub outcome: Outcome,
    pub ending: Ending,
    pub ended_unix_seconds: u64,
    pub terms: RecordedTerms,
}

/// The default is a game on standard terms.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecordedTerms {
    pub time: TimeControl,
    pub casual: bool,
    /// The game's moves begin with these.
    pub opening: Vec<u8>,
    /// The milliseconds of each later move, unless the time is standard.
    pub times: Vec<u32>,
    /// This is set on the way to the store, which then writes the tournament's result too.
    pub tournament: Option<Box<TournamentGame>>,
}

impl From<&TermsInPlay> for RecordedTerms {
    fn from(TermsInPlay { terms, times, tournament, .. }: &TermsInPlay) -> RecordedTerms {
        let (opening, times) = (terms.opening.moves().collect(), times.clone().unwrap_or_default());
        RecordedTerms {
            time: terms.time,
            casual: !terms.rated,
            opening,
            times,
            tournament: tournament.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedSeat<Rating = Option<RatingChange>> {
    pub name: Name,
    /// The account is `None` for a guest or the computer.
    pub account: Option<AccountId>,
    /// The computer's level, which games from store version 1 lack.
    pub level: Option<u8>,
    /// The player gave up the seat before the end.
    pub left: bool,
    /// The store fills this in, if it rates the game.
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    /// The new rating is still uncertain.
    pub provisional: bool,
}

with_ids! {
    /// What brought a game, or one player's part in it, to an end.
    #[derive(Serialize, Deserialize)]
    pub enum Ending {
        /// The rules ended the game, by a line, a full board or the goal.
        Played = "played",
        Resigned = "resigned",
        /// The player typed `exit`, or was removed by the operator.
        Left = "left",
        Disconnected = "disconnected",
        TimedOut = "timed_out",
        /// The players agreed on a draw.
        Agreed = "agreed",
        /// The game was called off before both had moved. It counts for nobody, and is not stored.
        Aborted = "aborted",
        /// The game was adjourned, and not everybody came back. It is stored as a draw that counts
        /// for nobody.
        Abandoned = "abandoned",
    }
}

impl<Rating> GameRecord<Rating> {
    /// Returns the same record, with `rating` on every seat.
    pub fn with_ratings<New: Copy>(self, rating: New) -> GameRecord<New> {
        let GameRecord { game, seats, setup, moves, outcome, ending, ended_unix_seconds, terms } =
            self;
        let seat = |RecordedSeat { name, account, level, left, .. }| RecordedSeat {
            name,
            account,
            level,
            left,
            rating,
        };
        let seats = seats.into_iter().map(seat).collect();
        GameRecord { game, seats, setup, moves, outcome, ending, ended_unix_seconds, terms }
    }
}

impl GameRecord {
    /// Rating needs two accounts and a move from each, as a game given up at once shows no skill.
    pub fn should_be_rated(&self) -> bool {
        let [first, second] = &self.seats[..] else { return false };
        first.account.zip(second.account).is_some_and(|(one, other)| one != other)
            && !self.terms.casual
            && self.has_moved(0)
            && self.has_moved(1)
    }

    fn has_moved(&self, mover: Seat) -> bool {
        let Some(mut game) = Game::from_setup(self.game, self.seats.len(), &self.setup) else {
            return false;
        };
        self.moves.iter().map_while(|&stored| game.replay(stored).ok()).any(|step| match step {
            Played::Placed { seat, .. } => seat == mover,
            Played::Rolled(roll) => roll.seat == mover,
            Played::Left { .. } => false,
        })
    }
}

#[cfg(test)]
impl RecordedSeat {
    /// A guest who has stayed to the end.
    pub fn guest(name: Name) -> RecordedSeat {
        RecordedSeat { name, account: None, level: None, left: false, rating: None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedLine {
    pub unix_seconds: u64,
    pub from: Name,
    pub to: Option<Name>,
    /// For a line without `to`, this says that it was said at a table, and not in the lobby.
    pub is_at_table: bool,
    pub text: String,
}
