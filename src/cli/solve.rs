//! `parlor solve`: exact scores of Connect Four positions.

use super::{Failure, flag_number, other_argument, positions};
use crate::games::Outcome;
use crate::solver::Solver;
use lexopt::Arg::{Long, Value};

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
/// The limit is what the table can index, or what a 32-bit process can address.
const MOST_TABLE_MIB: usize = if usize::BITS < 64 { 2047 } else { 65_535 };

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut analyze, mut table_mib, mut arguments) = (false, DEFAULT_TABLE_MIB, Vec::new());
    while let Some(argument) = args.next()? {
        match argument {
            Long("analyze" | "analyse") => analyze = true,
            Long("table-mib") => {
                table_mib = flag_number(&mut args, "--table-mib", 1..=MOST_TABLE_MIB)?;
            }
            Value(moves) => arguments.push(moves),
            other => return other_argument(other, HELP),
        }
    }
    let mut solver = Solver::new(table_mib << 20).map_err(|_| {
        Failure::Run(format!("there is no room for a table of {table_mib} MiB; lower --table-mib"))
    })?;
    match positions::answer_all(&arguments, |moves| answer(&mut solver, analyze, moves))? {
        0 => Ok(()),
        1 => Err(Failure::Run("1 position was not solved".into())),
        count => Err(Failure::Run(format!("{count} positions were not solved"))),
    }
}

fn answer(solver: &mut Solver, analyze: bool, moves: &str) -> Result<String, String> {
    let board = positions::parse(moves)?;
    if let Some(Outcome::Won(_)) = board.outcome() {
        return Err("the last move wins, so nobody is to move".into());
    }
    let scores = if analyze {
        let show = |score: Option<i8>| score.map_or("-".into(), |score| score.to_string());
        solver.analyze(&board).map(show).join(" ")
    } else {
        solver.score(&board).to_string()
    };
    Ok(format!("{moves} {scores}\n"))
}
