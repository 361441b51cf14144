mod automatic;
mod backups;
mod checkpoints;
mod faults;
mod jobs;
mod learning;
mod logins;
mod migration;
mod opening;
mod plans;
mod privacy;
mod ratings;
mod reviews;

use super::*;
use crate::games::{GameKind, Outcome};
use crate::jobs::*;
use crate::model::*;
use rusqlite::Connection;
use std::fs;
use std::os::unix::fs::MetadataExt;
use tempfile::TempDir;

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/store-v1.db");
const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/store-v2.db");
const PAGE_BYTES: usize = 4096;

struct Club {
    store: Store,
    folder: TempDir,
    nonce: Nonce,
}

impl Club {
    fn new() -> Club {
        let mut club = Club::unstarted();
        club.start();
        club
    }

    fn unstarted() -> Club {
        let folder = tempfile::tempdir().unwrap();
        Club { store: Store::open(folder.path()), folder, nonce: u64::MAX / 2 }
    }

    fn from_file(bytes: &[u8]) -> Club {
        let club = Club::unstarted();
        fs::write(&club.store.path, bytes).unwrap();
        club
    }

    #[track_caller]
    fn start(&mut self) {
        let reply = self.ask(Job::Roster);
        assert!(matches!(reply, StoreReply::Roster { .. }), "{reply:?}");
    }

    fn ask(&mut self, job: Job) -> StoreReply {
        self.store.run(&[job]).remove(0)
    }

    /// Closes the database as an ending worker does. The next job opens it as a new worker would.
    fn close(&mut self) {
        self.store.tidy();
        self.store.database = None;
    }

    fn db(&self) -> &Connection {
        &self.store.database.as_ref().unwrap().connection
    }

    fn sql(&mut self, statements: &str) {
        self.db().execute_batch(statements).unwrap();
    }

    /// A server started on a copy of the folder as it is, which is what a crash leaves.
    fn after_a_crash(&self) -> Club {
        let mut copy = Club::unstarted();
        for file in self.files() {
            fs::copy(self.path(&file), copy.path(&file)).unwrap();
        }
        copy.start();
        copy
    }

    fn has(&mut self, who: &str) -> bool {
        match self.ask(Job::Account { name: name(who) }) {
            StoreReply::Account(_) => true,
            StoreReply::NotFound => false,
            other => panic!("{other:?}"),
        }
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn creation(&mut self, who: &str) -> Job {
        self.nonce += 1;
        Job::CreateAccount { nonce: self.nonce, name: name(who), hash: Secret("hash".into()) }
    }

    fn register(&mut self, who: &str) -> RecordedSeat {
        let job = self.creation(who);
        let StoreReply::Created(id) = self.ask(job) else { panic!("{who} was not registered") };
        RecordedSeat { account: Some(id), ..guest(who) }
    }

    fn saving(&mut self, record: &GameRecord) -> Job {
        self.nonce += 1;
        Job::SaveGame { nonce: self.nonce, record: record.clone() }
    }

    fn save(&mut self, record: &GameRecord) -> (GameNumber, Vec<RatingChange>) {
        let job = self.saving(record);
        match self.ask(job) {
            StoreReply::Saved { number, ratings } => (number, ratings),
            other => panic!("{other:?}"),
        }
    }

    fn history(&mut self, who: &str) -> History {
        self.history_page(who, 1)
    }

    fn history_page(&mut self, who: &str, page: u32) -> History {
        match self.ask(Job::History { name: name(who), page }) {
            StoreReply::History(history) => history,
            other => panic!("{other:?}"),
        }
    }

    fn ladder_page(&mut self, game: GameKind, page: u32, asker: Option<AccountId>) -> Ladder {
        match self.ask(Job::Ladder { game, page, asker }) {
            StoreReply::Ladder(ladder) => ladder,
            other => panic!("{other:?}"),
        }
    }

    /// Rows such as `Ann 1662? 2/0/0 1/0/0`: all games, and then the rated ones.
    fn ladder(&mut self, game: GameKind) -> Vec<String> {
        let row = |Standing { name, rating, provisional, score, rated, .. }| {
            let rating = rating.map_or("-".into(), |rating: i32| rating.to_string());
            let [score, rated] =
                [score, rated].map(|it| format!("{}/{}/{}", it.wins, it.losses, it.draws));
            format!("{name} {rating}{} {score} {rated}", if provisional { "?" } else { "" })
        };
        self.ladder_page(game, 1, None).rows.into_iter().map(row).collect()
    }

    /// Lists the data folder, apart from the folder of automatic backups.
    fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name != "backups");
        names.sort();
        names
    }
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn guest(who: &str) -> RecordedSeat {
    RecordedSeat::guest(name(who))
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
        terms: Default::default(),
    }
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

