//! Visits by people who play.

use super::Soak;
use crate::rig::client::{Client, NAME_PROMPT, WELCOMED};
use crate::rig::games::{self, MOVE_PROMPT, SCRIPT};
use serde_json::{Value, json};
use std::io::Write;
use std::process::Stdio;

/// Plays two games with talk, colour and a watcher: one played out, one resigned.
pub fn connect_four(soak: &Soak<'_>, tag: &str) {
    let [mut ann, mut bob, mut eve] =
        ["Ann", "Bob", "Eve"].map(|name| Client::named(soak.server, &format!("{name}{tag}")));
    eve.exchange("style color", "color");
    eve.exchange("say good evening", "good evening");
    eve.exchange("show players", "Socket:");
    eve.exchange(&format!("ignore Ann{tag}"), "ignoring");
    bob.exchange("wait for game", "waiting for request");
    ann.send(&format!("start game: Bob{tag}"));
    bob.until("Do you want to play");
    bob.send("y");
    ann.until(MOVE_PROMPT);
    eve.exchange("show games", "watching)");
    eve.exchange(&format!("watch Ann{tag}"), "You are watching");
    ann.send("say good luck");
    bob.until("good luck");
    bob.send(&format!("tell Eve{tag}: see this"));
    eve.until("see this");

    let mut players = [ann, bob];
    for ply in 0..SCRIPT.len() {
        games::play(&mut players[ply % 2], ply);
        players[1 - ply % 2].until(if ply + 1 < SCRIPT.len() {
            MOVE_PROMPT
        } else {
            "You have lost"
        });
    }
    let [mut ann, mut bob] = players;
    ann.until("You win");
    eve.until("wins");
    ann.send("rematch");
    bob.exchange("rematch", MOVE_PROMPT);
    bob.send("resign");
    ann.until("You win");
    [ann, bob, eve].iter_mut().for_each(|player| player.exchange("exit", "Goodbye."));
}

pub fn tic_tac_toe(soak: &Soak<'_>, tag: &str) {
    let mut players = ["Xena", "Otto"].map(|name| {
        let mut player = Client::connect(soak.server, "tic-tac-toe");
        player.exchange(&format!("start\r\n{name}{tag}"), "ree for");
        player
    });
    players[0].send(&format!("Otto{tag}"));
    players[1].until("invites you");
    players[1].send("yes");
    for (ply, cell) in ["0", "1", "3", "2", "5", "4", "7", "8", "6"].into_iter().enumerate() {
        players[ply % 2].until("Your move");
        players[ply % 2].send(cell);
    }
    players[0].until("You win");
    players[1].until("Play again");
    players[0].send("bye");
    players[1].until("has left");
}

/// Runs two racers with the bundled client.
pub fn open_race(soak: &Soak<'_>, tag: &str) {
    let racers = [("Hare", "--english"), ("거북", "--korean")].map(|(name, language)| {
        let mut dice = soak.subcommand("dice");
        dice.args([&soak.server.address("dice").to_string(), language]);
        let mut racer = dice.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let keys = format!("{name}{tag}\n{}", "y\n".repeat(500));
        racer.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
        racer
    });
    assert!(racers.map(|mut racer| racer.wait().unwrap().success()) == [true; 2]);
}

/// Three players sit down, and one leaves as the race starts.
pub fn dice_table(soak: &Soak<'_>, tag: &str) {
    let answers = [("One", "waiting"), ("Two", "gathering"), ("Three", "gathering")];
    let [mut first, mut second, mut third] = answers.map(|(name, answer)| {
        let mut bot = Client::bot(soak.server, &format!("{name}{tag}"));
        bot.ask(json!({"type": "play", "game": "dice"}), answer);
        bot
    });
    first.send(r#"{"type":"go"}"#);
    third.until_type("turn");
    third.ask(json!({"type": "bye"}), "goodbye");
    // The first player is told twice that it is to roll: at the start, and again now.
    first.until_type("turn");
    play_out_together([&mut first, &mut second]);
}

/// Plays the computer at any level, and reloads the page in mid-game.
pub fn browser_and_computer(soak: &Soak<'_>, tag: &str) {
    let mut rng = rng_of(tag);
    let (name, mut page) = (format!("Web{tag}"), Client::browser(soak.server));
    let token = page.ask(json!({"type": "hello", "name": name}), "welcome")["token"].take();
    page.ask(json!({"type": "follow_lobby"}), "lobby");
    let game = rng.choice(["connect-four", "tic-tac-toe", "dice"]).unwrap();
    let level = rng.u8(1..=5);
    page.ask(json!({"type": "play_computer", "game": game, "level": level}), "turn");
    if game != "dice" {
        page.ask(json!({"type": "hint"}), "hint");
    }
    drop(page);
    let mut page = Client::browser(soak.server);
    page.ask(json!({"type": "hello", "name": name, "token": token}), "welcome");
    play_out(&mut page, &mut rng);
}

/// Registers, plays a rated game, reads the records, logs in, changes the password and unregisters.
pub fn members(soak: &Soak<'_>, tag: &str) {
    let names = ["Kim", "Lee"].map(|name| format!("{name}{tag}"));
    let [mut kim, mut lee] = names.each_ref().map(|name| Client::bot(soak.server, name));
    for member in [&mut kim, &mut lee] {
        member.ask(json!({"type": "register", "password": "first secret"}), "registered");
    }
    lee.ask(json!({"type": "wait"}), "waiting");
    kim.ask(json!({"type": "invite", "name": names[1]}), "inviting");
    lee.send(r#"{"type":"accept"}"#);
    play_out_together([&mut kim, &mut lee]);
    let number = kim.until_type("saved")["number"].take();
    kim.ask(json!({"type": "replay", "number": number}), "replay");
    kim.ask(json!({"type": "history"}), "history");
    kim.ask(json!({"type": "ladder"}), "ladder");
    let change =
        json!({"type": "change_password", "password": "first secret", "new_password": "2nd"});
    kim.ask(change, "password_changed");
    kim.ask(json!({"type": "unregister", "password": "2nd"}), "unregistered");

    let mut again = Client::connect(soak.server, "connect-four");
    again.until(NAME_PROMPT);
    again.exchange(&names[1], "Password:");
    again.exchange("first secret", WELCOMED);
    lee.until_type("goodbye");
}

pub fn rng_of(tag: &str) -> fastrand::Rng {
    fastrand::Rng::with_seed(tag.rsplit('-').next().unwrap().parse().unwrap())
}

pub fn play_out_together(players: [&mut Client; 2]) {
    std::thread::scope(|scope| {
        for (player, seed) in players.into_iter().zip(0..) {
            scope.spawn(move || play_out(player, &mut fastrand::Rng::with_seed(seed)));
        }
    });
}

/// Rolls, or moves at random, until the game has ended.
fn play_out(player: &mut Client, rng: &mut fastrand::Rng) {
    loop {
        let message = player.object();
        if message["type"] == "ended" {
            return assert_eq!(message["reason"], "played");
        }
        if message["your_turn"] == true {
            let choice: Option<&Value> = rng.choice(message["legal_moves"].as_array().unwrap());
            let kind = if choice.is_some() { "move" } else { "roll" };
            player.send(&json!({"type": kind, "move": choice}).to_string());
        }
    }
}
