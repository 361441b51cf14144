//! Following somebody else's game.

use super::*;
use crate::common::{play, start_game};

#[test]
fn a_watcher_follows_from_the_present_position_to_the_end() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat] = ["Ann", "Bob", "Cat"].map(|name| server.join(name));
    cat.ask("show games", "No games");
    cat.ask("watch Ann", "not in a game");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "45");
    cat.ask("show games", "Connect Four: Ann, Bob (2 moves, 0 watching)");
    assert_has(&cat.ask("watch bob", "Player Ann is to move."), "0001200");
    cat.ask("4", "You are not in a game.");

    play(&mut ann, &mut bob, "45454");
    let seen = cat.expect("Player Ann wins.");
    assert_eq!(seen.matches(" played column ").count(), 5, "{seen}");
    assert_lacks(&seen, "Make your move");
    assert_eq!(cat.standing("Cat"), "Online 0/0");
}

#[test]
fn a_watcher_can_stop_or_drop_and_the_game_goes_on() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| join_marked(&server, name));
    let [mut cat, mut dan] = ["Cat", "Dan"].map(|name| server.join(name));
    start_marked(&mut ann, &mut bob);
    cat.ask("watch Ann", "0 | 1 | 2");
    dan.ask("watch Ann", "0 | 1 | 2");
    cat.ask("cancel", "no longer watching");
    dan.reset();
    play_marked(&mut ann, &mut bob, "03142");
    ann.expect("You win");
    assert_eq!(cat.pending(), "");
}

#[test]
fn a_watcher_on_the_other_port_is_told_of_a_forfeit_and_is_free_again() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    let mut cat = join_marked(&server, "Cat");
    start_game(&mut ann, &mut bob);
    cat.ask("watch Ann", "is to move!");
    drop(ann);
    assert_has(&cat.expect("Player Bob wins!"), "Player Ann has left");
    assert_eq!(bob.standing("Cat"), "Waiting 0/0");
}
