//! `review`, on both telnet ports and in JSON.

use super::*;
use crate::common::{play, start_game, until};
use crate::json::{Speaks, bot};
use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};

/// Seven discs, so the book has every verdict. The fourth move loses a won game.
const GAME: &str = "4433221";

fn finish_game(first: &mut Client, second: &mut Client) {
    start_game(first, second);
    play(first, second, GAME);
    first.expect("You win");
    second.expect("You have lost.");
}

fn complete(bot: &mut Client, request: Value) -> Value {
    let kind = request["type"].as_str().unwrap().to_owned();
    bot.put(request);
    std::iter::repeat_with(|| bot.wait_for(&kind)).find(|it| it["complete"] == true).unwrap()
}

#[test]
fn a_guest_is_told_where_the_game_went_wrong_even_after_a_reload() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    bob.ask("review", "You have not finished a game yet.");
    finish_game(&mut ann, &mut bob);
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
    let told = bob.ask("review", "A win became a loss; column 5 was better.");
    assert_has(&told, "Players: Ann (X), Bob (O)");
    assert_has(&told, "4. Player Bob played column 3. A win became a loss; column 5 was better.");
    assert_has(&told, "Move 4 has a lesson. This is the board after it:");
    assert_has(&told, "[X][X]");
    assert_has(&told, "  This let Ann make three in a row with both ends free.");

    ann.ask("exit", "Goodbye.");
    assert_has(&bob.ask("review", "This let Player 1 make"), "Players: 1 (X), Bob (O)");
    server.join("Cat").ask("review", "You have not finished a game yet.");
}

#[test]
fn a_stored_review_is_worked_out_once_and_is_found_on_a_later_visit() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    finish_game(&mut ann, &mut bob);
    bob.ask("review", "Review of game 1: Connect Four, 7 moves.");
    // Writes reach the disk in order, so this one's answer shows that the review is there.
    let _later = server.register("Cat", "secret");
    kill_process(server.worker("search").unwrap(), Signal::KILL).unwrap();
    until("the worker is gone", || server.worker("search").is_none());

    server.log_in("Ann", "secret").ask("review", "Move 4 has a lesson.");
    let review = complete(&mut bot(&server, "Bot"), json!({"type": "review", "number": 1}));
    let slip = &review["moves"][3];
    assert_eq!((&slip["better"], &slip["lesson"]["theme"]), (&json!(5), &json!("open-three")));
    assert_eq!(review["players"], json!(["Ann", "Bob"]));
    assert_eq!(server.worker("search"), None);
    bob.ask("review #2", "no stored game");
    bob.ask("review last", "'review [N]'");
}

#[test]
fn a_position_has_a_verdict_for_every_column() {
    let server = Server::start(&[]);
    let mut bot = bot(&server, "Bot");
    bot.request(json!({"type": "play_computer"}), "turn");
    bot.request(json!({"type": "resign"}), "ended");
    let review = complete(&mut bot, json!({"type": "review"}));
    assert_eq!((&review["players"], &review["moves"]), (&json!(["Bot", "Computer"]), &json!([])));
    let position = complete(&mut bot, json!({"type": "review_position", "played": 0}));
    let verdicts = ["loss", "loss", "draw", "win", "draw", "loss", "loss"];
    let moves: Vec<_> = (1..)
        .zip(verdicts)
        .map(|(at, it)| json!({"move": at, "verdict": it, "lesson": null}))
        .collect();
    assert_eq!((&position["seat"], &position["moves"]), (&json!(0), &json!(moves)));
    assert_eq!(bot.refusal(json!({"type": "review_position", "played": 1})), "no_such_position");
}

#[test]
fn practice_keeps_ones_side_and_leaves_no_record() {
    let server = Server::start(&[]);
    let mut ann = bot(&server, "Ann");
    ann.request(json!({"type": "register", "password": "secret"}), "registered");
    let again = json!({"type": "play_computer", "opening": [4, 1, 4, 1, 4], "practice": true});
    for request in [again, json!({"type": "rematch"})] {
        let turn = ann.request(request, "turn");
        assert_eq!((&turn["you"], &turn["your_turn"]), (&json!(1), &json!(true)));
        let hint = ann.request(json!({"type": "hint"}), "hint");
        assert_eq!(hint["reason"], "It stops the computer from making a winning line.");
        ann.request(json!({"type": "resign"}), "ended");
        server.signal(Signal::HUP);
        server.expect_log("reloaded");
    }
    ann.request(json!({"type": "play_computer"}), "turn");
    ann.put(json!({"type": "resign"}));
    assert_eq!(ann.wait_for("saved")["number"], 1);
}

#[test]
fn a_hint_gives_its_reason_in_a_notice() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send("play computer from 4433");
    ann.ask("hint", "* With it you make three in a row with both ends free.");
    ann.send("resign\r\nplay computer second from 4");
    ann.ask("hint", "That is proven best, but the computer can win whatever you play.");
}

#[test]
fn nothing_is_judged_during_a_game_and_a_race_has_no_review() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.register(name, "secret"));
    finish_game(&mut ann, &mut bob);
    start_game(&mut ann, &mut bob);
    for line in ["review", "review 1"] {
        bob.ask(line, "not possible during a game");
    }
    let mut cat = server.join("Cat");
    cat.ask("review 2", "no stored game");
    cat.ask("play computer dice", "roll");
    cat.send("resign");
    cat.ask("review", "A dice race has no choices");
}

#[test]
fn on_the_tic_tac_toe_port_a_player_called_review_is_still_invited_by_name() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| join_marked(&server, name));
    start_marked(&mut ann, &mut bob);
    play_marked(&mut ann, &mut bob, "4108632");
    bob.send("no");
    bob.pending();
    assert_has(&bob.ask("review", "cell 0 was better!"), "Move 2 has a lesson.");

    let mut namesake = join_marked(&server, "Review");
    bob.send("review");
    namesake.expect("invites you");
}
