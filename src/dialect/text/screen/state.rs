//! All that a screen remembers, and what follows from it.

use super::buttons::Button;
use super::canvas::Canvas;
use super::layout::{Layout, Size};
use super::lobby::Lobby;
use super::page::{Page, Subject};
use super::review::Review;
use super::scene::Scene;
use super::table::Table;
use super::texts::Texts;
use crate::dialect::text::codec::Codec;
use crate::hall::{Situation, TournamentRow, Viewer};
use crate::model::Instant;
use crate::tournament::State;
use crate::wire::keys;

pub struct Screen {
    pub(super) canvas: Canvas,
    pub(super) keys: keys::Decoder,
    /// When a lone ESC counts as the Escape key.
    pub(super) escape_due: Option<Instant>,
    pub(super) texts: Texts,
    /// So many rows back from its end, the log is shown.
    pub(super) log_offset: u8,
    /// The line is a password.
    pub(super) is_secret: bool,
    pub(super) stage: Stage,
    pub(super) lobby: Lobby,
    pub(super) page: Option<Page>,
    pub(super) focus: Focus,
    pub(super) follows_lobby: bool,
}

pub enum Stage {
    Lobby,
    Table(Table),
    Review(Review),
}

/// What the arrows and Enter act on while the input line is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// After a typed command: Up recalls it, and a second Enter does nothing.
    Line,
    Stage,
    Button(Button),
}

impl Screen {
    /// Takes over a terminal that is in character mode.
    pub fn open(codec: &Codec, window: (u8, u8), out: &mut Vec<u8>) -> Screen {
        Screen {
            canvas: Canvas::enter(Size::new(window), out),
            keys: keys::Decoder::default(),
            escape_due: None,
            texts: Texts::default(),
            log_offset: 0,
            is_secret: false,
            stage: Stage::Lobby,
            lobby: Lobby::new(codec.port.game()),
            page: None,
            focus: Focus::Stage,
            follows_lobby: false,
        }
    }

    /// Gives the terminal back as it was.
    pub fn close(&self, out: &mut Vec<u8>) {
        Canvas::leave(out);
    }

    /// Catches up with what no event has told. Says if the live lobby is now wanted, or no longer.
    pub fn keep_up(&mut self, scene: Scene<'_>) -> Option<bool> {
        let situation = scene.viewer().situation;
        let is_secret = matches!(situation, Situation::Password { .. });
        // Half a password must not show when its prompt has timed out.
        if std::mem::replace(&mut self.is_secret, is_secret) && !is_secret {
            self.texts.set_line("");
        }
        if let Stage::Table(table) = &mut self.stage {
            table.seen.get_or_insert(scene.now);
            let is_at_table = matches!(situation, Situation::Playing { .. } | Situation::Watching);
            if !table.is_over && !is_at_table {
                self.stage = Stage::Lobby;
            }
        }
        if self.escape_due.take_if(|due| *due <= scene.now).is_some() && self.keys.pause().is_some()
        {
            self.escape();
        }
        let follows = matches!(self.stage, Stage::Lobby);
        (std::mem::replace(&mut self.follows_lobby, follows) != follows).then_some(follows)
    }

    /// The buttons that there are now. One that has gone takes the focus with it.
    pub(super) fn refresh_buttons(&mut self, scene: Scene<'_>) -> Vec<Button> {
        let buttons = match self.shown_page() {
            Some(page) => self.page_buttons(page.subject, scene),
            None => self.stage_buttons(scene.viewer()),
        };
        if matches!(self.focus, Focus::Button(button) if !buttons.contains(&button)) {
            self.focus = Focus::Line;
        }
        buttons
    }

    pub(super) fn escape(&mut self) {
        (self.page, self.focus, self.log_offset) = (None, Focus::Stage, 0);
    }

    pub(super) fn shown_page(&self) -> Option<&Page> {
        self.page.as_ref().filter(|page| page.lines > 0)
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Stage::Table(table) = &self.stage { Some(table) } else { None }
    }

    pub(super) fn layout(&self) -> Layout {
        self.shown_page().map_or_else(|| self.stage_layout(), |_| Page::layout(self.canvas.size))
    }

    /// As it is with no page.
    pub(super) fn stage_layout(&self) -> Layout {
        let size = self.canvas.size;
        match &self.stage {
            Stage::Lobby => Lobby::layout(size),
            Stage::Table(table) | Stage::Review(Review { table, .. }) => table.layout(size),
        }
    }

    /// The one that the page is about.
    pub(super) fn shown_tournament<'a>(&self, scene: Scene<'a>) -> Option<TournamentRow<'a>> {
        let (Subject::Standings(id) | Subject::Pairings(id)) = self.shown_page()?.subject else {
            return None;
        };
        scene.tournaments().find(|row| row.tournament.head.id == id)
    }

    fn page_buttons(&self, subject: Subject, scene: Scene<'_>) -> Vec<Button> {
        let row = self.shown_tournament(scene);
        let is_of_use = |button: &Button| match (button, row) {
            (Button::Close, _) => true,
            (Button::Standings, None) => subject == Subject::Tournaments,
            (Button::Standings, Some(_)) => matches!(subject, Subject::Pairings(_)),
            (Button::Pairings, Some(row)) => {
                matches!(subject, Subject::Standings(_)) && !row.tournament.pairings.is_empty()
            }
            (Button::Join, Some(row)) => !row.is_entered && row.tournament.takes_entries(),
            (Button::Withdraw, Some(row)) => {
                row.is_entered && row.tournament.head.state != State::Finished
            }
            _ => false,
        };
        Button::ALL.into_iter().filter(is_of_use).collect()
    }

    fn stage_buttons(&self, viewer: Viewer) -> Vec<Button> {
        let (table, is_lobby) = (self.table(), matches!(self.stage, Stage::Lobby));
        let has = |test: fn(&Table) -> bool| table.is_some_and(test);
        let is_of_use = |button: &Button| match button {
            Button::Close | Button::Join | Button::Pairings | Button::Withdraw => false,
            Button::Standings => has(|it| it.is_in_tournament && !it.is_being_played()),
            Button::Takeback | Button::Abort | Button::Hint if has(|it| it.is_in_tournament) => {
                false
            }
            Button::Lobby => !is_lobby && !has(Table::is_being_played),
            Button::NextMistake => matches!(&self.stage, Stage::Review(it) if it.has_mistakes()),
            Button::Cancel => is_lobby && viewer.situation != Situation::Invited,
            Button::Takeback => has(|it| !it.rated && it.game.move_count() > 0),
            Button::Abort => has(|it| it.game.move_count() < 2 || it.to_move.is_none()),
            Button::Review => {
                has(|it| it.is_over && it.you.is_some() && !it.game.kind().is_thrown())
            }
            _ => true,
        };
        let is_allowed = |button: &Button| button.verb().is_none_or(|it| it.is_offered(viewer));
        let settles_challenge = |button: &Button| {
            !has(Table::is_being_played) && self.lobby.settle_challenge(*button).is_some()
        };
        let all = Button::ALL.into_iter();
        all.filter(|it| is_of_use(it) && is_allowed(it) || settles_challenge(it)).collect()
    }
}
