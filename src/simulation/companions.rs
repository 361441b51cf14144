//! Tests of a browser's further tabs.

use super::restarts::{browser, first, log_in, say_hello};
use super::rig::{Peer, Rig, assert_says, websocket_frame};
use super::visits::account;
use crate::limits::{COME_BACK_TIME, COMPANIONS};
use serde_json::json;

fn as_companion(hello: &str) -> String {
    hello.replacen('{', r#"{"companion":true,"#, 1)
}

fn second_tab(rig: &mut Rig, hello: &str) -> Peer {
    let (peer, told) = say_hello(rig, &as_companion(hello));
    assert_eq!(first(&told, "welcome")["companion"], true);
    peer
}

fn send(rig: &mut Rig, peer: Peer, kind: &str) -> String {
    rig.ask_browser(peer, &json!({"type": kind}).to_string())
}

#[test]
fn a_second_tab_looks_and_organizes_but_neither_plays_nor_hears_nor_is_seen() {
    let mut rig = Rig::default();
    let (ann, hello) = account(&mut rig, "Ann");
    let bob = rig.register("Bob");
    rig.admin("role Ann organizer").unwrap();
    let tab = second_tab(&mut rig, &hello);
    rig.reload();
    assert_says(&rig.ask_browser(tab, r#"{"type":"admin","words":["players"]}"#), "Bob");
    assert_says(&send(&mut rig, tab, "tournaments"), r#""type":"tournaments""#);
    for request in [r#""play""#, r#""join""#, r#""say","text":"a""#, r#""stay_logged_in""#] {
        assert_says(&rig.ask_browser(tab, &format!(r#"{{"type":{request}}}"#)), "other_tab");
    }
    assert_eq!(rig.ask(bob, "who").matches("Ann").count(), 1);
    rig.ask(bob, "say hello\ntell Ann psst");
    assert_eq!(rig.heard(tab), "");
    assert_says(&rig.heard(ann), "psst");
    send(&mut rig, tab, "bye");
    assert_says(&rig.ask(bob, "tell Ann still there?"), "[to Ann]");
}

#[test]
fn a_second_tab_gets_no_help_while_the_first_plays() {
    let mut rig = Rig::default();
    let (ann, hello) = browser(&mut rig, "Ann");
    let tab = second_tab(&mut rig, &hello);
    send(&mut rig, ann, "play_computer");
    rig.ask_browser(ann, r#"{"type":"move","move":4}"#);
    assert_says(&rig.ask_browser(tab, r#"{"type":"review","number":1}"#), "in_game");
    assert_says(&send(&mut rig, tab, "hint"), "other_tab");
    assert_says(&send(&mut rig, tab, "ladder"), r#""type":"ladder""#);
    send(&mut rig, ann, "resign");
    rig.workers_run = false;
    send(&mut rig, tab, "review");
    send(&mut rig, ann, "rematch");
    rig.workers_run = true;
    assert_eq!(first(&rig.heard(tab), "error")["code"], "in_game", "a late proof is held back");
    send(&mut rig, ann, "resign");
    assert_eq!(first(&send(&mut rig, tab, "review"), "review")["players"][1], "Ann");
}

#[test]
fn a_second_tab_goes_with_its_player_and_for_the_same_reason() {
    for (command, reason) in [
        ("kick Ann", "kicked"),
        ("ban Ann", "banned"),
        ("reset-password Ann", "password_reset"),
        ("accounts rename Ann Eve", "renamed"),
        ("accounts delete Ann", "account_deleted"),
        ("role Ann organizer", "reconnect"),
        ("", "taken_over"),
    ] {
        let mut rig = Rig::default();
        let (_, hello) = account(&mut rig, "Ann");
        let tab = second_tab(&mut rig, &hello);
        if command.is_empty() {
            log_in(&mut rig, "Ann");
        } else {
            rig.admin(command).unwrap();
        }
        assert_eq!(first(&rig.heard(tab), "goodbye")["reason"], reason);
        let is_let_in = say_hello(&mut rig, &as_companion(&hello)).1.contains("welcome");
        assert_eq!(is_let_in, reason == "reconnect", "{command}");
    }
}

#[test]
fn a_second_tab_outlasts_a_reload_of_the_first_and_follows_it_when_it_has_closed() {
    let mut rig = Rig::default();
    let (ann, hello) = account(&mut rig, "Ann");
    let tab = second_tab(&mut rig, &hello);
    rig.hang_up(ann, false);
    let ann = say_hello(&mut rig, &hello).0;
    assert_eq!(rig.heard(tab), "");
    rig.hang_up(ann, false);
    rig.settle();
    rig.wait(COME_BACK_TIME.as_millis() as u64);
    assert_eq!(first(&rig.heard(tab), "goodbye")["reason"], "reconnect");
    assert!(first(&say_hello(&mut rig, &as_companion(&hello)).1, "welcome")["companion"].is_null());
}

#[test]
fn after_a_restart_both_tabs_come_back_at_once_by_one_token() {
    let mut rig = Rig::default();
    let (_, hello) = account(&mut rig, "Ann");
    rig.restart();
    let tabs = [(); 2].map(|()| rig.open_browser("127.0.0.1", ""));
    rig.put(tabs[0], &websocket_frame(hello.as_bytes()));
    rig.put(tabs[1], &websocket_frame(as_companion(&hello).as_bytes()));
    let welcomes = tabs.map(|tab| first(&rig.heard(tab), "welcome")["companion"] == true);
    assert_eq!(welcomes, [false, true]);
}

#[test]
fn a_language_chosen_in_a_second_tab_keeps_the_ignore_list() {
    let mut rig = Rig::default();
    let (ann, hello) = account(&mut rig, "Ann");
    rig.ask_browser(ann, r#"{"type":"ignore","name":"Pest"}"#);
    let tab = second_tab(&mut rig, &hello);
    rig.ask_browser(tab, r#"{"type":"language","language":"de"}"#);
    send(&mut rig, ann, "bye");
    let (ann, told) = log_in(&mut rig, "Ann");
    assert_says(&told, "Willkommen");
    assert_says(&rig.ask(ann, "ignore"), "Pest");
}

#[test]
fn a_second_tab_is_told_the_notice_of_its_group() {
    let (mut rig, folder) = (Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    let (_, hello) = account(&mut rig, "Ann");
    rig.admin("accounts move Ann --group 7b").unwrap();
    rig.admin("notice 7b Hello").unwrap();
    let (_, told) = say_hello(&mut rig, &as_companion(&hello));
    assert_eq!(first(&told, "group_notice")["text"], "Hello");
}

#[test]
fn tabs_have_a_limit() {
    let mut rig = Rig::default();
    let (_, hello) = browser(&mut rig, "Ann");
    (0..COMPANIONS).for_each(|_| _ = second_tab(&mut rig, &hello));
    assert_says(&say_hello(&mut rig, &as_companion(&hello)).1, "too_many_tabs");
}
