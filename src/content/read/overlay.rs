//! One ruleset file laid over another. Tables are merged key by key, and lists of tables entry by entry, by `name`.
//! Anything else is replaced.

use std::collections::BTreeSet;

use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use crate::{limits, names};

/// Added to every place in a file that is underneath, so that none is taken for a line of the one on top.
const BURIED: usize = 4 * limits::FILE_BYTES;

/// A file that has been read without fault before, or one of its tables.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub text: &'a str,
    pub within: Option<&'static str>,
}

/// `top` over `layers`, of which the first is the lowest.
pub fn stack<'a>(layers: &[Layer<'a>], top: DeTable<'a>) -> DeTable<'a> {
    let parsed = |layer: &Layer<'a>| {
        let mut whole = DeTable::parse_recoverable(layer.text).0.into_inner();
        match layer.within.map(|key| take(&mut whole, key)) {
            None => buried(whole),
            Some(Some(DeValue::Table(part))) => buried(part),
            Some(_) => DeTable::new(),
        }
    };
    layers.iter().map(parsed).chain([top]).reduce(merged).unwrap_or_default()
}

fn buried(table: DeTable) -> DeTable {
    table.into_iter().map(|(key, value)| (bury(key, |key| key), bury(value, buried_value))).collect()
}

fn buried_value(value: DeValue) -> DeValue {
    match value {
        DeValue::Table(table) => DeValue::Table(buried(table)),
        DeValue::Array(items) => {
            DeValue::Array(items.into_iter().map(|item| bury(item, buried_value)).collect())
        }
        plain => plain,
    }
}

fn bury<T>(it: Spanned<T>, inner: impl Fn(T) -> T) -> Spanned<T> {
    let start = it.span().start + BURIED;
    Spanned::new(start..start, inner(it.into_inner()))
}

fn take<'a>(table: &mut DeTable<'a>, key: &str) -> Option<DeValue<'a>> {
    let key = table.keys().find(|other| names::alike(other.get_ref(), key))?.clone();
    table.remove(&key).map(Spanned::into_inner)
}

fn get<'t, 'a>(table: &'t DeValue<'a>, key: &str) -> Option<&'t DeValue<'a>> {
    table
        .as_table()?
        .iter()
        .find(|(other, _)| names::alike(other.get_ref(), key))
        .map(|(_, value)| value.get_ref())
}

fn text<'t>(table: &'t DeValue, key: &str) -> Option<&'t str> {
    get(table, key)?.as_str()
}

fn is_named(entry: &DeValue, name: &str) -> bool {
    text(entry, "name").is_some_and(|own| names::alike(own, name))
}

/// A `without`, `remove` or `was` that names nothing is left in, so that the reader reports it.
fn merged<'a>(mut base: DeTable<'a>, top: DeTable<'a>) -> DeTable<'a> {
    let (dropped, changes): (Vec<_>, Vec<_>) =
        top.into_iter().partition(|(key, _)| names::alike(key.get_ref(), "without"));
    for (key, list) in dropped {
        let is_gone =
            |item: &Spanned<DeValue>| item.get_ref().as_str().and_then(|key| take(&mut base, key)).is_some();
        if !list.get_ref().as_array().is_some_and(|keys| keys.iter().all(is_gone)) {
            base.insert(key, list);
        }
    }
    changes
        .iter()
        .filter(|(key, _)| names::alike(key.get_ref(), "skills"))
        .for_each(|(_, skills)| follow_skills(&mut base, skills.get_ref()));
    let mut known: BTreeSet<_> = base.keys().map(|key| names::fold(key.get_ref())).collect();
    for (key, value) in changes {
        let is_new = known.insert(names::fold(key.get_ref()));
        let (span, old) = (value.span(), if is_new { None } else { take(&mut base, key.get_ref()) });
        let value = match (old, value.into_inner()) {
            (Some(DeValue::Table(old)), DeValue::Table(new)) => DeValue::Table(merged(old, new)),
            (Some(DeValue::Array(old)), DeValue::Array(new))
                if new.first().is_some_and(|it| get(it.get_ref(), "name").is_some()) =>
            {
                DeValue::Array(merged_list(old, new))
            }
            (_, new) => new,
        };
        base.insert(key, Spanned::new(span, value));
    }
    base
}

fn merged_list<'a>(old: DeArray<'a>, new: DeArray<'a>) -> DeArray<'a> {
    let mut entries: Vec<_> = old.into_iter().collect();
    let mut known: BTreeSet<_> =
        entries.iter().filter_map(|it| text(it.get_ref(), "name")).map(names::fold).collect();
    for entry in new {
        let name = text(entry.get_ref(), "was").or(text(entry.get_ref(), "name")).unwrap_or_default();
        let find = || entries.iter().position(|other| is_named(other.get_ref(), name));
        let place = known.contains(&names::fold(name)).then(find).flatten();
        known.extend(text(entry.get_ref(), "name").map(names::fold));
        let (span, is_removed) = (entry.span(), is_removed(entry.get_ref()));
        match (place.map(|place| (place, entries.remove(place).into_inner())), entry.into_inner()) {
            (Some(_), _) if is_removed => {}
            (Some((place, DeValue::Table(old))), DeValue::Table(mut new)) => {
                take(&mut new, "was");
                entries.insert(place, Spanned::new(span, DeValue::Table(merged(old, new))));
            }
            (_, new) => entries.push(Spanned::new(span, new)),
        }
    }
    entries.into_iter().collect()
}

fn is_removed(entry: &DeValue) -> bool {
    get(entry, "remove").and_then(DeValue::as_bool) == Some(true)
}

/// Whatever names a skill follows it when it is renamed. One that is removed leaves every list, and takes its stunts.
fn follow_skills(base: &mut DeTable, skills: &DeValue) {
    for entry in skills.as_array().into_iter().flat_map(|list| list.iter()).map(Spanned::get_ref) {
        let (old, new) = match (text(entry, "was"), text(entry, "name")) {
            (Some(old), Some(new)) => (old, Some(new)),
            (None, Some(old)) if is_removed(entry) => (old, None),
            _ => continue,
        };
        base.iter_mut().for_each(|(_, value)| follow(value.get_mut(), old, new));
    }
}

fn follow(value: &mut DeValue, old: &str, new: Option<&str>) {
    let is_it = |it: &DeValue| it.as_str().is_some_and(|name| names::alike(name, old));
    match value {
        DeValue::Table(table) => {
            let is_a_reference = |key: &str| !["name", "aliases", "advantages", "chapter"].contains(&key);
            table
                .iter_mut()
                .filter(|(key, _)| is_a_reference(key.get_ref()))
                .for_each(|(_, it)| follow(it.get_mut(), old, new));
        }
        DeValue::Array(items) => {
            let hangs_on_it = |it: &DeValue| {
                is_it(it)
                    || ["skill", "instead_of", "against"].iter().any(|key| get(it, key).is_some_and(is_it))
            };
            *items = std::mem::replace(items, DeArray::new())
                .into_iter()
                .filter(|item| new.is_some() || !hangs_on_it(item.get_ref()))
                .collect();
            items.iter_mut().for_each(|item| follow(item.get_mut(), old, new));
        }
        _ => {
            if let Some(new) = new.filter(|_| is_it(value)) {
                *value = DeValue::String(new.to_owned().into());
            }
        }
    }
}
