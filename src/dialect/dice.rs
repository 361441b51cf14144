//! The dialect of the dice port. A client sends its name in a frame and then one byte for each
//! roll, and receives frames.
//!
//! The frames are in Korean, like the original server's, whatever this server's language is, until
//! the client asks for another. A refusal or a goodbye may come before that, so those carry the
//! English text too.

use super::reasons;
use crate::games::dice_race::{Effect, FACES, Race, Roll, Square};
use crate::games::{Game, Played, Seat};
use crate::hall::{AccountCommand, ChatEvent, Command, Event, Farewell, Fate, Refusal, Situation};
use crate::hall::{TableCommand, TableEvent, TableView, Viewer};
use crate::limits::LINE_BYTES;
use crate::wire::java_utf::{FrameError, decode_frame, write_frame};
use crate::words::{Arg, Language, Message, msg};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

const LEAVE: u8 = 0;
const ENGLISH: u8 = b'e';
/// The prefix of a frame that chooses a language before the name is sent. No name has a colon.
const LANGUAGE: &str = "language:";

/// The frames that end a race, in any language.
const WIN: &str = "win";
const LOSE: &str = "lose";

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "DiceCodec")]
pub struct Codec {
    /// The language that the client has asked for. `None` means the original server's Korean lines.
    pub(super) language: Option<Language>,
}

impl Codec {
    /// Takes one item off `input`. Returns `None` if the input is used up, or if the answer is
    /// already in `out`.
    pub fn decode(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
        viewer: Viewer,
        out: &mut Vec<u8>,
    ) -> Option<Command<'static>> {
        if viewer.situation == Situation::Naming {
            return self.decode_name(input, partial, out);
        }
        self.skip_language_switches(input);
        match *input.split_off_first()? {
            LEAVE => Some(Command::Leave),
            die if FACES.contains(&die) => Some(Command::Table(TableCommand::Move(die))),
            byte => {
                self.frame(out, self.pick(msg!(korean_bad_die, byte), msg!(race_bad_die, byte)));
                None
            }
        }
    }

    fn decode_name(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
        out: &mut Vec<u8>,
    ) -> Option<Command<'static>> {
        let error = match decode_frame(input, partial, LINE_BYTES)? {
            Ok(name) => {
                let asked =
                    name.strip_prefix(LANGUAGE).and_then(|it| Language::from_tag(it.trim()));
                if asked.is_some() {
                    self.language = asked;
                    return None;
                }
                // A language switch right behind the name is read now, so that it applies to the
                // greeting.
                self.skip_language_switches(input);
                return Some(Command::Account(AccountCommand::Enter {
                    name: name.into(),
                    password: None,
                    language: None,
                }));
            }
            Err(FrameError::TooLong) => msg!(race_name_not_a_frame),
            Err(FrameError::Malformed) => msg!(race_name_not_utf8),
        };
        self.explain(out, msg!(korean_unreadable_name), error);
        Some(Command::Leave)
    }

    fn skip_language_switches(&mut self, input: &mut &[u8]) {
        while let [ENGLISH, rest @ ..] = *input {
            (self.language, *input) = (Some(Language::English), rest);
        }
    }

    pub fn encode(&mut self, event: Event<'_>, out: &mut Vec<u8>) {
        match event {
            Event::Table(TableEvent::Started(view)) => self.greet(view, out),
            Event::Table(TableEvent::PlayerJoined { name, .. }) => {
                self.frame(out, msg!(race_joined, name))
            }
            Event::Table(TableEvent::Moved(view)) => match view.last {
                Some(Played::Rolled(roll)) => self.report(view, roll, out),
                Some(Played::Left { seat }) if view.you != Some(seat) => {
                    self.frame(out, msg!(race_left, name = &view.name(seat)));
                }
                _ => {}
            },
            Event::Table(&TableEvent::Ended { table: TableView { you: Some(you), .. }, end }) => {
                match end.fate(you) {
                    _ if end.outcome.is_none() => {}
                    Fate::Won => write_frame(out, format_args!("{WIN}")),
                    _ => write_frame(out, format_args!("{LOSE}")),
                }
            }
            Event::Chat(&ChatEvent::Announcement(text)) => {
                self.frame(
                    out,
                    self.pick(msg!(korean_announcement, text), msg!(announcement, text)),
                );
            }
            Event::Refused(why) => self.explain(out, korean_refusal(why), reasons::refusal(why)),
            Event::Goodbye(Farewell::Asked | Farewell::SessionOver) => {}
            Event::Goodbye(why) => self.explain(out, korean_farewell(why), reasons::farewell(why)),
            _ => {}
        }
    }

    fn pick<'a>(&self, korean: Message<'a>, asked_for: Message<'a>) -> Message<'a> {
        if self.language.is_some() { asked_for } else { korean }
    }

    /// The original's Korean lines are the same in every catalogue, so any language will do for
    /// them.
    fn worded<'a>(&self, message: Message<'a>) -> impl Display + use<'a> {
        message.display(self.language.unwrap_or_default(), "\n")
    }

    fn frame(&self, out: &mut Vec<u8>, message: Message<'_>) {
        write_frame(out, format_args!("{}", self.worded(message)));
    }

    fn explain(&self, out: &mut Vec<u8>, korean: Message<'_>, english: Message<'_>) {
        let both = msg!(korean_with_english, korean = &korean, english = &english);
        self.frame(out, self.pick(both, english));
    }

    fn greet(&self, view: &TableView<'_>, out: &mut Vec<u8>) {
        let Game::Dice(race) = view.game else { return };
        let (goal, racers) = (race.track().len(), &self.racers(race, view));
        let [jumps, backs, islands] =
            &[Square::Jump, Square::Back, Square::Island].map(|kind| squares_of(race, kind));
        let korean = msg!(korean_greeting, goal, jumps, backs, islands, racers);
        let asked_for = msg!(race_greeting, goal, jumps, backs, islands, racers);
        self.frame(out, self.pick(korean, asked_for));
    }

    fn racers(&self, race: &Race, view: &TableView<'_>) -> String {
        let racers = (0..).zip(race.pieces()).filter_map(|(seat, piece)| {
            let (name, square) = (&view.name(seat), (*piece)?.square);
            let racer = self.pick(msg!(korean_racer, name, square), msg!(race_racer, name, square));
            Some(self.worded(racer).to_string())
        });
        racers.collect::<Vec<_>>().join(", ")
    }

    /// Reports a roll. A catch on the final square is told after the roll to the mover, and before
    /// it to the others.
    fn report(&self, view: &TableView<'_>, roll: Roll, out: &mut Vec<u8>) {
        let mine = view.you == Some(roll.seat);
        self.report_catch(view, roll.seat, roll.caught_on_landing, out);
        if !mine {
            self.report_catch(view, roll.seat, roll.caught_after, out);
        }
        let name = view.name(roll.seat);
        let player = Arg::you_or(mine, &name);
        let report = if self.language.is_some() { translated_report } else { korean_report };
        if let Some(report) = report(player, roll) {
            self.frame(out, report);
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
        if view.you == Some(by) {
            let name = &view.name(caught);
            self.frame(out, self.pick(msg!(korean_you_caught), msg!(race_you_caught, name)));
        } else if view.you == Some(caught) {
            let name = &view.name(by);
            self.frame(out, self.pick(msg!(korean_caught_by, name), msg!(race_caught_by, name)));
        }
    }
}

