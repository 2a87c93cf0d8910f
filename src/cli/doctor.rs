//! `neobowl doctor`: every check is run, so that one go finds everything that is wrong.

use std::io::{self, Write};

use crate::discord;
use crate::settings::Settings;
use crate::store::Store;
use crate::terminal::Result;

pub fn run(settings: &Settings) -> Result {
    let checks =
        [("content", content(settings)), ("database", database(settings)), ("Discord", token(settings))];
    let mut failures = Vec::new();
    for (subject, check) in checks {
        match check {
            Ok(finding) => writeln!(io::stdout(), "ok      {subject}: {finding}")?,
            Err(error) => {
                writeln!(io::stdout(), "FAILED  {subject}")?;
                failures.push(error.to_string());
            }
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\nneobowl: ").into()) }
}

fn content(settings: &Settings) -> Result<String> {
    let library = super::library(settings)?;
    Ok(format!("{} fighters and {} arenas", library.fighters.len(), library.arenas.len()))
}

fn database(settings: &Settings) -> Result<String> {
    Store::open_checked(&settings.database)?;
    Ok(format!("{} can be written", settings.database.display()))
}

fn token(settings: &Settings) -> Result<String> {
    let (name, invite) = discord::identify(settings)?;
    Ok(format!("the token is that of {name}\n\nInvite the bot to a server with this link:\n{invite}"))
}
