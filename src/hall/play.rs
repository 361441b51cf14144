//! A game from its start to its end, whichever game it is.

use super::player::Place;
use super::rematch::Vote;
use super::table::Table;
use super::{Chair, Context, End, Event, Fate, Hall, Occupant, PlayerId, Refusal, TableId};
use super::{TableView, seconds};
use crate::games::{Game, GameKind, MoveError, Outcome, Played, Seat};
use crate::limits::{RACE_SEATS, TIME_WARNING_MILLIS};
use crate::model::{Ending, Name};
use arrayvec::ArrayVec;
use smallvec::SmallVec;
use std::num::NonZeroU64;

impl Hall {
    pub(super) fn seat_of(&self, id: PlayerId) -> Result<(TableId, Seat), Refusal> {
        match self.players[id].place {
            Place::Seated { table, seat, .. } => Ok((table, seat)),
            _ => Err(Refusal::NotInGame),
        }
    }

    /// The first of `occupants` begins.
    pub(super) fn start(
        &mut self,
        cx: &mut Context<'_>,
        game: GameKind,
        occupants: impl IntoIterator<Item = Occupant>,
    ) {
        let chairs: SmallVec<_> = occupants.into_iter().map(|who| self.chair_for(who)).collect();
        let position = Game::new(game, chairs.len(), self.rules.games, &mut self.chance.rng());
        let table = self.open_table(Table::new(position, chairs));
        for (seat, id) in self.seated_at(table) {
            self.set_place(id, Place::Seated { table, seat, game });
            self.charge_stored_seat(cx, id);
        }
        self.restart_clock(cx, table);
        self.show_players_at(cx, table, Event::Started);
        self.prompt_computer(cx, table);
    }

    pub(super) fn join_race(&mut self, cx: &mut Context<'_>, id: PlayerId) {
        let (table, seat) = loop {
            let Some(&table) = self.races_with_room.first() else {
                let (settings, rng) = (self.rules.games, &mut self.chance.rng());
                let open = |kind| Game::open(kind, settings, rng);
                let Some(race) = GameKind::ALL.into_iter().find_map(open) else { return };
                let table = self.open_table(Table::new(race, SmallVec::new()));
                self.races_with_room.push(table);
                continue;
            };
            match self.tables[table].game.join() {
                Some(seat) => break (table, seat),
                None => drop(self.races_with_room.remove(0)),
            }
        };
        let chair = self.chair_for(Occupant::Player(id));
        let race = &mut self.tables[table];
        match race.chairs.get_mut(usize::from(seat)) {
            Some(vacant) => *vacant = chair,
            None => race.chairs.push(chair),
        }
        race.last = None;
        let game = race.game.kind();
        self.set_place(id, Place::Seated { table, seat, game });
        self.show_players_at(cx, table, |view| match view.you {
            Some(you) if you == seat => Event::Started(view),
            _ => Event::RacerJoined { name: chair.name, table: view },
        });
        self.show_watchers(cx, table, None);
    }

    fn open_table(&mut self, table: Table) -> TableId {
        self.tally.games_started += 1;
        self.tables.insert(table)
    }

    fn chair_for(&self, occupant: Occupant) -> Chair {
        match occupant.player().map(|id| &self.players[id]) {
            Some(player) => Chair { name: player.name, account: player.account, occupant },
            None => Chair { name: Name::computer(), account: None, occupant },
        }
    }

    /// `at` is `None` for a throw of the server's die.
    pub(super) fn refuse_move(&self, id: PlayerId) -> Refusal {
        match self.seat_of(id).map(|(table, seat)| (&self.tables[table].game, seat)) {
            Ok((game, seat)) if game.to_move().is_some_and(|it| it != seat) => Refusal::NotYourTurn,
            Ok((game, _)) => Refusal::BadMove(game.kind()),
            Err(refusal) => refusal,
        }
    }

