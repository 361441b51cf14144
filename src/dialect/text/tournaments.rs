//! Tournaments on a terminal: the list, standings, pairings, and an entrant's news.

use super::clocks::SecondsFace;
use super::writer::{Writer, visible_width};
use super::{lobby, terms};
use crate::hall::{Awaited, Request};
use crate::hall::{Delay, Entry, EntryStatus, Paged, Rounds, TournamentEvent, TournamentView};
use crate::model::{Score, whole_seconds};
use crate::tournament::Table;
use crate::tournament::{Finish, Format, Pairing, Reason, Standing, State, TieBreak, Withdrawal};
use crate::words::{Arg, Message, Phrase, ids, msg, typed};
use std::time::Duration;

/// How many of the best entrants are named when a tournament ends.
const PODIUM: usize = 3;

pub fn encode(out: &mut Writer<'_>, event: &TournamentEvent<'_>) {
    match *event {
        TournamentEvent::List(ref page) => list(out, page),
        TournamentEvent::Entry { ref view, is_reply } => {
            if let Some(entry) = view.entry {
                news(out, view, entry, is_reply);
            }
        }
        TournamentEvent::Standings { ref view, ref page, table, awaited } => {
            standings(out, view, page, (table, awaited))
        }
        TournamentEvent::Code { name, code } => {
            let join = Request::Join.spelling_in(out.language);
            out.notice(msg!(entry_code, name, command = &format!("{join} {}", code.0)));
        }
        TournamentEvent::Pairings { ref view, rounds, ref page } => {
            pairings(out, view, rounds, page)
        }
        // Only JSON clients can follow a tournament, or ask for its boards.
        TournamentEvent::Boards { .. }
        | TournamentEvent::Scoreboard { .. }
        | TournamentEvent::Changed => {}
    }
}

fn list(out: &mut Writer<'_>, page: &Paged<'_, TournamentView<'_>>) {
    if page.rows.is_empty() {
        return out.line(msg!(tournaments_none));
    }
    for view in page.rows {
        heading(out, view);
    }
    out.line(msg!(tournaments_how));
    lobby::next_page(out, Request::Tournaments.spelling_in(out.language), page.page);
}

fn heading(out: &mut Writer<'_>, view: &TournamentView<'_>) {
    let (head, details, entrants) =
        (&view.tournament.head, view.tournament.details(), view.entrants);
    let format = match head.options.format {
        _ if details.is_league => ids::format_league,
        Format::RoundRobin => ids::format_round_robin,
        Format::Swiss => ids::format_swiss,
        Format::Knockout => ids::format_knockout,
        Format::Arena => ids::format_arena,
    };
    out.line(msg!(
        tournament_heading,
        name = &head.name,
        format,
        game = head.options.game,
        entrants
    ));
    let (time, round, rounds) =
        (&clock_face(view.begins_in.or(view.time_left)), head.round, head.rounds);
    out.put("  ");
    out.line(match (head.state, head.finish) {
        (State::Open, _) if view.begins_in.is_some() => msg!(tournament_starts_in, time),
        (State::Open, _) => match details.start_with {
            Some(count) => msg!(tournament_starts_with, count),
            None => msg!(tournament_open),
        },
        _ if details.is_adjourned => msg!(tournament_adjourned),
        _ if details.has_pairing_failed => msg!(tournament_pairing_failed),
        (State::Paused, _) => msg!(tournament_paused),
        (_, Some(why)) => finish(why),
        _ if view.begins_in.is_some() => msg!(tournament_round_in, round, time),
        _ if head.options.format == Format::Arena => msg!(tournament_time_left, time),
        _ if details.is_league => msg!(tournament_league_running),
        _ => msg!(tournament_round, round = round.max(1), rounds),
    });
}

fn finish(why: Finish) -> Message<'static> {
    match why {
        Finish::Complete => msg!(finish_complete),
        Finish::Stopped => msg!(finish_stopped),
        Finish::NoPairing => msg!(finish_no_pairing),
        Finish::TooFewEntrants => msg!(finish_too_few_entrants),
        Finish::TooManyGames => msg!(finish_too_many_games),
    }
}

fn clock_face(time: Option<Duration>) -> String {
    SecondsFace(time.map_or(0, whole_seconds).into()).to_string()
}

