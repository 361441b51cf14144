//! Estimates how strongly each entrant has played, on Elo's scale, from this tournament's games
//! alone.
//!
//! It is the most likely fit of the Bradley-Terry model, so unlike the ladder's rating it does not
//! depend on the order of the games. Everybody is given one draw against an average player, or a
//! clean sweep would have no finite rating.

use super::options::Format;
use super::state::{AVERAGE_RATING, Tournament};
use std::f64::consts::LN_10;

/// Elo points for a factor of e in strength.
const SCALE: f64 = 400.0 / LN_10;
/// Standard errors in a margin that holds 95 % of the time.
const MARGIN: f64 = 1.96;
/// A Swiss sets the lucky against the lucky, so the fit spreads equal players too widely. Its
/// margins grow by this share of a rating's distance from the average.
const SWISS_STRETCH: f64 = 0.5;
/// The sweeps of Newman's iteration (2023), after which a rating is within a point or two.
const SWEEPS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rating {
    pub value: i32,
    pub margin: u32,
}

/// The points won and lost against one opponent.
struct Meeting {
    opponent: usize,
    won: f64,
    lost: f64,
}

/// Estimates each entrant's rating. One who has played no game has none.
pub fn estimate(tournament: &Tournament) -> Vec<Option<Rating>> {
    let meetings = meetings(tournament);
    let rated: Vec<usize> = (0..meetings.len()).filter(|&id| !meetings[id].is_empty()).collect();
    let mut strengths = vec![1.0; meetings.len()];
    for _ in 0..SWEEPS {
        for &id in &rated {
            let own = strengths[id];
            let (mut gained, mut given) = (0.5 / (own + 1.0), 0.5 / (own + 1.0));
            for &Meeting { opponent, won, lost } in &meetings[id] {
                let share = 1.0 / (own + strengths[opponent]);
                gained += won * strengths[opponent] * share;
                given += lost * share;
            }
            strengths[id] = gained / given;
        }
        let mean = rated.iter().map(|&id| f64::ln(strengths[id])).sum::<f64>() / rated.len() as f64;
        let excess = mean.exp();
        rated.iter().for_each(|&id| strengths[id] /= excess);
    }
    let stretch = if tournament.options().format == Format::Swiss { SWISS_STRETCH } else { 0.0 };
    let rating = |(&own, meetings): (&f64, &Vec<Meeting>)| {
        let variance = |other: f64| own * other / (own + other).powi(2);
        let games = meetings.iter().map(|it| (it.won + it.lost) * variance(strengths[it.opponent]));
        let information = variance(1.0) + games.sum::<f64>();
        (!meetings.is_empty()).then(|| Rating {
            value: AVERAGE_RATING + (SCALE * own.ln()).round() as i32,
            margin: (SCALE * (MARGIN / information.sqrt() + stretch * own.ln().abs())).round()
                as u32,
        })
    };
    strengths.iter().zip(&meetings).map(rating).collect()
}

fn meetings(tournament: &Tournament) -> Vec<Vec<Meeting>> {
    let mut all: Vec<Vec<Meeting>> = tournament.entrants.iter().map(|_| Vec::new()).collect();
    for pairing in tournament.pairings.iter().filter(|it| it.was_played()) {
        let played = || pairing.games.iter().filter(|game| game.reason.is_played());
        let points = |side: usize| played().map(|game| f64::from(game.halves[side]) / 2.0).sum();
        for (side, id) in pairing.sides() {
            let Some(opponent) = pairing.opponent_of(id).map(usize::from) else { continue };
            let (won, lost) = (points(side), points(1 - side));
            all[usize::from(id)].push(Meeting { opponent, won, lost });
        }
    }
    all
}
