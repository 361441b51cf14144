//! Tests that games survive a restart or a crash of the server.

use super::clocks::{play, timed};
use super::rig::{Peer, Rig, assert_says, websocket_frame};
use crate::dialect::Port;
use crate::games::GameKind;
use crate::jobs::{Reply, StoreReply, Worker};
use crate::limits::{CHECKPOINT_INTERVAL, CHECKPOINTS_PER_PASS};
use crate::model::{Ending, Terms, TimeControl, Token};
use serde_json::{Value, json};

const BLITZ: TimeControl = TimeControl::Clock { base_millis: 60_000, increment_millis: 0 };
const HALF_AN_HOUR: u64 = 30 * 60_000;

/// Starts a blitz game between two accounts, in which Ann has moved after one second.
fn blitz() -> (Rig, Peer, Peer) {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.register("Bob"));
    rig.start_on(timed(BLITZ), &[ann, bob]);
    rig.wait(1000);
    rig.ask(ann, "4");
    (rig, ann, bob)
}

pub fn log_in(rig: &mut Rig, name: &str) -> (Peer, String) {
    let peer = rig.dial(Port::ConnectFour, "127.0.0.1");
    (peer, rig.ask(peer, &format!("{name}\nsecret")))
}

fn log_in_bot(rig: &mut Rig, name: &str) -> (Peer, Value) {
    let peer = rig.dial(Port::ConnectFour, "127.0.0.1");
    let told =
        rig.ask(peer, &json!({"type": "hello", "name": name, "password": "secret"}).to_string());
    (peer, first(&told, "turn"))
}

