//! A story as JSON. `docs/command-line.md` describes it.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::json;

use super::{Passage, Story};
use crate::view::markdown::plain;

impl Story {
    pub(super) fn json(&self) -> String {
        let entry = |passage: &Passage| {
            let at = UNIX_EPOCH + Duration::from_secs(passage.at.seconds().unsigned_abs());
            json!({
                "step": passage.step,
                "at": humantime::format_rfc3339_seconds(at).to_string(),
                "exchange": passage.chapter,
                "kind": passage.line.kind,
                "by": passage.line.by,
                "character": passage.line.character,
                "text": plain(&passage.line.text),
                "markdown": passage.line.text.replace('\u{200b}', ""),
                "roll": passage.line.roll,
                "undone": passage.is_undone,
            })
        };
        let mut story = json!(self.setting);
        story["match"] = json!(self.id.0);
        story["title"] = json!(self.title);
        story["recap"] = self.recap.iter().map(|line| plain(line)).collect();
        story["entries"] = self.passages.iter().map(entry).collect();
        format!("{story:#}\n")
    }
}
