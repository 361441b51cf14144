//! The fake store's tournament tables.

use crate::jobs::{StoreReply, TournamentJob, TournamentReply};
use crate::model::{Ending, GameNumber, GameRecord, Listing, TournamentId};
use crate::tournament::{Entrant, EntrantId, GameResult, Head, Pairing, PairingId, Rows};
use std::collections::BTreeMap;

/// Holds each row together with the revision that wrote it.
#[derive(Default)]
pub struct TournamentStore {
    heads: BTreeMap<TournamentId, (u32, Head)>,
    entrants: BTreeMap<(TournamentId, EntrantId), (u32, Entrant)>,
    pairings: BTreeMap<(TournamentId, PairingId), (u32, Pairing)>,
    results: BTreeMap<(TournamentId, PairingId, u8), GameResult>,
}

fn upsert<K: Ord, V>(table: &mut BTreeMap<K, (u32, V)>, key: K, revision: u32, row: V) -> bool {
    let is_newer = table.get(&key).is_none_or(|(known, _)| *known <= revision);
    table.extend(is_newer.then_some((key, (revision, row))));
    is_newer
}

impl TournamentStore {
    pub fn answer(&mut self, job: TournamentJob) -> StoreReply {
        match job {
            TournamentJob::Save(rows) => self.save(*rows),
            TournamentJob::Delete(id) => {
                self.heads.remove(&id);
                self.entrants.retain(|key, _| key.0 != id);
                self.pairings.retain(|key, _| key.0 != id);
                self.results.retain(|key, _| key.0 != id);
            }
            TournamentJob::All => return StoreReply::Tournament(TournamentReply::All(self.all())),
            TournamentJob::Seeding { names, .. } => {
                return StoreReply::Tournament(TournamentReply::Seeding(vec![None; names.len()]));
            }
            TournamentJob::Games { .. } => {
                return StoreReply::Tournament(TournamentReply::Games(Listing::default()));
            }
        }
        StoreReply::Done
    }

    pub fn note_game(&mut self, number: GameNumber, record: &GameRecord) {
        let Some(game) =
            record.terms.tournament.as_ref().filter(|_| record.ending != Ending::Abandoned)
        else {
            return;
        };
        let result = self.results.entry((game.tournament, game.pairing, game.index));
        let result = result.or_insert(GameResult::of(game, record.outcome, record.ending));
        assert_eq!(result.number.replace(number), None, "a game has been played twice");
    }

    pub fn all(&self) -> Vec<Rows> {
        let rows = |(&id, (_, head)): (&TournamentId, &(u32, Head))| {
            let entrants = self.entrants.range((id, 0)..(id + 1, 0));
            let pairings =
                self.pairings.range((id, 0)..(id + 1, 0)).map(|(&(_, at), (_, pairing))| {
                    let games =
                        self.results.range((id, at, 0)..(id, at + 1, 0)).map(|(_, game)| *game);
                    (at, Pairing { games: games.collect(), ..pairing.clone() })
                });
            let entrants = entrants.map(|(&(_, at), (_, entrant))| (at, entrant.clone()));
            Rows { head: head.clone(), entrants: entrants.collect(), pairings: pairings.collect() }
        };
        self.heads.iter().map(rows).collect()
    }

    fn save(&mut self, Rows { head, entrants, pairings }: Rows) {
        let (id, revision) = (head.id, head.revision);
        upsert(&mut self.heads, id, revision, head);
        for (at, entrant) in entrants {
            upsert(&mut self.entrants, (id, at), revision, entrant);
        }
        for (at, pairing) in pairings {
            if upsert(&mut self.pairings, (id, at), revision, pairing.clone()) {
                for (index, game) in (0..).zip(pairing.games) {
                    let number = self.results.get(&(id, at, index)).and_then(|it| it.number);
                    self.results.insert((id, at, index), GameResult { number, ..game });
                }
            }
        }
    }
}
