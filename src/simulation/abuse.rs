//! Tests that one client cannot harm the others, however many connections it opens.

use super::rig::{Rig, assert_says};
use crate::dialect::Port;
use crate::dialect::operator::AdminCommand;
use crate::limits::{NAME_SEARCHES, STORE_WRITES};

#[test]
fn talk_cannot_get_a_slow_player_dropped() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    bob.set_window(0);
    for abuser in 0..200 {
        let abuser = rig.join(&format!("Pest{abuser}"));
        rig.ask(abuser, &format!("tell Bob: {}\nexit", "x".repeat(490)));
    }
    rig.ask(ann, "4");
    bob.set_window(usize::MAX);
    rig.report(bob);
    assert_says(&rig.heard(bob), "Make your move");
}

#[test]
fn nor_can_coming_and_going_at_a_dice_table() {
    let mut rig = Rig::default();
    let [ann, bob, abuser] = ["Ann", "Bob", "Pest"].map(|name| rig.join(name));
    for player in [ann, bob] {
        rig.ask(player, "play dice");
    }
    ann.set_window(0);
    rig.ask(abuser, &"play dice\ncancel\n".repeat(2000));
    assert!(!ann.is_dropped());
}

#[test]
fn nor_can_rolling_on_the_spot_in_the_open_race() {
    let mut rig = Rig::default();
    rig.net.hall.rules_mut().games.race.shuffled = false;
    let [ann, abuser] = [b"\0\x01A", b"\0\x01P"].map(|name| {
        let racer = rig.dial(Port::Dice, "127.0.0.1");
        rig.put(racer, name);
        racer
    });
    ann.set_window(0);
    rig.put(abuser, &[4; 6000]);
    rig.settle();
    assert_eq!(rig.net.hall.counters().moves, 6000);
    assert!(!ann.is_dropped());
}

#[test]
fn games_leave_the_operator_room_in_the_queue_of_writes() {
    let mut rig = Rig::default();
    let ann = rig.register("Ann");
    rig.workers_run = false;
    assert_says(&rig.ask(ann, &"play computer\nresign\n".repeat(STORE_WRITES.most)), "not saved");
    rig.net.order(rig.now, &AdminCommand::new(&["ban", "Troll"]));
    assert_eq!(rig.net.next_answer(), None, "it waits for the store, and is not refused");
}

#[test]
fn a_time_just_past_the_longest_that_there_is_gets_a_refusal() {
    let mut rig = Rig::default();
    let (ann, stranger) = (rig.join("Ann"), rig.dial(Port::ConnectFour, "192.0.2.1"));
    for time in ["18446744073709551615s1000ms", "584542046090y19767615s0.5s0.5s"] {
        for terms in [format!("{time}/move"), format!("{time}+1"), format!("1+{time}")] {
            assert!(!rig.ask(ann, &format!("play {terms}")).is_empty());
            assert_eq!(rig.net.hall.census().waiting, 0);
        }
        let order = format!(r#"{{"type":"admin","words":["ban","Ann","--for","{time}"]}}"#);
        assert_says(&rig.ask(stranger, &order), "name_needed");
    }
}

#[test]
fn nobody_can_have_the_loop_search_all_names_without_end() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    let heard = rig.ask(ann, &"who b\ngames b\n".repeat(NAME_SEARCHES.burst as usize));
    assert_eq!(heard.matches("Too many searches").count(), NAME_SEARCHES.burst as usize);
    assert_says(&rig.ask(ann, "who"), "Bob");
    assert_says(&rig.ask(bob, "who a"), "Ann");
    rig.wait(NAME_SEARCHES.every.as_millis() as u64);
    assert_says(&rig.ask(ann, "who b"), "Bob");
}
