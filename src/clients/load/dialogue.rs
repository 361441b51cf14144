//! What a table of simulated players does, in whichever protocol. No sockets and no clock.

use arrayvec::ArrayString;

/// The player who invites, and so begins the first game.
pub const CHALLENGER: usize = 0;
pub const INVITEE: usize = 1;
pub const NAME_PROMPT: &str = "Please enter your name:";

/// A server that is set to another language starts its prompt with telnet's `IAC DO BINARY`.
pub fn is_translated_prompt(line: &[u8]) -> bool {
    line.starts_with(b"\xff\xfd\0")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Client {
    Telnet,
    /// A bot speaks JSON lines.
    Bot,
    /// A browser speaks JSON over a WebSocket.
    Browser,
}

/// How a message from the server has advanced the dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    None,
    /// The player is in the lobby, or a game has begun.
    Ready,
    /// The opponent has seen the last move, and is to move.
    Answered,
    /// Both players have seen the last move and the result, and have asked for a rematch.
    Finished,
}

/// Lines to send, each with the index of the player who says it.
pub type Outbox = Vec<(usize, String)>;
pub type MoveLine = ArrayString<32>;

/// The script of two players who play each other again and again, or of one who idles in the lobby.
pub trait Dialogue {
    /// Checks one message, without its line ending, that the server has sent to `player`.
    fn hear(&mut self, player: usize, line: &[u8], out: &mut Outbox) -> Result<Progress, String>;

    /// Plays a random legal move, once the table is `Ready` or has been `Answered`.
    /// Returns the player, and the line that they send.
    fn play(&mut self, rng: &mut fastrand::Rng) -> Option<(usize, MoveLine)>;

    /// The first message that the server still owes, for an error message.
    fn awaited(&self) -> String;
}
