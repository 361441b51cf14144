//! What keys and clicks do: they edit the line, move a cursor, or produce a command.

use super::buttons::Button;
use super::lobby::{ListRow, list_rows};
use super::{Focus, Scene, Screen, StageContent, lobby, paint};
use crate::dialect::text::Codec;
use crate::hall::{Request, Situation};
use crate::wire::keys::Key;

impl Screen {
    /// Handles a key, and returns the command line that it produces, if any.
    pub(super) fn press(&mut self, key: Key, codec: &Codec, scene: Scene<'_>) -> Option<String> {
        let (buttons, layout) = (self.refresh_buttons(scene), self.layout());
        let is_typing = self.is_secret || !self.texts.line().is_empty();
        match key {
            Key::Enter if is_typing => return Some(self.submit()),
            Key::PageUp | Key::PageDown | Key::WheelUp | Key::WheelDown => return self.scroll(key),
            Key::Click { .. } | Key::Tab | Key::BackTab if self.is_secret => {}
            Key::Click { column, row } if usize::from(row) == layout.buttons => {
                let button = paint::button_at(codec, &buttons, column.into())?;
                return self.push_button(button, scene);
            }
            Key::Click { column, row } if layout.stage.contains(&row.into()) => {
                return self.click((column.into(), usize::from(row) - layout.stage.start), scene);
            }
            Key::Tab => self.cycle_focus(&buttons, true),
            Key::BackTab => self.cycle_focus(&buttons, false),
            Key::Control(_) => self.edit(key),
            _ if is_typing => self.edit(key),
            Key::Enter => return self.choose(scene),
            Key::Up | Key::Down | Key::Left | Key::Right | Key::Home | Key::End => {
                return self.handle_arrow(key, &buttons, scene);
            }
            _ => {}
        }
        None
    }

    fn submit(&mut self) -> String {
        let line = self.texts.line().to_owned();
        if self.is_secret {
            self.texts.set_line("")
        } else {
            self.texts.remember_line()
        }
        (self.focus, self.log_offset) = (Focus::Line, 0);
        line
    }

    /// Edits the input line with the keys of a shell.
    fn edit(&mut self, key: Key) {
        let texts = &mut self.texts;
        let (cursor, end) = (texts.before_cursor().len(), texts.line().len());
        match key {
            Key::Left | Key::Control(b'B') => texts.move_cursor(texts.previous_character()),
            Key::Right | Key::Control(b'F') => texts.move_cursor(texts.next_character()),
            Key::Home | Key::Control(b'A') => texts.move_cursor(0),
            Key::End | Key::Control(b'E') => texts.move_cursor(end),
            Key::Backspace => texts.erase(texts.previous_character()..cursor),
            Key::Delete | Key::Control(b'D') => texts.erase(cursor..texts.next_character()),
            Key::Control(b'W') => texts.erase(texts.previous_word()..cursor),
            Key::Control(b'U') => texts.erase(0..end),
            Key::Control(b'K') => texts.erase(cursor..end),
            _ if self.is_secret => {}
            Key::Up | Key::Control(b'P') => texts.recall(true),
            Key::Down | Key::Control(b'N') => texts.recall(false),
            _ => {}
        }
    }

    /// Scrolls the page if one is shown, and else the log.
    fn scroll(&mut self, key: Key) -> Option<String> {
        let layout = self.layout();
        let rows = if self.shown_page().is_some() { layout.stage } else { layout.log }.len();
        let rows = if matches!(key, Key::WheelUp | Key::WheelDown) { 3.min(rows) } else { rows };
        let by = if matches!(key, Key::PageUp | Key::WheelUp) { -(rows as i8) } else { rows as i8 };
        if self.shown_page().is_some() {
            return self.page.as_mut()?.scroll(by.into(), self.canvas.size);
        }
        self.log_offset = self.log_offset.saturating_add_signed(-by);
        None
    }

    /// Moves the focus to the next or previous button. The stage comes between the last button and
    /// the first.
    fn cycle_focus(&mut self, buttons: &[Button], forwards: bool) {
        let stops = buttons.len() + 1;
        let at = buttons.iter().position(|&it| self.focus == Focus::Button(it));
        let to = (at.unwrap_or(buttons.len()) + if forwards { 1 } else { stops - 1 }) % stops;
        self.focus = buttons.get(to).map_or(Focus::Stage, |&button| Focus::Button(button));
    }

