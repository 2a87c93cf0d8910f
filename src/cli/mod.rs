//! The command line: arguments, start-up, and a file for each subcommand. It starts either front end, and neither knows
//! of it.

mod check;
mod doctor;
mod export;
mod roll;
mod simulate;
mod upkeep;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::{FilterExt, filter_fn};
use tracing_subscriber::prelude::*;

use crate::content::Library;
use crate::settings::Settings;
use crate::store::{Claim, Store};
use crate::table::{Medium, Table};
use crate::terminal::{Result, Room};
use crate::{discord, terminal};

/// A Discord bot that referees play-by-chat matches of Neo Mushroom Bowl.
///
/// With no command it serves if DISCORD_TOKEN is set, and otherwise opens a duel in the terminal.
#[derive(Parser)]
#[command(name = "neobowl", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot
    Serve,
    /// Play in the terminal, with the same commands and numbered buttons
    Play {
        /// Play the lines of this file instead of asking
        #[arg(long, value_name = "FILE")]
        script: Option<PathBuf>,
        /// Make the dice and the deal repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Keep what is played in this new database, for `export`
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
    },
    /// Roll dice
    Roll {
        /// Such as 4dF+2, Good, 3d6+2 or "+2 vs 3 over the wall"
        #[arg(value_name = "EXPR", allow_hyphen_values = true)]
        expression: String,
        /// The rest of the expression, if it was not quoted
        #[arg(hide = true, allow_negative_numbers = true)]
        rest: Vec<String>,
        /// Fix the faces of the Fate dice, as in ++0-
        #[arg(long, value_name = "FACES", allow_hyphen_values = true)]
        dice: Option<String>,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Validate fighters, arenas, event tables, rulesets and Fari character files
    Check(check::Arguments),
    /// Play the computer against itself, for win rates, match length and hand-offs
    Simulate(simulate::Arguments),
    /// Write out the story of a match, or a season as a site
    Export(export::Arguments),
    /// Make a safe copy of the database, even while the bot runs
    Backup {
        /// The file to write; if left out, a new one among the scheduled backups
        #[arg(value_name = "PATH")]
        path: Option<PathBuf>,
    },
    /// Put a backup in the database's place, while the bot is stopped
    Restore {
        #[arg(value_name = "BACKUP")]
        backup: PathBuf,
    },
    /// Erase what is kept about a server or a person
    Forget(upkeep::Forget),
    /// Check the set-up, and print the link that invites the bot
    Doctor(doctor::Arguments),
}

/// Runs the program on these arguments, the first of which is its own name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let Err(error) = dispatch(Arguments::parse_from(arguments).command) else { return ExitCode::SUCCESS };
    // Whoever was reading, as `head` does, has all they wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "neobowl: {}", crate::names::visible(&error.to_string()));
    ExitCode::FAILURE
}

fn dispatch(command: Option<Command>) -> Result {
    let settings = Settings::load()?;
    // Below this level, the libraries that speak to Discord log what they send, and that has the token in it.
    let is_safe = filter_fn(|line| {
        *line.level() <= Level::WARN && line.is_event() || line.target().starts_with("neobowl")
    });
    let log = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_filter(EnvFilter::new(&settings.log_filter).and(is_safe.with_max_level_hint(Level::TRACE)));
    let _ = tracing_subscriber::registry().with(log).with(discord::close_watch()).try_init();
    let library = || library(&settings);
    match command {
        None if settings.token.is_none() => {
            writeln!(
                io::stdout(),
                "{}\nUntil then, here is a duel in the terminal.\n",
                discord::Error::NoToken
            )?;
            terminal::interactive(Room::new(library()?, None, None)?)
        }
        Some(Command::Serve) if settings.token.is_none() => Err(discord::Error::NoToken.into()),
        None | Some(Command::Serve) => {
            let (library, _claim) = (library()?, Claim::on(&settings.database)?);
            Ok(discord::serve(
                &settings,
                Table::new(Store::open_checked(&settings.database)?, library, Medium::Channel)?,
            )?)
        }
        Some(Command::Play { script, seed, save }) => {
            let room = Room::new(library()?, seed, save.as_deref())?;
            match script {
                Some(script) => terminal::scripted(room, &script),
                None => terminal::interactive(room),
            }
        }
        Some(Command::Roll { expression, rest, dice, json }) => {
            roll::run(&library()?, &[vec![expression], rest].concat().join(" "), dice.as_deref(), json)
        }
        Some(Command::Check(arguments)) => check::run(&settings, &arguments),
        Some(Command::Simulate(arguments)) => simulate::run(&library()?, &arguments),
        Some(Command::Export(arguments)) => export::run(
            &Table::new(Store::open_existing(&settings.database)?, library()?, Medium::Channel)?,
            &arguments,
        ),
        Some(Command::Backup { path }) => upkeep::back_up(&settings, path),
        Some(Command::Restore { backup }) => upkeep::restore(&settings, &backup),
        Some(Command::Forget(whom)) => upkeep::forget(
            &Table::new(Store::open_existing(&settings.database)?, library()?, Medium::Channel)?,
            &whom,
        ),
        Some(Command::Doctor(arguments)) => doctor::run(&settings, &arguments),
    }
}

/// The content in use. Doubts about it go to standard error.
fn library(settings: &Settings) -> std::result::Result<Library, crate::content::Problems> {
    let mut library = Library::load(settings.content.as_deref())?;
    library.privacy.clone_from(&settings.privacy);
    library.doubts.iter().for_each(|doubt| eprintln!("Warning: {doubt}"));
    Ok(library)
}
