//! Draws a table: the board or the track, the players, their clocks, and whose turn it is.

use super::layout::Size;
use super::table::Table;
use crate::dialect::text::clocks::SecondsFace;
use crate::dialect::text::games::{self, Choice, Grid};
use crate::dialect::text::writer::{BOLD, CHOSEN, DIM, RESET, Writer};
use crate::games::{Outcome, Seat};
use crate::hall::TableView;
use crate::limits::SCREEN_COUNTDOWN_TIME;
use crate::model::{Instant, Participant, Style};
use crate::words::{Arg, Message, msg};

const LOW_TIME_MILLIS: u32 = 10_000;
const RUNNING_CLOCK: &str = "\x1b[1;38;5;16;48;5;114m";
const LOW_CLOCK: &str = "\x1b[1;38;5;231;48;5;160m";
const STOPPED_CLOCK: &str = "\x1b[38;5;252;48;5;238m";

impl Table {
    /// The board or the track, from the second row on. The first is for the marker over a column.
    pub fn draw_board(&self, out: &mut Writer<'_>, size: Size, chosen: Choice) {
        let seats = 0..self.names.lines().count() as Seat;
        let players: Vec<_> = seats.map(|seat| Participant::vacated(self.name(seat))).collect();
        let past = TableView::of_past(&self.game, &players, None);
        let view = TableView { you: self.you, to_move: self.to_move, ..past };
        let Some(grid) = self.grid(size) else { return games::draw(out, &view) };
        if grid.rows == 1 {
            self.draw_column_heads(out, grid, size.is_roomy(), chosen);
        }
        out.end_line();
        games::draw_choice(out, &view, size.is_roomy(), chosen);
    }

    /// The marker; and the numbers of the large board, whose own last line has no room.
    fn draw_column_heads(&self, out: &mut Writer<'_>, grid: &Grid, is_large: bool, chosen: Choice) {
        let width = usize::from(grid.cell_columns);
        write!(out, "{:1$}", "", usize::from(grid.margin));
        for place in (0..grid.columns).map(|column| grid.place(column, 0)) {
            let marks = games::info(self.game.kind()).marks;
            let seat = chosen.filter(|&(chosen, _)| chosen == place).map(|(_, seat)| seat % 2);
            let (look, head) = match seat.map(|seat| marks[usize::from(seat)].color) {
                Some(color) if is_large => (color, format!("▼ {place} ▼")),
                Some(color) => (color, "▼".into()),
                None if is_large => (DIM, place.to_string()),
                None => ("", String::new()),
            };
            write!(out, "{look}{head:^width$}{RESET}");
        }
    }

    /// Two lines for a player: who it is, and the clock.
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
        let places = games::info(self.game.kind()).places.as_ref();
        if let Some((&at, places)) = self.game.moves().last().zip(places) {
            let (number, place) = (self.game.moves().len(), &(places.name)(at));
            out.put(DIM);
            out.words(msg!(panel_last_move, number, place));
        }
        out.end_line();
        gap(out, 1);
        self.draw_status(out);
    }

    /// The line above a track: whose turn it is, and the clocks that fit.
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
        let (look, status): (_, Message<'_>) = match self.outcome {
            _ if self.is_my_turn() => (CHOSEN, msg!(screen_your_move)),
            _ if self.to_move.is_some() => ("", msg!(to_move, player = &name)),
            Some(Outcome::Won(seat)) => {
                (BOLD, msg!(screen_won, player = Arg::you_or(self.you == Some(seat), &name)))
            }
            Some(Outcome::Draw) => (BOLD, msg!(screen_drawn)),
            None => return,
        };
        let margin = if look == CHOSEN { " " } else { "" };
        write!(out, "{look}{margin}{}{margin}{RESET}", out.worded(status));
    }

    /// In whole seconds, rounded up: tenths would wake the server ten times as often.
    fn draw_clock(&self, out: &mut Writer<'_>, seat: Seat, now: Instant) {
        let is_shown =
            |left: &u32| self.is_timed || *left <= SCREEN_COUNTDOWN_TIME.as_millis() as u32;
        let running = self.left_at(now).filter(|_| self.to_move == Some(seat)).filter(is_shown);
        let (look, millis) = match (running, self.clocks.get(usize::from(seat))) {
            (Some(left @ ..=LOW_TIME_MILLIS), _) => (LOW_CLOCK, left),
            (Some(left), _) => (RUNNING_CLOCK, left),
            (None, Some(&left)) => (STOPPED_CLOCK, left),
            (None, None) => return,
        };
        write!(out, "{look} {} ", SecondsFace(millis.div_ceil(1000).into()));
        out.put_all(&[RESET, " "]);
    }
}
