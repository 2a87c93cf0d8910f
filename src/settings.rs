//! The host's settings, from the environment or from `.env` in the current folder.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, io};

use crate::content::encoding;
use crate::store::Backups;

/// What Discord shows in one embed.
const LONGEST_NOTICE: usize = 4000;

pub struct Settings {
    pub token: Option<String>,
    pub database: PathBuf,
    pub content: Option<PathBuf>,
    pub api_url: Option<String>,
    pub log_filter: String,
    pub backups: Backups,
    /// The text of the host's own privacy notice.
    pub privacy: Option<String>,
    /// A file that says how far ahead the bot's clock runs. It is heeded only behind `api_url`.
    pub clock: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read .env: {0}")]
    Unreadable(io::Error),
    /// The line is not quoted, because it may hold the token.
    #[error(
        "line {0} of .env is not a setting. Write NAME=value, in straight quotes if the value has spaces."
    )]
    Line(usize),
    #[error("DISCORD_API_URL must begin with http:// or https://, as in http://127.0.0.1:8080.")]
    ApiUrl,
    #[error("NEOBOWL_BACKUP_EVERY must be a minute or more, such as 24h, or else `off`.")]
    BackupEvery,
    #[error("NEOBOWL_BACKUP_KEEP must be a whole number from 1 up, such as 7.")]
    BackupKeep,
    #[error("cannot read {0}, which NEOBOWL_PRIVACY names: {1}")]
    PrivacyUnreadable(String, io::Error),
    #[error(
        "the notice that NEOBOWL_PRIVACY names must have from 1 to {LONGEST_NOTICE} characters. Link to a longer one."
    )]
    PrivacyLength,
}

impl Settings {
    /// The environment wins over the file. A setting that is empty is not set.
    pub fn load() -> Result<Self, Error> {
        let file = match fs::read(".env") {
            Ok(bytes) => parse(&encoding::decode(&bytes).text)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => HashMap::new(),
            Err(error) => return Err(Error::Unreadable(error)),
        };
        let get = |name: &str| {
            let value = env::var(name).ok().or_else(|| file.get(name).cloned())?;
            Some(value.trim().to_owned()).filter(|value| !value.is_empty())
        };
        let api_url = get("DISCORD_API_URL");
        if api_url.as_ref().is_some_and(|url| !url.starts_with("http://") && !url.starts_with("https://")) {
            return Err(Error::ApiUrl);
        }
        let database = get("NEOBOWL_DB").unwrap_or_else(|| "neobowl.db".to_owned());
        let every = match get("NEOBOWL_BACKUP_EVERY").as_deref().unwrap_or("24h") {
            off if off.eq_ignore_ascii_case("off") || off == "0" => None,
            typed => Some(
                crate::when::hours_or(typed)
                    .filter(|every| *every >= Duration::from_mins(1))
                    .ok_or(Error::BackupEvery)?,
            ),
        };
        let kept = get("NEOBOWL_BACKUP_KEEP")
            .map_or(Some(7), |typed| typed.parse().ok())
            .filter(|&kept| kept > 0)
            .ok_or(Error::BackupKeep)?;
        let folder = get("NEOBOWL_BACKUPS").unwrap_or_else(|| format!("{database}.backups")).into();
        Ok(Self {
            token: get("DISCORD_TOKEN"),
            backups: Backups { database: database.clone().into(), folder, every, kept },
            database: database.into(),
            content: get("NEOBOWL_CONTENT").map(PathBuf::from),
            clock: get("NEOBOWL_CLOCK").filter(|_| api_url.is_some()).map(PathBuf::from),
            api_url,
            privacy: get("NEOBOWL_PRIVACY").map(notice).transpose()?,
            log_filter: get("RUST_LOG").unwrap_or_else(|| "warn,neobowl=info".to_owned()),
        })
    }
}

fn notice(path: String) -> Result<String, Error> {
    let text =
        encoding::decode(&fs::read(&path).map_err(|error| Error::PrivacyUnreadable(path, error))?).text;
    if (1..=LONGEST_NOTICE).contains(&text.trim().encode_utf16().count()) {
        Ok(text)
    } else {
        Err(Error::PrivacyLength)
    }
}

fn parse(text: &str) -> Result<HashMap<String, String>, Error> {
    let mut settings = HashMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        // A backslash here is part of a Windows path, not an escape.
        let line = if line.contains('\'') { line.to_owned() } else { line.replace('\\', "\\\\") };
        for setting in dotenvy::from_read_iter(line.trim().as_bytes()) {
            let (name, value) = setting
                .ok()
                .filter(|(_, value)| !value.starts_with(['“', '‘']))
                .ok_or(Error::Line(number))?;
            settings.insert(name.to_uppercase(), value);
        }
    }
    Ok(settings)
}
