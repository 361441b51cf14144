//! Seeded tournaments with withdrawals, and what must hold of each format.

mod formats;
mod swiss;
mod tables;

use super::*;
use crate::model::Name;
use fastrand::Rng;

fn tournament(format: Format, entrants: usize, draft: OptionsDraft) -> Tournament {
    let mut tournament =
        Tournament::new(1, Name::new("cup").unwrap(), draft.finish(format).unwrap());
    (0..entrants).for_each(|_| enter(&mut tournament));
    tournament
}

fn enter(tournament: &mut Tournament) {
    let name = Name::stored(&format!("P{}", tournament.entrants.len())).unwrap();
    tournament.entrants.push(Entrant::player(name));
}

fn played(halves: [u8; 2]) -> GameResult {
    GameResult { halves, reason: Reason::Played, number: None }
}

/// Adds the pairings with random results, of which a few are forfeits.
fn play(tournament: &mut Tournament, pairings: Vec<Pairing>, rng: &mut Rng) {
    for mut pairing in pairings {
        tournament.head.round = pairing.round;
        if rng.u8(..12) == 0 {
            pairing.forfeit([true, rng.u8(..4) == 0], Reason::NoShow, tournament.options());
        }
        while !pairing.is_complete(tournament.options()) {
            pairing.games.push(played([[2, 0], [0, 2], [1, 1]][rng.usize(..3)]));
        }
        tournament.pairings.push(pairing);
    }
}
