//! Tests of who is here: connections that go silent, and tabs that come back.

use super::clocks::timed;
use super::restarts::{browser, first, log_in, say_hello};
use super::rig::{Peer, Rig, assert_says};
use crate::limits::{SILENCE_TIME, VISIT_TIME};
use crate::model::{NameKey, TimeControl};
use serde_json::json;

const BAD_TOKEN: &str = "bad_token";

/// Lets time go by on the wall clock too.
fn wait(rig: &mut Rig, seconds: u64) {
    rig.now.unix_seconds += seconds;
    rig.wait(1000 * seconds);
}

/// Connects the browser of a new account, and returns it with the `hello` that resumes its session.
pub fn account(rig: &mut Rig, name: &str) -> (Peer, String) {
    let (peer, hello) = browser(rig, name);
    assert_says(&rig.ask_browser(peer, r#"{"type":"register","password":"secret"}"#), "registered");
    (peer, hello)
}

#[test]
fn a_silent_browser_is_gone_within_a_minute_whenever_it_falls_silent() {
    for start in 0..30 {
        let mut rig = Rig::default();
        let (ann, _) = browser(&mut rig, "Ann");
        rig.wait(1000 * start);
        rig.ask_browser(ann, r#"{"type":"ping"}"#);
        rig.silent.push(ann.wire);
        rig.wait(SILENCE_TIME.as_millis() as u64);
        assert!(ann.is_dropped(), "{start}");
    }
}

#[test]
fn the_result_of_a_flag_in_a_silence_waits() {
    for (seconds, is_noticed) in [(15, false), (70, true), (600, true)] {
        let mut rig = Rig::default();
        let ((ann, hello), bob) = (account(&mut rig, "Ann"), rig.register("Bob"));
        rig.start_on(
            timed(TimeControl::Clock { base_millis: 10_000, increment_millis: 0 }),
            &[ann, bob],
        );
        rig.silent.push(ann.wire);
        wait(&mut rig, seconds);
        assert_eq!(ann.is_dropped(), is_noticed);
        assert_eq!(first(&say_hello(&mut rig, &hello).1, "ended")["reason"], "timed_out");
    }
}

#[test]
fn a_result_is_not_told_again_to_one_who_has_left_in_good_order() {
    let mut rig = Rig::default();
    let ((ann, hello), bob) = (account(&mut rig, "Ann"), rig.register("Bob"));
    rig.start_on(timed(TimeControl::Standard), &[ann, bob]);
    rig.ask(bob, "resign");
    rig.put(ann, b"\x88\x82\0\0\0\0\x03\xe9");
    rig.hang_up(bob, false);
    wait(&mut rig, 100);
    assert!(!say_hello(&mut rig, &hello).1.contains("ended"));
    assert!(!log_in(&mut rig, "Bob").1.contains("While you were away"));
}

#[test]
fn a_login_on_a_second_device_is_not_told_the_result_again() {
    let mut rig = Rig::default();
    let ((ann, _), bob) = (account(&mut rig, "Ann"), rig.register("Bob"));
    rig.start_on(timed(TimeControl::Standard), &[ann, bob]);
    rig.ask(bob, "resign");
    assert!(!log_in(&mut rig, "Ann").1.contains("While you were away"));
}

#[test]
fn a_tab_comes_back_as_it_was_for_two_hours() {
    let mut rig = Rig::default();
    let ((ann, ann_again), (gus, gus_again)) = (account(&mut rig, "Ann"), browser(&mut rig, "Gus"));
    let (late, late_again) = browser(&mut rig, "Late");
    rig.ask_browser(gus, r#"{"type":"ignore","name":"Ann"}"#);
    [ann, gus, late].into_iter().for_each(|peer| rig.hang_up(peer, false));
    rig.settle();
    wait(&mut rig, VISIT_TIME.as_secs() - 10);
    assert!(!rig.net.hall.is_present(NameKey::of("Ann")));
    assert_eq!(first(&say_hello(&mut rig, &ann_again).1, "welcome")["registered"], true);
    let gus = say_hello(&mut rig, &gus_again).0;
    assert_says(&rig.ask_browser(gus, r#"{"type":"ignore"}"#), "Ann");
    wait(&mut rig, 20);
    assert_says(&say_hello(&mut rig, &late_again).1, BAD_TOKEN);
}

#[test]
fn a_tab_needs_no_password_after_a_restart_or_a_crash() {
    for stop in [Rig::restart, Rig::crash] {
        let mut rig = Rig::default();
        let (_, hello) = account(&mut rig, "Ann");
        wait(&mut rig, 2);
        stop(&mut rig);
        assert_eq!(first(&say_hello(&mut rig, &hello).1, "welcome")["registered"], true);
    }
}

#[test]
fn bye_a_new_password_a_kick_and_a_ban_end_a_visit() {
    for command in ["", "reset-password Ann", "kick Ann", "ban Ann"] {
        let mut rig = Rig::default();
        let (ann, hello) = account(&mut rig, "Ann");
        wait(&mut rig, 2);
        if command.is_empty() {
            rig.ask_browser(ann, r#"{"type":"bye"}"#);
        } else {
            rig.admin(command).unwrap();
        }
        for _ in 0..2 {
            assert!(!say_hello(&mut rig, &hello).1.contains("welcome"), "{command}");
            rig.restart();
        }
    }
}

#[test]
fn a_token_is_ended_from_any_connection_and_confirmed_once_on_disk() {
    let mut rig = Rig::default();
    let (ann, hello) = account(&mut rig, "Ann");
    wait(&mut rig, 2);
    let (other, token) = (
        rig.open_browser("127.0.0.1", ""),
        serde_json::from_str::<serde_json::Value>(&hello).unwrap()["token"].take(),
    );
    rig.workers_run = false;
    let request = json!({"type": "end_login_token", "login_token": token}).to_string();
    assert!(!rig.ask_browser(other, &request).contains("login_token_ended"));
    rig.workers_run = true;
    assert_says(&rig.heard(other), "login_token_ended");
    assert!(ann.is_over());
    rig.crash();
    assert_says(&say_hello(&mut rig, &hello).1, BAD_TOKEN);
}
