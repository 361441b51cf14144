//! Tests with many clients: who is admitted, and which work is spread over several passes.

use super::network::with_wire;
use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::limits::LISTENERS_PER_PASS;
use crate::model::Address;
use crate::net::Settings;

fn crowd(rig: &mut Rig, count: usize) -> Vec<Peer> {
    (0..count).map(|number| rig.join(&format!("P{number}"))).collect()
}

fn have_news(peers: &[Peer]) -> usize {
    peers.iter().filter(|peer| with_wire(peer.wire, |wire| !wire.to_client.is_empty())).count()
}

#[test]
fn an_address_has_its_limit_and_loopback_has_none() {
    let mut rig =
        Rig::new(Settings { max_per_address: 2, max_connections: 7, ..Settings::default() }, 1);
    let mut greet = |address| {
        let peer = rig.dial(Port::ConnectFour, address);
        rig.heard(peer)
    };
    for address in ["2001:db8::1", "2001:db8::2", "::1", "::1", "::1", "192.0.2.1"] {
        assert_says(&greet(address), "name");
    }
    assert_says(&greet("2001:db8::3"), "full for your address");
    assert_says(&greet("2001:db8:1::3"), "name");
    assert_says(&greet("::1"), "The server is full.");
}

#[test]
fn only_a_trusted_proxy_can_name_another_address() {
    let trusted_proxies = vec![Address::parse("192.0.2.9").unwrap()];
    let mut rig =
        Rig::new(Settings { max_per_address: 1, trusted_proxies, ..Settings::default() }, 1);
    let mut is_let_in = |from, claimed| {
        !rig.open_browser(from, &format!("X-Forwarded-For: {claimed}\r\n")).is_over()
    };
    assert!(is_let_in("192.0.2.9", "203.0.113.1") && is_let_in("192.0.2.9", "203.0.113.2"));
    assert!(!is_let_in("192.0.2.9", "203.0.113.3, 203.0.113.1"));
    assert!(is_let_in("192.0.2.1", "203.0.113.1") && !is_let_in("192.0.2.1", "203.0.113.4"));
}

#[test]
fn lobby_talk_reaches_a_few_in_each_pass_and_all_once_in_order() {
    let mut rig = Rig::default();
    let lobby = crowd(&mut rig, 150);
    rig.put(lobby[0], b"say one\n");
    rig.pass();
    assert_eq!(have_news(&lobby), 1 + LISTENERS_PER_PASS);
    rig.put(lobby[0], b"say two\n");
    for &hearer in &lobby {
        let heard = rig.heard(hearer);
        assert!(heard.lines().map(|line| &line[line.len() - 3..]).eq(["one", "two"]), "{heard}");
    }
}

#[test]
fn a_crowd_of_watchers_delays_no_move_and_all_see_the_end() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    let watchers = crowd(&mut rig, 100);
    watchers.iter().for_each(|&watcher| drop(rig.ask(watcher, "watch Bob")));
    for (passes, (mover, column)) in
        (1..).zip([(ann, "7\n"), (bob, "1\n")].into_iter().cycle().take(7))
    {
        rig.put(mover, column.as_bytes());
        rig.pass();
        assert_eq!(have_news(&watchers), passes * LISTENERS_PER_PASS);
    }
    assert!(rig.drain(ann, |bytes| String::from_utf8_lossy(bytes).contains("You win")));
    for watcher in watchers {
        let heard = rig.heard(watcher);
        assert_says(&heard, "0000001\r\n2000001\r\n2000001\r\n2000001\r\n");
        assert_says(heard.lines().last().unwrap(), "Ann");
    }
}

#[test]
fn a_long_list_of_players_comes_in_pages() {
    let mut rig = Rig::default();
    let asker = crowd(&mut rig, 201)[0];
    let rows = |heard: String| heard.matches("Socket: ").count();
    let pages = ["show players", "show players 2", "show players 3", "show players 4"];
    assert_eq!(pages.map(|line| rows(rig.ask(asker, line))), [100, 100, 1, 0]);
}

#[test]
fn the_seventeenth_racer_opens_another_race_and_a_free_seat_is_filled() {
    let mut rig = Rig::default();
    let race = |rig: &mut Rig, name: u8| {
        let racer = rig.dial(Port::Dice, "127.0.0.1");
        rig.put(racer, &[0, 2, b'r', name]);
        rig.settle();
        racer
    };
    let racers: Vec<Peer> = (b'a'..b'a' + 32)
        .map(|n| race(&mut rig, if n > b'z' { n - b'z' + b'0' } else { n }))
        .collect();
    assert_eq!(rig.net.hall.counters().games_started, 2);
    rig.put(racers[3], &[0]);
    race(&mut rig, b'_');
    assert_eq!(rig.net.hall.counters().games_started, 2);
    assert_says(&rig.heard(racers[0]), "r_ is just logged in");
    assert!(!rig.heard(racers[16]).contains("r_"));
}
