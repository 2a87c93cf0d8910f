//! Erasing a server, or a person.

use serde::Serialize;
use serde_json::Value;

use super::columns::{Json, json};
use super::{Booking, Db, Result};
use crate::ids::{MatchId, Person, ServerId, UserId};

impl Db<'_> {
    /// So that the log is emptied, now or as soon as it can be.
    pub fn note_erasure(&self) -> Result<()> {
        self.change("INSERT INTO erasures DEFAULT VALUES", []).map(drop)
    }

    pub fn matches_on(&self, server: ServerId) -> Result<Vec<MatchId>> {
        self.all("SELECT id FROM matches WHERE server = ?", [server], |row| row.get(0))
    }

    pub fn erase_match(&self, id: MatchId) -> Result<()> {
        const LIVE: &str =
            "(SELECT 'board:' || ?1 UNION SELECT 'slot:' || id FROM slots WHERE match_id = ?1
            UNION SELECT key FROM live_messages WHERE key BETWEEN 'ringside:' || ?1 || ':' AND 'ringside:' || ?1 || ';')";
        let own = [
            "steps",
            "seats",
            "pins",
            "deadlines",
            "drafts",
            "proposals",
            "records",
            "slots",
            "era_steps",
            "revisions",
        ];
        [format!("outbox WHERE live IN {LIVE}"), format!("live_messages WHERE key IN {LIVE}")]
            .into_iter()
            .chain(own.map(|table| format!("{table} WHERE match_id = ?1")))
            .chain(["matches WHERE id = ?1".to_owned()])
            .try_for_each(|rows| self.change(&format!("DELETE FROM {rows}"), [id]).map(drop))
    }

    /// A row from before schema 3 names no server, and is known only by its channel.
    pub fn erase_posts(&self, server: ServerId) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE server = ?1 OR channel IN (SELECT channel FROM matches WHERE server = ?1
            UNION SELECT channel FROM bookings WHERE server = ?1 UNION SELECT channel FROM polls WHERE server = ?1
            UNION SELECT channel FROM seasons WHERE server = ?1)";
        self.change(sql, [server]).map(drop)
    }

    /// Whether there was anything.
    pub fn erase_server(&self, server: ServerId) -> Result<bool> {
        self.erase_posts(server)?;
        self.matches_on(server)?.into_iter().try_for_each(|id| self.erase_match(id))?;
        self.note_presence(server)?;
        const POLLS: &str = "(SELECT id FROM polls WHERE server = ?1)";
        const LIVE: &str = "(SELECT 'poll:' || id FROM polls WHERE server = ?1 UNION SELECT 'season:' || id FROM seasons WHERE server = ?1 \
                            UNION SELECT 'campaign:' || id FROM campaigns WHERE server = ?1)";
        let rows = [format!("outbox WHERE live IN {LIVE}"), format!("live_messages WHERE key IN {LIVE}")]
            .into_iter()
            .chain(["votes", "tallies"].map(|table| format!("{table} WHERE poll IN {POLLS}")))
            .chain(["season_pins WHERE season IN (SELECT id FROM seasons WHERE server = ?1)".to_owned()])
            .chain([
                "campaign_members WHERE campaign IN (SELECT id FROM campaigns WHERE server = ?1)".to_owned()
            ])
            .chain(
                [
                    "bookings",
                    "polls",
                    "seasons",
                    "campaigns",
                    "secret_rolls",
                    "files",
                    "members",
                    "channels",
                    "names",
                    "looks",
                    "blueprints",
                    "follows",
                ]
                .map(|table| format!("{table} WHERE server = ?1")),
            )
            .chain(["servers WHERE id = ?1".to_owned()]);
        let erased =
            rows.map(|rows| self.change(&format!("DELETE FROM {rows}"), [server])).sum::<Result<usize>>()?;
        self.change(
            "DELETE FROM content WHERE NOT EXISTS (SELECT 1 FROM pins WHERE content = id)
            AND NOT EXISTS (SELECT 1 FROM season_pins WHERE content = id) \
             AND id NOT IN (SELECT rules FROM campaigns UNION SELECT sheet FROM campaign_members)",
            [],
        )?;
        self.drop_unused_portraits()?;
        Ok(erased > 0)
    }

    /// Every match that they had any part in, on any server. It reads every step.
    pub fn matches_with(&self, user: UserId) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM seats WHERE user = ?1 UNION SELECT id FROM matches WHERE referee = ?1
            UNION SELECT match_id FROM steps WHERE user = ?1 OR instr(intent, ':' || ?1) OR instr(byline, ':' || ?1)";
        self.all(sql, [user], |row| row.get(0))
    }

    pub fn bookings_with(&self, user: UserId) -> Result<Vec<Booking>> {
        let ids =
            self.all("SELECT id FROM bookings WHERE instr(lineup, ':' || ?)", [user], |row| row.get(0))?;
        ids.into_iter().filter_map(|id| self.booking(id).transpose()).collect()
    }

    pub fn rewrite_step(
        &self,
        id: MatchId,
        number: u32,
        intent: &impl Serialize,
        byline: &impl Serialize,
    ) -> Result<()> {
        let sql = "UPDATE steps SET intent = ?, byline = ?, message = NULL WHERE match_id = ? AND number = ?";
        self.change(sql, (Json(intent), Json(byline), id, number)).map(drop)
    }

    /// Takes them out of a match's seats and steps, along with the narration of their actions.
    pub fn erase_from_match(&self, id: MatchId, user: UserId) -> Result<()> {
        let sql = "SELECT number, intent, events FROM steps WHERE match_id = ? AND user = ?";
        let read = |row: &rusqlite::Row| {
            Ok((row.get::<_, u32>(0)?, json::<Value>(row, "intent")?, json::<Value>(row, "events")?))
        };
        for (number, mut intent, mut events) in self.all(sql, (id, user), read)? {
            [&mut intent, &mut events].into_iter().for_each(silence);
            let sql = "UPDATE steps SET intent = ?, events = ?, user = NULL, request = NULL WHERE match_id = ? AND number = ?";
            self.change(sql, (Json(intent), Json(events), id, number))?;
        }
        let Person { id: nobody, name } = Person::forgotten();
        self.change(
            "UPDATE seats SET user = ?, name = ? WHERE match_id = ? AND user = ?",
            (nobody, name, id, user),
        )?;
        self.change("UPDATE matches SET referee = NULL WHERE id = ? AND referee = ?", (id, user))?;
        self.drop_proposals(id)
    }

    /// What is theirs alone. Whether there was anything.
    pub fn erase_member(&self, user: UserId) -> Result<bool> {
        let erased = [
            "members WHERE user",
            "votes WHERE user",
            "follows WHERE user",
            "drafts WHERE user",
            "blueprints WHERE user",
            "secret_rolls WHERE user",
            "names WHERE id",
        ]
        .map(|rows| self.change(&format!("DELETE FROM {rows} = ?"), [user]));
        let orphaned =
            self.change("UPDATE campaign_members SET user = NULL, away = TRUE WHERE user = ?", [user])?;
        Ok((erased.into_iter().sum::<Result<usize>>()? + orphaned + self.erase_revisions_by(user)? > 0)
            | self.erase_own_characters(user)?)
    }
}

/// Blanks an event's prose, and all that was typed for a choice.
fn silence(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(silence),
        Value::Object(fields) => {
            let is_a_parting = fields.len() == 2 && fields.contains_key("by");
            for (key, field) in fields {
                match (key.as_str(), &mut *field) {
                    ("Narrated", prose) => prose["text"] = "".into(),
                    ("words", Value::String(text)) if is_a_parting => text.clear(),
                    ("words", Value::Array(typed)) => typed.clear(),
                    _ => silence(field),
                }
            }
        }
        _ => {}
    }
}
