//! The telnet dialogue: what simulated players type, and what they must receive.

use super::dialogue::{CHALLENGER, INVITEE, NAME_PROMPT, is_translated_prompt};
use super::dialogue::{Dialogue, MoveLine, Outbox, Progress};
use crate::clients::printable;
use crate::games::connect_four::{COLUMNS, ROWS};
use crate::games::{ConnectFour, Outcome};
use arrayvec::ArrayVec;

const WELCOME: [&str; 5] = [
    "Welcome to 4 wins server",
    "Say 'show players' for showing all connected players",
    "Say 'help' for help",
    "Say 'start game: player' to start a game",
    "Say 'exit' to quit",
];
const LAST_WELCOME: &str = "Say 'wait for game' to wait for game";
const WAITING: &str = "waiting for request";
const INVITATION_SENT: &str = "game started waiting for player to accept";
const INVITED: &str = "You have been requested. Do you want to play:[y/n]";
const MOVE_PROMPT: &str = "Make your move:[number of column 1..7]";
const ACCEPTED: &str = "Move accepted.";
const WON: &str = "You win";
const LOST: &str = "You have lost.";
const DRAWN: &str = "Draw. The board is full.";

/// Lines that mean something has gone wrong, even where the server is free to add lines.
const NEVER_EXTRA: [&str; 8] = [
    "such user does not exist",
    "Player istn't waiting for game",
    "Player refused",
    "Goodbye.",
    MOVE_PROMPT,
    WON,
    LOST,
    DRAWN,
];

