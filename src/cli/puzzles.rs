//! `parlor puzzles`: the built-in set, with its solutions.

use super::{Failure, other_argument, print};
use crate::dialect::admin::Format;
use crate::dialect::json;
use crate::model::{Cell, Listing, Puzzle};
use lexopt::Arg::Long;

const HELP: &str = "\
Prints the built-in puzzles, with their solutions.

Usage: parlor puzzles [--json | --csv]

After MOVES, the player to move must win in IN moves, or defend against such a
win. SOLUTIONS are all the first moves that do. DIFFICULTY is an estimated rating.

  --json      print a line of JSON for each puzzle
  --csv       print a table for a spreadsheet
  -h, --help  print this text
";

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let mut format = Format::Text;
    while let Some(argument) = args.next()? {
        match argument {
            Long("json") => format = Format::Json,
            Long("csv") => format = Format::Csv(b','),
            other => return other_argument(other, HELP),
        }
    }
    let text =
        if format == Format::Json { json_lines() } else { format.lay_out(&listing(), false) };
    print(&text).map(drop)
}

fn json_lines() -> String {
    let mut lines = Vec::new();
    for puzzle in Puzzle::all() {
        json::solved_puzzle(puzzle, &mut lines);
        lines.push(b'\n');
    }
    String::from_utf8_lossy(&lines).into()
}

fn listing() -> Listing {
    let columns = ["number", "game", "goal", "in", "theme", "difficulty", "solutions", "moves"];
    let spaced =
        |moves: &[u8]| Cell::Plain(Vec::from_iter(moves.iter().map(u8::to_string)).join(" "));
    let mut listing = Listing::new("puzzles", &columns);
    for puzzle in Puzzle::all() {
        listing.push([
            puzzle.number().into(),
            puzzle.game().id().into(),
            puzzle.goal().id().into(),
            puzzle.depth().into(),
            puzzle.theme().id().into(),
            puzzle.difficulty().into(),
            spaced(&Vec::from_iter(puzzle.solutions())),
            spaced(&puzzle.moves()),
        ]);
    }
    listing
}
