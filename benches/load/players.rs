//! Two people in a channel, who always press the blue button.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::body::Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::rig::{Discord, payload, user};

pub const GM: u64 = 9;

/// Half the matches are of the main game. In each, the bot deals the fighters and rolls the arena.
const OTHER_GAMES: [&str; 10] = [
    "fate-core",
    "fate-core+infection",
    "fate-condensed",
    "fate-condensed+split-shifts",
    "hyper-core",
    "genesis",
    "spirit-of-the-century",
    "spirit-of-the-century+boons+demonbound",
    "spirit-of-the-century+no-stress",
    "paper-story",
];

pub struct Duel {
    discord: Arc<Discord>,
    channel: u64,
    game: &'static str,
    pub referee: u64,
    posts: UnboundedReceiver<(u64, Bytes)>,
    /// The open question, or nothing once the match is over.
    prompt: Value,
    /// The last match that has ended here.
    finished: u64,
    /// The message that has it.
    source: u64,
    /// What the last callback made of that message.
    edit: Option<Value>,
}

/// `name` has its groups, and an option whose value is a number is a user.
pub fn command(name: &str, options: &[(&str, Value)]) -> Value {
    let option = |(name, value): &(&str, Value)| match value.as_u64() {
        Some(id) => json!({ "name": name, "type": 6, "value": id.to_string() }),
        None => json!({ "name": name, "type": 3, "value": value }),
    };
    let users: serde_json::Map<_, _> =
        options.iter().filter_map(|(_, value)| value.as_u64()).map(|id| (id.to_string(), user(id))).collect();
    let (name, options) = match (name.split_once(' '), options.iter().map(option).collect::<Value>()) {
        (Some((group, own)), options) => (group, json!([{ "name": own, "type": 1, "options": options }])),
        (None, options) => (name, options),
    };
    json!({ "id": "9", "name": name, "type": 1, "options": options, "resolved": { "users": users } })
}

/// `/roster add`, with this file attached.
pub fn upload(discord: &Discord, name: &str, bytes: Vec<u8>) -> Value {
    let url = format!("https://cdn.discordapp.com/attachments/{name}");
    let file = json!({ "id": "8", "filename": name, "size": bytes.len(), "url": url, "proxy_url": url });
    *discord.upload.lock().unwrap() = bytes.into();
    let add = json!({ "name": "add", "type": 1, "options": [{ "name": "file", "type": 11, "value": "8" }] });
    json!({ "id": "9", "name": "roster", "type": 1, "options": [add], "resolved": { "attachments": { "8": file } } })
}

/// Bowser's sheet, under another name.
pub fn lookalike(number: usize) -> String {
    include_str!("../../fighters/neo-mushroom-bowl/bowser.toml").replacen(
        "\"Bowser\"",
        &format!("\"Koopaling {number}\""),
        1,
    )
}

pub fn button(address: &Value) -> Value {
    json!({ "component_type": 2, "custom_id": address })
}

fn controls(message: &Value) -> impl Iterator<Item = &Value> {
    message["components"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|row| row["components"].as_array())
        .flatten()
}

/// The address of its blue button, or else of its first answer, which may be in a menu.
fn blue(message: &Value) -> Option<&Value> {
    let answers =
        controls(message).filter(|it| it["custom_id"].as_str().is_some_and(|id| id.starts_with("p:")));
    let options = controls(message)
        .map(|menu| &menu["options"][0]["value"])
        .filter(|value| value.as_str().is_some_and(|it| it.starts_with("p:")));
    answers
        .min_by_key(|button| button["style"] != 1)
        .map(|button| &button["custom_id"])
        .into_iter()
        .chain(options)
        .next()
}

/// The match that a prompt or a finale belongs to.
fn match_of(message: &Value) -> Option<u64> {
    let id = |address: &str| {
        ["p:", "log:"].iter().find_map(|kind| address.strip_prefix(kind))?.split(':').next()?.parse().ok()
    };
    controls(message).find_map(|it| id(it["custom_id"].as_str()?))
}

fn addressee(message: &Value) -> Option<u64> {
    message["content"].as_str()?.strip_prefix("<@")?.split_once('>')?.0.parse().ok()
}

fn filled(form: &Value) -> Value {
    let row = |input: &Value| {
        let text = if input["required"] == true { "Dented" } else { "One step, two, and *down* it comes." };
        json!({ "type": 1, "components": [{ "type": 4, "custom_id": input["custom_id"], "value": text }] })
    };
    json!({ "custom_id": form["custom_id"], "components": controls(form).map(row).collect::<Value>() })
}

