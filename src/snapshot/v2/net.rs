//! Connections, each with what is half read or half written.

use super::values::{Address, Client, Counts, Descriptor, Millis, OrderId, PortId, records};
use serde::{Deserialize, Serialize};

records!(
    Net = "net",
    Connection = "net.connection",
    Counters = "net.counters",
    NextPings = "net.pings"
);

#[derive(Serialize, Deserialize)]
pub struct Net {
    /// Who has input, in the order of their turns.
    pub turns: Vec<Client>,
    pub last_order: OrderId,
}

/// When idle WebSockets are next looked for.
#[derive(Serialize, Deserialize)]
pub struct NextPings(pub Millis);

#[derive(Serialize, Deserialize)]
#[serde(rename = "net::Counters")]
pub struct Counters {
    pub counts: Counts,
    /// How many passes took up to so many microseconds, and longer than the bound before.
    pub passes: Vec<(u64, u64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Connection {
    pub client: Client,
    pub socket: Descriptor,
    pub address: Address,
    pub session: Session,
    pub phase: Phase,
    pub input: Input,
    /// Its input waits until the hall has answered it.
    pub is_deferred: bool,
    /// It counts towards the limits on connections.
    pub is_counted: bool,
    pub may_linger: bool,
    /// The end of an HTTP request, of a stall, or of lingering.
    pub deadline: Option<Millis>,
    /// The beginning of a message.
    #[serde(with = "serde_bytes")]
    pub partial: Vec<u8>,
    /// Read, but not yet decoded.
    #[serde(with = "serde_bytes")]
    pub held: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub unsent: Vec<u8>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Phase {
    Open,
    Closing,
    Lingering,
}

/// What a read would find.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Input {
    Drained,
    Ready,
    ReadyUntilBlocked,
    Ended,
}

#[derive(Serialize, Deserialize)]
pub enum Session {
    Text { framing: Telnet, text: Text, may_be_json: bool },
    JsonLines(Telnet, Json),
    Racer(Option<LanguageTag>),
    Http,
    WebSocket(WebSocket, Json),
}

/// Such as `de`. Empty for the first language.
pub type LanguageTag = String;

#[derive(Default, Serialize, Deserialize)]
pub struct Json {
    pub language: LanguageTag,
    pub has_own_default: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Telnet {
    pub command: TelnetCommand,
    pub line: LineState,
    pub unended_bytes: u16,
    pub unanswered_offers: u8,
    pub secret: bool,
    pub json: bool,
    /// The bits of `wire::telnet`'s flags.
    pub options: u16,
    /// Its columns, its rows, and how far the subnegotiation that tells them has come.
    pub window: (u8, u8, u8),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum TelnetCommand {
    None,
    Iac,
    Will,
    Do,
    Wont,
    Dont,
    Subnegotiation,
    SubnegotiationIac,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LineState {
    Plain,
    AfterCr,
    Dropping,
    Escape,
    ControlSequence,
    LastOfEscape,
    ControlString,
}

#[derive(Serialize, Deserialize)]
pub struct WebSocket {
    /// The present frame's header, as far as it has come.
    pub header: Vec<u8>,
    /// How much of the frame's payload is at the end of `partial`.
    pub payload_bytes: u16,
    pub in_message: bool,
}

/// All that the words of a telnet connection depend on.
#[derive(Serialize, Deserialize)]
pub struct Text {
    pub port: PortId,
    pub style: Style,
    pub language: LanguageTag,
    /// 0 if there is no web page to point to.
    pub web_port: u16,
    pub stage: Stage,
    pub asked: Asked,
    pub warned_of_telnet: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Style {
    Classic,
    Color,
    Plain,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "net::Stage")]
pub enum Stage {
    Ungreeted,
    AwaitingStart,
    Started,
    Returning,
}

/// The latest command, where the wording of its reply depends on it. A verb goes as it is typed.
#[derive(Serialize, Deserialize)]
pub enum Asked {
    Other,
    Invitation,
    NameOrUnknown { nearest_verb: Option<String> },
    NameOrBadArguments { verb: String },
    ReplayPage(u8),
}
