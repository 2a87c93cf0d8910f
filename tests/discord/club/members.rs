//! What members do and see: commands, presses, forms and the messages in their channel.

use std::time::SystemTime;

use serde_json::{Value, json};

use super::*;
use crate::standin::{Member, Message};

impl Club {
    pub fn send(&self, by: Member, kind: u8, data: Value, source: Option<u64>) -> u64 {
        let is_a_thread = self.channel == THREAD || self.discord.world().threads.contains_key(&self.channel);
        let is_private = self.discord.world().private_threads.contains_key(&self.channel);
        let channel = json!({ "id": self.channel.to_string(), "type": if is_private { 12 } else if is_a_thread { 11 } else { 0 } });
        let mut event = json!({ "type": kind, "data": data, "channel_id": channel["id"], "channel": channel, "app_permissions": self.bot_permissions.to_string() });
        match self.server {
            Some(server) => (event["guild_id"], event["member"]) = (json!(server.to_string()), by.wire()),
            None => event["user"] = by.wire()["user"].clone(),
        }
        self.discord.world().interact(event, source)
    }

    pub fn outcome(&self, interaction: u64, source: Option<u64>) -> Outcome {
        let answered = self.discord.until("an answer", |world| {
            Some(world.interactions[&interaction].clone())
                .filter(|it| it.response.is_some() && !it.is_thinking)
        });
        self.settle();
        let world = self.discord.world();
        let private = answered
            .message
            .and_then(|id| world.message(id))
            .filter(|reply| reply.private_to.is_some() && answered.response.as_ref().unwrap()["type"] != 9)
            .cloned();
        drop(world);
        Outcome {
            interaction,
            response: answered.response.unwrap(),
            private,
            posted: self.posted_since(interaction),
            shown: self.shown_since(interaction),
            source,
        }
    }

    pub(super) fn posted_since(&self, id: u64) -> Vec<Message> {
        self.discord
            .world()
            .messages
            .iter()
            .filter(|message| message.id > id && message.private_to.is_none())
            .cloned()
            .collect()
    }

    pub(super) fn shown_since(&self, id: u64) -> Vec<Message> {
        let is_news =
            |it: &&Message| it.private_to.is_none() && (it.id > id || it.touched > id && !it.pinned);
        self.discord.world().messages.iter().filter(is_news).cloned().collect()
    }

    pub fn pinned(&self) -> Message {
        self.drain();
        self.visible(GM).into_iter().find(|message| message.pinned).unwrap()
    }

    /// A message here that `author` wrote `at` some time.
    pub fn message_by(&self, (id, author, at): (u64, Member, SystemTime), text: &str) -> Value {
        json!({
            "id": id.to_string(), "channel_id": self.channel.to_string(), "guild_id": self.server.map(|it| it.to_string()),
            "author": author.wire()["user"], "content": text,
            "timestamp": humantime::format_rfc3339_millis(at).to_string(), "type": 0, "pinned": false, "tts": false,
            "mention_everyone": false, "mentions": [BOB.wire()["user"]], "mention_roles": [], "attachments": [], "embeds": [],
        })
    }

    pub fn add_to_story(&self, by: Member, message: (u64, Member, SystemTime), text: &str) -> Outcome {
        let id = message.0.to_string();
        let data = json!({
            "id": "9", "name": "Add to story", "type": 3, "target_id": id,
            "resolved": { "messages": { &id: self.message_by(message, text) } },
        });
        assert!(self.discord.world().commands.iter().any(|it| it["name"] == data["name"] && it["type"] == 3));
        self.outcome(self.send(by, 2, data, None), None)
    }

    /// Answers the open question with its blue button, or else its first, and any menu or form that opens.
    pub fn press_first(&self) -> Outcome {
        let (prompt, player) = self.prompt();
        let first = prompt.controls().remove(0).0;
        self.press_through(player, &prompt, prompt.styled(BLUE).first().unwrap_or(&first.as_str()))
    }

    /// Presses the first button of every prompt until there is none. It gives all that was shown.
    pub fn play_out(&self) -> String {
        let mut said = String::new();
        for _ in 0..400 {
            if self.latest_prompt().is_none() {
                return said;
            }
            said += &self.press_first().said();
        }
        panic!("the match did not end: {}", self.board());
    }

