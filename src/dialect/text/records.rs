//! What the store remembers: a player's history, and a game move by move.

use super::writer::Writer;
use super::{clocks, games, lobby, table, terms};
use crate::games::{Game, Outcome, Played, Seat};
use crate::hall::{Request, TableView};
use crate::limits::REPLAY_PAGE_MOVES;
use crate::model::{Ending, GameNumber, GameRecord, History, Name, Page, Participant, Score};
use crate::model::{RecordedTerms, Terms};
use crate::words::{self, msg, typed};
use std::time::{Duration, UNIX_EPOCH};

pub fn history(out: &mut Writer<'_>, history: &History) {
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
        write!(out, " {}  ", date(record));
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

/// The computer's level, or what a rated game did to the rating.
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

/// The day on which the game ended, in UTC.
fn date(record: &GameRecord) -> String {
    /// The formatter knows no later year than 9999.
    const LAST_SECOND: u64 = 253_402_300_799;
    let ended = UNIX_EPOCH + Duration::from_secs(record.ended_unix_seconds.min(LAST_SECOND));
    let mut text = humantime::format_rfc3339_seconds(ended).to_string();
    text.truncate("2000-01-01".len());
    text
}

pub fn replay(
    out: &mut Writer<'_>,
    number: GameNumber,
    record: &GameRecord,
    start: &Game,
    page: usize,
) {
    let pages = record.moves.len().div_ceil(REPLAY_PAGE_MOVES).max(1);
    if !(1..=pages).contains(&page) {
        return out.line(msg!(no_such_page));
    }
    let (game, moves) = (record.game, record.moves.len());
    out.line(msg!(replay_heading, number, game, date = &date(record), moves));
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
