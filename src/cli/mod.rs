//! Flags, subcommands and exit codes.

mod admin;
mod arguments;
mod book;
mod dice;
mod load;
mod locale;
mod logging;
pub(crate) mod positions;
mod puzzles;
mod review;
mod serve;
mod solve;
mod worker;

pub(crate) use arguments::{Failure, flag_number, flag_value, other_argument};

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub fn main() -> ExitCode {
    match dispatch(lexopt::Parser::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => {
            eprintln!("parlor: {message}\nAdd --help to see what is understood.");
            ExitCode::from(2)
        }
        Err(Failure::Run(message)) => {
            eprintln!("parlor: {message}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(mut args: lexopt::Parser) -> Result<(), Failure> {
    let subcommand = args.raw_args()?.next_if(|word| !word.as_encoded_bytes().starts_with(b"-"));
    match subcommand.as_ref().map(|word| word.to_string_lossy()).as_deref() {
        None => serve::run(args),
        Some("admin") => admin::run(args),
        Some("book") => book::run(args),
        Some("dice") => dice::run(args),
        Some("load") => load::run(args),
        Some("puzzles") => puzzles::run(args),
        Some("review") => review::run(args),
        Some("solve") => solve::run(args),
        Some("worker") => worker::run(args),
        Some(other) => Err(Failure::Usage(format!("unknown subcommand '{other}'"))),
    }
}

/// Prints `text`, and returns whether anybody still reads. A closed pipe is no failure.
fn print(text: &str) -> Result<bool, Failure> {
    let mut out = io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Run(format!("done, but the answer cannot be printed: {error}")))
        }
        written => Ok(written.is_ok()),
    }
}
