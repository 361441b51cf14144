//! The lobby: a menu, and beside it the list of `entries`.

use super::buttons::Button;
use super::canvas::padded;
use super::entries::{Entry, Kind};
use super::layout::{Layout, Size};
use crate::dialect::text::games;
use crate::dialect::text::writer::{BOLD, CHOSEN, DIM, RESET, Writer};
use crate::games::GameKind;
use crate::hall::Request;
use crate::jobs::{DEFAULT_LEVEL, LEVELS};
use crate::model::Name;
use crate::wire::keys::Key;
use crate::words::{Message, msg};

/// As they are typed. The first is no clock.
pub const CLOCKS: [&str; 5] = ["", "1+0", "3+2", "5+3", "10+5"];
const MENU_COLUMNS: usize = 32;
/// The headings, and a gap above them.
const HEADING_ROWS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    PlayComputer,
    Game,
    Clock,
    Level,
    Tournaments,
    Review,
    Ladder,
    Help,
    Leave,
}

const MENU: [Item; 10] = {
    use Item::*;
    [Play, PlayComputer, Game, Clock, Level, Tournaments, Review, Ladder, Help, Leave]
};

pub struct Lobby {
    pub game: GameKind,
    /// An index of `CLOCKS`.
    pub clock: u8,
    pub level: u8,
    /// An index of `MENU`.
    pub item: u8,
    /// Chosen instead of the item. It goes by name, as rows come and go under the cursor.
    pub chosen: Option<Name>,
    /// That name is a tournament's, not a player's.
    pub is_tournament: bool,
    /// The other player of the latest challenge that is open, to oneself and by oneself.
    pub challenger: Option<Name>,
    pub challenged: Option<Name>,
}

