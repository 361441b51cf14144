//! The Swiss format: each round pairs entrants with similar scores.
//!
//! Three rules are never broken: no pairing is repeated; nobody gets a second bye; and first moves
//! differ by at most two, and never come three times running. They say which pairs are edges of a
//! graph, and a round is a perfect matching of it. The matching of least cost needs memory that
//! grows with the square of the field. So a [`Draft`] first finds any round in little memory, and
//! then the best is found for [`WINDOW`] entrants at a time, from the top. [`field`] runs on the
//! loop and [`pair`] in a worker.

use super::pairing::{EntrantId, Pairing};
use super::state::Tournament;
use integer_blossom::{Weight, max_weight_matching};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::{Add, AddAssign, Sub, SubAssign};

/// The most entrants who are paired at once, and so the largest field whose round is the best.
const WINDOW: usize = 64;

/// What the pairing needs to know of an entrant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub id: EntrantId,
    pub halves: u32,
    pub met: Vec<EntrantId>,
    /// For each pairing that was played, whether the entrant began.
    pub began: Vec<bool>,
    pub had_bye: bool,
    /// The entrant gets the bye only if nobody else can: they have rejoined, missed a round, not
    /// played yet, or had a point without play.
    pub is_last_for_bye: bool,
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
    let mut has_played = vec![false; all.len()];
    for pairing in &tournament.pairings {
        for (side, id) in pairing.sides() {
            let candidate = &mut all[usize::from(id)];
            candidate.met.extend(pairing.opponent_of(id));
            candidate.had_bye |= pairing.second.is_none();
            candidate.is_last_for_bye |=
                pairing.games.iter().any(|it| !it.reason.is_played() && it.halves[side] > 0);
            has_played[usize::from(id)] |= pairing.was_played();
            if counts_first_moves && pairing.was_played() {
                candidate.began.push(side == 0);
            }
        }
    }
    let ranked = tournament.ranking().into_iter();
    let active = ranked.filter(|it| tournament.entrant(it.entrant).is_active());
    let candidates = active.map(|standing| {
        let id = standing.entrant;
        let mut own = std::mem::take(&mut all[usize::from(id)]);
        let rounds = own.met.len() + usize::from(own.had_bye);
        own.is_last_for_bye |= tournament.entrant(id).has_rejoined
            || rounds < tournament.head.round as usize
            || rounds > 0 && !has_played[usize::from(id)];
        Candidate { id, halves: standing.points.halves(), ..own }
    });
    candidates.collect()
}

