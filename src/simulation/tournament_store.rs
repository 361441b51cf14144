//! The fake store's tournament tables.

use crate::jobs::{StoreReply, StoredTournaments, TournamentJob, TournamentReply};
use crate::limits::PAIRINGS_READ_AT_ONCE;
use crate::model::{Ending, GameNumber, GameRecord, Listing, TournamentId};
use crate::tournament::{Entrant, EntrantId, GameResult, Head, Pairing, PairingId, Rows};
use crate::tournament::{Extras, State, Stored, Summary, Tournament};
use std::collections::BTreeMap;

/// Holds each row together with the revision that wrote it.
#[derive(Default)]
pub struct TournamentStore {
    heads: BTreeMap<TournamentId, (u32, Head)>,
    entrants: BTreeMap<(TournamentId, EntrantId), (u32, Entrant)>,
    pairings: BTreeMap<(TournamentId, PairingId), (u32, Pairing)>,
    results: BTreeMap<(TournamentId, PairingId, u8), GameResult>,
    extras: BTreeMap<TournamentId, Extras>,
}

fn upsert<K: Ord, V>(table: &mut BTreeMap<K, (u32, V)>, key: K, revision: u32, row: V) -> bool {
    let is_newer = table.get(&key).is_none_or(|(known, _)| *known <= revision);
    table.extend(is_newer.then_some((key, (revision, row))));
    is_newer
}

impl TournamentStore {
    pub fn answer(&mut self, job: TournamentJob) -> StoreReply {
        match job {
            TournamentJob::Save(rows) => self.save((*rows).into()),
            TournamentJob::SaveRows(stored) => self.save(*stored),
            TournamentJob::Part { tournament, from } => {
                let Some(whole) = self.find(tournament) else { return StoreReply::NotFound };
                let end = (from + PAIRINGS_READ_AT_ONCE).min(whole.pairings.len() as u32);
                let rows = whole.rows(whole.entrant_ids().filter(|_| from == 0), from..end);
                return StoreReply::Tournament(TournamentReply::Part(
                    from,
                    whole.with_extras(rows).into(),
                ));
            }
            TournamentJob::Rank { tournament, unbegun } => {
                let Some(whole) = self.find(tournament) else { return StoreReply::NotFound };
                return StoreReply::Tournament(TournamentReply::Ranked(whole.table(unbegun)));
            }
            TournamentJob::PointsOf { .. } => {
                return StoreReply::Tournament(TournamentReply::PointsOf(Vec::new()));
            }
            TournamentJob::Delete(id) => {
                self.heads.remove(&id);
                self.entrants.retain(|key, _| key.0 != id);
                self.pairings.retain(|key, _| key.0 != id);
                self.results.retain(|key, _| key.0 != id);
            }
            TournamentJob::All => {
                return StoreReply::Tournament(TournamentReply::All(self.at_start()));
            }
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

    fn at_start(&self) -> StoredTournaments {
        let mut stored = StoredTournaments::default();
        for it in self.all() {
            if it.head.state == State::Finished {
                let (entrants, pairings) = (it.standings().len() as u32, it.pairings.len() as u32);
                stored.finished.push(Summary {
                    tournament: it.with_extras(it.rows([], [])),
                    entrants,
                    pairings,
                });
            } else {
                stored.unfinished.push(it.with_extras(it.all_rows()));
            }
        }
        stored
    }

    pub fn find(&self, id: TournamentId) -> Option<Tournament> {
        self.all().into_iter().find(|it| it.head.id == id)
    }

    pub fn all(&self) -> Vec<Tournament> {
        let rows = |(&id, (_, head)): (&TournamentId, &(u32, Head))| {
            let entrants = self.entrants.range((id, 0)..(id + 1, 0));
            let pairings =
                self.pairings.range((id, 0)..(id + 1, 0)).map(|(&(_, at), (_, pairing))| {
                    let games =
                        self.results.range((id, at, 0)..(id, at + 1, 0)).map(|(_, game)| *game);
                    (at, Pairing { games: games.collect(), ..pairing.clone() })
                });
            let entrants = entrants.map(|(&(_, at), (_, entrant))| (at, entrant.clone()));
            let rows = Rows {
                head: head.clone(),
                entrants: entrants.collect(),
                pairings: pairings.collect(),
            };
            Tournament::from_stored(Stored { rows, extras: self.extras[&id].clone() })
        };
        self.heads.iter().map(rows).collect()
    }

    fn save(&mut self, Stored { rows: Rows { head, entrants, pairings }, mut extras }: Stored) {
        let (id, revision, kept) =
            (head.id, head.revision, self.extras.entry(head.id).or_default());
        if head.finish.is_some() && extras.details.break_millis > 0 {
            self.pairings.retain(|key, (_, it)| key.0 != id || it.round <= head.round);
        }
        if upsert(&mut self.heads, id, revision, head) {
            kept.details = extras.details;
        }
        for (at, entrant) in entrants {
            if upsert(&mut self.entrants, (id, at), revision, entrant) {
                kept.places.remove(&at);
                kept.places.extend(extras.places.remove_entry(&at));
            }
        }
        for (at, pairing) in pairings {
            if upsert(&mut self.pairings, (id, at), revision, pairing.clone()) {
                kept.adjourned.remove(&at);
                kept.adjourned.extend(extras.adjourned.remove_entry(&at));
                for (index, game) in (0..).zip(pairing.games) {
                    let number = self.results.get(&(id, at, index)).and_then(|it| it.number);
                    self.results.insert((id, at, index), GameResult { number, ..game });
                }
            }
        }
    }
}
