//! `parlor dice`, against the real server.

mod common;

use common::{BINARY, Client, Server};
use rustix::process::Signal;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::process::{Child, Command};

/// The running client. Its keyboard and screen are one socket, as they would be one terminal.
struct Racer {
    child: Child,
    terminal: Client,
}

impl Racer {
    fn start(server: SocketAddr, locale: &str, flags: &[&str]) -> Racer {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let terminal = Client::connect(listener.local_addr().unwrap());
        let far_end: TcpStream = listener.accept().unwrap().0;
        let stream = || OwnedFd::from(far_end.try_clone().unwrap());
        let mut command = Command::new(BINARY);
        command.args(["dice", &server.to_string()]).args(flags).env("LC_ALL", locale);
        let child = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();
        Racer { child, terminal }
    }

    fn join(server: &Server, name: &str) -> Racer {
        let mut racer = Racer::start(server.address("dice"), "C", &[]);
        racer.terminal.expect("What is your name?");
        racer.terminal.ask(name, "Welcome to the dice race");
        racer.terminal.expect("Type y to roll");
        racer
    }

    /// Waits for it to exit by itself, with its keyboard still open. Gives its last words.
    #[track_caller]
    fn ends_with(mut self, exit_code: i32) -> String {
        let screen = self.terminal.rest();
        assert_eq!(self.child.wait().unwrap().code(), Some(exit_code), "{screen}");
        screen
    }
}

#[test]
fn others_moves_appear_as_they_happen_and_both_exit_at_the_finish() {
    let server = Server::start(&[]);
    let mut ann = Racer::join(&server, "Ann");
    let mut bob = Racer::join(&server, "Bob");
    ann.terminal.expect("Bob is just logged in");
    bob.terminal.ask("y", "You roll a");
    assert!(ann.terminal.expect("now on square").contains("Bob"));
    bob.terminal.send_bytes(&b"y\n".repeat(200));
    assert!(bob.ends_with(0).ends_with("You win!\n"));
    assert!(ann.ends_with(0).contains("You have lost"));
}

#[test]
fn n_or_the_end_of_input_leaves() {
    let server = Server::start(&[]);
    let [mut ann, mut bob, eve] = ["Ann", "Bob", "Eve"].map(|name| Racer::join(&server, name));
    bob.terminal.ask("maybe", "Type y to roll");
    bob.terminal.send(" N ");
    assert!(bob.ends_with(0).contains("You have left"));
    ann.terminal.expect("Bob is just leaved.");
    eve.terminal.socket.shutdown(std::net::Shutdown::Write).unwrap();
    assert!(eve.ends_with(0).contains("You have left"));
    ann.terminal.expect("Eve is just leaved.");
}

#[test]
fn it_speaks_any_language_by_flag_or_locale() {
    let server = Server::start(&[]);
    for (locale, flags, name, [question, greeting]) in [
        ("C", &["--korean"][..], "민수", ["이름을", "환영합니다"]),
        ("ko_KR.UTF-8", &[], "𠮷田", ["이름을", "환영합니다"]),
        ("ko_KR.UTF-8", &["--english"], "Ann", ["your name", "Welcome"]),
        ("de_AT.UTF-8", &[], "Jörg", ["Wie heißt du", "Willkommen"]),
        ("C", &["--language", "de"], "Uwe", ["Wie heißt du", "Willkommen"]),
        ("kok_IN", &[], "Bob", ["your name", "Welcome"]),
    ] {
        let mut racer = Racer::start(server.address("dice"), locale, flags);
        racer.terminal.expect(question);
        racer.terminal.ask(name, greeting);
        racer.terminal.expect(name);
        racer.terminal.send("n");
        racer.ends_with(0);
    }
}

#[test]
fn a_byte_order_mark_is_no_part_of_the_name() {
    let server = Server::start(&[]);
    let _racer = Racer::join(&server, "\u{feff}Ann");
    server.join("Bob").ask("show players", "Name: Ann Status");
}

#[test]
fn a_refused_name_is_explained() {
    let server = Server::start(&[]);
    let _ann = server.join("Ann");
    for (name, why) in [("ann", "taken"), ("<b>", "letters"), (&"x".repeat(600), "too long")] {
        let mut racer = Racer::start(server.address("dice"), "C", &[]);
        racer.terminal.send(name);
        let screen = racer.ends_with(1);
        assert!(screen.contains(why) && screen.contains("did not let you join"), "{screen}");
    }
}

#[test]
fn it_exits_when_the_server_goes() {
    for signal in [Signal::TERM, Signal::KILL] {
        let server = Server::start(&[]);
        let ann = Racer::join(&server, "Ann");
        server.stop(signal);
        assert!(ann.ends_with(1).contains("the server closed the connection"));
    }
}

#[test]
fn a_telnet_port_is_told_from_a_race() {
    let server = Server::start(&[]);
    let mut racer = Racer::start(server.address("connect-four"), "C", &[]);
    racer.terminal.send("Ann");
    assert!(racer.ends_with(1).contains("not a dice race's port"));
}
