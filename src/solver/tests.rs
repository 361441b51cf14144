use super::position::verdict_of;
use super::*;
use crate::games::{Outcome, Seat, TicTacToe};
use crate::model::{Judgement, Review, Verdict};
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
        MoveSearch::Chosen(choice) => return choice,
        MoveSearch::Unfinished(proof) => proof,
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
fn every_width_of_vectors_searches_the_same_nodes() {
    let results = crate::sys::lanes::Vectors::all().map(|vectors| {
        let (mut search, rng) = (Search::new(0).unwrap().with(vectors), &mut Rng::with_seed(2));
        let score = |discs| search.score(&Position::of(&quiet_board(discs, rng))).unwrap();
        (Vec::from_iter((18..38).map(score)), search.nodes())
    });
    let results = Vec::from_iter(results);
    assert!(results[0].1 > 1000 && results.iter().all(|it| *it == results[0]), "{results:?}");
}

#[test]
fn a_proof_keeps_the_outcome_however_often_it_pauses() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new(1 << 20).unwrap());
    for round in 0..220 {
        let board = quiet_board(20 + round % 22, &mut rng);
        let scores = solver.analyze(&board);
        let best = scores.into_iter().flatten().max().unwrap();
        let choice = choose(&Game::ConnectFour(board.clone()), 5, rng.u64(..), 300);
        assert_eq!(choice.proven, Some(verdict_of(best.into())), "{board:?}");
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
    for (level, moves) in [(1, "44"), (2, "44"), (3, "44"), (4, "44"), (5, "4"), (5, "44333344")] {
        let columns = |seeds: std::ops::Range<u64>| -> Vec<u8> {
            seeds.map(|seed| column(moves, level, seed)).collect()
        };
        let first = columns(0..12);
        assert!(first.iter().any(|&at| at != first[0]), "level {level}: {first:?}");
        assert_eq!(columns(0..2), first[..2]);
    }
}

#[test]
fn the_top_level_proves_the_opening_without_a_search() {
    let mut rng = Rng::with_seed(3);
    for discs in (0..8).cycle().take(24) {
        let board = quiet_board(discs, &mut rng);
        let Some(MoveSearch::Chosen(choice)) = think(&Game::ConnectFour(board.clone()), 5, 0)
        else {
            panic!("{board:?} needs a search")
        };
        let position = Position::of(&board);
        let after = book::verdict(&position.child(usize::from(choice.at - 1)).unwrap());
        assert_eq!(
            [choice.proven, after.map(Verdict::for_opponent)],
            [book::verdict(&position); 2]
        );
    }
}

type Known = HashMap<[Option<Seat>; 9], (TicTacToe, Verdict)>;

/// The verdict for the player to move, by trying everything.
fn referee(board: &TicTacToe, known: &mut Known) -> Verdict {
    let cells = std::array::from_fn(|cell| board.mark(cell as u8));
    match (board.outcome(), known.get(&cells)) {
        (Some(Outcome::Won(_)), _) => Verdict::Loss,
        (Some(Outcome::Draw), _) => Verdict::Draw,
        (None, Some((_, verdict))) => *verdict,
        (None, None) => {
            let best = board.legal_moves().map(|cell| referee_move(board, cell, known)).max();
            known.insert(cells, (board.clone(), best.unwrap()));
            best.unwrap()
        }
    }
}

fn referee_move(board: &TicTacToe, cell: u8, known: &mut Known) -> Verdict {
    let mut next = board.clone();
    next.play(cell).unwrap();
    referee(&next, known).for_opponent()
}

#[test]
fn the_top_level_and_the_review_are_perfect_in_every_tic_tac_toe_position() {
    let (mut known, mut search) = (Known::new(), Search::new(0).unwrap());
    assert_eq!(referee(&TicTacToe::new(), &mut known), Verdict::Draw);
    assert_eq!(known.len(), 5478 - 958);
    for (seed, (board, best)) in (0..).zip(known.clone().into_values()) {
        let choice = levels::tic_tac_toe(&board, 5, seed);
        let kept = referee_move(&board, choice.at, &mut known);
        assert_eq!((choice.proven, kept), (Some(best), best), "{board:?}");

        let mut found: Vec<_> = board.legal_moves().map(|cell| (cell, None)).collect();
        review::alternatives(&Game::TicTacToe(board.clone()), &mut found, &mut search).unwrap();
        let judge = |cell| (cell, Some(referee_move(&board, cell, &mut known)));
        assert_eq!(found, board.legal_moves().map(judge).collect::<Vec<_>>());
    }
}

/// Checks `judgement` against `verdict_of_move`, an independent judge of the same position.
fn assert_agrees(
    judgement: Judgement,
    played: u8,
    best: Verdict,
    mut verdict_of_move: impl FnMut(u8) -> Verdict,
) {
    assert_eq!((judgement.before, judgement.after), (best, verdict_of_move(played)));
    assert_eq!(judgement.better.map(verdict_of_move), (best != judgement.after).then_some(best));
}

#[test]
fn a_tic_tac_toe_review_agrees_with_the_referee() {
    let (mut known, mut search, mut rng) =
        (Known::new(), Search::new(0).unwrap(), Rng::with_seed(4));
    for _ in 0..20 {
        let (mut game, mut review) = (Game::TicTacToe(TicTacToe::new()), Review::new());
        while let Some(cell) = rng.choice(game.legal_moves()) {
            game.replay(cell).unwrap();
        }
        review::moves(&game, &mut review, &mut search).unwrap();
        let mut board = TicTacToe::new();
        for (index, &cell) in game.moves().iter().enumerate() {
            let best = referee(&board, &mut known);
            assert_agrees(review[index].unwrap(), cell, best, |at| {
                referee_move(&board, at, &mut known)
            });
            board.play(cell).unwrap();
        }
    }
}

#[test]
fn a_review_in_short_turns_agrees_with_the_exact_scores() {
    const FROM: usize = 20;
    let (mut rng, mut solver) = (Rng::with_seed(5), Solver::new(1 << 20).unwrap());
    let (mut search, mut mistakes) = (Search::new(1 << 20).unwrap(), 0);
    for round in 0..20 {
        let mut played = quiet_board(FROM + 2 + round, &mut rng);
        while let Some(at) = rng.choice(played.legal_moves().collect::<Vec<_>>()) {
            played.play(at).unwrap();
        }
        let (game, mut review) = (Game::ConnectFour(played.clone()), Review::new());
        while review.get(FROM).copied().flatten().is_none() {
            let _ = search.within(200, |search| review::moves(&game, &mut review, search));
            assert!(review[..8].iter().all(Option::is_some), "the opening comes at once");
        }
        let mut board = ConnectFour::new();
        for (index, &at) in played.moves().iter().enumerate() {
            if index >= FROM {
                let verdicts = solver.analyze(&board).map(|score| Some(verdict_of(score?.into())));
                let of_move = |at: u8| verdicts[usize::from(at - 1)].unwrap();
                let best = verdicts.into_iter().flatten().max().unwrap();
                assert_agrees(review[index].unwrap(), at, best, of_move);
                mistakes += usize::from(of_move(at) != best);

                let here = Game::ConnectFour(board.clone());
                let mut found: Vec<_> = board.legal_moves().map(|at| (at, None)).collect();
                while search
                    .within(200, |search| review::alternatives(&here, &mut found, search))
                    .is_err()
                {}
                assert!(
                    found.into_iter().eq(board.legal_moves().map(|at| (at, Some(of_move(at)))))
                );
            }
            board.play(at).unwrap();
        }
    }
    assert!(mistakes > 20);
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
