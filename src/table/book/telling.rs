//! The order in which a match is told. It is that of its steps, but for prose that was added late.

use std::ops::Range;

use crate::ids::ServerId;
use crate::store::Record;
use crate::table::play::history::Past;
use crate::table::play::loaded::Intent;
use crate::table::transaction::Transaction;
use crate::view::markdown::Tag;

pub enum Part {
    /// Whatever the step did apart from the rules.
    Intent,
    /// Never empty.
    Events(Range<usize>),
}

pub fn in_order<'a>(history: &'a [Past], records: &[Record]) -> Vec<(&'a Past, Part)> {
    // The event that it goes before: where its record ends, or the first that came after it was written.
    let home = |past: &Past| match &past.intent {
        Intent::Narrate { record: Some(about), .. } => {
            let next = records.iter().find(|next| next.number > *about)?;
            Some((next.start, past.at)).filter(|_| next.start.0 < past.number)
        }
        Intent::Quote(message) => {
            let next =
                history.iter().take_while(|it| it.number <= past.number).find(|it| it.at > message.at)?;
            Some(((next.number, 0), message.at))
        }
        _ => None,
    };
    let mut late: Vec<_> = history.iter().filter_map(|past| Some((home(past)?, past))).collect();
    late.sort_by_key(|&(home, _)| home);
    let mut parts = Vec::new();
    for past in history {
        let mut told = 0;
        for &(((_, place), _), prose) in late.iter().filter(|(((step, _), _), _)| *step == past.number) {
            parts.extend([(past, Part::Events(told..place as usize)), (prose, Part::Intent)]);
            told = place as usize;
        }
        parts.extend(
            late.iter().all(|(_, prose)| prose.number != past.number).then_some((past, Part::Intent)),
        );
        parts.push((past, Part::Events(told..past.events.len())));
    }
    parts.retain(|(_, part)| !matches!(part, Part::Events(events) if events.is_empty()));
    parts
}

impl Transaction<'_> {
    /// Plain text: what a mention stands for, outside Discord.
    pub(super) fn name_of(&self, server: ServerId, tag: Tag) -> Option<String> {
        let name = |id| self.db.name(server, id).ok()?;
        match tag {
            Tag::User(id) => name(id),
            Tag::Role(id) => Some(format!("@{}", name(id)?)),
            Tag::Channel(id) => Some(format!("#{}", name(id)?)),
            Tag::Emoji(_) | Tag::Time(..) => None,
        }
    }
}
