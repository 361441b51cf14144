//! Makes the opening book, by playing the computer's move against every reply.

use super::{Record, decode, encode, key, key_of};
use crate::solver::position::{COLUMNS, Position};
use crate::solver::proof::{Proof, SPARE_NODES};
use crate::solver::search::{Paused, Search};
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

/// A position that takes more than this, with an empty table, goes into the book. It is a few
/// hundredths of a second on a desktop, which leaves room for slower hosts.
const SLOW_NODES: u64 = 150_000;
/// A search can be slower than the one before it, so the walk goes on until one is this quick.
const QUICK_NODES: u64 = SPARE_NODES + 20_000;
/// The proof of a win covers all that can follow. That of a draw or a loss says nothing of how
/// hard the game gets after a mistake, so with fewer discs than this those all go into the book.
const OPENING_DISCS: i32 = 14;
/// Holds all of a trial, and is soon cleared.
const TRIAL_TABLE_BYTES: usize = 4 << 20;

/// Flags in the last byte of a journal's record. With neither, the position is in the book.
const QUICK: u8 = 0x80;
const LIVE: u8 = 0x40;

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub positions_seen: usize,
    pub positions_kept: usize,
}

/// Returns the book's bytes. Each result is added to `journal` as it is found, and `done` is
/// what earlier runs have put there.
pub fn make(
    table_bytes: usize,
    done: &[u8],
    journal: &mut impl Write,
    mut report: impl FnMut(Progress),
) -> io::Result<Vec<u8>> {
    let mut deep = Search::new(table_bytes)?;
    let mut trial = Search::new(TRIAL_TABLE_BYTES)?;
    let done: HashMap<u64, &Record> = done.as_chunks().0.iter().map(|r| (key_of(r), r)).collect();
    let (mut book, mut seen) = (Vec::new(), HashSet::new());

    // Depth first, while the table still holds the proof of the position before.
    let start = Position::default();
    let mut pending: Vec<Position> = replies(start).chain([start]).collect();
    while let Some(position) = pending.pop() {
        if !seen.insert(key(&position)) {
            continue;
        }
        let record = match done.get(&key(&position)) {
            Some(&&record) => record,
            None => {
                let record = examine(&position, &mut trial, &mut deep);
                journal.write_all(&record)?;
                record
            }
        };
        let next = decode(&position, &record)
            .and_then(|choice| position.child(usize::from(choice.at).checked_sub(1)?))
            .ok_or_else(|| io::Error::other("the journal is damaged"))?;
        if record[7] & QUICK == 0 {
            pending.extend(replies(next));
        }
        if record[7] & (QUICK | LIVE) == 0 {
            book.push(record);
        }
        report(Progress { positions_seen: seen.len(), positions_kept: book.len() });
    }
    book.sort_unstable();
    Ok(book.into_flattened())
}

/// Where the opponent can take the game without ending it.
fn replies(position: Position) -> impl Iterator<Item = Position> {
    let children = (0..COLUMNS).filter_map(move |column| position.child(column));
    children.filter(move |child| !position.is_lost() && !child.is_lost() && child.empty() != 0)
}

fn examine(position: &Position, trial: &mut Search, deep: &mut Search) -> Record {
    let mut proof = Proof::new(*position, 0);
    let won = Some(position.outcome(1));
    trial.table.clear();
    let before = trial.nodes();
    let (choice, flags) = match trial.within(SLOW_NODES, |trial| proof.prove(trial)) {
        Ok(choice) if position.discs < OPENING_DISCS && choice.proven != won => (choice, 0),
        Ok(choice) if trial.nodes() - before < QUICK_NODES => (choice, QUICK),
        Ok(choice) => (choice, LIVE),
        Err(Paused) => (proof.prove(deep).expect("this search has no limit"), 0),
    };
    let mut record = encode(position, choice);
    record[7] |= flags;
    record
}
