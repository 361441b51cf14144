//! Stored results in text: the ladder, a player's history, and a game move by move.

use super::writer::{Writer, visible_width};
use super::{clocks, games, lobby, table, terms};
use crate::games::{Game, Outcome, Played, Seat};
use crate::hall::{Request, TableView};
use crate::limits::REPLAY_PAGE_MOVES;
use crate::model::{Ending, GameNumber, GameRecord, Group, History, Ladder, Name, Page};
use crate::model::{Participant, RecordedTerms, Score, Standing, Terms, TimeZone};
use crate::words::{self, Phrase, ids, msg, typed};

/// The ladder's columns after the name. Each has a heading and a minimum width, which includes the
/// gap before it.
const FIGURES: [(Phrase, usize); 5] = [
    (ids::column_rating, 8),
    (ids::column_won, 6),
    (ids::column_lost, 6),
    (ids::column_drawn, 6),
    (ids::column_rated, 13),
];

pub fn history(out: &mut Writer<'_>, history: &History, zone: TimeZone) {
    let name = &history.name;
    if history.games.is_empty() {
        return out.line(msg!(history_empty, name));
    }
    out.line(msg!(history_heading, name));
    for standing in &history.standings {
        let (game, Score { wins, losses, draws }) = (standing.game, standing.score);
        out.put("  ");
        let Some(rating) = standing.rating else {
            out.line(msg!(history_score, game, wins, losses, draws));
            continue;
        };
        let provisional = standing.provisional;
        out.line(msg!(history_rated_score, game, wins, losses, draws, rating, provisional));
        if standing.rated != standing.score {
            let Score { wins, losses, draws } = standing.rated;
            out.put("    ");
            out.line(msg!(history_rated_games, wins, losses, draws));
        }
    }
    for &(number, ref record) in &history.games {
        out.put("  ");
        out.align_left(msg!(history_game, number), 9);
        write!(out, " {}  ", zone.date(record.ended_unix_seconds));
        out.align_left(words::title(record.game), 12);
        out.put("  ");
        result_for(out, name, record);
        details_for(out, name, record);
        out.end_line();
    }
    let command = format!(
        "{} {name} {}",
        Request::History.spelling_in(out.language),
        typed::word(out.language, "page")
    );
    lobby::next_page(out, &command, history.page);
    out.line(msg!(how_to_replay));
}

fn result_for(out: &mut Writer<'_>, player: &Name, record: &GameRecord) {
    let is_own = |seat: usize| record.seats.get(seat).is_some_and(|s| s.name.key() == player.key());
    let left = record.seats.iter().enumerate().any(|(seat, s)| s.left && is_own(seat));
    let opponents = || record.seats.iter().enumerate().filter(|&(seat, _)| !is_own(seat));
    let name = &opponents().next().map(|(_, seat)| seat.name.clone()).unwrap_or_default();
    let others = opponents().count();
    match record.outcome {
        Outcome::Won(winner) if is_own(winner.into()) => out.words(msg!(history_won, name, others)),
        Outcome::Won(winner) => {
            out.words(msg!(history_lost, name = &seat_name(record, winner), others = 1));
        }
        Outcome::Draw if record.ending == Ending::Abandoned => {
            out.words(msg!(history_abandoned, name, others));
        }
        Outcome::Draw if left => out.words(msg!(history_lost, name, others)),
        Outcome::Draw => out.words(msg!(history_drew, name, others)),
    }
    let ending = match record.ending {
        Ending::Agreed => msg!(history_agreed),
        Ending::Played | Ending::Aborted | Ending::Abandoned => return,
        Ending::Resigned => msg!(history_resigned),
        Ending::Left => msg!(history_left),
        Ending::Disconnected => msg!(history_disconnected),
        Ending::TimedOut => msg!(history_timed_out),
    };
    out.put(" ");
    out.words(ending);
}

/// Appends the player's rating change, or else the computer's level.
fn details_for(out: &mut Writer<'_>, player: &Name, record: &GameRecord) {
    let own = record.seats.iter().find(|seat| seat.name.key() == player.key());
    if let Some(rating) = own.and_then(|seat| seat.rating) {
        write!(out, ", {:+}", rating.after.saturating_sub(rating.before));
    } else if let Some(level) = record.seats.iter().find_map(|seat| seat.level) {
        out.put(", ");
        out.words(msg!(history_level, level));
    }
}

fn seat_name(record: &GameRecord, seat: Seat) -> Name {
    record.seats.get(usize::from(seat)).map(|seat| seat.name.clone()).unwrap_or_default()
}

