//! Tests that no valuable secret is asked for on a connection that others can read.

use super::rig::{Peer, Rig, UPGRADE, assert_says};
use crate::dialect::Port;
use crate::model::Address;
use crate::net::Settings;

const SCHOOL: &str = "192.0.2.1";
const LOG_IN: &str = r#"{"type":"hello","name":"Lee","password":"secret"}"#;

fn exposed(trusted_proxies: Vec<Address>) -> Rig {
    Rig::new(Settings { trusted_proxies, is_network_private: false, ..Settings::default() }, 1)
}

/// Opens a WebSocket behind a TLS handshake, which the test takes in place of the worker.
fn open_encrypted(rig: &mut Rig) -> Peer {
    let peer = rig.dial(Port::Web, SCHOOL);
    rig.put(peer, b"\x16\x03\x01");
    rig.settle();
    // A handshake that waits for the worker outlasts a reload.
    rig.reload();
    rig.settle();
    let mut handed = None;
    let taken = rig.net.encrypt_next(|_, _, hello| {
        handed = Some(hello.to_vec());
        Ok(())
    });
    taken.unwrap();
    assert_eq!((handed.unwrap(), rig.net.has_handshakes()), (b"\x16\x03\x01".into(), false));
    rig.reload();
    rig.put(peer, format!("{UPGRADE}\r\n").as_bytes());
    peer
}

