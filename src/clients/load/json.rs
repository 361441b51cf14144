//! The JSON dialogue: what simulated bots and browsers send, and what they must receive.

use super::dialogue::{CHALLENGER, INVITEE, NAME_PROMPT, is_translated_prompt};
use super::dialogue::{Client, Dialogue, MoveLine, Outbox, Progress};
use crate::clients::printable;
use crate::games::connect_four::{COLUMNS, ROWS};
use crate::games::{ConnectFour, Outcome, Seat};
use arrayvec::ArrayVec;
use serde::Deserialize;
use std::fmt::Write;

/// The fields of a server's message that the load test checks.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    your_turn: bool,
    you: Option<Seat>,
    winner: Option<Seat>,
    board: Vec<Vec<Option<Seat>>>,
    message: String,
}

/// The next thing that a player must hear.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Nothing,
    NamePrompt,
    Upgrade,
    EndOfHead,
    Type(&'static str),
}

impl Expected {
    fn describe(self) -> String {
        match self {
            Expected::Nothing => "nothing".into(),
            Expected::NamePrompt => format!("\"{NAME_PROMPT}\""),
            Expected::Upgrade | Expected::EndOfHead => "a WebSocket".into(),
            Expected::Type(kind) => format!("a \"{kind}\""),
        }
    }
}

pub struct JsonDialogue {
    name: String,
    expected: ArrayVec<Expected, 2>,
    board: ConnectFour,
    /// The player who began this game.
    starter: usize,
}

impl JsonDialogue {
    /// Each player is called `name` and a digit.
    pub fn new(name: String, players: usize, client: Client) -> JsonDialogue {
        let first =
            if client == Client::Browser { Expected::Upgrade } else { Expected::NamePrompt };
        let expected = (0..players).map(|_| first).collect();
        JsonDialogue { name, expected, board: ConnectFour::new(), starter: CHALLENGER }
    }

    fn ask(&mut self, player: usize, fields: &str, reply: &'static str, out: &mut Outbox) {
        out.push((player, format!("{{\"type\":{fields}}}\r\n")));
        self.expected[player] = Expected::Type(reply);
    }

    fn follow(
        &mut self,
        player: usize,
        heard: &Message,
        out: &mut Outbox,
    ) -> Result<Progress, String> {
        self.expected[player] = Expected::Nothing;
        let all_have_heard = self.expected.iter().all(|&next| next == Expected::Nothing);
        let is_over = self.board.outcome().is_some();
        if matches!(heard.kind, "turn" | "ended") && !self.agrees_with(player, heard) {
            return Err(format!("a \"{}\" does not show the game that is played", heard.kind));
        }
        match heard.kind {
            "welcome" if self.expected.len() == 1 => return Ok(Progress::Ready),
            "welcome" if player == INVITEE => self.ask(player, r#""wait""#, "waiting", out),
            "welcome" | "waiting" if all_have_heard => {
                let invitation = format!(r#""invite","name":"{}{INVITEE}""#, self.name);
                self.ask(CHALLENGER, &invitation, "turn", out);
                self.expected[INVITEE] = Expected::Type("invited");
            }
            "invited" => self.ask(player, r#""accept""#, "turn", out),
            "turn" if is_over => self.expected[player] = Expected::Type("ended"),
            "turn" if all_have_heard && self.board.moves().is_empty() => {
                return Ok(Progress::Ready);
            }
            "turn" if all_have_heard => return Ok(Progress::Answered),
            "ended" if all_have_heard => {
                (self.board, self.starter) = (ConnectFour::new(), self.starter ^ 1);
                self.ask(CHALLENGER, r#""rematch""#, "turn", out);
                self.ask(INVITEE, r#""rematch""#, "turn", out);
                return Ok(Progress::Finished);
            }
            _ => {}
        }
        Ok(Progress::None)
    }

    fn agrees_with(&self, player: usize, heard: &Message) -> bool {
        let (seat, outcome) = ((player ^ self.starter) as Seat, self.board.outcome());
        let rows = (1..=ROWS).rev();
        let cells = rows.flat_map(|row| (1..=COLUMNS).map(move |at| self.board.disc(at, row)));
        heard.you == Some(seat)
            && heard.your_turn == (outcome.is_none() && self.board.to_move() == seat)
            && heard.winner == outcome.and_then(Outcome::winner).filter(|_| heard.kind == "ended")
            && heard.board.iter().flatten().copied().eq(cells)
    }
}

impl Dialogue for JsonDialogue {
    fn hear(&mut self, player: usize, line: &[u8], out: &mut Outbox) -> Result<Progress, String> {
        let text = String::from_utf8_lossy(line);
        let (expected, hello) =
            (self.expected[player], |name| format!(r#""hello","name":"{name}{player}""#));
        let mismatch = || format!("expected {}, got \"{}\"", expected.describe(), printable(&text));
        match (expected, if is_translated_prompt(line) { NAME_PROMPT } else { &text }) {
            (Expected::NamePrompt, NAME_PROMPT) | (Expected::EndOfHead, "") => {
                self.ask(player, &hello(self.name.clone()), "welcome", out);
            }
            (Expected::Upgrade, status) if status.starts_with("HTTP/1.1 101") => {
                self.expected[player] = Expected::EndOfHead;
            }
            (Expected::EndOfHead, _) => {}
            (Expected::NamePrompt | Expected::Upgrade, _) => return Err(mismatch()),
            (Expected::Type(_) | Expected::Nothing, _) => {
                let heard: Message = serde_json::from_str(&text).map_err(|_| mismatch())?;
                match (heard.kind, expected) {
                    (kind, Expected::Type(wanted)) if kind == wanted => {
                        return self.follow(player, &heard, out);
                    }
                    ("error" | "goodbye", _) => return Err(printable(&heard.message)),
                    ("turn" | "ended", _) => return Err(mismatch()),
                    _ => {}
                }
            }
        }
        Ok(Progress::None)
    }

    fn play(&mut self, rng: &mut fastrand::Rng) -> Option<(usize, MoveLine)> {
        let legal: ArrayVec<u8, { COLUMNS as usize }> = self.board.legal_moves().collect();
        let (mover, column) =
            (self.starter ^ usize::from(self.board.to_move()), rng.choice(legal)?);
        self.board.play(column).ok()?;
        self.expected.fill(Expected::Type("turn"));
        let mut line = MoveLine::new();
        write!(line, "{{\"type\":\"move\",\"move\":{column}}}\r\n").ok().map(|()| (mover, line))
    }

    fn awaited(&self) -> String {
        let next = self.expected.iter().find(|&&next| next != Expected::Nothing);
        next.unwrap_or(&Expected::Nothing).describe()
    }
}
