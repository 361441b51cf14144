//! Draws the whole screen from what it remembers. The canvas sends only what has changed.

use super::buttons::Button;
use super::canvas::{padded, runs};
use super::layout::Layout;
use super::lobby::{ListRow, list_rows};
use super::page::Subject;
use super::table::ShownGame;
use super::texts::Tone;
use super::{Focus, Scene, Screen, StageContent, question};
use crate::dialect::text::writer::{CHOSEN, DIM, RESET, Writer};
use crate::dialect::text::{Codec, wrap};
use crate::hall::{LobbySummary, Offer};
use crate::model::Instant;
use crate::words::{Message, msg};

const TITLE_BAR: &str = "\x1b[1;38;5;231;48;5;24m";
const PROMPT: &str = "> ";
/// The columns between a board and its panel.
const PANEL_GAP: usize = 4;

impl Screen {
    /// Paints the screen, and returns when it must be painted again even if nothing happens.
    pub fn paint(&mut self, codec: &Codec, scene: Scene<'_>, out: &mut Vec<u8>) -> Option<Instant> {
        let (layout, name) = (self.layout(), scene.hall.name_of(scene.client));
        let buttons = self.refresh_buttons(scene);
        let summary = if self.follows_lobby { scene.hall.summary() } else { Default::default() };

        let title = codec.text_for_screen(|out| out.words(self.title(&summary)));
        let right = wrap::fitting(name.as_str(), layout.columns / 3);
        let left = padded(&title, layout.columns - wrap::columns(right) - 3);
        self.canvas.row(0, &format!("{TITLE_BAR} {left} {right} "), out);
        if self.shown_page().is_none() {
            self.paint_stage(codec, &layout, &list_rows(&summary, scene), scene, out);
        }
        let row = codec.text_for_screen(|out| self.draw_buttons(out, &buttons));
        self.canvas.row(layout.buttons, &row, out);
        let keys = codec.text_for_screen(|out| out.words(self.key_hints(&layout, scene)));
        let keys = whole_hints(&keys, layout.columns - 4);
        let rule = "─".repeat(layout.columns.saturating_sub(wrap::columns(keys) + 4));
        self.canvas.row(layout.rule, &format!("{DIM}── {keys} {rule}"), out);
        for row in layout.rule + 1..layout.log.start {
            if self.canvas.is_used(row) {
                self.canvas.row(row, "", out);
            }
        }
        self.paint_log(&layout, out);
        self.paint_input(&layout, out);

        let table = self.table().filter(|_| self.shown_page().is_none());
        table.and_then(|it| it.next_tick(scene.now)).into_iter().chain(self.escape_due).min()
    }

