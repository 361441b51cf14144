//! Tests that a move allocates nothing in any dialect, once the buffers have grown.

use super::clocks::timed;
use super::rig::{Peer, Rig, websocket_frame};
use crate::dialect::Port;
use crate::model::TimeControl;

const DRAWN_GAME: &[u8] = b"544371246377733255361367224656545126114271";

/// Plays `moves` in several rounds, and returns the number of allocations in the last round.
fn allocations(rig: &mut Rig, mut players: [Peer; 2], moves: &[Vec<u8>], again: &[u8]) -> u64 {
    let mut count = 0;
    for _ in 0..3 {
        let before = rig.net.hall.counters().moves;
        let round = allocation_counter::measure(|| {
            for (input, &mover) in moves.iter().zip(players.iter().cycle()) {
                // Each move is sent in two parts, as by a client that sends every key by itself.
                for part in [&input[..1], &input[1..]] {
                    rig.put(mover, part);
                    rig.pass();
                }
                players.iter().for_each(|&player| rig.drain(player, |_| ()));
            }
        });
        assert_eq!(rig.net.hall.counters().moves - before, moves.len() as u64);
        count = round.count_total;
        players.reverse();
        for player in players {
            rig.put(player, again);
            rig.heard(player);
        }
        rig.heard(players[0]);
    }
    count
}

fn lines(moves: &[u8]) -> Vec<Vec<u8>> {
    moves.iter().map(|&digit| vec![digit, b'\r', b'\n']).collect()
}

#[test]
fn whole_games_of_connect_four_allocate_nothing_in_any_style() {
    for style in ["style classic", "style color", "style plain"] {
        let mut rig = Rig::default();
        let players = [rig.join("Ann"), rig.join("Bob")];
        players.iter().for_each(|&player| drop(rig.ask(player, style)));
        rig.start_game(players[0], players[1]);
        assert_eq!(allocations(&mut rig, players, &lines(DRAWN_GAME), b"y\r\n"), 0, "{style}");
    }
}

#[test]
fn moves_on_a_clock_allocate_nothing_though_their_times_are_kept() {
    let mut rig = Rig::default();
    let players = [rig.register("Ann"), rig.register("Bob")];
    rig.ask(players[0], "style color");
    rig.start_on(timed(TimeControl::Clock { base_millis: 60_000, increment_millis: 1 }), &players);
    // The last move is left out, since it ends the game, which allocates the game's record.
    let moves = lines(&DRAWN_GAME[..41]);
    assert_eq!(allocations(&mut rig, players, &moves, b"resign\r\ny\r\n"), 0);
}

#[test]
fn whole_games_of_tic_tac_toe_allocate_nothing() {
    let mut rig = Rig::default();
    let players = [(); 2].map(|()| rig.dial(Port::TicTacToe, "127.0.0.1"));
    rig.ask(players[1], "start\nBob");
    rig.ask(players[0], "start\nAnn\nBob");
    rig.ask(players[1], "y");
    assert_eq!(allocations(&mut rig, players, &lines(b"013254786"), b"y\r\n"), 0);
}

#[test]
fn a_whole_game_between_browsers_allocates_only_to_hold_its_result() {
    let mut rig = Rig::default();
    let players = ["Ann", "Bob"].map(|name| {
        let browser = rig.open_browser("127.0.0.1", "");
        rig.ask_browser(browser, &format!(r#"{{"type":"hello","name":"{name}"}}"#));
        rig.ask_browser(browser, r#"{"type":"play"}"#);
        browser
    });
    let frame = |&digit: &u8| {
        websocket_frame(format!(r#"{{"type":"move","move":{}}}"#, digit - b'0').as_bytes())
    };
    let moves: Vec<_> = DRAWN_GAME.iter().map(frame).collect();
    let [resign, rematch] =
        [r#"{"type":"resign"}"#, r#"{"type":"rematch"}"#].map(|it| websocket_frame(it.as_bytes()));
    assert_eq!(
        allocations(&mut rig, players, &moves[..41], &[resign, rematch.clone()].concat()),
        0
    );
    // Each player's result is kept, in case the connection turns out to have been dead.
    assert_eq!(allocations(&mut rig, [players[1], players[0]], &moves, &rematch), 2);
}

#[test]
fn rolls_at_a_dice_table_allocate_nothing() {
    for (style, squares) in [("style classic", 50), ("style color", 50), ("style color", 200)] {
        let mut rig = Rig::new(Default::default(), 1);
        rig.net.hall.rules_mut().games.race.squares = squares;
        let players = [rig.join("Ann"), rig.join("Bob")];
        for player in players {
            rig.ask(player, style);
            rig.ask(player, "play dice");
        }
        rig.ask(players[0], "go");
        let rolls = [b"roll\r\n".to_vec(), b"y\r\n".to_vec(), b"y\r\n".to_vec()];
        assert_eq!(allocations(&mut rig, players, &rolls, b""), 0, "{style}");
    }
}

#[test]
fn rolls_in_the_open_race_allocate_nothing() {
    let mut rig = Rig::new(Default::default(), 1);
    rig.net.hall.rules_mut().games.race.squares = 200;
    let racers = [b"\0\x01A", b"\0\x01B"].map(|name| {
        let racer = rig.dial(Port::Dice, "127.0.0.1");
        rig.put(racer, name);
        racer
    });
    rig.settle();
    assert_eq!(allocations(&mut rig, racers, &vec![vec![2]; 20], b"e"), 0);
}
