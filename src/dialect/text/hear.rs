//! What a line means to the one who has typed it: a name, a password, a move or a command.

use super::parse::{self, Doubt, Request};
use super::screen::Screen;
use super::verbs::Verb;
use super::{Asked, Port, Speaker, Stage, help, table};
use crate::dialect::{LineFault, Style};
use crate::hall::{Command, Situation, Viewer};
use crate::limits::LINE_BYTES;
use crate::model::Name;

/// No game has this move, so the hall refuses it and asks again.
const NO_MOVE: Command<'static> = Command::Move(u8::MAX);

impl Speaker {
    #[inline(never)]
    pub(super) fn hear_words<'a>(
        &mut self,
        line: Result<&'a str, LineFault>,
        viewer: Viewer,
        screen: &mut Screen<'_>,
    ) -> Option<Command<'a>> {
        let line = match line {
            Ok(line) => line,
            Err(fault) => {
                explain_fault(screen, fault);
                return self.ask_again(viewer, screen);
            }
        };
        match viewer.situation {
            Situation::Password { .. } => Some(Command::Password(line.into())),
            _ if line.trim().is_empty() => None,
            Situation::Naming => self.hear_at_door(line, viewer, screen),
            _ => self.hear_in_hall(parse::unquote(line), viewer, screen),
        }
    }

    fn hear_at_door<'a>(
        &mut self,
        line: &'a str,
        viewer: Viewer,
        screen: &mut Screen<'_>,
    ) -> Option<Command<'a>> {
        let started = self.stage == Stage::Started;
        match parse::parse(parse::unquote(line), self.port.game()) {
            Ok(Request::Hall(Command::Leave)) => return Some(Command::Leave),
            // `Help Desk` is a name, though it starts like a command.
            _ if started && Name::new(line).is_ok() => return Some(enter(line)),
            Ok(Request::Start) if self.port == Port::TicTacToe => self.stage = Stage::Started,
            Ok(Request::Help) if self.port == Port::TicTacToe => help::before_entering(screen),
            Ok(Request::Rules(game)) if self.port == Port::TicTacToe => {
                help::rules(screen, game.unwrap_or(self.port.game()));
            }
            Ok(Request::Style(style)) if !started => self.set_style(style, screen),
            _ if started => return Some(enter(line)),
            _ => screen.line("Unknown command. Say 'start' to begin, or 'help', 'rules' or 'bye'."),
        }
        self.ask_again(viewer, screen)
    }

    fn hear_in_hall<'a>(
        &mut self,
        line: &'a str,
        viewer: Viewer,
        screen: &mut Screen<'_>,
    ) -> Option<Command<'a>> {
        self.asked = Asked::Other;
        let situation = viewer.situation;
        let playing =
            if let Situation::Playing { game, .. } = situation { Some(game) } else { None };
        match parse::parse(line, self.port.game()) {
            Ok(Request::Hall(command)) => return Some(self.in_context(command, situation)),
            Ok(Request::Replay { number, page }) => {
                self.asked = Asked::ReplayPage(page);
                return Some(Command::Replay(number));
            }
            Ok(Request::Start) if matches!(situation, Situation::Gathering(_)) => {
                return Some(Command::Go);
            }
            Ok(Request::Start) => return self.hear_other(line, Some(Verb::Invite), viewer, screen),
            Ok(Request::Help) => help::commands(screen, viewer),
            Ok(Request::Rules(game)) => {
                help::rules(screen, game.or(playing).unwrap_or(self.port.game()));
            }
            Ok(Request::Style(style)) => {
                self.set_style(style, screen);
                if Verb::Board.is_offered(viewer) {
                    return Some(Command::Board);
                }
            }
            Err(verb) => return self.hear_other(line, verb, viewer, screen),
        }
        self.ask_again(viewer, screen)
    }

    fn in_context<'a>(&mut self, command: Command<'a>, situation: Situation) -> Command<'a> {
        match (&command, situation) {
            (Command::Answer(true), Situation::Playing { game, .. }) if game.is_thrown() => {
                Command::Roll
            }
            (Command::Answer(_), Situation::Playing { my_turn: true, .. }) => NO_MOVE,
            (Command::Invite(_), _) => {
                self.asked = Asked::Invitation;
                command
            }
            _ => command,
        }
    }

    /// A line that is no command. `verb` is the command that it starts like.
    fn hear_other<'a>(
        &mut self,
        line: &'a str,
        verb: Option<Verb>,
        viewer: Viewer,
        screen: &mut Screen<'_>,
    ) -> Option<Command<'a>> {
        let doubt = || match verb {
            Some(verb) => Doubt::BadArguments(verb),
            None => Doubt::Unknown { nearest: Verb::nearest(line) },
        };
        let invites_by_name = self.port == Port::TicTacToe
            && matches!(viewer.situation, Situation::Idle | Situation::Waiting(_));
        let name = || parse::name(line).filter(|name| Name::new(name).is_ok());
        if invites_by_name && let Some(name) = name() {
            self.asked = Asked::BareName(doubt());
            return Some(Command::Invite(name));
        }
        let is_number = !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && viewer.situation != Situation::Invited {
            return Some(line.parse().map_or(NO_MOVE, Command::Move));
        }
        let my_turn = matches!(viewer.situation, Situation::Playing { my_turn: true, .. });
        if my_turn && !verb.is_some_and(|verb| verb.is_offered(viewer)) {
            return Some(NO_MOVE);
        }
        help::doubt(screen, doubt());
        self.ask_again(viewer, screen)
    }

    fn set_style(&mut self, style: Style, screen: &mut Screen<'_>) {
        self.style = style;
        screen.line(match style {
            Style::Classic => "Boards are now drawn in the classic style.",
            Style::Color => "Boards are now drawn in color. Say 'style classic' to go back.",
        });
    }

    /// After an answer of the dialect's own, the open question belongs at the bottom again.
    fn ask_again(&self, viewer: Viewer, screen: &mut Screen<'_>) -> Option<Command<'static>> {
        match viewer.situation {
            Situation::Naming => (self.stage == Stage::Started).then_some(Command::Prompt),
            Situation::Password { .. }
            | Situation::Invited
            | Situation::Playing { my_turn: true, .. } => Some(Command::Prompt),
            Situation::AfterGame if self.port == Port::TicTacToe => {
                table::offer_rematch(screen);
                None
            }
            _ => None,
        }
    }
}

fn enter(line: &str) -> Command<'_> {
    Command::Enter { name: line.into(), password: None }
}

fn explain_fault(screen: &mut Screen<'_>, fault: LineFault) {
    match fault {
        LineFault::TooLong => {
            put_line!(screen, "That line is too long (over {LINE_BYTES} bytes), and was dropped.");
        }
        LineFault::NotUtf8 => {
            screen.line("That line is not UTF-8. Set your terminal to UTF-8, or keep to A-Z.");
        }
    }
}
