//! Copies of the database, out and back in. These run in the operator's own process, outside the
//! service's sandbox, and often as root.

use super::fault::Fault;
use super::files::{self, DATABASE_NAME, Draft};
use super::{inspect, lineage};
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{self, Path, PathBuf};

#[derive(Debug, PartialEq)]
pub struct Restored {
    /// The source's write-ahead log, if it had one that was taken in too.
    pub log: Option<PathBuf>,
    /// Where the database that was there before now is.
    pub replaced: Option<PathBuf>,
}

/// Writes the database as it is at one moment to `target`, whether or not a server is using it.
/// Gives the new names of any journals that lay beside `target`.
///
/// Should root be first to open the database, SQLite gives the log to the database's owner.
pub fn backup(data_dir: &Path, target: &Path) -> Result<Vec<PathBuf>, String> {
    let database = data_dir.join(DATABASE_NAME);
    check_target(&database, target).map_err(failed_at(target))?;
    let draft = match inspect::header(&database).map_err(failed_at(&database))?.uses_log {
        true => copy_open_database(&database, target)?,
        false => copy_files(&database, None, target)?,
    };
    check_lineage(&draft, target).map_err(failed_at(target))?;
    let strays = files::set_companions_aside(target).map_err(failed_at(target))?;
    draft.publish(target).map_err(failed_at(target))?;
    Ok(strays)
}

/// Makes `source` the database. The caller holds the folder's lock, so that no server runs.
pub fn restore(source: &Path, data_dir: &Path) -> Result<Restored, String> {
    let database = data_dir.join(DATABASE_NAME);
    let folder = fs::metadata(data_dir).map_err(failed_at(data_dir))?;
    let uses_log = inspect::header(source).map_err(failed_at(source))?.uses_log;
    let log = files::log_of(&source.canonicalize().map_err(failed_at(source))?);
    let log = Some(log).filter(|log| uses_log && files::has_content(log));
    let draft = copy_files(source, log.as_deref(), &database)?;
    let replace = || -> io::Result<_> {
        if draft.file().metadata()?.uid() != folder.uid() {
            fchown(draft.file(), Some(folder.uid()), Some(folder.gid()))?;
        }
        let replaced = files::set_aside(&database)?;
        draft.publish(&database).map(|()| replaced)
    };
    Ok(Restored { log, replaced: replace().map_err(failed_at(&database))? })
}

/// A backup may replace an earlier one, and nothing else.
fn check_target(database: &Path, target: &Path) -> Result<(), Fault> {
    let refuse = |cause: &str| Err(Fault::Blocked(cause.into()));
    let resolved = |path: &Path| -> Option<PathBuf> {
        Some(files::folder_of(path).canonicalize().ok()?.join(path.file_name()?))
    };
    let behind_link = database.canonicalize().unwrap_or(database.into());
    let own = files::with_companions(database).chain(files::with_companions(&behind_link));
    if own.filter_map(|own| resolved(&own)).any(|own| Some(own) == resolved(target)) {
        return refuse("this is the database itself; name another file");
    }
    match fs::metadata(target) {
        Ok(found) if found.is_dir() => refuse("this is a folder; name a file in it"),
        Ok(found) if !found.is_file() || (found.len() > 0 && inspect::header(target).is_err()) => {
            refuse("this exists and is not a Parlor backup; name another file")
        }
        _ => Ok(()),
    }
}

/// A backup may replace only one of the same database. A file that cannot be read is kept.
fn check_lineage(draft: &Draft, target: &Path) -> Result<(), Fault> {
    if !files::has_content(target)
        || lineage::supersedes(&path::absolute(draft.path())?, &path::absolute(target)?)?
    {
        return Ok(());
    }
    Err(Fault::Blocked("this is a backup of another database; name another file".into()))
}

/// Copies through SQLite, which gives one moment of a database that is being written.
fn copy_open_database(source: &Path, target: &Path) -> Result<Draft, String> {
    let connect = || -> Result<_, Fault> {
        let db = inspect::connect(&source.canonicalize()?)?;
        inspect::check_schema(&db).map(|()| db)
    };
    let db = connect().map_err(failed_at(source))?;
    checked_draft(source, target, |draft| {
        let path = path::absolute(draft.path())?;
        db.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_bytes()])?;
        Ok(())
    })
}

/// Copies without SQLite, which would apply any journal beside the source, and write to it.
fn copy_files(source: &Path, log: Option<&Path>, target: &Path) -> Result<Draft, String> {
    let open = |path| File::open(path).map_err(failed_at(path));
    let (mut main, log) = (open(source)?, log.map(open).transpose()?);
    checked_draft(source, target, |draft| {
        io::copy(&mut main, &mut draft.file())?;
        if let Some(mut log) = log {
            io::copy(&mut log, &mut files::create_private(&files::log_of(draft.path()))?)?;
        }
        Ok(())
    })
}

/// A draft beside `target`, filled by `fill`, checked in every page and index, and with no log.
fn checked_draft(
    source: &Path,
    target: &Path,
    fill: impl FnOnce(&Draft) -> Result<(), Fault>,
) -> Result<Draft, String> {
    let draft = Draft::beside(target).map_err(failed_at(target))?;
    let finish = || -> Result<(), Fault> {
        fill(&draft)?;
        let copy = inspect::connect(draft.path())?;
        inspect::check_fully(&copy)?;
        Ok(copy.execute_batch("PRAGMA journal_mode = DELETE")?)
    };
    finish().map_err(|fault| fault.describe(if fault.is_final() { source } else { target }))?;
    Ok(draft)
}

fn failed_at<E: Into<Fault>>(path: &Path) -> impl Fn(E) -> String {
    move |error| error.into().describe(path)
}