    /// All that the channel's public messages say.
    pub fn story(&self) -> String {
        self.channel().iter().map(|message| message.text() + "\n").collect()
    }

    /// Presses a control, and takes the first way through whatever that opens.
    pub fn press_through(&self, player: Member, message: &Message, label: &str) -> Outcome {
        let mut pressed = self.press_on(player, message, label);
        let mut menus = 0..8;
        while let Some(menu) = pressed.private.clone().filter(|menu| !menu.controls().is_empty()) {
            assert!(menus.next().is_some(), "the menus go round in a circle: {}", menu.text());
            pressed = self.press_on(player, &menu, &menu.controls()[0].0);
        }
        if pressed.opens_a_form() { self.submit(player, &pressed, "Sore All Over") } else { pressed }
    }

    pub fn type_in(&self, by: Member, line: &str) -> u64 {
        let data = self.discord.world().command_data(line, None, &MEMBERS);
        self.send(by, 2, data, None)
    }

    pub fn command(&self, by: Member, line: &str) -> Outcome {
        self.outcome(self.type_in(by, line), None)
    }

    /// The last option in `line` is the one being typed.
    pub fn suggestions(&self, by: Member, line: &str) -> Vec<(String, String)> {
        let focused = line.rsplit_once(':').unwrap().0.rsplit(' ').next();
        let data = self.discord.world().command_data(line, focused, &MEMBERS);
        let response = self.outcome(self.send(by, 4, data, None), None).response;
        let pair = |choice: &Value| {
            (choice["name"].as_str().unwrap().to_owned(), choice["value"].as_str().unwrap().to_owned())
        };
        response["data"]["choices"].as_array().unwrap().iter().map(pair).collect()
    }

    /// The messages here that `by` can see, newest first.
    pub fn visible(&self, by: Member) -> Vec<Message> {
        let world = self.discord.world();
        world
            .messages
            .iter()
            .rev()
            .filter(|message| {
                message.channel == self.channel && message.private_to.is_none_or(|only| only == by.id)
            })
            .cloned()
            .collect()
    }

    /// The latest message that asks someone to press something, and the first person whom it asks.
    pub fn prompt(&self) -> (Message, Member) {
        self.latest_prompt().unwrap()
    }

    pub fn latest_prompt(&self) -> Option<(Message, Member)> {
        let world = self.discord.world();
        let is_one =
            |it: &&Message| it.private_to.is_none() && it.addressee().is_some() && !it.controls().is_empty();
        let message = world.messages.iter().filter(|it| it.channel == self.channel).rfind(is_one)?;
        Some((message.clone(), MEMBERS.into_iter().find(|member| Some(member.id) == message.addressee())?))
    }

    #[track_caller]
    pub fn with_control(&self, by: Member, label: &str) -> Message {
        let visible = self.visible(by);
        visible
            .iter()
            .find(|message| message.control(label).is_some())
            .unwrap_or_else(|| panic!("no [{label}] in {:#?}", visible.first()))
            .clone()
    }

    /// Any form that it opens and that needs nothing is sent empty.
    pub fn press_on(&self, by: Member, message: &Message, label: &str) -> Outcome {
        let pressed = self.tap(by, message, label);
        let inputs = pressed.response["data"]["components"].as_array().filter(|_| pressed.opens_a_form());
        let needs_nothing =
            inputs.is_some_and(|rows| rows.iter().all(|row| row["components"][0]["required"] == false));
        if needs_nothing { self.submit(by, &pressed, "") } else { pressed }
    }

    #[track_caller]
    pub fn tap(&self, by: Member, message: &Message, label: &str) -> Outcome {
        let control = message.control(label).unwrap_or_else(|| panic!("no [{label}] in {}", message.text()));
        let pressed = self.outcome(self.send(by, 3, control.clone(), Some(message.id)), Some(message.id));
        // The reset follows the answer.
        let is_on_a_prompt = message.private_to.is_none()
            && control["values"][0].as_str().is_some_and(|it| it.starts_with("p:"));
        // The prompt of a match that has been erased is beyond the bot's reach.
        let is_still_kept =
            pressed.private.as_ref().is_some_and(|it| !it.text().contains("There is no match"));
        if control["component_type"] == 3 && (pressed.opens_a_form() || is_on_a_prompt && is_still_kept) {
            self.discord.until("the menu to be reset", |world| {
                world.message(message.id).is_none_or(|it| it.picked.is_null()).then_some(())
            });
            self.settle();
        }
        pressed
    }

