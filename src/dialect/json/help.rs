//! The protocol's description of itself, for somebody who tries it by hand.

use super::writer::{List, Object};
use crate::games::GameKind;
use crate::hall::{Action, Viewer};

/// Every request: its type, its fields (`?` marks an optional one), and what it does.
pub const REQUESTS: [(&str, &str, Action, &str); 34] = [
    ("hello", "name password? token?", Action::Enter, "enter, log in or resume"),
    ("play", "game?", Action::FindGame, "play whoever else wants to"),
    ("play_computer", "game? level? second?", Action::FindGame, "play the computer, level 1 to 5"),
    ("wait", "game?", Action::FindGame, "wait to be invited"),
    ("invite", "name", Action::FindGame, "invite a player who waits"),
    ("accept", "", Action::Answer, "say yes"),
    ("decline", "", Action::Answer, "say no"),
    ("rematch", "", Action::Rematch, "vote to play again"),
    ("cancel", "", Action::Cancel, "stop waiting, inviting or watching"),
    ("go", "", Action::Go, "start the dice table"),
    ("move", "move", Action::Move, "play one of legal_moves"),
    ("roll", "", Action::Roll, "throw the die in a race"),
    ("hint", "", Action::Hint, "ask the computer, when you play it, for the best move"),
    ("resign", "", Action::Resign, "give up the game"),
    ("board", "", Action::Board, "get the position again"),
    ("players", "page?", Action::Browse, "list the players"),
    ("partners", "game?", Action::Browse, "list who waits for a game"),
    ("games", "page?", Action::Socialize, "list the games under way"),
    ("watch", "name", Action::FindGame, "follow a player's game"),
    ("follow_lobby", "", Action::Socialize, "get the lobby whenever it changes"),
    ("unfollow_lobby", "", Action::Socialize, "stop that"),
    ("say", "text", Action::Socialize, "talk to your game, or to the lobby"),
    ("tell", "name text", Action::Socialize, "talk to one player"),
    ("ignore", "name", Action::Socialize, "hear no more from a player"),
    ("unignore", "name", Action::Socialize, "hear that player again"),
    ("register", "password", Action::Register, "keep your name, games and ratings"),
    ("change_password", "password new_password", Action::ChangeAccount, "change your password"),
    ("unregister", "password", Action::ChangeAccount, "delete your account"),
    ("ladder", "game?", Action::Browse, "list the best players"),
    ("history", "name?", Action::Browse, "list an account's games"),
    ("replay", "number", Action::Browse, "get a stored game"),
    ("rules", "game?", Action::Anytime, "explain a game"),
    ("ping", "", Action::Anytime, "get a pong"),
    ("bye", "", Action::Anytime, "leave"),
];

pub fn requests(viewer: Viewer, out: &mut Vec<u8>) {
    let offered = REQUESTS.iter().filter(|(_, _, action, _)| viewer.may(*action));
    Object::message(out, "help").objects("requests", offered, |entry, &(kind, fields, _, text)| {
        entry.field("type", kind);
        entry.field("fields", List(fields.split_whitespace())).field("text", text);
    });
}

pub fn nearest_type(unknown: &str) -> &'static str {
    let unknown: String = unknown.chars().take(32).flat_map(char::to_lowercase).collect();
    let known = REQUESTS.iter().map(|&(kind, ..)| kind).chain(["help"]);
    known.min_by_key(|kind| strsim::osa_distance(kind, &unknown)).unwrap_or("help")
}

pub fn rules(game: GameKind, out: &mut Vec<u8>) {
    let text = match game {
        GameKind::ConnectFour => {
            "Drop a disc into one of the columns 1 to 7. Four of yours in a line, across, upright \
             or diagonal, win. A full board with no such line is a draw."
        }
        GameKind::TicTacToe => {
            "Mark one of the cells 0 to 8, counted left to right and top to bottom. Three of yours \
             in a line win. A full board with no such line is a draw."
        }
        GameKind::Dice => {
            "Roll in turn; the first past the last square wins. A jump square moves you on by the \
             same roll, a back square takes the roll back, and an island costs your next roll. \
             A piece that you land on returns to the start."
        }
    };
    Object::message(out, "rules").field("game", game).field("text", text);
}
