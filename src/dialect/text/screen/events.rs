//! What an event does to a screen. Whatever has no view of its own is shown as its ordinary text.

use super::buttons::Button;
use super::canvas::runs;
use super::lobby::LobbyMenu;
use super::page::{Pager, Subject};
use super::puzzle::ShownTask;
use super::review::ShownReview;
use super::table::ShownGame;
use super::texts::Tone;
use super::{Focus, Screen, StageContent};
use crate::dialect::text::writer::PAGE_MARK;
use crate::dialect::text::{Codec, puzzles};
use crate::games::Played;
use crate::hall::{Channel, TableView};
use crate::hall::{
    ChatEvent, ClassEvent, End, Event, ListEvent, LobbyEvent, Occasion, ReviewEvent, TableEvent,
};
use crate::hall::{PuzzleEvent, PuzzleState, PuzzleView};

const NOTICE: &str = "* ";

impl Screen {
    /// Applies an event to the screen. Only a page is sent at once, and all else waits for `paint`.
    pub fn encode(&mut self, codec: &mut Codec, event: Event<'_>, out: &mut Vec<u8>) {
        let tone = match event {
            Event::Chat(ChatEvent::Talk { channel, .. }) => match channel {
                Channel::Lobby => Tone::Talk,
                Channel::Table | Channel::Watchers => Tone::TableTalk,
                Channel::Private { .. } => Tone::PrivateTalk,
            },
            Event::Refused(_) | Event::Review(ReviewEvent::Stopped(_)) => Tone::Refusal,
            _ => Tone::Reply,
        };
        let has_view = self.update_stage(event);
        match &self.stage {
            StageContent::Question(board) => codec.begin_voting(board.game.kind()),
            StageContent::Table(_) => codec.end_voting(),
            StageContent::Lobby | StageContent::Review(_) => {}
        }
        let is_awaited = self.page.as_ref().is_some_and(|page| page.is_awaited);
        match event {
            Event::List(ListEvent::Summary(_)) | Event::Review(ReviewEvent::Begun(_)) => {}
            Event::DefaultLanguage(language) => codec.language = language,
            Event::Lobby(LobbyEvent::Partners { .. }) if !is_awaited => {}
            Event::Table(TableEvent::Moved(view))
                if matches!(view.last, Some(Played::Placed { .. })) => {}
            Event::Review(ReviewEvent::Game(_)) if has_view => {}
            Event::Class(ClassEvent::Question(Some(_), occasion))
                if *occasion != Occasion::Voted
                    && matches!(self.stage, StageContent::Question(_)) => {}
            Event::Puzzle(&PuzzleEvent::Puzzle(PuzzleView { introduces: Some(step), .. })) => {
                let text = codec.text_for_screen(|out| puzzles::introduce(out, step));
                self.page.insert(Pager::default()).show(
                    &text,
                    Subject::Other,
                    &mut self.canvas,
                    out,
                );
            }
            _ if has_view => self.log(tone, &codec.encode_for_screen(event)),
            _ => self.show_text(tone, &codec.encode_for_screen(event), Subject::of(event), out),
        }
    }

