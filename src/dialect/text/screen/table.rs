//! A game on the stage: a small copy of its latest view, and the place that the player has chosen.

use super::layout::{BOARD_ROWS, Layout, Size};
use super::texts::beginning;
use crate::dialect::text::games::{self, Grid};
use crate::games::{Game, Outcome, Seat};
use crate::hall::{End, TableView};
use crate::limits::{
    DICE_TABLE_SEATS, SCREEN_COUNTDOWN_TIME, SCREEN_NAMES_BYTES, SCREEN_REACTION_TIME,
};
use crate::model::{Instant, Name, TimeControl};
use crate::wire::keys::Key;
use arrayvec::{ArrayString, ArrayVec};
use std::time::Duration;

/// The plain board, and the row above it.
const SMALL_BOARD_ROWS: usize = 8;

pub struct Table {
    /// Without a race's moves, which can be thousands.
    pub game: Game,
    /// By seat, each with a line feed after it, and cut to its share of the room.
    pub names: ArrayString<SCREEN_NAMES_BYTES>,
    pub you: Option<Seat>,
    pub to_move: Option<Seat>,
    /// The computer's seat and level.
    pub computer: Option<(Seat, u8)>,
    pub rated: bool,
    pub is_in_tournament: bool,
    /// By seat, in milliseconds. Empty without clocks.
    pub clocks: ArrayVec<u32, DICE_TABLE_SEATS>,
    /// For the move that is due, as it was at the time `seen`.
    pub millis_left: Option<u32>,
    /// An event comes with no time, so this is filled in at the end of its pass.
    pub seen: Option<Instant>,
    /// The players have chosen a clock or a limit. The operator's is counted down only at its end.
    pub is_timed: bool,
    pub is_over: bool,
    pub outcome: Option<Outcome>,
    /// The chosen column or cell.
    pub cursor: u8,
    /// It was chosen by a click, and another one there plays it.
    pub is_clicked: bool,
}

impl Table {
    pub fn of(view: &TableView<'_>, end: Option<End>) -> Table {
        let millis = |time: Duration| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        let mut seats = (0..).zip(view.participants);
        Table {
            computer: seats.find_map(|(seat, it)| Some((seat, it.occupant.level()?))),
            you: view.you,
            to_move: view.to_move.filter(|_| end.is_none() && !view.adjourned),
            rated: view.rated,
            is_in_tournament: view.tournament().is_some(),
            clocks: view.clocks().take(DICE_TABLE_SEATS).map(millis).collect(),
            millis_left: view.time_left.filter(|_| end.is_none()).map(millis),
            is_timed: view.terms.is_some_and(|it| it.terms.time != TimeControl::Standard),
            is_over: end.is_some(),
            outcome: end.and_then(|end| end.outcome),
            ..Table::past(view.game, view.participants.iter().map(|it| &it.name))
        }
    }

    /// A position that nobody is playing.
    pub fn past<'a>(game: &Game, players: impl ExactSizeIterator<Item = &'a Name>) -> Table {
        let (mut names, share) = (ArrayString::new(), SCREEN_NAMES_BYTES / players.len().max(1));
        for name in players {
            names.push_str(beginning(name.as_str(), share - 1));
            names.push('\n');
        }
        Table {
            game: game.position(),
            names,
            you: None,
            to_move: None,
            computer: None,
            rated: false,
            is_in_tournament: false,
            clocks: ArrayVec::new(),
            millis_left: None,
            seen: None,
            is_timed: false,
            is_over: true,
            outcome: None,
            cursor: games::info(game.kind()).places.as_ref().map_or(0, |it| it.large.middle()),
            is_clicked: false,
        }
    }

    pub fn is_being_played(&self) -> bool {
        self.you.is_some() && !self.is_over
    }

    pub fn is_my_turn(&self) -> bool {
        self.you.is_some() && self.you == self.to_move
    }

    /// A tournament's game starts unasked, and an Enter may be on its way to what was there before.
    pub fn has_just_come(&self, now: Instant) -> bool {
        let is_new = self.seen.is_none_or(|seen| seen.until(now) < SCREEN_REACTION_TIME);
        self.is_in_tournament && self.is_my_turn() && self.game.move_count() < 2 && is_new
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.names.lines().nth(seat.into()).and_then(Name::stored).unwrap_or_default()
    }

    /// `None` for a race.
    pub fn grid(&self, size: Size) -> Option<&'static Grid> {
        let places = games::info(self.game.kind()).places.as_ref()?;
        Some(if size.is_roomy() { &places.large } else { &places.plain })
    }

    pub fn layout(&self, size: Size) -> Layout {
        let is_small = self.grid(size).is_some() && !size.is_roomy();
        Layout::new(size, if is_small { SMALL_BOARD_ROWS } else { BOARD_ROWS })
    }

    /// Moves the cursor. Says no where it would leave the board at the bottom.
    pub fn steer(&mut self, key: Key, size: Size) -> bool {
        let Some(grid) = self.grid(size).filter(|_| self.is_being_played()) else { return false };
        let (column, row) = grid.cell_of(self.cursor);
        let (column, row) = match key {
            Key::Left => (column.saturating_sub(1), row),
            Key::Right => (column + 1, row),
            Key::Home => (0, row),
            Key::End => (grid.columns, row),
            Key::Up => (column, row.saturating_sub(1)),
            Key::Down if row + 1 < grid.rows => (column, row + 1),
            _ => return false,
        };
        (self.cursor, self.is_clicked) = (grid.place(column.min(grid.columns - 1), row), false);
        true
    }

    /// Chooses the place there, and says whether to play it. In a race, any click is for the die.
    pub fn click(&mut self, (column, row): (usize, usize), size: Size) -> bool {
        let Some(grid) = self.grid(size) else { return true };
        let Some(place) = grid.place_at(column.saturating_sub(1), row.saturating_sub(1)) else {
            return false;
        };
        let is_second = self.is_clicked && self.cursor == place;
        (self.cursor, self.is_clicked) = (place, !is_second);
        is_second
    }

    /// When what the clocks show next changes.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let left = self.left_at(now)?;
        let shown_from =
            if self.is_timed { left } else { SCREEN_COUNTDOWN_TIME.as_millis() as u32 };
        let next = left.checked_sub(1)? / 1000 * 1000;
        Some(now + Duration::from_millis((left - next.min(shown_from)).into()))
    }

    pub fn left_at(&self, now: Instant) -> Option<u32> {
        let passed = self.seen.unwrap_or(now).until(now).as_millis();
        Some(self.millis_left?.saturating_sub(passed.try_into().unwrap_or(u32::MAX)))
    }
}
