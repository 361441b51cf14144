//! The Swiss format: each round pairs entrants with similar scores.
//!
//! Three rules are never broken: no pairing is repeated; nobody gets a second bye; and first moves
//! differ by at most two, and never come three times running. They say which pairs are edges of a
//! graph, and a perfect matching of least cost is the round. Finding it takes time that is cubic
//! in the field, so [`field`] runs on the loop and [`pair`] in a worker.

use super::pairing::{EntrantId, Pairing};
use super::state::Tournament;
use integer_blossom::max_weight_matching;
use serde::{Deserialize, Serialize};

/// What the pairing needs to know of an entrant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub id: EntrantId,
    pub halves: u32,
    pub met: Vec<EntrantId>,
    /// For each pairing that was played, whether the entrant began.
    pub began: Vec<bool>,
    pub had_bye: bool,
    /// An entrant who has rejoined gets the bye only if nobody else can, or leaving would be a way
    /// to earn one.
    pub has_rejoined: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// In each pair, the entrant who begins comes first.
    pub pairs: Vec<[EntrantId; 2]>,
    pub bye: Option<EntrantId>,
}

impl Round {
    pub fn into_pairings(self, tournament: &Tournament) -> Vec<Pairing> {
        let round = tournament.head.round + 1;
        let bye = self.bye.map(|id| Pairing::bye(round, id, tournament.options()));
        self.pairs.into_iter().map(|both| Pairing::new(round, both)).chain(bye).collect()
    }
}

/// The entrants who have not withdrawn, in the order of the standings.
pub fn field(tournament: &Tournament) -> Vec<Candidate> {
    let mut all = vec![Candidate::default(); tournament.entrants.len()];
    // With an even number of games, both begin equally often anyway.
    let counts_first_moves = tournament.options().games % 2 == 1;
    for pairing in &tournament.pairings {
        for (side, id) in pairing.sides() {
            let candidate = &mut all[usize::from(id)];
            candidate.met.extend(pairing.opponent_of(id));
            candidate.had_bye |= pairing.second.is_none();
            if counts_first_moves && pairing.was_played() {
                candidate.began.push(side == 0);
            }
        }
    }
    let ranked = tournament.ranking().into_iter();
    let active = ranked.filter(|it| tournament.entrant(it.entrant).is_active());
    let candidates = active.map(|standing| Candidate {
        id: standing.entrant,
        halves: standing.points.halves(),
        has_rejoined: tournament.entrant(standing.entrant).has_rejoined,
        ..std::mem::take(&mut all[usize::from(standing.entrant)])
    });
    candidates.collect()
}

/// Pairs a round. Returns `None` if no round keeps to the rules.
pub fn pair(field: &[Candidate]) -> Option<Round> {
    let mut field: Vec<&Candidate> = field.iter().collect();
    let bye = if field.len() % 2 == 1 { Some(field.remove(find_bye(&field)?).id) } else { None };
    let (count, wishes) = (field.len(), field.iter().map(|it| it.wish()).collect::<Vec<_>>());

    // Each unit outweighs all the lesser costs of a round together.
    let wish_unit = (count * count / 2) as i64;
    let score_unit = wish_unit * (count / 2 + 1) as i64;
    let group = |one: &Candidate| field.iter().filter(|it| it.halves == one.halves).count();
    let groups: Vec<usize> = field.iter().map(|one| group(one)).collect();
    let mates = cheapest_matching(count, |one, other| {
        let gap = i64::from(field[one].halves.abs_diff(field[other].halves));
        let same_wish = wishes[one].lean.signum() * wishes[other].lean.signum() > 0;
        // The upper half of a score meets its lower half, which keeps the best apart until late.
        let distance = if gap == 0 { groups[one] / 2 } else { 1 };
        may_meet((field[one], wishes[one]), (field[other], wishes[other])).then(|| {
            gap * gap * score_unit
                + i64::from(same_wish) * wish_unit
                + (other - one).abs_diff(distance) as i64
        })
    })?;

    let pairs = mates.into_iter().enumerate().filter(|(one, other)| one < other).enumerate();
    let pairs = pairs.map(|(board, (one, other))| {
        let (upper, lower) = (wishes[one], wishes[other]);
        let upper_begins = match (upper.allows(true, lower), upper.allows(false, lower)) {
            (true, true) if upper.lean != lower.lean => upper.lean > lower.lean,
            (true, true) if upper.lean != 0 => upper.lean > 0,
            (true, true) => board % 2 == 0,
            (may_begin, _) => may_begin,
        };
        if upper_begins { [one, other] } else { [other, one] }.map(|at| field[at].id)
    });
    Some(Round { pairs: pairs.collect(), bye })
}

/// Finds the lowest-ranked entrant who can take the bye and leave a field that can be paired. The
/// bye is one more vertex.
fn find_bye(field: &[&Candidate]) -> Option<usize> {
    let (count, wishes) = (field.len(), field.iter().map(|it| it.wish()).collect::<Vec<_>>());
    let mates = cheapest_matching(count + 1, |one, other| match field.get(other) {
        Some(&second) => may_meet((field[one], wishes[one]), (second, wishes[other])).then_some(0),
        None if field[one].had_bye => None,
        None => Some((count - one + count * usize::from(field[one].has_rejoined)) as i64),
    })?;
    Some(mates[count])
}

/// What an entrant's earlier first moves mean for the next.
#[derive(Clone, Copy)]
struct Wish {
    may_begin: bool,
    may_answer: bool,
    /// Positive if it is the entrant's turn to begin. The further from 0, the stronger the wish.
    lean: i32,
}

impl Wish {
    fn allows(self, begins: bool, other: Wish) -> bool {
        if begins { self.may_begin && other.may_answer } else { self.may_answer && other.may_begin }
    }
}

impl Candidate {
    fn wish(&self) -> Wish {
        let sign = |&began: &bool| if began { 1 } else { -1 };
        let lead: i32 = self.began.iter().map(sign).sum();
        Wish {
            may_begin: lead < 2 && !self.began.ends_with(&[true, true]),
            may_answer: lead > -2 && !self.began.ends_with(&[false, false]),
            lean: -2 * lead - self.began.last().map_or(0, sign),
        }
    }
}

fn may_meet((one, own): (&Candidate, Wish), (other, theirs): (&Candidate, Wish)) -> bool {
    (own.allows(true, theirs) || own.allows(false, theirs)) && !one.met.contains(&other.id)
}

/// Each vertex's mate, if all can have one. `cost` gets the lower vertex first.
fn cheapest_matching(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<i64>,
) -> Option<Vec<usize>> {
    let edges = || (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let dearest = edges().filter_map(|(one, other)| cost(one, other)).max().unwrap_or(0);
    // So heavy that one more pair outweighs any saving. A weight of 0 is no edge.
    let pair_weight = dearest * (count / 2) as i64 + 1;
    let mut weights = vec![0; count * count];
    for (one, other) in edges() {
        weights[one * count + other] = cost(one, other).map_or(0, |cost| pair_weight - cost);
    }
    max_weight_matching(&weights, count).into_iter().collect()
}
