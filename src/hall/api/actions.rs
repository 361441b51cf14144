//! What a player may do in a game besides moving. The tables refuse by these rules, and JSON lists
//! by them what is possible.

use super::{Offer, Permission, Refusal, Situation, TableView, Viewer};
use crate::games::Seat;
use crate::limits::OFFERS_PER_GAME;
use crate::model::{Occupant, with_ids};
use crate::tournament::EntryError;

with_ids! {
    /// A request that depends on the game and its position. Its id is its type in JSON.
    pub enum Action {
        Draw = "offer_draw",
        Takeback = "takeback",
        Abort = "abort",
        Hint = "hint",
    }
}

impl Refusal {
    /// Whether an action that is refused for this reason is still part of the game.
    pub fn is_for_now(self) -> bool {
        use Refusal::*;
        matches!(self, Adjourned | NotYourTurn | NothingToTakeBack | OfferOpen | TooManyOffers)
    }
}

impl TableView<'_> {
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        use Action::*;
        let seat = self.you.ok_or(Refusal::NotInGame)?;
        let is_tournament = self.tournament().is_some();
        let has_computer =
            self.participants.iter().any(|it| matches!(it.occupant, Occupant::Computer { .. }));
        let situation = Situation::playing(self.game, seat, has_computer && !is_tournament);
        Viewer::guest(situation).check(match action {
            Draw => Permission::OfferDraw,
            Takeback => Permission::Takeback,
            Abort => Permission::Seated,
            Hint => Permission::Hint,
        })?;
        Err(match action {
            Draw if !self.is_for_two() || has_computer => Refusal::NoDraw,
            Draw => return self.offers.check(seat, Offer::Draw),
            Takeback | Abort if is_tournament => {
                Refusal::Tournament(EntryError::NotInTournamentGame)
            }
            Takeback if self.rated || !self.is_for_two() => Refusal::NoTakeback,
            Takeback | Hint if self.adjourned => Refusal::Adjourned,
            Takeback if self.offers.is_open(seat ^ 1, Offer::Takeback) => return Ok(()),
            Takeback if self.moves_played() < self.moves_since_turn_of(seat) => {
                Refusal::NothingToTakeBack
            }
            Takeback => return self.offers.check(seat, Offer::Takeback),
            Abort if self.adjourned || self.is_for_two() && self.moves_played() < 2 => {
                return Ok(());
            }
            Abort => Refusal::NoAbort,
            Hint if self.is_my_turn() => return Ok(()),
            Hint => Refusal::NotYourTurn,
        })
    }

    pub fn is_for_two(&self) -> bool {
        self.participants.len() == 2 && self.game.to_move().is_some()
    }

    /// The number of moves made, not counting a preset opening.
    pub fn moves_played(&self) -> usize {
        self.game.moves().len().saturating_sub(self.terms.map_or(0, |it| it.terms.opening.len()))
    }

    /// How many moves a takeback by `seat` undoes in a game of two: its last move, and the answer
    /// if there is one.
    pub fn moves_since_turn_of(&self, seat: Seat) -> usize {
        1 + usize::from(self.to_move == Some(seat))
    }
}

/// The offers in a game of two.
#[derive(Clone, Copy, Debug, Default)]
pub struct Offers {
    /// A bit for each seat and kind, so that a move sees at a glance that there are none.
    open: u8,
    /// For each seat, the number of its offers that have not been accepted.
    pub made: [u8; 2],
}

impl Offers {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.open == 0
    }

    pub fn is_open(self, by: Seat, offer: Offer) -> bool {
        self.open & bit(by, offer) != 0
    }

    pub fn open(self) -> impl Iterator<Item = (Seat, Offer)> {
        let all = [0, 1].into_iter().flat_map(|by| [(by, Offer::Draw), (by, Offer::Takeback)]);
        all.filter(move |&(by, offer)| self.is_open(by, offer))
    }

    pub fn set_open(&mut self, by: Seat, offer: Offer) {
        self.open |= bit(by, offer);
    }

    pub fn close(&mut self, by: Seat, offer: Offer) {
        self.open &= !bit(by, offer);
    }

    pub fn close_all(&mut self) {
        self.open = 0;
    }

    /// Checks that `seat` can accept the other's offer, or else make its own.
    fn check(self, seat: Seat, offer: Offer) -> Result<(), Refusal> {
        if self.is_open(seat ^ 1, offer) {
            Ok(())
        } else if self.is_open(seat, offer) {
            Err(Refusal::OfferOpen)
        } else if self.made[usize::from(seat & 1)] >= OFFERS_PER_GAME {
            Err(Refusal::TooManyOffers)
        } else {
            Ok(())
        }
    }

    /// Accepts an offer. Returns whether it was open.
    pub fn accept(&mut self, by: Seat, offer: Offer) -> bool {
        let was_open = self.is_open(by, offer);
        self.close(by, offer);
        let made = &mut self.made[usize::from(by)];
        *made = made.saturating_sub(was_open.into());
        was_open
    }
}

fn bit(by: Seat, offer: Offer) -> u8 {
    1 << (2 * (by & 1) + offer as u8)
}
