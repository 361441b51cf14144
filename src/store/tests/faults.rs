//! What is confirmed while the disk, or somebody with a shell, interferes.

use super::*;
use crate::limits::STORE_CHECKED_BYTES;

#[track_caller]
fn assert_waits(club: &mut Club, job: &Job, cause: &str) {
    let reply = club.ask(job.clone());
    assert!(matches!(&reply, StoreReply::Unavailable(said) if said.contains(cause)), "{reply:?}");
}

fn holds(club: &Club, text: &str) -> bool {
    let content = |file: &String| fs::read(club.path(file)).unwrap();
    club.files().iter().any(|file| String::from_utf8_lossy(&content(file)).contains(text))
}

#[test]
fn a_full_disk_refuses_writes_whole_and_goes_on_reading() {
    let mut club = Club::new();
    let record = win(&club.register("Ann"), &club.register("Bob"));
    let long = GameRecord { moves: vec![1; 20_000], ..record.clone() };
    let jobs = [club.saving(&record), club.saving(&long), Job::Replay { number: 1 }];
    club.sql("PRAGMA max_page_count = 1");
    let full = StoreReply::Unavailable(format!("{}: the disk is full", club.store.path.display()));
    assert_eq!(club.store.run(&jobs), [full.clone(), full, StoreReply::NotFound]);
    club.sql("PRAGMA max_page_count = 1000");
    club.store.run(&jobs);
    assert_eq!(club.history("Ann").standings[0].score.wins, 2);
}

#[test]
fn a_write_that_meets_damage_fails_alone_and_for_good() {
    let large = altered(&format!(
        "UPDATE games SET moves = zeroblob({STORE_CHECKED_BYTES}) WHERE number = 1"
    ));
    for is_migrated in [false, true] {
        let mut club = Club::from_file(&large);
        if is_migrated {
            club.start();
            club.close();
        }
        let root = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'history'";
        let db = Connection::open(&club.store.path).unwrap();
        let page: u32 = db.query_row(root, [], |row| row.get(0)).unwrap();
        drop(db);
        let mut club =
            Club::from_file(&with_page_spoilt(&fs::read(&club.store.path).unwrap(), page as usize));
        club.start();

        let game = win(&club.register("Cy"), &guest("Gus"));
        let ban = Job::SetBan { ban: Ban::Name(name("Mal")), banned: true };
        let jobs = [club.creation("Dee"), club.saving(&game), ban];
        let replies = club.store.run(&jobs);
        let [StoreReply::Created(_), StoreReply::Rejected(cause), StoreReply::Done] = &replies[..]
        else {
            panic!("{replies:?}")
        };
        assert!(cause.contains("parlor.db is damaged"), "{cause}");
        assert!(club.has("Dee"));
        let history = club.ask(Job::History { name: name("Ann"), page: 1 });
        assert!(matches!(history, StoreReply::Rejected(_)));
        assert_eq!(club.ladder(GameKind::ConnectFour).len(), 2, "none of the game is kept");
    }
}

#[test]
fn a_deleted_database_confirms_nothing_and_is_not_made_anew() {
    let mut club = Club::new();
    club.register("Ann");
    fs::remove_file(&club.store.path).unwrap();
    let job = club.creation("Bob");
    assert_waits(&mut club, &job, "parlor.db is missing");
    assert!(club.has("Ann"), "logins go on");
    club.close();
    assert_waits(&mut club, &job, "parlor.db is missing");
    assert!(!club.store.path.exists());
}

#[test]
fn a_moved_database_is_whole_where_it_is_and_serves_again_when_it_is_back() {
    for has_new_worker in [false, true] {
        let (mut club, shelf) = (Club::new(), Club::unstarted());
        club.register("Ann");
        fs::rename(&club.store.path, &shelf.store.path).unwrap();
        if has_new_worker {
            club.close();
        }
        let job = club.creation("Bob");
        assert_waits(&mut club, &job, "missing");
        assert!(shelf.after_a_crash().has("Ann"));
        fs::rename(&shelf.store.path, &club.store.path).unwrap();
        assert!(matches!(club.ask(job), StoreReply::Created(_)));
        assert!(club.after_a_crash().has("Bob"));
    }
}

