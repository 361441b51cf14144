//! What the store remembers: the ladder, a player's history, and a game move by move.

use super::screen::{Count, Screen, visible_width};
use super::{games, lobby, table};
use crate::dialect::reasons;
use crate::games::{Game, GameKind, Outcome, Played, Seat};
use crate::hall::{Chair, Refusal, TableView};
use crate::limits::REPLAY_PAGE_MOVES;
use crate::model::{Ending, GameNumber, GameRecord, History, Name, Score, Standing};
use std::time::{Duration, UNIX_EPOCH};

pub fn ladder(screen: &mut Screen<'_>, game: GameKind, rows: &[Standing]) {
    let title = games::words(game).title;
    if rows.is_empty() {
        return put_line!(screen, "The {title} ladder is empty: it takes two registered players.");
    }
    let width = rows.iter().map(|row| visible_width(row.name.as_str())).fold(4, usize::max);
    put_line!(screen, "The {title} ladder:");
    put_line!(screen, "     {:width$}  Rating   Won  Lost Drawn", "Name");
    for (rank, row) in (1..).zip(rows) {
        let Score { wins, losses, draws } = row.score;
        let rating = row.rating.map_or("-".into(), |rating| rating.to_string());
        let padding = width - visible_width(row.name.as_str());
        write!(screen, "{rank:3}. {}{:padding$}", row.name, "");
        put_line!(screen, "  {rating:>6} {wins:5} {losses:5} {draws:5}");
    }
    screen.line("Say 'history NAME' for a player's games.");
}

pub fn history(screen: &mut Screen<'_>, history: &History) {
    if history.games.is_empty() {
        return put_line!(screen, "No games of {} are stored yet.", history.name);
    }
    put_line!(screen, "The history of {}:", history.name);
    for standing in &history.standings {
        let Score { wins, losses, draws } = standing.score;
        let title = games::words(standing.game).title;
        write!(screen, "  {title}: {wins} won, {losses} lost, {draws} drawn");
        match standing.rating {
            Some(rating) => put_line!(screen, ", rating {rating}"),
            None => screen.end_line(),
        }
    }
    for (number, record) in &history.games {
        let title = games::words(record.game).title;
        write!(screen, "  Game {number:<4} {}  {title:<12}  ", date(record));
        result_for(screen, history.name, record);
    }
    screen.line("Say 'replay N' to see game N move by move.");
}

fn result_for(screen: &mut Screen<'_>, name: Name, record: &GameRecord) {
    let is_own = |seat: usize| record.seats.get(seat).is_some_and(|s| s.name.key() == name.key());
    let left = record.seats.iter().enumerate().any(|(seat, s)| s.left && is_own(seat));
    let result = match record.outcome {
        Outcome::Won(winner) if is_own(winner.into()) => "won against",
        Outcome::Draw if !left => "drew with",
        Outcome::Won(_) | Outcome::Draw => "lost to",
    };
    let others = record.seats.iter().enumerate().filter(|&(seat, _)| !is_own(seat));
    let others: Vec<&str> = others.map(|(_, seat)| seat.name.as_str()).collect();
    let others = match record.outcome {
        _ if others.len() == 1 => others[0].into(),
        Outcome::Won(winner) if !is_own(winner.into()) => seat_name(record, winner).to_string(),
        _ => Count(others.len(), "other").to_string(),
    };
    let how = match record.ending {
        Ending::Played => "",
        Ending::Resigned => " (resigned)",
        Ending::Left => " (left)",
        Ending::Disconnected => " (connection lost)",
        Ending::TimedOut => " (out of time)",
    };
    put_line!(screen, "{result} {others}{how}");
}

fn seat_name(record: &GameRecord, seat: Seat) -> Name {
    record.seats.get(usize::from(seat)).map(|seat| seat.name).unwrap_or_default()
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
    screen: &mut Screen<'_>,
    number: GameNumber,
    record: &GameRecord,
    start: &Game,
    page: usize,
) {
    let pages = record.moves.len().div_ceil(REPLAY_PAGE_MOVES).max(1);
    if !(1..=pages).contains(&page) {
        return screen.say(reasons::refusal(Refusal::NoSuchPage));
    }
    let words = games::words(record.game);
    let moves = Count(record.moves.len(), "move");
    put_line!(screen, "Game {number}: {}, {}, {moves}.", words.title, date(record));
    let style = screen.style;
    let seats = (0..).zip(&record.seats);
    let seats = seats.map(|(seat, s)| format!("{} ({})", s.name, games::mark(style, words, seat)));
    screen.flow("Players: ", ", ", seats);

    let mut game = start.clone();
    let skipped = (page - 1) * REPLAY_PAGE_MOVES;
    let mut steps: Vec<(Game, Played)> = Vec::new();
    for (index, &stored) in record.moves.iter().enumerate().take(page * REPLAY_PAGE_MOVES) {
        let Ok(played) = game.replay(stored) else { break };
        if index >= skipped {
            steps.push((game.clone(), played));
        }
    }
    let chairs: Vec<Chair> = record.seats.iter().map(|seat| Chair::vacated(seat.name)).collect();
    let view = TableView {
        game: &game,
        chairs: &chairs,
        you: None,
        to_move: None,
        last: steps.last().map(|&(_, played)| played),
        millis_left: None,
        rated: false,
    };
    games::recount(screen, &view, skipped + 1, &steps);
    games::draw(screen, &view);
    if page < pages {
        return lobby::next_page(screen, &format!("replay {number}"), page as u32, pages as u32);
    }
    if let (Outcome::Won(winner), 2) = (record.outcome, chairs.len()) {
        table::forfeit(screen, &view, winner ^ 1, record.ending);
    }
    table::verdict(screen, &view, Some(record.outcome));
}
