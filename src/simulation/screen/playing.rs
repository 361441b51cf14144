//! Tests that the games, the lobby, watching and review work with only arrows, Enter and the mouse.

use super::terminal::{DOWN, ENTER, LEFT, RIGHT, Terminal, UP, click};
use crate::dialect::Port;
use crate::simulation::rig::{Rig, assert_says};

#[test]
fn arrows_or_a_click_choose_a_column_and_enter_drops_the_disc() {
    let mut rig = Rig::default();
    let (mut ann, bob) = (Terminal::join(&mut rig, "Ann"), rig.join("Bob"));
    assert_says(&ann.press(&mut rig, ENTER), "[ Cancel ]");
    rig.ask(bob, "play");
    assert_says(&ann.look(&mut rig), "Your move");
    assert_says(&ann.press(&mut rig, &[LEFT, LEFT, ENTER].concat()), "Move 1: column 2");
    assert_says(&rig.heard(bob), "0100000");
    assert_says(&ann.press(&mut rig, ENTER), "Player Bob is to move.");

    rig.ask(bob, "4");
    assert_says(&ann.press(&mut rig, &click(41, 8)), "Move 2: column 4");
    assert_says(&ann.press(&mut rig, ENTER), "Move 3: column 7");
    rig.ask(bob, "4");
    assert_says(&ann.press(&mut rig, &click(2, 14).repeat(2)), "Move 5: column 1");

    ann.click_on(&mut rig, "Resign");
    assert_eq!(ann.input().0, "> resign");
    assert_says(&ann.press(&mut rig, "\r\r"), "Bob wins.");
    assert!(!rig.heard(bob).contains("wants a rematch"), "a double tap has asked for it");
    ann.press(&mut rig, &[RIGHT, ENTER].concat());
    assert_says(&rig.heard(bob), "wants a rematch");
}

#[test]
fn all_four_arrows_choose_a_cell_and_the_marker_of_its_port_does_not_show() {
    let mut rig = Rig::default();
    let peer = rig.dial(Port::TicTacToe, "127.0.0.1");
    rig.ask(peer, "start\nAnn");
    let (mut ann, bob) = (Terminal::open(&mut rig, peer), rig.join("Bob"));
    rig.ask(bob, "start game: Ann");
    assert_says(&ann.look(&mut rig), "> Accept <");
    ann.press(&mut rig, ENTER);
    rig.ask(bob, "4");
    assert_says(&ann.press(&mut rig, &[UP, LEFT, ENTER].concat()), "Move 2: cell 0");
    rig.ask(bob, "1");
    let screen = ann.press(&mut rig, &[click(32, 12), LEFT.into(), ENTER.into()].concat());
    assert_says(&screen, "Move 4: cell 7");
    assert!(!screen.contains('!'), "{screen}");
}

#[test]
fn enter_rolls_the_die_until_the_race_is_over() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    let choose_dice = [DOWN, DOWN, ENTER, ENTER, UP, ENTER].concat();
    assert_says(&ann.press(&mut rig, &choose_dice), "GOAL");
    assert_says(&ann.press(&mut rig, ENTER), "You rolled");
    assert!((0..200).any(|_| ann.press(&mut rig, ENTER).contains("[ Lobby ]")));
}

#[test]
fn both_clocks_show_and_only_the_mover_s_runs() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert_eq!(ann.press(&mut rig, "play computer 3+2\r").matches(" 3:00").count(), 2);
    rig.wait(61_000);
    let screen = ann.look(&mut rig);
    assert!(screen.contains(" 1:59  « to move") && screen.contains(" 3:00"), "{screen}");
    rig.wait(1000);
    ann.look(&mut rig);
    assert!((1..100).contains(&ann.received.len()), "a tick sends more than the clock");
}

#[test]
fn the_lobby_is_live_and_keeps_its_cursor_on_the_same_player() {
    let mut rig = Rig::default();
    let mut ann = Terminal::join(&mut rig, "Ann");
    let [bob, cem] = ["Bob", "Cem"].map(|name| rig.join(name));
    rig.ask(cem, "wait for game");
    rig.wait(1000);
    assert_says(&ann.press(&mut rig, RIGHT), "> Cem waits for Connect Four");
    rig.ask(cem, "cancel");
    rig.ask(bob, "wait for game");
    rig.ask(cem, "wait for game");
    rig.wait(1000);
    assert_says(&ann.look(&mut rig), "  Bob waits for Connect Four");
    ann.press(&mut rig, ENTER);
    assert_says(&rig.heard(cem), "Player Ann invites you");
    rig.ask(cem, "exit");
    assert_says(&ann.press(&mut rig, ENTER), "> Play with somebody");
}

