//! One connection, to any port, as a sequence of messages.

use super::server::Server;
use super::timestamps;
use rustix::net::{RecvFlags, sockopt};
use rustls::ClientConnection;
use serde_json::{Value, json};
use std::io::{BufRead, Read, Write};
use std::net::TcpStream;
use std::ops::Range;
use std::time::{Duration, SystemTime};

/// No reply may take longer than this.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const NAME_PROMPT: &str = "Please enter your name:";
pub const WELCOMED: &str = "Say 'wait for game' to wait for game";
/// Loopback is spared some limits, so with this header a client seems to come from a school's address.
pub const PROXIED: &str = "X-Forwarded-For: 192.0.2.1\r\n";
/// The number of clients that join at once. Any listen backlog can hold them.
pub const BATCH: usize = 100;
const PING: [u8; 2] = [0x89, 0];
const PONG: [u8; 6] = [0x8a, 0x80, 0, 0, 0, 0];

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    Lines,
    WebSocket,
}

pub struct Client {
    pub socket: TcpStream,
    framing: Framing,
    tls: Option<Box<ClientConnection>>,
    unread: Vec<u8>,
    /// The kernel received the latest bytes at this time. Only a `timed` client has it.
    arrived: Option<SystemTime>,
}

impl Client {
    pub fn connect(server: &Server, listener: &str) -> Client {
        let socket = TcpStream::connect(server.address(listener)).expect("cannot connect");
        socket.set_nodelay(true).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        // Closing by a reset leaves no TIME_WAIT behind to slow the next round's connects.
        sockopt::set_socket_linger(&socket, Some(Duration::ZERO)).unwrap();
        Client { socket, framing: Framing::Lines, tls: None, unread: Vec::new(), arrived: None }
    }

    /// Has the kernel note when input arrives. It starts to do so within a few milliseconds.
    pub fn timed(self) -> Client {
        timestamps::enable(&self.socket);
        self
    }

    /// Returns the time from `sent` until the kernel had the latest bytes that were read.
    pub fn arrived_after(&self, sent: SystemTime) -> Duration {
        let arrived = self.arrived.expect("the input has no timestamp");
        arrived.duration_since(sent).expect("the wall clock was set back")
    }

    /// Brings a telnet player into the lobby.
    pub fn named(server: &Server, name: &str) -> Client {
        let mut client = Client::connect(server, "connect-four");
        client.exchange(name, WELCOMED);
        client
    }

    /// Brings telnet players into the lobby. They connect in the order of their numbers.
    pub fn crowd(server: &Server, numbers: Range<usize>) -> Vec<Client> {
        let mut crowd = Vec::new();
        for batch in numbers.collect::<Vec<_>>().chunks(BATCH) {
            let joined = crowd.len();
            for &number in batch {
                let mut client = Client::connect(server, "connect-four");
                client.send(&player_name(number));
                crowd.push(client);
            }
            crowd[joined..].iter_mut().for_each(|client| drop(client.until(WELCOMED)));
        }
        crowd
    }

    /// Brings a JSON client into the lobby, by the telnet port.
    pub fn bot(server: &Server, name: &str) -> Client {
        let mut client = Client::connect(server, "connect-four");
        client.until(NAME_PROMPT);
        client.ask(json!({"type": "hello", "name": name}), "welcome");
        client
    }

    /// Opens a WebSocket, and does not say `hello`.
    pub fn browser(server: &Server) -> Client {
        Client::browser_with(server, "")
    }

    /// Opens a WebSocket with further `headers`, each with its line end.
    pub fn browser_with(server: &Server, headers: &str) -> Client {
        Client::connect(server, "web").upgrade(headers)
    }

    /// Sends the first message of a TLS handshake to the web port. `upgrade` completes it.
    pub fn encrypting(server: &Server, mut tls: ClientConnection) -> Client {
        let mut client = Client::connect(server, "web");
        tls.write_tls(&mut client.socket).expect("cannot send");
        Client { tls: Some(tls.into()), ..client }
    }

