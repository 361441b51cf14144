//! Tests of challenges, which can go to any connected player.

use super::clocks::play;
use super::results::browser;
use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::limits::{CHALLENGE_TIME, CHALLENGES_RECEIVED, CHALLENGES_SENT};
use serde_json::{Value, json};

impl Rig {
    /// Joins on the Tic Tac Toe port, where a free player always waits for a game.
    pub fn join_waiting(&mut self, name: &str) -> Peer {
        let peer = self.dial(Port::TicTacToe, "127.0.0.1");
        assert_says(&self.ask(peer, &format!("start\n{name}")), "Welcome");
        peer
    }
}

fn challenge(name: &str) -> Value {
    json!({"type": "challenge", "name": name})
}

#[test]
fn both_are_told_beforehand_if_the_game_will_be_rated() {
    const RATED: &str = "* This game will be rated.";
    let mut rig = Rig::default();
    let ([ann, bob], guest) = (["Ann", "Bob"].map(|name| rig.register(name)), rig.join("Gus"));
    assert!(!rig.ask(ann, "challenge Gus").contains(RATED));
    assert!(!rig.heard(guest).contains(RATED));
    assert!(!rig.ask(ann, "challenge Bob casual").contains(RATED));
    assert!(!rig.heard(bob).contains(RATED));

    assert_says(&rig.ask(ann, "challenge Bob"), RATED);
    assert_says(&rig.heard(bob), RATED);
    rig.ask(ann, "cancel");
    rig.ask(bob, "wait for game");
    assert_says(&rig.ask(ann, "start game: Bob"), RATED);
    assert_says(&rig.heard(bob), RATED);

    let bot = rig.bot("Cyd");
    rig.send(bot, json!({"type": "register", "password": "secret"}));
    rig.settle();
    assert_eq!(rig.send(bot, challenge("Ann"))["rated"], true);
}

#[test]
fn both_see_the_terms_and_the_game_and_its_rematch_keep_them() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.bot("Bob Second"));
    let sent = rig.ask(ann, "challenge bob second from 44 second 3+2");
    assert_says(&sent, "3 min each plus 2 s a move, casual, your opponent begins, from 44");
    let clock = json!({"base_millis": 180_000, "increment_millis": 2000});
    let received = json!({
        "type": "challenged", "name": "Ann", "game": "connect-four", "seconds": 120,
        "rated": false, "first": "me", "clock": clock, "opening": [4, 4],
    });
    assert_eq!(rig.latest(bob), received);
    assert_says(&rig.ask(ann, "who bob"), "Status: Online");

    rig.reload();
    let turn = rig.send(bob, json!({"type": "accept"}));
    assert_eq!((&turn["you"], &turn["clock"]), (&json!(0), &clock));
    rig.send(bob, play(1));
    rig.send(bob, json!({"type": "takeback"}));
    rig.ask(ann, "takeback");
    assert_eq!(rig.latest(bob)["cause"], "takeback");
    rig.ask(ann, "draw");
    assert_eq!(rig.send(bob, json!({"type": "offer_draw"}))["reason"], "agreed");

    rig.ask(ann, "rematch");
    let turn = rig.send(bob, json!({"type": "accept"}));
    assert_eq!((&turn["you"], &turn["clock"]), (&json!(1), &clock));
    assert_eq!(turn["opening"], json!([4, 4]));
    assert_eq!(rig.send(bob, json!({"type": "abort"}))["result"], "void");
}

#[test]
fn one_who_waits_for_that_game_gets_an_invitation_with_the_terms() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join_waiting("Ann"), rig.join_waiting("Bob"));
    rig.ask(ann, "play Bob 10s/move");
    let invited = rig.heard(bob);
    assert_says(&invited, "invites you");
    assert_says(&invited, "* Terms: 10 s a move");
    rig.ask(bob, "decline Ann");

    rig.ask(ann, "challenge Bob connect four");
    assert_says(&rig.heard(bob), "* Player Ann challenges you to Connect Four");
    assert_says(&rig.ask(ann, "cancel"), "Your challenge to Bob is withdrawn");
    rig.ask(ann, "match Bob dice 1+0");
    assert_says(&rig.ask(bob, "y"), "A game of Dice Race");
}

#[test]
fn several_need_a_name_and_a_game_ends_the_others() {
    let mut rig = Rig::default();
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| rig.bot(name));
    for (host, guest) in [(bob, "Ann"), (bob, "Ann"), (cyd, "Ann"), (bob, "Dan")] {
        assert_eq!(rig.send(host, challenge(guest))["type"], "challenging");
    }
    assert_eq!(rig.heard(ann).lines().count(), 2, "a double tap is one challenge");
    assert_eq!(rig.send(ann, json!({"type": "accept"}))["code"], "several_challenges");
    assert_eq!(rig.send(ann, json!({"type": "accept", "name": "Dan"}))["code"], "no_challenge");
    assert_eq!(rig.send(ann, json!({"type": "accept", "name": "bob"}))["cause"], "start");
    let closed = |name, yours| json!({"type": "challenge_closed", "name": name, "yours": yours, "reason": "busy"});
    assert_eq!([rig.latest(cyd), rig.latest(dan)], [closed("Ann", true), closed("Bob", false)]);

    rig.send(cyd, challenge("Dan"));
    assert_eq!(rig.send(dan, challenge("Cyd"))["cause"], "start");
}

