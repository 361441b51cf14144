//! What each job does.

use super::*;
use crate::limits::HISTORY_ROWS;

#[test]
fn an_account_is_found_in_any_letter_case_after_a_restart() {
    let mut club = Club::new();
    let id = club.register("Jürgen").account.unwrap();
    let hash = Secret("new".into());
    assert_eq!(club.ask(Job::SetPassword { account: id, hash: hash.clone() }), StoreReply::Done);
    club.close();
    let account = Account {
        id,
        name: name("Jürgen"),
        hash,
        score: Score::default(),
        preferences: Preferences::default(),
    };
    assert_eq!(club.ask(Job::Account { name: name("JÜRGEN") }), StoreReply::Account(account));
    assert_eq!(club.ask(Job::Account { name: name("Jurgen") }), StoreReply::NotFound);
    let roster = StoreReply::Roster { names: vec![name("jürgen").key()], bans: Vec::new() };
    assert_eq!(club.ask(Job::Roster), roster);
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
        Job::SetPassword { account: ann.account.unwrap(), hash: Secret("new".into()) },
        Job::DeleteAccount { account: cy.account.unwrap() },
        Job::SetBan { ban: Ban::Name(name("Eve")), banned: true },
    ];
    let first = club.store.run(&writes);
    club.save(&win(&ann, &bob));
    let (ladder, roster) = (club.ladder(GameKind::ConnectFour), club.ask(Job::Roster));
    club.close();
    assert_eq!(club.store.run(&writes), first);
    assert_eq!((club.ladder(GameKind::ConnectFour), club.ask(Job::Roster)), (ladder, roster));
    assert_eq!(club.history("Ann").games.len(), 2);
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
    assert_eq!(club.ladder(GameKind::Dice), ["Ann - 0/1/1 0/0/0", "Bob - 0/2/0 0/0/0"]);
    let StoreReply::Account(account) = club.ask(Job::Account { name: ann.name }) else { panic!() };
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
            assert_eq!(club.ask(Job::Replay { number }), StoreReply::Replay(record));
        }
    }
    for number in [0, 16, u64::MAX] {
        assert_eq!(club.ask(Job::Replay { number }), StoreReply::NotFound);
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
    assert_eq!(club.ladder(GameKind::ConnectFour), ["Ann - 1/0/0 0/0/0"]);
}

#[test]
fn a_history_gives_every_game_once_in_pages_from_the_newest() {
    let mut club = Club::new();
    let ann = club.register("Ann");
    assert_eq!(club.history("Ann").page, Page { number: 1, last: 1 });
    let count = 2 * HISTORY_ROWS as u64;
    for _ in 0..count {
        club.save(&win(&ann, &guest("Bob")));
    }
    let pages = [0, 1, 2, 3, u32::MAX].map(|page| club.history_page("ann", page));
    assert_eq!(pages.each_ref().map(|it| it.page.exists()), [false, true, true, false, false]);
    assert!(pages.iter().all(|it| it.name == ann.name && it.page.last == 2));
    let games = || pages.iter().flat_map(|it| &it.games);
    assert!(games().map(|(number, _)| *number).eq((1..=count).rev()));
    assert!(games().all(|(_, game)| game.moves.is_empty() && game.seats[0] == ann));
}

#[test]
fn a_deleted_account_leaves_the_ladder_but_not_its_opponents_history() {
    let mut club = Club::new();
    let [ann, bob] = ["Ann", "Bob"].map(|who| club.register(who));
    club.save(&win(&bob, &ann));
    let (before, account) = (club.history("Ann"), bob.account.unwrap());
    assert_eq!(club.ask(Job::DeleteAccount { account }), StoreReply::Done);
    assert_eq!(club.history("Ann"), before);
    assert_eq!(club.ask(Job::History { name: bob.name.clone(), page: 1 }), StoreReply::NotFound);
    let change = Job::SetPassword { account, hash: Secret("new".into()) };
    assert_eq!(club.ask(change), StoreReply::NotFound);

    assert_ne!(club.register("Bob").account, bob.account);
    assert_eq!(club.save(&win(&bob, &ann)), (2, Vec::new()), "saved after the deletion");
    assert_eq!(club.ladder(GameKind::ConnectFour), ["Ann 1338? 0/2/0 0/1/0"]);
    assert!(club.history("Bob").games.is_empty(), "the name's next owner starts afresh");
}

#[test]
fn preferences_are_replaced_whole_and_go_with_the_account() {
    let mut club = Club::new();
    let account = club.register("Ann").account.unwrap();
    let set = |preferences: &Preferences| Job::SetPreferences {
        account,
        preferences: preferences.clone(),
    };
    let chosen = Preferences {
        appearance: crate::model::Appearance { style: Some(Style::Color), has_screen: true },
        language: Some(crate::model::Language::Korean),
        ignored: vec![name("Zoe"), name("Bob")],
    };
    for preferences in [&chosen, &Preferences::default(), &chosen] {
        club.ask(set(preferences));
        let found = club.ask(Job::Account { name: name("Ann") });
        assert!(matches!(found, StoreReply::Account(it) if it.preferences == *preferences));
    }
    club.store.run(&[Job::DeleteAccount { account }, set(&chosen)]);
    let rows = "SELECT (SELECT count(*) FROM preferences) + (SELECT count(*) FROM ignored)";
    assert_eq!(club.db().query_row(rows, [], |row| row.get(0)), Ok(0));
}

#[test]
fn bans_last_until_they_are_lifted() {
    let mut club = Club::new();
    let addresses =
        ["2001:db8::1", "203.0.113.9"].map(|ip| Ban::Address(Address::parse(ip).unwrap()));
    let bans = [
        addresses[0].clone(),
        addresses[1].clone(),
        Ban::Name(name("203.0.113.9")),
        Ban::Name(name("Eve")),
    ];
    club.store.run(&bans.clone().map(|ban| Job::SetBan { ban, banned: true }));
    club.close();
    assert_eq!(
        club.ask(Job::Roster),
        StoreReply::Roster { names: vec![], bans: bans.clone().into() }
    );
    let lifted = [addresses[1].clone(), Ban::Name(name("EVE")), Ban::Name(name("Never"))];
    club.store.run(&lifted.map(|ban| Job::SetBan { ban, banned: false }));
    let bans = vec![bans[0].clone(), bans[2].clone()];
    assert_eq!(club.ask(Job::Roster), StoreReply::Roster { names: vec![], bans });
}
