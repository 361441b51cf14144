//! One connection's protocol: its framing and its dialect, joined.

use super::{Line, LineError, Port, TelnetPort, dice, json, reasons, text};
use crate::hall::{AccountEvent, ChatEvent, ClassEvent, Command, Event, Farewell, Unsaved, Viewer};
use crate::model::{Language, Style};
use crate::wire::http::{HttpError, read_head};
use crate::wire::{telnet, websocket};
use serde::{Deserialize, Serialize};

const CLOSE_NORMAL: u16 = 1000;
const CLOSE_GOING_AWAY: u16 = 1001;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Session {
    Text {
        framing: telnet::Decoder,
        codec: text::Codec,
        /// Only blank lines have come so far, so a `{` would still switch the session to
        /// `JsonLines`.
        may_be_json: bool,
    },
    JsonLines(telnet::Decoder, json::Codec),
    #[serde(rename = "Racer")]
    Dice(dice::Codec),
    Http,
    WebSocket(websocket::Decoder, json::Codec),
}

/// The result of one decoding step. After any variant but `Unfinished`, the caller clears
/// `partial`.
#[derive(Debug)]
pub enum Decoded<'a> {
    Unfinished,
    /// A whole message, which the dialect has answered by itself.
    Answered,
    Command(Command<'a>),
    /// A command whose reply must repeat an id.
    WithId(Command<'a>, json::OpenRequest),
    Screen(ScreenStep),
    Dismiss(Farewell),
    /// The connection has served its purpose or broken its protocol, and has been told.
    Close,
    /// Like `Close`, but the client has left in good order, and so has had all that it was sent.
    OrderlyClose,
    /// An HTTP request's head, up to its end or its fault. The answer needs the time and the
    /// server's figures, so it is left to the caller.
    Request(&'a [u8], Result<(), HttpError>),
}

/// How far the negotiation for the full screen has come.
#[derive(Clone, Copy, Debug)]
pub enum ScreenStep {
    Asked,
    Agreed,
    Refused,
}

impl Session {
    pub fn new(port: Port, style: Style, language: Language, web_port: Option<u16>) -> Session {
        let telnet_port = match port {
            Port::ConnectFour => TelnetPort::ConnectFour,
            Port::TicTacToe => TelnetPort::TicTacToe,
            Port::Dice => return Session::Dice(dice::Codec::default()),
            Port::Web => return Session::Http,
        };
        let mut codec = text::Codec::new(telnet_port, style, web_port);
        codec.language = language;
        Session::Text {
            framing: telnet::Decoder::default(),
            codec,
            may_be_json: port == Port::ConnectFour,
        }
    }

    /// Returns the session that an HTTP connection becomes after an upgrade.
    pub fn websocket(language: Language) -> Session {
        let codec = json::Codec { language, has_own_default: false };
        Session::WebSocket(websocket::Decoder::default(), codec)
    }

    /// Takes at most one message off `input`. `partial` holds its beginning between calls.
    #[inline]
    pub fn decode<'a>(
        &mut self,
        input: &mut &[u8],
        partial: &'a mut Vec<u8>,
        viewer: Viewer,
        is_present: text::IsPresent<'_>,
        out: &mut Vec<u8>,
    ) -> Decoded<'a> {
        let item = match self {
            Session::Text { framing, may_be_json: true, .. } => {
                decode_first_line(framing, input, partial)
            }
            Session::Text { framing, .. } | Session::JsonLines(framing, _) => {
                framing.decode(input, partial)
            }
            Session::Dice(codec) => {
                let command = codec.decode(input, partial, viewer, out);
                return command.map_or(Decoded::Unfinished, Decoded::Command);
            }
            Session::Http => {
                let end = read_head(input, partial);
                return end.map_or(Decoded::Unfinished, |end| Decoded::Request(partial, end));
            }
            Session::WebSocket(framing, codec) => {
                return decode_frame(framing, codec, input, partial, viewer, out);
            }
        };
        let line = match item {
            None => return Decoded::Unfinished,
            Some(telnet::Item::Eof) => return Decoded::Command(Command::Leave),
            Some(telnet::Item::Endless) => return Decoded::Dismiss(Farewell::EndlessLine),
            Some(telnet::Item::CharacterMode(true)) => return Decoded::Screen(ScreenStep::Agreed),
            Some(telnet::Item::CharacterMode(false)) => {
                return Decoded::Screen(ScreenStep::Refused);
            }
            Some(telnet::Item::TooLong) => Err(LineError::TooLong),
            Some(telnet::Item::Line) => str::from_utf8(partial).or(Err(LineError::NotUtf8)),
            Some(item) => match self.speak_telnet(item, partial, out) {
                Some(line) => line,
                None => return Decoded::Unfinished,
            },
        };
        self.decode_line(line, viewer, is_present, out)
    }

    fn ask_for_screen_if_wanted(&mut self, out: &mut Vec<u8>) -> Decoded<'static> {
        let Some((framing, codec)) = self.telnet() else { return Decoded::Answered };
        if !codec.take_screen_switch() {
            return Decoded::Answered;
        }
        framing.ask_for_characters(out);
        Decoded::Screen(ScreenStep::Asked)
    }

    /// Returns the framing and the codec of a text session, which the full screen works with.
    pub fn telnet(&mut self) -> Option<(&mut telnet::Decoder, &mut text::Codec)> {
        if let Session::Text { framing, codec, .. } = self { Some((framing, codec)) } else { None }
    }

    /// Whether the full screen is open, and so handles the session's input and events.
    #[inline]
    pub fn has_screen(&self) -> bool {
        matches!(self, Session::Text { framing, .. } if framing.is_in_character_mode())
    }

    pub fn awaits_screen(&self) -> bool {
        matches!(self, Session::Text { framing, .. } if framing.awaits_characters())
    }

    /// Answers the items that only a real telnet client sends. Returns the line, if the item is
    /// one.
    #[cold]
    fn speak_telnet<'a>(
        &mut self,
        item: telnet::Item,
        partial: &'a [u8],
        out: &mut Vec<u8>,
    ) -> Option<Line<'a>> {
        match (item, &*self) {
            (telnet::Item::Reply(bytes), _) => out.extend_from_slice(&bytes),
            (telnet::Item::AreYouThere, _) => self.confirm_presence(out),
            (telnet::Item::SecretShows, Session::Text { codec, .. }) => codec.warn_of_echo(out),
            _ => {}
        }
        let (Session::Text { framing, .. } | Session::JsonLines(framing, _)) = self else {
            return None;
        };
        framing.offer_binary(out);
        let (end, line) = match item {
            telnet::Item::BinaryLine(end) => {
                (end, str::from_utf8(partial).or(Err(LineError::NotUtf8)))
            }
            telnet::Item::Mangled(end) => (end, Err(LineError::Mangled)),
            _ => return None,
        };
        framing.answer_line_end(end, out);
        Some(line)
    }

    #[inline]
    fn decode_line<'a>(
        &mut self,
        line: Line<'a>,
        viewer: Viewer,
        is_present: text::IsPresent<'_>,
        out: &mut Vec<u8>,
    ) -> Decoded<'a> {
        if let Session::Text { framing, codec, may_be_json } = self {
            if !framing.is_json() {
                *may_be_json = *may_be_json && line.is_ok_and(|line| line.trim().is_empty());
                let command = codec.decode(line, viewer, is_present, out);
                if let Some(Command::Language { language, .. }) = command {
                    prepare_terminal(framing, language, out);
                }
                return command
                    .map_or_else(|| self.ask_for_screen_if_wanted(out), Decoded::Command);
            }
            let codec = json::Codec { language: codec.language, has_own_default: false };
            *self = Session::JsonLines(*framing, codec);
        }
        let Session::JsonLines(_, codec) = self else { return Decoded::Answered };
        json_line(out, |out| decode_json(line, viewer, codec, out))
    }

    #[cold]
    fn confirm_presence(&self, out: &mut Vec<u8>) {
        match self {
            Session::Text { codec, .. } => codec.confirm_presence(out),
            _ => json_line(out, json::pong),
        }
    }

    /// Whether the client may send pings, and give up if they are not answered.
    pub fn has_pings(&self) -> bool {
        matches!(self, Session::JsonLines(..) | Session::WebSocket(..))
    }

    /// Handles the end of input. Returns the line end that completes an unfinished last line, if
    /// any.
    pub fn last_input(&mut self, partial: &mut Vec<u8>) -> Option<&'static [u8]> {
        let (Session::Text { framing, .. } | Session::JsonLines(framing, _)) = self else {
            return None;
        };
        framing.finish(partial).then_some(b"\n")
    }

    /// Writes `ok` for a request that has been carried out and has had no other reply.
    pub fn confirm(&self, request: json::OpenRequest, out: &mut Vec<u8>) {
        match self {
            Session::WebSocket(..) => websocket::write_text(out, |out| request.confirm(out)),
            _ => json_line(out, |out| request.confirm(out)),
        }
    }

    /// Encodes an event. If it is the reply to the `open` request, that request is closed.
    #[inline]
    pub fn encode(
        &mut self,
        event: Event<'_>,
        open: &mut Option<json::OpenRequest>,
        out: &mut Vec<u8>,
    ) {
        match self {
            Session::Text { framing, codec, .. } => {
                if let Some(echo) = asks_for_secret(event).and_then(|it| framing.set_secret(it)) {
                    out.extend_from_slice(&echo);
                }
                match event {
                    Event::AskName => prepare_terminal(framing, codec.language, out),
                    Event::Account(AccountEvent::Welcome { language, .. }) => {
                        prepare_terminal(framing, language.unwrap_or(codec.language), out);
                    }
                    _ => {}
                }
                let start = out.len();
                codec.encode(event, out);
                if let (
                    Event::Chat(ChatEvent::Talk { .. } | ChatEvent::Announcement(_))
                    | Event::Class(ClassEvent::Notice(_)),
                    (columns @ 1.., _),
                ) = (event, framing.window())
                {
                    text::wrap_notices(out, start, columns);
                }
            }
            Session::JsonLines(_, codec) => {
                json_line(out, |out| json::encode(event, codec, open, out))
            }
            Session::Dice(codec) => codec.encode(event, out),
            Session::WebSocket(_, codec) => {
                websocket::write_text(out, |out| json::encode(event, codec, open, out));
                if let Event::Goodbye(farewell) = event {
                    let code = if farewell == Farewell::Shutdown {
                        CLOSE_GOING_AWAY
                    } else {
                        CLOSE_NORMAL
                    };
                    let reason = reasons::farewell(farewell).display(codec.language, " ");
                    websocket::write_close(out, code, &reason.to_string());
                }
            }
            Session::Http => {}
        }
    }
}

