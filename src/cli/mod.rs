//! Flags, subcommands and exit codes.

mod admin;
mod book;
mod dice;
mod load;
mod logging;
mod serve;
pub(crate) mod solve;
mod worker;

use std::process::ExitCode;

/// Why a subcommand ended badly.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The command line is wrong: exit 2.
    Usage(String),
    /// The work itself failed: exit 1.
    Run(String),
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Failure::Usage(error.to_string())
    }
}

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
        Some("solve") => solve::run(args),
        Some("worker") => worker::run(args),
        Some(other) => Err(Failure::Usage(format!("unknown subcommand '{other}'"))),
    }
}

/// Deals with an argument that a subcommand does not know: `--help`, `--version` or a mistake.
/// The subcommand returns the result as its own.
fn other_argument(argument: lexopt::Arg<'_>, help: &str) -> Result<(), Failure> {
    use std::io::Write;
    let text = match argument {
        lexopt::Arg::Long("help") | lexopt::Arg::Short('h') => help,
        lexopt::Arg::Long("version") | lexopt::Arg::Short('V') => {
            concat!("parlor ", env!("CARGO_PKG_VERSION"), "\n")
        }
        _ => return Err(argument.unexpected().into()),
    };
    // A closed pipe, as in `--help | head`, is no failure.
    let _ = std::io::stdout().write_all(text.as_bytes());
    Ok(())
}

/// Reads the value of `flag`. When `parse` refuses it, the error says what is `expected`.
fn flag_value<T>(
    args: &mut lexopt::Parser,
    flag: &str,
    expected: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Failure> {
    let value = args.value()?;
    let value = value.to_string_lossy();
    parse(&value).ok_or_else(|| Failure::Usage(format!("{flag} takes {expected}, not '{value}'")))
}

/// Reads the value of `flag` as a number within `range`.
fn flag_number<T>(
    args: &mut lexopt::Parser,
    flag: &str,
    range: std::ops::RangeInclusive<T>,
) -> Result<T, Failure>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let expected = format!("a number from {} to {}", range.start(), range.end());
    flag_value(args, flag, &expected, |text| text.parse().ok().filter(|n| range.contains(n)))
}
