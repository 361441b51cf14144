//! From an event to its lines.

use super::table;
use super::writer::Writer;
use super::{Codec, LastCommand, VisitStage, account, challenges, help, lobby, records, review};
use crate::dialect::{TelnetPort, reasons};
use crate::games::GameKind;
use crate::hall::{AccountEvent, AdminEvent, ChatEvent, Event, Farewell, ListEvent, LobbyEvent};
use crate::hall::{ClassEvent, PuzzleEvent, RecordEvent, Refusal, Request, ReviewEvent};
use crate::hall::{Status, TableEvent};
use crate::model::Style;
use crate::words::{Message, msg};
use std::mem;

impl Codec {
    #[inline]
    pub fn encode(&mut self, event: Event<'_>, buffer: &mut Vec<u8>) {
        let mut out = self.writer(buffer);
        match event {
            // Nearly every event is a move.
            Event::Table(TableEvent::Moved(view)) => table::moved(&mut out, view),
            _ => self.encode_any(event, &mut out),
        }
        out.end_message();
    }

    pub(super) fn encode_for_screen(&mut self, event: Event<'_>) -> String {
        self.text_for_screen(|out| self.encode_any(event, out))
    }

    /// Tells that the full screen is closed. A terminal that refused it gets the color style
    /// instead.
    pub fn tell_screen_closed(&mut self, was_open: bool, buffer: &mut Vec<u8>) {
        let mut out = self.writer(buffer);
        if was_open {
            out.line(msg!(screen_closed));
        } else {
            self.style = Style::Color;
            // The terminal may have shown the negotiation as rubbish, so start a new line.
            out.end_line();
            out.line(msg!(screen_refused));
            out.line(msg!(style_color));
        }
        out.end_message();
    }

    /// Answers telnet's Are You There.
    pub fn confirm_presence(&self, buffer: &mut Vec<u8>) {
        let mut out = self.writer(buffer);
        out.notice(msg!(still_here));
        out.end_message();
    }

    pub fn warn_of_echo(&self, buffer: &mut Vec<u8>) {
        let mut out = self.writer(buffer);
        out.notice(msg!(password_shows));
        out.end_message();
    }

    /// Encodes any event. The Tic Tac Toe port's marker replaces a message's last full stop. So
    /// where a client may look for a sentence with its full stop, that port adds a second sentence.
    #[inline(never)]
    fn encode_any(&mut self, event: Event<'_>, out: &mut Writer<'_>) {
        match event {
            Event::Account(event) => self.account_event(event, out),
            Event::Admin(event) => Codec::admin_event(event, out),
            Event::Chat(event) => Codec::chat_event(event, out),
            Event::Class(event) => self.class_event(event, out),
            Event::List(event) => Codec::list_event(event, out),
            Event::Lobby(event) => self.lobby_event(event, out),
            Event::Puzzle(event) => {
                if let PuzzleEvent::Puzzle(_) = event {
                    self.end_voting();
                }
                super::puzzles::encode(out, event)
            }
            Event::Record(event) => self.record_event(event, out),
            Event::Review(event) => self.review_event(event, out),
            Event::Table(event) => self.table_event(event, out),
            Event::AskName if self.stage == VisitStage::Started => out.line(msg!(ask_name)),
            Event::AskName => {
                self.stage = VisitStage::AwaitingStart;
                out.line(msg!(tic_tac_toe_greeting));
            }
            Event::DefaultLanguage(language) => self.language = language,
            Event::Refused(refusal) => self.refuse(out, refusal),
            Event::Goodbye(Farewell::Asked) => {
                out.line(out.by_port(msg!(goodbye), msg!(goodbye_come_again)));
            }
            Event::Goodbye(farewell) => out.line(reasons::farewell(farewell)),
            Event::NotSaved { what, queued } => account::not_saved(out, what, queued),
            Event::Tournament(event) => super::tournaments::encode(out, event),
        }
    }

