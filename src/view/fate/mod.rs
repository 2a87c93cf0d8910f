//! The words of Fate. This file has the ones that all the others share: names and aspects.

mod engine;
mod options;
mod pages;
mod prompts;
mod reports;
mod subjects;
pub mod wording;

pub use pages::career;
pub use pages::printed;
pub use pages::rulebook::rulebook;
pub use pages::sheet::{sheet_pages, spelt_out};

use self::options::Told;
use super::markup::{self, bold, escape, italic, list, quoting};
use crate::address::Hand;
use crate::rules::fate::Allegiance;
use crate::rules::fate::{
    Absorbing, Anchor, Aspect, CharacterId, Conflict, CurrencyId, Doing, Form, Frame, Harm, Kind, Passage,
    Payment, Quirk, SkillId, Stage,
};
use crate::rules::ladder::Ladder;
use crate::rules::{Actor, Choice, Keyed, Next, SideId, Topic, Verb};
use crate::store::{Match, Seat};

pub const SUPPORT: &str = "support point";

#[derive(Clone, Copy)]
pub struct FateView<'a> {
    pub conflict: &'a Conflict,
    pub table: &'a Match,
}

impl<'a> FateView<'a> {
    /// Plain text: one character, without their mob. Later namesakes are numbered.
    fn own_name(self, id: CharacterId) -> String {
        let sheet = if self.conflict.is_fighter(id) {
            self.conflict.form_sheet(id, Form::A)
        } else {
            self.conflict.sheet(id)
        };
        match self.conflict.character(id).number {
            0 | 1 => sheet.name.clone(),
            number => format!("{} {number}", sheet.name),
        }
    }

    /// Plain text.
    fn name(self, id: CharacterId) -> String {
        self.own_name(id) + if self.conflict.members(id).count() > 1 { " mob" } else { "" }
    }

    fn who(self, id: CharacterId) -> String {
        bold(&self.name(id))
    }

    fn who_or_gm(self, id: Option<CharacterId>) -> String {
        id.map_or_else(|| "**The GM**".to_owned(), |id| self.who(id))
    }

    /// Plain text.
    fn side_name(self, side: SideId) -> String {
        let fighters: Vec<_> =
            self.conflict.fighters().filter(|&id| self.conflict.side(id) == side).collect();
        match (fighters.len(), Allegiance::of(side)) {
            (0, Some(Allegiance::Third)) => "the third side".to_owned(),
            (0, Some(Allegiance::Fourth)) => "the fourth side".to_owned(),
            (0, _) => "the NPCs".to_owned(),
            (3.., Some(Allegiance::Ally)) if self.conflict.scene.is_a_campaign => "the party".to_owned(),
            _ => list(fighters.into_iter().map(|id| self.name(id)), "and"),
        }
    }

    /// Plain text.
    fn place(self, on: Anchor) -> String {
        match on {
            Anchor::Arena => "the arena".to_owned(),
            Anchor::On(id) => self.name(id),
            Anchor::Zone(zone) => self.zone_name(zone).to_owned(),
            Anchor::Border(id) => {
                let border = self.conflict.arena().borders.get(usize::from(id.0));
                border.map_or_else(
                    || "a border".to_owned(),
                    |it| it.between.map(|zone| self.zone_name(zone)).join(" / "),
                )
            }
        }
    }

