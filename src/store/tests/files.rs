//! The file's life: creation, damage, migration, backup and restore.

use super::*;
use crate::limits::STORE_CHECKED_BYTES;
use crate::model::Address;
use std::os::unix::fs::{MetadataExt, chown};

const PAGE_BYTES: usize = 4096;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

/// The fixture as made by `statements`.
fn altered(statements: &str) -> Vec<u8> {
    let mut club = Club::from_file(VERSION_1);
    club.sql(statements);
    club.close();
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
    let reply = club.ask(StoreJob::Roster);
    let StoreReply::Rejected(reason) = &reply else { panic!("{reply:?}, not {cause}") };
    assert!(
        reason.contains(club.store.path.to_str().unwrap()) && reason.contains(cause),
        "{reason}"
    );
    let write = club.creation("Zed");
    assert_eq!(club.ask(write), StoreReply::Unavailable(reason.clone()));
    club.close();
}

#[track_caller]
fn assert_holds_the_fixture(club: &mut Club) {
    let names = ["Ann", "Jürgen"].map(|who| name(who).key()).into();
    let bans = vec![Ban::Address(Address::parse("203.0.113.9").unwrap()), Ban::Name(name("Eve"))];
    assert_eq!(club.ask(StoreJob::Roster), StoreReply::Roster { names, bans });
    assert_eq!(club.ladder(GameKind::ConnectFour), ["Ann 1662 1/0/0", "Jürgen 1338 0/1/0"]);
    assert_eq!(club.ladder(GameKind::TicTacToe), ["Ann - 0/0/1"]);
    let games = club.history("Ann").games;
    assert_eq!(games.len(), 3);
    for (number, _) in games {
        let StoreReply::Replay(record) = club.ask(StoreJob::Replay { number }) else { panic!() };
        let start = crate::games::Game::from_setup(record.game, record.seats.len(), &record.setup);
        let mut game = start.unwrap();
        record.moves.iter().for_each(|&stored| assert!(game.replay(stored).is_ok()));
        assert_eq!(game.outcome(), Some(record.outcome), "game {number}");
    }
}

#[test]
fn a_new_database_is_private_and_syncs_every_commit() {
    let mut club = Club::new();
    club.register("Ann");
    assert_eq!(club.files(), ["parlor.db", "parlor.db-shm", "parlor.db-wal"]);
    assert!(club.files().iter().all(|file| mode(&club.folder.path().join(file)) == 0o600));
    let db = club.store.connection.as_ref().unwrap();
    assert_eq!(db.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(2));
}

#[test]
fn a_folder_that_is_missing_is_tried_again() {
    let mut club = Club::new();
    fs::remove_dir(club.folder.path()).unwrap();
    assert!(matches!(club.ask(StoreJob::Roster), StoreReply::Unavailable(_)));
    fs::create_dir(club.folder.path()).unwrap();
    assert!(matches!(club.ask(StoreJob::Roster), StoreReply::Roster { .. }));
}

#[test]
fn the_database_of_the_first_release_opens_and_goes_on() {
    let mut club = Club::from_file(VERSION_1);
    assert_holds_the_fixture(&mut club);
    let newcomer = club.register("Cy");
    assert_eq!(newcomer.account.unwrap().get(), 4, "the third was deleted");
    assert_eq!(club.save(&win(&newcomer, &guest("Dee"))).0, 4);
}

#[test]
fn a_damaged_or_newer_database_is_refused_and_untouched() {
    for (bytes, cause) in unusable_files() {
        let mut club = Club::from_file(&bytes);
        assert_refused(&mut club, cause);
        assert!(fs::read(&club.store.path).unwrap() == bytes, "{cause}");
        assert_eq!(club.files(), ["parlor.db"]);
    }
}

#[test]
fn the_log_that_a_newer_release_left_is_untouched_too() {
    let mut running = Club::from_file(VERSION_1);
    running.sql("PRAGMA user_version = 9999");
    let mut crashed = Club::new();
    let files = ["parlor.db", "parlor.db-wal"];
    let read = |club: &Club| files.map(|file| fs::read(club.folder.path().join(file)).unwrap());
    for (file, bytes) in files.into_iter().zip(read(&running)) {
        fs::write(crashed.folder.path().join(file), bytes).unwrap();
    }
    assert_refused(&mut crashed, "newer");
    assert!(read(&crashed) == read(&running));
}

#[test]
fn a_large_database_still_has_its_accounts_checked() {
    let large = altered(&format!(
        "UPDATE games SET moves = zeroblob({STORE_CHECKED_BYTES}) WHERE number = 1"
    ));
    assert_eq!(Club::from_file(&large).history("Jürgen").games.len(), 2);
    assert_refused(&mut Club::from_file(&with_page_spoilt(&large, 1)), "damaged");
}

