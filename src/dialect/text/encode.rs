//! From an event to its lines.

use super::codec::{Codec, LastCommand, Stage};
use super::writer::Writer;
use super::{account, challenges, help, ladder, lobby, records, review, table};
use crate::dialect::port::TelnetPort;
use crate::dialect::reasons;
use crate::games::GameKind;
use crate::hall::{Event, Farewell, Refusal, Status};
use crate::model::Style;
use crate::words::{Message, msg};
use std::mem;

impl Codec {
    #[inline]
    pub fn encode(&mut self, event: &Event<'_>, buffer: &mut Vec<u8>) {
        let mut out = self.writer(buffer);
        match event {
            // Nearly every event is a move.
            Event::Moved(view) => table::moved(&mut out, view),
            _ => self.encode_any(event, &mut out),
        }
        out.end_message();
    }

    pub(super) fn encode_for_screen(&mut self, event: &Event<'_>) -> String {
        self.text_for_screen(|out| self.encode_any(event, out))
    }

    /// A terminal that has not agreed to it gets the color style instead.
    pub fn tell_screen_closed(&mut self, was_open: bool, buffer: &mut Vec<u8>) {
        let mut out = self.writer(buffer);
        if was_open {
            out.line(msg!(screen_closed));
        } else {
            self.style = Style::Color;
            // It may have shown the negotiation as rubbish.
            out.end_line();
            out.line(msg!(screen_refused));
            out.line(msg!(style_color));
        }
        out.end_message();
    }

    /// The answer to telnet's Are You There.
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

