//! Names and passwords of every script, and names that would pass for others.

use super::*;
use crate::common::{BINARY, outcome};
use rustix::process::Signal;
use std::path::Path;
use std::process::Command;

const ALIKE: &str = "looks too much like";

#[track_caller]
fn knock(server: &Server, name: &str, wanted: &str) {
    server.connect("connect-four").ask(name, wanted);
}

#[track_caller]
fn admin(data: &Path, words: &[&str]) {
    let (status, said) =
        outcome(Command::new(BINARY).arg("admin").args(words).arg("--data").arg(data));
    assert_eq!(status, Some(0), "{said}");
}

#[test]
fn the_longest_name_is_kept_through_a_reload_and_a_restart() {
    let (data, name) = (tempfile::tempdir().unwrap(), "𠮷".repeat(32));
    let server = Server::start_in(data.path(), &[]);
    let mut long = server.register(&name, "Grüße");
    let mut dowd = server.join("O’Dowd");
    admin(data.path(), &["reload"]);
    dowd.send(&format!("tell {name}: hello"));
    long.expect("hello");
    long.send("tell o'dowd hi");
    dowd.expect(&format!("{name}: hi"));
    server.stop(Signal::TERM);
    Server::start_in(data.path(), &[]).log_in(&name, "Gru\u{308}ße");
}

#[test]
fn a_refusal_names_the_character_and_shows_it_only_if_that_is_safe() {
    let server = Server::start(&[]);
    knock(&server, "Ann?", "not allowed: ? (U+003F).");
    knock(&server, "A\u{202e}nn", "not allowed: U+202E.");
}

#[test]
fn look_alikes_are_refused_for_as_long_as_the_account_or_the_ban_lasts() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start_in(data.path(), &[]);
    let mut early = server.join("0skar");
    server.register("Oskar", "secret");
    early.ask("register", ALIKE);
    admin(data.path(), &["ban", "Troll"]);
    let all_are_refused = |server: &Server| {
        for name in ["Osk\u{430}r", "c\u{43e}mputer", "Tr\u{43e}ll"] {
            knock(server, name, ALIKE);
        }
    };
    all_are_refused(&server);
    admin(data.path(), &["reload"]);
    all_are_refused(&server);
    server.stop(Signal::TERM);
    let server = Server::start_in(data.path(), &[]);
    all_are_refused(&server);

    admin(data.path(), &["unban", "TROLL"]);
    server.log_in("Oskar", "secret").ask("unregister\r\nsecret", "deleted");
    server.join("Tr\u{43e}ll");
    server.join("Osk\u{430}r");
}

#[test]
fn a_turkish_name_is_found_without_its_dot() {
    let server = Server::start(&[]);
    server.join("İpek").ask("register\r\nGrüße\r\nGru\u{308}ße", "Registered.");
    let (mut ipek, mut ann) = (server.log_in("ipek", "Grüße"), server.join("Ann"));
    ann.ask("tell ipek merhaba\r\nhistory ipek", "İpek");
    ipek.expect("merhaba");
}

#[test]
fn accounts_of_the_first_release_log_in_though_they_look_alike() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("parlor.db");
    std::fs::write(&file, include_bytes!("../../fixtures/store-v1.db")).unwrap();
    let db = rusqlite::Connection::open(file).unwrap();
    let names = ["İpek", "ipek", "Jürg\u{435}n", "c\u{43e}mputer"];
    for name in names {
        let copy = "INSERT INTO accounts (name, folded, hash, nonce) \
            SELECT ?, ?, hash, 0 FROM accounts WHERE name = 'Jürgen'";
        db.execute(copy, (name, name.to_lowercase())).unwrap();
    }
    drop(db);
    let server = Server::start_in(data.path(), &[]);
    let _all_at_once = names.map(|name| server.log_in(name, "open sesame"));
    let mut first = server.log_in("Jürgen", "open sesame");
    for name in names {
        assert_eq!(first.standing(name), "Online 0/0");
    }
}
