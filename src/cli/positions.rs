//! Reads lists of moves for `parlor solve` and `parlor review`.

use super::Failure;
use crate::games::{ConnectFour, MoveError};
use crate::limits::{LINE_BYTES, READ_BYTES};
use crate::model::unicode::plain;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '[', ']'];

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
    mut input: impl Read,
    mut answer: impl FnMut(u64, &str) -> io::Result<()>,
) -> io::Result<()> {
    // The decoder follows a byte order mark, such as that of PowerShell's UTF-16.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut bytes, mut text) = ([0; READ_BYTES], String::with_capacity(4 * READ_BYTES));
    let (mut line, mut number, mut was_cr) = (Vec::new(), 0, false);
    loop {
        let count = match input.read(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result?,
        };
        text.clear();
        let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
        for character in text.chars().chain((count == 0).then_some('\r')) {
            match character {
                '\n' if was_cr => {}
                '\r' | '\n' => {
                    number += 1;
                    match moves_in(&line.drain(..).collect::<String>()).as_str() {
                        "" => {}
                        moves => answer(number, moves)?,
                    }
                }
                // No legal list of moves is anywhere near this long.
                _ if line.len() == LINE_BYTES || line.is_empty() && is_indent(character) => {}
                _ => line.push(character),
            }
            was_cr = character == '\r';
        }
        if count == 0 {
            return Ok(());
        }
    }
}

/// Returns a line's first field, or its moves if they stand apart, as in `4 4 5 3` or `4-4-5-3`.
/// What follows is a score or a remark. If it could be more moves, it is kept behind a space, for
/// `play_all` to refuse.
pub fn moves_in(line: &str) -> String {
    let line: String = line.trim_start_matches(is_indent).chars().take(LINE_BYTES).collect();
    let line = plain(&line);
    let line = line.trim_start_matches(is_separator);
    if let Some(error) = line.split(is_separator).next().filter(|it| is_spreadsheet_error(it)) {
        return error.into();
    }
    let line = line.split('#').next().unwrap_or_default();
    let quoted = line.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
    let items = quoted.unwrap_or(line).split(is_separator).filter(|it| !matches!(*it, "" | "-"));
    let items: Vec<&str> = items.collect();

    let is_digit = |item: &str| matches!(item.as_bytes(), [b'0'..=b'9']);
    let is_number = |item: &str| item.bytes().all(|byte| byte.is_ascii_digit());
    let spaced = items.iter().take_while(|item| is_digit(item)).count();
    match items[..] {
        [] => String::new(),
        [first, ..] if first.contains('-') && first.split('-').all(is_digit) => {
            first.replace('-', "")
        }
        _ if spaced > 2 || quoted.is_some() && spaced == items.len() => match items[spaced..] {
            // A slip among the moves is no remark.
            [slip, ..] if slip.len() == 1 => items.concat(),
            [_, next, ..] if is_number(next) => items.concat(),
            _ => items[..spaced].concat(),
        },
        [first, second, ..] if spaced == 2 || is_number(first) && is_no_score(second) => {
            format!("{first} {second}")
        }
        [first, ..] => first.into(),
    }
}

/// `#N/A` or `#VALUE!` stands where a position should, and must not pass for a comment.
fn is_spreadsheet_error(item: &str) -> bool {
    let is_upper_case = item.starts_with('#') && !item.contains(char::is_lowercase);
    is_upper_case && (item.ends_with(['!', '?']) || matches!(item, "#N/A" | "#NV"))
}

/// Whether `item` consists of column numbers, and is too large to be a score.
fn is_no_score(item: &str) -> bool {
    item.bytes().all(|byte| matches!(byte, b'1'..=b'7')) && !matches!(item.parse(), Ok(0..=21_u8))
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

/// A byte order mark counts as indentation, as joined files have one in their middle.
fn is_indent(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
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
    if let Some((first, second)) = moves.split_once(' ') {
        return Err(format!(
            "is {second} a score or more moves? Write {first}, or {first}{second}"
        ));
    }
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
