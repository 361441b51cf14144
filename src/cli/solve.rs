//! `parlor solve`: exact scores of Connect Four positions.

use super::{Failure, flag_number, other_argument};
use crate::games::{ConnectFour, MoveError, Outcome};
use crate::limits::LINE_BYTES;
use crate::solver::Solver;
use lexopt::Arg::{Long, Value};
use std::io::{self, BufRead, ErrorKind, Read, Write};

const HELP: &str = "\
Finds the exact score of Connect Four positions.

Usage: parlor solve [--analyze] [--table-mib N] [MOVES]...

MOVES is the columns played so far, 1 to 7, such as 4453; \"\" is the empty board.
With no MOVES, positions are read from standard input, one a line.
Each is answered by a line MOVES SCORE.

The score is for the player to move: 0 for a draw; for a win, 22 less the number
of discs that the winner needs in all; its negative for a loss.

  --analyze      print seven scores, one a column, each for the player who moves
                 there, and - for a full column
  --table-mib N  memory for the search, in MiB (default 60)
  -h, --help     print this text

An illegal position is named on standard error and the rest go on; the exit
status is then 1.
";

/// With this, the whole process stays within 64 MiB.
const DEFAULT_TABLE_MIB: usize = 60;
/// What the table can index, or a 32-bit process address.
const MOST_TABLE_MIB: usize = if usize::BITS < 64 { 2047 } else { 65_535 };

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut analyze, mut table_mib, mut positions) = (false, DEFAULT_TABLE_MIB, Vec::new());
    while let Some(argument) = args.next()? {
        match argument {
            Long("analyze" | "analyse") => analyze = true,
            Long("table-mib") => {
                table_mib = flag_number(&mut args, "--table-mib", 1..=MOST_TABLE_MIB)?;
            }
            Value(moves) => positions.push(moves),
            other => return other_argument(other, HELP),
        }
    }
    let solver = Solver::new(table_mib << 20).map_err(|_| {
        Failure::Run(format!("there is no room for a table of {table_mib} MiB; lower --table-mib"))
    })?;
    let mut batch = Batch { solver, analyze, refused: 0 };
    let ended = if positions.is_empty() {
        read_positions(io::stdin().lock(), |number, moves| batch.answer("line", number, moves))
    } else {
        (1..).zip(&positions).try_for_each(|(number, text)| {
            batch.answer("argument", number, first_word(&text.to_string_lossy()))
        })
    };
    match (ended, batch.refused) {
        (Err(error), _) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Run(format!("cannot read positions or write scores: {error}")))
        }
        (_, 0) => Ok(()),
        (_, 1) => Err(Failure::Run("1 position was not solved".into())),
        (_, count) => Err(Failure::Run(format!("{count} positions were not solved"))),
    }
}

struct Batch {
    solver: Solver,
    analyze: bool,
    refused: u64,
}

impl Batch {
    fn answer(&mut self, source: &str, number: u64, moves: &str) -> io::Result<()> {
        let board = match parse(moves) {
            Ok(board) => board,
            Err(reason) => {
                self.refused += 1;
                let moves = moves.escape_debug();
                return writeln!(io::stderr(), "parlor: {source} {number}, '{moves}': {reason}");
            }
        };
        let scores = if self.analyze {
            let show = |score: Option<i8>| score.map_or("-".into(), |score| score.to_string());
            self.solver.analyze(&board).map(show).join(" ")
        } else {
            self.solver.score(&board).to_string()
        };
        writeln!(io::stdout(), "{moves} {scores}")
    }
}

/// Gives `answer` the first word of each line that has one, with the line's number.
pub fn read_positions(
    mut input: impl BufRead,
    mut answer: impl FnMut(u64, &str) -> io::Result<()>,
) -> io::Result<()> {
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if input.by_ref().take(LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        while line.len() == LINE_BYTES && !line.ends_with(b"\n") {
            let text = String::from_utf8_lossy(&line);
            let indent = text.len() - without_indent(&text).len();
            if indent == 0 {
                // Only the first word counts, and no legal one is anywhere near this long.
                input.skip_until(b'\n')?;
                break;
            }
            line.drain(..indent);
            input.by_ref().take(indent as u64).read_until(b'\n', &mut line)?;
        }
        match first_word(&String::from_utf8_lossy(&line)) {
            "" => {}
            moves => answer(number, moves)?,
        }
    }
    Ok(())
}

pub fn first_word(text: &str) -> &str {
    without_indent(text).split_whitespace().next().unwrap_or("")
}

/// Also skips the byte order mark with which some editors start a file.
fn without_indent(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
}

pub fn parse(moves: &str) -> Result<ConnectFour, String> {
    let mut board = ConnectFour::new();
    for (number, letter) in (1..).zip(moves.chars()) {
        let column = letter.to_digit(10).unwrap_or(0) as u8;
        board.play(column).map_err(|error| match error {
            MoveError::OutOfRange => format!("move {number} is {letter:?}, not a column 1 to 7"),
            MoveError::Occupied => format!("move {number} is in column {column}, which is full"),
            MoveError::GameOver => format!("move {number} comes after the end of the game"),
        })?;
    }
    match board.outcome() {
        Some(Outcome::Won(_)) => Err("the last move wins, so nobody is to move".into()),
        _ => Ok(board),
    }
}
