//! The previous release, with players on all four ports, is upgraded in place to this build.

use crate::common::{
    BINARY, Client, Installed, Server, outcome, play, released, start_game, until,
};
use rustix::process::{Signal, kill_process};
use serde_json::Value;
use std::ffi::OsStr;
use std::process::Command;
use tungstenite::{Message, WebSocket};

struct Browser(WebSocket<std::net::TcpStream>);

impl Browser {
    fn open(server: &Server) -> Browser {
        let url = format!("ws://{}/ws", server.address("web"));
        Browser(tungstenite::client(url, server.connect("web").socket).unwrap().0)
    }

    fn ask(&mut self, request: &str, wanted: &str) -> Value {
        self.0.send(Message::text(request)).unwrap();
        let mut replies = std::iter::repeat_with(|| self.0.read().unwrap().to_string());
        let reply = replies.find(|it| it.contains(wanted) || it.contains(r#""error""#)).unwrap();
        assert!(reply.contains(wanted), "{request} got {reply}");
        reply.parse().unwrap()
    }
}

fn admin(program: impl AsRef<OsStr>, server: &Server, line: &str) -> (Option<i32>, String) {
    outcome(Command::new(program).args(["admin", "--data"]).arg(&server.data).args(line.split(' ')))
}

/// The answer must come from this build, whichever release's `program` asks.
#[track_caller]
fn reload(program: impl AsRef<OsStr>, server: &Server) {
    let (code, answer) = admin(program, server, "reload");
    let expected = concat!("Reloaded as version ", env!("CARGO_PKG_VERSION"));
    assert!(code == Some(0) && answer.starts_with(expected), "{answer}");
}

fn tic_tac_toe(server: &Server) -> [Client; 2] {
    let [mut tic, mut tac] = ["tic-tac-toe"; 2].map(|listener| server.connect(listener));
    tic.ask("start\r\nTic", "Welcome");
    tac.send("start\r\nTac\r\nTic");
    tic.expect("invites you");
    tic.send("yes");
    tac.expect("Your move");
    tac.send("4");
    tic.expect("Your move");
    [tic, tac]
}

#[test]
#[ignore = "builds the previous release, and needs git"]
fn the_previous_release_is_upgraded_while_people_play() {
    let installed = Installed::start(released::binary());
    let server = &installed.server;
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.register("Bob", "sesame"));
    drop(server.register("Oskar", "u\u{308}"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    ann.expect("Saved as game 1");
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "717171");
    let mut watcher = server.join("Wes");
    watcher.ask("watch Ann", "Bob");
    let [mut tic, mut tac] = tic_tac_toe(server);
    let mut racer = server.connect("dice");
    racer.send_bytes(b"\0\x05Racere\x01");
    racer.expect_bytes(b"square");
    let mut page = Browser::open(server);
    let welcome = page.ask(r#"{"type":"hello","name":"Page"}"#, "welcome");
    let clock = r#""clock":{"base_millis":600000,"increment_millis":0}"#;
    page.ask(&format!(r#"{{"type":"play_computer","level":1,{clock}}}"#), "your_turn");
    let before = page.ask(r#"{"type":"board"}"#, r#""cause":"show""#);
    let mut phone = Browser::open(server);
    phone.ask(r#"{"type":"hello","name":"Dee"}"#, "welcome");
    phone.ask(r#"{"type":"register","password":"fourth"}"#, "registered");
    let login = phone.ask(r#"{"type":"stay_logged_in"}"#, "login_token");
    let mut screen = server.join("Sam");
    // The terminal's `DO ECHO` follows the command.
    screen.send_bytes(b"screen\r\n\xff\xfd\x01play computer\r\n");
    screen.expect_bytes(b"Your move");

    installed.install_script("#!/bin/sh\nexit 0");
    assert_eq!(admin(BINARY, server, "reload").0, Some(1));
    server.expect_log("reload failed");

    // A registration is on its way to the store, and a line is half typed.
    let mut cyd = server.join("Cyd");
    kill_process(server.worker("store").unwrap(), Signal::STOP).unwrap();
    cyd.send("register\r\nthird\r\nthird");
    let writes = r#"parlor_worker_queue_jobs{queue="store-writes"}"#;
    until("the write was queued", || server.metric(writes) == 1);
    bob.send_bytes(b"say half a ");

    installed.install(BINARY);
    reload(BINARY, server);
    assert_eq!(std::fs::read_link(installed.process_file("exe")).unwrap(), installed.program);

    cyd.expect("Registered.");
    bob.send("line");
    ann.expect("half a line");
    ann.ask("7", "Saved as game 2");
    watcher.expect("Ann");
    watcher.ask("history Ann\r\nreplay 1", "7 moves");
    tic.ask("4", "taken");
    tic.send("0");
    tac.expect("Your move");
    racer.send_bytes(&[1]);
    racer.expect_bytes(b"square");
    screen.send_bytes(b"\x1b[D\r\n");
    screen.expect_bytes(b"Move 2:");
    let after = page.ask(r#"{"type":"move","move":4}"#, r#""your_turn":true"#);
    let [before, after] = [before, after].map(|turn| turn["clocks"][0].as_u64().unwrap());
    assert!(after <= before && before - after < 120_000, "the clock went from {before} to {after}");
    let token = &welcome["token"];
    let resume = format!(r#"{{"type":"hello","name":"Page","token":{token}}}"#);
    Browser::open(server).ask(&resume, r#""your_turn":true"#);
    server.log_in("Bob", "sesame");
    server.log_in("Cyd", "third");
    server.log_in("Oskar", "ü");
    let token = &login["token"];
    let hello = format!(r#"{{"type":"hello","name":"Dee","login_token":{token}}}"#);
    Browser::open(server).ask(&hello, r#""registered":true"#);
    server.connect("connect-four").ask("0skar", "looks too much like");

    reload(released::binary(), server);
    ann.ask("show players", "Name: Racer");
    let (status, log) = installed.server.stop(Signal::TERM);
    assert!(status.success() && log.matches("ERROR").count() == 1, "{log}");
}

/// Each release's `parlor admin` gives its commands to the other release's server.
#[test]
#[ignore = "builds the previous release, and needs git"]
fn a_tournament_and_its_clocks_run_on_through_an_upgrade() {
    let previous = released::binary();
    let installed = Installed::start(previous);
    let server = &installed.server;
    let (mut ann, mut bob) = (server.register("Ann", "secret"), server.register("Bob", "sesame"));
    let _cem = server.join("Cem");
    let finished = ["create old --format arena", "add old Cem computer:1", "start old", "stop old"];
    let create = "create cup --format round-robin --games 3 --clock 5+0";
    for line in finished.into_iter().chain([create, "add cup Ann Bob", "start cup"]) {
        assert_eq!(admin(BINARY, server, &format!("tournament {line}")).0, Some(0), "{line}");
    }
    assert!(admin(BINARY, server, "tournament list").1.contains("finished"));
    ann.expect("Make your move");
    ann.ask("4", "Move accepted.");
    bob.ask("resign", "Saved as game 1");
    bob.ask("3", "Move accepted.");
    let mut idler = Browser::open(server);
    idler.ask(r#"{"type":"hello","name":"Idler"}"#, "welcome");
    idler.ask(r#"{"type":"play_computer","first":"me","move_millis":5000}"#, "your_turn");

    installed.install(BINARY);
    reload(previous, server);
    assert!(admin(previous, server, "status").1.contains(env!("CARGO_PKG_VERSION")));

    assert_eq!(idler.ask(r#"{"type":"ping"}"#, r#""ended""#)["reason"], "timed_out");
    ann.ask("3", "Move accepted.");
    ann.ask("resign", "Saved as game 2");
    bob.ask("resign", "Your rank is 2");
    let (_, standings) = admin(previous, server, "tournament standings cup --csv");
    assert!(
        standings.contains("1,Ann,2,2,0,1") && standings.contains("2,Bob,1,1,0,2"),
        "{standings}"
    );
    assert!(admin(BINARY, server, "tournament standings old --csv").1.contains("1,Cem,"));
    let (status, log) = installed.server.stop(Signal::TERM);
    assert!(status.success() && !log.contains("ERROR"), "{log}");
}
