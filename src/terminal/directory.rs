//! Names typed in a terminal, as the ids and option values that Discord would have sent.

use super::{Result, files};
use crate::commands::{Kind, Opt, Options, Value};
use crate::ids::{ChannelId, Person, RoleId, UserId};
use crate::names;
use crate::table::Member;

/// Whoever goes by this name, or by it and a number, has Manage Server.
pub const GM: &str = "gm";
/// These names stand for the computer player.
const COMPUTER: [&str; 2] = ["computer", "neobowl"];

/// People, roles and channels, each of which exists from when it is first named.
#[derive(Default)]
pub struct Directory(Vec<String>);

impl Directory {
    pub fn name(&self, id: i64) -> Option<&str> {
        self.0.get(usize::try_from(id).ok()?.checked_sub(1)?).map(String::as_str)
    }

    fn id(&mut self, name: &str) -> i64 {
        let name = name.trim_start_matches(['@', '#']);
        let place = self.0.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or_else(|| {
            self.0.push(name.to_owned());
            self.0.len() - 1
        });
        place as i64 + 1
    }

    pub fn person(&mut self, name: &str) -> Person {
        if COMPUTER.iter().any(|own| names::alike(own, name)) {
            return Person::computer();
        }
        Person { id: UserId(self.id(name)), name: name.trim_start_matches('@').to_owned() }
    }

    /// Everyone has the role that bears their own name, and no other.
    pub fn member(&mut self, name: &str) -> Member {
        let person = self.person(name);
        let manages_server = name.trim_end_matches(|c: char| c.is_ascii_digit()).eq_ignore_ascii_case(GM);
        Member { roles: vec![RoleId(person.id.0)], person, manages_server }
    }

    pub fn options(&mut self, typed: Vec<(&Opt, String)>) -> Result<Options> {
        let option = |(option, text): (&Opt, String)| Ok((option.name.to_owned(), self.value(option, text)?));
        typed.into_iter().map(option).collect::<Result<_>>().map(Options)
    }

    fn value(&mut self, option: &Opt, text: String) -> Result<Value> {
        const FLAGS: [(&str, bool); 4] = [("true", true), ("yes", true), ("false", false), ("no", false)];
        let wrong = |wanted| format!("{}: takes {wanted}, not `{text}`.", option.name);
        Ok(match option.kind {
            Kind::Pick | Kind::Name(_) | Kind::Text => Value::Text(text),
            _ if text.is_empty() => return Err(wrong("a value").into()),
            Kind::Number => Value::Number(text.parse().map_err(|_| wrong("a whole number"))?),
            Kind::Flag => Value::Flag(names::find(&text, &FLAGS).map_err(|_| wrong("true or false"))?),
            Kind::User => Value::User { person: self.person(&text), is_bot: false },
            Kind::Message => return Err("There are no messages to quote here. Use /say.".into()),
            Kind::File => Value::File(files::upload(&text)?),
            Kind::Role => Value::Role(RoleId(self.id(&text))),
            Kind::Channel => Value::Channel(ChannelId(self.id(&text))),
        })
    }
}
