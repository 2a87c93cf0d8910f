//! The values that someone gave a command.

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, MessageId, Person, RoleId, Time};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    User { person: Person, is_bot: bool },
    Role(RoleId),
    Channel(ChannelId),
    File(Upload),
    Message(Quotation),
}

/// A message that someone wrote in the channel.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quotation {
    pub id: MessageId,
    pub author: Person,
    pub at: Time,
    pub text: String,
    /// The name that it was sent under, if a bot such as Tupperbox or PluralKit sent it for its author.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speaker: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    pub size: usize,
    /// Where the front end is to fetch it from, before the table sees it.
    pub location: String,
    /// `None` if it is too large, or could not be fetched.
    pub bytes: Option<Vec<u8>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(pub Vec<(String, Value)>);

impl Upload {
    /// The name without its ending, if that is a picture's.
    pub fn picture_name(&self) -> Option<&str> {
        let (stem, ending) = self.name.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
        ["png", "jpg", "jpeg", "webp", "gif", "heic", "avif"]
            .contains(&ending.to_lowercase().as_str())
            .then_some(stem)
    }
}

impl Options {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| value)
    }

    /// Text that is not blank, or a number or a flag as it would be typed.
    pub fn text(&self, name: &str) -> Option<String> {
        match self.get(name)? {
            Value::Text(text) => Some(text.clone()).filter(|text| !text.trim().is_empty()),
            Value::Number(number) => Some(number.to_string()),
            Value::Flag(flag) => Some(flag.to_string()),
            _ => None,
        }
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        if let Value::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.get(name)? { Some(*flag) } else { None }
    }

    pub fn role(&self, name: &str) -> Option<RoleId> {
        if let Value::Role(role) = self.get(name)? { Some(*role) } else { None }
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        if let Value::Channel(channel) = self.get(name)? { Some(*channel) } else { None }
    }
}
