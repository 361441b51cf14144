//! Tournaments: lists, standings, pairings, and an entrant's news.

use super::position::millis;
use super::writer::{Json, List, Object, array};
use super::{position, records, terms};
use crate::hall::{Awaited, Delay, Entry, EntryStatus, Paged, TournamentEvent, TournamentView};
use crate::limits::SCOREBOARD_ROWS;
use crate::model::Opening;
use crate::tournament::{Format, Pairing, Points, Standing, Table, TieBreak, knockout};
use std::io::Write;

pub fn encode(event: &TournamentEvent, out: &mut Vec<u8>) {
    match *event {
        TournamentEvent::List(Paged { rows, page }) => {
            let mut message = Object::message(out, "tournaments");
            message.page(page);
            message.objects("tournaments", rows, |row, view| {
                options(progress(row.field("name", &view.tournament.head.name), view), view);
            });
        }
        TournamentEvent::Entry { ref view, is_reply } => {
            let kind = match view.entry.map(|entry| entry.status) {
                _ if !is_reply => "tournament",
                Some(EntryStatus::Withdrawn(_)) => "withdrawn",
                _ => "joined",
            };
            progress(&mut Object::message(out, kind), view);
        }
        TournamentEvent::Standings { ref view, page: Paged { rows, page }, table, awaited } => {
            let mut message = Object::message(out, "standings");
            overview(&mut message, view, table, awaited);
            message.page(page);
            message.objects("standings", rows, |row, it| standing(row, view, table, it));
        }
        TournamentEvent::Scoreboard { ref view, table, awaited } => {
            let mut message = Object::message(out, "scoreboard");
            overview(&mut message, view, table, awaited);
            let (leaders, rest) =
                table.standings.split_at(SCOREBOARD_ROWS.min(table.standings.len()));
            let own =
                rest.iter().find(|it| view.entry.is_some_and(|own| own.entrant == it.entrant));
            let rows = message.field("places", table.standings.len()).key("rows");
            array(rows, leaders.iter().chain(own), |out, it| short_standing(out, view, it));
        }
        TournamentEvent::Changed => drop(Object::message(out, "tournaments_changed")),
        TournamentEvent::Code { name, code } => {
            Object::message(out, "place_code")
                .field("tournament", name)
                .field("code", code.0.as_str());
        }
        TournamentEvent::Pairings { ref view, page: Paged { rows, page }, .. } => {
            let mut message = Object::message(out, "pairings");
            progress(&mut message, view).page(page);
            message.objects("pairings", rows, |row, &(it, is_playing)| {
                pairing(row, view, it, is_playing)
            });
        }
        TournamentEvent::Boards { name, tables } => {
            let mut message = Object::message(out, "boards");
            let boards = message.field("tournament", name).key("boards");
            array(boards, tables, |out, table| position::turn("show", table, out));
        }
    }
}

impl Json for Points {
    fn write(self, out: &mut Vec<u8>) {
        // Writing to a `Vec` cannot fail.
        let _ = write!(out, "{self}");
    }
}

fn progress<'a, 'b>(object: &'a mut Object<'b>, view: &TournamentView) -> &'a mut Object<'b> {
    let head = &view.tournament.head;
    object
        .field("tournament", &head.name)
        .field("state", head.state.id())
        .field("round", head.round);
    object.optional("rounds", Some(head.rounds).filter(|&it| it > 0).or(head.options.rounds));
    object.optional("begins_in_millis", view.begins_in.map(millis));
    object.optional("millis_left", view.time_left.map(millis));
    object.optional("finish", head.finish.map(|why| why.id()));
    let details = view.tournament.details();
    object.optional("adjourned", details.is_adjourned.then_some(true));
    object.optional("pairing_failed", details.has_pairing_failed.then_some(true));
    if let Some(entry) = view.entry {
        own_entry(&mut object.object("you"), view, entry);
    }
    object
}

/// Writes all that the standings and the scoreboard have besides their rows.
fn overview(object: &mut Object, view: &TournamentView, table: &Table, awaited: &[Awaited]) {
    options(progress(object, view), view);
    if view.shows_groups && !table.teams.is_empty() {
        object.objects("teams", &table.teams, |row, team| {
            row.field("rank", team.rank).field("group", team.group.as_str());
            // Writing to a `Vec` cannot fail.
            let _ = write!(row.key("points"), "{}", team.points);
        });
    }
    if !awaited.is_empty() {
        object.objects("waiting_for", awaited, |row, it| {
            row.field("name", view.name_of(it.entrant)).field("here", it.is_here);
            row.optional("round", it.round).optional("no_show_millis", it.no_show_in.map(millis));
        });
    }
}

