//! However and whenever one leaves, the partner is told, and can play somebody else at once.

use super::*;
use crate::common::{play, start_game};

/// Brings Ann and Bob to a step of a flow.
type Step = fn(&mut Client, &mut Client);
type Way = fn(Client);

const WAYS: [Way; 3] = [
    |mut client| {
        client.send("bye");
        assert_has(&client.rest(), "Goodbye.");
    },
    drop,
    Client::reset,
];

/// Tries every step, with either of the two leaving in every way. `check` gets the one who stays.
fn leave_at(
    steps: &[Step],
    join: fn(&Server, &str) -> Client,
    check: fn(&mut Client, &mut Client),
) {
    for (step, way) in steps.iter().flat_map(|step| WAYS.map(|way| (step, way))) {
        for first_leaves in [true, false] {
            let server = Server::start(&[]);
            let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| join(&server, name));
            step(&mut ann, &mut bob);
            let (leaver, mut stayer) = if first_leaves { (ann, bob) } else { (bob, ann) };
            let name = leaver.name.clone();
            way(leaver);
            stayer.expect(&format!("Player {name} has left"));
            check(&mut stayer, &mut join(&server, &name));
        }
    }
}

#[test]
fn on_the_tic_tac_toe_port() {
    fn finish(ann: &mut Client, bob: &mut Client) {
        start_marked(ann, bob);
        play_marked(ann, bob, "03142");
    }
    let steps: [Step; 6] = [
        |ann, _| drop(ann.ask("Bob", "invited")),
        start_marked,
        |ann, bob| {
            start_marked(ann, bob);
            play_marked(ann, bob, "4");
        },
        finish,
        |ann, bob| {
            finish(ann, bob);
            ann.ask("yes", "Waiting for Bob");
        },
        |ann, bob| {
            finish(ann, bob);
            ann.ask("yes", "Waiting for Bob");
            bob.ask("yes", "Your move as x");
        },
    ];
    leave_at(&steps, join_marked, |stayer, newcomer| {
        stayer.expect("Nobody else is free");
        start_marked(newcomer, stayer);
    });
}

#[test]
fn on_the_connect_four_port() {
    let steps: [Step; 4] = [
        |ann, bob| {
            bob.ask("wait for game", "waiting for request");
            ann.ask("start game: Bob", "game started");
        },
        start_game,
        |ann, bob| {
            start_game(ann, bob);
            play(ann, bob, "4");
        },
        |ann, bob| {
            start_game(ann, bob);
            ann.ask("resign\r\nrematch", "Waiting for Bob");
        },
    ];
    leave_at(&steps, Server::join, start_game);
}

#[test]
fn from_a_game_which_the_other_then_wins() {
    let dice: Step = |ann, bob| {
        ann.ask("play dice", "waiting for request");
        bob.ask("play dice\r\ngo", "You are B");
    };
    leave_at(&[start_game, dice], Server::join, |stayer, newcomer| {
        stayer.expect_lines(&["You win"]);
        assert_eq!(newcomer.standing(&stayer.name), "Online 1/0");
    });
}

#[test]
fn from_a_table_that_has_not_started() {
    for way in WAYS {
        let server = Server::start(&[]);
        let [mut ann, mut bob, mut cat] = ["Ann", "Bob", "Cat"].map(|name| server.join(name));
        ann.ask("play dice", "waiting for request");
        bob.ask("play dice", "table: Ann, Bob");
        cat.ask("play dice", "table: Ann, Bob, Cat");
        way(ann);
        cat.expect("table: Bob, Cat");
        way(bob);
        cat.expect("still waiting");
        server.join("Ann").ask("play dice", "table: Cat, Ann");
    }
}

#[test]
fn alone_which_frees_the_name_and_leaves_nothing_behind() {
    let server = Server::start(&[]);
    let mut witness = server.join("Witness");
    for (line, reply) in [
        ("wait for game", "waiting for request"),
        ("play", "waiting for request"),
        ("play dice", "waiting for request"),
        ("play computer second", "You are 2"),
        ("register", "Choose a password:"),
        ("register\r\nsecret", "Repeat the password:"),
    ] {
        let mut ann = server.join("Ann");
        ann.ask(line, reply);
        drop(ann);
        crate::common::until("Ann was gone", || {
            witness.send("show players");
            !witness.pending().contains("Ann")
        });
    }
    witness.ask("show games", "No games");
    witness.ask("play", "Nobody else is waiting");
}
