//! Setting and answering puzzles.

use super::{answer_to, find, with_store};
use crate::dialect::Port;
use crate::jobs::Worker;
use crate::model::{Goal, Puzzle, Theme};
use crate::simulation::rig::{Rig, assert_says};
use crate::simulation::screen::Terminal;
use serde_json::{Value, json};
use std::collections::BTreeSet;

#[test]
fn a_deep_puzzle_gives_nothing_away_and_outlasts_a_reload_at_each_move() {
    let (mut rig, set) = (Rig::default(), find(Goal::Win, Theme::Attack, 4));
    let ann = rig.enter("Ann");
    let mut puzzle = rig.puzzle(ann, json!({"number": set.number()}));
    for depth in (1..=4).rev() {
        assert_eq!((&puzzle["state"], &puzzle["in"]), (&json!("open"), &json!(depth)));
        assert_eq!(puzzle["moves"].as_array().unwrap().len(), set.moves().len() + 2 * (4 - depth));
        assert!(["solutions", "line", "cells", "theme"].iter().all(|it| puzzle.get(it).is_none()));
        assert_eq!(rig.call(ann, json!({"type": "hint"}))["code"], "no_hint");
        rig.reload();
        assert_eq!(rig.call(ann, json!({"type": "board"})), puzzle);
        assert_eq!(rig.puzzle(ann, json!({"number": set.number()})), puzzle);
        puzzle = rig.send_move(ann, answer_to(&puzzle, true));
    }
    assert_eq!((&puzzle["state"], &puzzle["theme"]), (&json!("solved"), &json!("attack")));
    assert!(puzzle["winning_cells"].as_array().unwrap().len() >= 4);
    assert_eq!(rig.send_move(ann, 4)["code"], "not_in_game");
}

#[test]
fn a_wrong_move_is_refuted_and_an_illegal_one_costs_nothing() {
    let (mut rig, set) = (Rig::default(), find(Goal::Defend, Theme::Block, 1));
    let ann = rig.enter("Ann");
    let puzzle = rig.puzzle(ann, json!({"number": set.number()}));
    assert_eq!(rig.send_move(ann, 9)["code"], "bad_move");
    let failed = rig.send_move(ann, answer_to(&puzzle, false));
    let solutions = json!(Vec::from_iter(set.solutions()));
    assert_eq!((&failed["loses"], &failed["solutions"]), (&json!(true), &solutions));
    assert_eq!(failed["cells"].as_array().unwrap().len(), 4);
    assert!(failed["rating"].as_u64() < failed["old_rating"].as_u64());
    let again = rig.finish_puzzle(ann, json!({"mine": true}), true);
    assert_eq!((&again["number"], again.get("rating")), (&json!(set.number()), None));
}

#[test]
fn what_does_not_exist_is_refused_with_its_cause() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.enter("Ann"), rig.join("Bob"));
    let beyond = Puzzle::all().len() + 1;
    for (wish, code) in [
        (json!({"number": 0}), "no_such_puzzle"),
        (json!({"number": beyond}), "no_such_puzzle"),
        (json!({"number": -1}), "no_such_puzzle"),
        (json!({"theme": "pin"}), "no_such_theme"),
        (json!({"step": 9}), "no_such_step"),
        (json!({"mine": true}), "no_mistakes"),
        (json!({"homework": true}), "no_homework"),
        (json!({"homework": "Week 1"}), "no_such_homework"),
    ] {
        assert_eq!(rig.puzzle(ann, wish)["code"], code);
    }
    assert_says(&rig.ask(bob, "puzzle 99999999999"), "no such puzzle");
    assert_says(&rig.ask(bob, "puzzle pin"), "open-three, fork");
}

#[test]
fn an_account_gets_no_puzzle_twice_and_keeps_its_rating_over_a_power_cut() {
    let (mut rig, _folder) = with_store();
    let (mut ann, mut numbers, mut rating) = (rig.member("Ann"), BTreeSet::new(), Value::Null);
    for round in 0..40 {
        let wish = if round % 2 == 0 { json!({}) } else { json!({"theme": "fork"}) };
        let puzzle = rig.finish_puzzle(ann, wish, round % 4 != 3);
        assert!(numbers.insert(puzzle["number"].as_u64()));
        assert!(round == 0 || puzzle["old_rating"] == rating);
        let set = Puzzle::get(puzzle["number"].as_u64().unwrap() as u32).unwrap();
        let distance = puzzle["old_rating"].as_u64().unwrap().abs_diff(set.difficulty().into());
        assert!(if round % 2 == 0 { distance < 200 } else { set.theme() == Theme::Fork });
        rating = puzzle["rating"].clone();
        if round % 10 == 9 {
            rig.crash();
            ann = rig.enter("Ann");
        }
    }
    let progress = rig.progress(ann);
    assert_eq!((&progress["solved"], &progress["rating"]), (&json!(30), &rating));
}

#[test]
fn an_answer_that_the_store_has_not_taken_yet_counts_and_counts_once() {
    let (mut rig, _folder) = with_store();
    let ann = rig.member("Ann");
    let puzzle = rig.puzzle(ann, json!({"theme": "four"}));
    rig.workers_run = false;
    rig.ask(ann, &json!({"type": "move", "move": answer_to(&puzzle, true)}).to_string());
    let (job, ruling) = rig.workers.answer(Worker::Search).unwrap();
    rig.net.reply(rig.now, job, ruling);
    rig.pass();
    let (job, failure) = rig.workers.fail(Worker::Store).unwrap();
    rig.net.reply(rig.now, job, failure);
    rig.workers_run = true;
    let before = rig.progress(ann);
    assert_eq!(before["solved"], 1);
    rig.wait(2000);
    assert_eq!(rig.progress(ann), before);
}

