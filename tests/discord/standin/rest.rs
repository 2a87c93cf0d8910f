//! The REST routes that the bot uses, and the messages that they leave behind.

use serde_json::{Value, json};

use super::limits::{self, Verdict, items};
use super::{GUILD, World, bot_user};

pub type Answer = (u16, Value);

#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub body: Value,
    /// Who was notified when it was posted. Edits and private replies notify nobody.
    pub pinged: Vec<u64>,
    /// The only one who can see it.
    pub private_to: Option<u64>,
    pub pinned: bool,
    pub edits: usize,
    /// How many of its edits came with a file.
    pub uploads: usize,
    /// Its controls when it was posted.
    pub first_controls: Value,
    /// When it was last changed, on the scale of ids.
    #[serde(default)]
    pub touched: u64,
    /// The option that its menu is showing as picked to someone, who cannot pick it again until it is edited.
    #[serde(default)]
    pub picked: Value,
}

#[derive(Debug, Clone)]
pub struct Thread {
    pub name: String,
    pub is_archived: bool,
    pub is_locked: bool,
}

impl Message {
    pub fn attachment(&self) -> &Value {
        &self.body["attachments"][0]
    }

    /// The first person whom its text mentions.
    pub fn addressee(&self) -> Option<u64> {
        self.body["content"].as_str()?.split_once("<@")?.1.split_once('>')?.0.parse().ok()
    }

    /// The labels of its buttons that have this style.
    pub fn styled(&self, style: u64) -> Vec<&str> {
        let controls = items(&self.body["components"]).iter().flat_map(|row| items(&row["components"]));
        controls
            .filter(|control| control["style"] == style)
            .filter_map(|control| control["label"].as_str())
            .collect()
    }

    /// Everything that can be read on it, with bold and italics taken off.
    pub fn text(&self) -> String {
        fn strings(value: &Value, out: &mut Vec<String>) {
            match value {
                Value::String(text) => out.push(text.replace('*', "")),
                Value::Array(all) => all.iter().for_each(|one| strings(one, out)),
                Value::Object(all) => all.values().for_each(|one| strings(one, out)),
                _ => {}
            }
        }
        let mut out = Vec::new();
        ["content", "embeds", "components"].iter().for_each(|key| strings(&self.body[key], &mut out));
        out.join("\n")
    }

    /// Each button and menu option: its label, and the interaction data that using it sends.
    pub fn controls(&self) -> Vec<(String, Value)> {
        let mut found = Vec::new();
        for control in items(&self.body["components"]).iter().flat_map(|row| items(&row["components"])) {
            let label = |of: &Value| of["label"].as_str().unwrap().to_owned();
            if control["type"] == 2 {
                found.push((
                    label(control),
                    json!({ "component_type": 2, "custom_id": control["custom_id"] }),
                ));
            }
            for option in items(&control["options"]) {
                found.push((label(option), json!({ "component_type": 3, "custom_id": control["custom_id"], "values": [option["value"]] })));
            }
        }
        found
    }

    pub fn control(&self, label: &str) -> Option<Value> {
        self.controls()
            .into_iter()
            .filter(|(other, _)| other.starts_with(label))
            .min_by_key(|(other, _)| other != label)
            .map(|(_, data)| data)
    }

    pub(super) fn wire(&self) -> Value {
        let mentions: Vec<_> =
            self.pinged.iter().map(|id| json!({ "id": id.to_string(), "username": "someone" })).collect();
        let picture = |embed: &Value| {
            let name = embed["image"]["url"].as_str()?.strip_prefix("attachment://")?;
            let file = items(&self.body["attachments"]).iter().find(|file| file["filename"] == name);
            file.map(
                |_| json!({ "image": { "url": format!("https://cdn.discordapp.com/attachments/{name}") } }),
            )
        };
        let embeds: Vec<_> = items(&self.body["embeds"]).iter().filter_map(picture).collect();
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": bot_user(), "type": 0,
            "content": self.body["content"].as_str().unwrap_or_default(), "components": items(&self.body["components"]),
            "flags": if self.private_to.is_some() { 64 } else { 0 }, "pinned": self.pinned, "timestamp": "2026-01-01T00:00:00Z",
            "tts": false, "mention_everyone": false, "mentions": mentions, "mention_roles": [], "attachments": [], "embeds": embeds,
        })
    }
}

pub fn error(status: u16, code: u32, message: &str) -> Answer {
    (status, json!({ "code": code, "message": message }))
}

