//! One connection's side of the talk: its framing and its dialect, joined.

use super::{LineFault, Style, http, json, racer, reasons, text};
use crate::games::GameKind;
use crate::hall::{Command, Event, Farewell, Manner, Unsaved, Viewer};
use crate::wire::http::{Request, read_head};
use crate::wire::{telnet, websocket};
use std::net::IpAddr;

const CLOSE_NORMAL: u16 = 1000;
const CLOSE_GOING_AWAY: u16 = 1001;

/// A port, by what is spoken on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    ConnectFour,
    TicTacToe,
    Dice,
    Web,
}

impl Entrance {
    pub const ALL: [Entrance; 4] =
        [Entrance::ConnectFour, Entrance::TicTacToe, Entrance::Dice, Entrance::Web];

    /// In the `listening` lines and in systemd's socket units.
    pub fn name(self) -> &'static str {
        match self {
            Entrance::ConnectFour => "connect-four",
            Entrance::TicTacToe => "tic-tac-toe",
            Entrance::Dice => "dice",
            Entrance::Web => "web",
        }
    }

    /// `None` where a connection is no player until it becomes a WebSocket.
    pub fn manner(self) -> Option<Manner> {
        match self {
            Entrance::ConnectFour => Some(Manner::Plain),
            Entrance::TicTacToe => Some(Manner::AlwaysWaiting(GameKind::TicTacToe)),
            Entrance::Dice => Some(Manner::Racer),
            Entrance::Web => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Session {
    Text {
        framing: telnet::Decoder,
        speaker: text::Speaker,
        /// The first line is still to come, and a `{` would make this `JsonLines`.
        may_be_json: bool,
    },
    JsonLines(telnet::Decoder),
    Racer(racer::Speaker),
    Http,
    WebSocket(websocket::Decoder),
}

/// What came of a step of input. After all but `Unfinished`, the caller clears `partial`.
#[derive(Debug)]
pub enum Heard<'a> {
    Unfinished,
    /// A whole message, which the dialect has answered by itself.
    Answered,
    Command(Command<'a>),
    Dismiss(Farewell),
    /// The connection has served its purpose or broken its protocol, and has been told.
    HangUp,
    Upgraded {
        forwarded_for: Option<IpAddr>,
    },
    Metrics {
        head_only: bool,
    },
    Health {
        head_only: bool,
    },
}

impl Session {
    pub fn new(entrance: Entrance, style: Style, web_port: Option<u16>) -> Session {
        let port = match entrance {
            Entrance::ConnectFour => text::Port::ConnectFour,
            Entrance::TicTacToe => text::Port::TicTacToe,
            Entrance::Dice => return Session::Racer(racer::Speaker::default()),
            Entrance::Web => return Session::Http,
        };
        Session::Text {
            framing: telnet::Decoder::default(),
            speaker: text::Speaker::new(port, style, web_port),
            may_be_json: entrance == Entrance::ConnectFour,
        }
    }

    /// Takes at most one message off `input`. `partial` holds its beginning between calls.
    #[inline]
    pub fn hear<'a>(
        &mut self,
        input: &mut &[u8],
        partial: &'a mut Vec<u8>,
        viewer: Viewer,
        out: &mut Vec<u8>,
    ) -> Heard<'a> {
        let item = match self {
            Session::Text { framing, may_be_json: true, .. } => {
                decode_first_line(framing, input, partial)
            }
            Session::Text { framing, .. } | Session::JsonLines(framing) => {
                framing.decode(input, partial)
            }
            Session::Racer(speaker) => {
                let command = speaker.hear(input, partial, viewer, out);
                return command.map_or(Heard::Unfinished, Heard::Command);
            }
            Session::Http => return self.hear_request(input, partial, out),
            Session::WebSocket(framing) => return hear_frame(framing, input, partial, viewer, out),
        };
        let line = match item {
            None => return Heard::Unfinished,
            Some(telnet::Item::Reply(bytes)) => {
                out.extend_from_slice(&bytes);
                return Heard::Unfinished;
            }
            Some(telnet::Item::Eof) => return Heard::Command(Command::Leave),
            Some(telnet::Item::Endless) => return Heard::Dismiss(Farewell::EndlessLine),
            Some(telnet::Item::TooLong) => Err(LineFault::TooLong),
            Some(telnet::Item::Line) => str::from_utf8(partial).or(Err(LineFault::NotUtf8)),
        };
        self.hear_line(line, viewer, out).map_or(Heard::Answered, Heard::Command)
    }

    #[inline]
    fn hear_line<'a>(
        &mut self,
        line: Result<&'a str, LineFault>,
        viewer: Viewer,
        out: &mut Vec<u8>,
    ) -> Option<Command<'a>> {
        if let Session::Text { framing, speaker, may_be_json } = self {
            let is_json = std::mem::take(may_be_json) && framing.long_lines;
            if !is_json {
                return speaker.hear(line, viewer, out);
            }
            *self = Session::JsonLines(*framing);
        }
        json_line(out, |out| json::hear(line, viewer, out))
    }

    #[cold]
    fn hear_request(
        &mut self,
        input: &mut &[u8],
        partial: &mut Vec<u8>,
        out: &mut Vec<u8>,
    ) -> Heard<'static> {
        let Some(head) = read_head(input, partial) else { return Heard::Unfinished };
        let request = match head.and_then(|()| Request::parse(partial)) {
            Ok(request) => request,
            Err(error) => {
                http::refuse(error, out);
                return Heard::HangUp;
            }
        };
        match http::route(&request, out) {
            http::Routed::Answered => Heard::HangUp,
            http::Routed::Metrics { head_only } => Heard::Metrics { head_only },
            http::Routed::Health { head_only } => Heard::Health { head_only },
            http::Routed::Upgraded => {
                *self = Session::WebSocket(websocket::Decoder::default());
                Heard::Upgraded { forwarded_for: request.forwarded_for() }
            }
        }
    }

    /// The client has sent all that it will. This is the line end that it still owes, if any.
    pub fn last_input(&mut self, partial: &mut Vec<u8>) -> Option<&'static [u8]> {
        let (Session::Text { framing, .. } | Session::JsonLines(framing)) = self else {
            return None;
        };
        framing.finish(partial).then_some(b"\n")
    }

    #[inline]
    pub fn say(&mut self, event: &Event<'_>, out: &mut Vec<u8>) {
        match self {
            Session::Text { framing, speaker, .. } => {
                if let Some(echo) = asks_for_secret(event).and_then(|it| framing.set_secret(it)) {
                    out.extend_from_slice(&echo);
                }
                speaker.say(event, out);
            }
            Session::JsonLines(_) => json_line(out, |out| json::say(event, out)),
            Session::Racer(speaker) => speaker.say(event, out),
            Session::WebSocket(_) => {
                websocket::write_text(out, |out| json::say(event, out));
                if let Event::Goodbye(farewell) = *event {
                    let code = if farewell == Farewell::Shutdown {
                        CLOSE_GOING_AWAY
                    } else {
                        CLOSE_NORMAL
                    };
                    websocket::write_close(out, code, &reasons::farewell(farewell).to_string());
                }
            }
            Session::Http => {
                if let Event::Goodbye(farewell) = *event {
                    http::turn_away(farewell, out);
                }
            }
        }
    }
}

