//! Names, lists and invitations on the Connect Four port.

use super::*;
use crate::common::{start_game, until};

fn invite(host: &mut Client, guest: &mut Client) {
    guest.ask("wait for game", "waiting for request");
    host.ask(&format!("start game: {}", guest.name), "game started waiting for player to accept");
    guest.expect(INVITATION);
}

#[test]
fn the_welcome_is_the_originals_with_two_lines_more() {
    let server = Server::start(&[]);
    let mut client = server.connect("connect-four");
    client.send("Ann");
    client.expect_lines(&[
        NAME_PROMPT,
        "Welcome to 4 wins server",
        "Say 'show players' for showing all connected players",
        "Say 'help' for help",
        "Say 'start game: player' to start a game",
        "Say 'exit' to quit",
        "Say 'wait for game' to wait for game",
    ]);
    let more = client.pending();
    assert_eq!(more.lines().count(), 2, "{more}");
    assert_has(&more, &server.address("web").port().to_string());
    client.send("show players");
    assert_eq!(client.pending(), "Socket: 1 Name: Ann Status: Online Score(wins/looses): 0/0\r\n");
    client.send("exit");
    assert_eq!(client.rest(), "Goodbye.\r\n");
}

#[test]
fn a_bad_name_gets_the_rule_and_the_prompt_again() {
    let server = Server::start(&[]);
    let _ann = server.join("Ann");
    let mut client = server.connect("connect-four");
    client.send("aNN");
    client.expect_lines(&[NAME_PROMPT, "This user already exist", NAME_PROMPT]);
    let long = "x".repeat(33);
    let reserved = ["help", "list", "YES", "Computer"].map(|name| (name, "is reserved"));
    let bad = ["a·b", "a!", "<b>", "a\u{202e}b", &long].map(|name| (name, "1 to 32 characters"));
    for (name, rule) in reserved.into_iter().chain(bad) {
        client.send(name);
        assert_has(&client.line(), rule);
        client.expect_lines(&[NAME_PROMPT]);
    }
    client.send("\r\nHelp Desk");
    client.expect_lines(&["Welcome to 4 wins server"]);
}

#[test]
fn of_two_who_want_one_name_one_gets_it_until_that_one_drops() {
    let server = Server::start(&[]);
    let mut rivals = [(); 2].map(|()| server.connect("connect-four"));
    rivals.iter_mut().for_each(|rival| rival.send("Ann"));
    let mut answers = rivals.map(|mut rival| ((rival.line(), rival.line()).1, rival));
    answers.sort_by(|one, other| one.0.cmp(&other.0));
    let [(refused, mut loser), (welcomed, winner)] = answers;
    assert_eq!([refused, welcomed], ["This user already exist", "Welcome to 4 wins server"]);
    drop(winner);
    until("the name was free", || {
        loser.ask("Ann", NAME_PROMPT);
        loser.line().starts_with("Welcome")
    });
}

#[test]
fn players_are_listed_a_hundred_to_a_page() {
    let server = Server::start(&[]);
    let mut players: Vec<Client> = (0..102).map(|n| server.join(&format!("p{n}"))).collect();
    let asker = &mut players[0];
    asker.send("show players");
    let page = asker.pending();
    assert_eq!(page.matches("Socket: ").count(), 100);
    assert_has(page.lines().last().unwrap(), "'show players 2'");
    asker.send("show players 2");
    assert_eq!(asker.pending().lines().count(), 2);
    asker.ask("show players 3", "no such page");
}

#[test]
fn each_failed_invitation_has_its_line() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat] = ["Ann", "Bob", "Cat"].map(|name| server.join(name));
    ann.send("start game: Zoe\r\nstart game: ann\r\nstart game: Bob");
    ann.expect_lines(&[
        "such user does not exist",
        "you cannot play with you",
        "Player istn't waiting for game",
    ]);
    invite(&mut cat, &mut bob);
    ann.send("start game: Bob");
    ann.expect_lines(&["Player istn't waiting for game"]);
    bob.send("n");
    cat.expect_lines(&["Player refused"]);
    assert_eq!([ann.standing("Bob"), ann.standing("Cat")], ["Online 0/0"; 2]);
}

