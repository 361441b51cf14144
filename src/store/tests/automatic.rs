//! The backups that make themselves.

use super::*;
use crate::limits::DAY_SECONDS as DAY;
use crate::store::automatic::round::{Occasion, Round};
use crate::store::automatic::schedule::backups_gone_by;
use files::Disk;

/// This time is in the future, so that no backup has expired by the real clock.
const START: u64 = 4_000_000_000;

impl Club {
    /// Runs a round at that time, and returns the day on which each backup was made, newest first.
    pub(super) fn round_at(&mut self, now: u64) -> Vec<i64> {
        self.store.maintain(now);
        self.store.schedule.finish();
        let day = |it: &Backup| (it.made_at.cast_signed() - START.cast_signed()) / DAY as i64;
        self.backups().iter().map(day).collect()
    }

    pub(super) fn backups(&self) -> Vec<Backup> {
        list_backups(self.folder.path()).unwrap()
    }

    fn restored(&self, index: usize) -> Club {
        let mut club = Club::unstarted();
        restore(&self.backups()[index].path, club.folder.path()).unwrap();
        club.start();
        club
    }
}

/// Returns the schema and every row of every table but the talk log.
fn dump(path: &Path) -> Vec<String> {
    let db = Connection::open(path).unwrap();
    let rows = |select: &str| -> Vec<String> {
        let mut select = db.prepare(select).unwrap();
        select.query_map([], |row| Ok(format!("{row:?}"))).unwrap().flatten().collect()
    };
    let names = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'talk' ORDER BY 1";
    let mut names = db.prepare(names).unwrap();
    let tables = names.query_map([], |row| row.get::<_, String>(0)).unwrap().flatten();
    let others = [
        "(SELECT name, sql FROM sqlite_schema ORDER BY name)",
        "pragma_user_version",
        "pragma_application_id",
    ];
    tables
        .chain(others.map(Into::into))
        .flat_map(|it| rows(&format!("SELECT * FROM {it}")))
        .collect()
}

#[test]
fn a_backup_is_made_when_the_newest_is_a_day_old_and_something_has_changed() {
    let mut club = Club::new();
    assert_eq!(club.store.take_backup_news(), Some(StoreReply::NewestBackup(None)));
    assert_eq!(club.round_at(START), [0]);
    club.register("Ann");
    assert_eq!(club.round_at(START + DAY - 1000), [0]);
    assert_eq!(club.round_at(START + DAY + 1), [1, 0]);
    assert_eq!(club.round_at(START + 3 * DAY), [1, 0]);
    club.store = Store::open(club.folder.path());
    assert_eq!(club.round_at(START + 4 * DAY), [1, 0], "a new worker sees no change either");
    assert_eq!(
        club.store.take_backup_news(),
        Some(StoreReply::NewestBackup(Some(START + DAY + 1)))
    );
    assert_eq!(club.store.take_backup_news(), None);
    assert!(club.restored(0).has("Ann") && !club.restored(1).has("Ann"));
    assert_eq!([mode(&club.path("backups")), mode(&club.backups()[0].path)], [0o700, 0o600]);
}

#[test]
fn backups_go_in_two_weeks_though_nothing_changes_and_a_late_mistake_can_be_undone() {
    let mut club = Club::new();
    let account = club.register("Ann").account.unwrap();
    club.round_at(START);
    let gone_by = backups_gone_by(club.folder.path()).unwrap();
    assert_eq!(club.round_at(START + 7 * DAY), [7, 0]);
    club.ask(Job::DeleteAccount { account });
    assert_eq!(club.round_at(START + 13 * DAY), [13, 7, 0]);
    assert_eq!(club.round_at(gone_by), [13, 7]);
    assert!(club.restored(1).has("Ann"));
    assert_eq!(club.round_at(START + 100 * DAY), [100]);
}

#[test]
fn a_clock_that_starts_behind_and_steps_neither_stops_backups_nor_removes_them() {
    let mut club = Club::new();
    club.round_at(START);
    club.register("Ann");
    assert_eq!(club.round_at(START - 8 * DAY), [-8, 0]);
    assert_eq!(club.round_at(START - 8 * DAY + 3600), [-8, 0]);
    assert!(backups_gone_by(club.folder.path()) > Some(START + 14 * DAY));
    assert_eq!(club.round_at(START + 60), [0, -8, 0]);
}

#[test]
fn backups_keep_to_their_share_and_leave_room_and_one_of_them() {
    let mut club = Club::new();
    for day in 0..6 {
        club.register(&format!("p{day}"));
        club.round_at(START + day * (DAY + 1));
    }
    club.store.tidy();
    let bytes = club.backups()[0].bytes;
    let round = |capacity, free| {
        let (database, interrupt) = (&club.store.path, &Default::default());
        let (now, occasion) = (START + 7 * DAY, Occasion::Daily);
        let round = Round { database, version: 3, now, occasion, interrupt };
        (round.run_on(Disk { capacity, free }).is_ok(), club.backups().len())
    };
    assert_eq!(round(45 * bytes, 30 * bytes), (true, 4));
    assert_eq!(round(1 << 30, 0), (false, 1));
    assert!(club.restored(0).has("p5"));
}

#[test]
fn a_backup_holds_no_talk_and_no_report() {
    let mut club = Club::new();
    club.sql(
        "INSERT INTO talk VALUES (1, 1, 1, 'lobby', 'Ann', NULL, 'a secret');
         DROP TABLE IF EXISTS reports; CREATE TABLE reports AS SELECT 'a secret' AS text",
    );
    club.round_at(START);
    let bytes = fs::read(&club.backups()[0].path).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("a secret"));
    club.restored(0);
}

#[test]
fn a_migration_is_preceded_by_a_whole_backup_of_the_old_version() {
    for (old, file) in [(VERSION_1, "parlor-1-v1.db"), (VERSION_2, "parlor-1-v2.db")] {
        let (mut club, untouched) = (Club::from_file(old), Club::from_file(old));
        club.start();
        club.close();
        club.start();
        let [backup] = &club.backups()[..] else { panic!("not one backup") };
        assert!(backup.path.ends_with(file));
        assert_eq!(dump(&backup.path), dump(&untouched.store.path));
    }
}

#[test]
fn a_copy_that_is_killed_or_cancelled_leaves_no_draft_and_is_made_again() {
    let mut club = Club::new();
    fs::create_dir(club.path("backups")).unwrap();
    fs::write(club.path("backups/parlor-1-v3.db.unfinished-1"), "half").unwrap();
    assert!(club.backups().is_empty());
    club.sql("CREATE TABLE ballast AS SELECT zeroblob(4 << 20)");
    club.store.maintain(START);
    club.register("Ann");
    club.store.schedule.cancel();
    assert_eq!(club.round_at(START), [0]);
    assert_eq!(fs::read_dir(club.path("backups")).unwrap().count(), 1);
}
