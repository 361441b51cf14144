//! Backup and restore.

use super::*;
use std::os::unix::fs::chown;

#[test]
fn a_backup_holds_what_was_committed_and_a_restore_keeps_what_it_replaces() {
    let mut club = Club::from_file(VERSION_1);
    let shelf = Club::unstarted();
    let copy = shelf.folder.path().join("it's a copy?.db");
    backup(club.folder.path(), &copy).unwrap();
    club.start();
    club.register("Cy");
    club.sql("BEGIN; DELETE FROM accounts");
    backup(club.folder.path(), &copy).unwrap();
    club.sql("ROLLBACK");
    club.close();
    assert_eq!((shelf.files().len(), mode(&copy)), (1, 0o600));

    club.register("Dee");
    club.close();
    let aside = restore(&copy, club.folder.path()).unwrap().replaced.unwrap();
    assert_eq!(club.files(), ["parlor.db", "parlor.db.replaced-1"]);
    assert_eq!(mode(&club.store.path), 0o600);
    club.start();
    assert_eq!(["Ann", "Cy", "Dee"].map(|who| club.has(who)), [true, true, false]);
    club.close();
    restore(&aside, club.folder.path()).unwrap();
    club.start();
    assert!(club.has("Dee"), "a restore can be undone");
}

#[test]
fn a_restore_applies_no_log_of_the_database_that_it_replaces() {
    let mut running = Club::from_file(VERSION_1);
    running.start();
    running.sql("DELETE FROM accounts");
    let mut crashed = Club::unstarted();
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
        for error in [restored, backup(bad.folder.path(), &good.store.path).map(drop)]
            .map(Result::unwrap_err)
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
    let (club, shelf) = (Club::unstarted(), Club::from_file(VERSION_1));
    let user = rustix::process::geteuid();
    let service = if user.is_root() { 61_234 } else { user.as_raw() };
    chown(club.folder.path(), Some(service), None).unwrap();
    let owners = || {
        let owner = |file| fs::metadata(club.folder.path().join(file)).unwrap().uid();
        club.files().into_iter().map(owner).collect::<Vec<_>>()
    };
    assert_eq!(restore(&shelf.store.path, club.folder.path()).unwrap().replaced, None);
    drop(Database::open_or_create(&club.store.path).unwrap());
    let _as_during_a_backup = inspect::connect(&club.store.path).unwrap();
    assert_eq!(owners(), [service; 3]);
}

/// A club with `Old` in it, and a copy of its files on the shelf, where `Old` is only in the log.
fn with_raw_copy() -> (Club, Club, PathBuf) {
    let (mut club, shelf) = (Club::new(), Club::unstarted());
    club.register("Old");
    for file in ["parlor.db", "parlor.db-wal"] {
        fs::copy(club.path(file), shelf.path(file)).unwrap();
    }
    let copy = shelf.path("parlor.db");
    (club, shelf, copy)
}

fn restored(source: &Path) -> Club {
    let mut club = Club::unstarted();
    restore(source, club.folder.path()).unwrap();
    assert_eq!(club.files(), ["parlor.db"]);
    club.start();
    club
}

#[test]
fn a_backup_leaves_no_old_log_beside_itself() {
    let (mut club, shelf, copy) = with_raw_copy();
    club.register("New");
    assert_eq!(backup(club.folder.path(), &copy), Ok(vec![shelf.path("parlor.db.replaced-1-wal")]));
    assert_eq!(shelf.files(), ["parlor.db", "parlor.db.replaced-1-wal"]);
    assert!(restored(&copy).has("New"));
}

#[test]
fn a_log_or_a_journal_beside_a_backup_is_never_applied() {
    let (mut club, shelf, copy) = with_raw_copy();
    club.register("New");
    let old_log = fs::read(shelf.path("parlor.db-wal")).unwrap();
    backup(club.folder.path(), &copy).unwrap();
    let content = fs::read(&copy).unwrap();

    // The journal of a crash in a transaction that was too large for its cache.
    let editor = Club::from_file(VERSION_1);
    let editing = Connection::open(&editor.store.path).unwrap();
    let spill = "PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1;
        BEGIN; DELETE FROM accounts; UPDATE games SET moves = zeroblob(1000000)";
    editing.execute_batch(spill).unwrap();
    let old_journal = fs::read(editor.path("parlor.db-journal")).unwrap();

    for (stray, bytes) in [("parlor.db-wal", old_log), ("parlor.db-journal", old_journal)] {
        fs::write(shelf.path(stray), &bytes).unwrap();
        assert!(restored(&copy).has("New"), "restored beside {stray}");
        assert!(shelf.after_a_crash().has("New"), "copied by hand beside {stray}");
        let second = editor.path("second");
        backup(shelf.folder.path(), &second).unwrap();
        assert!(restored(&second).has("New"), "backed up beside {stray}");
        assert!(
            fs::read(&copy).unwrap() == content && fs::read(shelf.path(stray)).unwrap() == bytes
        );
        fs::remove_file(shelf.path(stray)).unwrap();
    }
}

#[test]
fn the_files_of_a_crashed_server_are_restored_with_their_log_and_untouched() {
    let (_club, shelf, copy) = with_raw_copy();
    let before = (shelf.files(), fs::read(&copy).unwrap());
    assert!(restored(&copy).has("Old"));
    assert!((shelf.files(), fs::read(&copy).unwrap()) == before);
}

#[test]
fn a_backup_replaces_one_of_its_own_database_and_of_no_other() {
    let (mut present, shelf) = (Club::new(), Club::unstarted());
    let (empty, mut other, copy) = (Club::new(), Club::new(), shelf.path("copy"));
    present.register("Ann");
    other.nonce = 77;
    other.register("Ann");
    for mut club in [Club::from_file(VERSION_1), Club::from_file(VERSION_2), present] {
        backup(club.folder.path(), &copy).unwrap();
        let before = fs::read(&copy).unwrap();
        for stranger in [&empty, &other] {
            let error = backup(stranger.folder.path(), &copy).unwrap_err();
            assert!(error.contains("a backup of another database"), "{error}");
        }
        assert!(fs::read(&copy).unwrap() == before && shelf.files() == ["copy"]);
        club.start();
        club.register("New");
        backup(club.folder.path(), &copy).unwrap();
        assert!(restored(&copy).has("New"));
        fs::remove_file(&copy).unwrap();
    }
}