    /// Handles an arrow key while the input line is empty.
    fn handle_arrow(&mut self, key: Key, buttons: &[Button], scene: Scene<'_>) -> Option<String> {
        let size = self.canvas.size;
        let is_flat = match &self.stage {
            StageContent::Lobby => false,
            StageContent::Table(it) | StageContent::Question(it) => {
                !it.is_being_played() || it.grid(size).is_none_or(|it| it.rows == 1)
            }
            StageContent::Review(_) => true,
        };
        match (self.focus, key) {
            (Focus::Button(_), Key::Up) => self.focus = Focus::Stage,
            (Focus::Button(now), Key::Left | Key::Right) => {
                self.cycle_focus(buttons, key == Key::Right);
                if self.focus == Focus::Stage {
                    self.focus = Focus::Button(now);
                }
            }
            (Focus::Button(_), _) => {}
            _ if self.shown_page().is_some() => return self.handle_page_arrow(key, buttons),
            (focus, Key::Up) if focus == Focus::Line || is_flat => self.texts.recall(true),
            _ => {
                let stays = match &mut self.stage {
                    StageContent::Lobby => {
                        with_list_rows(scene, |all| self.lobby.handle_arrow(key, all))
                    }
                    StageContent::Table(table) | StageContent::Question(table) => {
                        table.handle_arrow(key, size)
                    }
                    StageContent::Review(review) => review.handle_arrow(key),
                };
                let button = buttons.first().filter(|_| !stays);
                self.focus = button.map_or(Focus::Stage, |&first| Focus::Button(first));
            }
        }
        None
    }

    fn handle_page_arrow(&mut self, key: Key, buttons: &[Button]) -> Option<String> {
        self.focus = Focus::Stage;
        let by = match key {
            Key::Up => -1,
            Key::Down => 1,
            Key::Home => i16::MIN,
            Key::End => i16::MAX,
            _ => {
                self.cycle_focus(buttons, key == Key::Right);
                return None;
            }
        };
        let command = self.page.as_mut()?.scroll(by, self.canvas.size);
        if command.is_none() && key == Key::Down {
            self.cycle_focus(buttons, true);
        }
        command
    }

    fn click(&mut self, at: (usize, usize), scene: Scene<'_>) -> Option<String> {
        if self.shown_page().is_some() {
            return None;
        }
        let (layout, size) = (self.layout(), self.canvas.size);
        self.focus = Focus::Stage;
        let acts = match &mut self.stage {
            StageContent::Lobby => with_list_rows(scene, |all| self.lobby.click(at, &layout, all)),
            StageContent::Table(table) | StageContent::Question(table) => table.click(at, size),
            StageContent::Review(_) => false,
        };
        if acts { self.choose(scene) } else { None }
    }

    /// Handles Enter while the input line is empty.
    fn choose(&mut self, scene: Scene<'_>) -> Option<String> {
        if self.shown_page().is_some() && !matches!(self.focus, Focus::Button(_)) {
            self.escape();
            return None;
        }
        match (self.focus, &mut self.stage) {
            (Focus::Button(button), _) => {
                return self.push_button(button, scene);
            }
            (_, StageContent::Table(table))
                if table.is_my_turn() && table.game.kind().is_thrown() =>
            {
                return Some(Request::Roll.spelling().into());
            }
            (_, StageContent::Table(table)) if table.has_just_appeared(scene.now) => {}
            (Focus::Line, _) => self.focus = Focus::Stage,
            (_, StageContent::Lobby) => return with_list_rows(scene, |all| self.lobby.choose(all)),
            (_, StageContent::Table(table)) => {
                return table.is_my_turn().then(|| table.cursor.to_string());
            }
            (_, StageContent::Question(it)) => {
                return it
                    .is_my_turn()
                    .then(|| lobby::command(Request::Vote, &it.cursor.to_string()));
            }
            (_, StageContent::Review(review)) => review.go_to_next_mistake(),
        }
        None
    }

    fn push_button(&mut self, button: Button, scene: Scene<'_>) -> Option<String> {
        self.focus = Focus::Stage;
        if let Some((request, row)) = button.request().zip(self.shown_tournament(scene)) {
            let command = lobby::command(request, &lobby::quoted(&row.tournament.head.name));
            // Like resigning, withdrawing only fills the input line, and needs another Enter.
            if request == Request::Withdraw {
                self.texts.set_line(command.trim_start_matches('/'));
                return None;
            }
            return Some(command);
        }
        let viewer = scene.viewer();
        let request = match (button, &mut self.stage) {
            (Button::Close, _) => {
                self.page = None;
                return None;
            }
            (Button::NextMistake, StageContent::Review(review)) => {
                review.go_to_next_mistake();
                return None;
            }
            (Button::Again, _) => return Some(lobby::command(Request::Puzzle, "again")),
            (Button::NextPuzzle, _) => return Some(lobby::command(Request::Puzzle, "next")),
            // One wrong key should not lose a game, so resigning needs another Enter.
            (Button::Resign, _) => {
                self.texts.set_line(Request::Resign.spelling());
                return None;
            }
            (Button::Lobby, _) => {
                self.stage = StageContent::Lobby;
                match viewer.situation {
                    Situation::Watching => Request::Cancel,
                    Situation::AfterGame => Request::No,
                    _ => return None,
                }
            }
            // In a race, `yes` would roll the die.
            (Button::Accept, _) if viewer.offer.is_some() => Request::Accept,
            _ if viewer.offer.is_some() || viewer.situation == Situation::Invited => {
                button.request()?
            }
            _ => match self.lobby.settle_challenge(button) {
                Some(command) => return Some(command),
                None => button.request()?,
            },
        };
        Some(lobby::command(request, ""))
    }
}

fn with_list_rows<T>(scene: Scene<'_>, act: impl FnOnce(&[ListRow<'_>]) -> T) -> T {
    act(&list_rows(&scene.hall.summary(), scene))
}
