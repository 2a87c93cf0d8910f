//! What a match's players and referee type in its channel, on a server that has asked for that to join the story.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::loaded::Intent;
use crate::commands::Quotation;
use crate::ids::{ChannelId, MatchId, MessageId, RequestId, ServerId, Time};
use crate::rules::dice::Seeded;
use crate::store::{Db, Match, Settings};
use crate::table::transaction::Transaction;
use crate::table::{Result, Table};
use crate::{limits, names, view};

/// How long after a match has ended its story is still being written.
const EPILOGUE: Duration = Duration::from_hours(1);
/// How long a proxy may take to post a message again, and one event of Discord's to overtake another.
const MOMENT: Duration = Duration::from_secs(30);

pub enum Overheard {
    /// A message that is new or has been edited, with the names of whatever it mentions.
    Written(Quotation, Vec<(i64, String)>),
    Deleted(MessageId),
}

/// What has been heard in the last moment. It is held while a message is dealt with, which keeps them in order.
pub type Lately = Mutex<VecDeque<(Time, ChannelId, Overheard)>>;

impl Table {
    pub fn is_listening(&self) -> Result<bool> {
        self.store.read(|db| Ok(!db.listening_servers()?.is_empty()))
    }

    /// For when Discord does not let the bot read messages. Each server is told where it asked.
    pub fn stop_listening(&self, now: Time) -> Result<()> {
        self.store.write(|db| {
            for server in db.listening_servers()? {
                let settings = db.settings(server)?;
                db.save_settings(server, Settings { listens: None, ..settings })?;
                let tell = |channel| {
                    self.transaction(db, &mut Seeded::new(0), now, None).post(
                        server,
                        channel,
                        view::cannot_listen(),
                    )
                };
                settings.listens.map(tell).transpose()?;
            }
            Ok(())
        })
    }

    pub fn overhear(&self, server: ServerId, channel: ChannelId, heard: Overheard, now: Time) -> Result<()> {
        let (Overheard::Written(Quotation { id, .. }, _) | Overheard::Deleted(id)) = heard;
        let mut lately = self.lately.lock().unwrap_or_else(PoisonError::into_inner);
        lately.retain(|(at, ..)| (now - MOMENT..now + MOMENT).contains(at));
        let here = || lately.iter().rev().filter(|(_, other, _)| *other == channel).map(|(.., heard)| heard);
        let look = |db: &Db| -> Result<_> {
            let table = db.settings(server)?.listens.map(|_| db.latest_match(channel)).transpose()?.flatten();
            table.map(|table| Ok((table, db.steps_quoting(id)?))).transpose()
        };
        let Some((table, quoting)) = self.store.read(look)? else { return Ok(()) };
        let is_deleted = here().any(|it| matches!(it, Overheard::Deleted(other) if *other == id));
        let (message, mentioned) = match &heard {
            Overheard::Written(message, mentioned) if !is_deleted => (Some(message), &mentioned[..]),
            _ => (None, &[][..]),
        };
        let author = message.and_then(|message| match message.speaker {
            None => Some(&message.author).filter(|author| table.has_teller(author.id)),
            // Tupperbox and PluralKit post what someone typed again, without the tag that set them off.
            Some(_) => here().find_map(|it| match it {
                Overheard::Written(original, _)
                    if original.speaker.is_none() && original.text.contains(message.text.trim()) =>
                {
                    Some(&original.author)
                }
                _ => None,
            }),
        });
        let text = message.map(|message| in_character(&message.text)).unwrap_or_default();
        let new = message.zip(author).filter(|_| quoting.is_empty() && !text.is_empty());
        if new.is_some() || !quoting.is_empty() {
            self.store.write(|db| {
                let (dice, by) = (&mut Seeded::new(0), author.map(|author| (RequestId(id.0), author.id)));
                let tx = self.transaction(db, dice, now, by);
                mentioned.iter().try_for_each(|(id, name)| db.note_name(server, *id, name))?;
                quoting.iter().try_for_each(|&(game, step)| tx.requote(game, step, &text))?;
                new.map_or(Ok(()), |(it, author)| {
                    tx.hear(table.id, Quotation { text, author: author.clone(), ..it.clone() })
                })
            })?;
        }
        if author.is_some() || message.is_none() {
            lately.push_back((now, channel, heard));
        }
        Ok(())
    }
}

impl Transaction<'_> {
    pub fn quotation(&self, game: MatchId, step: u32) -> Result<Option<Quotation>> {
        Ok(if let Intent::Quote(message) = self.db.intent(game, step)? { Some(message) } else { None })
    }

    fn requote(&self, game: MatchId, step: u32, text: &str) -> Result<()> {
        let Some(old) = self.quotation(game, step)?.filter(|old| old.text != text) else { return Ok(()) };
        Ok(self.db.rewrite_intent(game, step, &Intent::Quote(Quotation { text: text.to_owned(), ..old }))?)
    }

    fn hear(&self, game: MatchId, message: Quotation) -> Result<()> {
        let Some(table) = self.db.find_match(game)?.filter(|table: &Match| !table.sealed) else {
            return Ok(());
        };
        let mut loaded = self.load(table)?;
        let ended = loaded
            .step
            .undoable
            .filter(|_| loaded.table.finished)
            .map(|last| self.db.step_time(game, last))
            .transpose()?;
        // An edit can be of a message from before the match.
        let is_within = self.db.step_time(game, 0)? - MOMENT <= message.at
            && ended.is_none_or(|end| message.at <= end + EPILOGUE);
        if is_within { self.add_quotation(&mut loaded, message) } else { Ok(()) }
    }
}

fn in_character(typed: &str) -> String {
    let is_an_aside = |line: &&str| ["//", "(("].iter().any(|mark| line.trim_start().starts_with(mark));
    let kept = names::tidy(typed).lines().filter(|line| !is_an_aside(line)).collect::<Vec<_>>().join("\n");
    kept.trim().chars().take(limits::QUOTED_MESSAGE).collect()
}
