//! Names and passwords, as they come through real telnet programs on a real terminal.

use crate::common::Server;
use crate::tmux::Terminal;

const GNU: &str = "telnet 127.0.0.1 PORT";
const BUSYBOX: &str = "busybox telnet 127.0.0.1 PORT";
const PLINK: &str = "plink -telnet -P PORT 127.0.0.1";

fn at_prompt(command: &str, server: &Server) -> Terminal {
    let terminal = Terminal::run(command, server, "connect-four");
    terminal.expect("Please enter your name:");
    terminal
}

#[test]
#[ignore = "needs tmux and telnet"]
fn gnu_telnet_mangles_one_line_and_no_more() {
    let server = Server::start(&[]);
    for name in ["한지민", "Ümit", "안녕하세요"] {
        let terminal = at_prompt(GNU, &server);
        assert!(!terminal.enter(name, "type it again").contains("UTF-8"));
        terminal.enter(name, "\nWelcome to 4 wins server");
        terminal.enter("say 이서연 Å", &format!("\n* [lobby] {name}: 이서연 Å"));
    }
}

#[test]
#[ignore = "needs tmux, telnet, busybox and plink"]
fn other_clients_send_every_name_whole() {
    for command in [BUSYBOX, PLINK] {
        let server = Server::start(&[]);
        let terminal = at_prompt(command, &server);
        terminal.enter("이서연", "\nWelcome to 4 wins server");
        terminal.enter("say Ümit 한지민", "\n* [lobby] 이서연: Ümit 한지민");
    }
}

#[test]
#[ignore = "needs tmux and telnet"]
fn gnu_telnet_that_opens_the_negotiation_goes_back_to_editing_lines() {
    let server = Server::start(&[]);
    let terminal = at_prompt("telnet -- 127.0.0.1 -PORT", &server);
    terminal.enter("Ann", "Welcome to 4 wins server");
    let screen = terminal.enter("say 이서연x\x7f", "\n* [lobby] Ann: 이서연\n");
    assert!(!screen.contains("^?"), "{screen}");
}

#[test]
#[ignore = "needs tmux, telnet, busybox and plink"]
fn a_second_password_is_hidden_or_said_to_show() {
    for command in [GNU, BUSYBOX, PLINK] {
        let server = Server::start(&[]);
        let terminal = at_prompt(command, &server);
        terminal.enter("Ann", "Welcome to 4 wins server");
        terminal.enter("register", "Choose a password:");
        terminal.enter("sesame", "Repeat the password:");
        terminal.enter("sesame", "Registered.");
        terminal.enter("unregister", "password");
        if command == BUSYBOX {
            terminal.expect("does not hide this password");
        } else {
            let screen = terminal.enter("sesame?", "Wrong password.");
            assert!(!screen.contains("sesame") && !screen.contains("not hide"), "{screen}");
        }
    }
}
