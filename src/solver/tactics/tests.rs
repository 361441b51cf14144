//! Checks tactics and the built-in puzzles against a plain search that knows only the rules.

use super::make_puzzles::shape;
use super::*;
use crate::games::GameKind::{self, ConnectFour, TicTacToe};
use crate::games::Outcome;
use crate::model::Puzzle;
use crate::solver::{Search, review};
use std::collections::BTreeSet;

fn game(kind: GameKind, moves: &str) -> Game {
    Game::from_moves(kind, &Vec::from_iter(moves.bytes().map(|digit| digit - b'0'))).unwrap()
}

fn after(game: &Game, moves: &[u8]) -> Game {
    let mut next = game.clone();
    moves.iter().for_each(|&at| _ = next.replay(at).unwrap());
    next
}

/// Whether the player to move can force a line within `depth` moves.
fn wins(game: &Game, depth: u8) -> bool {
    depth > 0 && game.legal_moves().iter().any(|&at| wins_with(game, at, depth))
}

fn wins_with(game: &Game, at: u8, depth: u8) -> bool {
    let next = after(game, &[at]);
    match next.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => {
            depth > 1 && next.legal_moves().iter().all(|&it| wins(&after(&next, &[it]), depth - 1))
        }
    }
}

fn quickest(game: &Game) -> Option<u8> {
    (1..=3).find(|&depth| wins(game, depth))
}

fn plain_lesson(game: &Game, at: u8) -> Option<(LessonKind, u8)> {
    let missed =
        quickest(game).filter(|&depth| !wins_with(game, at, if depth == 1 { 1 } else { 4 }));
    let is_avoidable =
        |&depth: &u8| game.legal_moves().iter().any(|&it| !wins(&after(game, &[it]), depth));
    let allowed = quickest(&after(game, &[at])).filter(is_avoidable);
    let both = [(LessonKind::MissedWin, missed), (LessonKind::AllowedWin, allowed)];
    both.into_iter().filter_map(|(kind, depth)| Some((kind, depth?))).min_by_key(|it| it.1)
}

/// Checks that `line` ends the game, with a winning line that holds `cells`.
fn check_ending(start: &Game, line: &[u8], cells: &LineCells) {
    let end = after(start, line);
    assert_eq!(end.outcome(), start.to_move().map(Outcome::Won));
    let is_winning = |&[row, column]: &[u8; 2]| match &end {
        Game::ConnectFour(board) => board.is_in_winning_line(column + 1, 6 - row),
        Game::TicTacToe(board) => board.is_in_winning_line(3 * row + column),
        Game::Dice(_) => false,
    };
    assert_eq!(cells.len(), if start.kind() == TicTacToe { 3 } else { 4 });
    assert!(cells.iter().all(is_winning), "{end:?} {cells:?}");
}

#[test]
fn lessons_are_those_of_a_plain_search() {
    let (mut rng, mut themes) = (fastrand::Rng::with_seed(1), BTreeSet::new());
    // Random moves from a puzzle on meet every theme, and boards that are nearly full.
    let late = Puzzle::all().filter(|it| it.moves().len() > 27).step_by(8).map(Puzzle::position);
    let early = vec![game(TicTacToe, ""); 20].into_iter().chain([game(ConnectFour, "4433")]);
    for mut position in late.chain(early) {
        while let Some(at) = rng.choice(position.legal_moves()) {
            let (found, next) = (lesson(&position, at), after(&position, &[at]));
            let summary = found.as_ref().map(|it| (it.kind, it.win.depth()));
            assert_eq!(summary, plain_lesson(&position, at), "{next:?}");
            if let Some(Lesson { kind, better, win }) = &found {
                let start = if *kind == LessonKind::MissedWin { &position } else { &next };
                check_ending(start, &win.line, &win.cells);
                for (played, left) in (0..).step_by(2).zip((1..=win.depth()).rev()) {
                    let now = after(start, &win.line[..played]);
                    assert!(wins_with(&now, win.line[played], left) && !wins(&now, left - 1));
                }
                assert!(match kind {
                    LessonKind::MissedWin => *better == win.line[0],
                    LessonKind::AllowedWin => !wins(&after(&position, &[*better]), win.depth()),
                });
                themes.insert(win.theme);
            }
            if next.outcome().is_some() || found.is_some() {
                assert_eq!(lessons(&next).pop(), Some(found));
            }
            position = next;
        }
    }
    assert_eq!(Vec::from_iter(themes), Theme::ALL);
}

#[test]
fn each_theme_names_its_pattern() {
    use LessonKind::{AllowedWin, MissedWin};
    for (kind, moves, expected) in [
        (ConnectFour, "4141413", (MissedWin, Theme::Four, 4, "4")),
        (ConnectFour, "414142", (AllowedWin, Theme::Block, 4, "4")),
        (ConnectFour, "112373724", (AllowedWin, Theme::Under, 5, "4")),
        (ConnectFour, "4433", (AllowedWin, Theme::OpenThree, 5, "562")),
        (TicTacToe, "0482", (AllowedWin, Theme::Fork, 7, "673")),
        (TicTacToe, "41", (AllowedWin, Theme::Attack, 8, "80256")),
    ] {
        let Lesson { kind, better, win } = lessons(&game(kind, moves)).pop().unwrap().unwrap();
        let line: String = win.line.iter().map(u8::to_string).collect();
        assert_eq!((kind, win.theme, better, line.as_str()), expected, "{moves}");
    }
}

