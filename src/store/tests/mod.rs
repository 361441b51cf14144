mod files;
mod jobs;

use super::*;
use crate::games::{GameKind, Outcome};
use crate::jobs::*;
use crate::model::*;
use std::fs;
use tempfile::TempDir;

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/store-v1.db");

struct Club {
    store: Store,
    folder: TempDir,
    nonce: Nonce,
}

impl Club {
    fn new() -> Club {
        let folder = tempfile::tempdir().unwrap();
        Club { store: Store::new(folder.path()), folder, nonce: u64::MAX / 2 }
    }

    fn from_file(bytes: &[u8]) -> Club {
        let club = Club::new();
        fs::write(&club.store.path, bytes).unwrap();
        club
    }

    fn ask(&mut self, job: StoreJob) -> StoreReply {
        self.store.run(&[job]).remove(0)
    }

    fn close(&mut self) {
        self.store.connection = None;
    }

    fn sql(&mut self, statements: &str) {
        self.ask(StoreJob::Roster);
        self.store.connection.as_ref().unwrap().execute_batch(statements).unwrap();
    }

    fn creation(&mut self, who: &str) -> StoreJob {
        self.nonce += 1;
        StoreJob::CreateAccount { nonce: self.nonce, name: name(who), hash: Secret("hash".into()) }
    }

    fn register(&mut self, who: &str) -> RecordedSeat {
        let job = self.creation(who);
        let StoreReply::Created(id) = self.ask(job) else { panic!("{who} was not registered") };
        RecordedSeat { account: Some(id), ..guest(who) }
    }

    fn saving(&mut self, record: &GameRecord) -> StoreJob {
        self.nonce += 1;
        StoreJob::SaveGame { nonce: self.nonce, record: record.clone() }
    }

    fn save(&mut self, record: &GameRecord) -> (GameNumber, Vec<RatingChange>) {
        let job = self.saving(record);
        match self.ask(job) {
            StoreReply::Saved { number, ratings } => (number, ratings),
            other => panic!("{other:?}"),
        }
    }

    fn history(&mut self, who: &str) -> History {
        match self.ask(StoreJob::History { name: name(who) }) {
            StoreReply::History(history) => history,
            other => panic!("{other:?}"),
        }
    }

    /// Rows such as `Ann 1662 1/0/0`.
    fn ladder(&mut self, game: GameKind) -> Vec<String> {
        let StoreReply::Ladder(rows) = self.ask(StoreJob::Ladder { game }) else { panic!() };
        let row = |Standing { name, rating, score: Score { wins, losses, draws }, .. }| {
            let rating = rating.map_or("-".into(), |rating: i32| rating.to_string());
            format!("{name} {rating} {wins}/{losses}/{draws}")
        };
        rows.into_iter().map(row).collect()
    }

    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn guest(who: &str) -> RecordedSeat {
    RecordedSeat { name: name(who), account: None, left: false }
}

fn win(winner: &RecordedSeat, loser: &RecordedSeat) -> GameRecord {
    GameRecord {
        game: GameKind::ConnectFour,
        seats: vec![winner.clone(), loser.clone()],
        setup: Vec::new(),
        moves: vec![7, 1, 7, 1, 7, 1, 7],
        outcome: Outcome::Won(0),
        ending: Ending::Played,
        ended_unix_seconds: 1_790_000_000,
    }
}
