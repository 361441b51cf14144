//! The words of the dice port: a name in a frame and a byte a roll come in, and frames go out.
//!
//! They are Korean, as the original's were, until the client asks for English. A refusal or a
//! goodbye may come before it could ask, so in Korean those carry the English too.

use super::reasons::{self, Reason};
use crate::games::dice_race::{Effect, FACES, Race, Roll, Square};
use crate::games::{Game, Played, Seat};
use crate::hall::{Command, Event, Farewell, Fate, Refusal, Situation, TableView, Viewer};
use crate::limits::LINE_BYTES;
use crate::wire::java_utf::{FrameError, decode_frame, write_frame};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

const LEAVE: u8 = 0;
const ENGLISH: u8 = b'e';

macro_rules! frame {
    ($out:expr, $($format:tt)*) => {
        write_frame($out, format_args!($($format)*))
    };
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Speaker {
    english: bool,
}

impl Speaker {
    /// Takes one item off `input`. `None` means that it is used up, or that `out` has the answer.
    pub fn hear(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
        viewer: Viewer,
        out: &mut Vec<u8>,
    ) -> Option<Command<'static>> {
        if viewer.situation == Situation::Naming {
            return self.hear_name(input, partial, out);
        }
        self.hear_language(input);
        match *input.split_off_first()? {
            LEAVE => Some(Command::Leave),
            die if FACES.contains(&die) => Some(Command::Move(die)),
            other if self.english => {
                frame!(out, "A die shows 1 to 6, not {other}. You did not move.");
                None
            }
            other => {
                frame!(out, "주사위는 1부터 6까지입니다. 받은 값: {other}. 이동하지 않습니다.");
                None
            }
        }
    }

    fn hear_name(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
        out: &mut Vec<u8>,
    ) -> Option<Command<'static>> {
        let fault = match decode_frame(input, partial, LINE_BYTES)? {
            Ok(name) => {
                // Looking ahead puts the greeting in the right language already.
                self.hear_language(input);
                return Some(Command::Enter { name: name.into(), password: None });
            }
            Err(FrameError::TooLong) => {
                "That name is too long, or is no writeUTF frame. This port is not for telnet: \
                 use 'parlor dice'."
            }
            Err(FrameError::Malformed) => "That name is not valid UTF-8.",
        };
        self.explain(out, "이름을 읽을 수 없습니다.", fault);
        Some(Command::Leave)
    }

    fn hear_language(&mut self, input: &mut &[u8]) {
        while let [ENGLISH, rest @ ..] = *input {
            (self.english, *input) = (true, rest);
        }
    }

    pub fn say(&mut self, event: &Event<'_>, out: &mut Vec<u8>) {
        match *event {
            Event::Started(ref view) => self.greet(view, out),
            Event::RacerJoined { name, .. } => frame!(out, "{name} is just logged in"),
            Event::Moved(ref view) => match view.last {
                Some(Played::Rolled(roll)) => self.report(view, roll, out),
                Some(Played::Left { seat }) if view.you != Some(seat) => {
                    frame!(out, "{} is just leaved.", view.name(seat));
                }
                _ => {}
            },
            Event::Ended { table: TableView { you: Some(you), .. }, end } => match end.fate(you) {
                _ if end.outcome.is_none() => {}
                Fate::Won => frame!(out, "win"),
                _ => frame!(out, "lose"),
            },
            Event::Announcement(text) => {
                frame!(out, "{}: {text}", self.pick("공지", "Announcement"))
            }
            Event::Refused(refusal) => self.explain(out, korean_refusal(refusal), Reason(refusal)),
            Event::Goodbye(Farewell::Asked | Farewell::RaceOver) => {}
            Event::Goodbye(why) => self.explain(out, korean_farewell(why), reasons::farewell(why)),
            _ => {}
        }
    }

    fn pick(&self, korean: &'static str, english: &'static str) -> &'static str {
        if self.english { english } else { korean }
    }

    fn explain(&self, out: &mut Vec<u8>, korean: &str, english: impl Display) {
        if self.english { frame!(out, "{english}") } else { frame!(out, "{korean} ({english})") }
    }

    fn greet(&self, view: &TableView<'_>, out: &mut Vec<u8>) {
        let Game::Dice(race) = view.game else { return };
        let goal = race.track().len();
        let mut text = if self.english {
            format!("Welcome to the dice race. The first to reach square {goal} wins.")
        } else {
            format!("주사위 경주에 오신 것을 환영합니다. {goal}칸에 먼저 도착하면 이깁니다.")
        };
        for (label, list) in [
            (self.pick("점프 칸", "Jump squares"), squares_of(race, Square::Jump)),
            (self.pick("후퇴 칸", "Back squares"), squares_of(race, Square::Back)),
            (self.pick("무인도", "Islands"), squares_of(race, Square::Island)),
            (self.pick("참가자", "On the track"), self.racers(race, view)),
        ] {
            text.extend(["\n", label, ": ", &list.join(", ")]);
        }
        frame!(out, "{text}");
    }

    fn racers(&self, race: &Race, view: &TableView<'_>) -> Vec<String> {
        let (before, after) = (self.pick("", "square "), self.pick("칸", ""));
        let racers = (0..).zip(race.pieces()).filter_map(|(seat, piece)| {
            Some(format!("{} ({before}{}{after})", view.name(seat), (*piece)?.square))
        });
        racers.collect()
    }

    /// The mover hears of a catch on the final square after the report, the caught one before.
    fn report(&self, view: &TableView<'_>, roll: Roll, out: &mut Vec<u8>) {
        let mine = view.you == Some(roll.seat);
        self.report_catch(view, roll.seat, roll.caught_on_landing, out);
        if !mine {
            self.report_catch(view, roll.seat, roll.caught_after, out);
        }
        let name = view.name(roll.seat);
        let (mover, particle) = if mine { ("", "") } else { (name.as_str(), "는 ") };
        if self.english {
            english_report(out, (!mine).then_some(mover), roll);
        } else {
            korean_report(out, format_args!("{mover}{particle}"), roll);
        }
        if mine {
            self.report_catch(view, roll.seat, roll.caught_after, out);
        }
    }

    fn report_catch(
        &self,
        view: &TableView<'_>,
        by: Seat,
        caught: Option<Seat>,
        out: &mut Vec<u8>,
    ) {
        let Some(caught) = caught else { return };
        let (catcher, victim) = (view.name(by), view.name(caught));
        match (view.you == Some(by), view.you == Some(caught), self.english) {
            (true, _, false) => frame!(out, "상대방의 말을 잡아 상대가 처음으로 돌아갑니다."),
            (true, _, true) => frame!(out, "You caught {victim}, who goes back to the start."),
            (_, true, false) => frame!(out, "{catcher}에게 말이 잡혀 처음으로 돌아갑니다."),
            (_, true, true) => {
                frame!(out, "You were caught by {catcher}, and go back to the start.")
            }
            _ => {}
        }
    }
}

