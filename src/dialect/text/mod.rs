//! The words of the two telnet ports. Both know every command and every game; they differ in how
//! a visit begins, in a few fixed lines, and in the `!` that ends a message on one of them.

#[macro_use]
mod screen;

mod account;
mod games;
mod hear;
mod help;
mod lobby;
mod parse;
mod records;
mod snapshot;
mod table;
mod verbs;

#[cfg(test)]
mod tests;

use super::reasons;
use super::{LineFault, Style};
use crate::games::GameKind;
use crate::hall::{Command, Event, Farewell, Refusal, Situation, Status, Viewer};
use parse::Doubt;
use screen::Screen;

/// A telnet port, named after the game that it offers unless asked for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    ConnectFour,
    TicTacToe,
}

impl Port {
    fn game(self) -> GameKind {
        match self {
            Port::ConnectFour => GameKind::ConnectFour,
            Port::TicTacToe => GameKind::TicTacToe,
        }
    }
}

/// All that the words of one connection depend on.
#[derive(Clone, Copy, Debug)]
pub struct Speaker {
    port: Port,
    style: Style,
    /// 0 if there is no web page to point to.
    web_port: u16,
    stage: Stage,
    asked: Asked,
    warned_of_telnet: bool,
}

const _: () = assert!(size_of::<Speaker>() <= 8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    Ungreeted,
    AwaitingStart,
    #[default]
    Started,
    /// Welcomed back into a game that has not been shown yet.
    Returning,
}

/// The latest command, where the wording of its reply depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Asked {
    #[default]
    Other,
    Invitation,
    /// A line that was no command went to the hall as a name; if nobody has it, this is the rest.
    BareName(Doubt),
    ReplayPage(u8),
}

impl Speaker {
    pub fn new(port: Port, style: Style, web_port: Option<u16>) -> Speaker {
        Speaker {
            port,
            style,
            web_port: web_port.unwrap_or(0),
            stage: if port == Port::TicTacToe { Stage::Ungreeted } else { Stage::Started },
            asked: Asked::Other,
            warned_of_telnet: false,
        }
    }

