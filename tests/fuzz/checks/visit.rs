//! A few clients at a whole server that has no sockets.

use super::output;
use crate::dialect::Port;
use crate::dialect::operator::AdminCommand;
use crate::hall::Hall;
use crate::jobs::{AdminState, Job, Reply, Worker};
use crate::limits::{LINGER_TIME, LISTENERS_PER_PASS};
use crate::model::{AccountId, Address, ClientId, Instant, Moment, NameKey};
use crate::net::{Net, Readiness, Settings, Socket};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::rc::Rc;
use std::time::Duration;

/// The one name that is registered from the start. It is an organizer's.
pub const ACCOUNT: &str = "Eve";
pub const TOURNAMENT: &str = "cup";

const UPGRADE: &[u8] = b"GET /ws HTTP/1.1\r\nHost: parlor\r\nUpgrade: websocket\r\n\
    Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\
    Sec-WebSocket-Version: 13\r\n\r\n";

#[derive(Clone, Copy, PartialEq)]
pub enum Client {
    ConnectFour,
    TicTacToe,
    Racer,
    JsonLines,
    Browser,
    /// It starts with a name, and with the full screen open.
    Screen,
}

#[derive(Default)]
struct Pipe {
    input: VecDeque<u8>,
    has_ended: bool,
    output: Vec<u8>,
}

#[derive(Clone, Default)]
struct Line(Rc<RefCell<Pipe>>);

impl Read for Line {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut pipe = self.0.borrow_mut();
        if pipe.input.is_empty() && !pipe.has_ended {
            return Err(ErrorKind::WouldBlock.into());
        }
        pipe.input.make_contiguous();
        pipe.input.read(buffer)
    }
}

impl Write for Line {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Socket for Line {
    fn stop_writing(&mut self) {}
}

pub struct Visit {
    net: Net<Line>,
    now: Moment,
    clients: Vec<(Client, Line)>,
}

impl Visit {
    pub fn new(clients: &[Client]) -> Visit {
        // With more, talk is spread over passes, and so its order depends on the reads.
        assert!(clients.len() <= LISTENERS_PER_PASS);
        let (settings, now) =
            (Settings::default(), Moment { instant: Instant::from_millis(1), unix_seconds: 1 });
        let account = NameKey::of(ACCOUNT);
        let mut hall = Hall::new(settings.rules, [0; 16], vec![account], &[]);
        let organizers = vec![(AccountId::MIN, account)];
        hall.load(AdminState { organizers, ..AdminState::default() }, now).unwrap();
        let mut visit = Visit { net: Net::new(hall, now), now, clients: Vec::new() };
        visit.net.configure(settings);
        let order = format!("tournament create {TOURNAMENT} --format round-robin --starts-in 30s");
        visit.net.order(now, &AdminCommand::Words(order.split(' ').map(String::from).collect()));
        for (index, &client) in clients.iter().enumerate() {
            let screen = [format!("P{index}\nscreen\n").as_bytes(), b"\xff\xfd\x01"].concat();
            let (port, opening): (_, &[u8]) = match client {
                Client::ConnectFour => (Port::ConnectFour, b""),
                Client::TicTacToe => (Port::TicTacToe, b""),
                Client::Racer => (Port::Dice, b""),
                Client::JsonLines => (Port::ConnectFour, b"{\"type\":\"ping\"}\n"),
                Client::Browser => (Port::Web, UPGRADE),
                Client::Screen => (Port::ConnectFour, &screen),
            };
            let (line, address) = (Line::default(), IpAddr::V4(Ipv4Addr::LOCALHOST));
            visit.net.admit(now, line.clone(), port, Address::from(address), true);
            visit.clients.push((client, line));
            visit.send(index, opening);
        }
        visit
    }

    /// Returns the lines as this client would send them: a browser makes a frame of each.
    pub fn encode(&self, index: usize, lines: &[u8]) -> Vec<u8> {
        if self.clients[index].0 != Client::Browser {
            return lines.into();
        }
        let frame = |line: &[u8]| {
            [&[0x81, 0x80 | 126], &(line.len() as u16).to_be_bytes()[..], &[0; 4], line].concat()
        };
        lines.split_inclusive(|&byte| byte == b'\n').flat_map(frame).collect()
    }

    pub fn send(&mut self, index: usize, bytes: &[u8]) {
        let mut pipe = self.clients[index].1.0.borrow_mut();
        let exceptional = pipe.has_ended;
        pipe.input.extend(if exceptional { &[] } else { bytes });
        drop(pipe);
        self.net.note_ready(ClientId(index as u32), Readiness { readable: true, exceptional });
        self.wait(Duration::ZERO);
        // The pause of a flood would let the workers answer before its last lines are read.
        for _ in bytes {
            self.net.end_millisecond();
            if self.net.wake().is_due(self.now.instant) {
                self.net.pass(self.now);
            }
        }
    }

    pub fn hang_up(&mut self, index: usize) {
        self.clients[index].1.0.borrow_mut().has_ended = true;
        self.send(index, b"");
    }

    /// Lets time pass, and the server do all that is due.
    pub fn wait(&mut self, length: Duration) {
        self.now.instant += length;
        while self.net.wake().is_due(self.now.instant) {
            self.net.pass(self.now);
        }
    }

    /// Stands in for the workers until no job is left.
    pub fn answer_jobs(&mut self, mut answer: impl FnMut(&Job) -> Reply) {
        while let Some((id, reply)) = Worker::ALL.into_iter().find_map(|worker| {
            self.net.hall.jobs_mut().next_for(worker).map(|(id, job)| (id, answer(job)))
        }) {
            self.net.reply(self.now, id, reply);
            self.wait(Duration::ZERO);
        }
    }

    /// Stops the server, checks the form of all that it has written, and gives that by client.
    pub fn end(mut self) -> Vec<Vec<String>> {
        self.net.close(self.now);
        self.wait(LINGER_TIME);
        assert_eq!(self.net.socket_count(), 0);
        self.clients.iter().map(|(client, line)| read(*client, &line.0.borrow().output)).collect()
    }
}

fn read(client: Client, bytes: &[u8]) -> Vec<String> {
    if bytes.windows(8).any(|it| it == b"\x1b[?1049h") {
        output::assert_screen(bytes);
        // Its frames depend on the passes.
        return Vec::new();
    }
    let messages = match client {
        Client::ConnectFour => return output::text_lines(bytes),
        Client::TicTacToe => {
            let lines = output::text_lines(bytes);
            output::assert_marked(&lines);
            return lines;
        }
        Client::Screen => panic!("the screen has not opened"),
        Client::Racer => return output::dice_frames(bytes),
        Client::JsonLines => output::text_lines(bytes).split_off(1),
        Client::Browser => output::websocket_texts(output::http_response(bytes).1),
    };
    // How often the live lobby is sent depends on the passes.
    messages.into_iter().filter(|text| output::json_message(text)["type"] != "lobby").collect()
}