impl World {
    pub(super) fn rest(&mut self, method: &str, path: &str, is_authorised: bool, body: &Value) -> Answer {
        let route: Vec<_> = path.trim_start_matches("/api/v10/").split('/').collect();
        let id = |text: &str| text.parse::<u64>().unwrap_or_default();
        if let Some(place) = self.outages.iter().position(|end| path.ends_with(end)) {
            self.outages.remove(place);
            return error(503, 0, "Service Unavailable");
        }
        let answer = match (method, &route[..]) {
            _ if self.filtered.is_some_and(|words| body.to_string().contains(words)) => {
                self.turn_away(400, 240_000, "Message blocked by harmful links filter")
            }
            ("GET", ["gateway"]) => Ok((200, json!({ "url": self.url }))),
            ("POST", ["interactions", interaction, token, "callback"]) => {
                self.callback(id(interaction), token, body)
            }
            ("PATCH", ["webhooks", _, token, "messages", "@original"]) => self.fill_in(token, body),
            ("POST", ["webhooks", _, token]) => self.follow_up(token, body),
            _ if !is_authorised => Ok(error(401, 0, "401: Unauthorized")),
            ("GET", ["gateway", "bot"]) => Ok((200, self.gateway.describe(&self.url))),
            ("GET", ["users", "@me"]) => Ok((200, bot_user())),
            ("GET", ["oauth2", "applications", "@me"]) if self.application.is_null() => {
                Ok(error(404, 0, "404: Not Found"))
            }
            ("GET", ["oauth2", "applications", "@me"]) => Ok((200, self.application.clone())),
            ("PUT", ["applications", _, "commands"]) => self.register(body),
            (_, ["channels", channel, ..]) if self.barred.contains(&id(channel)) => {
                self.turn_away(403, 50013, "Missing Permissions")
            }
            (_, ["channels", thread, ..]) if self.private_threads.get(&id(thread)) == Some(&false) => {
                self.turn_away(403, 50001, "Missing Access")
            }
            ("GET", ["channels", _, "thread-members", user]) => {
                Ok((200, json!({ "user_id": user, "flags": 0 })))
            }
            (_, ["channels", channel, ..]) if self.deleted.contains(&id(channel)) => {
                self.turn_away(404, 10003, "Unknown Channel")
            }
            (_, ["channels", thread, ..]) if self.threads.get(&id(thread)).is_some_and(|it| it.is_locked) => {
                self.turn_away(403, 160_005, "Thread is locked")
            }
            (_, ["channels", ..]) if self.may_not_attach && !items(&body["attachments"]).is_empty() => {
                Ok(error(403, 50013, "Missing Permissions"))
            }
            ("POST", ["channels", _, "messages", message, "threads"]) => self.open_thread(id(message), body),
            ("PATCH", ["channels", thread]) if let Some(is_archived) = body["archived"].as_bool() => {
                self.archive(id(thread), is_archived)
            }
            ("DELETE", ["channels", _]) => Ok(error(403, 50013, "Missing Permissions")),
            ("GET", ["channels", _, "messages"]) => {
                let notice = |(id, pinned): (&u64, &u64)| json!({ "id": id.to_string(), "type": 6, "message_reference": { "message_id": pinned.to_string() } });
                Ok((200, self.pin_notices.iter().map(notice).collect()))
            }
            ("DELETE", ["channels", _, "messages", notice])
                if self.pin_notices.remove(&id(notice)).is_some() =>
            {
                Ok((204, Value::Null))
            }
            ("PATCH" | "PUT" | "DELETE", ["channels", thread, ..])
                if self.threads.get(&id(thread)).is_some_and(|it| it.is_archived) =>
            {
                Ok(error(400, 50083, "Thread is archived"))
            }
            ("POST", ["channels", channel, "messages"]) => self.create(id(channel), body),
            ("PATCH", ["channels", _, "messages", message]) => self.edit(id(message), body),
            ("DELETE", ["channels", _, "messages", message]) => Ok(self.delete(id(message))),
            ("PUT" | "DELETE", ["channels", _, "pins", message]) => {
                Ok(self.pin(id(message), method == "PUT"))
            }
            _ => Err("no such route".to_owned()),
        };
        answer.unwrap_or_else(|violation| {
            self.violations.push(format!("{method} {path}: {violation}"));
            error(400, 50035, "Invalid Form Body")
        })
    }

    fn turn_away(&mut self, status: u16, code: u32, message: &str) -> Verdict<Answer> {
        self.turned_away += 1;
        Ok(error(status, code, message))
    }

