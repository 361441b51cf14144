//! From a pairing to its games: finding both entrants free, or one of them missing.

use super::runner::{Runner, Views};
use super::status::Whereabouts;
use crate::games::Outcome;
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::NO_SHOWS;
use crate::model::{Ending, Instant, Occupant, TableId, Terms, TournamentGame};
use crate::tournament::{EntrantId, Format, GameResult, PairingId, Reason, State, Withdrawal};

impl Runner {
    /// Does all that is due for one entrant. To do it again does no harm.
    pub fn visit(&mut self, cx: &mut Context<'_>, id: EntrantId, views: Views<'_>) {
        self.attendance_mut(id).is_queued = false;
        if self.state() == State::Finished {
            return self.inform(cx, id);
        }
        self.secure_place(cx, id, false);
        self.update_group(cx.roster, id);
        if self.adjourn_if_deserted(cx, id, views) {
            return;
        }
        if !self.is_here(id) || !self.data.entrant(id).is_active() {
            self.note_gone(cx.now);
        }
        if !self.data.entrant(id).is_active() {
            self.give_up_pairings(cx.now, id);
        } else if self.state() == State::Running {
            match self.choose_pairing(cx, id) {
                Some(pairing) if self.try_to_seat(cx, id, pairing, views) => return,
                Some(_) => {}
                None => self.rest(cx.now, id, self.whereabouts(cx, id)),
            }
        }
        self.inform(cx, id);
    }

    /// Returns the entrant's current pairing, after taking one if need be. Whoever waits for an
    /// absent opponent takes one who is here instead, and a league takes no other.
    fn choose_pairing(&mut self, cx: &Context<'_>, id: EntrantId) -> Option<PairingId> {
        let is_league = self.data.details().is_league;
        let is_free =
            |runner: &Runner, it| matches!(runner.whereabouts(cx, it), Whereabouts::Free(_));
        let is_seated =
            |it| self.attendance(it).pairing.is_some_and(|it| self.tables.contains_key(&it));
        if is_league && !is_seated(id) {
            let is_ready = self.opponent(id).map(|other| is_free(self, id) && is_free(self, other));
            if is_ready == Some(false) {
                self.release(id);
            }
        }
        let is_available = |it: EntrantId| {
            let attendance = self.attendance(it);
            let is_unmet = |held| {
                !self.tables.contains_key(&held)
                    && self.opponent(it).is_some_and(|it| !self.is_here(it))
            };
            let has_rested = attendance.deadline.is_none_or(|rest| rest <= cx.now);
            attendance.is_here
                && attendance.pairing.is_none_or(is_unmet)
                && (!is_league || has_rested && is_free(self, it))
        };
        let has_none = |it| self.attendance(it).pairing.is_none() && !is_league;
        let may_choose = is_available(id);
        let suits = |it| may_choose && is_available(it) || has_none(id) && has_none(it);
        if let Some(pairing) =
            (may_choose || has_none(id)).then(|| self.find_pairing(id, suits)).flatten()
        {
            self.hold(pairing);
        }
        self.attendance(id).pairing
    }

    /// Finds the entrant's earliest open pairing whose opponent `suits`, an adjourned one first. If
    /// rounds have a pause, a pairing waits for its round.
    fn find_pairing(&self, id: EntrantId, suits: impl Fn(EntrantId) -> bool) -> Option<PairingId> {
        let (options, adjourned) = (self.options(), &self.data.extras.adjourned);
        let is_by_rounds = options.pause_millis > 0
            && options.format != Format::Arena
            && !self.data.details().is_league;
        let open = self.attendance(id).open.iter().copied();
        open.clone().filter(|it| adjourned.contains_key(it)).chain(open).find(|&open| {
            let pairing = self.data.pairing(open);
            let other = pairing.opponent_of(id).filter(|&it| self.data.entrant(it).is_active());
            (!is_by_rounds || pairing.round <= self.data.head.round) && other.is_some_and(&suits)
        })
    }

