//! The dialect of the dice port: a name in a frame and a byte a roll come in, and frames go out.
//!
//! They are Korean, as the original's were, until the client asks for English. A refusal or a
//! goodbye may come before it could ask, so in Korean those carry the English too.

use super::reasons;
use crate::games::dice_race::{Effect, FACES, Race, Roll, Square};
use crate::games::{Game, Played, Seat};
use crate::hall::{Command, Event, Farewell, Fate, Refusal, Situation, TableView, Viewer};
use crate::limits::LINE_BYTES;
use crate::wire::java_utf::{FrameError, decode_frame, write_frame};
use crate::words::{Arg, Message, msg};
use std::fmt::Display;

const LEAVE: u8 = 0;
const ENGLISH: u8 = b'e';

/// The frames that end a race, in either language.
const WIN: &str = "win";
const LOSE: &str = "lose";

#[derive(Clone, Copy, Debug, Default)]
pub struct Codec {
    pub(super) english: bool,
}

impl Codec {
    /// Takes one item off `input`. `None` means that it is used up, or that `out` has the answer.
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
            die if FACES.contains(&die) => Some(Command::Move(die)),
            byte => {
                frame(out, self.pick(msg!(korean_bad_die, byte), msg!(race_bad_die, byte)));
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
                // Looking ahead puts the greeting in the right language already.
                self.skip_language_switches(input);
                return Some(Command::Enter { name: name.into(), password: None, language: None });
            }
            Err(FrameError::TooLong) => msg!(race_name_not_a_frame),
            Err(FrameError::Malformed) => msg!(race_name_not_utf8),
        };
        self.explain(out, msg!(korean_unreadable_name), error);
        Some(Command::Leave)
    }

    fn skip_language_switches(&mut self, input: &mut &[u8]) {
        while let [ENGLISH, rest @ ..] = *input {
            (self.english, *input) = (true, rest);
        }
    }

    pub fn encode(&mut self, event: &Event<'_>, out: &mut Vec<u8>) {
        match *event {
            Event::Started(ref view) => self.greet(view, out),
            Event::PlayerJoined { ref name, .. } => frame(out, msg!(race_joined, name)),
            Event::Moved(ref view) => match view.last {
                Some(Played::Rolled(roll)) => self.report(view, roll, out),
                Some(Played::Left { seat }) if view.you != Some(seat) => {
                    frame(out, msg!(race_left, name = &view.name(seat)));
                }
                _ => {}
            },
            Event::Ended { table: TableView { you: Some(you), .. }, end } => match end.fate(you) {
                _ if end.outcome.is_none() => {}
                Fate::Won => frame(out, WIN),
                _ => frame(out, LOSE),
            },
            Event::Announcement(text) => {
                frame(out, self.pick(msg!(korean_announcement, text), msg!(announcement, text)));
            }
            Event::Refused(why) => self.explain(out, korean_refusal(why), reasons::refusal(why)),
            Event::Goodbye(Farewell::Asked | Farewell::VisitOver) => {}
            Event::Goodbye(why) => self.explain(out, korean_farewell(why), reasons::farewell(why)),
            _ => {}
        }
    }

    fn pick<'a>(&self, korean: Message<'a>, english: Message<'a>) -> Message<'a> {
        if self.english { english } else { korean }
    }

    fn explain(&self, out: &mut Vec<u8>, korean: Message<'_>, english: Message<'_>) {
        let both = msg!(korean_with_english, korean = &korean, english = &english);
        frame(out, self.pick(both, english));
    }

    fn greet(&self, view: &TableView<'_>, out: &mut Vec<u8>) {
        let Game::Dice(race) = view.game else { return };
        let (goal, racers) = (race.track().len(), &self.racers(race, view));
        let [jumps, backs, islands] =
            &[Square::Jump, Square::Back, Square::Island].map(|kind| squares_of(race, kind));
        let korean = msg!(korean_greeting, goal, jumps, backs, islands, racers);
        let english = msg!(race_greeting, goal, jumps, backs, islands, racers);
        frame(out, self.pick(korean, english));
    }

    fn racers(&self, race: &Race, view: &TableView<'_>) -> String {
        let racers = (0..).zip(race.pieces()).filter_map(|(seat, piece)| {
            let (name, square) = (&view.name(seat), (*piece)?.square);
            let racer = self.pick(msg!(korean_racer, name, square), msg!(race_racer, name, square));
            Some(racer.to_string())
        });
        racers.collect::<Vec<_>>().join(", ")
    }

    /// A catch on the final square comes after the report for the mover, and before it for others.
    fn report(&self, view: &TableView<'_>, roll: Roll, out: &mut Vec<u8>) {
        let mine = view.you == Some(roll.seat);
        self.report_catch(view, roll.seat, roll.caught_on_landing, out);
        if !mine {
            self.report_catch(view, roll.seat, roll.caught_after, out);
        }
        let name = view.name(roll.seat);
        let player = Arg::you_or(mine, &name);
        let report = if self.english { english_report } else { korean_report };
        if let Some(report) = report(player, roll) {
            frame(out, report);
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
            frame(out, self.pick(msg!(korean_you_caught), msg!(race_you_caught, name)));
        } else if view.you == Some(caught) {
            let name = &view.name(by);
            frame(out, self.pick(msg!(korean_caught_by, name), msg!(race_caught_by, name)));
        }
    }
}

fn frame(out: &mut Vec<u8>, text: impl Display) {
    write_frame(out, format_args!("{text}"));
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

fn english_report(player: Arg<'_>, Roll { die, square, effect, .. }: Roll) -> Option<Message<'_>> {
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
