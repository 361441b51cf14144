//! Lists and counts of who is here.

use super::player::Player;
use super::table::Table;
use super::{ClientId, Context, Event, GameRow, Hall, Page, PlayerId, PlayerRow, Refusal, Status};
use crate::games::GameKind;
use crate::limits::{PAGE_ROWS, PARTNER_NAMES};
use crate::model::Name;

/// The hall in numbers, for the operator.
#[derive(Debug, Default)]
pub struct Census {
    pub online: usize,
    pub waiting: usize,
    pub playing: usize,
    pub accounts: usize,
    /// In the order of `GameKind::ALL`.
    pub games: [usize; GameKind::ALL.len()],
}

impl Hall {
    pub(super) fn listed_count(&self) -> usize {
        self.names.len() - self.absent
    }

    pub(super) fn listed_players(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(|(_, player)| player).filter(|player| player.is_listed())
    }

    pub(super) fn running_count(&self) -> usize {
        (self.tally.games_started - self.tally.games_ended) as usize
    }

    pub(super) fn running_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().map(|(_, table)| table).filter(|table| !table.is_over)
    }

    pub(super) fn show_players(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        page: u32,
    ) -> Result<(), Refusal> {
        self.check_not_seated(id)?;
        let (rows, pages) =
            cut_page(self.listed_players(), self.listed_count(), page, Player::row)?;
        self.tell(cx, id, &Event::Players(Page { rows: &rows, page, pages }));
        Ok(())
    }

    pub(super) fn show_games(
        &self,
        cx: &mut Context<'_>,
        id: PlayerId,
        page: u32,
    ) -> Result<(), Refusal> {
        let (rows, pages) = cut_page(self.running_tables(), self.running_count(), page, game_row)?;
        self.tell(cx, id, &Event::Games(Page { rows: &rows, page, pages }));
        Ok(())
    }

    pub(super) fn show_partners(&self, cx: &mut Context<'_>, id: PlayerId, game: GameKind) {
        let others = self.queue.for_game(game).map(|(_, other)| other).filter(|&other| other != id);
        let shown = others.take(PARTNER_NAMES);
        let names: Vec<Name> = shown.map(|other| self.players[other].name).collect();
        let is_among_them =
            matches!(self.players[id].place, super::Place::Waiting(it) if it.game == game);
        let more = self.queue.len(game) - names.len() - usize::from(is_among_them);
        self.tell(cx, id, &Event::Partners { game, names: &names, more });
    }

    /// Everybody that others can see, with the connection, if that is not lost.
    pub fn residents(&self) -> impl Iterator<Item = (PlayerRow, Option<ClientId>)> {
        self.listed_players().map(|player| (player.row(), player.client))
    }

    pub fn census(&self) -> Census {
        let mut census = Census { accounts: self.registered.len(), ..Census::default() };
        for player in self.listed_players() {
            match player.status() {
                Status::Online => census.online += 1,
                Status::Waiting(_) => census.waiting += 1,
                Status::Playing(_) => census.playing += 1,
            }
        }
        self.running_tables().for_each(|table| census.games[table.game.kind() as usize] += 1);
        census
    }
}

pub fn game_row(table: &Table) -> GameRow {
    GameRow {
        game: table.game.kind(),
        names: table.taken_seats().map(|seat| table.chairs[usize::from(seat)].name).collect(),
        moves: table.game.move_count(),
        watchers: table.watcher_count() as u32,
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