    pub fn upgrade(mut self, headers: &str) -> Client {
        self.write(upgrade_request(headers).as_bytes()).expect("cannot send");
        self.until("HTTP/1.1 101");
        while self.message() != "\r\n" {}
        Client { framing: Framing::WebSocket, ..self }
    }

    fn write(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        match &mut self.tls {
            Some(tls) => rustls::Stream::new(&mut **tls, &mut self.socket).write_all(bytes),
            None => self.socket.write_all(bytes),
        }
    }

    /// Connects to the floor for JSON clients, which greets with a line and knows no HTTP.
    pub fn of_floor(floor: &Server, is_browser: bool) -> Client {
        let mut client = Client::connect(floor, "connect-four");
        client.until(NAME_PROMPT);
        Client { framing: if is_browser { Framing::WebSocket } else { Framing::Lines }, ..client }
    }

    /// Returns the bytes in which the server has sent `message`.
    pub fn as_sent(&self, message: &str) -> Vec<u8> {
        let [high, low] = u16::try_from(message.len()).unwrap().to_be_bytes();
        let header: &[u8] = match (self.framing, message.len()) {
            (Framing::Lines, _) => &[],
            (Framing::WebSocket, ..126) => &[0x81, low],
            (Framing::WebSocket, _) => &[0x81, 126, high, low],
        };
        [header, message.as_bytes()].concat()
    }

    pub fn send(&mut self, text: &str) {
        self.try_send(text).unwrap_or_else(|why| panic!("{why}"));
    }

    pub fn try_send(&mut self, text: &str) -> Result<(), String> {
        let bytes = match self.framing {
            Framing::Lines => [text.as_bytes(), b"\r\n"].concat(),
            Framing::WebSocket => masked_frame(text),
        };
        self.write(&bytes).map_err(|error| format!("cannot send: {error}"))
    }

    /// Waits for the next message. A line comes with its ending.
    pub fn message(&mut self) -> String {
        self.next_message().unwrap_or_else(|why| panic!("{why}"))
    }

    /// Returns all messages up to and including the first that contains `text`.
    pub fn until(&mut self, text: &str) -> String {
        let mut heard = String::new();
        loop {
            let message = self.next_message();
            let message = message.unwrap_or_else(|why| panic!("{why}: no {text:?} in {heard:?}"));
            heard += &message;
            if message.contains(text) {
                return heard;
            }
        }
    }

    /// Presses keys, and reads until one of the `texts` is drawn: a full screen sends no lines.
    pub fn press(&mut self, keys: &[u8], texts: &[&str]) {
        self.socket.write_all(keys).expect("cannot send");
        let (mut drawn, mut buffer) = (Vec::new(), [0; 4096]);
        while !texts.iter().any(|text| String::from_utf8_lossy(&drawn).contains(text)) {
            let count = self.socket.read(&mut buffer).expect("cannot read");
            assert!(count > 0, "the server has hung up before {texts:?}");
            drawn.extend(&buffer[..count]);
        }
    }

    /// Sends a line, and waits for one that contains `text`.
    pub fn exchange(&mut self, line: &str, text: &str) {
        self.send(line);
        self.until(text);
    }

    /// Waits for the next JSON object, which must be no error.
    pub fn object(&mut self) -> Value {
        parse(&self.message())
    }

    pub fn until_type(&mut self, kind: &str) -> Value {
        loop {
            let object =
                parse(&self.next_message().unwrap_or_else(|why| panic!("{why}: no {kind:?}")));
            if object["type"] == kind {
                return object;
            }
        }
    }

    /// Sends a JSON request, and waits for an object of type `kind`.
    pub fn ask(&mut self, request: Value, kind: &str) -> Value {
        self.send(&request.to_string());
        self.until_type(kind)
    }

    /// Hands over the messages that have arrived, without waiting. Returns their bytes.
    pub fn poll(&mut self, mut on_message: impl FnMut(&[u8])) -> usize {
        while self.fill(RecvFlags::DONTWAIT).unwrap_or_else(|why| panic!("{why}")) {}
        let mut taken = 0;
        while let Some(message) = self.framing.find(&self.unread[taken..]) {
            on_message(&self.unread[taken..][message.clone()]);
            taken += message.end;
        }
        self.unread.drain(..taken);
        taken
    }

