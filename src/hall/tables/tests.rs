use super::Tables;
use super::table::{OnDisk, Table};
use crate::games::{GameKind, Outcome};
use crate::hall::api::{End, Refusal};
use crate::hall::context::Shared;
use crate::hall::happening::Happening;
use crate::hall::jobs::{Lane, OnReply};
use crate::hall::roster::PlayerState;
use crate::hall::tests::Fixture;
use crate::hall::timers::Timer;
use crate::jobs::Nonce;
use crate::model::{Ending, Instant, Occupant, PlayerId, TableId, Terms, Wake};
use std::time::Duration;

impl Tables {
    /// Checks the tables' invariants. Returns the number of players who sit or watch.
    pub fn check(&self, shared: &Shared) -> usize {
        assert_eq!(self.tables.iter().filter(|(_, table)| !table.is_over).count(), self.running);
        assert!(self.joinable.iter().all(|&id| self.is_running(id)));
        assert!(self.checkpointer.games.keys().all(|&id| self.is_running(id)));
        let batches = shared.jobs.on_replies().filter(|it| matches!(it, OnReply::SaveCheckpoints));
        assert_eq!(batches.count() > 0, self.checkpointer.is_writing);
        for on_reply in shared.jobs.on_replies() {
            if let OnReply::ComputerMove(id) = *on_reply {
                assert!(matches!(self.tables[id].mover(), Some((_, Occupant::Computer { .. }))));
            }
        }
        self.tables.iter().map(|(id, table)| self.check_table(shared, id, table)).sum()
    }

    /// The nonce, moves and clocks of each checkpointed game.
    pub fn kept(&self, now: Instant) -> impl Iterator<Item = (Nonce, Vec<u8>, Vec<Duration>)> {
        let games =
            self.checkpointer.games.iter().map(|(&id, game)| (game.nonce, &self.tables[id]));
        games.filter(|(_, table)| table.on_disk != OnDisk::Never).map(move |(nonce, table)| {
            (nonce, table.game.moves().to_vec(), table.view(None, now).clocks().collect())
        })
    }

    fn check_table(&self, shared: &Shared, id: TableId, table: &Table) -> usize {
        let watchers = table.watchers();
        assert!(watchers.iter().all(|&it| shared.roster[it].state == PlayerState::Watching(id)));
        let has_news = table.is_over || table.audience.as_ref().is_some_and(|it| it.has_news());
        assert!(!has_news || self.crowded.contains(&id), "watchers are stuck");
        if table.is_over {
            return watchers.len();
        }
        let is_between_levels = table.participants.iter().all(|it| it.occupant.level().is_some());
        assert!(table.players().count() > 0 || is_between_levels && table.tournament().is_some());
        assert!(table.game.outcome().is_none());
        assert!(!table.has_turns() || table.taken_seats().count() >= 2);
        for (seat, player) in table.players() {
            let game = table.game.kind();
            assert_eq!(shared.roster[player].state, PlayerState::Seated { table: id, seat, game });
        }
        let is_timed = table.allowance(table.move_limit(&shared.rules)).is_some();
        assert_eq!(table.deadline.is_some(), is_timed && !table.is_adjourned);
        let is_anybody_away = table.players().any(|(_, it)| shared.roster[it].client.is_none());
        assert!(!table.is_adjourned || is_anybody_away, "it waits for nobody");
        let kept = self.checkpointer.games.get(&id);
        match table.on_disk {
            OnDisk::Never => assert!(!kept.is_some_and(|it| it.is_written), "an entry goes stale"),
            OnDisk::Behind | OnDisk::Current => assert!(kept.is_some()),
        }
        let is_batch_coming = self.checkpointer.has_changes || self.checkpointer.draft.is_some();
        assert!(table.on_disk != OnDisk::Behind || is_batch_coming, "it is never written");
        if let Some(deadline) = table.deadline {
            assert!(shared.timers.get(Timer::Flag(id)).unwrap() <= deadline, "the timer is late");
        }
        let view = table.view(None, Default::default());
        if let Some(times) = table.terms.as_ref().and_then(|it| it.times.as_ref()) {
            assert_eq!(times.len(), view.moves_played());
        }
        assert!(table.offers.is_empty() || view.is_for_two() && !table.has_computer());
        match table.mover() {
            Some((_, Occupant::Computer { .. })) => {
                let is_its = |it: &&OnReply| matches!(it, OnReply::ComputerMove(at) if *at == id);
                assert_eq!(
                    shared.jobs.on_replies().filter(is_its).count(),
                    usize::from(!table.is_adjourned)
                );
            }
            Some((_, Occupant::Gone)) => panic!("it is the turn of an empty seat"),
            _ => {}
        }
        watchers.len() + table.players().count()
    }
}

