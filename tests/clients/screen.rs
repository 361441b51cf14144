//! The full screen, through real telnet programs on a real terminal.

use crate::common::Server;
use crate::tmux::Terminal;
use rustix::process::Signal;

fn in_lobby(command: &str, server: &Server) -> Terminal {
    let terminal = Terminal::run(&format!("{command}; cat"), server, "connect-four");
    terminal.expect("Please enter your name:");
    terminal.enter("Ann", "Welcome to 4 wins server");
    terminal
}

fn modes(terminal: &Terminal) -> String {
    terminal.tmux(&["display", "-p", "#{alternate_on}#{mouse_any_flag}#{wrap_flag}"])
}

#[test]
#[ignore = "needs tmux, telnet, busybox and plink"]
fn every_client_plays_through_a_resize_and_a_reload_and_gets_its_terminal_back() {
    for command in [
        "telnet 127.0.0.1 PORT",
        "busybox telnet 127.0.0.1 PORT",
        "plink -telnet -P PORT 127.0.0.1",
    ] {
        let server = Server::start(&[]);
        let terminal = in_lobby(command, &server);
        terminal.enter("screen", "Play the computer");
        terminal.enter("say 이서연 한", "* [lobby] Ann: 이서연 한");
        terminal.enter("play computer", "Your move");
        server.signal(Signal::HUP);
        server.expect_log("reloaded");
        terminal.tmux(&["send-keys", "Left", "Enter"]);
        terminal.expect("Move 2:");
        // BusyBox tells its size only once.
        if !command.starts_with("busybox") {
            terminal.tmux(&["resize-window", "-x", "60", "-y", "20"]);
            terminal.expect(" 1  2  3  4  5  6  7 ");
        }
        assert_eq!(modes(&terminal), "110\n", "{command}");

        terminal.tmux(&["send-keys", "C-c"]);
        terminal.expect("Make your move");
        assert_eq!(modes(&terminal), "001\n", "{command}");
        assert!(terminal.enter("resign", "You have lost.").contains("\nresign\n"), "{command}");
    }
}

#[test]
#[ignore = "needs tmux and telnet"]
fn a_shutdown_gives_the_terminal_back() {
    let server = Server::start(&[]);
    let terminal = in_lobby("telnet 127.0.0.1 PORT", &server);
    terminal.enter("screen", "Play the computer");
    server.signal(Signal::TERM);
    terminal.expect("The server is shutting down.");
    assert_eq!(modes(&terminal), "001\n");
}

#[test]
#[ignore = "needs tmux and nc"]
fn nc_is_told_and_gets_color() {
    let server = Server::start(&[]);
    let terminal = in_lobby("nc 127.0.0.1 PORT", &server);
    terminal.enter("screen", "will not negotiate");
    terminal.enter("play computer", "« to move");
}
