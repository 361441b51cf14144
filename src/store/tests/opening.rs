//! Which files are created, opened or refused.

use super::*;
use crate::limits::STORE_CHECKED_BYTES;
use std::os::unix::fs::symlink;

#[test]
fn a_new_database_is_private_and_syncs_every_commit() {
    let mut club = Club::new();
    club.register("Ann");
    assert_eq!(club.files(), ["parlor.db", "parlor.db-shm", "parlor.db-wal"]);
    assert!(club.files().iter().all(|file| mode(&club.folder.path().join(file)) == 0o600));
    assert_eq!(club.db().pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(2));
}

#[test]
fn a_folder_that_is_missing_is_tried_again() {
    let mut club = Club::unstarted();
    fs::remove_dir(club.folder.path()).unwrap();
    assert!(matches!(club.ask(Job::Roster), StoreReply::Unavailable(_)));
    fs::create_dir(club.folder.path()).unwrap();
    assert!(matches!(club.ask(Job::Roster), StoreReply::Roster { .. }));
}

#[test]
fn a_damaged_or_newer_database_is_refused_and_untouched() {
    for (bytes, cause) in unusable_files() {
        let mut club = Club::from_file(&bytes);
        assert_refused(&mut club, cause);
        assert!(fs::read(&club.store.path).unwrap() == bytes, "{cause}");
        assert!(club.files() == ["parlor.db"] && !club.path("backups").exists());
    }
}

#[test]
fn the_log_that_a_newer_release_left_is_untouched_too() {
    let mut running = Club::new();
    running.sql("PRAGMA user_version = 9999");
    let mut crashed = Club::unstarted();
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
    let mut club = Club::from_file(&large);
    club.start();
    assert_eq!(club.history("Jürgen").games.len(), 2);
    assert_refused(&mut Club::from_file(&with_page_spoilt(&large, 1)), "damaged");
}

#[test]
fn a_write_waits_for_the_worker_before_it() {
    let mut old = Club::new();
    old.sql("BEGIN IMMEDIATE");
    let (mut new, job) = (Store::open(old.folder.path()), old.creation("Ann"));
    assert!(matches!(new.run(&[Job::Roster])[..], [StoreReply::Roster { .. }]));
    let writer = std::thread::spawn(move || new.run(&[job]));
    old.sql("ROLLBACK");
    assert!(matches!(writer.join().unwrap()[..], [StoreReply::Created(_)]));
}

#[test]
fn only_a_fresh_start_makes_a_database() {
    let mut club = Club::unstarted();
    for job in [club.creation("Ann"), Job::Account { name: name("Ann") }] {
        assert!(
            matches!(club.ask(job), StoreReply::Unavailable(cause) if cause.contains("missing"))
        );
    }
    club.close();
    assert!(club.files().is_empty());
}

#[test]
fn a_new_database_takes_in_no_log_of_the_one_before() {
    let mut old = Club::new();
    old.register("Ann");
    fs::remove_file(&old.store.path).unwrap();
    let mut new = old.after_a_crash();
    assert!(!new.has("Ann") && new.files().contains(&"parlor.db.replaced-1-wal".into()));
}

#[test]
fn a_database_may_be_a_link_to_another_disk_which_may_be_missing() {
    let (mut club, mut other_disk) = (Club::unstarted(), Club::unstarted());
    symlink(&other_disk.store.path, &club.store.path).unwrap();
    assert_refused(&mut club, "missing");
    other_disk.start();
    other_disk.close();
    club.start();
    club.register("Ann");
    assert!(club.files() == ["parlor.db"] && other_disk.after_a_crash().has("Ann"));
}
