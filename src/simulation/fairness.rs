//! Tests that a pupil's abuse costs only that pupil, though a whole school shares one address.

use super::rig::{Peer, Rig, UPGRADE, assert_says, websocket_frame};
use crate::dialect::Port;
use crate::hall::Lane;
use crate::limits::{AWAY_PLAYERS, HUNG_UP_IN_QUEUE, INVITATIONS, STORED_GAMES, TALK};

const SCHOOL: &str = "192.0.2.1";

fn pupil(rig: &mut Rig, lines: &str) -> Peer {
    let peer = rig.dial(Port::ConnectFour, SCHOOL);
    rig.put(peer, format!("{lines}\n").as_bytes());
    peer
}

fn accounts(rig: &mut Rig, count: usize) {
    for number in 0..count {
        let peer = rig.register(&format!("P{number}"));
        rig.ask(peer, "exit");
        rig.hang_up(peer, false);
    }
}

fn browser(rig: &mut Rig, address: &str, hello: &str) -> Peer {
    let peer = rig.dial(Port::Web, address);
    let hello = websocket_frame(format!(r#"{{"type":"hello",{hello}}}"#).as_bytes());
    rig.put(peer, &[format!("{UPGRADE}\r\n").into_bytes(), hello].concat());
    peer
}

fn token_in(welcome: &str) -> &str {
    &welcome.split_once(r#""token":""#).unwrap().1[..32]
}

#[test]
fn a_thousand_at_one_address_register_and_log_in_at_once_and_know_of_the_queue() {
    let mut rig = Rig::default();
    for (lines, wanted) in [("register\nsecret\nsecret", "Registered."), ("secret", "Welcome")] {
        rig.workers_run = false;
        let school: Vec<Peer> =
            (0..1000).map(|it| pupil(&mut rig, &format!("P{it}\n{lines}"))).collect();
        rig.settle();
        rig.reload();
        assert_says(&rig.heard(school[999]), "You are in a queue, behind 997 others.");
        rig.workers_run = true;
        rig.settle();
        for peer in school {
            assert_says(&rig.drain(peer, |it| String::from_utf8_lossy(it).into_owned()), wanted);
            rig.hang_up(peer, false);
        }
        rig.settle();
    }
}

#[test]
fn in_the_queue_pings_are_answered_and_commands_keep_their_order() {
    let mut rig = Rig::default();
    accounts(&mut rig, 3);
    rig.workers_run = false;
    let [.., last] = [0, 1, 2]
        .map(|it| browser(&mut rig, SCHOOL, &format!(r#""name":"P{it}","password":"secret""#)));
    assert_says(&rig.heard(last), r#"{"type":"queued","ahead":0}"#);
    assert_says(&rig.ask_browser(last, r#"{"type":"ping"}"#), "pong");
    rig.put(last, b"\x89\x82\0\0\0\0hi");
    assert!(rig.heard(last).ends_with("\x02hi"));
    assert_eq!(rig.ask_browser(last, r#"{"type":"players"}"#), "");
    rig.workers_run = true;
    let heard = rig.heard(last);
    assert!(heard.find("welcome").unwrap() < heard.find(r#""type":"players""#).unwrap());
}

#[test]
fn logins_that_hang_up_go_last_and_cannot_fill_the_queue() {
    let mut rig = Rig::default();
    accounts(&mut rig, 2);
    rig.workers_run = false;
    for _ in 0..1500 {
        let abuser = pupil(&mut rig, "P0\nguess\nmore");
        rig.hang_up(abuser, false);
        (0..2).for_each(|_| rig.pass());
    }
    assert!(rig.net.socket_count() < 2 * HUNG_UP_IN_QUEUE, "{}", rig.net.socket_count());
    let owner = pupil(&mut rig, "P1\nsecret");
    assert_says(&rig.heard(owner), "You are in a queue, and next.");
}

#[test]
fn guessing_at_many_names_slows_only_the_guesser() {
    let mut rig = Rig::default();
    accounts(&mut rig, 61);
    let guesses: String = (0..300).map(|guess| format!("P{}\nguess\n", guess % 60)).collect();
    let guesser = pupil(&mut rig, &guesses);
    assert_eq!(rig.heard(guesser).matches("Wrong password.").count(), 20);
    for name in ["P60", "P0"] {
        let owner = pupil(&mut rig, &format!("{name}\nsecret"));
        assert_says(&rig.heard(owner), "Welcome");
    }
}

#[test]
fn guessing_at_one_account_is_slow_and_leaves_its_owner_a_way_in() {
    let mut rig = Rig::default();
    accounts(&mut rig, 1);
    let (guesser, mut guesses) = (pupil(&mut rig, ""), 0);
    for _ in 0..150 {
        guesses += rig.ask(guesser, "P0\nguess").matches("Wrong password.").count();
        rig.wait(1000);
    }
    assert!((5..=5 + 150 / 15).contains(&guesses), "{guesses}");
    let owner = pupil(&mut rig, "P0\nsecret");
    assert_says(&rig.heard(owner), "Welcome");
}

#[test]
fn a_guesser_who_reconnects_takes_turns_with_the_owner_even_while_the_owner_is_away() {
    let mut rig = Rig::default();
    accounts(&mut rig, 1);
    let owner = browser(&mut rig, SCHOOL, r#""name":"P0","password":"secret""#);
    rig.settle();
    rig.hang_up(owner, false);
    let guessers = [(); 6].map(|()| pupil(&mut rig, "P0\nguess"));
    let wrong = guessers.iter().filter(|&&it| rig.heard(it).contains("Wrong password.")).count();
    assert_eq!(wrong, 5);
    rig.wait(10_000);
    let owner = pupil(&mut rig, "P0\nsecret");
    assert_says(&rig.heard(owner), "You are in a queue. Please wait about 5 s.");
    let _later = pupil(&mut rig, "P0\nguess");
    rig.wait(30_000);
    assert_says(&rig.heard(owner), "Welcome");
}

#[test]
fn one_account_that_resigns_game_after_game_is_the_only_one_slowed() {
    let mut rig = Rig::default();
    accounts(&mut rig, 2);
    let [abuser, ann] = ["P0", "P1"].map(|name| pupil(&mut rig, &format!("{name}\nsecret")));
    let heard = rig.ask(abuser, &"play computer\nresign\n".repeat(1200));
    assert_eq!(rig.net.hall.counters().games_started, u64::from(STORED_GAMES.burst));
    assert_says(&heard, "Too many games. Please wait 1 s.");
    assert_says(&rig.ask(ann, "play computer"), "Make your move");
    let again = pupil(&mut rig, "P0\nsecret\nplay computer");
    assert_says(&rig.heard(again), "Too many games.");
}

#[test]
fn limits_on_talk_and_invitations_outlast_a_reconnect() {
    let mut rig = Rig::default();
    let ann = pupil(&mut rig, "Ann\nwait for game");
    for _ in 0..100 {
        let abuser = pupil(&mut rig, "abuser\ntell Ann: psst\nstart game: Ann\ncancel\nexit");
        rig.heard(abuser);
    }
    let heard = rig.heard(ann);
    assert_eq!(heard.matches("psst").count() as u32, TALK.burst);
    assert_eq!(heard.matches("You have been requested").count() as u32, INVITATIONS.burst);
    assert_says(&rig.ask(ann, "say I can still talk"), "[lobby] Ann");
}

#[test]
fn new_names_do_not_renew_them_and_an_honest_newcomer_waits_only_a_moment() {
    let mut rig = Rig::default();
    let ann = pupil(&mut rig, "Ann");
    let visit =
        |rig: &mut Rig, name| pupil(rig, &format!("N{name}\n{}exit", "tell Ann: psst\n".repeat(8)));
    let mut abuser = visit(&mut rig, 0);
    for name in 1..1000 {
        rig.settle();
        rig.wait(10);
        if abuser.is_over() {
            abuser = visit(&mut rig, name);
        }
    }
    let lines = rig.heard(ann).matches("psst").count();
    assert!((100..=150).contains(&lines), "{lines} lines in ten seconds");
    let bob = pupil(&mut rig, "Bob\nsay hello");
    rig.wait(1000);
    assert_says(&rig.heard(bob), "[lobby] Bob");
}

#[test]
fn a_table_has_one_search_however_often_its_player_comes_back_for_a_hint() {
    let mut rig = Rig::default();
    let mut peer = browser(&mut rig, SCHOOL, r#""name":"Pest""#);
    let welcome = rig.ask_browser(peer, r#"{"type":"play_computer"}"#);
    rig.workers_run = false;
    for _ in 0..300 {
        assert!(!rig.ask_browser(peer, r#"{"type":"hint"}"#).contains("error"));
        assert_eq!(rig.net.hall.jobs().len(Lane::Searches), 1);
        peer = browser(
            &mut rig,
            SCHOOL,
            &format!(r#""name":"Pest","token":"{}""#, token_in(&welcome)),
        );
    }
    rig.ask_browser(peer, r#"{"type":"hint"}"#);
    rig.workers_run = true;
    assert_says(&rig.heard(peer), r#""type":"hint""#);
}

#[test]
fn a_dead_connection_does_not_keep_its_place_until_a_worker_answers() {
    let mut rig = Rig::default();
    let peers = ["Reset", "Piped"].map(|name| rig.join(name));
    let page = browser(&mut rig, SCHOOL, r#""name":"Page""#);
    rig.ask_browser(page, r#"{"type":"play_computer"}"#);
    rig.workers_run = false;
    for (peer, is_reset) in peers.into_iter().zip([true, false]) {
        rig.ask(peer, "play computer\nhint\nboard");
        rig.hang_up(peer, is_reset);
        rig.pass();
    }
    rig.ask_browser(page, r#"{"type":"hint"}"#);
    rig.hang_up(page, false);
    rig.wait(0);
    assert_eq!(rig.net.socket_count(), 1);
    rig.workers_run = true;
    assert_says(&rig.heard(peers[1]), "column");
}

#[test]
fn whoever_fills_the_list_of_those_away_loses_the_places() {
    let mut rig = Rig::default();
    let others = [("Far", "203.0.113.9"), ("Near", SCHOOL)].map(|(name, address)| {
        let peer = browser(&mut rig, address, &format!(r#""name":"{name}""#));
        let welcome = rig.heard(peer);
        rig.hang_up(peer, false);
        (format!(r#""name":"{name}","token":"{}""#, token_in(&welcome)), address)
    });
    for guest in 0..AWAY_PLAYERS + 1000 {
        let peer = browser(&mut rig, SCHOOL, &format!(r#""name":"G{guest}""#));
        rig.hang_up(peer, false);
        while !peer.is_dropped() {
            rig.pass();
        }
        assert!(rig.net.hall.away_count() <= AWAY_PLAYERS);
    }
    for (hello, address) in others {
        let peer = browser(&mut rig, address, &hello);
        assert_says(&rig.heard(peer), "welcome");
    }
}
