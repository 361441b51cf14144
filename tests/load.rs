//! `parlor load`, against the real server and against servers that go wrong.

mod common;

use common::{BINARY, Server};
use rustix::process::Signal;
use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

fn load(address: SocketAddr, flags: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(["load", &address.to_string()]).args(flags.split(' '));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[track_caller]
fn report(output: &Output, exit_code: i32) -> Value {
    assert_eq!(output.status.code(), Some(exit_code), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Reads no further than the line, so that the next call can go on from there.
fn await_progress(load: &mut Child, wanted: &str) {
    let mut lines = BufReader::with_capacity(1, load.stderr.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(wanted)), "no progress line had {wanted:?}");
}

/// Takes a line without its ending, and gives what is sent in its place.
type Change = fn(&str) -> String;

/// Stands between the load test and `server`, and passes the server's lines through `change`.
fn meddler(server: SocketAddr, change: Change) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        for mut near in listener.incoming().map(Result::unwrap) {
            let far = TcpStream::connect(server).unwrap();
            near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
            let (mut from, mut to) = (near.try_clone().unwrap(), far.try_clone().unwrap());
            thread::spawn(move || {
                let _ = std::io::copy(&mut from, &mut to);
                to.shutdown(std::net::Shutdown::Both)
            });
            thread::spawn(move || {
                let mut lines = BufReader::new(far).lines().map_while(Result::ok);
                lines.try_for_each(|line| near.write_all(change(&line).as_bytes()))
            });
        }
    });
    address
}

#[test]
fn it_plays_whole_games_and_counts_what_the_server_counts() {
    let server = Server::start(&["--style", "color"]);
    let mut load = load(server.address("connect-four"), "--players 6 --seconds 2 --json");
    let report = report(&load.output().unwrap(), 0);
    assert_eq!((&report["players"], &report["errors"]), (&6.into(), &0.into()));
    assert!(report["games"].as_u64().unwrap() > 3, "no rematch was played: {report}");
    assert_eq!(report["moves"], server.metric("parlor_moves_total"));
    let latencies =
        ["p50", "p99", "p999", "max"].map(|it| report["latency_us"][it].as_u64().unwrap());
    assert!(latencies[0] > 0 && latencies.is_sorted(), "{report}");
}

#[test]
fn it_plays_on_a_server_that_speaks_another_language() {
    let server = Server::start(&[]);
    let mut admin = Command::new(BINARY);
    admin.args(["admin", "set", "language", "ko", "--data"]).arg(&server.data);
    assert!(admin.output().unwrap().status.success());
    let runs = ["telnet", "bot"].map(|client| {
        let flags = format!("--as {client} --players 2 --seconds 1 --json");
        load(server.address("connect-four"), &flags).spawn().unwrap()
    });
    for run in runs {
        assert!(report(&run.wait_with_output().unwrap(), 0)["moves"].as_u64() > Some(0));
    }
}

