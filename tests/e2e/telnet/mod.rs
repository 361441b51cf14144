//! The two telnet ports, as players and their programs use them.

mod accounts;
mod bytes;
mod computer;
mod connect_four;
mod cross_port;
mod dice_table;
mod leaving;
mod lobby;
mod names;
mod records;
mod reviews;
mod talk;
mod tic_tac_toe;
mod watching;

use crate::common::{Client, Server};

const NAME_PROMPT: &str = "Please enter your name:";
const PROMPT: &str = "Make your move:[number of column 1..7]";
const INVITATION: &str = "You have been requested. Do you want to play:[y/n]";

trait Telnet {
    /// The next lines are exactly these, notices aside.
    fn expect_lines(&mut self, lines: &[&str]);
    /// The next message on the Tic Tac Toe port, without its marker.
    fn message(&mut self) -> String;
    /// All that has come so far: a harmless command's reply marks the end.
    fn pending(&mut self) -> String;
    /// What `show players` says of `name`, such as `Online 1/0`.
    fn standing(&mut self, name: &str) -> String;
}

impl Telnet for Client {
    #[track_caller]
    fn expect_lines(&mut self, lines: &[&str]) {
        for expected in lines {
            let mut line = self.line();
            while line.starts_with("* ") {
                line = self.line();
            }
            assert_eq!(line, *expected, "to {}", self.name);
        }
    }

    #[track_caller]
    fn message(&mut self) -> String {
        let message = String::from_utf8(self.expect_bytes(b"!")).unwrap();
        assert_eq!(self.take(2), b"\r\n", "after {message}");
        message.trim_end_matches('!').into()
    }

    #[track_caller]
    fn pending(&mut self) -> String {
        let seen = self.ask("unignore Nobody", "You are no longer ignoring Nobody");
        seen[..seen.rfind("You are no longer").unwrap()].into()
    }

    #[track_caller]
    fn standing(&mut self, name: &str) -> String {
        self.pending();
        self.send("show players");
        let list = self.pending();
        let row = list.lines().find_map(|row| row.split_once(&format!("Name: {name} Status: ")));
        let row = row.unwrap_or_else(|| panic!("no {name} in {list}")).1;
        row.trim_end_matches('!').replace("Score(wins/looses): ", "")
    }
}

/// A guest on the Tic Tac Toe port, with the list of partners read.
#[track_caller]
fn join_marked(server: &Server, name: &str) -> Client {
    let mut client = server.connect("tic-tac-toe");
    client.name = name.into();
    client.ask("start", NAME_PROMPT);
    client.ask(name, "Welcome, ");
    client.pending();
    client
}

/// Starts Tic Tac Toe between two on its port. `first` is then to move, and nothing is unread.
#[track_caller]
fn start_marked(first: &mut Client, second: &mut Client) {
    first.send(&second.name.clone());
    second.expect("invites you");
    second.send("yes");
    first.expect("Your move");
    second.pending();
}

/// Plays `cells` in turn on the Tic Tac Toe port, reading up to each mover's own board.
#[track_caller]
fn play_marked(first: &mut Client, second: &mut Client, cells: &str) {
    for (turn, cell) in cells.chars().enumerate() {
        let mover = if turn % 2 == 0 { &mut *first } else { &mut *second };
        mover.ask(&cell.to_string(), &format!("You played cell {cell}"));
    }
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}
