//! The data folder, held by one process at a time.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

/// The lock is on the folder itself, and ends with the process, so none is ever left behind.
pub struct DataFolder(File);

impl DataFolder {
    /// Creates the folder if need be, for its owner alone.
    pub fn lock(path: &Path) -> io::Result<DataFolder> {
        let explain = |error: io::Error| {
            io::Error::new(
                error.kind(),
                format!("cannot use the data folder {}: {error}", path.display()),
            )
        };
        DirBuilder::new().recursive(true).mode(0o700).create(path).map_err(explain)?;
        let folder = File::open(path).map_err(explain)?;
        match folder.try_lock() {
            Ok(()) => Ok(DataFolder(folder)),
            Err(TryLockError::Error(error)) => Err(explain(error)),
            Err(TryLockError::WouldBlock) => Err(explain(io::Error::new(
                io::ErrorKind::ResourceBusy,
                "another server has it in use",
            ))),
        }
    }
}

/// Adopts a folder that was locked before a reload.
impl From<OwnedFd> for DataFolder {
    fn from(locked: OwnedFd) -> DataFolder {
        DataFolder(locked.into())
    }
}

impl AsFd for DataFolder {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