    pub fn next_message(&mut self) -> Result<String, String> {
        loop {
            // The server closes a WebSocket that stays silent.
            while self.framing == Framing::WebSocket && self.unread.starts_with(&PING) {
                self.unread.drain(..PING.len());
                self.write(&PONG).map_err(|error| format!("cannot send: {error}"))?;
            }
            if let Some(message) = self.framing.find(&self.unread) {
                let text = String::from_utf8_lossy(&self.unread[message.clone()]).into_owned();
                self.unread.drain(..message.end);
                return Ok(text);
            }
            self.fill(RecvFlags::empty())?;
        }
    }

    /// Reads once, and tells whether more may be waiting.
    fn fill(&mut self, flags: RecvFlags) -> Result<bool, String> {
        if let Some(tls) = &mut self.tls {
            let mut stream = rustls::Stream::new(&mut **tls, &mut self.socket);
            let plain =
                stream.fill_buf().map_err(|error| format!("the connection failed: {error}"))?;
            let count = plain.len();
            self.unread.extend_from_slice(plain);
            stream.consume(count);
            return (count > 0).then_some(false).ok_or("the server closed the connection".into());
        }
        let mut buffer = [std::mem::MaybeUninit::uninit(); 16 * 1024];
        let room = buffer.len();
        match timestamps::receive(&self.socket, &mut buffer, flags) {
            Ok(([], _)) => Err("the server closed the connection".into()),
            Ok((bytes, arrived)) => {
                self.unread.extend_from_slice(bytes);
                self.arrived = arrived;
                Ok(bytes.len() == room)
            }
            Err(rustix::io::Errno::INTR) => Ok(true),
            Err(rustix::io::Errno::AGAIN) if flags == RecvFlags::DONTWAIT => Ok(false),
            Err(rustix::io::Errno::AGAIN) => Err("the server is silent".into()),
            Err(error) => Err(format!("the connection failed: {error}")),
        }
    }
}

impl Framing {
    /// Finds the first whole message.
    fn find(self, bytes: &[u8]) -> Option<Range<usize>> {
        let (start, length) = match (self, bytes) {
            (Framing::Lines, _) => (0, line_length(bytes)?),
            // A client that is polled sends enough, and need not answer pings.
            (Framing::WebSocket, [0x89, 0, rest @ ..]) => {
                return self.find(rest).map(|found| found.start + 2..found.end + 2);
            }
            (Framing::WebSocket, &[_, length @ ..126, ..]) => (2, length.into()),
            (Framing::WebSocket, &[_, 126, high, low, ..]) => {
                (4, u16::from_be_bytes([high, low]).into())
            }
            _ => return None,
        };
        (bytes.len() >= start + length).then_some(start..start + length)
    }
}

/// Uses the standard library's quick search, so that long lines do not slow the client down.
fn line_length(bytes: &[u8]) -> Option<usize> {
    let length = { bytes }.skip_until(b'\n').ok()?;
    bytes[..length].ends_with(b"\n").then_some(length)
}

pub fn parse(message: &str) -> Value {
    let object: Value = serde_json::from_str(message).unwrap_or_else(|_| panic!("{message:?}"));
    assert!(object["type"] != "error" && object["type"] != "not_saved", "{message}");
    object
}

pub fn upgrade_request(headers: &str) -> String {
    format!(
        "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{headers}\r\n"
    )
}

pub fn masked_frame(text: &str) -> Vec<u8> {
    let [high, low] = u16::try_from(text.len()).unwrap().to_be_bytes();
    let length: &[u8] = if text.len() < 126 { &[0x80 | low] } else { &[0x80 | 126, high, low] };
    // A mask of zeros leaves the text as it is.
    [&[0x81], length, &[0; 4], text.as_bytes()].concat()
}

pub fn player_name(number: usize) -> String {
    format!("p{number:05}")
}
