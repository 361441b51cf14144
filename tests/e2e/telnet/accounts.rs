//! Registering, logging in, and coming back to a game.

use super::*;
use crate::common::{play, start_game};
use rustix::process::Signal;

const HIDE: &[u8] = b"\xff\xfb\x01";
const SHOW: &[u8] = b"\xff\xfc\x01";

fn leave(mut client: Client) {
    client.send("exit");
    client.rest();
}

/// The server's answer to one attempt to log in.
fn attempt(server: &Server, name: &str, password: &str) -> String {
    let mut client = server.connect("connect-four");
    client.ask(name, "Password:");
    client.send(password);
    client.expect_bytes(SHOW);
    std::iter::repeat_with(|| client.line()).find(|line| !line.is_empty()).unwrap()
}

#[test]
fn a_password_is_hidden_while_it_is_typed_and_telnet_is_warned_of_once() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send("register");
    let mut seen = ann.expect_bytes(HIDE);
    ann.send_bytes(b"\xff\xfd\x01secret\r\nsecret\r\n");
    let hidden = ann.expect_bytes(SHOW);
    assert_has(
        &String::from_utf8_lossy(&[&seen[..], &hidden].concat()),
        "Repeat the password:\r\n",
    );
    seen.extend(hidden);
    ann.send_bytes(b"\xff\xfe\x01");
    let seen = String::from_utf8_lossy(&seen).into_owned() + &ann.expect("Registered.\r\n");
    let seen = seen + &ann.ask("password", "Password:");
    assert_eq!(seen.matches("not encrypted").count(), 1, "{seen}");
    assert_lacks(&seen, "secret");
}

#[test]
fn a_password_is_kept_exactly_as_typed_and_never_logged() {
    let server = Server::start(&[]);
    leave(server.register("Ann", " 'Sésame' "));
    leave(server.register("Bob", "exit"));
    for wrong in ["'Sésame'", " 'sésame' "] {
        assert_eq!(attempt(&server, "Ann", wrong), "Wrong password.");
    }
    assert_eq!(attempt(&server, "ANN", " 'Sésame' "), "Welcome to 4 wins server");
    assert_eq!(attempt(&server, "Bob", "exit"), "Welcome to 4 wins server");
    assert_lacks(&server.stop(Signal::TERM).1, "ésame");
}

#[test]
fn a_wrong_password_returns_to_the_name_and_guessing_is_slowed() {
    let server = Server::start(&[]);
    leave(server.register("Ann", "secret"));
    let mut client = server.connect("connect-four");
    client.ask("Ann\r\nguess", "Wrong password.");
    client.expect_lines(&[NAME_PROMPT]);
    client.ask("Bob", "Welcome to 4 wins server");
    let mut guesser = server.connect("connect-four");
    guesser.ask(&["Ann\r\nguess"; 6].join("\r\n"), "Too many wrong");
}

#[test]
fn two_different_passwords_register_nothing() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.ask("register\r\none\r\ntwo", "do not match");
    ann.ask("password", "You are a guest");
    leave(ann);
    server.join("Ann");
}

#[test]
fn a_password_can_be_changed_and_an_account_deleted() {
    let server = Server::start(&[]);
    let mut ann = server.register("Ann", "old");
    ann.ask("register", "registered already");
    ann.ask("password\r\nwrong", "Wrong password.");
    ann.ask("password\r\nold\r\nnew\r\nnew", "Password changed.");
    assert_eq!(attempt(&server, "Ann", "old"), "Wrong password.");
    ann.ask("unregister\r\nold", "Wrong password.");
    ann.ask("unregister\r\nnew", "deleted");
    leave(ann);
    server.join("Ann");
}

#[test]
fn an_account_and_its_score_outlast_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let server = Server::start_in(&data, &[]);
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    bob.send("resign");
    ann.expect("Saved as game 1");
    server.stop(Signal::TERM);

    let server = Server::start_in(&data, &[]);
    assert_eq!(server.log_in("ann", "secret").standing("Ann"), "Online 1/0");
    assert_eq!(server.join("Bob").standing("Bob"), "Online 0/0");
}

#[test]
fn a_new_login_takes_over_the_connection_and_its_game_from_any_port() {
    let server = Server::start(&[]);
    let (mut old, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    start_game(&mut old, &mut bob);
    play(&mut old, &mut bob, "45");
    let mut new = server.connect("tic-tac-toe");
    assert_has(&new.ask("start\r\nAnn\r\nsecret", "Your move"), "0001200");
    assert_has(&old.rest(), "another connection");
    new.send("4");
    bob.expect(PROMPT);
}

#[test]
fn a_registered_player_comes_back_to_the_game() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "4");
    ann.reset();
    bob.expect("* Player Ann has lost the connection, and has 60 s to come back.");
    bob.ask("5", "Move accepted.");

    let mut ann = server.log_in("Ann", "secret");
    let back = ann.expect(PROMPT);
    assert_has(&back, "You are back in your game of Connect Four. You are 1.");
    assert_has(&back, "0001200");
    bob.expect("* Player Ann is back.");
    play(&mut ann, &mut bob, "45454");
    ann.expect("You win");
}

#[test]
fn the_clock_runs_on_for_one_who_is_away() {
    let server = Server::start(&["--move-seconds", "2"]);
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    drop(ann);
    assert_has(&bob.expect("You win"), "out of time");
}

#[test]
fn exit_gives_up_the_game_at_once_even_with_an_account() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    leave(ann);
    assert_lacks(&bob.expect("You win"), "come back");
}
