//! What can go wrong with the database, each in a sentence that names the fix.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::ErrorCode;

use crate::format;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("cannot use the database {}: {cause}", path.display())]
    Opening { path: PathBuf, cause: Box<Error> },
    #[error(
        "a newer release of neobowl wrote it, so it was left untouched. Upgrade neobowl, or set NEOBOWL_DB to another file."
    )]
    Newer,
    #[error("it belongs to another program, so it was left untouched. Set NEOBOWL_DB to another file.")]
    Foreign,
    #[error("there is no such file. Set NEOBOWL_DB to the one that the bot uses.")]
    Missing,
    #[error("another neobowl is serving from it. Stop that one first, or set NEOBOWL_DB to another file.")]
    InUse,
    #[error("it is damaged, so it was left untouched. Put a backup in its place with `neobowl restore`.")]
    Damaged,
    #[error("{0}. Set NEOBOWL_DB to a file in a folder that exists and that this user may write to.")]
    Unwritable(String),
    #[error("cannot write {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("a stored match is incomplete. Restore the database from a backup.")]
    Incomplete,
    #[error("it could not be upgraded ({0}) and is as it was.")]
    Migration(String),
    #[error("{0}. {fix}", fix = remedy(.0))]
    Sql(Arc<rusqlite::Error>),
}

impl Error {
    /// Whether it is one stored value that is wrong, and not the database.
    pub fn is_unreadable(&self) -> bool {
        match self {
            Self::Sql(error) => matches!(**error, rusqlite::Error::FromSqlConversionFailure(..)),
            other => matches!(other, Self::Incomplete),
        }
    }

    pub(super) fn at(self, path: &Path) -> Self {
        Self::Opening { path: path.to_owned(), cause: Box::new(self) }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match &error {
            rusqlite::Error::FromSqlConversionFailure(.., cause)
                if matches!(cause.downcast_ref(), Some(format::Error::Newer(_))) =>
            {
                Self::Newer
            }
            _ => Self::Sql(Arc::new(error)),
        }
    }
}

fn remedy(error: &rusqlite::Error) -> &'static str {
    match error.sqlite_error_code() {
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            "Set NEOBOWL_DB to a file in a folder that exists and that this user may write to."
        }
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
            "Free some space on its disk, or check that the disk is sound."
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "Close the other program that is writing to it."
        }
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            "Put a backup in its place with `neobowl restore`, or set NEOBOWL_DB to another file."
        }
        _ => "Nothing was changed.",
    }
}
