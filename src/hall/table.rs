//! A game under way, with its chairs, its clock and its watchers.

use super::{Chair, End, Moment, Occupant, PlayerId, TableView};
use crate::agenda::Millis;
use crate::games::{Game, Played, Seat};
use smallvec::SmallVec;
use std::collections::VecDeque;
use std::num::NonZeroU64;

#[derive(Debug)]
pub struct Table {
    pub game: Game,
    /// By seat. Two fit in place, so that a game of two needs no memory of its own.
    pub chairs: SmallVec<[Chair; 2]>,
    pub last: Option<Played>,
    /// When the player to move loses.
    pub deadline: Option<NonZeroU64>,
    /// The table outlasts its game until all watchers have heard of the end.
    pub is_over: bool,
    pub audience: Option<Box<Audience>>,
}

#[derive(Debug, Default)]
pub struct Audience {
    /// Whoever has been told goes to the back, so all get their turn however fast the game is.
    pub watchers: VecDeque<PlayerId>,
    /// So many at the front have not seen the latest move.
    pub behind: usize,
    pub end: Option<End>,
    /// The table is in `Hall::crowded`.
    pub queued: bool,
}

impl Table {
    pub fn new(game: Game, chairs: SmallVec<[Chair; 2]>) -> Table {
        Table { game, chairs, last: None, deadline: None, is_over: false, audience: None }
    }

    pub fn view(&self, you: Option<Seat>, now: Moment) -> TableView<'_> {
        TableView {
            game: &self.game,
            chairs: &self.chairs,
            you,
            to_move: self.to_move(),
            last: self.last,
            millis_left: self.millis_left(now),
            rated: matches!(&self.chairs[..], [a, b] if a.account.is_some() && b.account.is_some()),
        }
    }

    pub fn millis_left(&self, now: Moment) -> Option<Millis> {
        self.deadline.map(|deadline| deadline.get().saturating_sub(now.millis))
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.game.to_move().filter(|_| !self.is_over)
    }

    pub fn mover(&self) -> Option<(Seat, Occupant)> {
        self.to_move().map(|seat| (seat, self.chairs[usize::from(seat)].occupant))
    }

    pub fn is_open_race(&self) -> bool {
        self.game.to_move().is_none()
    }

    pub fn has_computer(&self) -> bool {
        self.chairs.iter().any(|chair| matches!(chair.occupant, Occupant::Computer { .. }))
    }

    /// The seats that have not been given up, the computer's included.
    pub fn taken_seats(&self) -> impl Iterator<Item = Seat> {
        (0..).zip(&self.chairs).filter(|(_, chair)| chair.occupant != Occupant::Gone).map(|at| at.0)
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        (0..).zip(&self.chairs).filter_map(|(seat, chair)| Some((seat, chair.occupant.player()?)))
    }

    pub fn watchers(&self) -> impl Iterator<Item = PlayerId> {
        self.audience.iter().flat_map(|audience| audience.watchers.iter().copied())
    }

    pub fn watcher_count(&self) -> usize {
        self.audience.as_ref().map_or(0, |audience| audience.watchers.len())
    }

    pub fn remove_watcher(&mut self, id: PlayerId) {
        let Some(audience) = &mut self.audience else { return };
        if let Some(position) = audience.watchers.iter().position(|&watcher| watcher == id) {
            audience.watchers.remove(position);
            audience.behind -= usize::from(position < audience.behind);
        }
    }
}
