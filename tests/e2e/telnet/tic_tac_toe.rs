//! The Tic Tac Toe port, read as a program does: message by message.

use super::*;

fn game(server: &Server) -> (Client, Client) {
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| join_marked(server, name));
    start_marked(&mut ann, &mut bob);
    (ann, bob)
}

#[track_caller]
fn next_says(client: &mut Client, words: &[&str]) {
    for wanted in words {
        assert_has(&client.message(), wanted);
    }
}

#[test]
fn nothing_begins_before_start() {
    let server = Server::start(&[]);
    let mut client = server.connect("tic-tac-toe");
    next_says(&mut client, &["'start'"]);
    client.send("help\r\nHILFE\r\nrules\r\nanleitung\r\nAnn\r\n\r\nStart\r\nrules\r\nlist\r\nbye");
    next_says(
        &mut client,
        &["Commands", "Commands", "0 to 8", "0 to 8", "Say 'start'", NAME_PROMPT],
    );
    next_says(&mut client, &["0 to 8", NAME_PROMPT, "reserved", NAME_PROMPT, "Goodbye."]);
    assert_eq!(client.rest(), "");
}

#[test]
fn a_newcomer_sees_who_is_free_and_counts_as_free() {
    let server = Server::start(&[]);
    let mut ann = join_marked(&server, "Ann");
    let mut bob = server.connect("tic-tac-toe");
    bob.send("start\r\nANN\r\nBob");
    next_says(
        &mut bob,
        &["Welcome", NAME_PROMPT, "taken", NAME_PROMPT, "Welcome, Bob", "Tic Tac Toe: Ann\r"],
    );
    ann.send("list");
    next_says(&mut ann, &["Tic Tac Toe: Bob\r"]);
    assert_eq!(server.join("Cat").standing("Bob"), "Waiting 0/0");
}

#[test]
fn a_line_that_is_nobodys_name_gets_the_nearest_command() {
    let server = Server::start(&[]);
    let mut ann = join_marked(&server, "Ann");
    ann.send("lsit\r\nann\r\nwhat?");
    next_says(
        &mut ann,
        &["is here.\r\nUnknown command. The nearest one is 'list", "yourself", "Unknown command"],
    );
}

#[test]
fn a_refusal_returns_both_to_the_list() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Top Gun"].map(|name| join_marked(&server, name));
    ann.send("top gun");
    next_says(&mut bob, &["Ann invites you"]);
    bob.send("nein");
    next_says(&mut ann, &["invited Top Gun", "refused", "Tic Tac Toe: Top Gun"]);
    next_says(&mut bob, &["You said no", "Tic Tac Toe: Ann"]);
    start_marked(&mut bob, &mut ann);
}

#[test]
fn both_see_every_move_and_a_bad_one_says_what_was_wrong() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = game(&server);
    ann.send("0");
    let (to_ann, to_bob) = (ann.message(), bob.message());
    for message in [&to_ann, &to_bob] {
        assert!(message.starts_with("x | 1 | 2\r\n3 | 4 | 5\r\n6 | 7 | 8\r\n"), "{message}");
    }
    assert_lacks(&to_ann, "Your move");
    assert_has(&to_bob, "Your move");
    ann.send("1");
    next_says(&mut ann, &["not your turn"]);
    bob.send("0\r\n9\r\nmiddle\r\n2");
    next_says(
        &mut bob,
        &["taken", "Your move", "not a cell", "Your move", "not a cell", "Your move", "x | 1 | o"],
    );
}

#[test]
fn a_win_on_the_last_cell_is_no_draw_and_the_starter_alternates() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = game(&server);
    play_marked(&mut ann, &mut bob, "013254786");
    next_says(&mut ann, &["You win", "Play again"]);
    bob.expect("played cell 6");
    next_says(&mut bob, &["You have lost", "Play again"]);

    ann.ask("yes", "Waiting for Bob");
    bob.ask("y", "Your move as x");
    play_marked(&mut bob, &mut ann, "041286");
    assert_has(&ann.expect("Play again"), "You win");
}

#[test]
fn a_draw_is_followed_by_a_vote_that_one_no_ends() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = game(&server);
    play_marked(&mut ann, &mut bob, "048176253");
    assert_has(&ann.expect("Play again"), "Draw");
    assert_has(&bob.expect("Play again"), "Draw");
    next_says(&mut bob, &["* Say 'review'"]);
    bob.send("perhaps");
    next_says(&mut bob, &["Unknown command", "Play again"]);
    bob.ask("yes", "Waiting for Ann");
    ann.ask("no", "Tic Tac Toe: Bob");
    next_says(&mut bob, &["no rematch", "Tic Tac Toe: Ann"]);
}

#[test]
fn every_reply_ends_in_the_marker_and_holds_no_other() {
    let server = Server::start(&[]);
    let mut ann = server.connect("tic-tac-toe");
    let script = "start|Ann|help|rules dice|show players|show games|top|history|replay 1|say hi!!|\
        tell Ann: hi|wait for game: dice|cancel|register|pw|pw|history|style color|\
        play computer dice|board|help|resign|no|password|wrong|!|bye";
    ann.send(&script.replace('|', "\r\n"));
    let all = ann.rest();
    assert_eq!(all.matches('!').count(), all.matches("!\r\n").count(), "{all}");
    assert!(
        all.ends_with("!\r\n") && all.matches('!').count() > script.split('|').count(),
        "{all}"
    );
    assert_has(&all, "hi！！");
    assert_has(&all, "Registered.");
}

#[test]
fn after_a_withdrawn_invitation_each_sees_that_the_other_is_free() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| join_marked(&server, name));
    ann.ask("Bob", "You have invited");
    ann.ask("cancel", "Free for Tic Tac Toe: Bob");
    bob.expect("has withdrawn");
    assert_has(&bob.pending(), "Free for Tic Tac Toe: Ann");
}

#[test]
fn play_accepts_an_invitation_to_that_game() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| join_marked(&server, name));
    ann.ask("play", "You have invited");
    bob.ask("play dice", "invitation open");
    bob.send("play");
    ann.expect("Your move");
}

#[test]
fn a_newer_command_is_understood_until_somebody_has_that_name() {
    let server = Server::start(&[]);
    let mut ann = join_marked(&server, "Ann");
    ann.ask("who", "Name: Ann");
    let mut who = join_marked(&server, "Who");
    ann.ask("who", "You have invited Who");
    who.expect("Ann invites you");
}

#[test]
fn are_you_there_gets_a_whole_message() {
    let server = Server::start(&[]);
    let mut ann = join_marked(&server, "Ann");
    ann.send_bytes(b"li\xff\xf6st\r\n");
    next_says(&mut ann, &["* Parlor is here"]);
    assert_eq!(ann.take(6), b"\xff\xfd\x00\xff\xfb\x00", "binary mode is offered");
    next_says(&mut ann, &["Nobody else is free"]);
}
