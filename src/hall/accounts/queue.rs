//! Waiting for one's turn: for the password worker, or for a limit that is shared.
//!
//! Only a couple of passwords are on their way at a time. All others wait here, where they are
//! served fairly, are told how far they have got, and cannot time out.

use super::Accounts;
use super::dialogue::{Dialogue, Task, Waiting, Work};
use crate::hall::api::AccountEvent;
use crate::hall::context::Context;
use crate::hall::fairness::{Limit, Turn};
use crate::hall::jobs::JobQueue;
use crate::hall::timers::Timer;
use crate::limits::{DEADLINES_PER_PASS, HUNG_UP_IN_QUEUE, PASSWORDS_AT_ONCE, QUEUE_NOTICE_TIME};
use crate::model::{PlayerId, Wake, whole_seconds};
use std::time::Duration;

impl Accounts {
    /// Gives the work back if it may be done at once.
    pub(super) fn enqueue(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        work: Work,
    ) -> Option<Work> {
        let limit = shared_limit(cx, id, self.dialogue(id), &work);
        let wait = limit.and_then(|limit| self.wait_behind_others(cx, limit));
        let has_room =
            matches!(work, Work::LetGuestIn) || self.turns.is_empty() && has_room(cx.jobs);
        if wait.is_none() && has_room {
            return Some(work);
        }
        let turn = self.turns.issue(id, cx.roster[id].address);
        let dialogue = self.dialogue(id);
        (dialogue.waiting, dialogue.has_waited) = (Some(Waiting { turn, work }), true);
        cx.roster.set_awaiting(id, true);
        self.place(cx, turn, wait);
        None
    }

    /// The last act that a limit allows belongs to whoever has been waiting for it.
    fn wait_behind_others(&self, cx: &Context<'_>, limit: Limit) -> Option<Duration> {
        let waits_for_it = |(&id, dialogue): (&PlayerId, &Dialogue)| {
            let waiting = dialogue.waiting.as_ref().filter(|it| !it.turn.is_last);
            waiting.is_some_and(|it| shared_limit(cx, id, dialogue, &it.work) == Some(limit))
        };
        let is_last_act = cx.ledger.used(limit, cx.now) + 1 >= limit.rate().burst;
        cx.ledger.wait(limit, cx.now).or_else(|| {
            (is_last_act && self.dialogues.iter().any(waits_for_it)).then(|| limit.rate().every)
        })
    }

    /// One whom a shared limit holds back stays out of the way until it allows another act.
    fn place(&mut self, cx: &mut Context<'_>, turn: Turn, wait: Option<Duration>) {
        if wait.is_none() {
            self.turns.insert(turn);
        }
        cx.start_timer(Timer::Password(turn.player), wait.unwrap_or(QUEUE_NOTICE_TIME));
        let (ahead, seconds) = (self.turns.ahead_of(turn), wait.map(whole_seconds));
        cx.tell(turn.player, &AccountEvent::Queued { ahead, seconds });
    }

    /// The player's timer is due: a shared limit may allow another act, or it is time for a notice.
    pub(super) fn revisit(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some(Waiting { turn, work }) = &self.dialogues[&id].waiting else { return };
        match (*turn, work) {
            (_, Work::LetGuestIn) => self.serve(cx, id),
            (turn, _) if self.turns.contains(turn) => self.place(cx, turn, None),
            (turn, _) => {
                self.turns.insert(turn);
                cx.start_timer(Timer::Password(id), QUEUE_NOTICE_TIME);
            }
        }
    }

    pub fn wake(&self, jobs: &JobQueue) -> Wake {
        Wake::now_if(!self.turns.is_empty() && has_room(jobs))
    }

    /// Starts the work of those whose turn it is.
    #[inline]
    pub fn serve_queue(&mut self, cx: &mut Context<'_>) {
        for _ in 0..DEADLINES_PER_PASS {
            let next = self.wake(cx.jobs).is_due(cx.now).then(|| self.turns.pop());
            let Some(turn) = next.flatten() else { return };
            let dialogue = &self.dialogues[&turn.player];
            let work = dialogue.waiting.as_ref().map(|waiting| &waiting.work);
            let limit = work.and_then(|work| shared_limit(cx, turn.player, dialogue, work));
            let wait = limit.and_then(|limit| match turn.is_last {
                true => self.wait_behind_others(cx, limit),
                false => cx.ledger.wait(limit, cx.now),
            });
            match wait {
                Some(wait) => self.place(cx, turn, Some(wait)),
                None => self.serve(cx, turn.player),
            }
        }
    }

    fn serve(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some(waiting) = self.dialogue(id).waiting.take() else { return };
        self.leave_queue(waiting.turn);
        cx.roster.set_awaiting(id, false);
        let started = self.start_work(cx, id, waiting.work);
        self.end_if_refused(cx, id, started);
    }

    pub(super) fn leave_queue(&mut self, turn: Turn) {
        self.turns.remove(turn);
        self.hung_up -= usize::from(turn.is_last);
    }

    /// Whether the player has been told of a queue, and is not through yet.
    pub fn has_queued(&self, id: PlayerId) -> bool {
        self.dialogues.get(&id).is_some_and(|dialogue| dialogue.has_waited)
    }

    /// The player's client will send no more. It may be a script that still reads, so it keeps a
    /// place at the very end; `false` if there is no room even there.
    pub fn serve_last(&mut self, id: PlayerId) -> bool {
        let waiting = self.dialogues.get_mut(&id).and_then(|it| it.waiting.as_mut());
        let Some(Waiting { turn, .. }) = waiting.filter(|it| !it.turn.is_last) else { return true };
        if self.hung_up >= HUNG_UP_IN_QUEUE {
            return false;
        }
        let was_ready = self.turns.remove(*turn);
        turn.is_last = true;
        self.hung_up += 1;
        if was_ready {
            self.turns.insert(*turn);
        }
        true
    }
}

fn has_room(jobs: &JobQueue) -> bool {
    jobs.passwords_under_way() < PASSWORDS_AT_ONCE
}

/// The limit that the player shares with others for this work, if there is one.
pub fn shared_limit(cx: &Context<'_>, id: PlayerId, of: &Dialogue, work: &Work) -> Option<Limit> {
    let address = Some(cx.roster[id].address.network()).filter(|it| !it.is_loopback());
    match work {
        Work::LetGuestIn => address.map(Limit::GuestsFrom),
        Work::Check(_) => Some(Limit::GuessesAt(of.name.key())),
        Work::Hash(_) => {
            address.filter(|_| of.task == Task::Register).map(Limit::RegistrationsFrom)
        }
    }
}
