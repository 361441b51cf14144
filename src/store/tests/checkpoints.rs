use super::*;

/// A nonce, a seat and the contents.
type Entry<'a> = (Nonce, Option<u8>, Option<&'a [u8]>);

fn keeping(entries: &[Entry<'_>]) -> Job {
    let mut batch = Batch::default();
    entries
        .iter()
        .for_each(|&(nonce, seat, contents)| batch.push(CheckpointKey { nonce, seat }, contents));
    Job::SaveCheckpoints(batch)
}

fn found(club: &Club) -> Checkpoints {
    match club.after_a_crash().ask(Job::Checkpoints) {
        StoreReply::Checkpoints(kept) => kept,
        other => panic!("{other:?}"),
    }
}

fn contents(kept: &Checkpoints) -> Vec<&[u8]> {
    kept.entries.entries().filter_map(|(_, contents)| contents).collect()
}

#[test]
fn entries_are_replaced_and_removed() {
    let mut club = Club::new();
    club.ask(keeping(&[
        (u64::MAX, None, Some(b"old")),
        (1, None, Some(b"gone")),
        (1, Some(0), Some(b"result")),
    ]));
    club.ask(keeping(&[(u64::MAX, None, Some(b"new")), (1, None, None), (2, None, None)]));
    assert_eq!(contents(&found(&club)), [&b"new"[..], b"result"]);
}

#[test]
fn a_game_is_never_both_saved_and_kept_and_its_result_knows_the_ratings() {
    let mut club = Club::new();
    let record = win(&club.register("Ann"), &club.register("Bob"));
    let batch = keeping(&[(7, None, Some(b"game")), (7, Some(1), Some(b"result"))]);
    club.ask(batch.clone());
    let StoreReply::Saved { number, ratings } = club.ask(Job::SaveGame { nonce: 7, record }) else {
        panic!()
    };
    assert_eq!(contents(&found(&club)), [b"result"]);
    club.ask(batch);
    let kept = found(&club);
    assert_eq!((contents(&kept), &kept.saved), (vec![&b"result"[..]], &vec![(7, number, ratings)]));
}

#[test]
fn an_abandoned_game_is_in_the_history_and_counts_for_nobody() {
    let mut club = Club::new();
    let played = win(&club.register("Ann"), &club.register("Bob"));
    let record = GameRecord {
        moves: vec![4, 4],
        outcome: Outcome::Draw,
        ending: Ending::Abandoned,
        ..played
    };
    assert_eq!(club.save(&record), (1, Vec::new()));
    assert_eq!(club.history("Ann").games[0].1.ending, Ending::Abandoned);
    assert!(club.ladder(GameKind::ConnectFour).is_empty());
}

#[test]
fn an_entry_of_an_unknown_version_is_named_and_left_alone() {
    let mut club = Club::new();
    club.ask(keeping(&[(1, None, Some(b"game"))]));
    club.sql("UPDATE kept SET version = 99");
    let StoreReply::Rejected(cause) = club.ask(Job::Checkpoints) else { panic!() };
    assert!(cause.contains("newer Parlor: its version is 99"), "{cause}");
    club.sql("UPDATE kept SET version = 1");
    assert_eq!(contents(&found(&club)), [b"game"]);
}
