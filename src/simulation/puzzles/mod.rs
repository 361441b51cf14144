//! Tests of puzzles, the course and homework. They run on the real store and the real judge.

mod course;
mod homework;
mod levels;
mod solving;

use super::rig::{Peer, Rig};
use crate::dialect::Port;
use crate::games::{Game, GameKind};
use crate::model::{Goal, Puzzle, Ruling, Theme};
use crate::solver::tactics;
use serde_json::{Value, json};
use tempfile::TempDir;

fn with_store() -> (Rig, TempDir) {
    let (mut rig, folder) = (Rig::default(), tempfile::tempdir().unwrap());
    rig.workers.use_database(folder.path());
    (rig, folder)
}

/// Returns the first Connect Four puzzle of this kind.
fn find(goal: Goal, theme: Theme, depth: u8) -> Puzzle {
    let wanted = (GameKind::ConnectFour, goal, theme, depth);
    Puzzle::all().find(|it| (it.game(), it.goal(), it.theme(), it.depth()) == wanted).unwrap()
}

/// Returns a right or a wrong answer to the puzzle in a message.
fn answer_to(puzzle: &Value, is_right: bool) -> u8 {
    let game = GameKind::from_id(puzzle["game"].as_str().unwrap()).unwrap();
    let moves: Vec<u8> = serde_json::from_value(puzzle["moves"].clone()).unwrap();
    let game = Game::from_moves(game, &moves).unwrap();
    let (goal, depth) = (Goal::from_id(puzzle["goal"].as_str().unwrap()).unwrap(), &puzzle["in"]);
    let fails = |&at: &u8| {
        let ruling = tactics::judge(&game, goal, depth.as_u64().unwrap() as u8, at);
        matches!(ruling, Some(Ruling::Failed { .. }))
    };
    game.legal_moves().into_iter().find(|at| fails(at) != is_right).unwrap()
}

impl Rig {
    /// Connects a JSON client, as a guest or as an account whose password is `secret`.
    fn enter(&mut self, name: &str) -> Peer {
        let peer = self.dial(Port::ConnectFour, "127.0.0.1");
        self.heard(peer);
        let hello = json!({"type": "hello", "name": name, "password": "secret"});
        assert!(self.ask(peer, &hello.to_string()).contains("welcome"));
        peer
    }

    fn member(&mut self, name: &str) -> Peer {
        let peer = self.enter(name);
        self.call(peer, json!({"type": "register", "password": "secret"}));
        peer
    }

    /// Sends a request, and returns its reply.
    #[track_caller]
    fn call(&mut self, peer: Peer, mut request: Value) -> Value {
        request["id"] = 1.into();
        let heard = self.ask(peer, &request.to_string());
        let mut messages = heard.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        messages.find(|it| it["id"] == 1).unwrap_or_else(|| panic!("no reply in {heard}"))
    }

    #[track_caller]
    fn puzzle(&mut self, peer: Peer, mut wish: Value) -> Value {
        wish["type"] = "puzzle".into();
        self.call(peer, wish)
    }

    fn send_move(&mut self, peer: Peer, at: u8) -> Value {
        self.call(peer, json!({"type": "move", "move": at}))
    }

    /// Asks for a puzzle, and answers it rightly to its end, or wrongly at once.
    #[track_caller]
    fn finish_puzzle(&mut self, peer: Peer, wish: Value, is_right: bool) -> Value {
        let mut puzzle = self.puzzle(peer, wish);
        while puzzle["state"] == "open" {
            puzzle = self.send_move(peer, answer_to(&puzzle, is_right));
        }
        assert_eq!(puzzle["state"], if is_right { "solved" } else { "failed" }, "{puzzle}");
        puzzle
    }

    fn progress(&mut self, peer: Peer) -> Value {
        self.call(peer, json!({"type": "learn"}))
    }
}
