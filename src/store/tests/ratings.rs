//! Which games are rated, and the order of the ladder.

use super::*;
use crate::limits::{LADDER_ROWS, RATING_POINTS};

#[test]
fn only_a_game_between_two_accounts_is_rated() {
    let mut club = Club::new();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|who| club.register(who));
    let computer = RecordedSeat { name: Name::computer(), level: Some(3), ..guest("x") };
    assert_eq!(club.save(&win(&cy, &guest("Guest"))), (1, Vec::new()));
    assert_eq!(club.save(&win(&cy, &computer)), (2, Vec::new()));
    assert_eq!(club.ask(Job::Replay { number: 2 }), StoreReply::Replay(win(&cy, &computer)));
    let changes = [1662, 1338].map(|after| RatingChange { before: 1500, after, provisional: true });
    assert_eq!(club.save(&win(&bob, &ann)), (3, changes.to_vec()));
    let ladder = ["Bob 1662? 1/0/0 1/0/0", "Ann 1338? 0/1/0 0/1/0", "Cy - 2/0/0 0/0/0"];
    assert_eq!(club.ladder(GameKind::ConnectFour), ladder);
    assert!(club.ladder(GameKind::TicTacToe).is_empty());

    let (_, draw) = club.save(&GameRecord { outcome: Outcome::Draw, ..win(&ann, &bob) });
    assert_eq!([draw[0].before, draw[1].before], [1338, 1662]);
    assert!(draw[0].after > 1338 && draw[1].after < 1662, "{draw:?}");
}

#[test]
fn no_rating_changes_until_both_have_moved() {
    let mut club = Club::new();
    let [ann, bob] = ["Ann", "Bob"].map(|who| club.register(who));
    let given_up = GameRecord { ending: Ending::Resigned, ..win(&ann, &bob) };
    let race = GameRecord { game: GameKind::Dice, setup: vec![0; 31], ..given_up.clone() };
    // In a race, a byte is a seat and a die, and a die of 0 is somebody leaving.
    for (record, moves, is_rated) in [
        (&given_up, &[][..], false),
        (&given_up, &[4], false),
        (&race, &[0x03, 0x10], false),
        (&given_up, &[4, 4], true),
        (&race, &[0x03, 0x12], true),
    ] {
        let (_, ratings) = club.save(&GameRecord { moves: moves.into(), ..record.clone() });
        assert_eq!(!ratings.is_empty(), is_rated, "{moves:?}");
    }
    assert_eq!(club.ladder(GameKind::ConnectFour)[0], "Ann 1662? 3/0/0 1/0/0");
}

#[test]
fn a_newcomer_with_one_win_is_marked_and_ranks_below_the_settled() {
    let mut club = Club::new();
    let [ann, bob, cy, dee] = ["Ann", "Bob", "Cy", "Dee"].map(|who| club.register(who));
    let records =
        (0..100).map(|game| if game % 4 == 3 { win(&bob, &ann) } else { win(&ann, &bob) });
    let jobs: Vec<_> = records.map(|record| club.saving(&record)).collect();
    club.store.run(&jobs);
    club.save(&win(&cy, &dee));
    let rows = club.ladder_page(GameKind::ConnectFour, 1, None).rows;
    let order: Vec<_> = rows.iter().map(|row| (row.name.as_str(), row.provisional)).collect();
    assert_eq!(order, [("Ann", false), ("Bob", false), ("Cy", true), ("Dee", true)]);
    assert!(rows[2].rating > rows[0].rating);
    assert!(club.save(&win(&ann, &bob)).1.iter().all(|change| !change.provisional));
}

#[test]
fn a_clock_that_was_wrong_for_one_game_makes_no_rating_uncertain() {
    let after = |wrong_clock: u64| {
        let mut club = Club::new();
        let game = win(&club.register("Ann"), &club.register("Bob"));
        club.save(&game);
        club.save(&GameRecord { ended_unix_seconds: wrong_clock, ..game.clone() });
        club.save(&game).1
    };
    assert_eq!(after(60), after(1_790_000_000));
}