impl Lobby {
    pub fn new(game: GameKind) -> Lobby {
        let (chosen, challenger, challenged) = (None, None, None);
        Lobby {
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

    /// The command for a button that concerns one of those challenges.
    pub fn settle_challenge(&self, button: Button) -> Option<String> {
        let (verb, name) = match button {
            Button::Accept => (Request::Accept, &self.challenger),
            Button::Decline => (Request::Decline, &self.challenger),
            Button::Cancel => (Request::Cancel, &self.challenged),
            _ => return None,
        };
        Some(command(verb, &quoted(name.as_ref()?)))
    }

    /// Moves the cursor. Says no where it would leave the stage at the bottom.
    pub fn steer(&mut self, key: Key, entries: &[Entry<'_>]) -> bool {
        let in_list = self.position(entries);
        let (at, count) = in_list.map_or((self.item.into(), MENU.len()), |at| (at, entries.len()));
        let (to, is_in_list) = match key {
            Key::Left => (self.item.into(), false),
            Key::Right => (in_list.unwrap_or(0), !entries.is_empty()),
            Key::Down if at + 1 == count => return false,
            Key::Down => (at + 1, in_list.is_some()),
            Key::Up => (at.saturating_sub(1), in_list.is_some()),
            Key::Home => (0, in_list.is_some()),
            Key::End => (count - 1, in_list.is_some()),
            _ => return true,
        };
        self.point_at(entries.get(to).filter(|_| is_in_list));
        if !is_in_list && key != Key::Right {
            self.item = to as u8;
        }
        true
    }

    /// Chooses what is there, and says whether to act on it. A row of the list may just have moved,
    /// so that takes a second click.
    pub fn click(
        &mut self,
        (column, row): (usize, usize),
        layout: &Layout,
        entries: &[Entry<'_>],
    ) -> bool {
        let Some(row) = row.checked_sub(HEADING_ROWS) else { return false };
        let (first_item, first_entry) = self.first_rows(layout, entries);
        if column < menu_columns(layout) {
            let is_item = first_item + row < MENU.len();
            if is_item {
                (self.item, self.chosen) = ((first_item + row) as u8, None);
            }
            return is_item;
        }
        let Some(entry) = entries.get(first_entry + row) else { return false };
        let is_second = self.position(entries) == Some(first_entry + row);
        self.point_at(Some(entry));
        is_second
    }

    fn point_at(&mut self, entry: Option<&Entry<'_>>) {
        self.chosen = entry.map(|it| it.name.clone());
        self.is_tournament = entry.is_some_and(Entry::is_tournament);
    }

    /// Acts on what is chosen, and gives the command for that if it needs one.
    pub fn choose(&mut self, entries: &[Entry<'_>]) -> Option<String> {
        let (game, clock) = (games::info(self.game).spellings[0], CLOCKS[usize::from(self.clock)]);
        let command = |verb: Request, rest: &str| Some(command(verb, rest));
        // A row that has gone hands the cursor back to the menu, and this Enter does no more.
        if self.chosen.is_some() && self.position(entries).is_none() {
            self.chosen = None;
            return None;
        }
        if let Some(Entry { name, kind }) = self.position(entries).map(|at| &entries[at]) {
            return match kind {
                Kind::Tournament(_) => command(Request::Standings, &quoted(name)),
                Kind::Game(..) => command(Request::Watch, &quoted(name)),
                Kind::Waiting(_) => command(Request::Invite, &quoted(name)),
                Kind::Free => {
                    command(Request::Challenge, &format!("{}: {game} {clock}", quoted(name)))
                }
            };
        }
        match MENU[usize::from(self.item)] {
            Item::Play => return command(Request::Play, &format!("{game} {clock}")),
            Item::PlayComputer => {
                return command(Request::PlayComputer, &format!("{} {game} {clock}", self.level));
            }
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

    pub fn draw(&self, out: &mut Writer<'_>, layout: &Layout, entries: &[Entry<'_>], lit: bool) {
        let (left, right) = (menu_columns(layout), layout.columns - menu_columns(layout));
        let (first_item, first_entry) = self.first_rows(layout, entries);
        let chosen_item = Some(usize::from(self.item)).filter(|_| self.chosen.is_none());
        let chosen_entry = self.position(entries);
        out.end_line();
        for (heading, width) in [(msg!(screen_menu), left), (msg!(screen_list), right)] {
            cell(out, heading, width, BOLD, false);
        }
        out.end_line();
        for row in 0..layout.stage.len().saturating_sub(HEADING_ROWS) {
            let look = |is_chosen| if is_chosen && lit { CHOSEN } else { "" };
            let is_chosen = chosen_item == Some(first_item + row);
            match MENU.get(first_item + row) {
                Some(&item) => cell(out, self.label(item), left, look(is_chosen), is_chosen),
                None => write!(out, "{:left$}", ""),
            }
            let is_chosen = chosen_entry == Some(first_entry + row);
            match entries.get(first_entry + row) {
                Some(entry) => text_cell(out, &entry.label(out), right, look(is_chosen), is_chosen),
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
            Item::Tournaments => msg!(menu_tournaments),
            Item::Review => msg!(menu_review),
            Item::Ladder => msg!(menu_ladder),
            Item::Help => msg!(menu_help),
            Item::Leave => msg!(menu_leave),
        }
    }

    fn position(&self, entries: &[Entry<'_>]) -> Option<usize> {
        let name = self.chosen.as_ref()?;
        entries.iter().position(|it| it.name == name && it.is_tournament() == self.is_tournament)
    }

    /// The first item and the first entry that are shown: each column turns by whole pages.
    fn first_rows(&self, layout: &Layout, entries: &[Entry<'_>]) -> (usize, usize) {
        let rows = layout.stage.len().saturating_sub(HEADING_ROWS).max(1);
        let first = |chosen: usize| chosen - chosen % rows;
        (first(self.item.into()), first(self.position(entries).unwrap_or(0)))
    }
}

/// The slash keeps it from being taken for a player's name, which on one port invites.
pub fn command(verb: Request, rest: &str) -> String {
    format!("/{} {rest}", verb.spelling())
}

/// So that no part of a name is taken for a word of the command.
pub fn quoted(name: &Name) -> String {
    format!("\"{name}\"")
}

fn menu_columns(layout: &Layout) -> usize {
    MENU_COLUMNS.min(layout.columns / 2)
}

fn cell(out: &mut Writer<'_>, label: Message<'_>, width: usize, look: &str, is_chosen: bool) {
    text_cell(out, &out.worded(label).to_string(), width, look, is_chosen);
}

/// What is chosen has a sign too, so that it shows without color.
fn text_cell(out: &mut Writer<'_>, label: &str, width: usize, look: &str, is_chosen: bool) {
    let label = padded(label, width - 4);
    out.put_all(&[" ", look, if is_chosen { "> " } else { "  " }, &label, RESET, " "]);
}
