//! Tests of draw offers, takebacks and aborts.

use super::clocks::{play, timed};
use super::rig::{Peer, Rig, assert_says};
use crate::games::GameKind;
use crate::hall::Action;
use crate::model::{Terms, TimeControl};
use serde_json::{Value, json};

fn bots_at_play() -> (Rig, Peer, Peer) {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.bot("Ann"), rig.bot("Bob"));
    rig.start_on(timed(TimeControl::Standard), &[ann, bob]);
    (rig, ann, bob)
}

fn request(kind: &str) -> Value {
    json!({"type": kind})
}

#[test]
fn a_draw_offer_outlasts_ones_own_move_and_a_reload() {
    let (mut rig, ann, bob) = bots_at_play();
    assert_eq!(rig.send(ann, request("offer_draw"))["type"], "offer_sent");
    assert_eq!(
        rig.latest(bob),
        json!({"type": "draw_offered", "name": "Ann", "can": ["offer_draw", "abort"], "not_now": ["takeback"]})
    );
    rig.send(ann, play(4));
    rig.reload();
    let ended = rig.send(bob, request("offer_draw"));
    assert_eq!((&ended["result"], &ended["reason"]), (&json!("draw"), &json!("agreed")));
}

#[test]
fn a_move_declines_and_three_offers_are_enough() {
    let (mut rig, ann, bob) = bots_at_play();
    for column in 1..=3 {
        rig.send(ann, play(column));
        rig.send(ann, request("offer_draw"));
        assert_eq!(rig.send(ann, request("offer_draw"))["code"], "offer_open");
        rig.send(bob, play(column));
        assert_says(&rig.heard(ann), r#"{"type":"offer_closed","what":"draw","yours":true,"#);
    }
    for kind in ["offer_draw", "takeback"] {
        assert_eq!(rig.send(ann, request(kind))["code"], "too_many_offers");
    }
    assert_eq!(rig.latest(bob), Value::Null);
    assert_eq!(rig.send(bob, request("offer_draw"))["type"], "offer_sent");
    assert_eq!(rig.send(ann, request("offer_draw"))["reason"], "agreed");
}

#[test]
fn offers_do_not_reach_one_who_ignores_their_maker() {
    let (mut rig, ann, bob) = bots_at_play();
    rig.send(bob, json!({"type": "ignore", "name": "Ann"}));
    assert_eq!(rig.send(ann, request("offer_draw"))["type"], "offer_sent");
    assert_eq!(rig.latest(bob), Value::Null);
}

#[test]
fn a_takeback_goes_back_to_the_askers_turn() {
    let (mut rig, ann, bob) = bots_at_play();
    let wes = rig.bot("Wes");
    rig.send(wes, json!({"type": "watch", "name": "Ann"}));
    rig.send(ann, play(1));
    assert_eq!(rig.send(bob, request("takeback"))["code"], "nothing_to_take_back");
    for answers in [false, true, false, true] {
        rig.send(bob, play(2));
        if answers {
            rig.send(ann, play(3));
        }
        rig.send(bob, request("takeback"));
        assert_eq!(
            rig.latest(ann),
            json!({"type": "takeback_requested", "name": "Bob", "can": ["offer_draw", "takeback"]})
        );
        for turn in [rig.send(ann, request("takeback")), rig.latest(bob), rig.latest(wes)] {
            assert_eq!((&turn["cause"], &turn["moves"]), (&json!("takeback"), &json!([1])));
            assert_eq!((&turn["to_move"], &turn["last"]["move"]), (&json!(1), &json!(1)));
        }
    }
}

#[test]
fn the_computer_grants_a_takeback_at_once_but_not_into_the_opening() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    rig.ask(ann, "play computer from 44");
    for is_thinking in [false, true] {
        rig.workers_run = !is_thinking;
        rig.ask(ann, "1");
        assert_says(&rig.ask(ann, "takeback"), "Your last move is taken back");
        assert_says(&rig.ask(ann, "takeback"), "no move to take back");
    }
    rig.workers_run = true;
    assert_eq!(rig.heard(ann), "");
    assert_says(&rig.ask(ann, "draw"), "not with the computer");
}

#[test]
fn only_a_casual_game_between_accounts_has_takebacks() {
    for (rated, answer) in [(true, "not rated"), (false, "You have asked")] {
        let mut rig = Rig::default();
        let (ann, bob) = (rig.register("Ann"), rig.register("Bob"));
        rig.start_on(Terms { rated, ..timed(TimeControl::Standard) }, &[ann, bob]);
        assert_says(&rig.ask(ann, "4\ntakeback"), answer);
    }
}

#[test]
fn an_aborted_game_counts_for_nobody() {
    let (mut rig, ann, bob) = bots_at_play();
    rig.send(ann, play(4));
    for ended in [rig.send(bob, request("abort")), rig.latest(ann)] {
        assert_eq!((&ended["result"], &ended["reason"]), (&json!("void"), &json!("aborted")));
        assert_eq!((&ended["aborted_by"], &ended["forfeited_by"]), (&json!(1), &Value::Null));
    }
    assert_eq!(rig.send(bob, request("players"))["players"][1]["losses"], 0);
    rig.start_on(timed(TimeControl::Standard), &[ann, bob]);
    rig.send(ann, play(4));
    rig.send(bob, play(4));
    assert_eq!(rig.send(ann, request("abort"))["code"], "no_abort");
}

#[test]
fn aborting_game_after_game_has_a_rate() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    for _ in 0..5 {
        rig.start_game(ann, bob);
        assert_says(&rig.ask(bob, "abort"), "You have aborted");
    }
    assert_says(&rig.ask(bob, "play"), "Please wait");
}

#[test]
fn each_offer_is_declined_by_itself() {
    let (mut rig, ann, bob) = bots_at_play();
    rig.send(ann, play(4));
    rig.send(ann, request("offer_draw"));
    rig.send(ann, request("takeback"));
    assert_eq!(rig.send(ann, request("decline_draw"))["code"], "no_question");
    assert_eq!(rig.send(bob, request("decline_draw"))["yours"], false);
    let closed = rig.latest(ann);
    assert_eq!((&closed["what"], &closed["yours"]), (&json!("draw"), &json!(true)));
    assert_eq!(rig.send(bob, request("takeback"))["cause"], "takeback");
}

#[test]
fn a_turn_lists_exactly_the_actions_that_are_not_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..60 {
        let mut rig = Rig::default();
        let bots = [rig.bot("Ann"), rig.bot("Bob")];
        let game = GameKind::ALL[round % GameKind::ALL.len()];
        let players = &bots[..1 + usize::from(round % 4 > 0)];
        match players {
            [ann] => drop(rig.send(*ann, json!({"type": "play_computer", "game": game.id()}))),
            _ => rig.start_on(Terms::standard(game), players),
        }
        for _ in 0..30 {
            let bot = *rng.choice(players).unwrap();
            let turn = rig.send(bot, request("board"));
            let Some(can) = turn["can"].as_array() else { break };
            let action = rng.choice(Action::ALL).unwrap().id();
            let is_listed = can.contains(&json!(action));
            // Ending every game at once would leave its later positions untried.
            if !(is_listed && action == "abort" && rng.u8(..8) > 0) {
                let reply = rig.send(bot, request(action));
                assert_eq!(reply["type"] != "error", is_listed, "{action}: {reply} in {turn}");
            }
            match turn["legal_moves"].get(0) {
                Some(at) => rig.send(bot, json!({"type": "move", "move": at})),
                None => rig.send(bot, request("roll")),
            };
        }
    }
}