    pub(super) fn make_move(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        at: Option<u8>,
    ) -> Result<(), Refusal> {
        let (table, seat) = self.seat_of(id)?;
        let game = &mut self.tables[table].game;
        let (kind, to_move) = (game.kind(), game.to_move());
        if to_move.is_some_and(|to_move| to_move != seat) {
            return Err(Refusal::NotYourTurn);
        }
        // In an open race the client throws.
        let at = match (at, kind.is_thrown() && to_move.is_some()) {
            (Some(at), false) => at,
            (None, true) => kind.throw(&mut self.chance.rng()).ok_or(Refusal::BadMove(kind))?,
            _ => return Err(Refusal::BadMove(kind)),
        };
        let played = game.play(seat, at).map_err(|error| match error {
            MoveError::Occupied => Refusal::Occupied(kind),
            MoveError::OutOfRange | MoveError::GameOver => Refusal::BadMove(kind),
        })?;
        self.after_move(cx, table, played);
        Ok(())
    }

    pub(super) fn after_move(&mut self, cx: &mut Context<'_>, table: TableId, played: Played) {
        self.tally.moves += 1;
        let outcome = self.tables[table].game.outcome();
        self.tables[table].is_over = outcome.is_some();
        self.restart_clock(cx, table);
        self.show_move(cx, table, played);
        match outcome {
            Some(_) => self.finish(cx, table, outcome, None),
            None => self.prompt_computer(cx, table),
        }
    }

    fn show_move(&mut self, cx: &mut Context<'_>, table: TableId, played: Played) {
        self.tables[table].last = Some(played);
        self.show_players_at(cx, table, Event::Moved);
        self.show_watchers(cx, table, None);
    }

    /// A seat is given up. The game ends unless enough are left to play on.
    pub(super) fn forfeit(&mut self, cx: &mut Context<'_>, id: TableId, seat: Seat, how: Ending) {
        let table = &mut self.tables[id];
        let others: ArrayVec<Seat, 2> =
            table.taken_seats().filter(|&at| at != seat).take(2).collect();
        let forfeit = Some((seat, how));
        match others[..] {
            [] => return self.finish(cx, id, None, forfeit),
            [last] if !table.is_open_race() => {
                return self.finish(cx, id, Some(Outcome::Won(last)), forfeit);
            }
            _ => {}
        }
        let was_to_move = table.to_move() == Some(seat);
        let played = table.game.leave(seat);
        let leaver =
            std::mem::replace(&mut table.chairs[usize::from(seat)].occupant, Occupant::Gone);
        if table.is_open_race() && !self.races_with_room.contains(&id) {
            self.races_with_room.push(id);
        }
        if was_to_move {
            self.restart_clock(cx, id);
        }
        self.show_move(cx, id, played);
        if let Some(leaver) = leaver.player() {
            self.tell_end(cx, id, (seat, leaver), End { outcome: None, forfeit, rematch: false });
            self.return_to_lobby(cx, leaver);
        }
    }

    pub(super) fn finish(
        &mut self,
        cx: &mut Context<'_>,
        id: TableId,
        outcome: Option<Outcome>,
        forfeit: Option<(Seat, Ending)>,
    ) {
        self.tally.games_ended += 1;
        self.dismiss_computer(cx, id);
        self.tables[id].is_over = true;
        self.tables[id].deadline = None;
        self.clocks.clear(id.slot());
        self.races_with_room.retain(|&race| race != id);

        let end = End { outcome, forfeit, rematch: outcome.is_some() && self.can_play_again(id) };
        let seated = self.seated_at(id);
        seated.iter().for_each(|&player| self.tell_end(cx, id, player, end));
        self.save_game(cx, id, end);
        if end.rematch {
            for (seat, player) in seated {
                let table = &self.tables[id];
                let partner = table.chairs[usize::from(1 - seat)].occupant;
                let vote = Vote {
                    game: table.game.kind(),
                    partner,
                    begins_next: seat == 1,
                    said_yes: false,
                };
                self.set_place(player, Place::AfterGame(vote));
            }
        } else {
            let players: ArrayVec<_, RACE_SEATS> = seated.iter().map(|seated| seated.1).collect();
            self.return_together(cx, &players);
        }
        self.digests.stale = true;
        self.show_watchers(cx, id, Some(End { rematch: false, ..end }));
    }

