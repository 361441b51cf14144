//! The folder of automatic backups: what it holds, and what must go.

use crate::limits::{BACKUP_KEPT_SECONDS, BACKUPS};
use crate::store::files;
use std::fs::{self, DirBuilder, DirEntry};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

const FOLDER_NAME: &str = "backups";

pub struct Backup {
    pub path: PathBuf,
    /// The file's modification time, in Unix seconds.
    pub made_at: u64,
    pub bytes: u64,
    /// Backups are ordered by this number, since the wall clock may have been wrong.
    number: u64,
}

/// Lists the automatic backups, newest first.
pub fn list(data_dir: &Path) -> io::Result<Vec<Backup>> {
    let read = |entry: &DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let (number, _) = name.strip_prefix("parlor-")?.strip_suffix(".db")?.split_once("-v")?;
        let (number, file) = (number.parse::<u32>().ok()?.into(), entry.metadata().ok()?);
        let made_at = file.mtime().max(0).cast_unsigned();
        Some(Backup { path: entry.path(), made_at, bytes: file.len(), number })
    };
    let mut backups: Vec<_> = entries(data_dir)?.iter().filter_map(read).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.number));
    Ok(backups)
}

/// Names the backup that follows `newest`, and makes the folder if need be.
pub fn next_path(data_dir: &Path, newest: Option<&Backup>, version: usize) -> io::Result<PathBuf> {
    let folder = data_dir.join(FOLDER_NAME);
    DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
    Ok(folder.join(format!("parlor-{}-v{version}.db", newest.map_or(1, |it| it.number + 1))))
}

/// Removes the backups that are too old, and the oldest of those that exceed `room` bytes. The
/// newest always stays.
pub fn prune(data_dir: &Path, now: u64, room: u64) -> io::Result<()> {
    let mut held = 0;
    for (index, backup) in list(data_dir)?.iter().enumerate() {
        held += backup.bytes;
        let has_expired = backup.made_at + BACKUP_KEPT_SECONDS <= now;
        if index > 0 && (has_expired || held > room || index >= BACKUPS) {
            fs::remove_file(&backup.path)?;
        }
    }
    Ok(())
}

/// Removes what a worker that was killed in mid-copy has left.
pub fn remove_drafts(data_dir: &Path) -> io::Result<()> {
    let is_draft = |entry: &DirEntry| entry.file_name().to_string_lossy().contains(files::DRAFT);
    entries(data_dir)?.into_iter().filter(is_draft).try_for_each(|it| fs::remove_file(it.path()))
}

fn entries(data_dir: &Path) -> io::Result<Vec<DirEntry>> {
    match fs::read_dir(data_dir.join(FOLDER_NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries?.collect(),
    }
}
