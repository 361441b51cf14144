//! A long reply, such as help or standings, which covers the stage until it is closed.
//!
//! Its text is not kept. Scrolling runs the command again, and shows other lines of the reply.

use super::canvas::Canvas;
use super::layout::{Layout, Size};
use crate::dialect::text::wrap;
use crate::dialect::text::writer::PAGE_MARK;
use crate::hall::{Event, TournamentEvent};
use crate::limits::SCREEN_PAGE_COMMAND_BYTES;
use crate::model::TournamentId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pager {
    /// The command that produces the reply, without its page number. It is empty if no command can
    /// safely be repeated.
    pub command: Box<str>,
    /// For a list that comes in several replies, this reply's number (from 1) and their count.
    pub part: Option<(u16, u16)>,
    /// The first line that is shown.
    pub first: u16,
    /// The number of lines in the whole reply, or 0 until it has come.
    pub lines: u16,
    /// The command has been run, and not answered yet.
    pub is_awaited: bool,
    pub subject: Subject,
}

/// What a page is about, which decides its buttons.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    Other,
    Tournaments,
    Standings(TournamentId),
    Pairings(TournamentId),
}

impl Subject {
    pub fn of(event: Event<'_>) -> Subject {
        match event {
            Event::Tournament(TournamentEvent::List(_)) => Subject::Tournaments,
            Event::Tournament(TournamentEvent::Standings { view, .. }) => {
                Subject::Standings(view.tournament.head.id)
            }
            Event::Tournament(TournamentEvent::Pairings { view, .. }) => {
                Subject::Pairings(view.tournament.head.id)
            }
            _ => Subject::Other,
        }
    }
}

impl Pager {
    pub fn layout(size: Size) -> Layout {
        Layout::leaving(size, 3)
    }

    pub fn awaiting(command: &str) -> Pager {
        Pager { command: repeatable(command), is_awaited: true, ..Pager::default() }
    }

    pub fn show(&mut self, text: &str, subject: Subject, canvas: &mut Canvas, out: &mut Vec<u8>) {
        let layout = Pager::layout(canvas.size);
        let mut lines = Vec::new();
        for line in text.lines() {
            if let Some(mark) = line.strip_prefix(PAGE_MARK) {
                self.note_part(mark);
                continue;
            }
            // A line with colors is part of a drawing, and is cut rather than wrapped.
            let width = if line.contains('\x1b') { usize::MAX } else { layout.columns };
            let parts = wrap::lines(line, width, 4).enumerate();
            lines.extend(parts.map(|(index, part)| format!("{:1$}{part}", "", 4 * index.min(1))));
        }
        self.lines = lines.len().try_into().unwrap_or(u16::MAX);
        (self.subject, self.is_awaited) = (subject, false);
        self.first = self.first.min(self.max_first_line(canvas.size));
        canvas.block(layout.stage, &lines[self.first.into()..], out);
    }

    fn note_part(&mut self, mark: &str) -> Option<()> {
        let mut fields = mark.splitn(3, ' ');
        self.part = Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?));
        self.command = repeatable(fields.next()?);
        Some(())
    }

    /// Scrolls, and returns the command to run if there is more to see in that direction. Scrolling
    /// past an end moves to the neighbouring part.
    pub fn scroll(&mut self, by: i16, size: Size) -> Option<String> {
        let first = self.first.saturating_add_signed(by).min(self.max_first_line(size));
        (self.first, self.part) = match self.part {
            _ if self.command.is_empty() => return None,
            part if first != self.first => (first, part),
            Some((part, parts)) if by > 0 && part < parts => (0, Some((part + 1, parts))),
            Some((part @ 2.., parts)) if by < 0 => (u16::MAX, Some((part - 1, parts))),
            _ => return None,
        };
        self.ask_again()
    }

    pub fn ask_again(&mut self) -> Option<String> {
        self.is_awaited = !self.command.is_empty();
        self.is_awaited.then(|| self.line())
    }

    /// Returns the command for the current part, as it would be typed.
    pub fn line(&self) -> String {
        match self.part {
            Some((part, _)) => format!("{} {part}", self.command),
            None => self.command.to_string(),
        }
    }

    fn max_first_line(&self, size: Size) -> u16 {
        self.lines.saturating_sub(Pager::layout(size).stage.len() as u16)
    }
}

pub fn repeatable(command: &str) -> Box<str> {
    if command.len() <= SCREEN_PAGE_COMMAND_BYTES { command.into() } else { Box::default() }
}