#[test]
fn migrations_run_once_in_order_and_all_or_not_at_all() {
    let mut club = Club::from_file(VERSION_1);
    let mut db = file::open(&club.store.path).unwrap();
    let later = ["ALTER TABLE accounts ADD visits INTEGER", "UPDATE accounts SET visits = id"];
    let steps = [schema::MIGRATIONS, &later].concat();
    assert!(schema::migrate(&mut db, &[&steps[..], &["DROP TABLE missing"]].concat()).is_err());
    assert_holds_the_fixture(&mut club);
    club.close();
    for _ in 0..2 {
        schema::migrate(&mut db, &steps).unwrap();
    }
    assert_eq!(schema::version(&db, &steps).unwrap(), steps.len());
    assert_eq!(db.query_row("SELECT sum(visits) FROM accounts", [], |row| row.get(0)), Ok(3));
    assert_refused(&mut club, "newer");
}

#[test]
fn a_write_waits_for_the_worker_before_it() {
    let mut old = Club::new();
    old.sql("BEGIN IMMEDIATE");
    let (mut new, job) = (Store::new(old.folder.path()), old.creation("Ann"));
    assert!(matches!(new.run(&[StoreJob::Roster])[..], [StoreReply::Roster { .. }]));
    let writer = std::thread::spawn(move || new.run(&[job]));
    old.close();
    assert!(matches!(writer.join().unwrap()[..], [StoreReply::Created(_)]));
}

#[test]
fn a_backup_holds_what_was_committed_and_a_restore_keeps_what_it_replaces() {
    let mut club = Club::from_file(VERSION_1);
    let shelf = Club::new();
    let copy = shelf.folder.path().join("it's a copy?.db");
    backup(club.folder.path(), &copy).unwrap();
    club.register("Cy");
    club.sql("BEGIN; DELETE FROM accounts");
    backup(club.folder.path(), &copy).unwrap();
    club.close();
    assert_eq!((shelf.files().len(), mode(&copy)), (1, 0o600));

    club.register("Dee");
    club.close();
    let aside = restore(&copy, club.folder.path()).unwrap().unwrap();
    assert_eq!(club.files(), ["parlor.db", "parlor.db.replaced-1"]);
    assert_eq!(mode(&club.store.path), 0o600);
    let has = |club: &mut Club, who| {
        club.ask(StoreJob::Account { name: name(who) }) != StoreReply::NotFound
    };
    assert_eq!(["Ann", "Cy", "Dee"].map(|who| has(&mut club, who)), [true, true, false]);
    club.close();
    restore(&aside, club.folder.path()).unwrap();
    assert!(has(&mut club, "Dee"), "a restore can be undone");
}

#[test]
fn a_restore_applies_no_log_of_the_database_that_it_replaces() {
    let mut running = Club::from_file(VERSION_1);
    running.sql("DELETE FROM accounts");
    let mut crashed = Club::new();
    for file in running.files() {
        fs::copy(running.folder.path().join(&file), crashed.folder.path().join(&file)).unwrap();
    }
    let shelf = Club::from_file(VERSION_1);
    restore(&shelf.store.path, crashed.folder.path()).unwrap();
    assert!(crashed.files().contains(&"parlor.db.replaced-1-wal".into()));
    assert_holds_the_fixture(&mut crashed);
}

#[test]
fn an_unusable_file_is_neither_restored_nor_backed_up() {
    let good = Club::from_file(VERSION_1);
    for (bytes, cause) in unusable_files() {
        let bad = Club::from_file(&bytes);
        let restored = restore(&bad.store.path, good.folder.path()).map(drop);
        for error in [restored, backup(bad.folder.path(), &good.store.path)].map(Result::unwrap_err)
        {
            assert!(
                error.contains(bad.store.path.to_str().unwrap()) && error.contains(cause),
                "{error}"
            );
        }
        assert!(fs::read(&good.store.path).unwrap() == VERSION_1 && good.files() == ["parlor.db"]);
    }
}

#[test]
fn a_backup_overwrites_only_a_backup() {
    let club = Club::from_file(VERSION_1);
    fs::write(club.folder.path().join("notes"), "mine").unwrap();
    for (target, cause) in [
        ("notes", "not a Parlor backup"),
        ("./parlor.db", "the database itself"),
        ("parlor.db-wal", "the database itself"),
        ("", "folder"),
        ("missing/copy", "missing/copy: No such file"),
    ] {
        let error = backup(club.folder.path(), &club.folder.path().join(target)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(club.files(), ["notes", "parlor.db"]);
}

#[test]
fn what_root_leaves_in_the_folder_belongs_to_the_service() {
    let (club, shelf) = (Club::new(), Club::from_file(VERSION_1));
    let user = rustix::process::geteuid();
    let service = if user.is_root() { 61_234 } else { user.as_raw() };
    chown(club.folder.path(), Some(service), None).unwrap();
    let owners = || {
        let owner = |file| fs::metadata(club.folder.path().join(file)).unwrap().uid();
        club.files().into_iter().map(owner).collect::<Vec<_>>()
    };
    assert_eq!(restore(&shelf.store.path, club.folder.path()), Ok(None));
    drop(file::open(&club.store.path).unwrap());
    let _as_during_a_backup = file::inspect(&club.store.path).unwrap();
    assert_eq!(owners(), [service; 3]);
}