    /// Applies an event to the stage, and returns whether the event concerns it.
    fn update_stage(&mut self, event: Event<'_>) -> bool {
        match event {
            Event::Table(TableEvent::Started(view)) => {
                // A game closes the challenges of its players.
                (self.lobby.challenger, self.lobby.challenged) = (None, None);
                self.lobby.chosen = None;
                self.stage = StageContent::Table(ShownGame::of(view, None));
                self.escape();
            }
            Event::Table(TableEvent::Shown(view)) => {
                self.show_table(view, None);
                self.escape();
            }
            Event::Table(TableEvent::Moved(view)) | Event::Table(TableEvent::TakenBack(view)) => {
                self.show_table(view, None);
                self.page.take_if(|_| view.is_my_turn());
            }
            Event::Table(TableEvent::AskMove(view))
            | Event::Table(TableEvent::Clocks(view))
            | Event::Table(TableEvent::PlayerJoined { table: view, .. }) => {
                self.show_table(view, None);
            }
            Event::Table(TableEvent::Ended { table, end }) => {
                self.show_table(table, Some(*end));
                // An Enter that was meant for the last move must not ask for a rematch.
                (self.page, self.focus) = (None, Focus::Line);
            }
            Event::Table(TableEvent::Hint { at, .. }) => {
                if let StageContent::Table(table) = &mut self.stage {
                    (table.cursor, self.focus) = (*at, Focus::Stage);
                }
            }
            Event::Puzzle(PuzzleEvent::Puzzle(view)) => {
                self.stage = StageContent::Table(ShownTask::on_board(view));
                self.escape();
                self.focus = match PuzzleState::after(view.ruling) {
                    PuzzleState::Open => Focus::Stage,
                    PuzzleState::Solved => Focus::Button(Button::NextPuzzle),
                    PuzzleState::Failed => Focus::Button(Button::Again),
                };
            }
            Event::Review(ReviewEvent::Game(view))
                if !self.table().is_some_and(ShownGame::is_in_game) =>
            {
                let Some(review) = ShownReview::of(view) else { return false };
                self.stage = StageContent::Review(review);
                self.escape();
            }
            Event::Class(&ClassEvent::Question(view, occasion)) => {
                self.stage_question(view, occasion)
            }
            Event::Lobby(LobbyEvent::Invited { .. }) => {
                (self.stage, self.page) = (StageContent::Lobby, None);
                self.focus = Focus::Button(Button::Accept);
            }
            Event::Lobby(LobbyEvent::Waiting { .. })
            | Event::Lobby(LobbyEvent::InvitationSent(_))
            | Event::Lobby(LobbyEvent::Gathering { .. }) => {
                self.stage = StageContent::Lobby;
            }
            Event::Lobby(LobbyEvent::ChallengeSent(proposal)) => {
                self.lobby.challenged = Some(proposal.other.clone())
            }
            Event::Lobby(LobbyEvent::Challenged { proposal, .. }) => {
                self.lobby.challenger = Some(proposal.other.clone());
                if matches!(self.stage, StageContent::Lobby) {
                    (self.page, self.focus) = (None, Focus::Button(Button::Accept));
                }
            }
            Event::Lobby(LobbyEvent::ChallengeClosed { other, mine, .. }) => {
                let LobbyMenu { challenger, challenged, .. } = &mut self.lobby;
                let open = if *mine { challenged } else { challenger };
                open.take_if(|name| name == other);
            }
            _ => return false,
        }
        true
    }

    fn show_table(&mut self, view: &TableView<'_>, end: Option<End>) {
        let mut table = ShownGame::of(view, end);
        if let Some(before) = self.table().filter(|it| !it.is_over)
            && before.game.kind() == table.game.kind()
        {
            (table.cursor, table.is_clicked) = (before.cursor, before.is_clicked);
        }
        self.stage = StageContent::Table(table);
    }

    /// Shows a reply on a page if it is long or is a list that was asked for, and else in the log.
    pub(super) fn show_text(
        &mut self,
        tone: Tone,
        text: &str,
        subject: Subject,
        out: &mut Vec<u8>,
    ) {
        if text.lines().all(|line| line.starts_with(NOTICE)) {
            return self.log(tone, text);
        }
        let lines = text.lines().count();
        let page = match self.page.take_if(|page| page.is_awaited) {
            Some(awaited) if lines > 1 && tone == Tone::Reply => awaited,
            _ if !self.overflows_log(text) || self.table().is_some_and(ShownGame::is_my_turn) => {
                return self.log(tone, text);
            }
            _ => Pager::default(),
        };
        self.page.insert(page).show(text, subject, &mut self.canvas, out);
    }

    pub(super) fn overflows_log(&self, text: &str) -> bool {
        text.lines().count() > self.stage_layout().log.len().max(2)
    }

    fn log(&mut self, tone: Tone, text: &str) {
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with(PAGE_MARK)) {
            let is_notice = tone == Tone::Reply && line.starts_with(NOTICE);
            let line: String = runs(line).map(|(_, shown)| shown).collect();
            self.texts.add_to_log(if is_notice { Tone::Notice } else { tone }, &line);
        }
    }
}