#[test]
fn a_challenge_is_sent_withdrawn_declined_and_accepted_by_keys() {
    let mut rig = Rig::default();
    let [mut ann, mut bob] = ["Ann", "computer lab"].map(|name| Terminal::join(&mut rig, name));
    ann.press(&mut rig, &[DOWN, DOWN, DOWN, ENTER, ENTER, RIGHT, ENTER].concat());
    assert_says(&bob.look(&mut rig), "> Accept < [ Decline ]");
    ann.press(&mut rig, "\t\r");
    assert!(!bob.look(&mut rig).contains("Accept"));
    ann.press(&mut rig, ENTER);
    bob.press(&mut rig, &[RIGHT, ENTER].concat());
    assert!(!ann.look(&mut rig).contains("Cancel"));
    ann.press(&mut rig, ENTER);
    rig.reload();
    assert_eq!(bob.press(&mut rig, ENTER).matches(" 3:00").count(), 2);
}

#[test]
fn a_game_is_watched_from_the_lobby_and_left_again() {
    let mut rig = Rig::default();
    let [bob, cem] = ["Bob", "Cem"].map(|name| rig.join(name));
    rig.start_game(bob, cem);
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert_says(&ann.press(&mut rig, RIGHT), "> Watch Bob, Cem (Connect Four)");
    ann.press(&mut rig, ENTER);
    rig.ask(bob, "3");
    assert_says(&ann.look(&mut rig), "Move 1: column 3");
    assert_says(&ann.press(&mut rig, &[DOWN, ENTER].concat()), "no longer watching");
}

#[test]
fn a_review_is_stepped_through() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.start_game(ann, bob);
    [(ann, "4"), (bob, "5"), (ann, "6")].iter().for_each(|&(who, at)| drop(rig.ask(who, at)));
    let mut ann = Terminal::open(&mut rig, ann);
    assert_says(&ann.look(&mut rig), "Move 3: column 6");
    rig.ask(bob, "resign");
    assert_says(&ann.click_on(&mut rig, "Review"), "Review of Connect Four, 3 moves");
    assert_says(&ann.press(&mut rig, "\x1b[H"), "Before the first move.");
    rig.reload();
    assert_says(&ann.press(&mut rig, &RIGHT.repeat(2)), "Move 2: column 5");
}

#[test]
fn a_review_opens_on_a_lesson_with_its_cells_marked_even_after_a_reload() {
    let mut rig = Rig::default();
    let [ann, bob] = ["Ann", "Bob"].map(|name| rig.join(name));
    rig.start_game(ann, bob);
    for (index, at) in ["4", "1", "4", "1", "4", "2", "4"].into_iter().enumerate() {
        rig.ask([ann, bob][index % 2], at);
    }
    let mut bob = Terminal::open(&mut rig, bob);
    assert_says(&bob.press(&mut rig, "review\r"), "Move 6: column 2");
    rig.reload();
    let shown = bob.press(&mut rig, &format!("{LEFT}{RIGHT}"));
    assert_says(&shown, "Ann had three discs");
    assert_eq!(shown.matches('╔').count(), 4, "{shown}");
}

#[test]
fn a_long_list_is_a_page_that_scrolls_while_talk_goes_on() {
    let mut rig = Rig::default();
    let others: Vec<_> = (0..40).map(|number| rig.join(&format!("P{number}"))).collect();
    let mut ann = Terminal::join(&mut rig, "Ann");
    assert_says(&ann.press(&mut rig, "show players\r"), "Lines 1 to 17 of 41");
    rig.ask(others[0], "say hello");
    let screen = ann.press(&mut rig, DOWN);
    assert!(screen.contains("P0: hello") && screen.contains("Player P17: Online"), "{screen}");
    assert!(!screen.contains("Player P0:") && ann.received.len() < 500, "{screen}");
    assert_says(&ann.press(&mut rig, "\x1b[6~\x1b[6~"), "Player Ann: Online");
    assert_says(&ann.resize(&mut rig, 80, 30), "Lines 19 to 41 of 41");
    ann.press(&mut rig, "\x1b");
    rig.wait(200);
    assert_says(&ann.look(&mut rig), "Play the computer");
}