    /// Where a client may look for a sentence with its full stop, the Tic Tac Toe port adds a second
    /// sentence: its marker would replace the full stop of the last.
    #[inline(never)]
    fn encode_any(&mut self, event: &Event<'_>, out: &mut Writer<'_>) {
        match *event {
            Event::AskName if self.stage == Stage::Started => out.line(msg!(ask_name)),
            Event::AskName => {
                self.stage = Stage::AwaitingStart;
                out.line(msg!(tic_tac_toe_greeting));
            }
            Event::AskLogin => {
                out.notice(msg!(guests_off));
                out.end_message();
                self.encode_any(&Event::AskPassword(crate::hall::PasswordPrompt::Login), out);
            }
            Event::AskPassword(prompt) => {
                let warn = !mem::replace(&mut self.warned_of_telnet, true);
                account::ask_password(out, prompt, warn);
            }
            Event::Welcome { ref you, style, language, .. } => {
                self.language = language.unwrap_or(self.language);
                out.language = self.language;
                self.style = style.unwrap_or(self.style);
                out.style = self.style;
                if matches!(you.status, Status::Playing(_)) {
                    self.stage = Stage::Returning;
                }
                help::welcome(out, &you.name, self.web_port);
            }
            Event::Queued { seconds: Some(seconds), .. } => out.notice(msg!(queued_for, seconds)),
            Event::Queued { ahead, .. } => out.notice(msg!(queued, ahead)),
            Event::DefaultLanguage(language) => self.language = language,
            Event::Refused(refusal) => self.refuse(out, refusal),
            Event::Goodbye(Farewell::Asked) => {
                out.line(out.by_port(msg!(goodbye), msg!(goodbye_come_again)));
            }
            Event::Goodbye(farewell) => out.line(reasons::farewell(farewell)),

            Event::Players(ref page) => lobby::players(out, page),
            Event::Games(ref page) => lobby::games(out, page),
            Event::FoundPlayers(ref page) => lobby::found_players(out, page),
            Event::FoundGames(ref page) => lobby::found_games(out, page),
            Event::Partners { game, names, on_terms, more } => {
                lobby::partners(out, game, names, on_terms, more)
            }
            Event::Lobby(_) => {}
            Event::Waiting { terms, ref other, terms_differ } => {
                lobby::waiting(out, terms, other.as_ref(), terms_differ)
            }
            Event::StillWaiting { terms } => out.notice(msg!(still_waiting, game = terms.game)),
            Event::OtherWaiting { ref name, .. } => out.notice(msg!(other_waiting, name)),
            Event::Cancelled(activity) => lobby::cancelled(out, activity),
            Event::InvitationSent(ref proposal) => {
                let by_name = self.last_command == LastCommand::Invitation;
                lobby::invitation_sent(out, proposal, by_name);
            }
            Event::Invited { ref proposal, again } => lobby::invited(out, proposal, again),
            Event::InvitationClosed { ref other, mine, why } => {
                lobby::invitation_closed(out, other, mine, why);
            }
            Event::ChallengeSent(ref proposal) => challenges::sent(out, proposal),
            Event::Challenged { ref proposal, is_playing } => {
                challenges::received(out, proposal, is_playing)
            }
            Event::ChallengeClosed { ref other, mine, why } => {
                challenges::closed(out, other, mine, why)
            }
            Event::Link { secret, terms, seconds } => {
                challenges::link(out, secret, terms, seconds, self.web_port != 0)
            }
            Event::LinkOpened { ref by } => out.notice(msg!(link_opened, name = by)),
            Event::AwaitingHost { ref host, terms, is_away } => {
                challenges::awaiting_host(out, host, terms, is_away)
            }
            Event::LinkClosed { ref host, mine, why, .. } => {
                challenges::link_closed(out, host, mine, why)
            }
            // Only a browser keeps its vote.
            Event::RematchOpen => {}
            Event::RematchOffered { ref to } => out.line(msg!(rematch_offered, name = to)),
            Event::RematchRequested { ref by } => lobby::rematch_requested(out, by),
            Event::RematchClosed { ref other, why, awaited } => {
                lobby::rematch_closed(out, other, why, awaited);
            }
            Event::Gathering { terms, names } => lobby::gathering(out, terms, names),
            Event::Talk { ref from, is_organizer, ref channel, text } => {
                lobby::talk(out, from, is_organizer, channel, text)
            }
            Event::Settings { settings, changed } => {
                super::school::settings(out, settings, changed)
            }
            Event::Muted { seconds: 0 } => out.notice(msg!(unmuted)),
            Event::Muted { seconds } => out.notice(reasons::refusal(Refusal::Muted { seconds })),
            Event::Reported { name } => out.line(msg!(reported, name)),
            Event::Report { by, about, lines } => super::school::report(out, by, about, lines),
            Event::Announcement(text) => out.quoting_notice(msg!(announcement, text)),
            Event::Ignoring { ref name, ignored: true } => out.line(msg!(ignoring, name)),
            Event::Ignoring { ref name, ignored: false } => out.line(msg!(not_ignoring, name)),
            Event::Ignored([]) => out.line(msg!(ignoring_nobody)),
            Event::Ignored(names) => out.list(msg!(ignored_players), names.iter()),

            Event::Started(ref view) => table::started(out, view),
            Event::Moved(ref view) => table::moved(out, view),
            Event::Shown(ref view) => {
                let returning = mem::replace(&mut self.stage, Stage::Started) != Stage::Started;
                table::shown(out, view, returning);
            }
            Event::TakenBack(ref view) => table::taken_back(out, view),
            Event::Clocks(ref view) => table::clocks(out, view),
            Event::OfferSent(offer) => table::offer_sent(out, offer),
            Event::Offered { offer, ref by } => table::offered(out, offer, by),
            Event::OfferClosed { offer, mine } => table::offer_closed(out, offer, mine),
            Event::AskMove(ref view) => table::ask_move(out, view),
            Event::Ended { ref table, end } => table::ended(out, table, end),
            Event::Missed { ref table, end } => table::missed(out, table, end),
            Event::MissedSave { number, rating } => {
                out.open_notice();
                account::saved(out, number, rating);
            }
            Event::PlayerJoined { ref name, .. } => out.notice(msg!(racer_joined, name)),
            Event::TimeWarning { seconds_left: seconds } => out.notice(msg!(time_warning, seconds)),
            Event::PlayerAway { ref name, seconds: seconds @ 120.. } => {
                out.notice(msg!(player_awaited, name, minutes = seconds.div_ceil(60)));
            }
            Event::PlayerAway { ref name, seconds } => out.notice(msg!(player_away, name, seconds)),
            Event::PlayerBack { ref name } => out.notice(msg!(player_back, name)),
            Event::Adjourning => out.notice(msg!(adjourning)),
            Event::Continued => out.notice(msg!(continued)),
            Event::Hint { game, at, verdict } => table::hint(out, game, at, verdict),

            // Only JSON can give an order.
            Event::OrderAnswered { .. } => {}
            Event::RoleChanged { is_organizer } => out.notice(msg!(role_changed, is_organizer)),

            Event::Registered => out.line(out.by_port(msg!(registered), msg!(registered_to_keep))),
            Event::PasswordChanged => out.line(msg!(password_changed)),
            Event::Unregistered => out.line(msg!(unregistered)),
            // A terminal has nowhere to keep one.
            Event::LoginToken { .. } | Event::LoginTokenEnded => {}
            Event::Saved { number, rating } => account::saved(out, number, rating),
            Event::NotSaved { what, queued } => account::not_saved(out, what, queued),
            Event::Ladder(page) => ladder::ladder(out, page),
            // Only JSON can ask for it: `history` has each game's change.
            Event::Ratings(_) => {}
            Event::Tournament(event) => super::tournaments::encode(out, event),
            Event::Review(ref view) => review::review(out, view),
            // Only JSON can ask for one.
            Event::PositionReview { .. } => {}
            Event::History(history) => records::history(out, history),
            Event::Replay { number, record, start } => {
                let page = match self.last_command {
                    LastCommand::ReplayPage(page) => page.into(),
                    _ => 1,
                };
                records::replay(out, number, record, start, page);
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
            (_, LastCommand::NotAMove { nearest }) => {
                self.last_command = LastCommand::Other;
                // Programs expect the prompt right after the reply on one port, and take a message
                // that starts with a notice for nothing more on the other.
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

    /// The lines of the Connect Four server that Parlor replaces.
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
