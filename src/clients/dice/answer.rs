//! What a racer's line means, in any language.

use crate::words::{Language, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Roll,
    Leave,
}

impl Answer {
    /// `ㅛ` and `ㅜ` are what the y and n keys give while a keyboard is set to Korean.
    pub fn parse(line: &str) -> Option<Answer> {
        let line = line.to_lowercase();
        let mut commands = Language::ALL.into_iter().flat_map(typed::commands);
        match commands.find(|&(own, _)| own == line).map_or(&*line, |(_, english)| english) {
            "y" | "yes" | "j" | "ja" | "roll" | "ㅛ" => Some(Answer::Roll),
            "n" | "no" | "nein" | "exit" | "quit" | "bye" | "ㅜ" => Some(Answer::Leave),
            _ => None,
        }
    }
}
