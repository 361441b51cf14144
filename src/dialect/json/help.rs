//! The protocol's description of itself, for somebody who tries it by hand.

use super::writer::{List, Object};
use crate::games::GameKind;
use crate::hall::{Situation, Viewer};

/// When a request is worth offering.
#[derive(Clone, Copy)]
pub enum When {
    Always,
    Unnamed,
    Named,
    InLobby,
    Invited,
    AfterGame,
    Pending,
    Gathering,
    Playing,
    AtTable,
    Guest,
    Registered,
}

/// Every request: its type, its fields (`?` marks an optional one), and what it does.
pub const REQUESTS: [(&str, &str, When, &str); 34] = [
    ("hello", "name password? token?", When::Unnamed, "enter, log in or resume"),
    ("play", "game?", When::InLobby, "play whoever else wants to"),
    ("play_computer", "game? level? second?", When::InLobby, "play the computer, level 1 to 5"),
    ("wait", "game?", When::InLobby, "wait to be invited"),
    ("invite", "name", When::InLobby, "invite a player who waits"),
    ("accept", "", When::Invited, "say yes"),
    ("decline", "", When::Invited, "say no"),
    ("rematch", "", When::AfterGame, "vote to play again"),
    ("cancel", "", When::Pending, "stop waiting, inviting or watching"),
    ("go", "", When::Gathering, "start the dice table"),
    ("move", "move", When::Playing, "play one of legal_moves"),
    ("roll", "", When::Playing, "throw the die in a race"),
    ("hint", "", When::Playing, "ask the computer, when you play it, for the best move"),
    ("resign", "", When::Playing, "give up the game"),
    ("board", "", When::AtTable, "get the position again"),
    ("players", "page?", When::InLobby, "list the players"),
    ("partners", "game?", When::InLobby, "list who waits for a game"),
    ("games", "page?", When::InLobby, "list the games under way"),
    ("watch", "name", When::InLobby, "follow a player's game"),
    ("follow_lobby", "", When::Named, "get the lobby whenever it changes"),
    ("unfollow_lobby", "", When::Named, "stop that"),
    ("say", "text", When::Named, "talk to your game, or to the lobby"),
    ("tell", "name text", When::Named, "talk to one player"),
    ("ignore", "name", When::Named, "hear no more from a player"),
    ("unignore", "name", When::Named, "hear that player again"),
    ("register", "password", When::Guest, "keep your name, games and ratings"),
    ("change_password", "password new_password", When::Registered, "change your password"),
    ("unregister", "password", When::Registered, "delete your account"),
    ("ladder", "game?", When::InLobby, "list the best players"),
    ("history", "name?", When::InLobby, "list an account's games"),
    ("replay", "number", When::InLobby, "get a stored game"),
    ("rules", "game?", When::Always, "explain a game"),
    ("ping", "", When::Always, "get a pong"),
    ("bye", "", When::Always, "leave"),
];

impl When {
    fn holds_for(self, viewer: Viewer) -> bool {
        use Situation::*;
        let situation = viewer.situation;
        let named = !matches!(situation, Naming | Password);
        let playing = matches!(situation, Playing { .. });
        match self {
            When::Always => true,
            When::Unnamed => !named,
            When::Named => named,
            When::InLobby => named && !playing,
            When::Invited => matches!(situation, Invited | AfterGame),
            When::AfterGame => situation == AfterGame,
            When::Pending => matches!(situation, Waiting(_) | Inviting | Gathering(_) | Watching),
            When::Gathering => matches!(situation, Gathering(_)),
            When::Playing => playing,
            When::AtTable => playing || situation == Watching,
            When::Guest => named && !playing && !viewer.registered,
            When::Registered => named && !playing && viewer.registered,
        }
    }
}

pub fn requests(viewer: Viewer, out: &mut Vec<u8>) {
    let offered = REQUESTS.iter().filter(|(_, _, when, _)| when.holds_for(viewer));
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
