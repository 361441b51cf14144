//! What the store promises, while its worker and the server are killed, frozen and starved.

use crate::admin::admin;
use crate::common::{BINARY, Client, Server, command, outcome, play, start_game, until};
use crate::json::Speaks;
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, prlimit};
use serde_json::json;
use std::fs;
use std::os::unix::fs::FileExt;
use std::process::Command;

const VERSION_1: &[u8] = include_bytes!("../fixtures/store-v1.db");

fn store_worker(server: &Server) -> Pid {
    let mut found = None;
    until("the store's worker runs", || {
        found = server.worker("store");
        found.is_some()
    });
    found.unwrap()
}

fn has_ended(process: Pid) -> bool {
    let stat = fs::read_to_string(format!("/proc/{}/stat", process.as_raw_nonzero()));
    stat.map_or(true, |stat| stat.contains(") Z "))
}

/// The shortest game there is. It may not be on disk yet.
fn resign_to(loser: &mut Client, winner: &mut Client) -> String {
    start_game(loser, winner);
    loser.ask("resign", "You have lost.")
}

#[track_caller]
fn stored_losses(asker: &mut Client, name: &str) -> usize {
    let heard = asker.ask(&format!("history {name}"), " lost, ");
    heard.rsplit_once(" lost, ").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_club_remembers_accounts_ratings_and_games() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let (mut ann, mut bob) = (server.register("Ann", " Tea & Cake "), server.register("Bob", "pw"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    assert!(ann.expect("Saved as game 1").contains("1662"));
    assert!(bob.expect("Saved as game 1").contains("1338"));
    let (status, log) = server.stop(Signal::TERM);
    assert!(status.success() && !log.contains("Cake"), "{log}");
    let database = fs::read(folder.path().join("parlor.db")).unwrap();
    assert!(!database.windows(4).any(|bytes| bytes == b"Cake"));
    let files = fs::read_dir(folder.path()).unwrap().flatten();
    let files = files.filter(|file| {
        !["backups", "certificate.pem"].map(Some).contains(&file.file_name().to_str())
    });
    assert_eq!(files.count(), 1, "a clean stop leaves one file");

    let server = Server::start_in(folder.path(), &[]);
    server.connect("connect-four").ask("Ann\r\nTea & Cake", "Wrong password.");
    let mut ann = server.log_in("ANN", " Tea & Cake ");
    ann.ask("show players", "Name: Ann Status: Online Score(wins/looses): 1/0");
    assert!(ann.ask("top", "2. Bob").contains("1662"));
    ann.ask("replay 1", "7 moves");
    server.log_in("Bob", "pw").ask("unregister\r\npw", "deleted");
    assert!(!ann.ask("top", "history NAME").contains("1338"));
    ann.ask("history", "won against Bob");
}

#[test]
fn the_database_of_the_first_release_serves() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("parlor.db"), VERSION_1).unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let mut player = server.log_in("Jürgen", "open sesame");
    player.ask("history", "rating 1338");
    player.ask("replay 3", "Ann");
}

#[test]
fn killing_everything_at_any_moment_loses_nothing_that_was_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let (mut played, mut confirmed) = (0, 0);
    for round in 0..8 {
        let server = Server::start_in(folder.path(), &[]);
        let mut ann = match round {
            0 => server.register("Ann", "pw"),
            _ => server.log_in("Ann", "pw"),
        };
        if round > 0 {
            let stored = stored_losses(&mut ann, "Ann");
            assert!((confirmed..=played).contains(&stored), "{confirmed} <= {stored} <= {played}");
            played = stored;
            server.log_in(&format!("new {}", round - 1), "pw");
        }
        let (mut newcomer, store) =
            (server.register(&format!("new {round}"), "pw"), store_worker(&server));
        resign_to(&mut ann, &mut newcomer);
        let mut heard = ann.expect("Saved as game");
        // The last of these are still on their way to the disk.
        for _ in 0..round * 3 {
            heard += &resign_to(&mut ann, &mut newcomer);
        }
        played += 1 + round * 3;
        if round % 2 == 0 {
            kill_process(store, Signal::KILL).unwrap();
        }
        server.stop(Signal::KILL);
        heard += &ann.rest();
        let last = heard.rsplit_once("Saved as game ").unwrap().1;
        confirmed = last.split(' ').next().unwrap().parse().unwrap();
    }
    let server = Server::start_in(folder.path(), &[]);
    assert!(stored_losses(&mut server.join("Guest"), "Ann") >= confirmed);
}