/// The fixture as `statements` leave it, still of version 1.
fn altered(statements: &str) -> Vec<u8> {
    let club = Club::from_file(VERSION_1);
    Connection::open(&club.store.path).unwrap().execute_batch(statements).unwrap();
    fs::read(&club.store.path).unwrap()
}

fn with_page_spoilt(bytes: &[u8], page: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[page * PAGE_BYTES..][..PAGE_BYTES].fill(0x55);
    bytes
}

/// Files that must be refused, each with the words that say why.
fn unusable_files() -> Vec<(Vec<u8>, &'static str)> {
    let mut files = vec![
        (Vec::new(), "damaged"),
        (b"a shopping list\n".repeat(500), "not a Parlor database"),
        (altered("PRAGMA application_id = 0"), "not a Parlor database"),
        (altered("PRAGMA user_version = 0"), "damaged"),
        (altered("PRAGMA user_version = 9999"), "newer Parlor: its schema version is 9999"),
        (altered("DROP TABLE seats"), "damaged"),
        (VERSION_1[..VERSION_1.len() / 2].to_vec(), "damaged"),
    ];
    let pages = 0..VERSION_1.len() / PAGE_BYTES;
    files.extend(pages.map(|page| (with_page_spoilt(VERSION_1, page), "damaged")));
    files
}

#[track_caller]
fn assert_refused(club: &mut Club, cause: &str) {
    let reply = club.ask(Job::Roster);
    let StoreReply::Unavailable(reason) = &reply else { panic!("{reply:?}, not {cause}") };
    assert!(
        reason.contains(club.store.path.to_str().unwrap()) && reason.contains(cause),
        "{reason}"
    );
    let write = club.creation("Zed");
    assert!(matches!(club.ask(write), StoreReply::Unavailable(_)));
    club.close();
}

#[track_caller]
fn assert_holds_the_fixture(club: &mut Club) {
    let names = ["Ann", "Jürgen"].map(|who| name(who).key()).into();
    let bans = vec![Ban::Address(Address::parse("203.0.113.9").unwrap()), Ban::Name(name("Eve"))];
    assert_eq!(club.ask(Job::Roster), StoreReply::Roster { names, bans });
    assert_eq!(
        club.ladder(GameKind::ConnectFour),
        ["Ann 1662? 1/0/0 1/0/0", "Jürgen 1338? 0/1/0 0/1/0"]
    );
    assert_eq!(club.ladder(GameKind::TicTacToe), ["Ann - 0/0/1 0/0/0"]);
    assert_eq!(club.ladder(GameKind::Dice), ["Ann - 1/0/0 0/0/0", "Jürgen - 0/1/0 0/0/0"]);
    let StoreReply::Account(ann) = club.ask(Job::Account { name: name("ann") }) else { panic!() };
    assert!(ann.hash.0.starts_with("$argon2id$") && ann.hash.0.ends_with("v23paQkS20"));
    let games = club.history("Ann").games;
    assert_eq!(games.len(), 3);
    for (number, _) in games {
        let StoreReply::Replay(record) = club.ask(Job::Replay { number }) else { panic!() };
        let start = crate::games::Game::from_setup(record.game, record.seats.len(), &record.setup);
        let mut game = start.unwrap();
        record.moves.iter().for_each(|&stored| assert!(game.replay(stored).is_ok()));
        assert_eq!(game.outcome(), Some(record.outcome), "game {number}");
    }
}
