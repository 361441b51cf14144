//! The lobby: a menu, and beside it a list of tournaments, players to challenge and games to watch.

use super::Scene;
use super::buttons::Button;
use super::canvas::padded;
use super::layout::{Layout, Size};
use crate::dialect::text::games;
use crate::dialect::text::writer::{BOLD, CHOSEN, DIM, RESET, Writer};
use crate::games::GameKind;
use crate::hall::{LobbySummary, Request, Status, TournamentRow};
use crate::jobs::{DEFAULT_LEVEL, LEVELS};
use crate::model::Name;
use crate::tournament::State;
use crate::wire::keys::Key;
use crate::words::{Message, msg};
use serde::{Deserialize, Serialize};

/// The menu's clocks, as they are typed. The first means no clock.
pub const CLOCKS: [&str; 5] = ["", "1+0", "3+2", "5+3", "10+5"];
const MENU_COLUMNS: usize = 32;
/// The rows for the headings and the gap above them.
const HEADING_ROWS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    PlayComputer,
    Game,
    Clock,
    Level,
    Learn,
    Daily,
    Tournaments,
    Review,
    Ladder,
    Help,
    Leave,
}

const MENU: [Item; 12] = {
    use Item::*;
    [Play, PlayComputer, Game, Clock, Level, Learn, Daily, Tournaments, Review, Ladder, Help, Leave]
};

#[derive(Clone, Serialize, Deserialize)]
pub struct LobbyMenu {
    pub game: GameKind,
    /// The chosen clock, as an index into `CLOCKS`.
    pub clock: u8,
    pub level: u8,
    /// The chosen menu item, as an index into `MENU`.
    pub item: u8,
    /// The chosen row of the list, which overrides `item`. It is kept by name, since rows come and
    /// go under the cursor.
    pub chosen: Option<Name>,
    /// The other player in the latest open challenge received (`challenger`) and sent
    /// (`challenged`).
    pub challenger: Option<Name>,
    pub challenged: Option<Name>,
    /// Whether `chosen` names a tournament rather than a player.
    pub is_tournament: bool,
}

