//! `neobowl doctor`: every check is run, so that one go finds everything that is wrong.

use std::io::{self, Write};

use crate::discord;
use crate::settings::Settings;
use crate::store::Store;
use crate::terminal::Result;

#[derive(clap::Args)]
pub struct Arguments {
    /// Also post, edit, pin, open a thread and delete in this channel, given by its id or its link
    #[arg(long, value_name = "CHANNEL", value_parser = channel)]
    live: Option<u64>,
}

/// An id, a mention, or what Copy Link gives for a channel or a message.
fn channel(typed: &str) -> std::result::Result<u64, &'static str> {
    let id = typed.split_once("/channels/").map_or(Some(typed), |(_, path)| path.split('/').nth(1));
    let id = id.and_then(|id| id.trim().trim_matches(['<', '#', '>']).parse().ok()).filter(|&id| id > 0);
    id.ok_or("press and hold the channel in Discord, or right-click it, and pick Copy Link")
}

#[derive(Default)]
struct Report {
    failures: Vec<String>,
}

impl Report {
    fn add(&mut self, subject: &str, check: Result<String>) -> Result {
        match check {
            Ok(finding) => writeln!(io::stdout(), "ok      {subject}: {finding}")?,
            Err(error) => {
                writeln!(io::stdout(), "FAILED  {subject}")?;
                self.failures.push(error.to_string());
            }
        }
        Ok(())
    }
}

pub fn run(settings: &Settings, arguments: &Arguments) -> Result {
    let mut report = Report::default();
    report.add("content", content(settings))?;
    report.add("database", database(settings))?;
    match discord::identify(settings) {
        Err(error) => report.add("Discord", Err(error.into()))?,
        Ok(identity) => {
            report.add("Discord", Ok(format!("the token is that of {}", identity.name)))?;
            identity.warnings.iter().try_for_each(|warning| writeln!(io::stdout(), "WARNING {warning}"))?;
            for (what, tried) in
                arguments.live.map_or(Ok(Vec::new()), |channel| discord::rehearse(settings, channel))?
            {
                report.add(
                    what,
                    tried
                        .map(|()| "done".to_owned())
                        .map_err(|cause| format!("{what} failed: {cause}").into()),
                )?;
            }
            writeln!(io::stdout(), "\nInvite the bot to a server with this link:\n{}", identity.invite)?;
        }
    }
    if report.failures.is_empty() { Ok(()) } else { Err(report.failures.join("\nneobowl: ").into()) }
}

fn content(settings: &Settings) -> Result<String> {
    let library = super::library(settings)?;
    Ok(format!("{} fighters and {} arenas", library.fighters.len(), library.arenas.len()))
}

fn database(settings: &Settings) -> Result<String> {
    Store::open_checked(&settings.database)?;
    Ok(format!("{} can be written", settings.database.display()))
}
