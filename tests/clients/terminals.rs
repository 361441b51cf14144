//! Real `telnet`, on a real terminal, and `nc`.

use crate::common::{Client, Server};
use crate::program::Program;
use std::net::Shutdown;
use std::process::Command;

/// `script` lends the terminal, without which telnet has no echo to hide and no Ctrl-C.
fn telnet(server: &Server, listener: &str) -> (Program, Client) {
    let line = format!("exec telnet 127.0.0.1 {}", server.address(listener).port());
    let mut script = Command::new("script");
    script.args(["--quiet", "--echo", "always", "--command", &line, "/dev/null"]);
    Program::start(script.env("SHELL", "/bin/sh"))
}

fn nc(server: &Server, listener: &str) -> (Program, Client) {
    let port = server.address(listener).port().to_string();
    Program::start(Command::new("nc").args(["-N", "127.0.0.1", &port]))
}

/// Types a line as a keyboard does, and waits for `wanted` on the screen.
#[track_caller]
fn enter(console: &mut Client, line: &str, wanted: &str) -> String {
    console.send_bytes(format!("{line}\n").as_bytes());
    console.expect(wanted)
}

#[test]
#[ignore = "needs telnet and nc"]
fn telnet_plays_connect_four_with_nc() {
    let server = Server::start(&[]);
    let (_telnet, mut ann) = telnet(&server, "connect-four");
    let (_nc, mut bob) = nc(&server, "connect-four");
    ann.expect("Please enter your name:");
    enter(&mut ann, "Jürgen", "Welcome to 4 wins server");
    enter(&mut bob, "민수\nwait for game", "waiting for request");
    enter(&mut ann, "start game: 민수", "game started");
    assert!(bob.expect("Do you want to play").contains("Jürgen"));
    enter(&mut bob, "y", "You are 2");
    for _ in 0..3 {
        enter(&mut ann, "7", "Move accepted.");
        enter(&mut bob, "1", "Move accepted.");
    }
    assert!(enter(&mut ann, "7", "You win").contains("2000001"));
    bob.expect("You have lost.");
    enter(&mut ann, "exit", "Goodbye.");
    ann.expect("Connection closed");
}

#[test]
#[ignore = "needs telnet"]
fn telnet_plays_tic_tac_toe_and_lives_through_ctrl_c() {
    let server = Server::start(&[]);
    let (_telnet, mut ann) = telnet(&server, "tic-tac-toe");
    ann.expect("Say 'start'");
    enter(&mut ann, "start\nAnn\nplay computer", "Your move");
    for _ in 0..2 {
        ann.send_bytes(b"\x03");
        ann.expect_bytes(b"^C");
        enter(&mut ann, "board", "Your move");
    }
    enter(&mut ann, "4", "The computer played");
}

#[test]
#[ignore = "needs telnet"]
fn telnet_hides_a_password_and_only_that() {
    let server = Server::start(&[]);
    let (_telnet, mut ann) = telnet(&server, "connect-four");
    ann.expect("Please enter your name:");
    enter(&mut ann, "Ann\nregister", "Choose a password:");
    let screen = enter(&mut ann, "sesame", "Repeat the password:")
        + &enter(&mut ann, "sesame", "Registered.");
    assert!(!screen.contains("sesame"), "{screen}");
    assert!(enter(&mut ann, "show players", "Socket:").contains("show players"));
    server.log_in("Ann", "sesame");
}

#[test]
#[ignore = "needs nc"]
fn a_script_piped_into_nc_is_answered_to_its_end() {
    let server = Server::start(&[]);
    let (mut nc, mut pipe) = nc(&server, "connect-four");
    pipe.send_bytes(b"Ann\ntop\nshow players");
    pipe.socket.shutdown(Shutdown::Write).unwrap();
    assert!(pipe.expect("Name: Ann Status: Online").contains("ladder"));
    assert!(nc.ends_well());
}