pub fn replay(
    out: &mut Writer<'_>,
    number: GameNumber,
    record: &GameRecord,
    start: &Game,
    page: usize,
    zone: TimeZone,
) {
    let pages = record.moves.len().div_ceil(REPLAY_PAGE_MOVES).max(1);
    if !(1..=pages).contains(&page) {
        return out.line(msg!(no_such_page));
    }
    let (game, moves) = (record.game, record.moves.len());
    out.line(msg!(
        replay_heading,
        number,
        game,
        date = &zone.date(record.ended_unix_seconds),
        moves
    ));
    let (style, language) = (out.style, out.language);
    let seats = (0..).zip(&record.seats).map(|(seat, player)| {
        let (name, mark) = (&player.name, games::info(game).mark(style, seat));
        msg!(seat, name, mark).display(language, " ")
    });
    out.list(msg!(seats), seats);
    let RecordedTerms { time, casual, ref opening, .. } = record.terms;
    let opening = opening.iter().copied().collect();
    terms::state(out, Terms { time, rated: !casual, opening, ..Terms::standard(game) });

    let mut game = start.clone();
    let skipped = (page - 1) * REPLAY_PAGE_MOVES;
    let mut steps: Vec<(Game, Played)> = Vec::new();
    for (index, &stored) in record.moves.iter().enumerate().take(page * REPLAY_PAGE_MOVES) {
        let Ok(played) = game.replay(stored) else { break };
        if index >= skipped {
            steps.push((game.clone(), played));
        }
    }
    let participants: Vec<Participant> =
        record.seats.iter().map(|seat| Participant::vacated(seat.name.clone())).collect();
    let view = TableView::of_past(&game, &participants, steps.last().map(|&(_, played)| played));
    games::draw_moves(out, &view, skipped + 1, &steps);
    clocks::list_times(out, record, skipped..skipped + steps.len());
    games::draw(out, &view);
    let command = format!("{} {number}", Request::Replay.spelling_in(out.language));
    lobby::next_page(out, &command, Page { number: page as u32, last: pages as u32 });
    if page < pages {
        return;
    }
    if let (Outcome::Won(winner), 2) = (record.outcome, participants.len()) {
        table::forfeit(out, &view, winner ^ 1, record.ending);
    }
    match record.ending {
        Ending::Agreed => out.line(msg!(draw_agreed)),
        Ending::Abandoned => out.line(msg!(abandoned)),
        _ => table::outcome(out, &view, Some(record.outcome)),
    }
}

pub fn ladder(out: &mut Writer<'_>, ladder: &Ladder) {
    let game = ladder.game;
    if ladder.rows.is_empty() {
        return out.line(msg!(ladder_empty, game));
    }
    // The player's own row is on every page.
    let mut rows: Vec<(u32, &Standing)> = ladder.ranked_rows().collect();
    let own = ladder.own.iter().filter(|_| ladder.own_page != ladder.page.number);
    rows.extend(own.map(|(rank, own)| (*rank, own)));
    rows.sort_by_key(|&(rank, _)| rank);

    out.line(match &ladder.group {
        Some(group) => msg!(ladder_of_group, game, group = group.as_str()),
        None => msg!(ladder_heading, game),
    });
    ladder_table(out, &rows);
    if rows.iter().any(|(_, row)| row.provisional) {
        out.line(msg!(ladder_provisional));
    }
    if let Some((rank, _)) = ladder.own {
        out.line(msg!(ladder_own_place, rank, page = ladder.own_page));
    }
    let (top, page) = (Request::Top.spelling_in(out.language), typed::word(out.language, "page"));
    let top = format!("{top} {}", games::info(game).typed.display(out.language));
    let label = typed::word(out.language, "group");
    let of = |group: &Group| format!("{top} {label} {}", group.as_str());
    let command = format!("{} {page}", ladder.group.as_ref().map_or(top.clone(), of));
    lobby::next_page(out, &command, ladder.page);
    if let (None, Some(own)) = (&ladder.group, &ladder.own_group) {
        out.line(msg!(ladder_own_group, command = &of(own)));
    }
    out.line(msg!(how_to_see_history));
}

fn ladder_table(out: &mut Writer<'_>, rows: &[(u32, &Standing)]) {
    let rank_width = rows.last().map_or(0, |(rank, _)| rank.to_string().len()).max(3);
    write!(out, "{:rank_width$}  ", "");
    let names = rows.iter().map(|(_, row)| visible_width(row.name.as_str()));
    let name_width = out.align_left(ids::column_name, names.fold(0, usize::max));
    let widths = FIGURES.map(|(heading, least)| {
        let heading = out.worded(heading.into()).to_string();
        let gap = least.saturating_sub(visible_width(&heading)).max(1);
        write!(out, "{:gap$}{heading}", "");
        gap + visible_width(&heading) - 1
    });
    out.end_line();
    for (rank, row) in rows {
        let padding = name_width - visible_width(row.name.as_str());
        write!(out, "{rank:rank_width$}. {}{:padding$}", row.name, "");
        for (figure, width) in figures(row).iter().zip(widths) {
            write!(out, " {figure:>width$}");
        }
        // The `?` ends the row, because a program expects a bare number as the rating.
        out.put(if row.provisional { " ?" } else { "" });
        out.end_line();
    }
}

fn figures(row: &Standing) -> [String; FIGURES.len()] {
    let (Score { wins, losses, draws }, rated) = (row.score, row.rated);
    let (rating, rated) = match row.rating {
        Some(rating) => {
            (rating.to_string(), format!("{}/{}/{}", rated.wins, rated.losses, rated.draws))
        }
        None => ("-".into(), "-".into()),
    };
    [rating, wins.to_string(), losses.to_string(), draws.to_string(), rated]
}
