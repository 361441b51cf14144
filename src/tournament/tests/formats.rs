use super::*;
use crate::limits::KNOCKOUT_EXTRA_GAMES;
use std::collections::BTreeSet;

#[test]
fn in_a_round_robin_all_meet_once_and_begin_equally_often() {
    for entrants in 2..=33 {
        let mut all = tournament(Format::RoundRobin, entrants + 1, OptionsDraft::default());
        all.entrants[1].withdrawal = Some(Withdrawal::Asked);
        let schedule = round_robin::schedule(all.active().collect(), 0..usize::MAX);
        let pairs = schedule.iter().filter_map(Pairing::both).map(BTreeSet::from);
        assert_eq!(pairs.collect::<BTreeSet<_>>().len(), entrants * (entrants - 1) / 2);
        let seats = schedule.iter().flat_map(|it| it.sides().map(|(_, id)| (it.round, id)));
        assert_eq!(seats.collect::<BTreeSet<_>>().len(), entrants * (entrants - 1));
        assert_eq!(Ok(schedule.last().unwrap().round), all.plan());
        for id in all.active() {
            let firsts = schedule.iter().filter(|it| it.first == id).count();
            assert!(firsts.abs_diff(entrants - 1 - firsts) <= 1);
        }
    }
}

#[test]
fn a_knockout_leaves_one_winner_and_gives_its_byes_to_the_best_seeds() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let (entrants, openings) = (rng.usize(2..20), rng.bool().then_some(4));
        let mut cup =
            tournament(Format::Knockout, entrants, OptionsDraft { openings, ..<_>::default() });
        cup.entrants.iter_mut().for_each(|it| it.seed_rating = Some(rng.i32(1000..2000)));
        let (seeded, rounds) = (cup.seeded(), cup.plan().unwrap());
        let mut left: BTreeSet<_> = cup.active().collect();
        for _ in 0..rounds {
            let (pairings, before) = (knockout::next_round(&cup), cup.pairings.len());
            assert_eq!(left, pairings.iter().flat_map(Pairing::sides).map(|it| it.1).collect());
            play(&mut cup, pairings, rng);
            left =
                cup.pairings[before..].iter().flat_map(|it| knockout::winner(&cup, it)).collect();
            rng.choice(&mut cup.entrants).unwrap().withdrawal = Some(Withdrawal::Asked);
        }
        assert!(knockout::next_round(&cup).is_empty());
        let byes = cup.pairings.iter().filter(|it| it.second.is_none()).map(|it| it.first);
        let best = &seeded[..entrants.next_power_of_two() - entrants];
        assert_eq!(byes.collect::<BTreeSet<_>>(), best.iter().copied().collect());
        let standings = cup.standings();
        if !knockout::is_deserted(cup.pairings.last().unwrap()) {
            assert_eq!((left, standings[1].rank), ([standings[0].entrant].into(), 2));
        }
    }
}

#[test]
fn the_two_best_seeds_meet_in_the_final_and_endless_draws_go_to_the_better() {
    let mut cup = tournament(Format::Knockout, 13, OptionsDraft::default());
    for round in 1..=4 {
        for mut pairing in knockout::next_round(&cup) {
            while !pairing.is_complete(cup.options()) {
                pairing.games.push(played([1, 1]));
            }
            cup.pairings.push(pairing);
        }
        cup.head.round = round;
    }
    let last = cup.pairings.last().unwrap();
    assert_eq!((last.games.len(), last.both()), (1 + KNOCKOUT_EXTRA_GAMES, Some([1, 0])));
    let podium: Vec<_> = cup.standings().iter().take(5).map(|it| (it.rank, it.entrant)).collect();
    assert_eq!(podium, [(1, 0), (2, 1), (3, 2), (3, 3), (5, 4)]);
}

#[test]
fn an_arena_never_pairs_the_same_two_twice_running() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut all = tournament(Format::Arena, rng.usize(4..10), OptionsDraft::default());
        for wave in 0..12 {
            all.entrants[0].withdrawal = (wave > 5).then_some(Withdrawal::Asked);
            let free: Vec<_> = all.active().filter(|_| rng.u8(..4) > 0).collect();
            let pairings = arena::pair(&all, free.clone(), all.active().count());
            assert!(pairings.iter().flat_map(Pairing::sides).all(|(_, id)| free.contains(&id)));
            assert!(free.len() < 4 || !pairings.is_empty());
            play(&mut all, pairings, rng);
        }
        for id in all.entrant_ids() {
            let own: Vec<_> = all.pairings.iter().filter(|it| it.side_of(id).is_some()).collect();
            assert!(own.windows(2).all(|two| two[0].opponent_of(id) != two[1].opponent_of(id)));
            assert!(own.is_sorted_by(|one, next| one.round < next.round));
        }
    }
}

#[test]
fn an_arena_pairs_winners_with_winners() {
    let mut all = tournament(Format::Arena, 4, OptionsDraft::default());
    for (both, halves) in [([0, 1], [2, 0]), ([2, 3], [0, 2])] {
        all.pairings.push(Pairing { games: vec![played(halves)], ..Pairing::new(1, both) });
    }
    let pairs = arena::pair(&all, vec![0, 1, 2, 3], 4).into_iter().filter_map(|it| it.both());
    assert_eq!(pairs.collect::<Vec<_>>(), [[3, 0], [1, 2]]);
}

#[test]
fn wrong_options_are_refused_with_their_cause() {
    use TournamentError::*;
    let none = OptionsDraft::default;
    for (draft, cause) in [
        (OptionsDraft { rounds: Some(3), ..none() }, RoundsNeedSwiss),
        (OptionsDraft { length: Some(1000), ..none() }, LengthNeedsArena),
        (OptionsDraft { games: Some(0), ..none() }, BadGames),
        (OptionsDraft { openings: Some(9), ..none() }, BadOpenings),
        (OptionsDraft { openings: Some(4), games: Some(3), ..none() }, OpeningsNeedEvenGames),
        (OptionsDraft { pause: Some(u64::MAX), ..none() }, BadDuration("pause")),
    ] {
        assert_eq!(draft.finish(Format::Knockout), Err(cause));
    }
    let swiss =
        |entrants| tournament(Format::Swiss, entrants, OptionsDraft { rounds: Some(4), ..none() });
    assert_eq!(swiss(1).plan(), Err(TooFewEntrants(1)));
    assert_eq!(swiss(4).plan(), Err(TooManyRounds { rounds: 4, opponents: 3 }));
    assert_eq!(swiss(5).plan(), Ok(4));
    assert_eq!(tournament(Format::RoundRobin, 1024, none()).plan(), Err(TooManyGames(523_776)));
}