#[test]
fn one_who_waits_alone_is_pointed_to_the_computer_and_can_cancel() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send("wait for game");
    ann.expect_lines(&["waiting for request"]);
    assert_has(&ann.line(), "* Nobody else is waiting. Say 'play computer'");
    assert_eq!(ann.standing("Ann"), "Waiting 0/0");
    ann.send("cancel");
    assert_eq!(ann.standing("Ann"), "Online 0/0");
}

#[test]
fn an_invitation_can_be_withdrawn_but_not_without_end() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    for _ in 0..5 {
        invite(&mut ann, &mut bob);
        ann.ask("cancel", "withdrawn");
        bob.expect("withdrawn");
    }
    bob.ask("y", "no question");
    bob.ask("wait for game", "waiting for request");
    ann.ask("start game: Bob", "Please wait");
}

#[test]
fn accepted_invitations_are_not_rationed() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    for _ in 0..12 {
        start_game(&mut ann, &mut bob);
        ann.ask("resign", "You have lost.");
    }
    assert_eq!(ann.standing("Bob"), "Online 12/0");
}

#[test]
fn anything_but_an_answer_brings_the_question_back() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    invite(&mut ann, &mut bob);
    for line in ["maybe", "1", "help"] {
        bob.ask(line, INVITATION);
    }
    bob.send("JA");
    ann.expect(PROMPT);
}

#[test]
fn two_who_invite_each_other_at_once_get_one_game() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat] = ["Ann", "Bob", "Cat"].map(|name| server.join(name));
    ann.ask("wait for game", "waiting for request");
    bob.ask("wait for game", "waiting for request");
    ann.send("start game: Bob");
    bob.send("start game: Ann");
    let mut seen = ann.pending() + &bob.pending();
    ann.send("y");
    bob.send("y");
    seen += &(ann.pending() + &bob.pending() + &ann.pending());
    assert_eq!(seen.matches("A game of Connect Four").count(), 2, "{seen}");
    ann.ask("resign", "You have lost.");
    assert_eq!([cat.standing("Ann"), cat.standing("Bob")], ["Online 0/1", "Online 1/0"]);
}

#[test]
fn an_invitation_is_only_for_its_guest_and_ends_with_its_host() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat] = ["Ann", "Bob", "Cat"].map(|name| server.join(name));
    invite(&mut ann, &mut bob);
    cat.ask("y", "no question");
    assert_eq!(ann.pending(), "");
    drop(ann);
    bob.expect("has left");
    bob.ask("y", "no question");
    assert_eq!(cat.standing("Cat"), "Online 0/0");
    assert!(cat.standing("Bob").ends_with(" 0/0"));
    start_game(&mut cat, &mut bob);
}

#[test]
fn play_pairs_the_willing_and_invites_the_longest_waiting() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, mut cat, mut dan, mut eve] =
        ["Ann", "Bob", "Cat", "Dan", "Eve"].map(|name| server.join(name));
    ann.ask("play", "waiting for request");
    bob.ask("play", "You are 2");
    ann.expect(PROMPT);

    cat.ask("wait for game", "waiting for request");
    dan.ask("wait for game", "start game: Cat");
    assert_has(&eve.ask("play", "game started waiting for player to accept"), "Cat");
    assert_has(&cat.expect(INVITATION), "Eve");
}

#[test]
fn one_who_said_play_invites_whoever_starts_to_wait() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    ann.ask("play", "waiting for request");
    bob.ask("wait for game", INVITATION);
    bob.send("y");
    ann.expect(PROMPT);
}

#[test]
fn help_and_hints_fit_the_situation() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    assert_has(&ann.ask("shwo players", "Unknown command"), "'show players");
    assert_has(&ann.ask("play chess", "GAME is one of"), "'play [GAME] [TERMS]'");
    let in_lobby = ann.ask("help", "GAME is one of");
    assert_has(&in_lobby, "start game");
    assert_lacks(&in_lobby, "resign");
    start_game(&mut ann, &mut bob);
    let in_game = ann.ask("help", PROMPT);
    assert_has(&in_game, "resign");
    assert_lacks(&in_game, "start game");
}
