//! A game on the stage: a small copy of its latest view, the player's cursor, and their drawing.

use super::layout::{BOARD_ROWS, Layout, Size};
use super::puzzle::ShownTask;
use super::texts::prefix;
use crate::dialect::text::clocks::SecondsFace;
use crate::dialect::text::games::{self, Choice, Grid, Highlights};
use crate::dialect::text::wrap;
use crate::dialect::text::writer::{BOLD, CHOSEN, DIM, RESET, Writer};
use crate::games::{Game, Outcome, Seat};
use crate::hall::{End, TableView};
use crate::limits::SCREEN_REACTION_TIME;
use crate::limits::{DICE_TABLE_SEATS, SCREEN_COUNTDOWN_TIME, SCREEN_NAMES_BYTES};
use crate::model::{Instant, Name, Participant, Style, TimeControl};
use crate::wire::keys::Key;
use crate::words::{Arg, Message, msg};
use arrayvec::{ArrayString, ArrayVec};
use std::time::Duration;

/// The rows of the plain board, including the one above it.
const SMALL_BOARD_ROWS: usize = 8;

const LOW_TIME_MILLIS: u32 = 10_000;
const RUNNING_CLOCK: &str = "\x1b[1;38;5;16;48;5;114m";
const LOW_CLOCK: &str = "\x1b[1;38;5;231;48;5;160m";
const STOPPED_CLOCK: &str = "\x1b[38;5;252;48;5;238m";

pub struct ShownGame {
    /// The position. A race's moves are left out, since there can be thousands.
    pub game: Game,
    /// The players' names by seat. Each is cut to its share of the room and ends in a line feed.
    pub names: ArrayString<SCREEN_NAMES_BYTES>,
    pub you: Option<Seat>,
    pub to_move: Option<Seat>,
    /// The computer's seat and level.
    pub computer: Option<(Seat, u8)>,
    pub rated: bool,
    pub is_in_tournament: bool,
    /// The time on each seat's clock in milliseconds. It is empty in a game without clocks.
    pub clocks: ArrayVec<u32, DICE_TABLE_SEATS>,
    /// The time that was left for the current move at the instant `seen`.
    pub millis_left: Option<u32>,
    /// When this view arrived. An event carries no time, so this is set at the end of its pass.
    pub seen: Option<Instant>,
    /// The players have chosen a clock or a move limit. The operator's default limit is counted
    /// down only near its end.
    pub is_timed: bool,
    pub is_over: bool,
    pub outcome: Option<Outcome>,
    /// The chosen column or cell.
    pub cursor: u8,
    /// The cursor was placed by a click, so another click there plays the move.
    pub is_clicked: bool,
    /// The game is a puzzle with this task. It is boxed, so that other games do not pay for it.
    pub task: Option<Box<ShownTask>>,
}

impl ShownGame {
    pub fn of(view: &TableView<'_>, end: Option<End>) -> ShownGame {
        let millis = |time: Duration| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        let mut seats = (0..).zip(view.participants);
        ShownGame {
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
            ..ShownGame::past(view.game, view.participants.iter().map(|it| &it.name))
        }
    }

