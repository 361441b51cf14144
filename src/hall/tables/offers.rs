//! Ending or undoing a game without a loser: a draw by agreement, a takeback, an abort.

use super::Tables;
use crate::games::{Game, Outcome, Seat};
use crate::hall::api::{Action, Offer, Refusal, TableEvent, TableView};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::model::{Ending, PlayerId, TableId};

impl Tables {
    /// The player's seat, if the action is possible there now.
    pub(super) fn seat_for(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
        action: Action,
    ) -> Result<(TableId, Seat), Refusal> {
        let (table, seat) = cx.roster[id].seat().ok_or(Refusal::NotInGame)?;
        self.tables[table].view(Some(seat), cx.now).check(action).map(|()| (table, seat))
    }

    /// The open offer to `seat`. Of two it is the takeback, since a wrong yes to that ends no game.
    #[inline]
    pub fn offer_to(&self, id: TableId, seat: Seat) -> Option<Offer> {
        let offers = Some(self.tables[id].offers).filter(|it| !it.is_empty())?;
        [Offer::Takeback, Offer::Draw].into_iter().find(|&offer| offers.is_open(seat ^ 1, offer))
    }

    /// Offers a draw, or agrees to the other's offer.
    pub fn offer_draw(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (table, seat) = self.seat_for(cx, id, Action::Draw)?;
        if self.tables[table].offers.is_open(seat ^ 1, Offer::Draw) {
            self.finish(cx, table, Some(Outcome::Draw), None);
        } else {
            self.make_offer(cx, id, (table, seat), Offer::Draw);
        }
        Ok(())
    }

    /// Asks to take one's last move back, or agrees to the other's request.
    pub fn ask_takeback(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (at, seat) = self.seat_for(cx, id, Action::Takeback)?;
        let table = &mut self.tables[at];
        if table.offers.accept(seat ^ 1, Offer::Takeback) {
            self.take_back(cx, at, seat ^ 1);
        } else if table.has_computer() {
            if table.to_move() != Some(seat) {
                cx.check_rate(id, Cost::AbandonedSearch).or(Err(Refusal::ComputerBusy))?;
                self.dismiss_computer(cx, at);
            }
            self.take_back(cx, at, seat);
        } else {
            self.make_offer(cx, id, (at, seat), Offer::Takeback);
        }
        Ok(())
    }

    /// Aborts a game. That is charged like a failed invitation, or a player could spoil every
    /// pairing.
    pub fn abort(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (at, seat) = self.seat_for(cx, id, Action::Abort)?;
        if !self.tables[at].has_computer() {
            cx.charge(id, Cost::FailedInvitation);
        }
        self.finish(cx, at, None, Some((seat, Ending::Aborted)));
        Ok(())
    }

    /// Repeats the open offers to a player who has come back.
    pub fn repeat_offers(&self, cx: &mut Context<'_>, id: PlayerId, table: TableId, seat: Seat) {
        let table = self.tables[table].view(Some(seat), cx.now);
        for (by, offer) in table.offers.open() {
            match by == seat {
                true => cx.tell(id, &TableEvent::OfferSent { offer, table }),
                false => cx.tell(id, &TableEvent::Offered { offer, by: table.name(by), table }),
            }
        }
    }

    /// Says no to the other's offer.
    pub fn decline(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        offer: Offer,
    ) -> Result<(), Refusal> {
        let (table, seat) = cx.roster[id].seat().ok_or(Refusal::NotInGame)?;
        if !self.tables[table].offers.is_open(seat ^ 1, offer) {
            return Err(Refusal::NoQuestion);
        }
        self.close_offer(cx, table, (seat ^ 1, offer));
        Ok(())
    }

    /// A move declines the other's offers, and outdates one's own request for a takeback.
    #[cold]
    pub(super) fn close_offers(&mut self, cx: &mut Context<'_>, id: TableId, mover: Seat) {
        for open in self.tables[id].offers.open().filter(|&open| open != (mover, Offer::Draw)) {
            self.close_offer(cx, id, open);
        }
    }

    fn close_offer(&mut self, cx: &mut Context<'_>, id: TableId, (by, offer): (Seat, Offer)) {
        self.tables[id].offers.close(by, offer);
        self.show_players(cx, id, |table| TableEvent::OfferClosed {
            offer,
            mine: table.you == Some(by),
            table,
        });
    }

    /// Makes an offer. An ignored player cannot tell that they are: the offer seems to be made, and
    /// is never answered.
    fn make_offer(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        (table, seat): (TableId, Seat),
        offer: Offer,
    ) {
        let table = &mut self.tables[table];
        table.offers.made[usize::from(seat)] += 1;
        let mut seen = table.offers;
        seen.set_open(seat, offer);
        let view = TableView { offers: seen, ..table.view(Some(seat), cx.now) };
        cx.tell(id, &TableEvent::OfferSent { offer, table: view });
        let (by, other) = (view.name(seat), table.at(seat ^ 1).occupant.player());
        if let Some(other) = other.filter(|&other| !cx.roster[other].ignores(&by)) {
            let view = TableView { you: Some(seat ^ 1), ..view };
            cx.tell(other, &TableEvent::Offered { offer, by, table: view });
            table.offers = seen;
        }
    }

    /// Goes back to before the last move of `seat`.
    fn take_back(&mut self, cx: &mut Context<'_>, id: TableId, seat: Seat) {
        let table = &mut self.tables[id];
        let (moves, undone) =
            (table.game.moves(), table.view(None, cx.now).moves_since_turn_of(seat));
        let Some(mut game) = Game::from_moves(table.game.kind(), &[]) else { return };
        let kept = &moves[..moves.len().saturating_sub(undone)];
        table.last = game.replay_all(kept.iter().copied()).unwrap_or_default();
        let last_mover = table.to_move().unwrap_or_default() ^ 1;
        (table.game, table.took_back, table.is_aided) = (game, true, true);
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
