//! Stored games: ratings, the ladder, history and replay.

use super::*;
use crate::common::{play, start_game};

fn words(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_between_accounts_is_rated_listed_and_replayed() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "민수"].map(|name| server.register(name, "secret"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "4455667");
    assert_has(&ann.expect("\nSaved as game 1 "), "Your rating is now 1662 (+162).");
    assert_has(&bob.expect("\nSaved as game 1 "), "Your rating is now 1338 (-162).");

    let mut guest = server.join("Guest");
    guest.ask("top", "Rating");
    assert_eq!(words(&guest.line()), "1. Ann 1662 1 0 0 1/0/0 ?");
    assert_eq!(words(&guest.line()), "2. 민수 1338 0 1 0 0/1/0 ?");
    assert_has(&guest.line(), "provisional");
    guest.ask("top dice", "ladder is empty");

    assert_has(
        &ann.ask("history", "won against 민수, +162"),
        "Connect Four: 1 won, 0 lost, 0 drawn, rating 1662 (provisional)",
    );
    assert_has(&guest.ask("history 민수", "lost to Ann"), "Game 1 ");

    let replay = guest.ask("replay 1", "Player Ann wins.");
    assert_has(&replay, "0001000   0001000   0001100   0001100   0001110   0001110   0001111");
    assert_has(&replay, "\r\n0002220\r\n0001111\r\n");
}

#[test]
fn a_game_with_one_account_is_stored_unrated_and_one_of_guests_not_at_all() {
    let server = Server::start(&[]);
    let [mut bob, mut cat] = ["Bob", "Cat"].map(|name| server.join(name));
    start_game(&mut bob, &mut cat);
    cat.ask("resign", "You have lost.");
    let mut ann = server.register("Ann", "secret");
    start_game(&mut ann, &mut cat);
    ann.send("resign");
    assert_lacks(&ann.expect("Saved as game 1 "), "rating");
    cat.expect("Saved as game 1 ");
    assert_lacks(&bob.pending(), "Saved");
    ann.ask("history", "lost to Cat (resigned)");
    assert_has(&bob.ask("replay 1", "Player Cat wins."), "Player Ann has resigned.");
}

#[test]
fn games_against_the_computer_or_without_a_move_are_told_from_rated_ones() {
    let server = Server::start(&[]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.register(name, "secret"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "4");
    assert_lacks(&(bob.ask("resign", "Saved as game 1 ") + &bob.pending()), "rating");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "44");
    bob.ask("resign", "Your rating is now 1338");
    ann.ask("play computer 3", "Make your move");
    ann.ask("resign", "Saved as game 3 ");

    ann.ask("top", "Rated W/L/D");
    assert_eq!(words(&ann.line()), "1. Ann 1662 2 1 0 1/0/0 ?");
    let history = ann.ask("history", "replay N");
    assert_has(&history, "in rated games: 1 won, 0 lost, 0 drawn");
    assert_has(&history, "lost to Computer (resigned), level 3");
}

#[test]
fn a_long_ladder_and_history_have_pages_and_the_ladder_ones_own_place() {
    let server = Server::start(&[]);
    let mut ann = server.register("Ann", "secret");
    let mut pupils: Vec<_> =
        (1..=22).map(|n| server.register(&format!("Ann {}", 2 + n), "pw")).collect();
    for (number, pupil) in (1..).zip(&mut pupils) {
        start_game(&mut ann, pupil);
        ann.ask("resign", &format!("Saved as game {number} "));
    }

    let first = ann.ask("top", "history NAME");
    assert_has(
        &words(&first),
        "1. Ann 22 - 1 0 0 - 23. Ann - 0 22 0 - You are number 23, on page 2.",
    );
    assert_has(&first, "Page 1 of 2. Say 'top connect four page 2' for the next.");
    for command in ["top connect-four page 2", "top 2", "TOP page: 2", "top connect 4 2"] {
        let second = words(&ann.ask(command, "history NAME"));
        assert_has(&second, "W/L/D 1. Ann 23 - 1 0 0 - 1. Ann 24 - 1 0 0 - 23. Ann - 0 22 0 - You");
    }
    ann.ask("top connect 4", "Page 1 of 2.");

    let first = ann.ask("history", "replay N");
    assert_has(&first, "Game 3 ");
    assert_has(&first, "Say 'history Ann page 2' for the next.");
    for command in ["history Ann page 2", "history 2", "history page 2", "history 'ann', 2"] {
        let second = ann.ask(command, "replay N");
        assert!(second.contains("Game 2 ") && !second.contains("Game 3 "), "{second}");
    }
    ann.ask("history Ann 3", "The history of Ann 3:");
    for command in ["top 3", "top 0", "history 3", "history Ann 3 2"] {
        ann.ask(command, "There is no such page.");
    }
}

#[test]
fn a_replayed_race_has_the_rolls_that_were_thrown() {
    let server = Server::start(&["--dice-squares", "10"]);
    let mut ann = server.register("Ann", "secret");
    let mut seen = ann.ask("play computer dice", "Make your move");
    while !seen.contains("rematch") {
        ann.send("roll");
        seen += &ann.pending();
    }
    if !seen.contains("Saved as game 1 ") {
        ann.expect("Saved as game 1 ");
    }
    ann.send("replay 1");
    let replay = ann.pending();
    let rolls = |text: &str| -> Vec<String> {
        text.lines().filter_map(|line| Some(line.split_once(" rolled ")?.1.into())).collect()
    };
    let (replayed, thrown) = (rolls(&replay), rolls(&seen));
    assert!(!replayed.is_empty() && thrown.starts_with(&replayed), "{seen}\n{replay}");
}

#[test]
fn what_is_not_stored_is_said_to_be_missing() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.ask("history", "You are a guest");
    ann.ask("history Zoe", "No account has that name");
    for number in ["0", "1", "18446744073709551615"] {
        ann.ask(&format!("replay {number}"), "no stored game");
    }
    ann.ask("replay last", "'replay N'");
}
