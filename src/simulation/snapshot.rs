//! A snapshot keeps everything, and the fixtures prove that a release can take over from the one
//! before. They never change.

use super::rig::{Peer, Rig, assert_says, websocket_frame};
use crate::dialect::Port;
use crate::dialect::operator::AdminCommand;
use crate::net::Settings;
use std::collections::BTreeMap;

const VERSION_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/snapshots-v2");
const RELEASE_0_3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/snapshots-0.3.0");

type Cast = BTreeMap<&'static str, Peer>;

/// Somebody in every state, and a job of every kind. The fixture knows the clients by their order, so
/// that must not change.
fn stage(rig: &mut Rig) -> Cast {
    let mut cast = Cast::new();
    for name in ["Ann", "Bob", "Away", "Renews", "Quits"] {
        cast.insert(name, rig.register(name));
    }
    let guests =
        "Stays Wes Host Guest Waits Voter Mute D1 D2 D3 G1 G2 Solo Hints Typist Slow Asks New Half";
    for name in guests.split(' ') {
        cast.insert(name, rig.join(name));
    }
    for (name, port) in [
        ("Tic", Port::TicTacToe),
        ("Tac", Port::TicTacToe),
        ("Racer", Port::Dice),
        ("Bot", Port::ConnectFour),
        ("Door", Port::ConnectFour),
        ("Login", Port::ConnectFour),
        ("Http", Port::Web),
    ] {
        cast.insert(name, rig.dial(port, "192.0.2.1"));
    }
    for name in ["Web", "Closed"] {
        cast.insert(name, rig.open_browser("2001:db8::1", ""));
        rig.ask_browser(cast[name], &format!(r#"{{"type":"hello","name":"{name}"}}"#));
        rig.ask_browser(cast[name], r#"{"type":"follow_lobby"}"#);
    }
    let script = |rig: &mut Rig, lines: &[(&str, &str)]| {
        for (name, line) in lines {
            rig.ask(cast[name], line);
        }
    };
    #[rustfmt::skip]
    script(rig, &[
        ("Away", "play"), ("Stays", "play"), ("Away", "4"), ("Wes", "style color\nwatch Away"),
        ("Voter", "play"), ("Mute", "play"), ("Voter", "resign\nrematch"),
        ("Ann", "play"), ("Bob", "play"),
        ("Guest", "wait for game"), ("Host", "start game: Guest"), ("Waits", "ignore Bot\nplay"),
        ("D1", "play dice"), ("D2", "play dice"), ("D3", "play dice\ngo"), ("D1", "roll"),
        ("G1", "play dice"), ("G2", "play dice"), ("New", "register\nsesame"),
        ("Tic", "start\nTic"), ("Tac", "start\nTac\nTic"), ("Tic", "y"), ("Tac", "4"),
        ("Bot", r#"{"type":"hello","name":"Bot"}"#), ("Hints", "play computer"),
    ]);
    rig.workers_run = false;
    cast["Slow"].set_window(10);
    #[rustfmt::skip]
    script(rig, &[
        ("Ann", "resign"), ("Solo", "play computer second"), ("Hints", "hint"), ("Slow", "help"),
        ("Asks", "top\nboard"), ("Login", "Renews\nguess"), ("Half", "register\nx\nx"),
    ]);
    for order in [
        AdminCommand::new(&["ban", "Troll"]),
        AdminCommand::new(&["ban", "203.0.113.9"]),
        AdminCommand::new(&["reset-password", "Quits"]),
    ] {
        rig.net.order(rig.now, &order);
    }
    rig.put(cast["Racer"], b"\0\x05Racere\x01");
    rig.put(cast["Typist"], b"show pla");
    rig.put(cast["Http"], b"GET /healthz HT");
    rig.put(cast["Web"], &websocket_frame(br#"{"type":"ping"}"#)[..9]);
    rig.hang_up(cast["Away"], true);
    rig.hang_up(cast["Closed"], false);
    cast.values().for_each(|&peer| drop(rig.heard(peer)));
    rig.put(cast["Quits"], b"say see you\n");
    rig.pass();
    cast
}

fn carry_on(rig: &mut Rig, cast: &Cast) {
    rig.workers_run = true;
    cast["Slow"].set_window(usize::MAX);
    rig.report(cast["Slow"]);
    rig.put(cast["Racer"], &[1]);
    rig.put(cast["Web"], &websocket_frame(br#"{"type":"ping"}"#)[9..]);
    #[rustfmt::skip]
    let owed = [
        ("Ann", "Saved as game 1"), ("Solo", "Make your move"), ("Hints", "column"),
        ("Slow", "exit"), ("Asks", "not in a game"), ("Login", "Wrong password."),
        ("Half", "Registered."), ("Web", "pong"), ("Racer", "square"), ("Bot", "see you"),
    ];
    for (name, wanted) in owed {
        assert_says(&rig.heard(cast[name]), wanted);
    }
    #[rustfmt::skip]
    let replies = [
        ("Typist", "yers", "Name: Stays Status: Playing"), ("Http", "TP/1.0\r\n", "200 OK"),
        ("Stays", "4", "Move accepted."), ("Wes", "", "\x1b["), ("Mute", "rematch", "Make your move"),
        ("Guest", "y", "Host"), ("D2", "roll", "D3"), ("G1", "go", "G2"), ("Tic", "4", "taken"),
        ("New", "sesame", "Registered."), ("Door", "Troll", "banned"),
        ("Bot", r#"{"type":"invite","name":"Waits"}"#, "not_waiting"),
    ];
    for (name, line, wanted) in replies {
        assert_says(&rig.ask(cast[name], line), wanted);
    }
    rig.wait(59_999);
    assert!(!rig.heard(cast["Stays"]).contains("You win"));
    rig.wait(1);
    assert_says(&rig.heard(cast["Stays"]), "You win");
    rig.wait(240_000);
    assert_says(&rig.heard(cast["Tac"]), "You win");
}

#[test]
fn everything_goes_on_after_a_snapshot() {
    let mut rig = Rig::default();
    let cast = stage(&mut rig);
    rig.reload();
    carry_on(&mut rig, &cast);
}

#[test]
fn everything_goes_on_after_the_snapshot_of_a_release() {
    for folder in [VERSION_2, RELEASE_0_3] {
        let mut rig = Rig::default();
        let cast = stage(&mut rig);
        rig.restore(&std::fs::read(format!("{folder}/stage.bin")).unwrap());
        carry_on(&mut rig, &cast);
    }
}

/// The fixtures are moments of the simulator's episodes and of other tests.
#[test]
fn every_snapshot_of_a_release_is_taken_over_whole() {
    let entries =
        [VERSION_2, RELEASE_0_3].into_iter().flat_map(|it| std::fs::read_dir(it).unwrap());
    let files: Vec<_> = entries.map(|it| it.unwrap().path()).collect();
    assert!(files.len() > 12);
    // Some are of servers with no limit for moves, and a snapshot does not say so.
    let mut settings = Settings::default();
    settings.rules.move_limit = None;
    for file in files {
        let mut rig = Rig::new(settings.clone(), 1);
        let empty = rig.save();
        rig.restore(&std::fs::read(&file).unwrap());
        rig.reload();
        assert!(rig.save().len() > empty.len(), "{file:?}");
    }
}

#[test]
fn a_snapshot_with_a_wrong_or_missing_byte_is_refused() {
    let mut rig = Rig::default();
    stage(&mut rig);
    let mut snapshot = rig.save();
    for position in 0..snapshot.len() {
        assert!(rig.try_restore(&snapshot[..position]).is_err(), "cut at {position}");
        snapshot[position] ^= 1 << (position % 8);
        assert!(rig.try_restore(&snapshot).is_err(), "changed at {position}");
        snapshot[position] ^= 1 << (position % 8);
    }
    assert!(rig.try_restore(&snapshot).is_ok());
}

/// The checksum is made to fit, so that a changed byte reaches the code that restores.
#[test]
fn records_that_contradict_each_other_cause_no_panic() {
    let (rig, mut refused) = (Rig::default(), 0);
    let whole = std::fs::read(format!("{VERSION_2}/stage.bin")).unwrap();
    let blocks = "parlor snapshot 2\n".len()..whole.len() - size_of::<u64>();
    for position in blocks.clone() {
        let mut snapshot = whole[..blocks.end].to_vec();
        snapshot[position] ^= 1;
        let checksum = siphasher::sip::SipHasher13::new().hash(&snapshot[blocks.clone()]);
        snapshot.extend(checksum.to_le_bytes());
        let Err(error) = rig.try_restore(&snapshot) else { continue };
        refused += usize::from(error.to_string().contains("a player"));
    }
    assert!(refused > 20, "only {refused} were refused");
}

#[test]
fn the_uptime_runs_on_through_reloads_whatever_the_wall_clock_does() {
    let mut rig = Rig::default();
    let status_after_a_jump = |rig: &mut Rig| {
        rig.now.unix_seconds += 1_000_000;
        rig.wait(60_000);
        rig.reload();
        rig.net.order(rig.now, &AdminCommand::new(&["status"]));
        std::iter::from_fn(|| rig.net.next_answer()).last().unwrap().1.unwrap()
    };
    assert_says(&status_after_a_jump(&mut rig), "uptime       1m\n");
    assert_says(&status_after_a_jump(&mut rig), "uptime       2m\n");
}
