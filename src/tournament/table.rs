//! The whole table of a tournament: the standings, each entrant's lapses, and the teams.

use super::pairing::{Pairing, Reason};
use super::standings::Standing;
use super::state::Tournament;
use crate::model::Group;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub standings: Vec<Standing>,
    /// The lapses are indexed by `EntrantId`.
    lapses: Vec<Lapses>,
    /// The teams come best first. There are none unless several groups can join.
    pub teams: Vec<Team>,
}

/// The games that an entrant has lost for these reasons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lapses {
    pub timeouts: u32,
    pub illegal_moves: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub rank: u32,
    pub group: Group,
    /// The mean points of the group's entrants who have played.
    pub points: f64,
}

impl Table {
    pub fn lapses(&self, standing: &Standing) -> Lapses {
        self.lapses[usize::from(standing.entrant)]
    }
}

impl Pairing {
    /// Whether the pairing counts while the `unbegun` round waits for the end of a break. Of that
    /// round, only what an organizer has set counts.
    pub fn counts(&self, unbegun: Option<u32>) -> bool {
        unbegun.is_none_or(|round| self.round < round || self.was_played())
    }
}

impl Tournament {
    pub fn table(&self, unbegun: Option<u32>) -> Table {
        if let Some(round) = unbegun {
            let mut earlier = self.clone();
            earlier.pairings.retain(|it| it.counts(unbegun));
            earlier.head.round = earlier.pairings.last().map_or(0, |it| it.round.min(round));
            return earlier.table(None);
        }
        let mut lapses = vec![Lapses::default(); self.entrants.len()];
        for pairing in &self.pairings {
            for (side, id) in pairing.sides() {
                let own = &mut lapses[usize::from(id)];
                for game in pairing.games.iter().filter(|it| it.halves[side] == 0) {
                    own.timeouts += u32::from(game.reason == Reason::TimedOut);
                    own.illegal_moves += u32::from(game.reason == Reason::IllegalMoves);
                }
            }
        }
        let standings = self.standings();
        Table { teams: self.teams(&standings), standings, lapses }
    }

    fn teams(&self, standings: &[Standing]) -> Vec<Team> {
        if self.details().more_groups.is_empty() {
            return Vec::new();
        }
        // Only an entrant who has played has a rating.
        let players = standings.iter().filter(|it| it.rating.is_some());
        let players: Vec<_> = players.map(|it| (self.group_of(it.entrant), it.points)).collect();
        let mean = |group| {
            let members = players.iter().filter(|it| it.0 == Some(group));
            let (sum, count) =
                members.fold((0.0, 0.0), |(sum, n), it| (sum + it.1.as_f64(), n + 1.0));
            sum / f64::max(count, 1.0)
        };
        let means: Vec<f64> = self.groups().map(mean).collect();
        let team = |(group, &points): (&Group, &f64)| {
            let rank = 1 + means.iter().filter(|&&other| other > points).count() as u32;
            Team { rank, group: group.clone(), points }
        };
        let mut teams: Vec<Team> = self.groups().zip(&means).map(team).collect();
        teams.sort_by_key(|team| team.rank);
        teams
    }
}
