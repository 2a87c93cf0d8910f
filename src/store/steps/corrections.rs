//! Changing words that are already stored in a match's steps. Nothing else about a step is ever changed.

use std::ops::Range;

use serde::Serialize;
use serde_json::Value;

use crate::ids::{MatchId, MessageId};
use crate::rules::{Event, WORDED_FIELDS};
use crate::store::columns::Json;
use crate::store::{Db, Result};

impl Db<'_> {
    pub fn rewrite_intent(&self, id: MatchId, number: u32, intent: &impl Serialize) -> Result<()> {
        self.change(
            "UPDATE steps SET intent = ? WHERE match_id = ? AND number = ?",
            (Json(intent), id, number),
        )
        .map(drop)
    }

    pub fn rewrite_events(&self, id: MatchId, number: u32, events: &[Event]) -> Result<()> {
        self.change(
            "UPDATE steps SET events = ? WHERE match_id = ? AND number = ?",
            (Json(events), id, number),
        )
        .map(drop)
    }

    /// Wherever a field of these steps' events and states has exactly the `old` words. Nobody wrote any of the first step's,
    /// and every later state is packed against it.
    pub fn reword(&self, id: MatchId, steps: Range<u32>, old: &str, new: &str) -> Result<()> {
        let sql = "SELECT number, events FROM steps WHERE match_id = ? AND number >= ? AND number < ?";
        let read = |row: &rusqlite::Row| <(u32, Json<Value>)>::try_from(row);
        let reword = |value: &mut Value| {
            let mut is_changed = false;
            each_wording(value, false, &mut |words| {
                if words == old {
                    (*words, is_changed) = (new.to_owned(), true);
                }
            });
            is_changed
        };
        for (number, Json(mut events)) in self.all(sql, (id, steps.start.max(1), steps.end), read)? {
            if reword(&mut events) {
                self.change(
                    "UPDATE steps SET events = ? WHERE match_id = ? AND number = ?",
                    (Json(events), id, number),
                )?;
            }
            let (own, mut state) = self.state(id, number)?;
            if own == number && reword(&mut state) {
                let (state, packed) = self.pack(id, number, &state)?;
                let sql = "UPDATE steps SET state = ?, packed = ? WHERE match_id = ? AND number = ?";
                self.change(sql, (state, packed, id, number))?;
            }
        }
        Ok(())
    }

    /// Whether the state that a step left has these words. A step of prose has none of its own.
    pub fn has_wording(&self, id: MatchId, number: u32, words: &str) -> Result<bool> {
        Ok(has(self.state(id, number)?.1, words))
    }

    /// The step that holds a message which was typed in a channel.
    pub fn note_quotation(&self, id: MatchId, number: u32, message: MessageId) -> Result<()> {
        self.change("UPDATE steps SET message = ? WHERE match_id = ? AND number = ?", (message, id, number))
            .map(drop)
    }

    /// The steps that hold a message which was typed in a channel.
    pub fn steps_quoting(&self, message: MessageId) -> Result<Vec<(MatchId, u32)>> {
        self.all("SELECT match_id, number FROM steps WHERE message = ?", [message], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }
}

impl Event {
    /// Whether it shows these words to the table.
    pub fn has_wording(&self, words: &str) -> bool {
        serde_json::to_value(self).is_ok_and(|value| has(value, words))
    }
}

fn has(mut value: Value, words: &str) -> bool {
    let mut is_found = false;
    each_wording(&mut value, false, &mut |other| is_found |= other == words);
    is_found
}

fn each_wording(value: &mut Value, is_worded: bool, visit: &mut impl FnMut(&mut String)) {
    match value {
        Value::String(words) if is_worded => visit(words),
        // In a pair, the words come last. What is before them may be the name of a variant.
        Value::Array(items) => {
            let last = items.len().saturating_sub(1);
            items
                .iter_mut()
                .enumerate()
                .for_each(|(place, item)| each_wording(item, is_worded && place == last, visit));
        }
        Value::Object(fields) => fields
            .iter_mut()
            .for_each(|(key, field)| each_wording(field, WORDED_FIELDS.contains(&key.as_str()), visit)),
        _ => {}
    }
}
