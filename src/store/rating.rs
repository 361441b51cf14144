//! Glicko-2, with each game as a rating period of its own, so that a rating moves at once.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// A week with no rated game counts as a period sat out, and makes a rating less certain.
const IDLE_PERIOD_SECONDS: u64 = 7 * 24 * 60 * 60;
/// By then any rating is as uncertain as a newcomer's.
const MOST_IDLE_PERIODS: u64 = 2000;
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, ..Glicko2Config::new() };

pub fn after_rest(rating: Glicko2Rating, idle_seconds: u64) -> Glicko2Rating {
    let periods = (idle_seconds / IDLE_PERIOD_SECONDS).min(MOST_IDLE_PERIODS);
    (0..periods).fold(rating, |rating, _| decay_deviation(&rating))
}

/// `results` are the opponents, each with the outcome for this player.
pub fn after_games(rating: Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(&rating, results, &CONFIG)
}

/// A rating as players see it.
pub fn shown(rating: f64) -> i32 {
    rating.round() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(rating: f64, deviation: f64) -> Glicko2Rating {
        Glicko2Rating { rating, deviation, volatility: 0.06 }
    }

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
}
