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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Search;
    use crate::solver::proof::Proof;
    use std::collections::HashMap;

    fn children(position: Position) -> impl Iterator<Item = Position> {
        (0..COLUMNS).filter_map(move |column| position.child(column))
    }

    /// Every position that book moves alone lead to, with the book's verdict on the one before.
    fn walk() -> HashMap<u64, (Position, Option<Outcome>)> {
        let start = Position::default();
        let mut pending: Vec<_> = children(start).chain([start]).map(|one| (one, None)).collect();
        let mut found = HashMap::new();
        while let Some((position, before)) = pending.pop() {
            if found.insert(position.exact_key(), (position, before)).is_none()
                && let Some(choice) = look_up(&position)
            {
                let next = position.child(usize::from(choice.at - 1)).expect("a legal move");
                pending.extend(children(next).map(|reply| (reply, choice.proven)));
            }
        }
        found
    }

    #[test]
    fn the_book_is_small_and_sorted() {
        let (records, rest) = OPENINGS.as_chunks();
        assert!(rest.is_empty() && OPENINGS.len() <= 512_000);
        assert!(records.is_sorted_by(|one, next| key_of(one) < key_of(next)));
    }

    #[test]
    fn the_first_moves_have_their_published_outcomes() {
        let start = Position::default();
        assert_eq!(look_up(&start), Some(Choice { at: 4, proven: Some(Outcome::Won(0)) }));
        let outcomes = children(start).map(|position| look_up(&position).unwrap().proven.unwrap());
        assert!(outcomes.eq([-2, -1, 0, 1, 0, -1, -2].map(|score| start.outcome(score))));
    }

    #[test]
    fn no_reply_makes_a_verdict_worse() {
        let mut checked = 0;
        for (position, before) in walk().into_values() {
            let rank = |outcome| (-1..=1).find(|&score| Some(position.outcome(score)) == outcome);
            if let Some(choice) = look_up(&position) {
                assert!(rank(choice.proven) >= rank(before), "{position:?}");
                checked += 1;
            }
        }
        assert!(checked > OPENINGS.len() / size_of::<Record>());
    }

    #[test]
    fn search_confirms_the_late_entries() {
        let mut late: Vec<_> = walk().into_iter().filter(|(_, (one, _))| one.discs >= 13).collect();
        late.sort_by_key(|&(key, _)| key);
        let entries = late.iter().filter_map(|&(_, (one, _))| Some((one, look_up(&one)?)));
        let mut search = Search::new(1 << 20).unwrap();
        for (position, choice) in entries.step_by(40) {
            let next = position.child(usize::from(choice.at - 1)).unwrap();
            for one in [position, next] {
                assert_eq!(Proof::new(one, 0).prove(&mut search).unwrap().proven, choice.proven);
            }
        }
        assert!(search.nodes() > 0);
    }
}
