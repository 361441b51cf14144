//! `parlor dice`: the dice race client's flags.

use super::{Failure, locale, other_argument};
use crate::clients::Endpoint;
use crate::clients::dice;
use crate::model::Language;
use lexopt::Arg::{Long, Value};

const PORT: u16 = 3005;

const HELP: &str = "\
Join the open dice race on a Parlor server.

Usage: parlor dice [HOST[:PORT]] [OPTIONS]

The server is localhost:3005 unless you name another. Type your name, then y to roll
the die or n to leave. There are no turns: the first past the last square wins.

Options:
  --language TAG   such as de or ko [that of your locale, or else en]
  --korean         the same as --language ko
  --english        the same as --language en
  -h, --help       print this help
";

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut server, mut language) = (None, locale::language());
    while let Some(argument) = args.next()? {
        match argument {
            Long("language") => language = locale::language_flag(&mut args)?,
            Long("korean") => language = Language::Korean,
            Long("english") => language = Language::English,
            Value(text) if server.is_none() => {
                let named = Endpoint::parse(&text.to_string_lossy(), PORT);
                server = Some(named.map_err(Failure::Usage)?);
            }
            other => return other_argument(other, HELP),
        }
    }
    dice::run(&server.unwrap_or_else(|| Endpoint::loopback(PORT)), language).map_err(Failure::Run)
}
