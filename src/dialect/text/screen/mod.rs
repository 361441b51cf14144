//! The full-screen terminal. docs/commands.md describes it as a player sees it.
//!
//! It is a front for the text dialect. Keys and clicks become the lines that a player could have
//! typed (`keys`). An event changes what the screen remembers, or else is shown as its ordinary
//! text (`events`), so a new command or event works here with no code of its own. At the end of the
//! pass, `paint` draws everything afresh, and the `canvas` sends the rows that differ.
//!
//! In 2 KB there is no room for a copy of what the terminal shows. So the canvas keeps a hash of
//! each row, the lobby is read from the hall, and a long reply is asked for again to scroll it.

use super::Codec;
use crate::hall::{Hall, PuzzleState, Situation, TournamentRow, Viewer};
use crate::model::{ClientId, Instant};
use crate::tournament::State;
use crate::wire::keys::Decoder as KeyDecoder;
use buttons::Button;
use canvas::Canvas;
use layout::{Layout, Size};
use lobby::LobbyMenu;
use page::{Pager, Subject};
use review::ShownReview;
use table::ShownGame;
use texts::Texts;

mod buttons;
mod canvas;
mod events;
mod input;
mod keys;
mod layout;
mod lobby;
mod page;
mod paint;
mod puzzle;
mod question;
mod review;
mod snapshot;
mod table;
mod texts;

pub use input::Outcome;
pub use snapshot::SavedScreen;

pub struct Screen {
    canvas: Canvas,
    keys: KeyDecoder,
    /// When a lone ESC counts as the Escape key.
    escape_due: Option<Instant>,
    texts: Texts,
    /// How many rows the log is scrolled back from its end.
    log_offset: u8,
    /// The input line holds a password.
    is_secret: bool,
    stage: StageContent,
    lobby: LobbyMenu,
    page: Option<Pager>,
    focus: Focus,
    follows_lobby: bool,
}

enum StageContent {
    Lobby,
    Table(ShownGame),
    Review(ShownReview),
    Question(ShownGame),
}

/// What the arrows and Enter act on while the input line is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    /// The input line has the focus after a typed command: Up recalls the command, and a second
    /// Enter does nothing.
    Line,
    Stage,
    Button(Button),
}

impl Screen {
    /// Takes over a terminal that is in character mode.
    pub fn open(codec: &Codec, window: (u8, u8), out: &mut Vec<u8>) -> Screen {
        Screen {
            canvas: Canvas::enter(Size::new(window), out),
            keys: KeyDecoder::default(),
            escape_due: None,
            texts: Texts::default(),
            log_offset: 0,
            is_secret: false,
            stage: StageContent::Lobby,
            lobby: LobbyMenu::new(codec.port.game()),
            page: None,
            focus: Focus::Stage,
            follows_lobby: false,
        }
    }

    /// Gives the terminal back as it was.
    pub fn close(&self, out: &mut Vec<u8>) {
        Canvas::leave(out);
    }

    /// Applies the changes that no event reports. Returns `Some` if the screen starts (true) or
    /// stops (false) following the live lobby.
    pub fn keep_up(&mut self, scene: Scene<'_>) -> Option<bool> {
        let viewer @ Viewer { situation, .. } = scene.viewer();
        let is_secret = matches!(situation, Situation::Password { .. });
        // Half a password must not show when its prompt has timed out.
        if std::mem::replace(&mut self.is_secret, is_secret) && !is_secret {
            self.texts.set_line("");
        }
        if let StageContent::Table(table) = &mut self.stage {
            table.seen.get_or_insert(scene.now);
            let is_at_table = matches!(situation, Situation::Playing { .. } | Situation::Watching);
            let is_on = if table.task.is_some() { viewer.puzzle.is_some() } else { is_at_table };
            if !table.is_over && !is_on {
                self.stage = StageContent::Lobby;
            }
        }
        if self.escape_due.take_if(|due| *due <= scene.now).is_some() && self.keys.pause().is_some()
        {
            self.escape();
        }
        let follows = matches!(self.stage, StageContent::Lobby);
        (std::mem::replace(&mut self.follows_lobby, follows) != follows).then_some(follows)
    }

