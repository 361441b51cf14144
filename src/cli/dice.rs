//! `parlor dice`: the dice race client's flags.

use super::{Failure, other_argument};
use crate::clients::Endpoint;
use crate::clients::dice::{self, Language};
use lexopt::Arg::{Long, Value};

const PORT: u16 = 3005;

const HELP: &str = "\
Join the open dice race on a Parlor server.

Usage: parlor dice [HOST[:PORT]] [OPTIONS]

The server is localhost:3005 unless you name another. Type your name, then y to roll
the die or n to leave. There are no turns: the first past the last square wins.

Options:
  --korean     speak Korean [default in a Korean locale]
  --english    speak English [default in any other]
  -h, --help   print this help
";

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut server, mut language) = (None, language_of_locale());
    while let Some(argument) = args.next()? {
        match argument {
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

/// The first of these variables that is set decides, as in POSIX.
fn language_of_locale() -> Language {
    let mut settings = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    let locale = settings.find(|locale| !locale.is_empty()).unwrap_or_default();
    match locale.split(['_', '.', '@']).next() {
        Some("ko") => Language::Korean,
        _ => Language::English,
    }
}