#[test]
fn a_worker_killed_around_its_commit_saves_each_game_once() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    for number in 1..=5 {
        let store = store_worker(&server);
        resign_to(&mut ann, &mut bob);
        kill_process(store, Signal::KILL).unwrap();
        ann.expect(&format!("Saved as game {number} "));
        server.expect_log("the store worker is lost");
    }
    assert_eq!(stored_losses(&mut bob, "Ann"), 5);
}

/// Between `harm` and `heal` nothing can be saved.
fn outage(harm: impl FnOnce(Pid), heal: impl FnOnce(Pid)) -> String {
    let server = Server::start_apart(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.register("Bob", "pw"));
    let store = store_worker(&server);
    harm(store);
    for _ in 0..3 {
        resign_to(&mut ann, &mut bob);
    }
    let (mut cy, mut dee) = (server.join("Cy"), server.join("Dee"));
    start_game(&mut cy, &mut dee);
    play(&mut cy, &mut dee, "7171717");
    cy.expect("You win");
    let heard = cy.ask("register\r\npw\r\npw", "Your registration is not saved yet")
        + &ann.expect("Your game is not saved yet");
    assert!(!heard.contains("Registered.") && !heard.contains("Saved as"), "{heard}");
    server.expect_log("the game of Ann, Bob");
    assert!(server.get("/healthz").starts_with("HTTP/1.1 503"));

    heal(store);
    for number in 1..=3 {
        ann.expect(&format!("Saved as game {number} "));
    }
    cy.expect("Registered.");
    assert_eq!(stored_losses(&mut dee, "Ann"), 3);
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    server.log_in("Cy", "pw");
    server.stop(Signal::TERM).1
}

fn signal(signal: Signal) -> impl FnOnce(Pid) {
    move |process| kill_process(process, signal).unwrap()
}

#[test]
fn a_frozen_store_stops_no_game_and_catches_up() {
    assert!(!outage(signal(Signal::STOP), signal(Signal::CONT)).contains("ERROR"));
}

#[test]
fn a_frozen_store_that_is_killed_is_replaced() {
    assert!(outage(signal(Signal::STOP), signal(Signal::KILL)).contains("worker is lost"));
}

#[test]
fn a_store_out_of_space_stops_no_game_and_catches_up() {
    let usual = getrlimit(Resource::Fsize);
    let limit = |current| {
        move |store| {
            assert!(prlimit(Some(store), Resource::Fsize, Rlimit { current, ..usual }).is_ok())
        }
    };
    let log = outage(limit(Some(1)), limit(usual.current));
    assert!(log.contains("cannot write") && log.contains("parlor.db"), "{log}");
    assert!(log.contains("takes writes again") && !log.contains("worker is lost"), "{log}");
}

#[test]
fn a_store_with_little_space_does_not_spend_it_all_on_its_log() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    let little = Rlimit { current: Some(128 * 1024), ..getrlimit(Resource::Fsize) };
    prlimit(Some(store_worker(&server)), Resource::Fsize, little).unwrap();
    for number in 1..=8 {
        resign_to(&mut ann, &mut bob);
        ann.expect(&format!("Saved as game {number} "));
    }
    server.expect_log("takes writes again");
}

#[test]
fn the_queue_for_a_full_disk_is_bounded_and_says_what_it_drops() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    let store = store_worker(&server);
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(store), Resource::Fsize, Rlimit { current: Some(1), ..usual }).unwrap();
    let is_dropped = |_: &usize| {
        let heard = resign_to(&mut ann, &mut bob) + &ann.ask("board", "not in a game");
        heard.contains("Your game was not saved")
    };
    let queued = (0..10_000).find(is_dropped).expect("the queue has no bound");
    server.expect_log("not saved: the game of Ann, Bob");
    drop((ann, bob));
    prlimit(Some(store), Resource::Fsize, usual).unwrap();
    let mut cy = server.join("Cy");
    // A registration does not overtake the games.
    until("the store has room", || server.get("/healthz").starts_with("HTTP/1.1 200"));
    cy.ask("register\r\npw\r\npw", "Registered.");
    assert_eq!(stored_losses(&mut cy, "Ann"), queued);
}

