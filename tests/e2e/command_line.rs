//! Flags, start-up and shutdown.

use crate::common::{BINARY, Client, Server, command, outcome, start_game};
use rustix::process::Signal;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

#[test]
fn help_and_version_work_everywhere() {
    for subcommand in
        [&[][..], &["admin"], &["dice"], &["load"], &["puzzles"], &["review"], &["solve"]]
    {
        let (code, help) = outcome(Command::new(BINARY).args(subcommand).arg("--help"));
        assert!(code == Some(0) && help.contains("parlor"), "{subcommand:?}: {help}");
        let version = outcome(Command::new(BINARY).args(subcommand).arg("--version"));
        assert_eq!(version, (Some(0), format!("parlor {}\n", env!("CARGO_PKG_VERSION"))));
    }
}

#[test]
fn a_wrong_flag_exits_2_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for flags in [
        &["--colour"][..],
        &["admin", "status"],
        &["--port"],
        &["--port", "65536"],
        &["--web-port", "none"],
        &["--bind", "pi.local"],
        &["--data", ""],
        &["--max-connections", "0"],
        &["--move-seconds", "-1"],
        &["--style", "fancy"],
        &["--dice-squares", "9"],
        &["--dice-squares", "201"],
        &["--dice-layout", "spiral"],
        &["--dice-catch", "never"],
    ] {
        let (code, message) = outcome(&mut command(BINARY, folder.path(), flags));
        assert!(code == Some(2) && message.contains(flags[0]), "{flags:?}: {message}");
    }
}

#[test]
fn a_port_in_use_exits_1_and_names_the_flag_that_moves_it() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let (code, message) = outcome(&mut command(BINARY, folder.path(), &["--ttt-port", &port]));
    assert_eq!(code, Some(1));
    assert!(message.contains(&port) && message.contains("--ttt-port"), "{message}");
}

#[test]
fn a_listener_can_be_off() {
    let server = Server::start(&["--dice-port", "off", "--web-port=OFF"]);
    let listeners = ["connect-four", "tic-tac-toe", "dice", "web"];
    assert_eq!(listeners.map(|name| server.listens(name)), [true, true, false, false]);
}

#[test]
fn by_default_it_serves_ipv4_too_and_keeps_private_data_where_xdg_says() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("a".repeat(120)).join("parlor");
    let mut command = Command::new(BINARY);
    command.args(["--port=0", "--ttt-port=off", "--dice-port=off", "--web-port=off"]);
    command.env_remove("STATE_DIRECTORY").env("XDG_DATA_HOME", data.parent().unwrap());
    let server = Server::spawn(command, &data);
    let address = server.address("connect-four");
    assert!(address.ip().is_unspecified());
    Client::connect(([127, 0, 0, 1], address.port()).into()).expect("Please enter your name:");
    for name in [".", "parlor.db", "admin.sock"] {
        assert_eq!(data.join(name).metadata().unwrap().permissions().mode() & 0o77, 0, "{name}");
    }
}

#[test]
fn a_stop_tells_the_players_decides_no_game_and_exits_0() {
    for signal in [Signal::TERM, Signal::INT] {
        let server = Server::start(&[]);
        let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
        let mut nameless = server.connect("tic-tac-toe");
        nameless.expect("!");
        start_game(&mut ann, &mut bob);
        let threads = format!("/proc/{}/task", server.pid().as_raw_nonzero());
        assert_eq!(std::fs::read_dir(threads).unwrap().count(), 1);

        let (status, log) = server.stop(signal);
        assert!(status.success() && !log.contains("ERROR"), "{status}: {log}");
        for mut client in [ann, bob, nameless] {
            let last_words = client.rest();
            assert!(last_words.contains("shutting down") && !last_words.contains("You win"));
        }
    }
}

#[test]
fn every_port_off_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--port=off", "--ttt-port=off", "--dice-port=off", "--web-port=off"];
    let (code, message) = outcome(&mut command(BINARY, folder.path(), &flags));
    assert!(code == Some(1) && message.contains("every port is off"), "{message}");
}
