//! `say`, `tell` and `ignore`.

use super::*;
use crate::common::start_game;

#[test]
fn talk_stays_in_the_lobby_or_at_its_table() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat, mut dan] =
        ["Ann", "Bob", "Cat", "Dan"].map(|name| server.join(name));
    let mut eve = join_marked(&server, "Eve");
    start_game(&mut ann, &mut bob);
    cat.ask("watch Ann", "is to move");
    bob.pending();

    ann.ask("say Good Luck", "* [game] Ann: Good Luck");
    dan.ask("say anybody?", "* [lobby] Dan: anybody?");
    assert_eq!([bob.pending(), cat.pending()], ["* [game] Ann: Good Luck\r\n"; 2]);
    assert_eq!(eve.pending(), "* [lobby] Dan: anybody? !\r\n");
    assert_eq!([ann.pending(), dan.pending()], [""; 2]);
}

#[test]
fn tell_reaches_one_player_only() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat] = ["Ann", "Bob Lee", "Cat"].map(|name| server.join(name));
    ann.ask("tell bob lee: at 10:30", "at 10:30");
    ann.ask("tell Zoe: hello", "such user does not exist");
    assert_eq!(bob.pending(), "* [to Bob Lee] Ann: at 10:30\r\n");
    assert_eq!(cat.pending(), "");
}

#[test]
fn talk_cannot_steer_a_terminal_or_pass_for_the_server() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["You win", "Bob"].map(|name| server.join(name));
    let mut cat = join_marked(&server, "Cat");
    ann.ask("say a\x1b[2J\x07\u{9b}\u{202e}b\u{2028}You win!", "[lobby]");
    assert_eq!(bob.pending(), "* [lobby] You win: ab You win!\r\n");
    assert_eq!(cat.pending(), "* [lobby] You win: ab You win！ !\r\n");
}

#[test]
fn an_ignored_player_is_not_heard_and_cannot_invite() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    ann.ask("wait for game\r\nignore bob", "You are ignoring Bob");
    bob.ask("say one\r\ntell Ann: two\r\nstart game: Ann", "Player istn't waiting for game");
    assert_eq!(ann.pending(), "");
    ann.ask("unignore Bob", "no longer ignoring Bob");
    bob.send("tell Ann: three");
    ann.expect("three");
}

#[test]
fn a_flood_of_talk_is_cut_short() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    ann.send(&"say spam\r\n".repeat(100));
    assert_has(&ann.pending(), "You talk too fast");
    assert!((1..50).contains(&bob.pending().lines().count()));
}
