use super::super::swiss::{Candidate, Round, field, pair};
use super::*;

fn keeps_balance(began: &[bool]) -> bool {
    let firsts = began.iter().filter(|&&it| it).count();
    firsts.abs_diff(began.len() - firsts) <= 2
        && began.windows(3).all(|three| three != [three[0]; 3])
}

fn may_play(first: &Candidate, second: &Candidate) -> bool {
    let then = |one: &Candidate, begins| keeps_balance(&[&one.began[..], &[begins]].concat());
    !first.met.contains(&second.id) && then(first, true) && then(second, false)
}

fn gap(one: &Candidate, other: &Candidate) -> u32 {
    one.halves.abs_diff(other.halves).pow(2)
}

/// Tries every way to pair an even field.
fn least_gaps(field: &[&Candidate]) -> Option<u32> {
    let Some((one, others)) = field.split_first() else { return Some(0) };
    let legal =
        (0..others.len()).filter(|&at| may_play(one, others[at]) || may_play(others[at], one));
    let costs = legal.filter_map(|at| {
        Some(gap(one, others[at]) + least_gaps(&[&others[..at], &others[at + 1..]].concat())?)
    });
    costs.min()
}

/// The bye, and the least sum of squared gaps.
fn by_exhaustion(field: &[Candidate]) -> Option<(Option<EntrantId>, u32)> {
    let without =
        |bye| least_gaps(&field.iter().filter(|it| Some(it.id) != bye).collect::<Vec<_>>());
    if field.len().is_multiple_of(2) {
        return Some((None, without(None)?));
    }
    let mut takers: Vec<_> = field.iter().rev().filter(|it| !it.had_bye).collect();
    takers.sort_by_key(|it| it.has_rejoined);
    takers.into_iter().find_map(|it| Some((Some(it.id), without(Some(it.id))?)))
}

/// Checks that the round is legal and pairs everybody once. Returns what `by_exhaustion` does.
fn judge(field: &[Candidate], round: &Round) -> (Option<EntrantId>, u32) {
    let find = |id| field.iter().find(|it| it.id == id).unwrap();
    let mut paired: Vec<_> = round.pairs.concat().into_iter().chain(round.bye).collect();
    paired.sort_unstable();
    paired.dedup();
    assert_eq!(paired.len(), field.len());
    assert!(round.pairs.iter().all(|&[first, second]| may_play(find(first), find(second))));
    (round.bye, round.pairs.iter().map(|&[one, other]| gap(find(one), find(other))).sum())
}

/// Plays a random Swiss. Returns whether it has ended early.
fn run(seed: u64, entrants: usize, check: impl Fn(&[Candidate], Option<&Round>)) -> bool {
    let rng = &mut Rng::with_seed(seed);
    let mut swiss = tournament(Format::Swiss, entrants, OptionsDraft::default());
    for _ in 0..rng.usize(1..entrants).min(9) {
        let entrant = rng.choice(&mut swiss.entrants).unwrap();
        match rng.u8(..8) {
            0 | 1 => entrant.withdrawal = Some(Withdrawal::Asked),
            2 | 3 => entrant.has_rejoined |= entrant.withdrawal.take().is_some(),
            4 => enter(&mut swiss),
            _ => {}
        }
        let field = field(&swiss);
        assert!(field.is_sorted_by(|one, next| one.halves >= next.halves));
        let round = pair(&field);
        check(&field, round.as_ref());
        let Some(pairings) = round.map(|round| round.into_pairings(&swiss)) else { return true };
        play(&mut swiss, pairings, rng);
    }
    for id in swiss.entrant_ids() {
        let own = || swiss.pairings.iter().filter(|it| it.side_of(id).is_some());
        let mut opponents: Vec<_> = own().map(|it| it.opponent_of(id)).collect();
        opponents.sort_unstable();
        assert!(opponents.windows(2).all(|two| two[0] != two[1]), "seed {seed}");
        let began: Vec<_> = own().filter(|it| it.was_played()).map(|it| it.first == id).collect();
        assert!(keeps_balance(&began), "seed {seed}");
    }
    false
}

#[test]
fn small_fields_are_paired_as_an_exhaustive_search_would() {
    let ended_early = (0..1500).filter(|&seed| {
        run(seed, 2 + seed as usize % 7, |field, round| {
            assert_eq!(round.map(|it| judge(field, it)), by_exhaustion(field), "seed {seed}");
        })
    });
    assert!((10..500).contains(&ended_early.count()), "both outcomes must be met");
}

#[test]
fn a_class_is_always_paired_by_the_rules() {
    for seed in 0..40 {
        assert!(
            !run(seed, 20 + seed as usize % 15, |field, round| _ = judge(field, round.unwrap()))
        );
    }
}

#[test]
fn the_first_round_sets_the_upper_half_against_the_lower() {
    let mut swiss = tournament(Format::Swiss, 9, OptionsDraft::default());
    swiss.entrants[8].seed_rating = Some(1900);
    let Round { pairs, bye } = pair(&field(&swiss)).unwrap();
    assert_eq!((pairs, bye), (vec![[8, 3], [4, 0], [1, 5], [6, 2]], Some(7)));
}
