//! Class lists, exports and forgetting, with the real store.

use crate::admin::{admin, assert_fails};
use crate::common::{BINARY, Client, Server, play, start_game};
use rustix::process::Signal;
use std::fs;
use std::process::Command;

/// The rows of CSV on standard output, and what is said beside them.
#[track_caller]
fn table(server: &Server, words: &[&str]) -> (Vec<Vec<String>>, String) {
    let mut command = Command::new(BINARY);
    let output = command.args(["admin", "--data"]).arg(&server.data).args(words).output().unwrap();
    let [csv, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.success(), "{said}");
    let rows = csv.strip_prefix('\u{feff}').unwrap().lines();
    (rows.map(|row| row.split(',').map(String::from).collect()).collect(), said)
}

fn list(server: &Server, text: &str) -> String {
    let path = server.data.with_file_name("list.csv");
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

/// Ann Lund and 007 of class 7b have played, and so have Cyd of 8a and a guest.
fn school_with_games() -> (Server, Vec<Client>) {
    let server = Server::start(&[]);
    admin(&server.data, &["set", "guests", "on"]);
    let file = list(&server, "Name;Class\nAnn Lund;7b\n007;7B\nCyd;8a\n");
    let (rows, _) = table(&server, &["accounts", "import", &file]);
    let [mut ann, mut bond, mut cyd] = [("Ann Lund", 1), ("007", 2), ("Cyd", 3)]
        .map(|(name, row)| server.log_in(name, &rows[row][1]));
    let mut guest = server.join("Gus");
    start_game(&mut ann, &mut bond);
    play(&mut ann, &mut bond, "1212121");
    ann.expect("Saved as game 1");
    start_game(&mut cyd, &mut guest);
    cyd.ask("resign", "Saved as game 2");
    (server, vec![ann, bond, cyd, guest])
}

#[test]
fn an_import_makes_all_accounts_or_none_and_again_changes_nothing() {
    let server = Server::start(&[]);
    let bad = list(&server, "Ann Lund\n\nBo!\n");
    assert_fails(&server.data, &["accounts", "import", &bad], "Line 3");
    assert_eq!(table(&server, &["accounts", "list", "--csv"]).0, [["name", "group", "role"]]);

    let mut guest = server.join("ann lund");
    let file = list(&server, "번호,이름,반\n1,Ann Lund,3\n2,이서연,3\n3,이서연,3\n");
    let (rows, said) = table(&server, &["accounts", "import", &file]);
    let names: Vec<_> = rows.iter().map(|row| [&row[0], &row[2]]).collect();
    assert_eq!(names, [["name", "group"], ["Ann Lund", "3"], ["이서연", "3"], ["이서연 2", "3"]]);
    assert!(
        said.contains("1 of 3")
            && said.contains("Line 4: the account of 이서연 is called 이서연 2"),
        "{said}"
    );
    assert!(guest.rest().contains("This name has an account now."));

    let (again, said) = table(&server, &["accounts", "import", &file, "--group", "4"]);
    assert!(
        again.len() == 1 && said.contains("3 accounts exist already, and are unchanged"),
        "{said}"
    );
    server.log_in("이서연 2", &rows[3][1]);
    assert_eq!(table(&server, &["groups", "--csv"]).0, [["group", "accounts"], ["3", "3"]]);
    assert_fails(&server.data, &["accounts", "add", "ANN", "LUND"], "already");
    assert!(!server.stop(Signal::TERM).1.contains(&rows[1][1]));
}

#[test]
fn an_import_refuses_banned_names_and_look_alikes_with_the_cause() {
    let server = Server::start(&[]);
    admin(&server.data, &["ban", "Hal"]);
    for (text, cause) in [
        ("Ann\nhal", "Line 2: the name hal is banned"),
        ("Ann\nHa1", "looks too much like one that is taken"),
        ("Oskar\nAnn\n0skar", "Line 3: 0skar looks too much like the name in line 1"),
    ] {
        assert_fails(&server.data, &["accounts", "import", &list(&server, text)], cause);
    }
    assert_eq!(table(&server, &["accounts", "list", "--csv"]).0.len(), 1);
}

#[test]
fn results_are_exported_by_group_game_and_date() {
    let (server, _players) = school_with_games();
    let export = |words: &[&str]| table(&server, &[&["export"], words].concat()).0.split_off(1);
    let games = export(&["games", "--group", "7B", "--since", "today"]);
    let bond = r#""=""007""""#;
    assert_eq!(games.len(), 1);
    assert_eq!(
        games[0][2..],
        ["connect-four", "Ann Lund", bond, "", "win", "Ann Lund", "played", "yes", "1 2 1 2 1 2 1"]
    );
    assert_eq!(export(&["games"]).len(), 2);
    for since in [&[][..], &["--since", "2020-02-29"]] {
        let standings = export(&[&["standings", "--group", "7b"], since].concat());
        let cells = |row: &Vec<String>| [0, 1, 3, 6, 7, 8, 9].map(|column| row[column].clone());
        let standings: Vec<_> = standings.iter().map(cells).collect();
        assert_eq!(
            standings,
            [["Ann Lund", "7b", "1", "1", "1", "0", "0"], [bond, "7b", "2", "1", "0", "0", "1"]]
        );
    }
    for rows in ["games", "standings"] {
        assert!(
            export(&[rows, "--game", "dice"]).is_empty()
                && export(&[rows, "--since", "2999-01-01"]).is_empty()
        );
        assert_fails(&server.data, &["export", rows, "--since", "24.12.2026"], "2026-12-24");
        assert_fails(&server.data, &["export", rows, "--group", "9z"], "no group");
    }
}

#[test]
fn a_long_export_has_every_game_once() {
    let server = Server::start(&[]);
    let mut ann = server.register("Ann", "pw");
    ann.ask(&["play computer\r\nresign"; 230].join("\r\n"), "Saved as game 230");
    let json: serde_json::Value =
        admin(&server.data, &["export", "games", "--json"]).parse().unwrap();
    assert!(
        json["games"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["number"].as_u64().unwrap())
            .eq(1..=230)
    );
}

#[test]
fn a_renamed_account_keeps_its_password_and_games() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Rude", "pw"), server.register("Bob", "pw"));
    start_game(&mut ann, &mut bob);
    assert_fails(&server.data, &["accounts", "rename", "Rude", "bob"], "already");
    assert_fails(&server.data, &["accounts", "rename", "rude", "Ann"], "Rude has a game under way");
    ann.ask("resign", "Saved as game 1");
    admin(&server.data, &["accounts", "rename", "rude", "Ann Lund"]);
    assert!(ann.rest().contains("new name"));
    assert_eq!(table(&server, &["export", "games"]).0[1][3], "Ann Lund");
    server.log_in("Ann Lund", "pw").ask("history", "0 won, 1 lost");
    server.join("Rude");
}

