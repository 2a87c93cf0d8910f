//! What a player chooses for all their matches on a server: standing orders, nudges, a time zone, and being away.

use std::time::Duration;

use strum::VariantArray;

use crate::address::Setting;
use crate::commands::Options;
use crate::names;
use crate::rules::{Respondent, Viewer};
use crate::standing_orders::{Orders, WithStyle};
use crate::store::Preferences;
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::setup::lineup::named;
use crate::table::setup::pace::LONGEST_WAIT;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Byline, Card, Denial};
use crate::when::{self, Moment, Zone};

impl Handler<'_> {
    pub fn orders(&mut self, options: &Options) -> Result<Reply> {
        let styles: Vec<_> = WithStyle::VARIANTS.iter().map(|&style| view::style_name(style)).collect();
        let style =
            options.text("style").map(|typed| named("order for style", &typed, &styles)).transpose()?;
        if let Some(typed) = options.text("timezone") {
            let zone =
                Zone::find(&typed).map_err(|miss| Denial::NoSuch { what: "time zone".to_owned(), miss })?;
            self.tx.db.set_time_zone(self.server()?, self.user(), zone.name())?;
        }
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
        self.tell(view::orders(new, &self.time_zone()?))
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
        let typed = options.text("until").unwrap_or_default();
        let is_back = ["back", "now", "off"].iter().any(|word| names::alike(word, &typed));
        let back = (!is_back).then(|| self.moment(&typed, LONGEST_WAIT)).transpose()?;
        let away_until = back.map(|moment| moment.at);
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
        let zone = back.filter(|moment| moment.is_local).map(|_| self.time_zone()).transpose()?;
        self.tell(view::away(away_until, zone.as_ref()))
    }

    fn time_zone(&self) -> Result<Zone> {
        let name = self.tx.db.time_zone(self.server()?, self.user())?;
        Ok(name.and_then(|name| Zone::find(&name).ok()).unwrap_or_default())
    }

    /// A time to come, as the user typed it in their own time zone.
    pub fn moment(&self, typed: &str, within: Duration) -> Result<Moment> {
        let read = when::moment(typed, (self.tx.now, &self.time_zone()?), within);
        Ok(read.map_err(|misread| Denial::BadTime(names::one_line(typed), misread))?)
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
