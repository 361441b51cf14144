use super::PATIENCE;
use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};

/// A raw TCP client. What it has read stays in a buffer until an `expect` passes over it.
pub struct Client {
    pub socket: TcpStream,
    /// Set by `Server::join`.
    pub name: String,
    unread: Vec<u8>,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Client {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.set_write_timeout(Some(PATIENCE)).unwrap();
        socket.set_nodelay(true).unwrap();
        Client { socket, name: String::new(), unread: Vec::new() }
    }

    #[track_caller]
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.socket.write_all(bytes).unwrap();
    }

    #[track_caller]
    pub fn send(&mut self, line: &str) {
        self.send_bytes(format!("{line}\r\n").as_bytes());
    }

    /// Gives all up to and including `wanted`.
    #[track_caller]
    pub fn expect_bytes(&mut self, wanted: &[u8]) -> Vec<u8> {
        loop {
            if let Some(at) = self.unread.windows(wanted.len()).position(|it| it == wanted) {
                return self.unread.drain(..at + wanted.len()).collect();
            }
            if let Err(why) = self.fill() {
                let (wanted, got) = (wanted.escape_ascii(), String::from_utf8_lossy(&self.unread));
                panic!("{} waited for \"{wanted}\" and got {why} after:\n{got}", self.name);
            }
        }
    }

    /// Gives all up to the end of the line that holds `wanted`.
    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> String {
        let mut seen = self.expect_bytes(wanted.as_bytes());
        if !seen.ends_with(b"\n") {
            seen.extend(self.expect_bytes(b"\n"));
        }
        String::from_utf8_lossy(&seen).into_owned()
    }

    /// `send`, then `expect`.
    #[track_caller]
    pub fn ask(&mut self, line: &str, wanted: &str) -> String {
        self.send(line);
        self.expect(wanted)
    }

    /// The next line, without its CR LF.
    #[track_caller]
    pub fn line(&mut self) -> String {
        let line = self.expect_bytes(b"\r\n");
        String::from_utf8_lossy(&line[..line.len() - 2]).into_owned()
    }

    #[track_caller]
    pub fn take(&mut self, count: usize) -> Vec<u8> {
        while self.unread.len() < count {
            if let Err(why) = self.fill() {
                panic!("waited for {count} bytes and got {why} after {:?}", self.unread);
            }
        }
        self.unread.drain(..count).collect()
    }

    /// All that comes before the server closes the connection.
    #[track_caller]
    pub fn rest(&mut self) -> String {
        let why = std::iter::repeat_with(|| self.fill()).find_map(Result::err).unwrap();
        let rest = String::from_utf8_lossy(&std::mem::take(&mut self.unread)).into_owned();
        assert_ne!(why, ErrorKind::WouldBlock, "{} is still connected after:\n{rest}", self.name);
        rest
    }

    /// Closes with a reset rather than a FIN.
    pub fn reset(self) {
        rustix::net::sockopt::set_socket_linger(&self.socket, Some(Default::default())).unwrap();
    }

    fn fill(&mut self) -> Result<(), ErrorKind> {
        let mut buffer = [0; 4096];
        match self.socket.read(&mut buffer).map_err(|error| error.kind()) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof),
            Ok(count) => self.unread.extend_from_slice(&buffer[..count]),
            Err(ErrorKind::Interrupted) => {}
            Err(kind) => return Err(kind),
        }
        Ok(())
    }
}