fn field<'a>(message: &'a str, name: &str) -> &'a str {
    message.split_once(&format!(r#""{name}":""#)).unwrap().1.split('"').next().unwrap()
}

/// Sends `hello` in the clear, and then again where it is safe, which must get `refusal`.
fn assert_ends_in_the_clear(rig: &mut Rig, hello: &str, refusal: &str) {
    for (address, code) in [(SCHOOL, "encryption_needed"), ("127.0.0.1", refusal)] {
        let browser = rig.open_browser(address, "");
        assert_says(&rig.ask_browser(browser, hello), code);
    }
}

#[test]
fn an_organizer_is_stopped_before_her_password_and_gets_in_only_where_it_is_safe() {
    let proxy = "192.0.2.9";
    let mut rig = exposed(vec![Address::parse(proxy).unwrap()]);
    let lee = rig.register("Lee");
    rig.ask(lee, "exit");
    rig.admin("role Lee organizer").unwrap();
    let browser = open_encrypted(&mut rig);
    rig.heard(browser);
    let token = field(&rig.ask_browser(browser, LOG_IN), "token").to_string();
    let kept = rig.ask_browser(browser, r#"{"type":"stay_logged_in"}"#);
    let login_token = field(&kept, "token");
    for guests in ["on", "off"] {
        rig.admin(&format!("set guests {guests}")).unwrap();
        let telnet = rig.dial(Port::ConnectFour, SCHOOL);
        let heard = rig.ask(telnet, "lee");
        assert!(heard.contains("https://") && !heard.contains("Password:"), "{heard}");
        for hello in [
            r#"{"type":"hello","name":"Lee"}"#,
            LOG_IN,
            &format!(r#"{{"type":"hello","name":"Lee","token":"{token}"}}"#),
        ] {
            let plain = rig.open_browser(SCHOOL, "X-Forwarded-For: 127.0.0.1\r\n");
            rig.reload();
            assert_says(&rig.ask_browser(plain, hello), "encryption_needed");
        }
    }
    let hello = format!(r#"{{"type":"hello","name":"Lee","login_token":"{login_token}"}}"#);
    assert_ends_in_the_clear(&mut rig, &hello, "bad_login_token");
    for address in [proxy, "127.0.0.1"] {
        let browser = rig.open_browser(address, &format!("X-Forwarded-For: {SCHOOL}\r\n"));
        assert_says(&rig.ask_browser(browser, LOG_IN), r#""organizer":true"#);
    }
}

#[test]
fn no_card_or_token_from_before_a_promotion_opens_the_organizers_account() {
    for stage in ["unwritten", "written", "gone", "crashed"] {
        let (mut rig, folder) = (exposed(Vec::new()), tempfile::tempdir().unwrap());
        // The rig recovers games only from the fake store.
        if stage != "crashed" {
            rig.workers.use_database(folder.path());
        }
        rig.register("Lee");
        rig.register("Kim");
        rig.admin("role Lee organizer").unwrap();
        let lee = rig.open_browser("127.0.0.1", "");
        rig.ask_browser(lee, LOG_IN);
        let reset = rig.ask_browser(lee, r#"{"type":"admin","words":["reset-password","Kim"]}"#);
        let by_card = format!(r#"{{"type":"hello","card":"{}"}}"#, field(&reset, "card"));
        let kim = rig.open_browser(SCHOOL, "");
        let welcome = rig.ask_browser(kim, &by_card);
        let kept = rig.ask_browser(kim, r#"{"type":"stay_logged_in"}"#);
        rig.ask_browser(kim, r#"{"type":"play_computer"}"#);
        rig.wait(if stage == "unwritten" { 0 } else { 2000 });
        rig.admin("role Kim organizer").unwrap();
        rig.wait(2000);
        match stage {
            "gone" => {
                rig.hang_up(kim, true);
                rig.wait(600_000);
            }
            "crashed" => rig.crash(),
            _ => rig.reload(),
        }
        let by = |key, value| format!(r#"{{"type":"hello","name":"Kim","{key}":"{value}"}}"#);
        for (hello, answer) in [
            (by_card, "bad_card"),
            (by("token", field(&welcome, "token")), "bad_token"),
            (by("login_token", field(&kept, "token")), "bad_login_token"),
            (by("password", field(&reset, "password")), r#""organizer":true"#),
        ] {
            let browser = rig.open_browser("127.0.0.1", "");
            assert_says(&rig.ask_browser(browser, &hello), answer);
        }
    }
}

#[test]
fn a_role_that_comes_during_a_plain_visit_cannot_be_used_there() {
    let mut rig = exposed(Vec::new());
    let kim = rig.open_browser(SCHOOL, "");
    rig.ask_browser(kim, r#"{"type":"hello","name":"Kim"}"#);
    assert_says(&rig.ask_browser(kim, r#"{"type":"register","password":"a bot's"}"#), "registered");
    rig.admin("role Kim organizer").unwrap();
    for request in [
        r#"{"type":"admin","words":["accounts","add","Ann"]}"#,
        r#"{"type":"change_password","password":"a bot's","new_password":"x"}"#,
        r#"{"type":"stay_logged_in"}"#,
    ] {
        assert_says(&rig.ask_browser(kim, request), "encryption_needed");
    }
}

#[test]
fn telnet_from_another_machine_hands_out_passwords_and_asks_nobody_to_choose_one() {
    let made = |heard: &str| {
        assert!(!heard.contains("Choose"), "{heard}");
        heard.split_once("new password: ").unwrap().1[..10].to_string()
    };
    let mut rig = exposed(Vec::new());
    let ann = rig.dial(Port::ConnectFour, SCHOOL);
    rig.ask(ann, "Ann");
    let heard = rig.ask(ann, "register");
    assert_says(&heard, "Registered.");
    let first = made(&heard);
    let heard = rig.ask(ann, &format!("password\n{first}"));
    assert_says(&heard, "Password changed.");
    for (password, answer) in [(first, "rong"), (made(&heard), "Welcome")] {
        let again = rig.dial(Port::ConnectFour, SCHOOL);
        assert_says(&rig.ask(again, &format!("Ann\n{password}")), answer);
    }
}

#[test]
fn of_two_who_use_the_setup_link_at_once_one_becomes_the_organizer() {
    let mut rig = exposed(Vec::new());
    let secret = rig.net.hall.setup_secret().unwrap();
    let setup = |name| {
        format!(r#"{{"type":"setup","secret":"{secret}","name":"{name}","password":"secret"}}"#)
    };
    let plain = rig.open_browser(SCHOOL, "");
    assert_says(&rig.ask_browser(plain, &setup("Eve")), "encryption_needed");
    let [lee, kim] = [(); 2].map(|()| open_encrypted(&mut rig));
    rig.settle();
    rig.workers_run = false;
    rig.ask_browser(lee, &setup("Lee"));
    rig.ask_browser(kim, &setup("Kim"));
    rig.reload();
    rig.workers_run = true;
    assert_says(&rig.heard(lee), r#""organizer":true"#);
    assert_says(&rig.heard(kim), "bad_secret");
    rig.crash();
    assert_eq!((rig.net.hall.setup_secret(), rig.workers.accounts.len()), (None, 1));
}
