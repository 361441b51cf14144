//! From version 1 to the present.

use super::*;
use schema::{MIGRATIONS, Migration};

#[test]
fn the_database_of_the_first_release_opens_and_goes_on() {
    let mut club = Club::from_file(VERSION_1);
    assert_holds_the_fixture(&mut club);
    let newcomer = club.register("Cy");
    assert_eq!(newcomer.account.unwrap().get(), 4, "the third was deleted");
    assert_eq!(club.save(&win(&newcomer, &guest("Dee"))).0, 4);
}

#[test]
fn migrations_run_once_in_order_and_all_or_not_at_all() {
    let mut club = Club::from_file(VERSION_1);
    let mut db = inspect::connect(&club.store.path).unwrap();
    let step = |sql| Migration { sql, new_tables: &[] };
    let later = ["ALTER TABLE accounts ADD visits INTEGER", "UPDATE accounts SET visits = id"];
    let steps = [MIGRATIONS, &later.map(step)].concat();
    assert!(
        schema::migrate(&mut db, &[&steps[..], &[step("DROP TABLE missing")]].concat()).is_err()
    );
    assert_eq!(schema::version(&db, &steps).unwrap(), 1);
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
fn every_table_is_listed_with_its_migration() {
    let club = Club::new();
    let names = "SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name";
    let mut select = club.db().prepare(names).unwrap();
    let found: Vec<String> = select.query_map([], |row| row.get(0)).unwrap().flatten().collect();
    let mut listed: Vec<&str> = MIGRATIONS.iter().flat_map(|it| it.new_tables).copied().collect();
    listed.sort_unstable();
    assert_eq!(found, listed);
}

#[test]
fn no_id_is_used_again_though_every_account_was_deleted() {
    let mut club = Club::from_file(&altered("DELETE FROM accounts; DELETE FROM standings"));
    club.start();
    assert_eq!(club.register("Cy").account.unwrap().get(), 4);
    assert!(club.ladder(GameKind::ConnectFour).is_empty());
}

#[test]
fn rated_games_are_counted_from_the_games_that_are_stored() {
    let mut club = Club::from_file(&altered(
        "INSERT INTO games VALUES (4, 4, 'connect-four', NULL, 'played', 0, x'', x''),
             (5, 5, 'connect-four', 0, 'played', 0, x'', x''),
             (6, 6, 'connect-four', 1, 'played', 0, x'', x'');
         INSERT INTO seats VALUES (4, 0, 'Ann', 1, 0, 1, 1), (4, 1, 'Jürgen', 2, 0, 1, 1),
             (5, 0, 'Cy', 3, 0, 1, 1), (5, 1, 'Ann', 1, 0, 1, 1),
             (6, 0, 'Ann', 1, 0, NULL, NULL), (6, 1, 'Computer', NULL, 0, NULL, NULL);
         UPDATE standings SET draws = 1, losses = 3 - account WHERE game = 'connect-four'",
    ));
    club.start();
    let ladder = ["Ann 1662? 1/2/1 1/1/1", "Jürgen 1338? 0/1/1 0/1/1"];
    assert_eq!(club.ladder(GameKind::ConnectFour), ladder);
}

#[test]
fn ratings_that_have_run_away_are_repaired() {
    for (nonsense, repaired) in [
        ("rating = 5e76, deviation = 1e40, volatility = 3e37", (1500.0, 350.0, 0.06)),
        ("rating = -9e999", (1500.0, 350.0, 0.06)),
        ("rating = NULL, deviation = NULL, volatility = NULL", (1500.0, 350.0, 0.06)),
        ("deviation = NULL", (1500.0, 350.0, 0.06)),
        ("rating = 1900, deviation = 700, volatility = 2", (1900.0, 350.0, 0.1)),
    ] {
        let mut club = Club::from_file(&altered(&format!(
            "UPDATE standings SET {nonsense} WHERE account = 1 AND game = 'connect-four';
             UPDATE seats SET rating_after = 2147483647 WHERE number = 1 AND seat = 0"
        )));
        club.start();
        let select = "SELECT rating, deviation, volatility FROM standings
            WHERE account = 1 AND game = 'connect-four'";
        assert_eq!(club.db().query_row(select, [], |row| row.try_into()), Ok(repaired));
        assert_eq!(club.ladder(GameKind::ConnectFour)[1], "Jürgen 1338? 0/1/0 0/1/0");
        assert_eq!(club.history("Ann").games[2].1.seats[0].rating.unwrap().after, 4000);
    }
}

/// After a reload, the new worker is sent what the old one may or may not have committed.
#[test]
fn writes_that_the_first_release_left_pending_take_effect_once() {
    let mut club = Club::from_file(&altered("PRAGMA journal_mode = WAL"));
    let seat = |who, id| RecordedSeat { account: AccountId::new(id), ..guest(who) };
    let record = win(&seat("Ann", 1), &seat("Jürgen", 2));
    let replies = club.store.run(&[
        Job::CreateAccount { nonce: u64::MAX, name: name("Ann"), hash: Secret("x".into()) },
        Job::SaveGame { nonce: 7, record: record.clone() },
        Job::SaveGame { nonce: 70, record },
    ]);
    use StoreReply::{Created, Saved};
    let [Created(id), Saved { number: 1, ratings }, Saved { number: 4, .. }] = &replies[..] else {
        panic!("{replies:?}")
    };
    assert_eq!((id.get(), ratings[0].after), (1, 1662));
    assert_eq!(club.history("Ann").standings[0].rated.wins, 2);
}
