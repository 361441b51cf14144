use super::Chat;
use crate::hall::api::{Company, Partner, Refusal};
use crate::hall::roster::PlayerState;
use crate::hall::tests::Fixture;
use crate::jobs::{Job, Worker};
use crate::limits::{LISTENERS_PER_PASS, SAVED_PREFERENCES, TALK};
use crate::model::{AccountId, TableId, Wake};

#[test]
fn talk_at_a_table_stays_there() {
    let (mut hall, mut chat) = (Fixture::new(), Chat::default());
    let [ann, bob, cyd] = hall.players(["Ann", "Bob", "Cyd"]);
    let (table, game) = (TableId::default(), crate::games::GameKind::ConnectFour);
    hall.shared.roster.set_state(ann, PlayerState::Seated { table, seat: 0, game });
    let company = Company { players: [ann, bob].into_iter().collect(), ..Company::default() };
    chat.say(&mut hall.cx(), ann, "good luck", Some(company)).unwrap();
    assert_eq!([ann, bob, cyd].map(|id| hall.told(id).len()), [1, 1, 0]);
}

#[test]
fn one_who_is_ignored_is_not_heard_and_cannot_tell() {
    let (mut hall, mut chat) = (Fixture::new(), Chat::default());
    let [ann, pest] = hall.players(["Ann", "Pest"]);
    chat.ignore(&mut hall.cx(), ann, "pest", true).unwrap();
    chat.say(&mut hall.cx(), pest, "boo", None).unwrap();
    chat.tell(&mut hall.cx(), pest, ("Ann", Partner::Anybody), "boo", None).unwrap();
    assert_eq!(hall.told(ann), ["Ignoring"]);
    assert_eq!(hall.told(pest), ["Talk", "Talk"]);
}

#[test]
fn changes_to_an_ignore_list_share_a_write_and_have_a_rate() {
    let (mut hall, mut chat) = (Fixture::new(), Chat::default());
    let [ann] = hall.players(["Ann"]);
    hall.shared.roster.set_account(ann, Some(AccountId::MIN));
    for turn in 0..SAVED_PREFERENCES.burst {
        chat.ignore(&mut hall.cx(), ann, "Pest", turn % 2 == 0).unwrap();
        chat.ignore(&mut hall.cx(), ann, "Bore", turn % 2 == 0).unwrap();
        assert_eq!(hall.told(ann), ["Ignoring", "Ignoring"]);
        let (Job::SetPreferences { preferences, .. }, _) = hall.take_job(Worker::Store) else {
            panic!()
        };
        assert_eq!(preferences, hall.shared.roster[ann].preferences());
        assert!(!hall.shared.jobs.has_work_for(Worker::Store));
    }
    chat.ignore(&mut hall.cx(), ann, "Pest", true).unwrap();
    assert_eq!(hall.told(ann), ["NotSaved", "Ignoring"]);
    assert_eq!(hall.shared.roster[ann].ignored().len(), 1);
}

#[test]
fn a_large_lobby_hears_over_several_passes() {
    let (mut hall, mut chat) = (Fixture::new(), Chat::default());
    let players = hall.players(["A", "B", "C", "D", "E", "F", "G", "H", "I", "K"]);
    chat.announce(&mut hall.cx(), "closing at five").unwrap();
    let mut heard = Vec::new();
    while chat.wake() == Wake::Now {
        chat.spread(&mut hall.cx());
        heard.push(players.iter().map(|&id| hall.told(id).len()).sum::<usize>());
    }
    assert_eq!(heard, [LISTENERS_PER_PASS, LISTENERS_PER_PASS, 2]);
}

#[test]
fn talk_has_a_rate() {
    let (mut hall, mut chat) = (Fixture::new(), Chat::default());
    let [ann] = hall.players(["Ann"]);
    (0..TALK.burst).for_each(|_| chat.say(&mut hall.cx(), ann, "hi", None).unwrap());
    let refused = chat.say(&mut hall.cx(), ann, "hi", None);
    assert_eq!(refused, Err(Refusal::TalkTooFast { seconds: 1 }));
}
