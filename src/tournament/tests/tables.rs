use super::super::ratings::Rating;
use super::super::swiss::{field, pair};
use super::*;

/// The Swiss of Mario Held's "Exercises in Tie-Breaking" (FIDE, for its rules of 2023), as other
/// programs' tests quote it: each round's opponent and result, then the points, Buchholz and
/// Sonneborn-Berger. `f` is a forfeit, `B` a bye with its points, and `.` a round that was missed.
/// The tie-breaks of numbers 4, 6 and 11 are lowered here by the caps of 2026 on unplayed rounds.
const CROSS_TABLE: &str = "
    +9   =13  =2   +15  =4   3.5  12.5  8
    +10  +7   =1   +16  =3   4    13    9.5
    =11  +6   +8   =4   =2   3.5  15.5  10.5
    +12  =B   +13  =3   =1   3.5  14    9.25
    -13  -15  +11  =7   +10  2.5  8.5   4.25
    -14  -3   +B   +10  +8   3    11.5  6
    +15  -2   -16  =5   -11  1.5  14.5  3.25
    =16  +14  -3   +13  -6   2.5  13.5  5.25
    -1   -10  =B   -11f +B   1.5  9     2.25
    -2   +9   -15  -6   -5   1    13    1.5
    =3   -16  -5   +9f  +7   2.5  12.5  4.75
    -4   +B   +14f .    .    2    11.5  4
    +5   =1   -4   -8   -14  1.5  14    4.25
    +6   -8   -12f .    +13  2    11    4.5
    -7   +5   +10  -1   -16  2    12    3.5
    =8   +11  +7   -2   +15  3.5  12.5  7.25";

#[test]
fn the_tie_breaks_of_a_published_cross_table() {
    let rows: Vec<Vec<&str>> =
        CROSS_TABLE.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let mut swiss = tournament(Format::Swiss, rows.len(), OptionsDraft::default());
    for round in 1..=5 {
        swiss.head.round = round;
        for (first, row) in (0..).zip(&rows) {
            let (result, opponent) = row[round as usize - 1].split_at(1);
            let Some(own) = "-=+".find(result).map(|halves| halves as u8) else { continue };
            let (second, reason) = match opponent.strip_suffix('f') {
                _ if opponent == "B" => (None, Reason::Bye),
                Some(number) => (number.parse().ok(), Reason::NoShow),
                None => (opponent.parse().ok(), Reason::Played),
            };
            let second = second.map(|number: EntrantId| number - 1);
            let games = vec![GameResult { reason, ..played([own, 2 - own]) }];
            if second.is_none_or(|second| second > first) {
                swiss.pairings.push(Pairing { round, first, second, games });
            }
        }
    }
    let standings = swiss.standings();
    for it in &standings {
        let figures = [it.points, it.buchholz, it.sonneborn_berger].map(|it| it.to_string());
        assert_eq!(figures[..], rows[usize::from(it.entrant)][5..], "number {}", it.entrant + 1);
    }
    let order: Vec<_> = standings.iter().map(|it| it.entrant + 1).collect();
    assert_eq!(order, [2, 3, 4, 1, 16, 6, 8, 11, 5, 15, 12, 14, 7, 13, 9, 10]);
}

/// Makes up the games between players of these strengths on Elo's scale.
fn games_between([first, second]: [f64; 2], count: u8, rng: &mut Rng) -> Vec<GameResult> {
    let chance = 1.0 / (1.0 + 10_f64.powf((second - first) / 400.0));
    (0..count).map(|_| played(if rng.f64() < chance { [2, 0] } else { [0, 2] })).collect()
}

#[test]
fn a_rating_is_within_its_margin_of_the_true_strength() {
    let strength = |id: EntrantId| 1500.0 + 60.0 * (f64::from(id) - 5.5);
    let (mut within, mut all) = (0, 0);
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let draft = OptionsDraft { games: Some(6), ..OptionsDraft::default() };
        let mut bots = tournament(Format::RoundRobin, 12, draft);
        bots.pairings = round_robin::schedule(bots.active().collect(), 0..usize::MAX);
        for pairing in &mut bots.pairings {
            pairing.games = games_between(pairing.both().unwrap().map(strength), 6, rng);
        }
        for standing in bots.standings() {
            let Rating { value, margin } = standing.rating.unwrap();
            assert!((80..200).contains(&margin));
            let error = (f64::from(value) - strength(standing.entrant)).abs();
            (within, all) = (within + u32::from(error <= margin.into()), all + 1);
        }
    }
    assert!((92..=98).contains(&(100 * within / all)), "{within} of {all}");
}

