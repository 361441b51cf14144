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

/// For each score from the top: how many meet a lower one, and how many scores further down in all.
/// The last entry counts the pairs in which both are due the same side.
type Flaws = Vec<[usize; 2]>;

fn flaws(pairs: &[[&Candidate; 2]]) -> Flaws {
    let mut scores: Vec<_> = pairs.iter().flatten().map(|it| it.halves).collect();
    scores.sort_unstable_by(|one, other| other.cmp(one));
    scores.dedup();
    let mut flaws = vec![[0, 0]; scores.len() + 1];
    for pair in pairs {
        let [one, other] = pair.map(|it| scores.iter().position(|&at| at == it.halves).unwrap());
        flaws[one.min(other)][0] += usize::from(one != other);
        flaws[one.min(other)][1] += one.abs_diff(other);
        let [one, other] = pair.map(|it| {
            let firsts = it.began.iter().filter(|&&it| it).count();
            let lead = (2 * firsts).cmp(&it.began.len());
            if lead.is_eq() { it.began.last().copied() } else { Some(lead.is_gt()) }
        });
        flaws[scores.len()][0] += usize::from(one.is_some() && one == other);
    }
    flaws
}

/// Tries every way to pair the rest of an even field.
fn least_flaws(rest: &[&Candidate], pairs: &[[&Candidate; 2]]) -> Option<Flaws> {
    let Some((&one, others)) = rest.split_first() else { return Some(flaws(pairs)) };
    let legal =
        (0..others.len()).filter(|&at| may_play(one, others[at]) || may_play(others[at], one));
    let all = legal.filter_map(|at| {
        let rest = [&others[..at], &others[at + 1..]].concat();
        least_flaws(&rest, &[pairs, &[[one, others[at]]]].concat())
    });
    all.min()
}

/// The bye, and the least flaws.
fn by_exhaustion(field: &[Candidate]) -> Option<(Option<EntrantId>, Flaws)> {
    let without =
        |bye| least_flaws(&field.iter().filter(|it| Some(it.id) != bye).collect::<Vec<_>>(), &[]);
    if field.len().is_multiple_of(2) {
        return Some((None, without(None)?));
    }
    let mut takers: Vec<_> = field.iter().rev().filter(|it| !it.had_bye).collect();
    takers.sort_by_key(|it| it.is_last_for_bye);
    takers.into_iter().find_map(|it| Some((Some(it.id), without(Some(it.id))?)))
}