fn started<const N: usize>(game: GameKind, names: [&str; N]) -> (Fixture, Tables, [PlayerId; N]) {
    let (mut hall, mut tables) = (Fixture::new(), Tables::default());
    let players = hall.players(names);
    tables.start(&mut hall.cx(), Terms::standard(game), &players.map(Occupant::Player));
    players.iter().for_each(|&id| assert_eq!(hall.told(id), ["Started"]));
    (hall, tables, players)
}

fn finished(hall: &mut Fixture) -> (TableId, End) {
    match hall.published()[..] {
        [Happening::GameFinished { table, end }] => (table, end),
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn a_finished_game_is_published_once_and_goes_when_it_is_closed() {
    let (mut hall, mut tables, [ann, bob]) = started(GameKind::TicTacToe, ["Ann", "Bob"]);
    assert_eq!(tables.make_move(&mut hall.cx(), bob, Some(0)), Err(Refusal::NotYourTurn));
    for (id, cell) in [(ann, 0), (bob, 3), (ann, 1), (bob, 4), (ann, 2)] {
        tables.make_move(&mut hall.cx(), id, Some(cell)).unwrap();
    }
    let (table, end) = finished(&mut hall);
    assert_eq!(end, End { outcome: Some(Outcome::Won(0)), forfeit: None, rematch: true });
    assert_eq!(tables.view(table, hall.now).game.moves(), [0, 3, 1, 4, 2]);
    tables.close(&mut hall.cx(), table, end);
    assert_eq!((tables.tables.len(), hall.shared.timers.wake()), (0, Wake::Never));
}

#[test]
fn the_mover_is_warned_and_then_loses_on_time() {
    let (mut hall, mut tables, [ann, bob]) = started(GameKind::ConnectFour, ["Ann", "Bob"]);
    hall.now += Duration::from_secs(100);
    let moved_at = hall.now;
    tables.make_move(&mut hall.cx(), ann, Some(4)).unwrap();
    while let Wake::At(due) = hall.shared.timers.wake() {
        hall.now = due;
        let Some(Timer::Flag(table)) = hall.shared.timers.pop_due(due) else { panic!() };
        tables.check_clock(&mut hall.cx(), table);
    }
    assert_eq!(moved_at.until(hall.now), Duration::from_secs(300));
    assert_eq!(hall.told(bob), ["Moved", "TimeWarning", "Ended"]);
    assert_eq!(finished(&mut hall).1.forfeit, Some((1, Ending::TimedOut)));
}

#[test]
fn a_game_of_three_goes_on_without_one() {
    let (mut hall, mut tables, [ann, bob, _]) = started(GameKind::Dice, ["Ann", "Bob", "Cyd"]);
    tables.resign(&mut hall.cx(), ann);
    assert_eq!(hall.published(), [Happening::PlayerFree(ann)]);
    assert_eq!(tables.check(&hall.shared), 2);
    tables.remove_player(&mut hall.cx(), bob, Ending::Left);
    assert_eq!(finished(&mut hall).1.outcome, Some(Outcome::Won(2)));
}

#[test]
fn a_watcher_is_set_free_at_the_end() {
    let (mut hall, mut tables, [ann, _]) = started(GameKind::ConnectFour, ["Ann", "Bob"]);
    let [wes] = hall.players(["Wes"]);
    let table = tables.find_to_watch(&hall.cx(), wes, "bob").unwrap();
    tables.watch(&mut hall.cx(), wes, table);
    tables.resign(&mut hall.cx(), ann);
    let (_, end) = finished(&mut hall);
    tables.close(&mut hall.cx(), table, end);
    assert_eq!(hall.told(wes), ["Shown", "Ended"]);
    assert_eq!(hall.published(), [Happening::PlayerFree(wes)]);
}

#[test]
fn resigning_withdraws_the_computers_search() {
    let (mut hall, mut tables) = (Fixture::new(), Tables::default());
    let [ann] = hall.players(["Ann"]);
    let seats = [Occupant::Computer { level: 5 }, Occupant::Player(ann)];
    tables.start(&mut hall.cx(), Terms::standard(GameKind::ConnectFour), &seats);
    assert_eq!(hall.shared.jobs.len(Lane::Searches), 1);
    tables.resign(&mut hall.cx(), ann);
    assert_eq!(hall.shared.jobs.len(Lane::Searches), 0);
}