/// Byte by byte, as the line's limit depends on whether it starts like JSON.
#[cold]
fn decode_first_line(
    framing: &mut telnet::Decoder,
    input: &mut &[u8],
    partial: &mut Vec<u8>,
) -> Option<telnet::Item> {
    loop {
        framing.long_lines = partial.trim_ascii_start().starts_with(b"{");
        let mut byte = input.get(..1)?;
        let item = framing.decode(&mut byte, partial);
        *input = &input[1 - byte.len()..];
        if item.is_some() {
            return item;
        }
    }
}

/// Whether what is typed after `event` is hidden; `None` if it is as before.
fn asks_for_secret(event: &Event<'_>) -> Option<bool> {
    match event {
        Event::AskPassword(_) => Some(true),
        Event::NotSaved { what: Unsaved::Game, .. } => None,
        Event::Welcome { .. }
        | Event::Refused(_)
        | Event::Goodbye(_)
        | Event::Registered
        | Event::PasswordChanged
        | Event::Unregistered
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

fn hear_frame<'a>(
    framing: &mut websocket::Decoder,
    input: &mut &[u8],
    partial: &'a mut Vec<u8>,
    viewer: Viewer,
    out: &mut Vec<u8>,
) -> Heard<'a> {
    match framing.decode(input, partial) {
        None | Some(Ok(websocket::Item::Pong)) => Heard::Unfinished,
        Some(Ok(websocket::Item::Ping(payload))) => {
            websocket::write_pong(out, &payload);
            Heard::Unfinished
        }
        Some(Ok(websocket::Item::Text)) => {
            let (text, mut command) = (str::from_utf8(partial).or(Err(LineFault::NotUtf8)), None);
            websocket::write_text(out, |out| command = json::hear(text, viewer, out));
            command.map_or(Heard::Answered, Heard::Command)
        }
        Some(Ok(websocket::Item::Close(code))) => {
            websocket::write_close(out, code.unwrap_or(CLOSE_NORMAL), "");
            Heard::HangUp
        }
        Some(Err(fault)) => {
            websocket::write_close(out, fault.close_code(), fault.reason());
            Heard::HangUp
        }
    }
}
