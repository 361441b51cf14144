//! Connections.

use super::hall::Hall;
use super::values::{Agenda, counts, frozen};
use crate::snapshot::blocks::Writer;
use crate::snapshot::v2::net;
use crate::snapshot::variants::same_variants;
use std::collections::BTreeMap;
use std::io;

const PASS_BOUNDS_MICROS: [u64; 10] =
    [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, u64::MAX];

frozen! {
    pub struct Switchboard {
        hall: Hall,
        tally: LoopTally,
        lines: Lines,
        deadlines: Agenda,
        last_order: u64,
    }

    struct LoopTally {
        accepted: u64,
        turned_away: u64,
        dropped_as_slow: u64,
        reloads: u64,
        started_unix_seconds: u64,
        passes: [u64; 10],
        pass_nanos: u64,
    }

    struct Lines { connections: BTreeMap<u32, Connection>, turns: Vec<u32> }

    struct Connection {
        socket: i32,
        session: Session,
        address: u64,
        #[serde(default)]
        phase: Phase,
        #[serde(default)]
        input: Input,
        #[serde(default)]
        turn: Turn,
        is_counted: bool,
        may_linger: bool,
        backlog: Option<Backlog>,
    }

    #[derive(Default)]
    enum Phase { #[default] Open, Closing, Lingering }

    #[derive(Default)]
    enum Input { #[default] Drained, Ready, ReadyUntilBlocked, Ended }

    #[derive(Default, PartialEq)]
    enum Turn { #[default] NotDue, Queued, Deferred }

    #[derive(Default)]
    struct Backlog { partial: Vec<u8>, held: Vec<u8>, unsent: Vec<u8> }

    enum Session {
        Text {
            #[serde(default)]
            framing: Telnet,
            speaker: Speaker,
            #[serde(default)]
            may_be_json: bool,
        },
        JsonLines(Telnet),
        Racer(Racer),
        Http,
        WebSocket(WebSocket),
    }

    #[derive(Default)]
    struct Telnet {
        command: Command,
        text: Text,
        unended_bytes: u16,
        unanswered_offers: u8,
        secret: bool,
        long_lines: bool,
    }

    #[derive(Default)]
    enum Command { #[default] None, Iac, Will, Do, WontOrDont, Subnegotiation, SubnegotiationIac }

    #[derive(Default)]
    enum Text {
        #[default]
        Plain, AfterCr, Dropping, Escape, ControlSequence, LastOfEscape, ControlString,
    }

    struct Racer { english: bool }

    struct WebSocket { header: [u8; 14], header_bytes: u8, payload_bytes: u16, in_message: bool }

    struct Speaker {
        port: Port,
        style: Style,
        web_port: u16,
        #[serde(default)]
        stage: Stage,
        #[serde(default)]
        asked: Asked,
        #[serde(default)]
        warned_of_telnet: bool,
    }

    enum Port { ConnectFour, TicTacToe }

    enum Style { Classic, Color }

    #[derive(Default)]
    enum Stage { Ungreeted, AwaitingStart, #[default] Started, Returning }

    #[derive(Default)]
    enum Asked { #[default] Other, Invitation, BareName(Doubt), ReplayPage(u8) }

    /// Each holds the name of a verb's variant, such as `ShowPlayers`.
    enum Doubt { Unknown { nearest: String }, BadArguments(String) }
}

impl Switchboard {
    pub fn convert(self, out: &mut Writer<'_>) -> io::Result<()> {
        let Switchboard { hall, tally, lines, deadlines, last_order } = self;
        let Lines { connections, mut turns } = lines;
        turns.retain(|client| connections.get(client).is_some_and(|it| it.turn == Turn::Queued));
        out.add(net::Net { turns, last_order });
        out.add(net::Counters::from(tally));
        if connections.values().any(|it| matches!(it.session, Session::WebSocket(_))) {
            out.add(net::NextPings(0));
        }
        let deadlines = deadlines.by_slot();
        for (client, connection) in connections {
            let Backlog { partial, held, unsent } = connection.backlog.unwrap_or_default();
            out.add(net::Connection {
                client,
                socket: connection.socket,
                address: connection.address.into(),
                session: connection.session.into(),
                phase: connection.phase.into(),
                input: connection.input.into(),
                is_deferred: connection.turn == Turn::Deferred,
                is_counted: connection.is_counted,
                may_linger: connection.may_linger,
                deadline: deadlines.get(&client).copied(),
                partial,
                held,
                unsent,
            });
        }
        hall.convert(out)
    }
}

impl From<LoopTally> for net::Counters {
    fn from(tally: LoopTally) -> net::Counters {
        let counts = counts([
            ("accepted", tally.accepted),
            ("turned_away", tally.turned_away),
            ("dropped_as_slow", tally.dropped_as_slow),
            ("reloads", tally.reloads),
            ("started_unix_seconds", tally.started_unix_seconds),
            ("pass_nanos", tally.pass_nanos),
        ]);
        net::Counters { counts, passes: PASS_BOUNDS_MICROS.into_iter().zip(tally.passes).collect() }
    }
}

same_variants!(Phase => net::Phase: Open, Closing, Lingering);
same_variants!(Input => net::Input: Drained, Ready, ReadyUntilBlocked, Ended);
same_variants!(Style => net::Style: Classic, Color);
same_variants!(Stage => net::Stage: Ungreeted, AwaitingStart, Started, Returning);
same_variants!(Text => net::LineState:
    Plain, AfterCr, Dropping, Escape, ControlSequence, LastOfEscape, ControlString);

impl From<Session> for net::Session {
    fn from(session: Session) -> net::Session {
        match session {
            Session::Text { framing, speaker, may_be_json } => {
                net::Session::Text { framing: framing.into(), text: speaker.into(), may_be_json }
            }
            Session::JsonLines(framing) => {
                net::Session::JsonLines(framing.into(), Default::default())
            }
            Session::Racer(Racer { english }) => net::Session::Racer(english.then(|| "en".into())),
            Session::Http => net::Session::Http,
            Session::WebSocket(WebSocket { header, header_bytes, payload_bytes, in_message }) => {
                let header = header.into_iter().take(header_bytes.into()).collect();
                let framing = net::WebSocket { header, payload_bytes, in_message };
                net::Session::WebSocket(framing, Default::default())
            }
        }
    }
}

impl From<Command> for net::TelnetCommand {
    fn from(command: Command) -> net::TelnetCommand {
        match command {
            Command::None => Self::None,
            Command::Iac => Self::Iac,
            Command::Will => Self::Will,
            Command::Do => Self::Do,
            // No option is on, so neither gets an answer.
            Command::WontOrDont => Self::Wont,
            Command::Subnegotiation => Self::Subnegotiation,
            Command::SubnegotiationIac => Self::SubnegotiationIac,
        }
    }
}

impl From<Telnet> for net::Telnet {
    fn from(telnet: Telnet) -> net::Telnet {
        net::Telnet {
            command: telnet.command.into(),
            line: telnet.text.into(),
            unended_bytes: telnet.unended_bytes,
            unanswered_offers: telnet.unanswered_offers,
            secret: telnet.secret,
            json: telnet.long_lines,
            options: 0,
            window: (0, 0, 0),
        }
    }
}

impl From<Speaker> for net::Text {
    fn from(speaker: Speaker) -> net::Text {
        let port = match speaker.port {
            Port::ConnectFour => "connect-four",
            Port::TicTacToe => "tic-tac-toe",
        };
        let asked = match speaker.asked {
            Asked::Other => net::Asked::Other,
            Asked::Invitation => net::Asked::Invitation,
            Asked::BareName(Doubt::Unknown { nearest }) => {
                net::Asked::NameOrUnknown { nearest_verb: Some(as_typed(&nearest)) }
            }
            Asked::BareName(Doubt::BadArguments(verb)) => {
                net::Asked::NameOrBadArguments { verb: as_typed(&verb) }
            }
            Asked::ReplayPage(page) => net::Asked::ReplayPage(page),
        };
        net::Text {
            port: port.into(),
            style: speaker.style.into(),
            language: Default::default(),
            web_port: speaker.web_port,
            stage: speaker.stage.into(),
            asked,
            warned_of_telnet: speaker.warned_of_telnet,
        }
    }
}

fn as_typed(verb: &str) -> String {
    match verb {
        "PlayComputer" => "play computer".into(),
        "Wait" => "wait for game".into(),
        "Invite" => "start game".into(),
        "ShowPlayers" => "show players".into(),
        "ShowGames" => "show games".into(),
        one_word => one_word.to_lowercase(),
    }
}
