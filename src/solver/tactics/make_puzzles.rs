//! Makes the built-in puzzles from games between the computer's easier levels. `make puzzles` runs
//! this, and the same seed always gives the same file.

use super::board::Board;
use super::{LESSON_DEPTH, PUZZLE_DEPTH, forced_win, punishment, solutions};
use crate::games::{Game, GameKind};
use crate::model::Goal::{self, Defend, Win};
use crate::model::Theme::{self, Attack, Block, Fork, Four, OpenThree, Stack, Under, Zugzwang};
use crate::model::{ForcedWin, Line, Puzzle};
use crate::solver::{MoveSearch, Search, book, review, think};
use fastrand::Rng;
use std::collections::BTreeSet;

const SEED: u64 = 1;
/// Between the opening book and this many discs, it takes too long to prove that a defence holds.
const QUICK_PROOF_DISCS: usize = 16;

/// A puzzle's goal, theme and depth.
type Task = (Goal, Theme, u8);

/// How many puzzles there are of each task.
const CONNECT_FOUR: &[(Task, usize)] = &[
    ((Win, Four, 1), 300),
    ((Defend, Block, 1), 300),
    ((Defend, Under, 1), 150),
    ((Win, OpenThree, 2), 250),
    ((Defend, OpenThree, 2), 100),
    ((Win, Fork, 2), 250),
    ((Defend, Fork, 2), 150),
    ((Win, Stack, 2), 150),
    ((Win, Stack, 3), 100),
    ((Defend, Stack, 2), 100),
    ((Win, Zugzwang, 2), 60),
    ((Win, Zugzwang, 3), 80),
    ((Win, Zugzwang, 4), 60),
    ((Win, Zugzwang, 5), 50),
    ((Win, Attack, 3), 450),
    ((Win, Attack, 4), 300),
    ((Win, Attack, 5), 200),
    ((Defend, Attack, 3), 150),
];
const TIC_TAC_TOE: &[(Task, usize)] = &[
    ((Win, Four, 1), 16),
    ((Defend, Block, 1), 16),
    ((Win, Fork, 2), 12),
    ((Defend, Fork, 2), 2),
    ((Win, Attack, 3), 4),
];

struct Candidate {
    position: Game,
    task: Task,
    solutions: Line,
    /// The win to find or to prevent.
    win: ForcedWin,
}

#[test]
#[ignore = "rewrites the file, and needs an optimised build"]
fn make_the_puzzles() {
    let (rng, search) = (&mut Rng::with_seed(SEED), &mut Search::new(16 << 20).unwrap());
    let sets = [(GameKind::ConnectFour, CONNECT_FOUR), (GameKind::TicTacToe, TIC_TAC_TOE)];
    let puzzles = sets.into_iter().flat_map(|(game, wanted)| collect(game, wanted, rng, search));
    let encode =
        |it: Candidate| Puzzle::encode(&it.position, it.task, &it.solutions, difficulty(&it));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/model/puzzle/set.bin");
    std::fs::write(path, puzzles.flat_map(encode).collect::<Vec<_>>()).unwrap();
}

/// Takes at most one puzzle from each game: the one whose task lacks the most.
fn collect(
    game: GameKind,
    wanted: &[(Task, usize)],
    rng: &mut Rng,
    search: &mut Search,
) -> Vec<Candidate> {
    let (mut found, mut counts, mut seen) = (Vec::new(), vec![0; wanted.len()], BTreeSet::new());
    while found.len() < wanted.iter().map(|it| it.1).sum() {
        let with_slot = |candidate: Candidate| {
            let slot = wanted.iter().position(|it| it.0 == candidate.task)?;
            (counts[slot] < wanted[slot].1).then_some((slot, candidate))
        };
        let positions = play(game, rng).into_iter();
        let mut candidates: Vec<_> =
            positions.filter_map(candidate).filter_map(with_slot).collect();
        rng.shuffle(&mut candidates);
        candidates.sort_by_key(|&(slot, _)| 1000 * counts[slot] / wanted[slot].1);
        let mut usable = candidates.into_iter().filter(|(_, it)| is_sound(it, search));
        if let Some((slot, new)) = usable.find(|(_, it)| seen.insert(shape(&it.position))) {
            counts[slot] += 1;
            found.push(new);
        }
    }
    // A puzzle's number must not give its theme away.
    rng.shuffle(&mut found);
    found
}

