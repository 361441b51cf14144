//! Where an entrant is, how things stand for them, and telling them when that changes.

use super::runner::Runner;
use crate::hall::api::{Delay, Entry, EntryStatus, TournamentEvent, TournamentView};
use crate::hall::context::Context;
use crate::hall::happening::Happening;
use crate::hall::roster::PlayerState;
use crate::limits::SHORT_PAUSE;
use crate::model::{Instant, Occupant, PlayerId, TableId};
use crate::tournament::{EntrantId, Format, Pairing, State, knockout};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whereabouts {
    Absent,
    /// The entrant is at this table, or else typing a password.
    Busy(Option<TableId>),
    Free(Occupant),
}

impl Runner {
    pub fn whereabouts(&self, cx: &Context<'_>, id: EntrantId) -> Whereabouts {
        if let Some(level) = self.data.entrant(id).level {
            return Whereabouts::Free(Occupant::Computer { level });
        }
        let Some(player) = self.player(cx.roster, id) else { return Whereabouts::Absent };
        match cx.roster[player].state {
            PlayerState::Seated { table, .. } => Whereabouts::Busy(Some(table)),
            PlayerState::Password => Whereabouts::Busy(None),
            _ => Whereabouts::Free(Occupant::Player(player)),
        }
    }

    /// Whether the entrant's next game may start so soon that another would hold it up. Nobody
    /// is kept waiting for an opponent who is not here.
    pub fn is_due(&self, id: EntrantId) -> bool {
        let is_brisk = self.options().pause() <= SHORT_PAUSE;
        let is_soon = match self.attendance(id).pairing {
            Some(held) if self.tables.contains_key(&held) => true,
            Some(_) if self.opponent(id).is_some_and(|other| !self.is_here(other)) => false,
            Some(_) => is_brisk || self.times.begin.is_none(),
            None if self.room.is_held_up || self.data.details().is_league => false,
            None => is_brisk && self.has_more_games(id),
        };
        is_soon && self.state() == State::Running && self.data.entrant(id).is_active()
    }

    pub fn update_reservation(&self, cx: &mut Context<'_>, id: EntrantId) {
        let (name, tournament) = (self.attendance(id).key, self.id());
        if self.is_due(id) {
            cx.roster.hold(name, tournament);
        } else if cx.roster.end_reservation(name, tournament) {
            cx.publish(Happening::ReservationEnded(name));
        }
    }

    fn latest_pairing(&self, id: EntrantId) -> Option<&Pairing> {
        self.attendance(id).pairings.last().map(|&it| self.data.pairing(it))
    }

    /// Whether the entrant has games to come.
    pub fn has_more_games(&self, id: EntrantId) -> bool {
        let head = &self.data.head;
        let has_survived = |last| knockout::winner(&self.data, last) == Some(id);
        !self.attendance(id).open.is_empty()
            || match head.options.format {
                Format::RoundRobin => self.data.pairings.is_empty(),
                Format::Swiss => head.round < head.rounds,
                Format::Knockout => self.latest_pairing(id).is_none_or(has_survived),
                Format::Arena => head.millis_left > 0,
            }
    }

    pub fn status(&self, cx: &Context<'_>, id: EntrantId) -> EntryStatus {
        let head = &self.data.head;
        let meeting = self.attendance(id).pairing.and_then(|held| {
            let pairing = self.data.pairing(held);
            Some((pairing.round, pairing.opponent_of(id)?, self.tables.contains_key(&held)))
        });
        let has_bye = |last: &Pairing| last.second.is_none() && last.round == head.round;
        match (head.state, self.data.entrant(id).withdrawal, meeting) {
            (State::Finished, ..) => EntryStatus::Finished,
            (_, Some(why), _) => EntryStatus::Withdrawn(why),
            (_, _, Some((round, opponent, true))) => EntryStatus::Playing { round, opponent },
            (State::Open, ..) => EntryStatus::Entered,
            (State::Paused, ..) => EntryStatus::Paused,
            (_, _, Some((round, opponent, false))) => {
                let delay = match [id, opponent].map(|it| self.whereabouts(cx, it)) {
                    _ if self.times.begin.is_some() => Delay::Round,
                    [_, Whereabouts::Absent] => Delay::OpponentAbsent,
                    [Whereabouts::Free(_), Whereabouts::Free(_)] => Delay::Round,
                    _ => Delay::OtherGame,
                };
                EntryStatus::Paired { round, opponent, delay }
            }
            _ if self.latest_pairing(id).is_some_and(has_bye) => {
                EntryStatus::Bye { round: head.round }
            }
            _ if self.has_more_games(id) => EntryStatus::Waiting,
            _ => EntryStatus::Done,
        }
    }