#[test]
fn a_forgotten_group_leaves_its_names_nowhere_on_disk() {
    let (server, mut players) = school_with_games();
    let [ann, _, cyd, _] = &mut players[..] else { panic!() };
    cyd.ask("ignore ann lund", "Ann Lund");
    cyd.ask("unignore Ann Lund\r\nignore 007", "007");
    start_game(ann, cyd);
    let said = admin(&server.data, &["accounts", "delete", "--group", "7b", "--forget"]);
    assert!(said.contains("Deleted 2 accounts.\nTook a name out of 3 places"), "{said}");
    assert!(ann.rest().contains("deleted"));
    admin(&server.data, &["accounts", "delete", "gus", "--forget"]);
    let seats: Vec<_> =
        table(&server, &["export", "games"]).0.iter().map(|row| row[3..5].join(" ")).collect();
    assert_eq!(seats, ["first second", "(?) (?)", "Cyd (?)", "(?) Cyd"]);
    cyd.ask("review 1", "(?)");
    for file in ["parlor.db", "parlor.db-wal"] {
        let bytes = fs::read(server.data.join(file)).unwrap().to_ascii_lowercase();
        assert!(!bytes.windows(8).any(|it| it == b"ann lund"), "{file}");
    }
}

#[test]
fn a_ladder_can_be_seen_by_group() {
    let (_server, mut players) = school_with_games();
    let bond = &mut players[1];
    let ladder = bond.ask("top", "a player's games.");
    assert!(ladder.contains("Cyd"), "{ladder}");
    assert!(ladder.contains("Type 'top connect four group 7b' to see only your group."));
    let ladder = bond.ask("top group 7B", "a player's games.");
    assert!(ladder.contains("Ann Lund") && !ladder.contains("Cyd"), "{ladder}");
    bond.ask("top group 7b page 2", "page");
    bond.ask("top group 9z", "no group");
    for line in ["help top", "top 7b"] {
        bond.ask(line, "'top [GAME] group GROUP [page N]'");
    }
}

#[test]
fn mutes_timed_bans_and_the_talk_log_outlast_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let (data, server) = (folder.path(), Server::start_in(folder.path(), &[]));
    admin(data, &["set", "talk-log", "1h"]);
    let (mut ann, _bob) = (server.join("Ann"), server.join("Bob"));
    ann.ask("tell Bob =1+1", "[to Bob]");
    admin(data, &["mute", "Ann", "1h"]);
    admin(data, &["ban", "10.0.0.0/8", "--for", "2h"]);
    server.stop(Signal::KILL);

    let server = Server::start_in(data, &[]);
    server.join("Ann").ask("say hello", "You are muted");
    let bans = table(&server, &["bans", "--csv"]).0;
    assert!(
        (7000..=7200).contains(&bans[1][1].parse::<u32>().unwrap())
            && bans[1][2].contains("10.0.0.0/8")
    );
    assert_eq!(
        table(&server, &["talk", "bob", "--csv"]).0[1][1..],
        ["private", "Ann", "Bob", r#""=""=1+1""""#]
    );
    admin(data, &["set", "talk-log", "1s"]);
    crate::common::until("the log has forgotten", || {
        table(&server, &["talk", "--csv"]).0.len() == 1
    });
}

#[test]
fn the_server_stops_after_its_last_game_and_saves_it() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    admin(&server.data, &["stop", "--after-games"]);
    play(&mut ann, &mut bob, "1212121");
    assert!(ann.rest().contains("You win"));
    server.expect_log("stopping");
    crate::common::until("the server has ended", || !server.data.join("admin.sock").exists());
    crate::common::until("the store has ended", || server.worker("store").is_none());
    Server::start_in(&server.data, &[]).log_in("Ann", "pw").ask("history", "1 won");
}

#[test]
fn the_log_has_an_order_in_its_own_words_and_nothing_of_a_file() {
    let server = Server::start(&[]);
    let file = list(&server, "Ann Lund\nZacharias\n");
    let (rows, _) = table(&server, &["accounts", "import", &file]);
    admin(&server.data, &["accounts", "move", "Ann Lund", "--group", "7b"]);
    admin(&server.data, &["announce", "one\ntwo\u{1b}[2J"]);
    let (_, log) = server.stop(rustix::process::Signal::TERM);
    assert!(log.contains(r#"the operator orders: accounts move "Ann Lund" --group 7b"#), "{log}");
    assert!(log.contains(r#"orders: announce "one\ntwo\u{1b}[2J""#), "{log}");
    assert!(!log.contains("Zacharias") && !log.contains(&rows[1][1]), "{log}");
}
