//! Waiting for one's turn: for the password worker, or for a limit that is shared.
//!
//! Only a couple of passwords are on their way at a time. All others wait here, where they are
//! served fairly, are told how far they have got, and cannot time out.

use super::Accounts;
use super::passwords::{Dialogue, QueuedWork, Task, Waiting};
use crate::hall::api::AccountEvent;
use crate::hall::context::Context;
use crate::hall::fairness::{Limit, Ticket};
use crate::hall::jobs::JobQueue;
use crate::hall::timers::Timer;
use crate::limits::{DEADLINES_PER_PASS, HUNG_UP_IN_QUEUE, PASSWORDS_AT_ONCE, QUEUE_NOTICE_TIME};
use crate::model::{PlayerId, Wake, whole_seconds};
use std::time::Duration;

impl Accounts {
    /// Queues the work, or returns it if it may be done at once.
    pub(super) fn enqueue(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        work: QueuedWork,
    ) -> Option<QueuedWork> {
        let limit = shared_limit(cx, id, self.dialogue(id), &work);
        let is_suspect = self.dialogue(id).is_suspect;
        let wait = limit.and_then(|limit| self.wait_behind_others(cx, limit, is_suspect));
        let has_room = matches!(work, QueuedWork::LetGuestIn)
            || self.queue.is_empty() && has_room(cx.jobs, is_suspect);
        if wait.is_none() && has_room {
            return Some(work);
        }
        let ticket = self.queue.issue(id, cx.roster[id].address, is_suspect);
        let dialogue = self.dialogue(id);
        (dialogue.waiting, dialogue.has_waited) = (Some(Waiting { ticket, work }), true);
        cx.roster.set_awaiting(id, true);
        self.place(cx, ticket, wait);
        None
    }

    /// How long to wait for `limit`. Its last free use is kept for a player who already waits for
    /// it, and a suspect lets any such player go first.
    fn wait_behind_others(
        &self,
        cx: &Context<'_>,
        limit: Limit,
        is_suspect: bool,
    ) -> Option<Duration> {
        let waits_for_it = |(&id, dialogue): (&PlayerId, &Dialogue)| {
            let waiting = dialogue
                .waiting
                .as_ref()
                .filter(|it| !it.ticket.has_hung_up && !dialogue.is_suspect);
            waiting.is_some_and(|it| shared_limit(cx, id, dialogue, &it.work) == Some(limit))
        };
        let is_last_act = cx.ledger.used(limit, cx.now) + 1 >= limit.rate().burst;
        wait_for(cx, limit, is_suspect).or_else(|| {
            ((is_last_act || is_suspect) && self.dialogues.iter().any(waits_for_it))
                .then(|| limit.rate().every)
        })
    }

    /// Tells the player their place in the queue. A player whom a shared limit holds back for
    /// `wait` stays out of the queue until then, and so blocks nobody.
    fn place(&mut self, cx: &mut Context<'_>, ticket: Ticket, wait: Option<Duration>) {
        if wait.is_none() {
            self.queue.insert(ticket);
        }
        cx.start_timer(Timer::Password(ticket.player), wait.unwrap_or(QUEUE_NOTICE_TIME));
        let (ahead, seconds) = (self.queue.ahead_of(ticket), wait.map(whole_seconds));
        cx.tell(ticket.player, &AccountEvent::Queued { ahead, seconds });
    }

    /// The player's timer is due: a shared limit may allow another act, or it is time for a notice.
    pub(super) fn revisit(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some(Waiting { ticket, work }) = &self.dialogues[&id].waiting else { return };
        match (*ticket, work) {
            (_, QueuedWork::LetGuestIn) => self.serve(cx, id),
            (ticket, _) if self.queue.contains(ticket) => self.place(cx, ticket, None),
            (ticket, _) => {
                self.queue.insert(ticket);
                cx.start_timer(Timer::Password(id), QUEUE_NOTICE_TIME);
            }
        }
    }

