//! Tests that a result is kept for a player who was away when the game ended.

use super::rig::{Peer, Rig, assert_says};
use crate::dialect::Port;
use crate::limits::UNDELIVERED_RESULTS;

/// Connects a guest's browser, and returns it with the `hello` that resumes its session.
pub fn browser(rig: &mut Rig, name: &str) -> (Peer, String) {
    let peer = rig.open_browser("127.0.0.1", "");
    let welcome = rig.ask_browser(peer, &format!(r#"{{"type":"hello","name":"{name}"}}"#));
    let token = &welcome.split(r#""token":""#).nth(1).unwrap()[..32];
    (peer, format!(r#"{{"type":"hello","name":"{name}","token":"{token}"}}"#))
}

fn come_back(rig: &mut Rig, hello: &str) -> String {
    let peer = rig.open_browser("127.0.0.1", "");
    rig.ask_browser(peer, hello)
}

/// Has a browser lose its connection in a game against `opponent`, and returns the `hello` that
/// resumes its session.
fn drop_out(rig: &mut Rig, name: &str, opponent: Peer) -> String {
    let (peer, hello) = browser(rig, name);
    rig.ask(opponent, "play");
    rig.ask_browser(peer, r#"{"type":"play"}"#);
    rig.hang_up(peer, true);
    rig.settle();
    hello
}

#[test]
fn a_browser_that_is_back_in_time_hears_the_offers_or_else_the_result() {
    let mut rig = Rig::default();
    let bob = rig.register("Bob");
    let hello = drop_out(&mut rig, "Ann", bob);
    rig.ask(bob, "draw");
    let ann = rig.open_browser("127.0.0.1", "");
    assert_says(&rig.ask_browser(ann, &hello), r#"{"type":"draw_offered","name":"Bob","#);
    rig.hang_up(ann, true);
    rig.settle();
    rig.ask(bob, "resign");
    rig.reload();
    let told = come_back(&mut rig, &hello);
    for part in [r#""result":"win""#, r#""reason":"resigned""#, r#""missed":true"#, "saved"] {
        assert_says(&told, part);
    }
    assert!(!come_back(&mut rig, &hello).contains("ended"), "it is told twice");
}

#[test]
fn a_guests_token_outlasts_the_minute_for_the_result_and_a_namesake_gets_nothing() {
    let mut rig = Rig::default();
    let bob = rig.join("Bob");
    let hello = drop_out(&mut rig, "Ann", bob);
    rig.wait(600_000);
    let namesake = rig.dial(Port::ConnectFour, "127.0.0.1");
    assert!(!rig.ask(namesake, "Ann").contains("away"));
    assert_says(&come_back(&mut rig, &hello), "bad_token");
    rig.ask(namesake, "exit");
    let told = come_back(&mut rig, &hello);
    for part in ["welcome", r#""result":"loss""#, r#""reason":"disconnected""#] {
        assert_says(&told, part);
    }
}

#[test]
fn an_account_is_told_in_notices_when_it_logs_in() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.register("Bob"));
    rig.start_game(ann, bob);
    rig.hang_up(ann, true);
    rig.wait(60_000);
    rig.wait(60_000);
    let ann = rig.dial(Port::ConnectFour, "127.0.0.1");
    let told = rig.ask(ann, "Ann\nsecret");
    assert_says(&told, "* While you were away, you lost a game of Connect Four against Bob.");
    assert_says(&told, "* You have left the game: the connection was lost.\r\n* Saved as game 1");
}

#[test]
fn a_result_that_is_delivered_right_after_a_renaming_leaves_the_store() {
    let mut rig = Rig::default();
    let bob = rig.register("Bob");
    let hello = drop_out(&mut rig, "Ann", bob);
    rig.ask(bob, "resign");
    rig.wait(1500);
    assert_eq!(rig.workers.kept.len(), 1);
    rig.admin("accounts rename Bob Rob").unwrap();
    assert_says(&come_back(&mut rig, &hello), "Rob");
    rig.wait(2000);
    assert!(rig.workers.kept.is_empty());
}

#[test]
fn a_result_waits_for_an_account_under_its_new_name_even_after_a_crash() {
    let mut rig = Rig::default();
    let (ann, bob) = (rig.register("Ann"), rig.register("Bob"));
    rig.start_game(ann, bob);
    rig.hang_up(ann, true);
    rig.wait(120_000);
    rig.admin("accounts rename Ann Anne").unwrap();
    rig.wait(2000);
    rig.crash();
    let ann = rig.dial(Port::ConnectFour, "127.0.0.1");
    assert_says(&rig.ask(ann, "Anne\nsecret"), "While you were away, you lost");
}

#[test]
fn the_oldest_results_make_room() {
    let mut rig = Rig::default();
    let bob = rig.join("Bob");
    let hellos = (0..=UNDELIVERED_RESULTS).map(|number| {
        let hello = drop_out(&mut rig, &format!("P{number}"), bob);
        rig.wait(60_000);
        hello
    });
    let hellos: Vec<String> = hellos.collect();
    assert!(!come_back(&mut rig, &hellos[0]).contains("ended"));
    assert_says(&come_back(&mut rig, &hellos[UNDELIVERED_RESULTS]), "ended");
}