    /// Makes this the current pairing of both its entrants.
    pub fn hold(&mut self, pairing: PairingId) {
        for (_, entrant) in self.data.pairing(pairing).sides() {
            self.release(entrant);
            let attendance = self.attendance_mut(entrant);
            (attendance.pairing, attendance.deadline) = (Some(pairing), None);
            self.queue(entrant);
        }
        self.may_advance = true;
        self.changes += 1;
    }

    /// Takes the entrant and their opponent off their current pairing, which stays open.
    pub fn release(&mut self, id: EntrantId) {
        for entrant in self.opponent(id).map(|other| [id, other]).into_iter().flatten() {
            let attendance = self.attendance_mut(entrant);
            (attendance.pairing, attendance.deadline) = (None, None);
            self.queue(entrant);
        }
    }

    /// Starts the pairing's next game if both entrants are free. Returns whether it did.
    fn try_to_seat(
        &mut self,
        cx: &mut Context<'_>,
        visited: EntrantId,
        id: PairingId,
        views: Views<'_>,
    ) -> bool {
        let Some(both) = self.data.pairing(id).both() else { return false };
        // Whoever has withdrawn gives the pairing up on their own visit.
        let has_withdrawal = both.iter().any(|&it| !self.data.entrant(it).is_active());
        if self.tables.contains_key(&id) || has_withdrawal || !self.may_start_games(cx) {
            return false;
        }
        let whereabouts = both.map(|entrant| self.whereabouts(cx, entrant));
        let is_overdue = [0, 1].map(|side| {
            let is_missing = match whereabouts[side] {
                _ if self.room.is_empty => false,
                Whereabouts::Absent => true,
                // Another tournament's game is an excuse, and so is an opponent who is not here.
                Whereabouts::Busy(table) => {
                    self.is_here(both[1 - side])
                        && table.is_none_or(|it| views(it).tournament().is_none())
                }
                Whereabouts::Free(_) => false,
            };
            self.watch_absence(cx.now, both[side], is_missing)
        });
        if let [Whereabouts::Free(first), Whereabouts::Free(second)] = whereabouts {
            self.start_game(cx, id, [first, second]);
            for entrant in both {
                self.secure_place(cx, entrant, true);
                self.update_reservation(cx, entrant);
                self.attendance_mut(entrant).told = None;
            }
            return true;
        }
        if is_overdue != [false; 2] {
            self.count_no_shows(cx.now, id, is_overdue);
        } else if let Some(other) = self.data.pairing(id).opponent_of(visited) {
            self.inform(cx, other);
        }
        false
    }

    /// A server that is to stop after its games leaves the next ones to its restart.
    fn may_start_games(&self, cx: &Context<'_>) -> bool {
        let lacks_openings = self.options().openings > 0 && self.openings.is_empty();
        self.times.begin.is_none() && !lacks_openings && cx.stop.is_none()
    }

    /// Gives the pairing up for each side that `is_missing`.
    pub fn count_no_shows(&mut self, now: Instant, id: PairingId, is_missing: [bool; 2]) {
        for (_, entrant) in self.data.pairing(id).sides().filter(|&(side, _)| is_missing[side]) {
            self.attendance_mut(entrant).is_awaited = false;
            let entrant = self.change_entrant(entrant);
            entrant.no_shows += 1;
            let withdrawal = (entrant.no_shows >= NO_SHOWS).then_some(Withdrawal::NoShows);
            entrant.withdrawal = entrant.withdrawal.or(withdrawal);
        }
        self.forfeit(now, id, is_missing, Reason::NoShow);
    }

    /// Starts or clears the entrant's no-show timer. Returns whether it has run out.
    fn watch_absence(&mut self, now: Instant, id: EntrantId, is_missing: bool) -> bool {
        if !is_missing {
            self.attendance_mut(id).deadline = None;
            return false;
        }
        let due = self.attendance(id).deadline.unwrap_or(now + self.options().no_show());
        let due = due.max(self.end_of_grace(id).unwrap_or(due));
        self.set_deadline(id, due);
        due <= now
    }