#[test]
fn a_database_moved_to_another_disk_and_back_keeps_its_log() {
    let mut club = Club::new();
    club.register("Ann");
    let moved = fs::read(&club.store.path).unwrap();
    fs::remove_file(&club.store.path).unwrap();
    let job = club.creation("Bob");
    assert_waits(&mut club, &job, "missing");
    fs::write(&club.store.path, moved).unwrap();
    assert_waits(&mut club, &job, "restart");
    club.close();
    assert!(club.after_a_crash().has("Ann"));
}

#[test]
fn a_backup_put_over_a_running_servers_database_is_used_only_after_a_restart() {
    let (mut other, shelf) = (Club::new(), Club::unstarted());
    other.register("Other");
    let moved = |from: &Path, to: &Path| fs::rename(from, to).unwrap();
    let copied = |from: &Path, to: &Path| fs::write(to, fs::read(from).unwrap()).unwrap();
    for put in [moved, copied] {
        let mut club = Club::new();
        club.register("Ann");
        club.register("Bob");
        backup(other.folder.path(), &shelf.store.path).unwrap();
        put(&shelf.store.path, &club.store.path);
        // Time stamps are coarse, and this test is quick.
        fs::File::open(&club.store.path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();

        let job = club.creation("Cy");
        assert_waits(&mut club, &job, "replaced while the server ran");
        club.close();
        assert_waits(&mut club, &job, "replaced while the server ran");
        club.start();
        assert_eq!(["Other", "Ann", "Bob"].map(|who| club.has(who)), [true, false, false]);
    }
}

#[test]
fn an_emptied_database_confirms_nothing() {
    let mut club = Club::new();
    club.register("Ann");
    fs::write(&club.store.path, "").unwrap();
    let job = club.creation("Bob");
    assert_waits(&mut club, &job, "damaged");
}

#[test]
fn a_log_that_is_deleted_costs_no_write() {
    for file in ["parlor.db-wal", "parlor.db-shm"] {
        let mut club = Club::new();
        club.register("Ann");
        fs::remove_file(club.path(file)).unwrap();
        club.register("Bob");
        let mut restarted = club.after_a_crash();
        assert!(restarted.has("Ann") && restarted.has("Bob"), "{file}");
    }
}

#[test]
fn a_hash_that_is_deleted_or_replaced_is_in_no_file() {
    let (mut club, mut rng) = (Club::new(), fastrand::Rng::with_seed(1));
    let hash = |kind: &str, id: u64| format!("<{kind} hash {id}>{}", "x".repeat(80));
    let creations = (1..=300).map(|nonce| {
        let name = name(&format!("{}{nonce}", "p".repeat(rng.usize(1..20))));
        Job::CreateAccount { nonce, name, hash: Secret(hash("first", nonce)) }
    });
    club.store.run(&creations.collect::<Vec<_>>());
    let mut ids: Vec<u64> = (1..=300).collect();
    rng.shuffle(&mut ids);
    let account = |id: u64| AccountId::new(id as u32).unwrap();
    for ids in ids.chunks(30) {
        let is_reserved = |club: &Club, kind| ids.iter().any(|&id| holds(club, &hash(kind, id)));
        assert!(is_reserved(&club, "first"));
        let change =
            |&id| Job::SetPassword { account: account(id), hash: Secret(hash("second", id)) };
        club.store.run(&ids.iter().map(change).collect::<Vec<_>>());
        assert!(!is_reserved(&club, "first"));
        let delete = |&id| Job::DeleteAccount { account: account(id) };
        club.store.run(&ids.iter().map(delete).collect::<Vec<_>>());
        assert!(!is_reserved(&club, "second"));
    }
}

#[test]
fn a_hash_of_version_1_is_erased_too_though_a_backup_delays_it() {
    let mut club = Club::from_file(VERSION_1);
    club.start();
    let (account, end_of_hash) = (AccountId::new(1).unwrap(), "v23paQkS20");
    let backup = inspect::connect(&club.store.path).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    assert_eq!(club.ask(Job::DeleteAccount { account }), StoreReply::Done);
    assert!(club.store.needs_tidying() && holds(&club, end_of_hash));
    drop(backup);
    club.store.tidy();
    assert!(!club.store.needs_tidying() && !holds(&club, end_of_hash));
}
