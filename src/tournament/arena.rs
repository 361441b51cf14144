//! The arena format: for a set time, whoever is free is paired again.

use super::pairing::{EntrantId, Pairing, Points};
use super::state::Tournament;

#[derive(Clone, Copy, Default)]
struct Record {
    points: Points,
    /// The place of the latest pairing in the list.
    latest: Option<usize>,
    round: u32,
    opponent: Option<EntrantId>,
}

/// Pairs the free entrants. Whoever has waited longest gets the nearest in score. Nobody meets the
/// same opponent twice running, unless only those two are `present`, free or not.
pub fn pair(tournament: &Tournament, mut free: Vec<EntrantId>, present: usize) -> Vec<Pairing> {
    if free.len() < 2 {
        return Vec::new();
    }
    let mut records = vec![Record::default(); tournament.entrants.len()];
    for (index, pairing) in tournament.pairings.iter().enumerate() {
        for (side, id) in pairing.sides() {
            let record = &mut records[usize::from(id)];
            let (points, opponent) =
                (record.points + pairing.points(side), pairing.opponent_of(id));
            *record = Record { points, latest: Some(index), round: pairing.round, opponent };
        }
    }
    let (of, leads) = (|id: EntrantId| records[usize::from(id)], tournament.first_move_leads());
    free.sort_by_key(|&id| of(id).latest);
    let (mut rest, mut pairings) = (free, Vec::new());
    while !rest.is_empty() {
        let one = rest.remove(0);
        let have_just_met =
            |other| of(one).opponent == Some(other) || of(other).opponent == Some(one);
        let nearest = (0..rest.len())
            .filter(|&at| present == 2 || !have_just_met(rest[at]))
            .min_by_key(|&at| of(one).points.halves().abs_diff(of(rest[at]).points.halves()));
        if let Some(other) = nearest.map(|at| rest.remove(at)) {
            let mut both = [one, other];
            both.sort_by_key(|&id| leads[usize::from(id)]);
            pairings.push(Pairing::new(of(one).round.max(of(other).round) + 1, both));
        }
    }
    pairings
}