    pub fn wake(&self, jobs: &JobQueue) -> Wake {
        let next = self.queue.first().map(|ticket| &self.dialogues[&ticket.player]);
        Wake::now_if(next.is_some_and(|dialogue| has_room(jobs, dialogue.is_suspect)))
    }

    /// Starts the work of the players at the front of the queue.
    #[inline]
    pub fn serve_queue(&mut self, cx: &mut Context<'_>) {
        for _ in 0..DEADLINES_PER_PASS {
            let next = self.wake(cx.jobs).is_due(cx.now).then(|| self.queue.pop());
            let Some(ticket) = next.flatten() else { return };
            let dialogue = &self.dialogues[&ticket.player];
            let work = dialogue.waiting.as_ref().map(|waiting| &waiting.work);
            let limit = work.and_then(|work| shared_limit(cx, ticket.player, dialogue, work));
            let wait = limit.and_then(|limit| match ticket.has_hung_up || dialogue.is_suspect {
                true => self.wait_behind_others(cx, limit, dialogue.is_suspect),
                false => wait_for(cx, limit, dialogue.is_suspect),
            });
            match wait {
                Some(wait) => self.place(cx, ticket, Some(wait)),
                None => self.serve(cx, ticket.player),
            }
        }
    }

    fn serve(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let Some(waiting) = self.dialogue(id).waiting.take() else { return };
        self.leave_queue(waiting.ticket);
        cx.roster.set_awaiting(id, false);
        let started = self.start_work(cx, id, waiting.work);
        self.end_if_refused(cx, id, started);
    }

    pub(super) fn leave_queue(&mut self, ticket: Ticket) {
        self.queue.remove(ticket);
        self.hung_up -= usize::from(ticket.has_hung_up);
    }

    /// Whether the player has been told of a queue, and is not through yet.
    pub fn has_queued(&self, id: PlayerId) -> bool {
        self.dialogues.get(&id).is_some_and(|dialogue| dialogue.has_waited)
    }

    /// Moves a player whose client has hung up to the very end of the queue, as the client may be a
    /// script that still reads. Returns `false` if there is no room even there.
    pub fn serve_last(&mut self, id: PlayerId) -> bool {
        let waiting = self.dialogues.get_mut(&id).and_then(|it| it.waiting.as_mut());
        let Some(Waiting { ticket, .. }) = waiting.filter(|it| !it.ticket.has_hung_up) else {
            return true;
        };
        if self.hung_up >= HUNG_UP_IN_QUEUE {
            return false;
        }
        let was_ready = self.queue.remove(*ticket);
        ticket.has_hung_up = true;
        self.hung_up += 1;
        if was_ready {
            self.queue.insert(*ticket);
        }
        true
    }
}

/// Suspects go one at a time, so that an honest login has at most one hash before it.
fn has_room(jobs: &JobQueue, is_suspect: bool) -> bool {
    jobs.passwords_under_way() < if is_suspect { 1 } else { PASSWORDS_AT_ONCE }
}

/// Suspects leave the last guess at an account to its owner.
fn wait_for(cx: &Context<'_>, limit: Limit, is_suspect: bool) -> Option<Duration> {
    let reserved = u32::from(is_suspect && matches!(limit, Limit::GuessesAt(_)));
    cx.ledger.wait_within(limit, limit.rate().burst - reserved, cx.now)
}

/// The limit that the player shares with others for this work, if there is one.
pub fn shared_limit(
    cx: &Context<'_>,
    id: PlayerId,
    of: &Dialogue,
    work: &QueuedWork,
) -> Option<Limit> {
    let address = Some(cx.roster[id].address.network()).filter(|it| !it.is_loopback());
    match work {
        QueuedWork::LetGuestIn => address.map(Limit::GuestsFrom),
        QueuedWork::Check(_) => Some(Limit::GuessesAt(of.name.key())),
        QueuedWork::Hash(_) => {
            address.filter(|_| of.task == Task::Register).map(Limit::RegistrationsFrom)
        }
    }
}
