//! The computer's seat. It throws dice here; its other moves come from the search worker.

use super::errands::Purpose;
use super::{Closure, Context, Event, Hall, Lane, Occupant, PlayerId, Refusal, TableId};
use crate::games::GameKind;
use crate::jobs::{Job, LEVELS, Reply, SearchJob, SearchReply};
use crate::limits::ABANDONED_SEARCHES;

impl Hall {
    pub(super) fn play_computer(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        game: GameKind,
        level: u8,
        second: bool,
    ) -> Result<(), Refusal> {
        self.check_free(id)?;
        if !LEVELS.contains(&level) {
            return Err(Refusal::BadLevel);
        }
        self.check_computer_free(cx, id)?;
        self.step_aside(cx, id, Closure::Declined);
        let mut occupants = [Occupant::Player(id), Occupant::Computer { level }];
        if second {
            occupants.reverse();
        }
        self.start(cx, game, occupants);
        Ok(())
    }

    /// A game that has begun always gets its searches: each has only one at a time.
    pub(super) fn check_computer_free(
        &self,
        cx: &Context<'_>,
        id: PlayerId,
    ) -> Result<(), Refusal> {
        let debt = self.players[id].extras.as_ref().map(|extras| extras.abandoned_searches);
        let is_wasteful =
            debt.unwrap_or_default().allows(ABANDONED_SEARCHES, cx.now.millis).is_err();
        if is_wasteful || self.errands.is_full(Lane::Searches) {
            Err(Refusal::ComputerBusy)
        } else {
            Ok(())
        }
    }

    /// Moves for the computer, or sends for its move, if it is its turn.
    pub(super) fn prompt_computer(&mut self, cx: &mut Context<'_>, id: TableId) {
        let Some((_, Occupant::Computer { level })) = self.tables[id].mover() else { return };
        if self.tables[id].game.kind().is_thrown() {
            let die = self.tables[id].game.kind().throw(&mut self.chance.rng());
            self.play_for_computer(cx, id, die);
        } else {
            let job = self.search_job(id, level);
            self.errands.push(cx.now.millis, job, Purpose::ComputerMove(id));
        }
    }

    pub(super) fn move_computer(&mut self, cx: &mut Context<'_>, id: TableId, reply: Reply) {
        match reply {
            Reply::Search(SearchReply::Move { at, .. }) => self.play_for_computer(cx, id, Some(at)),
            _ => self.play_for_computer(cx, id, None),
        }
    }

    fn play_for_computer(&mut self, cx: &mut Context<'_>, id: TableId, at: Option<u8>) {
        let table = &mut self.tables[id];
        match table.to_move().zip(at).and_then(|(seat, at)| table.game.play(seat, at).ok()) {
            Some(played) => self.after_move(cx, id, played),
            None => {
                log::error!("the computer has found no move, so its game is called off");
                self.finish(cx, id, None, None);
            }
        }
    }

    /// The game is ending. The worker cannot be stopped, so walking out on it has a price.
    pub(super) fn dismiss_computer(&mut self, cx: &Context<'_>, id: TableId) {
        let is_its_search =
            |purpose: &Purpose| matches!(purpose, Purpose::ComputerMove(at) if *at == id);
        if self.tables[id].has_computer() && self.errands.forget(is_its_search) {
            for (_, player) in self.tables[id].players() {
                let debt = &mut self.players[player].extras().abandoned_searches;
                debt.charge(ABANDONED_SEARCHES, cx.now.millis);
            }
        }
    }

    pub(super) fn hint(&mut self, cx: &Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let (at, seat) = self.seat_of(id).or(Err(Refusal::NoHint))?;
        let table = &self.tables[at];
        if !table.has_computer() || table.game.kind().is_thrown() {
            return Err(Refusal::NoHint);
        }
        if table.to_move() != Some(seat) {
            return Err(Refusal::NotYourTurn);
        }
        let job = self.search_job(at, *LEVELS.end());
        if !self.errands.try_push(cx.now.millis, job, Purpose::Hint(id)) {
            return Err(Refusal::ComputerBusy);
        }
        self.players[id].awaiting = true;
        Ok(())
    }

    /// The player could not move meanwhile, but may have run out of time.
    pub(super) fn give_hint(&mut self, cx: &mut Context<'_>, id: PlayerId, reply: Reply) {
        match (self.seat_of(id), reply) {
            (Ok((table, _)), Reply::Search(SearchReply::Move { at, verdict })) => {
                let game = self.tables[table].game.kind();
                self.tell(cx, id, &Event::Hint { game, at, verdict });
            }
            (Ok(_), _) => self.tell_refusal(cx, id, Refusal::ComputerBusy),
            (Err(refusal), _) => self.tell_refusal(cx, id, refusal),
        }
    }

    fn search_job(&mut self, table: TableId, level: u8) -> Job {
        let game = &self.tables[table].game;
        let moves = game.moves().into();
        Job::Search(SearchJob { game: game.kind(), moves, level, seed: self.chance.number() })
    }
}