#[track_caller]
pub fn first(heard: &str, kind: &str) -> Value {
    let start = heard.find(&format!(r#"{{"type":"{kind}""#)).unwrap_or_else(|| panic!("{heard}"));
    serde_json::Deserializer::from_str(&heard[start..]).into_iter().next().unwrap().unwrap()
}

/// Connects a guest's browser, and returns it with the `hello` that resumes its session.
pub fn browser(rig: &mut Rig, name: &str) -> (Peer, String) {
    let (peer, told) = say_hello(rig, &json!({"type": "hello", "name": name}).to_string());
    let token = &first(&told, "welcome")["token"];
    (peer, json!({"type": "hello", "name": name, "token": token}).to_string())
}

pub fn say_hello(rig: &mut Rig, hello: &str) -> (Peer, String) {
    let peer = rig.open_browser("127.0.0.1", "");
    (peer, rig.ask_browser(peer, hello))
}

#[test]
fn the_clocks_stand_from_the_stop_until_both_are_back() {
    let (mut rig, ann, _) = blitz();
    rig.wait(2500);
    rig.restart();
    assert_says(&rig.heard(ann), "* Your game is adjourned.");
    rig.wait(100_000);
    let (bob, turn) = log_in_bot(&mut rig, "Bob");
    assert_eq!((&turn["cause"], &turn["moves"]), (&json!("show"), &json!([4])));
    assert_eq!((&turn["adjourned"], &turn["your_turn"]), (&json!(true), &json!(false)));
    assert_eq!(rig.send(bob, play(1))["code"], "adjourned");
    rig.reload();
    rig.wait(100_000);

    assert_says(&log_in(&mut rig, "Ann").1, "* Everybody is back");
    let turn = first(&rig.heard(bob), "turn");
    assert_eq!((&turn["clocks"], &turn["your_turn"]), (&json!([59_000, 57_500]), &json!(true)));
    rig.wait(57_500);
    assert_eq!(first(&rig.heard(bob), "ended")["reason"], "timed_out");
    assert_eq!((rig.workers.games.len(), rig.workers.kept.len()), (1, 0));
}

#[test]
fn a_crash_costs_at_most_a_second_and_a_crowd_shares_one_write_a_second() {
    let mut rig = Rig::default();
    let pairs: Vec<_> = (0..=CHECKPOINTS_PER_PASS)
        .map(|pair| ["A", "B"].map(|side| browser(&mut rig, &format!("{side}{pair}"))))
        .collect();
    for [(one, _), (other, _)] in &pairs {
        rig.start_on(Terms::standard(GameKind::ConnectFour), &[*one, *other]);
    }
    for (turn, at) in [1, 2, 3, 4, 5, 6, 7, 1, 2, 3].into_iter().enumerate() {
        let request = websocket_frame(play(at).to_string().as_bytes());
        pairs.iter().for_each(|pair| rig.put(pair[turn % 2].0, &request));
        rig.wait(300);
    }
    assert_eq!(rig.workers.batches, 4, "at 0, 1, 2 and 3 s");
    rig.wait(10_000);
    assert_eq!(rig.workers.batches, 4, "nothing has changed");
    rig.ask_browser(pairs[0][0].0, &play(7).to_string());
    rig.ask_browser(pairs[0][1].0, &play(7).to_string());
    rig.crash();
    let mut moves_of = |hello| first(&say_hello(&mut rig, hello).1, "turn")["moves"].take();
    assert_eq!(moves_of(&pairs[0][0].1), json!([1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 7]));
    assert_eq!(moves_of(&pairs[CHECKPOINTS_PER_PASS][1].1), json!([1, 2, 3, 4, 5, 6, 7, 1, 2, 3]));
}

#[test]
fn only_the_token_gets_a_guests_seat_and_the_disk_has_only_its_hash() {
    let mut rig = Rig::default();
    let (ann, hello) = browser(&mut rig, "Ann");
    rig.ask_browser(ann, r#"{"type":"ignore","name":"Pest"}"#);
    rig.workers_run = false;
    rig.ask_browser(ann, r#"{"type":"play_computer","second":true}"#);
    rig.restart();
    rig.workers_run = true;
    rig.reload();
    rig.restart();
    let token =
        first(&hello.replace(r#"{"name":"Ann","#, r#"{"type":"hello","#), "hello")["token"].take();
    let Token([half, _]) = Token::parse(token.as_str().unwrap()).unwrap();
    let half = postcard::to_allocvec(&half).unwrap();
    let entry = rig.workers.kept.values().next().unwrap();
    assert!(!entry.windows(half.len()).any(|bytes| bytes == half));

    assert_says(&say_hello(&mut rig, r#"{"type":"hello","name":"Ann"}"#).1, "name_taken");
    let forged = hello.replace(token.as_str().unwrap(), &"0".repeat(32));
    assert_says(&say_hello(&mut rig, &forged).1, "bad_token");
    let (ann, told) = say_hello(&mut rig, &hello);
    assert_eq!(first(&told, "welcome")["token"], token);
    assert_says(&told, r#""cause":"move","your_turn":true"#);
    assert_says(&rig.ask_browser(ann, r#"{"type":"ignore"}"#), "Pest");
}

#[test]
fn a_game_with_a_guest_who_cannot_come_back_is_not_kept() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.restart();
    assert!(!rig.heard(ann).contains("adjourned") && rig.workers.batches == 0);
}

#[test]
fn after_half_an_hour_it_is_stored_as_abandoned_and_the_absent_hear_of_it_after_a_crash() {
    let (mut rig, ..) = blitz();
    rig.restart();
    let (ann, told) = log_in(&mut rig, "Ann");
    assert_says(&told, "* Player Bob is not here. The game waits for up to 30 minutes.");
    rig.hang_up(ann, true);
    rig.wait(HALF_AN_HOUR - 1);
    let (ann, told) = log_in(&mut rig, "Ann");
    assert_says(&told, "adjourned");
    rig.wait(1);
    assert_says(&rig.heard(ann), "The game was abandoned");
    assert_eq!(
        (rig.workers.games[0].ending, &rig.workers.games[0].moves),
        (Ending::Abandoned, &vec![4])
    );
    assert_says(&rig.ask(ann, "history"), "abandoned against Bob");

    rig.wait(1000);
    rig.crash();
    assert_says(&log_in(&mut rig, "Bob").1, "after a restart.\r\n* Saved as game 1");
    rig.restart();
    assert!(!log_in(&mut rig, "Bob").1.contains("away") && rig.workers.kept.is_empty());
}

#[test]
fn whoever_would_rather_not_wait_loses_nothing() {
    for word in ["abort", "exit"] {
        let (mut rig, ann, bob) = blitz();
        rig.ask(bob, "4");
        assert_says(&rig.ask(ann, "abort"), "before both have moved");
        rig.restart();
        let (ann, _) = log_in(&mut rig, "Ann");
        rig.ask(ann, word);
        rig.wait(1000);
        rig.crash();
        assert_says(&log_in(&mut rig, "Bob").1, "* Player Ann has aborted the game.");
        assert!(rig.workers.games.is_empty() && rig.net.hall.kept_games().is_empty());
    }
}

#[test]
fn a_game_that_has_been_saved_does_not_come_back() {
    let (mut rig, ann, _) = blitz();
    rig.ask(ann, "resign");
    rig.crash();
    assert_eq!((rig.workers.games.len(), rig.net.hall.kept_games().len()), (1, 0));
}

#[test]
fn nor_does_one_that_the_store_has_rejected() {
    let (mut rig, ann, _) = blitz();
    rig.wait(CHECKPOINT_INTERVAL.as_millis() as u64);
    rig.settle();
    rig.put(ann, b"resign\r\n");
    rig.pass();
    let (job, _) = rig.workers.fail(Worker::Store).unwrap();
    rig.net.reply(rig.now, job, Reply::Store(StoreReply::Rejected("damaged".into())));
    assert_eq!(rig.workers.kept.len(), 1);
    rig.restart();
    assert!(rig.workers.games.is_empty() && rig.net.hall.kept_games().is_empty());
}

#[test]
fn a_failing_store_promises_no_adjournment() {
    let (mut rig, ann, bob) = blitz();
    rig.put(bob, b"1\r\n");
    rig.pass();
    rig.sleep(CHECKPOINT_INTERVAL.as_millis() as u64);
    rig.pass();
    let (job, reply) = rig.workers.fail(Worker::Store).unwrap();
    rig.net.reply(rig.now, job, reply);
    rig.net.close(rig.now);
    rig.pass();
    let heard = rig.drain(ann, |bytes| String::from_utf8_lossy(bytes).into_owned());
    assert!(heard.contains("shutting down") && !heard.contains("adjourned"), "{heard}");
}

#[test]
fn a_race_is_kept_once_its_guest_has_left_and_goes_on_from_the_same_squares() {
    let mut rig = Rig::default();
    let racers = [rig.register("Ann"), rig.register("Bob"), rig.join("Cyd"), rig.register("Dee")];
    rig.start_on(Terms::standard(GameKind::Dice), &racers);
    racers.iter().for_each(|&racer| drop(rig.ask(racer, "roll")));
    rig.ask(racers[2], "exit");
    let before = rig.net.hall.kept_games();
    rig.crash();
    assert!(before.len() == 1 && rig.net.hall.kept_games() == before);
    let (ann, _) = log_in(&mut rig, "Ann");
    let (bob, _) = log_in(&mut rig, "Bob");
    assert_says(&rig.ask(ann, "roll"), "adjourned until everybody");
    rig.ask(bob, "exit");
    log_in(&mut rig, "Dee");
    assert_says(&rig.ask(ann, "roll"), "You rolled");
}

#[test]
fn a_guests_result_waits_through_a_restart() {
    let mut rig = Rig::default();
    let ((ann, hello), bob) = (browser(&mut rig, "Ann"), rig.register("Bob"));
    rig.start_on(Terms::standard(GameKind::TicTacToe), &[ann, bob]);
    rig.hang_up(ann, true);
    rig.settle();
    rig.workers_run = false;
    rig.ask(bob, "resign");
    rig.restart();
    rig.workers_run = true;
    let told = say_hello(&mut rig, &hello).1;
    assert_eq!(
        (&first(&told, "ended")["result"], &first(&told, "saved")["number"]),
        (&json!("win"), &json!(1))
    );
}

#[test]
fn a_damaged_entry_causes_no_panic_and_stays_in_the_store() {
    let (mut rig, ..) = blitz();
    let (mut key, whole) = rig.workers.kept.pop_first().unwrap();
    for position in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[position] ^= 1 << (position % 8);
        for contents in [damaged, whole[..position].to_vec()] {
            key.nonce = key.nonce.wrapping_add(1);
            rig.workers.kept = [(key, contents.clone())].into();
            rig.crash();
            let is_taken_up = !rig.net.hall.kept_games().is_empty();
            log_in(&mut rig, "Ann");
            log_in(&mut rig, "Bob");
            if contents.len() < whole.len() {
                rig.wait(2000);
                assert!(!is_taken_up && rig.workers.kept == [(key, contents)].into());
            }
        }
    }
}

#[test]
fn a_stop_finishes_a_registration_whose_player_has_been_sent_away() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    rig.workers_run = false;
    rig.ask(ann, "register\nsecret\nsecret");
    let (job, reply) = rig.workers.answer(crate::jobs::Worker::Password).unwrap();
    rig.net.reply(rig.now, job, reply);
    rig.restart();
    let again = rig.dial(Port::ConnectFour, "127.0.0.1");
    assert_says(&rig.ask(again, "Ann"), "Password:");
}