    /// Makes sense of one line. What needs no hall, such as `help`, is answered into `out`.
    #[inline]
    pub fn hear<'a>(
        &mut self,
        line: Result<&'a str, LineFault>,
        viewer: Viewer,
        out: &mut Vec<u8>,
    ) -> Option<Command<'a>> {
        // Nearly every line is a move.
        if let (Ok(&[digit @ b'0'..=b'9']), Situation::Playing { .. }) =
            (line.map(str::as_bytes), viewer.situation)
        {
            return Some(Command::Move(digit - b'0'));
        }
        let mut screen = Screen::new(out, self.port, self.style);
        let command = self.hear_words(line, viewer, &mut screen);
        screen.end_message();
        command
    }

    #[inline]
    pub fn say(&mut self, event: &Event<'_>, out: &mut Vec<u8>) {
        let mut screen = Screen::new(out, self.port, self.style);
        match event {
            Event::Moved(view) => table::moved(&mut screen, view),
            _ => self.say_words(event, &mut screen),
        }
        screen.end_message();
    }

    #[inline(never)]
    fn say_words(&mut self, event: &Event<'_>, screen: &mut Screen<'_>) {
        match *event {
            Event::AskName if self.stage == Stage::Started => {
                screen.line("Please enter your name:");
            }
            Event::AskName => {
                self.stage = Stage::AwaitingStart;
                help::greeting(screen);
            }
            Event::AskPassword(prompt) => {
                let warn = !std::mem::replace(&mut self.warned_of_telnet, true);
                account::ask_password(screen, prompt, warn);
            }
            Event::Welcome { you, .. } => {
                if matches!(you.status, Status::Playing(_)) {
                    self.stage = Stage::Returning;
                }
                help::welcome(screen, you.name, self.web_port);
            }
            Event::Refused(refusal) => self.refuse(screen, refusal),
            Event::Goodbye(Farewell::Asked) => screen.exact_line("Goodbye.", "Come again."),
            Event::Goodbye(farewell) => screen.say(reasons::farewell(farewell)),

            Event::Players(ref page) => lobby::players(screen, page),
            Event::Games(ref page) => lobby::games(screen, page),
            Event::Partners { game, names, more } => lobby::partners(screen, game, names, more),
            Event::Lobby(_) => {}
            Event::Waiting { game, other } => lobby::waiting(screen, game, other),
            Event::StillWaiting { game } => lobby::still_waiting(screen, game),
            Event::Cancelled(activity) => lobby::cancelled(screen, activity),
            Event::InvitationSent { to, game, seconds } => {
                lobby::invitation_sent(screen, to, game, seconds, self.asked == Asked::Invitation);
            }
            Event::Invited { by, game, seconds, again } => {
                lobby::invited(screen, by, game, seconds, again);
            }
            Event::InvitationClosed { other, mine, why } => {
                lobby::invitation_closed(screen, other, mine, why);
            }
            Event::RematchOffered { to } => lobby::rematch_offered(screen, to),
            Event::RematchRequested { by } => lobby::rematch_requested(screen, by),
            Event::RematchClosed { other, why, awaited } => {
                lobby::rematch_closed(screen, other, why, awaited);
            }
            Event::Gathering { game, names } => lobby::gathering(screen, game, names),
            Event::Talk { from, channel, text } => lobby::talk(screen, from, channel, text),
            Event::Announcement(text) => lobby::announcement(screen, text),
            Event::Ignoring { name, ignored } => lobby::ignoring(screen, name, ignored),

            Event::Started(ref view) => table::started(screen, view),
            Event::Moved(ref view) => table::moved(screen, view),
            Event::Shown(ref view) => {
                let returning =
                    std::mem::replace(&mut self.stage, Stage::Started) != Stage::Started;
                table::shown(screen, view, returning);
            }
            Event::AskMove(ref view) => table::ask_move(screen, view),
            Event::Ended { ref table, end } => table::ended(screen, table, end),
            Event::RacerJoined { name, .. } => table::racer_joined(screen, name),
            Event::TimeWarning { seconds_left } => table::time_warning(screen, seconds_left),
            Event::PlayerAway { name, seconds } => table::player_away(screen, name, seconds),
            Event::PlayerBack { name } => table::player_back(screen, name),
            Event::Hint { game, at, verdict } => table::hint(screen, game, at, verdict),

            Event::Registered => screen.exact_line("Registered.", "The name is yours to keep."),
            Event::PasswordChanged => screen.line("Password changed."),
            Event::Unregistered => screen.line("Your account is deleted. You are a guest now."),
            Event::Saved { number, rating } => account::saved(screen, number, rating),
            Event::NotSaved { what, queued } => account::not_saved(screen, what, queued),
            Event::Ladder { game, rows } => records::ladder(screen, game, rows),
            Event::History(history) => records::history(screen, history),
            Event::Replay { number, record, start } => {
                let page = if let Asked::ReplayPage(page) = self.asked { page } else { 1 };
                records::replay(screen, number, record, start, page.into());
            }
        }
    }

    fn refuse(&self, screen: &mut Screen<'_>, refusal: Refusal) {
        match (refusal, self.asked) {
            (Refusal::NoSuchPlayer, Asked::BareName(doubt)) => {
                screen.say(reasons::refusal(refusal));
                help::doubt(screen, doubt);
            }
            (Refusal::Yourself, Asked::BareName(_)) => screen.line("You cannot invite yourself."),
            (Refusal::WrongPassword, _) => {
                screen.exact_line("Wrong password.", "Letter case counts.")
            }
            (Refusal::NotYourTurn, _) => screen.exact_line("It is not your turn.", "Please wait."),
            _ => match self.inherited_refusal(refusal) {
                Some(line) => screen.line(line),
                None => screen.say(reasons::refusal(refusal)),
            },
        }
    }

    /// The lines of the Connect Four server that Parlor replaces. Clients match their spelling.
    fn inherited_refusal(&self, refusal: Refusal) -> Option<&'static str> {
        Some(match refusal {
            _ if self.port != Port::ConnectFour => return None,
            Refusal::NameTaken => "This user already exist",
            Refusal::NoSuchPlayer => "such user does not exist",
            Refusal::Yourself if self.asked == Asked::Invitation => "you cannot play with you",
            Refusal::NotWaiting => "Player istn't waiting for game",
            Refusal::BadMove(game) if !game.is_thrown() => "You entered wrong number",
            Refusal::Occupied(GameKind::ConnectFour) => {
                "This column is already full please enter other column."
            }
            _ => return None,
        })
    }
}
