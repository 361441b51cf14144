//! Setting a game aside. Its position and clocks stay with its pairing, and its players are free
//! until both are seated again.

use super::runner::{Runner, Views};
use crate::hall::api::TableView;
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::{COME_BACK_TIME, RESTART_GRACE_TIME};
use crate::model::Instant;
use crate::tournament::{EntrantId, PairingId, Position};

impl Runner {
    /// Sets the entrant's game aside if it cannot go on. Returns whether it did.
    pub fn adjourn_if_deserted(
        &mut self,
        cx: &mut Context<'_>,
        id: EntrantId,
        views: Views<'_>,
    ) -> bool {
        let held = self.attendance(id).pairing;
        let Some((pairing, &table)) = held.and_then(|it| Some((it, self.tables.get(&it)?))) else {
            return false;
        };
        let (view, both) = (views(table), [id, self.opponent(id).unwrap_or(id)]);
        let absent = both.iter().filter(|&&it| !self.is_here(it)).count();
        let mut is_deserted = self.data.details().is_adjourned || absent > 0 && self.room.is_empty;
        is_deserted |= absent == 2 && !view.adjourned;
        // After a restart or a new password the table waits, but it keeps nobody there for long.
        for entrant in both {
            if self.is_here(entrant) || !view.adjourned {
                self.attendance_mut(entrant).deadline = None;
                continue;
            }
            let end = self.end_of_grace(entrant).unwrap_or(cx.now);
            let patience = if absent == 1 { end.min(cx.now + COME_BACK_TIME) } else { end };
            let due = self.attendance(entrant).deadline.map_or(patience, |set| set.min(patience));
            self.set_deadline(entrant, due);
            is_deserted |= due <= cx.now;
        }
        if is_deserted {
            self.keep_position(pairing, &view);
            self.tables.remove(&pairing);
            both.into_iter().for_each(|entrant| self.queue(entrant));
            cx.publish(Happening::SetGameAside(table));
        }
        is_deserted
    }

    /// Notes how a game stands. A checkpoint can be older than what was noted before a crash.
    pub fn keep_position(&mut self, pairing: PairingId, view: &TableView<'_>) {
        let position = Position {
            index: self.change_pairing(pairing).games.len() as u8,
            setup: view.game.setup(),
            moves: view.game.moves().to_vec(),
            clocks: view.clocks().map(|it| it.as_millis() as u32).collect(),
            times: view.terms.and_then(|terms| terms.times.clone()),
        };
        let adjourned = &mut self.data.extras.adjourned;
        if adjourned.get(&pairing).is_none_or(|kept| kept.moves.len() <= position.moves.len()) {
            adjourned.insert(pairing, position);
        }
    }

    /// After a restart, the adjourned games come before any others of their players.
    pub fn hold_adjourned_games(&mut self) {
        for pairing in self.data.extras.adjourned.keys().copied().collect::<Vec<_>>() {
            if self
                .data
                .pairing(pairing)
                .sides()
                .all(|(_, id)| self.attendance(id).pairing.is_none())
            {
                self.hold(pairing);
            }
        }
    }

    /// Gives an entrant whose password has been reset the time that a restart would give.
    pub fn await_login(&mut self, now: Instant, id: EntrantId) {
        self.attendance_mut(id).is_awaited = true;
        self.times.grace = Some(now + RESTART_GRACE_TIME);
    }

    pub fn end_of_grace(&self, id: EntrantId) -> Option<Instant> {
        self.times.grace.filter(|_| self.attendance(id).is_awaited)
    }
}