    fn register(&mut self, commands: &Value) -> Verdict<Answer> {
        limits::commands(commands)?;
        if items(commands).iter().any(|command| command["integration_types"] != json!([0])) {
            return Err("a command leaves its integration types to a default that is stated two ways".into());
        }
        self.commands = items(commands).to_vec();
        let registered = |command: &Value| json!({ "id": "9", "type": 1, "application_id": "1", "version": "1", "name": command["name"], "description": command["description"].as_str().unwrap_or_default() });
        Ok((200, self.commands.iter().map(registered).collect()))
    }

    fn open_thread(&mut self, message: u64, body: &Value) -> Verdict<Answer> {
        let name = body["name"]
            .as_str()
            .filter(|name| (1..=100).contains(&name.chars().count()))
            .ok_or("a bad name")?;
        if self.may_not_open_threads {
            return Ok(error(403, 50013, "Missing Permissions"));
        }
        match self
            .threads
            .insert(message, Thread { name: name.to_owned(), is_archived: false, is_locked: false })
        {
            Some(_) => Ok(error(400, 160_004, "A thread has already been created for this message")),
            None => self.archive(message, false),
        }
    }

    fn archive(&mut self, id: u64, is_archived: bool) -> Verdict<Answer> {
        let thread = self.threads.get_mut(&id).ok_or("not a thread")?;
        thread.is_archived = is_archived;
        Ok((
            200,
            json!({ "id": id.to_string(), "guild_id": GUILD.to_string(), "type": 11, "name": thread.name }),
        ))
    }

    fn create(&mut self, channel: u64, body: &Value) -> Verdict<Answer> {
        if !body["flags"].is_null() {
            return Err("only a reply to an interaction can be private".into());
        }
        if let Some(status) = self.hiccups.pop() {
            return Ok(error(status, 0, "try again"));
        }
        let nonce =
            body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true).ok_or("no enforced nonce")?;
        let id = match self.nonces.get(nonce) {
            Some(&first) => first,
            None => self.post(channel, body, None)?,
        };
        self.nonces.insert(nonce.to_owned(), id);
        Ok(self
            .message(id)
            .map_or_else(|| error(404, 10008, "Unknown Message"), |message| (200, message.wire())))
    }

    pub(super) fn post(&mut self, channel: u64, body: &Value, private_to: Option<u64>) -> Verdict<u64> {
        limits::message(body).and(limits::mentions(body))?;
        let content = body["content"].as_str().unwrap_or_default();
        let allowed =
            items(&body["allowed_mentions"]["users"]).iter().filter_map(|user| user.as_str()?.parse().ok());
        let pinged =
            allowed.filter(|user| private_to.is_none() && content.contains(&format!("<@{user}>"))).collect();
        self.threads.entry(channel).and_modify(|thread| thread.is_archived = false);
        let (id, first_controls) = (self.next_id(), body["components"].clone());
        self.messages.push(Message {
            id,
            channel,
            body: body.clone(),
            pinged,
            private_to,
            pinned: false,
            edits: 0,
            uploads: 0,
            first_controls,
            touched: id,
            picked: Value::Null,
        });
        Ok(id)
    }

    pub(super) fn edit(&mut self, id: u64, changes: &Value) -> Verdict<Answer> {
        let now = self.next_id();
        let Some(message) = self.messages.iter_mut().find(|message| message.id == id) else {
            return Ok(error(404, 10008, "Unknown Message"));
        };
        let mut body = message.body.clone();
        changes.as_object().into_iter().flatten().for_each(|(key, value)| body[key] = value.clone());
        limits::message(&body).and(limits::mentions(changes))?;
        (message.body, message.edits, message.touched, message.picked) =
            (body, message.edits + 1, now, Value::Null);
        message.uploads += items(&changes["attachments"]).len();
        Ok((200, message.wire()))
    }

    pub fn delete(&mut self, id: u64) -> Answer {
        let Some(place) = self.messages.iter().position(|message| message.id == id) else {
            return error(404, 10008, "Unknown Message");
        };
        self.gone.push(self.messages.remove(place));
        (204, Value::Null)
    }

    fn pin(&mut self, id: u64, pinned: bool) -> Answer {
        match self.messages.iter_mut().find(|message| message.id == id) {
            _ if self.may_not_pin => error(403, 50013, "Missing Permissions"),
            Some(message) => {
                message.pinned = pinned;
                // Its id is out of the way of those that order the tests' own messages.
                self.pin_notices.extend(pinned.then_some((u64::MAX / 2 + id, id)));
                (204, Value::Null)
            }
            None => error(404, 10008, "Unknown Message"),
        }
    }

    pub fn message(&self, id: u64) -> Option<&Message> {
        self.messages.iter().rfind(|message| message.id == id)
    }
}
