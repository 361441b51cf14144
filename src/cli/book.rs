//! `parlor book`: makes the opening book. It is for `make book`, is in no help text, and is no
//! promise to anyone else.

use super::{Failure, other_argument};
use crate::solver::book::{self, Progress, Record};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const HELP: &str = "\
Makes the computer's opening book.

Usage: parlor book FILE

Work in progress is kept beside FILE, with the extension .journal. Stop it at any
time: the same command goes on from there.
";

/// Enough that the proof of the first move is not forgotten while its branches are walked.
const TABLE_BYTES: usize = 1 << 30;
const POSITIONS_PER_REPORT: usize = 1000;

pub fn run(mut args: lexopt::Parser) -> Result<(), Failure> {
    let mut path = None;
    while let Some(argument) = args.next()? {
        match argument {
            lexopt::Arg::Value(file) if path.is_none() => path = Some(PathBuf::from(file)),
            other => return other_argument(other, HELP),
        }
    }
    let path = path.ok_or_else(|| Failure::Usage("name the file to write the book to".into()))?;
    write(&path).map_err(|error| Failure::Run(format!("cannot make {}: {error}", path.display())))
}

fn write(path: &Path) -> io::Result<()> {
    let journal_path = path.with_extension("journal");
    let mut journal = File::options().read(true).append(true).create(true).open(&journal_path)?;
    let mut done = Vec::new();
    journal.read_to_end(&mut done)?;
    // A full disk can leave half a record, which would shift all that follow.
    journal.set_len((done.len() - done.len() % size_of::<Record>()) as u64)?;

    let report = |Progress { positions_seen, positions_kept }| {
        if positions_seen % POSITIONS_PER_REPORT == 0 {
            eprintln!("{positions_seen} positions tried, {positions_kept} in the book");
        }
    };
    let bytes = book::make(TABLE_BYTES, &done, &mut journal, report)?;
    // The old book stays whole until the new one is.
    let fresh_path = path.with_extension("new");
    fs::write(&fresh_path, &bytes)?;
    fs::remove_file(&journal_path).and_then(|()| fs::rename(&fresh_path, path))?;
    eprintln!("{} positions are in {}", bytes.len() / size_of::<Record>(), path.display());
    Ok(())
}
