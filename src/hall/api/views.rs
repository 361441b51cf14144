//! Players, games and counts, as the hall shows them.

use super::{Offers, Refusal};
use crate::games::{Game, GameKind, Outcome, Played, Seat};
use crate::limits::RACE_SEATS;
use crate::model::{Ending, Name, Page, Participant, PlayerId, Score, Terms, TermsInPlay};
use crate::model::{Lapse, TournamentGame};
use crate::tournament::State;
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// The rows on one page of a list.
#[derive(Debug)]
pub struct Paged<'a, Row> {
    pub rows: &'a [Row],
    pub page: Page,
}

impl<'a, Row> Paged<'a, Row> {
    pub fn of(all: &'a [Row], number: u32, per_page: usize) -> Result<Self, Refusal> {
        let page = Page::of(number, all.len() as u32, per_page);
        let rest = &all[page.rows_before(per_page).ok_or(Refusal::NoSuchPage)? as usize..];
        Ok(Paged { rows: &rest[..per_page.min(rest.len())], page })
    }
}

#[derive(Clone, Debug)]
pub struct PlayerRow {
    /// Counts the connections since the server started.
    pub number: u32,
    pub name: Name,
    pub status: Status,
    /// The terms of a waiting player, as an opponent would get them, or `None` if they are
    /// standard.
    pub terms: Option<Terms>,
    pub score: Score,
    pub registered: bool,
    pub is_organizer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Online,
    Waiting(GameKind),
    Playing(GameKind),
}

#[derive(Clone, Debug)]
pub struct GameRow {
    pub game: GameKind,
    /// The names of all who are still playing, the computer included.
    pub names: Vec<Name>,
    pub moves: u32,
    pub watchers: u32,
}

/// The lobby at a glance. Its size does not depend on how many are in it.
#[derive(Clone, Debug, Default)]
pub struct LobbySummary {
    pub players_online: usize,
    pub games_running: usize,
    /// Some of the players, with the waiting ones first.
    pub players: Vec<PlayerRow>,
    pub games: Vec<GameRow>,
    /// The newest tournament that is open, or else the newest that is under way.
    pub tournament: Option<(Name, State)>,
}

/// A game as one client sees it.
#[derive(Clone, Copy, Debug)]
pub struct TableView<'a> {
    pub game: &'a Game,
    /// The participants by seat.
    pub participants: &'a [Participant],
    /// The client's own seat, or `None` for a watcher.
    pub you: Option<Seat>,
    /// The seat to move. It is `None` in an open race, and once the game is over.
    pub to_move: Option<Seat>,
    pub last: Option<Played>,
    /// Why the player left, if `last` is a player leaving.
    pub left_by: Option<Ending>,
    /// After a restart, nobody can move until all are back.
    pub adjourned: bool,
    /// The time for the move that is due, or `None` without a limit.
    pub time_left: Option<Duration>,
    pub rated: bool,
    pub offers: Offers,
    /// The game's terms, or `None` if they are standard.
    pub terms: Option<&'a TermsInPlay>,
}

impl<'a> TableView<'a> {
    /// A position of a game that is over, as a watcher would have seen it.
    pub fn of_past(game: &'a Game, participants: &'a [Participant], last: Option<Played>) -> Self {
        TableView {
            game,
            participants,
            you: None,
            to_move: None,
            last,
            left_by: None,
            adjourned: false,
            time_left: None,
            terms: None,
            rated: false,
            offers: Offers::default(),
        }
    }

