//! The last that is done to a card on its way out: a server's names for its people, its looks for their characters, and
//! the era's mark on each control.

use super::Medium;
use crate::ids::ServerId;
use crate::store::{Db, Result};
use crate::table::Table;
use crate::view::markdown::{Tag, naming};
use crate::view::{Card, Row, Voice};

impl Table {
    pub(in crate::table) fn mark(&self, rows: &mut [Row]) {
        rows.iter_mut().flat_map(Row::buttons_mut).for_each(|button| self.era.mark(&mut button.address));
    }

    /// In a panel, a mention is only a number to anyone whose client has not met that person. `known` are names that may
    /// not be stored.
    pub(in crate::table) fn dress(
        &self,
        db: &Db,
        server: Option<ServerId>,
        known: &[(i64, &str)],
        card: &mut Card,
    ) -> Result<()> {
        self.mark(&mut card.rows);
        let (Some(server), Medium::Channel) = (server, self.medium) else { return Ok(()) };
        let name = |tag: Tag| {
            let Tag::User(id) = tag else { return None };
            let known = known.iter().find(|(other, _)| *other == id).map(|(_, name)| (*name).to_owned());
            Some(known.or_else(|| db.name(server, id).ok()?).unwrap_or_else(|| tag.words()))
        };
        for panel in &mut card.panels {
            for text in panel.fields.iter_mut().map(|(_, text)| text).chain([&mut panel.text]) {
                *text = naming(text, name);
            }
            panel.voice.iter_mut().try_for_each(|voice| restyle(db, server, voice))?;
        }
        *card = std::mem::take(card).fitted();
        Ok(())
    }
}

/// Gives someone the colour and the portrait that a server has chosen.
pub fn restyle(db: &Db, server: ServerId, voice: &mut Voice) -> Result<()> {
    db.look(server, &voice.character).map(|look| voice.restyle(look.colour, look.png))
}
