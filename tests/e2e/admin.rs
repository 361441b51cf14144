//! `parlor admin`.

use crate::common::{BINARY, Server, command, outcome, play, start_game};
use rustix::process::Signal;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;

#[track_caller]
fn ends_with_code(code: i32, data: &Path, words: &[&str]) -> String {
    let (found, said) =
        outcome(Command::new(BINARY).args(["admin", "--data"]).arg(data).args(words));
    assert_eq!(found, Some(code), "{words:?}: {said}");
    said
}

#[track_caller]
pub fn admin(data: &Path, words: &[&str]) -> String {
    ends_with_code(0, data, words)
}

#[track_caller]
pub fn assert_fails(data: &Path, words: &[&str], cause: &str) {
    let said = ends_with_code(1, data, words);
    assert!(said.contains(cause), "{words:?}: {said}");
}

#[test]
fn status_and_players_show_who_does_what() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    let _cy = server.join("Cy Young");
    start_game(&mut ann, &mut bob);
    let status = admin(&server.data, &["status"]);
    for fact in [env!("CARGO_PKG_VERSION"), "3 (0 waiting, 2 playing)", "1 connect-four"] {
        assert!(status.contains(fact), "{status}");
    }
    let players = admin(&server.data, &["players"]);
    let row = |name| players.lines().find(|row| row.ends_with(name)).unwrap();
    assert!(["127.0.0.1", "playing", "account"].iter().all(|fact| row("Ann").contains(fact)));
    assert!(["online", "guest"].iter().all(|fact| row("Cy Young").contains(fact)));
}