#[test]
fn one_that_comes_during_a_game_waits_for_its_end_and_then_expires() {
    let mut rig = Rig::default();
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| rig.join(name));
    rig.start_game(ann, bob);
    rig.ask(cyd, "challenge Ann");
    assert_says(&rig.heard(ann), "after this game");
    assert_says(&rig.ask(ann, "accept"), "during a game");
    rig.wait(CHALLENGE_TIME.as_millis() as u64 + 1000);
    assert_says(&rig.ask(ann, "resign"), "Say 'accept Cyd'");
    rig.wait(CHALLENGE_TIME.as_millis() as u64 - 1);
    assert_eq!(rig.heard(cyd), "");
    rig.wait(1);
    assert_says(&rig.heard(cyd), "* Player Ann did not answer in time");
}

#[test]
fn it_outlasts_a_browsers_reload_but_not_leaving() {
    let mut rig = Rig::default();
    let ((ann, hello), bob) = (browser(&mut rig, "Ann"), rig.join("Bob"));
    rig.ask_browser(ann, &challenge("Bob").to_string());
    rig.hang_up(ann, true);
    rig.settle();
    assert_says(&rig.ask(bob, "accept"), "away for a moment");
    let ann = rig.open_browser("127.0.0.1", "");
    assert_says(&rig.ask_browser(ann, &hello), r#""type":"challenging""#);
    rig.ask_browser(ann, r#"{"type":"bye"}"#);
    assert_says(&rig.heard(bob), "Ann has left");
}

#[test]
fn a_crowd_of_challengers_keeps_nobody_else_from_a_player() {
    let mut rig = Rig::default();
    let (ann, vic) = (rig.bot("Ann"), rig.join("Vic"));
    let crowd: Vec<Peer> = (0..CHALLENGES_RECEIVED).map(|at| rig.bot(&format!("P{at}"))).collect();
    for &challenger in &crowd {
        rig.send(challenger, challenge("Vic"));
        rig.wait(1);
    }
    assert_eq!(rig.send(ann, challenge("Vic"))["type"], "challenging");
    assert_eq!(rig.latest(crowd[0])["reason"], "expired");
    rig.ask(vic, "accept Ann");
    assert_eq!(rig.latest(ann)["cause"], "start");
}

#[test]
fn nobody_can_pester_with_them() {
    let mut rig = Rig::default();
    let ann = rig.bot("Ann");
    let guests: Vec<Peer> = (0..=CHALLENGES_SENT).map(|at| rig.join(&format!("P{at}"))).collect();
    let replies = (0..guests.len()).map(|at| rig.send(ann, challenge(&format!("P{at}"))));
    assert_eq!(replies.last().unwrap()["code"], "too_many_challenges");

    rig.ask(guests[0], "ignore Ann");
    assert_eq!(rig.latest(ann)["reason"], "declined");
    assert_eq!(rig.send(ann, challenge("P0"))["code"], "not_waiting");
    assert_eq!(rig.heard(guests[0]), "");
    rig.send(ann, json!({"type": "cancel"}));
    assert_eq!(rig.send(ann, challenge("P1"))["code"], "too_many_invitations");
}

#[test]
fn a_challenge_is_understood_however_it_is_typed() {
    let mut rig = Rig::default();
    let [ann, ..] = ["Ann", "Bob", "Bob Lee"].map(|name| rig.join(name));
    for (line, answer) in [
        ("Challenge: 'bob lee' Tic Tac Toe", "challenged Bob Lee to Tic Tac Toe"),
        ("challenge Bob.", "challenged Bob to Connect Four"),
        ("play Bob Lee, 3 + 2", "3 min each"),
        ("도전\u{3000}Bob：\u{3000}주사위", "challenged Bob to Dice Race"),
        ("fordere Bob ungewertet", "casual"),
    ] {
        assert_says(&rig.ask(ann, line), answer);
    }
}

#[test]
fn a_fault_in_a_typed_challenge_is_named_and_changes_nothing() {
    let mut rig = Rig::default();
    let [ann, bob, _] = ["Ann", "Bob", "Dice"].map(|name| rig.join(name));
    for (line, answer) in [
        ("challenge", "is written 'challenge NAME"),
        ("challenge Bob chess", "GAME is one of"),
        ("challenge Bob 0+0", "too little time"),
        ("challenge Zoe 3+2", "such user does not exist"),
        ("challenge Ann", "That is you"),
        ("play chess", "is written 'play [GAME]"),
        ("play dice", "waiting for request"),
    ] {
        assert_says(&rig.ask(ann, line), answer);
    }
    assert_eq!(rig.heard(bob), "");
}
