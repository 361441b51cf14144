//! One client, over any number of connections, cannot spoil things for the others.

use super::rig::{Rig, UPGRADE, assert_says, websocket_frame};
use crate::dialect::Port;
use crate::dialect::operator::Order;
use crate::limits::{AWAY_PLAYERS, STORE_WRITES, STORED_SEATS, TALK_BY_ADDRESS};

#[test]
fn an_address_cannot_register_without_end() {
    let mut rig = Rig::default();
    for account in 0..=200 {
        let peer = rig.dial(Port::ConnectFour, "192.0.2.1");
        let heard = rig.ask(peer, &format!("P{account}\nregister\nsecret\nsecret\nexit"));
        assert_says(&heard, if account < 200 { "Registered." } else { "wait 1 s" });
    }
    rig.register("Elsewhere");
}

#[test]
fn a_new_connection_does_not_renew_the_right_to_talk() {
    let mut rig = Rig::default();
    let ann = rig.join("Ann");
    for _ in 0..300 {
        let peer = rig.dial(Port::ConnectFour, "192.0.2.1");
        rig.ask(peer, "Pest\ntell Ann: psst\nexit");
    }
    assert_eq!(rig.heard(ann).matches("psst").count() as u32, TALK_BY_ADDRESS.burst);
}

#[test]
fn talk_cannot_get_a_slow_player_dropped() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.join("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    bob.set_window(0);
    for _ in 0..200 {
        let pest = rig.join("Pest");
        rig.ask(pest, &format!("tell Bob: {}\nexit", "x".repeat(490)));
    }
    rig.ask(ann, "4");
    bob.set_window(usize::MAX);
    rig.report(bob);
    assert_says(&rig.heard(bob), "Make your move");
}

#[test]
fn nor_can_coming_and_going_at_a_dice_table() {
    let mut rig = Rig::default();
    let [ann, bob, pest] = ["Ann", "Bob", "Pest"].map(|name| rig.join(name));
    for player in [ann, bob] {
        rig.ask(player, "play dice");
    }
    ann.set_window(0);
    rig.ask(pest, &"play dice\ncancel\n".repeat(2000));
    assert!(!ann.is_dropped());
}

#[test]
fn nor_can_rolling_on_the_spot_in_the_open_race() {
    let mut rig = Rig::default();
    rig.net.hall.rules_mut().games.race.shuffled = false;
    let [ann, pest] = [b"\0\x01A", b"\0\x01P"].map(|name| {
        let racer = rig.dial(Port::Dice, "127.0.0.1");
        rig.put(racer, name);
        racer
    });
    ann.set_window(0);
    rig.put(pest, &[4; 6000]);
    rig.settle();
    assert_eq!(rig.net.hall.counters().moves, 6000);
    assert!(!ann.is_dropped());
}

#[test]
fn an_address_cannot_fill_the_store_with_games() {
    let mut rig = Rig::default();
    let pest = rig.dial(Port::ConnectFour, "192.0.2.1");
    rig.ask(pest, "Pest\nregister\nsecret\nsecret");
    rig.workers_run = false;
    let heard = rig.ask(pest, &"play computer\nresign\n".repeat(3000));
    assert_eq!(rig.net.hall.counters().games_started, u64::from(STORED_SEATS.burst));
    assert_says(&heard, "Too many games from your address. Please wait 1 s.");
    assert!(!heard.contains("not saved"));
    let guest = rig.dial(Port::ConnectFour, "192.0.2.1");
    assert_says(&rig.ask(guest, "Guest\nplay computer"), "Make your move");
    rig.wait(STORED_SEATS.every.as_millis() as u64);
    assert_says(&rig.ask(pest, "play computer"), "Make your move");
}

#[test]
fn games_leave_the_operator_room_in_the_queue_of_writes() {
    let mut rig = Rig::default();
    let ann = rig.register("Ann");
    rig.workers_run = false;
    assert_says(&rig.ask(ann, &"play computer\nresign\n".repeat(STORE_WRITES.most)), "not saved");
    rig.net.order(rig.now, &Order::Ban("Troll".into()));
    assert_eq!(rig.net.next_answer(), None, "it waits for the store, and is not refused");
}

#[test]
fn only_so_many_guests_are_waited_for() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    for guest in 0..AWAY_PLAYERS + 10 {
        let browser = rig.dial(Port::Web, "127.0.0.1");
        let hello = format!(r#"{{"type":"hello","name":"G{guest}"}}"#);
        let request = format!("{}\r\n", UPGRADE).into_bytes();
        rig.put(browser, &[request, websocket_frame(hello.as_bytes())].concat());
        rig.hang_up(browser, false);
        while !browser.is_dropped() {
            rig.pass();
        }
    }
    assert_eq!(rig.net.hall.away_count(), AWAY_PLAYERS);
    rig.hang_up(ann, true);
    assert_says(&rig.heard(bob), "60 s");
}

#[test]
fn wrong_guesses_cannot_keep_an_account_from_its_game() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.join("Bob"));
    rig.start_game(ann, bob);
    rig.hang_up(ann, true);
    let pest = rig.dial(Port::ConnectFour, "192.0.2.1");
    assert_says(&rig.ask(pest, &"Ann\nguess\n".repeat(6)), "Too many wrong passwords");
    let ann = rig.dial(Port::ConnectFour, "127.0.0.1");
    assert_says(&rig.ask(ann, "Ann\nsecret"), "Make your move");
}