fn squares_of(race: &Race, kind: Square) -> String {
    let squares = race.track().iter().enumerate().filter(|&(_, &square)| square == kind);
    squares.map(|(number, _)| number.to_string()).collect::<Vec<_>>().join(", ")
}

fn korean_report(player: Arg<'_>, Roll { die, square, effect, .. }: Roll) -> Option<Message<'_>> {
    Some(match effect {
        Effect::Finished => return None,
        Effect::Rested => msg!(korean_rested, player),
        Effect::Landed(Square::Plain) => msg!(korean_plain, player, square),
        Effect::Landed(Square::Jump) => msg!(korean_jump, player, die, square),
        Effect::Landed(Square::Back) => msg!(korean_back, player, die, square),
        Effect::Landed(Square::Island) => msg!(korean_island, player, square),
    })
}

fn translated_report(
    player: Arg<'_>,
    Roll { die, square, effect, .. }: Roll,
) -> Option<Message<'_>> {
    Some(match effect {
        Effect::Finished => return None,
        Effect::Rested => msg!(race_rested, player),
        Effect::Landed(Square::Plain) => msg!(race_plain, player, square),
        Effect::Landed(Square::Jump) => msg!(race_jump, player, die, square),
        Effect::Landed(Square::Back) => msg!(race_back, player, die, square),
        Effect::Landed(Square::Island) => msg!(race_island, player, square),
    })
}

fn korean_refusal(refusal: Refusal) -> Message<'static> {
    match refusal {
        Refusal::BadName(_) => msg!(korean_bad_name),
        Refusal::GuestsOff => msg!(korean_guests_off),
        Refusal::NameTaken => msg!(korean_name_taken),
        Refusal::NameRegistered => msg!(korean_name_registered),
        _ => msg!(korean_refused),
    }
}

fn korean_farewell(farewell: Farewell) -> Message<'static> {
    match farewell {
        Farewell::NoName => msg!(korean_goodbye_no_name),
        Farewell::Kicked => msg!(korean_goodbye_kicked),
        Farewell::Banned => msg!(korean_goodbye_banned),
        Farewell::Shutdown => msg!(korean_goodbye_shutdown),
        Farewell::ServerFull | Farewell::AddressFull => msg!(korean_goodbye_full),
        _ => msg!(korean_goodbye),
    }
}