#[test]
fn the_daily_puzzle_is_the_same_for_all_and_changes_at_midnight() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.enter("Ann"), rig.enter("Bob"));
    let today = rig.finish_puzzle(ann, json!({"daily": true}), true)["number"].clone();
    assert_eq!(rig.puzzle(bob, json!({"daily": true}))["number"], today);
    assert_eq!([ann, bob].map(|it| rig.progress(it)["daily_solved"] == true), [true, false]);
    let mut year = BTreeSet::from([today.as_u64()]);
    for _ in 0..364 {
        rig.step_wall_clock(24 * 3600);
        year.insert(rig.progress(ann)["daily"].as_u64());
    }
    assert_eq!(year.len(), 365);
}

#[test]
fn a_game_ends_the_puzzle_even_while_its_move_is_being_judged() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.enter("Ann"), rig.enter("Bob"));
    rig.call(ann, json!({"type": "play"}));
    let puzzle = rig.puzzle(ann, json!({}));
    rig.workers_run = false;
    rig.ask(ann, &json!({"type": "move", "move": answer_to(&puzzle, false)}).to_string());
    rig.call(bob, json!({"type": "play"}));
    rig.workers_run = true;
    let heard = rig.heard(ann);
    assert!(heard.contains("in_game") && !heard.contains("puzzle"), "{heard}");
    for kind in ["puzzle", "learn", "homework"] {
        assert_eq!(rig.call(ann, json!({"type": kind}))["code"], "in_game");
    }
    rig.call(bob, json!({"type": "resign"}));
    assert_eq!(rig.send_move(ann, 4)["code"], "not_in_game", "a late move answers nothing");
    assert_eq!(rig.progress(ann)["rating"], 600);
}

#[test]
fn ones_own_missed_win_and_missed_block_are_set_again_until_they_are_solved() {
    let (mut rig, _folder) = with_store();
    let (ann, guest) = (rig.member("Ann"), rig.enter("Guest"));
    let _ = [ann, guest].map(|peer| rig.call(peer, json!({"type": "play"})));
    // Ann does not take column 4, and the guest does not block it.
    for (index, at) in [4, 1, 4, 1, 4, 7, 7, 4].into_iter().enumerate() {
        rig.send_move([ann, guest][index % 2], at);
    }
    rig.call(ann, json!({"type": "resign"}));
    for (peer, played, goal) in [(ann, 6, "win"), (guest, 5, "defend")] {
        rig.finish_puzzle(peer, json!({"mine": true}), false);
        let own = rig.puzzle(peer, json!({"mine": true}));
        assert_eq!((&own["number"], &own["goal"]), (&Value::Null, &json!(goal)));
        assert_eq!(own["moves"].as_array().unwrap().len(), played);
        assert_eq!(rig.send_move(peer, 4)["state"], "solved");
        assert_eq!(rig.puzzle(peer, json!({"mine": true}))["code"], "no_mistakes");
    }
}

#[test]
fn a_browser_that_comes_back_finds_its_puzzle_where_it_was() {
    let mut rig = Rig::default();
    let ann = rig.open_browser("192.0.2.1", "");
    rig.ask_browser(ann, r#"{"type":"hello","name":"Ann"}"#);
    let set = find(Goal::Win, Theme::Fork, 2);
    rig.ask_browser(ann, &json!({"type": "puzzle", "number": set.number()}).to_string());
    rig.ask_browser(ann, &json!({"type": "move", "move": set.solutions().next()}).to_string());
    let token = rig.net.hall.tokens()[0].1.to_string();
    rig.hang_up(ann, true);
    rig.wait(30_000);
    let back = rig.open_browser("192.0.2.1", "");
    let hello = json!({"type": "hello", "name": "Ann", "token": token});
    assert_says(&rig.ask_browser(back, &hello.to_string()), r#""goal":"win","in":1"#);
}

#[test]
fn each_telnet_port_sets_its_own_game_and_the_new_words_are_still_names() {
    let mut rig = Rig::default();
    let peer = rig.register("puzzle");
    rig.ask(peer, "exit");
    let peer = rig.dial(Port::TicTacToe, "127.0.0.1");
    assert_says(&rig.ask(peer, "start\npuzzle\nsecret"), "Welcome");
    let asked = rig.ask(peer, "/puzzle four");
    assert_says(&asked, "choose a cell");
    let number = asked.split_whitespace().nth(1).unwrap().parse().unwrap();
    let solution = Puzzle::get(number).unwrap().solutions().next().unwrap();
    assert_says(&rig.ask(peer, &solution.to_string()), "Solved");
    assert_says(&rig.ask(peer, "rätsel stapel"), "column");
    assert_says(&rig.ask(peer, "cancel"), "put the puzzle away");
}

#[test]
fn the_full_screen_plays_a_puzzle_with_its_keys() {
    let (mut rig, set) = (Rig::default(), find(Goal::Win, Theme::Four, 1));
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert_says(&ann.press(&mut rig, &format!("puzzle {}\r", set.number())), "Win with this move");
    let keys = |column: u8| format!("\x1b[H{}\r", "\x1b[C".repeat(usize::from(column) - 1));
    let right = set.solutions().next().unwrap();
    let legal = set.position().legal_moves();
    let wrong = legal.into_iter().find(|&at| set.solutions().all(|it| it != at)).unwrap();
    rig.reload();
    assert_says(&ann.press(&mut rig, &keys(wrong)), "> Try again <");
    ann.press(&mut rig, "\r");
    assert_says(&ann.press(&mut rig, &keys(right)), "> Next puzzle <");
    assert!(!ann.press(&mut rig, "\r").contains("Solved!"));
    assert_says(&ann.click_on(&mut rig, "Lobby"), "Today's puzzle");
}
