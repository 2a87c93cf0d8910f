//! A member's time zone: a place, or an offset from UTC.

use jiff::tz::{self, Offset, TimeZone};

use crate::names::{self, Miss};

#[derive(Debug, Clone)]
pub struct Zone {
    name: String,
    rules: TimeZone,
}

impl Default for Zone {
    fn default() -> Self {
        Self { name: "UTC".to_owned(), rules: TimeZone::UTC }
    }
}

impl Zone {
    /// `Europe/Berlin`, `berlin`, `UTC+2` or `-05:30`.
    pub fn find(typed: &str) -> Result<Self, Miss> {
        if let Some(offset) = offset(&names::identity(typed)) {
            return Ok(Self { name: format!("UTC{offset}"), rules: TimeZone::fixed(offset) });
        }
        let places = Self::places();
        let cities = places.iter().map(|place| (place.rsplit('/').next().unwrap_or(place), place));
        let spellings: Vec<_> = places.iter().map(|place| (place.as_str(), place)).chain(cities).collect();
        // "IST" is not short for Istanbul.
        let find = if typed.trim().len() > 4 { names::find } else { names::whole };
        let name = find(typed, &spellings)?.clone();
        Ok(Self { rules: tz::db().get(&name).unwrap_or(TimeZone::UTC), name })
    }

    /// The database's own names for offsets are left out, since their signs are backwards.
    pub fn places() -> Vec<String> {
        let all = tz::db().available().map(|name| name.to_string());
        all.filter(|name| !["Etc/", "posix", "right/"].iter().any(|start| name.starts_with(start))).collect()
    }

    /// [`Self::find`] reads it back.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn rules(&self) -> &TimeZone {
        &self.rules
    }
}

fn offset(typed: &str) -> Option<Offset> {
    let signed = typed.trim_start_matches("utc").trim_start_matches("gmt").replace(' ', "");
    let (hours, minutes) = signed.split_once(':').unwrap_or((&signed, "0"));
    let sign = [("+", 1), ("-", -1)].into_iter().find(|(sign, _)| hours.starts_with(sign))?.1;
    let (hours, minutes) = (hours[1..].parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (hours <= 14 && minutes < 60)
        .then(|| Offset::from_seconds(sign * (i32::from(hours) * 60 + i32::from(minutes)) * 60).ok())?
}
