//! Finished tournaments leave memory, and large ones are ranked by the store.

use super::*;
use crate::jobs::Worker;
use crate::limits::{FINISHED_KEPT, FINISHED_KEPT_TIME, STORE_RETRY_TIME, TOURNAMENT_RETRY_TIME};
use serde_json::json;

impl Rig {
    fn let_finished_go(&mut self) {
        self.wait(FINISHED_KEPT_TIME.as_millis() as u64);
        assert_eq!(self.net.hall.tournaments(), []);
    }
}

#[test]
fn a_finished_tournament_is_read_back_for_whatever_is_asked_of_it() {
    let (rig, folder) = (&mut Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let [ann, bob] = rig.start_class("round-robin", ["Ann", "Bob"]);
    rig.ask(bob, "resign");
    let questions = ["tournaments", "standings", "pairings cup", "join cup", "withdraw cup"];
    for question in questions {
        rig.ask(ann, "standings");
        let in_memory = rig.ask(ann, question);
        rig.let_finished_go();
        assert_eq!(rig.ask(ann, question), in_memory);
    }
    let bob = rig.dial(Port::ConnectFour, "127.0.0.1");
    let hello = r#"{"type":"hello","name":"Bob","password":"secret"}"#;
    let list = rig.ask(bob, &format!("{hello}\n{}", r#"{"type":"tournaments"}"#));
    assert_says(&list, r#""you":{"status":"finished","points":0}"#);

    rig.organize("result cup 1 Bob win");
    rig.admin("accounts rename Bob Robert").unwrap();
    rig.let_finished_go();
    rig.admin("accounts delete Ann --forget").unwrap();
    rig.reload();
    let rows = rig.standings()["standings"].take();
    assert_eq!(
        json!([rows[0]["name"], rows[0]["points"], rows[1]["name"]]),
        json!(["Robert", 1, "(?)"])
    );
    rig.let_finished_go();
    assert_says(&rig.admin("tournament games cup").unwrap(), "corrected");
    rig.refused("create cup --format swiss", "exists already");
    rig.refused("resume cup", "is finished");
    rig.organize("delete cup");
    assert_says(&rig.admin("tournament list").unwrap(), "[]");
}

#[test]
fn a_guest_finds_their_points_in_an_archived_tournament_in_any_letter_case() {
    let (rig, folder) = (&mut Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let [ann, guest] = rig.open_cup("round-robin", ["Ann", "Özlem"]);
    rig.organize("start cup");
    rig.ask(ann, "resign");
    rig.ask(guest, "quit");
    rig.let_finished_go();
    let guest = rig.dial(Port::ConnectFour, "127.0.0.1");
    rig.ask(guest, r#"{"type":"hello","name":"özlem"}"#);
    let list = rig.ask(guest, r#"{"type":"tournaments"}"#);
    assert_says(&list, r#""you":{"status":"finished","points":1}"#);
}

#[test]
fn only_a_few_finished_tournaments_stay_in_memory() {
    let rig = &mut Rig::default();
    for number in 0..6 {
        rig.organize(&format!("create c{number} --format knockout"));
        rig.organize(&format!("add c{number} computer:1 computer:2"));
        rig.organize(&format!("start c{number}"));
    }
    rig.wait(1000);
    assert_eq!(rig.net.hall.tournaments().len(), FINISHED_KEPT);
    rig.restart();
    assert_eq!((rig.net.hall.tournaments().len(), rig.tournaments().len()), (0, 6));
}

#[test]
fn a_large_round_robin_is_paired_in_slices_ranked_by_the_store_and_read_back_in_parts() {
    let (rig, folder) = (&mut Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let names: Vec<_> = (0..50).map(|number| format!("g{number}")).collect();
    let guests: Vec<_> = names.iter().map(|name| rig.join(name)).collect();
    rig.organize("create cup --format round-robin");
    rig.organize(&format!("add cup {}", names.join(" ")));
    rig.net.order(rig.now, &AdminCommand::new(&["tournament", "start", "cup"]));
    rig.pass();
    assert!((1..1225).contains(&rig.cup().pairings.len()));
    rig.reload();
    rig.settle();
    rig.ask(guests[49], "resign");
    assert_eq!(rig.standings()["games_in_all"], 1225);
    rig.ask(guests[1], "resign");
    rig.admin("tournament stop cup").unwrap();
    assert_says(&rig.heard(guests[0]), "Your rank is 1, and your score 1");
    let (whole, standings) = (rig.cup(), rig.standings());
    rig.let_finished_go();
    rig.put(guests[1], b"standings\r\n");
    assert_eq!((rig.standings(), rig.cup()), (standings, whole));
    assert_says(&rig.heard(guests[1]), "50 entered");
}

#[test]
fn a_large_table_is_not_asked_for_again_and_again_while_a_write_waits_for_its_retry() {
    let rig = &mut Rig::default();
    let names: Vec<_> = (0..50).map(|number| format!("g{number}")).collect();
    let guests: Vec<_> = names.iter().map(|name| rig.join(name)).collect();
    rig.organize("create cup --format round-robin");
    rig.organize(&format!("add cup {}", names.join(" ")));
    rig.organize("start cup");
    rig.workers_run = false;
    rig.ask(guests[49], "resign");
    rig.ask(guests[1], "resign");
    rig.net.order(rig.now, &AdminCommand::new(&["tournament", "stop", "cup"]));
    rig.pass();

    // A failure arrives so late that the first write has been sent again, and then succeeds.
    let failures: Vec<_> = std::iter::from_fn(|| rig.workers.fail(Worker::Store)).collect();
    let mut failures = failures.into_iter();
    let (job, reply) = failures.next().unwrap();
    rig.net.reply(rig.now, job, reply);
    rig.now.instant += STORE_RETRY_TIME;
    rig.pass();
    failures.for_each(|(job, reply)| rig.net.reply(rig.now, job, reply));
    let (job, reply) = rig.workers.answer(Worker::Store).unwrap();
    rig.net.reply(rig.now, job, reply);
    rig.workers.kill(Worker::Store, false, rig.net.hall.jobs_mut());
    assert!(!rig.net.hall.jobs().is_store_failing());

    rig.put(guests[0], b"standings\r\n");
    let reads = std::iter::from_fn(|| {
        rig.pass();
        rig.workers.answer(Worker::Store).map(|(job, reply)| rig.net.reply(rig.now, job, reply))
    });
    assert!((1..10).contains(&reads.take(10).count()));
    rig.workers_run = true;
    rig.wait(TOURNAMENT_RETRY_TIME.max(STORE_RETRY_TIME).as_millis() as u64);
    assert_says(&rig.heard(guests[0]), "Your rank is 1, and your score 1");
}
