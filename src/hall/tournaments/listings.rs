//! The list of tournaments and a tournament's standings, as admin commands show them.

use super::Tournaments;
use super::runner::Runner;
use crate::hall::api::AdminResult;
use crate::hall::context::Context;
use crate::model::{Cell, Listing, Score, whole_seconds};
use crate::tournament::{Format, TieBreak};

impl Tournaments {
    pub fn list(&self) -> Listing {
        let columns = ["name", "format", "game", "state", "round", "rounds", "entrants"];
        let archived =
            self.archive.iter().map(|it| (&it.summary.tournament, it.summary.entrants as usize));
        let mut all: Vec<_> =
            self.all.iter().map(|it| (&it.data, it.entrant_count())).chain(archived).collect();
        all.sort_unstable_by_key(|(tournament, _)| tournament.head.id);
        let mut listing = Listing::new("tournaments", &columns);
        for (tournament, entrants) in all {
            let head = &tournament.head;
            listing.push([
                (&head.name).into(),
                head.options.format.id().into(),
                head.options.game.id().into(),
                head.state.id().into(),
                head.round.into(),
                Some(head.rounds).filter(|&rounds| rounds > 0).into(),
                entrants.into(),
            ]);
        }
        listing
    }
}

impl Runner {
    /// Lists the standings, skipping the first `after` rows.
    pub fn list_standings(&self, cx: &Context<'_>, after: u64) -> AdminResult {
        let columns = [
            &["rank", "name", "points", "wins", "draws", "losses"][..],
            &TieBreak::ALL.map(TieBreak::id),
            &["rating", "margin", "withdrawn", "group", "timeouts", "illegal_moves"],
        ];
        let listing = self.add_facts(cx, Listing::new("standings", &columns.concat()), after == 0);
        AdminResult::Listed(listing.fill((0..).zip(&self.table.standings), after, |standing| {
            let (entrant, rating) = (self.data.entrant(standing.entrant), standing.rating);
            let (Score { wins, draws, losses }, lapses) =
                (standing.score, self.table.lapses(standing));
            let mut row: Vec<Cell> = vec![standing.rank.into(), (&entrant.name).into()];
            row.extend([standing.points.as_f64().into(), wins.into(), draws.into(), losses.into()]);
            row.extend(TieBreak::ALL.map(|which| standing.tie_break(which).as_f64().into()));
            row.extend([rating.map(|it| it.value).into(), rating.map(|it| it.margin).into()]);
            row.push(entrant.withdrawal.map(|why| why.id()).into());
            row.push(self.data.group_of(standing.entrant).into());
            row.extend([lapses.timeouts.into(), lapses.illegal_moves.into()]);
            row
        }))
    }

    fn add_facts(&self, cx: &Context<'_>, listing: Listing, is_first_part: bool) -> Listing {
        let (head, details, view) = (&self.data.head, self.data.details(), self.view(cx, None));
        let games: usize = self.data.pairings.iter().map(|pairing| pairing.games.len()).sum();
        let is_scheduled = head.options.format == Format::RoundRobin && head.round > 0;
        let seconds = |time: Option<_>| Cell::from(time.map(whole_seconds));
        let flag = |is_set: bool| is_set.then_some(true).into();
        let table = |columns: &[&str], rows: Vec<Vec<Cell>>| match is_first_part && !rows.is_empty()
        {
            true => Cell::Table(columns.iter().map(|&it| it.into()).collect(), rows),
            false => Cell::Empty,
        };
        let awaited = self.awaited(cx).into_iter().map(|it| {
            let name = view.name_of(it.entrant).into();
            vec![name, it.is_here.into(), it.round.into(), seconds(it.no_show_in)]
        });
        let teams = self.table.teams.iter();
        let teams =
            teams.map(|it| vec![it.rank.into(), it.group.as_str().into(), it.points.into()]);
        let facts: [(&str, Cell); _] = [
            ("tournament", (&head.name).into()),
            ("format", head.options.format.id().into()),
            ("league", flag(details.is_league)),
            ("state", head.state.id().into()),
            ("adjourned", flag(details.is_adjourned)),
            ("pairing_failed", flag(details.has_pairing_failed)),
            ("round", head.round.into()),
            ("rounds", Some(head.rounds).filter(|&rounds| rounds > 0).into()),
            ("games", games.into()),
            ("games_in_all", is_scheduled.then(|| self.data.planned_games()).into()),
            ("playing", self.tables.len().into()),
            ("start_with", details.start_with.into()),
            ("begins_in", seconds(view.begins_in)),
            ("seconds_left", seconds(view.time_left)),
            ("finish", head.finish.map(|why| why.id()).into()),
            ("waiting_for", table(&["name", "here", "round", "no_show_in"], awaited.collect())),
            ("teams", table(&["rank", "group", "points"], teams.collect())),
        ];
        let facts = facts.into_iter().filter(|(_, value)| *value != Cell::Empty);
        facts.fold(listing, |listing, (name, value)| listing.fact(name, value))
    }
}