/// Pairs a round of any entrants, who come in the order of the standings. Returns `None` if no
/// round keeps to the rules.
pub fn pair(field: &[Candidate]) -> Option<Round> {
    let mut field: Vec<&Candidate> = field.iter().collect();
    let bye = if field.len() % 2 == 1 { Some(field.remove(find_bye(&field)?).id) } else { None };
    let mut draft = Draft::new(&field);
    if (0..field.len()).rev().any(|one| draft.find_mate(one).is_err()) {
        return None;
    }
    let mut pairs: Vec<[usize; 2]> = (draft.mates.iter().enumerate())
        .filter_map(|(one, mate)| Some([one, mate.filter(|&other| one < other)?]))
        .collect();
    // Each window takes in the lower half of the one before.
    for start in (0..pairs.len()).step_by(WINDOW / 4) {
        let end = pairs.len().min(start + WINDOW / 2);
        draft.improve(&mut pairs[start..end]);
        if end == pairs.len() {
            break;
        }
    }

    let pairs = pairs.into_iter().enumerate().map(|(board, [one, other])| {
        let (upper, lower) = (draft.wishes[one], draft.wishes[other]);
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

/// Finds the lowest-ranked entrant who can take the bye and leave a field that can be paired.
fn find_bye(field: &[&Candidate]) -> Option<usize> {
    let mut draft = Draft::new(field);
    let mut left_over = (0..field.len()).rev().filter_map(|one| draft.find_mate(one).err());
    let (Some(can_sit_out), None) = (left_over.next(), left_over.next()) else { return None };
    let takers = (0..field.len()).rev().filter(|&at| can_sit_out[at] && !field[at].had_bye);
    takers.min_by_key(|&at| field[at].is_last_for_bye)
}

/// A round in the making. It knows each entrant by their place in the field.
struct Draft<'a> {
    field: &'a [&'a Candidate],
    wishes: Vec<Wish>,
    /// For each entrant, how many have the same score.
    peers: Vec<usize>,
    mates: Vec<Option<usize>>,
}

impl<'a> Draft<'a> {
    /// Lets each entrant, from the top, take the best opponent who is left.
    fn new(field: &'a [&'a Candidate]) -> Draft<'a> {
        let groups = field.chunk_by(|one, next| one.halves == next.halves);
        let peers = groups.flat_map(|group| group.iter().map(|_| group.len())).collect();
        let wishes = field.iter().map(|it| it.wish()).collect();
        let mut draft = Draft { field, wishes, peers, mates: vec![None; field.len()] };
        for one in 0..field.len() {
            let are_free = |other: usize| draft.mates[one].or(draft.mates[other]).is_none();
            let others =
                (one + 1..field.len()).filter(|&it| are_free(it) && draft.may_meet(one, it));
            let gap = |other: usize| field[one].halves.abs_diff(field[other].halves);
            if let Some(other) = others.min_by_key(|&it| (gap(it), draft.flaws(one, it))) {
                (draft.mates[one], draft.mates[other]) = (Some(other), Some(one));
            }
        }
        draft
    }

    fn may_meet(&self, one: usize, other: usize) -> bool {
        let (own, theirs) = (self.wishes[one], self.wishes[other]);
        (own.allows(true, theirs) || own.allows(false, theirs))
            && !self.field[one].met.contains(&self.field[other].id)
    }

    /// Whether both are due the same side, and how many places the lower is from the ideal one.
    fn flaws(&self, upper: usize, lower: usize) -> (bool, usize) {
        // The upper half of a score meets its lower half, which keeps the best apart until late.
        let is_level = self.field[upper].halves == self.field[lower].halves;
        let ideal = upper + if is_level { self.peers[upper] / 2 } else { 1 };
        (self.wishes[upper].lean * self.wishes[lower].lean > 0, lower.abs_diff(ideal))
    }

    /// Gives `root` a mate by Edmonds' search for an augmenting path, so that nobody loses theirs.
    /// If there is none, the error says of each entrant whether they can be left over instead.
    fn find_mate(&mut self, root: usize) -> Result<(), Vec<bool>> {
        if self.mates[root].is_some() {
            return Ok(());
        }
        let count = self.field.len();
        let (mut parents, mut bases) = (vec![root; count], Vec::from_iter(0..count));
        let (mut is_outer, mut is_inner) = (vec![false; count], vec![false; count]);
        let mut queue = VecDeque::from([root]);
        is_outer[root] = true;
        while let Some(one) = queue.pop_front() {
            // The search begins at the bottom, so that the leaders keep their opponents.
            for other in (0..count).rev() {
                let is_spent = bases[one] == bases[other] || is_inner[other] && !is_outer[other];
                if is_spent || !self.may_meet(one, other) {
                    continue;
                }
                if is_outer[other] {
                    for at in self.shrink([one, other], &mut parents, &mut bases) {
                        if !std::mem::replace(&mut is_outer[at], true) {
                            queue.push_back(at);
                        }
                    }
                    continue;
                }
                (parents[other], is_inner[other]) = (one, true);
                let Some(mate) = self.mates[other] else {
                    let mut single = Some(other);
                    while let Some(at) = single {
                        self.mates[at] = Some(parents[at]);
                        single = self.mates[parents[at]].replace(at);
                    }
                    return Ok(());
                };
                is_outer[mate] = true;
                queue.push_back(mate);
            }
        }
        Err(is_outer)
    }

    /// Gives one base to the odd cycle that an edge closes, and returns the cycle's members.
    fn shrink(&self, edge: [usize; 2], parents: &mut [usize], bases: &mut [usize]) -> Vec<usize> {
        let [one, other] = edge.map(|end| {
            let above = |&base: &usize| self.mates[base].map(|mate| bases[parents[mate]]);
            std::iter::successors(Some(bases[end]), above).collect::<Vec<_>>()
        });
        let shared = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b);
        let base = one[one.len() - shared.count()];
        let mut is_in_cycle = vec![false; bases.len()];
        for [mut at, mut from] in [edge, [edge[1], edge[0]]] {
            while let Some(mate) = self.mates[at].filter(|_| bases[at] != base) {
                (is_in_cycle[bases[at]], is_in_cycle[bases[mate]]) = (true, true);
                parents[at] = from;
                (at, from) = (parents[mate], mate);
            }
        }
        let members: Vec<usize> = (0..bases.len()).filter(|&at| is_in_cycle[bases[at]]).collect();
        members.iter().for_each(|&at| bases[at] = base);
        members
    }

    /// Pairs the entrants of these pairs anew, in the best way.
    fn improve(&self, pairs: &mut [[usize; 2]]) {
        let mut places = pairs.concat();
        places.sort_unstable();
        let count = places.len();
        let halves = |at: usize| self.field[at].halves;

        // Each unit outweighs all the lesser costs of a round together.
        let wish_unit = Cost::ONE.times(pairs.len() * self.field.len());
        let mut unit = wish_unit.times(pairs.len() + 1);
        let mut scale = Vec::new();
        let groups = places.chunk_by(|&one, &next| halves(one) == halves(next));
        for (below, group) in groups.rev().enumerate() {
            // One more entrant who leaves the group costs more than any distance that others go.
            let toll = (group.len() - 1) * below;
            scale.extend(group.iter().map(|_| (below, toll, unit)));
            unit = unit.times(group.len() * (toll + below) + 1);
        }
        scale.reverse();

        // The last unit is the worth of a pair, so all are paired. A weight of 0 is no edge.
        let mut weights = vec![Cost::ZERO; count * count];
        for (one, &(below, toll, group_unit)) in scale.iter().enumerate() {
            for other in (one + 1..count).filter(|&it| self.may_meet(places[one], places[it])) {
                let (same_wish, distance) = self.flaws(places[one], places[other]);
                let steps = below - scale[other].0;
                weights[one * count + other] = unit
                    - group_unit.times(if steps == 0 { 0 } else { toll + steps })
                    - wish_unit.times(same_wish.into())
                    - Cost::ONE.times(distance);
            }
        }
        let mates = max_weight_matching(&weights, count).into_iter().enumerate();
        let best = mates.filter_map(|(one, mate)| Some([one, mate.filter(|&it| one < it)?]));
        pairs.iter_mut().zip(best).for_each(|(pair, best)| *pair = best.map(|at| places[at]));
    }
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