    fn seat(self, id: CharacterId) -> Option<&'a Seat> {
        self.table.seat(self.conflict.character(id).seat?)
    }

    fn is_computer(self, id: CharacterId) -> bool {
        self.seat(id).is_some_and(Seat::is_computer)
    }

    fn player(self, id: CharacterId) -> String {
        self.seat(id).map(|seat| markup::user(seat.player.id)).unwrap_or_default()
    }

    fn hand(self, id: Option<CharacterId>) -> Hand {
        id.and_then(|id| self.conflict.character(id).seat).map_or(Hand::Gm, Hand::Seat)
    }

    fn actor(self, id: CharacterId) -> Actor {
        self.conflict.character(id).seat.map_or(Actor::Gm, Actor::Seat)
    }

    fn me(self, actor: Actor) -> Option<CharacterId> {
        if let Actor::Seat(seat) = actor { self.conflict.fighter(seat) } else { None }
    }

    /// A player's fighter, or the NPC that a GM is being asked about.
    fn played(self, actor: Actor) -> Option<CharacterId> {
        self.me(actor).or_else(|| self.conflict.npc_in_hand().filter(|_| actor == Actor::Gm))
    }

    /// The character whom a player's choice is for.
    fn subject(self, actor: Actor, choice: &Choice) -> Option<CharacterId> {
        choice.picked(Topic::Who).or_else(|| Some(self.conflict.in_hand(self.played(actor)?)))
    }

    /// A stunt that is used to make an action goes on to ask that action's questions.
    fn verb(self, actor: Actor, choice: &Choice) -> Verb {
        let is_defending = || {
            self.played(actor).is_some_and(|me| matches!(self.conflict.asked_of(me), Ok(Frame::Defend(_))))
        };
        match (choice.verb, choice.picked(Topic::Action)) {
            (Verb::Stunt, Some(Doing::Attack)) => Verb::Attack,
            (Verb::Stunt, Some(Doing::Advantage)) => Verb::Advantage,
            (Verb::Stunt, Some(Doing::Overcome)) => Verb::Overcome,
            (Verb::Stunt, Some(Doing::Summon)) => Verb::Summon,
            (Verb::Stunt, _) if is_defending() => Verb::Defend,
            (verb, _) => verb,
        }
    }

    /// What a pending compel holds up stays on offer, since a card is not posted again once that is answered.
    fn uncompelled(self) -> Conflict {
        let mut conflict = self.conflict.clone();
        conflict.scene.compels.iter_mut().for_each(|compel| compel.stage = Stage::Approved);
        conflict
    }

    fn allows(self, actor: Actor, choice: &Choice) -> bool {
        self.conflict.allows(actor, choice)
    }

    /// The legal answers to the next decision of `choice`.
    fn legal<T: Keyed>(self, actor: Actor, choice: &Choice) -> Vec<T> {
        match self.conflict.choices(actor, choice) {
            Ok(Next::Pick(decision)) => decision.legal.into_iter().filter_map(T::from_key).collect(),
            _ => Vec::new(),
        }
    }

    fn wording(self) -> wording::Wording<'a> {
        wording::Wording { rules: self.conflict.rules(), zones: &self.conflict.arena().zones }
    }

    fn skill(self, id: SkillId) -> &'a str {
        &self.conflict.rules().skill(id).name
    }

    /// Plain text: "Fight +4".
    fn rated(self, of: CharacterId, skill: SkillId) -> String {
        format!(
            "{} {}",
            self.skill(self.conflict.rolled(of, skill)),
            markup::signed(self.conflict.rating(of, skill))
        )
    }

    fn harm(self, harm: Harm) -> &'a str {
        &self.conflict.rules().track(harm).name
    }

    /// Whether a consequence may take up several, which are then called boxes.
    fn are_slots_joined(self) -> bool {
        self.conflict.rules().harm.absorbing == Absorbing::Joined
    }

    fn ladder(self) -> &'a Ladder {
        &self.conflict.rules().ladder
    }

    /// Plain text.
    fn rung(self, rating: i32) -> String {
        markup::rung(&self.conflict.rules().ladder, rating)
    }

    /// Plain text: "2 fate points".
    fn points(self, count: u32, currency: CurrencyId) -> String {
        markup::count(count, &format!("{} point", self.conflict.currency(currency).name))
    }

    fn earnings(self, count: u32) -> String {
        self.points(count, self.conflict.earned_currency())
    }

    /// Plain text.
    fn payment(self, payment: Payment) -> String {
        match payment {
            Payment::Free(_) => "free".to_owned(),
            Payment::Optional(price) => price.told(self),
            Payment::Point { currency, owed_to: None } => self.points(1, currency),
            Payment::Point { currency, owed_to: Some(enemy) } => {
                format!("{}, owed to {}", self.points(1, currency), self.name(enemy))
            }
        }
    }

    /// Plain text: "2 free for Bowser", or nothing.
    fn free_invokes(self, aspect: &Aspect) -> String {
        let share = |&(holder, count): &(Option<SideId>, u32)| {
            format!(
                "{count} free for {}",
                holder.map_or_else(|| "anyone".to_owned(), |side| self.side_name(side))
            )
        };
        aspect.free.iter().map(share).collect::<Vec<_>>().join(", ")
    }

    /// Plain text: " (Weapon 2)", or nothing.
    fn quirk(self, aspect: &Aspect) -> String {
        let notes: Vec<_> = match aspect.quirk {
            Some(Quirk::Gear(gear)) => {
                let ratings = [("Weapon", gear.weapon), ("Armor", gear.armor)]
                    .into_iter()
                    .filter(|&(_, size)| size > 0);
                ratings
                    .map(|(name, size)| format!("{name} {size}"))
                    .chain(gear.is_secure.then(|| "cannot be taken".to_owned()))
                    .collect()
            }
            Some(Quirk::Veil(skill)) => vec![format!("no target until {} overcomes it", self.skill(skill))],
            Some(Quirk::Shrugged) => vec!["ignored for now".to_owned()],
            Some(Quirk::Fragile) => vec!["fragile".to_owned()],
            Some(Quirk::Lapses(by)) => vec![format!("until the turn of {}", self.name(by))],
            Some(Quirk::Optional(mark)) => vec![mark.told(self)],
            None => Vec::new(),
        };
        if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) }
    }

    /// An aspect in a list: its words, its kind where that matters, and its free invokes.
    fn aspect_line(self, aspect: &Aspect) -> String {
        let slot = self.conflict.slot_of(aspect.id);
        let lead = match (aspect.kind, slot) {
            (_, Some(slot)) => {
                let boxes = self
                    .are_slots_joined()
                    .then(|| format!(" ×{}", self.conflict.slots_of(aspect.id).count()));
                let treated = if slot.mending.is_some() { ", treated" } else { "" };
                format!(
                    "🩹 {}{}{treated}: ",
                    escape(&markup::capitalised(&self.conflict.slot_rule(slot.id).name)),
                    boxes.unwrap_or_default()
                )
            }
            _ if aspect.hidden => "🔒 ".to_owned(),
            _ if aspect.passage == Some(Passage::Connection) => "🪜 ".to_owned(),
            _ if aspect.passage.is_some() => "🚧 ".to_owned(),
            (Kind::Boost, _) => "⚡ ".to_owned(),
            (Kind::Gear, _) => "🎒 ".to_owned(),
            (Kind::Game, _) => "🌍 ".to_owned(),
            _ => "• ".to_owned(),
        };
        let free = if aspect.free.is_empty() {
            String::new()
        } else {
            format!(" · 🎟️ {}", escape(&self.free_invokes(aspect)))
        };
        let rules =
            self.borne_words(aspect).map(|words| format!("\n↳ {}", escape(&words))).unwrap_or_default();
        format!(
            "{lead}{}{}{}{free}{rules}",
            styled(aspect),
            escape(&self.quirk(aspect)),
            escape(&self.site(aspect))
        )
    }
}

/// Plain text.
fn title(aspect: &Aspect) -> String {
    match aspect.kind {
        _ if aspect.hidden && aspect.text.is_empty() => "Hidden aspect".to_owned(),
        Kind::Boost if aspect.text.is_empty() => "Boost".to_owned(),
        Kind::Worldline => format!("Worldline: {}", aspect.text),
        _ => aspect.text.to_string(),
    }
}

fn styled(aspect: &Aspect) -> String {
    italic(&title(aspect))
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Situation => "situation aspect",
        Kind::Gear => "gear",
        Kind::Boost => "boost",
        Kind::Character => "character aspect",
        Kind::Detail => "declared detail",
        Kind::Consequence => "consequence",
        Kind::HighConcept => "high concept",
        Kind::Trouble => "trouble",
        Kind::Worldline => "worldline",
        Kind::Game => "game aspect",
    }
}
