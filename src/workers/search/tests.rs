use super::*;
use crate::games::GameKind::{self, ConnectFour, Dice, TicTacToe};
use crate::jobs::{ReviewJob, SearchJob};
use crate::model::{Findings, Verdict};
use std::os::unix::net::UnixStream;

fn digits(moves: &str) -> Vec<u8> {
    moves.bytes().map(|digit| digit - b'0').collect()
}

fn best_move(game: GameKind, moves: &str) -> Job {
    Job::Search(SearchJob { game, moves: digits(moves).into(), level: 5, seed: 1, millis: None })
}

fn review(game: GameKind, moves: &str) -> Job {
    let findings = Findings::Played(vec![None; moves.len()]);
    Job::Review(ReviewJob { game, moves: digits(moves), findings })
}

#[test]
fn a_review_waits_behind_the_computer_but_not_for_ever() {
    let (mut work, now) = (Work::default(), Instant::now());
    assert_eq!(work.accept(1, review(ConnectFour, "4444"), now), None);
    assert_eq!(work.accept(2, best_move(ConnectFour, "1212127766"), now), None);
    assert_eq!(work.accept(3, best_move(ConnectFour, "444444177"), now), None);
    let answered: Vec<_> =
        (0..=TURNS_BEFORE_A_REVIEW).map(|_| Some(work.take_turn(now)?.0)).collect();
    assert_eq!((answered[0], answered.last()), (Some(2), Some(&Some(1))));
    assert!(!work.is_idle());
}

#[test]
fn a_slice_of_a_hard_review_brings_what_is_proven_and_no_guess() {
    let (mut work, now) = (Work::default(), Instant::now());
    work.accept(1, review(ConnectFour, "444444177"), now);
    let reply = std::iter::repeat_with(|| work.take_turn(now)).flatten().next();
    let Some((1, SearchReply::Reviewed(ReviewJob { findings: Findings::Played(review), .. }, _))) =
        reply
    else {
        panic!("{reply:?}")
    };
    assert!(review[..8].iter().all(Option::is_some) && review[8].is_none(), "{review:?}");
}

#[test]
fn a_race_or_an_illegal_game_gets_no_review() {
    for request in [review(Dice, "1"), review(ConnectFour, "8"), review(TicTacToe, "44")] {
        assert_eq!(Work::default().accept(0, request, Instant::now()), Some(SearchReply::Failed));
    }
}

#[test]
fn the_worker_answers_and_ends_with_its_channel() {
    let (ours, theirs) = UnixStream::pair().unwrap();
    let mut server = Channel::new(ours);
    server.reply(2, best_move(TicTacToe, "0415")).unwrap();
    let worker = std::thread::spawn(|| run(Channel::new(theirs)));
    let message: Message<SearchReply> = server.receive().unwrap();
    let SearchReply::Move { at, verdict, .. } = message.body else { panic!() };
    assert_eq!((message.id, at, verdict), (2, 2, Some(Verdict::Win)));
    drop(server);
    assert!(worker.join().unwrap().is_err());
}
