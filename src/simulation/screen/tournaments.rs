//! Tests of joining, playing and following a tournament with arrows and Enter.

use super::terminal::{DOWN, ENTER, RIGHT, Terminal, UP};
use crate::dialect::Port;
use crate::simulation::rig::{Rig, assert_says};

const PAGE_DOWN: &str = "\x1b[6~";

#[test]
fn a_new_tournament_shows_in_the_lobby_and_is_joined_played_and_looked_up() {
    let rig = &mut Rig::default();
    // A player may have the same name as a tournament.
    let (mut ann, bob) = (Terminal::join(rig, "Ann"), rig.join("cup"));
    rig.wait(1000);
    rig.organize("create cup --format round-robin --games 1");
    rig.wait(1000);
    assert_says(&ann.look(rig), "  Tournament cup (Connect Four)");
    assert_says(&ann.press(rig, &[RIGHT, ENTER].concat()), "[ Join ] [ Close ]");
    rig.reload();
    assert_says(&ann.press(rig, &[RIGHT, ENTER].concat()), "> Your tournament cup");
    assert_says(&ann.press(rig, &[DOWN, ENTER].concat()), "[ Cancel ]");
    rig.ask(bob, "decline\njoin cup");

    rig.organize("start cup");
    let screen = ann.press(rig, ENTER);
    assert!(
        screen.contains("Your move") && screen.contains("\n [ Draw ] [ Resign ]\n"),
        "{screen}"
    );
    rig.wait(500);
    assert_says(&ann.press(rig, ENTER), "Move 1: column 4");
    rig.ask(bob, "resign");
    rig.wait(1000);
    assert_says(&ann.click_on(rig, "Standings"), "1. Ann");
    assert_says(&ann.press(rig, &[RIGHT, ENTER].concat()), "(resigned)");
    assert!(!ann.click_on(rig, "Close").contains("Round 1:"));
    assert!(!ann.click_on(rig, "Lobby").contains("(Connect Four)"), "it is over");
}

#[test]
fn withdrawing_takes_an_enter_more() {
    let rig = &mut Rig::default();
    rig.organize("create 가을맞이사목대회삼학년이반결승전 --format swiss");
    let mut ann = Terminal::join(rig, "Ann");
    ann.press(rig, &["join\r", RIGHT, ENTER, RIGHT, ENTER].concat());
    assert_eq!(ann.input().0, "> withdraw \"가을맞이사목대회삼학년이반결승전\"");
    assert_says(&ann.press(rig, ENTER), "You have withdrawn");
}

#[test]
fn long_standings_scroll_on_into_their_next_page_and_back() {
    let rig = &mut Rig::default();
    rig.organize("create 가을맞이사목대회삼학년이반결승전 --format swiss --pause 60s");
    for number in 0..110 {
        let peer = rig.join(&format!("P{number}"));
        rig.ask(peer, "join");
    }
    rig.organize("start 가을맞이사목대회삼학년이반결승전");
    let mut ann = Terminal::join(rig, "Ann");
    assert_says(&ann.press(rig, "standings\r\x1b[F"), "Page 1 of 2.");
    let second = ann.press(rig, PAGE_DOWN);
    assert!(second.contains("Lines 1 to") && !second.contains("Page 1"), "{second}");
    rig.reload();
    assert_says(&ann.press(rig, UP), "Page 1 of 2.");
}

#[test]
fn a_player_who_is_called_as_a_command_does_not_take_over_the_menu() {
    let rig = &mut Rig::default();
    let peer = rig.dial(Port::TicTacToe, "127.0.0.1");
    rig.ask(peer, "start\nAnn");
    let (mut ann, _) = (Terminal::open(rig, peer), rig.join("tournaments"));
    assert_says(&ann.click_on(rig, "Tournaments"), "There is no tournament yet.");
}

#[test]
fn an_adjourned_game_says_so_and_comes_back_by_itself() {
    let rig = &mut Rig::default();
    let (mut ann, bob) = (Terminal::join(rig, "Ann"), rig.join("Bob"));
    for line in ["create cup --format round-robin", "add cup Ann Bob", "start cup"] {
        rig.organize(line);
    }
    rig.wait(1000);
    ann.press(rig, ENTER);
    rig.ask(bob, "4");
    rig.organize("adjourn cup");
    rig.wait(1000);
    assert_says(&ann.look(rig), "The game is adjourned.");
    rig.organize("resume cup");
    rig.wait(1000);
    assert_says(&ann.press(rig, ENTER), "Move 3:");
}