/// Offers binary mode, since a player whose language needs more than ASCII will type it too.
#[cold]
fn prepare_terminal(framing: &mut telnet::Decoder, language: Language, out: &mut Vec<u8>) {
    if language != Language::English {
        framing.offer_binary(out);
    }
}

/// Decodes the first line byte by byte, since its length limit and its editing keys depend on
/// whether it starts like JSON.
#[cold]
fn decode_first_line(
    framing: &mut telnet::Decoder,
    input: &mut &[u8],
    partial: &mut Vec<u8>,
) -> Option<telnet::Item> {
    loop {
        framing.set_json(partial.trim_ascii_start().starts_with(b"{"));
        let mut byte = input.get(..1)?;
        let item = framing.decode(&mut byte, partial);
        *input = &input[1 - byte.len()..];
        if item.is_some() {
            return item;
        }
    }
}

/// Whether input after `event` must be hidden. `None` means that the event changes nothing.
fn asks_for_secret(event: Event<'_>) -> Option<bool> {
    match event {
        Event::Account(AccountEvent::AskPassword(_)) | Event::Account(AccountEvent::AskLogin) => {
            Some(true)
        }
        Event::NotSaved {
            what: Unsaved::Game | Unsaved::Preferences | Unsaved::Progress, ..
        } => None,
        Event::Account(AccountEvent::Welcome { .. })
        | Event::Refused(_)
        | Event::Goodbye(_)
        | Event::Account(AccountEvent::Registered)
        | Event::Account(AccountEvent::PasswordChanged)
        | Event::Account(AccountEvent::Unregistered)
        | Event::NotSaved { .. } => Some(false),
        _ => None,
    }
}