    fn start_game(&self, cx: &mut Context<'_>, id: PairingId, mut seats: [Occupant; 2]) {
        let (head, pairing) = (&self.data.head, self.data.pairing(id));
        let (round, index) = (pairing.round, pairing.games.len());
        seats.rotate_left(index % 2);
        // Each opening is played once from either side, and all pairings of a round get the same
        // ones.
        let earlier = round.saturating_sub(1) as usize * usize::from(head.options.games) + index;
        let opening = (earlier / 2).checked_rem(self.openings.len()).map(|at| self.openings[at]);
        let terms = Terms { opening: opening.unwrap_or_default(), ..head.options.terms() };
        let game = Box::new(TournamentGame {
            tournament: head.id,
            name: head.name.clone(),
            round,
            pairing: id,
            index: index as u8,
            illegal_after: None,
            lapse: None,
        });
        let position = self.data.extras.adjourned.get(&id).cloned().map(Box::new);
        cx.publish(Happening::StartTournamentGame { terms, seats, game, position });
    }

    /// Links a table to its pairing. Returns `false` if its game is not the pairing's next.
    pub fn adopt(&mut self, table: TableId, game: &TournamentGame) -> bool {
        let is_open = self.open.contains(&(game.round, game.pairing));
        let pairing = is_open.then(|| self.data.pairing(game.pairing));
        let Some(pairing) = pairing.filter(|it| it.games.len() == usize::from(game.index)) else {
            return false;
        };
        pairing.sides().for_each(|(_, id)| self.attendance_mut(id).pairing = Some(game.pairing));
        self.tables.insert(game.pairing, table);
        self.changes += 1;
        true
    }

    /// Records a game's result. A game that has ended with no result is played again.
    pub fn after_game(
        &mut self,
        now: Instant,
        table: TableId,
        game: &TournamentGame,
        end: Option<(Outcome, Ending)>,
    ) {
        if self.tables.get(&game.pairing) != Some(&table) {
            return;
        }
        self.tables.remove(&game.pairing);
        // The store takes this result from the game itself.
        let result = end.map(|(outcome, ending)| GameResult::of(game, outcome, ending));
        self.data.pairings[game.pairing as usize].games.extend(result);
        self.is_table_stale = true;
        self.changes += 1;
        self.after_result(now, game.pairing);
    }

    fn give_up_pairings(&mut self, now: Instant, id: EntrantId) {
        for open in self.attendance(id).open.clone() {
            if let Some(both) =
                self.data.pairing(open).both().filter(|_| !self.tables.contains_key(&open))
            {
                let is_gone = both.map(|entrant| !self.data.entrant(entrant).is_active());
                self.forfeit(now, open, is_gone, Reason::Withdrawn);
            }
        }
    }

    fn forfeit(&mut self, now: Instant, id: PairingId, is_at_fault: [bool; 2], reason: Reason) {
        let options = self.options().clone();
        self.change_pairing(id).forfeit(is_at_fault, reason, &options);
        self.after_result(now, id);
    }

    /// Frees the entrants of a pairing that is complete, and queues them in any case.
    pub fn after_result(&mut self, now: Instant, id: PairingId) {
        let pairing = self.data.pairing(id);
        let (is_complete, sides) = (pairing.is_complete(self.options()), pairing.sides());
        let (round, games) = (pairing.round, pairing.games.len());
        if self.data.extras.adjourned.get(&id).is_some_and(|it| usize::from(it.index) < games) {
            self.data.extras.adjourned.remove(&id);
        }
        if is_complete {
            self.open.remove(&(round, id));
        }
        self.may_advance = true;
        for (_, entrant) in sides {
            self.queue(entrant);
            let attendance = self.attendance_mut(entrant);
            attendance.open.retain(|&open| open != id || !is_complete);
            attendance.deadline.take_if(|_| attendance.pairing == Some(id));
            if attendance.pairing.take_if(|held| *held == id && is_complete).is_some()
                && let Some(until) = self.end_of_rest(now, entrant)
            {
                self.set_deadline(entrant, until);
            }
        }
    }
}
