//! `neobowl backup`, `restore` and `forget`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::chance;
use crate::ids::{ServerId, UserId};
use crate::settings::Settings;
use crate::store::{self, Backups};
use crate::table::Table;
use crate::terminal::Result;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Forget {
    /// The Discord id of a server
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    server: Option<i64>,
    /// The Discord id of a person
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(1..))]
    user: Option<i64>,
}

pub fn back_up(settings: &Settings, path: Option<PathBuf>) -> Result {
    let path = match path {
        // Nothing is deleted from a folder that was only named here.
        Some(folder) if folder.is_dir() => {
            Backups { folder, kept: usize::MAX, ..settings.backups.clone() }.make(chance::now())?
        }
        Some(path) => store::back_up(&settings.database, &path).map(|()| path)?,
        None => settings.backups.make(chance::now())?,
    };
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

pub fn restore(settings: &Settings, backup: &Path) -> Result {
    let aside = store::restore(backup, &settings.database, chance::now())?;
    let old = aside.map(|aside| format!(" What was there is now {}.", aside.display())).unwrap_or_default();
    Ok(writeln!(
        io::stdout(),
        "{} is restored, with anyone who has been erased since the backup was made.{old}",
        settings.database.display()
    )?)
}

pub fn forget(table: &Table, whom: &Forget) -> Result {
    let erased = match (whom.server, whom.user) {
        (Some(server), _) => table.forget_server(ServerId(server))?,
        (_, user) => {
            table.forget_person(UserId(user.unwrap_or_default()), chance::now(), &mut *chance::dice())?
        }
    };
    Ok(writeln!(io::stdout(), "{}", erased.words())?)
}
