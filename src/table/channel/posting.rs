//! From what each message should show to the posts, edits and deletes that make it so.

use crate::ids::SlotId;
use crate::store::{Action, Ask, Match, Posting, Slot};
use crate::table::Result;
use crate::table::background::queued::Queued;
use crate::table::transaction::{Pressed, Transaction};
use crate::view::Card;

pub struct Message {
    /// The slot that shows it so far.
    pub old: Option<Slot>,
    pub page: Option<(u32, u32)>,
    pub asks: Option<Ask>,
    pub card: Card,
}

impl Transaction<'_> {
    /// Edits ping nobody, so a card with pings is posted anew. Deletes come last, so that a crash leaves too much and not
    /// too little. `spent` are the slots that have nothing left to show.
    pub(super) fn bring_about(
        &mut self,
        table: &Match,
        messages: Vec<Message>,
        mut spent: Vec<Slot>,
    ) -> Result<()> {
        let mut changes = Vec::new();
        for Message { old, page, asks, card } in messages {
            let card = card.fitted();
            let new =
                Slot { id: old.as_ref().map_or(SlotId(0), |old| old.id), page, asks, digest: card.digest() };
            match old {
                Some(old) if card.pings.is_empty() => {
                    // A record that someone has deleted stays deleted, but play cannot do without its prompt.
                    let action = if new.question().is_some() { Action::Show } else { Action::Amend };
                    changes.extend((old.digest != new.digest).then_some((old.id, action, card)));
                    (old != new).then(|| self.db.save_slot(&new)).transpose()?;
                }
                old => {
                    changes.push((self.db.add_slot(table.id, &new)?, Action::Show, card));
                    spent.extend(old);
                }
            }
        }
        let pressed = if let Pressed::Slot(slot) = self.pressed { Some(slot) } else { None };
        changes.sort_by_key(|&(slot, ..)| Some(slot) != pressed);
        changes.extend(spent.into_iter().map(|slot| (slot.id, Action::Delete, Card::default())));
        for (slot, action, card) in changes {
            let is_next = Some(slot) == pressed && !self.db.has_messages_queued(table.channel)?;
            let to = Posting { live: Some(slot.key()), ..Posting::plain(table.server, table.channel) };
            let post = self.db.enqueue_in_order(&to, action, &Queued::Card(&card), self.now)?;
            if action == Action::Delete {
                self.db.drop_slot(slot)?;
            }
            match action {
                Action::Delete if Some(slot) == pressed => self.pressed = Pressed::Deleted,
                _ if is_next => self.pressed = Pressed::Edited(post, card),
                _ => {}
            }
        }
        Ok(())
    }
}
