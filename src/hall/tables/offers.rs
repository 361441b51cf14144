//! Ending or undoing a game without a loser: a draw by agreement, a takeback, an abort.

use super::Tables;
use crate::games::{Game, Outcome, Seat};
use crate::hall::api::{Offer, Refusal, TableEvent};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::limits::OFFERS_PER_GAME;
use crate::model::{Ending, PlayerId, TableId};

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

    fn is_open(self, by: Seat, offer: Offer) -> bool {
        self.open & bit(by, offer) != 0
    }

    pub fn open(self) -> impl Iterator<Item = (Seat, Offer)> {
        let all = [0, 1].into_iter().flat_map(|by| [(by, Offer::Draw), (by, Offer::Takeback)]);
        all.filter(move |&(by, offer)| self.is_open(by, offer))
    }

    pub fn set_open(&mut self, by: Seat, offer: Offer) {
        self.open |= bit(by, offer);
    }

    fn close(&mut self, by: Seat, offer: Offer) {
        self.open &= !bit(by, offer);
    }

    fn close_all(&mut self) {
        self.open = 0;
    }

    /// Accepts an offer. Returns whether it was open.
    fn accept(&mut self, by: Seat, offer: Offer) -> bool {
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

impl Tables {
    /// Offers a draw, or agrees to the other's offer.
    pub fn offer_draw(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (table, seat) = cx.roster[id].seat().ok_or(Refusal::NotInGame)?;
        if !self.tables[table].is_for_two() || self.tables[table].has_computer() {
            return Err(Refusal::NoDraw);
        }
        if !self.tables[table].offers.is_open(seat ^ 1, Offer::Draw) {
            return self.make_offer(cx, id, (table, seat), Offer::Draw);
        }
        self.finish(cx, table, Some(Outcome::Draw), None);
        Ok(())
    }

    /// Asks to take one's last move back, or agrees to the other's request.
    pub fn ask_takeback(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (at, seat) = cx.roster[id].seat().ok_or(Refusal::NotInGame)?;
        let table = &mut self.tables[at];
        table.check_no_tournament()?;
        if table.is_adjourned {
            return Err(Refusal::Adjourned);
        }
        if table.is_rated() || !table.is_for_two() {
            return Err(Refusal::NoTakeback);
        }
        if table.offers.accept(seat ^ 1, Offer::Takeback) {
            self.take_back(cx, at, seat ^ 1);
        } else if table.moves_played() < table.moves_since_turn_of(seat) {
            return Err(Refusal::NothingToTakeBack);
        } else if table.has_computer() {
            if table.to_move() != Some(seat) {
                cx.check_rate(id, Cost::AbandonedSearch).or(Err(Refusal::ComputerBusy))?;
                self.dismiss_computer(cx, at);
            }
            self.take_back(cx, at, seat);
        } else {
            self.make_offer(cx, id, (at, seat), Offer::Takeback)?;
        }
        Ok(())
    }

    /// Aborts a game. That is charged like a failed invitation, or a player could spoil every
    /// pairing.
    pub fn abort(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (at, seat) = cx.roster[id].seat().ok_or(Refusal::NotInGame)?;
        let table = &self.tables[at];
        table.check_no_tournament()?;
        if !table.is_adjourned && (!table.is_for_two() || table.moves_played() >= 2) {
            return Err(Refusal::NoAbort);
        }
        if !table.has_computer() {
            cx.charge(id, Cost::FailedInvitation);
        }
        self.finish(cx, at, None, Some((seat, Ending::Aborted)));
        Ok(())
    }

    /// Repeats the open offers to a player who has come back.
    pub fn repeat_offers(&self, cx: &mut Context<'_>, id: PlayerId, table: TableId, seat: Seat) {
        let table = &self.tables[table];
        for (by, offer) in table.offers.open() {
            match by == seat {
                true => cx.tell(id, &TableEvent::OfferSent(offer)),
                false => cx.tell(id, &TableEvent::Offered { offer, by: table.at(by).name.clone() }),
            }
        }
    }

    /// A move declines the other's offers, and outdates one's own request for a takeback.
    #[cold]
    pub(super) fn close_offers(&mut self, cx: &mut Context<'_>, id: TableId, mover: Seat) {
        let table = &mut self.tables[id];
        for (by, offer) in table.offers.open().filter(|&open| open != (mover, Offer::Draw)) {
            table.offers.close(by, offer);
            for (seat, player) in table.players() {
                cx.tell(player, &TableEvent::OfferClosed { offer, mine: seat == by });
            }
        }
    }

    /// Makes an offer. An ignored player cannot tell that they are: the offer seems to be made, and
    /// is never answered.
    fn make_offer(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        (table, seat): (TableId, Seat),
        offer: Offer,
    ) -> Result<(), Refusal> {
        let table = &mut self.tables[table];
        if table.offers.is_open(seat, offer) {
            return Err(Refusal::OfferOpen);
        }
        let made = &mut table.offers.made[usize::from(seat)];
        if *made >= OFFERS_PER_GAME {
            return Err(Refusal::TooManyOffers);
        }
        *made += 1;
        cx.tell(id, &TableEvent::OfferSent(offer));
        let (by, other) = (table.at(seat).name.clone(), table.at(seat ^ 1).occupant.player());
        if let Some(other) = other.filter(|&other| !cx.roster[other].ignores(&by)) {
            table.offers.set_open(seat, offer);
            cx.tell(other, &TableEvent::Offered { offer, by });
        }
        Ok(())
    }

    /// Goes back to before the last move of `seat`.
    fn take_back(&mut self, cx: &mut Context<'_>, id: TableId, seat: Seat) {
        let table = &mut self.tables[id];
        let (moves, undone) = (table.game.moves(), table.moves_since_turn_of(seat));
        let Some(mut game) = Game::from_moves(table.game.kind(), &[]) else { return };
        let kept = &moves[..moves.len().saturating_sub(undone)];
        table.last = kept.iter().filter_map(|&at| game.replay(at).ok()).last();
        let last_mover = table.to_move().unwrap_or_default() ^ 1;
        (table.game, table.took_back) = (game, true);
        table.offers.close_all();
        self.checkpointer.note_change(table);
        if let Some(terms) = &mut table.terms {
            terms.take_back(undone, last_mover);
        }
        self.restart_clock(cx, id);
        self.show_players(cx, id, TableEvent::TakenBack);
        self.show_watchers(cx, id, None);
    }
}
