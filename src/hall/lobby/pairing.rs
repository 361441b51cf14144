//! Waiting for a game, and being paired with whoever else does.

use super::Lobby;
use crate::games::GameKind;
use crate::hall::api::{CloseReason, Event, Refusal, WhenFree};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::Lane;
use crate::hall::roster::{PlayerState, Roster, Seek, SeekMode};
use crate::jobs::LEVELS;
use crate::limits::{PAIRING_CANDIDATES, PARTNER_NAMES};
use crate::model::{Name, Occupant, PlayerId, Terms};

/// How a player learns of being in the queue.
#[derive(Clone, Copy)]
pub enum Confirmation {
    Reply,
    Notice,
    Partners,
}

impl Lobby {
    pub fn wait(&mut self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        self.join_queue(cx, id, game, SeekMode::ByInvitation);
    }

    pub fn play_anybody(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        game: GameKind,
    ) -> Result<(), Refusal> {
        self.check_may_invite(cx, id)?;
        if cx.roster[id].state == PlayerState::Gathering(game) {
            self.show_gathering(cx, game, id);
        } else {
            self.join_queue(cx, id, game, SeekMode::Automatic);
        }
        Ok(())
    }

    pub fn play_computer(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        terms: Terms,
        level: u8,
    ) -> Result<(), Refusal> {
        if !LEVELS.contains(&level) {
            return Err(Refusal::BadLevel);
        }
        self.check_computer_free(cx, id)?;
        self.withdraw(cx, id, CloseReason::Declined);
        self.start(cx, terms, [Occupant::Player(id), Occupant::Computer { level }].into());
        Ok(())
    }

    /// A game that has begun always gets its searches: each has only one at a time.
    pub(super) fn check_computer_free(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
    ) -> Result<(), Refusal> {
        let is_wasteful = cx
            .check_rate_under(id, Cost::AbandonedSearch, cx.jobs.is_short(Lane::Searches))
            .is_err();
        if is_wasteful || cx.jobs.is_full(Lane::Searches) {
            return Err(Refusal::ComputerBusy);
        }
        Ok(())
    }

    pub fn show_partners(&self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        let shown = self.waiting_for(game).filter(|&other| other != id).take(PARTNER_NAMES);
        let names: Vec<Name> = shown.map(|other| cx.roster[other].name.clone()).collect();
        let is_among_them =
            matches!(cx.roster[id].state, PlayerState::Waiting(seek) if seek.game == game);
        let more = self.seeks.len(game) - names.len() - usize::from(is_among_them);
        cx.tell(id, &Event::Partners { game, names: &names, more });
    }

    /// Asking for the same again keeps one's place.
    fn join_queue(&mut self, cx: &mut Context<'_>, id: PlayerId, game: GameKind, mode: SeekMode) {
        let seek = match cx.roster[id].state {
            PlayerState::Waiting(held) if (held.game, held.mode) == (game, mode) => held,
            _ => self.seeks.issue(game, mode),
        };
        self.withdraw(cx, id, CloseReason::Declined);
        self.seek(cx, id, seek, Confirmation::Reply);
    }

    /// Puts a player back who has left the queue without asking to.
    pub(super) fn wait_again(&mut self, cx: &mut Context<'_>, id: PlayerId, seek: Seek) {
        let always_waits = cx.roster[id].policy.when_free == WhenFree::Wait(seek.game);
        let confirmation = if always_waits { Confirmation::Partners } else { Confirmation::Notice };
        self.seek(cx, id, seek, confirmation);
    }

    /// The only way into the queue, so that no two who would play each other both wait.
    pub(super) fn seek(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        seek: Seek,
        confirmation: Confirmation,
    ) {
        use SeekMode::Automatic;
        let game = seek.game;
        let gatherer = self.gatherings.members(game).next();
        let waiter = (self.seeks.for_game(game).take(PAIRING_CANDIDATES))
            .find(|&(_, other)| get_along(cx.roster, id, other));
        match (seek.mode, waiter) {
            (Automatic, _) if gatherer.is_some() => self.gather(cx, game, &[id]),
            (Automatic, Some((Seek { mode: Automatic, .. }, other))) => {
                self.gather(cx, game, &[other, id]);
            }
            (Automatic, Some((theirs, other))) => self.open_challenge(cx, id, other, theirs),
            _ => {
                self.set_state(cx, id, PlayerState::Waiting(seek));
                let other = gatherer.or(waiter.map(|(_, other)| other));
                let other = other.map(|other| cx.roster[other].name.clone());
                match confirmation {
                    Confirmation::Reply => cx.tell(id, &Event::Waiting { game, other }),
                    Confirmation::Notice => cx.tell(id, &Event::StillWaiting { game }),
                    Confirmation::Partners => self.show_partners(cx, id, game),
                }
                if let Some((Seek { mode: Automatic, .. }, host)) = waiter {
                    self.open_challenge(cx, host, id, seek);
                }
            }
        }
    }
}

fn get_along(roster: &Roster, one: PlayerId, other: PlayerId) -> bool {
    let (one, other) = (&roster[one], &roster[other]);
    !one.ignores(&other.name) && !other.ignores(&one.name)
}
