//! What Discord checks in a request's body.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

pub type Verdict<T = ()> = Result<T, String>;

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(object: &Value, key: &str, length: RangeInclusive<usize>) -> Verdict<usize> {
    let value = object[key].as_str().unwrap_or_default();
    let found = if value.trim().is_empty() { 0 } else { value.encode_utf16().count() };
    if length.contains(&found) {
        Ok(found)
    } else {
        Err(format!("{key} is {found} long, not {length:?}: {value}"))
    }
}

fn list<'a>(object: &'a Value, key: &str, count: RangeInclusive<usize>) -> Verdict<&'a [Value]> {
    let found = items(&object[key]);
    if count.contains(&found.len()) {
        Ok(found)
    } else {
        Err(format!("{} {key}, not {count:?}", found.len()))
    }
}

fn unique<'a>(what: &str, values: impl IntoIterator<Item = &'a Value>) -> Verdict {
    let mut seen = HashSet::new();
    values
        .into_iter()
        .find(|value| !seen.insert(value.to_string()))
        .map_or(Ok(()), |twice| Err(format!("repeated {what}: {twice}")))
}

fn known_keys(object: &Value, keys: &[&str]) -> Verdict {
    let unknown =
        object.as_object().into_iter().flat_map(|map| map.keys()).find(|key| !keys.contains(&key.as_str()));
    unknown.map_or(Ok(()), |key| Err(format!("unknown key {key}")))
}

/// A message as it would be after this request.
pub fn message(body: &Value) -> Verdict {
    known_keys(
        body,
        &[
            "content",
            "embeds",
            "components",
            "allowed_mentions",
            "flags",
            "nonce",
            "enforce_nonce",
            "tts",
            "sticker_ids",
            "attachments",
        ],
    )?;
    text(body, "nonce", 0..=25)?;
    let embedded = list(body, "embeds", 0..=10)?.iter().map(embed).sum::<Verdict<usize>>()?;
    if embedded > 6000 {
        return Err(format!("embeds are {embedded} long in all"));
    }
    attachments(body)?;
    let rows = list(body, "components", 0..=5)?;
    if text(body, "content", 0..=2000)? + embedded == 0 {
        return Err("empty message".into());
    }
    rows.iter().try_for_each(row)?;
    unique(
        "custom_id",
        rows.iter().flat_map(|row| items(&row["components"])).map(|control| &control["custom_id"]),
    )
}

/// Stricter than Discord: a picture has alt text, and is shown in an embed.
fn attachments(body: &Value) -> Verdict {
    let urls = |embed: &'_ Value| {
        [&embed["image"]["url"], &embed["thumbnail"]["url"], &embed["author"]["icon_url"]]
            .map(|url| url.as_str().map(str::to_owned))
    };
    let mut shown: Vec<_> = items(&body["embeds"]).iter().flat_map(urls).flatten().collect();
    let mut pictures = Vec::new();
    let is_a_picture = |file: &&Value| file["filename"].as_str().is_none_or(|name| name.ends_with(".png"));
    for file in list(body, "attachments", 0..=10)?.iter().filter(is_a_picture) {
        text(file, "path", 1..=usize::MAX).and(text(file, "description", 1..=1024))?;
        pictures.push(format!("attachment://{}", file["filename"].as_str().unwrap_or_default()));
    }
    shown.sort();
    shown.dedup();
    pictures.sort();
    if shown == pictures { Ok(()) } else { Err(format!("{shown:?} are shown, and {pictures:?} attached")) }
}

/// Stricter than Discord, which would accept it and ping whoever the text names.
pub fn mentions(body: &Value) -> Verdict {
    let allowed = &body["allowed_mentions"];
    if !allowed.is_object() || !items(&allowed["parse"]).is_empty() || !items(&allowed["roles"]).is_empty() {
        return Err(format!("unrestricted mentions: {allowed}"));
    }
    unique("mention", list(allowed, "users", 0..=100)?)
}