/// The next thing that a player must hear.
#[derive(Clone, Copy, Debug)]
enum Expected {
    Line(&'static str),
    /// A line that triggers the next step of the dialogue.
    Cue(&'static str, Cue),
    /// The board from this row down; 0 is the top.
    Board(usize),
}

#[derive(Clone, Copy, Debug)]
enum Cue {
    GiveName,
    Welcomed,
    Waiting,
    Asked,
    Accept,
    Move,
    Result,
}

#[derive(Debug, Default)]
struct Player {
    expected: ArrayVec<Expected, 6>,
    /// Until the next expected line, the server may add lines of its own.
    allows_extras: bool,
}

#[derive(Debug)]
pub struct TelnetDialogue {
    name: String,
    players: ArrayVec<Player, 2>,
    board: ConnectFour,
    /// The board as the server must draw it.
    rows: [[u8; COLUMNS as usize]; ROWS as usize],
    /// The player who began this game.
    starter: usize,
    /// One player has reached a point at which the dialogue needs both.
    one_is_ahead: bool,
}

impl TelnetDialogue {
    /// Each player is called `name` and a digit.
    pub fn new(name: String, players: usize) -> TelnetDialogue {
        let mut table = TelnetDialogue {
            name,
            players: (0..players).map(|_| Player::default()).collect(),
            board: ConnectFour::new(),
            rows: Default::default(),
            starter: CHALLENGER,
            one_is_ahead: false,
        };
        for player in 0..players {
            table.expect(player, Expected::Cue(NAME_PROMPT, Cue::GiveName));
        }
        table
    }

    fn follow(&mut self, player: usize, cue: Cue, out: &mut Outbox) -> Progress {
        self.players[player].allows_extras = !matches!(cue, Cue::GiveName | Cue::Move);
        match cue {
            Cue::GiveName => {
                out.push((player, format!("{}{player}\r\n", self.name)));
                self.players[player].expected.extend(WELCOME.map(Expected::Line));
                self.expect(player, Expected::Cue(LAST_WELCOME, Cue::Welcomed));
            }
            Cue::Welcomed if self.players.len() == 1 => return Progress::Ready,
            Cue::Welcomed if player == INVITEE => {
                out.push((player, "style classic\r\nwait for game\r\n".into()));
                self.expect(player, Expected::Cue(WAITING, Cue::Waiting));
            }
            Cue::Welcomed | Cue::Waiting if self.both_have_arrived() => self.invite(out),
            Cue::Accept => out.push((player, "y\r\n".into())),
            Cue::Move if self.board.moves().is_empty() => return Progress::Ready,
            Cue::Move => return Progress::Answered,
            Cue::Result if self.both_have_arrived() => {
                out.extend([CHALLENGER, INVITEE].map(|player| (player, "rematch\r\n".into())));
                self.begin_game(self.starter ^ 1);
                return Progress::Finished;
            }
            Cue::Welcomed | Cue::Waiting | Cue::Asked | Cue::Result => {}
        }
        Progress::None
    }

    fn both_have_arrived(&mut self) -> bool {
        self.one_is_ahead = !self.one_is_ahead;
        !self.one_is_ahead
    }

    fn invite(&mut self, out: &mut Outbox) {
        out.push((CHALLENGER, format!("style classic\r\nstart game: {}{INVITEE}\r\n", self.name)));
        self.expect(CHALLENGER, Expected::Cue(INVITATION_SENT, Cue::Asked));
        self.expect(INVITEE, Expected::Cue(INVITED, Cue::Accept));
        self.begin_game(CHALLENGER);
    }

    fn begin_game(&mut self, starter: usize) {
        self.board = ConnectFour::new();
        self.rows = [[b'0'; COLUMNS as usize]; ROWS as usize];
        self.starter = starter;
        self.expect_board(starter, MOVE_PROMPT, Cue::Move);
    }

    fn expect(&mut self, player: usize, next: Expected) {
        self.players[player].expected.push(next);
    }

    fn expect_board(&mut self, player: usize, then: &'static str, cue: Cue) {
        self.players[player].expected.extend([Expected::Board(0), Expected::Cue(then, cue)]);
    }

    fn text_of(&self, expected: Expected) -> &[u8] {
        match expected {
            Expected::Line(text) | Expected::Cue(text, _) => text.as_bytes(),
            Expected::Board(row) => &self.rows[row],
        }
    }
}

impl Dialogue for TelnetDialogue {
    fn hear(&mut self, player: usize, line: &[u8], out: &mut Outbox) -> Result<Progress, String> {
        let next = self.players[player].expected.first().copied();
        let wanted = next.map(|next| self.text_of(next));
        let Some(next) = next.filter(|_| wanted == Some(line)) else {
            if wanted == Some(NAME_PROMPT.as_bytes()) && is_translated_prompt(line) {
                out.push((player, "language: en\r\n".into()));
                self.players[player].allows_extras = true;
                return Ok(Progress::None);
            }
            let is_extra = self.players[player].allows_extras && may_be_extra(line);
            let harmless = is_extra || line.starts_with(b"* ");
            return if harmless { Ok(Progress::None) } else { Err(mismatch(wanted, line)) };
        };
        let listener = &mut self.players[player];
        listener.allows_extras = false;
        match next {
            Expected::Board(row) if row + 1 < self.rows.len() => {
                listener.expected[0] = Expected::Board(row + 1);
            }
            Expected::Board(_) | Expected::Line(_) => _ = listener.expected.remove(0),
            Expected::Cue(_, cue) => {
                listener.expected.remove(0);
                return Ok(self.follow(player, cue, out));
            }
        }
        Ok(Progress::None)
    }

    fn play(&mut self, rng: &mut fastrand::Rng) -> Option<(usize, MoveLine)> {
        let legal: ArrayVec<u8, { COLUMNS as usize }> = self.board.legal_moves().collect();
        let seat = self.board.to_move();
        self.board.play(rng.choice(legal)?).ok()?;
        let (column, row) = self.board.last_disc()?;
        self.rows[usize::from(ROWS - row)][usize::from(column - 1)] = b'1' + seat;

        let mover = self.starter ^ usize::from(seat);
        self.expect(mover, Expected::Line(ACCEPTED));
        match self.board.outcome() {
            None => self.expect_board(mover ^ 1, MOVE_PROMPT, Cue::Move),
            Some(outcome) => {
                let drawn = outcome == Outcome::Draw;
                self.expect_board(mover, if drawn { DRAWN } else { WON }, Cue::Result);
                self.expect_board(mover ^ 1, if drawn { DRAWN } else { LOST }, Cue::Result);
            }
        }
        Some((mover, MoveLine::from(str::from_utf8(&[b'0' + column, b'\r', b'\n']).ok()?).ok()?))
    }

    fn awaited(&self) -> String {
        let next = self.players.iter().find_map(|player| player.expected.first());
        next.map_or_else(String::new, |&next| quoted(self.text_of(next)))
    }
}

fn may_be_extra(line: &[u8]) -> bool {
    let is_row = line.len() == usize::from(COLUMNS) && line.iter().all(u8::is_ascii_digit);
    !is_row && !NEVER_EXTRA.iter().any(|known| known.as_bytes() == line)
}

fn mismatch(wanted: Option<&[u8]>, line: &[u8]) -> String {
    format!("expected {}, got {}", wanted.map_or("nothing".into(), quoted), quoted(line))
}

/// Leaves out telnet's commands, which are not UTF-8.
fn quoted(line: &[u8]) -> String {
    let text: String = line.utf8_chunks().map(|chunk| chunk.valid()).collect();
    format!("\"{}\"", printable(&text))
}
