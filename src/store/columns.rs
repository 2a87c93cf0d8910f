//! How ids and JSON go into a column and come back out.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::format;
use crate::ids::*;

macro_rules! integer_columns {
    ($($name:ident),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                i64::column_result(value).map(Self)
            }
        }
    )*};
}

integer_columns!(UserId, RoleId, ServerId, ChannelId, MessageId, RequestId, MatchId, PollId);
integer_columns!(CampaignId, MemberId, SecretId, Spot);
integer_columns!(SeasonId, BookingId, BlueprintId, DraftId, ProposalId, PostId, SlotId, Time);

pub struct Json<T>(pub T);

impl<T: Serialize> Json<T> {
    pub fn text(&self) -> rusqlite::Result<String> {
        format::write(&self.0).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.text().map(ToSqlOutput::from)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        format::read(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

pub fn json<T: DeserializeOwned>(row: &rusqlite::Row, column: &str) -> rusqlite::Result<T> {
    row.get(column).map(|Json(value)| value)
}