    /// Returns the current buttons. If the focused one has gone, the focus moves to the input line.
    fn refresh_buttons(&mut self, scene: Scene<'_>) -> Vec<Button> {
        let buttons = match self.shown_page() {
            Some(page) => self.page_buttons(page.subject, scene),
            None => self.stage_buttons(scene.viewer()),
        };
        if matches!(self.focus, Focus::Button(button) if !buttons.contains(&button)) {
            self.focus = Focus::Line;
        }
        buttons
    }

    fn escape(&mut self) {
        (self.page, self.focus, self.log_offset) = (None, Focus::Stage, 0);
    }

    fn shown_page(&self) -> Option<&Pager> {
        self.page.as_ref().filter(|page| page.lines > 0)
    }

    fn table(&self) -> Option<&ShownGame> {
        if let StageContent::Table(table) = &self.stage { Some(table) } else { None }
    }

    fn layout(&self) -> Layout {
        self.shown_page().map_or_else(|| self.stage_layout(), |_| Pager::layout(self.canvas.size))
    }

    /// Returns the layout that applies when no page is shown.
    fn stage_layout(&self) -> Layout {
        let size = self.canvas.size;
        match &self.stage {
            StageContent::Lobby => LobbyMenu::layout(size),
            StageContent::Table(table)
            | StageContent::Question(table)
            | StageContent::Review(ShownReview { table, .. }) => table.layout(size),
        }
    }

    /// Returns the tournament that the shown page is about.
    fn shown_tournament<'a>(&self, scene: Scene<'a>) -> Option<TournamentRow<'a>> {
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
                matches!(subject, Subject::Standings(_)) && row.tournament.head.round > 0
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
        let (table, is_lobby) = (self.table(), matches!(self.stage, StageContent::Lobby));
        let has = |test: fn(&ShownGame) -> bool| table.is_some_and(test);
        let puzzle = table.and_then(|it| it.task.as_ref()).map(|task| task.state);
        let is_of_use = |button: &Button| match button {
            Button::Again => puzzle == Some(PuzzleState::Failed),
            Button::NextPuzzle => puzzle.is_some(),
            _ if puzzle.is_some() => *button == Button::Lobby,
            Button::Close | Button::Join | Button::Pairings | Button::Withdraw => false,
            Button::Standings => has(|it| it.is_in_tournament && !it.is_being_played()),
            Button::Takeback | Button::Abort | Button::Hint if has(|it| it.is_in_tournament) => {
                false
            }
            Button::Takeback | Button::Draw if viewer.offer.is_some() => false,
            Button::Lobby => !is_lobby && !has(ShownGame::is_being_played),
            Button::NextMistake => {
                matches!(&self.stage, StageContent::Review(it) if it.has_mistakes())
            }
            Button::Cancel => is_lobby && viewer.situation != Situation::Invited,
            Button::Takeback => has(|it| !it.rated && it.game.move_count() > 0),
            Button::Abort => has(|it| it.game.move_count() < 2 || it.to_move.is_none()),
            Button::Review => {
                has(|it| it.is_over && it.you.is_some() && !it.game.kind().is_thrown())
                    && has(|it| it.game.move_count() > 0)
            }
            _ => true,
        };
        let is_allowed = |button: &Button| button.request().is_none_or(|it| it.is_offered(viewer));
        let is_answer = |button: &Button| match viewer.offer {
            Some(_) => matches!(button, Button::Accept | Button::Decline),
            None => !has(ShownGame::is_in_game) && self.lobby.settle_challenge(*button).is_some(),
        };
        let all = Button::ALL.into_iter();
        all.filter(|it| is_of_use(it) && is_allowed(it) || is_answer(it)).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub hall: &'a Hall,
    pub client: ClientId,
    pub now: Instant,
}

impl<'a> Scene<'a> {
    fn tournaments(self) -> impl Iterator<Item = TournamentRow<'a>> {
        self.hall.tournament_rows(self.hall.name_of(self.client).key())
    }

    fn viewer(self) -> Viewer {
        self.hall.peek_viewer(self.client)
    }
}
