//! The open race, as an unchanged client of the original sees it.

use crate::common::{Client, Server};
use serde_json::Value;

/// Whole races recorded from the original server, with every frame that each player got.
const RECORDED: &str = include_str!("../fixtures/dice-races.jsonl");
const FIXED: [&str; 2] = ["--dice-layout", "fixed"];

fn frame_of(text: &str) -> Vec<u8> {
    [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat()
}

#[track_caller]
fn frame(racer: &mut Client) -> String {
    let length = u16::from_be_bytes(racer.take(2).try_into().unwrap());
    String::from_utf8(racer.take(length.into())).unwrap()
}

/// Sends `bytes`, and gives the first frame.
#[track_caller]
fn knock(server: &Server, bytes: &[u8]) -> (Client, String) {
    let mut racer = server.connect("dice");
    racer.send_bytes(bytes);
    let first = frame(&mut racer);
    (racer, first)
}

#[track_caller]
fn join(server: &Server, name: &str) -> Client {
    let (racer, greeting) = knock(server, &frame_of(name));
    assert!(greeting.contains(&format!("{name} (0칸)")), "{greeting}");
    racer
}

#[track_caller]
fn roll(racer: &mut Client, byte: u8) -> String {
    racer.send_bytes(&[byte]);
    frame(racer)
}

#[test]
fn the_longest_name_of_any_script_fits_a_frame() {
    let server = Server::start(&FIXED);
    join(&server, &"민".repeat(32));
    // Java writes 𠮷 as two halves of three bytes each.
    let name = b"\xed\xa1\x82\xed\xbe\xb7".repeat(32);
    let mut racer = server.connect("dice");
    racer.send_bytes(&[&[0, 192], &name[..]].concat());
    racer.expect_bytes(&name);
    assert!(knock(&server, &frame_of(&"민".repeat(33))).1.contains("too long"));
}

#[test]
fn recorded_races_replay_frame_for_frame() {
    for line in RECORDED.lines() {
        let race: Value = serde_json::from_str(line).unwrap();
        let catch = ["--dice-catch", race["catch"].as_str().unwrap()];
        let server = Server::start(&[FIXED, catch].concat());
        let mut racers: Vec<(&str, Client)> = Vec::new();
        for name in race["players"].as_array().unwrap().iter().flat_map(Value::as_str) {
            let racer = join(&server, name);
            for (_, other) in &mut racers {
                assert_eq!(frame(other), format!("{name} is just logged in"));
            }
            racers.push((name, racer));
        }
        for roll in race["rolls"].as_array().unwrap() {
            let mover = racers.iter_mut().find(|(name, _)| roll["player"] == *name).unwrap();
            mover.1.send_bytes(&[roll["die"].as_u64().unwrap() as u8]);
            for (name, racer) in &mut racers {
                for expected in roll["frames"][*name].as_array().unwrap() {
                    assert_eq!(frame(racer), *expected, "to {name} in {roll}");
                }
            }
        }
        racers.iter_mut().for_each(|(_, racer)| assert_eq!(racer.rest(), ""));
    }
}

#[test]
fn a_finished_race_makes_room_for_the_next() {
    let server = Server::start(&["--dice-layout", "fixed", "--dice-squares", "10"]);
    for _ in 0..3 {
        let mut ann = join(&server, "Ann");
        assert_eq!(roll(&mut ann, 6), "win");
        assert_eq!(ann.rest(), "");
    }
}

#[test]
fn a_byte_that_is_no_roll_moves_nothing() {
    let server = Server::start(&FIXED);
    let mut ann = join(&server, "Ann");
    ann.send_bytes(&[7, b'y', 200, 255, 1]);
    for byte in ["7", "121", "200", "255"] {
        assert!(frame(&mut ann).contains(byte));
    }
    assert_eq!(frame(&mut ann), "현재 1칸 입니다.");
}

#[test]
fn a_latecomer_sees_who_is_where_and_leaving_is_announced() {
    let server = Server::start(&FIXED);
    let _silent = server.connect("dice");
    let mut ann = join(&server, "Ann");
    roll(&mut ann, 2);
    let ways: [fn(Client); 3] = [
        |mut bob| {
            bob.send_bytes(&[0]);
            assert_eq!(bob.rest(), "");
        },
        drop,
        Client::reset,
    ];
    for leave in ways {
        let (bob, greeting) = knock(&server, &frame_of("Bob"));
        assert!(greeting.ends_with("Ann (2칸), Bob (0칸)"), "{greeting}");
        assert_eq!(frame(&mut ann), "Bob is just logged in");
        leave(bob);
        assert_eq!(frame(&mut ann), "Bob is just leaved.");
    }
}

#[test]
fn english_is_for_the_one_who_asks() {
    let server = Server::start(&["--dice-layout", "fixed", "--dice-squares", "10"]);
    let mut ann = join(&server, "Ann");
    let (mut bob, greeting) = knock(&server, b"\0\x03Bobe");
    assert!(greeting.is_ascii() && greeting.contains("Jump squares: 3, 6, 9"), "{greeting}");
    frame(&mut ann);
    assert_eq!(roll(&mut bob, 2), "You are now on square 2.");
    assert_eq!(frame(&mut ann), "Bob는 현재 2칸 입니다.");
    ann.send_bytes(b"e\x02");
    assert_eq!(frame(&mut ann), "You caught Bob, who goes back to the start.");
    assert_eq!(frame(&mut bob), "You were caught by Ann, and go back to the start.");
    assert_eq!(frame(&mut bob), "Player Ann is now on square 2.");
    assert_eq!(roll(&mut bob, 6), "win");
}

#[test]
fn a_bad_name_gets_one_frame_that_says_why() {
    let server = Server::start(&[]);
    let _holders = (server.join("Ann"), server.register("Bob", "secret"));
    for (bytes, why) in [
        (&b"Ann\n"[..], "too long"),
        (b"\x02\x01", "too long"),
        (b"\0\x03ann\x01", "taken"),
        (b"\0\x03Bob", "registered"),
        (b"\0\0", "empty"),
        (b"\0\x03a\nb", "not allowed"),
        (b"\0\x02\xff\xfe", "UTF-8"),
    ] {
        let (mut racer, reason) = knock(&server, bytes);
        assert!(reason.contains(why), "{reason}");
        assert_eq!(racer.rest(), "");
    }
}

#[test]
fn the_seventeenth_opens_another_race() {
    let server = Server::start(&[]);
    let _racers: Vec<Client> = (0..16).map(|seat| join(&server, &format!("p{seat}"))).collect();
    let (_, greeting) = knock(&server, &frame_of("Late"));
    assert!(greeting.ends_with(": Late (0칸)"), "{greeting}");
}

#[test]
fn racers_are_in_the_one_lobby_and_can_be_watched() {
    let server = Server::start(&["--dice-layout", "fixed", "--dice-squares", "10"]);
    let (mut racer, mut ann) = (join(&server, "민수"), server.join("Ann"));
    ann.ask("show players", "Name: 민수 Status: Playing");
    ann.ask("watch 민수", "(A) 민수: 0");
    ann.ask("say go!", "go!");
    assert_eq!(roll(&mut racer, 6), "win");
    ann.expect("Player 민수 wins.");
}
