//! The state that each step leaves. The first is stored as it is, and each later one is compressed against it, which leaves
//! little but what has changed.

use std::io::{self, Read, Write};

use rusqlite::types::Type;
use serde::Serialize;
use serde::de::DeserializeOwned;
use zstd::{Decoder, Encoder};

use crate::format;
use crate::ids::MatchId;
use crate::store::columns::Json;
use crate::store::{Db, Error, Result};

const LEVEL: i32 = 1;

/// The columns `state` and `packed`, of which one is filled.
pub(super) type Columns = (Option<String>, Option<Vec<u8>>);

impl Db<'_> {
    fn first_state(&self, id: MatchId) -> Result<String> {
        let sql = "SELECT state FROM steps WHERE match_id = ? AND number = 0";
        self.one(sql, [id], |row| row.get(0))?.ok_or(Error::Incomplete)
    }

    pub(super) fn pack(&self, id: MatchId, number: u32, state: &impl Serialize) -> Result<Columns> {
        let text = Json(state).text()?;
        if number == 0 {
            return Ok((Some(text), None));
        }
        let packed = compress(&text, &self.first_state(id)?);
        Ok((None, Some(packed.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?)))
    }

    /// The latest step that is no later than `number` and still has its state, with that state.
    pub(super) fn state<T: DeserializeOwned>(&self, id: MatchId, number: u32) -> Result<(u32, T)> {
        let sql = "SELECT number, state, packed FROM steps WHERE match_id = ? AND number <= ?
                   AND (state IS NOT NULL OR packed IS NOT NULL) ORDER BY number DESC LIMIT 1";
        let read = |row: &rusqlite::Row| <(u32, Option<String>, Option<Vec<u8>>)>::try_from(row);
        let unreadable = |error| rusqlite::Error::FromSqlConversionFailure(1, Type::Text, error);
        let (number, text) = match self.one(sql, (id, number), read)? {
            Some((number, Some(text), _)) => (number, text),
            Some((number, _, Some(packed))) => {
                (number, expand(&packed, &self.first_state(id)?).map_err(|error| unreadable(error.into()))?)
            }
            _ => return Err(Error::Incomplete),
        };
        Ok((number, format::read(&text).map_err(|error| unreadable(error.into()))?))
    }
}

fn compress(text: &str, first: &str) -> io::Result<Vec<u8>> {
    let mut encoder = Encoder::with_ref_prefix(Vec::new(), LEVEL, first.as_bytes())?;
    // Knowing the size, it sets aside kilobytes to work in, and not megabytes.
    encoder.set_pledged_src_size(Some(text.len() as u64))?;
    encoder.include_checksum(true)?;
    encoder.write_all(text.as_bytes())?;
    encoder.finish()
}

fn expand(packed: &[u8], first: &str) -> io::Result<String> {
    let mut text = String::new();
    Decoder::with_ref_prefix(packed, first.as_bytes())?.read_to_string(&mut text)?;
    Ok(text)
}