/// Ends whatever `write` writes with a line end.
fn json_line<T>(out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
    let before = out.len();
    let result = write(out);
    if out.len() > before {
        out.extend_from_slice(b"\r\n");
    }
    result
}

fn decode_json<'a>(
    line: Line<'a>,
    viewer: Viewer,
    codec: &mut json::Codec,
    out: &mut Vec<u8>,
) -> Decoded<'a> {
    match json::decode(line, viewer, codec, out) {
        None => Decoded::Answered,
        Some((command, None)) => Decoded::Command(command),
        Some((command, Some(request))) => Decoded::WithId(command, request),
    }
}

fn decode_frame<'a>(
    framing: &mut websocket::Decoder,
    codec: &mut json::Codec,
    input: &mut &[u8],
    partial: &'a mut Vec<u8>,
    viewer: Viewer,
    out: &mut Vec<u8>,
) -> Decoded<'a> {
    match framing.decode(input, partial) {
        None | Some(Ok(websocket::Item::Pong)) => Decoded::Unfinished,
        Some(Ok(websocket::Item::Ping(payload))) => {
            websocket::write_pong(out, &payload);
            Decoded::Unfinished
        }
        Some(Ok(websocket::Item::Text)) => {
            let text = str::from_utf8(partial).or(Err(LineError::NotUtf8));
            let mut decoded = Decoded::Answered;
            websocket::write_text(out, |out| decoded = decode_json(text, viewer, codec, out));
            decoded
        }
        Some(Ok(websocket::Item::Close(code))) => {
            websocket::write_close(out, code.unwrap_or(CLOSE_NORMAL), "");
            if code.is_none_or(|it| it <= CLOSE_GOING_AWAY) {
                Decoded::OrderlyClose
            } else {
                Decoded::Close
            }
        }
        Some(Err(error)) => {
            websocket::write_close(
                out,
                error.close_code(),
                &reasons::frame_error(error).display(codec.language, " ").to_string(),
            );
            Decoded::Close
        }
    }
}
