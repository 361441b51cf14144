//! The computer's seat. It throws dice here; its other moves come from the search worker.

use super::Tables;
use crate::games::Game;
use crate::hall::api::{Action, Refusal, TableEvent};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::jobs::OnReply;
use crate::jobs::{Job, LEVELS, Reply, SearchJob, SearchReply};
use crate::limits::SEARCH_TIME;
use crate::model::{Occupant, PlayerId, TableId};

impl Tables {
    /// Moves for the computer, or sends for its move, if it is its turn.
    #[inline]
    pub(super) fn prompt_computer(&mut self, cx: &mut Context<'_>, id: TableId) {
        // In a tournament it can have both seats.
        while let Some((_, Occupant::Computer { level })) = self.tables[id].mover() {
            let game = self.kind(id);
            if !game.is_thrown() {
                let job = self.search_job(cx, id, level);
                return cx.jobs.push(cx.now, job, OnReply::ComputerMove(id));
            }
            let die = game.throw(&mut cx.random.rng());
            self.play_for_computer(cx, id, die);
        }
    }

    pub fn take_computer_move(&mut self, cx: &mut Context<'_>, id: TableId, reply: Reply) {
        let at = match reply {
            Reply::Search(SearchReply::Move { at, .. }) => Some(at),
            // A tournament would begin a game that is called off again and again.
            _ if self.view(id, cx.now).tournament().is_some() => {
                hasty_move(&self.tables[id].game, cx.random.number() as usize)
            }
            _ => None,
        };
        self.play_for_computer(cx, id, at);
        self.prompt_computer(cx, id);
    }

    /// Moves without the worker, which is late. The computer would rather move badly than lose on
    /// time.
    pub(super) fn hurry_computer(&mut self, cx: &mut Context<'_>, id: TableId) {
        cx.jobs.forget(is_search_for(id));
        let at = hasty_move(&self.tables[id].game, cx.random.number() as usize);
        self.play_for_computer(cx, id, at);
        self.prompt_computer(cx, id);
    }

    fn play_for_computer(&mut self, cx: &mut Context<'_>, id: TableId, at: Option<u8>) {
        let choice = self.tables[id].to_move().zip(at);
        if choice.is_none_or(|(seat, at)| self.play(cx, id, seat, at).is_err()) {
            log::error!("the computer has found no move, so its game is called off");
            self.finish(cx, id, None, None);
        }
    }

    /// Cancels the computer's search. The worker cannot be stopped, so the players are charged for
    /// the wasted work.
    pub(super) fn dismiss_computer(&self, cx: &mut Context<'_>, id: TableId) {
        if self.tables[id].has_computer() && cx.jobs.forget(is_search_for(id)) {
            for (_, player) in self.tables[id].players() {
                cx.charge(player, Cost::AbandonedSearch);
            }
        }
    }

    pub fn ask_hint(&mut self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (table, _) = self.seat_for(cx, id, Action::Hint)?;
        self.tables[table].is_aided = true;
        self.checkpointer.note_change(&mut self.tables[table]);
        // A table has one search for a hint, however often its player comes back and asks.
        if let Some((Job::Search(job), on_reply)) = cx.jobs.abandoned_hint(table) {
            if job.moves[..] != *self.tables[table].game.moves() {
                return Err(Refusal::ComputerBusy);
            }
            *on_reply = OnReply::Hint(id);
            cx.roster.set_awaiting(id, true);
            return Ok(());
        }
        cx.check_rate(id, Cost::AbandonedSearch).or(Err(Refusal::ComputerBusy))?;
        let job = self.search_job(cx, table, *LEVELS.end());
        cx.try_job(job, OnReply::Hint(id)).then_some(()).ok_or(Refusal::ComputerBusy)
    }

    /// Delivers a hint. The player could not move meanwhile, but may have run out of time.
    pub fn give_hint(&self, cx: &mut Context<'_>, id: PlayerId, reply: Reply) {
        match (cx.roster[id].seat(), reply) {
            (Some((table, _)), Reply::Search(SearchReply::Move { at, verdict, reason })) => {
                let (game, reason) = (self.kind(table), reason.as_ref());
                cx.tell(id, &TableEvent::Hint { game, at, verdict, reason });
            }
            (Some(_), _) => cx.refuse(id, Refusal::ComputerBusy),
            (None, _) => cx.refuse(id, Refusal::NotInGame),
        }
    }

    fn search_job(&self, cx: &mut Context<'_>, id: TableId, level: u8) -> Job {
        let (game, seed) = (&self.tables[id].game, cx.random.number());
        let time = Some(self.tables[id].thinking_time(cx.now)).filter(|&it| it < SEARCH_TIME);
        let millis = time.map(|time| time.as_millis() as u32);
        Job::Search(SearchJob {
            game: game.kind(),
            moves: game.moves().into(),
            level,
            seed,
            millis,
        })
    }
}

fn is_search_for(table: TableId) -> impl Fn(&OnReply) -> bool {
    move |on_reply| matches!(*on_reply, OnReply::ComputerMove(at) if at == table)
}

/// Picks a winning move if there is one, or else a move that leaves the opponent no win in one.
/// This search is small enough to run on the loop.
fn hasty_move(game: &Game, chance: usize) -> Option<u8> {
    let after = |game: &Game, at| {
        let mut next = game.clone();
        next.replay(at).ok().map(|_| next)
    };
    let wins = |game: &Game, at| after(game, at).and_then(|it| it.outcome()?.winner()).is_some();
    let is_safe = |at| {
        after(game, at).is_some_and(|next| !next.legal_moves().iter().any(|&it| wins(&next, it)))
    };
    let mut moves = game.legal_moves();
    let first = chance.checked_rem(moves.len())?;
    moves.rotate_left(first);
    moves.into_iter().max_by_key(|&at| (wins(game, at), is_safe(at)))
}
