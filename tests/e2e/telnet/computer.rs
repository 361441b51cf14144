//! `play computer` and `hint`.

use super::*;
use crate::common::start_game;

/// Reads to the next prompt or to the end of the game, on either port.
fn next_turn(player: &mut Client) -> String {
    let mut seen = String::new();
    while !["our move", "rematch", "Play again"].iter().any(|end| seen.contains(end)) {
        seen += &(player.line() + "\n");
    }
    seen
}

/// Plays what `choose` says until the game ends, and gives its last lines.
fn play_out(player: &mut Client, mut choose: impl FnMut(&mut Client, &str) -> String) -> String {
    loop {
        let seen = next_turn(player);
        if !seen.contains("our move") {
            return seen;
        }
        let choice = choose(player, &seen);
        player.send(&choice);
    }
}

fn hinted(player: &mut Client, _: &str) -> String {
    let hint = player.ask("hint", "Hint: ");
    assert!(hint.contains("proven") || hint.contains("best guess"), "{hint}");
    hint.split_once("Hint: ").unwrap().1.chars().find(char::is_ascii_digit).unwrap().into()
}

fn leftmost_column(_: &mut Client, seen: &str) -> String {
    let top_row = seen.lines().find(|line| line.len() == 7).unwrap();
    (top_row.find('0').unwrap() + 1).to_string()
}

#[test]
fn a_lone_visitor_gets_a_game_that_runs_as_between_people() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    assert_has(&ann.ask("play computer", PROMPT), "Ann (1), Computer at level 2 (2)");
    ann.send("4");
    ann.expect_lines(&["Move accepted."]);
    let board = ann.expect(PROMPT).replace(PROMPT, "");
    assert_eq!(
        (board.lines().count(), board.matches('1').count(), board.matches('2').count()),
        (7, 1, 1)
    );
    assert_eq!(server.join("Bob").standing("Ann"), "Playing 0/0");
    ann.ask("resign", "You have lost.");
    assert_has(&ann.ask("rematch", PROMPT), "You are 2");
}

#[test]
fn level_five_wins_when_it_begins() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send("play computer 5 second");
    assert_has(&play_out(&mut ann, leftmost_column), "You have lost.");
}

#[test]
fn hints_hold_level_five_to_a_draw_at_tic_tac_toe() {
    let server = Server::start(&[]);
    let mut ann = join_marked(&server, "Ann");
    ann.send("play computer 5");
    assert_has(&play_out(&mut ann, hinted), "Draw");
    ann.send("yes");
    assert_has(&play_out(&mut ann, hinted), "Draw");
}

#[test]
fn a_game_against_the_computer_is_stored_but_not_rated() {
    let server = Server::start(&[]);
    let mut ann = server.register("Ann", "secret");
    ann.send("play computer 1 tic tac toe");
    assert_lacks(&play_out(&mut ann, hinted), "You have lost");
    assert_lacks(&ann.expect("Saved as game 1 "), "rating");
    ann.ask("history", "Computer");
}

#[test]
fn the_computer_takes_a_seat_at_dice() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.ask("play computer dice second", "The computer rolled");
    assert_has(&play_out(&mut ann, |_, _| "roll".into()), "reached the goal");
}

#[test]
fn a_wrong_level_and_a_hint_between_people_are_refused() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    for level in ["0", "6", "1000"] {
        ann.ask(&format!("play computer {level}"), "levels are 1 to 5");
    }
    start_game(&mut ann, &mut bob);
    ann.ask("hint", "against the computer");
}

#[test]
fn a_mistyped_challenge_is_shown_the_way() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.ask("play comptuer", "'play computer [LEVEL] [GAME]'");
    ann.ask("play computer easy", "LEVEL is 1 to 5.");
}
