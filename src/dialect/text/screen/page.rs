//! A long reply, such as help or standings, which covers the stage until it is closed.
//!
//! Its text is not kept. To scroll, the command is run again, and other lines of the reply are shown.

use super::canvas::Canvas;
use super::layout::{Layout, Size};
use crate::dialect::text::wrap;
use crate::limits::SCREEN_PAGE_COMMAND_BYTES;
use arrayvec::ArrayString;

#[derive(Default)]
pub struct Page {
    /// The command that gives it. Empty if there is none that is harmless to repeat.
    pub command: ArrayString<SCREEN_PAGE_COMMAND_BYTES>,
    /// The first line that is shown.
    pub first: u16,
    /// Of the whole reply; 0 until that has come.
    pub lines: u16,
    /// The command has been run, and not answered yet.
    pub is_awaited: bool,
}

impl Page {
    pub fn layout(size: Size) -> Layout {
        Layout::leaving(size, 3)
    }

    pub fn awaiting(command: &str) -> Page {
        let command = ArrayString::from(command).unwrap_or_default();
        Page { command, is_awaited: true, ..Page::default() }
    }

    pub fn show(&mut self, text: &str, canvas: &mut Canvas, out: &mut Vec<u8>) {
        let layout = Page::layout(canvas.size);
        let mut lines = Vec::new();
        for line in text.lines() {
            // A line with colors is part of a drawing, and is cut rather than wrapped.
            let width = if line.contains('\x1b') { usize::MAX } else { layout.columns };
            let parts = wrap::lines(line, width, 4).enumerate();
            lines.extend(parts.map(|(index, part)| format!("{:1$}{part}", "", 4 * index.min(1))));
        }
        (self.lines, self.is_awaited) = (lines.len().try_into().unwrap_or(u16::MAX), false);
        self.first = self.first.min(self.last_first(canvas.size));
        canvas.block(layout.stage, &lines[self.first.into()..], out);
    }

    /// Gives the command to run, if there is more to see that way.
    pub fn scroll(&mut self, by: isize, size: Size) -> Option<String> {
        let first = self.first.saturating_add_signed(by as i16).min(self.last_first(size));
        if first == self.first || self.command.is_empty() {
            return None;
        }
        self.first = first;
        self.ask_again()
    }

    pub fn ask_again(&mut self) -> Option<String> {
        self.is_awaited = !self.command.is_empty();
        self.is_awaited.then(|| self.command.to_string())
    }

    fn last_first(&self, size: Size) -> u16 {
        self.lines.saturating_sub(Page::layout(size).stage.len() as u16)
    }
}