#[test]
fn bots_and_browsers_play_too_and_say_so_on_the_wrong_port() {
    let server = Server::start(&[]);
    let runs = [("bot", "connect-four"), ("browser", "web")].map(|(client, port)| {
        let flags = format!("--as {client} --players 4 --seconds 1 --json");
        load(server.address(port), &flags).spawn().unwrap()
    });
    let reports = runs.map(|run| report(&run.wait_with_output().unwrap(), 0));
    assert!(reports.iter().all(|it| it["games"].as_u64() > Some(2)), "{reports:?}");
    let moves: u64 = reports.iter().map(|it| it["moves"].as_u64().unwrap()).sum();
    assert_eq!(moves, server.metric("parlor_moves_total"));

    let lost = load(server.address("connect-four"), "--as browser --players 2 --json").output();
    let cause = report(&lost.unwrap(), 1)["causes"][0]["message"].take();
    assert_eq!(cause, r#"expected a WebSocket, got "Please enter your name:""#);
}

#[test]
fn a_bot_notices_a_wrong_board() {
    let server = Server::start(&[]);
    let meddler =
        meddler(server.address("connect-four"), |line| line.replace("null,1,", "null,0,") + "\r\n");
    let output = load(meddler, "--as bot --players 2 --seconds 60 --json").output().unwrap();
    let cause = report(&output, 1)["causes"][0]["message"].take();
    assert_eq!(cause, r#"a "turn" does not show the game that is played"#);
}

#[test]
fn the_table_names_its_figures() {
    let server = Server::start(&[]);
    let output = load(server.address("connect-four"), "--players 2 --seconds 1").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{table}");
    for row in ["players", "moves/s", "latency p50", "latency p99 ", "latency p99.9", "errors"] {
        assert!(table.lines().any(|line| line.starts_with(row)), "no {row} in\n{table}");
    }
}

#[test]
fn idle_players_stay_in_the_lobby_and_bear_with_talk() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    let flags = "--players 3 --idle --seconds 2 --json";
    let mut load = load(server.address("connect-four"), flags).spawn().unwrap();
    await_progress(&mut load, "3 of 3 players have joined");
    ann.ask("say You win", "You win");
    let report = report(&load.wait_with_output().unwrap(), 0);
    assert_eq!((&report["players"], &report["moves"]), (&3.into(), &0.into()));
    assert!(report["latency_us"].is_null());
}

#[test]
fn at_a_fixed_rate_a_stall_counts_against_every_move_that_it_holds_up() {
    let server = Server::start_apart(&[]);
    let flags = "--players 2 --rate 200 --seconds 4 --json";
    let mut load = load(server.address("connect-four"), flags).spawn().unwrap();
    await_progress(&mut load, "2 of 2 players have joined");
    server.signal(Signal::STOP);
    await_progress(&mut load, "2 s:");
    server.signal(Signal::CONT);
    let report = report(&load.wait_with_output().unwrap(), 0);
    // Only one move was on its way during the stall, which is far less than a hundredth.
    assert!(report["latency_us"]["p99"].as_u64().unwrap() > 100_000, "{report}");
    assert!(report["moves"].as_u64().unwrap() <= 801, "{report}");
}

#[test]
fn a_notice_may_come_anywhere() {
    let server = Server::start(&[]);
    let address = meddler(server.address("connect-four"), |line| format!("* News\r\n{line}\r\n"));
    let output = load(address, "--players 2 --seconds 1 --json").output().unwrap();
    assert!(report(&output, 0)["moves"].as_u64().unwrap() > 0);
}

#[test]
fn a_wrong_or_missing_reply_is_an_error_that_names_it() {
    let server = Server::start(&[]);
    let faults: [(Change, &str); 4] = [
        (|line| line.replace("0000000", "0000002") + "\r\n", "got \"0000002\""),
        (|line| line.replace("You win", "You have lost.") + "\r\n", "expected \"You win\""),
        (|line| format!("{line}\n"), "CR LF"),
        (|_| String::new(), "waited 3 s for \"Please enter your name:\""),
    ];
    for (change, cause) in faults {
        let address = meddler(server.address("connect-four"), change);
        let output = load(address, "--players 2 --seconds 60 --timeout 3 --json").output().unwrap();
        let report = report(&output, 1);
        assert_eq!(report["errors"], 1);
        assert!(report["causes"][0]["message"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn it_ends_when_the_server_does() {
    let server = Server::start(&[]);
    let flags = "--players 4 --seconds 600 --json";
    let mut load = load(server.address("connect-four"), flags).spawn().unwrap();
    await_progress(&mut load, "4 of 4 players have joined");
    drop(server);
    assert_eq!(report(&load.wait_with_output().unwrap(), 1)["errors"], 2);
}

#[test]
fn a_full_server_is_reported_in_its_own_words() {
    let server = Server::start(&["--max-connections", "4"]);
    let output = load(server.address("connect-four"), "--players 6 --idle --seconds 1").output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).contains("full"), "{output:?}");
}

#[test]
fn a_low_descriptor_limit_is_raised_or_explained() {
    let server = Server::start(&[]);
    let under = |limit: &str| {
        let address = server.address("connect-four");
        let script =
            format!("ulimit {limit} 32; exec \"$0\" load {address} --players 40 --seconds 1");
        Command::new("sh").args(["-c", &script, BINARY]).output().unwrap()
    };
    assert!(under("-Sn").status.success());
    let output = under("-n");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(complaint.contains("the limit is 32") && complaint.contains("ulimit"), "{complaint}");
}

#[test]
fn a_wrong_flag_is_named() {
    let server = Server::start(&[]);
    for (flags, named) in [
        ("--players 3", "--players must be even"),
        ("--seconds 0", "--seconds"),
        ("--rate fast", "--rate"),
        ("--idle --rate 5", "--rate"),
        ("--player 2", "--player"),
    ] {
        let output = load(server.address("connect-four"), flags).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(named), "{output:?}");
    }
}