    /// The time until the entrant is a no-show, if it is running.
    pub fn no_show_in(&self, now: Instant, id: EntrantId) -> Option<Duration> {
        let attendance = self.attendance(id);
        let due = attendance.deadline.filter(|_| attendance.pairing.is_some())?;
        Some(now.until(due.max(self.end_of_grace(id).unwrap_or(due))))
    }

    pub fn view_for(&self, cx: &Context<'_>, id: PlayerId) -> TournamentView<'_> {
        let shows_groups = cx.roster[id].account.is_some();
        let entrant = self.entrant_of(cx.roster, cx.roster.first_tab(id));
        TournamentView { shows_groups, ..self.view(cx, entrant) }
    }

    pub fn view(&self, cx: &Context<'_>, entrant: Option<EntrantId>) -> TournamentView<'_> {
        let (head, until) = (&self.data.head, |at| cx.now.until(at));
        let entry = entrant.map(|entrant| {
            let status = self.status(cx, entrant);
            let [no_show_in, own_no_show_in] = match status {
                EntryStatus::Paired { opponent, .. } => {
                    [opponent, entrant].map(|id| self.no_show_in(cx.now, id))
                }
                _ => [None; 2],
            };
            let mut pairings = self.attendance(entrant).pairings.iter();
            let is_new = pairings.all(|&it| self.data.pairing(it).games.is_empty());
            Entry {
                entrant,
                status,
                points: self.points(entrant),
                is_new,
                no_show_in,
                own_no_show_in,
            }
        });
        let stopped =
            (head.millis_left > 0).then(|| Duration::from_millis(head.millis_left.into()));
        TournamentView {
            shows_groups: true,
            tournament: &self.data,
            entrants: self.entrant_count(),
            begins_in: self.times.begin.map(until),
            time_left: self.times.arena_end.map(until).or(stopped),
            entry,
            standings: if head.state == State::Finished { &self.table.standings } else { &[] },
        }
    }

    /// Tells the entrant their status if it has changed, and keeps them out of the lobby's queues
    /// for as long as a game is due.
    pub fn inform(&mut self, cx: &mut Context<'_>, id: EntrantId) {
        // The name is no longer theirs.
        if self.find(self.attendance(id).key) != Some(id) {
            return;
        }
        self.update_reservation(cx, id);
        // A name is reserved whoever has it, as its owner may be about to give the place's code.
        if self.is_due(id)
            && let Some(named) = cx.roster.named(self.attendance(id).key)
        {
            cx.publish(Happening::GameDue(named));
        }
        let Some(player) = self.player(cx.roster, id) else { return };
        // The news of the end waits for the ranks.
        if self.state() == State::Finished && !self.refresh_table(cx.now) {
            (self.wants_table, self.may_advance) = (true, true);
            return;
        }
        let status = self.status(cx, id);
        let told = self.attendance_mut(id).told.replace(status);
        let has_never_played =
            self.attendance(id).pairings.is_empty() && !self.data.entrant(id).is_active();
        let is_old_news = has_never_played && (told.is_none() || status == EntryStatus::Finished);
        // The start of a game speaks for itself.
        if told == Some(status) || is_old_news || matches!(status, EntryStatus::Playing { .. }) {
            return;
        }
        let view = self.view(cx, Some(id));
        cx.tell(player, &TournamentEvent::Entry { view, is_reply: false });
    }
}
