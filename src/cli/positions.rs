//! Reads lists of moves for `parlor solve` and `parlor review`.

use super::Failure;
use crate::games::{ConnectFour, MoveError};
use crate::limits::LINE_BYTES;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

/// Prints what `answer` makes of each argument or, with none, of each line of standard input.
/// What it refuses is named on standard error, and counted.
pub fn answer_all(
    arguments: &[OsString],
    mut answer: impl FnMut(&str) -> Result<String, String>,
) -> Result<u64, Failure> {
    let mut refused = 0;
    let mut print = |source: &str, number: u64, moves: &str| match answer(moves) {
        Ok(text) => io::stdout().write_all(text.as_bytes()),
        Err(reason) => {
            refused += 1;
            let moves = moves.escape_debug();
            writeln!(io::stderr(), "parlor: {source} {number}, '{moves}': {reason}")
        }
    };
    let ended = if arguments.is_empty() {
        read_positions(io::stdin().lock(), |number, moves| print("line", number, moves))
    } else {
        (1..).zip(arguments).try_for_each(|(number, text)| {
            print("argument", number, &moves_in(&text.to_string_lossy()))
        })
    };
    match ended {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Run(format!("cannot read moves or write answers: {error}")))
        }
        _ => Ok(refused),
    }
}

/// Gives `answer` the moves of each line that has any, with the line's number.
pub fn read_positions(
    input: impl Read,
    mut answer: impl FnMut(u64, &str) -> io::Result<()>,
) -> io::Result<()> {
    let (mut input, mut line) = (BufReader::new(LineFeeds { input, was_cr: false }), Vec::new());
    for number in 1.. {
        line.clear();
        if input.by_ref().take(LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        while line.len() == LINE_BYTES && !line.ends_with(b"\n") {
            let text = String::from_utf8_lossy(&line);
            let indent = text.len() - without_indent(&text).len();
            if indent == 0 {
                // No legal list of moves is anywhere near this long.
                input.skip_until(b'\n')?;
                break;
            }
            line.drain(..indent);
            input.by_ref().take(indent as u64).read_until(b'\n', &mut line)?;
        }
        match moves_in(&String::from_utf8_lossy(&line)).as_str() {
            "" => {}
            moves => answer(number, moves)?,
        }
    }
    Ok(())
}

/// Turns CR LF, and the lone CR of a Mac's spreadsheet, into LF.
struct LineFeeds<R> {
    input: R,
    was_cr: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, mut kept) = (self.input.read(buffer)?, 0);
            for index in 0..count {
                let byte = buffer[index];
                if !(std::mem::replace(&mut self.was_cr, byte == b'\r') && byte == b'\n') {
                    buffer[kept] = if self.was_cr { b'\n' } else { byte };
                    kept += 1;
                }
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

/// A line's first word: what follows may be a score or a remark. But a line that begins with three
/// lone digits, as in `4 4 5 3` or `4,4,5,3`, is all one list.
pub fn moves_in(line: &str) -> String {
    let line: String = without_indent(line).chars().take(LINE_BYTES).collect();
    let items = line.split([' ', '\t', ',', ';', '\n']).filter(|item| !item.is_empty());
    let is_lone_digit = |item: &&str| matches!(item.as_bytes(), [b'0'..=b'9']);
    if items.clone().take_while(is_lone_digit).count() >= 3 {
        items.collect()
    } else {
        line.split_whitespace().next().unwrap_or("").into()
    }
}

/// Also skips the byte order mark with which some editors start a file.
fn without_indent(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
}

pub fn parse(moves: &str) -> Result<ConnectFour, String> {
    let mut board = ConnectFour::new();
    play_all(moves, &COLUMNS, |column| board.play(column)).map(|()| board)
}

/// How the errors speak of one game's moves.
pub struct Places {
    name: &'static str,
    range: &'static str,
    when_occupied: &'static str,
}

pub const COLUMNS: Places = Places { name: "column", range: "1 to 7", when_occupied: "full" };
pub const CELLS: Places = Places { name: "cell", range: "0 to 8", when_occupied: "taken" };

/// Gives `play` each digit of `moves`, until it refuses one.
pub fn play_all(
    moves: &str,
    Places { name, range, when_occupied }: &Places,
    mut play: impl FnMut(u8) -> Result<(), MoveError>,
) -> Result<(), String> {
    (1..).zip(moves.chars()).try_for_each(|(number, letter)| {
        let at = letter.to_digit(10).map_or(u8::MAX, |digit| digit as u8);
        play(at).map_err(|error| match error {
            MoveError::OutOfRange => format!("move {number} is {letter:?}, not a {name} {range}"),
            MoveError::Occupied => {
                format!("move {number} is in {name} {at}, which is {when_occupied}")
            }
            MoveError::GameOver => format!("move {number} comes after the end of the game"),
        })
    })
}
