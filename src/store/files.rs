//! A database as files: the main one, and the companions that SQLite keeps beside it.
//!
//! SQLite applies a log or a journal to whatever file has the matching name, so a name must be
//! cleared of companions before it is given to another database.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

pub const DATABASE_NAME: &str = "parlor.db";
/// Every draft and its companions have this in their names.
pub const DRAFT: &str = ".unfinished-";

/// The write-ahead log, its index, and the rollback journal of a database that has no log.
const COMPANION_SUFFIXES: [&str; 3] = ["-wal", "-shm", "-journal"];

pub fn companions(database: &Path) -> [PathBuf; 3] {
    COMPANION_SUFFIXES.map(|suffix| with_suffix(database, suffix))
}

pub fn with_companions(database: &Path) -> impl Iterator<Item = PathBuf> {
    [database.to_owned()].into_iter().chain(companions(database))
}

pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(database, COMPANION_SUFFIXES[0])
}

pub fn has_content(file: &Path) -> bool {
    fs::metadata(file).is_ok_and(|found| found.len() > 0)
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// Renames a database and its companions alike, and gives its new name if there was one.
pub fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    let aside = unused_name(database)?;
    rename_existing(with_companions(database).zip(with_companions(&aside)))?;
    Ok(aside.exists().then_some(aside))
}

/// Renames the companions alone, and gives their new names.
pub fn set_companions_aside(database: &Path) -> io::Result<Vec<PathBuf>> {
    let aside = unused_name(database)?;
    rename_existing(companions(database).into_iter().zip(companions(&aside)))
}

fn unused_name(database: &Path) -> io::Result<PathBuf> {
    let mut names = (1_u32..).map(|count| with_suffix(database, &format!(".replaced-{count}")));
    let unused = names.find(|name| with_companions(name).all(|file| !file.exists()));
    Ok(unused.ok_or(ErrorKind::AlreadyExists)?)
}

fn rename_existing(pairs: impl Iterator<Item = (PathBuf, PathBuf)>) -> io::Result<Vec<PathBuf>> {
    let existing = pairs.filter(|(from, _)| from.exists());
    existing.map(|(from, to)| fs::rename(from, &to).map(|()| to)).collect()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn create_private(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

/// The size of a file system and the room on it, in bytes.
pub struct Disk {
    pub capacity: u64,
    pub free: u64,
}

impl Disk {
    pub fn of(folder: &Path) -> io::Result<Disk> {
        let found = rustix::fs::statvfs(folder)?;
        Ok(Disk {
            capacity: found.f_blocks * found.f_frsize,
            free: found.f_bavail * found.f_frsize,
        })
    }
}

/// A new database under a temporary name. It is removed unless it is published.
pub struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    pub fn beside(target: &Path) -> io::Result<Draft> {
        let path = with_suffix(target, &format!("{DRAFT}{}", std::process::id()));
        // Only a process that died could have left one under our id.
        remove(&path);
        Ok(Draft { file: create_private(&path)?, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn publish(self, target: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, target)?;
        File::open(folder_of(target))?.sync_all()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

fn remove(database: &Path) {
    for file in with_companions(database) {
        let _ = fs::remove_file(file);
    }
}
