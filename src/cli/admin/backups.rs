//! `parlor admin backups`, which reads the data folder and so needs no server.

use super::commands::Invocation;
use crate::cli::arguments::Failure;
use crate::dialect::admin::Format;
use crate::model::{Cell, Listing};
use crate::store::{self, Backup};
use crate::sys::calendar;
use std::ffi::OsString;
use std::path::{self, Path};

/// Parses the words other than `backups`. They are those that `status` takes.
pub fn parse_format(others: &[OsString]) -> Result<Format, Failure> {
    match Invocation::parse(&[&["status".into()], others].concat()) {
        Err(Failure::Usage(cause)) => Err(Failure::Usage(cause.replacen("status", "backups", 1))),
        parsed => parsed.map(|it| it.format),
    }
}

pub fn list(folder: &Path) -> Result<Listing, String> {
    let backups = folder.metadata().and_then(|_| store::list_backups(&path::absolute(folder)?));
    let mut listing = Listing::new("backups", &["path", "made_at", "bytes"]);
    for Backup { path, made_at, bytes, .. } in
        backups.map_err(|error| format!("cannot read {}: {error}", folder.display()))?
    {
        let made_at = Cell::Plain(calendar::format(made_at.cast_signed()));
        listing.push([path.display().to_string().into(), made_at, bytes.into()]);
    }
    Ok(listing)
}
