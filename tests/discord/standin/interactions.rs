//! Interactions: how a client sends them, and the rules for answering one.

use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};

use super::limits::{self, Verdict, items};
use super::rest::{Answer, error};
use super::{GUILD, World};

const DEADLINE: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Member {
    pub id: u64,
    pub name: &'static str,
    pub roles: &'static [u64],
    pub permissions: u64,
}

#[derive(Debug, Clone)]
pub struct Interaction {
    pub event: Value,
    pub sent: Instant,
    /// The first response.
    pub response: Option<Value>,
    /// The message that the response made or changed.
    pub message: Option<u64>,
    /// Whether its user is still looking at "thinking…".
    pub is_thinking: bool,
    /// Whether Discord has given up on it.
    pub is_expired: bool,
}

impl Interaction {
    fn id_at(&self, pointer: &str) -> Option<u64> {
        self.event.pointer(pointer)?.as_str()?.parse().ok()
    }

    fn user(&self) -> Option<u64> {
        self.id_at("/member/user/id").or(self.id_at("/user/id"))
    }
}

impl Member {
    fn user(self) -> Value {
        json!({ "id": self.id.to_string(), "username": self.name })
    }

    pub fn wire(self) -> Value {
        let roles: Vec<_> = self.roles.iter().map(u64::to_string).collect();
        json!({ "user": self.user(), "roles": roles, "permissions": self.permissions.to_string(), "deaf": false, "mute": false, "flags": 0 })
    }
}

impl World {
    /// Sends `event`, given the fields that every interaction has, and returns its id.
    pub fn interact(&mut self, mut event: Value, source: Option<u64>) -> u64 {
        let id = self.next_id();
        let shared = json!({ "id": id.to_string(), "application_id": "1", "token": format!("token-{id}"), "version": 1, "locale": "en-US", "entitlements": [], "attachment_size_limit": self.attachment_limit.unwrap_or(10 << 20) });
        shared.as_object().into_iter().flatten().for_each(|(key, value)| event[key] = value.clone());
        if let Some(source) = source {
            let message = self.messages.iter_mut().chain(&mut self.gone).find(|it| it.id == source).unwrap();
            let pick = &json!([event["member"]["user"]["id"], event["guild_id"], event["data"]["values"]]);
            if !pick[2].is_null() && std::mem::replace(&mut message.picked, pick.clone()) == *pick {
                self.violations.push(format!("{pick} cannot be picked again until its message is edited"));
            }
            event["message"] = message.wire();
        }
        self.adorn(&mut event);
        self.gateway.deliver(&event);
        self.interactions.insert(
            id,
            Interaction {
                event,
                sent: Instant::now(),
                response: None,
                message: None,
                is_thinking: false,
                is_expired: false,
            },
        );
        id
    }

    /// The data of a command as a client would send it, which must fit what the bot registered.
    /// `line` is like `/attack skill:Fight`, and the option named `focused` is being typed.
    pub fn command_data(&self, line: &str, focused: Option<&str>, members: &[Member]) -> Value {
        let mut words = line.trim_start_matches('/').split(' ').peekable();
        let mut path: Vec<&Value> = Vec::new();
        while let Some(word) = words.next_if(|word| !word.contains(':')) {
            let among = path.last().map_or(&self.commands[..], |parent| items(&parent["options"]));
            path.push(
                among
                    .iter()
                    .find(|node| node["name"] == word)
                    .unwrap_or_else(|| panic!("{line} is not registered")),
            );
        }
        let declared = items(&path.last().unwrap()["options"]);
        let mut typed: Vec<(&Value, String)> = Vec::new();
        for word in words {
            match word
                .split_once(':')
                .and_then(|(key, value)| Some((declared.iter().find(|option| option["name"] == key)?, value)))
            {
                Some((option, value)) => typed.push((option, value.to_owned())),
                None => {
                    typed.last_mut().unwrap_or_else(|| panic!("{word} is not an option in {line}")).1 +=
                        &format!(" {word}")
                }
            }
        }
        let is_given = |option: &Value| focused.is_some() || typed.iter().any(|(given, _)| *given == option);
        assert!(
            declared.iter().all(|option| option["required"] != true || is_given(option)),
            "{line} lacks a required option"
        );

        let mut resolved = Map::new();
        let mut options: Value = typed
            .iter()
            .map(|(option, text)| option_data(option, text, focused, members, &mut resolved))
            .collect();
        let attachment = |(name, bytes): (&String, &Vec<u8>)| {
            let url = format!("https://cdn.discordapp.com/attachments/{name}?ex=1");
            json!({ "id": "8", "filename": name, "size": bytes.len(), "url": url, "proxy_url": url })
        };
        let attached = typed.iter().filter(|(option, _)| option["type"] == 11);
        let attachments: Map<_, _> = attached
            .map(|(_, name)| ("8".to_owned(), attachment((name, self.uploads.get(name).unwrap_or(&vec![0])))))
            .collect();
        for node in path[1..].iter().rev() {
            options = json!([{ "name": node["name"], "type": node["type"], "options": options }]);
        }
        json!({ "id": "9", "name": path[0]["name"], "type": 1, "options": options, "resolved": { "users": resolved, "attachments": attachments } })
    }

