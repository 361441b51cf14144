//! What every subcommand needs to read its command line, and to fail.

/// Why a subcommand ended badly.
#[derive(Debug)]
pub enum Failure {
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

/// Deals with an argument that a subcommand does not know: `--help`, `--version` or a mistake.
/// The subcommand returns the result as its own.
pub fn other_argument(argument: lexopt::Arg<'_>, help: &str) -> Result<(), Failure> {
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
pub fn flag_value<T>(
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
pub fn flag_number<T>(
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
