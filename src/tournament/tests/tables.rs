use super::super::ratings::Rating;
use super::*;

/// The Swiss of Mario Held's "Exercises in Tie-Breaking" (FIDE, for its rules of 2023), as other
/// programs' tests quote it: each round's opponent and result, then the points, Buchholz and
/// Sonneborn-Berger. `f` is a forfeit, `B` a bye with its points, and `.` a round that was missed.
const CROSS_TABLE: &str = "
    +9   =13  =2   +15  =4   3.5  12.5  8
    +10  +7   =1   +16  =3   4    13    9.5
    =11  +6   +8   =4   =2   3.5  15.5  10.5
    +12  =B   +13  =3   =1   3.5  15    9.75
    -13  -15  +11  =7   +10  2.5  8.5   4.25
    -14  -3   +B   +10  +8   3    12    6.5
    +15  -2   -16  =5   -11  1.5  14.5  3.25
    =16  +14  -3   +13  -6   2.5  13.5  5.25
    -1   -10  =B   -11f +B   1.5  9     2.25
    -2   +9   -15  -6   -5   1    13    1.5
    =3   -16  -5   +9f  +7   2.5  13.5  5.75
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
    assert_eq!(order, [2, 3, 4, 1, 16, 6, 11, 8, 5, 15, 12, 14, 7, 13, 9, 10]);
}

#[test]
fn a_rating_is_within_its_margin_of_the_true_strength() {
    let strength = |id: EntrantId| 1500.0 + 60.0 * (f64::from(id) - 5.5);
    let (mut within, mut all) = (0, 0);
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let draft = OptionsDraft { games: Some(6), ..OptionsDraft::default() };
        let mut bots = tournament(Format::RoundRobin, 12, draft);
        bots.pairings = round_robin::schedule(&bots);
        for pairing in &mut bots.pairings {
            let [first, second] = pairing.both().unwrap().map(strength);
            let chance = 1.0 / (1.0 + 10_f64.powf((second - first) / 400.0));
            let game = |_| played(if rng.f64() < chance { [2, 0] } else { [0, 2] });
            pairing.games = (0..6).map(game).collect();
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