    fn can_play_again(&self, id: TableId) -> bool {
        let table = &self.tables[id];
        let all_here = table.players().all(|(_, player)| self.players[player].client.is_some());
        all_here
            && !table.is_open_race()
            && table.chairs.len() == 2
            && table.taken_seats().count() == 2
    }

    fn tell_end(
        &mut self,
        cx: &mut Context<'_>,
        table: TableId,
        (seat, id): (Seat, PlayerId),
        end: End,
    ) {
        let score = &mut self.players[id].score;
        match end.fate(seat) {
            Fate::Won => score.wins = score.wins.saturating_add(1),
            Fate::Lost => score.losses = score.losses.saturating_add(1),
            Fate::Drawn => score.draws = score.draws.saturating_add(1),
            Fate::Void => {}
        }
        self.tell(
            cx,
            id,
            &Event::Ended { table: self.tables[table].view(Some(seat), cx.now), end },
        );
    }

    /// A clock that is running has an alarm, which rings early enough for the next move too: the
    /// warning is at most half of the time. So a move does not even look at the agenda.
    fn restart_clock(&mut self, cx: &Context<'_>, id: TableId) {
        let table = &mut self.tables[id];
        let is_timed = matches!(table.mover(), Some((_, Occupant::Player(_))));
        let limit = self.rules.move_millis.filter(|_| is_timed);
        let was_running = table.millis_left(cx.now).is_some_and(|left| left > 0);
        table.deadline = limit.and_then(|limit| NonZeroU64::new(cx.now.millis + limit));
        if let Some(deadline) = table.deadline.filter(|_| !was_running) {
            self.clocks.set(id.slot(), deadline.get() - self.warning_millis());
        }
    }

    pub(super) fn warning_millis(&self) -> u64 {
        TIME_WARNING_MILLIS.min(self.rules.move_millis.unwrap_or(0) / 2)
    }

    pub(super) fn check_clock(&mut self, cx: &mut Context<'_>, id: TableId) {
        let table = &self.tables[id];
        let (Some(left), Some((seat, Occupant::Player(mover)))) =
            (table.millis_left(cx.now), table.mover())
        else {
            return;
        };
        if left == 0 {
            self.forfeit(cx, id, seat, Ending::TimedOut);
        } else if left <= self.warning_millis() {
            self.tell(cx, mover, &Event::TimeWarning { seconds_left: seconds(left) });
            self.clocks.set(id.slot(), cx.now.millis + left);
        } else {
            self.clocks.set(id.slot(), cx.now.millis + left - self.warning_millis());
        }
    }

    pub(super) fn show_table(&self, cx: &mut Context<'_>, id: PlayerId) -> Result<(), Refusal> {
        let table = self.players[id].table().ok_or(Refusal::NotInGame)?;
        let you = self.seat_of(id).ok().map(|(_, seat)| seat);
        self.tell(cx, id, &Event::Shown(self.tables[table].view(you, cx.now)));
        Ok(())
    }

    fn show_players_at<'a>(
        &'a self,
        cx: &mut Context<'_>,
        id: TableId,
        event: impl Fn(TableView<'a>) -> Event<'a>,
    ) {
        let table = &self.tables[id];
        let view = table.view(None, cx.now);
        for (seat, player) in table.players() {
            self.tell(cx, player, &event(TableView { you: Some(seat), ..view }));
        }
    }

    pub(super) fn tell_others_at(
        &self,
        cx: &mut Context<'_>,
        id: TableId,
        seat: Seat,
        event: &Event<'_>,
    ) {
        for (_, other) in self.tables[id].players().filter(|&(other, _)| other != seat) {
            self.tell(cx, other, event);
        }
    }

    /// A copy, for a loop that changes the hall.
    fn seated_at(&self, table: TableId) -> ArrayVec<(Seat, PlayerId), RACE_SEATS> {
        self.tables[table].players().collect()
    }
}
