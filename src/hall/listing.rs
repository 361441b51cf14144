//! Lists of who is here and what is being played, which draw on several parts.

use super::api::{ListCommand, LobbySummary, Paged, Refusal};
use super::context::Context;
use super::fairness::Limit;
use super::lobby::Lobby;
use super::parts::Parts;
use super::roster::{Player, PlayerState, Roster};
use super::tables::Tables;
use super::tournaments::Tournaments;
use crate::games::GameKind;
use crate::hall::api::ListEvent;
use crate::limits::{NORMALIZED_CHARACTERS, PAGE_ROWS, SUMMARY_GAMES, SUMMARY_PLAYERS};
use crate::model::{NameError, NameKey, NameSearch, Page, PlayerId, TableId};

impl Parts {
    pub fn list(
        &mut self,
        cx: &mut Context<'_>,
        id: PlayerId,
        command: ListCommand<'_>,
    ) -> Result<(), Refusal> {
        use ListCommand::*;
        let Parts { lobby, tables, tournaments, feed, .. } = self;
        match command {
            Players { search: None, page } => show_players(cx, id, page, lobby)?,
            Players { search: Some(text), page } => find_players(cx, id, &text, page, lobby)?,
            Games { search: None, page } => show_games(cx, id, page, tables)?,
            Games { search: Some(text), page } => find_games(cx, id, &text, page, tables)?,
            Who(names) => show_named(cx, id, &names, lobby, tables),
            Follow => feed.follow(cx, id, &summarize(cx.roster, lobby, tables, tournaments)),
            Unfollow => feed.unfollow(id),
        }
        Ok(())
    }
}

fn show_players(
    cx: &mut Context<'_>,
    id: PlayerId,
    page: u32,
    lobby: &Lobby,
) -> Result<(), Refusal> {
    let row = |(other, _)| lobby.row(cx.roster, other);
    let (rows, page) = cut_page(listed(cx.roster), cx.roster.listed_count(), page, row)?;
    cx.tell(id, &ListEvent::Players(Paged { rows: &rows, page }));
    Ok(())
}

/// Searches the players by name. Names that begin with the text come before names that only contain
/// it.
fn find_players(
    cx: &mut Context<'_>,
    id: PlayerId,
    text: &str,
    page: u32,
    lobby: &Lobby,
) -> Result<(), Refusal> {
    let search = begin_search(cx, id, text)?;
    let ranked = listed(cx.roster).filter_map(|(id, it)| Some((search.rank(&it.name)?, id)));
    let mut found: Vec<_> = ranked.collect();
    found.sort_unstable();
    let row = |&(_, other): &(_, PlayerId)| lobby.row(cx.roster, other);
    let (rows, page) = cut_page(found.iter(), found.len(), page, row)?;
    cx.tell(id, &ListEvent::FoundPlayers(Paged { rows: &rows, page }));
    Ok(())
}

fn find_games(
    cx: &mut Context<'_>,
    id: PlayerId,
    text: &str,
    page: u32,
    tables: &Tables,
) -> Result<(), Refusal> {
    let search = begin_search(cx, id, text)?;
    let is_found = |&table: &TableId| {
        tables.view(table, cx.now).participants.iter().any(|it| search.rank(&it.name).is_some())
    };
    let found: Vec<_> = tables.running().filter(is_found).collect();
    let (rows, page) = cut_page(found.iter(), found.len(), page, |&table| tables.row(table))?;
    cx.tell(id, &ListEvent::FoundGames(Paged { rows: &rows, page }));
    Ok(())
}

fn show_games(
    cx: &mut Context<'_>,
    id: PlayerId,
    page: u32,
    tables: &Tables,
) -> Result<(), Refusal> {
    let row = |table| tables.row(table);
    let (rows, page) = cut_page(tables.running(), tables.running_count(), page, row)?;
    cx.tell(id, &ListEvent::Games(Paged { rows: &rows, page }));
    Ok(())
}

fn show_named(
    cx: &mut Context<'_>,
    id: PlayerId,
    names: &[String],
    lobby: &Lobby,
    tables: &Tables,
) {
    let named = names.iter().filter_map(|name| cx.roster.named(NameKey::of(name)));
    let (mut players, mut seated_at) = (Vec::new(), Vec::new());
    for other in named.filter(|&other| cx.roster[other].is_listed()) {
        players.push(lobby.row(cx.roster, other));
        let table = cx.roster[other].seat().map(|(table, _)| table);
        seated_at.extend(table.filter(|table| !seated_at.contains(table)));
    }
    let games: Vec<_> = seated_at.into_iter().map(|table| tables.row(table)).collect();
    cx.tell(id, &ListEvent::Who { players: &players, games: &games });
}

pub fn summarize(
    roster: &Roster,
    lobby: &Lobby,
    tables: &Tables,
    tournaments: &Tournaments,
) -> LobbySummary {
    let per_game = SUMMARY_PLAYERS / GameKind::ALL.len();
    let waiting = GameKind::ALL.into_iter().flat_map(|game| lobby.waiting_for(game).take(per_game));
    let others = listed(roster).filter(|(_, it)| !matches!(it.state, PlayerState::Waiting(_)));
    let players = waiting.chain(others.map(|(id, _)| id));
    LobbySummary {
        players_online: roster.listed_count(),
        games_running: tables.running_count(),
        players: players.take(SUMMARY_PLAYERS).map(|id| lobby.row(roster, id)).collect(),
        games: tables.running().take(SUMMARY_GAMES).map(|table| tables.row(table)).collect(),
        tournament: tournaments.announced(),
    }
}

fn begin_search(cx: &mut Context<'_>, id: PlayerId, text: &str) -> Result<NameSearch, Refusal> {
    if text.chars().nth(NORMALIZED_CHARACTERS).is_some() {
        return Err(Refusal::BadName(NameError::TooLong));
    }
    let limit = Limit::NameSearches(cx.roster[id].name.key());
    if cx.ledger.wait(limit, cx.now).is_some() {
        return Err(Refusal::TooManySearches);
    }
    cx.ledger.charge(limit, cx.now);
    Ok(NameSearch::new(text))
}

fn listed(roster: &Roster) -> impl Iterator<Item = (PlayerId, &Player)> {
    roster.iter().filter(|(_, player)| player.is_listed())
}

/// The rows of one page, and its place among the pages.
fn cut_page<Item, Row>(
    items: impl Iterator<Item = Item>,
    count: usize,
    page: u32,
    row: impl Fn(Item) -> Row,
) -> Result<(Vec<Row>, Page), Refusal> {
    let page = Page::of(page, count as u32, PAGE_ROWS);
    let before = page.rows_before(PAGE_ROWS).ok_or(Refusal::NoSuchPage)? as usize;
    Ok((items.skip(before).take(PAGE_ROWS.min(count - before)).map(row).collect(), page))
}