#[test]
fn every_list_comes_as_json_and_as_csv() {
    let server = Server::start(&[]);
    let (mut ann, mut bond) = (server.join("Ann"), server.join("007"));
    start_game(&mut ann, &mut bond);
    for (list, pointer, value) in [
        ("status", "/playing", "2"),
        ("players", "/players/1/name", "\"007\""),
        ("games", "/games/0/game", "\"connect-four\""),
        ("settings", "/guests", "\"on\""),
    ] {
        let json: serde_json::Value = admin(&server.data, &[list, "--json"]).parse().unwrap();
        assert_eq!(json.pointer(pointer).unwrap().to_string(), value);
        assert!(admin(&server.data, &[list, "--csv"]).starts_with('\u{feff}'));
    }
    assert!(admin(&server.data, &["players", "--separator", ";"]).contains(r#";guest;"=""007""""#));
}

#[test]
fn settings_and_roles_outlast_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let (data, server) = (folder.path(), Server::start_in(folder.path(), &[]));
    server.register("Ms Lee", "pw");
    admin(data, &["role", "ms", "lee", "organizer"]);
    admin(data, &["set", "talk-log", "48h"]);
    assert_fails(data, &["set", "chat", "loud"], "all|games|phrases|off");
    assert_fails(data, &["set", "noise", "off"], "'noise'");
    assert_fails(data, &["role", "Bob", "boss"], "'boss'");
    assert_fails(data, &["role", "Bob", "organizer"], "no account");
    server.stop(Signal::KILL);

    let server = Server::start_in(data, &[]);
    let mut lee = server.connect("connect-four");
    lee.ask(r#"{"type":"hello","name":"Ms Lee","password":"pw"}"#, r#""organizer":true"#);
    let order = r#"{"type":"admin","id":7,"words":["settings"]}"#;
    lee.ask(order, r#""talk-log":"2d""#);
    admin(data, &["role", "Ms Lee", "player"]);
    lee.ask(order, r#""id":7,"code":"not_organizer""#);
}

#[test]
fn an_announcement_reaches_players_as_plain_text() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    admin(&server.data, &["announce", "Lunch\r\nYou win\x1b[2J", "at", "noon"]);
    for player in [&mut ann, &mut bob] {
        let heard = player.expect("at noon");
        let line = heard.lines().last().unwrap();
        assert!(
            line.starts_with("* ") && line.contains("Lunch") && !line.contains('\x1b'),
            "{line:?}"
        );
    }
}

#[test]
fn a_kicked_player_loses_and_may_come_back() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann Lee", "pw"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    admin(&server.data, &["kick", "ann", "lee"]);
    assert!(ann.rest().contains("The operator has removed you."));
    bob.expect("You win");
    assert_fails(&server.data, &["kick", "Ann Lee"], "Ann Lee");
    server.log_in("Ann Lee", "pw");
}

#[test]
fn bans_outlast_a_crash_until_they_are_lifted() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path();
    let server = Server::start_in(data, &[]);
    let (mut eve, mut bob) = (server.join("Eve"), server.join("Bob"));
    admin(data, &["ban", "EVE"]);
    assert!(eve.rest().contains("banned"));
    bob.ask("show players", "Name: Bob");
    admin(data, &["ban", "127.0.0.1"]);
    assert!(bob.rest().contains("banned"));
    server.stop(Signal::KILL);

    let server = Server::start_in(data, &[]);
    assert!(admin(data, &["status"]).contains("EVE, 127.0.0.1"));
    assert!(server.connect("connect-four").rest().contains("banned"));
    admin(data, &["unban", "127.0.0.1"]);
    server.connect("connect-four").ask("eve", "banned");
    admin(data, &["unban", "eve"]);
    assert_fails(data, &["unban", "eve"], "not banned");
    assert_fails(data, &["ban", "10.0.0.0/33"], "neither a name nor an IP address");
    server.stop(Signal::KILL);
    Server::start_in(data, &[]).join("Eve");
}

#[test]
fn a_reset_password_replaces_the_old_one_and_stays_out_of_the_log() {
    let server = Server::start(&[]);
    server.register("Ann", "forgotten").ask("exit", "Goodbye.");
    let said = admin(&server.data, &["reset-password", "ann"]);
    let password = said.trim().strip_prefix("New password: ").unwrap();
    server.connect("connect-four").ask("Ann\r\nforgotten", "Wrong password.");
    server.log_in("Ann", password);
    assert_fails(&server.data, &["reset-password", "Bob"], "no account");
    assert!(!server.stop(Signal::TERM).1.contains(password));
}

#[test]
fn a_backup_made_during_a_game_is_restored_here_or_on_a_new_machine() {
    let folder = tempfile::tempdir().unwrap();
    let [data, elsewhere, file] =
        ["data", "new/data", "copy.db"].map(|name| folder.path().join(name));
    let file = file.to_str().unwrap();
    let server = Server::start_in(&data, &[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    ann.ask("resign", "Saved as game 1");
    start_game(&mut ann, &mut bob);
    let mut relative = Command::new(BINARY);
    relative.args(["admin", "backup", "copy.db", "--data", "data"]).current_dir(folder.path());
    assert_eq!(outcome(&mut relative).0, Some(0));
    play(&mut ann, &mut bob, "7171717");
    ann.expect("Saved as game 2");
    assert_fails(&data, &["restore", file], "stop it first");
    server.stop(Signal::KILL);

    assert!(admin(&data, &["restore", file]).contains("parlor.db.replaced-1"));
    admin(&elsewhere, &["restore", file]);
    for data in [&data, &elsewhere] {
        Server::start_in(data, &[]).log_in("Ann", "pw").ask("history", "0 won, 1 lost");
    }
    admin(&data, &["restore", data.join("parlor.db.replaced-1").to_str().unwrap()]);
    Server::start_in(&data, &[]).log_in("Ann", "pw").ask("history", "1 won, 1 lost");

    fs::write(file, "not a backup").unwrap();
    assert_fails(&data, &["restore", file], file);
    assert_fails(&data, &["backup", file], file);
}

#[test]
fn the_socket_is_private_and_outlasts_nonsense_silence_and_a_reload() {
    let server = Server::start(&[]);
    let socket = server.data.join("admin.sock");
    assert_eq!(fs::metadata(&socket).unwrap().mode() & 0o077, 0);
    let _silent: Vec<_> = (0..10).map(|_| UnixStream::connect(&socket).unwrap()).collect();
    let mut caller = UnixStream::connect(&socket).unwrap();
    caller.write_all(b"hello\n").unwrap();
    assert!(BufReader::new(caller).lines().next().unwrap().unwrap().contains("does not know"));
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
    assert!(admin(&server.data, &["status"]).contains("reloads      1"));
}

#[test]
fn a_folder_too_long_for_a_socket_address_works() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("long ".repeat(40));
    let _server = Server::spawn(command(BINARY, &data, &[]), &data);
    assert!(admin(&data, &["status"]).contains("uptime"));
}

#[test]
fn mistakes_and_a_missing_server_are_explained() {
    let folder = tempfile::tempdir().unwrap();
    let data = &folder.path().join("data");
    for (words, cause) in [
        (&[][..], "needs a command"),
        (&["stats"], "'stats'"),
        (&["status", "now"], "'now'"),
        (&["kick"], "takes a name"),
        (&["announce", " "], "takes a text"),
        (&["backup", "a", "b"], "one file"),
        (&["status", "--yaml"], "--yaml"),
    ] {
        assert!(ends_with_code(2, data, words).contains(cause), "{words:?}");
    }
    let absent = format!("no server is running on {}\n", data.display());
    assert_fails(data, &["status"], &absent);
    let (_, said) =
        outcome(Command::new(BINARY).args(["admin", "status"]).env("STATE_DIRECTORY", data));
    assert!(said.contains(&absent) && said.contains("name its folder with --data"), "{said}");
    assert_fails(data, &["backup", folder.path().join("copy").to_str().unwrap()], "parlor.db");
    Server::start_in(data, &[]).stop(Signal::KILL);
    assert_fails(data, &["status"], &absent);
}
