//! Tournaments and their standings, as the operator lists them.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::context::Context;
use crate::model::{Cell, Listing, Score};
use crate::tournament::{Format, TieBreak};

impl Tournaments {
    pub fn list(&self) -> Listing {
        let columns = ["name", "format", "game", "state", "round", "rounds", "entrants"];
        let mut listing = Listing::new("tournaments", &columns);
        for Runner { data, .. } in &self.all {
            let head = &data.head;
            listing.push([
                (&head.name).into(),
                head.options.format.id().into(),
                head.options.game.id().into(),
                head.state.id().into(),
                head.round.into(),
                Some(head.rounds).filter(|&rounds| rounds > 0).into(),
                data.active().count().into(),
            ]);
        }
        listing
    }
}

/// `after` is a number of rows.
pub fn standings(cx: &Context<'_>, runner: &mut Runner, after: u64) -> Listing {
    // The parts of a long list must fit together.
    if after == 0 || runner.standings.is_empty() {
        runner.refresh_standings(cx.now);
    }
    let columns = [
        &["rank", "name", "points", "wins", "draws", "losses"][..],
        &TieBreak::ALL.map(TieBreak::id),
        &["rating", "margin", "withdrawn"],
    ];
    let listing = facts(cx, runner, Listing::new("standings", &columns.concat()));
    listing.fill((0..).zip(&runner.standings), after, |standing| {
        let (entrant, rating) = (runner.data.entrant(standing.entrant), standing.rating);
        let Score { wins, draws, losses } = standing.score;
        let mut row: Vec<Cell> = vec![standing.rank.into(), (&entrant.name).into()];
        row.extend([standing.points.as_f64().into(), wins.into(), draws.into(), losses.into()]);
        row.extend(TieBreak::ALL.map(|which| standing.tie_break(which).as_f64().into()));
        row.extend([rating.map(|it| it.value).into(), rating.map(|it| it.margin).into()]);
        row.push(entrant.withdrawal.map(|why| why.id()).into());
        row
    })
}

fn facts(cx: &Context<'_>, runner: &Runner, listing: Listing) -> Listing {
    let (head, view) = (&runner.data.head, runner.view(cx, None));
    let games: usize = runner.data.pairings.iter().map(|pairing| pairing.games.len()).sum();
    let mut listing = (listing.fact("tournament", &head.name))
        .fact("format", head.options.format.id())
        .fact("state", head.state.id())
        .fact("round", head.round);
    let is_scheduled = head.options.format == Format::RoundRobin && head.round > 0;
    let seconds = |time: Option<_>| time.map(crate::model::whole_seconds).into();
    let optional: [(&str, Cell); 7] = [
        ("rounds", Some(head.rounds).filter(|&rounds| rounds > 0).into()),
        ("games", games.into()),
        ("games_in_all", is_scheduled.then(|| runner.data.planned_games()).into()),
        ("playing", runner.tables.len().into()),
        ("begins_in", seconds(view.begins_in)),
        ("seconds_left", seconds(view.time_left)),
        ("finish", head.finish.map(|why| why.id()).into()),
    ];
    for (name, value) in optional.into_iter().filter(|(_, value)| *value != Cell::Empty) {
        listing = listing.fact(name, value);
    }
    listing
}
