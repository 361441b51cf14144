use super::{command, save_game, show, take_write_result};
use crate::games::{Game, GameKind, Outcome};
use crate::hall::api::{End, RecordCommand, Refusal, TableView};
use crate::hall::jobs::{Lane, OnReply, WriteResult};
use crate::hall::tests::Fixture;
use crate::jobs::{Job, Reply, StoreReply, Worker};
use crate::model::{AccountId, Ending, Occupant, Participant};

fn resign(hall: &mut Fixture, participants: &[Participant]) {
    let game = &Game::from_moves(GameKind::ConnectFour, &[4, 4]).unwrap();
    let view = TableView::of_past(game, participants, None);
    let forfeit = Some((0, Ending::Resigned));
    save_game(
        &mut hall.cx(),
        &view,
        End { outcome: Some(Outcome::Won(1)), forfeit, rematch: true },
        None,
    );
}

#[test]
fn only_a_game_with_an_account_is_stored_and_both_hear_of_it() {
    let mut hall = Fixture::new();
    let players = hall.players(["Ann", "Bob"]);
    let mut seats = players.map(|id| Participant::for_tests("P", Occupant::Player(id)));
    resign(&mut hall, &seats);
    assert_eq!(hall.shared.jobs.len(Lane::Writes), 0);

    seats[1].account = Some(AccountId::MIN);
    resign(&mut hall, &seats);
    let (Job::SaveGame { record, .. }, OnReply::SaveGame(waiting)) = hall.take_job(Worker::Store)
    else {
        panic!()
    };
    assert_eq!((&record.moves[..], record.seats[0].left), (&[4, 4][..], true));
    let saved = StoreReply::Saved { number: 9, ratings: Vec::new() };
    take_write_result(&mut hall.cx(), &waiting, WriteResult::Done(&saved));
    assert_eq!(players.map(|id| hall.told(id)), [["Saved"], ["Saved"]]);
}

#[test]
fn a_history_is_only_sent_for_if_there_is_an_account_and_a_silent_store_is_named() {
    let mut hall = Fixture::new();
    let [ann] = hall.players(["Ann"]);
    assert_eq!(command(&mut hall.cx(), ann, history(None), |_| true), Err(Refusal::NotRegistered));
    assert_eq!(
        command(&mut hall.cx(), ann, history(Some("Bob")), |_| false),
        Err(Refusal::NoSuchAccount)
    );
    command(&mut hall.cx(), ann, history(Some("Bob")), |_| true).unwrap();
    let (_, OnReply::LookUp(asker, query)) = hall.take_job(Worker::Store) else { panic!() };
    show(&mut hall.cx(), asker, query, Reply::Missing);
    assert_eq!(hall.events(ann), ["Refused(StoreUnavailable)"]);
}

fn history(name: Option<&str>) -> RecordCommand<'_> {
    RecordCommand::History { name: name.map(Into::into), page: 1, unsplit: None }
}
