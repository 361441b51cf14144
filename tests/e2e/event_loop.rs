//! What only real sockets can show of the loop.

use crate::common::{BINARY, Client, Server, command, play, start_game, until};
use rustix::net::SendFlags;
use rustix::process::{Resource, Rlimit, Signal, prlimit};
use std::io::Write;
use std::net::Shutdown;
use std::process::Command;

const PASSES: &str = "parlor_loop_pass_seconds_count";

/// Whatever `act` does, the server finds all at once, in one poll.
fn while_stopped(server: &Server, act: impl FnOnce()) {
    server.signal(Signal::STOP);
    until("the server stopped", || state(server) == 'T');
    act();
    server.signal(Signal::CONT);
}

/// A busy loop never sleeps.
fn state(server: &Server) -> char {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.pid().as_raw_nonzero()));
    stat.unwrap().rsplit_once(") ").unwrap().1.chars().next().unwrap()
}

#[test]
fn five_hundred_who_connect_at_once_are_all_greeted() {
    let server = Server::start(&[]);
    let mut class = Vec::new();
    while_stopped(&server, || class.extend((0..500).map(|_| server.connect("connect-four"))));
    for client in &mut class {
        assert_eq!(client.line(), "Please enter your name:");
    }
}

#[test]
fn one_write_larger_than_the_read_buffer_is_answered_whole() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    while_stopped(&server, || ann.send_bytes(&b"wait for game\r\ncancel\r\n".repeat(2000)));
    for _ in 0..2000 {
        ann.expect("waiting for request");
    }
    assert!(!ann.ask("exit", "Goodbye.").contains("waiting for request"));
}

#[test]
fn data_and_fin_in_one_event_leave_nothing_unread() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    while_stopped(&server, || {
        ann.send_bytes(b"wait for game\nshow players");
        ann.socket.shutdown(Shutdown::Write).unwrap();
    });
    assert!(ann.rest().ends_with("Name: Ann Status: Waiting Score(wins/looses): 0/0\r\n"));
}

#[test]
fn a_synch_does_not_hide_what_follows_it() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    while_stopped(&server, || {
        ann.send_bytes(b"wait for game\r\n");
        rustix::net::send(&ann.socket, b"\xff", SendFlags::OOB).unwrap();
        ann.send_bytes(b"\xf2show players\r\n");
    });
    ann.expect("Name: Ann Status: Waiting");
}

#[test]
fn goodbye_reaches_a_client_with_input_pending() {
    let server = Server::start(&[]);
    let mut ann = server.join("Ann");
    ann.send_bytes(&[&b"exit\r\n"[..], &b"help\r\n".repeat(50_000)].concat());
    assert_eq!(ann.line(), "Goodbye.");
    assert_eq!(ann.rest(), "");
}

#[test]
fn a_newcomer_gets_nothing_of_a_game_whose_players_reset() {
    let server = Server::start(&[]);
    for round in 0..10 {
        let (mut ann, mut bob) =
            (server.join(&format!("A{round}")), server.join(&format!("B{round}")));
        start_game(&mut ann, &mut bob);
        let mut newcomers = Vec::new();
        while_stopped(&server, || {
            ann.send("4");
            ann.reset();
            bob.reset();
            newcomers.extend((0..8).map(|_| server.connect("connect-four")));
        });
        for mut newcomer in newcomers {
            newcomer.send("exit");
            assert_eq!(newcomer.rest(), "Please enter your name:\r\nGoodbye.\r\n");
        }
    }
}

/// 40 clients come, and 20 go.
fn crowd_out(server: &Server) {
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    let mut crowd: Vec<Client> = (0..40).map(|_| server.connect("connect-four")).collect();
    let greetings: Vec<String> = crowd.iter_mut().map(Client::line).collect();
    assert!(greetings[0].contains("name") && greetings[39].contains("full"), "{greetings:?}");
    until("the loop slept", || state(server) == 'S');
    play(&mut ann, &mut bob, "7171717");
    ann.expect("You win");
    crowd.drain(..20);
    until("a newcomer was served", || server.connect("connect-four").line().contains("name"));
}

#[test]
fn with_32_descriptors_newcomers_are_told_and_games_and_workers_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -n 32 && exec \"$@\"", "sh", BINARY]);
    limited.args(command(BINARY, folder.path(), &[]).get_args());
    let server = Server::spawn(limited, folder.path());
    let mut early = server.join("Early");
    crowd_out(&server);
    let _full_again: Vec<Client> = (0..40).map(|_| server.connect("connect-four")).collect();
    early.ask("register\r\nsecret\r\nsecret", "Registered.");
    early.ask("play computer 1 second", "Make your move");
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
    early.ask("resign", "Saved as game");
}

#[test]
fn when_descriptors_run_out_unforeseen_newcomers_are_still_told() {
    let server = Server::start(&[]);
    prlimit(Some(server.pid()), Resource::Nofile, Rlimit { current: Some(32), maximum: Some(32) })
        .unwrap();
    crowd_out(&server);
}

#[test]
fn max_connections_counts_only_those_who_are_in() {
    let server = Server::start(&["--max-connections", "2"]);
    let (mut ann, _bob) = (server.join("Ann"), server.join("Bob"));
    for listener in ["connect-four", "tic-tac-toe", "dice", "web"] {
        assert!(server.connect(listener).rest().contains("full"), "{listener}");
    }
    ann.ask("exit", "Goodbye.");
    server.join("Cyd");
}

#[test]
fn one_who_floods_and_never_reads_costs_a_bounded_backlog_and_no_passes() {
    let server = Server::start(&[]);
    let (mut flooder, mut ann, mut bob) =
        (server.join("Flo"), server.join("Ann"), server.join("Bob"));
    flooder.socket.set_nonblocking(true).unwrap();
    until("the server stopped reading", || {
        flooder.socket.write(&b"help\r\n".repeat(100_000)).is_err()
    });
    until("the flooder fell behind", || server.metric("parlor_unsent_bytes") > 0);
    until("the loop came to rest", || {
        let before = server.metric(PASSES);
        server.metric(PASSES) - before < 8
    });
    assert!(server.metric("parlor_unsent_bytes") <= 64 * 1024);
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    bob.expect("You have lost.");
}

#[test]
fn metrics_count_what_happened_and_name_nobody() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.join("Ann"), server.join("Bob"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "44");
    bob.ask("4", "It is not your turn.");
    for (name, value) in [
        ("parlor_players{status=\"playing\"}", 2),
        ("parlor_games{game=\"connect-four\"}", 1),
        ("parlor_moves_total", 2),
        ("parlor_refusals_total{reason=\"not_your_turn\"}", 1),
        ("parlor_worker_queue_jobs{queue=\"store-writes\"}", 0),
    ] {
        assert_eq!(server.metric(name), value, "{name}");
    }
    let page = server.get("/metrics");
    assert!(server.metric(PASSES) > 0 && !page.contains("Ann") && !page.contains("127.0.0.1"));
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200 "));
}