    pub(super) fn callback(&mut self, id: u64, token: &str, body: &Value) -> Verdict<Answer> {
        let mut interaction = self
            .interactions
            .get(&id)
            .filter(|found| found.event["token"] == token)
            .ok_or("unknown interaction")?
            .clone();
        if interaction.is_expired {
            return Ok(error(404, 10062, "Unknown interaction"));
        }
        if interaction.response.is_some() {
            return Err("a second acknowledgement".into());
        }
        if interaction.sent.elapsed() > DEADLINE {
            return Err("acknowledged after three seconds".into());
        }
        let (data, source) = (&body["data"], interaction.id_at("/message/id"));
        let (channel, private_to) =
            (interaction.id_at("/channel_id").unwrap(), interaction.user().filter(|_| data["flags"] == 64));
        match (interaction.event["type"].as_u64().unwrap(), body["type"].as_u64().unwrap_or_default(), source)
        {
            (4, 8, _) => limits::suggestions(data)?,
            (2 | 3, 9, _) => interaction.message = limits::modal(data).map(|()| source)?,
            (3 | 5, 6, Some(_)) => {}
            (2 | 3 | 5, 4, _) => interaction.message = Some(self.post(channel, data, private_to)?),
            (2 | 3 | 5, 5, _) => {
                let placeholder = json!({ "content": "thinking…", "allowed_mentions": {} });
                (interaction.message, interaction.is_thinking) =
                    (Some(self.post(channel, &placeholder, private_to)?), true);
            }
            (3 | 5, 7, Some(source)) => {
                interaction.message = self.edit(source, data).map(|_| Some(source))?
            }
            (kind, response, _) => {
                return Err(format!("response {response} does not answer an interaction of type {kind}"));
            }
        }
        interaction.response = Some(body.clone());
        self.interactions.insert(id, interaction);
        Ok((204, Value::Null))
    }

    fn answered(&mut self, token: &str) -> Verdict<&mut Interaction> {
        let found = self
            .interactions
            .values_mut()
            .find(|found| found.event["token"] == token && found.response.is_some());
        found.ok_or_else(|| "the interaction has not been acknowledged".to_owned())
    }

    pub(super) fn fill_in(&mut self, token: &str, body: &Value) -> Verdict<Answer> {
        let interaction = self.answered(token)?;
        interaction.is_thinking = false;
        interaction
            .message
            .map_or(Ok(error(404, 10008, "Unknown Message")), |message| self.edit(message, body))
    }

    /// The first follow-up after a deferral fills in the placeholder, and stays as private as that was.
    pub(super) fn follow_up(&mut self, token: &str, body: &Value) -> Verdict<Answer> {
        let interaction = self.answered(token)?.clone();
        if interaction.is_thinking {
            return self.fill_in(token, body);
        }
        let id = self.post(
            interaction.id_at("/channel_id").unwrap(),
            body,
            interaction.user().filter(|_| body["flags"] == 64),
        )?;
        Ok((200, self.message(id).unwrap().wire()))
    }

    pub fn unanswered(&self) -> Vec<&Value> {
        self.interactions
            .values()
            .filter(|one| !one.is_expired && (one.response.is_none() || one.is_thinking))
            .map(|one| &one.event["data"])
            .collect()
    }
}

fn option_data(
    option: &Value,
    text: &str,
    focused: Option<&str>,
    members: &[Member],
    resolved: &mut Map<String, Value>,
) -> Value {
    let value = match option["type"].as_u64() {
        Some(4) => json!(text.parse::<i64>().unwrap()),
        Some(5) => json!(text.parse::<bool>().unwrap()),
        Some(6) => {
            let user = members.iter().find(|member| member.name == text).map(|member| member.user());
            let stranger = || {
                if text == "neobowl" {
                    super::bot_user()
                } else {
                    json!({ "id": "7", "username": text, "bot": true })
                }
            };
            let user = user.unwrap_or_else(stranger);
            resolved.insert(user["id"].as_str().unwrap().to_owned(), user.clone());
            user["id"].clone()
        }
        Some(8) if text == "everyone" => json!(GUILD.to_string()),
        Some(11) => json!("8"),
        _ => json!(text),
    };
    let mut data = json!({ "name": option["name"], "type": option["type"], "value": value });
    if focused.is_some_and(|name| option["name"] == name) {
        assert_eq!(option["autocomplete"], true, "{} has no autocomplete", option["name"]);
        data["focused"] = json!(true);
    }
    data
}