/// Checks that the round is legal and pairs everybody once. Returns what `by_exhaustion` does.
fn judge(field: &[Candidate], round: &Round) -> (Option<EntrantId>, Flaws) {
    let find = |id| field.iter().find(|it| it.id == id).unwrap();
    let mut paired: Vec<_> = round.pairs.concat().into_iter().chain(round.bye).collect();
    paired.sort_unstable();
    paired.dedup();
    assert_eq!(paired.len(), field.len());
    assert!(round.pairs.iter().all(|&[first, second]| may_play(find(first), find(second))));
    (round.bye, flaws(&round.pairs.iter().map(|pair| pair.map(find)).collect::<Vec<_>>()))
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

/// Makes a field in which each two have met with this chance. Its ids have gaps, as a subset's do.
fn random_field(rng: &mut Rng, count: u16, scores: u32, chance: f64) -> Vec<Candidate> {
    let new = |at| Candidate {
        id: 3 * at,
        halves: rng.u32(..scores),
        began: vec![rng.bool(), rng.bool()],
        had_bye: rng.u8(..4) == 0,
        is_last_for_bye: rng.u8(..4) == 0,
        met: vec![1],
    };
    let mut field: Vec<_> = (0..count).map(new).collect();
    for one in 0..count {
        for other in (0..one).filter(|_| rng.f64() < chance) {
            field[usize::from(one)].met.push(3 * other);
            field[usize::from(other)].met.push(3 * one);
        }
    }
    field.sort_by_key(|it| std::cmp::Reverse(it.halves));
    field
}

#[test]
fn any_subset_with_few_opponents_left_is_paired_as_an_exhaustive_search_would() {
    for seed in 0..1500 {
        let field = random_field(&mut Rng::with_seed(seed), seed as u16 % 14, 7, 0.6);
        assert_eq!(pair(&field).map(|it| judge(&field, &it)), by_exhaustion(&field), "seed {seed}");
    }
}

#[test]
fn a_large_field_is_paired_whenever_it_can_be() {
    let paired = (0..24).filter(|&seed| {
        let field = random_field(&mut Rng::with_seed(seed), 100, 9, 0.945);
        let may_meet = |at: usize| {
            let (one, other) = (&field[at / 100], &field[at % 100]);
            i32::from(may_play(one, other) || may_play(other, one))
        };
        let edges: Vec<_> = (0..100 * 100).map(may_meet).collect();
        let is_possible = !integer_blossom::max_weight_matching(&edges, 100).contains(&None);
        assert_eq!(pair(&field).map(|it| judge(&field, &it)).is_some(), is_possible, "seed {seed}");
        is_possible
    });
    assert!((1..24).contains(&paired.count()), "both outcomes must be met");
}

#[test]
fn neighbours_meet_if_all_scores_differ() {
    let new = |id| Candidate { id, halves: 1000 - u32::from(id), ..Candidate::default() };
    let Round { pairs, .. } = pair(&(0..66).map(new).collect::<Vec<_>>()).unwrap();
    assert!(pairs.iter().all(|[one, other]| one / 2 == other / 2));
}

#[test]
fn the_leaders_meet_whatever_that_costs_the_others() {
    let met: [&[EntrantId]; 6] = [&[], &[], &[3, 4], &[2, 5], &[2], &[3]];
    let new = |(id, halves): (EntrantId, u32)| Candidate {
        id,
        halves,
        met: met[usize::from(id)].to_vec(),
        ..Candidate::default()
    };
    let field: Vec<_> = (0..).zip([4, 4, 3, 3, 0, 0]).map(new).collect();
    assert_eq!(pair(&field).unwrap().pairs, [[0, 1], [5, 2], [3, 4]]);
}

#[test]
fn a_latecomer_gets_the_bye_only_if_nobody_else_can() {
    let mut swiss = tournament(Format::Swiss, 6, OptionsDraft::default());
    let won = |both| Pairing { games: vec![played([2, 0])], ..Pairing::new(1, both) };
    (swiss.pairings, swiss.head.round) = ([[0, 3], [4, 1], [2, 5]].map(won).into(), 1);
    enter(&mut swiss);
    let mut field = field(&swiss);
    assert_eq!(pair(&field).unwrap().bye, Some(5));
    field.iter_mut().for_each(|it| it.had_bye = it.id != 6);
    assert_eq!(pair(&field).unwrap().bye, Some(6));
}

#[test]
fn a_win_by_forfeit_is_not_followed_by_a_bye_while_another_can_take_it() {
    let mut swiss = tournament(Format::Swiss, 6, OptionsDraft::default());
    let won = |round, both| Pairing { games: vec![played([2, 0])], ..Pairing::new(round, both) };
    let mut forfeit = Pairing::new(1, [4, 5]);
    forfeit.forfeit([false, true], Reason::NoShow, swiss.options());
    swiss.pairings = vec![won(1, [0, 1]), won(1, [2, 3]), forfeit];
    swiss.pairings.extend([won(2, [1, 4]), won(2, [0, 2]), won(2, [3, 5])]);
    swiss.head.round = 2;
    let mut field = field(&swiss);
    field.retain(|it| [0, 3, 4].contains(&it.id));
    assert_eq!((field[2].id, pair(&field).unwrap().bye), (4, Some(3)));
}

/// Checks that pairing fits beside the search table, and that the leaders meet. Returns the round.
fn pair_in_little_memory(field: &[Candidate]) -> Round {
    // A new thread has none of the buffers that the matching keeps.
    let measure = || {
        let mut round = None;
        let bytes =
            allocation_counter::measure(|| round = pair(std::hint::black_box(field))).bytes_max;
        println!("{} entrants took {bytes} bytes", field.len());
        assert!(bytes < 3 << 19, "{bytes}");
        round.unwrap()
    };
    let round = std::thread::scope(|scope| scope.spawn(measure).join().unwrap());
    let leaders = judge(field, &round).1[0][0];
    assert!(leaders <= 1 || field[16].halves < field[0].halves);
    round
}

#[test]
fn a_late_round_of_the_largest_field_is_paired_in_little_memory() {
    pair_in_little_memory(&random_field(&mut Rng::with_seed(1), 1023, 40, 0.04));
}

#[test]
#[ignore = "slow"]
fn every_round_of_the_largest_swiss_is_paired_in_little_memory() {
    let rng = &mut Rng::with_seed(1);
    let mut swiss = tournament(Format::Swiss, 1024, OptionsDraft::default());
    for _ in 0..crate::limits::TOURNAMENT_GAMES / 512 {
        let pairings = pair_in_little_memory(&field(&swiss)).into_pairings(&swiss);
        play(&mut swiss, pairings, rng);
    }
}
