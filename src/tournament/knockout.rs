//! The knockout format: whoever loses a pairing is out.

use super::pairing::{EntrantId, Pairing};
use super::state::Tournament;
use std::cmp::Reverse;

/// Pairs the next round in the order of the bracket, where the winners of two neighbouring pairings
/// meet. There are no pairings after the final.
pub fn next_round(tournament: &Tournament) -> Vec<Pairing> {
    let (round, leads) = (tournament.head.round, tournament.first_move_leads());
    let places: Vec<Option<EntrantId>> = if round == 0 {
        let seeded = tournament.seeded();
        bracket(seeded.len()).into_iter().map(|seed| seeded.get(seed).copied()).collect()
    } else {
        let last = tournament.pairings.iter().filter(|it| it.round == round);
        last.map(|pairing| winner(tournament, pairing)).collect()
    };
    let pair = |places: &[Option<EntrantId>; 2]| match *places {
        [Some(one), Some(other)] => {
            // A tie goes to the better seed, so the first move goes to the other.
            let mut both = [one, other];
            both.sort_by_key(|&id| (leads[usize::from(id)], Reverse(tournament.seed(id))));
            Some(Pairing::new(round + 1, both))
        }
        [one, other] => Some(Pairing::bye(round + 1, one.or(other)?, tournament.options())),
    };
    places.as_chunks().0.iter().filter_map(pair).collect()
}

/// The entrant who goes on from a complete pairing. The better seed does if the extra games leave a
/// tie, or if both are gone, as the bracket needs somebody. A deserted final has no winner.
pub fn winner(tournament: &Tournament, pairing: &Pairing) -> Option<EntrantId> {
    if is_deserted(pairing) && pairing.round == tournament.head.rounds {
        return None;
    }
    let best = pairing
        .sides()
        .max_by_key(|&(side, id)| (pairing.points(side), Reverse(tournament.seed(id))));
    best.filter(|_| pairing.is_complete(tournament.options())).map(|(_, id)| id)
}

/// Whether both entrants have forfeited, with neither ahead.
pub fn is_deserted(pairing: &Pairing) -> bool {
    pairing.are_both_gone() && pairing.points(0) == pairing.points(1)
}

/// The seeds from top to bottom, counted from 0, placed so that the best meet last. Seeds beyond
/// the number of entrants stand for byes, which fall to the best.
fn bracket(entrants: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < entrants {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}
