use super::Accounts;
use crate::hall::api::{AdminResult, Refusal};
use crate::hall::context::Shared;
use crate::hall::happening::Happening;
use crate::hall::jobs::{OnReply, WriteResult};
use crate::hall::roster::PlayerState;
use crate::hall::tests::Fixture;
use crate::jobs::{PasswordReply, Reply, StoreReply, Worker};
use crate::model::{Account, AccountId, Ban, Name, NameKey, PlayerId, Score, Secret};

impl Accounts {
    /// Checks the invariants, and returns the number of players in a dialogue.
    pub fn check(&self, shared: &Shared) -> usize {
        assert!(self.dialogues.keys().all(|&id| shared.roster[id].state == PlayerState::Password));
        assert!(self.registered.iter().is_sorted());
        let tickets = || self.dialogues.values().filter_map(|it| Some(it.waiting.as_ref()?.ticket));
        assert_eq!(tickets().filter(|ticket| ticket.has_hung_up).count(), self.hung_up);
        assert_eq!(tickets().any(|ticket| self.queue.contains(ticket)), !self.queue.is_empty());
        self.dialogues.len()
    }

    pub fn is_waiting(&self, id: PlayerId) -> bool {
        self.dialogues.get(&id).is_some_and(|dialogue| dialogue.waiting.is_some())
    }
}

fn with_ann_registered() -> (Fixture, Accounts) {
    (Fixture::new(), Accounts::new(vec![NameKey::of("Ann")], &[]))
}

fn reply(hall: &mut Fixture, accounts: &mut Accounts, worker: Worker, reply: Reply) {
    let (_, OnReply::Password(id, step)) = hall.take_job(worker) else { panic!() };
    accounts.take_reply(&mut hall.cx(), id, step, reply);
}

fn log_in_as_ann(hall: &mut Fixture, accounts: &mut Accounts, is_right: bool) -> PlayerId {
    let id = hall.newcomer();
    accounts.enter(&mut hall.cx(), id, "ANN", Some("secret".into())).unwrap();
    let (name, hash) = (Name::new("Ann").unwrap(), Secret("hash".into()));
    let account = Account {
        id: AccountId::MIN,
        name,
        hash,
        score: Score::default(),
        preferences: Default::default(),
    };
    reply(hall, accounts, Worker::Store, Reply::Store(StoreReply::Account(account)));
    reply(hall, accounts, Worker::Password, Reply::Password(PasswordReply::Verified(is_right)));
    id
}

#[test]
fn a_guest_enters_at_once_unless_the_name_is_taken() {
    let (mut hall, mut accounts) = with_ann_registered();
    let [bob, other] = [(); 2].map(|()| hall.newcomer());
    assert_eq!(accounts.enter(&mut hall.cx(), bob, "Bob", None), Ok(()));
    assert_eq!(hall.published(), [Happening::PlayerEntered(bob)]);
    assert_eq!(accounts.enter(&mut hall.cx(), other, "bob", None), Err(Refusal::NameTaken));
}

#[test]
fn a_wrong_password_leads_back_to_the_name_and_a_right_one_in() {
    let (mut hall, mut accounts) = with_ann_registered();
    let guesser = log_in_as_ann(&mut hall, &mut accounts, false);
    assert_eq!(hall.events(guesser), ["Refused(WrongPassword)", "AskName"]);
    let ann = log_in_as_ann(&mut hall, &mut accounts, true);
    assert_eq!(hall.told(ann), ["Welcome"]);
    assert_eq!(hall.shared.roster[ann].name.as_str(), "Ann");
    assert_eq!(accounts.check(&hall.shared), 0);
}

#[test]
fn a_second_login_takes_the_player_over() {
    let (mut hall, mut accounts) = with_ann_registered();
    let [first, second] = [(); 2].map(|()| log_in_as_ann(&mut hall, &mut accounts, true));
    assert!(hall.shared.roster.get(second).is_none());
    let returned = Happening::PlayerReturned { player: first, was_away: false };
    assert_eq!(hall.published().last(), Some(&returned));
}

#[test]
fn a_name_is_held_while_its_registration_is_written_and_freed_if_that_fails() {
    let (mut hall, mut accounts) = with_ann_registered();
    let [bob] = hall.players(["Bob"]);
    let request = accounts.request_registration(&hall.cx(), bob, Some("secret".into())).unwrap();
    accounts.begin(&mut hall.cx(), bob, request);
    let hashed = Reply::Password(PasswordReply::Hashed(Secret("hash".into())));
    reply(&mut hall, &mut accounts, Worker::Password, hashed);
    assert!(accounts.is_registered(NameKey::of("Bob")));
    let (_, OnReply::ChangeAccount { name, change, .. }) = hall.take_job(Worker::Store) else {
        panic!()
    };
    accounts.finish_change(&mut hall.cx(), (bob, true), name, change, WriteResult::Lost);
    assert!(!accounts.is_registered(NameKey::of("Bob")));
    assert_eq!(hall.told(bob), ["NotSaved"]);
    assert_eq!(hall.published(), [Happening::PlayerFree(bob)]);
}

#[test]
fn a_ban_holds_before_it_is_saved() {
    let (mut hall, mut accounts) = with_ann_registered();
    let (troll, ban) = (hall.newcomer(), Ban::Name(Name::new("troll").unwrap()));
    accounts.set_ban(&mut hall.cx(), crate::model::Issuer::Operator(7), ban.clone(), true);
    accounts.enter(&mut hall.cx(), troll, "Troll", None).unwrap();
    assert!(accounts.is_banned(ban) && hall.shared.roster.get(troll).is_none());
    let (job, OnReply::ConfirmToIssuer { order, .. }) = hall.take_job(Worker::Store) else {
        panic!()
    };
    accounts.confirm(&mut hall.cx(), order, None, &job, WriteResult::Done(&StoreReply::Done));
    assert_eq!(hall.answers(), [(7, AdminResult::Saved)]);
}
