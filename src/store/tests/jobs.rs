//! What each job does.

use super::*;
use crate::limits::{HISTORY_ROWS, LADDER_ROWS};
use crate::model::Address;

#[test]
fn an_account_is_found_in_any_letter_case_after_a_restart() {
    let mut club = Club::new();
    let id = club.register("Jürgen").account.unwrap();
    let hash = Secret("new".into());
    assert_eq!(
        club.ask(StoreJob::SetPassword { account: id, hash: hash.clone() }),
        StoreReply::Done
    );
    club.close();
    let account = Account { id, name: name("Jürgen"), hash, score: Score::default() };
    assert_eq!(club.ask(StoreJob::Account { name: name("JÜRGEN") }), StoreReply::Account(account));
    assert_eq!(club.ask(StoreJob::Account { name: name("Jurgen") }), StoreReply::NotFound);
    let roster = StoreReply::Roster { names: vec![name("jürgen").key()], bans: Vec::new() };
    assert_eq!(club.ask(StoreJob::Roster), roster);
    let second = club.creation("jürgen");
    assert!(matches!(club.ask(second), StoreReply::Rejected(_)));
}

#[test]
fn every_write_done_twice_is_done_once_and_answered_alike() {
    let mut club = Club::new();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|who| club.register(who));
    let writes = [
        club.creation("Dee"),
        club.saving(&win(&ann, &bob)),
        StoreJob::SetPassword { account: ann.account.unwrap(), hash: Secret("new".into()) },
        StoreJob::DeleteAccount { account: cy.account.unwrap() },
        StoreJob::SetBan { ban: Ban::Name(name("Eve")), banned: true },
    ];
    let first = club.store.run(&writes);
    club.save(&win(&ann, &bob));
    let (ladder, roster) = (club.ladder(GameKind::ConnectFour), club.ask(StoreJob::Roster));
    club.close();
    assert_eq!(club.store.run(&writes), first);
    assert_eq!((club.ladder(GameKind::ConnectFour), club.ask(StoreJob::Roster)), (ladder, roster));
    assert_eq!(club.history("Ann").games.len(), 2);
}

#[test]
fn only_a_game_between_two_accounts_is_rated() {
    let mut club = Club::new();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|who| club.register(who));
    let computer = RecordedSeat { name: Name::computer(), ..guest("x") };
    assert_eq!(club.save(&win(&cy, &guest("Guest"))), (1, Vec::new()));
    assert_eq!(club.save(&win(&cy, &computer)), (2, Vec::new()));
    assert_eq!(club.ask(StoreJob::Replay { number: 2 }), StoreReply::Replay(win(&cy, &computer)));
    let changes = [1662, 1338].map(|after| RatingChange { before: 1500, after });
    assert_eq!(club.save(&win(&bob, &ann)), (3, changes.to_vec()));
    let ladder = ["Bob 1662 1/0/0", "Ann 1338 0/1/0", "Cy - 2/0/0"];
    assert_eq!(club.ladder(GameKind::ConnectFour), ladder);
    assert!(club.ladder(GameKind::TicTacToe).is_empty());

    let (_, draw) = club.save(&GameRecord { outcome: Outcome::Draw, ..win(&ann, &bob) });
    assert_eq!([draw[0].before, draw[1].before], [1338, 1662]);
    assert!(draw[0].after > 1338 && draw[1].after < 1662, "{draw:?}");
}

#[test]
fn a_table_counts_for_each_seat_and_whoever_left_has_lost() {
    let mut club = Club::new();
    let [ann, bob] = ["Ann", "Bob"].map(|who| club.register(who));
    club.save(&win(&ann, &guest("Cy")));
    let seats = vec![ann.clone(), RecordedSeat { left: true, ..bob.clone() }, guest("Cy")];
    let race = GameRecord { game: GameKind::Dice, seats, setup: vec![0, 1], ..win(&ann, &bob) };
    for outcome in [Outcome::Draw, Outcome::Won(2)] {
        assert!(club.save(&GameRecord { outcome, ..race.clone() }).1.is_empty());
    }
    assert_eq!(club.ladder(GameKind::Dice), ["Ann - 0/1/1", "Bob - 0/2/0"]);
    let StoreReply::Account(account) = club.ask(StoreJob::Account { name: ann.name }) else {
        panic!()
    };
    assert_eq!(account.score, Score { wins: 1, losses: 1, draws: 1 });
    assert_eq!(club.history("Ann").standings.len(), 2);
}

#[test]
fn a_game_comes_back_as_it_was_saved() {
    use Ending::*;
    let mut club = Club::new();
    let ann = club.register("Ann");
    for ending in [Played, Resigned, Left, Disconnected, TimedOut] {
        for game in GameKind::ALL {
            let record =
                GameRecord { game, ending, setup: vec![0, 255], ..win(&guest("민수"), &ann) };
            let (number, _) = club.save(&record);
            assert_eq!(club.ask(StoreJob::Replay { number }), StoreReply::Replay(record));
        }
    }
    for number in [0, 16, u64::MAX] {
        assert_eq!(club.ask(StoreJob::Replay { number }), StoreReply::NotFound);
    }
}