#[test]
fn workers_yield_to_the_server_and_end_with_it_even_when_frozen() {
    let server = Server::start_apart(&[]);
    server.register("Ann", "pw");
    let [password, store] = ["password", "store"].map(|kind| server.worker(kind).unwrap());
    // A busy host can give the workers their priority back for a while.
    let mut bob = server.join("Bob");
    until("the store runs at idle priority", || {
        bob.ask("history Ann", "Ann");
        let status = std::fs::read_to_string(format!("/proc/{}/stat", store.as_raw_pid())).unwrap();
        status.split(' ').nth(40) == Some(&libc::SCHED_IDLE.to_string())
    });
    kill_process(store, Signal::STOP).unwrap();
    server.stop(Signal::KILL);
    until("the workers have ended", || has_ended(password) && has_ended(store));
}

#[test]
fn a_database_that_is_moved_away_is_missed_also_after_a_reload() {
    for reloads in [false, true] {
        let server = Server::start(&[]);
        let (file, away) = (server.data.join("parlor.db"), server.data.with_file_name("away.db"));
        let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
        resign_to(&mut ann, &mut bob);
        ann.expect("Saved as game 1");
        fs::rename(&file, &away).unwrap();
        if reloads {
            server.signal(Signal::HUP);
            server.expect_log("reloaded");
        }
        let heard = bob.ask("register\r\npw\r\npw", "Your registration is not saved yet");
        assert!(!heard.contains("Registered.") && !file.exists());
        server.expect_log("parlor.db is missing");
        assert!(server.get("/healthz").starts_with("HTTP/1.1 503"));

        fs::rename(&away, &file).unwrap();
        bob.expect("Registered.");
        bob.ask("history", "No games");
        assert_eq!(stored_losses(&mut bob, "Ann"), 1);
        assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    }
}