fn news(out: &mut Writer<'_>, view: &TournamentView<'_>, entry: Entry, is_reply: bool) {
    let (head, name) = (&view.tournament.head, &view.tournament.head.name);
    let mut say =
        |message: Message<'_>| if is_reply { out.line(message) } else { out.notice(message) };
    let (points, time) =
        (Arg::Display(&entry.points), &clock_face(view.begins_in.or(entry.no_show_in)));
    match entry.status {
        EntryStatus::Withdrawn(Withdrawal::Asked) => say(msg!(entry_withdrawn, name)),
        EntryStatus::Withdrawn(Withdrawal::NoShows) => say(msg!(entry_no_shows, name)),
        EntryStatus::Withdrawn(Withdrawal::Removed | Withdrawal::Absent) => {
            say(msg!(entry_removed, name))
        }
        EntryStatus::Entered if view.begins_in.is_some() => {
            say(msg!(entry_entered_starts_in, name, time))
        }
        EntryStatus::Entered => say(msg!(entry_entered, name)),
        _ if is_reply => say(msg!(entry_entered, name)),
        EntryStatus::Waiting if entry.is_new => say(msg!(entry_started, name)),
        EntryStatus::Waiting => say(msg!(entry_waiting, name, points)),
        EntryStatus::Paired { round, opponent, delay } => {
            say(msg!(entry_paired, name, round, opponent = view.name_of(opponent)));
            match delay {
                Delay::Round if view.begins_in.is_some() => {
                    say(msg!(tournament_round_in, round, time))
                }
                Delay::OpponentAbsent if entry.no_show_in.is_some() => {
                    say(msg!(entry_opponent_absent, time))
                }
                Delay::OtherGame => {
                    say(msg!(entry_other_game));
                    if entry.own_no_show_in.is_some() {
                        say(msg!(entry_own_no_show, time = &clock_face(entry.own_no_show_in)));
                    }
                }
                Delay::Round | Delay::OpponentAbsent => {}
            }
        }
        EntryStatus::Playing { .. } => {}
        EntryStatus::Bye { round } => say(msg!(entry_bye, name, round)),
        EntryStatus::Done => say(msg!(entry_done, name, points)),
        EntryStatus::Paused if view.tournament.details().is_adjourned => {
            say(msg!(entry_adjourned, name))
        }
        EntryStatus::Paused => say(msg!(entry_paused, name)),
        EntryStatus::Finished => {
            say(msg!(entry_finished, name, rank = view.own_rank().unwrap_or(0), points));
            head.finish
                .filter(|&why| why != Finish::Complete)
                .map(finish)
                .into_iter()
                .for_each(&mut say);
            let has_podium = view.standings.iter().any(|it| it.points.halves() > 0);
            let podium = view.standings.iter().take(if has_podium { PODIUM } else { 0 });
            for Standing { rank, entrant, points, .. } in podium {
                let (name, points) = (view.name_of(*entrant), Arg::Display(points));
                say(msg!(podium_place, rank = *rank, name, points));
            }
        }
    }
}

fn standings(
    out: &mut Writer<'_>,
    view: &TournamentView<'_>,
    page: &Paged<'_, Standing>,
    (whole, awaited): (&Table, &[Awaited]),
) {
    let (head, tie_breaks) =
        (&view.tournament.head, TieBreak::of(view.tournament.options().format));
    heading(out, view);
    if !head.options.terms().is_standard() {
        let described = terms::describe(head.options.terms(), out.language);
        out.put("  ");
        out.line(msg!(terms, terms = Arg::Display(&described)));
    }
    if head.state == State::Open {
        let names = page.rows.iter().map(|row| view.name_of(row.entrant));
        out.list(msg!(tournament_entered), names);
    } else {
        let tie_break_headings = tie_breaks.iter().map(|which| match which {
            TieBreak::Buchholz => ids::column_buchholz,
            TieBreak::SonnebornBerger => ids::column_sonneborn_berger,
        });
        let headings = [ids::column_name, ids::column_points, ids::column_score].into_iter();
        let headings = headings.chain(tie_break_headings).chain([ids::column_rating]);
        let word = |heading: Phrase| heading.display(out.language).to_string();
        let mut rows = vec![[String::new()].into_iter().chain(headings.map(word)).collect()];
        rows.extend(page.rows.iter().map(|row| cells(view, row, tie_breaks)));
        table(out, &rows);
        if page.rows.iter().any(|row| !view.tournament.entrant(row.entrant).is_active()) {
            out.line(msg!(standings_withdrawn));
        }
    }
    for team in whole.teams.iter().filter(|_| view.shows_groups && head.state != State::Open) {
        let (group, points) = (team.group.as_str(), &format!("{:.2}", team.points));
        out.line(msg!(standings_team, rank = team.rank, group, points));
    }
    if !awaited.is_empty() {
        out.list(msg!(standings_waiting_for), awaited.iter().map(|it| view.name_of(it.entrant)));
    }
    if let Some(Entry { status: EntryStatus::Paired { round, opponent, .. }, .. }) = view.entry {
        out.line(msg!(entry_paired, name = &head.name, round, opponent = view.name_of(opponent)));
    }
    let (request, label) =
        (Request::Standings.spelling_in(out.language), typed::word(out.language, "page"));
    let command = format!("{request} {} {label}", head.name);
    lobby::next_page(out, &command, page.page);
}