#[test]
fn an_impossible_game_is_rejected_and_spoils_no_other_write() {
    let mut club = Club::new();
    let record = win(&club.register("Ann"), &guest("Bob"));
    let impossible = GameRecord { outcome: Outcome::Won(2), ..record.clone() };
    let jobs = [club.saving(&impossible), club.saving(&record)];
    let replies = club.store.run(&jobs);
    assert!(matches!(replies[..], [StoreReply::Rejected(_), StoreReply::Saved { number: 1, .. }]));
    assert_eq!(club.ladder(GameKind::ConnectFour), ["Ann - 1/0/0"]);
}

#[test]
fn the_ladder_shows_the_best_and_a_history_the_newest() {
    let mut club = Club::new();
    let ann = club.register("Ann");
    let count = LADDER_ROWS.max(HISTORY_ROWS) as u64 + 2;
    for index in 0..count {
        let other = club.register(&format!("p{index}"));
        club.save(&win(&ann, &other));
    }
    let ladder = club.ladder(GameKind::ConnectFour);
    assert!(ladder.len() == LADDER_ROWS && ladder[0].starts_with("Ann "), "{ladder:?}");
    let history = club.history("ann");
    assert_eq!(history.name, ann.name);
    let numbers = history.games.iter().map(|(number, _)| *number);
    assert!(numbers.eq((1..=count).rev().take(HISTORY_ROWS)));
    assert!(history.games.iter().all(|(_, game)| game.moves.is_empty() && game.seats[0] == ann));
}

#[test]
fn a_deleted_account_leaves_the_ladder_but_not_its_opponents_history() {
    let mut club = Club::new();
    let [ann, bob] = ["Ann", "Bob"].map(|who| club.register(who));
    club.save(&win(&bob, &ann));
    let (before, account) = (club.history("Ann"), bob.account.unwrap());
    assert_eq!(club.ask(StoreJob::DeleteAccount { account }), StoreReply::Done);
    assert_eq!(club.history("Ann"), before);
    assert_eq!(club.ask(StoreJob::History { name: bob.name }), StoreReply::NotFound);
    let change = StoreJob::SetPassword { account, hash: Secret("new".into()) };
    assert_eq!(club.ask(change), StoreReply::NotFound);

    assert_ne!(club.register("Bob").account, bob.account);
    assert_eq!(club.save(&win(&bob, &ann)), (2, Vec::new()), "saved after the deletion");
    assert_eq!(club.ladder(GameKind::ConnectFour), ["Ann 1338 0/2/0"]);
    assert!(club.history("Bob").games.is_empty(), "the name's next owner starts afresh");
}

#[test]
fn bans_last_until_they_are_lifted() {
    let mut club = Club::new();
    let addresses =
        ["2001:db8::1", "203.0.113.9"].map(|ip| Ban::Address(Address::parse(ip).unwrap()));
    let bans = [addresses[0], addresses[1], Ban::Name(name("203.0.113.9")), Ban::Name(name("Eve"))];
    club.store.run(&bans.map(|ban| StoreJob::SetBan { ban, banned: true }));
    club.close();
    assert_eq!(club.ask(StoreJob::Roster), StoreReply::Roster { names: vec![], bans: bans.into() });
    let lifted = [addresses[1], Ban::Name(name("EVE")), Ban::Name(name("Never"))];
    club.store.run(&lifted.map(|ban| StoreJob::SetBan { ban, banned: false }));
    let bans = vec![bans[0], bans[2]];
    assert_eq!(club.ask(StoreJob::Roster), StoreReply::Roster { names: vec![], bans });
}

#[test]
fn a_full_disk_refuses_writes_whole_and_goes_on_reading() {
    let mut club = Club::new();
    let record = win(&club.register("Ann"), &club.register("Bob"));
    let long = GameRecord { moves: vec![1; 20_000], ..record.clone() };
    let jobs = [club.saving(&record), club.saving(&long), StoreJob::Ladder { game: record.game }];
    club.sql("PRAGMA max_page_count = 1");
    let full =
        StoreReply::Unavailable(format!("{}: database or disk is full", club.store.path.display()));
    assert_eq!(club.store.run(&jobs), [full.clone(), full, StoreReply::Ladder(Vec::new())]);
    club.sql("PRAGMA max_page_count = 1000");
    club.store.run(&jobs);
    assert_eq!(club.history("Ann").standings[0].score.wins, 2);
}

/// So a job's time grows with the logarithm of the database's size.
#[test]
fn no_lookup_scans_or_sorts() {
    let mut club = Club::new();
    club.ask(StoreJob::Roster);
    let db = club.store.connection.as_ref().unwrap();
    let sources = [
        include_str!("../accounts.rs"),
        include_str!("../games.rs"),
        include_str!("../standings.rs"),
    ];
    for source in sources {
        let lookups: Vec<_> = source.split('"').filter(|text| text.contains("WHERE")).collect();
        assert!(!lookups.is_empty());
        for lookup in lookups {
            let mut explain = db.prepare(&format!("EXPLAIN QUERY PLAN {lookup}")).unwrap();
            let mut steps = explain.raw_query();
            while let Some(step) = steps.next().unwrap() {
                let step: String = step.get("detail").unwrap();
                assert!(step.starts_with("SEARCH") && !step.contains("AUTO"), "{lookup}: {step}");
            }
        }
    }
}