#[test]
fn a_clean_sweep_has_a_finite_rating_and_a_forfeit_has_none() {
    let mut all = tournament(Format::RoundRobin, 3, OptionsDraft::default());
    all.pairings = vec![Pairing::new(1, [0, 1]), Pairing::new(2, [0, 2])];
    all.pairings[0].games.push(played([2, 0]));
    all.pairings[1].forfeit([false, true], Reason::NoShow, &all.head.options);
    let ratings = all.standings().into_iter().map(|it| it.rating.map(|it| it.value));
    let [Some(winner), Some(loser), None] = ratings.collect::<Vec<_>>()[..] else { panic!() };
    assert!((1600..1700).contains(&winner) && winner + loser == 3000, "{winner} {loser}");
}

#[test]
fn a_bye_counts_at_most_half_a_point_a_round_in_buchholz() {
    let mut swiss = tournament(Format::Swiss, 3, OptionsDraft::default());
    let won = |round, both| Pairing { games: vec![played([2, 0])], ..Pairing::new(round, both) };
    let bye = |round, id| Pairing::bye(round, id, swiss.options());
    swiss.pairings =
        vec![bye(1, 0), won(1, [1, 2]), won(2, [0, 1]), bye(2, 2), won(3, [0, 2]), bye(3, 1)];
    swiss.head.round = 3;
    assert_eq!(swiss.standings()[0].buchholz.as_f64(), 1.5 + 2.0 + 1.0);
}

#[test]
fn results_against_one_who_leaves_a_round_robin_early_count_for_nobody() {
    for (entrants, rounds_played, counts) in
        [(6, 1, false), (6, 2, false), (5, 3, true), (6, 3, true)]
    {
        let mut all = tournament(Format::RoundRobin, entrants, OptionsDraft::default());
        all.pairings = round_robin::schedule(all.active().collect(), 0..usize::MAX);
        all.entrants[0].withdrawal = Some(Withdrawal::Asked);
        for pairing in &mut all.pairings {
            match pairing.side_of(0) {
                Some(side) if pairing.round > rounds_played => {
                    pairing.forfeit([side == 0, side == 1], Reason::Withdrawn, &all.head.options);
                }
                Some(side) => pairing.games.push(played([[2, 0], [0, 2]][side])),
                None => pairing.games.push(played([1, 1])),
            }
        }
        let standings = all.standings();
        let points: f64 = standings.iter().map(|it| it.points.as_f64()).sum();
        assert_eq!(points as usize, all.pairings.len() - if counts { 0 } else { entrants - 1 });
        assert!(counts || standings.iter().map(|it| it.rank).eq([1, 1, 1, 1, 1, 6]));
    }
}

/// The percentage of ratings within their margins, if strengths lie evenly over `spread`. A
/// round robin is paired all at once, as one of `rounds`.
fn coverage(format: Format, entrants: usize, rounds: u32, games: u8, spread: f64) -> usize {
    let (runs, mut within) = (600 / entrants, 0);
    for seed in 0..runs {
        let rng = &mut Rng::with_seed(seed as u64);
        let step = |at| 1500.0 + spread * (at as f64 / (entrants - 1) as f64 - 0.5);
        let mut strengths: Vec<f64> = (0..entrants).map(step).collect();
        rng.shuffle(&mut strengths);
        let draft = OptionsDraft { games: Some(games.into()), ..OptionsDraft::default() };
        let mut all = tournament(format, entrants, draft);
        for _ in 0..rounds {
            let pairings = match format {
                Format::Swiss => pair(&field(&all)).unwrap().into_pairings(&all),
                _ => round_robin::schedule(all.active().collect(), 0..usize::MAX),
            };
            for mut pairing in pairings {
                let both = pairing.both().unwrap().map(|id| strengths[usize::from(id)]);
                pairing.games = games_between(both, games, rng);
                all.head.round = pairing.round;
                all.pairings.push(pairing);
            }
        }
        for standing in all.standings() {
            let Rating { value, margin } = standing.rating.unwrap();
            let error = (f64::from(value) - strengths[usize::from(standing.entrant)]).abs();
            within += usize::from(error <= margin.into());
        }
    }
    100 * within / (runs * entrants)
}

#[test]
fn the_margin_holds_where_the_manual_says() {
    use Format::{RoundRobin, Swiss};
    for (format, entrants, rounds, games) in
        [(Swiss, 16, 5, 1), (Swiss, 30, 9, 1), (RoundRobin, 8, 1, 1), (RoundRobin, 12, 1, 10)]
    {
        let shares = [0.0, 300.0, 600.0, 1200.0, 2000.0]
            .map(|it| coverage(format, entrants, rounds, games, it));
        println!("{format:?} of {entrants}, {games} games a pairing: {shares:?}");
        assert!(shares[..3].iter().all(|&it| it >= 94), "{shares:?}");
    }
}
