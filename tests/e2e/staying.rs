//! The tokens of "Stay logged in".

use crate::admin::admin;
use crate::common::{Client, Server};
use crate::json::Speaks;
use rustix::process::Signal;
use serde_json::{Value, json};
use std::fs;

fn visitor(server: &Server) -> Client {
    let mut client = server.connect("connect-four");
    client.expect("Please enter your name:\r\n");
    client
}

fn log_in(server: &Server, password: &str) -> Client {
    let mut ann = visitor(server);
    ann.request(json!({"type": "hello", "name": "Ann", "password": password}), "welcome");
    ann
}

/// It is on disk on return: a write is confirmed only after those before it.
fn new_token(server: &Server, ann: &mut Client) -> Value {
    let token = ann.request(json!({"type": "stay_logged_in"}), "login_token")["token"].take();
    admin(&server.data, &["ban", "Nobody"]);
    admin(&server.data, &["unban", "Nobody"]);
    token
}

fn hello(token: &Value) -> Value {
    json!({"type": "hello", "name": "ann", "login_token": token})
}

#[track_caller]
fn assert_ended(server: &Server, token: &Value) {
    assert_eq!(visitor(server).refusal(hello(token)), "bad_login_token");
}

#[test]
fn a_login_token_outlasts_a_restart_and_only_its_hash_is_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let server = Server::start_in(&data, &[]);
    let mut ann = visitor(&server);
    ann.request(json!({"type": "hello", "name": "Ann"}), "welcome");
    assert_eq!(ann.refusal(json!({"type": "stay_logged_in"})), "not_registered");
    ann.request(json!({"type": "register", "password": "old"}), "registered");
    ann.request(json!({"type": "play_computer"}), "turn");
    let token = new_token(&server, &mut ann);
    ann.request(json!({"type": "resign"}), "saved");
    server.stop(Signal::TERM);

    let text = token.as_str().unwrap();
    let bits = u128::from_str_radix(text, 16).unwrap();
    for file in fs::read_dir(&data).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap_or_default();
        for form in [text.as_bytes(), &bits.to_be_bytes(), &bits.to_le_bytes()] {
            assert!(!bytes.windows(form.len()).any(|it| it == form));
        }
    }

    let server = Server::start_in(&data, &[]);
    let mut ann = visitor(&server);
    assert_eq!(ann.refusal(json!({"type": "hello", "name": "Ann"})), "password_needed");
    for wrong in [json!("0".repeat(32)), json!("short")] {
        assert_eq!(ann.refusal(hello(&wrong)), "bad_login_token");
    }
    let welcome = ann.request(hello(&token), "welcome");
    assert_eq!([&welcome["name"], &welcome["losses"]], [&json!("Ann"), &json!(1)]);
}

#[test]
fn a_login_token_ends_on_request_and_with_a_new_password_a_ban_a_reset_or_the_account() {
    let server = Server::start(&[]);
    server.register("Ann", "old");
    let mut ann = log_in(&server, "old");
    let [phone, tablet] = [(); 2].map(|()| new_token(&server, &mut ann));
    ann.request(json!({"type": "end_login_token", "login_token": phone}), "login_token_ended");
    assert_ended(&server, &phone);

    let mut ann = visitor(&server);
    ann.request(hello(&tablet), "welcome");
    let change = json!({"type": "change_password", "password": "old", "new_password": "new"});
    ann.request(change, "password_changed");
    assert_ended(&server, &tablet);

    let token = new_token(&server, &mut ann);
    admin(&server.data, &["ban", "Ann"]);
    admin(&server.data, &["unban", "Ann"]);
    assert_ended(&server, &token);

    let mut ann = log_in(&server, "new");
    let token = new_token(&server, &mut ann);
    ann.request(json!({"type": "unregister", "password": "new"}), "unregistered");
    ann.request(json!({"type": "register", "password": "new"}), "registered");
    assert_ended(&server, &token);

    let token = new_token(&server, &mut ann);
    admin(&server.data, &["reset-password", "Ann"]);
    assert_ended(&server, &token);
}
