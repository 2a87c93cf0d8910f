//! What a player chooses for all their matches on a server: standing orders, nudges, and being away.

use std::time::Duration;

use strum::VariantArray;

use crate::address::Setting;
use crate::commands::Options;
use crate::ids::Time;
use crate::rules::{Respondent, Viewer};
use crate::standing_orders::{Orders, WithStyle};
use crate::store::Preferences;
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::setup::lineup::named;
use crate::table::setup::pace::LONGEST_WAIT;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Byline, Card, Denial};
use crate::{duration, names};

impl Handler<'_> {
    pub fn orders(&mut self, options: &Options) -> Result<Reply> {
        let styles: Vec<_> = WithStyle::VARIANTS.iter().map(|&style| view::style_name(style)).collect();
        let style =
            options.text("style").map(|typed| named("order for style", &typed, &styles)).transpose()?;
        let value = |setting: Setting| match setting {
            Setting::Style => {
                styles.iter().position(|name| Some(*name) == style.as_deref()).map(|place| place as u8)
            }
            _ => options.flag(&setting.to_string()).map(u8::from),
        };
        self.set_orders(Setting::VARIANTS.iter().filter_map(|&setting| Some((setting, value(setting)?))))
    }

    /// New orders answer at once whatever they can.
    pub fn set_orders(&mut self, changes: impl IntoIterator<Item = (Setting, u8)>) -> Result<Reply> {
        let (server, user) = (self.server()?, self.user());
        let old = self.tx.db.preferences(server, user)?;
        let new = changes.into_iter().fold(old, set);
        if new != old {
            self.tx.db.save_preferences(server, user, new)?;
            for mut loaded in self.own_sittings()? {
                if self.tx.can_play_on(&loaded)? {
                    self.tx.perform(&mut loaded, &Intent::Resume, Byline::Player)?;
                }
            }
        }
        self.tell(view::orders(new))
    }

    /// The matches on this server that the user plays in or referees, and that are not yet sealed.
    pub fn own_sittings(&self) -> Result<Vec<LoadedMatch>> {
        self.tx
            .db
            .matches_of(self.server()?, self.user())?
            .into_iter()
            .map(|table| self.tx.load(table))
            .collect()
    }

    /// The tables that are waiting for them are told, and their clocks start again on their return.
    pub fn away(&mut self, options: &Options) -> Result<Reply> {
        let (server, user, now) = (self.server()?, self.user(), self.tx.now);
        let away_until = return_time(&options.text("until").unwrap_or_default(), now)?;
        let old = self.tx.db.preferences(server, user)?;
        self.tx.db.save_preferences(server, user, Preferences { away_until, ..old })?;
        for loaded in self.own_sittings()?.iter().filter(|_| away_until.or(old.back(now)).is_some()) {
            let (table, Some(seat)) = (&loaded.table, loaded.table.seat_of(user)) else { continue };
            let mut theirs = loaded.step.game.waits();
            theirs.retain(|wait| !table.finished && wait.respondents == [Respondent::Seat(seat)]);
            for wait in &theirs {
                self.tx.db.set_timer(table.id, wait.id, table.pace.timer(away_until.unwrap_or(now)))?;
            }
            if let Some(back) = away_until.filter(|_| !theirs.is_empty()) {
                let mut card = Card::default();
                loaded.screen(Viewer::Public).add_absence(&mut card, seat, back);
                self.tx.post(table.server, table.channel, card)?;
            }
        }
        self.tell(view::away(away_until))
    }
}

fn set(mut preferences: Preferences, (setting, value): (Setting, u8)) -> Preferences {
    let (orders, is_on) = (&mut preferences.orders, value > 0);
    match setting {
        Setting::All if is_on => *orders = Orders { minions: orders.minions, ..Orders::USUAL },
        Setting::All => *orders = Orders::default(),
        Setting::Defend => orders.defend = is_on,
        Setting::Stand => orders.stand = is_on,
        Setting::Style => orders.style = WithStyle::from_repr(value.into()).unwrap_or_default(),
        Setting::Absorb => orders.absorb = is_on,
        Setting::Minions => orders.minions = is_on,
        Setting::Nudges => preferences.is_muted = !is_on,
        Setting::Describe => preferences.is_terse = !is_on,
    }
    preferences
}

/// A date is taken to last until it has ended in UTC. `None` is for someone who is back.
fn return_time(typed: &str, now: Time) -> Result<Option<Time>> {
    if ["back", "now", "off"].iter().any(|word| names::same(word, typed)) {
        return Ok(None);
    }
    let date =
        humantime::parse_rfc3339_weak(&format!("{} 23:59:59", typed.trim().replace(['/', '.'], "-"))).ok();
    let date =
        date.and_then(|date| date.duration_since(std::time::UNIX_EPOCH).ok()).map(|since| Time(0) + since);
    let until = date.or_else(|| Some(now + duration::parse(typed)?));
    let allowed = |until: &Time| now < *until && *until <= now + LONGEST_WAIT + Duration::from_hours(24);
    Ok(Some(until.filter(allowed).ok_or_else(|| Denial::BadReturn(names::one_line(typed)))?))
}