    fn account_event(&mut self, event: &AccountEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            AccountEvent::AskLogin => {
                out.notice(msg!(guests_off));
                out.end_message();
                self.account_event(
                    &AccountEvent::AskPassword(crate::hall::PasswordPrompt::Login),
                    out,
                );
            }
            AccountEvent::AskPassword(prompt) => {
                let warn = !mem::replace(&mut self.warned_of_telnet, true);
                account::ask_password(out, prompt, warn);
            }
            AccountEvent::Welcome { ref you, appearance, language, .. } => {
                self.language = language.unwrap_or(self.language);
                out.language = self.language;
                self.style = appearance.style.unwrap_or(self.style);
                out.style = self.style;
                if matches!(you.status, Status::Playing(_)) {
                    self.stage = VisitStage::Returning;
                }
                help::welcome(out, &you.name, self.web_port);
            }
            AccountEvent::Queued { seconds: Some(seconds), .. } => {
                out.notice(msg!(queued_for, seconds))
            }
            AccountEvent::Queued { ahead, .. } => out.notice(msg!(queued, ahead)),
            AccountEvent::MadePassword(password) => {
                out.line(msg!(made_password, password = password.0.as_str()))
            }
            AccountEvent::Registered => {
                out.line(out.by_port(msg!(registered), msg!(registered_to_keep)))
            }
            AccountEvent::PasswordChanged => out.line(msg!(password_changed)),
            AccountEvent::Unregistered => out.line(msg!(unregistered)),
            // A terminal has nowhere to keep a login token.
            AccountEvent::LoginToken { .. } | AccountEvent::LoginTokenEnded => {}
        }
    }

    fn admin_event(event: &AdminEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            AdminEvent::Settings { settings, changed } => {
                super::school::settings(out, settings, changed)
            }
            // Only JSON clients can send admin commands.
            AdminEvent::Answered { .. } => {}
            AdminEvent::RoleChanged { is_organizer } => {
                out.notice(msg!(role_changed, is_organizer))
            }
        }
    }

    fn chat_event(event: &ChatEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            ChatEvent::Talk { ref from, is_organizer, ref channel, text } => {
                lobby::talk(out, from, is_organizer, channel, text)
            }
            ChatEvent::OpenReports { count, is_reminder: true } => {
                out.notice(msg!(open_reports, count))
            }
            ChatEvent::OpenReports { .. } => {}
            ChatEvent::Muted { seconds: 0 } => out.notice(msg!(unmuted)),
            ChatEvent::Muted { seconds } => {
                out.notice(reasons::refusal(Refusal::Muted { seconds }))
            }
            ChatEvent::Reported { name } => out.line(msg!(reported, name)),
            ChatEvent::Report { by, about, lines } => super::school::report(out, by, about, lines),
            ChatEvent::Announcement(text) => out.quoting_notice(msg!(announcement, text)),
            ChatEvent::Ignoring { ref name, ignored: true } => out.line(msg!(ignoring, name)),
            ChatEvent::Ignoring { ref name, ignored: false } => out.line(msg!(not_ignoring, name)),
            ChatEvent::Ignored([]) => out.line(msg!(ignoring_nobody)),
            ChatEvent::Ignored(names) => out.list(msg!(ignored_players), names.iter()),
        }
    }

    fn class_event(&mut self, event: &ClassEvent<'_>, out: &mut Writer<'_>) {
        // The full screen knows by itself whether it shows the question.
        if let ClassEvent::Question(Some(view), _) = event
            && view.is_open
            && !out.is_for_screen
        {
            self.begin_voting(view.game.kind());
        }
        super::classes::encode(out, event);
    }

    fn list_event(event: &ListEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            ListEvent::Players(ref page) => lobby::players(out, page),
            ListEvent::Games(ref page) => lobby::games(out, page),
            ListEvent::FoundPlayers(ref page) => lobby::found_players(out, page),
            ListEvent::FoundGames(ref page) => lobby::found_games(out, page),
            ListEvent::Summary(_) | ListEvent::Who { .. } => {}
        }
    }

    fn lobby_event(&mut self, event: &LobbyEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            LobbyEvent::Partners { game, names, on_terms, more } => {
                lobby::partners(out, game, names, on_terms, more)
            }
            LobbyEvent::Waiting { terms, ref other, terms_differ } => {
                lobby::waiting(out, terms, other.as_ref(), terms_differ)
            }
            LobbyEvent::StillWaiting { terms } => {
                out.notice(msg!(still_waiting, game = terms.game))
            }
            LobbyEvent::OtherWaiting { ref name, .. } => out.notice(msg!(other_waiting, name)),
            LobbyEvent::Cancelled(activity) => lobby::cancelled(out, activity),
            LobbyEvent::InvitationSent(ref proposal) => {
                let by_name = self.last_command == LastCommand::Invitation;
                lobby::invitation_sent(out, proposal, by_name);
            }
            LobbyEvent::Invited { ref proposal, again } => lobby::invited(out, proposal, again),
            LobbyEvent::InvitationClosed { ref other, mine, why } => {
                lobby::invitation_closed(out, other, mine, why);
            }
            LobbyEvent::ChallengeSent(ref proposal) => challenges::sent(out, proposal),
            LobbyEvent::Challenged { ref proposal, is_playing } => {
                challenges::received(out, proposal, is_playing)
            }
            LobbyEvent::ChallengeClosed { ref other, mine, why } => {
                challenges::closed(out, other, mine, why)
            }
            LobbyEvent::Link { secret, terms, seconds } => {
                challenges::link(out, secret, terms, seconds, self.web_port != 0)
            }
            LobbyEvent::LinkGuests { .. } => {}
            LobbyEvent::LinkOpened { ref by } => out.notice(msg!(link_opened, name = by)),
            LobbyEvent::AwaitingHost { ref host, terms, is_away } => {
                challenges::awaiting_host(out, host, terms, is_away)
            }
            LobbyEvent::LinkClosed { ref host, mine, why, .. } => {
                challenges::link_closed(out, host, mine, why)
            }
            // Only a browser keeps its rematch vote.
            LobbyEvent::RematchOpen => {}
            LobbyEvent::RematchOffered { ref to } => out.line(msg!(rematch_offered, name = to)),
            LobbyEvent::RematchRequested { ref by } => lobby::rematch_requested(out, by),
            LobbyEvent::RematchClosed { ref other, why, awaited } => {
                lobby::rematch_closed(out, other, why, awaited);
            }
            LobbyEvent::Gathering { terms, names } => lobby::gathering(out, terms, names),
        }
    }

    fn record_event(&mut self, event: &RecordEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            RecordEvent::Saved { number, rating } => account::saved(out, number, rating),
            RecordEvent::Ladder(page) => records::ladder(out, page),
            // Only JSON clients can ask for ratings. In text, `history` shows each change.
            RecordEvent::Ratings(_) => {}
            RecordEvent::History(history, zone) => records::history(out, history, zone),
            RecordEvent::Replay { number, record, start, zone } => {
                let page = match self.last_command {
                    LastCommand::ReplayPage(page) => page.into(),
                    _ => 1,
                };
                records::replay(out, number, record, start, page, zone);
            }
        }
    }

    fn review_event(&mut self, event: &ReviewEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            ReviewEvent::Game(ref view) => review::review(out, view),
            // Only JSON clients can ask for the review of a position.
            ReviewEvent::Position { .. } => {}
            ReviewEvent::Begun(_) => {}
            ReviewEvent::Stopped(refusal) => self.refuse(out, refusal),
        }
    }

    fn table_event(&mut self, event: &TableEvent<'_>, out: &mut Writer<'_>) {
        match *event {
            TableEvent::Started(ref view) => {
                self.last_command = LastCommand::Other;
                self.end_voting();
                table::started(out, view);
            }
            TableEvent::Moved(ref view) => table::moved(out, view),
            TableEvent::Shown(ref view) => {
                let returning =
                    mem::replace(&mut self.stage, VisitStage::Started) == VisitStage::Returning;
                table::shown(out, view, returning);
            }
            TableEvent::TakenBack(ref view) => table::taken_back(out, view),
            TableEvent::Clocks(ref view) => table::clocks(out, view),
            TableEvent::OfferSent { offer, .. } => table::offer_sent(out, offer),
            TableEvent::Offered { offer, ref by, .. } => table::offered(out, offer, by),
            TableEvent::OfferClosed { offer, mine, .. } => table::offer_closed(out, offer, mine),
            TableEvent::AskMove(ref view) => table::ask_move(out, view),
            TableEvent::Ended { ref table, end } => table::ended(out, table, end),
            TableEvent::UndeliveredResult { ref table, end } => {
                table::undelivered_result(out, table, end)
            }
            TableEvent::UndeliveredSave { number, rating } => {
                out.open_notice();
                account::saved(out, number, rating);
            }
            TableEvent::PlayerJoined { ref name, .. } => out.notice(msg!(racer_joined, name)),
            TableEvent::TimeWarning { seconds_left: seconds } => {
                out.notice(msg!(time_warning, seconds))
            }
            TableEvent::PlayerAway { ref name, seconds: seconds @ 120.. } => {
                out.notice(msg!(player_awaited, name, minutes = seconds.div_ceil(60)));
            }
            TableEvent::PlayerAway { ref name, seconds } => {
                out.notice(msg!(player_away, name, seconds))
            }
            TableEvent::PlayerBack { ref name } => out.notice(msg!(player_back, name)),
            TableEvent::Adjourning => out.notice(msg!(adjourning)),
            TableEvent::Continued => out.notice(msg!(continued)),
            TableEvent::Hint { game, at, verdict, reason } => {
                table::hint(out, game, at, verdict);
                if let Some(reason) = reason {
                    out.end_message();
                    out.notice(crate::words::hint_reason(reason));
                }
            }
        }
    }

    fn refuse(&mut self, out: &mut Writer<'_>, refusal: Refusal) {
        let for_port = match self.port {
            TelnetPort::ConnectFour if out.corrects_spelling() => None,
            TelnetPort::ConnectFour => self.connect_four_refusal(refusal),
            TelnetPort::TicTacToe => self.tic_tac_toe_refusal(refusal),
        };
        let reply = for_port.unwrap_or_else(|| reasons::refusal(refusal));
        match (refusal, self.last_command) {
            (Refusal::NoSuchPlayer, LastCommand::BareName(error)) => {
                out.line(reply);
                help::parse_error(out, error);
            }
            (Refusal::NotWaiting, LastCommand::Invitation | LastCommand::BareName(_)) => {
                out.line(reply);
                out.notice(msg!(how_to_challenge));
            }
            (Refusal::AudienceChanged(is_at_table), _) => {
                out.line(reply);
                out.notice(msg!(say_goes_to, is_at_table));
            }
            (Refusal::NoSuchTheme, _) => {
                out.line(msg!(no_puzzle_of_that_name));
                help::usage(out, Request::Puzzle);
            }
            (
                Refusal::BadMove(_) | Refusal::Occupied(_) | Refusal::NoHint | Refusal::NotInGame,
                LastCommand::InPuzzle(game),
            ) => {
                out.line(reply);
                super::puzzles::remind(out, game);
            }
            (_, LastCommand::NotAMove { nearest }) => {
                self.last_command = LastCommand::Other;
                // The order differs by port. Connect Four programs expect the prompt right after
                // the reply. Tic Tac Toe programs take a message that starts with a notice for a
                // mere notice.
                if self.port == TelnetPort::ConnectFour {
                    help::not_a_move(out, nearest);
                    out.line(reply);
                } else {
                    out.line(reply);
                    help::not_a_move(out, nearest);
                }
            }
            _ => out.line(reply),
        }
    }

    /// Returns the refusal in the words of the original Connect Four server, if it had any.
    fn connect_four_refusal(&self, refusal: Refusal) -> Option<Message<'static>> {
        let has_invited = self.last_command == LastCommand::Invitation;
        Some(match refusal {
            Refusal::NameTaken => msg!(inherited_name_taken),
            Refusal::NoSuchPlayer => msg!(inherited_no_such_player),
            Refusal::Yourself if has_invited => msg!(inherited_yourself),
            Refusal::NotWaiting if has_invited => msg!(inherited_not_waiting),
            Refusal::BadMove(game) if !game.is_thrown() => msg!(inherited_bad_move),
            Refusal::Occupied(game) => match game {
                GameKind::ConnectFour => msg!(inherited_column_full),
                GameKind::TicTacToe | GameKind::Dice => return None,
            },
            _ => return None,
        })
    }

    fn tic_tac_toe_refusal(&self, refusal: Refusal) -> Option<Message<'static>> {
        Some(match (refusal, self.last_command) {
            (Refusal::Yourself, LastCommand::BareName(_)) => msg!(cannot_invite_yourself),
            (Refusal::WrongPassword, _) => msg!(wrong_password_case_counts),
            (Refusal::NotYourTurn, _) => msg!(not_your_turn_please_wait),
            _ => return None,
        })
    }
}
