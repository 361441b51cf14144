//! Points, tie-breaks and ranks.
//!
//! In a Swiss, a round that was not played counts as in article 16 of FIDE's tie-break regulations
//! of March 2026. For the entrant it is a game against somebody with the same score, but at most
//! the scheduled opponent's, or else half of all points. For their opponents, a round missed after
//! the last that they were there for counts as drawn.

use super::knockout;
use super::options::Format;
use super::pairing::{EntrantId, Pairing, Points};
use super::ratings::{self, Rating};
use super::state::Tournament;
use crate::model::{Score, with_ids};
use std::cmp::Reverse;

with_ids! {
    pub enum TieBreak {
        /// The sum of the opponents' points.
        Buchholz = "buchholz",
        /// The sum of each opponent's points times the points taken from that opponent.
        SonnebornBerger = "sonneborn_berger",
    }
}

impl TieBreak {
    /// The tie-breaks that a format uses, in their order.
    pub fn of(format: Format) -> &'static [TieBreak] {
        match format {
            Format::Swiss => &TieBreak::ALL,
            Format::RoundRobin | Format::Arena => &[TieBreak::SonnebornBerger],
            Format::Knockout => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Standing {
    pub entrant: EntrantId,
    /// The rank, counted from 1. Entrants whom no tie-break tells apart share a rank.
    pub rank: u32,
    pub points: Points,
    pub score: Score,
    pub buchholz: Points,
    pub sonneborn_berger: Points,
    /// The rating is `None` before the first game that was played.
    pub rating: Option<Rating>,
}

impl Standing {
    pub fn tie_break(&self, which: TieBreak) -> Points {
        match which {
            TieBreak::Buchholz => self.buchholz,
            TieBreak::SonnebornBerger => self.sonneborn_berger,
        }
    }
}

/// The rounds in which an entrant was paired.
#[derive(Clone, Copy, Default)]
struct Rounds {
    count: u32,
    /// The last round that the entrant was present for, and their number of pairings up to it.
    last_present: (u32, u32),
    /// In a knockout, the furthest round that the entrant has reached.
    reached: u32,
    /// The furthest round reached by games alone, which is all that an entrant who forfeits keeps.
    earned: u32,
}

impl Tournament {
    /// The standings, best first. An entrant who has withdrawn before any pairing is left out.
    pub fn standings(&self) -> Vec<Standing> {
        let (mut standings, ratings) = (self.ranking(), ratings::estimate(self));
        standings.iter_mut().for_each(|it| it.rating = ratings[usize::from(it.entrant)]);
        standings
    }

    /// The standings without their ratings.
    pub(super) fn ranking(&self) -> Vec<Standing> {
        let new = |entrant| Standing { entrant, ..Standing::default() };
        let mut all: Vec<Standing> = self.entrant_ids().map(new).collect();
        let mut rounds = vec![Rounds::default(); all.len()];
        let left_early = self.left_early();
        let counts = |it: &Pairing| it.sides().all(|(_, id)| !left_early[usize::from(id)]);
        for pairing in &self.pairings {
            for (side, id) in pairing.sides() {
                if counts(pairing) {
                    count_games(&mut all[usize::from(id)], pairing, side);
                }
                self.count_round(&mut rounds[usize::from(id)], pairing, (side, id));
            }
        }
        self.add_tie_breaks(&mut all, &rounds, counts);

        let (format, of) = (self.options().format, |it: &Standing| rounds[usize::from(it.entrant)]);
        all.retain(|it| self.entrant(it.entrant).is_active() || of(it).count > 0);
        let merit = |it: &Standing| match format {
            Format::Swiss => (0, it.points, it.buchholz, it.sonneborn_berger),
            Format::RoundRobin | Format::Arena => {
                (0, it.points, Points::default(), it.sonneborn_berger)
            }
            Format::Knockout => (of(it).reached, <_>::default(), <_>::default(), <_>::default()),
        };
        all.sort_unstable_by_key(|it| (Reverse(merit(it)), self.seed(it.entrant)));
        for at in 0..all.len() {
            let is_tied = at > 0 && merit(&all[at - 1]) == merit(&all[at]);
            all[at].rank = if is_tied { all[at - 1].rank } else { at as u32 + 1 };
        }
        all
    }

    /// Whether the entrant, who has these pairings, has left a round robin with under half their
    /// games played. A match of two has nobody else to whom that would be unfair.
    pub fn has_left_early<'a>(
        &self,
        id: EntrantId,
        own: impl Iterator<Item = &'a Pairing>,
    ) -> bool {
        let applies = self.options().format == Format::RoundRobin && self.pairings.len() > 1;
        let shortfall = |pairing: &Pairing| {
            let played = pairing.games.iter().filter(|it| it.reason.is_played()).count();
            i32::from(self.options().games) - 2 * played as i32
        };
        applies && !self.entrant(id).is_active() && own.map(shortfall).sum::<i32>() > 0
    }

    fn left_early(&self) -> Vec<bool> {
        let own = |id| self.pairings.iter().filter(move |it| it.side_of(id).is_some());
        self.entrant_ids().map(|id| self.has_left_early(id, own(id))).collect()
    }

    fn count_round(&self, rounds: &mut Rounds, pairing: &Pairing, (side, id): (usize, EntrantId)) {
        rounds.count += 1;
        let is_forfeit =
            pairing.games.iter().all(|it| !it.reason.is_played() && it.halves[side] == 0);
        if pairing.games.is_empty() || !is_forfeit {
            rounds.last_present = (pairing.round, rounds.count);
        }
        if self.options().format == Format::Knockout {
            let has_won =
                knockout::winner(self, pairing) == Some(id) && !knockout::is_deserted(pairing);
            rounds.reached = pairing.round + u32::from(has_won);
            match pairing.second.is_some() && !pairing.games.is_empty() {
                true if is_forfeit => rounds.reached = rounds.earned.max(1),
                true => rounds.earned = rounds.reached,
                false => {}
            }
        }
    }

    fn add_tie_breaks(
        &self,
        all: &mut [Standing],
        rounds: &[Rounds],
        counts: impl Fn(&Pairing) -> bool,
    ) {
        let is_swiss = self.options().format == Format::Swiss;
        let held = if is_swiss { self.head.round } else { 0 };
        let all_drawn = Points::from_halves(held * u32::from(self.options().games));
        let for_opponents = |(standing, rounds): (&Standing, &Rounds)| {
            let (last, paired_until_then) = rounds.last_present;
            let missed = held.saturating_sub(last + rounds.count - paired_until_then);
            standing.points + Points::from_halves(missed * u32::from(self.options().games))
        };
        let adjusted: Vec<Points> = all.iter().zip(rounds).map(for_opponents).collect();
        for pairing in self.pairings.iter().filter(|it| !it.games.is_empty() && counts(it)) {
            for (side, id) in pairing.sides() {
                let standing = &mut all[usize::from(id)];
                let strength = match pairing.opponent_of(id) {
                    Some(other) if !is_swiss || pairing.was_played() => {
                        adjusted[usize::from(other)]
                    }
                    Some(other) => standing.points.min(adjusted[usize::from(other)]),
                    None if is_swiss => standing.points.min(all_drawn),
                    None => continue,
                };
                standing.buchholz = standing.buchholz + strength;
                standing.sonneborn_berger =
                    standing.sonneborn_berger + strength.times(pairing.points(side));
            }
        }
        for (standing, rounds) in all.iter_mut().zip(rounds) {
            let missed = Points::from_halves(2 * held.saturating_sub(rounds.count));
            standing.buchholz = standing.buchholz + standing.points.min(all_drawn).times(missed);
        }
    }
}

fn count_games(standing: &mut Standing, pairing: &Pairing, side: usize) {
    standing.points = standing.points + pairing.points(side);
    for game in &pairing.games {
        match game.halves[side] {
            2 => standing.score.wins += 1,
            1 => standing.score.draws += 1,
            _ => standing.score.losses += u32::from(pairing.second.is_some()),
        }
    }
}
