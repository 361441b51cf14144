use super::*;
use crate::jobs::Job::{ReviewOfLatest as LatestOf, ReviewOfNumber as Number};
use crate::model::{Judgement, Review, Verdict};

fn found(club: &mut Club, which: Job) -> Option<(u64, Option<Review>)> {
    match club.ask(which) {
        StoreReply::Review { number, review, .. } => Some((number, review.map(|it| it.0))),
        StoreReply::NotFound => None,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_review_is_kept_only_for_the_game_that_has_its_moves() {
    let mut club = Club::new();
    let ann = club.register("Ann");
    let latest = LatestOf(ann.account.unwrap());
    assert_eq!(
        [latest.clone(), Number(1), Number(u64::MAX)].map(|it| found(&mut club, it)),
        [None, None, None]
    );
    for moves in [vec![4, 4], vec![1, 2]] {
        club.save(&GameRecord { moves, ..win(&ann, &guest("Bob")) });
    }
    let review = vec![
        Some(Judgement { before: Verdict::Win, after: Verdict::Loss, better: Some(0) }),
        Some(Judgement { before: Verdict::Draw, after: Verdict::Draw, better: None }),
    ];
    for number in [1, 2, 2, 3] {
        let job = Job::SaveReview { number, moves: vec![1, 2], review: review.clone() };
        assert_eq!(club.ask(job), StoreReply::Done);
    }
    assert_eq!(found(&mut club, Number(1)), Some((1, None)));
    assert_eq!(found(&mut club, latest), Some((2, Some(review))));
}
