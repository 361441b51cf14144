use super::make::{fill, layers_from};
use super::*;
use crate::games::ConnectFour;
use crate::solver::Search;
use std::collections::HashMap;

#[test]
fn every_position_has_a_place_of_its_own_and_the_verdict_of_its_best_move() {
    assert!(VERDICTS.len() == layout::BYTES && VERDICTS.len() <= 64_000);
    let layers = layers_from("", DISCS);
    assert_eq!(layers[8].len(), 91_295);
    let mut places = HashMap::new();
    for position in layers.iter().flatten().map(|(_, position)| position) {
        for one in [*position, position.mirrored()] {
            let holder = *places.entry(layout::place(&one)).or_insert(one.exact_key());
            assert_eq!(holder, one.exact_key());
        }
        assert_eq!(verdict(position), verdict(&position.mirrored()));
        if position.discs < DISCS {
            let worst_for_opponent = position.children().map(|(_, child)| verdict(&child)).min();
            assert_eq!(verdict(position), worst_for_opponent.unwrap().map(Verdict::for_opponent));
        }
    }
}

#[test]
fn the_first_moves_have_their_published_verdicts() {
    let start = Position::default();
    let found = start.children().map(|(at, child)| (at, verdict(&child).unwrap().for_opponent()));
    let published = |at: u8| Verdict::ALL[2 - usize::from(at.abs_diff(4)).min(2)];
    assert!(found.inspect(|&(at, found)| assert_eq!(found, published(at))).count() == 7);
}

/// Unoptimised, the search is slow; `parlor book --check` takes a sample with no limit on each.
#[test]
fn the_search_confirms_a_random_sample() {
    let mut last = layers_from("", DISCS).pop().unwrap();
    last.retain(|(_, position)| position.bounds().verdict().is_none());
    fastrand::Rng::with_seed(1).shuffle(&mut last);
    let mut search = Search::new(1 << 20).unwrap();
    let mut confirmed = Vec::new();
    for (moves, position) in &last[..100] {
        if let Ok(found) = search.within(3000, |search| search.verdict(position)) {
            assert_eq!(verdict(position), Some(found), "{moves}");
            confirmed.push(found);
        }
    }
    assert!(confirmed.len() >= 20 && confirmed.contains(&Verdict::Loss), "{confirmed:?}");
}

#[test]
fn a_part_made_again_is_the_same_and_a_second_run_goes_on_from_the_journal() {
    let layers = layers_from("4433171", DISCS);
    let run = |known: &[(ConnectFour, Verdict)]| {
        let (mut book, mut journal) = (vec![0; layout::BYTES], Vec::new());
        let mut search = Search::new(1 << 20).unwrap();
        fill(&mut book, &layers, &mut search, known, &mut journal, drop).unwrap();
        for (moves, position) in layers.iter().flatten() {
            assert_eq!(Some(layout::read(&book, position)), verdict(position), "{moves}");
        }
        String::from_utf8(journal).unwrap()
    };
    let journal = run(&[]);
    let (first, rest) = journal.split_once('\n').unwrap();
    let mut board = ConnectFour::new();
    first[..8].bytes().for_each(|digit| board.play(digit - b'0').unwrap());
    let found = Verdict::ALL.into_iter().find(|verdict| first.ends_with(verdict.id())).unwrap();
    assert_eq!(run(&[(board, found)]), rest);
}
