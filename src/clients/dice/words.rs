//! The client's own words. The reports of the race come from the server.

use crate::words::{Message, Phrase, ids, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

pub struct Words {
    pub ask_name: Phrase,
    pub keys: Phrase,
    pub rolled: fn(die: u8) -> Message<'static>,
    pub won: Phrase,
    pub lost: Phrase,
    pub left: Phrase,
    pub refused: Phrase,
    pub server_gone: Phrase,
    pub server_silent: Phrase,
    pub not_a_race: Phrase,
}

impl Language {
    pub(super) fn words(self) -> &'static Words {
        match self {
            Language::English => &Words {
                ask_name: ids::client_ask_name,
                keys: ids::client_keys,
                rolled: |die| msg!(client_rolled, die),
                won: ids::client_won,
                lost: ids::client_lost,
                left: ids::client_left,
                refused: ids::client_refused,
                server_gone: ids::client_server_gone,
                server_silent: ids::client_server_silent,
                not_a_race: ids::client_not_a_race,
            },
            Language::Korean => &Words {
                ask_name: ids::korean_client_ask_name,
                keys: ids::korean_client_keys,
                rolled: |die| msg!(korean_client_rolled, die),
                won: ids::korean_client_won,
                lost: ids::korean_client_lost,
                left: ids::korean_client_left,
                refused: ids::korean_client_refused,
                server_gone: ids::korean_client_server_gone,
                server_silent: ids::korean_client_server_silent,
                not_a_race: ids::korean_client_not_a_race,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Roll,
    Leave,
}

impl Answer {
    /// `ㅛ` and `ㅜ` are what the y and n keys give while a keyboard is set to Korean.
    pub fn parse(typed: &str) -> Option<Answer> {
        match typed.to_lowercase().as_str() {
            "y" | "yes" | "j" | "ja" | "roll" | "ㅛ" | "네" | "예" => Some(Answer::Roll),
            "n" | "no" | "nein" | "exit" | "quit" | "bye" | "ㅜ" | "아니요" => {
                Some(Answer::Leave)
            }
            _ => None,
        }
    }
}