    pub fn tournament(&self) -> Option<&'a TournamentGame> {
        self.terms?.tournament.as_deref()
    }

    pub fn is_my_turn(&self) -> bool {
        self.you.is_some() && self.you == self.to_move && !self.adjourned
    }

    /// The time on a seat's clock, in a game that has clocks.
    pub fn clock(&self, seat: Seat) -> Option<Duration> {
        let &stopped = self.terms?.clocks.get(usize::from(seat))?;
        let running = self.time_left.filter(|_| self.to_move == Some(seat));
        running.or(Some(Duration::from_millis(stopped.into())))
    }

    /// The time on each clock, by seat.
    pub fn clocks(&self) -> impl Iterator<Item = Duration> {
        (0..).map_while(|seat| self.clock(seat))
    }

    /// Whether the game has ended only for now, since its tournament has adjourned it.
    pub fn is_set_aside(&self) -> bool {
        self.tournament().is_some_and(|game| game.lapse == Some(Lapse::Adjourned))
    }

    /// What has brought the game to this end.
    pub fn ending(&self, end: End) -> Ending {
        match (end.forfeit, end.outcome, self.game.outcome()) {
            (Some((_, ending)), ..) => ending,
            (None, Some(Outcome::Draw), None) => Ending::Agreed,
            _ => Ending::Played,
        }
    }

    /// Whether the game ends with places, and not just with a winner.
    pub fn has_places(&self, end: End) -> bool {
        self.participants.len() > 2 && end.outcome.and_then(Outcome::winner).is_some()
    }

    /// A seat's place, counted from 1. Players who have got equally far share a place, and one who
    /// has dropped out has none.
    pub fn place(&self, end: End, seat: Seat) -> Option<u8> {
        let is_in = |seat| end.forfeit.is_none_or(|(out, _)| out != seat);
        let progress = |seat| self.game.progress(seat).filter(|_| is_in(seat));
        let own = progress(seat).filter(|_| self.has_places(end))?;
        let seats = 0..self.participants.len() as Seat;
        Some(1 + seats.filter(|&other| progress(other) > Some(own)).count() as u8)
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.participants
            .get(usize::from(seat))
            .map(|participant| participant.name.clone())
            .unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    /// The outcome is `None` if nobody has won or drawn: the recipient has dropped out of a race
    /// that goes on, all have left an open race, or the computer has failed.
    pub outcome: Option<Outcome>,
    /// Who gave up the game, and how; `None` if it was played out or the computer has failed.
    pub forfeit: Option<(Seat, Ending)>,
    /// The recipient can vote for a rematch.
    #[serde(skip)]
    pub rematch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Lost,
    Drawn,
    /// The game does not count.
    Void,
}

impl End {
    pub fn aborted_by(&self) -> Option<Seat> {
        self.forfeit.filter(|&(_, how)| how == Ending::Aborted).map(|(seat, _)| seat)
    }

    pub fn is_abandoned(&self) -> bool {
        self.forfeit.is_some_and(|(_, how)| how == Ending::Abandoned)
    }

    pub fn fate(&self, seat: Seat) -> Fate {
        match self.outcome {
            Some(Outcome::Won(winner)) if winner == seat => Fate::Won,
            Some(Outcome::Won(_)) => Fate::Lost,
            Some(Outcome::Draw) => Fate::Drawn,
            None if self.aborted_by().is_some() || self.is_abandoned() => Fate::Void,
            None if self.forfeit.is_some_and(|(loser, _)| loser == seat) => Fate::Lost,
            None => Fate::Void,
        }
    }
}

/// Everybody at a table.
#[derive(Clone, Debug, Default)]
pub struct Company<'a> {
    pub players: ArrayVec<PlayerId, RACE_SEATS>,
    pub watchers: Option<&'a VecDeque<PlayerId>>,
    /// A rated game is under way, so its players must not hear the watchers.
    pub is_rated: bool,
}

/// An invitation or a challenge, as one of its two players sees it.
#[derive(Debug)]
pub struct Proposal {
    pub other: Name,
    pub terms: Terms,
    /// The game would be rated: the terms allow it, and both players have an account.
    pub is_rated: bool,
    /// The seconds left for the answer.
    pub seconds: u32,
}

/// Totals since the server started.
#[derive(Debug, Default)]
pub struct Counters {
    pub moves: u64,
    pub games_started: u64,
    pub games_ended: u64,
    pub wrong_organizer_passwords: u64,
    /// The number of refusals by `Refusal::code`.
    pub refusals: BTreeMap<String, u64>,
}

impl Counters {
    pub fn count_refusal(&mut self, refusal: Refusal) {
        match self.refusals.get_mut(refusal.code()) {
            Some(count) => *count += 1,
            None => drop(self.refusals.insert(refusal.code().into(), 1)),
        }
    }
}

/// How many players, accounts and games there are now.
#[derive(Debug, Default)]
pub struct Census {
    pub online: usize,
    pub waiting: usize,
    pub playing: usize,
    pub accounts: usize,
    /// The running games of each kind, in the order of `GameKind::ALL`.
    pub games: [usize; GameKind::ALL.len()],
}
