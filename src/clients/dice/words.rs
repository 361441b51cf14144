//! The client's own words. The reports of the race come from the server.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

pub struct Words {
    pub ask_name: &'static str,
    pub keys: &'static str,
    /// The die's face follows.
    pub rolled: &'static str,
    pub won: &'static str,
    pub lost: &'static str,
    pub left: &'static str,
    pub refused: &'static str,
    pub server_gone: &'static str,
    pub server_silent: &'static str,
    pub not_a_race: &'static str,
}

impl Language {
    pub(super) fn words(self) -> &'static Words {
        match self {
            Language::English => &Words {
                ask_name: "What is your name?",
                keys: "Type y to roll the die, or n to leave.",
                rolled: "You roll a",
                won: "You win!",
                lost: "You have lost: another racer reached the goal first.",
                left: "You have left the race.",
                refused: "the server did not let you join",
                server_gone: "the server closed the connection",
                server_silent: "the server does not answer",
                not_a_race: "this is not a dice race's port",
            },
            Language::Korean => &Words {
                ask_name: "이름을 입력하세요.",
                keys: "주사위를 굴리려면 y, 나가려면 n을 입력하세요.",
                rolled: "주사위:",
                won: "이겼습니다!",
                lost: "졌습니다. 다른 참가자가 먼저 도착했습니다.",
                left: "경주에서 나왔습니다.",
                refused: "서버가 참가를 거절했습니다",
                server_gone: "서버가 연결을 끊었습니다",
                server_silent: "서버가 응답하지 않습니다",
                not_a_race: "주사위 경주 포트가 아닙니다",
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
