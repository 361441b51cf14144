//! `play dice`: a race in turns, with the server's die.

use super::*;

fn gather(server: &Server, seats: usize) -> Vec<Client> {
    let mut players: Vec<Client> =
        (0..seats).map(|seat| server.join(&format!("p{seat}"))).collect();
    for (seat, player) in players.iter_mut().enumerate() {
        player.ask("play dice", if seat == 0 { "waiting for request" } else { "p0" });
    }
    players
}

/// Rolls in turn, from the first of `players`, until one wins. Gives the winner's index.
fn race(players: &mut [Client]) -> usize {
    let won = |turn: &usize| {
        let player = &mut players[turn % players.len()];
        player.send(["roll", "y"][turn % 2]);
        let seen = player.pending();
        assert!(seen.contains("You rolled") || seen.contains("You rested"), "{seen}");
        seen.contains("You win")
    };
    (0..2000).find(won).unwrap() % players.len()
}

#[test]
fn three_race_in_turns_across_ports_until_one_wins() {
    let server = Server::start(&["--dice-squares", "12", "--dice-layout", "fixed"]);
    let mut players = gather(&server, 2);
    players.push(join_marked(&server, "p2"));
    players[2].ask("play dice", "At the dice table: p0, p1, p2");
    players[1].ask("go", "You are B");
    let track = players[0].expect("Make your move");
    assert_has(
        &track,
        "|0    |1    |2    |3  >>|4  <<|5  ~~|6  >>|7    |8  <<|9  >>|10 ~~|11   |GOAL |",
    );
    players[0].ask("6", "The server throws the die");
    players[1].ask("roll", "It is not your turn.");

    let winner = race(&mut players);
    for (seat, player) in players.iter_mut().enumerate().filter(|&(seat, _)| seat != winner) {
        let end = player.expect("You have lost.");
        assert_has(&end, &format!("Player p{winner} wins."));
        assert_has(&end, &format!("Place 1: p{winner}\r\nPlace 2: p"));
        assert_eq!(end.matches("Place ").count(), 3);
        assert!(player.standing(&format!("p{seat}")).ends_with(" 0/1"));
    }
}

#[test]
fn a_table_needs_two_and_starts_by_itself_with_eight() {
    let server = Server::start(&[]);
    let mut alone = server.join("Alone");
    alone.ask("play dice", "play computer dice");
    alone.ask("go", "at least two");
    alone.ask("cancel", "no longer waiting");

    let mut players = gather(&server, 8);
    players[0].expect("Make your move");
    alone.ask("play dice", "waiting for request");
}

#[test]
fn the_race_goes_on_when_the_one_to_move_drops() {
    let server = Server::start(&["--dice-squares", "10"]);
    let mut players = gather(&server, 3);
    players[0].ask("go", "Make your move");
    drop(players.remove(0));
    assert_has(&players[0].expect("Make your move"), "Player p0 has left the race.");
    let winner = race(&mut players);
    players[1 - winner].expect("You have lost.");
}

#[test]
fn those_who_run_out_of_time_drop_out_until_one_is_left() {
    let server = Server::start(&["--move-seconds", "1"]);
    let mut players = gather(&server, 3);
    players[0].send("go");
    assert_has(&players[0].expect("You have lost."), "out of time");
    assert_has(&players[1].expect("You have lost."), "Player p0 has run out of time");
    assert_eq!(players[2].expect("You win").matches("Place ").count(), 1);
}

#[test]
fn one_who_waits_for_dice_can_be_invited() {
    let server = Server::start(&["--style", "color"]);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.join(name));
    bob.ask("wait for game: dice", "waiting for request");
    ann.send("start game: Bob");
    assert_has(&bob.expect(INVITATION), "Dice Race");
    bob.send("y");
    assert_has(&ann.expect("Make your move"), "\x1b[");
    race(&mut [ann, bob]);
}