#[test]
fn a_monitor_finds_that_the_database_has_gone_though_nobody_writes() {
    let server = Server::start(&[]);
    let (file, away) = (server.data.join("parlor.db"), server.data.with_file_name("away.db"));
    fs::rename(&file, &away).unwrap();
    until("it is unhealthy", || server.get("/healthz").starts_with("HTTP/1.1 503"));
    server.expect_log("parlor.db is missing");
    fs::rename(&away, &file).unwrap();
    until("it is healthy", || server.get("/healthz").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_game_that_meets_damage_is_reported_and_holds_up_no_registration() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("parlor.db");
    Server::start_in(folder.path(), &[]).stop(Signal::TERM);
    let db = rusqlite::Connection::open(&file).unwrap();
    // Too large to be checked in full at the start.
    db.execute_batch("CREATE TABLE ballast AS SELECT zeroblob(17 << 20)").unwrap();
    let root = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'history'";
    let page: u32 = db.query_row(root, [], |row| row.get(0)).unwrap();
    drop(db);
    let damaged = fs::File::options().write(true).open(&file).unwrap();
    damaged.write_all_at(&[0; 4096], u64::from(page) * 4096).unwrap();

    let server = Server::start_in(folder.path(), &[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.join("Bob"));
    resign_to(&mut ann, &mut bob);
    ann.expect("Your game was not saved");
    assert!(server.expect_log("not saved: the game of").contains("parlor.db is damaged"));
    bob.ask("register\r\npw\r\npw", "Registered.");
    ann.ask("history", "unavailable");
    server.expect_log("the store has a fault");
}

#[test]
fn an_account_that_is_deleted_leaves_its_hash_in_no_file() {
    let server = Server::start(&[]);
    let has_hash = || {
        let files = ["parlor.db", "parlor.db-wal"].map(|file| fs::read(server.data.join(file)));
        files.iter().flatten().any(|file| file.windows(7).any(|bytes| bytes == b"$argon2"))
    };
    let mut ann = server.register("Ann", "pw");
    assert!(has_hash());
    ann.ask("unregister\r\npw", "deleted");
    assert!(!has_hash());

    let mut bob = server.register("Bob", "pw");
    // A backup that is under way holds on to the old pages.
    let backup = rusqlite::Connection::open(server.data.join("parlor.db")).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    bob.ask("unregister\r\npw", "deleted");
    drop(backup);
    until("the hash is gone", || !has_hash());
}

#[test]
fn a_start_on_a_full_disk_says_so_and_spoils_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let assert_refused = || {
        let mut starved = Command::new("sh");
        starved.args(["-c", r#"ulimit -f 1; exec "$0" "$@""#, BINARY]);
        let (code, said) = outcome(starved.args(command(BINARY, folder.path(), &[]).get_args()));
        assert!(code == Some(1) && said.contains("parlor.db: the disk is full"), "{said}");
    };
    assert_refused();
    fs::write(folder.path().join("parlor.db"), VERSION_1).unwrap();
    assert_refused();
    let server = Server::start_in(folder.path(), &[]);
    server.log_in("Jürgen", "open sesame");
    server.stop(Signal::TERM);
    assert_refused();
}

#[test]
fn a_second_server_on_one_folder_is_refused() {
    let server = Server::start(&[]);
    let (code, said) = outcome(&mut command(BINARY, &server.data, &[]));
    assert_eq!(code, Some(1));
    assert!(
        said.contains(server.data.to_str().unwrap()) && said.contains("another server"),
        "{said}"
    );
    let _ann = server.register("Ann", "pw");
    assert!(admin(&server.data, &["players"]).contains("Ann"));
}

#[test]
fn a_damaged_or_newer_database_is_refused_by_name_and_untouched() {
    let patched = |at: usize, bytes: &[u8]| {
        [&VERSION_1[..at], bytes, &VERSION_1[at + bytes.len()..]].concat()
    };
    let version_offset = 60;
    for (bytes, cause) in [
        (Vec::new(), "damaged"),
        (patched(4096, &[0x55; 4096]), "damaged"),
        (patched(version_offset, &9999_u32.to_be_bytes()), "newer"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("parlor.db");
        fs::write(&file, &bytes).unwrap();
        let (code, said) = outcome(&mut command(BINARY, folder.path(), &[]));
        assert_eq!(code, Some(1));
        assert!(said.contains(file.to_str().unwrap()) && said.contains(cause), "{said}");
        assert!(fs::read(&file).unwrap() == bytes);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_write_is_confirmed_only_after_its_sync() {
    let folder = tempfile::tempdir().unwrap();
    let (data, trace) = (folder.path().join("data"), folder.path().join("trace"));
    let mut strace = Command::new("strace");
    strace
        .args(["-Dfy", "-s200", "--trace=pwrite64,fsync,fdatasync,sendto,write", "-o"])
        .arg(&trace);
    strace.arg(BINARY).args(command(BINARY, &data, &[]).get_args());
    let server = Server::spawn(strace, &data);
    let mut ann = server.register("Ann", "pw");
    resign_to(&mut ann, &mut server.join("Bob"));
    ann.expect("Saved as game 1");
    drop(ann);
    server.stop(Signal::TERM);

    let trace = fs::read_to_string(trace).unwrap();
    let mut calls = trace.lines();
    for confirmation in ["Registered.", "Saved as game 1"] {
        let before = calls.by_ref().take_while(|call| !call.contains(confirmation));
        let on_the_log: Vec<_> = before.filter(|call| call.contains("parlor.db-wal")).collect();
        assert!(
            matches!(on_the_log[..], [.., write, sync] if write.contains("pwrite") && sync.contains("sync("))
        );
    }
}

#[test]
fn ladders_histories_ratings_and_replays_open_in_json_without_a_name() {
    let server = Server::start(&[]);
    let (mut ann, mut bob) = (server.register("Ann", "pw"), server.register("Bob", "pw"));
    start_game(&mut ann, &mut bob);
    play(&mut ann, &mut bob, "7171717");
    ann.ask("play computer 3", "Make your move");
    ann.ask("resign", "Saved as game 2");
    assert!(admin(&server.data, &["export", "games"]).contains("Ann,Computer:3,,win,Computer:3,"));

    let mut visitor = server.connect("connect-four");
    visitor.expect("Please enter your name:\r\n");
    let ladder = visitor.request(json!({"type": "ladder"}), "ladder");
    let first = json!({"name": "Ann", "game": "connect-four", "rating": 1662, "provisional": true,
        "wins": 1, "losses": 1, "draws": 0, "rated": {"wins": 1, "losses": 0, "draws": 0}, "rank": 1});
    assert_eq!((&ladder["standings"][0], &ladder["pages"]), (&first, &json!(1)));
    assert_eq!(ladder.get("own"), Some(&json!(null)));
    let games = &visitor.request(json!({"type": "history", "name": "ann"}), "history")["games"];
    assert_eq!(games[0]["players"][1], json!({"name": "Computer", "level": 3}));
    assert_eq!([&games[0]["rated"], &games[1]["rated"]], [false, true]);
    let points = &visitor.request(json!({"type": "ratings", "name": "Bob"}), "ratings")["points"];
    assert_eq!(["number", "old_rating", "rating"].map(|key| &points[0][key]), [1, 1500, 1338]);
    let replay = visitor.request(json!({"type": "replay", "number": 1}), "replay");
    assert_eq!(replay["players"][0]["rating"], 1662);
    let review = visitor.request(json!({"type": "review", "number": 1}), "review");
    assert_eq!(review["players"], json!(["Ann", "Bob"]));
    for (request, code) in [
        (json!({"type": "history"}), "name_needed"),
        (json!({"type": "ratings", "name": "Zoe"}), "no_such_account"),
        (json!({"type": "ladder", "page": 2}), "no_such_page"),
        (json!({"type": "players"}), "name_needed"),
        (json!({"type": "review"}), "name_needed"),
    ] {
        assert_eq!(visitor.refusal(request), code);
    }

    visitor.request(json!({"type": "hello", "name": "Ann", "password": "pw"}), "welcome");
    assert_eq!(visitor.request(json!({"type": "ladder"}), "ladder")["own"], first);
}

#[test]
fn an_account_keeps_its_ignore_list_and_its_style() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start_in(folder.path(), &[]);
    let mut ann = server.join("Ann");
    ann.ask("ignore", "You are ignoring nobody.");
    ann.ask("ignore Pest", "You are ignoring Pest.");
    ann.ask("register\r\npw\r\npw", "Registered.");
    ann.ask("bye", "\n");
    let mut ann = server.log_in("Ann", "pw");
    ann.ask("ignore Mia Lund\r\nignore Bob\r\nunignore bob\r\nstyle color", "drawn in color");
    server.signal(Signal::HUP);
    server.expect_log("reloaded");
    ann.ask("ignore", "You are ignoring: Pest, Mia Lund\r\n");
    ann.ask("ignore Zoe", "You are ignoring Zoe.");
    server.stop(Signal::TERM);

    let server = Server::start_in(folder.path(), &[]);
    let (mut ann, mut pest) = (server.log_in("Ann", "pw"), server.join("pest"));
    pest.ask("tell Ann boo", "boo");
    assert!(!ann.ask("ignore", "Pest, Mia Lund, Zoe").contains("boo"));
    assert!(ann.ask("play computer", "Make your move").contains("\x1b["));

    let mut bot = server.connect("connect-four");
    bot.expect("Please enter your name:\r\n");
    bot.request(json!({"type": "hello", "name": "Ann", "password": "pw"}), "welcome");
    let ignored = bot.request(json!({"type": "ignore"}), "ignored");
    assert_eq!(ignored["names"], json!(["Pest", "Mia Lund", "Zoe"]));
}

#[test]
fn a_login_finds_preferences_that_a_full_disk_still_holds_up() {
    let server = Server::start(&[]);
    let mut ann = server.register("Ann", "pw");
    let full = Rlimit { current: Some(1), ..getrlimit(Resource::Fsize) };
    prlimit(Some(store_worker(&server)), Resource::Fsize, full).unwrap();
    ann.ask("ignore Pest", "You are ignoring Pest.");
    server.expect_log("cannot write");
    ann.send("bye");
    ann.rest();
    server.log_in("Ann", "pw").ask("ignore", "You are ignoring: Pest");
}

#[test]
fn an_account_deleted_by_mistake_comes_back_from_an_automatic_backup() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path();
    let paths = || -> Vec<String> {
        let list: serde_json::Value = admin(data, &["backups", "--json"]).parse().unwrap();
        let rows = list["backups"].as_array().unwrap().iter();
        rows.map(|row| row["path"].as_str().unwrap().into()).collect()
    };
    let server = Server::start_in(data, &[]);
    until("the start has made a backup", || paths().len() == 1);
    server.register("Ann", "pw");
    server.stop(Signal::TERM);
    let two_days_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(2 * 86_400);
    fs::File::open(&paths()[0]).unwrap().set_modified(two_days_ago).unwrap();

    let server = Server::start_in(data, &[]);
    until("there is a second backup", || paths().len() == 2);
    admin(data, &["accounts", "delete", "Ann"]);
    server.stop(Signal::TERM);
    assert!(admin(data, &["--csv", "backups"]).starts_with("\u{feff}path,made_at,bytes\r\n"));
    admin(data, &["restore", &paths()[0]]);
    Server::start_in(data, &[]).log_in("Ann", "pw");
}
