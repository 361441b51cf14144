//! A pupil who does homework.

use super::client::Client;
use serde_json::{Value, json};
use std::collections::HashMap;

/// These words follow `homework set GROUP`. Each puzzle of the theme takes one move.
pub const HOMEWORK: &str = "blocks --theme block --count 3";
pub const PUZZLES: u64 = 3;

/// Guesses at each puzzle, and learns the solution from a wrong guess.
pub fn solve(pupil: &mut Client) {
    let (mut solutions, mut solved) = (HashMap::<Value, Value>::new(), 0);
    while solved < PUZZLES {
        let mut puzzle = pupil.ask(json!({"type": "puzzle", "homework": true}), "puzzle");
        let answer = solutions.get(&puzzle["number"]).unwrap_or(&puzzle["legal_moves"][0]);
        let mut judged = pupil.ask(json!({"type": "move", "move": answer}), "puzzle");
        match judged["state"].as_str() {
            Some("solved") => solved += 1,
            _ => _ = solutions.insert(puzzle["number"].take(), judged["solutions"][0].take()),
        }
    }
}

/// Counts the pupils who have finished, in the JSON of `homework results`.
pub fn count_finished(results: &str) -> usize {
    let results: Value = results.parse().unwrap();
    results["results"].as_array().unwrap().iter().filter(|row| row["done"] == PUZZLES).count()
}
