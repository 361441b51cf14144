//! The opening book: a perfect move wherever the computer's own play would meet a slow search.
//!
//! It is a sorted run of [`Record`]s, searched where it lies in the binary.

mod make;

pub use make::{Progress, make};

use super::Choice;
use super::bits;
use super::position::{COLUMNS, Position};
use crate::games::Outcome;

static OPENINGS: &[u8] = include_bytes!("openings.bin");

/// Seven bytes of key, most significant first; then the outcome times 16, plus the column.
pub type Record = [u8; 8];

/// By their number in a record.
const OUTCOMES: [Outcome; 3] = [Outcome::Won(0), Outcome::Won(1), Outcome::Draw];

pub fn look_up(position: &Position) -> Option<Choice> {
    let (records, _) = OPENINGS.as_chunks();
    let found = records.binary_search_by_key(&key(position), key_of).ok()?;
    decode(position, &records[found])
}

/// A position and its mirror image share a record, which speaks of the one with the lower key.
fn key(position: &Position) -> u64 {
    position.exact_key().min(bits::mirror(position.exact_key()))
}

fn key_of(record: &Record) -> u64 {
    u64::from_be_bytes(*record) >> 8
}

/// Turns a column of `position` into one of its record, and back.
fn orient(position: &Position, at: u8) -> u8 {
    if key(position) == position.exact_key() { at } else { COLUMNS as u8 + 1 - at }
}

fn encode(position: &Position, choice: Choice) -> Record {
    let outcome = OUTCOMES.iter().take_while(|&&outcome| Some(outcome) != choice.proven).count();
    let play = (outcome as u8) << 4 | orient(position, choice.at);
    (key(position) << 8 | u64::from(play)).to_be_bytes()
}

fn decode(position: &Position, &[.., play]: &Record) -> Option<Choice> {
    let outcome = *OUTCOMES.get(usize::from(play >> 4 & 3))?;
    Some(Choice { at: orient(position, play & 7), proven: Some(outcome) })
}
