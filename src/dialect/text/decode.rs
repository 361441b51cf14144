//! Decides from the player's situation whether a line is a name, a password, a move or a command.

use super::normalize::move_digits;
use super::parse::{ParseError, Parsed};
use super::writer::Writer;
use super::{Codec, LastCommand, VisitStage, challenges, help, parse, puzzles, requests, table};
use crate::dialect::{Line, LineError, TelnetPort};
use crate::hall::{AccountCommand, Command, LobbyCommand, RecordCommand, Request, Situation};
use crate::hall::{ClassCommand, Offer, Permission, PuzzleCommand, TableCommand, Viewer};
use crate::limits::LINE_BYTES;
use crate::model::{Language, Name, Style, Terms};
use crate::words::msg;
use std::mem;

/// Whether a player of this name is on the server.
pub type IsPresent<'a> = &'a dyn Fn(&Name) -> bool;

impl Codec {
    /// Decodes one line. A request that does not need the hall, such as `help`, is answered into
    /// `buffer`.
    #[inline]
    pub fn decode<'a>(
        &mut self,
        line: Line<'a>,
        viewer: Viewer,
        is_present: IsPresent<'_>,
        buffer: &mut Vec<u8>,
    ) -> Option<Command<'a>> {
        // Nearly every line is a move.
        if let (Ok(&[digit @ b'0'..=b'9']), Situation::Playing { .. }) =
            (line.map(str::as_bytes), viewer.situation)
        {
            return Some(Command::Table(TableCommand::Move(digit - b'0')));
        }
        let mut out = self.writer(buffer);
        let command = self.decode_any(line, viewer, is_present, &mut out);
        out.end_message();
        command
    }

    /// Decodes a line for the full screen, and also returns the dialect's own answer, if it has
    /// one.
    pub(super) fn decode_for_screen<'a>(
        &mut self,
        line: Line<'a>,
        viewer: Viewer,
        is_present: IsPresent<'_>,
    ) -> (Option<Command<'a>>, String) {
        let mut command = None;
        let answer =
            self.text_for_screen(|out| command = self.decode_any(line, viewer, is_present, out));
        (command, answer)
    }

    #[inline(never)]
    fn decode_any<'a>(
        &mut self,
        line: Line<'a>,
        viewer: Viewer,
        is_present: IsPresent<'_>,
        out: &mut Writer<'_>,
    ) -> Option<Command<'a>> {
        let line = match line {
            Ok(line) => line,
            Err(error) => {
                out.line(match error {
                    LineError::TooLong => msg!(line_too_long, most = LINE_BYTES),
                    LineError::NotUtf8 => msg!(line_not_utf8),
                    LineError::Mangled => msg!(line_mangled),
                });
                return self.ask_again(viewer, out);
            }
        };
        match viewer.situation {
            Situation::Password { .. } => {
                Some(Command::Account(AccountCommand::Password(line.into())))
            }
            _ if line.trim().is_empty() => None,
            Situation::Naming => self.decode_unnamed(line, viewer, out),
            _ => self.decode_named(parse::unquote(line), viewer, is_present, out),
        }
    }

    fn decode_unnamed<'a>(
        &mut self,
        line: &'a str,
        viewer: Viewer,
        out: &mut Writer<'_>,
    ) -> Option<Command<'a>> {
        let started = self.stage == VisitStage::Started;
        match parse::parse(parse::unquote(line), self.port.game()) {
            // `Help Desk` is a name, though it starts like a command. So is `language de`.
            _ if started && Name::new(line).is_ok() => return Some(enter(line)),
            Ok(Parsed::Hall(Command::Leave)) => return Some(Command::Leave),
            Ok(Parsed::Language(language)) => return Some(self.set_language(language, out)),
            Err(Some(Request::Language)) => help::languages(out),
            Ok(Parsed::Start) if self.port == TelnetPort::TicTacToe => {
                self.stage = VisitStage::Started
            }
            Ok(Parsed::Help(_)) if self.port == TelnetPort::TicTacToe => help::before_start(out),
            Ok(Parsed::Rules(game)) if self.port == TelnetPort::TicTacToe => {
                help::rules(out, game.unwrap_or(self.port.game()));
            }
            Ok(Parsed::Style(style)) if !started => return Some(self.set_style(style, out)),
            _ if started => return Some(enter(line)),
            _ => out.line(msg!(start_first)),
        }
        self.ask_again(viewer, out)
    }

    fn decode_named<'a>(
        &mut self,
        line: &'a str,
        mut viewer: Viewer,
        is_present: IsPresent<'_>,
        out: &mut Writer<'_>,
    ) -> Option<Command<'a>> {
        let situation = viewer.situation;
        let playing =
            if let Situation::Playing { game, .. } = situation { Some(game) } else { None };
        let owes_answer = playing.is_some() || situation == Situation::Invited;
        if let VisitStage::Voting(game) = self.stage {
            let has_puzzle = viewer.puzzle.take().is_some();
            let vote = move_digits(line, Some(game)).and_then(|digits| digits.parse().ok());
            if let Some(at) = vote.filter(|_| !owes_answer) {
                self.last_command = LastCommand::Other;
                if has_puzzle {
                    out.notice(msg!(puzzle_behind_question));
                }
                return Some(ClassCommand::Vote { at, number: None }.into());
            }
        }
        let now = viewer.puzzle.map_or(LastCommand::Other, LastCommand::InPuzzle);
        let earlier = mem::replace(&mut self.last_command, now);
        if let Some(digits) = viewer.puzzle.and_then(|game| move_digits(line, Some(game))) {
            return Some(move_at(&digits));
        }
        if self.as_bare_name(line, viewer).is_some_and(|name| is_present(&name))
            && !requests::outranks_names(line)
        {
            return self.decode_unparsed(line, None, viewer, out);
        }
        if let LastCommand::InPuzzle(game) = if viewer.puzzle.is_some() { now } else { earlier }
            && !owes_answer
            && situation != Situation::Watching
        {
            if let Some(wish) = parse::sequel(line) {
                return Some(Command::Puzzle(PuzzleCommand::Set(wish)));
            } else if move_digits(line, Some(game)).is_some() {
                self.last_command = earlier;
                out.line(msg!(puzzle_is_over));
                return None;
            }
        }
        match parse::parse(line, self.port.game()) {
            Ok(Parsed::Hall(command))
                if viewer.may(Permission::AtTable) && command.request() == Request::Shout =>
            {
                out.line(msg!(no_shout_at_table));
            }
            Ok(Parsed::Hall(command)) => return Some(self.in_context(command, viewer)),
            Ok(Parsed::Replay { number, page }) => {
                self.last_command = LastCommand::ReplayPage(page);
                return Some(Command::Record(RecordCommand::Replay(number)));
            }
            Ok(Parsed::Challenge { request, text }) => {
                let (usual, is_here) = (self.port.game(), |name: Name| is_present(&name));
                let is_bare_name = self.as_bare_name(line, viewer).is_some_and(is_here);
                let command = challenges::parse(text, usual, is_present).filter(|_| !is_bare_name);
                if command.is_some() {
                    return command;
                }
                if request == Request::Play || challenges::starts_with_player(text, is_present) {
                    return self.decode_unparsed(line, Some(request), viewer, out);
                }
                // The hall says that nobody of that name is here.
                return Some(Command::Lobby(LobbyCommand::Challenge {
                    name: text.into(),
                    terms: Terms::standard(usual),
                }));
            }
            Ok(Parsed::Start) if matches!(situation, Situation::Gathering(_)) => {
                return Some(Command::Lobby(LobbyCommand::Go));
            }
            Ok(Parsed::Start) => {
                return self.decode_unparsed(line, Some(Request::Invite), viewer, out);
            }
            Ok(Parsed::Help(subject)) => help::answer(out, subject, viewer),
            Ok(Parsed::Rules(game)) => {
                help::rules(out, game.or(playing).or(viewer.puzzle).unwrap_or(self.port.game()));
            }
            Ok(Parsed::Style(style)) => {
                let command = self.set_style(style, out);
                // If the open question is the hall's, the hall repeats it.
                self.ask_again(viewer, out);
                return Some(command);
            }
            Ok(Parsed::Language(language)) => {
                let command = self.set_language(language, out);
                self.ask_again(viewer, out);
                return Some(command);
            }
            Ok(Parsed::Screen(wanted)) if wanted != out.is_for_screen => {
                self.last_command = LastCommand::ScreenSwitch;
                return None;
            }
            Ok(Parsed::Screen(true)) => out.line(msg!(screen_is_open)),
            Ok(Parsed::Screen(false)) => out.line(msg!(screen_closed)),
            Err(request) => return self.decode_unparsed(line, request, viewer, out),
        }
        self.ask_again(viewer, out)
    }

    fn in_context<'a>(&mut self, command: Command<'a>, viewer: Viewer) -> Command<'a> {
        use LobbyCommand::{Answer, Invite, Respond};
        let Command::Lobby(typed) = &command else { return command };
        let at_table = match (typed, viewer.situation, viewer.offer) {
            (Answer(true), Situation::Playing { game, .. }, _) if game.is_thrown() => {
                TableCommand::Roll
            }
            (Answer(yes) | Respond { name: None, yes }, _, Some(offer)) => match offer {
                _ if !yes => TableCommand::Decline(offer),
                Offer::Draw => TableCommand::OfferDraw,
                Offer::Takeback => TableCommand::Takeback,
            },
            (Answer(_), Situation::Playing { my_turn: true, .. }, _) => TableCommand::InvalidMove,
            (Invite(_), ..) => {
                self.last_command = LastCommand::Invitation;
                return command;
            }
            _ => return command,
        };
        at_table.into()
    }

    /// Handles a line that did not parse. `request` is the command that it starts with, if any.
    fn decode_unparsed<'a>(
        &mut self,
        line: &'a str,
        request: Option<Request>,
        viewer: Viewer,
        out: &mut Writer<'_>,
    ) -> Option<Command<'a>> {
        let language = self.language;
        let error = || match request {
            Some(request) => ParseError::BadArguments(request),
            None => ParseError::Unknown { nearest: Request::nearest(line, language) },
        };
        if let Some(name) = self.as_bare_name(line, viewer) {
            self.last_command = LastCommand::BareName(error());
            return Some(Command::Lobby(LobbyCommand::Invite(name.to_string().into())));
        }
        let game =
            if let Situation::Playing { game, .. } = viewer.situation { Some(game) } else { None };
        if let Some(digits) = move_digits(line, game)
            && viewer.situation != Situation::Invited
        {
            return Some(move_at(&digits));
        }
        let my_turn = matches!(viewer.situation, Situation::Playing { my_turn: true, .. });
        if my_turn && !request.is_some_and(|request| request.is_offered(viewer)) {
            // A wrong number needs no advice: the prompt names the right ones.
            if line.contains(char::is_alphabetic) {
                let nearest =
                    Request::nearest(line, language).filter(|request| request.is_offered(viewer));
                self.last_command = LastCommand::NotAMove { nearest };
            }
            return Some(Command::Table(TableCommand::InvalidMove));
        }
        help::parse_error(out, error());
        if let Some(game) = viewer.puzzle {
            puzzles::remind(out, game);
        }
        let has_table = viewer.may(Permission::AtTable) || viewer.situation == Situation::AfterGame;
        if has_table && request.is_none() {
            out.notice(msg!(how_to_talk));
        }
        self.ask_again(viewer, out)
    }

    /// Returns `line` as a name, if a name by itself is an invitation in this situation.
    fn as_bare_name(&self, line: &str, viewer: Viewer) -> Option<Name> {
        let is_free = matches!(viewer.situation, Situation::Idle | Situation::Waiting(_));
        if self.port != TelnetPort::TicTacToe || !is_free {
            return None;
        }
        Name::new(&parse::name(line)?).ok()
    }

    fn set_style(&mut self, style: Style, out: &mut Writer<'_>) -> Command<'static> {
        self.style = style;
        out.line(match style {
            Style::Classic => msg!(style_classic),
            Style::Color => msg!(style_color),
            Style::Plain => msg!(style_plain),
        });
        Command::Style(style)
    }

    fn set_language(&mut self, language: Language, out: &mut Writer<'_>) -> Command<'static> {
        (self.language, out.language) = (language, language);
        out.line(msg!(language_set));
        Command::Language { language, show_again: true }
    }

    /// Repeats the open question, if there is one, after an answer that the hall has not seen.
    fn ask_again(&self, viewer: Viewer, out: &mut Writer<'_>) -> Option<Command<'static>> {
        match viewer.situation {
            Situation::Naming => (self.stage == VisitStage::Started).then_some(Command::Prompt),
            Situation::Password { .. }
            | Situation::Invited
            | Situation::Playing { my_turn: true, .. } => Some(Command::Prompt),
            Situation::AfterGame if self.port == TelnetPort::TicTacToe => {
                table::offer_rematch(out);
                None
            }
            _ => None,
        }
    }
}

fn move_at(digits: &str) -> Command<'static> {
    digits.parse().map_or(TableCommand::InvalidMove, TableCommand::Move).into()
}

fn enter(line: &str) -> Command<'_> {
    Command::Account(AccountCommand::Enter { name: line.into(), password: None, language: None })
}
