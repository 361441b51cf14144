//! Builds the book: the deepest positions by search, and each earlier one from its children.

use super::layout::{self, DISCS};
use crate::games::ConnectFour;
use crate::model::Verdict;
use crate::solver::position::Position;
use crate::solver::search::Search;
use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

/// How far the work has come, counted in positions that need a search.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub solved: usize,
    pub left: usize,
}

/// Returns the book's bytes. Each search adds a line such as `11111122 draw` to `journal`, and
/// what is `known`, from earlier runs or from elsewhere, is not searched again.
pub fn make(
    table_bytes: usize,
    known: &[(ConnectFour, Verdict)],
    journal: &mut impl Write,
    report: impl FnMut(Progress),
) -> io::Result<Vec<u8>> {
    let layers = layers_from("", DISCS);
    let (mut search, mut book) = (Search::new(table_bytes)?, vec![0; layout::BYTES]);
    fill(&mut book, &layers, &mut search, known, journal, report)?;
    Ok(book)
}

/// Searches `count` random positions of the compiled-in book afresh, each of them one that needs
/// a search. Returns the moves of those that the book has wrong.
pub fn check(
    table_bytes: usize,
    count: usize,
    seed: u64,
    mut report: impl FnMut(Progress),
) -> io::Result<Vec<String>> {
    let mut sample = layers_from("", DISCS).concat();
    sample.retain(|(_, position)| position.bounds().verdict().is_none());
    fastrand::Rng::with_seed(seed).shuffle(&mut sample);
    sample.truncate(count);
    let (mut search, mut wrong) = (Search::new(table_bytes)?, Vec::new());
    for (solved, (moves, position)) in (1..).zip(&sample) {
        if search.verdict(position).ok() != super::verdict(position) {
            wrong.push(moves.clone());
        }
        report(Progress { solved, left: sample.len() - solved });
    }
    Ok(wrong)
}

/// All positions with the same number of discs, each with moves that lead to it.
pub type Layer = Vec<(String, Position)>;

/// Every unfinished position from `start` up to `discs`. Mirror images are listed once.
pub fn layers_from(start: &str, discs: i32) -> Vec<Layer> {
    let columns: Vec<u8> = start.bytes().map(|digit| digit - b'0').collect();
    let first = vec![(start.to_owned(), Position::after_moves(&columns))];
    let next = |layer: &Layer| {
        let (mut seen, mut next) = (HashSet::new(), Layer::new());
        for (moves, position) in layer.iter().filter(|(_, position)| position.discs < discs) {
            for (at, child) in position.children() {
                if !child.is_lost() && seen.insert(key(&child)) {
                    next.push((format!("{moves}{at}"), child));
                }
            }
        }
        (!next.is_empty()).then_some(next)
    };
    std::iter::successors(Some(first), next).collect()
}

pub fn fill(
    book: &mut [u8],
    layers: &[Layer],
    search: &mut Search,
    known: &[(ConnectFour, Verdict)],
    journal: &mut impl Write,
    mut report: impl FnMut(Progress),
) -> io::Result<()> {
    let Some((last, earlier)) = layers.split_last() else { return Ok(()) };
    let known: HashMap<u64, Verdict> =
        known.iter().map(|(board, verdict)| (key(&Position::of(board)), *verdict)).collect();
    let is_hard = |position: &Position| position.bounds().verdict().is_none();
    let hard = || last.iter().filter(|(_, position)| is_hard(position));
    let left = hard().filter(|(_, position)| !known.contains_key(&key(position))).count();
    let mut progress = Progress { solved: hard().count() - left, left };
    report(progress);

    for (moves, position) in last {
        let verdict = match position.bounds().verdict().or(known.get(&key(position)).copied()) {
            Some(verdict) => verdict,
            None => {
                let verdict = search.verdict(position).expect("this search has no limit");
                journal.write_all(format!("{moves} {}\n", verdict.id()).as_bytes())?;
                progress = Progress { solved: progress.solved + 1, left: progress.left - 1 };
                report(progress);
                verdict
            }
        };
        write_both_ways(book, position, verdict);
    }
    for (_, position) in earlier.iter().rev().flatten() {
        let after = position.children().map(|(_, child)| layout::read(book, &child).for_opponent());
        let verdict = after.fold(Verdict::Loss, Verdict::max);
        write_both_ways(book, position, verdict);
    }
    Ok(())
}

fn key(position: &Position) -> u64 {
    position.exact_key().min(position.mirrored().exact_key())
}

fn write_both_ways(book: &mut [u8], position: &Position, verdict: Verdict) {
    layout::write(book, position, verdict);
    layout::write(book, &position.mirrored(), verdict);
}
