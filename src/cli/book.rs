//! `parlor book`: makes or checks the opening book. It is for `make book`, is in no help text, and
//! is no promise to anyone else.

use super::{Failure, flag_number, other_argument, positions};
use crate::games::ConnectFour;
use crate::model::Verdict;
use crate::solver::book::{self, Progress};
use lexopt::Arg::{Long, Value};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const HELP: &str = "\
Makes the opening book: the verdict of every position with up to eight discs.

Usage: parlor book FILE
       parlor book --check N

Work in progress is kept beside FILE, with the extension .journal. Stop it at any
time: the same command goes on from there.

  --check N  compare N random positions of the compiled-in book with a search
";

/// The table is large, because neighbouring positions share much of their proofs.
const TABLE_BYTES: usize = 256 << 20;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_secs(5);

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let (mut path, mut sample) = (None, None);
    while let Some(argument) = args.next()? {
        match argument {
            Value(file) if path.is_none() => path = Some(PathBuf::from(file)),
            Long("check") => sample = Some(flag_number(&mut args, "--check", 1..=1_000_000)?),
            other => return other_argument(other, HELP),
        }
    }
    match (path, sample) {
        (Some(path), None) => write(&path)
            .map_err(|error| Failure::Run(format!("cannot make {}: {error}", path.display()))),
        (None, Some(count)) => check(count).map_err(|error| Failure::Run(error.to_string())),
        _ => Err(Failure::Usage("name either the file to write the book to, or --check".into())),
    }
}

fn write(path: &Path) -> io::Result<()> {
    let journal_path = path.with_extension("journal");
    let mut journal = File::options().read(true).append(true).create(true).open(&journal_path)?;
    let mut text = String::new();
    journal.read_to_string(&mut text)?;
    // A full disk can leave half a line, which would spoil the next.
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    let damaged = |number| {
        let name = journal_path.display();
        io::Error::other(format!("line {number} of {name} is not like '11111122 draw'"))
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let known = lines.map(|(number, line)| journal_entry(line).ok_or_else(|| damaged(number)));
    let known = known.collect::<io::Result<Vec<_>>>()?;
    journal.set_len(text.len() as u64)?;

    let bytes = book::make(TABLE_BYTES, &known, &mut journal, reporter())?;
    // The old book stays whole until the new one is.
    let fresh_path = path.with_extension("new");
    fs::write(&fresh_path, &bytes)?;
    fs::rename(&fresh_path, path).and_then(|()| fs::remove_file(&journal_path))?;
    eprintln!("{} bytes are in {}", bytes.len(), path.display());
    Ok(())
}

fn journal_entry(line: &str) -> Option<(ConnectFour, Verdict)> {
    let (moves, id) = line.trim().split_once(' ')?;
    let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.id() == id)?;
    Some((positions::parse(moves).ok()?, verdict))
}

fn check(count: usize) -> io::Result<()> {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    let wrong = book::check(TABLE_BYTES, count, seed, reporter())?;
    if !wrong.is_empty() {
        return Err(io::Error::other(format!("the book is wrong after {}", wrong.join(", "))));
    }
    eprintln!("the search agrees with the book on all of them");
    Ok(())
}

/// Shows the first report, the last, and one now and then.
fn reporter() -> impl FnMut(Progress) {
    let mut due = Instant::now();
    move |Progress { solved, left }| {
        if left == 0 || Instant::now() >= due {
            due = Instant::now() + TIME_BETWEEN_REPORTS;
            eprintln!("{solved} positions solved, {left} to go");
        }
    }
}