fn cells(view: &TournamentView<'_>, row: &Standing, tie_breaks: &[TieBreak]) -> Vec<String> {
    let (entrant, Score { wins, draws, losses }) =
        (view.tournament.entrant(row.entrant), row.score);
    let name =
        if entrant.is_active() { entrant.name.to_string() } else { format!("({})", entrant.name) };
    let mut cells = vec![format!("{}.", row.rank), name, row.points.to_string()];
    cells.push(format!("{wins}/{draws}/{losses}"));
    cells.extend(tie_breaks.iter().map(|&which| row.tie_break(which).to_string()));
    cells.push(row.rating.map_or("-".into(), |it| format!("{} +-{}", it.value, it.margin)));
    cells
}

/// Writes a table whose second column is aligned left, and whose others are aligned right.
fn table(out: &mut Writer<'_>, rows: &[Vec<String>]) {
    let width =
        |column: usize| rows.iter().map(|row| visible_width(&row[column])).fold(0, usize::max);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    for row in rows {
        for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
            match (column, width - visible_width(cell)) {
                (1, gap) => write!(out, " {cell}{:gap$}", ""),
                (_, gap) => write!(out, "  {:gap$}{cell}", ""),
            }
        }
        out.end_line();
    }
}

fn pairings(
    out: &mut Writer<'_>,
    view: &TournamentView<'_>,
    rounds: Rounds,
    page: &Paged<'_, (&Pairing, bool)>,
) {
    let head = &view.tournament.head;
    heading(out, view);
    if page.rows.is_empty() {
        return out.line(msg!(pairings_none));
    }
    for &(pairing, is_playing) in page.rows {
        let (round, first) = (pairing.round, view.name_of(pairing.first));
        let Some(second) = pairing.second.map(|id| view.name_of(id)) else {
            out.line(msg!(pairing_bye, round, name = first));
            continue;
        };
        let score = &format!("{}:{}", pairing.points(0), pairing.points(1));
        out.line(match is_playing {
            true => msg!(pairing_playing, round, first, second),
            false if pairing.games.is_empty() => msg!(pairing_due, round, first, second),
            false => msg!(pairing_score, round, first, second, score),
        });
        games(out, pairing);
    }
    // An arena's latest pairings are enough and span many rounds, so no next page is offered.
    if let (Rounds::Current, Format::Arena) = (rounds, head.options.format) {
        return;
    }
    let round = page.rows[0].0.round;
    let [of_round, label] = ["round", "page"].map(|word| typed::word(out.language, word));
    let request = Request::Pairings.spelling_in(out.language);
    let command = format!("{request} {} {of_round} {round} {label}", head.name);
    lobby::next_page(out, &command, page.page);
}

/// Lists a pairing's games, each with its stored number, which `review` takes, and how it ended.
fn games(out: &mut Writer<'_>, pairing: &Pairing) {
    let language = out.language;
    let games = pairing.games.iter().map(|game| {
        let reason = reason(game.reason);
        game.number
            .map_or(reason.into(), |number| msg!(pairing_game, number, reason))
            .display(language, " ")
    });
    out.wrap(format_args!("    "), ", ", games);
}

fn reason(reason: Reason) -> Phrase {
    match reason {
        Reason::Played => ids::reason_played,
        Reason::Agreed => ids::reason_agreed,
        Reason::Resigned => ids::reason_resigned,
        Reason::Left => ids::reason_left,
        Reason::Disconnected => ids::reason_disconnected,
        Reason::TimedOut => ids::reason_timed_out,
        Reason::IllegalMoves => ids::reason_illegal_moves,
        Reason::Corrected => ids::reason_corrected,
        Reason::Bye => ids::reason_bye,
        Reason::NoShow => ids::reason_no_show,
        Reason::Withdrawn => ids::reason_withdrawn,
    }
}
