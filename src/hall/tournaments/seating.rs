//! From a pairing to its games: finding both entrants free, or one of them missing.

use super::runner::Runner;
use super::status::Whereabouts;
use crate::games::Outcome;
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::limits::NO_SHOWS;
use crate::model::{Ending, Instant, Occupant, TableId, Terms, TournamentGame};
use crate::tournament::{EntrantId, Format, GameResult, PairingId, Reason, State, Withdrawal};

impl Runner {
    pub fn note_change(&mut self, id: EntrantId, is_welcome: bool) {
        self.attendance_mut(id).told.take_if(|_| is_welcome);
        self.queue(id);
    }

    /// Does all that is due for one entrant. To do it again does no harm.
    pub fn visit(&mut self, cx: &mut Context<'_>, id: EntrantId) {
        let whereabouts = self.whereabouts(cx, id);
        self.attendance_mut(id).is_queued = false;
        self.attendance_mut(id).is_awaited &= whereabouts == Whereabouts::Absent;
        if whereabouts == Whereabouts::Absent || !self.data.entrant(id).is_active() {
            self.note_gone(cx.now);
        }
        if !self.data.entrant(id).is_active() {
            self.give_up_pairings(cx.now, id);
        } else if self.state() == State::Running {
            match self.attendance(id).pairing.or_else(|| self.take_next_pairing(id)) {
                Some(pairing) if self.try_to_seat(cx, id, pairing) => return,
                Some(_) => {}
                None => self.rest(cx.now, id, whereabouts),
            }
        }
        self.inform(cx, id);
    }

    /// Takes the entrant's earliest open pairing whose opponent has no current one. If rounds have
    /// a pause, a pairing waits for its round.
    fn take_next_pairing(&mut self, id: EntrantId) -> Option<PairingId> {
        let options = self.options();
        let is_by_rounds = options.pause_millis > 0 && options.format != Format::Arena;
        let (pairing, other) = self.attendance(id).open.iter().find_map(|&open| {
            let pairing = self.data.pairing(open);
            let other = pairing.opponent_of(id)?;
            let is_free =
                self.attendance(other).pairing.is_none() && self.data.entrant(other).is_active();
            (is_free && (!is_by_rounds || pairing.round <= self.data.head.round))
                .then_some((open, other))
        })?;
        for entrant in [id, other] {
            let attendance = self.attendance_mut(entrant);
            (attendance.pairing, attendance.deadline) = (Some(pairing), None);
        }
        self.queue(other);
        Some(pairing)
    }

    /// Starts the pairing's next game if both entrants are free. Returns whether it did.
    fn try_to_seat(&mut self, cx: &mut Context<'_>, visited: EntrantId, id: PairingId) -> bool {
        let Some(both) = self.data.pairing(id).both() else { return false };
        // Whoever has withdrawn gives the pairing up on their own visit.
        let has_withdrawal = both.iter().any(|&it| !self.data.entrant(it).is_active());
        if self.tables.contains_key(&id) || has_withdrawal || !self.may_start_games(cx) {
            return false;
        }
        let whereabouts = both.map(|entrant| self.whereabouts(cx, entrant));
        let is_overdue =
            [0, 1].map(|side| self.watch_absence(cx.now, both[side], whereabouts[side]));
        if let [Whereabouts::Free(first), Whereabouts::Free(second)] = whereabouts {
            self.start_game(cx, id, [first, second]);
            for entrant in both {
                self.update_reservation(cx, entrant);
                self.attendance_mut(entrant).told = None;
            }
            return true;
        }
        if is_overdue != [false; 2] {
            (0..2).filter(|&side| is_overdue[side]).for_each(|side| self.count_no_show(both[side]));
            self.forfeit(cx.now, id, is_overdue, Reason::NoShow);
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

    fn count_no_show(&mut self, id: EntrantId) {
        let entrant = self.change_entrant(id);
        entrant.no_shows += 1;
        entrant.withdrawal = (entrant.no_shows >= NO_SHOWS).then_some(Withdrawal::NoShows);
    }

    /// Starts or clears the entrant's no-show timer. Returns whether it has run out.
    fn watch_absence(&mut self, now: Instant, id: EntrantId, whereabouts: Whereabouts) -> bool {
        if whereabouts != Whereabouts::Absent {
            self.attendance_mut(id).deadline = None;
            return false;
        }
        let grace = self.times.grace.filter(|_| self.attendance(id).is_awaited).unwrap_or(now);
        let due = self.attendance(id).deadline.unwrap_or(grace.max(now + self.options().no_show()));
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
        cx.publish(Happening::StartTournamentGame { terms, seats, game });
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
        self.are_standings_stale = true;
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

    fn after_result(&mut self, now: Instant, id: PairingId) {
        let pause = self.options().pause();
        let rest = self.times.arena_end.filter(|_| !pause.is_zero()).map(|_| now + pause);
        let pairing = self.data.pairing(id);
        let (is_complete, sides) = (pairing.is_complete(self.options()), pairing.sides());
        if is_complete {
            self.open.remove(&(pairing.round, id));
            self.may_advance = true;
        }
        for (_, entrant) in sides {
            self.queue(entrant);
            let attendance = self.attendance_mut(entrant);
            attendance.open.retain(|&open| open != id || !is_complete);
            if attendance.pairing.take_if(|held| *held == id && is_complete).is_some() {
                attendance.deadline = None;
                rest.into_iter().for_each(|until| self.set_deadline(entrant, until));
            }
        }
    }
}