fn embed(embed: &Value) -> Verdict<usize> {
    known_keys(
        embed,
        &["type", "title", "description", "fields", "footer", "color", "image", "author", "thumbnail"],
    )?;
    let field = |field: &Value| Ok(text(field, "name", 1..=256)? + text(field, "value", 1..=1024)?);
    let fields = list(embed, "fields", 0..=25)?.iter().map(field).sum::<Verdict<usize>>()?;
    let length = fields
        + text(embed, "title", 0..=256)?
        + text(embed, "description", 0..=4096)?
        + text(&embed["footer"], "text", 0..=2048)?
        + text(&embed["author"], "name", 0..=256)?;
    if length == 0 { Err("empty embed".into()) } else { Ok(length) }
}

fn row(row: &Value) -> Verdict {
    let controls = list(row, "components", 1..=5)?;
    for control in controls {
        text(control, "custom_id", 1..=100)?;
        match control["type"].as_u64() {
            Some(2) => _ = text(control, "label", 1..=80)?,
            Some(3) if controls.len() == 1 => menu(control)?,
            _ => return Err(format!("a row cannot hold this: {control}")),
        }
    }
    Ok(())
}

fn menu(menu: &Value) -> Verdict {
    text(menu, "placeholder", 0..=150)?;
    let options = list(menu, "options", 1..=25)?;
    for option in options {
        text(option, "label", 1..=100)?;
        text(option, "value", 1..=100)?;
        text(option, "description", 0..=100)?;
    }
    let presets: Vec<_> = options.iter().filter(|option| option["default"] == true).collect();
    if presets.len() > 1 {
        return Err(format!("a menu has several presets: {}", serde_json::json!(presets)));
    }
    unique("option", options.iter().map(|option| &option["value"]))
}

pub fn modal(modal: &Value) -> Verdict {
    text(modal, "title", 1..=45)?;
    text(modal, "custom_id", 1..=100)?;
    let inputs = list(modal, "components", 1..=5)?
        .iter()
        .map(|row| Ok(&list(row, "components", 1..=1)?[0]))
        .collect::<Verdict<Vec<_>>>()?;
    for input in &inputs {
        let longest = input["max_length"].as_u64().unwrap_or(4000) as usize;
        if input["type"] != 4 || !(1..=4000).contains(&longest) {
            return Err(format!("not a text input: {input}"));
        }
        text(input, "label", 1..=45)?;
        text(input, "custom_id", 1..=100)?;
        text(input, "placeholder", 0..=100)?;
        text(input, "value", 0..=longest)?;
    }
    unique("custom_id", inputs.iter().map(|input| &input["custom_id"]))
}

pub fn suggestions(data: &Value) -> Verdict {
    list(data, "choices", 0..=25)?
        .iter()
        .try_for_each(|choice| text(choice, "name", 1..=100).and(text(choice, "value", 1..=100)).map(drop))
}

pub fn commands(commands: &Value) -> Verdict {
    if items(commands).len() > 100 {
        return Err("more than 100 commands".into());
    }
    for one in items(commands) {
        if one["type"] == 3 {
            text(one, "name", 1..=32).and(text(one, "description", 0..=0))?;
        } else if command(one, 0)? > 8000 {
            return Err(format!("/{} is over 8000 characters", one["name"]));
        }
    }
    unique("command", items(commands).iter().map(|command| &command["name"]))
}

/// A command, a group, a subcommand or an option, and its length.
fn command(node: &Value, depth: usize) -> Verdict<usize> {
    let name = node["name"].as_str().unwrap_or_default();
    if !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_' || c == '-') {
        return Err(format!("bad name {name}"));
    }
    let options = list(node, "options", 0..=25)?;
    let is_nested = |option: &Value| option["type"] == 1 || option["type"] == 2;
    if options.iter().any(|option| option["type"] == 2 && depth > 0)
        || options.iter().any(|option| is_nested(option) != is_nested(&options[0]))
    {
        return Err(format!("{name} nests its subcommands wrongly"));
    }
    if !options.is_sorted_by_key(|option| option["required"] != true) {
        return Err(format!("{name} has a required option after an optional one"));
    }
    unique("option", options.iter().map(|option| &option["name"]))?;
    let inside = options.iter().map(|option| command(option, depth + 1)).sum::<Verdict<usize>>()?;
    Ok(text(node, "name", 1..=32)? + text(node, "description", 1..=100)? + inside)
}
