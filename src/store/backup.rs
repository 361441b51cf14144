//! Copies of the database, out and back in. These run in the operator's own process, outside the
//! service's sandbox, and often as root.

use super::error::Fault;
use super::file::{self, Draft};
use std::fs;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{self, Path, PathBuf};

/// Writes the database as it is at one moment to `target`, whether or not a server is using it.
///
/// Should root be first to open the database, SQLite gives the log to the database's owner.
pub fn backup(data_dir: &Path, target: &Path) -> Result<(), String> {
    let database = data_dir.join(file::NAME);
    check_target(&database, target).map_err(|fault| fault.describe(target))?;
    let draft = checked_copy(&database, target)?;
    draft.publish(target).map_err(failed_at(target))
}

/// Makes `source` the database, and says where the one that it replaces now is.
/// The caller holds the folder's lock, so that no server runs.
pub fn restore(source: &Path, data_dir: &Path) -> Result<Option<PathBuf>, String> {
    let database = data_dir.join(file::NAME);
    let folder = fs::metadata(data_dir).map_err(failed_at(data_dir))?;
    let draft = checked_copy(source, &database)?;
    let replace = || {
        if draft.file().metadata()?.uid() != folder.uid() {
            fchown(draft.file(), Some(folder.uid()), Some(folder.gid()))?;
        }
        let replaced = file::set_aside(&database)?;
        draft.publish(&database).map(|()| replaced)
    };
    replace().map_err(failed_at(&database))
}

/// A backup may replace an earlier one, and nothing else.
fn check_target(database: &Path, target: &Path) -> Result<(), Fault> {
    let refuse = |cause: &str| Err(Fault::Failing(cause.into()));
    let resolved = |path: &Path| -> Option<PathBuf> {
        Some(file::folder_of(path).canonicalize().ok()?.join(path.file_name()?))
    };
    if file::family(database)
        .filter_map(|own| resolved(&own))
        .any(|own| Some(own) == resolved(target))
    {
        return refuse("this is the database itself; name another file");
    }
    match fs::metadata(target) {
        Ok(found) if found.is_dir() => refuse("this is a folder; name a file in it"),
        Ok(found) if !found.is_file() || (found.len() > 0 && file::recognise(target).is_err()) => {
            refuse("this exists and is not a Parlor backup; name another file")
        }
        _ => Ok(()),
    }
}

/// Copies `source` to a draft beside `target`, and checks every page and index of the copy.
fn checked_copy(source: &Path, target: &Path) -> Result<Draft, String> {
    let db = file::inspect(source).map_err(|fault| fault.describe(source))?;
    let draft = Draft::beside(target).map_err(failed_at(target))?;
    let copy = || -> Result<(), Fault> {
        let path = path::absolute(draft.path())?;
        db.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_bytes()])?;
        let copy = file::inspect(&path)?;
        file::check(&copy, "integrity_check(1)")?;
        file::check_tables(&copy)
    };
    copy().map_err(|fault| fault.describe(if fault.is_final() { source } else { target }))?;
    Ok(draft)
}

fn failed_at(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| Fault::from(error).describe(path)
}
