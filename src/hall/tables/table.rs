//! One game under way.

use crate::games::{Game, Played, Seat};
use crate::hall::api::{Company, End, GameRow, Offers, TableView};
use crate::model::{Ending, Instant, Occupant, Participant, PlayerId, TermsInPlay};
use smallvec::SmallVec;
use std::collections::VecDeque;
use std::time::Duration;

#[derive(Debug)]
pub struct Table {
    /// The game's terms, or `None` if they are standard.
    pub terms: Option<Box<TermsInPlay>>,
    pub game: Game,
    /// The participants by seat. Two fit in place, so that a game of two needs no memory of its
    /// own.
    pub participants: SmallVec<[Participant; 2]>,
    pub last: Option<Played>,
    /// Why the latest player to leave has left.
    pub left_by: Option<Ending>,
    /// The latest change to the game was a takeback.
    pub took_back: bool,
    /// A player has asked for a hint, or taken a move back.
    pub is_aided: bool,
    pub offers: Offers,
    /// The moment at which the player to move loses on time.
    pub deadline: Option<Instant>,
    /// The table outlasts its game until all watchers have heard of the end.
    pub is_over: bool,
    pub is_adjourned: bool,
    pub on_disk: OnDisk,
    pub audience: Option<Box<Audience>>,
}

/// The state of a game's checkpoint. It is kept on the table, so that a move looks nothing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDisk {
    /// The game has no checkpoint, because one of its players could not come back to it.
    Never,
    Behind,
    /// The checkpoint is up to date, or will be with the batch that is on its way.
    Current,
}

#[derive(Debug, Default)]
pub struct Audience {
    /// Whoever has been told goes to the back, so all get their turn however fast the game is.
    pub watchers: VecDeque<PlayerId>,
    /// How many watchers at the front have not seen the latest move.
    pub behind: usize,
    pub end: Option<End>,
    /// The table is in `Tables::crowded`.
    pub queued: bool,
}

impl Audience {
    pub fn has_news(&self) -> bool {
        self.behind > 0 || self.end.is_some()
    }
}

impl Table {
    pub fn new(game: Game, participants: SmallVec<[Participant; 2]>) -> Table {
        Table {
            terms: None,
            took_back: false,
            is_aided: false,
            offers: Offers::default(),
            game,
            participants,
            last: None,
            left_by: None,
            deadline: None,
            is_over: false,
            is_adjourned: false,
            on_disk: OnDisk::Never,
            audience: None,
        }
    }

    #[inline]
    pub fn view(&self, you: Option<Seat>, now: Instant) -> TableView<'_> {
        TableView {
            game: &self.game,
            participants: &self.participants,
            you,
            to_move: self.to_move(),
            last: self.last,
            left_by: self.left_by,
            adjourned: self.is_adjourned,
            time_left: self.time_left(now),
            rated: self.is_rated(),
            offers: self.offers,
            terms: self.terms.as_deref(),
        }
    }

    /// A copy of the game, marked as over, for a player who is no longer in it.
    pub fn finished_copy(&self) -> Table {
        let without_times = |it: &TermsInPlay| TermsInPlay { times: None, ..it.clone() };
        let terms = self.terms.as_deref().map(without_times).map(Box::new);
        let table = Table::new(self.game.clone(), self.participants.clone());
        Table { terms, last: self.last, is_over: true, ..table }
    }

    pub fn row(&self) -> GameRow {
        GameRow {
            game: self.game.kind(),
            names: self.taken_seats().map(|seat| self.at(seat).name.clone()).collect(),
            moves: self.game.move_count(),
            watchers: self.watchers().len() as u32,
        }
    }

    pub fn company(&self) -> Company<'_> {
        Company {
            players: self.players().filter(|_| !self.is_over).map(|(_, id)| id).collect(),
            watchers: Some(self.watchers()),
            is_rated: self.is_rated() && !self.is_over,
        }
    }

    pub fn is_rated(&self) -> bool {
        let are_accounts = |both: &[Participant]| both.iter().all(|it| it.account.is_some());
        self.terms.as_ref().is_none_or(|it| it.terms.rated)
            && self.participants.len() == 2
            && are_accounts(&self.participants)
    }

    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        self.deadline.map(|deadline| now.until(deadline))
    }

    pub fn at(&self, seat: Seat) -> &Participant {
        &self.participants[usize::from(seat)]
    }

    /// Empties a seat, and returns its former occupant.
    pub fn vacate(&mut self, seat: Seat) -> Occupant {
        std::mem::replace(&mut self.participants[usize::from(seat)].occupant, Occupant::Gone)
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.game.to_move().filter(|_| !self.is_over)
    }

    pub fn mover(&self) -> Option<(Seat, Occupant)> {
        self.to_move().map(|seat| (seat, self.at(seat).occupant))
    }

    pub fn has_turns(&self) -> bool {
        self.game.to_move().is_some()
    }

    pub fn has_computer(&self) -> bool {
        self.participants.iter().any(|it| matches!(it.occupant, Occupant::Computer { .. }))
    }

    /// The seats that have not been given up, the computer's included.
    pub fn taken_seats(&self) -> impl Iterator<Item = Seat> {
        let seats = (0..).zip(&self.participants);
        seats.filter(|(_, it)| it.occupant != Occupant::Gone).map(|(seat, _)| seat)
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        (0..).zip(&self.participants).filter_map(|(seat, it)| Some((seat, it.occupant.player()?)))
    }

    pub fn watchers(&self) -> &VecDeque<PlayerId> {
        static NOBODY: VecDeque<PlayerId> = VecDeque::new();
        self.audience.as_ref().map_or(&NOBODY, |audience| &audience.watchers)
    }
}
