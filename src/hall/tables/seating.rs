//! Taking a seat, being away from it, and coming back to it.

use super::Tables;
use super::table::Table;
use crate::games::{Game, GameKind, Seat};
use crate::hall::api::{Farewell, TableEvent};
use crate::hall::context::Context;
use crate::hall::fairness::Cost;
use crate::hall::presence;
use crate::hall::roster::{PlayerState, Roster};
use crate::hall::timers::Timer;
use crate::model::TournamentGame;
use crate::model::{
    First, Name, Occupant, Participant, PlayerId, TableId, Terms, TermsInPlay, whole_seconds,
};
use crate::tournament::Position;
use smallvec::SmallVec;

impl Tables {
    /// Starts a game. The terms are those of the first of `seats`.
    pub fn start(&mut self, cx: &mut Context<'_>, terms: Terms, seats: &[Occupant]) {
        self.start_with(cx, terms, seats, None, None);
    }

    pub fn start_with(
        &mut self,
        cx: &mut Context<'_>,
        terms: Terms,
        seats: &[Occupant],
        tournament: Option<Box<TournamentGame>>,
        position: Option<Box<Position>>,
    ) -> TableId {
        let is_tournament = tournament.is_some();
        let mut participants: SmallVec<[Participant; 2]> =
            seats.iter().map(|&occupant| participant(cx.roster, occupant)).collect();
        match terms.first {
            First::Practice if participants[terms.opening.len() % 2].occupant.level().is_some() => {
                participants.swap(0, 1);
            }
            First::Any | First::Me | First::Practice => {}
            First::You => participants.swap(0, 1),
            First::Random => cx.random.rng().shuffle(&mut participants),
        }
        let game = Game::new(terms.game, seats.len(), cx.rules.games, &mut cx.random.rng());
        let mut table = Table::new(game, participants);
        let first = if terms.first == First::Practice { terms.first } else { First::Any };
        let terms = Terms { first, ..terms };
        if is_tournament || !terms.is_standard() {
            let is_stored =
                is_tournament || table.participants.iter().any(|it| it.account.is_some());
            table.terms = Some(Box::new(TermsInPlay {
                tournament,
                ..TermsInPlay::new(terms, seats.len(), is_stored)
            }));
        }
        table.last = table.game.replay_all(terms.opening.moves()).unwrap_or_default();
        let is_resumed = position.is_some_and(|position| table.take_up(*position));
        let table = self.open(cx, table);
        for (seat, id) in self.tables[table].players() {
            cx.roster.set_state(id, PlayerState::Seated { table, seat, game: terms.game });
            if cx.roster[id].account.is_some() && !is_tournament {
                cx.charge(id, Cost::StoredGame);
            }
        }
        self.checkpointer.consider(table, &mut self.tables[table], cx.roster, cx.random);
        self.restart_clock(cx, table);
        self.show_players(cx, table, TableEvent::Started);
        if is_resumed {
            self.show_players(cx, table, |_| TableEvent::Continued);
        }
        self.prompt_computer(cx, table);
        table
    }

    /// Seats a player in a game without turns that is under way, or else in a new one.
    pub fn join_open_game(&mut self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        let Some((table, seat)) = self.free_seat(game).or_else(|| self.open_game(cx, game)) else {
            return presence::dismiss(cx, id, Farewell::SessionOver);
        };
        let (joined, newcomer) =
            (&mut self.tables[table], participant(cx.roster, Occupant::Player(id)));
        match joined.participants.get_mut(usize::from(seat)) {
            Some(vacant) => *vacant = newcomer.clone(),
            None => joined.participants.push(newcomer.clone()),
        }
        joined.last = None;
        cx.roster.set_state(id, PlayerState::Seated { table, seat, game });
        self.show_players(cx, table, |view| match view.you {
            Some(you) if you == seat => TableEvent::Started(view),
            _ => TableEvent::PlayerJoined { name: newcomer.name.clone(), table: view },
        });
        self.show_watchers(cx, table, None);
    }

    fn free_seat(&mut self, game: GameKind) -> Option<(TableId, Seat)> {
        loop {
            let position = self.joinable.iter().position(|&id| self.kind(id) == game)?;
            let table = self.joinable[position];
            match self.tables[table].game.join() {
                Some(seat) => return Some((table, seat)),
                None => drop(self.joinable.remove(position)),
            }
        }
    }

    /// Opens a game that players join as it runs. Returns `None` if the game is only played in
    /// turns.
    fn open_game(&mut self, cx: &mut Context<'_>, kind: GameKind) -> Option<(TableId, Seat)> {
        let mut game = Game::open(kind, cx.rules.games, &mut cx.random.rng())?;
        let seat = game.join()?;
        let table = self.open(cx, Table::new(game, SmallVec::new()));
        self.joinable.push(table);
        Some((table, seat))
    }

    pub(super) fn open(&mut self, cx: &mut Context<'_>, table: Table) -> TableId {
        cx.counters.games_started += 1;
        self.running += 1;
        self.tables.insert(table)
    }

    pub fn report_away(&self, cx: &mut Context<'_>, table: TableId, seat: Seat) {
        let name = self.tables[table].at(seat).name.clone();
        let seconds = whole_seconds(self.time_to_come_back(table, cx.now));
        self.tell_others(cx, table, seat, &TableEvent::PlayerAway { name, seconds });
    }

    /// Tells a player who has come back who is still away.
    pub(super) fn show_absent(&self, cx: &mut Context<'_>, id: PlayerId, table: TableId) {
        for (seat, other) in self.tables[table].players() {
            if let Some(due) = cx.timers.get(Timer::ComeBack(other)) {
                let (name, seconds) =
                    (self.tables[table].at(seat).name.clone(), whole_seconds(cx.now.until(due)));
                cx.tell(id, &TableEvent::PlayerAway { name, seconds });
            }
        }
    }

    pub fn report_back(&self, cx: &mut Context<'_>, table: TableId, seat: Seat) {
        let name = self.tables[table].at(seat).name.clone();
        self.tell_others(cx, table, seat, &TableEvent::PlayerBack { name });
    }

    pub(super) fn tell_others(
        &self,
        cx: &mut Context<'_>,
        table: TableId,
        seat: Seat,
        event: &TableEvent<'_>,
    ) {
        for (_, other) in self.tables[table].players().filter(|&(other, _)| other != seat) {
            cx.tell(other, event);
        }
    }
}

fn participant(roster: &Roster, occupant: Occupant) -> Participant {
    match occupant.player().map(|id| &roster[id]) {
        Some(player) => {
            Participant { name: player.name.clone(), account: player.account, occupant }
        }
        None => Participant { name: Name::computer(), account: None, occupant },
    }
}
