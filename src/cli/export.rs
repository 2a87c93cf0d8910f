//! `neobowl export`. It only reads, so it can run beside the bot.

use crate::names;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::address::Format;
use crate::table::Table;
use crate::terminal::Result;
use crate::view::{Download, match_name};

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of a match; the latest if left out
    #[arg(value_name = "MATCH")]
    game: Option<i64>,
    /// Markdown, HTML, JSON or EPUB; if left out, what --out ends in, or else Markdown
    #[arg(long, value_name = "FORMAT", value_parser = format)]
    format: Option<Format>,
    /// The file to write; standard output if left out. A folder stands for --season
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Write prose to publish, with no dice and no rulings: a match as a chapter, or a season or a campaign as a book
    #[arg(long)]
    chapter: bool,
    /// Write a season as a site, in the folder --out names or else in `site`, or with --format as a book; the latest season if N is left out
    #[arg(long, value_name = "N", conflicts_with = "game")]
    season: Option<Option<i64>>,
    /// Write all of a campaign's adventures as one story; the latest campaign if N is left out
    #[arg(long, value_name = "N", conflicts_with_all = ["game", "season"])]
    campaign: Option<Option<i64>>,
    /// List the seasons, the campaigns and the matches instead
    #[arg(long, conflicts_with_all = ["game", "format", "out", "season", "campaign", "chapter"])]
    list: bool,
}

fn format(typed: &str) -> std::result::Result<Format, &'static str> {
    typed.parse().map_err(|_| "use markdown, html, json or epub")
}

pub fn run(table: &Table, arguments: &Arguments) -> Result {
    let implied = arguments.out.as_ref().and_then(|path| path.extension()?.to_str()?.parse().ok());
    let format = arguments.format.or(implied).unwrap_or(Format::Markdown);
    let is_prose = arguments.chapter || format == Format::Epub;
    if let Some(id) = arguments.campaign {
        let found = table.campaigns()?.into_iter().rfind(|saved| id.is_none_or(|id| saved.id.0 == id));
        let saved = found.ok_or("there is no such campaign. `neobowl export --list` shows them all.")?;
        let file = if is_prose {
            table.campaign_book(&saved, format)
        } else {
            table.export_campaign(&saved, format)
        };
        return put(&file?, format, arguments);
    }
    let names_a_folder = arguments.out.as_ref().is_some_and(|out| out.is_dir() || out.extension().is_none());
    let is_a_file = is_prose || arguments.format.is_some();
    if arguments.season.is_some() || names_a_folder && arguments.game.is_none() && !is_a_file {
        let id = arguments.season.flatten();
        let found = table.seasons()?.into_iter().rfind(|saved| id.is_none_or(|id| saved.id.0 == id));
        let saved = found
            .ok_or("there is no such season. `neobowl export --list` shows the seasons and the matches.")?;
        return match is_a_file {
            true => put(&table.season_book(saved.id, format)?, format, arguments),
            false => site(&table.site(saved.id)?, arguments.out.as_deref().unwrap_or(Path::new("site"))),
        };
    }
    let mut matches = table.matches()?;
    if arguments.list {
        for saved in table.seasons()? {
            writeln!(io::stdout(), "Season {}: {}", saved.id.0, saved.season.name)?;
        }
        for saved in table.campaigns()? {
            writeln!(io::stdout(), "Campaign {}: {}", saved.id.0, names::visible(&saved.campaign.name))?;
        }
        for found in &matches {
            writeln!(
                io::stdout(),
                "{}{}",
                names::visible(&match_name(found)),
                if found.finished { "" } else { " (running)" }
            )?;
        }
        return Ok(());
    }
    matches.retain(|found| arguments.game.is_none_or(|id| found.id.0 == id));
    let found = matches.pop().ok_or_else(|| match arguments.game {
        Some(id) => format!("there is no match {id}. `neobowl export --list` shows them all."),
        None => "no match has been played yet, so there is nothing to export.".to_owned(),
    })?;
    let file = if is_prose { table.export_chapter(found, format) } else { table.export(found, format) };
    put(&file?, format, arguments)
}

fn put(file: &Download, format: Format, arguments: &Arguments) -> Result {
    match &arguments.out {
        Some(path) => write(path, file),
        None if format == Format::Epub && io::stdout().is_terminal() => {
            Err(format!("an EPUB cannot be shown here. Add `--out {}`.", file.name).into())
        }
        None => Ok(io::stdout().write_all(&file.bytes)?),
    }
}

fn site(files: &[Download], folder: &Path) -> Result {
    std::fs::create_dir_all(folder)
        .map_err(|error| format!("cannot make the folder {}: {error}", folder.display()))?;
    files.iter().try_for_each(|file| write(&folder.join(&file.name), file))?;
    Ok(writeln!(io::stdout(), "Wrote {} files. Open {}.", files.len(), folder.join("index.html").display())?)
}

fn write(path: &Path, file: &Download) -> Result {
    let mut start = [0; 15];
    if path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start == b"SQLite format 3"
    {
        return Err(format!(
            "{} is a database, so it was left untouched. Name another file.",
            path.display()
        )
        .into());
    }
    Ok(std::fs::write(path, &file.bytes)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))?)
}
