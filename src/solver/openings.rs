//! Positions from which neither side can force a win, for games between programs.

use super::position::Position;
use super::{book, levels};
use crate::games::{Game, GameKind};
use crate::jobs::LEVELS;
use crate::limits::TOURNAMENT_OPENINGS;
use crate::model::Verdict;
use std::collections::BTreeSet;

/// About one random position in ten is a draw.
const TRIES: usize = 30 * TOURNAMENT_OPENINGS;

/// Random drawn openings that are `moves` long. No two are the same moves in another order.
pub fn drawn(kind: GameKind, moves: u8, seed: u64) -> Vec<Vec<u8>> {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed), BTreeSet::new());
    let mut try_one = || {
        let mut game = Game::from_moves(kind, &[])?;
        for _ in 0..moves {
            game.replay(rng.choice(game.legal_moves())?).ok()?;
        }
        let mut placed: Vec<_> =
            game.moves().iter().enumerate().map(|(n, &at)| (n % 2, at)).collect();
        placed.sort_unstable();
        (seen.insert(placed) && is_drawn(&game)).then(|| game.moves().to_vec())
    };
    (0..TRIES).filter_map(|_| try_one()).take(TOURNAMENT_OPENINGS).collect()
}

fn is_drawn(game: &Game) -> bool {
    let verdict = match game {
        _ if game.outcome().is_some() => None,
        Game::ConnectFour(board) => book::verdict(&Position::of(board)),
        Game::TicTacToe(board) => levels::tic_tac_toe(board, *LEVELS.end(), 0).proven,
        Game::Dice(_) => None,
    };
    verdict == Some(Verdict::Draw)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::TOURNAMENT_OPENING_MOVES;

    #[test]
    fn one_disc_draws_only_beside_the_middle() {
        let mut openings = drawn(GameKind::ConnectFour, 1, 7);
        openings.sort();
        assert_eq!(openings, [[3], [5]]);
    }

    #[test]
    fn every_length_has_openings_in_both_board_games() {
        for moves in 1..=TOURNAMENT_OPENING_MOVES as u8 {
            assert!(!drawn(GameKind::ConnectFour, moves, 1).is_empty());
        }
        for moves in [4, TOURNAMENT_OPENING_MOVES as u8] {
            let openings = drawn(GameKind::TicTacToe, moves, 1);
            assert!(
                openings.len() > 10 && openings.iter().all(|it| it.len() == usize::from(moves))
            );
        }
    }
}