impl Duel {
    pub async fn start(discord: &Arc<Discord>, channel: u64) -> Self {
        let game = OTHER_GAMES.get(channel as usize % (2 * OTHER_GAMES.len()));
        let mut duel = Self::at(discord, channel, game.unwrap_or(&"neo-mushroom-bowl"));
        duel.be_ready().await;
        duel
    }

    pub fn at(discord: &Arc<Discord>, channel: u64, game: &'static str) -> Self {
        let (discord, posts) = (Arc::clone(discord), discord.listen(channel));
        Self {
            discord,
            channel,
            game,
            referee: GM,
            posts,
            prompt: Value::Null,
            finished: 0,
            source: 0,
            edit: None,
        }
    }

    /// Plays a match to its end. After so many steps, someone concedes.
    pub async fn play_out(&mut self, steps: u32) {
        if self.prompt.is_null() {
            self.hear().await;
        }
        let mut patience = 0..steps;
        while !self.prompt.is_null() {
            if patience.next().is_none() && self.prompt.to_string().contains(":concede") {
                self.answer_with(2, command("concede", &[])).await;
            } else {
                self.answer().await;
            }
            self.hear().await;
        }
    }

    /// Starts another match if the last is over.
    pub async fn be_ready(&mut self) {
        if self.prompt.is_null() {
            let seats = [("player1", json!(10 * self.channel)), ("player2", json!(10 * self.channel + 1))];
            let terms = [("ruleset", json!(self.game))];
            self.discord
                .interact(
                    (self.channel, self.referee),
                    2,
                    command("match start", &[&seats[..], &terms].concat()),
                )
                .await;
            self.hear().await;
        }
    }

    /// Waits for another question, or for the end.
    async fn hear(&mut self) {
        loop {
            let (id, shown) = match self.edit.take() {
                Some(edit) => (self.source, edit),
                None => {
                    let next = tokio::time::timeout(Duration::from_secs(60), self.posts.recv()).await;
                    let (id, body) = next.ok().flatten().unwrap_or_else(|| {
                        panic!("nothing follows {:?} in {}", blue(&self.prompt), self.game)
                    });
                    (id, payload(&body))
                }
            };
            // The last messages of one match may come after the next has been asked for.
            if match_of(&shown).is_none_or(|id| id <= self.finished) {
                continue;
            }
            let is_over = !self.prompt.is_null() && shown["components"].to_string().contains("\"log:");
            let is_new =
                addressee(&shown).is_some() && blue(&shown).is_some_and(|it| Some(it) != blue(&self.prompt));
            if is_over || is_new {
                self.finished = if is_over { match_of(&self.prompt).unwrap() } else { self.finished };
                (self.source, self.prompt) = (id, if is_over { Value::Null } else { shown });
                return;
            }
        }
    }

    async fn send(&mut self, kind: u8, data: Value) -> (Duration, Value) {
        let place = (self.channel, addressee(&self.prompt).unwrap());
        let (time, response) = self.discord.interact_on(self.source, place, kind, data).await;
        self.edit = (response["type"] == 7).then(|| response["data"].clone());
        (time, response)
    }

    /// Makes a step, and gives the time to its callback. A menu or a form on the way to it is not timed.
    pub async fn answer(&mut self) -> Duration {
        self.answer_with(3, button(blue(&self.prompt).unwrap())).await
    }

    async fn answer_with(&mut self, kind: u8, data: Value) -> Duration {
        let (mut time, mut response) = self.send(kind, data).await;
        while response["type"] == 9 || response["type"] == 4 {
            let (is_a_form, asked) = (response["type"] == 9, &response["data"]);
            self.discord.askings.fetch_add(1, Relaxed);
            let first = &asked["components"][0]["components"][0];
            let pick = first["options"][0].get("value").unwrap_or(&first["custom_id"]);
            assert!(is_a_form || pick.is_string(), "{} in {}", asked["content"], self.game);
            (time, response) =
                if is_a_form { self.send(5, filled(asked)).await } else { self.send(3, button(pick)).await };
        }
        time
    }

    /// The same, and waits for the next question.
    pub async fn step(&mut self) -> Duration {
        self.be_ready().await;
        let time = self.answer().await;
        self.hear().await;
        time
    }

    pub async fn catch_up(&mut self) {
        self.hear().await;
        self.be_ready().await;
    }

    /// A step that never ends the match.
    pub async fn pass(&mut self) -> Duration {
        self.be_ready().await;
        let options = controls(&self.prompt).filter_map(|menu| menu["options"].as_array()).flatten();
        let end = options.filter(|option| option["label"] == "End turn").map(|option| &option["value"]);
        // A fighter with two forms is first asked which.
        let press = button(end.chain(blue(&self.prompt)).next().unwrap());
        let time = self.answer_with(3, press).await;
        self.hear().await;
        time
    }
}
