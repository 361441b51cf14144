//! Glicko-2, with each game as a rating period of its own, so that a rating moves at once.
//!
//! Glickman's system has no bounds, and with periods this short it needs them: a long run of
//! surprises feeds the volatility, that widens the deviation, and at last the rating overflows.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};
use std::ops::RangeInclusive;

/// This range is wide enough for a perfect player and a random one.
const RATINGS: RangeInclusive<f64> = 100.0..=4000.0;
/// No rating is less certain than a newcomer's.
const MOST_DEVIATION: f64 = 350.0;
/// A volatility near 0 would freeze a rating.
const VOLATILITIES: RangeInclusive<f64> = 0.01..=0.1;

/// A week with no rated game counts as a period sat out, and makes a rating less certain.
const IDLE_PERIOD_SECONDS: u64 = 7 * 24 * 60 * 60;
/// After this many idle periods, a rating of the usual volatility is as uncertain as a newcomer's.
const MOST_IDLE_PERIODS: u64 = 2000;
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };

/// Reads a stored rating. Nonsense starts afresh, since Glickman's iteration need not end on it.
pub fn from_stored([rating, deviation, volatility]: [Option<f64>; 3]) -> Glicko2Rating {
    match (rating, deviation, volatility) {
        (Some(rating), Some(deviation), Some(volatility))
            if RATINGS.contains(&rating) && deviation > 0.0 && volatility > 0.0 =>
        {
            bounded(Glicko2Rating { rating, deviation, volatility })
        }
        _ => Glicko2Rating::new(),
    }
}

pub fn after_rest(rating: Glicko2Rating, idle_seconds: u64) -> Glicko2Rating {
    let periods = (idle_seconds / IDLE_PERIOD_SECONDS).min(MOST_IDLE_PERIODS);
    (0..periods).fold(rating, |rating, _| decay_deviation(&rating))
}

/// `results` are the opponents, each with the outcome for this player.
pub fn after_games(rating: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    bounded(glicko2_rating_period(&rating, results, &CONFIG))
}

/// A rating as players see it.
pub fn shown(rating: f64) -> i32 {
    within(rating, RATINGS).round() as i32
}

fn bounded(rating: Glicko2Rating) -> Glicko2Rating {
    Glicko2Rating {
        rating: within(rating.rating, RATINGS),
        deviation: rating.deviation.min(MOST_DEVIATION),
        volatility: within(rating.volatility, VOLATILITIES),
    }
}

fn within(value: f64, range: RangeInclusive<f64>) -> f64 {
    value.clamp(*range.start(), *range.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(rating: f64, deviation: f64) -> Glicko2Rating {
        Glicko2Rating { rating, deviation, volatility: 0.06 }
    }

    fn beat(players: &mut [Glicko2Rating], winner: usize, loser: usize) {
        let (won, lost) = (players[winner], players[loser]);
        players[winner] = after_games(won, &[(lost, Outcomes::WIN)]);
        players[loser] = after_games(lost, &[(won, Outcomes::LOSS)]);
    }

    /// From "Example of the Glicko-2 system", by Mark Glickman.
    #[test]
    fn glickmans_worked_example() {
        let results = [
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = after_games(rated(1500.0, 200.0), &results);
        // The paper rounds as it goes, which moves its last digit.
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn rest_widens_the_deviation_up_to_a_newcomers() {
        let regular = rated(1800.0, 60.0);
        assert_eq!(after_rest(regular, IDLE_PERIOD_SECONDS - 1), regular);
        assert_eq!(after_rest(regular, 52 * IDLE_PERIOD_SECONDS).deviation.round(), 96.0);
        assert_eq!(after_rest(regular, u64::MAX), rated(1800.0, 350.0));
    }

    /// Without bounds this overflows after about 230,000 games.
    #[test]
    fn two_who_win_in_turn_stay_level_for_ever() {
        let mut players = [Glicko2Rating::new(); 2];
        for game in 0..600_000 {
            beat(&mut players, game % 2, 1 - game % 2);
            assert!(game < 50 || (players[0].rating - 1500.0).abs() < 50.0, "{game}: {players:?}");
        }
        assert!(players.iter().all(|player| player.deviation < 110.0), "{players:?}");
    }

    #[test]
    fn a_long_run_finds_each_players_strength() {
        let mut rng = fastrand::Rng::with_seed(1);
        let strengths: Vec<f64> = (0..41).map(|index| 900.0 + 30.0 * f64::from(index)).collect();
        let mut players = vec![Glicko2Rating::new(); strengths.len()];
        let (mut samples, mut within_margin, mut squared_errors) = (0.0, 0.0, 0.0);
        for game in 1..=200_000 {
            let one = rng.usize(..players.len());
            let other = (one + rng.usize(1..players.len())) % players.len();
            let chance = 1.0 / (1.0 + 10_f64.powf((strengths[other] - strengths[one]) / 400.0));
            let (winner, loser) = if rng.f64() < chance { (one, other) } else { (other, one) };
            beat(&mut players, winner, loser);
            if game % 2000 == 0 {
                for (player, strength) in players.iter().zip(&strengths) {
                    let error = player.rating - strength;
                    samples += 1.0;
                    within_margin += f64::from(error.abs() < 2.0 * player.deviation);
                    squared_errors += error * error;
                }
            }
        }
        let (share, typical_error) = (within_margin / samples, (squared_errors / samples).sqrt());
        assert!(share > 0.95 && typical_error < 70.0, "{share} within, off by {typical_error}");
    }

    #[test]
    fn the_most_lopsided_games_stay_within_the_bounds() {
        for deviation in [0.001, 60.0, 350.0] {
            for (winner, loser) in [(0, 1), (1, 0)] {
                let mut players = [rated(100.0, deviation), rated(4000.0, deviation)];
                for _ in 0..1000 {
                    beat(&mut players, winner, loser);
                    for player in players {
                        assert!(RATINGS.contains(&player.rating), "{player:?}");
                        assert!(VOLATILITIES.contains(&player.volatility), "{player:?}");
                        assert!(player.deviation > 0.0 && player.deviation <= 350.0, "{player:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn stored_nonsense_starts_afresh() {
        let sound = [Some(1800.0), Some(60.0), Some(0.06)];
        assert_eq!(from_stored(sound), rated(1800.0, 60.0));
        for column in 0..3 {
            for nonsense in [None, Some(f64::NAN), Some(-1.0), Some(f64::NEG_INFINITY)] {
                let mut stored = sound;
                stored[column] = nonsense;
                assert_eq!(from_stored(stored), Glicko2Rating::new(), "{stored:?}");
            }
        }
        assert_eq!(from_stored([Some(2e9), Some(60.0), Some(0.06)]), Glicko2Rating::new());
        let wild = from_stored([Some(1800.0), Some(f64::INFINITY), Some(7.0)]);
        assert_eq!(wild, Glicko2Rating { rating: 1800.0, deviation: 350.0, volatility: 0.1 });
    }
}
