use super::position::outcome;
use super::*;
use crate::games::{Outcome, Seat, TicTacToe};
use fastrand::Rng;
use std::collections::HashMap;

fn board(moves: &str) -> ConnectFour {
    let mut board = ConnectFour::new();
    moves.bytes().for_each(|digit| board.play(digit - b'0').unwrap());
    board
}

/// A game of `discs` moves in which nobody has won, or is about to.
fn quiet_board(discs: usize, rng: &mut Rng) -> ConnectFour {
    let mut board = ConnectFour::new();
    while board.moves().len() < discs {
        let position = Position::of(&board);
        let is_safe = |&at: &u8| position.landing(usize::from(at - 1)) & position.safe_moves() != 0;
        match rng.choice(board.legal_moves().filter(is_safe).collect::<Vec<_>>()) {
            Some(at) => board.play(at).unwrap(),
            None => board = ConnectFour::new(),
        }
    }
    board
}

/// The computer's move, found in turns of `nodes`.
fn choose(game: &Game, level: u8, seed: u64, nodes: u64) -> Choice {
    let mut proof = match think(game, level, seed).unwrap() {
        Thought::Chosen(choice) => return choice,
        Thought::Unfinished(proof) => proof,
    };
    let mut search = Search::new(1 << 20).unwrap();
    loop {
        if let Ok(choice) = search.within(nodes, |search| proof.advance(search)) {
            return choice;
        }
    }
}

fn column(moves: &str, level: u8, seed: u64) -> u8 {
    choose(&Game::ConnectFour(board(moves)), level, seed, u64::MAX).at
}

#[test]
fn a_proof_keeps_the_outcome_however_often_it_pauses() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new(1 << 20).unwrap());
    for round in 0..220 {
        let board = quiet_board(20 + round % 22, &mut rng);
        let scores = solver.analyze(&board);
        let best = scores.into_iter().flatten().max().unwrap();
        let choice = choose(&Game::ConnectFour(board.clone()), 5, rng.u64(..), 300);
        assert_eq!(choice.proven, Some(outcome(board.to_move(), best.into())), "{board:?}");
        let chosen = scores[usize::from(choice.at - 1)].unwrap();
        assert_eq!(chosen.signum(), best.signum(), "{board:?}");
    }
}

#[test]
fn the_top_level_wins_quickly_and_loses_slowly() {
    for seed in 0..8 {
        assert_eq!(column("121212", 5, seed), 1);
        assert!([2, 5].contains(&column("4433", 5, seed)));
        // Lost either way, but only the block puts it off.
        assert_eq!(column("445517171", 5, seed), 1);
    }
}

#[test]
fn every_level_takes_a_win_and_only_the_first_misses_a_block() {
    for level in 1..=4 {
        assert!((0..5).all(|seed| column("171717", level, seed) == 1));
    }
    let blocks =
        |level, tries| (0..tries).filter(|&seed| column("17171", level, seed) == 1).count();
    assert!((50..90).contains(&blocks(1, 100)));
    assert_eq!([blocks(2, 100), blocks(3, 20), blocks(4, 2)], [100, 20, 2]);
}

#[test]
fn the_gentle_levels_open_near_the_middle() {
    for level in 1..=2 {
        let central = (0..100).filter(|&seed| (3..=5).contains(&column("4", level, seed))).count();
        assert!(central >= 75, "level {level}: {central}");
    }
}

#[test]
fn the_seed_varies_play_and_repeats_it() {
    for level in 1..=5 {
        let columns = |seeds: std::ops::Range<u64>| -> Vec<u8> {
            let moves = if level == 5 { "4433" } else { "44" };
            seeds.map(|seed| column(moves, level, seed)).collect()
        };
        let first = columns(0..12);
        assert!(first.iter().any(|&at| at != first[0]), "level {level}: {first:?}");
        assert_eq!(columns(0..2), first[..2]);
    }
}

#[test]
fn the_top_level_is_perfect_in_every_tic_tac_toe_position() {
    type Known = HashMap<[Option<Seat>; 9], Outcome>;
    fn check(board: &TicTacToe, known: &mut Known) -> Outcome {
        let cells = std::array::from_fn(|cell| board.mark(cell as u8));
        if let Some(outcome) = board.outcome().or(known.get(&cells).copied()) {
            return outcome;
        }
        let mut outcomes = HashMap::new();
        for cell in board.legal_moves() {
            let mut next = board.clone();
            next.play(cell).unwrap();
            outcomes.insert(cell, check(&next, known));
        }
        let preferred = [1, 0, -1].map(|score| outcome(board.to_move(), score));
        let best = preferred.into_iter().find(|one| outcomes.values().any(|other| one == other));
        let choice = levels::tic_tac_toe(board, 5, known.len() as u64);
        assert_eq!((choice.proven, Some(outcomes[&choice.at])), (best, best), "{board:?}");
        known.insert(cells, best.unwrap());
        best.unwrap()
    }
    let mut known = Known::new();
    assert_eq!(check(&TicTacToe::new(), &mut known), Outcome::Draw);
    assert_eq!(known.len(), 5478 - 958);
}

#[test]
fn each_tic_tac_toe_level_beats_the_one_below() {
    let mut rng = Rng::with_seed(2);
    for level in 2..=5 {
        let (mut wins, mut losses) = (0, 0);
        for round in 0..60 {
            let (mut board, seat) = (TicTacToe::new(), round % 2);
            while board.outcome().is_none() {
                let level = if board.to_move() == seat { level } else { level - 1 };
                board.play(levels::tic_tac_toe(&board, level, rng.u64(..)).at).unwrap();
            }
            wins += u32::from(board.outcome() == Some(Outcome::Won(seat)));
            losses += u32::from(board.outcome() == Some(Outcome::Won(1 - seat)));
        }
        assert!(wins > losses, "level {level}: {wins} to {losses}");
    }
}