/// An integer in three digits, the highest first. A window in which all scores differ needs 320 of
/// its 335 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cost([i128; 3]);

impl Cost {
    /// The bits of a lower digit, which leave room for a factor below 2^23.
    const BITS: u32 = 104;

    fn carried([high, middle, low]: [i128; 3]) -> Cost {
        let (middle, mask) = (middle + (low >> Cost::BITS), (1 << Cost::BITS) - 1);
        Cost([high + (middle >> Cost::BITS), middle & mask, low & mask])
    }

    fn times(self, factor: usize) -> Cost {
        Cost::carried(self.0.map(|digit| digit * factor as i128))
    }
}

impl Weight for Cost {
    const ZERO: Cost = Cost([0; 3]);
    const ONE: Cost = Cost([0, 0, 1]);

    fn inf() -> Cost {
        Cost([i128::MAX / 4, 0, 0])
    }

    fn double(self) -> Cost {
        self + self
    }

    fn half(self) -> Cost {
        let Cost([high, middle, low]) = self;
        let halve = |above: i128, digit: i128| (((above & 1) << Cost::BITS) + digit) >> 1;
        Cost([high >> 1, halve(high, middle), halve(middle, low)])
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, Cost(other): Cost) -> Cost {
        Cost::carried([self.0[0] + other[0], self.0[1] + other[1], self.0[2] + other[2]])
    }
}

impl Sub for Cost {
    type Output = Cost;

    fn sub(self, Cost(other): Cost) -> Cost {
        Cost::carried([self.0[0] - other[0], self.0[1] - other[1], self.0[2] - other[2]])
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Cost) {
        *self = *self + other;
    }
}

impl SubAssign for Cost {
    fn sub_assign(&mut self, other: Cost) {
        *self = *self - other;
    }
}
