//! The JSON that is stored: `{"format": N, "data": ...}`. A value in an older format is upgraded as it is read, so no
//! row is ever rewritten for it. It knows no SQL.
//!
//! To change a stored shape after a release: add a file with the upgrade, list it in [`UPGRADES`], and add a migration,
//! which is what tells older releases to leave the file alone. A new variant, or a field with a default, needs no upgrade.

mod to_2;
mod to_3;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// The first turns format 1 into format 2, and so on. Each is given any stored value, and is not told its type.
const UPGRADES: [fn(&mut Value); 2] = [to_2::upgrade, to_3::upgrade];
const CURRENT: usize = UPGRADES.len() + 1;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is in format {0}, and this release reads up to format {CURRENT}")]
    Newer(usize),
    #[error("it has a field that this release does not know: {0}")]
    UnknownField(String),
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: usize,
    data: T,
}

pub fn write(data: &impl Serialize) -> Result<String, Error> {
    Ok(serde_json::to_string(&Envelope { format: CURRENT, data })?)
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let Envelope::<&RawValue> { format, data } = serde_json::from_str(text)?;
    if format == CURRENT { strictly(data.get()) } else { strictly(&upgraded(format, data.get())?) }
}

fn upgraded(format: usize, data: &str) -> Result<String, Error> {
    let upgrades = UPGRADES.get(format.saturating_sub(1)..).ok_or(Error::Newer(format))?;
    let mut value = serde_json::from_str(data)?;
    upgrades.iter().for_each(|upgrade| upgrade(&mut value));
    Ok(value.to_string())
}

/// Changes each object that is Fate's. Inner ones go first, so nothing is looked at again once it is new. No stored object has a
/// user's words for a key.
fn each_in_fate(value: &mut Value, is_fate: bool, change: &impl Fn(&mut Map<String, Value>)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_in_fate(item, is_fate, change)),
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, field)| each_in_fate(field, is_fate || key == "Fate", change));
            if is_fate {
                change(fields);
            }
        }
        _ => {}
    }
}

/// Serde alone would pass over a field that it does not know, and the next write would lose it.
fn strictly<T: DeserializeOwned>(data: &str) -> Result<T, Error> {
    let (json, mut unknown) = (&mut serde_json::Deserializer::from_str(data), None);
    let value = serde_ignored::deserialize(json, |path| unknown = Some(path.to_string()))?;
    unknown.map_or(Ok(value), |path| Err(Error::UnknownField(path)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        text: Option<String>,
    }

    #[test]
    fn a_newer_format_says_so_whatever_its_data_looks_like() {
        let text = format!(r#"{{"data": [1, 2], "format": {}}}"#, CURRENT + 1);
        assert!(matches!(read::<Note>(&text), Err(Error::Newer(format)) if format == CURRENT + 1));
    }

    #[test]
    fn a_renamed_field_is_an_error_and_not_a_value_lost() {
        let text = write(&Note { text: Some("kept".into()) }).unwrap();
        assert_eq!(read::<Note>(&text).unwrap().text.as_deref(), Some("kept"));
        let renamed = read::<Note>(&text.replace("text", "words"));
        assert!(matches!(renamed, Err(Error::UnknownField(path)) if path == "words"));
    }
}
