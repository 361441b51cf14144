//! The benchmark's command line.

use lexopt::{Arg, ValueExt};
use std::error::Error;
use std::path::PathBuf;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HELP: &str = "\
Usage: make bench-solver ARGS='[FOLDER] [FLAGS]'

FOLDER holds Pascal Pons' position sets, Test_L3_R1 and so on: lines of MOVES SCORE.
Without it the sets are skipped.

  --only PART        sets, levels, perfect or review; may be repeated
  --set NAME[:N]     this set, or N positions spread over it; may be repeated
  --against COMMAND  also time this solver, which reads MOVES lines and prints MOVES SCORE;
                     on the four quick sets, unless --set names others
  --games N          games to review and for each pair of levels, and five times as many
                     for level 5 against all comers (default 200)

The exit status is 1 if a score is wrong, level 5 slips, a level wins too seldom, or a
review contradicts the solver or spends too long on its lessons.
";

pub const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const PARTS: [&str; 4] = ["sets", "levels", "perfect", "review"];

#[derive(Default)]
pub struct Options {
    pub folder: Option<PathBuf>,
    pub parts: Vec<String>,
    pub sets: Vec<String>,
    pub against: Option<String>,
    pub games: u32,
}

pub fn options() -> Result<Option<Options>> {
    let mut options = Options { games: 200, ..Options::default() };
    let mut args = lexopt::Parser::from_env();
    while let Some(argument) = args.next()? {
        match argument {
            Arg::Value(folder) if options.folder.is_none() => options.folder = Some(folder.into()),
            Arg::Long("only") => match args.value()?.string()? {
                part if PARTS.contains(&part.as_str()) => options.parts.push(part),
                part => return Err(format!("--only takes one of {PARTS:?}, not '{part}'").into()),
            },
            Arg::Long("set") => options.sets.push(args.value()?.string()?),
            Arg::Long("against") => options.against = Some(args.value()?.string()?),
            Arg::Long("games") => options.games = args.value()?.parse()?,
            // Cargo adds this one.
            Arg::Long("bench") => {}
            Arg::Long("help") | Arg::Short('h') => {
                print!("{HELP}");
                return Ok(None);
            }
            other => return Err(other.unexpected().into()),
        }
    }
    Ok(Some(options))
}
