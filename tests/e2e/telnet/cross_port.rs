//! One lobby behind both ports: each player gets the game in the conventions of their own.

use super::*;

#[test]
fn tic_tac_toe_across_ports_with_a_rematch() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.join("Ann"), join_marked(&server, "Bob"));
    ann.ask("start game: Bob", "game started waiting for player to accept");
    assert_has(&bob.message(), "invites you to Tic Tac Toe");
    bob.send("yes");
    ann.expect("6 | 7 | 8");
    ann.expect_lines(&["Make your move:[number of cell 0..8]"]);
    for (anns, bobs) in [("0", "3"), ("1", "4")] {
        ann.ask(anns, "Move accepted.");
        bob.expect("Your move");
        bob.ask(bobs, "You played");
    }
    assert_lacks(&ann.ask("2", "You win"), "!");
    assert_has(&bob.expect("Play again"), "You have lost");

    bob.send("yes");
    ann.expect("wants a rematch");
    ann.ask("rematch", "You are o");
    bob.expect("Your move as x");
}

#[test]
fn connect_four_across_ports() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.join("Ann"), join_marked(&server, "Bob"));
    ann.ask("wait for game", "waiting for request");
    bob.send("Ann");
    assert_has(&ann.expect(INVITATION), "Connect Four");
    ann.send("y");
    for _ in 0..3 {
        bob.expect("Your move");
        bob.send("7");
        ann.expect(PROMPT);
        ann.send("1");
    }
    bob.expect("Your move");
    bob.send("7");
    assert!(bob.message().starts_with("0000000\r\n0000000\r\n0000001\r\n2000001\r\n"));
    assert_eq!(bob.message(), "You win");
    ann.expect("You have lost.");
    ann.ask("wait for game", "waiting for request");
    bob.expect("Nobody else is free");
    assert_eq!(ann.standing("Bob"), "Waiting 1/0");
}

#[test]
fn either_port_can_wait_for_or_ask_for_the_others_game() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.join("Ann"), join_marked(&server, "Bob"));
    ann.ask("wait for game: tic tac toe", "waiting for request");
    bob.ask("list", "Tic Tac Toe: Ann");
    bob.ask("wait for game: connect four", "Connect Four");
    ann.ask("play", "game started waiting for player to accept");
    bob.expect("invites you to Connect Four");
}

#[test]
fn play_finds_a_newcomer_on_the_other_port() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.ask("play tic tac toe", "waiting for request");
    let mut bob = server.connect("tic-tac-toe");
    bob.ask("start\r\nBob", "Ann invites you");
    bob.send("yes");
    ann.expect("Make your move");
}