#[test]
fn the_pages_of_a_ladder_and_each_players_own_place_agree() {
    let (mut club, mut rng) = (Club::new(), fastrand::Rng::with_seed(1));
    let players: Vec<_> = (0..50).map(|index| club.register(&format!("p{index}"))).collect();
    let mut records: Vec<_> = players.iter().map(|player| win(&guest("Gus"), player)).collect();
    // Settled ratings, provisional ones that are equal, and wins with no rating.
    records.extend((0..200).map(|_| win(&players[rng.usize(..3)], &players[rng.usize(..3)])));
    records.extend(players[10..30].chunks(2).map(|pair| win(&pair[0], &pair[1])));
    records.extend((0..30).map(|_| win(&players[rng.usize(3..50)], &guest("Gus"))));
    let jobs: Vec<_> = records.iter().map(|record| club.saving(record)).collect();
    club.store.run(&jobs);
    club.ask(Job::DeleteAccount { account: players[49].account.unwrap() });

    let game = GameKind::ConnectFour;
    let pages = [0, 1, 2, 3, 4].map(|page| club.ladder_page(game, page, None));
    assert_eq!(pages.each_ref().map(|it| it.rows.len()), [0, LADDER_ROWS, LADDER_ROWS, 9, 0]);
    assert!(pages.iter().all(|it| it.page.last == 3 && it.own.is_none()));
    let all: Vec<_> = pages.iter().flat_map(|it| &it.rows).collect();
    for page in &pages {
        for (rank, row) in page.ranked_rows() {
            let first_equal = all.iter().position(|it| it.merit() == row.merit()).unwrap();
            assert_eq!(rank as usize, first_equal + 1);
            let asker = players.iter().find(|player| player.name == row.name).unwrap().account;
            let asked = club.ladder_page(game, 1, asker);
            assert_eq!((asked.own, asked.own_page), (Some((rank, row.clone())), page.page.number));
        }
    }
    assert!(pages[1].ranked_rows().last().unwrap().0 < LADDER_ROWS as u32, "no rank is shared");
    assert_eq!(club.ladder_page(GameKind::Dice, 1, players[0].account).own, None);
    let leavers = players[40..].iter().map(|it| it.account.unwrap());
    club.store.run(&leavers.map(|account| Job::DeleteAccount { account }).collect::<Vec<_>>());
    assert_eq!(club.ladder_page(game, 1, None).page.last, 2);
}

#[test]
fn the_course_of_a_rating_has_its_rated_games_and_is_thinned_when_long() {
    let mut club = Club::new();
    let [ann, bob] = ["Ann", "Bob"].map(|who| club.register(who));
    let points = |club: &mut Club| match club
        .ask(Job::Ratings { name: name("ann"), game: GameKind::ConnectFour })
    {
        StoreReply::Ratings(history) => history.points,
        other => panic!("{other:?}"),
    };
    assert!(points(&mut club).is_empty());
    let (_, first) = club.save(&win(&ann, &bob));
    club.save(&win(&ann, &guest("Cy")));
    club.save(&GameRecord { game: GameKind::TicTacToe, moves: vec![0, 1], ..win(&ann, &bob) });
    let (_, second) = club.save(&win(&bob, &ann));
    let found: Vec<_> = points(&mut club).iter().map(|it| (it.number, it.rating)).collect();
    assert_eq!(found, [(1, first[0]), (4, second[1])]);

    let jobs: Vec<_> = (0..500).map(|_| club.saving(&win(&ann, &bob))).collect();
    club.store.run(&jobs);
    let thinned = points(&mut club);
    assert!((RATING_POINTS / 2..=RATING_POINTS).contains(&thinned.len()));
    assert!(thinned.is_sorted_by_key(|it| it.number) && thinned.last().unwrap().number == 504);
}