/// Writes `[rank, name, points]`, with `true` after them for an entrant who has withdrawn.
fn short_standing(out: &mut Vec<u8>, view: &TournamentView, standing: &Standing) {
    let entrant = view.tournament.entrant(standing.entrant);
    // Writing to a `Vec` cannot fail.
    let _ = write!(out, "[{},", standing.rank);
    Json::write(&entrant.name, out);
    let _ = write!(out, ",{}{}]", standing.points, if entrant.is_active() { "" } else { ",true" });
}

fn options(object: &mut Object, view: &TournamentView) {
    let (tournament, options) = (view.tournament, view.tournament.options());
    object
        .field("format", options.format.id())
        .field("game", options.game)
        .field("rated", options.rated);
    terms::write_play(object, options.time, Opening::default());
    object.field("games", options.games).field("openings", options.openings);
    let (details, groups) = (tournament.details(), tournament.groups().map(|it| it.as_str()));
    if view.shows_groups {
        object.optional("group", options.group.as_ref().map(|group| group.as_str()));
        object.optional("groups", (!details.more_groups.is_empty()).then_some(List(groups)));
    }
    object.optional("league", details.is_league.then_some(true));
    object
        .field("pause_millis", options.pause_millis)
        .field("no_show_millis", options.no_show_millis);
    object.optional("start_with", details.start_with);
    object.field("entrants", view.entrants).field("joinable", tournament.takes_entries());
    object.field("tie_breaks", List(TieBreak::of(options.format).iter().map(|it| it.id())));
}

fn own_entry(object: &mut Object, view: &TournamentView, entry: Entry) {
    let status = match entry.status {
        EntryStatus::Entered => "entered",
        EntryStatus::Waiting => "waiting",
        EntryStatus::Paired { .. } => "paired",
        EntryStatus::Playing { .. } => "playing",
        EntryStatus::Bye { .. } => "bye",
        EntryStatus::Done => "done",
        EntryStatus::Paused => "paused",
        EntryStatus::Withdrawn(_) => "withdrawn",
        EntryStatus::Finished => "finished",
    };
    object.field("status", status).field("points", entry.points).optional("rank", view.own_rank());
    let code =
        view.tournament.code_of(entry.entrant).filter(|_| entry.status != EntryStatus::Finished);
    object.optional("code", code.map(|it| it.0.as_str()));
    match entry.status {
        EntryStatus::Paired { round, opponent, delay } => {
            let delay = match delay {
                Delay::Round => "round",
                Delay::OpponentAbsent => "opponent",
                Delay::OtherGame => "other_game",
            };
            object.field("round", round).field("opponent", view.name_of(opponent));
            object
                .field("waits_for", delay)
                .optional("no_show_millis", entry.no_show_in.map(millis))
                .optional("own_no_show_millis", entry.own_no_show_in.map(millis))
        }
        EntryStatus::Playing { round, opponent } => {
            object.field("round", round).field("opponent", view.name_of(opponent))
        }
        EntryStatus::Waiting if entry.is_new => object.field("new", true),
        EntryStatus::Bye { round } => object.field("round", round),
        EntryStatus::Withdrawn(why) => object.field("reason", why.id()),
        _ => object,
    };
}

fn standing(object: &mut Object, view: &TournamentView, table: &Table, standing: &Standing) {
    let entrant = view.tournament.entrant(standing.entrant);
    object
        .field("rank", standing.rank)
        .field("name", &entrant.name)
        .optional("level", entrant.level);
    records::score(object.field("points", standing.points), standing.score);
    for which in TieBreak::ALL {
        object.field(which.id(), standing.tie_break(which));
    }
    object.field("rating", standing.rating.map(|it| it.value));
    object.field("margin", standing.rating.map(|it| it.margin));
    object.optional("withdrawn", entrant.withdrawal.map(|why| why.id()));
    let group = view.tournament.group_of(standing.entrant).filter(|_| view.shows_groups);
    object.optional("group", group.map(|it| it.as_str()));
    let lapses = table.lapses(standing);
    object.field("timeouts", lapses.timeouts).field("illegal_moves", lapses.illegal_moves);
}

fn pairing(object: &mut Object, view: &TournamentView, pairing: &Pairing, is_playing: bool) {
    let state = match pairing.is_complete(view.tournament.options()) {
        true => "complete",
        false if is_playing => "playing",
        false => "due",
    };
    object.field("round", pairing.round).field("first", view.name_of(pairing.first));
    object.field("second", pairing.second.map(|id| view.name_of(id))).field("state", state);
    object.field("points", List([0, 1].map(|side| pairing.points(side))));
    if view.tournament.options().format == Format::Knockout {
        object.field(
            "advances",
            knockout::winner(view.tournament, pairing).map(|id| view.name_of(id)),
        );
    }
    object.objects("games", &pairing.games, |row, game| {
        row.field("winner", pairing.winner_of(game).map(|id| view.name_of(id)));
        row.field("reason", game.reason.id()).optional("number", game.number);
    });
}