fn squares_of(race: &Race, kind: Square) -> Vec<String> {
    let numbered = race.track().iter().enumerate();
    numbered.filter(|&(_, &square)| square == kind).map(|(number, _)| number.to_string()).collect()
}

fn korean_report(out: &mut Vec<u8>, who: impl Display, Roll { die, square, effect, .. }: Roll) {
    match effect {
        Effect::Finished => {}
        Effect::Rested => frame!(out, "{who}다음 턴에 이동할 수 있습니다."),
        Effect::Landed(Square::Plain) => frame!(out, "{who}현재 {square}칸 입니다."),
        Effect::Landed(Square::Jump) => {
            frame!(out, "{who}Jump!! {die}칸을 점프해 현재 {square}칸 입니다.")
        }
        Effect::Landed(Square::Back) => {
            frame!(out, "{who}Back!! {die}칸을 후퇴해 현재 {square}칸 입니다.")
        }
        Effect::Landed(Square::Island) => {
            frame!(out, "{who}현재 {square}칸 입니다.\n무인도에 걸려 한턴을 쉽니다.");
        }
    }
}

/// `other` is the mover, unless that is the one who is told.
fn english_report(out: &mut Vec<u8>, other: Option<&str>, Roll { die, square, effect, .. }: Roll) {
    let (title, who, is) = other.map_or(("", "You", "are"), |name| ("Player ", name, "is"));
    let now = format_args!("{is} now on square {square}");
    match effect {
        Effect::Finished => {}
        Effect::Rested => frame!(out, "{title}{who} rested, and can move on the next roll."),
        Effect::Landed(Square::Plain) => frame!(out, "{title}{who} {now}."),
        Effect::Landed(Square::Jump) => frame!(out, "Jump!! {who} jumped {die} further and {now}."),
        Effect::Landed(Square::Back) => frame!(out, "Back!! {who} fell {die} back and {now}."),
        Effect::Landed(Square::Island) => {
            frame!(out, "{title}{who} {now}.\nThat is an island: the next roll is a rest.");
        }
    }
}

fn korean_refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::BadName(_) => "사용할 수 없는 이름입니다.",
        Refusal::NameTaken => "이미 사용 중인 이름입니다.",
        Refusal::NameRegistered => "등록된 이름은 이 포트에서 쓸 수 없습니다.",
        _ => "요청을 처리할 수 없습니다.",
    }
}

fn korean_farewell(farewell: Farewell) -> &'static str {
    match farewell {
        Farewell::NoName => "시간 안에 이름을 받지 못했습니다.",
        Farewell::Kicked => "운영자가 연결을 끊었습니다.",
        Farewell::Banned => "이 서버에서 차단되었습니다.",
        Farewell::Shutdown => "서버를 종료합니다.",
        Farewell::ServerFull | Farewell::AddressFull => "서버가 가득 찼습니다.",
        _ => "연결을 종료합니다.",
    }
}
