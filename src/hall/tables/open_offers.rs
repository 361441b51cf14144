//! The offers at a table for two.

use crate::games::Seat;
use crate::hall::api::Offer;

#[derive(Clone, Copy, Debug, Default)]
pub struct Offers {
    /// A bit for each seat and kind, so that a move sees at a glance that there are none.
    open: u8,
    /// By seat: those that have not been accepted.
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

    /// Whether there was such an offer.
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
