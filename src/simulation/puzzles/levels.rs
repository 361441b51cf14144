//! Which wins over the computer count as beating its level.

use super::with_store;
use crate::games::{Game, GameKind};
use crate::jobs::{Reply, SearchReply, Worker};
use crate::model::COURSE;
use crate::simulation::rig::{Peer, Rig};
use serde_json::{Value, json};

/// Plays column 4 until the game is won, while the computer plays the columns 1 and 2 in turn.
fn win(rig: &mut Rig, peer: Peer) {
    for reply in [1, 2, 1] {
        rig.workers_run = false;
        rig.send_move(peer, 4);
        let (job, _) = rig.workers.answer(Worker::Search).unwrap();
        rig.net.reply(
            rig.now,
            job,
            Reply::Search(SearchReply::Move { at: reply, verdict: None, reason: None }),
        );
        rig.workers_run = true;
    }
    let last = rig.send_move(peer, 4);
    let moves: Vec<u8> = serde_json::from_value(last["moves"].clone()).unwrap();
    assert!(Game::from_moves(GameKind::ConnectFour, &moves).unwrap().outcome().is_some());
}

fn start(rig: &mut Rig, peer: Peer, level: u8, opening: Value) {
    rig.call(peer, json!({"type": "play_computer", "level": level, "opening": opening}));
}

#[test]
fn only_a_win_from_the_empty_board_without_help_counts() {
    let (mut rig, _folder) = with_store();
    for peer in [rig.member("Ann"), rig.enter("Guest")] {
        start(&mut rig, peer, 2, Value::Null);
        win(&mut rig, peer);

        start(&mut rig, peer, 3, json!([7, 7]));
        win(&mut rig, peer);

        start(&mut rig, peer, 4, Value::Null);
        rig.call(peer, json!({"type": "hint"}));
        rig.reload();
        win(&mut rig, peer);

        start(&mut rig, peer, 5, Value::Null);
        rig.send_move(peer, 4);
        rig.call(peer, json!({"type": "takeback"}));
        win(&mut rig, peer);
        assert_eq!(rig.progress(peer)["levels"], json!({"connect-four": [2]}));
    }
}

#[test]
fn a_restart_does_not_forget_a_hint() {
    let mut rig = Rig::default();
    let ann = rig.member("Ann");
    start(&mut rig, ann, 4, Value::Null);
    rig.wait(2000);
    rig.call(ann, json!({"type": "hint"}));
    rig.wait(2000);
    rig.crash();
    let ann = rig.enter("Ann");
    win(&mut rig, ann);
    assert_eq!(rig.progress(ann)["levels"], json!({}));
}

#[test]
fn a_guest_who_registers_keeps_their_levels_and_puzzles() {
    let (mut rig, _folder) = with_store();
    let ann = rig.enter("Ann");
    start(&mut rig, ann, 2, Value::Null);
    win(&mut rig, ann);
    rig.finish_puzzle(ann, json!({"number": COURSE[0].puzzles[0]}), true);
    let failed = rig.finish_puzzle(ann, json!({"theme": "fork"}), false);
    let before = rig.progress(ann);
    assert_eq!((&before["solved"], &before["levels"]), (&json!(1), &json!({"connect-four": [2]})));

    rig.call(ann, json!({"type": "register", "password": "secret"}));
    rig.crash();
    let ann = rig.enter("Ann");
    let after = rig.progress(ann);
    for field in ["solved", "rating", "levels", "steps"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    assert_eq!(rig.puzzle(ann, json!({"mine": true}))["number"], failed["number"]);
}