impl LobbyMenu {
    pub fn new(game: GameKind) -> LobbyMenu {
        let (chosen, challenger, challenged) = (None, None, None);
        LobbyMenu {
            game,
            clock: 0,
            level: DEFAULT_LEVEL,
            item: 0,
            chosen,
            is_tournament: false,
            challenger,
            challenged,
        }
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.clock) < CLOCKS.len() && usize::from(self.item) < MENU.len()
    }

    pub fn layout(size: Size) -> Layout {
        Layout::leaving(size, 8)
    }

    /// Returns the command for a button that accepts, declines or cancels an open challenge.
    pub fn settle_challenge(&self, button: Button) -> Option<String> {
        let (request, name) = match button {
            Button::Accept => (Request::Accept, &self.challenger),
            Button::Decline => (Request::Decline, &self.challenger),
            Button::Cancel => (Request::Cancel, &self.challenged),
            _ => return None,
        };
        Some(command(request, &quoted(name.as_ref()?)))
    }

    /// Moves the cursor. Returns false if it would leave the stage at the bottom.
    pub fn handle_arrow(&mut self, key: Key, list_rows: &[ListRow<'_>]) -> bool {
        let in_list = self.position(list_rows);
        let (at, count) =
            in_list.map_or((self.item.into(), MENU.len()), |at| (at, list_rows.len()));
        let (to, is_in_list) = match key {
            Key::Left => (self.item.into(), false),
            Key::Right => (in_list.unwrap_or(0), !list_rows.is_empty()),
            Key::Down if at + 1 == count => return false,
            Key::Down => (at + 1, in_list.is_some()),
            Key::Up => (at.saturating_sub(1), in_list.is_some()),
            Key::Home => (0, in_list.is_some()),
            Key::End => (count - 1, in_list.is_some()),
            _ => return true,
        };
        self.point_at(list_rows.get(to).filter(|_| is_in_list));
        if !is_in_list && key != Key::Right {
            self.item = to as u8;
        }
        true
    }

    /// Selects what was clicked, and returns whether to act on it. A row of the list may just have
    /// moved, so acting on one takes a second click.
    pub fn click(
        &mut self,
        (column, row): (usize, usize),
        layout: &Layout,
        list_rows: &[ListRow<'_>],
    ) -> bool {
        let Some(row) = row.checked_sub(HEADING_ROWS) else { return false };
        let (first_item, first_entry) = self.first_rows(layout, list_rows);
        if column < menu_columns(layout) {
            let is_item = first_item + row < MENU.len();
            if is_item {
                (self.item, self.chosen) = ((first_item + row) as u8, None);
            }
            return is_item;
        }
        let Some(entry) = list_rows.get(first_entry + row) else { return false };
        let is_second = self.position(list_rows) == Some(first_entry + row);
        self.point_at(Some(entry));
        is_second
    }

    fn point_at(&mut self, entry: Option<&ListRow<'_>>) {
        self.chosen = entry.map(|it| it.name.clone());
        self.is_tournament = entry.is_some_and(ListRow::is_tournament);
    }

    /// Acts on the selection, and returns the command line for it if one is needed.
    pub fn choose(&mut self, list_rows: &[ListRow<'_>]) -> Option<String> {
        let (game, clock) = (games::info(self.game).spellings[0], CLOCKS[usize::from(self.clock)]);
        let command = |request: Request, rest: &str| Some(command(request, rest));
        // A row that has gone hands the cursor back to the menu, and this Enter does no more.
        if self.chosen.is_some() && self.position(list_rows).is_none() {
            self.chosen = None;
            return None;
        }
        if let Some(ListRow { name, kind }) = self.position(list_rows).map(|at| &list_rows[at]) {
            return match kind {
                RowKind::Tournament(_) => command(Request::Standings, &quoted(name)),
                RowKind::Game(..) => command(Request::Watch, &quoted(name)),
                RowKind::Waiting(_) => command(Request::Invite, &quoted(name)),
                RowKind::Free => {
                    command(Request::Challenge, &format!("{}: {game} {clock}", quoted(name)))
                }
            };
        }
        match MENU[usize::from(self.item)] {
            Item::Play => return command(Request::Play, &format!("{game} {clock}")),
            Item::PlayComputer => {
                return command(Request::PlayComputer, &format!("{} {game} {clock}", self.level));
            }
            Item::Learn => return command(Request::Learn, ""),
            Item::Daily => return command(Request::Puzzle, "daily"),
            Item::Tournaments => return command(Request::Tournaments, ""),
            Item::Review => return command(Request::Review, ""),
            Item::Ladder => return command(Request::Top, game),
            Item::Help => return command(Request::Help, ""),
            Item::Leave => return command(Request::Screen, "off"),
            Item::Game => self.game = GameKind::ALL[(self.game as usize + 1) % GameKind::ALL.len()],
            Item::Clock => self.clock = (self.clock + 1) % CLOCKS.len() as u8,
            Item::Level => self.level = self.level % LEVELS.end() + 1,
        }
        None
    }

    pub fn draw(
        &self,
        out: &mut Writer<'_>,
        layout: &Layout,
        list_rows: &[ListRow<'_>],
        has_focus: bool,
    ) {
        let (left, right) = (menu_columns(layout), layout.columns - menu_columns(layout));
        let (first_item, first_entry) = self.first_rows(layout, list_rows);
        let chosen_item = Some(usize::from(self.item)).filter(|_| self.chosen.is_none());
        let chosen_entry = self.position(list_rows);
        out.end_line();
        for (heading, width) in [(msg!(screen_menu), left), (msg!(screen_list), right)] {
            cell(out, heading, width, BOLD, false);
        }
        out.end_line();
        for row in 0..layout.stage.len().saturating_sub(HEADING_ROWS) {
            let attributes = |is_chosen| if is_chosen && has_focus { CHOSEN } else { "" };
            let is_chosen = chosen_item == Some(first_item + row);
            match MENU.get(first_item + row) {
                Some(&item) => cell(out, self.label(item), left, attributes(is_chosen), is_chosen),
                None => write!(out, "{:left$}", ""),
            }
            let is_chosen = chosen_entry == Some(first_entry + row);
            match list_rows.get(first_entry + row) {
                Some(entry) => {
                    text_cell(out, &entry.label(out), right, attributes(is_chosen), is_chosen)
                }
                None if row == 0 => cell(out, msg!(screen_nobody), right, DIM, false),
                None => {}
            }
            out.end_line();
        }
    }

    fn label(&self, item: Item) -> Message<'static> {
        match item {
            Item::Play => msg!(menu_play),
            Item::PlayComputer => msg!(menu_play_computer),
            Item::Game => msg!(menu_game, game = self.game),
            Item::Clock if self.clock == 0 => msg!(menu_no_clock),
            Item::Clock => msg!(menu_clock, clock = CLOCKS[usize::from(self.clock)]),
            Item::Level => msg!(menu_level, level = self.level),
            Item::Learn => msg!(menu_learn),
            Item::Daily => msg!(menu_daily),
            Item::Tournaments => msg!(menu_tournaments),
            Item::Review => msg!(menu_review),
            Item::Ladder => msg!(menu_ladder),
            Item::Help => msg!(menu_help),
            Item::Leave => msg!(menu_leave),
        }
    }

    fn position(&self, list_rows: &[ListRow<'_>]) -> Option<usize> {
        let name = self.chosen.as_ref()?;
        list_rows.iter().position(|it| it.name == name && it.is_tournament() == self.is_tournament)
    }

    /// Returns the first visible menu item and list row. Each column scrolls by whole pages.
    fn first_rows(&self, layout: &Layout, list_rows: &[ListRow<'_>]) -> (usize, usize) {
        let rows = layout.stage.len().saturating_sub(HEADING_ROWS).max(1);
        let first = |chosen: usize| chosen - chosen % rows;
        (first(self.item.into()), first(self.position(list_rows).unwrap_or(0)))
    }
}

/// Builds a command line. The slash keeps it from being read as a player's name, which is an
/// invitation on the Tic Tac Toe port.
pub fn command(request: Request, rest: &str) -> String {
    format!("/{} {rest}", request.spelling())
}

/// Quotes a name, so that no part of it is taken for a word of the command.
pub fn quoted(name: &Name) -> String {
    format!("\"{name}\"")
}

fn menu_columns(layout: &Layout) -> usize {
    MENU_COLUMNS.min(layout.columns / 2)
}

fn cell(out: &mut Writer<'_>, label: Message<'_>, width: usize, attributes: &str, is_chosen: bool) {
    text_cell(out, &out.worded(label).to_string(), width, attributes, is_chosen);
}

/// Draws a cell. The chosen one also gets a `>`, so that it shows without color.
fn text_cell(out: &mut Writer<'_>, label: &str, width: usize, attributes: &str, is_chosen: bool) {
    let label = padded(label, width - 4);
    out.put_all(&[" ", attributes, if is_chosen { "> " } else { "  " }, &label, RESET, " "]);
}

/// The most tournaments in the list. More would push the players out of sight, and the menu leads
/// to all of them.
const TOURNAMENT_ROWS: usize = 3;

pub struct ListRow<'a> {
    /// The name of the tournament, of the player, or of one player of the game.
    pub name: &'a Name,
    pub kind: RowKind<'a>,
}

#[derive(Clone, Copy)]
pub enum RowKind<'a> {
    Tournament(TournamentRow<'a>),
    Waiting(GameKind),
    Free,
    /// A running game, with the names of all its players.
    Game(GameKind, &'a [Name]),
}

/// Builds the lobby's list: a few unfinished tournaments, the player's own first, and then the
/// other players and the games in `summary`.
pub fn list_rows<'a>(summary: &'a LobbySummary, scene: Scene<'a>) -> Vec<ListRow<'a>> {
    let mut open: Vec<_> =
        scene.tournaments().filter(|row| row.tournament.head.state != State::Finished).collect();
    open.sort_by_key(|row| !row.is_entered);
    let tournaments = (open.into_iter().take(TOURNAMENT_ROWS))
        .map(|row| ListRow { name: &row.tournament.head.name, kind: RowKind::Tournament(row) });
    let players = summary.players.iter().filter_map(|row| {
        let kind = match row.status {
            Status::Online => RowKind::Free,
            Status::Waiting(game) => RowKind::Waiting(game),
            Status::Playing(_) => return None,
        };
        Some(ListRow { name: &row.name, kind })
    });
    let games = summary.games.iter().filter_map(|row| {
        let name = row.names.iter().find(|&name| *name != Name::computer())?;
        Some(ListRow { name, kind: RowKind::Game(row.game, &row.names) })
    });
    let (free, waiting): (Vec<_>, Vec<_>) =
        players.partition(|it| matches!(it.kind, RowKind::Free));
    let (others, own) =
        (waiting.into_iter().chain(free).chain(games), scene.hall.name_of(scene.client));
    tournaments.chain(others.filter(|it| *it.name != own)).collect()
}

impl ListRow<'_> {
    pub fn is_tournament(&self) -> bool {
        matches!(self.kind, RowKind::Tournament(_))
    }

    pub fn label(&self, out: &Writer<'_>) -> String {
        let name = self.name;
        let names;
        let label = match self.kind {
            RowKind::Tournament(TournamentRow { tournament, is_entered }) => {
                msg!(screen_tournament, name, game = tournament.options().game, is_entered)
            }
            RowKind::Free => msg!(screen_free_player, name),
            RowKind::Waiting(game) => msg!(screen_waiting_player, name, game),
            RowKind::Game(game, players) => {
                names = players.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
                msg!(screen_running_game, names = &names, game)
            }
        };
        out.worded(label).to_string()
    }
}