#[test]
fn a_reason_is_the_win_that_a_move_starts_or_stops() {
    let why = |moves, at| reason(&game(ConnectFour, moves), at).map(|it| (it.goal, it.win.theme));
    assert_eq!(why("414141", 4), Some((Goal::Win, Theme::Four)));
    assert_eq!(why("4433", 2), Some((Goal::Win, Theme::OpenThree)));
    assert_eq!(why("41414", 4), Some((Goal::Defend, Theme::Block)));
    assert_eq!(why("443", 5), Some((Goal::Defend, Theme::OpenThree)));
    assert_eq!([why("443", 7), why("", 4), why("4", 8)], [None; 3]);
}

#[test]
fn a_wrong_move_is_shown_why_it_fails() {
    let failed = |loses, line: &[u8], cells: [[u8; 2]; 4], solutions: &[u8]| {
        let [line, solutions] = [line, solutions].map(|moves| moves.try_into().unwrap());
        Some(Ruling::Failed { loses, line, cells: cells.into(), solutions })
    };
    let column = [2, 3, 4, 5].map(|row| [row, 3]);
    assert_eq!(
        judge(&game(ConnectFour, "41414"), Goal::Defend, 1, 1),
        failed(true, &[4], column, &[4])
    );
    assert_eq!(
        judge(&game(ConnectFour, "414742"), Goal::Win, 1, 1),
        failed(false, &[4], column, &[4])
    );
    for (depth, at) in [(0, 4), (6, 4), (1, 0), (1, 8)] {
        assert_eq!(judge(&game(ConnectFour, "44"), Goal::Win, depth, at), None);
    }
}

#[test]
fn the_puzzles_are_many_and_varied_and_keep_their_numbers() {
    let of_connect_four = Puzzle::all().filter(|it| it.game() == ConnectFour);
    assert!(of_connect_four.clone().count() >= 3000);
    for theme in Theme::ALL {
        assert!(of_connect_four.clone().filter(|it| it.theme() == theme).count() >= 100);
    }
    assert!(of_connect_four.map(Puzzle::depth).collect::<BTreeSet<_>>().into_iter().eq(1..=5));
    let shapes: BTreeSet<_> = Puzzle::all().map(|it| shape(&it.position())).collect();
    assert_eq!(shapes.len(), Puzzle::all().len());
    assert!(Puzzle::all().all(|it| Puzzle::get(it.number()) == Some(it)));
    assert_eq!([0, shapes.len() as u32 + 1].map(Puzzle::get), [None; 2]);

    let file = include_bytes!("../../model/puzzle/set.bin");
    assert!(file.len() <= 64_000);
    // Stored results name puzzles by number, so those that have been released never change.
    let released = &file[..3250 * 18];
    assert_eq!(siphasher::sip::SipHasher13::new().hash(released), 5_969_348_227_917_663_815);
}

/// Proves a puzzle with the exact search, which shares no code with `Board`'s.
fn prove(puzzle: Puzzle, search: &mut Search) {
    let (mut position, goal, depth) = (puzzle.position(), puzzle.goal(), puzzle.depth());
    let mut wins_with = |game: &Game, at, depth: u8| match game {
        Game::ConnectFour(board) => {
            let before = crate::solver::Position::of(board);
            let next = before.child(usize::from(at - 1)).unwrap();
            let score = before.win_in(2 * i32::from(depth) - 1).max(1);
            !search.reaches(&next, 1 - score, &mut next.bounds()).unwrap()
        }
        Game::TicTacToe(_) | Game::Dice(_) => wins_with(game, at, depth),
    };
    let mut winners = |game: &Game, depth| -> Vec<u8> {
        game.legal_moves()
            .into_iter()
            .filter(|&at| depth > 0 && wins_with(game, at, depth))
            .collect()
    };
    let (legal, solutions) = (position.legal_moves(), Vec::from_iter(puzzle.solutions()));
    assert!(!solutions.is_empty() && 2 * solutions.len() <= legal.len(), "{puzzle:?}");
    if goal == Goal::Defend {
        for at in legal {
            let holds = winners(&after(&position, &[at]), depth).is_empty();
            assert_eq!(holds, solutions.contains(&at), "{puzzle:?}");
            match judge(&position, goal, depth, at).unwrap() {
                Ruling::Failed { loses: true, line, cells, .. } if !holds => {
                    check_ending(&after(&position, &[at]), &line, &cells);
                }
                Ruling::Solved { .. } => assert!(holds, "{puzzle:?}"),
                Ruling::Failed { .. } | Ruling::Continues { .. } => panic!("{puzzle:?}"),
            }
        }
        return assert!(solutions.iter().all(|&at| review::holds(&position, at, search)));
    }
    assert_eq!(winners(&position, depth), solutions, "{puzzle:?}");
    for left in (1..=depth).rev() {
        assert!(winners(&position, left - 1).is_empty(), "{puzzle:?} has a quicker win");
        let at = winners(&position, left).pop().unwrap();
        match judge(&position, goal, left, at).unwrap() {
            Ruling::Continues { reply } => position = after(&position, &[at, reply]),
            Ruling::Solved { cells } => check_ending(&position, &[at], &cells),
            ruling @ Ruling::Failed { .. } => panic!("{puzzle:?} {ruling:?}"),
        }
    }
}

#[test]
fn every_puzzle_is_proven_and_can_be_played_to_its_end() {
    let search = &mut Search::new(16 << 20).unwrap();
    Puzzle::all().for_each(|puzzle| prove(puzzle, search));
}