/// The positions of one game. One move in eight is careless, as a person's would be.
fn play(kind: GameKind, rng: &mut Rng) -> Vec<Game> {
    let (mut game, mut positions) = (Game::from_moves(kind, &[]).unwrap(), Vec::new());
    let levels = [rng.u8(2..=3), rng.u8(2..=3)];
    loop {
        let level = if rng.u8(..8) == 0 { 1 } else { levels[positions.len() % 2] };
        let Some(MoveSearch::Chosen(choice)) = think(&game, level, rng.u64(..)) else {
            return positions;
        };
        positions.push(game.clone());
        game.replay(choice.at).unwrap();
    }
}

fn candidate(position: Game) -> Option<Candidate> {
    let board = Board::of(&position)?;
    let choices = board.moves().count();
    let (goal, depth) = match board.win_depth(PUZZLE_DEPTH) {
        // A win that begins with a forced block needs no thought.
        Some(2..) if board.playable() & board.other_threats != 0 => return None,
        Some(depth) => (Win, depth),
        None => {
            let is_narrow = |&depth: &u8| 2 * solutions(&board, Defend, depth).len() <= choices;
            (Defend, (1..=LESSON_DEPTH).find(is_narrow)?)
        }
    };
    let solutions = solutions(&board, goal, depth);
    // The theme must fit every solution of a win, and every mistake of a defence.
    let wins = board.moves().filter_map(|cell| match goal {
        Win => forced_win(&board, cell, depth),
        Defend => punishment(&board, cell, depth).filter(|win| win.depth() == depth),
    });
    let wins: Vec<_> = wins.collect();
    let win = wins.first()?.clone();
    let is_clear = wins.iter().all(|other| other.theme == win.theme);
    let is_fair = !solutions.is_empty() && 2 * solutions.len() <= choices;
    let task = (goal, win.theme, depth);
    (is_clear && is_fair).then_some(Candidate { position, task, solutions, win })
}

/// Whether no solution loses under perfect play.
fn is_sound(Candidate { position, task, solutions, .. }: &Candidate, search: &mut Search) -> bool {
    let is_quick = !(book::DISCS as usize..QUICK_PROOF_DISCS).contains(&position.moves().len());
    task.0 == Win || is_quick && solutions.iter().all(|&at| review::holds(position, at, search))
}

/// A key that a position shares with its mirror images, and with no other.
pub fn shape(position: &Game) -> (GameKind, Vec<(u8, u8, usize)>) {
    let mut heights = [0; 8];
    let pieces = position.moves().iter().enumerate().map(|(index, &at)| match position.kind() {
        GameKind::TicTacToe => (at % 3, at / 3, index % 2),
        GameKind::ConnectFour | GameKind::Dice => {
            heights[usize::from(at)] += 1;
            (at - 1, heights[usize::from(at)], index % 2)
        }
    });
    let pieces: Vec<_> = pieces.collect();
    let (images, right) = match position.kind() {
        GameKind::TicTacToe => (8, 2),
        GameKind::ConnectFour | GameKind::Dice => (2, 6),
    };
    let image = |flips: u8| {
        let flip = |&(x, y, seat): &(u8, u8, usize)| {
            let x = if flips & 1 == 0 { x } else { right - x };
            let y = if flips & 2 == 0 { y } else { right - y };
            if flips & 4 == 0 { (x, y, seat) } else { (y, x, seat) }
        };
        Vec::from_iter(pieces.iter().map(flip).collect::<BTreeSet<_>>())
    };
    (position.kind(), (0..images).map(image).min().unwrap())
}

/// Estimates a rating from what makes a win hard to see. It is not fitted to any players.
fn difficulty(Candidate { position, task, solutions, win }: &Candidate) -> u16 {
    let (&(goal, theme, depth), board) = (task, Board::of(position).unwrap());
    let base = match theme {
        Four => 340,
        Block => 440,
        Under => 600,
        OpenThree => 700,
        Fork => 820,
        Stack | Zugzwang | Attack => 900,
    };
    let slant = match (win.cells[0], win.cells[1]) {
        ([_, one], [_, other]) if one == other => 0,
        ([one, _], [other, _]) if one == other => 40,
        _ => 120,
    };
    let next = board.after(board.cell(solutions[0]).unwrap());
    let is_quiet = goal == Defend || next.playable() & next.other_threats == 0;
    let choices = (board.moves().count() / solutions.len()) as u16;
    base + slant
        + 200 * u16::from(depth.saturating_sub(2))
        + 120 * u16::from(depth > 1 && is_quiet)
        + 10 * choices
        + 6 * position.moves().len() as u16
}