    /// Fills in the form that `opened` led to, with the first of `texts` whose words are in each input's label.
    pub fn write(&self, by: Member, opened: &Outcome, texts: &[(&str, &str)]) -> Outcome {
        assert!(opened.opens_a_form(), "{opened:#?}");
        let (form, mut data) = (&opened.response["data"], filled(&opened.response["data"], ""));
        for (asked, given) in
            form["components"].as_array().unwrap().iter().zip(data["components"].as_array_mut().unwrap())
        {
            let label = asked["components"][0]["label"].as_str().unwrap();
            texts
                .iter()
                .find(|(words, _)| label.contains(words))
                .inspect(|(_, text)| given["components"][0]["value"] = json!(text));
        }
        self.outcome(self.send(by, 5, data, opened.source), opened.source)
    }

    /// The public messages here, oldest first.
    pub fn channel(&self) -> Vec<Message> {
        let is_here = |it: &&Message| it.channel == self.channel && it.private_to.is_none();
        self.discord.world().messages.iter().filter(is_here).cloned().collect()
    }

    #[track_caller]
    pub fn press(&self, by: Member, label: &str) -> Outcome {
        self.press_on(by, &self.with_control(by, label), label)
    }

    /// Writes `text` in each required input of the form that `opened` led to.
    #[track_caller]
    pub fn submit(&self, by: Member, opened: &Outcome, text: &str) -> Outcome {
        assert!(opened.opens_a_form(), "{opened:#?}");
        self.outcome(self.send(by, 5, filled(&opened.response["data"], text), opened.source), opened.source)
    }

    /// Ann attacks and bob defends, with the GM making sure that it hits, so that bob is asked to invoke.
    pub fn roll_a_hit(&self) {
        // Bowser's Move is 2 against Fight 4, but he can still dodge with style, and then is not asked.
        self.command(ANN, "/attack skill:Fight").pings(&[BOB]);
        self.press(BOB, "Defend with Move").says("v Move");
        self.command(GM, "/gm bonus helping:ann amount:7");
        if self.prompt().1 == ANN {
            self.press(ANN, "Stand").asks(BOB);
        }
    }

    /// The two totals of the latest roll between a Fight and a Move.
    pub fn totals(&self) -> [i32; 2] {
        let story = self.story();
        let line = story.lines().rfind(|line| line.contains("v Move")).unwrap().replace('−', "-");
        let total = |after: &str| after.split([' ', ':']).nth(1).unwrap().parse().unwrap();
        [2, 4].map(|place| total(line.split('`').nth(place).unwrap()))
    }

    /// Ann attacks and bob defends, and the GM sees to it that she is so far ahead.
    pub fn roll_a_margin_of(&self, shifts: i32) {
        self.command(ANN, "/attack skill:Fight");
        self.press(BOB, "Defend with Move");
        let [attack, defence] = self.totals();
        if attack - defence != shifts {
            self.command(GM, &format!("/gm bonus helping:ann amount:{}", shifts - attack + defence));
        }
    }

    /// The board as `/status` shows it to an onlooker.
    pub fn board(&self) -> String {
        self.command(DAN, "/status").private.unwrap().text()
    }
}

/// A form's data, with `text` in each required input.
pub fn filled(form: &Value, text: &str) -> Value {
    let row = |row: &Value| {
        let input = &row["components"][0];
        let value = if input["required"] == true && !text.is_empty() {
            text
        } else {
            input["value"].as_str().unwrap_or_default()
        };
        json!({ "type": 1, "components": [{ "type": 4, "custom_id": input["custom_id"], "value": value }] })
    };
    json!({ "custom_id": form["custom_id"], "components": form["components"].as_array().unwrap().iter().map(row).collect::<Vec<_>>() })
}