    /// Builds the view of a position that nobody is playing.
    pub fn past<'a>(game: &Game, players: impl ExactSizeIterator<Item = &'a Name>) -> ShownGame {
        let (mut names, share) = (ArrayString::new(), SCREEN_NAMES_BYTES / players.len().max(1));
        for name in players {
            names.push_str(prefix(name.as_str(), share - 1));
            names.push('\n');
        }
        ShownGame {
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
            task: None,
        }
    }

    pub fn is_being_played(&self) -> bool {
        self.you.is_some() && !self.is_over
    }

    pub fn is_in_game(&self) -> bool {
        self.is_being_played() && self.task.is_none()
    }

    pub fn is_my_turn(&self) -> bool {
        self.you.is_some() && self.you == self.to_move
    }

    /// Whether a tournament game has only just appeared. It starts unasked, so an Enter may have
    /// been meant for what was on the screen before.
    pub fn has_just_appeared(&self, now: Instant) -> bool {
        let is_new = self.seen.is_none_or(|seen| seen.until(now) < SCREEN_REACTION_TIME);
        self.is_in_tournament && self.is_my_turn() && self.game.move_count() < 2 && is_new
    }

    pub fn name(&self, seat: Seat) -> Name {
        self.names.lines().nth(seat.into()).and_then(Name::stored).unwrap_or_default()
    }

    /// Returns the board's grid at this size, or `None` for a race.
    pub fn grid(&self, size: Size) -> Option<&'static Grid> {
        let places = games::info(self.game.kind()).places.as_ref()?;
        Some(if size.is_roomy() { &places.large } else { &places.plain })
    }

    pub fn layout(&self, size: Size) -> Layout {
        let is_small = self.grid(size).is_some() && !size.is_roomy();
        Layout::new(size, if is_small { SMALL_BOARD_ROWS } else { BOARD_ROWS })
    }

    /// Moves the cursor. Returns false if it would leave the board at the bottom.
    pub fn handle_arrow(&mut self, key: Key, size: Size) -> bool {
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

    /// Selects the clicked place, and returns whether to play it. In a race, any click rolls the
    /// die.
    pub fn click(&mut self, (column, row): (usize, usize), size: Size) -> bool {
        let Some(grid) = self.grid(size) else { return true };
        let Some(place) = grid.place_at(column.saturating_sub(1), row.saturating_sub(1)) else {
            return false;
        };
        let is_second = self.is_clicked && self.cursor == place;
        (self.cursor, self.is_clicked) = (place, !is_second);
        is_second
    }

    /// Returns when the displayed clocks next change.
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

    /// Draws the board or the track from the second row on. The first row is for a column's marker.
    pub fn draw_board(&self, out: &mut Writer<'_>, size: Size, choice: Choice) {
        let cells = self.task.as_ref().map_or(&[][..], |task| &task.cells);
        self.draw_with(out, size, Highlights { choice, cells });
    }

    pub fn draw_with(&self, out: &mut Writer<'_>, size: Size, highlights: Highlights<'_>) {
        let seats = 0..self.names.lines().count() as Seat;
        let players: Vec<_> = seats.map(|seat| Participant::vacated(self.name(seat))).collect();
        let past = TableView::of_past(&self.game, &players, None);
        let view = TableView { you: self.you, to_move: self.to_move, ..past };
        let Some(grid) = self.grid(size) else { return games::draw(out, &view) };
        if grid.rows == 1 {
            self.draw_column_heads(out, grid, size.is_roomy(), highlights.choice);
        }
        out.end_line();
        games::draw_with(out, &view, size.is_roomy(), highlights);
    }

    /// Draws the marker over the chosen column. The large board's column numbers go here too, since
    /// there is no room for its last line.
    fn draw_column_heads(&self, out: &mut Writer<'_>, grid: &Grid, is_large: bool, chosen: Choice) {
        let width = usize::from(grid.cell_columns);
        write!(out, "{:1$}", "", usize::from(grid.margin));
        for place in (0..grid.columns).map(|column| grid.place(column, 0)) {
            let marks = games::info(self.game.kind()).marks;
            let seat = chosen.filter(|&(chosen, _)| chosen == place).map(|(_, seat)| seat % 2);
            let (attributes, head) = match seat.map(|seat| marks[usize::from(seat)].color) {
                Some(color) if is_large => (color, format!("▼ {place} ▼")),
                Some(color) => (color, "▼".into()),
                None if is_large => (DIM, place.to_string()),
                None => ("", String::new()),
            };
            write!(out, "{attributes}{head:^width$}{RESET}");
        }
    }

    /// Draws a player's name on one line and their clock on the next.
    fn draw_player(&self, out: &mut Writer<'_>, seat: Seat, size: Size, now: Instant) {
        let style = if size.is_roomy() { Style::Color } else { Style::Plain };
        let mark = games::info(self.game.kind()).mark(style, seat);
        write!(out, "{mark} {BOLD}{}{RESET} {DIM}", self.name(seat));
        match self.computer {
            Some((its, level)) if its == seat => out.words(msg!(panel_level, level)),
            _ if self.you == Some(seat) => out.words(msg!(panel_you)),
            _ => {}
        }
        out.end_line();
        out.put("  ");
        self.draw_clock(out, seat, now);
        out.put(BOLD);
        if self.to_move == Some(seat) {
            out.words(msg!(panel_to_move));
        } else if self.outcome == Some(Outcome::Won(seat)) {
            out.words(msg!(panel_winner));
        }
        out.end_line();
    }

    pub fn draw_panel(&self, out: &mut Writer<'_>, size: Size, now: Instant) {
        let gap = |out: &mut Writer<'_>, lines| {
            (0..if size.is_roomy() { lines } else { 0 }).for_each(|_| out.end_line());
        };
        out.end_line();
        for seat in [0, 1] {
            gap(out, 1);
            self.draw_player(out, seat, size, now);
        }
        gap(out, 2);
        if let Some(&at) = self.game.moves().last() {
            let (number, place) = (self.game.moves().len(), &games::place(self.game.kind(), at));
            out.put(DIM);
            out.words(msg!(panel_last_move, number, place));
        }
        out.end_line();
        gap(out, 1);
        self.draw_status(out);
    }

    /// Draws the line above a track: whose turn it is, and the clocks that fit.
    pub fn draw_race_status(&self, out: &mut Writer<'_>, now: Instant) {
        out.put(" ");
        self.draw_status(out);
        out.put("  ");
        let own = self.you.filter(|&you| Some(you) != self.to_move);
        let others =
            (0..self.clocks.len() as Seat).filter(|&it| ![own, self.to_move].contains(&Some(it)));
        for seat in self.to_move.into_iter().chain(own).chain(others) {
            if !self.clocks.is_empty() {
                out.put(games::info(self.game.kind()).mark(Style::Color, seat));
            }
            self.draw_clock(out, seat, now);
        }
        out.end_line();
    }

    fn draw_status(&self, out: &mut Writer<'_>) {
        let winner = self.outcome.and_then(Outcome::winner);
        let name = self.name(self.to_move.or(winner).unwrap_or(0));
        let (attributes, status): (_, Message<'_>) = match self.outcome {
            _ if self.is_my_turn() => (CHOSEN, msg!(screen_your_move)),
            _ if self.to_move.is_some() => ("", msg!(to_move, player = &name)),
            Some(Outcome::Won(seat)) => {
                (BOLD, msg!(screen_won, player = Arg::you_or(self.you == Some(seat), &name)))
            }
            Some(Outcome::Draw) => (BOLD, msg!(screen_drawn)),
            None => return,
        };
        let margin = if attributes == CHOSEN { " " } else { "" };
        write!(out, "{attributes}{margin}{}{margin}{RESET}", out.worded(status));
    }

    /// Draws a clock in whole seconds, rounded up. Tenths would wake the server ten times as often.
    fn draw_clock(&self, out: &mut Writer<'_>, seat: Seat, now: Instant) {
        let is_shown =
            |left: &u32| self.is_timed || *left <= SCREEN_COUNTDOWN_TIME.as_millis() as u32;
        let running = self.left_at(now).filter(|_| self.to_move == Some(seat)).filter(is_shown);
        let (attributes, millis) = match (running, self.clocks.get(usize::from(seat))) {
            (Some(left @ ..=LOW_TIME_MILLIS), _) => (LOW_CLOCK, left),
            (Some(left), _) => (RUNNING_CLOCK, left),
            (None, Some(&left)) => (STOPPED_CLOCK, left),
            (None, None) => return,
        };
        write!(out, "{attributes} {} ", SecondsFace(millis.div_ceil(1000).into()));
        out.put_all(&[RESET, " "]);
    }
}

pub fn paragraph(out: &mut Writer<'_>, attributes: &str, text: String, width: usize) {
    for line in wrap::lines(&text, width, 0) {
        out.put_all(&[attributes, line]);
        out.end_line();
    }
}
