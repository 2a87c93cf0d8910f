//! Every value that a release stored is read and written back with nothing lost.

use std::collections::HashMap;

use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::corpus::Corpus;
use super::invention::every_shape;
use crate::format;
use crate::rules::{Event, Pinned, Saved};
use crate::season::Season;
use crate::standing_orders::Orders;
use crate::store::{Lineup, Pace, PollTerms};
use crate::table::{Draft, Intent, Queued};
use crate::view::Byline;

/// The variants that an upgrade renames, or drops because they stood for nothing in particular.
const RETIRED: [&str; 8] = ["Invoker", "Head", "Blow", "Bite", "Demon", "Doom", "Atoned", "Troubles"];

struct Column {
    name: &'static str,
    /// Reads a value as the store does, and writes it back.
    rewrite: fn(&str) -> Result<String, format::Error>,
    invent: fn() -> Vec<String>,
}

const fn column<T: Serialize + DeserializeOwned>(name: &'static str) -> Column {
    Column {
        name,
        rewrite: |text| format::write(&format::read::<T>(text)?),
        invent: || every_shape::<T>().iter().map(|value| format::write(value).unwrap()).collect(),
    }
}

const COLUMNS: [Column; 21] = [
    column::<crate::builder::Blueprint>("blueprints.data"),
    column::<Lineup>("bookings.lineup"),
    column::<crate::store::MemberRecord>("campaign_members.record"),
    column::<crate::store::Campaign>("campaigns.campaign"),
    column::<Pinned>("content.body"),
    column::<Draft>("drafts.options"),
    column::<Vec<String>>("matches.lessons"),
    column::<Pace>("matches.pace"),
    column::<Orders>("members.orders"),
    column::<Queued>("outbox.card"),
    column::<PollTerms>("polls.terms"),
    column::<Intent>("proposals.intent"),
    column::<Vec<crate::ids::UserId>>("revisions.writers"),
    column::<Season>("seasons.season"),
    column::<crate::view::Card>("secret_rolls.card"),
    column::<Pace>("servers.pace"),
    column::<crate::store::Ask>("slots.asks"),
    column::<Byline>("steps.byline"),
    column::<Vec<Event>>("steps.events"),
    column::<Intent>("steps.intent"),
    column::<Saved>("steps.state"),
];

/// The first part of `old` that `new` does not have.
fn missing(old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(_)) => {
            old.iter().find_map(|(key, old)| Some(format!(".{key}{}", missing(old, &new[key])?)))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).find_map(|(old, new)| Some(format!("[]{}", missing(old, new)?)))
        }
        _ => (old != new).then(|| format!(" was {old}, and is {new}")),
    }
}

/// Each number and each piece of text, without the names of fields and variants.
fn contents<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
    match value {
        Value::Object(fields) => fields.values().for_each(|field| contents(field, found)),
        Value::Array(items) => items.iter().for_each(|item| contents(item, found)),
        Value::String(text) if text.is_empty() || RETIRED.contains(&text.as_str()) => {}
        Value::Number(_) | Value::String(_) if *value != 0 => found.push(value),
        _ => {}
    }
}

#[track_caller]
fn assert_survives(column: &Column, stored: &str) {
    let name = column.name;
    let written = (column.rewrite)(stored).unwrap_or_else(|error| panic!("{name}: {error}, in {stored}"));
    let [upgraded, new] = [stored, &written].map(|text| format::read::<Value>(text).unwrap());
    assert_eq!(missing(&upgraded, &new), None, "in {name}");

    // An upgrade may move things, but not drop them.
    let (old, mut had, mut has) = (serde_json::from_str::<Value>(stored).unwrap(), Vec::new(), Vec::new());
    contents(&old["data"], &mut had);
    contents(&upgraded, &mut has);
    let mut counts = HashMap::new();
    has.into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    for value in had {
        let left = counts.entry(value).or_insert(0);
        assert!(*left > 0, "{name}: the upgrade drops {value} from {stored}");
        *left -= 1;
    }
}

#[test]
fn every_field_and_variant_that_a_release_could_store_survives() {
    let corpus = Corpus::unpack();
    for path in corpus.files("shapes.txt") {
        for line in std::fs::read_to_string(path).unwrap().lines() {
            let (name, stored) = line.split_once(' ').unwrap();
            assert_survives(COLUMNS.iter().find(|column| column.name == name).unwrap(), stored);
        }
    }
}

#[test]
fn every_value_in_the_corpus_survives() {
    let (corpus, mut counts) = (Corpus::unpack(), [0; COLUMNS.len()]);
    for path in corpus.files(".db") {
        let database = Connection::open(path).unwrap();
        for (column, count) in COLUMNS.iter().zip(&mut counts) {
            let (table, name) = column.name.split_once('.').unwrap();
            // A table that is younger than the release has nothing to read.
            if !database.table_exists(None, table).unwrap() {
                *count += 1;
                continue;
            }
            let sql = format!("SELECT DISTINCT {name} FROM {table} WHERE {name} IS NOT NULL");
            for stored in
                database.prepare(&sql).unwrap().query_map([], |row| row.get::<_, String>(0)).unwrap()
            {
                assert_survives(column, &stored.unwrap());
                *count += 1;
            }
        }
    }
    assert!(!counts.contains(&0), "{counts:?}");
}

/// It leaves them in `target/tmp/corpus`, for `tools/corpus.py`.
#[test]
#[ignore = "it writes part of a corpus, which is done once for each release"]
fn write_every_shape() {
    let lines =
        COLUMNS.iter().flat_map(|it| (it.invent)().into_iter().map(|text| format!("{} {text}\n", it.name)));
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tmp/corpus");
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(format!("{folder}/shapes.txt"), lines.collect::<String>()).unwrap();
}
