//! A game of Connect Four on its own port, line for line.

use super::*;
use crate::common::{play, start_game};

const EMPTY: &str = "0000000";

fn game(server: &Server) -> (Client, Client) {
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    start_game(&mut ann, &mut bob);
    bob.pending();
    (ann, bob)
}

#[test]
fn a_game_runs_in_the_originals_lines() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    bob.send("wait for game");
    bob.expect_lines(&["waiting for request"]);
    ann.send("start game: Bob");
    ann.expect_lines(&["game started waiting for player to accept"]);
    assert_has(&bob.expect(INVITATION), "Ann invites you to Connect Four");
    bob.ask("y", "You are 2");
    ann.expect("Players: Ann (1), Bob (2)");
    ann.expect_lines(&[EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, PROMPT]);
    assert_lacks(&bob.pending(), PROMPT);

    ann.send("4");
    assert_eq!(ann.pending(), "Move accepted.\r\n");
    bob.expect_lines(&[EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, "0001000", PROMPT]);

    play(&mut bob, &mut ann, "545454");
    let board = [EMPTY, EMPTY, "0001000", "0001200", "0001200", "0001200"];
    ann.expect_lines(&[&board[..], &["You win"]].concat());
    bob.expect_lines(&[&board[..], &["You have lost."]].concat());
    assert_eq!([ann.standing("Ann"), ann.standing("Bob")], ["Online 1/0", "Online 0/1"]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = game(&server);
    for line in ["0", "8", "-1", "44", "260", "four", "4 4", "99999999999999999999"] {
        ann.send(line);
        ann.expect_lines(&["You entered wrong number", PROMPT]);
    }
    bob.send("7");
    bob.expect_lines(&["It is not your turn."]);
    play(&mut ann, &mut bob, "111111");
    ann.pending();
    ann.send("1\r\n\r\nshow players\r\nboard");
    ann.expect_lines(&["This column is already full please enter other column.", PROMPT]);
    ann.expect_lines(&["That is not possible during a game."]);
    ann.expect_lines(&["2000000", "1000000", "2000000", "1000000", "2000000", "1000000", PROMPT]);
}

#[test]
fn games_end_as_the_rules_say() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    let (win, loss, draw) = ("You win", "You have lost.", "Draw. The board is full.");
    for (columns, to_ann, to_bob) in [
        ("412224341556473415327641665576122773356371", loss, win),
        ("544371246377733255361367224656545126114271", draw, draw),
        ("7171717", win, loss),
        ("76654554144", win, loss),
        ("112244553", win, loss),
    ] {
        start_game(&mut ann, &mut bob);
        play(&mut ann, &mut bob, columns);
        for (player, result) in [(&mut ann, to_ann), (&mut bob, to_bob)] {
            let seen = player.pending();
            let results = seen.lines().filter(|line| [win, loss, draw].contains(line));
            assert_eq!(results.collect::<Vec<_>>(), [result], "{columns}");
        }
    }
    assert_eq!([ann.standing("Ann"), ann.standing("Bob")], ["Online 3/1", "Online 1/3"]);
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    for columns in ["6677112", "6172142"] {
        let server = Server::start(&[]);
        let (mut ann, mut bob) = game(&server);
        play(&mut ann, &mut bob, columns);
        assert_eq!(ann.pending(), "");
        assert!(bob.pending().ends_with(&format!("{PROMPT}\r\n")));
    }
}

#[test]
fn a_rematch_takes_both_and_the_other_begins() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = game(&server);
    bob.ask("resign", "You have lost.");
    ann.expect_lines(&["Player Bob has resigned.", "You win"]);
    ann.ask("rematch", "Waiting for Bob");
    bob.expect("wants a rematch");
    assert_has(&bob.ask("rematch", PROMPT), "You are 1");
    ann.ask("1", "It is not your turn.");
}

#[test]
fn a_slow_player_is_warned_and_then_loses() {
    let server = Server::start(&["--move-seconds", "3"]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    start_game(&mut ann, &mut bob);
    ann.expect("* Time is running out");
    assert_has(&ann.expect("You have lost."), "You have run out of time.");
    assert_has(&bob.expect("You win"), "Player Ann has run out of time.");
}

#[test]
fn color_boards_go_to_both_after_every_move() {
    let server = Server::start(&["--style", "color"]);
    let (mut ann, mut bob) = game(&server);
    ann.send("4");
    for player in [&mut ann, &mut bob] {
        let board = player.pending();
        ["\x1b[", "Ann", "Bob", "Move 1: column 4"]
            .iter()
            .for_each(|part| assert_has(&board, part));
    }
    bob.send("style classic");
    assert_lacks(&bob.expect("0001000"), "\x1b");
}
