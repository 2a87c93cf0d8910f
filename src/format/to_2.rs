//! Format 1 to format 2. It works on the names that were stored, and must never use today's types.

use serde_json::{Value, json};

pub fn upgrade(value: &mut Value) {
    record_the_shape(value);
}

/// Every season that had been drawn has the first shape of bracket.
fn record_the_shape(season: &mut Value) {
    if let Some(is_drawn) = season.as_object_mut().and_then(|fields| fields.remove("is_drawn")) {
        season["shape"] = json!((is_drawn == true).then_some("First"));
    }
}
