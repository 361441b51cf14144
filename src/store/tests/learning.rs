//! Progress and homework: what earlier releases have stored, and what is erased.

use super::*;

const TABLES: [&str; 5] =
    ["puzzle_results", "puzzle_ratings", "solved_lessons", "beaten_levels", "homework_results"];

fn rows(club: &Club, table: &str) -> u32 {
    club.db().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn wins_over_the_computer_from_before_count_unless_they_had_an_opening() {
    let mut club = Club::from_file(VERSION_2);
    let old = inspect::connect(&club.store.path).unwrap();
    old.execute_batch(
        "INSERT INTO games SELECT column1, column1, column2, column3, 'played', 5, x'', x''
             FROM (VALUES (11, 'connect-four', 1), (12, 'connect-four', 0), (13, 'connect-four', 1),
                 (14, 'dice', 1), (15, 'tic-tac-toe', 1));
         INSERT INTO seats (number, seat, name, left_early, level)
             SELECT number, 0, 'Computer', 0, number - 10 FROM games WHERE number > 10;
         INSERT INTO seats (number, seat, name, left_early, account)
             SELECT number, 1, 'Ann', 0, 1 FROM games WHERE number > 10;
         INSERT INTO terms VALUES (13, NULL, NULL, NULL, 1, x'04', x''), (15, NULL, NULL, 9, 1, x'', x'')",
    )
    .unwrap();
    drop(old);
    club.start();
    let job = LearningJob::Progress { account: AccountId::MIN, games: false };
    let StoreReply::Progress(progress, _) = club.ask(Job::Learning(job)) else { panic!() };
    assert_eq!(progress.levels, [(GameKind::ConnectFour, 1), (GameKind::TicTacToe, 5)]);
}

#[test]
fn progress_goes_with_its_account_and_homework_with_its_group() {
    let (mut club, group) = (Club::new(), Group::new("7b").unwrap());
    let pupils = ["Ann", "Bob"].map(|who| (club.register(who).account.unwrap(), name(who)));
    for (account, name) in pupils.clone() {
        club.ask(Job::Admin(AdminJob::SetGroup { account, name, group: Some(group.clone()) }));
    }
    let assignment =
        Assignment { group, name: "A".into(), theme: Theme::Fork, count: 2, due: None };
    club.ask(Job::Admin(AdminJob::SetHomework(Box::new(assignment))));
    let answer = Achievement::Answer { puzzle: 1, is_solved: true, rating: 700, homework: Some(1) };
    let achievements =
        [answer, Achievement::Lesson(7), Achievement::Level(GameKind::ConnectFour, 2)];
    let record = |club: &mut Club| {
        for (account, achievement) in pupils.iter().flat_map(|it| achievements.map(|a| (it.0, a))) {
            let job = Job::Learning(LearningJob::Record { account, achievement, now: 9 });
            assert_eq!(club.ask(job), StoreReply::Done);
        }
    };
    record(&mut club);
    for (pupil, left) in pupils.clone().into_iter().zip([1, 0]) {
        let (forgotten, accounts) = (vec![pupil.1.clone()], vec![pupil]);
        club.ask(Job::Admin(AdminJob::Delete { accounts, forgotten }));
        // A write that is repeated, or comes late, adds nothing.
        record(&mut club);
        assert_eq!(TABLES.map(|table| rows(&club, table)), [left; 5]);
        assert_eq!(rows(&club, "homework"), left);
    }
}
