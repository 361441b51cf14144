//! Lists of who is here and what is being played, which draw on several parts.

use super::api::{Event, LobbySummary, Page, Refusal};
use super::context::Context;
use super::lobby::Lobby;
use super::roster::{Player, PlayerState, Roster};
use super::tables::Tables;
use crate::games::GameKind;
use crate::limits::{PAGE_ROWS, SUMMARY_GAMES, SUMMARY_PLAYERS};
use crate::model::PlayerId;

pub fn show_players(cx: &mut Context<'_>, id: PlayerId, page: u32) -> Result<(), Refusal> {
    let (rows, pages) = cut_page(cx.roster.listed(), cx.roster.listed_count(), page, Player::row)?;
    cx.tell(id, &Event::Players(Page { rows: &rows, page, pages }));
    Ok(())
}

pub fn show_games(
    cx: &mut Context<'_>,
    id: PlayerId,
    page: u32,
    tables: &Tables,
) -> Result<(), Refusal> {
    let row = |table| tables.row(table);
    let (rows, pages) = cut_page(tables.running(), tables.running_count(), page, row)?;
    cx.tell(id, &Event::Games(Page { rows: &rows, page, pages }));
    Ok(())
}

pub fn summarize(roster: &Roster, lobby: &Lobby, tables: &Tables) -> LobbySummary {
    let per_game = SUMMARY_PLAYERS / GameKind::ALL.len();
    let waiting = GameKind::ALL.into_iter().flat_map(|game| lobby.waiting_for(game).take(per_game));
    let others = roster.listed().filter(|it| !matches!(it.state, PlayerState::Waiting(_)));
    let players = waiting.map(|id| &roster[id]).chain(others);
    LobbySummary {
        players_online: roster.listed_count(),
        games_running: tables.running_count(),
        players: players.take(SUMMARY_PLAYERS).map(Player::row).collect(),
        games: tables.running().take(SUMMARY_GAMES).map(|table| tables.row(table)).collect(),
    }
}

/// The rows of one page, and how many pages there are.
fn cut_page<Item, Row>(
    items: impl Iterator<Item = Item>,
    count: usize,
    page: u32,
    row: impl Fn(Item) -> Row,
) -> Result<(Vec<Row>, u32), Refusal> {
    let pages = count.div_ceil(PAGE_ROWS).max(1) as u32;
    if !(1..=pages).contains(&page) {
        return Err(Refusal::NoSuchPage);
    }
    let before = (page as usize - 1) * PAGE_ROWS;
    Ok((items.skip(before).take(PAGE_ROWS.min(count - before)).map(row).collect(), pages))
}