    fn title(&self, summary: &LobbySummary) -> Message<'static> {
        let (players, games) = (summary.players_online, summary.games_running);
        match &self.stage {
            StageContent::Lobby => msg!(screen_lobby_title, players, games),
            StageContent::Question(it) => msg!(screen_question_title, game = it.game.kind()),
            StageContent::Table(ShownGame { task: Some(task), .. }) => task.title(),
            StageContent::Table(it) => {
                msg!(screen_table_title, game = it.game.kind(), rated = it.rated)
            }
            StageContent::Review(it) => {
                msg!(review_heading, game = it.table.game.kind(), moves = it.moves.len())
            }
        }
    }

    fn key_hints(&self, layout: &Layout, scene: Scene<'_>) -> Message<'static> {
        if let Some(page) = self.shown_page() {
            let (first, lines) = (usize::from(page.first.min(page.lines)), usize::from(page.lines));
            let last = lines.min(first + layout.stage.len());
            return match page.subject {
                Subject::Other => msg!(keys_page, first = first + 1, last, lines),
                _ => msg!(keys_page_with_buttons, first = first + 1, last, lines),
            };
        }
        if let Some(offer) = scene.viewer().offer {
            return msg!(keys_offer, is_draw = offer == Offer::Draw);
        }
        match &self.stage {
            _ if self.is_secret => msg!(keys_password),
            StageContent::Lobby => msg!(keys_lobby),
            StageContent::Table(table) if !table.is_being_played() => msg!(keys_buttons),
            StageContent::Table(table) if table.game.kind().is_thrown() => msg!(keys_race),
            StageContent::Table(_) => msg!(keys_board),
            StageContent::Review(_) => msg!(keys_review),
            StageContent::Question(it) if it.is_my_turn() => msg!(keys_question),
            StageContent::Question(_) => msg!(keys_buttons),
        }
    }

    fn paint_stage(
        &mut self,
        codec: &Codec,
        layout: &Layout,
        list_rows: &[ListRow<'_>],
        scene: Scene<'_>,
        out: &mut Vec<u8>,
    ) {
        let now = scene.now;
        let (size, has_focus) = (self.canvas.size, self.focus == Focus::Stage);
        let board = codec.text_for_screen(|out| match &self.stage {
            StageContent::Lobby => self.lobby.draw(out, layout, list_rows, has_focus),
            StageContent::Table(table) if table.grid(size).is_none() => {
                table.draw_race_status(out, now);
                table.draw_board(out, size, None);
            }
            StageContent::Table(table) | StageContent::Question(table) => {
                let seat = table.you.filter(|_| has_focus && !table.is_over);
                table.draw_board(out, size, seat.map(|seat| (table.cursor, seat)));
            }
            StageContent::Review(review) => review.draw_board(out, size),
        });
        let has_panel = match &self.stage {
            StageContent::Lobby => false,
            StageContent::Table(table) => table.grid(size).is_some(),
            StageContent::Review(_) | StageContent::Question(_) => true,
        };
        if !has_panel {
            // A long track does without the gaps between its rows.
            let is_tall = board.lines().count() > layout.stage.len();
            let mut lines = board.lines().filter(|line| !(is_tall && line.is_empty()));
            for row in layout.stage.clone() {
                self.canvas.row(row, lines.next().unwrap_or_default(), out);
            }
            return;
        }
        let width = |line| runs(line).map(|(_, shown)| wrap::columns(shown)).sum::<usize>();
        let column = board.lines().map(width).max().unwrap_or(0) + PANEL_GAP;
        let room = layout.columns.saturating_sub(column + 1);
        let panel = codec.text_for_screen(|out| match &self.stage {
            StageContent::Lobby => {}
            StageContent::Question(_) => {
                if let Some(view) = scene.hall.question_for(scene.client) {
                    question::draw_panel(out, &view, size, room);
                }
            }
            StageContent::Table(table @ ShownGame { task: Some(task), .. }) => {
                task.draw_panel(out, table, size, room)
            }
            StageContent::Table(table) => table.draw_panel(out, size, now),
            StageContent::Review(it) => it.draw_panel(out, size, room),
        });
        let (mut board, mut panel) = (board.lines(), panel.lines());
        for row in layout.stage.clone() {
            let left = format!(" {}", board.next().unwrap_or_default());
            self.canvas.split_row(row, (&left, column, panel.next().unwrap_or_default()), out);
        }
    }

    /// Draws the buttons. The focused one has different brackets, so that it shows without color.
    fn draw_buttons(&self, out: &mut Writer<'_>, buttons: &[Button]) {
        for &button in buttons {
            let [open, close] = match self.focus == Focus::Button(button) {
                true => [[CHOSEN, "> "], [" <", RESET]],
                false => [["", "[ "], [" ]", ""]],
            };
            out.put(" ");
            out.put_all(&open);
            out.words(button.label());
            out.put_all(&close);
        }
    }

    fn paint_log(&mut self, layout: &Layout, out: &mut Vec<u8>) {
        let mut lines = vec![String::new(); layout.log.len()];
        for (tone, entry) in self.texts.log() {
            let attributes = match tone {
                Tone::Reply => "",
                Tone::Notice => "\x1b[33m",
                Tone::Talk => "\x1b[36m",
                Tone::TableTalk => "\x1b[32m",
                Tone::PrivateTalk => "\x1b[35m",
                Tone::Refusal => "\x1b[31m",
            };
            // The indent keeps a wrapped part of somebody's talk from passing for a line of its
            // own.
            let parts = wrap::lines(entry, layout.columns, 4).enumerate();
            lines.extend(
                parts.map(|(n, part)| format!("{attributes}{:1$}{part}", "", 4 * n.min(1))),
            );
        }
        let most_offset = lines.len().saturating_sub(2 * layout.log.len());
        self.log_offset = usize::from(self.log_offset).min(most_offset) as u8;
        let first = lines.len() - layout.log.len() - usize::from(self.log_offset);
        self.canvas.block(layout.log.clone(), &lines[first..], out);
    }

    /// Paints the input line. A long line scrolls by half a window, so that the cursor stays in
    /// sight.
    fn paint_input(&mut self, layout: &Layout, out: &mut Vec<u8>) {
        let shown = |text: &str| match self.is_secret {
            true => "*".repeat(text.chars().count()),
            false => text.to_owned(),
        };
        let (line, before) = (shown(self.texts.line()), shown(self.texts.before_cursor()));
        let room = layout.columns - PROMPT.len() - 2;
        let hidden = wrap::columns(&before).saturating_sub(room).next_multiple_of(room / 2);
        let start = wrap::fitting(&before, hidden).len() * usize::from(hidden > 0);
        let text = format!("{PROMPT}{}", wrap::fitting(&line[start..], room + 1));
        self.canvas.input_line(&text, PROMPT.len() + wrap::columns(&before[start..]), out);
    }
}

/// Returns as many whole `hints` as fit, but at least the first.
fn whole_hints(hints: &str, width: usize) -> &str {
    let ends = hints.match_indices(" · ").map(|(end, _)| end).chain([hints.len()]);
    let mut beginnings = ends.map(|end| &hints[..end]);
    let first = beginnings.next().unwrap_or_default();
    beginnings.take_while(|it| wrap::columns(it) <= width).last().unwrap_or(first)
}

/// The button that `draw_buttons` has put in this column.
pub fn button_at(codec: &Codec, buttons: &[Button], column: usize) -> Option<Button> {
    let mut end = 0;
    buttons.iter().copied().find(|button| {
        end +=
            wrap::columns(&codec.text_for_screen(|out| out.words(button.label()))) + " [  ]".len();
        column < end
    })
}
