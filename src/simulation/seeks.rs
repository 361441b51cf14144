//! Tests of finding a game or a player in a busy lobby.

use super::results::browser;
use super::rig::{Rig, assert_says};
use crate::limits::{INVITATION_TIME, PAIRING_CANDIDATES};
use serde_json::json;

const LAPSE: u64 = INVITATION_TIME.as_millis() as u64;

#[test]
fn only_those_whose_terms_fit_are_paired_and_the_lists_show_the_terms() {
    let mut rig = Rig::default();
    for number in 0..=PAIRING_CANDIDATES {
        let other = rig.join(&format!("P{number}"));
        rig.ask(other, "wait for game");
    }
    let ([ann, bob], cyd) = (["Ann", "Bob"].map(|name| rig.join(name)), rig.bot("Cyd"));
    assert_says(&rig.ask(ann, "play 3+2 first"), "* Others wait, but not on your terms");
    assert_says(&rig.ask(bob, "play first 3+2"), "Say 'list connect four'");
    for list in ["list", "who"] {
        let terms = "3 min each plus 2 s a move, your opponent begins";
        assert_says(&rig.ask(bob, list), &format!("* Player Ann waits for Connect Four: {terms}"));
    }
    let clock = json!({"base_millis": 180_000, "increment_millis": 2000});
    let row = &rig.send(cyd, json!({"type": "follow_lobby"}))["players"][0];
    assert_eq!(
        (&row["name"], &row["clock"], &row["first"]),
        (&json!("Ann"), &clock, &json!("you"))
    );

    rig.reload();
    rig.send(cyd, json!({"type": "unfollow_lobby"}));
    let turn = rig.send(cyd, json!({"type": "play", "clock": clock}));
    assert_eq!((&turn["you"], &turn["clocks"]), (&json!(1), &json!([180_000, 180_000])));
}

#[test]
fn an_invitation_to_one_who_waits_is_on_that_ones_terms() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.ask(ann, "wait for game: tic tac toe 5s/move first");
    assert_says(&rig.ask(bob, "invite Ann"), "* Terms: 5 s a move, your opponent begins");
    rig.ask(ann, "y");
    rig.wait(5000);
    assert_says(&rig.heard(bob), "You win");
}

#[test]
fn a_classmate_among_eighty_is_found_by_two_letters() {
    let mut rig = Rig::default();
    (0..77).for_each(|number| _ = rig.join(&format!("Pupil {number}")));
    let (ann, _, _) = (rig.bot("Ann"), rig.join("Enzö"), rig.join("Zöe"));
    let found = rig.send(ann, json!({"type": "players", "search": "ZÖ"}));
    let names: Vec<_> = found["players"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["Zöe", "Enzö"]);
    let all = rig.send(ann, json!({"type": "players", "search": ""}));
    assert_eq!(
        (&all["players"][1]["name"], &all["players"][79]["name"]),
        (&json!("Enzö"), &json!("Zöe"))
    );

    let bob = rig.join("Bob");
    assert_says(&rig.ask(bob, "who xy"), "Nobody here");
    rig.ask(bob, "play computer");
    assert_eq!(
        rig.send(ann, json!({"type": "games", "search": "bo"}))["games"][0]["names"][0],
        "Bob"
    );
    assert_eq!(rig.send(ann, json!({"type": "games", "search": "zö"}))["games"], json!([]));
}

#[test]
fn two_who_say_play_meet_at_once_though_a_terminal_is_idle() {
    let mut rig = Rig::default();
    let idle = rig.join_waiting("Idle");
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    assert_says(&rig.ask(ann, "play tic tac toe"), "inviting Idle");
    rig.reload();
    assert_says(&rig.ask(bob, "play tic tac toe"), "A game of Tic Tac Toe");
    assert_says(&rig.heard(idle), "withdrawn");
}

#[test]
fn who_lets_an_invitation_lapse_is_asked_last() {
    let mut rig = Rig::default();
    let (_, ann) = (rig.join_waiting("Idle"), rig.join("Ann"));
    rig.ask(ann, "play tic tac toe");
    rig.wait(LAPSE);
    rig.join_waiting("Later");
    rig.reload();
    assert_says(&rig.ask(ann, "play tic tac toe"), "inviting Later");
}

#[test]
fn a_search_that_is_to_go_on_asks_each_once_and_then_waits() {
    let mut rig = Rig::default();
    let (bob, _, ann) = (rig.join_waiting("Bob"), rig.join_waiting("Cyd"), rig.bot("Ann"));
    let play = json!({"type": "play", "game": "tic-tac-toe", "keep_searching": true});
    assert_eq!(rig.send(ann, play)["name"], "Bob");
    rig.ask(bob, "no");
    assert_eq!(rig.latest(ann)["name"], "Cyd");
    rig.reload();
    rig.wait(LAPSE);
    assert_eq!(rig.latest(ann)["type"], "waiting");
    assert_says(&rig.ask(bob, "play"), "A game of Tic Tac Toe");
}

#[test]
fn two_who_wait_are_both_told_but_nobody_again_and_again() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.ask(ann, "wait for game");
    assert_says(&rig.ask(bob, "wait for game"), "* Player Ann waits too");
    assert_says(&rig.heard(ann), "* Player Bob waits too");
    rig.ask(bob, "cancel\nwait for game");
    assert_eq!(rig.heard(ann), "");
}

#[test]
fn a_watcher_is_taken_along_to_a_rematch_unless_busy_by_then() {
    let mut rig = Rig::default();
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| rig.join(name));
    let eve = rig.join_waiting("Eve");
    rig.start_game(ann, bob);
    [cyd, dan, eve].into_iter().for_each(|watcher| _ = rig.ask(watcher, "observe Ann"));
    rig.ask(ann, "resign\nrematch");
    rig.ask(dan, "wait for game");
    rig.reload();
    rig.ask(bob, "rematch\n4");
    [cyd, eve].into_iter().for_each(|watcher| assert_says(&rig.heard(watcher), "Bob played"));
    assert_eq!(rig.heard(dan), "");
}

#[test]
fn a_rematch_holds_while_a_browser_registers_or_reloads_but_not_for_ever() {
    let mut rig = Rig::default();
    let ((ann, hello), bob) = (browser(&mut rig, "Ann"), rig.join("Bob"));
    rig.ask(bob, "play");
    rig.ask_browser(ann, r#"{"type":"play"}"#);
    rig.ask(bob, "resign");
    assert_says(
        &rig.ask_browser(ann, r#"{"type":"register","password":"secret"}"#),
        "rematch_open",
    );
    rig.hang_up(ann, true);
    rig.settle();
    rig.reload();
    rig.ask(bob, "rematch");
    let ann = rig.open_browser("127.0.0.1", "");
    assert_says(&rig.ask_browser(ann, &hello), "rematch_requested");
    assert_says(&rig.ask_browser(ann, r#"{"type":"rematch"}"#), r#""cause":"start""#);

    rig.ask(bob, "resign");
    rig.hang_up(ann, true);
    rig.settle();
    rig.wait(1000);
    rig.ask(bob, "rematch");
    rig.wait(LAPSE);
    assert_says(&rig.heard(bob), "Ann has left, so there is no rematch");
}
